"""Whose file is whose. Where the names can be read in two ways, the instructor says which.

    --from     the student is         as in
    moodle     named in the path      Sam Lee_71_assignsubmission_file/work.ipynb
    canvas     named in the path      leesam_12_903_work.ipynb
    names      the file               section A/sam.ipynb
    folders    the folder             sam/work.ipynb

Without --from, the first two are tried in turn. The last two agree for as long as each folder
can only be one student's, and if they would disagree, `grade` stops.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zlib import crc32

from knightlib.practice.catalog import LESSONS

from .. import Refused
from .unpacking import COPY, PUT_BACK, File, is_notebook

CANVAS = re.compile(
    r"(?:LATE_)?(?P<name>[^\s.]+?)(?:_LATE)?_(?P<id>[1-9]\d*|(?<=anon_)[^\W_]+)_"
    r"(?:(?P<upload>[1-9]\d*)_|(?=text\.html$|link\.html$))(?P<file>.+)"
)
MOODLE = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
)
PATTERNS = {"Canvas": CANVAS, "Moodle": MOODLE}
LIVE_ZIP = re.compile(r"knightlib-work-[\d-]+( ?\(\d+\))?\.zip")


class Student(NamedTuple):
    name: str  # as in the files' names
    system: str = ""  # "Canvas" or "Moodle", if one of them named the files
    id: str = ""  # in that system; or else the folder that tells two of one name apart


Class = dict[Student, list[File]]  # each student's files, by their paths in that student's folder


def sort_out(place: Path, files: list[File], layout: str | None, handout: str = "") -> Class:
    """Give each file to its student. `layout` is --from, and `handout` a homework's file name."""
    # Any student may have a file of one of these names, so they tell nobody apart.
    given = {f"{lesson.stem}.ipynb" for lesson in LESSONS} | {handout, "Untitled.ipynb"}
    if found := _named_by_a_system(files, layout, given):
        sent_another_way = [file for file in _left_out(files, found) if _is_work(file)]
        found |= _named_by_hand(place, sent_another_way, "names", given)
    elif layout in ("canvas", "moodle"):
        raise Refused(f"no file in {place} is named as {layout.title()} names them.")
    else:
        found = _named_by_hand(place, files, layout, given)
    if not found:
        raise Refused(f"{place} holds no submissions.")
    if strays := _left_out(files, found):
        print(f"Nobody's, so left out: {_some(file.path for file in strays)}.")
    return found


def _left_out(files: list[File], found: Class) -> list[File]:
    taken = {file.read for own in found.values() for file in own}  # their paths have changed
    return [file for file in files if file.read and file.read not in taken]


def _named_by_a_system(files: list[File], layout: str | None, given: set[str]) -> Class:
    """The students that Moodle or Canvas named, if either did."""
    if layout in (None, "moodle") and (found := _matching(files, "Moodle")):
        return found
    if layout == "canvas" or (layout is None and _look_like_canvas(files, given)):
        return _matching(files, "Canvas")
    return {}


def _matching(files: list[File], system: str) -> Class:
    """The files whose paths have a part that fits this system's pattern, however deep it lies."""
    found: Class = defaultdict(list)
    for file in files:
        for depth, part in enumerate(file.path.parts, 1):
            if match := PATTERNS[system].fullmatch(part):
                own = file._replace(
                    path=PurePosixPath(match["file"], *file.path.parts[depth:]),
                    upload=int(match.groupdict().get("upload") or 0),
                    late=system == "Canvas" and "LATE_" in part[: match.start("id")],
                )
                found[Student(match["name"], system, match["id"] or "")].append(own)
                break
    return dict(found)


def _look_like_canvas(files: list[File], given: set[str]) -> bool:
    """Dates and students' numbers fit Canvas's pattern too, so the pattern is not enough."""
    work = [file for file in files if _is_work(file)] or [file for file in files if file.read]
    found = _matching(work, "Canvas")
    # Canvas starts with a name, in lower case. At least half of the work must.
    named = [each for each in found if re.search(r"[^\W\d_]", each.name)]
    named = [each for each in named if each.name == each.name.lower()]
    if not named or 2 * sum(len(found[each]) for each in named) < len(work):
        return False
    # hw_6_1001_ann and hw_6_1002_bo would be one student, hw. That may happen to a few in a class.
    doubtful = [each for each in found if _may_be_several([f.path for f in found[each]], given)]
    plain = {each.name for each in found} - {each.name for each in doubtful}
    shares_ids = len({each.id for each in found}) < len(found)
    if doubtful and (shares_ids or len(plain) <= len(doubtful)):
        student = doubtful[0]
        raise Refused(
            f"the files that start with {student.name}_{student.id}_ can be read in two ways. "
            f"If Canvas named them, they are all {student.name}'s: add --from canvas. "
            "If each file is a different student's, add --from names."
        )
    return True


def _named_by_hand(place: Path, files: list[File], layout: str | None, given: set[str]) -> Class:
    """The students, where each has a file or a folder of their own name."""
    work = [file.path for file in files if _is_work(file)]
    if _is_one_student(place, work, layout, given):
        if LIVE_ZIP.fullmatch(place.name) or place.name in given:  # the next may have this name too
            return {Student(place.stem, id=f"{crc32(place.read_bytes()):08x}"): files}
        return {Student(place.name if place.is_dir() else place.stem): files}
    depth = _folders_round_students(work, layout, given, is_zip=not place.is_dir())
    owned: dict[tuple[tuple[str, ...], str], list[File]] = defaultdict(list)
    for file in files:
        parts = file.path.parts
        if len(parts) <= depth and not _is_work(file):
            continue  # a folder round the students, or something beside it
        *section, name = parts[: depth + 1]
        inside = parts[depth + 1 :]
        if file.read and not inside:  # the file itself has the student's name
            inside = (name,)
            name = _stem(name)
        owned[tuple(section), name].append(file._replace(path=PurePosixPath(*inside)))
    sections_with = Counter(name for _, name in owned)
    return {
        Student(name, id="/".join(section) if sections_with[name] > 1 else ""): own
        for (section, name), own in owned.items()
    }


def _is_one_student(
    place: Path, work: list[PurePosixPath], layout: str | None, given: set[str]
) -> bool:
    """Whether SUBMISSIONS is itself one student's, as a zip from the live site is."""
    names = {re.sub(PUT_BACK, "", str(path)) for path in work}
    if LIVE_ZIP.fullmatch(place.name) or (names and names <= given):
        return True
    is_flat = all(len(path.parts) == 1 for path in work)
    if layout is None and is_flat and names & given:
        raise Refused(
            f"{_some(sorted(work))} can be read in two ways. If each is a different student's, "
            f"add --from names. If all of {place.name} is one student's, add --from folders."
        )
    return layout == "folders" and is_flat and bool(work)


def _folders_round_students(
    work: list[PurePosixPath], layout: str | None, given: set[str], *, is_zip: bool
) -> int:
    """How many there are, such as the class's and then each section's. Go in one at a time."""
    depth = 0
    while True:
        folders = defaultdict(list)
        for path in work:
            folders[path.parts[: depth + 1]].append(path)
        doubtful = [name for name, paths in folders.items() if _may_be_several(paths, given)]
        if not doubtful:
            return depth
        is_only_folder = len(folders) == 1
        is_wrapper = is_only_folder and all(len(path.parts) > depth + 2 for path in work)
        is_zipped_class = is_only_folder and is_zip and depth == 0  # the zip stands for the folder
        if layout == "folders" and not is_wrapper:
            return depth
        if layout is None and not (is_wrapper or is_zipped_class):
            raise Refused(
                f"{_some(folders[doubtful[0]])} can be read in two ways. If they are different "
                f"students', add --from names. If all of {'/'.join(doubtful[0])} is one "
                "student's, add --from folders."
            )
        depth += 1


def _may_be_several(paths: list[PurePosixPath], given: set[str]) -> bool:
    """Whether these may be several people's: in two folders, or under two names of their own."""
    names = {path.name for path in paths}
    if len(names) < len(paths) or len({path.parent for path in paths}) > 1:
        return True
    copies = {name for name in names if COPY.sub("", name) in (names | given) - {name}}
    return len({_stem(name) for name in names - copies - given}) > 1


def _is_work(file: File) -> bool:
    return bool(file.read) and (is_notebook(file.path) or file.path.suffix.lower() == ".zip")


def _stem(name: str) -> str:
    return re.sub(r"(?i)\.ipynb.*|\.\w+$", "", name) or name


def _some(names: Iterable[object]) -> str:
    first = [str(name) for name in names]
    return ", ".join(first[:3]) + (f" and {len(first) - 3} more" if first[3:] else "")

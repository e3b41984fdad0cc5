"""Whose file is whose. Where the names can be read in two ways, the instructor says which."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zlib import crc32

from knightlib.practice.catalog import LESSONS

from .. import Refused
from .unpacking import COPY, PUT_BACK, File, is_notebook

# As in leesam_LATE_12_903_work.ipynb
CANVAS = re.compile(
    r"(?:LATE_)?(?P<name>[^\s.]+?)(?:_LATE)?_(?P<id>[1-9]\d*|(?<=anon_)[^\W_]+)_"
    r"(?:(?P<upload>[1-9]\d*)_|(?=text\.html$|link\.html$))(?P<file>.+)"
)
# As in Sam Lee_71_assignsubmission_file
MOODLE = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
)
LIVE_ZIP = re.compile(r"knightlib-work-[\d-]+( ?\(\d+\))?\.zip")


class Student(NamedTuple):
    name: str  # as in the files' names
    system: str = ""  # "Canvas" or "Moodle", if one of them named the files
    id: str = ""  # in that system; or else the folder that tells two of one name apart


Class = dict[Student, list[File]]  # each student's files, by their paths in that student's folder


def sort_out(place: Path, files: list[File], layout: str | None, handout: str = "") -> Class:
    """Give each file to its student. `layout` is --from, and `handout` a homework's file name."""
    given = {f"{lesson.stem}.ipynb" for lesson in LESSONS} | {handout, "Untitled.ipynb"}
    found = _by_system(files, MOODLE) if layout in (None, "moodle") else {}
    if layout == "canvas" or (layout is None and not found and _look_like_canvas(files, given)):
        found = _by_system(files, CANVAS)
    if layout in ("canvas", "moodle") and not found:
        raise Refused(f"no file in {place} is named as {layout.title()} names them.")
    taken = {file.read for own in found.values() for file in own}
    others = [file for file in files if file.read not in taken]
    if found:  # a notebook that was sent some other way may have been put with the rest
        found |= _by_name(place, [each for each in others if _is_work(each)], "names", given)
    else:
        found = _by_name(place, files, layout, given)
    if not found:
        raise Refused(f"{place} holds no submissions.")
    taken = {file.read for own in found.values() for file in own} | {None}
    if strays := [str(file.path) for file in others if file.read not in taken]:
        print(f"Nobody's, so left out: {_some(strays)}.")
    return found


def _is_work(file: File) -> bool:
    return bool(file.read) and (is_notebook(file.path) or file.path.suffix.lower() == ".zip")


def _some(names: Iterable[object]) -> str:
    first = [str(name) for name in names]
    return ", ".join(first[:3]) + (f" and {len(first) - 3} more" if first[3:] else "")


def _are_several(paths: list[PurePosixPath], given: set[str]) -> bool:
    """Whether these may be several people's: in two folders, or under two names of their own."""
    names = {path.name for path in paths}
    originals = {name for name in names if COPY.sub("", name) not in (names | given) - {name}}
    own = {_stem(name) for name in originals - given}
    return len(own) > 1 or len({path.parent for path in paths}) > 1 or len(names) < len(paths)


def _stem(name: str) -> str:
    return re.sub(r"(?i)\.ipynb.*|\.\w+$", "", name) or name


def _by_system(files: list[File], pattern: re.Pattern[str]) -> Class:
    """The files that Canvas or Moodle named, however deep they lie."""
    found: Class = defaultdict(list)
    for file in files:
        for depth, part in enumerate(file.path.parts, 1):
            if match := pattern.fullmatch(part):
                system = "Canvas" if pattern is CANVAS else "Moodle"
                own = file._replace(
                    path=PurePosixPath(match["file"], *file.path.parts[depth:]),
                    upload=int(match.groupdict().get("upload") or 0),
                    late=pattern is CANVAS and "LATE_" in part[: match.start("id")],
                )
                found[Student(match["name"], system, match["id"] or "")].append(own)
                break
    return dict(found)


def _look_like_canvas(files: list[File], given: set[str]) -> bool:
    """Dates and students' numbers fit Canvas's pattern too, so the pattern is not enough."""
    work = [file for file in files if _is_work(file)] or [file for file in files if file.read]
    found = _by_system(work, CANVAS)
    # Canvas starts with a name, in lower case.
    named = [each for each in found if re.search(r"[^\W\d_]", each.name)]
    named = [each for each in named if each.name == each.name.lower()]
    if 2 * sum(len(found[each]) for each in named) < len(work) or not named:
        return False
    doubtful = [each for each in found if _are_several([f.path for f in found[each]], given)]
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


def _by_name(place: Path, files: list[File], layout: str | None, given: set[str]) -> Class:
    """The students, where each has a file or a folder of their own name."""
    work = [file.path for file in files if _is_work(file)]
    if _is_one_student(place, work, layout, given):
        if LIVE_ZIP.fullmatch(place.name) or place.name in given:  # the next may have this name too
            return {Student(place.stem, id=f"{crc32(place.read_bytes()):08x}"): files}
        return {Student(place.name if place.is_dir() else place.stem): files}
    depth = _depth(work, layout, given, is_zip=not place.is_dir())
    owners: dict[tuple[str, ...], list[File]] = defaultdict(list)
    for file in files:
        parts = file.path.parts
        if len(parts) <= depth and not _is_work(file):
            continue  # a folder round the students, or something beside it
        owner, inside = parts[: depth + 1], parts[depth + 1 :]
        if file.read and not inside:
            owner, inside = (*owner[:-1], _stem(owner[-1])), owner[-1:]
        owners[owner].append(file._replace(path=PurePosixPath(*inside)))
    shared = Counter(owner[-1] for owner in owners)
    return {
        Student(owner[-1], id="/".join(owner[:-1]) if shared[owner[-1]] > 1 else ""): own
        for owner, own in owners.items()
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


def _depth(work: list[PurePosixPath], layout: str | None, given: set[str], *, is_zip: bool) -> int:
    """How many folders lie round the students, such as the class's and then each section's."""
    depth = 0
    while True:
        folders = defaultdict(list)
        for path in work:
            folders[path.parts[: depth + 1]].append(path)
        doubtful = [name for name, paths in folders.items() if _are_several(paths, given)]
        if not doubtful:
            return depth
        is_alone = len(folders) == 1
        is_wrapper = is_alone and all(len(path.parts) > depth + 2 for path in work)
        if layout == "folders" and not is_wrapper:
            return depth
        # A zip of the class's folder stands for that folder.
        if layout is None and not is_wrapper and not (is_alone and is_zip and depth == 0):
            raise Refused(
                f"{_some(folders[doubtful[0]])} can be read in two ways. If they are different "
                f"students', add --from names. If all of {'/'.join(doubtful[0])} is one "
                "student's, add --from folders."
            )
        depth += 1

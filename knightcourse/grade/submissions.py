"""Who handed in which files. A zip is read where it is, so no entry can land anywhere."""

import io
import json
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from knightlib.practice.catalog import LESSONS
from .. import Refused

MB = 2**20
LARGEST_ZIP = 4096 * MB  # unpacked
LARGEST_FILE = 50 * MB
MOST_FILES = 100_000

CANVAS = re.compile(
    r"(?P<name>[^\s/]*?)_?(?P<late>(?i:LATE)_)?(?<=_)(?P<id>[1-9]\d*|(?<=anon_)[^\W_]+)_"
    r"(?:(?P<upload>[1-9]\d*)_(?P<file>.+)|text\.html|link\.html)"
)
MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(file_?|online)(?P<file>.*)")
CLUTTER = re.compile(r"\.(?!\.$).*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|before-refresh-\d+")
LESSON_FILES = {f"{lesson.stem}.ipynb" for lesson in LESSONS}
SECOND_TRY = re.compile(r"(?:-| ?\()(\d+)\)?(?=\.(?:ipynb|py)$)")


class File(NamedTuple):
    path: PurePosixPath
    size: int
    saved: tuple  # its time, in a form that sorts
    read: Callable[[], bytes] | None  # None for a folder


class Notebook(NamedTuple):
    name: str
    cells: list[tuple[str, str]]  # each cell's type and source

    @property
    def code(self) -> list[str]:
        """One text a cell, empty unless it is code, so that cells keep their numbers."""
        return [source if kind == "code" else "" for kind, source in self.cells]


@dataclass(eq=False)
class Student:
    name: str  # as in the files' names
    system: str = ""  # "Canvas" or "Moodle", if one of them named the files
    id: str = ""  # in that system
    label: str = ""  # the name, made unique in the class
    late: bool = False
    files: list[File] = field(default_factory=list)


class Work(NamedTuple):
    notebooks: list[Notebook]  # the latest last
    modules: dict[str, bytes]  # Python files that a notebook may import
    notes: list[str]


def collect(place: Path, stack: ExitStack) -> list[Student]:
    """The students in a folder or a zip, by name. A zip stays open until `stack` is closed."""
    if place.is_dir():
        files = list(_in_folder(place, place))
    elif not place.exists():
        raise Refused(f"there is no {place}. Name a folder or a zip of the students' notebooks.")
    elif place.suffix.lower() == ".ipynb":
        files = [_on_disk(place, place.parent)]
    else:
        try:
            files = _in_zip(stack.enter_context(zipfile.ZipFile(place)), LARGEST_ZIP)
        except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
            raise Refused(
                f"{place} cannot be used: {error}. Name a folder, or a zip of notebooks."
            ) from None
    students: dict[tuple, Student] = {}
    wrappers = _wrappers(files, most_tries=3 if place.is_dir() else 1)
    for file in files:
        if parts := file.path.parts[wrappers:]:
            owner = _owner(parts, is_folder=file.read is None)
            students.setdefault((owner.name, owner.system, owner.id), owner).files.append(file)
    if not students:
        raise Refused(f"{place} holds no submissions.")
    return _labelled(list(students.values()))


def _on_disk(path: Path, top: Path) -> File:
    name = PurePosixPath(unicodedata.normalize("NFC", path.relative_to(top).as_posix()))
    if path.is_file():
        return File(name, path.stat().st_size, (path.stat().st_mtime,), path.read_bytes)
    return File(name, 0, (), None if path.is_dir() else bytes)  # a broken link reads as empty


def _in_folder(folder: Path, top: Path) -> Iterator[File]:
    for path in sorted(folder.iterdir()):
        if not CLUTTER.fullmatch(path.name):
            yield _on_disk(path, top)
            if path.is_dir() and (folder == top or not path.is_symlink()):
                with suppress(PermissionError):  # the student is listed, with no notebook
                    yield from _in_folder(path, top)


def _in_zip(archive: zipfile.ZipFile, largest: int) -> list[File]:
    entries = archive.infolist()
    if (size := sum(entry.file_size for entry in entries)) > largest:
        raise ValueError(f"it unpacks to {size // MB:,} MB, and the limit is {largest // MB:,} MB")
    if len(entries) > MOST_FILES:
        raise ValueError(f"it holds {len(entries):,} files, and the limit is {MOST_FILES:,}")
    files = []
    for entry in entries:
        name = entry.filename
        if not entry.flag_bits & 0x800:  # many programs write UTF-8 without this flag to say so
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        name = unicodedata.normalize("NFC", name).replace("\\", "/")
        parts = [part for part in name.split("/") if part not in ("", ".", "..")]
        if parts and not any(map(CLUTTER.fullmatch, parts)):
            read = None if name.endswith("/") else partial(_unpacked, archive, entry)
            files.append(File(PurePosixPath(*parts), entry.file_size, entry.date_time, read))
    return files


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size)  # no more than it claims to hold


def _wrappers(files: list[File], most_tries: int) -> int:
    """How many folders are wrapped round the whole class. A lone student's own is not one."""
    paths, depth = [file.path.parts for file in files], 0
    notebooks = [parts for parts in paths if parts[-1].endswith(".ipynb")]
    while len(tops := {parts[depth] for parts in paths if parts[depth:]}) == 1:
        inside = {parts[depth + 1] for parts in paths if parts[depth + 1 :]}
        has_students = any(CANVAS.fullmatch(name) or MOODLE.fullmatch(name) for name in inside)
        has_few = len(notebooks) <= most_tries and len({parts[:-1] for parts in notebooks}) < 2
        is_own = has_few or len(inside & LESSON_FILES) > 1 or MOODLE.fullmatch(tops.pop())
        if is_own and not has_students:
            break
        depth += 1
    return depth


def _owner(parts: tuple[str, ...], *, is_folder: bool) -> Student:
    top = parts[0]
    if found := MOODLE.fullmatch(top):
        return Student(found["name"], "Moodle", found["id"] or "")
    if is_folder or len(parts) > 1:
        return Student(top)
    if found := CANVAS.fullmatch(top):
        return Student(found["name"], "Canvas", found["id"], late=bool(found["late"]))
    return Student(PurePosixPath(top).stem)


def _labelled(students: list[Student]) -> list[Student]:
    names = Counter(student.name for student in students)
    for student in students:
        shared = names[student.name] > 1 and student.id
        student.label = f"{student.name} ({student.id})" if shared else student.name or student.id
    return sorted(students, key=lambda student: student.label.casefold())


def open_work(student: Student) -> Work:
    """Read a student's files, and those in any zip among them."""
    work = Work([], {}, [])
    files = []
    for file in _in_order(student.files):
        if file.path.suffix.lower() != ".zip":
            files.append(file)
            continue
        try:
            files += _in_order(_in_zip(zipfile.ZipFile(io.BytesIO(_read(file))), 4 * LARGEST_FILE))
        except Exception as error:  # each way of packing has errors of its own
            work.notes.append(f"{file.path.name} cannot be read: {error}.")
    named = [file for file in files if ".ipynb" in file.path.name.lower()]
    for file in named or files:  # a notebook may have lost its extension
        try:
            work.notebooks.append(Notebook(file.path.name, cells_of(_read(file))))
        except Exception as error:
            work.notes.append(f"{file.path.name} cannot be read: {error}.")
    for file in files:
        for name in _module_names(file.path.name):
            with suppress(Exception):  # the import will fail, and say so
                work.modules[name] = _read(file)
    if not work.notebooks:
        work.notes[3:] = ["No notebook was found."]  # after three reasons at most
    return work


def _module_names(name: str) -> set[str]:
    """What a Python file may have been called before it was uploaded.

    >>> sorted(_module_names("leesam_12_903_mine-1.py"))
    ['leesam_12_903_mine.py', 'mine.py']
    """
    name = SECOND_TRY.sub("", name)
    renamed = MOODLE.fullmatch(name) or CANVAS.fullmatch(name)
    names = {name, renamed["file"] or name} if renamed else {name}
    return {each for each in names if re.fullmatch(r"\w+\.py", each)}


def _in_order(files: list[File]) -> list[File]:
    """The latest last: by Canvas's number for the upload, a second try's number, or the time."""
    names = {file.path.name for file in files}

    def when(file: File) -> tuple:
        name = file.path.name
        upload, again = CANVAS.fullmatch(name), SECOND_TRY.search(name)
        number = int(again[1]) if again and SECOND_TRY.sub("", name) in names else 0
        return int(upload["upload"] or 0) if upload else 0, number, file.saved, name

    return sorted((file for file in files if file.read), key=when)


def _read(file: File) -> bytes:
    if file.size > LARGEST_FILE:
        raise ValueError(f"it is over the limit of {LARGEST_FILE // MB} MB")
    return file.read() if file.read else b""


def cells_of(content: bytes) -> list[tuple[str, str]]:
    """Each cell's type and source. Nothing else in a notebook has to be sound."""
    if not content.strip():
        raise ValueError("it is empty")
    try:
        text = content.decode(json.detect_encoding(content), errors="replace")
        cells = json.loads(text, strict=False)["cells"]
        return [(cell["cell_type"], "".join(cell.get("source") or "")) for cell in cells]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError("it is not a notebook, or is damaged") from None

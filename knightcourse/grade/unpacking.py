"""The files that were handed in. A zip is read where it is, so no entry can land anywhere."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .. import Refused
from ..notebook import from_bytes

MB = 2**20
LARGEST_ZIP = 4096 * MB  # unpacked
LARGEST_FILE = 50 * MB
LARGEST_WORK = 200 * MB  # one student's, unpacked
MOST_FILES = 100_000

CLUTTER = re.compile(r"\.(?!\.$).*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|before-refresh-\d+")
# What a browser, Canvas or the live site adds to a name that is taken.
PUT_BACK = r"-put-back-\d+"
COPY = re.compile(rf"(?: ?\((\d+)\)|-(\d+)|{PUT_BACK}|-[\da-f-]{{36}})(?=\.\w+$)")


class File(NamedTuple):
    path: PurePosixPath
    size: int
    saved: tuple  # its time, in a form that sorts
    read: Callable[[], bytes] | None  # None for a folder
    upload: int = 0  # Canvas's number for it
    late: bool = False  # as Canvas says


class Notebook(NamedTuple):
    name: str  # its path in the student's own folder
    cells: list[tuple[str, str]]  # each cell's type and source
    when: tuple = ()  # equal for two notebooks if nothing shows which is the later

    @property
    def code(self) -> list[str]:
        """One text a cell, empty unless it is code, so that cells keep their numbers."""
        return [source if kind == "code" else "" for kind, source in self.cells]


class Work(NamedTuple):
    notebooks: list[Notebook]  # the latest last
    files: dict[str, bytes]  # all the others, by their paths before they were uploaded
    notes: list[str]


def files_in(place: Path, stack: ExitStack) -> list[File]:
    """All that a folder or a zip holds. A zip stays open until `stack` is closed."""
    if place.is_dir():
        return list(_in_folder(place, place))
    if not place.exists():
        raise Refused(f"there is no {place}. Name a folder or a zip of the students' notebooks.")
    if place.suffix.lower() == ".ipynb":
        return [_on_disk(place, place.parent)]
    try:
        return _in_zip(stack.enter_context(zipfile.ZipFile(place)), LARGEST_ZIP)
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise Refused(
            f"{place} cannot be used: {error}. Name a folder, or a zip of notebooks."
        ) from None


def _on_disk(path: Path, top: Path) -> File:
    name = PurePosixPath(unicodedata.normalize("NFC", path.relative_to(top).as_posix()))
    # A link in a student's folder could lead to the instructor's files, so it reads as empty.
    if path.is_file() and (path.parent == top or not path.is_symlink()):
        return File(name, path.stat().st_size, (path.stat().st_mtime,), path.read_bytes)
    return File(name, 0, (), None if path.is_dir() else partial(bytes))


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


def is_notebook(path: PurePosixPath) -> bool:
    return ".ipynb" in path.name.lower()  # a browser may add .txt or .json


def open_work(files: list[File]) -> Work:
    """Read one student's files, and those in any zip among them."""
    work = Work([], {}, [])
    contents = list(_contents(files, work.notes))
    has_named = any(is_notebook(file.path) for file, _, _ in contents)
    for file, when, content in sorted(contents, key=lambda each: each[1]):
        name = str(file.path)
        if is_notebook(file.path) or not has_named:  # a notebook may have lost its extension
            try:
                cells = [(cell.cell_type, cell.source) for cell in from_bytes(content).cells]
                work.notebooks.append(Notebook(name, cells, when))
                continue
            except ValueError:
                why = "not a notebook, or is damaged" if content.strip() else "empty"
                work.notes.append(f"{name} cannot be read: it is {why}.")
        work.files[name] = content
        while (shorter := COPY.sub("", name)) != name:
            name = shorter
            # No notebook imports mine-1.py, so that is a newer mine.py. But data-1.txt may be read.
            if name not in work.files or (file.upload and name.endswith(".py")):
                work.files[name] = content
    if not work.notebooks:
        work.notes[3:] = ["No notebook was found."]  # after three reasons at most
    return work


def _contents(files: list[File], notes: list[str]) -> Iterator[tuple[File, tuple, bytes]]:
    """Each file that can be read, when it was made, and its bytes. Notebooks get room first."""
    room = LARGEST_WORK
    waiting = _dated(files, ())
    while waiting:
        file, when, is_packed = waiting.pop(0)
        try:
            if file.size > min(room, LARGEST_FILE):
                limits = f"{LARGEST_FILE // MB} MB a file, or {LARGEST_WORK // MB} MB a student"
                raise ValueError(f"it is over the limit of {limits}")
            room -= file.size
            content = file.read() if file.read else b""
            if file.path.suffix.lower() == ".zip" and not is_packed:
                inside = _in_zip(zipfile.ZipFile(io.BytesIO(content)), LARGEST_WORK)
                moved = [each._replace(path=file.path.parent / each.path) for each in inside]
                waiting[:0] = _dated(moved, when)
                if any(is_notebook(each.path) for each in inside):
                    continue
            yield file, when, content
        except Exception as error:  # each way of packing has errors of its own
            notes.append(f"{file.path} cannot be read: {error}.")


def _dated(files: list[File], zipped: tuple) -> list[tuple[File, tuple, bool]]:
    """Later means Canvas's higher number; or else a second try's number; or else the time."""
    times = {str(file.path): file.saved for file in files}
    dated = []
    for file in sorted(files, key=lambda file: (not is_notebook(file.path), file.path)):
        copy = COPY.search(file.path.name)
        is_copy = COPY.sub("", str(file.path)) in times
        number = int(copy[1] or copy[2] or 0) if copy and is_copy else 0
        # Work that was put back may be older or newer than the file that it lies beside.
        saved = times.get(re.sub(PUT_BACK, "", str(file.path)), file.saved)
        if file.read:
            dated.append((file, (*zipped, file.upload, number, saved), bool(zipped)))
    return dated

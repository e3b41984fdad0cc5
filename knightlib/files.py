"""Save files so that nothing is lost, even if the saving is cut short."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path


def create(path: Path, content: bytes) -> None:
    """Write a new file. Half a file would never be replaced, so it appears whole or not at all."""
    path.parent.mkdir(exist_ok=True)
    with _draft(path, content) as draft:
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
        draft.rename(path)


def write_whole(path: Path, content: bytes) -> None:
    """Write a draft, then swap it in for the old file."""
    with _draft(path, content) as draft:
        draft.replace(path)


@contextmanager
def _draft(path: Path, content: bytes) -> Iterator[Path]:
    draft = Path(f"{path}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def unused(path: Path, word: str) -> Path:
    """The first free name like NAME-word-1.txt, in the same folder."""
    names = (path.with_stem(f"{path.stem}-{word}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def is_stamped(path: Path, stamp: str) -> bool:
    """Whether a command wrote this file, as a stamp near its start says, and so may replace it."""
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return stamp.encode() in file.read(500)

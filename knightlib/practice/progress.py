"""The file that records what a student has solved. docs/progress.md describes it."""

import errno
import glob
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from copy import deepcopy
from functools import reduce
from pathlib import Path
from typing import Any

from .. import later
from ..files import unused, write_whole

VERSION = 1
XP = 20  # for each exercise and each question, once
NAME = "knightlib-progress.json"

Answers = dict[str, dict[str, Any]]  # question id -> {"tries": [text, ...], "solved": bool}

FOLDER = Path.cwd()  # a kernel starts in its notebook's folder, and a student may then leave it
_unsaved: dict[Path, dict[str, Any]] = {}  # kept until a save works
browser_lock: Callable[[], AbstractContextManager[None]] = nullcontext  # the live site sets it


class Unreadable(Exception):
    """The file is there, but must not be written over."""


def place() -> Path:
    """The progress file: KNIGHTLIB_PROGRESS, or else one in the course's folder."""
    chosen = os.environ.get("KNIGHTLIB_PROGRESS", "")
    path = FOLDER / os.path.expanduser(chosen) if chosen else course_folder()
    is_folder = os.path.isdir(path) or chosen.endswith(("/", os.sep))
    return Path(os.path.realpath(path / NAME if is_folder else path))


def course_folder() -> Path:
    """The notebook's folder, unless the notebook was moved into a subfolder of the course."""
    for folder in (FOLDER, *FOLDER.parents[:3]):
        with suppress(OSError):
            has_progress = any(folder.glob("knightlib-progress*.json"))
            # Lessons come with their images, and a lesson that is moved leaves them behind.
            if has_progress or any(folder.glob("images/[01][0-9]_*.png")):
                return folder
    return FOLDER


def load() -> tuple[dict[str, Any], str]:
    """All progress so far, and a warning if it is not being saved."""
    return record()  # adding nothing still retries a save that failed earlier


def record(exercises: Iterable[str] = (), answers: Answers | None = None) -> tuple[dict, str]:
    """Add to the file. Return all progress so far, and a warning if it is not being saved."""
    path = place()
    news = _merged(_unsaved.pop(path, _empty()), {"exercises": exercises, "answers": answers or {}})
    saved = _empty()
    try:
        try:
            with _lock(path):  # another lesson may be saving too
                saved = _read(path)
                arrivals, warning = _arrivals(path)
                if (merged := reduce(_merged, [*arrivals.values(), news], saved)) != saved:
                    text = json.dumps(merged, indent=1)  # ASCII, so no editor's code page harms it
                    write_whole(path, f"{text}\n".encode())
                for file in arrivals:
                    file.unlink(missing_ok=True)
                return merged, warning
        except OSError as error:
            saved = _read(path)
            why = f"{path} cannot be written ({error.strerror or 'another program is using it'})."
    except Unreadable as error:
        why = f"{path} {error}"
    _unsaved[path] = news
    merged = reduce(_merged, [*_arrivals(path)[0].values(), news], saved)
    return merged, f"Progress is not being saved: {why}"


def set_aside() -> Path | None:
    """Rename the file, if there is one, and return its new name."""
    load()  # so that the one backup holds everything
    path = place()
    with _lock(path):
        files = [file for file in (path, *_to_add(path)) if file.exists()]
        backups = [file.rename(unused(path, "backup")) for file in files]
    _unsaved.pop(path, None)
    return backups[0] if backups else None


def _to_add(path: Path) -> list[Path]:
    """Progress from elsewhere waits in these files. The live site names them oldest first."""
    return sorted(path.parent.glob(f"{glob.escape(path.stem)}.to-add-*.json"))


def _arrivals(path: Path) -> tuple[dict[Path, dict[str, Any]], str]:
    """What each waiting file holds, and a warning if one cannot be read."""
    arrivals = {}
    warning = ""
    for file in _to_add(path):
        try:
            arrivals[file] = _read(file)
        except Unreadable as error:
            warning = f"Some progress was not added: {file} {error} Or delete that file."
    return arrivals, warning


def _empty() -> dict[str, Any]:
    return {"version": VERSION, "exercises": [], "answers": {}}


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    if sys.platform == "emscripten":  # a browser's files have no locks
        with browser_lock():
            yield
        return
    with ExitStack() as held:
        try:
            held.enter_context(later.filelock.FileLock(f"{path}.lock", timeout=5))
        except OSError as error:
            # Some network drives have no locks. Saving without one is better than never saving.
            if error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP):
                raise
        yield


def _merged(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Progress only grows, and a question that is solved takes no more tries."""
    answers = deepcopy(old["answers"])
    for question, answer in new["answers"].items():
        kept = answers.setdefault(question, {"tries": [], "solved": False})
        if not kept["solved"]:
            kept["tries"] = list(dict.fromkeys(kept["tries"] + answer["tries"]))
            kept["solved"] = answer["solved"]
    exercises = sorted({*old["exercises"], *new["exercises"]})
    return {"version": VERSION, **new, **old, "exercises": exercises, "answers": answers}


def _read(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(path.read_bytes())  # from bytes, json finds a BOM or UTF-16 by itself
        if data["version"] > VERSION:
            raise Unreadable("is from a newer knightlib, so it was left as it is. Please upgrade.")
        lists = [data["exercises"], *(answer["tries"] for answer in data["answers"].values())]
        if not (
            data["version"] == VERSION
            and all(type(each) is list and all(type(x) is str for x in each) for each in lists)
            and all(type(answer["solved"]) is bool for answer in data["answers"].values())
        ):
            raise TypeError
        return data
    except (FileNotFoundError, NotADirectoryError):
        return _empty()
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror}).") from None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Unreadable(
            f"is damaged{where}, so it was left as it is. Mend it, "
            "or run practice.start_afresh(), which keeps it as a backup."
        ) from None

"""A student's or an instructor's folder of lessons."""

import json
import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from knightlib.files import create, unused, write_whole
from knightlib.shortening import shortened

from . import Refused
from . import notebook as notebooks
from .copies import Copy, examine, fresh_copy

CHOICES = "knightlib-folder.json"  # docs/install.md describes it
VERSION = 1

EDITED = "has your changes"
UNTOUCHED = "is untouched, and there is a newer version"
OTHER_LINKS = "is untouched, and its links do not match the lessons that are here"
OTHER_IMAGE = "is not this release's picture"
EMPTY = "is empty"
STALE = (UNTOUCHED, OTHER_LINKS, OTHER_IMAGE, EMPTY)  # no work is lost if one of these is replaced


class Choices(NamedTuple):
    """What a folder was made for. Later commands keep to it."""

    solutions: bool = False
    only: list[str] | None = None  # lessons' numbers; None for all, those of later releases too


def copy_lessons(
    folder: Path,
    *,
    solutions: bool = False,
    list_edited: bool = True,
    only: str | None = None,
    refresh: bool = False,
) -> str:
    """Add what the folder lacks, and say which other files differ. Return the lesson to open."""
    lessons = {path.name[:2]: path for path in notebooks.lesson_paths()}
    asked = None if only is None else numbers_in(only, lessons)
    copies = {n: examine(folder / p.name) for n, p in lessons.items() if (folder / p.name).exists()}
    choices = choose(folder, copies, solutions, asked)
    numbers = [n for n in lessons if choices.only is None or n in choices.only or n in copies]

    files: dict[str, bytes] = {}
    differing: dict[str, str] = {}
    for number in numbers:
        name = lessons[number].name
        copy = copies.get(number)
        solved = choices.solutions or bool(copy and copy.solutions)
        lesson = fresh_copy(lessons[number], solutions=solved, among=numbers)
        files[name] = notebooks.as_bytes(lesson)
        if number in copies and (how := difference(copy, lesson)):
            differing[name] = how if (folder / name).stat().st_size else EMPTY
    shown = b"".join(files.values())
    for path in sorted(notebooks.SOURCE.glob("images/*.*")):
        name = f"images/{path.name}"
        if choices.only is None or name.encode() in shown:
            files[name] = path.read_bytes()
            if (folder / name).is_file() and (folder / name).read_bytes() != files[name]:
                differing[name] = OTHER_IMAGE

    stale = [name for name, how in differing.items() if how in STALE]
    added = [name for name in files if not os.path.lexists(folder / name)]
    for name in added:
        create(folder / name, files[name])
    kept_in = replace(folder, {name: files[name] for name in stale}) if refresh and stale else None

    new = sum(name.endswith(".ipynb") for name in added)
    print(f"Lessons in {folder}: {new} added, {len(numbers) - new} already there.")
    listed = {name: how for name, how in differing.items() if list_edited or how != EDITED}
    report(choices, listed, stale, kept_in)
    return lessons[(asked or numbers)[0]].name


def numbers_in(text: str, known: Collection[str]) -> list[str]:
    """The lessons that --only names, in the order given. "all" is the empty list: no limit.

    >>> numbers_in("7, 06", ["05", "06", "07"])
    ['07', '06']
    """
    if text.strip().lower() == "all":
        return []
    # Spaces part them too, since PowerShell can turn 06,07 into "6 7".
    numbers = [word.zfill(2) for word in re.findall(r"[^,\s]+", text)]
    if not numbers or not set(numbers) <= set(known):
        raise Refused(
            f"--only takes lessons' numbers from {min(known)} to {max(known)}, as in "
            f"--only 06,07, or the word all; got {shortened(text, 60)}."
        )
    return numbers


def choose(
    folder: Path, present: Collection[str], solutions: bool, asked: list[str] | None
) -> Choices:
    """Add a command's choices to those that the folder has noted."""
    noted = read_choices(folder / CHOICES)
    only = noted.only
    if asked is not None:
        only = sorted({*asked, *present, *(only or [])}) if asked else None
    choices = Choices(solutions or noted.solutions, only)
    if choices != noted:
        text = json.dumps({"version": VERSION, **choices._asdict()})
        write_whole(folder / CHOICES, f"{text}\n".encode())
    return choices


def read_choices(path: Path) -> Choices:
    try:
        match json.loads(path.read_bytes()):
            case {"version": int(version)} if version > VERSION:
                raise Refused(f"{path} is from a newer knightlib. Upgrade, or use another folder.")
            case {"solutions": bool(solutions), "only": None}:
                return Choices(solutions)
            case {"solutions": bool(solutions), "only": list(only)}:
                known = [lesson.name[:2] for lesson in notebooks.lesson_paths()]
                if any(number in known for number in only) and {*map(type, only)} == {str}:
                    return Choices(solutions, only)
    except FileNotFoundError:
        return Choices()
    except ValueError:
        pass
    raise Refused(f"{path} is damaged. Delete it, and give --only or --solutions again.")


def difference(copy: Copy | None, lesson: NotebookNode) -> str | None:
    """How an existing copy differs from a fresh one, if it does."""
    fresh = lesson.metadata.knightlib
    if copy is None:
        return "cannot be read as a notebook"
    if copy.now == fresh.written:
        return None
    if copy.untouched:
        is_current = (copy.release, copy.solutions) == (fresh.release, fresh.solutions)
        return OTHER_LINKS if is_current else UNTOUCHED
    if not copy.release:
        return "differs from this release"
    if copy.release != fresh.release:
        return f"{EDITED}, and there is a newer version"
    return EDITED if copy.solutions == fresh.solutions else f"{EDITED}, and no solutions"


def replace(folder: Path, files: dict[str, bytes]) -> Path:
    """Keep the old files in a new folder: even an untouched one may hold outputs or a drawing."""
    place = unused(folder / "before", "refresh")
    for name, content in files.items():
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).rename(place / name)
        create(folder / name, content)
    return place


def report(
    choices: Choices, listed: dict[str, str], stale: list[str], kept_in: Path | None
) -> None:
    if choices.solutions:
        print("This is an instructor's folder: lessons come with their solutions.")
        print("The notes command writes the lecturer's notes for their slides.")
    if choices.only:
        print(f"It is for lessons {', '.join(choices.only)}. For the rest, add --only all.")
    for name, how in listed.items():
        print(f"  {name} {'was refreshed' if kept_in and name in stale else how}")
    if kept_in:
        print(f"The old files are in {kept_in.name}, which you may delete.")
    elif stale:
        print("To replace the files that hold no work of yours, run this again with --refresh.")
    if any(name not in stale for name in listed):
        print("For a fresh copy of a lesson that has changes, rename yours and run this again.")

"""A student's or an instructor's copy of the lessons."""

import hashlib
import json
import os
from pathlib import Path

from nbformat import NotebookNode

from ..practice.catalog import filled_in
from . import notebook as notebooks


def fingerprint(notebook: NotebookNode) -> str:
    """Depends on what the cells say, and not on their outputs."""
    return hashlib.sha256(json.dumps([c.source for c in notebook.cells]).encode()).hexdigest()[:16]


def fresh_copy(path: Path, *, solutions: bool = False) -> NotebookNode:
    """A lesson with no outputs, since they would give its answers away."""
    notebook = notebooks.read(path)
    notebook.metadata.knightlib = {"release": fingerprint(notebook), "solutions": solutions}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
            if solutions and "exercise" in cell.metadata.get("tags", ()):
                cell.source = filled_in(cell.source)
    return notebook


EDITED = "has your changes"
OTHER = "differs from this release"


def difference(target: Path, lesson: NotebookNode, solutions: bool) -> str | None:
    """How an existing copy differs from a fresh one, if it does."""
    try:
        copy = json.loads(target.read_bytes())
        made = copy["metadata"].get("knightlib", {})
        if ["".join(c["source"]) for c in copy["cells"]] == [c.source for c in lesson.cells]:
            return None
        if made.get("release") != lesson.metadata.knightlib.release:
            return OTHER
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return "cannot be read as a notebook"
    if made.get("solutions") != solutions:
        return "has no solutions" if solutions else "has the solutions filled in"
    return EDITED


def create(target: Path, content: bytes) -> None:
    """Write a new file. Half a file would never be replaced, so none is left behind."""
    target.parent.mkdir(exist_ok=True)
    file = target.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        target.unlink()
        raise


def copy_lessons(
    folder: Path,
    *,
    solutions: bool = False,
    list_edited: bool = True,
    only: str | None = None,
    refresh: bool = False,
) -> None:
    """Add the lessons and images that the folder lacks, and say which others differ."""
    lessons = notebooks.lesson_paths()
    if only is not None:
        lessons = [path for path in lessons if path.name[:2] in only.split(",")]
    added, differing = 0, {}
    for path in lessons:
        lesson, target = fresh_copy(path, solutions=solutions), folder / path.name
        if not os.path.lexists(target):
            create(target, notebooks.as_bytes(lesson))
            added += 1
        elif how := difference(target, lesson, solutions):
            expected = how in (EDITED, "has the solutions filled in")
            if list_edited or not expected:
                differing[path.name] = how
    for path in sorted(notebooks.SOURCE.glob("images/*.*")):
        target = folder / "images" / path.name
        if not os.path.lexists(target):
            create(target, path.read_bytes())
        elif not target.is_file() or target.read_bytes() != path.read_bytes():
            differing[f"images/{path.name}"] = OTHER

    print(f"Lessons in {folder}: {added} added, {len(lessons) - added} left as they were.")
    for name, how in differing.items():
        print(f"  {name} {how}")
    if differing:
        print("For a fresh copy of a file, rename yours and run this again, or use a new folder.")

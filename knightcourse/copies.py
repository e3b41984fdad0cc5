"""One lesson as it is handed out, and what has become of it since."""

import hashlib
import json
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode

from knightlib.practice.catalog import filled_in

from . import notebook as notebooks

LINK = re.compile(r"\[([^\[\]]*)\]\((\d\d)_\w+\.ipynb[^)]*\)")  # its words, and a lesson's number


def fingerprint(sources: Iterable[str]) -> str:
    """Depends on what the cells say. Running a lesson adds outputs and often a blank last cell."""
    said = [source for source in sources if source.strip()]
    return hashlib.sha256(json.dumps(said).encode()).hexdigest()[:16]


def fresh_copy(
    path: Path, *, solutions: bool = False, among: Collection[str] | None = None
) -> NotebookNode:
    """A lesson with no outputs, since they would give its answers away.

    Given the numbers of the lessons that it will be among, it links to no others.
    """

    def if_present(link: re.Match[str]) -> str:
        return link[0] if among is None or link[2] in among else f"{link[1]} (not in this folder)"

    notebook = notebooks.read(path)
    release = fingerprint(cell.source for cell in notebook.cells)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
            cell.execution_count = None
            if solutions and "exercise" in cell.metadata.get("tags", ()):
                cell.source = filled_in(cell.source)
        else:
            cell.source = LINK.sub(if_present, cell.source)
    notebook.metadata.knightlib = {
        "version": 1,
        "release": release,
        "written": fingerprint(cell.source for cell in notebook.cells),
        "solutions": solutions,
    }
    return notebook


@dataclass(frozen=True)
class Copy:
    """What a lesson's file in somebody's folder says about itself."""

    now: str  # the fingerprint of its cells
    release: str  # and of the lesson that it was made from; "" if that is not known
    solutions: bool
    untouched: bool


def examine(path: Path) -> Copy | None:
    """None if the file cannot be read as a notebook."""
    try:
        notebook = notebooks.read(path)
        made = dict(notebook.metadata.get("knightlib", {}))
    except (OSError, ValueError, TypeError):
        return None
    now = fingerprint(cell.source for cell in notebook.cells)
    untouched = now == made.get("written")
    return Copy(now, made.get("release", ""), bool(made.get("solutions")), untouched)

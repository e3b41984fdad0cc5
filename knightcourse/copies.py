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

# Release 1.0.0 kept no note of what it wrote in an instructor's copies. These are their prints.
SOLVED_IN_1_0_0 = """
    096388b3f4853dc3 ed91ed719d33f4d4 3e3a4df2dadca65a 20186e2ed4701198
    bc011436e868a4ee 4713baad7dab6219 9646d992b3e4e900 85b4523d829018dc
    85e01f56f39b5f74 4af0f56d849fb7c9 b66bf42ae8c6b674 9f86c853dba13100
"""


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
            cell.outputs, cell.execution_count = [], None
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
        notebook = json.loads(path.read_bytes())
        made = notebook["metadata"].get("knightlib", {})
        now = fingerprint("".join(cell["source"]) for cell in notebook["cells"])
        release = made.get("release", "")
        untouched = now == made.get("written", release) or now in SOLVED_IN_1_0_0.split()
        return Copy(now, release, bool(made.get("solutions")), untouched)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None

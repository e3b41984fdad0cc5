"""A lesson as the slides that jupyterlab-deck shows, each with what the lecturer says."""

import re
from dataclasses import dataclass, field

from nbformat import NotebookNode

HEADINGS = re.compile(r"\A(?:#+ .*\n*)+")  # those that open a cell


def kind_of(cell: NotebookNode) -> str:
    """Its slide type: "slide", "fragment", "" (it joins the cell before), "notes" or "skip"."""
    return cell.metadata.get("slideshow", {}).get("slide_type", "")


@dataclass
class Slide:
    cells: list[NotebookNode] = field(default_factory=list)  # in order, its notes among them

    @property
    def shown(self) -> list[NotebookNode]:
        return [cell for cell in self.cells if kind_of(cell) != "notes"]

    @property
    def heading(self) -> str:
        """The last of the headings that open it, in Markdown; "" if there is none."""
        opening = HEADINGS.match(self.shown[0].source)
        return opening[0].strip().splitlines()[-1].lstrip("# ") if opening else ""

    @property
    def lecturer(self) -> NotebookNode:
        """Its `minutes`, and perhaps an `answer` and a `tip`."""
        return self.shown[0].metadata.get("lecturer", {})


def slides_of(notebook: NotebookNode) -> list[Slide]:
    """Notes belong to the slide before them, unless they open a section."""
    slides: list[Slide] = []
    opening: list[NotebookNode] = []  # a section's notes, waiting for its first slide
    for cell in notebook.cells:
        kind = kind_of(cell)
        if kind == "skip":
            continue
        if kind == "notes" and (opening or not slides or cell.source.startswith("## ")):
            opening.append(cell)
            continue
        if kind in ("slide", "subslide") or not slides:
            slides.append(Slide())
        slides[-1].cells += [*opening, cell]
        opening = []
    if opening and slides:
        slides[-1].cells += opening
    return slides

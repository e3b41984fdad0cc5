"""The lecturer's notes: a page for each lesson, slide by slide. No lesson is run to make them."""

import os
import re
from itertools import accumulate
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from nbformat import NotebookNode

from knightlib.files import is_stamped, write_whole
from knightlib.practice.catalog import filled_in, lesson_numbered
from knightlib.practice.quiz_and_map import as_data

from . import Refused
from . import notebook as notebooks
from .copies import LINK
from .export import WEB, markdown
from .slides import kind_of, slides_of

STAMP = '<meta name="generator" content="knightlib notes">'  # only such a page is ever replaced
LINES = 5  # of a slide's code or output: enough to recognise it


def prose(source: str) -> str:
    """HTML for paper: nothing is folded, and there is no notebook to link to."""
    return markdown(LINK.sub(r"\1", source)).replace("<details>", "<details open>")


def brief(text: str) -> str:
    lines = [line for line in text.splitlines() if line.strip()]
    return "\n".join(lines if len(lines) <= LINES + 1 else [*lines[:LINES], "…"])


def left_out(notebook: NotebookNode) -> list[str]:
    """The titles of the exercises that no slide shows."""
    hidden = [cell.source for cell in notebook.cells if kind_of(cell) in ("skip", "notes")]
    return re.findall(r"^#+ (Exercise .*)", "\n".join(hidden), re.MULTILINE)


_templates = Environment(loader=FileSystemLoader(WEB), autoescape=True)
_templates.filters |= {"prose": prose, "brief": brief, "kind": kind_of, "solution": filled_in}


def page(path: Path) -> str:
    notebook = notebooks.read(path)
    slides = slides_of(notebook)
    lesson = lesson_numbered(path.name[:2])
    return _templates.get_template("notes.j2").render(
        stamp=STAMP,
        lesson=lesson,
        slides=slides,
        totals=list(accumulate(slide.lecturer.get("minutes", 0) for slide in slides)),
        left_out=left_out(notebook),
        quiz=[as_data(question) for question in lesson.quiz],
    )


def write_notes(folder: Path) -> None:
    pages = {folder / f"{path.stem}_notes.html": path for path in notebooks.lesson_paths()}
    for file in pages:
        if os.path.lexists(file) and not is_stamped(file, STAMP):
            raise Refused(f"{file} was not made by this command. Move it, or use another folder.")
    for file, path in pages.items():
        write_whole(file, page(path).encode())
    print(f"The notes for {len(pages)} lessons are in {folder}. Open one in a browser to print it.")

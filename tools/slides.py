"""Count a lesson's slides and their words, and name what breaks the rules. It needs no browser.

    python -m tools.slides         # every lesson, in a line each
    python -m tools.slides 03 07   # these lessons, slide by slide

A cell's slide type is metadata.slideshow.slide_type:

    "slide"     starts a slide. It is Markdown, and opens with a heading that makes a claim
    ""          appears with the cell before it
    "fragment"  appears on the next press; its room on the screen is kept for it
    "notes"     is what the lecturer says. It is Markdown, and is only in the lecturer's notes
    "skip"      is neither shown nor said. It still runs with Run All

A code cell with the tag `output-later` holds its output back for one press. One that gives a
picture or a widget shows only that, unless it has the tag `show-code`.

A slide's first cell has metadata.lecturer: `minutes`, the `answer` if the slide asks anything,
and perhaps a `tip`. A slide holds a heading and about 22 lines of code, of up to 95 characters.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from statistics import median

from bs4 import BeautifulSoup
from nbconvert.filters import markdown2html_mistune
from nbformat import NotebookNode

from knightcourse.notebook import lesson_paths, read
from knightcourse.slides import Slide, kind_of, slides_of
from tools.refresh import find_lesson

MOST_SLIDES = 30
MEDIAN_WORDS = 25
MOST_WORDS = 60


def text_of(slide: Slide) -> str:
    """All its Markdown as the room reads it: with folded answers, and without blocks of code."""
    sources = [cell.source for cell in slide.shown if cell.cell_type == "markdown"]
    page = BeautifulSoup(markdown2html_mistune("\n\n".join(sources)), "html.parser")
    for unread in page.select("pre, .anchor-link"):
        unread.replace_with(" ")
    return page.get_text()


def words_on(slide: Slide) -> int:
    return sum(bool(re.search(r"\w", word)) for word in text_of(slide).split())


def slide_faults(slide: Slide) -> Iterator[str]:
    if slide.shown[0].cell_type != "markdown" or not slide.heading:
        yield "does not open with a heading"
    elif len(slide.shown) == 1 and all(
        line.startswith("#") for line in slide.shown[0].source.splitlines() if line
    ):
        yield "has nothing under its heading"
    if words_on(slide) > MOST_WORDS:
        yield f"has over {MOST_WORDS} words"
    if any(cell.cell_type == "code" and kind_of(cell) == "notes" for cell in slide.cells):
        yield "has code among its notes"
    for cell in slide.shown:
        if "exercise" in cell.metadata.get("tags", ()) and kind_of(cell) != "fragment":
            yield "shows an instructor's solution at once: make the exercise's code a fragment"
    minutes = slide.lecturer.get("minutes")
    if type(minutes) is not int or minutes < 1:
        yield "needs lecturer.minutes, a whole number from 1"
    if set(slide.lecturer) - {"minutes", "answer", "tip"}:
        yield "has lecturer's metadata other than minutes, answer and tip"
    if any("lecturer" in cell.metadata for cell in slide.cells if cell is not slide.shown[0]):
        yield "has lecturer's metadata that is not on its first cell"
    if re.search(r"\b(Predict|By hand)[.:]", text_of(slide)) and not slide.lecturer.get("answer"):
        yield "asks something, so it needs lecturer.answer"


def faults(notebook: NotebookNode) -> Iterator[str]:
    slides = slides_of(notebook)
    if len(slides) > MOST_SLIDES:
        yield f"over {MOST_SLIDES} slides"
    if median(map(words_on, slides)) > MEDIAN_WORDS:
        yield f"a median of over {MEDIAN_WORDS} words"
    for number, slide in enumerate(slides, 1):
        for fault in slide_faults(slide):
            yield f"slide {number} (cell {slide.shown[0].id}) {fault}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("lessons", nargs="*", type=find_lesson)
    chosen = parser.parse_args().lessons
    failed = False
    for path in chosen or lesson_paths():
        notebook = read(path)
        slides = slides_of(notebook)
        words = [words_on(slide) for slide in slides]
        minutes = [slide.lecturer.get("minutes", 0) for slide in slides]
        found = list(faults(notebook))
        print(
            f"{path.stem}: {len(slides)} slides, median {median(words):g} words, "
            f"most {max(words)}, {sum(minutes)} minutes, {len(found)} faults"
        )
        if chosen:
            for place, slide in enumerate(slides):
                print(f"{place + 1:4}{words[place]:4} words{minutes[place]:3} min  {slide.heading}")
            for fault in found:
                print("FAULT:", fault)
        failed = failed or bool(found)
    sys.exit(failed)


if __name__ == "__main__":
    main()

"""Check what was asked for, and write the pages."""

import os
import secrets
import tempfile
from importlib.metadata import version
from itertools import islice
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from knightlib.content.exam_searches import FAMILIES
from knightlib.practice.catalog import LESSONS, drilled
from knightlib.practice.drills import KINDS, choices, numbered
from knightlib.practice.markdown import inline, markup
from knightlib.words import counted

from .. import Refused
from ..lessons import numbers_in
from .papers import papers
from .tree import laid_out

NAMES = ("keys", "all-keys.html", "papers", "all-papers.html")  # no paper comes before its key

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)
_templates.filters |= {"markup": markup, "inline": inline, "choices": choices}
_templates.filters |= {"numbered": numbered, "laid_out": laid_out}
_templates.globals["KINDS"] = KINDS


def exam(folder: Path, versions: int, seed: int | None, only: str | None) -> None:
    lessons = examined(only)
    if there := [name for name in NAMES if os.path.lexists(folder / name)]:
        raise Refused(
            f"{folder} already has {', '.join(there)}. An earlier exam's keys may be the only "
            "ones, so nothing was changed. Name another folder."
        )
    seed = secrets.randbits(80) if seed is None else seed
    dealt = list(islice(papers(lessons, seed), versions))
    secret = {"seed": seed, "release": version("knightlib")}
    folder.mkdir(parents=True, exist_ok=True)
    # Written aside first, so that a run that is cut short leaves no half of an exam.
    with tempfile.TemporaryDirectory(dir=folder, prefix="unfinished-") as draft:
        for kind, facts in (("paper", {}), ("key", secret)):
            Path(draft, f"{kind}s").mkdir()
            files = {f"{kind}s/{kind}-{paper.version:03}.html": [paper] for paper in dealt}
            for name, held in (files | {f"all-{kind}s.html": dealt}).items():
                page = _templates.get_template(f"{kind}.j2")
                text = page.render(facts, papers=held, lessons=lessons)
                Path(draft, name).write_text(text, "utf-8")
        for name in NAMES:
            Path(draft, name).rename(folder / name)
    asked = ", ".join(sorted({place.lesson for place, _ in dealt[0].questions}))
    print(f"Wrote {counted(versions, 'paper')} to {folder}. The short questions are on {asked}.")
    print("Print all-papers.html. The answers and the seed are in all-keys.html: keep it private.")


def examined(only: str | None) -> list[str]:
    """The lessons that --only names, in the course's order."""
    known = [lesson.number for lesson in LESSONS]
    lessons = sorted(set(numbers_in("all" if only is None else only, known) or drilled()))
    if without := [lesson for lesson in lessons if lesson not in drilled()]:
        raise Refused(
            f"--only takes the lessons that have questions, which are {', '.join(drilled())}; "
            f"got {', '.join(without)}."
        )
    if max(lessons) < min(FAMILIES):
        raise Refused(
            f"a paper ends with a search to write, so --only needs lesson {min(FAMILIES)} or a "
            f"later one; got {','.join(lessons)}."
        )
    return lessons

"""What `grade` writes for people: the marks, the feedback, the code and the instructor's pages."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from jinja2 import Environment, FileSystemLoader

from knightlib.files import is_stamped, unused, write_whole
from knightlib.practice.cards import markup

from . import review, tables
from .marks import KINDS, Scheme
from .review import Grade
from .submissions import Work
from .tables import figure

HERE = Path(__file__).parent
STAMP = '<meta name="generator" content="knightlib grade">'  # only such a page is ever replaced

_templates = Environment(
    loader=FileSystemLoader([HERE / "web", HERE.parent / "web"]), autoescape=True
)
_templates.filters |= {"markup": markup, "figure": figure}
_templates.globals |= {"STAMP": STAMP, "WORDS": KINDS, "ADJUSTMENT": review.ADJUSTMENT}


def write_marks(folder: Path, scheme: Scheme, grades: list[Grade]) -> None:
    rows = [["student", *scheme.ids, "total", "notes"]]
    for each in grades:
        marks = [figure(each.marks[name]) if name in each.marks else "" for name in scheme.ids]
        rows.append([each.record.label, *marks, figure(each.total), " ".join(each.notes)])
    tables.save(folder / "marks.csv", rows)


def write_code(path: Path, work: Work, handed_out: Collection[str]) -> None:
    """All that a student wrote, as one file of plain Python, for a similarity checker."""
    pieces = []
    for cell in (cell for notebook in work.notebooks for cell in notebook.code):
        if cell.strip() and cell not in handed_out:
            with suppress(Exception):  # a cell that IPython cannot read stays as it is
                cell = TransformerManager().transform_cell(cell)
            pieces.append(cell.encode(errors="backslashreplace"))
    pieces += [content for name, content in work.files.items() if name.endswith(".py")]
    write_whole(path, b"\n".join(b"# %%\n" + piece for piece in dict.fromkeys(pieces)))


def write_pages(folder: Path, scheme: Scheme, grades: list[Grade], news: list[str]) -> None:
    facts = {"scheme": scheme, "most": review.most(scheme), "questions": review.questions(scheme)}
    for each in grades:
        _write(folder / "feedback" / f"{each.record.file}.html", "feedback.j2", grade=each, **facts)
    outcomes = [
        (name, outcome)
        for each in grades
        for name, outcome in each.record.marked.outcomes.items()
        if name in scheme.ids
    ]
    tallies = {name: Counter(o.kind for n, o in outcomes if n == name) for name in scheme.ids}
    mistakes = Counter((name, outcome.mistake) for name, outcome in outcomes if outcome.mistake)
    _write(
        folder / "report.html",
        "report.j2",
        grades=grades,
        tallies=sorted(tallies.items(), key=lambda item: item[1]["right"]),
        mistakes=mistakes.most_common(),
        news=news,
        **facts,
    )
    if facts["questions"]:
        _write(folder / "written.html", "written.j2", homework=scheme.homework, grades=grades)


def _write(path: Path, template: str, **values: Any) -> None:
    if path.exists() and not is_stamped(path, STAMP):
        print(f"Your own {path.name} is now {path.rename(unused(path, 'old')).name}.")
    page = _templates.get_template(template).render(values)
    write_whole(path, page.encode(errors="backslashreplace"))

"""What `grade` writes for people: the marks, the feedback, the code and the instructor's pages."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from jinja2 import Environment, FileSystemLoader

from knightlib.files import is_stamped, write_whole
from knightlib.practice.markdown import markup

from .. import notebook
from ..assign import handout
from . import review, tables
from .outcome import KINDS
from .review import Grade
from .scheme import Scheme
from .store import keep
from .tables import figure
from .unpacking import Work

HERE = Path(__file__).parent
STAMP = '<meta name="generator" content="knightlib grade">'  # only such a page is ever replaced


def _answer(text: str) -> str:
    """A student's Markdown. After a first line that is empty, `markup` keeps every indent."""
    return markup(f"\n{text}")


_templates = Environment(
    loader=FileSystemLoader([HERE / "web", HERE.parent / "web"]), autoescape=True
)
_templates.filters |= {"markup": markup, "answer": _answer, "figure": figure}
_templates.globals |= {"STAMP": STAMP, "WORDS": KINDS, "ADJUSTMENT": review.ADJUSTMENT}


def write_marks(folder: Path, scheme: Scheme, grades: list[Grade]) -> None:
    rows = [["student", *scheme.ids, "total", "notes"]]
    for each in grades:
        marks = [figure(each.marks[name]) if name in each.marks else "" for name in scheme.ids]
        rows.append([each.record.label, *marks, figure(each.total), " ".join(each.notes)])
    tables.save(folder / "marks.csv", rows)


def handed_out(scheme: Scheme) -> set[str]:
    """The cells that every student was given."""
    lessons = [path for path in notebook.lesson_paths() if path.name[:2] in scheme.title]
    given = [handout(scheme.homework)] if scheme.homework else map(notebook.read, lessons)
    return {cell.source for each in given for cell in each.cells}


def write_code(path: Path, work: Work, given: set[str]) -> None:
    """All that a student wrote, as one file of plain Python, for a similarity checker."""
    pieces = []
    for cell in (cell for each in work.notebooks for cell in each.code):
        if cell.strip() and cell not in given:
            with suppress(Exception):  # a cell that IPython cannot read stays as it is
                cell = TransformerManager().transform_cell(cell)
            pieces.append(cell.encode(errors="backslashreplace"))
    pieces += [content for name, content in work.files.items() if name.endswith(".py")]
    write_whole(path, b"\n".join(b"# %%\n" + piece for piece in dict.fromkeys(pieces)))


def write_pages(folder: Path, scheme: Scheme, grades: list[Grade], news: list[str]) -> None:
    def write(name: str, template: str, **values: Any) -> None:
        if (folder / name).exists() and not is_stamped(folder / name, STAMP):
            print(f"Your own {name} is now {keep(folder, name)}.")
        page = _templates.get_template(template).render(scheme=scheme, **values)
        write_whole(folder / name, page.encode(errors="backslashreplace"))

    tallies = {name: Counter[str]() for name in scheme.ids}
    mistakes = Counter[tuple[str, str]]()
    for grade in grades:
        write(f"feedback/{grade.record.file}.html", "feedback.j2", grade=grade)
        for name, outcome in grade.record.marked.outcomes.items():
            if name in tallies:
                tallies[name][outcome.kind] += 1
                if outcome.mistake:
                    mistakes[name, outcome.mistake] += 1
    hardest = sorted(tallies.items(), key=lambda item: item[1]["right"])
    named = mistakes.most_common()
    write("report.html", "report.j2", grades=grades, tallies=hardest, mistakes=named, news=news)
    if scheme.questions:
        write("written.html", "written.j2", homework=scheme.homework, grades=grades)

"""What `grade` writes: the marks, each student's feedback, and the instructor's pages."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from knightlib.files import is_stamped, unused
from knightlib.practice.cards import markup

from .answers import KINDS
from .gradebook import as_csv, as_text
from .marks import Marks, Scheme

HERE = Path(__file__).parent
STAMP = '<meta name="generator" content="knightlib grade">'  # only such a page is ever removed

_templates = Environment(
    loader=FileSystemLoader([HERE / "web", HERE.parent / "web"]), autoescape=True
)
_templates.filters["markup"] = markup
_templates.globals |= {"STAMP": STAMP, "WORDS": KINDS}


def save(path: Path, content: bytes) -> None:
    """Write a file. One that says something else may hold the instructor's edits, so it is kept."""
    if path.exists() and path.read_bytes() != content:
        kept = path.rename(unused(path, "old"))
        print(f"The earlier {path.name} is now {kept.name}.")
    path.write_bytes(content)


def write_marks(folder: Path, scheme: Scheme, marks: list[Marks]) -> None:
    rows: list[list] = [["student", *map(as_text, scheme.ids), "total", "notes"]]
    for each in marks:
        ones = [int(outcome.kind == "right") for outcome in each.outcomes.values()]
        rows.append([as_text(each.student.label), *ones, each.total, as_text(" ".join(each.notes))])
    save(folder / "marks.csv", as_csv(rows))


def write_pages(folder: Path, scheme: Scheme, marks: list[Marks], news: list[str]) -> None:
    (folder / "feedback").mkdir(exist_ok=True)
    for page in (*folder.glob("*.html"), *folder.glob("feedback/*.html")):
        if is_stamped(page, STAMP):
            page.unlink()
    files = _file_names([each.student.label for each in marks])
    for each, file in zip(marks, files, strict=True):
        _write(folder / "feedback" / file, "feedback.j2", scheme=scheme, marks=each)
    tallies = {name: Counter(each.outcomes[name].kind for each in marks) for name in scheme.ids}
    mistakes = Counter(
        (name, outcome.mistake)
        for each in marks
        for name, outcome in each.outcomes.items()
        if outcome.mistake
    )
    _write(
        folder / "report.html",
        "report.j2",
        scheme=scheme,
        students=list(zip(marks, files, strict=True)),
        tallies=sorted(tallies.items(), key=lambda item: item[1]["right"]),
        mistakes=mistakes.most_common(),
        news=news,
    )
    if scheme.homework and scheme.homework.written:
        _write(folder / "written.html", "written.j2", homework=scheme.homework, marks=marks)


def _write(path: Path, template: str, **values: Any) -> None:
    save(path, _templates.get_template(template).render(values).encode(errors="replace"))


def _file_names(labels: list[str]) -> list[str]:
    """A name for each that every system allows, and that differs from the others in more than case.

    >>> _file_names(["Zoë <b>", "zoë b", "con"])
    ['Zoë_b.html', 'zoë_b-2.html', 'con_.html']
    """
    names, seen = [], Counter[str]()
    for label in labels:
        stem = "_".join(re.findall(r"\w+", label))[:60] or "student"
        stem = re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)$", r"\1_", stem)  # Windows' devices
        seen[stem.casefold()] += 1
        number = seen[stem.casefold()]
        names.append(f"{stem}-{number}.html" if number > 1 else f"{stem}.html")
    return names

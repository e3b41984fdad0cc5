"""Take in a DIR that has marks.csv and pages, but no stored results."""

import re
from html import unescape

from .. import Refused
from . import tables
from .file_owners import Student
from .outcome import Marked, Outcome
from .store import UNKNOWN, Store, keep

ANSWER = re.compile(r'<h3 class="who">(.*?)</h3>\s*<div class="answer">(.*?)</div>', re.DOTALL)
VERDICT = re.compile(
    r'<section class="(\w+)">\s*<h2>. (.*?): [\w ]+</h2>(.*?)</section>', re.DOTALL
)


def read(store: Store) -> None:
    """Give the store a record for each row of marks.csv, with what the pages say of it."""
    path = store.folder / "marks.csv"
    header, rows = tables.read(path, {"student", "total"}.issubset, "student and total")
    titles = list(map(tables.plain, header))
    store.ids = header[1 : titles.index("total")]
    pages = {}
    for page in store.folder.glob("feedback/*.html"):
        text = page.read_text(encoding="utf-8")
        for label in re.findall("<h1>(.*?)</h1>", text):
            pages[unescape(label)] = (page.stem, VERDICT.findall(text))
    written: dict[str, dict[str, str]] = {}
    for page in store.folder.glob("written.html"):
        for question in page.read_text(encoding="utf-8").split("<h2>")[1:]:
            heading = unescape(question.partition("</h2>")[0])
            for label, answer in ANSWER.findall(question):
                written.setdefault(unescape(label), {})[heading] = unescape(answer)
    for line, row in rows.items():
        label = tables.as_typed(row[0])
        name, number = (re.findall(r"^(.+) \((\w+)\)$", label) or [(label, "")])[0]
        record = store.add(Student(name, UNKNOWN, number), is_shared=True)
        record.file, verdicts = pages.get(label, (record.file, []))
        record.feedback = {unescape(exercise): html for _, exercise, html in verdicts}
        kinds = {unescape(exercise): kind for kind, exercise, _ in verdicts}
        outcomes = {}
        for exercise, cell in zip(store.ids, row[1:], strict=False):
            if (share := tables.number(cell)) is None or not 0 <= share <= 1:
                raise Refused(f"row {line} of {path} has {cell!r} for {exercise}. Give 0 to 1.")
            kind = "right" if share == 1 else kinds.get(exercise, "wrong").replace("right", "wrong")
            outcomes[exercise] = Outcome(kind, share=share)
        notes = [tables.as_typed(row[titles.index("notes")])] if "notes" in titles else []
        total = row[titles.index("total")]
        if tables.number(total) != sum(each.share for each in outcomes.values()):
            print(f"{label}'s total was changed by hand to {total}. Enter that in review.csv.")
        record.marked = Marked(outcomes, written.get(label, {}), list(filter(None, notes)))


def save(store: Store) -> None:
    """Store what was read, and keep the pages as they are."""
    for pattern in ("report.html", "written.html", "feedback/*.html"):
        for path in store.folder.glob(pattern):
            keep(store.folder, path.relative_to(store.folder).as_posix())
    for record in store.records:
        store.save(record)
    print(f"Took in {len(store.records)} students' marks. Their pages are copied to earlier/.")

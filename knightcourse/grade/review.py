"""review.csv: the instructor's own marks and comments, and the grades that follow from them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .. import Refused
from . import tables
from .outcome import KINDS
from .scheme import Scheme
from .store import VERSION, Record, digest
from .tables import figure, number, plain

COLUMNS = ["student", "part", "answer", "out of", "automatic", "mark", "comment", "check", "ref"]
ADJUSTMENT = "adjustment"
CHANGED = "changed after it was marked"
LONGEST_CELL = 30_000  # Excel takes 32,767 characters

Row = dict[str, str]


class Part(NamedTuple):
    """Something that takes a mark, as one student answered it."""

    name: str
    most: float
    automatic: float | None  # None if only the instructor can say
    shown: str = ""
    answer: str = ""  # a mark stands for as long as this does


@dataclass
class Grade:
    """A student's results, with the instructor's marks in them."""

    record: Record
    marks: dict[str, float] = field(default_factory=dict)  # by part
    by_hand: set[str] = field(default_factory=set)
    comments: dict[str, str] = field(default_factory=dict)
    waiting: dict[str, str] = field(default_factory=dict)  # each part that is not final, and why

    @property
    def total(self) -> float:
        return max(0, round(sum(self.marks.values()), 2))

    @property
    def has_work(self) -> bool:
        return bool(self.record.marked.has_work or self.record.marked.written or self.by_hand)

    @property
    def notes(self) -> list[str]:
        """For the instructor."""
        notes = ["Late."] * self.record.late + self.record.marked.notes
        if adjustment := self.marks.get(ADJUSTMENT):
            notes.append(f"Adjusted by {adjustment:+g}.")
        if self.waiting and self.has_work:
            reasons = "; ".join(f"{part} {why}" for part, why in self.waiting.items())
            notes.append(f"Unfinished: {reasons}.")
        return notes


def _parts(scheme: Scheme, record: Record) -> list[Part]:
    parts = []
    for heading, worth in scheme.questions.items():
        answer = record.marked.written.get(heading, "")
        shown = answer[:LONGEST_CELL] + " [written.html has more]" * (len(answer) > LONGEST_CELL)
        parts.append(Part(heading, worth, None, shown or "[no answer found]", plain(answer)))
    for name in scheme.ids:
        worth = scheme.worth(name)
        if found := record.marked.outcomes.get(name):
            parts.append(Part(name, worth, worth * found.share, KINDS[found.kind], found.code))
        else:
            parts.append(Part(name, worth, None, "[not run: give grade this student's work again]"))
    return [*parts, Part(ADJUSTMENT, scheme.most, 0, "[late]" * record.late)]


class Review:
    """The file, read against these results. It is refused if a mark in it cannot be used."""

    def __init__(self, folder: Path, scheme: Scheme, records: list[Record]) -> None:
        self.path = folder / "review.csv"
        self.columns = list(COLUMNS)
        self.faults: list[str] = []
        self.old = self._read() if self.path.exists() else {}
        self.rows: dict[str, Row] = {}
        self.grades = [Grade(record) for record in records]
        # A part at a time, so that the instructor reads all the answers to one question together.
        for parts in zip(*(_parts(scheme, record) for record in records), strict=True):
            for grade, part in zip(self.grades, parts, strict=True):
                self._take(grade, part)
        if self.faults:
            raise Refused(f"{self.path} cannot be used as it is.\n  " + "\n  ".join(self.faults))
        self.unused = [
            row | {"check": "Not used: no such student or part is being marked."}
            for key, (_, row) in self.old.items()
            if key not in self.rows
            if any(row[name] for name in ("mark", "comment", *self.columns[len(COLUMNS) :]))
        ]

    def _read(self) -> dict[str, tuple[int, Row]]:
        """Each row and its number, by whose it is. A spreadsheet may respell a name, but no ref."""
        needed = {"student", "part", "mark", "comment", "check", "ref"}
        header, rows = tables.read(self.path, needed.issubset, ", ".join(sorted(needed)))
        titles = []
        for place, title in enumerate(header, 1):
            title = plain(title) if plain(title) in COLUMNS else tables.as_typed(title)
            if title in titles and title in COLUMNS:
                raise Refused(f"{self.path} has two columns called {title}. Rename one.")
            titles.append(title if title and title not in titles else f"column {place}")
        self.columns += [title for title in titles if title not in COLUMNS]
        found: dict[str, tuple[int, Row]] = {}
        for line, cells in rows.items():
            row = dict(zip(titles, map(tables.as_typed, cells), strict=True))
            row["ref"] = plain(row["ref"])
            key = row["ref"].rpartition("-")[0] or _key(row["student"], row["part"])
            if not key.startswith(f"v{VERSION}-"):
                self.faults.append(
                    f"Row {line} has a ref that was changed, or is a newer version's."
                )
            elif key in found and found[key][1] != row:
                self.faults.append(f"Rows {found[key][0]} and {line} have one ref. Delete one row.")
            found[key] = (line, row)
        return found

    def _take(self, grade: Grade, part: Part) -> None:
        """Put one part's mark in a grade, and make its row."""
        label = grade.record.label
        key = _key(label, part.name)
        ref = f"{key}-{digest([part.answer])[:8]}"
        line, old = self.old.get(key, (0, {}))
        row = self.rows[key] = dict.fromkeys(self.columns, "") | old
        row |= {"student": label, "part": part.name, "answer": part.shown, "ref": ref, "check": ""}
        row["out of"] = figure(part.most)
        row["automatic"] = "" if part.automatic is None else figure(part.automatic)
        grade.comments[part.name] = row["comment"]
        if not row["mark"]:
            if part.automatic is None:
                grade.waiting[part.name] = "has no mark"
            else:
                grade.marks[part.name] = part.automatic
            return
        mark = number(row["mark"])
        least, room = 0.0, part.most
        if part.name == ADJUSTMENT:
            least, room = -part.most, round(part.most - grade.total, 2)
        if mark is None or not least <= mark <= room:
            self.faults.append(
                f"Row {line} ({label}, {part.name}) has the mark {row['mark']!r}. "
                f"Give a number from {figure(least)} to {figure(room)}, with up to two decimals."
            )
            return
        grade.marks[part.name] = mark
        grade.by_hand.add(part.name)
        doubt = f"Changed since you gave it {figure(mark)}. Mark it again, or empty this cell."
        if old["ref"] not in (ref, "") or plain(old["check"]) == plain(doubt):
            row["check"] = doubt
            grade.waiting[part.name] = CHANGED

    def save(self) -> None:
        """Write the file, unless it says all this already: it may be in the instructor's order."""
        rows = [*self.rows.values(), *self.unused]
        old = [row for _, row in self.old.values()]
        if _gist(rows) != _gist(old):
            cells = [[row.get(name, "") for name in self.columns] for row in rows]
            tables.save(self.path, [self.columns, *cells])


def _key(student: str, part: str) -> str:
    return f"v{VERSION}-{digest([student, part])}"


def _gist(rows: list[Row]) -> set[tuple]:
    return {
        (row["ref"], row["check"], number(row.get("out of", "")), number(row.get("automatic", "")))
        for row in rows
    }

"""What DIR remembers, so that a later run adds to it. docs/gradebook.md gives the format."""

import hashlib
import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from knightlib.files import create, unused, write_whole

from .. import Refused
from .file_owners import Student
from .outcome import Marked, Outcome

VERSION = 1
UNKNOWN = "unknown"  # the system of a student who is known only from marks.csv


@dataclass
class Record:
    """One student's results."""

    student: Student
    label: str  # the name, made unique in the class
    file: str  # the stem of this student's files in DIR
    marked: Marked = field(default_factory=lambda: Marked({}, {}, []))
    late: bool = False
    works: list[str] = field(default_factory=list)  # a digest of each hand-in, the latest last
    rules: str = ""  # a digest of what it was marked by
    seconds: float = 0
    feedback: dict[str, str] = field(default_factory=dict)  # HTML, for verdicts read from a page

    def is_current(self, work: str, rules: str, seconds: float, ids: list[str]) -> bool:
        """Whether running this work again could show nothing new."""
        is_same = self.works[-1:] == [work] and self.rules == rules
        return is_same and self.seconds >= seconds and self.marked.outcomes.keys() >= {*ids}


def digest(parts: Iterable[str | bytes]) -> str:
    total = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        total.update(hashlib.sha256(content).digest())
    return total.hexdigest()[:12]


def keep(folder: Path, name: str) -> str:
    """Copy one of DIR's files to DIR/earlier, before it is replaced. Returns the copy's name."""
    copy = folder / "earlier" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy = unused(copy, "old") if copy.exists() else copy
    create(copy, (folder / name).read_bytes())
    return copy.relative_to(folder).as_posix()


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.records: list[Record] = []
        self.ids: list[str] = []  # the exercises that count
        try:
            for path in sorted(folder.glob("results/*.json")):
                self.records.append(_record(path))
            if (path := folder / "class.json").exists():
                self.ids = list(_load(path)["exercises"])
            elif marked := [record for record in self.records if record.works]:
                self.ids = list(marked[0].marked.outcomes)
            else:
                self.records = []  # a DIR was being taken in, and that is done again
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise Refused(
                f"{path} cannot be read: {error}. Restore it, or delete it to mark that work again."
            ) from None

    def check_writable(self) -> None:
        """Fail now, and not after the marking."""
        for folder in (self.folder / name for name in (".", "results", "feedback", "code")):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        for path in (self.folder / f"{name}.csv" for name in ("marks", "review", "gradebook")):
            try:
                if path.exists():
                    os.close(os.open(path, os.O_WRONLY))
            except OSError as error:
                raise Refused(
                    f"{path} cannot be written: {error.strerror}. If it is open, close it."
                ) from None

    def records_of(self, students: list[Student]) -> list[Record]:
        """Each student's record. A newcomer's is made, under a label that nobody else has."""
        names = Counter(student.name for student in students)
        known = {record.student: record for record in self.records}
        for student in students:
            earlier = [Student(student.name, UNKNOWN, each) for each in (student.id, "")]
            if student in known:
                continue
            if record := next((known.pop(each) for each in earlier if each in known), None):
                record.student = student
            else:
                record = self.add(student, is_shared=names[student.name] > 1)
            known[student] = record
        return [known[student] for student in students]

    def add(self, student: Student, *, is_shared: bool) -> Record:
        labels = {record.label for record in self.records}
        files = {record.file.casefold() for record in self.records}
        is_shared = is_shared or any(each.student.name == student.name for each in self.records)
        label = f"{student.name} ({student.id})" if is_shared and student.id else student.name
        # A name that every system allows, and that differs from the others in more than case.
        stem = "_".join(re.findall(r"\w+", label))[:50] or "student"
        stem = re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)$", r"\1_", stem)  # Windows' devices
        endings = ["", *(f"-{number}" for number in range(2, len(files) + 3))]
        file = next(stem + end for end in endings if (stem + end).casefold() not in files)
        label = next(label + end for end in endings if label + end not in labels)
        self.records.append(record := Record(student, label, file))
        return record

    def replace(self, record: Record, marked: Marked, work: str) -> bool:
        """Give a record these results, and say what differs. False if it keeps those it has."""
        old = record.marked
        if old.has_work and work not in record.works:
            if not marked.has_work:
                print(f"{record.label}'s new work has nothing to mark, so the old still counts.")
                return False
            page = f"feedback/{record.file}.html"
            if record.works and (self.folder / page).exists():
                print(f"{record.label} has new work. The old page is {keep(self.folder, page)}.")
        for name, new in marked.outcomes.items():
            if name in old.outcomes and (was := old.outcomes[name]).share != new.share:
                change = f"was {was.share:.0%} right, and is now {new.share:.0%}"
                print(f"{record.label}'s {name} {change}.")
        record.works = [*dict.fromkeys([*record.works, work])]
        record.marked = marked
        record.feedback = {}
        return True

    def save_ids(self, ids: list[str]) -> None:
        self.ids = ids
        _dump(self.folder / "class.json", {"exercises": ids})

    def save(self, record: Record) -> None:
        marked = record.marked
        data = vars(record) | {
            "student": record.student._asdict(),
            "outcomes": {name: each._asdict() for name, each in marked.outcomes.items()},
            "written": marked.written,
            "notes": marked.notes,
        }
        del data["marked"], data["file"]
        _dump(self.folder / "results" / f"{record.file}.json", data)


def _record(path: Path) -> Record:
    data = _load(path)
    outcomes = {name: Outcome(**each) for name, each in data.pop("outcomes").items()}
    marked = Marked(outcomes, data.pop("written"), data.pop("notes"))
    return Record(Student(**data.pop("student")), file=path.stem, marked=marked, **data)


def _dump(path: Path, data: dict) -> None:
    write_whole(path, json.dumps({"version": VERSION, **data}, indent=1).encode())


def _load(path: Path) -> dict:
    data = json.loads(path.read_bytes())
    if data.pop("version") != VERSION:
        raise Refused(f"{path} is from a newer knightlib. Upgrade, or name another --out.")
    return data

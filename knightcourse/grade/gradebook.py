"""Fill in a copy of a gradebook that Canvas or Moodle exported."""

import csv
import io
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes

from .. import Refused
from .marks import Marks
from .submissions import LARGEST_FILE, MB, Student

FULL_NAMES = ("student", "full name", "name")
FIRST_NAMES, LAST_NAMES = ("first name", "firstname"), ("last name", "lastname", "surname")
NAMES = (*FULL_NAMES, *FIRST_NAMES, *LAST_NAMES)
IDS = {"Canvas": "id", "Moodle": "identifier"}  # the column with the number in a file's name
LOGINS = ("id", "sis user id", "sis login id", "id number", "username", "email address", "email")
ASSIGNMENT = re.compile(r".* \(\d+\)|assignment: .*")  # as Canvas and as Moodle name one
PLAIN_NUMBER = re.compile(r"\d+([.,]\d\d?)?")  # 1,000 might be one or a thousand


def as_text(cell: str) -> str:
    """A cell that no spreadsheet will take for a formula.

    >>> as_text("=1+1"), as_text("Zoë")
    ("'=1+1", 'Zoë')
    """
    return f"'{cell}" if cell.lstrip()[:1] in tuple("=+-@") else cell


def as_csv(rows: list[list]) -> bytes:
    """With the mark at the start by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


@dataclass
class Gradebook:
    header: list[str]
    rows: list[list[str]]
    column: int | None = None  # where the marks go; None for a new column

    def cell(self, row: list[str], *titles: str) -> str:
        """What a row has under the first of these titles that there is."""
        found = dict(zip(map(_title, self.header), row, strict=True))
        return next((found[title].strip() for title in titles if title in found), "")

    def name(self, row: list[str]) -> str:
        parts = f"{self.cell(row, *FIRST_NAMES)} {self.cell(row, *LAST_NAMES)}".strip()
        return self.cell(row, *FULL_NAMES) or parts or self.cell(row, "identifier")

    @property
    def points_row(self) -> list[str] | None:
        return next((row for row in self.rows if "points possible" in map(_title, row)), None)

    @property
    def students(self) -> list[list[str]]:
        points = self.points_row
        return [row for row in self.rows if row is not points and self.name(row)]

    def out_of(self) -> float | None:
        """The most marks that the column takes, if the gradebook says."""
        texts = {self.cell(row, "maximum grade") for row in self.rows} - {""}
        if self.points_row and self.column is not None:
            texts = {self.points_row[self.column].strip()} - {""}
        if all(map(PLAIN_NUMBER.fullmatch, texts)):
            numbers = {float(text.replace(",", ".")) for text in texts}
            if len(numbers) < 2:
                return max(numbers, default=None)
        found = " and ".join(map(repr, sorted(texts)))
        raise Refused(f"the gradebook's column is out of {found}. Make that one plain number.")


def _title(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).replace("\ufeff", "").split()).casefold()


def read(path: Path, column: str | None) -> Gradebook:
    """The gradebook, with the column for the marks chosen."""
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise Refused(f"--gradebook takes a CSV file of up to {LARGEST_FILE // MB} MB; got {path}.")
    encodings = ["utf_8", "utf_16", "cp1252"]  # what spreadsheets save
    text = str(from_bytes(path.read_bytes(), cp_isolation=encodings, threshold=1).best() or "")
    for separator in ",;\t|":
        try:
            table = list(csv.reader(io.StringIO(text, newline=None), delimiter=separator))
        except csv.Error:
            continue
        rows = [row for row in table if "".join(row).strip()]
        for index, header in enumerate(rows):
            if len(header) > 1 and {*NAMES, "identifier"} & set(map(_title, header)):
                book = _squared(header, rows[index + 1 :], path)
                book.column = _chosen(book, column)
                book.out_of()  # refuse now, and not after the marking
                return book
    raise Refused(
        f"{path} is not a gradebook that can be read. Export it as CSV, in English: it needs a "
        "column called Student, Full name, Identifier, or First name and Last name."
    )


def _squared(header: list[str], rows: list[list[str]], path: Path) -> Gradebook:
    """Every row as wide as the header, with no empty columns that a spreadsheet added."""
    width = len(header)
    for row in rows:
        if "".join(row[width:]).strip():
            raise Refused(f"in {path}, the row of {row[0]!r} has more cells than the header.")
    table = [
        (row + [""] * width)[:width] for row in (header, *rows) if row is header or row != header
    ]
    used = [index for index in range(width) if any(row[index].strip() for row in table)]
    header, *rows = [[row[index] for index in used] for row in table]
    return Gradebook([title.strip() for title in header], rows)


def _chosen(book: Gradebook, wanted: str | None) -> int | None:
    titles = [_title(title) for title in book.header]
    assignments = [i for i, title in enumerate(titles) if ASSIGNMENT.fullmatch(title)]
    if wanted is not None:
        exact = [i for i, title in enumerate(titles) if title == _title(wanted)]
        short = [re.sub(r"^assignment: | \(\w+\)$", "", title) for title in titles]
        found = exact or [i for i in assignments if short[i] == _title(wanted)]
        if len(found) != 1 or titles[found[0]] in (*NAMES, *LOGINS, "identifier"):
            choice = "; ".join(book.header[i] for i in assignments or range(len(titles)))
            raise Refused(f"--column must name one column for marks; got {wanted!r}. Try: {choice}")
        return found[0]
    if "identifier" in titles and "grade" in titles:  # Moodle's grading worksheet
        return titles.index("grade")
    marked = [row for row in book.students for i in assignments if re.search(r"\d", row[i])]
    return assignments[0] if len(assignments) == 1 and not marked else None


def fill(book: Gradebook, marks: list[Marks], title: str, most: int) -> tuple[bytes, list[str]]:
    """The gradebook with marks out of `most` in it, and what the instructor should know."""
    if book.column is None:
        book.column, points = len(book.header), book.points_row
        book.header.append(as_text(title))
        for row in book.rows:
            row.append(str(most) if row is points else "")
        news = [f'The marks are in a new column, "{title}". To fill an old one, use --column.']
    else:
        news = [f'The marks are in the column "{book.header[book.column]}".']
    if (out_of := book.out_of() or most) != most:
        news.append(f"They are scaled from {most} to the gradebook's {out_of:g}.")
    rows = book.students
    known = [_known_as(book, row) for row in rows]
    matches = [(each, _matching(book, each.student, known)) for each in marks]
    claims = Counter(index for _, found in matches for index in found)
    for each, found in matches:
        label = each.student.label
        if not found:
            news.append(f"Not in the gradebook: {label}")
        elif len(found) > 1 or claims[found[0]] > 1:
            names = " or ".join(book.name(rows[index]) for index in found)
            news.append(f"Ambiguous, so left as it was: {label} may be {names}")
        elif not each.has_work:
            news.append(f"Nothing to mark, so left as it was: {label}")
        elif (row := rows[found[0]])[book.column].strip().upper() == "EX":
            news.append(f"Excused, so left as it was: {label}")
        else:
            row[book.column] = f"{round(each.total * out_of / most, 2):g}"
    news += [f"No submission: {book.name(row)}" for i, row in enumerate(rows) if i not in claims]
    for index, heading in enumerate(book.header):
        for row in rows if _title(heading) in NAMES else ():
            row[index] = as_text(row[index])
    return as_csv([book.header, *book.rows]), news


def _key(name: str) -> str:
    """A name without its case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name))).casefold()


def _known_as(book: Gradebook, row: list[str]) -> set[str]:
    """All that a file might be named after: a number, a login, or a name either way round."""
    words = book.name(row).replace(",", " ").split()
    names = ["".join(words[index:] + words[:index]) for index in range(len(words))]
    logins = [book.cell(row, title) for title in LOGINS]
    keys = {_key(each) for each in (*names, *logins, *(login.split("@")[0] for login in logins))}
    for system, title in IDS.items():
        if number := re.search(r"\d+", book.cell(row, title).replace(",", "")):
            keys.add(f"{system} {int(number[0])}")
    return keys - {""}


def _matching(book: Gradebook, student: Student, known: list[set[str]]) -> list[int]:
    """The rows that may be this student's. Where both sides have an id, only that counts."""
    by_id = student.id and IDS[student.system] in map(_title, book.header)
    key = f"{student.system} {student.id}" if by_id else _key(student.name)
    return [index for index, keys in enumerate(known) if key in keys]

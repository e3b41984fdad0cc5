"""Fill in a copy of a gradebook that Canvas or Moodle exported."""

import re
import unicodedata
from collections import Counter
from pathlib import Path

from .. import Refused
from . import tables
from .file_owners import Student
from .review import Grade
from .store import UNKNOWN
from .tables import figure, number, plain

FULL_NAMES = ("student", "full name", "name")
FIRST_NAMES = ("first name", "firstname")
LAST_NAMES = ("last name", "lastname", "surname")
NAMES = (*FULL_NAMES, *FIRST_NAMES, *LAST_NAMES, "identifier")
LOGINS = ("id", "sis user id", "sis login id", "id number", "username", "email address", "email")
IDS = {"Canvas": "id", "Moodle": "identifier"}  # the column with the number in a file's name
ASSIGNMENT = re.compile(r".* \(\d+\)|assignment: .*")  # as Canvas and as Moodle name one
EMPTY = ("", "-")
EXCUSED = ("ex", "n/a")


class Gradebook:
    """An export, and the place in it for marks out of `most`. It is refused if there is none."""

    def __init__(
        self, path: Path, title: str, most: float, column: str | None, out_of: float | None
    ) -> None:
        needs = "English headings: Student, Full name, Identifier, or First name and Last name"
        self.header, rows = tables.read(path, lambda titles: bool(titles & {*NAMES}), needs)
        self.titles = [plain(heading) for heading in self.header]
        self.rows = list(rows.values())
        points = next((row for row in self.rows if "points possible" in map(plain, row)), None)
        self.students = [row for row in self.rows if row is not points and self._name(row)]
        self.most = most
        self.column = self._chosen(title, column)
        if self.column < len(self.header):
            self.out_of = self._out_of(points, out_of)
            self.place = f'the column "{self.header[self.column]}"'
            return
        if points is None and {"student", "id"} <= {*self.titles}:
            raise Refused("the gradebook has lost its Points Possible row. Export it again.")
        self.out_of = out_of or most
        self.place = f'a new column, "{title}" (to fill an old one, use --column)'
        self.header.append(title)
        for row in self.rows:
            row.append(figure(self.out_of) if row is points else "")

    def _cell(self, row: list[str], *titles: str) -> str:
        """What a row has under the first of these titles that there is."""
        return next((row[self.titles.index(t)].strip() for t in titles if t in self.titles), "")

    def _name(self, row: list[str]) -> str:
        parts = f"{self._cell(row, *FIRST_NAMES)} {self._cell(row, *LAST_NAMES)}".strip()
        return self._cell(row, *FULL_NAMES) or parts or self._cell(row, "identifier")

    def _chosen(self, title: str, wanted: str | None) -> int:
        """The number of the column for the marks: one past the last, for a new one."""
        titles = self.titles
        if wanted is None and {"identifier", "grade"} <= {*titles}:  # Moodle's grading worksheet
            return titles.index("grade")
        name = plain(title if wanted is None else wanted)
        assignments = {
            i: re.sub(r"^assignment: | \(\w+\)$", "", each)
            for i, each in enumerate(titles)
            if ASSIGNMENT.fullmatch(each)
        }
        found = [i for i, each in enumerate(titles) if each == name]
        found = found or [i for i in assignments if assignments[i] == name]
        if len(found) == 1 and titles[found[0]] not in (*NAMES, *LOGINS):
            return found[0]
        if found or wanted is not None:
            got = title if wanted is None else wanted
            choice = "; ".join(self.header[i] for i in assignments or range(len(titles)))
            raise Refused(f"--column must name one column for marks; got {got!r}. Try: {choice}")
        if len(assignments) == 1:
            [only] = likely = list(assignments)
            if all(plain(row[only]) in EMPTY + EXCUSED for row in self.students):
                return only
        else:  # a new column beside "HW 6" would be imported as a second assignment
            likely = [i for i in assignments if _numbers(assignments[i]) & _numbers(title)]
        if likely:
            flags = " or ".join(f'--column "{self.header[i]}"' for i in likely)
            raise Refused(
                f"no column of the gradebook is called {title!r}. Say which is meant, as in "
                f"{flags}. If it has no column yet, make one and export again."
            )
        return len(titles)

    def _out_of(self, points: list[str] | None, stated: float | None) -> float:
        """The most marks that the column takes."""
        column = f'the gradebook\'s column "{self.header[self.column]}"'
        if "scale" in self.titles or self.titles[self.column].endswith(
            ("(percentage)", "(letter)")
        ):
            raise Refused(
                f"{column} takes a Scale's words, a letter or a percentage, and not marks. "
                "Grade the assignment in points, and export its grades as Real."
            )
        cells = {self._cell(row, "maximum grade") for row in self.students}
        texts = ({points[self.column].strip()} if points else cells) - {""}
        if not texts and not stated:
            raise Refused(
                f"no Points Possible or Maximum Grade says what {column} is out of. "
                "Say it, as in --out-of 100."
            )
        numbers = {number(text) or 0 for text in texts} | ({stated} if stated else set())
        if len(numbers) > 1 or min(numbers) <= 0:
            found = " and ".join(map(repr, sorted(texts)))
            rule = "what --out-of says" if stated else "above 0"
            raise Refused(f"{column} is out of {found}. Make that one plain number, {rule}.")
        return numbers.pop()

    def fill(self, grades: list[Grade], *, replace: bool) -> list[str]:
        """Enter the marks. Returns what the instructor should know."""
        news = [f"The marks are in {self.place}, out of {figure(self.out_of)}."]
        known = [self._known_as(row) for row in self.students]
        matches = [(grade, *self._matching(grade.record.student, known)) for grade in grades]
        claims = Counter(index for grade, found, _ in matches if grade.has_work for index in found)
        unfinished = []
        for grade, found, is_group in matches:
            label = grade.record.label
            rows = [self.students[index] for index in found]
            if not found:
                news.append(f"Not in the gradebook: {label}")
            elif not grade.has_work:
                news.append(f"Nothing to mark, so left as it was: {label}")
            elif (len(found) > 1 and not is_group) or any(claims[index] > 1 for index in found):
                names = " or ".join(map(self._name, rows))
                news.append(f"Ambiguous, so left as it was: {label} may be {names}")
            elif grade.waiting:
                unfinished.append(label)
            else:
                mark = figure(grade.total * self.out_of / self.most)
                news += filter(None, (self._enter(row, mark, replace) for row in rows))
        if unfinished:
            news.append(f"Unfinished in review.csv, so left as they were: {'; '.join(unfinished)}")
        seen = {index for _, found, _ in matches for index in found}
        absent = [row for index, row in enumerate(self.students) if index not in seen]
        return news + [f"No submission: {self._name(row)}" for row in absent]

    def _enter(self, row: list[str], mark: str, replace: bool) -> str:
        """Put a mark in a row, unless it has one. Returns anything that there is to say."""
        old = row[self.column].strip()
        change = f"{self._name(row)} has {old or 'no mark'}, and earns {mark}"
        if number(old) == float(mark):
            return ""
        if plain(old) in EXCUSED:
            return f"Excused, so left as it was: {change}"
        if plain(self._cell(row, "grade can be changed")) == "no":
            return f"Locked, so kept: {change}"
        if old not in EMPTY and not replace:
            return f"Kept, unless you add --replace: {change}"
        row[self.column] = mark
        return "" if old in EMPTY else f"Replaced: {self._name(row)} had {old}, and now has {mark}"

    def _known_as(self, row: list[str]) -> set[tuple[str, str]]:
        """All that a file might be named after, each with its kind."""
        words = self._name(row).replace(",", " ").split()
        logins = [self._cell(row, title) for title in LOGINS]
        keys = {("name", _key("".join(words[i:] + words[:i]))) for i in range(len(words))}
        keys |= {("login", _key(each)) for login in logins for each in (login, login.split("@")[0])}
        keys.add(("group", _key(self._cell(row, "group"), between=" ")))
        for system, title in IDS.items():
            if digits := re.search(r"\d+", self._cell(row, title).replace(",", "")):
                keys.add((system, str(int(digits[0]))))
        return {key for key in keys if key[1]}

    def _matching(
        self, student: Student, known: list[set[tuple[str, str]]]
    ) -> tuple[list[int], bool]:
        """The rows that may be this student's, and whether they are the members of a group."""

        def having(*keys: tuple[str, str]) -> list[int]:
            return [index for index, row in enumerate(known) if row.issuperset(keys)]

        name = _key(student.name)
        if student.system == UNKNOWN and "identifier" in self.titles:
            student = student._replace(system="Moodle")
        elif student.system == UNKNOWN and student.id:
            student = student._replace(system="Canvas")
        if student.system == "Moodle" and "identifier" in self.titles:
            if members := having(("group", _key(student.name, between=" "))):
                return members, True
            if name == "participant":  # marked blind: the name and the number are the Identifier
                return having(("Moodle", student.id)), False
        if student.id and IDS.get(student.system) in self.titles:
            return having((student.system, student.id), ("name", name)), False
        logins = [] if student.system in IDS else having(("login", name))
        return sorted({*having(("name", name)), *logins}), False


def _numbers(name: str) -> set[str]:
    return {digits.lstrip("0") for digits in re.findall(r"\d+", name)}


def _key(name: str, between: str = "") -> str:
    """A name without its case, accents or punctuation."""
    letters = [
        each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each)
    ]
    return between.join(re.findall(r"[^\W_]+", "".join(letters))).casefold()

"""What the class is marked on, and one student's marks."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Event

from knightlib.practice.catalog import exercise_named
from knightlib.practice.exercise import Exercise
from knightlib.practice.homework import Homework

from .. import notebook as lessons
from ..assign import written_answers
from .answers import KINDS, Outcome
from .submissions import Notebook, Student, open_work
from .supervisor import run_job

LESSON_ID = re.compile(r"""["'](\d\d-[a-z0-9-]+)["']""")


@dataclass(frozen=True)
class Scheme:
    exercises: list[Exercise]
    homework: Homework | None = None
    file: Path | None = None  # the homework's

    @property
    def ids(self) -> list[str]:
        return [exercise.id for exercise in self.exercises]

    @property
    def title(self) -> str:
        numbers = sorted({name[:2] for name in self.ids})
        lessons = f"Lesson{'s' if len(numbers) > 1 else ''} {', '.join(numbers)}"
        return self.homework.title if self.homework else lessons


@dataclass(frozen=True)
class Marks:
    student: Student
    outcomes: dict[str, Outcome]
    written: dict[str, str]  # a question's heading -> the answer
    notes: list[str]

    @property
    def total(self) -> int:
        return sum(outcome.kind == "right" for outcome in self.outcomes.values())

    @property
    def has_work(self) -> bool:
        """False if nothing was found to mark: perhaps the wrong file was handed in."""
        return any(outcome.kind != "missing" for outcome in self.outcomes.values())


def exercises_in(notebooks: Iterable[Notebook]) -> set[str]:
    """The ids of the lessons' exercises that the code names."""
    found = set()
    for name in {n for each in notebooks for n in LESSON_ID.findall("\n".join(each.code))}:
        with suppress(ValueError):
            found.add(exercise_named(name).id)
    return found


@cache
def lesson_code(number: str) -> list[str]:
    """A lesson's own cells. Of an exercise's cell, only the id is kept, to show where it is."""
    paths = [path for path in lessons.lesson_paths() if path.name[:2] == number]
    cells = [cell for path in paths for cell in lessons.read(path).cells]
    return [
        "\n".join(f'"{name}"' for name in LESSON_ID.findall(cell.source))
        if "exercise" in cell.metadata.get("tags", ())
        else cell.source
        for cell in cells
        if cell.cell_type == "code"
    ]


def mark_student(student: Student, scheme: Scheme, seconds: float, stop: Event) -> Marks:
    notebooks, modules, notes = open_work(student)
    tries = {
        each.id: held for each in scheme.exercises if (held := _tries(each, scheme, notebooks))
    }
    code = {f"notebook {n}": notebooks[n].code for held in tries.values() for n in held}
    if not scheme.homework:
        code |= {f"lesson {name[:2]}": lesson_code(name[:2]) for name in tries}
    tasks = scheme.homework.tasks if scheme.homework else []
    job = {
        "homework": scheme.file and str(scheme.file),
        "unchecked": [task.exercise.id for task in tasks if not task.is_checked],
        "exercises": tries,
        "code": code,
    }
    found = run_job(job, modules, seconds, stop)

    for name, held in tries.items():
        if len(held) > 1:
            notes.append(_which_counts(notebooks, held, found[name]))
    missing = Outcome("missing", "This exercise is not in the work that was handed in.")
    outcomes = {name: found.get(name, missing) for name in scheme.ids}
    written: dict[str, str] = {}
    if scheme.homework:
        for each in notebooks:
            written |= written_answers(scheme.homework, each.cells)
    if notebooks:
        notes += _gaps(outcomes, notebooks)
    return Marks(student, outcomes, written, ["Late."] * student.late + list(dict.fromkeys(notes)))


def _tries(exercise: Exercise, scheme: Scheme, notebooks: list[Notebook]) -> list[int]:
    """The numbers of the notebooks that hold this exercise, the latest last."""
    defines = re.compile(rf"^\s*(def\s+{exercise.name}\b|{exercise.name}\s*=)", re.MULTILINE)
    surely, perhaps = [], []
    for number, notebook in enumerate(notebooks):
        code = "\n".join(notebook.code)
        lessons = {name[:2] for name in exercises_in([notebook])}
        in_its_lesson = exercise.id[:2] in lessons and not scheme.homework
        has_id = f'"{exercise.id}"' in code or f"'{exercise.id}'" in code
        if has_id or (in_its_lesson and defines.search(code)):  # its check call may have gone
            surely.append(number)
        elif defines.search(code) and not lessons:
            perhaps.append(number)
    return surely or perhaps


def _which_counts(notebooks: list[Notebook], held: list[int], outcome: Outcome) -> str:
    *earlier, latest = [notebooks[number].name for number in held]
    if outcome.notebook in held[:-1]:
        return f"Where {latest} makes no attempt, {notebooks[outcome.notebook].name} counts."
    return f"The later try, {latest}, counts, and not {', '.join(earlier)}."


def _gaps(outcomes: dict[str, Outcome], notebooks: list[Notebook]) -> list[str]:
    """Notes on the noughts that may not be the student's true mark."""
    if not any(outcome.is_attempt for outcome in outcomes.values()):
        names = ", ".join(notebook.name for notebook in notebooks)
        return [f"Nothing is attempted in {names}. Is it the right file, and was it saved?"]
    return [
        f"{KINDS[kind].capitalize()}: {', '.join(these)}."
        for kind in ("missing", "broken")
        if (these := [name for name in outcomes if outcomes[name].kind == kind])
    ]

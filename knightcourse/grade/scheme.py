"""What a class is marked on, and the little of it that a box may be told."""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from knightlib.practice.catalog import exercise_named
from knightlib.practice.exercise import Exercise
from knightlib.practice.homework import Homework, Task

from .. import notebook as lessons
from ..assign import setup_code
from .unpacking import Notebook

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

    @property
    def questions(self) -> dict[str, float]:
        """Each written question's heading, and its marks."""
        if not self.homework:
            return {}
        return {self.homework.heading(each): each.marks for each in self.homework.written}

    @property
    def most(self) -> float:
        return sum(map(self.worth, self.ids)) + sum(self.questions.values())

    def task(self, name: str) -> Task | None:
        tasks = self.homework.tasks if self.homework else []
        return next((task for task in tasks if task.exercise.id == name), None)

    def worth(self, name: str) -> float:
        return task.marks if (task := self.task(name)) else 1

    def heading(self, name: str) -> str:
        task = self.task(name)
        return self.homework.heading(task) if self.homework and task else name

    def by_notebook(self) -> list[list[Exercise]]:
        """The exercises that were handed out together."""
        if self.homework:
            return [self.exercises]
        numbers = sorted({name[:2] for name in self.ids})
        return [[each for each in self.exercises if each.id[:2] == number] for number in numbers]

    def course_code(self, exercise: Exercise) -> tuple[list[str], list[str]]:
        """The cells that came with an exercise: those that define names, and the demonstrations."""
        if self.homework:
            return [setup_code(self.homework)], []
        return _lesson_code(exercise.id[:2])

    def names(self, exercise: Exercise) -> list[str]:
        """What the exercise's cell defines, the answer last. A key's helpers stay secret."""
        code = exercise.source(exercise.stub if self.homework else None)
        functions = [
            each.name for each in ast.parse(code).body if isinstance(each, ast.FunctionDef)
        ]
        return [*functions, exercise.name]


def unsolved(exercise: Exercise) -> dict[str, Any]:
    """The fields of an exercise with the same cases and rules, and no solution or results."""
    stub = f"{exercise.name} = ..."
    if exercise.parameters is not None:
        stub = f"def {exercise.name}({', '.join(exercise.parameters)}): ..."
    return exercise.rules(exercise.arguments()) | {"stub": stub, "given": list(exercise.given)}


def exercises_in(notebooks: Iterable[Notebook]) -> set[str]:
    """The ids of the lessons' exercises that the code names."""
    found = set()
    for name in {n for each in notebooks for n in LESSON_ID.findall("\n".join(each.code))}:
        with suppress(ValueError):
            found.add(exercise_named(name).id)
    return found


@cache
def _lesson_code(number: str) -> tuple[list[str], list[str]]:
    definitions, demonstrations = list[str](), list[str]()
    [path] = [path for path in lessons.lesson_paths() if path.name[:2] == number]
    for cell in lessons.read(path).cells:
        if cell.cell_type == "code" and "exercise" not in cell.metadata.get("tags", ()):
            shows = all(map(_only_shows, ast.parse(cell.source).body))
            (demonstrations if shows else definitions).append(cell.source)
    return definitions, demonstrations


def _only_shows(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr | ast.Assert)

"""What a homework's file is written with. docs/grading.md shows how."""

import runpy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import dedent
from typing import Any

import knightlib

from ..inputs import refused
from .exercise import Exercise


@dataclass(frozen=True, kw_only=True)
class Task:
    """Code to write. The handout checks it on the first `shown` of its cases."""

    title: str
    text: str  # Markdown
    exercise: Exercise
    shown: int = 3  # with 0, the handout has no check
    marks: float = 1

    def __post_init__(self) -> None:
        if type(self.marks) not in (int, float) or not 0 < self.marks <= 1000:
            raise refused(
                "marks must be a number above 0, up to 1,000", self.marks, right_kind=True
            )

    @property
    def is_checked(self) -> bool:
        """A value with no judge is not: the handout would have to hold the answer."""
        return self.shown > 0 and bool(self.exercise.cases or self.exercise.judge)


@dataclass(frozen=True, kw_only=True)
class Written:
    """A question to answer in words, which the instructor marks."""

    title: str
    text: str  # Markdown
    key: str
    rubric: Mapping[str, int]  # what earns marks -> how many

    @property
    def marks(self) -> float:
        return sum(self.rubric.values())


@dataclass(frozen=True, kw_only=True)
class Homework:
    """A homework's file gives one of these the name HOMEWORK."""

    title: str
    text: str  # Markdown
    parts: Sequence[Task | Written]
    setup: str = ""  # code for the handout's first cell; the solutions may use its names

    def __post_init__(self) -> None:
        ids = [task.exercise.id for task in self.tasks]
        if not ids or len(set(ids)) < len(ids):
            raise ValueError(f"A homework needs a Task or more, each with its own id; got {ids}.")
        if len(self.tasks) + len(self.written) < len(self.parts):
            raise TypeError("Each of a homework's parts must be a Task or a Written.")

    @property
    def tasks(self) -> list[Task]:
        return [part for part in self.parts if isinstance(part, Task)]

    @property
    def written(self) -> list[Written]:
        return [part for part in self.parts if isinstance(part, Written)]

    def heading(self, part: Task | Written) -> str:
        return f"{self.parts.index(part) + 1}. {part.title}"

    def exercises(self) -> list[Exercise]:
        """Each task's exercise, given the names that `setup` makes."""
        names: dict[str, Any] = {"kl": knightlib}
        exec(dedent(self.setup), names)
        del names["__builtins__"]
        exercises = [task.exercise for task in self.tasks]
        return [replace(each, given={**names, **each.given}) for each in exercises]


def load(path: Path) -> Homework:
    """Run a homework's file."""
    homework = runpy.run_path(str(path)).get("HOMEWORK")
    if not isinstance(homework, Homework):
        raise ValueError("The file must end with HOMEWORK = Homework(...).")
    return homework

"""The lessons, and how to find their exercises and questions."""

import re
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from ..inputs import refused
from ..shortening import shortened
from .exercise import Choice, Exercise, Typed


class Lesson(NamedTuple):
    stem: str  # the notebook's name without .ipynb
    title: str
    question: str
    minutes: int  # an estimate, without the optional parts

    @property
    def number(self) -> str:
        return self.stem[:2]

    @property
    def exercises(self) -> list[Exercise]:
        return self._content("EXERCISES")

    @property
    def quiz(self) -> list[Choice | Typed]:
        return self._content("QUIZ")

    @property
    def drill(self) -> dict[str, Any]:
        """What deals each of its kinds of problem: see drills.py."""
        return import_module("knightlib.content.drills").DRILLS.get(self.number, {})

    def _content(self, name: str) -> list[Any]:
        module = f"knightlib.content.lesson{self.number}"
        return getattr(import_module(module), name) if find_spec(module) else []


LESSONS = [
    Lesson("00_start_here", "Start here", "How far can a knight get?", 10),
    Lesson("01_square_spiral", "The square spiral", "Where is square 2084?", 35),
    Lesson("02_digit_sets", "Digit sets", "When do two numbers share no digit?", 35),
    Lesson("03_greedy_knight", "The greedy knight", "Where does always-the-smallest lead?", 40),
    Lesson("04_every_base", "Every base", "What does a(n) look like?", 45),
    Lesson("05_counting_options", "Counting the options", "Why not try everything?", 75),
    Lesson("06_queens_and_mazes", "Queens and mazes", "What if we give up early?", 90),
    Lesson("07_backtracking_knight", "The backtracking knight", "Was greedy any good?", 60),
    Lesson("08_wall_of_ones", "The wall of ones", "Why must every knight stop?", 45),
    Lesson("09_pruning_and_ordering", "Pruning and ordering", "How do we search less?", 65),
    Lesson("10_longest_walk", "The longest walk", "How do we know it is the longest?", 55),
    Lesson("11_your_own_knight", "Your own knight", "What if the rule changes?", 45),
    Lesson("12_the_recipe", "The recipe", "What do all these searches share?", 90),
    Lesson("13_sudoku", "Sudoku", "Which choice first?", 70),
    Lesson("14_the_knapsack", "The knapsack", "How good could the rest be?", 75),
    Lesson("15_checking_the_proof", "Checking the proof", "Why believe the solver?", 85),
    Lesson("16_the_workshop", "The workshop", "What is a choice, when nobody says?", 130),
]

# Each route's lessons, in the order that it takes them.
ROUTES = {
    "core route": ("00", "01", "02", "03", "06", "07", "12", "16"),
    "algorithms unit": ("06", "12", "07", "13", "14"),
    "whole course": tuple(lesson.number for lesson in LESSONS),
}

_CHECK = re.compile(r"""^practice\.check\(\s*["']([^"']+)["']""", re.MULTILINE)


def lesson_numbered(number: str | int) -> Lesson:
    """The lesson with this number.

    >>> lesson_numbered("03").title
    'The greedy knight'
    """
    for lesson in LESSONS:
        if str(number).zfill(2) == lesson.number:
            return lesson
    raise refused(f'A lesson\'s number is "00" to "{LESSONS[-1].number}"', number, right_kind=True)


def drilled() -> list[str]:
    """The numbers of the lessons that have drills."""
    return [lesson.number for lesson in LESSONS if lesson.drill]


def exercise_named(name: str) -> Exercise:
    """The exercise with this id, which starts with its lesson's number."""
    near = [e for lesson in LESSONS if lesson.number == str(name)[:2] for e in lesson.exercises]
    for exercise in near:
        if exercise.id == name:
            return exercise
    allowed = ", ".join(f'"{exercise.id}"' for exercise in near)
    advice = f"That lesson has {allowed}." if near else "Its id is in quotes in its check call."
    raise ValueError(f"There is no exercise {shortened(name, 60)}. {advice}")


def exercise_in(cell_source: str) -> Exercise:
    """The exercise that a cell checks."""
    return exercise_named(_check_call(cell_source)[1])


def filled_in(cell_source: str) -> str:
    """The cell with the solution in place of all that comes before its check call."""
    call = cell_source[_check_call(cell_source).start() :]
    return f"{exercise_in(cell_source).source()}\n\n\n{call}"


def _check_call(cell_source: str) -> re.Match[str]:
    if call := _CHECK.search(cell_source):
        return call
    raise refused('An exercise ends in practice.check("ID", answer)', cell_source, right_kind=True)

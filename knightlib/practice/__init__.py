"""Exercises, quizzes, drills and progress. A call shows if it is the last line of its cell."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .. import later
from ..inputs import refused, whole
from ..words import counted
from . import progress
from .cards import Card
from .catalog import drilled, exercise_named, lesson_numbered
from .exercise import Choice, Exercise, Mistake, TooManyCalls, Typed
from .feedback import card_for, worked_solution
from .marking import mark
from .validation import faults

if TYPE_CHECKING:  # a check needs no widgets, and they are slow to import
    from .drill_widget import Drill
    from .quiz_and_map import CourseMap, Quiz

__all__ = [
    "Choice",
    "Exercise",
    "Mistake",
    "TooManyCalls",
    "Typed",
    "check",
    "course_map",
    "drill",
    "hint",
    "quiz",
    "solution",
    "start_afresh",
    "summary",
    "validate",
]


def check(exercise: str | Exercise, answer: Any) -> Card:
    """Say whether an answer is right, and if not, where it first goes wrong.

    Give a lesson's exercise by its id. An Exercise of your own earns no XP.

    >>> check("01-place", (0, 0)).kind
    'wrong'
    """
    found = _exercise(exercise)
    card = card_for(found, answer, mark(found, answer))
    if card.kind != "right" or isinstance(exercise, Exercise):
        return card
    warning = progress.record(exercises=[found.id])[1]
    return replace(card, title=f"{card.title} That is worth {progress.XP} XP.", footer=warning)


def hint(exercise: str | Exercise, number: int = 1) -> Card:
    """An exercise's first hint, or with `number=2` its second.

    >>> hint("01-place", 2).title
    'Hint 2 of 2'
    """
    found = _exercise(exercise)
    if not (hints := found.hints):
        return Card("help", "This exercise has no hints.")
    number = whole("The hint's number", number, 1, len(hints))
    footer = ""
    if isinstance(exercise, str):
        last = number == len(hints)
        more = f'solution("{exercise}")' if last else f'hint("{exercise}", {number + 1})'
        footer = f"Still stuck? Run `practice.{more}`."
    return Card("help", f"Hint {number} of {len(hints)}", hints[number - 1], footer=footer)


def solution(exercise: str | Exercise) -> Card:
    """An exercise's solution, and the reasoning behind it.

    >>> "place =" in solution("01-place").text
    True
    """
    found = _exercise(exercise)
    if not found.solution:
        return Card("help", "This exercise comes without its solution.")
    return Card("help", "A solution", worked_solution(found))


def validate(*items: Exercise | Choice | Typed) -> Card:
    """For authors: try out exercises and questions, and raise ValueError with all their faults.

    >>> validate(Exercise(id="double", solution="def double(n): return 2 * n", cases=range(5)))
    No fault found in 1 item.
    """
    found = [f"{item.id}: {fault}" for item in items for fault in faults(item)]
    if found:
        raise ValueError("\n".join([f"Found {counted(len(found), 'fault')}.", *found]))
    return Card("right", f"No fault found in {counted(len(items), 'item')}.")


def _exercise(exercise: str | Exercise) -> Exercise:
    return exercise if isinstance(exercise, Exercise) else exercise_named(exercise)


def quiz(lesson: str | int | Sequence[Choice | Typed] | Choice | Typed) -> "Quiz":
    """A lesson's quiz, with the answers given so far, or one made of your own questions.

    >>> quiz("03")
    <Quiz on lesson 03: 5 questions>
    """
    own = [lesson] if isinstance(lesson, Choice | Typed) else lesson
    if isinstance(own, list | tuple):
        if not own or not all(isinstance(each, Choice | Typed) for each in own):
            raise refused("A quiz is a list of Choice and Typed questions", own)
        if len({each.id for each in own}) < len(own):
            raise ValueError(f"Each question needs its own id; got {[each.id for each in own]}.")
        return later.quiz_and_map.Quiz(own)
    found = lesson_numbered(str(lesson))
    if not found.quiz:
        raise ValueError(f"Lesson {found.number} has no quiz.")
    return later.quiz_and_map.Quiz(found.quiz, found.number)


def drill(lesson: str | int | None = None, seed: int | None = None) -> "Drill":
    """New questions without end, on one lesson or on all. They get harder as you get them right.

    With a `seed`, it starts at the easiest, and the same answers lead to the same questions.

    >>> drill("06")
    <Drill on lesson 06: 4 kinds of question>
    """
    lessons = drilled()
    if lesson is not None and str(lesson).zfill(2) not in lessons:
        raise refused(f"The lessons with drills are {', '.join(lessons)}", lesson, right_kind=True)
    seed = None if seed is None else whole("seed", seed, 0)
    return later.drill_widget.Drill(lessons if lesson is None else [str(lesson).zfill(2)], seed)


def course_map() -> "CourseMap":
    """The lessons, and how far you have got with each.

    >>> course_map()
    <Course map: 17 lessons>
    """
    return later.quiz_and_map.CourseMap()


def summary(name: str = "") -> "CourseMap":
    """Your progress as a page to print and hand in. It says that it is self-reported.

    >>> summary("Your name")
    <Progress summary: 17 lessons>
    """
    if not isinstance(name, str) or len(name) > 200:
        wanted = "name must be text in quotes, of up to 200 letters"
        raise refused(wanted, name, right_kind=isinstance(name, str))
    return later.quiz_and_map.CourseMap(name)


def start_afresh() -> Card:
    """Go back to 0 XP. The old progress file is kept under another name.

    >>> start_afresh().title
    'You are back at 0 XP.'
    """
    try:
        backup = progress.set_aside()
    except OSError as error:
        return Card("wrong", "Nothing was changed.", facts={"Because": str(error)})
    text = "Run a quiz's cell again to clear it. Your notebooks are as they were."
    return Card("help", "You are back at 0 XP.", text, {"Backup": str(backup)} if backup else {})

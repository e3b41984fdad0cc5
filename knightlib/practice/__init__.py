"""Exercises, quizzes and progress. Make each call the last line of a cell, so that it shows."""

from dataclasses import replace
from inspect import cleandoc
from reprlib import repr as short
from typing import TYPE_CHECKING, Any

from ..inputs import whole
from . import progress
from .cards import Card, card_for
from .catalog import exercise_named, lesson_numbered
from .marking import mark

if TYPE_CHECKING:  # a check needs no widgets, and they are slow to import
    from .panels import CourseMap, Quiz

__all__ = ["check", "course_map", "hint", "quiz", "solution", "start_afresh", "summary"]


def check(exercise: str, answer: Any) -> Card:
    """Say whether an answer is right, and if not, where it first goes wrong.

    >>> check("01-place", (0, 0)).kind
    'wrong'
    """
    found = exercise_named(exercise)
    card = card_for(found, mark(found, answer))
    if card.kind != "right":
        return replace(card, footer=f'For a hint, run `practice.hint("{exercise}")` in a new cell.')
    warning = progress.record(exercises=[exercise])[1]
    title = f"{card.title} That is worth {progress.XP} XP."
    footer = f'To compare it with ours, run `practice.solution("{exercise}")`.\n\n{warning}'
    return replace(card, title=title, footer=footer.strip())


def hint(exercise: str, number: int = 1) -> Card:
    """An exercise's first hint, or with `number=2` its second.

    >>> hint("01-place", 2).title
    'Hint 2 of 2'
    """
    hints = exercise_named(exercise).hints
    number = whole("The hint's number", number, 1, len(hints))
    more = f'hint("{exercise}", {number + 1})' if number < len(hints) else f'solution("{exercise}")'
    footer = f"Still stuck? Run `practice.{more}`."
    return Card("help", f"Hint {number} of {len(hints)}", hints[number - 1], footer=footer)


def solution(exercise: str) -> Card:
    """An exercise's solution, and the reasoning behind it.

    >>> "place =" in solution("01-place").text
    True
    """
    found = exercise_named(exercise)
    text = f"```\n{found.source()}\n```\n{cleandoc(found.reasoning)}"
    return Card("help", "A solution", text)


def quiz(lesson: str | int) -> "Quiz":
    """A lesson's quiz, with the answers given so far.

    >>> quiz("03")
    <Quiz on lesson 03: 5 questions>
    """
    from .panels import Quiz

    found = lesson_numbered(lesson)
    if not found.quiz:
        raise ValueError(f"Lesson {found.number} has no quiz.")
    return Quiz(found)


def course_map() -> "CourseMap":
    """The lessons, and how far you have got with each.

    >>> course_map()
    <Course map: 16 lessons>
    """
    from .panels import CourseMap

    return CourseMap()


def summary(name: str = "") -> "CourseMap":
    """Your progress as a page to print and hand in. It says that it is self-reported.

    >>> summary("Your name")
    <Progress summary: 16 lessons>
    """
    from .panels import CourseMap

    if not isinstance(name, str) or len(name) > 200:
        error = ValueError if isinstance(name, str) else TypeError
        raise error(f"name must be text in quotes, of up to 200 letters; got {short(name)}.")
    return CourseMap(name)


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

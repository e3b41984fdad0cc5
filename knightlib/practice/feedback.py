"""A verdict as a student's card: with a picture, hints to unfold, and a failure to watch."""

from contextlib import suppress
from copy import deepcopy
from functools import partial
from inspect import cleandoc
from typing import Any

from .. import widgets
from .cards import Card, WatchableCard
from .exercise import Exercise
from .marking import Verdict
from .sources import cell_of


def card_for(exercise: Exercise, answer: Any, verdict: Verdict) -> Card:
    """The card that a check shows."""
    picture = None
    if exercise.picture and verdict.got is not None:
        with suppress(Exception):  # a wrong answer may be nothing that can be drawn
            picture = exercise.picture(verdict.got, *(verdict.case or ()))
    parts = (verdict.kind, verdict.title, verdict.text, verdict.facts, picture)
    folded = _help(exercise, solved=verdict.kind == "right")
    if verdict.case is None or not cell_of(answer):
        return Card(*parts, folded=folded)
    player = partial(_player, exercise, answer, verdict.case)
    return WatchableCard(*parts, folded=folded, player=player)


def worked_solution(exercise: Exercise) -> str:
    """The solution's code, and the reasoning behind it."""
    return f"```\n{exercise.source()}\n```\n{cleandoc(exercise.reasoning)}"


def _help(exercise: Exercise, solved: bool) -> dict[str, str]:
    hints = {} if solved else {f"Hint {n}": hint for n, hint in enumerate(exercise.hints, 1)}
    if not exercise.solution:
        return hints
    return hints | {"Compare with ours" if solved else "A solution": worked_solution(exercise)}


def _player(exercise: Exercise, answer: Any, case: tuple) -> Any:
    keywords = exercise.watch(*case) if exercise.watch else {}
    return widgets.watch(answer, *deepcopy(case), **keywords)

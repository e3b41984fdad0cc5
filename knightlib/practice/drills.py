"""Deal fresh problems, for drills and exams. `content/drills/` says which each lesson has."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from .catalog import lesson_numbered
from .problems import MAKERS, Problem
from .programs import PRUNE, Program

KINDS = {
    "trace": "trace it",
    "count": "count the nodes",
    "pruned": "find the first prune",
    "safe": "judge a prune",
    "broken": "fix the broken line",
    "order": "put lines in order",
    "move": "make the greedy move",
}
HARDEST = 2
TRIES = 5_000  # draws, of which a problem takes a few dozen at most on average
Asker = Callable[[Random, int], Problem | None]  # None if what it drew makes no good problem


def kinds_of(lesson: str) -> list[str]:
    return list(lesson_numbered(lesson).drill)


def deal(lesson: str, kind: str, level: int, rng: Random) -> Problem:
    """A problem of a lesson's kind, at a level from 0 to HARDEST, with up to 3 wrong answers.

    >>> deal("06", "count", 0, Random(1)).right.isdigit()
    True
    """
    ask: Asker = lesson_numbered(lesson).drill[kind]
    for _ in range(TRIES):
        if problem := ask(rng, level):
            wrong = [each for each in problem.wrong.items() if each[0] != problem.right]
            return replace(problem, kind=kind, wrong=dict(wrong[:3]))
    raise RuntimeError(f"Lesson {lesson}'s programs make no {kind!r} problem at level {level}.")


def about(programs: list[Program], kinds: str, steps: Sequence[int]) -> dict[str, Asker]:
    """An asker for each of these kinds. Level k has runs of `steps[k]` to `steps[k + 1]` steps."""
    prunes = [program for program in programs if PRUNE in program.code]

    def ask(kind: str, rng: Random, level: int) -> Problem | None:
        program = rng.choice(prunes if kind in ("pruned", "safe") else programs)
        run = program.with_input(rng)
        outcome, work = run.outcome()
        finds_nothing = outcome.endswith(("`0`", "`[]`", "`None`"))  # as most wrong programs do
        if not steps[level] <= work < steps[level + 1] or finds_nothing:
            return None
        problem = MAKERS[kind](program, run, rng, level)
        return replace(problem, program=program) if problem else None

    return {kind: partial(ask, kind) for kind in kinds.split()}


def choices(problem: Problem) -> list[str]:
    """The right answer and the wrong ones, shuffled in the same way every time."""
    found = sorted([problem.right, *problem.wrong])
    Random(problem.code + problem.text).shuffle(found)
    return found


def numbered(code: str) -> str:
    return "\n".join(f"{n:2}  {line}" for n, line in enumerate(code.splitlines(), 1))

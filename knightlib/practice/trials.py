"""Run an answer on an exercise's cases, under the guard."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

from .. import guard
from .call_counter import CallCounter
from .exercise import Exercise, TooManyCalls
from .values import plain, same

TRACING_COST = 3  # a traced answer runs slower, so it gets this many times as long


def attempt(function: Callable[..., Any], *arguments: Any, seconds: float) -> Any:
    """What a guarded call returns, or else what it raises."""
    try:
        return guard.run(function, *arguments, seconds=seconds)
    except (Exception, guard.Stopped) as error:
        return error


def alike(a: Any, b: Any) -> bool:
    """Whether two results are the same value, or the same failure."""
    if isinstance(a, guard.Stopped | TooManyCalls):
        return type(a) is type(b)
    if isinstance(a, BaseException):
        return type(a) is type(b) and str(a) == str(b)
    return same(a, b)


class Trial:
    """An answer's results, case by case. A result is what the call returned or raised.

    It ends early at a call that is stopped, makes too many calls, or is not as in `like`.
    """

    def __init__(
        self, exercise: Exercise, answer: Any, seconds: float, like: list[Any] | None = None
    ) -> None:
        self.exercise, self.answer, self.seconds = exercise, answer, seconds
        self.results: list[Any] = []
        self.excess: TooManyCalls | None = None  # of the last result
        self.counter = None
        if exercise.cases and (exercise.forbid or exercise.recursive or exercise.most_calls):
            self.counter = CallCounter(exercise, answer)
            seconds *= TRACING_COST
        try:
            guard.run(self._run, like, seconds=seconds)
        except guard.Stopped as stopped:
            cases = exercise.arguments()
            self.results = [*self.results[: len(cases) - 1], stopped]
            self.excess = self._excess(cases[len(self.results) - 1])

    def _run(self, like: list[Any] | None) -> None:
        for index, case in enumerate(self.exercise.arguments()[: len(like) if like else None]):
            try:
                call = partial(self.call, *deepcopy(case))
                got = self.counter.run(call, case) if self.counter else call()
            except RecursionError:
                raise  # for the guard to explain
            except Exception as error:
                got = error
            self.results.append(got)
            self.excess = self._excess(case)
            if self.excess or (like and not alike(got, like[index])):
                return

    def call(self, *case: Any) -> Any:
        """One result. It is a copy, since a later call may change what this one returned."""
        return plain(self.answer(*case) if self.exercise.cases else self.answer)

    def _excess(self, case: tuple) -> TooManyCalls | None:
        if self.counter and self.exercise.most_calls:
            limit = self.exercise.most_calls(*case)
            if limit is not None and self.counter.calls > limit:
                return TooManyCalls(self.counter.calls, limit)
        return None

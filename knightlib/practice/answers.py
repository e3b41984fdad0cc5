"""All that marking asks of a student's answer. Each reply is plain data.

So the answer may be in this Python, as in a notebook, or in the grader's box.
"""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from .. import guard
from ..guard import console
from .blanks import blank_in
from .call_counter import CallCounter
from .exercise import Exercise
from .repairs import repaired
from .shared_state import Leftovers
from .shortcuts import Cell, short_cut_to
from .sources import cell_of, code_of
from .trials import Trial, alike, attempt, located
from .values import plain, same, show


class Look(NamedTuple):
    """What can be told without running an answer."""

    blank: str  # what to do about it, if it has one
    code: str  # of its functions
    cell: str  # the file name of their cell
    value: str  # the answer as text, if it cannot be called


class Answer:
    """It uses the exercise's rules, and never its solution.

    `made_in` is the cell that made it, if that is not the one which is running.
    """

    def __init__(self, exercise: Exercise, answer: Any, made_in: Cell | None = None) -> None:
        self._exercise = exercise
        self._answer = answer
        self._made_in = made_in
        self._leftovers = Leftovers(answer)

    def look(self) -> Look:
        answer = self._answer
        value = "" if callable(answer) else show(answer)
        return Look(blank_in(answer), code_of(answer), cell_of(answer), value)

    def trial(self, cases: list[tuple], seconds: float, like: list[Any] | None = None) -> Trial:
        """The results, within `seconds` in all. It ends at the first that is not as in `like`."""
        trial = Trial()
        self._guarded(trial, cases, seconds, like, lambda call, _: call())
        return trial

    def ruled_trial(self, seconds: float, like: list[Any] | None = None) -> Trial:
        """The results of the exercise's own cases, and how they were reached."""
        exercise = self._exercise
        cases = exercise.arguments()
        if not exercise.cases or not (exercise.forbid or exercise.recursive or exercise.most_calls):
            trial = self.trial(cases, seconds, like)
            if exercise.forbid:
                trial.short_cut = short_cut_to(self._answer, exercise, self._made_in)
            return trial
        trial = Trial()
        counter = CallCounter(exercise, self._answer)
        with console.limited():
            for case in cases:  # counting slows an answer down, so each case has all the time
                goes_on = self._guarded(trial, [case], seconds, like, counter.run)
                limit = exercise.most_calls(*case) if exercise.most_calls else None
                if not goes_on or (limit is not None and counter.calls > limit):
                    break
        trial.calls = counter.calls
        trial.short_cut = counter.short_cut
        trial.recursive = bool(counter.recursive)
        return trial

    def _guarded(
        self, trial: Trial, cases: list[tuple], seconds: float, like: list | None, run: Callable
    ) -> bool:
        """Add the cases' results to a trial, and say whether it should go on."""
        last = len(trial.results) + len(cases) - 1

        def run_all() -> bool:
            for case in cases:
                arguments = deepcopy(case)
                try:
                    got = run(partial(self._result, arguments), case)
                except (RecursionError, MemoryError):
                    raise  # for the guard to explain
                except Exception as error:
                    got = located(error, cell_of(self._answer))
                trial.changed.append(self._changed(case, arguments))
                trial.results.append(got)
                if like is not None:
                    wanted = like[len(trial.results) - 1 :]
                    if len(wanted) < 2 or not alike(got, wanted[0], self._exercise.unordered):
                        return False
            return True

        try:
            return guard.run(run_all, seconds=seconds)
        except guard.Stopped as stopped:
            trial.results[last:] = [located(stopped, cell_of(self._answer))]
            trial.changed[len(trial.results) - 1 :] = [""]
            return False

    def _result(self, arguments: tuple) -> Any:
        """It is a copy, since a later call may change what this one returned."""
        return plain(self._answer(*arguments) if self._exercise.cases else self._answer)

    def _changed(self, before: tuple, after: tuple) -> str:
        if self._exercise.unchanged:
            for name, old, new in zip(self._exercise.parameters or (), before, after, strict=False):
                if name in self._exercise.unchanged and not same(old, new):
                    return f"The call must not change `{name}`, but afterwards it is `{show(new)}`."
        return ""

    def leaks(self, cases: list[tuple], seconds: float) -> list[str]:
        """A message for each thing that is kept between calls, and that changes their results."""

        def last_results(message: str) -> list[Any]:
            self._leftovers.put_back()
            results = []
            for case in [*cases[-4:], cases[-1]]:
                results.append(attempt(self._result, deepcopy(case), seconds=seconds))
                self._leftovers.put_back(only=message)
            return results[-2:]

        if not (suspects := self._leftovers.put_back()):
            return []
        kept = last_results("nothing")
        guilty = [each for each in suspects if not all(map(alike, last_results(each), kept))]
        self._leftovers.put_back()
        return guilty

    def repairs(self, cases: list[tuple]) -> list[tuple[str, list[Any]]]:
        """For each repair that can be made to the code, its message and the results after it."""
        return [
            (message, Answer(self._exercise, function).trial(cases, seconds=0.5).results)
            for message, function in repaired(self._answer)
        ]

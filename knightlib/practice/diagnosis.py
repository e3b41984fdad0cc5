"""Why an answer fails. A mistake is named only on good evidence: a false reason misleads."""

import inspect
import io
import linecache
import traceback
from collections.abc import Iterator, Sized
from contextlib import redirect_stdout
from copy import deepcopy
from types import FrameType
from typing import Any

from .. import guard
from ..words import counted
from .exercise import Code, Mistake, TooManyCalls
from .leftovers import Leftovers
from .slips import slip
from .sources import cell_of, likeness
from .trials import Trial, alike, attempt
from .values import kind_of, same, show

HUGE = 100_000  # items; comparing such a result with each mistake's would take too long
TOO_DEEP = (
    "Your recursion may well be sound: it passes the smaller cases. But this result has {0:,} "
    "items, and Python has no room for a waiting call for each. Use a loop, and keep the choices "
    "that are waiting in a list of your own."
)


def diagnose(
    trial: Trial, index: int, got: Any, expected: list[Any], leftovers: Leftovers, patience: float
) -> str:
    """The mistake behind `got`, the first failure, or "" if the evidence points to none."""
    if isinstance(got, guard.Stopped):
        got.variables = _variables(got, trial.answer)
        if got.why in ("input", "exit"):
            return ""  # the guard has said it all
    if isinstance(got, Sized) and len(got) > HUGE:
        return ""
    with redirect_stdout(io.StringIO()):
        leak = _leak(trial, index, leftovers)
        # A leftover spoils the results, so that they may look like any mistake's.
        suspects = [m for m in trial.exercise.mistakes if not leak or _shares(leak, trial, m)]
        fitting = (m for m in suspects if _fits(m, trial, index, got, patience))
        if mistake := next(fitting, None):
            if not mistake.when and trial.exercise.cases:  # two slips can give the same results
                rivals = [mistake, *(m for m in fitting if not m.when)]
                mistake = max(rivals, key=lambda rival: _likeness(trial, rival.sample))
            return inspect.cleandoc(mistake.message)
        return leak or _too_deep(got, index, expected[index]) or slip(trial, index, got, expected)


def _leak(trial: Trial, index: int, leftovers: Leftovers) -> str:
    """A leftover is to blame if the very same call gives different results."""
    changed, got = leftovers.put_back(), trial.results[index]
    if not changed or isinstance(got, guard.Stopped):
        return ""
    case = trial.exercise.arguments()[index]
    again = [attempt(trial.call, *deepcopy(case), seconds=trial.seconds) for _ in range(2)]
    leftovers.put_back()
    return "" if all(alike(result, got) for result in again) else "\n\n".join(changed)


def _shares(leak: str, trial: Trial, mistake: Mistake) -> bool:
    """Whether a mistake's sample keeps the same name, in the same way, between its calls."""
    return leak in Leftovers(trial.exercise.build(mistake.sample)).messages


def _fits(mistake: Mistake, trial: Trial, index: int, got: Any, patience: float) -> bool:
    exercise, results = trial.exercise, trial.results
    if mistake.when:
        fits = attempt(mistake.when, got, *exercise.arguments()[index], seconds=patience)
        return not isinstance(fits, BaseException) and bool(fits)
    # Many different mistakes never end, or search too much, or give one result to every case.
    failed = results[index]
    vague = isinstance(got, guard.Stopped | TooManyCalls) or all(alike(failed, r) for r in results)
    if vague and exercise.cases and not _written_like(trial, mistake):
        return False
    sample = Trial(exercise, exercise.build(mistake.sample), patience, like=results)
    if isinstance(got, TooManyCalls):
        return sample.excess is not None
    return len(sample.results) == len(results) and all(map(alike, sample.results, results))


def _written_like(trial: Trial, mistake: Mistake) -> bool:
    """Whether the answer's code is like the sample's, and more so than like the solution's."""
    return _likeness(trial, mistake.sample) > max(0.7, _likeness(trial, None))


def _likeness(trial: Trial, code: Code | None) -> float:
    return likeness(trial.answer, trial.exercise.build(code))


def _too_deep(got: Any, index: int, expected: Any) -> str:
    size = len(expected) if isinstance(expected, list | tuple) else 0
    if isinstance(got, guard.Stopped) and got.why == "depth" and index and size > 400:
        return TOO_DEEP.format(size)
    return ""


def difference(got: Any, expected: Any, secret: bool) -> str:
    """Where a result departs from the right one. A `secret` one's length is not given away."""
    if kind_of(got) != kind_of(expected):
        if got is None:
            return ""
        return f"That is {kind_of(got)}, but the answer is {kind_of(expected)}."
    if not isinstance(expected, list | tuple) or len(expected) <= 4:
        return ""
    for index, (mine, right) in enumerate(zip(got, expected, strict=False)):
        if not same(mine, right):
            return f"The first wrong item is `{show(mine)}`, at index {index:,}."
    lengths = "" if secret else f" It has {counted(len(got), 'item')}, and needs {len(expected):,}."
    if len(got) > len(expected):
        return f"It starts with all the right items, but then goes on too long.{lengths}"
    return f"It stops too soon.{' The items that it has are right.' if got else ''}{lengths}"


def whereabouts(error: BaseException, answer: Any) -> dict[str, str]:
    """The error, and the last line in the answer's own cell that led to it."""
    facts = {}
    for frame, number in _own_frames(error, answer):
        facts = {f"Line {number}": linecache.getline(frame.f_code.co_filename, number).strip()}
    if not isinstance(error, guard.Stopped):
        facts["Raised"] = f"{type(error).__name__}: {error}"[:500]
    elif variables := _variables(error, answer):
        shown = [f"{name} = {show(value)}" for name, value in variables.items()]
        facts["By then"] = "\n".join(shown[:8])
    return facts


def _own_frames(error: BaseException, answer: Any) -> Iterator[tuple[FrameType, int]]:
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == cell_of(answer):
            yield frame, number or frame.f_code.co_firstlineno


def _variables(stopped: guard.Stopped, answer: Any) -> dict[str, Any]:
    """The variables of the student's function that was running when it was stopped."""
    frames = [f for f, _ in _own_frames(stopped, answer) if f.f_code.co_name.isidentifier()]
    if not frames or stopped.why in ("input", "exit"):
        return {}
    return {name: value for name, value in frames[-1].f_locals.items() if not callable(value)}

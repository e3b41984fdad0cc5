"""Compare a trial with the right results, and say where it first goes wrong."""

from typing import Any, NamedTuple

from .. import guard
from ..words import counted
from .exercise import Exercise, TooManyCalls
from .trials import Trial, alike, attempt
from .values import frozen, kind_of, same, show, tally


class Failure(NamedTuple):
    cases: list[tuple]  # all that were tried, up to the one that failed
    right: list[Any]  # their right results
    got: Any  # the result, what was raised, or a TooManyCalls
    complaint: str  # "" if the card's facts say it all
    only_slow: bool = False  # no result was wrong, and some were right

    @property
    def case(self) -> tuple:
        return self.cases[-1]


def first_failure(
    exercise: Exercise, cases: list[tuple], right: list[Any], trial: Trial, seconds: float
) -> Failure | None:
    for index, (case, got) in enumerate(zip(cases, trial.results, strict=False)):
        so_far = (cases[: index + 1], right[: index + 1])
        excess = excess_of(exercise, trial) if index == len(trial.results) - 1 else None
        if excess and isinstance(got, guard.Stopped) and got.why == "time":
            lead = "Your search was stopped before its end. It had made"
            return Failure(*so_far, excess, _too_many(lead, excess), only_slow=index > 0)
        got, complaint = _fault(exercise, case, got, right[index], seconds)
        if complaint is not None or trial.changed[index]:
            return Failure(*so_far, got, trial.changed[index] if complaint is None else complaint)
        if excess:
            lead = "That is the right result, but your search made"
            return Failure(*so_far, excess, _too_many(lead, excess), only_slow=True)
    if len(trial.results) != len(cases):
        raise ValueError(f"A trial of {len(cases)} cases has {len(trial.results)} results.")
    return None


def excess_of(exercise: Exercise, trial: Trial) -> TooManyCalls | None:
    """Whether the last result of a trial of the exercise's own cases took too many calls."""
    if trial.calls and exercise.most_calls:
        limit = exercise.most_calls(*exercise.arguments()[len(trial.results) - 1])
        if limit is not None and trial.calls > limit:
            return TooManyCalls(trial.calls, limit)
    return None


def _too_many(lead: str, excess: TooManyCalls) -> str:
    return f"{lead} {excess.calls:,} calls, and this case allows {excess.limit:,}."


def _fault(
    exercise: Exercise, case: tuple, got: Any, right: Any, seconds: float
) -> tuple[Any, str | None]:
    """A result, and what is wrong with it: None if nothing."""
    if exercise.judge and not isinstance(got, BaseException):
        ruling = attempt(exercise.judge, got, *case, seconds=seconds)
        if not isinstance(ruling, BaseException):
            return got, ruling or None
        if not callable(got):
            # A ValueError is how the library refuses an illegal walk, and it says why.
            lead = "" if type(ruling) is ValueError else "The check cannot read this answer: "
            return got, f"{lead}{ruling}"
        got = ruling  # the judge called the student's function
    if isinstance(got, BaseException):
        return got, str(got) if isinstance(got, guard.Stopped) else ""
    if alike(got, right, exercise.unordered):
        return got, None
    return got, _difference(exercise, got, right)


def _difference(exercise: Exercise, got: Any, right: Any) -> str:
    """Where a result departs from the right one. A value's right answer is not given away."""
    secret = not exercise.cases
    if got is None:
        return ""
    if right is None and not secret:
        return "For this case, your function must return `None`."
    if kind_of(got) != kind_of(right):
        return f"That is {kind_of(got)}, but the answer is {kind_of(right)}."
    if not isinstance(right, list | tuple):
        return ""
    if exercise.unordered:
        return _stray_item(got, right, secret)
    if len(right) <= 4:
        return ""
    for index, (mine, wanted) in enumerate(zip(got, right, strict=False)):
        if not same(mine, wanted):
            return f"The first wrong item is `{show(mine)}`, at index {index:,}."
    lengths = "" if secret else f" It has {counted(len(got), 'item')}, and needs {len(right):,}."
    if len(got) > len(right):
        return f"It starts with all the right items, but then goes on too long.{lengths}"
    return f"It stops too soon.{' The items that it has are right.' if got else ''}{lengths}"


def _stray_item(got: list | tuple, right: list | tuple, secret: bool) -> str:
    mine, wanted = tally(got), tally(right)
    for item in got:
        if mine[key := frozen(item)] > wanted[key]:
            return f"`{show(item)}` {'is there too often' if wanted[key] else 'must not be there'}."
    missing = next(item for item in right if mine[frozen(item)] < wanted[frozen(item)])
    return "An item is missing." if secret else f"`{show(missing)}` is missing."

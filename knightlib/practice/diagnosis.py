"""Why an answer fails. A cause is named only when it was shown: a false reason misleads."""

import ast
import inspect
import io
from collections.abc import Sized
from contextlib import redirect_stdout
from typing import Any, NamedTuple

from .. import guard
from .answers import Answer, Look
from .exercise import Code, Exercise, Mistake, TooManyCalls
from .failures import Failure, excess_of, first_failure
from .shared_state import Leftovers
from .sources import code_of, definitions, likeness, names_in
from .trials import Trial, alike, attempt

HUGE = 100_000  # items; comparing such a result with each mistake's would take too long
DRAWN_SECONDS = 2  # for a sample on the random cases, which a key with a judge has not timed
TOO_DEEP = (
    "Your recursion may well be sound: it passes the smaller cases. But this result has {0:,} "
    "items, and Python does not allow a waiting call for each. Use a loop, and keep the choices "
    "that are waiting in a list of your own."
)
PRINTS = (
    "Your function prints, but returns nothing. `print` shows a value to you. "
    "`return` gives it to the code that made the call."
)
NO_RETURN = "Your function returned `None`. Does every way through it end in a `return` of a value?"


class Evidence(NamedTuple):
    exercise: Exercise
    answer: Answer
    look: Look
    trial: Trial  # of the exercise's own cases
    drawn: list[tuple]
    drawn_trial: Trial | None
    failure: Failure


def diagnose(evidence: Evidence, right: list[Any], patience: float) -> str:
    """What to say about the failure, or "" if the evidence points to nothing."""
    exercise, got = evidence.exercise, evidence.failure.got
    if isinstance(got, guard.Stopped) and got.why in ("input", "exit"):
        return ""  # the guard has said it all
    if isinstance(got, Sized) and len(got) > HUGE:
        return ""
    with redirect_stdout(io.StringIO()):
        leaks = []
        if exercise.cases and not isinstance(got, guard.Stopped | TooManyCalls):
            earlier = exercise.arguments()[:2]  # the first drawn case has only these before it
            leaks = evidence.answer.leaks([*earlier, *evidence.failure.cases], 1)
        # A leftover spoils the results, so that they may look like any mistake's.
        suspects = [each for each in exercise.mistakes if _shares(leaks, exercise, each)]
        return (
            _named(suspects, evidence, patience)
            or "\n\n".join(leaks)
            or _too_deep(evidence.failure)
            or _cured(evidence)
            or _no_result(evidence, right)
        )


def _shares(leaks: list[str], exercise: Exercise, mistake: Mistake) -> bool:
    """Whether a mistake's sample keeps the same names, in the same way, between its calls."""
    return not leaks or set(leaks) <= set(Leftovers(exercise.build(mistake.sample)).messages)


def _named(suspects: list[Mistake], evidence: Evidence, patience: float) -> str:
    fitting = (each for each in suspects if _fits(each, evidence, patience))
    if not (first := next(fitting, None)):
        return ""
    if first.when or not evidence.exercise.cases:
        return inspect.cleandoc(first.message)
    rivals = [first, *(each for each in fitting if not each.when)]
    best = max(rivals, key=lambda rival: _likeness(evidence, rival.sample))
    # Where two mistakes give the same results, only the code can tell them apart.
    if len({rival.message for rival in rivals}) > 1 and not _written_like(evidence, best):
        return ""
    return inspect.cleandoc(best.message)


def _fits(mistake: Mistake, evidence: Evidence, patience: float) -> bool:
    exercise, trial, failure = evidence.exercise, evidence.trial, evidence.failure
    if mistake.when:
        fits = attempt(mistake.when, failure.got, *failure.case, seconds=patience)
        return not isinstance(fits, BaseException) and bool(fits)
    # Many different mistakes never end, or search too much, or give one result to every case.
    constant = all(alike(failure.got, result) for result in trial.results)
    vague = constant or isinstance(failure.got, guard.Stopped | TooManyCalls)
    if vague and exercise.cases and not _written_like(evidence, mistake):
        return False
    sample = Answer(exercise, exercise.build(mistake.sample))
    if isinstance(failure.got, TooManyCalls):
        return excess_of(exercise, sample.ruled_trial(3 * patience, trial.results)) is not None
    if excess_of(exercise, trial):  # its last result may be cut short, and is not the failure
        trial = Trial(trial.results[:-1], trial.changed[:-1])
        [got] = sample.trial([failure.case], patience).results
        if not alike(got, failure.got, exercise.unordered):
            return False
    if not _repeats(sample, exercise.arguments(), trial, exercise, patience):
        return False
    drawn = evidence.drawn_trial
    return not drawn or _repeats(sample, evidence.drawn, drawn, exercise, patience + DRAWN_SECONDS)


def _repeats(
    sample: Answer, cases: list[tuple], trial: Trial, exercise: Exercise, patience: float
) -> bool:
    """Whether a sample does just what the answer did."""
    theirs = sample.trial(cases[: len(trial.results)], patience, trial.results)
    return list(map(bool, theirs.changed)) == list(map(bool, trial.changed)) and all(
        alike(a, b, exercise.unordered) for a, b in zip(theirs.results, trial.results, strict=True)
    )


def _written_like(evidence: Evidence, mistake: Mistake) -> bool:
    """Whether the answer's code is like the sample's, and more so than like the solution's."""
    return _likeness(evidence, mistake.sample) > max(0.7, _likeness(evidence, None))


def _likeness(evidence: Evidence, code: Code | None) -> float:
    return likeness(evidence.look.code, code_of(evidence.exercise.build(code)))


def _too_deep(failure: Failure) -> str:
    got, right = failure.got, failure.right[-1]
    size = len(right) if isinstance(right, list | tuple) else 0
    if isinstance(got, guard.Stopped) and got.why == "depth" and failure.cases[1:] and size > 400:
        return TOO_DEEP.format(size)
    return ""


def _cured(evidence: Evidence) -> str:
    """The message of a repair after which the failing case, and all before it, are right."""
    exercise, failure = evidence.exercise, evidence.failure
    if exercise.cases and not isinstance(failure.got, TooManyCalls):
        for message, results in evidence.answer.repairs(failure.cases):
            trial = Trial(results, [""] * len(results))
            if not first_failure(exercise, failure.cases, failure.right, trial, 1):
                return message
    return ""


def _no_result(evidence: Evidence, right: list[Any]) -> str:
    own = next(iter(definitions(evidence.look.code).values()), None)
    may_be_meant = any(result is None for result in right)
    if evidence.failure.got is not None or not own or may_be_meant:
        return ""
    returns = any(isinstance(node, ast.Return) and node.value for node in ast.walk(own))
    return PRINTS if "print" in names_in(own) and not returns else NO_RETURN

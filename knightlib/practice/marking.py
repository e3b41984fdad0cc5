"""Try an answer on an exercise's cases, and find the first one that it fails."""

import inspect
import time
from typing import Any, NamedTuple

from .. import guard
from .diagnosis import diagnose, difference, whereabouts
from .exercise import Exercise, TooManyCalls
from .leftovers import Leftovers
from .shortcuts import short_cut_to
from .stubs import untried
from .trials import Trial, attempt
from .values import plain, same, show
from .verdict import Verdict

SHORT_CUT = (
    "This answer hands the job to `{0}`. That is a fine tool, but the task here is to write the "
    "steps yourself, without it."
)
NO_RECURSION = (
    "Your results are right, but this task is practice in recursion, and no function in your "
    "answer calls itself. Let a call on a smaller problem do most of the work."
)
BROKEN = (
    "This exercise cannot be marked, because its own solution fails. That is no fault of yours: "
    "please tell whoever set it. `practice.validate` shows them why."
)


class Key(NamedTuple):
    results: list[Any]  # the right result of each case; one that went wrong is an exception
    seconds: float  # how long the solution took


def key_to(exercise: Exercise) -> Key:
    """Run an exercise's solution on its cases. A handout brings its results with it."""
    started = time.process_time()
    if exercise.judge and exercise.parameters is None and not exercise.cases:
        results: list[Any] = [None]  # the judge needs no right value, which may be slow to make
    elif not exercise.solution:
        results = plain(list(exercise.expected)) or [None] * len(exercise.arguments())
    elif isinstance(solution := attempt(exercise.build, seconds=60), BaseException):
        results = [solution]
    else:
        results = Trial(exercise.untraced(), solution, 60).results
    return Key(results, time.process_time() - started)


def mark(exercise: Exercise, answer: Any, seconds: float = 3, key: Key | None = None) -> Verdict:
    """The verdict on an answer, which gets `seconds` of processor time for all the cases.

    To mark many answers, work out the exercise's `key` once.
    """
    if advice := untried(exercise, answer):
        return Verdict("untried", advice)
    key = key or key_to(exercise)
    if any(isinstance(result, BaseException) for result in key.results):
        return Verdict("untried", BROKEN)
    if (exercise.cases or exercise.parameters is not None) and not callable(answer):
        text = f"Give the check your function itself, named without brackets: `{exercise.name}`."
        return Verdict("wrong", text, facts={"You gave": show(answer)})

    leftovers = Leftovers(answer)
    trial = Trial(exercise, answer, seconds)
    try:
        return _verdict(trial, key, leftovers)
    finally:
        trial.results.clear()  # a runaway's traceback holds all that it piled up


def _verdict(trial: Trial, key: Key, leftovers: Leftovers) -> Verdict:
    exercise, expected = trial.exercise, key.results
    patience = 0.2 + 3 * key.seconds  # for the mistakes' samples, some of which never end
    if exercise.forbid:
        used = trial.counter.short_cut if trial.counter else short_cut_to(trial.answer, exercise)
        if used:
            return _declined(SHORT_CUT.format(used))
    for index, case in enumerate(exercise.arguments()[: len(trial.results)]):
        got, complaint = _failure(trial, index, expected[index])
        if complaint is not None:
            facts = _facts(trial, case, got, expected[index])
            mistake = diagnose(trial, index, got, expected, leftovers, patience)
            text = f"{mistake}\n\n{complaint}".strip()
            returned = None if isinstance(got, BaseException) else got
            return Verdict(
                "wrong", text, mistake, facts, case if exercise.cases else None, returned
            )
    if exercise.recursive and trial.counter and not trial.counter.recursive:
        return _declined(NO_RECURSION)
    if not exercise.solution:
        return Verdict("right", "It passes the examples. It will be marked on more cases.")
    count = len(exercise.cases)
    return Verdict("right", f"It passes all {count:,} cases." if count > 1 else "")


def _declined(reason: str) -> Verdict:
    return Verdict("wrong", reason, mistake=reason)


def _failure(trial: Trial, index: int, expected: Any) -> tuple[Any, str | None]:
    """A case's result and what is wrong with it: None if nothing, "" if the facts say it all."""
    exercise, got = trial.exercise, trial.results[index]
    excess = trial.excess if index == len(trial.results) - 1 else None
    if isinstance(got, guard.Stopped):
        if excess and got.why == "time":
            return excess, _too_many(excess, "Your search was stopped before its end. It had made")
        return got, str(got)
    if isinstance(got, BaseException):
        return got, ""
    if exercise.judge:
        case = exercise.arguments()[index]
        ruling = attempt(exercise.judge, got, *case, seconds=trial.seconds)
        if isinstance(ruling, BaseException):
            if callable(got):  # the judge called the student's function
                return ruling, str(ruling) if isinstance(ruling, guard.Stopped) else ""
            # A ValueError is how the library refuses an illegal walk, and it says why.
            lead = "" if type(ruling) is ValueError else "The check cannot read this answer: "
            return got, f"{lead}{ruling}"
        if ruling:
            return got, ruling
    elif not same(got, expected):
        return got, difference(got, expected, secret=not exercise.cases)
    if excess:
        return excess, _too_many(excess, "That is the right result, but your search made")
    return got, None


def _too_many(excess: TooManyCalls, lead: str) -> str:
    return f"{lead} {excess.calls:,} calls, and this case allows {excess.limit:,}."


def _facts(trial: Trial, case: tuple, got: Any, expected: Any) -> dict[str, str]:
    exercise = trial.exercise
    facts = {"The call": _call(exercise, case)} if exercise.cases else {}
    if isinstance(got, TooManyCalls):
        return facts
    if isinstance(got, BaseException):
        facts |= whereabouts(got, trial.answer)
    elif not inspect.isroutine(got):
        facts["Came back" if exercise.cases else "Your answer"] = show(got)
    if exercise.cases and not exercise.judge:  # a prediction's answer is not given away
        facts["Expected"] = show(expected)
    return facts


def _call(exercise: Exercise, case: tuple) -> str:
    shown = [getattr(value, "__name__", None) or show(value) for value in case]
    names = exercise.parameters or []
    if len(names) >= len(shown):
        shown = [f"{name}={value}" for name, value in zip(names, shown, strict=False)]
    return f"{exercise.name}({', '.join(shown)})"

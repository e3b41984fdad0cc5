"""Try an answer on an exercise's cases, and give the verdict."""

import inspect
import time
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .. import guard
from .answers import Answer, Look
from .blanks import same_code
from .diagnosis import Evidence, diagnose
from .exercise import Exercise, TooManyCalls, length_of
from .failures import Failure, first_failure
from .sources import code_of
from .trials import attempt, located
from .values import plain, same, show

SHORT_CUT = (
    "This answer hands the job to `{0}`. That is a fine tool, but the task here is to write the "
    "steps yourself, without it."
)
NO_RECURSION = (
    "Your results are right, but this task is practice in recursion, and no function in your "
    "answer calls itself. Let a call on a smaller problem do most of the work."
)
STILL_FAULTY = "This code has a bug. Find it and fix it, then run the cell again."
BROKEN = (
    "This exercise cannot be marked, because its own solution fails. That is no fault of yours: "
    "please tell whoever set it. `practice.validate` shows them why."
)
_TITLES = {"right": "✓ Right.", "wrong": "✗ Not yet.", "untried": "Exercise not tried yet."}


@dataclass(frozen=True)
class Verdict:
    """What marking finds. A notebook shows it as a card, and a grader counts it."""

    kind: str  # "right", "wrong" or "untried"
    text: str = ""  # all that there is to say, starting with the mistake
    mistake: str = ""  # the message of the mistake that was recognised, if one was
    facts: Mapping[str, str] = field(default_factory=dict)  # label -> code
    case: tuple | None = None  # the arguments of the first call that failed
    got: Any = field(default=None, repr=False, compare=False)  # what that call returned
    only_slow: bool = False  # every result was right, but one took too many calls

    @property
    def title(self) -> str:
        return _TITLES[self.kind]


class Key(NamedTuple):
    results: list[Any]  # the right result of each case; one that went wrong is an exception
    drawn: list[tuple]  # the random cases
    drawn_results: list[Any]
    seconds: float  # how long all those took

    @property
    def is_broken(self) -> bool:
        return any(isinstance(each, BaseException) for each in self.results + self.drawn_results)


def key_to(exercise: Exercise) -> Key:
    """Run an exercise's solution on its cases. A handout brings its results with it."""
    started = time.process_time()
    cases, drawn = exercise.arguments(), exercise.drawn()
    drawn_results: list[Any] = [None] * len(drawn)  # a judge needs none
    if exercise.judge and exercise.parameters is None and not exercise.cases:
        results: list[Any] = [None]  # nor the right value, which may be slow to make
    elif not exercise.solution:
        results = plain(list(exercise.expected)) or [None] * len(cases)
    elif isinstance(solution := attempt(exercise.build, seconds=60), BaseException):
        results = [solution]
    else:
        results = Answer(exercise, solution).trial(cases, 60).results
        if drawn and not exercise.judge:
            oracle = Answer(exercise, exercise.brute_force or solution)
            drawn_results = oracle.trial(drawn, 60).results
    return Key(results, drawn, drawn_results, time.process_time() - started)


def mark(exercise: Exercise, answer: Any, seconds: float = 3, key: Key | None = None) -> Verdict:
    """The verdict on an answer in this Python. To mark many, work out the exercise's `key` once."""
    return verdict_on(exercise, Answer(exercise, answer), seconds, key)


def verdict_on(
    exercise: Exercise, answer: Answer, seconds: float = 3, key: Key | None = None
) -> Verdict:
    """The verdict on an answer, wherever it runs. It gets `seconds` of processor time."""
    look = answer.look()
    if look.blank:
        return Verdict("untried", look.blank)
    faulty = exercise.build(exercise.faulty) if exercise.faulty else None
    if faulty and look.code and same_code(look.code, code_of(faulty)):
        return Verdict("untried", STILL_FAULTY)
    key = key or key_to(exercise)
    if key.is_broken:
        return Verdict("untried", BROKEN)
    if (exercise.cases or exercise.parameters is not None) and look.value:
        text = f"Give the check your function itself, named without brackets: `{exercise.name}`."
        return Verdict("wrong", text, facts={"You gave": look.value})

    trial = answer.ruled_trial(seconds)
    if exercise.faulty and look.value and same(trial.results[0], plain(faulty)):
        return Verdict("untried", STILL_FAULTY)
    if trial.short_cut:
        return _declined(SHORT_CUT.format(trial.short_cut))
    failure = first_failure(exercise, exercise.arguments(), key.results, trial, seconds)
    if failure and failure.only_slow:
        failure = _later_failure(exercise, answer, key, len(failure.cases), seconds) or failure
    drawn_trial = None
    if key.drawn and not (failure and isinstance(failure.got, guard.Stopped)):
        drawn_trial = answer.trial(key.drawn, seconds)
        smallest = first_failure(exercise, key.drawn, key.drawn_results, drawn_trial, seconds)
        failure = min(filter(None, [failure, smallest]), key=_plainest, default=None)
    if failure:
        evidence = Evidence(exercise, answer, look, trial, key.drawn, drawn_trial, failure)
        patience = 0.2 + 3 * key.seconds  # for the mistakes' samples, some of which never end
        return _wrong(exercise, look, failure, diagnose(evidence, key.results, patience))
    if exercise.recursive and exercise.cases and not trial.recursive:
        return _declined(NO_RECURSION)
    if not exercise.solution:
        return Verdict("right", "It passes the examples. It will be marked on more cases.")
    count = len(exercise.cases) + len(key.drawn)
    return Verdict("right", f"It passes all {count:,} cases." if count > 1 else "")


def _later_failure(
    exercise: Exercise, answer: Answer, key: Key, start: int, seconds: float
) -> Failure | None:
    """A slow answer may be wrong too. Try the cases that are left, as far as it gets in a while."""
    if not (cases := exercise.arguments()[start:]):
        return None
    trial = answer.trial(cases, seconds / 3)
    if isinstance(trial.results[-1], guard.Stopped):
        trial.results.pop()
    return first_failure(exercise, cases[: len(trial.results)], key.results[start:], trial, seconds)


def _plainest(failure: Failure) -> tuple[bool, int]:
    """A wrong result comes before too many calls, and a small case before a large one."""
    return isinstance(failure.got, TooManyCalls), length_of(failure.case)


def _declined(reason: str) -> Verdict:
    return Verdict("wrong", reason, mistake=reason)


def _wrong(exercise: Exercise, look: Look, failure: Failure, mistake: str) -> Verdict:
    got, case = failure.got, failure.case
    facts = {"The call": _call(exercise, case)} if exercise.cases else {}
    said = [mistake, failure.complaint]
    if not isinstance(got, BaseException):
        if not inspect.isroutine(got):
            facts["Came back" if exercise.cases else "Your answer"] = show(got)
        if exercise.better:
            better = attempt(exercise.better, got, *deepcopy(case), seconds=3)
            said.append(better if isinstance(better, str) else "")
    elif not isinstance(got, TooManyCalls):
        facts |= vars(located(got, look.cell))["facts"]
    # A prediction's answer is not given away.
    if exercise.cases and not exercise.judge and not isinstance(got, TooManyCalls):
        facts["Expected"] = show(failure.right[-1])
    text = "\n\n".join(filter(None, said))
    returned = None if isinstance(got, BaseException) else got
    shown_case = case if exercise.cases else None
    return Verdict("wrong", text, mistake, facts, shown_case, returned, failure.only_slow)


def _call(exercise: Exercise, case: tuple) -> str:
    shown = [getattr(value, "__name__", None) or show(value) for value in case]
    names = exercise.parameters or []
    if len(names) >= len(shown):
        shown = [f"{name}={value}" for name, value in zip(names, shown, strict=False)]
    return f"{exercise.name}({', '.join(shown)})"

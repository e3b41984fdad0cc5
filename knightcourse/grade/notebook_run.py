"""One notebook's run in the box, from the grader's side: judge each answer that the box shows.

A step that crashes the box or passes a limit is noted, and a new box goes on without it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import closing
from copy import deepcopy
from pathlib import PurePosixPath
from typing import Any, cast

from knightlib import guard
from knightlib.practice.answers import Answer
from knightlib.practice.exercise import Exercise
from knightlib.practice.marking import Key, verdict_on
from knightlib.practice.trials import attempt
from knightlib.practice.values import plain, same
from knightlib.shortening import shortened

from .box.process import Box, Lost
from .boxed_answer import BoxedAnswer
from .outcome import Outcome
from .scheme import Scheme, unsolved
from .unpacking import Notebook

CHECKS_COUNTED = 5  # the last ones, for each exercise
MOST_CHECKS = 50  # for each exercise; a loop may call it without end
MOST_MINUTES = 15  # of processor time, for one notebook
SLOW_SHARE = 0.5  # for a right search that makes too many calls
LIMITS = {"time": "time", "sleep": "time", "memory": "memory", "depth": "recursion"}
UNTRIED = "It still has a `...` in it, or is as it was handed out."
BORROWED = "This was marked with a right {0} in place of yours, so that one mistake counts once."


class NotebookRun:
    """Each `on_` method answers a question from the box."""

    def __init__(self, scheme: Scheme, keys: dict[str, Key], notebook: Notebook, seconds: float):
        self._scheme = scheme
        self._keys = keys
        self._exercises = {each.id: each for each in scheme.exercises if each.id in keys}
        self._notebook = notebook
        self._seconds = seconds
        self._step: tuple = ()
        self._lost: dict[tuple, str] = {}  # each step that ended a box, and why
        self._tries: dict[tuple, Outcome] = {}  # by step, so a new box's replace the old
        self._errors: dict[int, dict[str, str]] = defaultdict(dict)  # cell -> place -> error
        self._excuses: dict[tuple, list[str]] = {}  # what a limit or the box did to each try
        self._lacks: list[str] = []  # what the notebook's own statements could not have
        self._final: set[str] = set()  # the tasks whose right results a box has been lent
        self.notes: list[str] = []

    def outcomes(self, start: Callable[[], Box], files: dict[str, bytes]) -> dict[str, Outcome]:
        exercises = self._exercises
        course, demonstrations = self._scheme.course_code(next(iter(exercises.values())))
        cells = {
            number: source
            for number, source in enumerate(self._notebook.code, 1)
            if source.strip() and source not in demonstrations
        }
        place = str(PurePosixPath(self._notebook.name).parent)
        tasks = {name: unsolved(each) for name, each in exercises.items()}
        names = {name: self._scheme.names(each) for name, each in exercises.items()}
        self._time_left = 60.0 * MOST_MINUTES
        while why := self._run_box(start, (cells, place, files, course, tasks, names)):
            if not self._step or self._step in self._lost or self._time_left <= 0:
                why = f"It took over {MOST_MINUTES} minutes." if self._time_left <= 0 else why
                self.notes.append(f"{self._notebook.name} was not run to its end. {why}")
                break
            self._lost[self._step] = why
        outcomes = {name: self._outcome(each) for name, each in exercises.items()}
        self._explain(outcomes)
        return outcomes

    def _explain(self, outcomes: dict[str, Outcome]) -> None:
        """Note what the box and its limits did, and whether that can have cost a mark."""
        for step, outcome in self._tries.items():
            if outcome is self._best(step[0]) and not outcome.share:
                self.notes += self._excuses[step]
        if self._lacks:
            is_harmless = all(outcome.share == 1 for outcome in outcomes.values())
            cost = "That cost no mark." if is_harmless else "An answer that needs that will fail."
            self.notes.append(" ".join([*list(dict.fromkeys(self._lacks))[:10], cost]))

    def _run_box(self, start: Callable[[], Box], job: tuple) -> str:
        """Why the box ended early, or "" if it did not."""
        self._step = ()
        self._counts = Counter[tuple]()
        self._lent: dict[str, Any] = {}
        with closing(start()) as self._box:
            self._box.server = self
            try:
                self._box.ask("run", job)
            except Lost as lost:
                return str(lost)
            except Exception as error:  # the box asked something that makes no sense
                return f"The grader could not follow it ({type(error).__name__})."
            finally:
                self._time_left -= self._box.used
        return ""

    def _begin(self, step: tuple) -> str:
        """Why this step must be left out, or "" if it may be taken."""
        if self._box.used > self._time_left:
            raise Lost("It took too long.")
        self._step = step
        self._box.allow(self._seconds)
        return self._lost.get(step, "")

    def on_step(self, cell: int, line: int, column: int) -> bool:
        """A cell's number is below 0 if it is the course's, and the notebook lacks it."""
        if why := self._begin((cell, line, column)):
            self._errors[cell][f"Cell {cell}, line {line}"] = why
            place = f"Line {line} of cell {cell}" if cell > 0 else "A line of the lesson"
            self._lacks.append(f"{place} was left out. {why}")
        return not why

    def on_error(self, cell: int, line: int, error: Exception) -> None:
        said = f"{type(error).__name__}: {error}"[:500]
        if isinstance(error, EOFError):
            said = "It waits for input(), and nobody is there to type."
        self._errors[cell][f"Cell {cell}, line {line or 1}"] = said
        self._lacks += _missing_module(error)

    def on_program(self, cell: int) -> None:
        self._lacks.append(f"Cell {cell} has a shell command, and marking runs no programs.")

    def on_try(self, name: str, cell: int, is_check: bool) -> bool:
        """Judge the answer that the box shows. False if this try does not count."""
        task = self._scheme.task(name)
        self._counts[name, is_check] += 1
        step = (name, is_check, self._counts[name, is_check])
        if is_check and (step[-1] > MOST_CHECKS or (task and not task.is_checked)):
            return False
        if name in self._final or (not is_check and self.on_is_right(name)):
            return False
        around = self._step
        excuses = self._excuses[step] = []
        if why := self._begin(step):
            outcome = self._broken(name, why, excuses)
        else:
            outcome = self._judged(self._exercises[name], excuses)
        code = self._notebook.code[cell - 1] if cell > 0 else ""
        self._tries[step] = outcome._replace(code=code)
        self._begin(around)
        return True

    def _broken(self, name: str, why: str, excuses: list[str]) -> Outcome:
        excuses.append(f"{self._scheme.heading(name)}: it could not be marked. {why}")
        return Outcome("broken", "The answer could not be run to its end.", {"Because": why})

    def _judged(self, exercise: Exercise, excuses: list[str]) -> Outcome:
        answer = BoxedAnswer(self._box, exercise)
        self._borrowed: set[str] = set()
        try:
            verdict = verdict_on(exercise, cast(Answer, answer), key=self._keys[exercise.id])
        except Exception as error:
            why = f"The grader failed on it: {shortened(error, 200)}"
            return self._broken(exercise.id, why, excuses)
        for raised in answer.errors:
            excuses += _missing_module(raised)
            if isinstance(raised, guard.Stopped) and (limit := LIMITS.get(raised.why)):
                heading = self._scheme.heading(exercise.id)
                excuses.append(f"{heading}: stopped at the {limit} limit.")
        said = [UNTRIED if verdict.kind == "untried" else verdict.text[:5000]]
        if self._borrowed:
            said.append(BORROWED.format(" and ".join(f"`{n}`" for n in sorted(self._borrowed))))
        share = 1 if verdict.kind == "right" else SLOW_SHARE if verdict.only_slow else 0
        facts = {str(label)[:50]: str(fact)[:2000] for label, fact in verdict.facts.items()}
        return Outcome(verdict.kind, "\n\n".join(said), facts, verdict.mistake[:5000], share)

    def on_is_right(self, name: str) -> bool:
        return self._best(name).kind == "right"

    def _best(self, name: str) -> Outcome:
        """Of equal outcomes, the one at the last check: that is what the student saw."""
        tries = [(step[1], outcome) for step, outcome in self._tries.items() if step[0] == name]
        checks = [outcome for is_check, outcome in tries if is_check][-CHECKS_COUNTED:]
        ends = [outcome for is_check, outcome in tries if not is_check]
        lacking = Outcome("missing", f"Nothing defines `{self._exercises[name].name}`.")
        return min([*reversed(checks), *reversed(ends), lacking], key=lambda each: each.rank)

    def on_faulty_helpers(self, name: str) -> list[str]:
        """The functions of a homework's earlier tasks that are wrong. Their marks are now final."""
        ids = list(self._exercises)
        if not self._scheme.homework or not self._best(name).is_attempt:
            return []
        for earlier in map(self._exercises.__getitem__, ids[: ids.index(name)]):
            outcome = self._best(earlier.id)
            if earlier.cases and outcome.kind == "wrong" and not outcome.share:
                self._lent[earlier.name] = earlier.build()
                self._final.add(earlier.id)
        return list(self._lent)

    def on_borrow(self, name: str, arguments: tuple, keywords: dict) -> tuple[Any, dict[int, Any]]:
        """What a right helper returns, and each argument that it changes."""
        self._borrowed.add(name)
        after = deepcopy(arguments)
        result = attempt(lambda: plain(self._lent[name](*after, **keywords)), seconds=3)
        if isinstance(result, BaseException):  # its words might quote the solution
            result = ValueError(f"A right {name} fails on these arguments.")
        return result, {i: each for i, each in enumerate(after) if not same(each, arguments[i])}

    def _outcome(self, exercise: Exercise) -> Outcome:
        """The best try, with the errors of its cell. An error is why some are never tried."""
        outcome = self._best(exercise.id)
        about = re.compile(rf"{re.escape(exercise.id)}|^(def +)?{exercise.name}\b", re.MULTILINE)
        for number, source in enumerate(self._notebook.code, 1):
            errors = dict(list(self._errors[number].items())[:3])
            if errors and not outcome.share and about.search(source):
                if outcome.is_attempt:
                    return outcome._replace(facts=errors | outcome.facts)
                if outcome.kind == "missing" or source != outcome.code:
                    return Outcome("broken", "The answer could not be run.", errors, code=source)
        return outcome


def _missing_module(error: BaseException) -> list[str]:
    if not isinstance(error, ModuleNotFoundError):
        return []
    [name, *_] = re.findall(r"'([\w.]{1,50})'", str(error)) or ["a module"]
    return [f"It imports {name}, which the marking does not have."]

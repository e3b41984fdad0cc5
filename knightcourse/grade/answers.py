"""Find a student's answer to one exercise, run what it needs, and mark it."""

import ast
import builtins
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import knightlib
from knightlib.practice.exercise import Exercise
from knightlib.practice.marking import mark

from .statements import IMPORTS, Program, Statement, names, needed_for, parse

# Each kind of outcome, from the best to the worst, and what the pages call it.
KINDS = {
    "right": "right",
    "wrong": "wrong",
    "broken": "did not run",
    "untried": "not tried",
    "missing": "not found",
}
MOST_CHECKS = 5

# Says that a step is starting, and whether it is the marking. Raises Killed if it must not.
Announce = Callable[[str, bool], None]


class Killed(Exception):
    """This step ended an earlier process."""


class Outcome(NamedTuple):
    kind: str
    text: str = ""
    facts: dict[str, str] = {}
    mistake: str = ""
    notebook: int = -1  # which of the student's it was found in

    @property
    def is_attempt(self) -> bool:
        return self.kind not in ("untried", "missing")


class Attempt(NamedTuple):
    answer: str  # an expression
    statements: list[Statement]
    file: str = ""  # of the cell with the check call


def judge(
    exercise: Exercise, student: Program, lesson: Program, announce: Announce, *, checked: bool
) -> Outcome:
    """The best outcome of the student's attempts. Without `checked`, only the last is taken."""
    solution = parse(exercise.id, [exercise.source()]).statements
    own = {name for each in solution if not isinstance(each.node, IMPORTS) for name in each.sets}
    # A lesson may go on to show its own version, under the same name. That earns no mark.
    shown = {each.text for each in lesson.statements if each.sets & own}
    ends = [n for n, source in enumerate(lesson.cells, 1) if f'"{exercise.id}"' in source]
    helpers = [each for each in lesson.statements if not each.sets & own]
    helpers = [each for each in helpers if not ends or each.cell < ends[0]]

    attempts = list(_at_checks(exercise.id, student.statements))[-MOST_CHECKS:] if checked else []
    at_end = _as_left([each for each in student.statements if each.text not in shown])
    answers = [exercise.name, *(each.answer for each in attempts[-1:])]  # it may be renamed
    attempts += [Attempt(answer, at_end) for answer in answers]

    outcomes, tried = [], []
    for number, (answer, statements, file) in enumerate(attempts):
        wanted = names(compile(answer, "", "eval"))
        statements = needed_for(wanted, statements)
        defined = {name for each in statements for name in each.sets}
        if (answer, statements) in tried or (wanted & own) - defined:
            continue
        tried.append((answer, statements))
        lost = wanted.union(*(each.reads for each in statements)) - defined
        lost -= {"kl", *exercise.given, *vars(builtins)}
        cells = [each.code.co_filename for each in statements if each.sets & wanted]
        supplied = needed_for(lost, helpers) if lost else []
        attempt = Attempt(answer, supplied + statements, file or "".join(cells[-1:]))
        outcomes.append(_try(exercise, attempt, f"{exercise.id} {number}", announce))
        if outcomes[-1].kind == "right":
            break
    about = re.compile(rf"{re.escape(exercise.id)}|^(def +)?({'|'.join(own)})\b", re.MULTILINE)
    for cell, error in student.errors.items():
        if about.search(student.cells[cell - 1]):
            outcomes.append(Outcome("broken", f"Cell {cell} cannot run.", {"Because": error}))
    outcomes.append(Outcome("missing", f"Nothing in the notebook defines `{exercise.name}`."))
    return best(reversed(outcomes))


def best(outcomes: Iterable[Outcome]) -> Outcome:
    return min(outcomes, key=lambda outcome: list(KINDS).index(outcome.kind))


def _at_checks(name: str, statements: list[Statement]) -> Iterator[Attempt]:
    """What each of the exercise's check calls is given, and the code that comes before it."""
    for index, statement in enumerate(statements):
        for node in ast.walk(statement.node) if repr(name) in statement.text else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "check":
                by_name = sorted(node.keywords, key=lambda keyword: keyword.arg == "answer")
                given = [ast.unparse(each) for each in (*node.args, *(k.value for k in by_name))]
                if len(given) == 2 and repr(name) in given[0] and given[1][0] != "*":
                    file = statement.code.co_filename
                    yield Attempt(given[1], statements[: index + 1], file)


def _as_left(statements: list[Statement]) -> list[Statement]:
    """All the code, but for a stub that comes after an answer to it."""
    kept, defined = [], set[str]()
    for statement in statements:
        is_stub = re.search(r"(?<!, )\.\.\.$", statement.text, re.MULTILINE)
        if not (is_stub and statement.sets & defined):
            kept.append(statement)
            defined |= statement.sets
    return kept


def _try(exercise: Exercise, attempt: Attempt, step: str, announce: Announce) -> Outcome:
    space: dict[str, Any] = {"__name__": "__main__", "kl": knightlib, "display": print}
    space |= exercise.given
    errors = _run(attempt.statements, space, announce)
    if any(isinstance(error, NameError) for error in errors.values()):
        errors = _run(attempt.statements, space, announce)  # the cells may be out of order
    facts = {
        f"Cell {each.cell}, line {each.node.lineno}": _described(errors[each])
        for each in list(errors)[:3]
    }
    try:
        announce(step, True)
        # Marking reads the cell that calls it, to see how a value was made.
        space["_mark"] = partial(mark, exercise)
        verdict = eval(compile(f"_mark({attempt.answer})", attempt.file, "eval"), space)
    except BaseException as error:
        return Outcome(
            "broken", "The answer could not be run.", facts or {"Because": _described(error)}
        )
    if verdict.kind == "wrong":
        return Outcome("wrong", verdict.text, {**verdict.facts, **facts}, verdict.mistake)
    if verdict.kind == "untried" and any(exercise.name in each.sets for each in errors):
        return Outcome("broken", "The answer could not be run.", facts)
    return Outcome(verdict.kind, verdict.text)


def _run(
    statements: list[Statement], space: dict[str, Any], announce: Announce
) -> dict[Statement, BaseException]:
    """Run every statement that will run. Return the others' errors."""
    errors = {}
    for statement in statements:
        try:
            announce(statement.place, False)
            exec(statement.code, space)
        except BaseException as error:
            errors[statement] = error
    return errors


def _described(error: BaseException) -> str:
    if isinstance(error, EOFError):
        return "It waits for input(), and nobody is there to type."
    return str(error) if isinstance(error, Killed) else f"{type(error).__name__}: {error}"[:500]

"""Find the faults in an exercise or a question, for its author, before a student meets them."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from inspect import cleandoc
from typing import Any

from ..inputs import refused
from ..numerals import numeral
from .exercise import Choice, Code, Exercise, Typed
from .marking import Key, Verdict, key_to, mark
from .shortcuts import forbidden
from .trials import attempt
from .values import show

_NONSENSE: dict[str, Any] = {
    "None": None,
    '"text"': "text",
    "[[]]": [[]],
    'lambda *_: "text"': lambda *_: "text",
}


def faults(item: Exercise | Choice | Typed) -> list[str]:
    """What is wrong with an exercise or a question. An empty list is good news.

    >>> faults(Exercise(id="half", solution="def half(n): return 1 / n", cases=[2, 0]))
    ["The solution fails on the case (0,): ZeroDivisionError('division by zero')"]
    """
    if isinstance(item, Choice | Typed):
        return list(_of_question(item))
    if not isinstance(item, Exercise):
        raise refused("Give an Exercise, a Choice or a Typed", item)
    # Nothing can be marked until its code runs, so those faults come alone.
    if found := list(_of_code(item)):
        return found
    key = key_to(item)
    return list(_of_solution(item, key)) or [*_of_marking(item, key), *_of_mistakes(item, key)]


def _of_code(exercise: Exercise) -> Iterator[str]:
    if not exercise.solution:
        yield "It has no solution, so it is a handout. Validate the exercise that it came from."
        return
    pieces: dict[str, Code | None] = {
        "The solution": exercise.solution,
        "The stub": exercise.stub,
        "`other`": exercise.other,
        "`faulty`": exercise.faulty,
        **{f"Mistake {n}": each.sample for n, each in enumerate(exercise.mistakes, 1)},
    }
    for label, code in pieces.items():
        if code and isinstance(error := attempt(_build, exercise, code, seconds=60), BaseException):
            yield f"{label} cannot be run: {error!r}"
            if code is exercise.solution:
                return
    if isinstance(error := attempt(exercise.drawn, seconds=60), BaseException):
        yield f"`draw` fails: {error!r}"
    try:
        known = forbidden(exercise, dict(exercise.given)).values()
    except (ImportError, AttributeError, ValueError) as error:
        yield f"`forbid` names something that does not exist: {error}"
    else:
        for name in set(exercise.forbid) - {*known, *exercise.given}:
            yield f"`forbid` names {name!r}, which is neither built in nor in `given`."


def _build(exercise: Exercise, code: Code) -> Any:
    last = ast.parse(exercise.source()).body[-1]
    if not isinstance(last, ast.FunctionDef | ast.Assign):
        raise ValueError("it must end in the `def` or the `name = ...` that is the answer")
    return exercise.build(code)


def _of_solution(exercise: Exercise, key: Key) -> Iterator[str]:
    if exercise.parameters is not None and not (exercise.cases or exercise.judge):
        yield "The answer is a function, so the exercise needs `cases` or a `judge`."
    if not exercise.cases and (exercise.recursive or exercise.most_calls or exercise.watch):
        yield "`recursive`, `most_calls` and `watch` need `cases`."
    if not exercise.cases and exercise.draw:
        yield "`draw` needs `cases` too."
    for name in set(exercise.unchanged) - set(exercise.parameters or ()):
        yield f"`unchanged` names {name!r}, which is not a parameter of the answer."
    for case, result in zip(key.drawn, key.drawn_results, strict=False):
        if isinstance(result, BaseException):
            yield f"There is no right result for the drawn case {show(case)}: {result!r}"
            return
    for case, result in zip(exercise.arguments(), key.results, strict=False):
        if isinstance(result, BaseException):
            yield f"The solution fails on the case {show(case)}: {result!r}"
            return
        for field in ("most_calls", "watch"):
            rule = getattr(exercise, field)
            if rule and isinstance(error := attempt(rule, *case, seconds=3), BaseException):
                yield f"`{field}` fails on the case {show(case)}: {error!r}"
                return


def _of_marking(exercise: Exercise, key: Key) -> Iterator[str]:
    for label, code in {"The solution": exercise.solution, "`other`": exercise.other}.items():
        if code and (verdict := mark(exercise, exercise.build(code), key=key)).kind != "right":
            yield f"{label} is refused. {_said(verdict)}"
    for label, answer in _NONSENSE.items():
        if mark(replace(exercise, mistakes=()), answer, key=key).kind != "wrong":
            yield f"The answer {label} is not refused."
    if exercise.stub and mark(exercise, exercise.build(exercise.stub), key=key).kind != "untried":
        yield "The stub counts as an attempt. Put `...` in each blank, or give it as `faulty` too."
    if exercise.faulty:
        unannounced = replace(exercise, faulty=None, mistakes=())
        if mark(unannounced, exercise.build(exercise.faulty), seconds=1, key=key).kind != "wrong":
            yield "`faulty` passes. Add a case that shows its bug."


def _of_mistakes(exercise: Exercise, key: Key) -> Iterator[str]:
    drawable = []
    for number, mistake in enumerate(exercise.mistakes, 1):
        verdict = mark(exercise, exercise.build(mistake.sample), seconds=1, key=key)
        label = f"Mistake {number}, {show(mistake.sample)},"
        if verdict.kind == "right":
            yield f"{label} passes. Add a case that it fails."
        elif cleandoc(mistake.message) not in verdict.text:
            yield f"{label} does not get its own message. {_said(verdict)}"
        if verdict.got is not None:
            drawable.append((verdict.got, *(verdict.case or ())))
    for field in ("picture", "better"):
        if (maker := getattr(exercise, field)) and drawable:
            made = (attempt(maker, *failure, seconds=60) for failure in drawable)
            if all(isinstance(last := each, BaseException) for each in made):
                yield f"`{field}` fails on every one of the mistakes: {last!r}"


def _said(verdict: Verdict) -> str:
    facts = [f"{label}: {value}." for label, value in verdict.facts.items()]
    return " ".join(["The check says:", *verdict.text.split(), *facts])


def _of_question(question: Choice | Typed) -> Iterator[str]:
    if not all([question.text, question.why, *question.wrong.values()]):
        yield "It needs a text, and an explanation of every answer."
    answers: list[Any] = [question.right, *question.wrong]
    texts = [str(answer) for answer in answers]
    if isinstance(question, Typed):
        if base := question.base:
            texts = [each if isinstance(each, str) else numeral(each, base) for each in answers]
        form = r"0|[1-9A-Z][\dA-Z:]*" if base else r"0|-?[1-9]\d*"  # as typed.js gives it
        for text in texts:
            if not re.fullmatch(form, text):
                yield f"Nobody can give the answer {text!r}: a typed answer is a whole number."
    elif not question.wrong:
        yield "It needs a wrong choice."
    if len(set(texts)) < len(texts):
        yield "Two of its answers are the same."

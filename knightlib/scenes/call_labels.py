"""What to write in each node of a tree of calls: only what tells one call from another."""

import ast
import inspect
import re
from contextlib import suppress
from itertools import pairwise
from types import CodeType

from ..shortening import CUT, clipped
from ..words import counted
from .recording import Call, Input

WIDEST = 18  # characters, for one argument


def parameters(code: CodeType) -> tuple[str, ...]:
    """The names of a function's arguments."""
    starred = sum(bool(code.co_flags & f) for f in (inspect.CO_VARARGS, inspect.CO_VARKEYWORDS))
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]


def telling_names(calls: list[Call], undone: set[int]) -> list[str]:
    """The arguments that differ between the calls of one function.

    One that only collects results, such as `found` or `memo`, is a last resort. So is a
    variable from outside the function, unless its changes are `undone`, as a path's are.
    """
    inputs = {name: [call.inputs.get(name) for call in calls] for name in calls[0].inputs}
    varying = {
        name: [each for each in seen if each]
        for name, seen in inputs.items()
        if len({each and each.text for each in seen}) > 1
    }
    stores = [name for name, seen in varying.items() if _only_collects(seen)]
    arguments = parameters(calls[0].code)
    asked = [name for name in varying if name not in stores]
    outside = [name for name in asked if name not in arguments]
    state = [name for name in outside if varying[name][0].value in undone]
    return (
        [name for name in arguments if name in asked] + state
        or outside
        or [name for name in arguments if name in stores]
    )


def _only_collects(seen: list[Input]) -> bool:
    """Whether every call has the same container, which grows and never shrinks."""
    if seen[0].text == "None":  # as in `def f(n, memo=None)`
        seen = seen[1:]
    elif seen[0].size == seen[-1].size:
        return False
    same = len({each.value for each in seen}) == 1
    return same and seen[0].size >= 0 and all(a.size <= b.size for a, b in pairwise(seen))


def clearest(calls: list[Call], names: list[str]) -> list[str]:
    """Those of `names` that fit a label: short ones, and long ones that change bit by bit."""

    def fits(name: str) -> bool:
        seen = [call.inputs[name] for call in calls if name in call.inputs]
        short = all(len(compact(each.text)) <= WIDEST for each in seen)
        return short or all(each.change or each.same for each in seen[1:])

    return [name for name in names if fits(name)] or names


def labels_for(calls: list[Call], names: list[str]) -> list[str]:
    """A label for each call of one function. A long argument is shown by how it has changed."""
    columns = []
    for name in names:
        seen = [call.inputs.get(name, Input(-1, "", -1, "", False)) for call in calls]
        texts = [compact(each.text) for each in seen]
        if max(map(len, texts)) > WIDEST:
            first = texts[0] if len(texts[0]) <= WIDEST else name
            changes = [compact(each.change) for each in seen]
            if any(changes):
                texts = [first, *(change or CUT for change in changes[1:])]
        columns.append([clipped(text, WIDEST) for text in texts])
    return [", ".join(parts) for parts in zip(*columns, strict=True)] or [""] * len(calls)


def compact(text: str) -> str:
    """A value's text with no spaces after its commas, and no quotes around its plain words.

    >>> compact("['tent', 'map']"), compact("('', '01')")
    ('[tent,map]', "('','01')")
    """
    return re.sub(r"'([A-Za-z]\w*)'", r"\1", text).replace(", ", ",").replace(": ", ":")


def tag(result: str) -> str:
    """A returned value, to fit under a node. A long list is given by its size.

    >>> tag("[1, 10]"), tag("[1, 10, 3, 6, 15, 2]"), tag("[0, 1, …, 999] (1,000 items)")
    ('[1,10]', '6 items', '1,000 items')
    """
    if len(compact(result)) <= 12:
        return compact(result)
    if size := re.search(r"\(([\d,]+ items)\)$", result):
        return size[1]
    with suppress(ValueError, SyntaxError, TypeError):
        if isinstance(value := ast.literal_eval(result), list | tuple | set | dict):
            return counted(len(value), "item")
    return clipped(compact(result), 12)


def earlier_twins(calls: list[Call], names: list[str]) -> dict[int, int]:
    """For each call that repeats the arguments of an earlier call, the first such call."""
    first: dict[tuple[str, ...], int] = {}
    twins = {}
    for call in calls:
        key = tuple(call.inputs[name].text for name in names if name in call.inputs)
        whole = not any(CUT in text for text in key)  # the part cut off might differ
        if whole and first.setdefault(key, call.number) != call.number:
            twins[call.number] = first[key]
    return twins

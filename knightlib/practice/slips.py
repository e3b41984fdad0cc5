"""Slips that can be made in any function. Each is named only if mending it cures the failure."""

import ast
import inspect
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from .exercise import TooManyCalls
from .sources import functions_of, unwrapped
from .trials import Trial, attempt
from .values import plain, same

PRINTS = (
    "Your function prints, but returns nothing. `print` shows a value to you; "
    "`return` hands it to the code that made the call."
)
NO_RETURN = "Your function returned `None`. Does every way through it end in a `return` of a value?"
EMPTY_LIST = (
    "Look at your comparison with `[]`. A tuple or a set never equals a list, even when both are "
    "empty. To ask whether something is empty, test whether its `len` is 0."
)
EMPTY_DICT = (
    "Look at your comparison with `{}`. That is an empty dict, and a set never equals a dict. "
    "To ask whether a set is empty, test whether its `len` is 0."
)
EARLY_RETURN = (
    "A `return` inside your loop ends the function on the loop's first turn, so the other turns "
    "never happen. Move it out, to after the loop."
)

Mend = Callable[[ast.AST], bool]  # mends one node in place, and says whether it had the slip


def slip(trial: Trial, index: int, got: Any, expected: list[Any]) -> str:
    """The message of a slip that explains the first failure, or ""."""
    if isinstance(got, TooManyCalls) or not inspect.isfunction(unwrapped(trial.answer)):
        return ""
    for message, mend in _MENDS.items():
        if any(_cures(each, trial, index, expected[index]) for each in _mended(trial.answer, mend)):
            return message
    if got is None and not any(result is None for result in expected):  # or it may be meant
        own = functions_of(trial.answer).get(unwrapped(trial.answer).__name__)
        nodes = list(ast.walk(own)) if own else []
        prints = any(isinstance(node, ast.Name) and node.id == "print" for node in nodes)
        returns = any(isinstance(node, ast.Return) and node.value for node in nodes)
        return PRINTS if prints and not returns else NO_RETURN
    return ""


def _mended(answer: Any, mend: Mend) -> Iterator[Any]:
    """Copies of the answer, each with the slip mended in one place."""
    function = unwrapped(answer)
    original = ast.Module([*reversed(functions_of(answer).values())], [])
    for place, node in enumerate(ast.walk(original)):
        if isinstance(node, ast.Compare | ast.For | ast.While) and mend(deepcopy(node)):
            tree, names = deepcopy(original), dict(function.__globals__)
            mend(list(ast.walk(tree))[place])
            code = compile(ast.unparse(tree), "<mended>", "exec")
            if not isinstance(attempt(exec, code, names, seconds=1), BaseException):
                yield names[function.__name__]


def _cures(mended: Any, trial: Trial, index: int, expected: Any) -> bool:
    exercise = trial.exercise
    if not exercise.cases:
        return False
    case = exercise.arguments()[index]
    got = attempt(lambda: plain(mended(*deepcopy(case))), seconds=1)
    if isinstance(got, BaseException):
        return False
    if exercise.judge:
        return not attempt(exercise.judge, got, *case, seconds=1)
    return same(got, expected)


def _compared_with(empty: str) -> Mend:
    """Mends `x == []` into `len(x) == 0`, and likewise for `!=`, or the other way round."""

    def mend(node: ast.AST) -> bool:
        if not isinstance(node, ast.Compare) or len(node.ops) > 1:
            return False
        others = [side for side in (node.left, *node.comparators) if ast.unparse(side) != empty]
        if len(others) != 1 or not isinstance(node.ops[0], ast.Eq | ast.NotEq):
            return False
        node.left, node.comparators = ast.Call(ast.Name("len"), others, []), [ast.Constant(0)]
        return True

    return mend


def _early_return(node: ast.AST) -> bool:
    """Moves a `return` that ends a loop's body, or its last `else`, to after the loop."""
    if not isinstance(node, ast.For | ast.While):
        return False
    block = node.body
    while isinstance(block[-1], ast.If) and block[-1].orelse:
        block = block[-1].orelse
    if not isinstance(block[-1], ast.Return):
        return False
    node.orelse, block[-1] = [block[-1]], ast.Pass()
    return True


_MENDS = {
    EMPTY_LIST: _compared_with("[]"),
    EMPTY_DICT: _compared_with("{}"),
    EARLY_RETURN: _early_return,
}

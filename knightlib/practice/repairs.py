"""Mistakes that any function can have, and how to repair each in a copy of an answer."""

import ast
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from typing import Any

from .sources import functions_of, unwrapped
from .trials import attempt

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


def repaired(answer: Any) -> Iterator[tuple[str, Any]]:
    """Copies of the answer, each with one repair in one place, and what to say if that cures it."""
    function = unwrapped(answer)
    original = ast.Module([*reversed(functions_of(answer).values())], [])
    for place, node in enumerate(ast.walk(original)):
        for message, repair in _REPAIRS.items():
            if isinstance(node, ast.Compare | ast.For | ast.While) and repair(deepcopy(node)):
                tree = deepcopy(original)
                repair(list(ast.walk(tree))[place])
                names = dict(function.__globals__)
                code = compile(ast.unparse(tree), "<repaired>", "exec")
                if not isinstance(attempt(exec, code, names, seconds=1), BaseException):
                    yield message, names[function.__name__]


def _compared_with(empty: str, node: ast.AST) -> bool:
    """Turns `x == []` into `len(x) == 0`, and likewise for `!=`, or the other way round."""
    if not isinstance(node, ast.Compare) or len(node.ops) > 1:
        return False
    others = [side for side in (node.left, *node.comparators) if ast.unparse(side) != empty]
    if len(others) != 1 or not isinstance(node.ops[0], ast.Eq | ast.NotEq):
        return False
    node.left = ast.Call(ast.Name("len"), others, [])
    node.comparators = [ast.Constant(0)]
    return True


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


# Each changes one node in place, and says whether it had the mistake.
_REPAIRS: dict[str, Callable[[ast.AST], bool]] = {
    EMPTY_LIST: partial(_compared_with, "[]"),
    EMPTY_DICT: partial(_compared_with, "{}"),
    EARLY_RETURN: _early_return,
}

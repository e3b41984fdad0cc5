"""Whether a student has tried an exercise yet. A stub is read, never run: it might not end."""

import ast
from typing import Any

from .sources import definitions, functions_of


def blank_in(answer: Any) -> str:
    """What to do first, if the answer still has a blank."""
    if lines := [line for node in functions_of(answer).values() for line in _blanks(node)]:
        return f"Fill in each `...` (the first is on line {min(lines)}), then run the cell again."
    if _holds_blank(answer):
        return "Put your answer in place of each `...`, then run the cell again."
    return ""


def same_code(one: str, another: str) -> bool:
    """Whether two texts define the same functions, apart from layout, comments and docstrings."""
    return _logic(one) == _logic(another)


def _blanks(node: ast.AST) -> list[int]:
    if isinstance(node, ast.Constant) and node.value is ...:
        return [node.lineno]
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Subscript) and ast.unparse(node.slice).count("...") == 1:
        # tuple[int, ...] and grid[..., 0] are finished code; path[...] is a blank.
        children = [node.value] if isinstance(node.slice, ast.Tuple) else children
    return [line for child in children for line in _blanks(child)]


def _holds_blank(value: Any, depth: int = 4) -> bool:
    if depth and isinstance(value, dict | list | tuple | set | frozenset):
        items = value.items() if isinstance(value, dict) else value
        return any(_holds_blank(item, depth - 1) for item in items)
    return value is ...


def _logic(code: str) -> dict[str, list[str]]:
    return {
        name: [ast.dump(part) for part in (node.args, *node.body[bool(ast.get_docstring(node)) :])]
        for name, node in definitions(code).items()
    }

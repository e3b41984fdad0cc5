"""Whether a student has tried an exercise yet. A stub is read, never run: it might not end."""

import ast
from typing import Any

from .exercise import Exercise
from .sources import functions_of


def untried(exercise: Exercise, answer: Any) -> str | None:
    """What to do first, if the answer still has a blank or is a bug hunt's faulty code."""
    mine = functions_of(answer)
    if lines := [line for node in mine.values() for line in _blanks(node)]:
        return f"Fill in each `...` (the first is on line {min(lines)}), then run the cell again."
    if _holds_blank(answer):
        return "Put your answer in place of each `...`, then run the cell again."
    if exercise.faulty:
        faulty = exercise.build(exercise.faulty)
        if mine:
            same = _logic(mine) == _logic(functions_of(faulty))
        else:
            same = repr(answer) == repr(faulty)
        if same:
            return "This code has a bug. Find it and mend it, then run the cell again."
    return None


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


def _logic(definitions: dict[str, ast.FunctionDef]) -> dict[str, list[str]]:
    """Each function without its layout, comments and docstring."""
    return {
        name: [ast.dump(part) for part in (node.args, *node.body[bool(ast.get_docstring(node)) :])]
        for name, node in definitions.items()
    }

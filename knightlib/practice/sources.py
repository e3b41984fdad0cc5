"""Read the code of an answer: the functions that its own cell defines."""

import ast
import inspect
import linecache
from difflib import SequenceMatcher
from functools import partial
from typing import Any


def unwrapped(value: Any) -> Any:
    """The function inside any decorators and `functools.partial`."""
    if not callable(value) or isinstance(value, type):
        return value
    value = inspect.unwrap(value)
    return unwrapped(value.func) if isinstance(value, partial) else value


def cell_of(value: Any) -> str:
    """The file name of the cell that defines a function, or "" for anything else."""
    function = unwrapped(value)
    return function.__code__.co_filename if inspect.isfunction(function) else ""


def definitions(source: str) -> dict[str, ast.FunctionDef]:
    """The functions that some code defines, by name."""
    try:
        return {n.name: n for n in ast.parse(source).body if isinstance(n, ast.FunctionDef)}
    except (SyntaxError, ValueError):  # IPython's magic, or the syntax of a newer Python
        return {}


def names_in(*nodes: ast.AST) -> list[str]:
    """Every name that some code mentions."""
    return [part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)]


def functions_of(answer: Any) -> dict[str, ast.FunctionDef]:
    """The answer's function, and those in the same cell that it leads to."""
    function = unwrapped(answer)
    if not inspect.isfunction(function):
        return {}
    cell = definitions("".join(linecache.getlines(cell_of(function))))
    found, names = {}, [function.__name__]
    for name in names:
        if name in cell and name not in found:
            found[name] = cell[name]
            names += names_in(cell[name])
    return found


def code_of(answer: Any) -> str:
    """Those functions as text, without their layout and comments."""
    return "\n".join(map(ast.unparse, functions_of(answer).values()))


def likeness(one: str, another: str) -> float:
    """How alike two answers' code is, from 0 to 1. Layout and variables' names do not count."""
    a, b = (_shape(*definitions(each).values()) for each in (one, another))
    return SequenceMatcher(None, a, b, autojunk=False).ratio() if a and b else 0


def _shape(*nodes: ast.AST) -> list[str]:
    words = []
    for node in nodes:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            continue  # a docstring
        if isinstance(node, ast.Constant):
            words.append(repr(node.value))
        elif not isinstance(node, ast.expr_context):
            words.append(getattr(node, "attr", type(node).__name__))
        words += _shape(*ast.iter_child_nodes(node))
    return words

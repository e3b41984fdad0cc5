"""A finished scene, and the parts that every kind of scene has."""

import ast
import inspect
import textwrap
from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .search_tree import Tree

Figure = tuple[str, dict[str, Any]]  # a function of knightlib.figures, and its arguments


@dataclass(frozen=True)
class Scene:
    summary: str  # one line, with the answer in it
    data: dict[str, Any]  # for the browser
    tree: Tree
    labels: list[str]  # one for each node of the tree
    figure: Figure | None = None  # the still picture, if that is not the tree
    title: str = ""  # of the still tree, if that is not the summary


class Table(dict[Any, int]):
    """Numbers each distinct thing, so that it is sent to the browser only once.

    >>> words = Table()
    >>> words.numbers(["take", "leave", "take"]), list(words)
    ([0, 1, 0], ['take', 'leave'])
    """

    def __missing__(self, thing: Hashable) -> int:
        self[thing] = len(self)
        return self[thing]

    def numbers(self, things: Iterable[Hashable]) -> list[int]:
        return list(map(self.__getitem__, things))


class Listing:
    """The source of some functions, one after another."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._places: dict[str, dict[int, int]] = {}  # file -> line there -> line here

    def add(self, code: Any) -> dict[int, int]:
        """List a code object, unless it is inside one that is listed. Say where each line went."""
        places = self._places.setdefault(code.co_filename, {})
        if code.co_firstlineno in places:
            return places
        try:
            lines, first = inspect.getsourcelines(code)
        except OSError:
            lines = [f"# Python has not kept the source of {code.co_name}."]
            first = code.co_firstlineno
        if self.lines:
            self.lines.append("")
        source = textwrap.dedent("".join(lines))
        folded = _rest_of_docstrings(source)
        for index, line in enumerate(source.splitlines()):
            if index not in folded:
                places[first + index] = len(self.lines)
                self.lines.append(f'{line} …"""' if index + 1 in folded else line)
        return places


def _rest_of_docstrings(source: str) -> set[int]:
    """The lines, counted from 0, of every docstring after its first. They would fill the pane."""
    lines: set[int] = set()
    with suppress(SyntaxError):  # a lambda's line may be only part of a statement
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
                lines.update(range(node.body[0].lineno, node.body[0].end_lineno or 0))
    return lines

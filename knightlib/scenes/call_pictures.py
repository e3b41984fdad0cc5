"""The picture beside a watched function: the student's own, or a puzzle's board."""

import inspect
from collections.abc import Callable
from types import CodeType
from typing import Any

from ..shortening import clipped, fingerprint, written
from ..words import counted
from .call_labels import parameters
from .puzzle_boards import Puzzle
from .recording import Call
from .scene import Figure, Table
from .search_scene import placed
from .search_tree import Tree

MOST_CELLS = 400


class Pictures:
    """Draws nothing. Each kind of picture is a subclass."""

    def draw(self, stack: list[Call]) -> int:
        """The number of the picture for these waiting calls, or -1."""
        return -1

    def data(self) -> dict[str, Any]:
        """The pictures' part of the scene."""
        return {}

    def judge(self, picture: int) -> tuple[str, str] | None:
        """The label and the fate of a call that begins with this picture, if the picture knows."""
        return None

    def findings(self) -> list[str]:
        """What the pictures add to the summary."""
        return []

    def figure(self) -> Figure | None:
        return None


class OwnPictures(Pictures):
    """`picture(*arguments)` gives a list or a grid, for the innermost call that it suits."""

    def __init__(self, picture: Callable[..., Any]) -> None:
        self._picture, self._grids = picture, Table()
        self._suits: dict[CodeType, bool] = {}
        self._error = ""
        self._known: dict[bytes | None, int] = {}  # by fingerprint

    def draw(self, stack: list[Call]) -> int:
        for call in reversed(stack):
            if self._suits.get(call.code) is False:
                continue
            try:
                number = self._number(self._picture(*_arguments(call)))
            except Exception as error:
                self._error = f"{type(error).__name__}: {clipped(str(error), 200)}"
                # A wrapper and its helper take different arguments. The first call decides.
                if self._suits.setdefault(call.code, False):
                    return self._grids[f"The picture failed. {self._error}"]
            else:
                self._suits[call.code] = True
                return number
        return -1

    def _number(self, value: Any) -> int:
        mark = fingerprint(value)
        if mark is None or mark not in self._known:
            self._known[mark] = self._grids[_grid(value)]
        return self._known[mark]

    def data(self) -> dict[str, Any]:
        if not self._grids:
            raise ValueError(
                "picture must take the arguments of a call, and return a list or a list of lists, "
                f"such as picture=lambda path, left: path. Trying it gave {self._error}"
            )
        rows = Table()
        pictures = [grid if isinstance(grid, str) else rows.numbers(grid) for grid in self._grids]
        boxes = _box_size(next(iter(self._grids)))
        return {"pictures": pictures, "rows": list(rows), "boxes": boxes}


def _arguments(call: Call) -> list[Any]:
    code = call.code
    values = [call.objects[name] for name in parameters(code)[: code.co_argcount]]
    if code.co_flags & inspect.CO_VARARGS:
        values += call.objects[code.co_varnames[code.co_argcount + code.co_kwonlyargcount]]
    return values


def _grid(value: Any) -> tuple[tuple[str, ...], ...]:
    """A list or a list of lists, as rows of text."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(value, list | tuple):
        raise TypeError(f"it returned {written(value, 60)}")
    is_grid = value and all(isinstance(row, list) for row in value)
    rows = value if is_grid else [value]
    if (cells := sum(map(len, rows))) > MOST_CELLS:
        raise ValueError(f"a picture holds {MOST_CELLS} cells, and this has {cells:,}")
    return tuple(tuple(map(_cell, row)) for row in rows)


def _cell(value: Any) -> str:
    if type(value) is int and abs(value) < 10**9:
        return str(value)
    if isinstance(value, str):
        return clipped(value, 24)
    return "" if value is None else written(value, 24)


def _box_size(grid: Any) -> int:
    """2 or 3 if the grid looks like a sudoku, whose boxes are worth drawing, or else 0."""
    size = {4: 2, 9: 3}.get(len(grid), 0)
    digits = set("123456789"[: len(grid)])
    for row in grid:
        given = [cell for cell in row if cell not in ("0", ".", "", " ")]
        if len(row) != len(grid) or len(digits.intersection(given)) != len(given):
            return 0
    return size if any(digits.intersection(row) for row in grid) else 0


class BoardPictures(Pictures):
    """A puzzle's board, showing the path that the waiting calls hold.

    A picture is a node in a tree of every path seen, so a long path costs no more than a short one.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._paths = puzzle, Tree()
        self._children: dict[tuple[int, Any], int] = {}
        self._faults: dict[str, str] = {}
        self._spoilt: set[int] = set()  # paths with an illegal move anywhere
        self._last: tuple[list[Any], int] = ([], -1)
        self._node([puzzle.root])

    def draw(self, stack: list[Call]) -> int:
        for state in self._candidates(stack):
            try:
                if list(state) == self._last[0] and self._last[1] >= 0:
                    return self._last[1]
                path = self._puzzle.path_of(state)
            except (TypeError, ValueError):
                continue
            self._last = (list(state), self._node(path))
            return self._last[1]
        return 0

    def _candidates(self, stack: list[Call]) -> list[Any]:
        """What may be the path: a call's first list, or else each call's first argument."""
        call = stack[-1]
        names = [*parameters(call.code), *call.code.co_freevars, *call.objects]
        values = [call.objects.get(name) for name in names]
        lists = [value for value in values if isinstance(value, list)]
        others: list[Any] = [value for value in values if isinstance(value, tuple)]
        if self._puzzle.root is not None and not lists:
            firsts = [_arguments(each)[:1] for each in stack if each.code is call.code]
            others.append([value for first in firsts for value in first])
        return [*lists, *others]

    def _node(self, path: list[Any]) -> int:
        node = -1
        for depth, choice in enumerate(path):
            child = self._children.get((node, choice))
            node = self._grow(node, path[: depth + 1]) if child is None else child
        return node

    def _grow(self, parent: int, path: list[Any]) -> int:
        puzzle, paths = self._puzzle, self._paths
        fault = puzzle.fault(path[:-1], path[-1]) if parent >= 0 else None
        node = paths.grow(parent, path[-1], "illegal" if fault else "allowed")
        self._children[parent, path[-1]] = node
        if fault:
            self._faults[str(node)] = f"That breaks a rule: {fault}."
        if fault or parent in self._spoilt:
            self._spoilt.add(node)
        elif puzzle.wants_longest:
            if parent < 0 or paths.depth[node] > paths.depth[paths.best]:
                paths.best = node
        elif not puzzle.lacks(path):
            paths.fate[node] = "solution"
            paths.solutions.append(node)
        return node

    def data(self) -> dict[str, Any]:
        paths = {"parent": self._paths.parent, **placed(self._puzzle, self._paths)}
        return {
            "board": self._puzzle.board,
            "paths": paths | {"faults": self._faults},
            "winners": self._paths.winners(),
        }

    def judge(self, picture: int) -> tuple[str, str] | None:
        if len(self._paths.parent) == 1:
            return None  # no path was ever found among the arguments
        fate = "best" if picture == self._paths.best else self._paths.fate[picture]
        return self._puzzle.label(self._paths.choice[picture]), fate

    def findings(self) -> list[str]:
        paths = self._paths
        if self._puzzle.wants_longest:
            found = [f"best {self._puzzle.score(paths.depth[paths.best])}"]
        else:
            found = [counted(len(paths.solutions), "solution")]
        return found + [counted(len(self._faults), "illegal move")] if self._faults else found

    def figure(self) -> Figure | None:
        path = self._paths.path((self._paths.winners() or [self._last[1]])[-1])
        return self._puzzle.figure(path or [self._puzzle.root], self._paths.choice)

"""The picture beside a watched function: the student's own, or a puzzle's board.

Each kind can `draw` the waiting calls, which gives a picture's number. Helpers are drawn too, until
they are known for helpers, so `data` takes notice only of the steps that were kept.
"""

import inspect
from collections.abc import Callable, Collection
from types import CodeType
from typing import Any

from ..shortening import clipped, shortened
from ..words import counted
from .call_labels import parameters
from .puzzle_boards import Puzzle
from .recording import Steps
from .scene import Figure, Table
from .search_scene import placed
from .search_tree import Tree
from .variables import Scope

MOST_CELLS = 400


class OwnPictures:
    """`picture(*arguments)` gives a list or a grid, for the innermost call that it suits."""

    def __init__(self, picture: Callable[..., Any]) -> None:
        self._picture = picture
        self._grids = Table()
        self._suits: dict[CodeType, bool] = {}
        self._error = ""

    def draw(self, waiting: list[Scope]) -> int:
        for call in reversed(waiting):
            code = call.frame.f_code
            if self._suits.get(code) is False:
                continue
            try:
                number = self._grids[_grid(self._picture(*_arguments(call)))]
            except Exception as error:
                # A wrapper and its helper take different arguments. The first call decides.
                if self._suits.setdefault(code, False):
                    return self._grids[f"The picture failed: {shortened(error, 200)}"]
                self._error = self._error or shortened(error, 200)
            else:
                self._suits[code] = True
                return number
        return -1

    def data(self, steps: Steps) -> dict[str, Any]:
        """The pictures' part of the scene."""
        used = set(steps.picture) - {-1}
        if not used:
            raise ValueError(
                "picture must take the arguments of a call, and return a list or a list of lists, "
                f"such as picture=lambda path, left: path. Trying it gave {self._error}."
            )
        grids = [grid if number in used else "" for grid, number in self._grids.items()]
        rows = Table()
        pictures = [grid if isinstance(grid, str) else rows.numbers(grid) for grid in grids]
        return {"pictures": pictures, "rows": list(rows), "boxes": _box_size(grids[min(used)])}


def _arguments(call: Scope) -> list[Any]:
    code = call.frame.f_code
    values = [call.given[name] for name in code.co_varnames[: code.co_argcount]]
    if code.co_flags & inspect.CO_VARARGS:
        values += call.given[code.co_varnames[code.co_argcount + code.co_kwonlyargcount]]
    return values


def _grid(value: Any) -> tuple[tuple[str, ...], ...]:
    """A list or a list of lists, as rows of text."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(value, list | tuple):
        raise TypeError(f"it returned {shortened(value, 60)}")
    rows = value if value and all(isinstance(row, list) for row in value) else [value]
    if (cells := sum(map(len, rows))) > MOST_CELLS:
        raise ValueError(f"a picture holds {MOST_CELLS} cells, and this has {cells:,}")
    return tuple(tuple(map(_cell, row)) for row in rows)


def _cell(value: Any) -> str:
    if type(value) is str:
        return clipped(value, 24)
    return "" if value is None else shortened(value, 24)


def _box_size(grid: Any) -> int:
    """2 or 3 if the grid looks like a sudoku, whose boxes are worth drawing, or else 0."""
    digits = set("123456789"[: len(grid)])
    for row in grid:
        given = [cell for cell in row if cell not in ("0", ".", "", " ")]
        if len(row) != len(grid) or len(digits.intersection(given)) != len(given):
            return 0
    return {4: 2, 9: 3}.get(len(grid), 0) if any(map(digits.intersection, grid)) else 0


class BoardPictures:
    """A puzzle's board, with the path that the waiting calls hold, or that `spy` was given.

    A picture is a node in a tree of every path seen, so a long path costs no more than a short one.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.has_moved = False  # whether any path was found
        self._puzzle = puzzle
        self._paths = Tree()
        self._children: dict[tuple[int, Any], int] = {}
        self._faults: dict[int, str] = {}  # the first rule that each path breaks
        self._illegal: dict[int, str] = {}  # those that break one with their last move
        self._last: tuple[list[Any], int] = ([], self._node([puzzle.root]))
        self._leftovers: list[list[Any]] = []  # for each call of `spy`

    def draw(self, waiting: list[Scope]) -> int:
        if self._leftovers:
            return self._last[1]
        for state in self._candidates(waiting):
            try:
                return self._read(state)
            except (TypeError, ValueError):
                continue
        return 0

    def spy(self, state: Any, found: bool, visited: Collection[Any]) -> str:
        """Show this path until further notice, and say what there is to say about it."""
        before = self._last[1] if self._leftovers else -1
        node = self._read(state)
        path = self._paths.path(node)
        words = f"Your code shows the path {shortened(state, 60)}."
        if found:
            reason = self._faults.get(node) or self._puzzle.lacks(path)
            words = f"Your code says that this is a solution{f', but {reason}' if reason else ''}."
        elif node == before:
            words = "The list has not changed. If this line follows an undo, the undo is missing."
        # Only a search for the longest path must unmark what it takes back.
        stale = sorted(set(visited) - set(path)) if self._puzzle.wants_longest else []
        self._leftovers.append([self._puzzle.place(square) for square in stale[:200]])
        if stale:
            words += f" Marked visited but not on the path: {counted(len(stale), 'square')}."
        return words

    def _candidates(self, waiting: list[Scope]) -> list[Any]:
        """What may be the path: a call's first list, or else each call's first argument."""
        call, code = waiting[-1], waiting[-1].frame.f_code
        values = [call.given.get(n) for n in (*parameters(code), *code.co_freevars, *call.given)]
        lists = [value for value in values if isinstance(value, list)]
        others: list[Any] = [value for value in values if isinstance(value, tuple)]
        if self._puzzle.root is not None and not lists:
            firsts = [_arguments(each)[:1] for each in waiting if each.frame.f_code is code]
            others.append([value for first in firsts for value in first])
        return [*lists, *others]

    def _read(self, state: Any) -> int:
        path = self._puzzle.path_of(state)
        if path != self._last[0]:
            self._last = (path, self._node(path))
        return self._last[1]

    def _node(self, path: list[Any]) -> int:
        node = -1
        for depth, choice in enumerate(path):
            parent, node = node, self._children.get((node, choice), -1)
            if node < 0:
                node = self._children[parent, choice] = self._paths.grow(parent, choice, "allowed")
                if depth and (fault := self._puzzle.fault(path[:depth], choice)):
                    self._illegal[node] = fault
                if fault := self._faults.get(parent) or self._illegal.get(node, ""):
                    self._faults[node] = fault
        return node

    def data(self, steps: Steps) -> dict[str, Any]:
        """The board's part of the scene. This also judges each path that the steps show."""
        paths, puzzle = self._paths, self._puzzle
        spied = [at for at, kind in enumerate(steps.kind) if kind == "spy"]
        for at in range(spied[0] if spied else 0):  # drawn before it was known that spy would say
            steps.picture[at] = 0
        used = set(steps.picture)
        for node in reversed(range(1, len(paths.parent))):
            if node in used:
                used.add(paths.parent[node])
        self.has_moved = len(used) > 1
        self._illegal = {node: fault for node, fault in self._illegal.items() if node in used}
        legal = sorted(used - self._faults.keys())
        if puzzle.wants_longest:
            paths.best = max(legal, key=lambda node: paths.depth[node])
        else:
            paths.solutions = [node for node in legal if not puzzle.lacks(paths.path(node))]
        faults = {str(node): f"That breaks a rule: {why}." for node, why in self._illegal.items()}
        return {
            "board": puzzle.board,
            "paths": {"parent": paths.parent, **placed(puzzle, paths), "faults": faults},
            "winners": paths.winners(),
            "leftover": dict(zip(map(str, spied), self._leftovers, strict=False)),
        }

    def judge(self, picture: int) -> tuple[str, str]:
        """The label and the fate of a call that begins with this picture."""
        fate = "illegal" if picture in self._illegal else "allowed"
        if picture in self._paths.winners():
            fate = "best" if self._puzzle.wants_longest else "solution"
        return self._puzzle.label(self._paths.choice[picture]), fate

    def findings(self) -> list[str]:
        """What the board adds to the summary."""
        paths = self._paths
        found = counted(len(paths.solutions), "solution")
        if self._puzzle.wants_longest:
            found = f"best {self._puzzle.score(paths.depth[paths.best])}"
        return [found, counted(len(self._illegal), "illegal move")] if self._illegal else [found]

    def figure(self, last: int) -> Figure | None:
        """The still picture: a winning path, or else the `last`."""
        path = self._paths.path((self._paths.winners() or [last])[-1])
        return self._puzzle.figure(path, self._paths.choice)

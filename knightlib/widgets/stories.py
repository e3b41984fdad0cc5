"""What differs between the searches that the player shows: the board, and the words."""

from collections.abc import Sequence
from typing import Any

from .. import figures
from ..greedy import greedy_walk
from ..inputs import whole
from ..moves import KNIGHT, refusal
from ..puzzles import Cell, attack, beside, read_maze
from ..spiral import position
from ..words import counted
from ..world import MAX_BASE


class Story:
    """A path here is a list of the search loop's choices, from the root."""

    title: str
    board: dict[str, Any]  # for static/search-view.js
    root: Any
    words: dict[str, str]  # a sentence for each kind of event
    greedy: Sequence[Any] = ()

    def place(self, choice: Any) -> tuple[int, int]:
        """Where the board draws a choice."""
        return choice

    def path_of(self, state: Sequence[Any]) -> list[Any]:
        """The path that a student's list stands for."""
        raise NotImplementedError

    def fault(self, path: list[Any], choice: Any) -> str | None:
        """The rule that a student's search broke by adding `choice`, if any."""
        raise NotImplementedError

    def still(self, title: str, path: list[Any], tried: list[Any]) -> figures.Picture:
        raise NotImplementedError


class Queens(Story):
    root = None
    words = {
        "start": "Start with an empty board.",
        "advance": "Put a queen in row {0[0]}, column {0[1]}.",
        "reject": "Row {0[0]}: {detail}.",
        "dead end": "Dead end: the next row has no safe column. Take back the queen in row {0[0]}.",
        "retreat": "Nothing is left to try below it, so take back the queen in row {0[0]}.",
        "solution": "A solution: every row has a queen, and none attacks another.",
        "none": "There is no solution.",
    }

    def __init__(self, n: int) -> None:
        self.n = whole("n", n, 1, 12)
        self.title = counted(self.n, "queen")
        self.board = {"kind": "queens", "rows": ["." * self.n] * self.n}

    def place(self, choice: Cell | None) -> Cell:
        return choice or (0, 0)

    def path_of(self, state: Sequence[int]) -> list[Any]:
        return [None, *enumerate(whole("a queen's column", column) for column in state)]

    def fault(self, path: list[Any], choice: Cell) -> str | None:
        if not all(0 <= each < self.n for each in choice):
            return f"row {choice[0]}, column {choice[1]} is off the board"
        return attack(path[1:], choice)

    def still(self, title: str, path: list[Any], tried: list[Any]) -> figures.Picture:
        columns = [column % self.n for _, column in path[1 : self.n + 1]]
        return figures.queens(title, columns, self.n)


class Maze(Story):
    title = "Maze"
    words = {
        "start": "Start on S, at {0}.",
        "advance": "Step to {0}.",
        "dead end": "Dead end: every cell beside {0} is a wall or has been tried. Step back.",
        "retreat": "Nothing is left to try from {0}, so step back.",
        "solution": "That is the exit: a way out in {detail} steps.",
        "none": "There is no way out: every cell in reach has been tried.",
    }

    def __init__(self, maze: str, editable: bool = False) -> None:
        self.maze = maze
        self.root, _, self.open_cells = read_maze(maze)
        self.board = {"kind": "maze", "rows": maze.split(), "editable": editable}

    def path_of(self, state: Sequence[Cell]) -> list[Any]:
        if not all(isinstance(cell, tuple | list) and len(cell) == 2 for cell in state):
            raise TypeError(f"A maze path is a list of (row, column) cells; got {state!r:.100}.")
        cells = [(whole("row", row), whole("column", column)) for row, column in state]
        return cells if cells[:1] == [self.root] else [self.root, *cells]

    def fault(self, path: list[Any], choice: Cell) -> str | None:
        if choice not in self.open_cells:
            return f"{choice} is not an open cell"
        if choice not in beside(path[-1]):
            return f"{choice} is not beside {path[-1]}"
        return f"{choice} is on the path already" if choice in path else None

    def still(self, title: str, path: list[Any], tried: list[Any]) -> figures.Picture:
        return figures.maze(title, self.maze, path=path, tried=tried)


class Knight(Story):
    root = 1
    words = {
        "start": "Start on square 1.",
        "advance": "Move to square {0}.",
        "dead end": "Dead end: square {0} has no legal move. Take back the move.",
        "retreat": "Nothing is left to try from square {0}, so take back the move.",
        "best": "The longest walk so far: {moves}, ending on square {0}.",
        "prune": "Pruned at square {0}: {made} made + at most {more:,} more "
        "cannot beat the best so far, {best}.",
        "pruned": "Take back the move to square {0}, and skip everything below it.",
    }

    def __init__(self, base: int) -> None:
        self.base = whole("base", base, 2, MAX_BASE)
        self.title = f"Knight in base {self.base}"
        self.board = {"kind": "spiral", "base": self.base}
        self.greedy = greedy_walk(self.base).squares

    def place(self, choice: int) -> tuple[int, int]:
        return position(choice)

    def path_of(self, state: Sequence[int]) -> list[Any]:
        squares = [whole("square", square, 1, 10**12) for square in state]
        return squares if squares[:1] == [1] else [1, *squares]

    def fault(self, path: list[Any], choice: int) -> str | None:
        return refusal(path[-1], choice, self.base, path, KNIGHT)

    def still(self, title: str, path: list[Any], tried: list[Any]) -> figures.Picture:
        return figures.board(title, base=self.base, path=path)

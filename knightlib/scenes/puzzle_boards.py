"""What differs between the searches that the player shows: the board, the labels and the words."""

from collections.abc import Callable, Sequence
from typing import Any

from ..greedy import greedy_walk
from ..inputs import refused, whole
from ..moves import KNIGHT, refusal
from ..puzzles import Cell, attack, beside, read_maze
from ..spiral import position
from ..words import counted, in_figures
from ..world import MAX_BASE
from .scene import Figure
from .search_tree import plain_label


class Puzzle:
    """Any search at all. A subclass adds a board, and the rules by which to judge a student's path.

    A path here is a list of the search loop's choices, from the root.
    """

    root: Any = None
    board: dict[str, Any] = {"view": "choices"}  # for static/puzzle-boards.js
    wants_longest = False
    marked: Sequence[Any] = ()  # a path to pick out in the tree
    marked_name = ""
    words = {  # a sentence for each kind of event; {0} is the choice
        "start": "Start at the root, with nothing chosen.",
        "advance": "Choose {label}.",
        "reject": "Reject {label}: {detail}.",
        "dead end": "Dead end: no choice can follow {label}. Take it back.",
        "retreat": "Nothing is left to try after {label}, so take it back.",
        "solved": "Take back {label}, and look for another solution.",
        "solution": "A solution, after {choices}.",
        "best": "The best so far: {score}.",
        "prune": "Pruned at {label}: at most {score} cannot beat the best so far, {best}.",
        "pruned": "Take back {label}, and skip everything below it.",
        "end": "Back at the root, with nothing left to try.",
        "none": "",
    }

    def __init__(self, title: str, label: Callable[[Any], Any] = plain_label) -> None:
        self.title = title
        self._label = label

    def label(self, choice: Any) -> str:
        """What is written in a choice's node."""
        return "" if choice is None else str(self._label(choice))

    def place(self, choice: Any) -> tuple[int, int] | None:
        """Where the board draws a choice."""
        return None

    def score(self, value: Any) -> str:
        """A score, in words."""
        return in_figures(value)

    def figure(self, path: list[Any], tried: list[Any]) -> Figure | None:
        """The still picture of a path, or None for a picture of the tree."""
        return None

    def path_of(self, state: Sequence[Any]) -> list[Any]:
        """The path that a student's list stands for. TypeError or ValueError if there is none."""
        return [self.root, *state]

    def fault(self, path: list[Any], choice: Any) -> str | None:
        """The rule that a student's search broke by adding `choice`, if any."""
        return None

    def lacks(self, path: list[Any]) -> str | None:
        """Why a legal path is not yet a solution, or None if it is one."""
        return None


class Queens(Puzzle):
    words = Puzzle.words | {
        "start": "Start with an empty board.",
        "advance": "Put a queen in row {0[0]}, column {0[1]}.",
        "reject": "Row {0[0]}: {detail}.",
        "dead end": "Dead end: the next row has no safe column. Take back the queen in row {0[0]}.",
        "retreat": "Nothing is left to try below it, so take back the queen in row {0[0]}.",
        "solved": "Take back the queen in row {0[0]}, and look for another solution.",
        "solution": "A solution: every row has a queen, and none attacks another.",
        "none": "There is no solution.",
    }

    def __init__(self, n: int) -> None:
        self.n = whole("n", n, 1, 12)
        super().__init__(counted(self.n, "queen"), lambda cell: cell[1])
        rows = [(".+" * self.n)[row % 2 :][: self.n] for row in range(self.n)]
        self.board = {"view": "grid", "rows": rows, "piece": "queen", "crosses": "siblings"}

    def place(self, choice: Cell | None) -> Cell | None:
        return choice

    def figure(self, path: list[Any], tried: list[Any]) -> Figure:
        columns = [column % self.n for _, column in path[1 : self.n + 1]]
        return "queens", {"columns": columns, "n": self.n}

    def path_of(self, state: Sequence[int]) -> list[Any]:
        return [None, *enumerate(whole("a queen's column", column) for column in state)]

    def fault(self, path: list[Any], choice: Cell) -> str | None:
        if not all(0 <= each < self.n for each in choice):
            return f"row {choice[0]}, column {choice[1]} is off the board"
        return attack(path[1:], choice)

    def lacks(self, path: list[Any]) -> str | None:
        return f"row {len(path) - 1} has no queen" if len(path) <= self.n else None


class Maze(Puzzle):
    words = Puzzle.words | {
        "start": "Start on S, at {0}.",
        "advance": "Step to {0}.",
        "dead end": "Dead end: every cell beside {0} is a wall or has been tried. Step back.",
        "retreat": "Nothing is left to try from {0}, so step back.",
        "solution": "That is the exit: a way out in {detail} steps.",
        "none": "There is no way out: every cell in reach has been tried.",
    }

    def __init__(self, maze: str, editable: bool = False) -> None:
        super().__init__("Maze")
        self.root, self.end, self.open_cells = read_maze(maze)
        self.maze = "\n".join(maze.split())
        self.board = {"view": "grid", "rows": maze.split(), "piece": "runner", "crosses": "all"}
        self.board["editable"] = editable

    def place(self, choice: Cell) -> Cell:
        return choice

    def figure(self, path: list[Any], tried: list[Any]) -> Figure:
        return "maze", {"text": self.maze, "path": path, "tried": tried}

    def path_of(self, state: Sequence[Cell]) -> list[Any]:
        if not all(isinstance(cell, tuple | list) and len(cell) == 2 for cell in state):
            raise refused("A maze path is a list of (row, column) cells", state)
        cells = [(whole("row", row), whole("column", column)) for row, column in state]
        return cells if cells[:1] == [self.root] else [self.root, *cells]

    def fault(self, path: list[Any], choice: Cell) -> str | None:
        if choice not in self.open_cells:
            return f"{choice} is not an open cell"
        if choice not in beside(path[-1]):
            return f"{choice} is not beside {path[-1]}"
        return f"{choice} is on the path already" if choice in path else None

    def lacks(self, path: list[Any]) -> str | None:
        return None if path[-1] == self.end else f"{path[-1]} is not the exit"


class Knight(Puzzle):
    root = 1
    wants_longest = True
    marked_name = "greedy"
    words = Puzzle.words | {
        "start": "Start on square 1.",
        "advance": "Move to square {0}.",
        "dead end": "Dead end: square {0} has no legal move. Take back the move.",
        "retreat": "Nothing is left to try from square {0}, so take back the move.",
        "best": "The longest walk so far: {score}, ending on square {0}.",
        "prune": "Pruned at square {0}: {made} made + at most {more:,} more "
        "cannot beat the best so far, {best}.",
        "pruned": "Take back the move to square {0}, and skip everything below it.",
    }

    def __init__(self, base: int) -> None:
        self.base = whole("base", base, 2, MAX_BASE)
        super().__init__(f"Knight in base {self.base}")
        self.board = {"view": "spiral", "base": self.base}
        self.marked = greedy_walk(self.base).squares

    def place(self, choice: int) -> tuple[int, int]:
        return position(choice)

    def score(self, value: Any) -> str:
        return counted(value, "move")

    def figure(self, path: list[Any], tried: list[Any]) -> Figure:
        return "board", {"base": self.base, "path": path}

    def path_of(self, state: Sequence[int]) -> list[Any]:
        squares = [whole("square", square, 1, 10**12) for square in state]
        return squares if squares[:1] == [1] else [1, *squares]

    def fault(self, path: list[Any], choice: int) -> str | None:
        return refusal(path[-1], choice, self.base, path, KNIGHT)

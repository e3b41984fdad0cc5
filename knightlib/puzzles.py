"""Two smaller puzzles for the backtracking loop: queens and mazes."""

from collections.abc import Iterator

from .inputs import refused, whole
from .search import Event, explore

Cell = tuple[int, int]  # (row, column), counted from 0 at the top left

MAZE = """\
S...#....
.##.#.##.
.#..#.#..
.###..#.#
......#..
.#.####.#
.#...#..E"""


def attack(queens: list[Cell], cell: Cell) -> str | None:
    """Which of the queens in other rows attacks `cell`, in words, or None if it is safe."""
    row, column = cell
    for r, c in queens:
        if c == column or abs(c - column) == abs(r - row):
            return f"column {column} is attacked by the queen in row {r}"
    return None


def queens_search(n: int, *, max_nodes: int = 10**6) -> Iterator[Event]:
    """Place n queens, one in each row. The root is the empty board, None; other choices are cells.

    >>> sum(kind == "solution" for kind, _, _ in queens_search(8))
    92
    """
    n = whole("n", n, 1, 30)
    return explore(
        None,
        lambda path, visited: [(len(path) - 1, column) for column in range(n)],
        reject=lambda path, cell: attack(path[1:], cell),
        goal=lambda path: len(path) > n,
        max_nodes=max_nodes,
    )


def read_maze(maze: str) -> tuple[Cell, Cell, set[Cell]]:
    """The start, the exit and the open cells of a maze drawn with S, E, . (open) and # (wall).

    >>> start, end, open_cells = read_maze("S.#E")
    >>> start, end, sorted(open_cells)
    ((0, 0), (0, 3), [(0, 0), (0, 1), (0, 3)])
    """
    rows = maze.split() if isinstance(maze, str) else []
    text = "".join(rows)
    rectangle = len({len(row) for row in rows}) == 1 and max(len(rows), len(rows[0])) <= 50
    if not rectangle or sorted(text.replace(".", "").replace("#", "")) != ["E", "S"]:
        raise refused(
            "maze must be text in rows of equal length, at most 50 by 50, with one S, one E, "
            "and otherwise . (open) and # (wall), such as 'S.#\\n..E'",
            maze,
            right_kind=isinstance(maze, str),
        )
    cells = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    open_cells = {cell for cell, mark in zip(cells, text, strict=True) if mark != "#"}
    return cells[text.index("S")], cells[text.index("E")], open_cells


def beside(cell: Cell) -> list[Cell]:
    """The four cells next to `cell`: right, down, left, up."""
    row, column = cell
    return [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]


def maze_search(maze: str = MAZE) -> Iterator[Event]:
    r"""Look for one way out. The last event is "solution", or "finish" if there is no way.

    >>> [cell for kind, cell, _ in maze_search("S.\n#E") if kind == "advance"]
    [(0, 0), (0, 1), (1, 1)]
    """
    start, end, untried = read_maze(maze)

    def options(path: list[Cell], visited: set[Cell]) -> Iterator[Cell]:
        untried.remove(path[-1])  # never put back: a cell that failed once would fail again
        return (cell for cell in beside(path[-1]) if cell in untried)

    def until_solved() -> Iterator[Event]:
        for event in explore(start, options, goal=lambda path: path[-1] == end):
            yield event
            if event[0] == "solution":
                return

    return until_solved()

"""Pictures of queens and mazes."""

from collections.abc import Iterable, Sequence
from typing import Any

from .. import later
from ..inputs import inches, listing, whole, whole_pairs
from ..puzzles import Cell, attack, read_maze
from . import descriptions
from .picture import BLUE, INK, RED, Picture, canvas, legend, rendered


def queens(
    title: str, columns: Sequence[int], n: int, *, size: float = 2.4, alt: str | None = None
) -> Picture:
    """An n by n board with a queen in `columns[row]` of each row. A line joins two that attack.

    >>> queens("A solution", [1, 3, 0, 2], 4)
    <Picture: A solution: queens in columns [1, 3, 0, 2]>
    """
    n, size = whole("n", n, 1, 30), inches("size", size)
    columns = listing("columns", columns, "[1, 3, 0, 2]")
    cells = [(row, whole("column", column, 0, n - 1)) for row, column in enumerate(columns)]
    whole("the number of queens", len(cells), 0, n)

    def draw() -> Any:
        dark = [[(row + column) % 2 == 1 for column in range(n)] for row in range(n)]
        figure, axes = _grid(title, dark, "#d9dfe8", size / n)
        for row, column in cells:
            axes.text(column, row, "♛", size=52 * size / n, color=INK, ha="center", va="center")
            for r, c in cells[:row]:
                if attack([(r, c)], (row, column)):
                    axes.plot([c, column], [r, row], color=RED, linewidth=2.5, linestyle="--")
        return figure

    alt = alt or f"{title}: queens in columns {[column for _, column in cells]}"
    return rendered(draw, alt, descriptions.of_queens(n, cells))


def maze(
    title: str,
    text: str,
    *,
    path: Sequence[Cell] = (),
    tried: Iterable[Cell] = (),
    size: float = 3.4,
    alt: str | None = None,
) -> Picture:
    """A maze, with a path through it and a cross on each other cell that was tried.

    >>> maze("A corridor", "S.E", path=[(0, 0), (0, 1)])
    <Picture: A corridor>
    """
    start, end, _ = read_maze(text)
    size = inches("size", size)
    path, tried = whole_pairs("path", path, "[(0, 0)]"), whole_pairs("tried", tried, "[(0, 0)]")
    given_up = sorted(set(tried) - set(path))

    def draw() -> Any:
        walls = [[mark == "#" for mark in line] for line in text.split()]
        cell = min(0.6, size / max(len(walls), len(walls[0])))
        figure, axes = _grid(title, walls, "#3d4757", cell)
        if path:
            rows, columns = zip(*path, strict=True)
            axes.plot(columns, rows, color=BLUE, linewidth=3, marker=".", label="path")
        if given_up:
            rows, columns = zip(*given_up, strict=True)
            axes.scatter(columns, rows, marker="x", color=RED, label="tried, then left")
        disc = {"boxstyle": "circle,pad=0.2", "facecolor": "white", "edgecolor": INK}
        for letter, (row, column) in (("S", start), ("E", end)):
            axes.text(column, row, letter, weight="bold", ha="center", va="center", bbox=disc)
        legend(axes, columns=2)
        return figure

    return rendered(draw, alt or title, descriptions.of_maze(text, path, given_up))


def _grid(title: str, dark: list[list[bool]], colour: str, cell: float) -> tuple[Any, Any]:
    """A figure and its axes, with each dark cell in `colour`."""
    rows, columns = len(dark), len(dark[0])
    figure, axes = canvas(title, columns * cell, rows * cell)
    axes.set_axis_on()
    shades = later.colors.ListedColormap(["white", colour])
    axes.imshow(dark, cmap=shades, vmin=0, vmax=1, interpolation="nearest")
    axes.set(xticks=range(0, columns, 1 + columns // 13), yticks=range(0, rows, 1 + rows // 13))
    axes.set_xlabel("column", size=9)
    axes.set_ylabel("row", size=9)
    axes.tick_params(labelsize=8, length=0)
    return figure, axes

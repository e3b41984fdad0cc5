"""Pictures of a grid that is divided into regions: a map to colour, and a sudoku."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import product
from math import ceil, dist, floor
from statistics import fmean
from typing import Any

from .. import later
from ..inputs import function_or_none, refused
from ..puzzles import Cell, beside
from ..sudoku import Grid
from .descriptions import listed
from .picture import BLUE, GREY, INK, ORANGE, Picture, canvas, rendered, why_undrawn

CELLS = list(product(range(9), range(9)))


def regions(
    title: str, rows: Sequence[str], *, colours: Mapping[str, str] | None = None
) -> Picture:
    """A map, given as rows of letters. `colours` maps some of the letters to names of colours.

    >>> regions("Two regions", ["AAB", "ABB"], colours={"A": "red"})
    <Picture: Two regions>
    """
    is_text = isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows)
    if not is_text or len(set(map(len, rows))) != 1 or not 0 < len("".join(rows)) <= 2500:
        wanted = "rows must be a list of equally long strings, with at most 2,500 letters in all"
        raise refused(f"{wanted}, such as ['AAB', 'ABB']", rows, right_kind=True)
    colours = {} if colours is None else colours
    if not isinstance(colours, Mapping) or not all(map(_is_colour, colours.values())):
        raise refused("colours must be a dict such as {'A': 'red'}", colours, right_kind=True)
    letters = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    cells_of = {
        name: [cell for cell in letters if letters[cell] == name]
        for name in sorted(set(letters.values()))
    }
    lines = []
    for name, cells in cells_of.items():
        touching = {letters.get(other, name) for cell in cells for other in beside(cell)} - {name}
        colour = colours.get(name, "no colour")
        lines.append(f"{name} ({colour}) borders {listed(sorted(touching))}")

    def draw() -> Any:
        scale = 3.6 / max(len(rows), len(rows[0]))
        figure, axes = canvas(title, scale * len(rows[0]), scale * len(rows))
        _outline(axes, letters)
        for name, cells in cells_of.items():
            if name in colours:
                pale = [0.65 + 0.35 * part for part in later.colors.to_rgb(colours[name])]
                _shade(axes, cells, pale)
            row, column = _middle(cells)
            label = f"{name}\n{colours.get(name, '')}".strip()  # for those who cannot tell hues
            axes.text(column, row, label, color=INK, ha="center", va="center")
        return figure

    return rendered(draw, title, "\n".join(lines))


def _is_colour(value: Any) -> bool:
    if why_undrawn():
        return True  # it is only named
    return later.colors.is_color_like(value)


def sudoku(
    title: str,
    grid: Grid,
    *,
    clues: Grid | None = None,
    mark: Cell | None = None,
    notes: Callable[[Grid, int, int], Iterable[int]] | None = None,
) -> Picture:
    """A sudoku. Digits that are not among `clues` are blue, and the cell `mark` is ringed.

    `notes(grid, row, column)` gives the digits to write small in an empty cell.

    >>> sudoku("Empty", [[0] * 9] * 9)
    <Picture: Empty>
    """
    grid, clues = _checked("grid", grid), _checked("clues", grid if clues is None else clues)
    function_or_none("notes", notes, "options")
    if mark is not None and mark not in CELLS:
        raise refused("mark must be a (row, column), each from 0 to 8", mark, right_kind=True)
    empty = [(row, column) for row, column in CELLS if not grid[row][column]]
    small = {cell: list(notes(grid, *cell)) for cell in empty} if notes else {}
    lines = ["Rows and columns count from 0 at the top left."]
    lines += [f"Row {r}: {listed([digit or 'empty' for digit in grid[r]])}" for r in range(9)]
    if mark:
        lines.append(f"The ringed cell is in row {mark[0]}, column {mark[1]}.")
    lines += [f"Small digits in row {r}, column {c}: {listed(small[r, c])}" for r, c in small]

    def draw() -> Any:
        size = 4.2 if notes else 3.2
        figure, axes = canvas(title, size, size)
        _outline(axes, {cell: _box(cell) for cell in CELLS})
        axes.set_axis_on()
        axes.set(xticks=range(9), yticks=range(9), xlabel="column", ylabel="row")
        axes.tick_params(labelsize=8, length=0)
        if mark:
            _ring(axes, mark)
        for row, column in CELLS:
            _write(axes, (row, column), grid[row][column], is_clue=bool(clues[row][column]))
        for (row, column), digits in small.items():
            for digit in digits:
                down, across = divmod(digit - 1, 3)
                place = (column + (across - 1) * 0.29, row + (down - 1) * 0.29)
                axes.text(*place, str(digit), size=7.5, color=INK, ha="center", va="center")
        return figure

    return rendered(draw, title, "\n".join(lines))


def _ring(axes: Any, mark: Cell) -> None:
    """Ring a cell, and shade its row, column and box."""
    seen = [(r, c) for r, c in CELLS if r == mark[0] or c == mark[1] or _box((r, c)) == _box(mark)]
    _shade(axes, seen, "#fdf0d5")
    axes.add_patch(
        later.patches.Circle(mark[::-1], 0.38, fill=False, edgecolor=ORANGE, linewidth=2.5)
    )


def _write(axes: Any, cell: Cell, digit: int, is_clue: bool) -> None:
    _patch(axes, cell, fill=False, ec=GREY, lw=0.4)
    if digit:
        look = {"color": INK, "weight": "bold"} if is_clue else {"color": BLUE, "style": "italic"}
        axes.text(*cell[::-1], str(digit), size=13, ha="center", va="center", **look)


def _checked(name: str, grid: Any) -> Grid:
    with suppress(TypeError):
        if len(grid) == 9 and all(len(row) == 9 and set(row) <= set(range(10)) for row in grid):
            return grid
    wanted = f"{name} must be nine lists of nine digits, with 0 for an empty cell"
    raise refused(wanted, grid, right_kind=True)


def _box(cell: Cell) -> Cell:
    return cell[0] // 3, cell[1] // 3


def _middle(cells: list[Cell]) -> tuple[float, float]:
    """The centre of the cells, or the cell nearest to it if that lies outside them."""
    centre = (fmean(row for row, _ in cells), fmean(column for _, column in cells))
    nearest = min(cells, key=lambda cell: dist(cell, centre))
    around = product((floor(centre[0]), ceil(centre[0])), (floor(centre[1]), ceil(centre[1])))
    return centre if set(around) <= set(cells) else nearest


def _shade(axes: Any, cells: Iterable[Cell], colour: Any) -> None:
    for cell in cells:
        _patch(axes, cell, color=colour, zorder=0)


def _patch(axes: Any, cell: Cell, **look: Any) -> None:
    axes.add_patch(later.patches.Rectangle((cell[1] - 0.5, cell[0] - 0.5), 1, 1, **look))


def _outline(axes: Any, region_of: Mapping[Cell, Any]) -> None:
    """Draw a thick line wherever two regions meet, and round the edge."""
    for (row, column), region in region_of.items():
        for r, c in beside((row, column)):
            if region_of.get((r, c)) != region:
                x, y = (column + c) / 2, (row + r) / 2
                across, down = (r - row) / 2, (c - column) / 2
                ends = [x - across, x + across], [y - down, y + down]
                axes.plot(*ends, color=INK, linewidth=1.8, clip_on=False)
    bottom, right = max(region_of)
    axes.set(xlim=(-0.5, right + 0.5), ylim=(bottom + 0.5, -0.5))

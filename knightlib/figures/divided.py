"""Pictures of a grid that is divided into regions: a map to colour, and a sudoku."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from math import ceil, dist, floor
from statistics import fmean
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import is_color_like, to_rgb
from matplotlib.patches import Circle, Rectangle

from ..inputs import function_or_none
from ..puzzles import Cell, beside
from ..sudoku import Grid
from .descriptions import listed
from .picture import BLUE, GREY, INK, ORANGE, Picture, canvas, house_style, snapshot

CELLS = list(product(range(9), range(9)))


@house_style()
def regions(
    title: str, rows: Sequence[str], *, colours: Mapping[str, str] | None = None
) -> Picture:
    """A map, given as rows of letters. `colours` maps some of the letters to names of colours.

    >>> regions("Two regions", ["AAB", "ABB"], colours={"A": "red"})
    <Picture: Two regions>
    """
    is_text = isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows)
    if not is_text or len(set(map(len, rows))) != 1 or not 0 < len("".join(rows)) <= 2500:
        raise ValueError(
            "rows must be a list of equally long strings, with at most 2,500 letters in all, "
            f"such as ['AAB', 'ABB']; got {rows!r:.200}."
        )
    colours = {} if colours is None else colours
    if not isinstance(colours, Mapping) or not all(map(is_color_like, colours.values())):
        raise ValueError(f"colours must be a dict such as {{'A': 'red'}}; got {colours!r:.200}.")
    letters = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    scale = 3.6 / max(len(rows), len(rows[0]))
    figure, axes = canvas(title, scale * len(rows[0]), scale * len(rows))
    _outline(axes, letters)
    lines = []
    for name in sorted(set(letters.values())):
        cells = [cell for cell in letters if letters[cell] == name]
        if name in colours:
            _shade(axes, cells, [0.65 + 0.35 * part for part in to_rgb(colours[name])])
        row, column = _middle(cells)
        label = f"{name}\n{colours.get(name, '')}".strip()  # named, for those who cannot tell hues
        axes.text(column, row, label, color=INK, ha="center", va="center")
        touching = {letters.get(other, name) for cell in cells for other in beside(cell)} - {name}
        lines.append(
            f"{name} ({colours.get(name, 'no colour')}) borders {listed(sorted(touching))}"
        )
    return snapshot(figure, title, "\n".join(lines))


@house_style()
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
        raise ValueError(f"mark must be a (row, column), each from 0 to 8; got {mark!r:.200}.")
    size = 4.2 if notes else 3.2
    figure, axes = canvas(title, size, size)
    _outline(axes, {cell: _box(cell) for cell in CELLS})
    axes.set_axis_on()
    axes.set(xticks=range(9), yticks=range(9), xlabel="column", ylabel="row")
    axes.tick_params(labelsize=8, length=0)
    lines = ["Rows and columns count from 0 at the top left."]
    lines += [f"Row {r}: {listed([digit or 'empty' for digit in grid[r]])}" for r in range(9)]
    if mark:
        seen = [
            (r, c) for r, c in CELLS if r == mark[0] or c == mark[1] or _box((r, c)) == _box(mark)
        ]
        _shade(axes, seen, "#fdf0d5")
        axes.add_patch(Circle(mark[::-1], 0.38, fill=False, edgecolor=ORANGE, linewidth=2.5))
        lines.append(f"The ringed cell is in row {mark[0]}, column {mark[1]}.")
    for row, column in CELLS:
        axes.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, fill=False, ec=GREY, lw=0.4))
        if digit := grid[row][column]:
            look: dict[str, Any] = {"color": INK, "weight": "bold"}
            if not clues[row][column]:
                look = {"color": BLUE, "style": "italic"}
            axes.text(column, row, str(digit), size=13, ha="center", va="center", **look)
        elif notes:
            small = list(notes(grid, row, column))
            for note in small:
                down, across = divmod(note - 1, 3)
                place = (column + (across - 1) * 0.29, row + (down - 1) * 0.29)
                axes.text(*place, str(note), size=7.5, color=INK, ha="center", va="center")
            lines.append(f"Small digits in row {row}, column {column}: {listed(small)}")
    return snapshot(figure, title, "\n".join(lines))


def _checked(name: str, grid: Any) -> Grid:
    try:
        if len(grid) == 9 and all(len(row) == 9 and set(row) <= set(range(10)) for row in grid):
            return grid
    except TypeError:
        pass
    raise ValueError(
        f"{name} must be nine lists of nine digits, with 0 for an empty cell; got {grid!r:.200}."
    )


def _box(cell: Cell) -> Cell:
    return cell[0] // 3, cell[1] // 3


def _middle(cells: list[Cell]) -> tuple[float, float]:
    """The centre of the cells, or the cell nearest to it if that lies outside them."""
    centre = (fmean(row for row, _ in cells), fmean(column for _, column in cells))
    nearest = min(cells, key=lambda cell: dist(cell, centre))
    around = product((floor(centre[0]), ceil(centre[0])), (floor(centre[1]), ceil(centre[1])))
    return centre if set(around) <= set(cells) else nearest


def _shade(axes: Axes, cells: Iterable[Cell], colour: Any) -> None:
    for row, column in cells:
        axes.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, color=colour, zorder=0))


def _outline(axes: Axes, region_of: Mapping[Cell, Any]) -> None:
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

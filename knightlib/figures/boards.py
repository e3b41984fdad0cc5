"""Pictures of the spiral board."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import ListedColormap, to_rgb
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from ..inputs import base_or_none, inches, listing, whole, whole_pairs
from ..numerals import numeral
from ..spiral import Square, position, ring, square_at
from ..walk import Walk, ending_of, names_for, rule_of
from . import descriptions
from .picture import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE,
    PURPLE,
    RED,
    Picture,
    canvas,
    house_style,
    legend,
    row,
    snapshot,
)

# Each group has a shape as well as a colour: (marker, its width in cells, colour).
STYLES = [
    ("s", 0.9, BLUE),
    ("o", 0.92, ORANGE),
    ("D", 0.72, GREEN),
    ("X", 0.95, RED),
    ("p", 1.0, PURPLE),
    ("P", 0.95, GREY),
]
ORDER = ListedColormap(colormaps["viridis"](np.linspace(0.05, 0.85, 24)))
FARTHEST = 10**18  # further out, a chart's axes cannot tell one square from the next
Box = tuple[int, int, int, int]  # left, right, bottom, top


@house_style()
def board(
    title: str,
    *,
    base: int | None = 10,
    radius: int | None = None,
    around: Square = 1,
    groups: Mapping[str, Iterable[Square]] | None = None,
    path: Iterable[Square] = (),
    links: Iterable[tuple[Square, Square]] = (),
    size: float = 4.0,
    alt: str | None = None,
) -> Picture:
    """Part of the board, `size` inches across, numbered in `base` if the numbers fit.

    It shows `radius` squares each way from `around`, or else just what is marked. `groups` names
    up to six sets of squares. `path` is drawn as a walk, legal or not, and `links` as grey lines.

    >>> board("Odd squares", radius=2, groups={"odd": range(1, 26, 2)})
    <Picture: Odd squares>
    """
    if not isinstance(title, str):
        raise TypeError(
            'board takes a title first, such as board("My walk", path=walk.squares); '
            f"got {title!r:.200}. To draw a Walk, use figures.walks(walk)."
        )
    base, size, groups = base_or_none(base), inches("size", size), _checked(groups)
    around = whole("around", around, 1, FARTHEST)
    path = listing("path", path.squares if isinstance(path, Walk) else path, "[1, 10, 3]")
    links = whole_pairs("links", links, "[(1, 10), (10, 3)]")
    marked = {name: _points(squares) for name, squares in groups.items()}
    trail, ends = _points(path), _points(square for link in links for square in link)
    everything = np.concatenate([trail, ends, *marked.values()])
    if radius is None and len(everything):
        box = _box(everything)
    else:
        (x, y), r = position(around), 3 if radius is None else whole("radius", radius, 0, 10**8)
        box = (x - r, x + r, y - r, y + r)
    figure, axes, cell = _frame(title, box, size)
    numbered = _number(axes, box, base, cell)
    for (name, points), (shape, width, colour) in zip(marked.items(), STYLES, strict=False):
        tint = 0.6 + 0.4 * np.array(to_rgb(colour)) if numbered else colour
        look: dict[str, Any] = {"color": tint, "edgecolors": colour, "linewidths": int(numbered)}
        axes.scatter(
            points[:, 0], points[:, 1], (cell * width) ** 2, marker=shape, label=name, **look
        )
    axes.add_collection(LineCollection(list(ends.reshape(-1, 2, 2)), colors=GREY, linewidths=1))
    if len(trail):
        _trail(axes, trail, cell, numbered)
    legend(axes, columns=2 if any(len(name) > 12 for name in marked) else 4)
    rows = descriptions.of_numbers(box, base) if numbered else []
    description = "\n".join(rows + descriptions.of_marks(groups, path, links))
    return snapshot(figure, alt or title.replace("\n", ": "), description)


def walks(*shown: Walk, names: Sequence[str] | None = None, size: float = 4.0) -> Picture:
    """One or more walks side by side, all to the same scale.

    >>> walks(Walk([1, 18], base=3))
    <Picture: Walk in base 3: 1 move, trapped on square 18.>
    """
    names = names_for(shown, names)
    radius = max(ring(max(walk.squares)) for walk in shown) if len(shown) > 1 else None
    titles = [f"{n} {rule_of(w)}\n{ending_of(w)}" for n, w in zip(names, shown, strict=True)]
    return row(
        *(
            board(title, base=walk.base, radius=radius, path=walk.squares, size=size)
            for title, walk in zip(titles, shown, strict=True)
        )
    )


def _checked(groups: Any) -> dict[str, list[Square]]:
    if groups is None:
        return {}
    if not isinstance(groups, Mapping):
        raise TypeError(
            f'groups must be a dict of names, such as {{"odd": [1, 3, 5]}}; got {groups!r:.200}.'
        )
    lists = {str(name): listing("Each group", groups[name], "[1, 3, 5]") for name in groups}
    if len(lists) > len(STYLES):
        raise ValueError(f"groups may name up to {len(STYLES)} sets; got {len(lists)}.")
    return lists


def _points(squares: Iterable[Square]) -> np.ndarray:
    places = [position(whole("square", square, 1, FARTHEST)) for square in squares]
    return np.array(places, dtype=int).reshape(-1, 2)


def _box(points: np.ndarray) -> Box:
    """The smallest square box around the points, and at least 5 by 5."""
    low, high = points.min(axis=0), points.max(axis=0)
    side = max(4, *(high - low))
    left, bottom = (low + high - side) // 2
    return left, left + side, bottom, bottom + side


def _frame(title: str, box: Box, size: float) -> tuple[Any, Axes, float]:
    """An empty chequered board with its axes, and the width of one cell in points."""
    left, right, bottom, top = box
    figure, axes = canvas(title, size, size)
    side = right - left + 1
    edges = (left - 0.5, right + 0.5, bottom - 0.5, top + 0.5)
    if side <= 45:
        y, x = np.mgrid[bottom : top + 1, left : right + 1]
        shades = ListedColormap([PALE, "white"])
        axes.imshow((x + y) % 2, cmap=shades, extent=edges, origin="lower", interpolation="nearest")
    margin = side / 50 if side > 25 else 0  # room for the start and end marks
    axes.set_axis_on()
    axes.set_xlim(edges[0] - margin, edges[1] + margin)
    axes.set_ylim(edges[2] - margin, edges[3] + margin)
    for axis, name in ((axes.xaxis, "x"), (axes.yaxis, "y")):
        axis.set_major_locator(MaxNLocator(7, integer=True))
        axis.set_label_text(name, size=9, rotation=0)
    axes.tick_params(labelsize=8, length=2, color=GREY)
    axes.spines[:].set_color("#d3d9e2")
    return figure, axes, size * 72 / (side + 2 * margin)


def _number(axes: Axes, box: Box, base: int | None, cell: float) -> bool:
    """Write each square's number, unless the type would be too small to read."""
    left, right, bottom, top = box
    largest = max(square_at(x, y) for x in (left, right) for y in (bottom, top))
    points = min(12, cell * 0.45, cell * 1.35 / len(numeral(largest, base)))
    if points < 6.5:
        return False
    if base not in (None, 10):
        axes.set_xlabel(f"x (squares numbered in base {base})", size=9)
    halo = [withStroke(linewidth=2.5, foreground="white", alpha=0.8)]
    for x in range(left, right + 1):
        for y in range(bottom, top + 1):
            text = numeral(square_at(x, y), base)
            axes.text(
                x, y, text, size=points, color=INK, ha="center", va="center", path_effects=halo
            )
    return True


def _trail(axes: Axes, points: np.ndarray, cell: float, numbered: bool) -> None:
    """The moves, dark to light in order, between a round start and a square end."""
    moves = np.diff(points, axis=0)
    colours = ORDER(np.linspace(0, 1, len(moves)))
    if numbered and len(moves):  # arrows that stop short of the numbers
        inset = 0.24 * moves / np.maximum(np.hypot(*moves.T), 1)[:, None]
        tails, arrows = points[:-1] + inset, moves - 2 * inset
        style: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "scale": 1, "headwidth": 4.5}
        axes.quiver(*tails.T, *arrows.T, color=colours, units="inches", width=0.018, **style)
    else:
        segments = list(np.stack([points[:-1], points[1:]], axis=1))
        width = min(1.6, max(0.5, cell / 7))
        axes.add_collection(LineCollection(segments, colors=colours, linewidths=width))
    mark: dict[str, Any] = {"s": max(cell * 0.88, 8) ** 2, "fc": "none", "lw": 2, "zorder": 4}
    axes.scatter(*points[0], marker="o", edgecolors=INK, label="start", **mark)
    if len(moves):
        axes.scatter(*points[-1], marker="s", edgecolors=RED, label="end", **mark)
    if len(moves) > 3:
        axes.plot([], [], color=ORDER(0.0), label="early")
        axes.plot([], [], color=ORDER(1.0), label="late")

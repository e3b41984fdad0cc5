"""The spiral board in matplotlib, one layer at a time."""

from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.collections import LineCollection
from matplotlib.colors import ListedColormap, to_rgb
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from ..numerals import numeral
from ..spiral import square_at
from .boards import Box, Point
from .picture import BLUE, GREEN, GREY, INK, ORANGE, PALE, PURPLE, RED, canvas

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


class BoardDrawing:
    """Begins as an empty chequered board, `size` inches across."""

    def __init__(self, title: str, box: Box, size: float) -> None:
        self.figure, self.axes = canvas(title, size, size)
        self.box = box
        self.numbered = False
        axes = self.axes
        left, right, bottom, top = box
        side = right - left + 1
        edges = (left - 0.5, right + 0.5, bottom - 0.5, top + 0.5)
        if side <= 45:
            y, x = np.mgrid[bottom : top + 1, left : right + 1]
            dark, shades = (x + y) % 2, ListedColormap([PALE, "white"])
            axes.imshow(dark, cmap=shades, extent=edges, origin="lower", interpolation="nearest")
        margin = side / 50 if side > 25 else 0  # room for the start and end marks
        self.cell = size * 72 / (side + 2 * margin)  # the width of one square, in points
        axes.set_axis_on()
        axes.set_xlim(edges[0] - margin, edges[1] + margin)
        axes.set_ylim(edges[2] - margin, edges[3] + margin)
        for axis, name in ((axes.xaxis, "x"), (axes.yaxis, "y")):
            axis.set_major_locator(MaxNLocator(7, integer=True))
            axis.set_label_text(name, size=9, rotation=0)
        axes.tick_params(labelsize=8, length=2, color=GREY)
        axes.spines[:].set_color("#d3d9e2")

    def number(self, base: int | None, type_size: float) -> None:
        """Write each square's number. Later layers leave the numbers readable."""
        self.numbered = True
        left, right, bottom, top = self.box
        if base not in (None, 10):
            self.axes.set_xlabel(f"x (squares numbered in base {base})", size=9)
        halo = [withStroke(linewidth=2.5, foreground="white", alpha=0.8)]
        look: dict[str, Any] = {"size": type_size, "color": INK, "ha": "center", "va": "center"}
        for x in range(left, right + 1):
            for y in range(bottom, top + 1):
                self.axes.text(x, y, numeral(square_at(x, y), base), path_effects=halo, **look)

    def mark(self, groups: dict[str, list[Point]]) -> None:
        for (name, points), (shape, width, colour) in zip(groups.items(), STYLES, strict=False):
            look: dict[str, Any] = {"color": colour, "edgecolors": colour, "linewidths": 0}
            if self.numbered:
                look |= {"color": 0.6 + 0.4 * np.array(to_rgb(colour)), "linewidths": 1}
            x, y = np.reshape(points, (-1, 2)).T
            self.axes.scatter(x, y, (self.cell * width) ** 2, marker=shape, label=name, **look)

    def link(self, ends: list[Point]) -> None:
        """Join the first point to the second, the third to the fourth, and so on."""
        lines = list(np.reshape(ends, (-1, 2, 2)))
        self.axes.add_collection(LineCollection(lines, colors=GREY, linewidths=1))

    def trail(self, places: list[Point]) -> None:
        """The moves, dark to light in order, between a round start and a square end."""
        if not places:
            return
        axes, cell, points = self.axes, self.cell, np.array(places)
        moves = np.diff(points, axis=0)
        colours = ORDER(np.linspace(0, 1, len(moves)))
        if self.numbered and len(moves):  # arrows that stop short of the numbers
            inset = 0.24 * moves / np.maximum(np.hypot(*moves.T), 1)[:, None]
            tails, arrows = points[:-1] + inset, moves - 2 * inset
            style: dict[str, Any] = {
                "angles": "xy",
                "scale_units": "xy",
                "scale": 1,
                "headwidth": 4.5,
            }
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

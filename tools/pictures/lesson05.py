"""The pictures that the text of lesson 05 shows."""

from itertools import pairwise

import numpy as np
from matplotlib.collections import LineCollection

import knightlib as kl
from knightlib import figures
from knightlib.figures.picture import BLUE, INK, RED, Picture, canvas, snapshot

MOVES = 5


def every_opening() -> Picture:
    """Every opening of a walk in base 10, fanned out by move."""
    levels: list[list[tuple[int, ...]]] = [[(1,)]]
    for _ in range(MOVES):
        levels.append([(*p, s) for p in levels[-1] for s in kl.legal_moves(p[-1], 10, visited=p)])
    # Each walk points at the middle of the walks that grow from it.
    angles: dict[tuple[int, ...], list[float]] = {}
    ends = sorted(p for level in levels for p in level if len(p) > MOVES or kl.Walk(p, 10).trapped)
    for path, angle in zip(ends, np.linspace(np.pi, 0, len(ends)), strict=True):
        for length in range(1, len(path) + 1):
            angles.setdefault(path[:length], []).append(angle)

    def place(path: tuple[int, ...]) -> tuple[float, float]:
        angle, radius = np.mean(angles[path]), len(path) - 1
        return radius * np.cos(angle), radius * np.sin(angle)

    title = "Every way to make the first five moves in base 10"
    figure, axes = canvas(title, 7.2, 3.9)
    for moves, level in enumerate(levels[1:], 1):
        lines = [(place(path[:-1]), place(path)) for path in level]
        axes.add_collection(LineCollection(lines, colors=BLUE, linewidths=4.4 * 0.5**moves))
        axes.text(moves, -0.32, f"move {moves}", ha="center", size=9, color=INK)
    greedy = kl.greedy_walk(10).squares
    for a, b in pairwise(place(greedy[:length]) for length in range(1, MOVES + 2)):
        axes.plot(*zip(a, b, strict=True), "o-", color=RED, linewidth=2.5, markersize=5)
    axes.text(-MOVES, -0.32, "the greedy knight's choice", size=10, color=RED)
    axes.text(0, -0.32, "square 1", ha="center", size=9, color=INK)
    axes.set(xlim=(-5.2, 5.4), ylim=(-0.5, 5.2))
    return snapshot(figure, title)


def probe() -> Picture:
    children = {"root": "ABC", "A": "DE", "B": "F", "D": "GHI"}
    events = kl.explore("root", lambda path, visited: children.get(path[-1], ""))
    return figures.tree(
        "A tree of 10 nodes, and one probe",
        [event for event in events if event[0] != "best"],
        highlight=["root", "A", "E"],
        highlight_name="the probe",
        size=(4.4, 1.6),
    )


def pictures() -> dict[str, Picture]:
    return {"05_every_opening.png": every_opening(), "05_probe.png": probe()}

"""Pictures for lesson 15: the two halves of the proof, and prices, rooms and doors by hand."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from matplotlib.axes import Axes

import knightlib as kl
from knightlib import figures
from knightlib.checker import Link
from knightlib.content.lesson15 import SMALL, TINY, links_of
from knightlib.figures.picture import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    PALE,
    RED,
    Picture,
    canvas,
    house_style,
    legend,
    snapshot,
)

from .lesson09 import PLACES
from .lesson10 import node

Places = Mapping[int, tuple[float, float]]
SAND = "#fbe6b8"


def pictures() -> dict[str, Picture]:
    return {
        "15_two_halves.png": two_halves(),
        "15_tolls.png": tolls(),
        "15_small.png": small(),
        "15_room.png": figures.row(
            room("A walk to square 6 crosses the border twice", [5, 6, 7], [1, 2, 5, 6, 7, 0]),
            room("A stray loop need not cross it at all", [2, 5, 6, 7], [2, 5, 6, 7, 2]),
        ),
        "15_doors.png": doors(),
    }


def two_halves() -> Picture:
    walk, certificate = kl.best_known(10).walk, kl.certificate(10)
    groups: dict[str, set[int]] = {"one move": set(), "another price": set()}
    for entry in certificate["rules"]:
        name = "one move" if entry["price"] == certificate["scale"] else "another price"
        groups[name] |= set(entry.get("squares", ())) - {0}
    bound = kl.check_certificate(certificate)
    return figures.row(
        figures.board(f"At least {walk.steps}: a walk", path=walk.squares, radius=18, size=2.8),
        figures.board(f"At most {bound}: prices", groups=groups, radius=18, size=2.8),
    )


def lines(axes: Axes, places: Places, links: Iterable[Link], label: str = "", **look: Any) -> None:
    for a, b in links:
        axes.plot(*zip(places[a], places[b], strict=True), **{"color": GREY, "lw": 1.2, **look})
    if label:
        axes.plot([], [], label=label, **look)


def draw(axes: Axes, graph: Mapping[int, list[int]], places: Places) -> None:
    lines(axes, places, [link for link in links_of(graph) if 0 not in link], zorder=1)
    for square in graph:
        node(axes, square, *places[square], GREY)


@house_style()
def tolls() -> Picture:
    places: Places = {1: (0, 0), 2: (1, 0), 3: (2, 1), 5: (2, -1), 4: (3, 0), 7: (4, 0), 6: (5, 0)}
    prices = {2: 1, 4: 1, 6: 1}
    title = "With three priced squares, every link charges 1"
    figure, axes = canvas(title, 6.4, 1.9)
    draw(axes, TINY, places)
    for square, price in prices.items():
        x, y = places[square]
        node(axes, square, x, y, ORANGE)
        tag = {"boxstyle": "round,pad=0.25", "color": SAND}
        axes.text(x, y + 0.62, f"price {price}", ha="center", va="center", size=9, bbox=tag)
    for a, b in links_of(TINY):
        if a:
            x, y = ((p + q) / 2 for p, q in zip(places[a], places[b], strict=True))
            tag = {"boxstyle": "round,pad=0.15", "color": PALE}
            charge = str(prices.get(a, 0) + prices.get(b, 0))
            axes.text(x, y, charge, ha="center", va="center", size=9, color=INK, bbox=tag)
    axes.set(xlim=(-0.4, 5.4), ylim=(-1.35, 1.35))
    return snapshot(figure, title)


@house_style()
def small() -> Picture:
    title = "The small graph: 11 squares and 13 links"
    figure, axes = canvas(title, 6.4, 1.9)
    draw(axes, SMALL, PLACES)
    axes.set(xlim=(-3.4, 4.4), ylim=(-1.35, 1.35))
    return snapshot(figure, title)


def shade(axes: Axes, places: Places, outline: list[int]) -> None:
    xs, ys = zip(*(places[square] for square in outline), strict=True)
    axes.fill(xs, ys, color=SAND, lw=36, joinstyle="round", zorder=0)
    axes.scatter([], [], marker="s", color=SAND, label="room")


@house_style()
def room(title: str, squares: list[int], route: list[int]) -> Picture:
    places = {**PLACES, 0: (-1, -2)}
    figure, axes = canvas(title, 4.6, 2.1)
    shade(axes, places, squares)
    draw(axes, SMALL, places)
    node(axes, 0, *places[0], GREY, "s")
    crossings = [(a, b) for a, b in pairwise(route) if (a in squares) != (b in squares)]
    others = [link for link in pairwise(route) if link not in crossings]
    lines(axes, places, others, "link used", color=BLUE, lw=3)
    if crossings:
        lines(axes, places, crossings, "used, and on the border", color=RED, lw=3, ls=(0, (1, 0.6)))
    axes.set(xlim=(-3.6, 4.4), ylim=(-2.4, 1.55))
    legend(axes, columns=3)
    return snapshot(figure, title)


@house_style()
def doors() -> Picture:
    """One of the parity rules in base 10's certificate."""
    hub, graph = 978, kl.move_graph(10)
    entry = next(e for e in kl.certificate(10)["rules"] if hub in e.get("room", ()))
    places: dict[int, tuple[float, float]] = {hub: (0, 0), 0: (-2, 0)}
    for height, (outside, inside) in zip((1, 0, -1), entry["doors"], strict=True):
        places |= {inside: (1.6, height), outside: (3.6, height)}
    title = "No walk crosses the border at just these three doors"
    figure, axes = canvas(title, 6.4, 2.0)
    shade(axes, places, entry["room"])
    lines(axes, places, [(hub, square) for square in graph[hub]])
    lines(axes, places, entry["doors"], "door", color=RED, lw=3)
    off = [(0, square) for square in entry["room"] if places[square][1] or square == hub]
    lines(axes, places, off, "the rest of the border", color=GREY, lw=1, ls=":")
    arc = {"arrowstyle": "-", "color": GREY, "ls": ":", "connectionstyle": "arc3,rad=0.22"}
    axes.annotate("", places[entry["doors"][1][1]], places[0], arrowprops=arc, zorder=1)
    for square, (x, y) in places.items():
        box = {"boxstyle": "round,pad=0.35", "facecolor": "white", "edgecolor": GREY, "lw": 1.5}
        axes.text(x, y, str(square), ha="center", va="center", color=INK, bbox=box)
    axes.set(xlim=(-2.4, 4.1), ylim=(-1.5, 1.5))
    legend(axes, columns=3)
    return snapshot(figure, title)

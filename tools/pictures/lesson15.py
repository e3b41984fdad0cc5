"""Pictures for lesson 15: the two halves of the proof, and its rules on the small graph."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from matplotlib.axes import Axes

import knightlib as kl
from knightlib import figures
from knightlib.checker import Link
from knightlib.content.lesson15 import LOOP, SMALL, border, links_of, squares_rule
from knightlib.figures.picture import (
    BLUE,
    GREY,
    ORANGE,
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
# The chosen square and the room of each loop rule in the small graph's certificate.
ROOMS = {6: [5, 6, 7], 2: [2, 5, 6, 7], 8: [8, 9, 10, 11], 4: [4, 8, 9, 10, 11]}


def pictures() -> dict[str, Picture]:
    return {
        "15_two_halves.png": two_halves(),
        "15_tolls.png": total_weights({2: 1, 11: 1}, {}),
        "15_totals.png": total_weights({2: 1, 4: 1}, ROOMS),
        "15_small.png": small(),
        "15_end.png": last_step([1, 2, 7]),
        "15_room.png": figures.row(
            room("This walk uses two links of the border", [2, 5, 6, 7], [1, 2, 5, 6, 7, 0]),
            room("The stray loop uses none", [2, 5, 6, 7], [2, 5, 6, 7, 2]),
        ),
        "15_doors.png": doors([4, 11], [(1, 4), (4, 9), (8, 11)]),
    }


def two_halves() -> Picture:
    walk, certificate = kl.best_known(10).walk, kl.certificate(10)
    used = {square for entry in certificate["rules"] for square in entry.get("squares", ())}
    groups = {"a square whose rule is used": used - {0}}
    bound = kl.check_certificate(certificate)
    return figures.row(
        figures.board(f"At least {walk.steps}: a walk", path=walk.squares, radius=18, size=2.8),
        figures.board(f"At most {bound}: rules", groups=groups, radius=18, size=2.8),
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
def total_weights(prices: Mapping[int, int], rooms: Mapping[int, list[int]]) -> Picture:
    """The total weight of each link, from these squares' rules and loop rules with price 1."""
    links = links_of(SMALL)
    loop_rule = LOOP.build()
    rules = [(price, squares_rule(links, [square])[0]) for square, price in prices.items()]
    rules += [(1, loop_rule(links, squares, square)[0]) for square, squares in rooms.items()]
    weights = {(a, b): sum(price * rule[a, b] for price, rule in rules) for a, b in links if a}
    counted = [link for link in weights if weights[link]]
    short = [link for link in weights if not weights[link]]
    title = f"{len(counted)} of the {len(weights)} links have total weight 1"
    figure, axes = canvas(title, 6.4, 2.1)
    lines(axes, PLACES, counted, "weight 1", color=BLUE, lw=3)
    lines(axes, PLACES, short, "weight 0, so shortfall 1", color=RED, lw=1.8, ls="--")
    for square, (x, y) in PLACES.items():
        node(axes, square, x, y, ORANGE if square in prices else GREY)
    tag = {"boxstyle": "round,pad=0.25", "color": SAND}
    for square, price in prices.items():
        x, y = PLACES[square]
        axes.text(x - 0.3, y, f"price {price}", ha="right", va="center", size=9, bbox=tag)
    axes.set(xlim=(-3.4, 4.4), ylim=(-1.35, 1.35))
    legend(axes, columns=2)
    return snapshot(figure, title)


@house_style()
def small() -> Picture:
    title = "The small graph: 11 squares and 13 links"
    figure, axes = canvas(title, 6.4, 1.9)
    draw(axes, SMALL, PLACES)
    axes.set(xlim=(-3.4, 4.4), ylim=(-1.35, 1.35))
    return snapshot(figure, title)


@house_style()
def last_step(walk: list[int]) -> Picture:
    """A walk on the small graph, and its step to square 0."""
    places: Places = {**PLACES, 0: (-1, -2)}
    title = "The step to square 0 is not a move"
    figure, axes = canvas(title, 6.4, 2.4)
    draw(axes, SMALL, places)
    node(axes, 0, *places[0], GREY, "s")
    lines(axes, places, pairwise(walk), "move", color=BLUE, lw=3)
    lines(axes, places, [(walk[-1], 0)], "step to square 0", color=RED, lw=3, ls=(0, (1, 0.6)))
    axes.set(xlim=(-3.4, 4.4), ylim=(-2.4, 1.35))
    legend(axes, columns=2)
    return snapshot(figure, title)


def shade(axes: Axes, places: Places, outline: list[int]) -> None:
    xs, ys = zip(*(places[square] for square in outline), strict=True)
    axes.fill(xs, ys, color=SAND, zorder=0)
    axes.plot(xs + xs[:1], ys + ys[:1], color=SAND, lw=36, solid_capstyle="round", zorder=0)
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
def doors(squares: list[int], chosen: list[Link]) -> Picture:
    """A room of the small graph, and its border divided into doors and other links."""
    places: Places = {**PLACES, 0: (0.6, -2)}
    others = [link for link in border(links_of(SMALL), squares) if link not in chosen]
    title = f"A room with {len(chosen)} doors, and {len(others)} other links on its border"
    figure, axes = canvas(title, 6.4, 2.4)
    shade(axes, places, squares)
    inner = [link for link in links_of(SMALL) if 0 not in link and link not in others]
    lines(axes, places, inner)
    lines(axes, places, chosen, "door", color=RED, lw=4)
    lines(axes, places, others, "other link on the border", color=BLUE, lw=2, ls=":")
    for square, (x, y) in places.items():
        node(axes, square, x, y, GREY, "o" if square else "s")
    axes.set(xlim=(-3.4, 4.4), ylim=(-2.4, 1.35))
    legend(axes, columns=3)
    return snapshot(figure, title)

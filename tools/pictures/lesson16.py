"""Lesson 16's pictures: the four shapes, and a small case of each."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch, Rectangle

from knightlib import figures
from knightlib.figures.picture import (
    BLUE,
    GREEN,
    GREY,
    INK,
    PALE,
    RED,
    canvas,
    house_style,
    snapshot,
)
from knightlib.puzzles import Cell
from tools.pictures.sketch import Node, sketch
from tools.refresh import functions_of

TINTS = ("#cfe6f7", "#fbe3b3", "#c9ecdf", "#f3d9e8", "#e3e7ed")
CENTRED: dict[str, Any] = {"ha": "center", "va": "center"}
WORDS = ("her", "here", "no", "now", "where")
DOMINO_FLOOR = {"A": (0, 0), "B": (0, 1), "C": (0, 2), "D": (1, 0), "E": (1, 1), "F": (2, 1)}


def panel(title: str, rows: float, columns: float, inches: float) -> Axes:
    """Axes on which cell (row, column) is a square at x = column, y = row."""
    _, axes = canvas(title, columns * inches, rows * inches)
    axes.set(xlim=(-0.55, columns - 0.45), ylim=(rows - 0.45, -0.55))
    return axes


def finished(axes: Axes) -> figures.Picture:
    return snapshot(axes.figure, axes.get_title())  # type: ignore[arg-type]


def tile(axes: Axes, cells: Collection[Cell], colour: str) -> None:
    """Shade the cells, and draw a line round them all."""
    for row, column in cells:
        axes.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, facecolor=colour))
        for side in (-1, 1):
            if (row + side, column) not in cells:
                axes.plot([column - 0.5, column + 0.5], [row + side / 2] * 2, color=INK)
            if (row, column + side) not in cells:
                axes.plot([column + side / 2] * 2, [row - 0.5, row + 0.5], color=INK)


def write(axes: Axes, row: float, column: float, text: object, size: int = 13) -> None:
    axes.text(column, row, str(text), size=size, color=INK, ha="center", va="center")


def coin_grid(
    title: str, grid: list[list[int]], path: Sequence[Cell], crossed: Sequence[Cell] = ()
) -> figures.Picture:
    axes = panel(title, len(grid), len(grid[0]), 2.1 / len(grid))
    for row, numbers in enumerate(grid):
        for column, number in enumerate(numbers):
            tile(axes, [(row, column)], TINTS[0] if (row, column) in path else "white")
            axes.scatter(column, row, 420, color="white", edgecolors=GREY, zorder=3)
            axes.text(column, row, str(number), size=13, ha="center", va="center", zorder=4)
    rows, columns = zip(*path, strict=True)
    axes.plot(columns, rows, color=BLUE, linewidth=5)
    for row, column in crossed:
        axes.text(column, row + 0.34, "× tried", color=RED, ha="center", va="center")
    return finished(axes)


def pieces() -> figures.Picture:
    axes = panel("Cut into pieces", 7, 7, 0.3)
    for row, words in ((1, ["NOWHERE"]), (3, ["NO", "WHERE"]), (5, ["NOW", "HERE"])):
        start = 0
        for word, tint in zip(words, TINTS if words[1:] else [PALE], strict=False):
            tile(axes, [(row, start + i) for i in range(len(word))], tint)
            for i, letter in enumerate(word):
                write(axes, row, start + i, letter)
            start += len(word)
    return finished(axes)


def pens() -> figures.Picture:
    axes = panel("Groups with no names", 3, 3, 0.7)
    for row, animals in enumerate(("fox   cow", "hen   duck", "dog")):
        box = FancyBboxPatch((-0.25, row - 0.2), 2.5, 0.4, "round,pad=0.2", facecolor=TINTS[row])
        axes.add_patch(box)
        write(axes, row, 1, animals)
    return finished(axes)


def tiled_floor() -> figures.Picture:
    lesson = functions_of("16")
    needs, ways = lesson.floor_problem(["#....", ".....", ".....", ".....", "....."])
    axes = panel("Cover exactly once", 5, 5, 0.42)
    tile(axes, [(0, 0)], INK)
    for number, name in enumerate(lesson.exact_cover(needs, ways)):
        tile(axes, ways[name], TINTS[number % len(TINTS)])
    return finished(axes)


def cuts(axes: Axes, text: str, x: float, depth: int) -> None:
    """Draw the tree below a node that has this text left."""
    words = [word for word in WORDS if text.startswith(word)]
    for number, word in enumerate(words):
        child_x = x + (number - (len(words) - 1) / 2) * (2.4 - 0.9 * depth)
        axes.plot([x, child_x], [depth, depth + 1], color=GREEN, zorder=0)
        paper = {"facecolor": "white", "edgecolor": "none", "pad": 1}
        axes.text((x + child_x) / 2, depth + 0.5, f'"{word}"', bbox=paper, **CENTRED)
        cuts(axes, text[len(word) :], child_x, depth + 1)
    label, tint = text, TINTS[2]
    if not words:
        label, tint = (f"{text}\n(dead end)", PALE) if text else ("nothing\n(solution)", TINTS[0])
    box = {"boxstyle": "round,pad=0.4", "facecolor": tint, "edgecolor": INK}
    axes.text(x, depth, label, size=11, bbox=box, **CENTRED)


def cutting_tree() -> figures.Picture:
    axes = panel("Each node shows the letters that are left", 3, 5, 1)
    cuts(axes, "nowhere", 1.7, 0)
    return finished(axes)


def placed(empty_pens_tried: int) -> Node:
    """The tree for a cow and a goat, if each tries at most this many of three pens' empty ones."""

    def goat(cow: int) -> Node:
        empty = [pen for pen in range(3) if pen != cow][:empty_pens_tried]
        children = {
            f"_{pen}": Node(pen, "solution", "together" if pen == cow else "apart")
            for pen in sorted([cow, *empty])
        }
        return Node(cow, children=children)

    return Node(children={f"_{pen}": goat(pen) for pen in range(empty_pens_tried)})


def domino_steps() -> list[figures.Picture]:
    lesson = functions_of("16")
    needs = list(DOMINO_FLOOR)
    ways = {name: set(name) for name in ("AB", "AD", "BC", "BE", "DE", "EF")}
    steps: list[figures.Picture] = []
    laid: list[str] = []
    for name in lesson.exact_cover(needs, ways):
        steps.append(domino_step(lesson.ways_to_meet(needs, ways), laid))
        laid.append(name)
        needs = [need for need in needs if need not in name]
        ways = {other: met for other, met in ways.items() if met.isdisjoint(name)}
    return steps


def domino_step(ways_for: Mapping[str, list[str]], laid: list[str]) -> figures.Picture:
    picked = min(ways_for, key=lambda need: len(ways_for[need]))
    axes = panel(f"Pick {picked}, and place {ways_for[picked][0]}", 3, 3, 0.8)
    for name in laid:
        tile(axes, [DOMINO_FLOOR[need] for need in name], TINTS[0])
    for need, (row, column) in DOMINO_FLOOR.items():
        write(axes, row - 0.15, column, need)
        if need in ways_for:
            count = len(ways_for[need])
            tile(axes, [(row, column)], TINTS[1] if need == picked else "white")
            write(axes, row + 0.2, column, "1 way" if count == 1 else f"{count} ways", 10)
    return finished(axes)


@house_style()
def pictures() -> dict[str, figures.Picture]:
    winding = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (1, 2), (2, 2)]
    grid = [[1, 2], [4, 8]]
    round_all = [(0, 0), (0, 1), (1, 1), (1, 0)]
    return {
        "16_four_shapes.png": figures.row(
            pieces(),
            coin_grid("A path on a grid", [[3, 5, 2], [1, 4, 6], [2, 1, 9]], winding),
            pens(),
            tiled_floor(),
        ),
        "16_cuts.png": cutting_tree(),
        "16_tried.png": figures.row(
            coin_grid("The first path fails:\n15 coins", grid, round_all),
            coin_grid("Back at the start:\nno cell is allowed", grid, [(0, 0)], round_all[1:]),
            coin_grid("The missed path:\n13 coins", grid, [(0, 0), (1, 0), (1, 1)]),
        ),
        "16_alike.png": figures.row(
            sketch(
                "Try every pen (the cow's pen, then the goat's)", placed(3), 6.4, 2.4, key=False
            ),
            sketch("Try one empty pen", placed(1), 1.8, 2.4, key=False),
        ),
        "16_dominoes.png": figures.row(*domino_steps()),
    }

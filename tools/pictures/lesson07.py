"""Lesson 07's pictures: the rules, what greedy skipped, the best so far, costs, and a stack."""

from matplotlib.patches import Rectangle

import knightlib as kl
from knightlib.figures.picture import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE,
    Picture,
    canvas,
    snapshot,
)

BASE = 4


def pictures() -> dict[str, Picture]:
    return {
        "07_passed_over.png": passed_over(),
        "07_rules.png": rules(),
        "07_best_so_far.png": best_so_far(),
        "07_cost.png": cost(),
        "07_crowd.png": crowd(),
        "07_stack.png": stacks(),
    }


def rules() -> Picture:
    """The spiral in decimal, and the same squares in base 4 with the verdict on each leap."""
    title = f"Eight leaps from square 1, but in base {BASE} only three are legal"
    figure, axes = canvas(title, 6.4, 1.65)
    leaps, legal = kl.neighbours(1), kl.legal_moves(1, BASE)
    for middle, base, name in ((0, 10, "in\ndecimal"), (7.2, BASE, f"in\nbase {BASE}")):
        axes.text(middle - 2.7, 0, name, weight="bold", ha="right", va="center")
        for square in range(1, 26):
            x, y = kl.position(square)
            fill = "#dcf3ea" if square in legal else "#ffe0cc" if square in leaps else "white"
            corner = middle + x - 0.5, y - 0.5
            axes.add_patch(Rectangle(corner, 1, 1, fc=fill, ec="#c3cad4"))
            if square in legal:
                axes.add_patch(Rectangle(corner, 1, 1, fill=False, ec=GREEN, lw=2, zorder=2))
            weight = "bold" if square == 1 or square in leaps else "normal"
            words = kl.numeral(square, base)
            axes.text(middle + x, y, words, size=8.5, weight=weight, ha="center", va="center")
    for height, words, edge, fill in (
        (0.9, "legal", GREEN, "#dcf3ea"),
        (-0.9, f"has a 1\nin base {BASE}", "none", "#ffe0cc"),
    ):
        frame = {"boxstyle": "square,pad=0.4", "fc": fill, "ec": edge, "lw": 2}
        axes.text(10.4, height, words, size=9, va="center", bbox=frame)
    axes.set(xlim=(-4.4, 12), ylim=(-2.6, 2.6))
    return snapshot(figure, title)


def best_so_far() -> Picture:
    """Each call below one path, with the best that it is given and the best that it returns."""
    start, blanks = [1, 10, 3, 32, 55], {55: "back", 130: "in back", 87: "in back"}
    title = "Each call is given the best so far, and returns it or a longer one"
    figure, axes = canvas(title, 8.8, 3.0)
    leaves: list[int] = []

    def call(path: list[int], given: int) -> tuple[float, int]:
        """Draw a call and all below it. Return its place, and what it returns."""
        square, moves = path[-1], len(path) - 1
        best, below = max(given, moves), []
        for target in kl.legal_moves(square, BASE, visited=path):
            x, best = call([*path, target], best)
            below.append(x)
        x = (below[0] + below[-1]) / 2 if below else len(leaves)
        if not below:
            leaves.append(square)
        for child in below:
            axes.plot([x, child], [moves + 0.2, moves + 0.8], color=GREY, linewidth=1.2)
        hidden = blanks.get(square, "")
        words = f"given {'?' if 'in' in hidden else given}, returns {'?' if hidden else best}"
        edge, fill, line = (BLUE, "#cfe6f7", 2) if moves > given else (GREY, PALE, 1)
        frame = {"boxstyle": "round,pad=0.3", "fc": fill, "ec": edge, "lw": line}
        name = f"square {square}{' ★' * (moves > given)}"
        axes.text(x, moves, f"{name}\n{words}", size=9.5, ha="center", va="center", bbox=frame)
        return x, best

    call(start, len(start) - 1)
    for moves in range(4, 8):
        axes.text(-1.2, moves, f"{moves} moves", size=9.5, weight="bold", va="center")
    axes.text(len(leaves) - 0.55, 4, "★ a new best", size=9.5, ha="right", va="center")
    axes.set(xlim=(-1.25, len(leaves) - 0.5), ylim=(7.4, 3.6))
    return snapshot(figure, title)


def cost(children: int = 3, deepest: int = 3, leaf: int = 11) -> Picture:
    """A full tree, with its last level shaded and the branch down to one leaf made thick."""
    leaves = children**deepest
    nodes = sum(children**depth for depth in range(deepest + 1))
    title = f"The last level has {leaves} of the {nodes} nodes. A branch has only {deepest + 1}."
    figure, axes = canvas(title, 6.4, 2.0)

    def across(depth: int, place: int) -> float:
        return (place + 0.5) / children**depth

    axes.axhspan(deepest - 0.25, deepest + 0.25, color="#cfe6f7", zorder=0)
    for depth in range(deepest + 1):
        axes.text(-0.02, depth, f"depth {depth}", ha="right", va="center")
        for place in range(children**depth):
            x = across(depth, place)
            on_branch = place == leaf // children ** (deepest - depth)
            colour, line, area = (ORANGE, 4, 110) if on_branch else (GREY, 1, 40)
            if depth:
                parent = across(depth - 1, place // children)
                axes.plot([parent, x], [depth - 1, depth], color=colour, linewidth=line, zorder=1)
            axes.scatter(x, depth, area, color=colour, zorder=2)
    axes.set(xlim=(-0.14, 1), ylim=(deepest + 0.3, -0.3))
    return snapshot(figure, title)


def crowd() -> Picture:
    """Two levels as bars, each with the small part that an estimate looks at. Not to scale."""
    title = "Only the crowd and its children are counted (not to scale)"
    figure, axes = canvas(title, 6.4, 1.7)
    levels = [
        (2.2, 0.7, "crowd: 1,000", "this level:\nabout 50,000 nodes"),
        (3.4, 1.1, "children: 4,000", "next level:\nhow many nodes?"),
    ]
    for y, (whole, part, counted, level) in enumerate(levels):
        axes.add_patch(Rectangle((-whole, y - 0.22), 2 * whole, 0.44, fc=PALE, ec=GREY))
        axes.add_patch(Rectangle((-part, y - 0.22), 2 * part, 0.44, fc="#cfe6f7", ec=BLUE, lw=2))
        axes.text(0, y, counted, size=9.5, ha="center", va="center")
        axes.text(-3.55, y, level, size=9.5, ha="right", va="center")
    for side in (-1, 1):
        axes.plot([side * 0.7, side * 1.1], [0.22, 0.78], color=BLUE, linestyle=":")
    axes.set(xlim=(-5.6, 3.5), ylim=(1.35, -0.35))
    return snapshot(figure, title)


def stacks(moments: int = 3) -> Picture:
    walk = kl.greedy_walk(BASE).squares
    title = f"Each move is removed from the top list, and a new list goes on top (base {BASE})"
    figure, axes = canvas(title, 8.4, 1.8)
    for now in range(moments):
        path, x = walk[: now + 1], now * 10
        for y, square in enumerate(path):
            moves = kl.legal_moves(square, BASE, visited=path[:y])
            top = y == now
            fill, edge, line = ("#dcf3ea", GREEN, 2) if top else (PALE, GREY, 1)
            axes.add_patch(Rectangle((x + 2.4, y), 6.9, 0.88, fc=fill, ec=edge, lw=line))
            axes.text(x + 2.2, y + 0.42, f"from {square}", size=9, ha="right", va="center")
            axes.text(x + 2.7, y + 0.42, str(list(moves if top else moves[1:])), va="center")
        axes.text(x + 5.85, -0.5, f"path {list(path)}", weight="bold", ha="center", va="center")
    axes.set(xlim=(0, moments * 10 - 0.5), ylim=(-0.9, moments + 0.1))
    return snapshot(figure, title)


def passed_over() -> Picture:
    path = kl.greedy_walk(BASE).squares
    others = [kl.legal_moves(square, BASE, visited=path[:i])[1:] for i, square in enumerate(path)]
    title = f"Greedy in base {BASE}: {len(path) - 1} moves made, {sum(map(len, others))} skipped"
    figure, axes = canvas(title, 7.4, 2.7)

    def node(x: float, y: float, square: int, shape: str, edge: str, fill: str) -> None:
        axes.scatter(x, y, s=400, marker=shape, color=fill, edgecolors=edge, zorder=3)
        axes.text(x, y, str(square), size=9, color=INK, ha="center", va="center", zorder=4)

    last = len(path) - 1
    axes.plot([0, last], [0, 0], color=ORANGE, linewidth=6, alpha=0.7)
    for x, square in enumerate(path):
        node(x, 0, square, *(("s", INK, "#e3e7ed") if x == last else ("o", GREEN, "#dcf3ea")))
        for y, other in enumerate(others[x], start=1):
            axes.plot([x, x, x + 0.42], [0, y, y], color=GREY, linewidth=1, linestyle=":")
            node(x + 0.42, y, other, "o", GREY, "white")
            axes.text(x + 0.8, y, "?", size=10, color=GREY, ha="center", va="center")
    axes.text(last + 0.15, -0.5, "trapped", size=9, color=INK, ha="center", va="bottom")
    axes.set(xlim=(-0.5, last + 0.6), ylim=(max(map(len, others)) + 0.5, -0.9))
    axes.text(last + 0.5, 5, "squares are named in decimal", size=9, color=GREY, ha="right")
    return snapshot(figure, title)

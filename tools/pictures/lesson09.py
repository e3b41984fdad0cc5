"""Pictures for lesson 09: pruned branches, and graphs with their cut squares and blocks."""

from collections.abc import Collection
from itertools import pairwise
from typing import Any

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

import knightlib as kl
from knightlib.figures.picture import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE,
    RED,
    Picture,
    canvas,
    legend,
    snapshot,
)
from knightlib.words import counted

PLACES = {1: (0, 1), 2: (-1, 0), 3: (0, -1), 4: (1, 0), 5: (-2, 1), 6: (-3, 0), 7: (-2, -1)}
PLACES |= {9: (2, 1), 8: (3, 0), 11: (2, -1), 10: (4, -1)}
BLOCKS = {"A": [1, 2, 3, 4], "B": [2, 5, 6, 7], "C": [4, 9, 8, 11], "D": [11, 10]}


def pictures() -> dict[str, Picture]:
    return {
        "09_tree.png": pruned_tree(),
        "09_small.png": small_graph(solved=False),
        "09_blocks.png": small_graph(solved=True),
        "09_prune.png": three_branches(),
        "09_chains.png": chains(),
        "09_one_move.png": after_one_move(),
        "09_untangled.png": untangled(5),
    }


def pruned_tree() -> Picture:
    """Base 4's whole tree, and on top of it the part that the cut-square bound leaves."""
    path: tuple[int, ...] = ()
    first, x, leaves = {}, {}, 0
    for kind, square, _ in kl.knight_search(4):
        if kind == "advance":
            path += (square,)
            first[path] = leaves
        elif kind == "retreat":
            leaves += leaves == first[path]
            x[path], path = (first[path] + leaves) / 2, path[:-1]
    entered, pruned = [], []
    for kind, square, _ in kl.knight_search(4, bound=kl.cut_square_bound):
        if kind == "advance":
            entered.append(path := (*path, square))
        elif kind == "prune":
            pruned.append(path)
        elif kind == "retreat":
            path = path[:-1]

    figure, axes = canvas("Base 4: with pruning, the search enters only the blue branches", 9, 3.2)
    for nodes, colour, width, name in (
        (list(x), "#c3cad4", 0.4, "whole tree"),
        (entered, BLUE, 1.3, "entered with pruning"),
    ):
        lines = [[(x[n], len(n) - 1), (x[n[:-1]], len(n) - 2)] for n in nodes if len(n) > 1]
        axes.add_collection(LineCollection(lines, colors=colour, linewidths=width))
        axes.plot([], [], color=colour, label=f"{name}: {len(nodes):,} nodes")
    ends = [x[n] for n in pruned], [len(n) - 1 for n in pruned]
    axes.scatter(*ends, s=12, marker="^", color=RED, zorder=3, label="pruned here")
    axes.set_axis_on()
    axes.spines[:].set_visible(False)
    axes.set(xticks=[], ylabel="depth", xlim=(-leaves / 100, leaves * 1.01))
    axes.invert_yaxis()
    legend(axes, columns=3)
    return snapshot(figure, "The search tree of base 4")


def three_branches(best: int = 20, made: int = 12) -> Picture:
    """The prune's test as lengths: moves made and then the bound, against the best so far."""
    title = "Explore a branch only if it might beat the best so far"
    figure, axes = canvas(title, 7.2, 1.5)
    for y, bound in enumerate((5, 8, 9)):
        axes.barh(y, made, 0.7, color="#cfe6f7", edgecolor=BLUE)
        axes.barh(y, bound, 0.7, made, color="white", edgecolor=INK, linestyle="--")
        axes.text(made / 2, y, f"{made} moves made", ha="center", va="center")
        axes.text(made + bound / 2, y, f"bound {bound}", ha="center", va="center")
        verdict, colour = ("explore", GREEN) if made + bound > best else ("prune", RED)
        words = f"at most {made + bound}: {verdict}"
        axes.text(best + 1.6, y, words, color=colour, weight="bold", va="center")
    axes.plot([best, best], [-0.55, 2.5], color=ORANGE, linewidth=3)
    axes.text(best, -0.8, f"best so far: {best}", ha="center", va="center")
    axes.set(xlim=(-0.2, best + 8.5), ylim=(2.6, -1.1))
    return snapshot(figure, title)


def draw(axes: Axes, graph: nx.Graph, places: Any, cuts: Collection[int], width: float) -> None:
    """Numbered squares: cut squares as orange boxes, the rest as white discs."""
    for squares, shape, fill, name in (
        (cuts, "s", "#f7d48c", "cut square"),
        (set(graph) - set(cuts), "o", "white", None),
    ):
        if squares:
            x, y = zip(*(places[square] for square in squares), strict=True)
            look: dict[str, Any] = {"marker": shape, "color": fill, "edgecolors": INK}
            axes.scatter(x, y, s=width**2, linewidths=0.7, zorder=3, label=name, **look)
    for square in graph:
        x, y = places[square]
        axes.text(x, y, str(square), size=width * 0.46, ha="center", va="center_baseline")


def small() -> nx.Graph:
    graph = nx.Graph()
    for block in BLOCKS.values():
        nx.add_cycle(graph, block)
    return graph


def small_graph(solved: bool) -> Picture:
    graph = small()
    title = "Three cut squares make four blocks" if solved else "The small graph"
    figure, axes = canvas(title, 6.4, 2.2)
    nx.draw_networkx_edges(graph, PLACES, ax=axes, edge_color=GREY, width=1.5)
    if solved:
        walk = max(nx.all_simple_paths(graph, 1, set(graph) - {1}), key=len)
        x, y = zip(*(PLACES[square] for square in walk), strict=True)
        axes.plot(x, y, color=BLUE, linewidth=4, label="longest walk")
        for name, place in {"A": (0, 0), "B": (-2, 0), "C": (2, 0), "D": (3.2, -0.75)}.items():
            axes.text(*place, name, size=16, weight="bold", color=INK, ha="center", va="center")
    draw(axes, graph, PLACES, list(nx.articulation_points(graph)) if solved else [], 24)
    axes.set(xlim=(-3.4, 4.4), ylim=(-1.35, 1.35))
    legend(axes, columns=2)
    return snapshot(figure, title)


def chains() -> Picture:
    """The small graph's blocks as a tree, with the moves added up along each chain."""
    title = "Add up each chain, and take the largest total"
    figure, axes = canvas(title, 8.4, 1.5)
    places = {"A": (0, 0.5), "B": (1, 0), "C": (1, 1), "D": (2, 1)}
    moves = {name: len(block) - 1 for name, block in BLOCKS.items()}
    for name, place in places.items():
        frame = {"boxstyle": "round,pad=0.4", "fc": PALE, "ec": INK}
        words = f"block {name}\n{counted(moves[name], 'move')}"
        axes.text(*place, words, ha="center", va="center", bbox=frame)
    for chain in ("AB", "ACD"):
        for a, b in pairwise(chain):
            [cut] = set(BLOCKS[a]) & set(BLOCKS[b])
            x, y = zip(places[a], places[b], strict=True)
            axes.plot(x, y, color=GREY, linewidth=1.5)
            frame = {"boxstyle": "square,pad=0.3", "fc": "#f7d48c", "ec": INK}
            middle = sum(x) / 2, sum(y) / 2
            axes.text(*middle, f"cut square {cut}", size=9, ha="center", va="center", bbox=frame)
        parts = [moves[name] for name in chain]
        total = f"{' + '.join(map(str, parts))} = {sum(parts)}"
        axes.text(x[-1] + 0.32, y[-1], total, size=12, color=BLUE, weight="bold", va="center")
    axes.set(xlim=(-0.3, 3.1), ylim=(1.45, -0.45))
    return snapshot(figure, title)


def after_one_move() -> Picture:
    graph = small()
    graph.remove_node(1)
    title = "Square 1 is visited. Which squares are cut squares now?"
    figure, axes = canvas(title, 6.4, 1.75)
    nx.draw_networkx_edges(graph, PLACES, ax=axes, edge_color=GREY, width=1.5)
    draw(axes, graph, PLACES, [], 24)
    axes.text(*PLACES[1], "✕", size=14, color=GREY, ha="center", va="center")
    axes.text(0.92, 0.5, "♞", size=20, color=INK, ha="center", va="center")
    axes.set(xlim=(-3.4, 4.4), ylim=(-1.35, 1.35))
    return snapshot(figure, title)


def spaced_out(graph: nx.Graph) -> dict[int, Any]:
    """Places, in inches, that keep linked squares close and no two squares overlapping."""
    nx.set_edge_attributes(graph, dict.fromkeys(nx.bridges(graph), 0.8), "weight")
    points = np.array(list(nx.kamada_kawai_layout(graph).values()))
    points -= points.mean(axis=0)
    points = points @ np.linalg.svd(points)[2].T  # the long way across the page
    points *= (9.6, 3.8) / np.ptp(points, axis=0)
    links = np.argwhere(np.triu(nx.to_numpy_array(graph)))
    for _ in range(200):
        for a, b in links:  # a square on top of a link would look joined to it
            along = points[b] - points[a]
            share = np.clip((points - points[a]) @ along / (along @ along), 0, 1)
            away = points - points[a] - np.outer(share, along)
            gap = np.linalg.norm(away, axis=1, keepdims=True) + 1e-6
            points += away / gap * np.maximum(0.19 - gap, 0) / 2
        apart = points[:, None] - points
        gap = np.linalg.norm(apart, axis=2, keepdims=True) + 1e-9
        points += (apart / gap * np.maximum(0.42 - gap, 0)).sum(axis=1) / 4
    return dict(zip(graph, points, strict=True))


def untangled(base: int) -> Picture:
    graph = nx.Graph(kl.move_graph(base))
    places = spaced_out(graph)
    title = f"Base {base}: two large blocks meet at square 1, and both have tails"
    figure, axes = canvas(title, 10, 4.1)
    large, second = sorted(nx.biconnected_components(graph), key=len, reverse=True)[:2]
    tails = [link for link in graph.edges if not (set(link) <= large or set(link) <= second)]
    for links, colour, dashes, name in (
        (graph.subgraph(large).edges, BLUE, "-", f"block of {len(large)} squares"),
        (graph.subgraph(second).edges, GREEN, "--", f"block of {len(second)} squares"),
        (tails, INK, ":", "tails: blocks of one link"),
    ):
        lines = [[places[a], places[b]] for a, b in links]
        axes.add_collection(LineCollection(lines, colors=colour, linestyles=dashes, label=name))
    draw(axes, graph, places, list(nx.articulation_points(graph)), 15)
    axes.margins(0.02, 0.04)
    legend(axes, columns=4)
    return snapshot(figure, title)

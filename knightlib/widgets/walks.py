"""Walks in the player: the greedy knight, any walk, and two side by side."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as ipw

from .. import figures
from ..greedy import greedy_walk
from ..inputs import whole
from ..longest import backtrack
from ..moves import allowed, landings
from ..spiral import position
from ..walk import Walk, ending_of, names_for, rule_of
from ..words import counted
from .controls import SNUG, BasePicker, some_bases
from .panel import Panel, View
from .waiting import report

MAX_MOVES = 200_000
BUDGETS = (100, 1_000, 10_000, 100_000, 1_000_000)


def play(*walks: Walk, names: Sequence[str] | None = None, at_end: bool = False) -> Panel:
    """Replay one walk with every move explained, or two walks side by side.

    >>> play(greedy_walk(4))
    <Walk in base 4: 12 moves, trapped on square 19>
    """
    return Panel(lambda: walk_view(*walks, names=names, at_end=at_end))


def greedy_player(base: int | None = 10) -> Panel:
    """Pick a base and step through the greedy knight's walk.

    >>> panel = greedy_player(4)
    >>> panel.controls["base"].value = 10
    >>> panel
    <Greedy in base 10: 56 moves, trapped on square 123>
    """
    return Panel(
        lambda base: walk_view(greedy_walk(base), names=["Greedy"]),
        {"base": BasePicker(base, no_rule=True)},
        menu="Base",
        recorded=some_bases(base, (2, 3, 4, 5, 10, 16, 36)) | some_bases(None, ()),
    )


def greedy_beside_backtracking(base: int = 4, max_nodes: int = 100_000) -> Panel:
    """Pick a base and a node budget, and compare the two walks.

    >>> greedy_beside_backtracking(4)  # doctest: +ELLIPSIS
    <Greedy in base 4: 12 moves, ... Backtracking in base 4: 26 moves, proved longest>
    """
    max_nodes = whole("max_nodes", max_nodes, 1, 10**7)

    def view(base: int, max_nodes: int) -> View:
        result = backtrack(whole("base", base, 2, 36), max_nodes=max_nodes, progress=report)
        claim = "proved longest" if result.proved else "best found"
        return walk_view(
            greedy_walk(base),
            result.walk,
            names=["Greedy", "Backtracking"],
            at_end=True,
            outcome=f"{counted(result.walk.steps, 'move')}, {claim}",
            remark=f"Backtracking's {result.method}: {claim}.",
        )

    budgets = [(f"{nodes:,}", nodes) for nodes in sorted({*BUDGETS, max_nodes})]
    budget = ipw.Dropdown(options=budgets, value=max_nodes, description="Node budget", style=SNUG)
    controls = {"base": BasePicker(base), "max_nodes": budget}
    pairs = [(base, max_nodes), *((10, nodes) for nodes in BUDGETS)]
    pairs += [(each, 100_000) for each in (2, 3, 4, 5, 6, 20)]
    recorded = {f"base {b}, {n:,} nodes": {"base": b, "max_nodes": n} for b, n in pairs}
    return Panel(view, controls, menu="Search", recorded=recorded)


def walk_view(
    *walks: Walk,
    names: Sequence[str] | None = None,
    at_end: bool = False,
    outcome: str = "",
    remark: str = "",
) -> View:
    """Record walks for the player. `outcome` replaces the usual words on how the last one ends."""
    names = names_for(walks, names)
    whole("the number of walks", len(walks), 1, 2)
    length = whole("the number of moves", max(walk.steps for walk in walks), 0, MAX_MOVES)
    outcomes = [*map(ending_of, walks[:-1]), outcome or ending_of(walks[-1])]
    records = [record_walk(*each) for each in zip(walks, names, outcomes, strict=True)]
    scene: dict[str, Any] = {"kind": "walk", "walks": records, "length": length, "whole": at_end}
    if len(walks) == 2:
        pairs = enumerate(zip(walks[0].squares, walks[1].squares, strict=False))
        scene["parting"] = move = next((move for move, (a, b) in pairs if a != b), None)
        parting = "The walks agree for as long as both go on."
        if move:
            a, b = (f"{n} goes to {w.squares[move]}" for n, w in zip(names, walks, strict=True))
            parting = f"They part at move {move:,}: {a}; {b}."
        scene["verdict"] = f"{parting} {remark}".strip()
    return View(
        ". ".join(record["title"] for record in records),
        {"scene": scene, "position": length if at_end else 0},
        lambda: figures.walks(*walks, names=names),
    )


def record_walk(walk: Walk, name: str, outcome: str) -> dict[str, Any]:
    """A walk's places, and for each a letter for every leap: see static/candidates.js."""
    verdicts, visited = [], set()
    for square, chosen in zip(walk.squares, (*walk.squares[1:], None), strict=True):
        visited.add(square)
        legal = set(allowed(square, walk.base, visited, walk.leap))
        for target in landings(square, walk.leap):
            if target in legal:
                verdicts.append("c" if target == chosen else "a")
            else:
                verdicts.append("v" if target in visited else "d")
    x, y = zip(*map(position, walk.squares), strict=True)
    return {
        "name": str(name),
        "title": f"{name} {rule_of(walk)}: {outcome}",
        "base": walk.base and min(walk.base, 2**53),  # JavaScript's limit; no square is as large
        "leaps": [position(square) for square in landings(1, walk.leap)],
        "x": x,
        "y": y,
        "verdicts": "".join(verdicts),
    }

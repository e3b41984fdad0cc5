"""Backtracking for the knight's longest walk."""

from collections.abc import Callable, Iterator, Sequence
from numbers import Real
from time import monotonic
from typing import Any

from .faults import asked, ranked, unusable
from .inputs import function_or_none
from .search import Event, explore
from .spiral import Square
from .walk import Progress, Result, Walk
from .words import counted
from .world import Graph, move_graph

Strategy = Callable[[Graph, Square, set[Square]], Any]  # (graph, square, visited)


def knight_search(
    base: int,
    *,
    max_nodes: int = 10**6,
    order: Strategy | None = None,
    bound: Strategy | None = None,
) -> Iterator[Event]:
    """The events of the search that `backtrack` runs.

    >>> [square for kind, square, _ in knight_search(3) if kind == "advance"]
    [1, 18, 20, 24]
    """
    function_or_none("order", order, "kl.fewest_exits")
    function_or_none("bound", bound, "kl.reach_bound")
    graph = move_graph(base)

    def options(path: list[Square], visited: set[Square]) -> Sequence[Square]:
        if order is None:
            return graph[path[-1]]
        free = [square for square in graph[path[-1]] if square not in visited]
        keys = {to: asked("order", order, f"square {to}", graph, to, visited) for to in free}
        return ranked("order", order, f"for squares {free}", keys)

    moves_left = (lambda path, visited: _most(bound, graph, path[-1], visited)) if bound else None
    return explore(1, options, bound=moves_left, max_nodes=max_nodes)


def _most(bound: Strategy, graph: Graph, square: Square, visited: set[Square]) -> Any:
    moves = asked("bound", bound, f"square {square}", graph, square, visited)
    if not isinstance(moves, Real):
        raise unusable("bound", bound, "a number of moves", f"on square {square}", moves)
    return moves


def backtrack(
    base: int,
    *,
    max_nodes: int = 10**6,
    order: Strategy | None = None,
    bound: Strategy | None = None,
    progress: Progress | None = None,
) -> Result:
    """Search for the longest walk, entering at most `max_nodes` nodes.

    Moves are tried smallest first, or by smallest `order(graph, square, visited)`. A branch is
    pruned when `bound(graph, square, visited)`, the most moves still possible, cannot beat the
    best so far. A bound that guesses too low spoils the proof. That is noticed only if the walk
    found is longer than the bound allowed at the start.

    >>> backtrack(4)
    <Result in base 4: 26 moves, proved longest (search finished after 37,826 nodes)>
    >>> backtrack(10, max_nodes=100_000).proved
    False
    """
    function_or_none("progress", progress, "print")
    # The path is a chain of pairs (last square, path before it). Keeping one needs no copy.
    path: Any = None
    best, steps, nodes = path, 0, 0
    due = monotonic() + 0.25
    for kind, square, detail in knight_search(base, max_nodes=max_nodes, order=order, bound=bound):
        if kind == "advance":
            path = (square, path)
            nodes += 1
            # Plain nodes are quicker than reading the clock, but a strategy can be very slow.
            if progress and (nodes % 250 == 0 or ((order or bound) and monotonic() > due)):
                progress(nodes, max_nodes, steps)
                due = monotonic() + 0.25
        elif kind == "retreat":
            path = path[1]
        elif kind == "best":
            best, steps = path, detail
    if progress:
        progress(nodes, nodes, steps)
    squares = []
    while best:
        square, best = best
        squares.append(square)
    walk = Walk(tuple(reversed(squares)), base)
    return _judged(base, walk, bound, nodes, finished=kind == "finish")


def _judged(base: int, walk: Walk, bound: Strategy | None, nodes: int, finished: bool) -> Result:
    """The walk, with the lowest upper bound that the search has earned."""
    graph, work = move_graph(base), counted(nodes, "node")
    every_square = len(graph) - 1
    most = min(every_square, _most(bound, graph, 1, {1})) if bound else every_square
    if walk.steps > most:
        method = f"the bound is disproved: it allowed only {counted(most, 'move')} from square 1"
        return Result(walk, every_square, method, nodes, finished)
    if finished:
        return Result(walk, walk.steps, f"search finished after {work}", nodes, True)
    return Result(walk, most, f"budget of {work} ran out", nodes)

"""Backtracking for the knight's longest walk."""

from collections.abc import Callable, Iterator, Sequence
from numbers import Real
from time import monotonic
from typing import Any, NamedTuple

from .best_walks import LAST_BASE, best_known
from .inputs import function_or_none
from .orderings_and_bounds import SAFE_BOUNDS, cut_square_bound
from .search import Event, explore
from .spiral import Square
from .student_functions import asked, brief, named, ranked, unusable
from .walk import IF_SAFE, Progress, Result, Walk
from .words import counted
from .world import Graph, move_graph

Strategy = Callable[[Graph, Square, set[Square]], Any]  # (graph, square, visited)
FINISHED, UNFINISHED, DISPROVED = "finished", "out of budget", "bound disproved"


class Claim(NamedTuple):
    """What may truly be said once a search has ended."""

    upper_bound: int  # no walk is longer, whether or not the search's own bound is safe
    ending: str  # FINISHED, which is a proof; UNFINISHED; DISPROVED; or IF_SAFE
    evidence: str = ""  # what confirms or disproves a bound that is not the library's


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
    # A copy each, so that an order which changes its graph cannot hide moves from the search.
    graph, order_graph, bound_graph = move_graph(base), move_graph(base), move_graph(base)

    def options(path: list[Square], visited: set[Square]) -> Sequence[Square]:
        if order is None:
            return graph[path[-1]]
        free = [square for square in graph[path[-1]] if square not in visited]
        keys = {to: _consult("order", order, order_graph, to, visited) for to in free}
        return ranked("order", order, f"for squares {free}", keys)

    left = (lambda path, visited: _most(bound, bound_graph, path[-1], visited)) if bound else None
    return explore(1, options, bound=left, repeats=False, max_nodes=max_nodes)


def _consult(
    role: str, strategy: Strategy, graph: Graph, square: Square, visited: set[Square]
) -> Any:
    """Call an order or a bound. `visited` is the search's own, and too big to copy each time."""
    before = len(visited)
    answer = asked(role, strategy, f"square {square}", graph, square, visited)
    if len(visited) != before:
        advice = "which the search still needs. Work on a copy: seen = set(visited)."
        raise brief(ValueError(f"{named(role, strategy)} changed `visited`, {advice}"))
    return answer


def _most(bound: Strategy, graph: Graph, square: Square, visited: set[Square]) -> Any:
    moves = _consult("bound", bound, graph, square, visited)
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
    best so far. A bound that guesses too low spoils the proof. So with a bound of your own, the
    result is proved only if a record or a safe bound confirms it.

    >>> backtrack(4)
    <Result in base 4: 26 moves, proved longest (search finished after 37,826 nodes)>
    >>> backtrack(10, max_nodes=100_000).proved
    False
    """
    function_or_none("progress", progress, "print")
    # The path is a chain of pairs (last square, path before it). Keeping one needs no copy.
    path: Any = None
    best, steps = path, 0
    nodes = 0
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
    finished = kind == "finish"
    claim = judge(base, steps, bound, finished=finished)
    work = counted(nodes, "node")
    method = f"search finished after {work}" if finished else f"budget of {work} ran out"
    if claim.ending == DISPROVED:
        method = f"the bound is disproved: {claim.evidence}"
    elif claim.evidence:
        method += f", and {claim.evidence}"
    return Result(walk, claim.upper_bound, method, nodes, finished, claim.ending == IF_SAFE)


def judge(base: int, steps: int, bound: Strategy | None, *, finished: bool) -> Claim:
    """What a search has shown, if it pruned by `bound` and its best walk has `steps` moves.

    >>> judge(5, 38, lambda graph, square, visited: 50, finished=True)
    Claim(upper_bound=87, ending='bound disproved', evidence='a walk of 41 moves exists')
    """
    graph = move_graph(base)
    every_square = len(graph) - 1
    at_start = min(every_square, _most(bound, graph, 1, {1})) if bound else every_square
    claimed = min(steps, at_start) if finished else at_start
    ending = FINISHED if finished else UNFINISHED
    if bound is None or bound in SAFE_BOUNDS:
        return Claim(claimed, ending)

    # Any other bound may have cut off the longest walk, so its claim is held to what is known.
    if base <= LAST_BASE:
        record = best_known(base)
        at_least, at_most, witness = record.walk.steps, record.upper_bound, "the record"
    else:
        at_least, at_most = steps, cut_square_bound(move_graph(base), 1, {1})
        witness = "the cut-square bound"
    if claimed < at_least:
        return Claim(every_square, DISPROVED, f"a walk of {counted(at_least, 'move')} exists")
    if int(claimed) > steps:
        return Claim(max(int(claimed), at_most), ending)
    if steps == at_most:
        return Claim(steps, ending, f"{witness} confirms it")
    return Claim(at_most, IF_SAFE)

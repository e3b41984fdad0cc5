"""Orderings and bounds to hand to `backtrack`. Each takes (graph, square, visited).

An ordering scores a square that the knight might move to; low scores are tried first.
A bound says how many more moves, at most, a knight standing on `square` can make.
Two of the bounds use colour: a knight always leaps from odd to even, or from even to odd.
"""

from collections.abc import Collection

from .spiral import Square
from .world import Graph, flood


def fewest_exits(graph: Graph, square: Square, visited: set[Square]) -> int:
    """Go first where there are fewest ways on (Warnsdorff's rule), but leave dead ends for last.

    >>> fewest_exits({2: (1, 3, 5)}, 2, visited={1})
    2
    """
    return sum(target not in visited for target in graph[square]) or len(graph)


def reach_bound(graph: Graph, square: Square, visited: set[Square]) -> int:
    """Every move uses up one square that is still in reach.

    >>> reach_bound({1: (2, 4, 6), 2: (1,), 4: (1,), 6: (1,)}, 1, visited={1})
    3
    """
    return len(flood(graph, square, visited)) - 1


def colour_bound(graph: Graph, square: Square, visited: set[Square]) -> int:
    """Moves alternate between the two colours, so the scarcer colour runs out first.

    >>> colour_bound({1: (2, 4, 6), 2: (1,), 4: (1,), 6: (1,)}, 1, visited={1})
    1
    """
    return max(_alternating(square, flood(graph, square, visited).keys() - {square}))


def _alternating(entry: Square, squares: Collection[Square]) -> tuple[int, int]:
    """The most moves from `entry` through `squares` that end on its colour, and on the other."""
    other = sum((square - entry) % 2 for square in squares)
    same = len(squares) - other
    return 2 * min(same, other), 2 * min(same, other - 1) + 1


def cut_square_bound(graph: Graph, square: Square, visited: set[Square]) -> int:
    """A cut square is a door that can be used once, so a walk follows one chain of blocks.

    A block is a piece of the graph that no single square cuts in two. One depth-first sweep finds
    them, the furthest first (Hopcroft and Tarjan's method), and colour caps the moves inside each.

    >>> fork = {1: (2, 4), 2: (1, 3), 3: (2,), 4: (1, 5), 5: (4,)}
    >>> colour_bound(fork, 1, {1}), cut_square_bound(fork, 1, {1})
    (4, 2)
    """
    found = {square: 0}  # when the sweep first met each square
    low = {square: 0}  # the earliest square that its part of the sweep links back to
    beyond = {square: 0}  # the most moves in the blocks that hang from it
    waiting = []  # squares that have no block yet
    stack = [(square, iter(graph[square]))]
    while True:
        here, targets = stack[-1]
        for target in targets:
            if target in found:
                low[here] = min(low[here], found[target])
            elif target not in visited:
                found[target] = low[target] = len(found)
                beyond[target] = 0
                waiting.append(target)
                stack.append((target, iter(graph[target])))
                break
        else:
            stack.pop()
            if not stack:
                return beyond[square]
            door = stack[-1][0]
            low[door] = min(low[door], low[here])
            if low[here] == found[door]:  # nothing past `here` links back around the door
                block = [waiting.pop()]
                while block[-1] != here:
                    block.append(waiting.pop())
                inside = _alternating(door, block)
                for last in block:
                    beyond[door] = max(beyond[door], inside[(last - door) % 2] + beyond[last])


# These never guess too low. Nothing of the kind is known about any other bound.
SAFE_BOUNDS = (reach_bound, colour_bound, cut_square_bound)

"""Local search: repair a long walk again and again, rather than start afresh.

The first walk comes from one fewest-exits sweep. A repair cuts it into a head, which starts on
square 1, and a loose tail. Most cuts are made beside a free square, and the head steps into it.
Then the head's last square, its tip, makes random legal moves. With head 1 a b c, tail p q r s:

    the tip c leaps to     what happens                                   head           tail
    x, a free square       a detour: the head grows                       1 a b c x      p q r s
    a, in the head         a Pósa rotation: what follows a turns round    1 a c b        p q r s
    q, in the tail         the same, on the tail: p q turns round         1 a b c q p    r s
                           or, if the walk can spare p, the two rejoin    1 a b c q r s

The head is a legal walk at every moment, and replaces the old walk once it is long enough. If
that takes too many moves, the old walk stays. "Long enough" is usually "no shorter": a repair
that gains nothing still shifts the free squares about, until two of them fit into one detour.
Now and then a shorter walk will do, and less often as time passes (simulated annealing).

Here a walk is a string, with the character chr(square) for each square. Python searches, cuts
and reverses a string many times faster than a list, and the code reads the same.
"""

import math
import random
from collections.abc import Callable

from .inputs import function_or_none, whole
from .orderings_and_bounds import cut_square_bound, fewest_exits
from .spiral import Square
from .walk import Progress, Result, Walk
from .world import Graph, move_graph

Moves = dict[str, list[str]]  # the move graph, in characters
Chance = Callable[[], float]  # a random number from 0 to 1

PATIENCE = 40  # the random moves that one repair may make
HOT, COLD = 2.0, 0.2  # a loss of k is allowed with probability exp(-k / temperature)


def long_walk(
    base: int, *, seed: int = 0, effort: int = 6_000_000, progress: Progress | None = None
) -> Result:
    """Find a long walk by local search. The same seed and effort give the same walk.

    `effort` is a budget of random moves; the default takes a few seconds in any base.
    `progress(done, total, best)` is called about a hundred times on the way.
    The result is proved only if it happens to meet the cut-square bound.

    >>> long_walk(4)
    <Result in base 4: 26 moves, proved longest (cut-square bound)>
    >>> long_walk(10, effort=100_000).walk.steps > 800
    True
    """
    seed, effort = whole("seed", seed, 0), whole("effort", effort, 1)
    function_or_none("progress", progress, "print")
    graph = move_graph(base)
    most = cut_square_bound(graph, 1, {1})
    moves = {chr(square): [chr(target) for target in graph[square]] for square in graph}
    walk = best = "".join(map(chr, sweep(graph)))
    chance = random.Random(seed).random

    cost = PATIENCE + len(graph) // 120  # a longer string takes longer to turn round
    total, done = max(1, effort // cost), 0
    while done < total and len(best) - 1 < most:
        if progress and done % (total // 100 + 1) == 0:
            progress(done, total, len(best) - 1)
        temperature = HOT * (COLD / HOT) ** (done / total)
        need = len(walk) - int(-temperature * math.log(1 - chance()))
        walk = repair(moves, *cut(moves, walk, chance), need, chance) or walk
        if len(walk) > len(best):
            best = walk
        done += 1
    if progress:
        progress(done or 1, done or 1, len(best) - 1)
    return Result(Walk(tuple(map(ord, best)), base), most, "cut-square bound")


def sweep(graph: Graph) -> list[Square]:
    """The deepest branch of a fewest-exits search that never enters a square a second time.

    >>> sweep({1: (2, 4), 2: (1,), 4: (1, 5), 5: (4,)})
    [1, 4, 5]
    """
    path, seen, best = [1], {1}, [1]
    while path:
        if free := [square for square in graph[path[-1]] if square not in seen]:
            path.append(min(free, key=lambda square: fewest_exits(graph, square, seen)))
            seen.add(path[-1])
        else:
            if len(path) > len(best):
                best = path.copy()
            path.pop()
    return best


def cut(moves: Moves, walk: str, chance: Chance) -> tuple[str, str]:
    """Choose a head and a tail. Usually look for a place where a detour can begin."""
    luck = chance()
    if luck < 0.02:
        return walk, ""  # the end of the walk wanders, and may find a new region
    for _ in range(25 if luck < 0.85 else 1):
        i = 1 + int(chance() * len(walk))
        options = moves[walk[i - 1]]
        target = options[int(chance() * len(options))]
        if target not in walk and len(moves[target]) > 1:  # free, and not a dead end
            return walk[:i] + target, walk[i:]
    return walk[:i], walk[i:]


def repair(moves: Moves, head: str, tail: str, need: int, chance: Chance) -> str | None:
    """Let the tip wander until the head has `need` squares. Return None if patience runs out."""
    back = ""  # the move that would only undo the last one
    for _ in range(PATIENCE):
        options = moves[head[-1]]
        target = options[int(chance() * len(options))]
        if target == back:
            continue
        if (i := tail.find(target)) >= 0:
            if len(head) + len(tail) - i >= need:
                return head + tail[i:]
            head, tail = head + tail[i::-1], tail[i + 1 :]
            back = head[-2]
        elif (i := head.find(target)) >= 0:
            head, back = head[: i + 1] + head[:i:-1], target
        elif len(head) + 1 >= need or len(moves[target]) > 1:  # a dead end can only come last
            head, back = head + target, head[-1]
        if len(head) >= need:
            return head
    return None

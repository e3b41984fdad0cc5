"""The size of a search tree, estimated without searching it.

Build each level of the tree from the one above, but keep only a random crowd of its nodes. If the
crowd has 2.5 children for each member, the next level is taken to be 2.5 times as large. A crowd
of one is the random probe of D. E. Knuth, "Estimating the efficiency of backtrack programs"
(1975). With a larger crowd the method is called stochastic enumeration.

The estimate is right on average, so it is seldom far too high. On a lopsided tree it is usually
too low, because the crowd misses the few branches that hold most of the nodes.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from math import log10
from random import Random
from typing import Any

from .inputs import function_or_none, refused, whole
from .search import unexpected_repeat
from .shortening import shortened
from .student_functions import unusable
from .walk import Progress
from .words import counted

Options = Callable[[list, set], Iterable]
Node = tuple[list, set]  # (path, visited)

SCOUTS = 10  # so small a crowd finds out quickly that a tree has no end
MAX_CHOICES = 10**6  # at one node


@dataclass(frozen=True, repr=False)
class Estimate:
    """The nodes at each depth from 0. They are `exact` if no level was larger than the crowd."""

    levels: tuple[int, ...]
    exact: bool

    @property
    def nodes(self) -> int:
        """The nodes of the whole tree, root included."""
        return sum(self.levels)

    def __repr__(self) -> str:
        depth = len(self.levels) - 1
        if self.exact:
            return f"<Estimate: exactly {counted(self.nodes, 'node')}, counted to depth {depth:,}>"
        return (
            f"<Estimate: roughly {roughly(self.nodes)} nodes, and perhaps far more; "
            f"sampled to depth {depth:,}>"
        )


def roughly(number: int) -> str:
    """One figure of a count, or above a billion only the nearest power of ten.

    >>> roughly(37_826), roughly(2 * 10**400)
    ('40,000', '10^400')
    """
    if number > 10**9:
        return f"10^{round(log10(number))}"
    return f"{round(number, -int(log10(number))):,}"


def estimate(
    start: Any,
    options: Options,
    *,
    repeats: bool | None = None,
    crowd: int = 1000,
    seed: int = 0,
    max_depth: int = 10_000,
    progress: Progress | None = None,
) -> Estimate:
    """Estimate the nodes that `explore(start, options, repeats=repeats)` would enter.

    `options(path, visited)` is asked about many paths in turn, so it must depend on nothing else,
    and must change neither. To size a search that prunes, give no choices where it would prune.
    A larger `crowd` is slower and steadier. Try a few seeds to see how far to trust the answer.
    `progress(depth, max_depth, depth)` is called at each level.

    >>> from knightlib import move_graph
    >>> graph = move_graph(4)
    >>> estimate(1, lambda path, visited: graph[path[-1]], repeats=False)
    <Estimate: roughly 40,000 nodes, and perhaps far more; sampled to depth 25>
    >>> estimate("", lambda path, visited: "HT" if len(path) <= 3 else "", repeats=True).levels
    (1, 2, 4, 8)
    """
    if not callable(options):
        raise refused("options must be a function of (path, visited), with no brackets", options)
    if repeats not in (None, True, False):
        raise refused("repeats must be True or False", repeats)
    crowd = whole("crowd", crowd, 1, 10**6)
    max_depth = whole("max_depth", max_depth, 1)
    random = Random(whole("seed", seed, 0))
    function_or_none("progress", progress, "print")

    def descend(crowd: int, progress: Progress | None) -> Estimate:
        level: list[Node] = [([start], {start})]
        sizes = [1]
        while True:
            # Two flat lists: a list for each parent would keep the garbage collector busy.
            children: list = []
            counts = []
            for path, visited in level:
                children += (choices := choices_at(path, visited, options, repeats))
                counts.append(len(choices))
            if not children:
                return Estimate(tuple(sizes), exact=max(sizes) <= crowd)
            depth = len(sizes)
            if depth > max_depth:
                raise ValueError(
                    f"This tree is more than {max_depth:,} choices deep. Does options return an "
                    "empty list when a path is complete? If the tree does end, give a larger "
                    "max_depth."
                )
            if progress:
                progress(depth, max_depth, depth)
            sizes.append(round(Fraction(sizes[-1] * len(children), len(level))))
            level = next_level(level, counts, children, crowd, random)

    descend(SCOUTS, None)
    found = descend(crowd, progress)
    if progress:
        progress(1, 1, len(found.levels) - 1)
    return found


def choices_at(path: list, visited: set, options: Options, repeats: bool | None) -> list:
    """The choices that lead on from one node."""
    offered = options(path, visited)
    if not hasattr(offered, "__iter__"):
        where = f"for {shortened(path, 60)}"
        raise unusable("options", options, "a list of choices", where, offered)
    choices = [*islice(offered, MAX_CHOICES + 1)]
    if len(choices) > MAX_CHOICES:
        raise ValueError(
            f"options gave more than {MAX_CHOICES:,} choices after the path "
            f"{shortened(path, 60)}. Do they have an end?"
        )
    try:
        if visited.isdisjoint(choices) or repeats:
            return choices
    except TypeError:
        wanted = "Choices must be values that can go in a set, such as numbers, strings or tuples"
        raise refused(wanted, choices) from None
    if repeats is None:
        raise unexpected_repeat(next(choice for choice in choices if choice in visited), path)
    return [choice for choice in choices if choice not in visited]


def next_level(
    level: list[Node], counts: list[int], children: list, crowd: int, random: Random
) -> list[Node]:
    """Keep up to `crowd` of the children, each with the same chance. The lists are used up.

    Each parent gets its fair share of the places, rounded up or down by chance. That is steadier
    than drawing from all the children at once, and fewer paths need to be copied.
    """
    total = len(children)
    keep = min(crowd, total)
    carried = random.randrange(total)  # a part of a place, in units of 1/total
    kept = []
    for count in reversed(counts):
        path, visited = parent = level.pop()
        places, carried = divmod(carried + keep * count, total)
        for taken in range(1, places + 1):
            choice = children.pop(-1 - int(random.random() * count))
            count -= 1
            if taken < places:
                kept.append(([*path, choice], {*visited, choice}))
            else:  # the last child takes over its parent's path
                path.append(choice)
                visited.add(choice)
                kept.append(parent)
        del children[len(children) - count :]
    return kept

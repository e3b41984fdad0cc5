"""The one backtracking loop. Queens, mazes and the knight all run through it.

It reports what it does as events. An event is a tuple (kind, choice, detail):

    kind        what happened                                      detail
    "advance"   `choice` was added to the path: one more node      the depth
    "retreat"   `choice` was taken back                            None
    "reject"    `choice` breaks a rule, and was never added        the reason, in words
    "prune"     the bound says that no path from here is a record  the most that it could score
    "best"      the path is the best so far                        its score
    "solution"  the path meets the goal                            its number of moves
    "finish"    the whole tree has been searched                   the number of nodes
    "stop"      the budget ran out first                           the number of nodes

Unless you give a `score`, a path scores its number of moves.
No event holds the path, so each costs the same however deep the search goes.
"""

from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import Any

from .inputs import function_or_none, whole
from .shortening import shortened

Event = tuple[str, Any, Any]


def explore(
    start: Any,
    options: Callable[[list, set], Iterable],
    *,
    reject: Callable[[list, Any], str | None] | None = None,
    goal: Callable[[list], bool] | None = None,
    bound: Callable[[list, set], float] | None = None,
    score: Callable[[list], float] | None = None,
    repeats: bool | None = None,
    max_nodes: int = 10**6,
) -> Iterator[Event]:
    """Try every path from `start`, and yield what happens.

    `options(path, visited)` gives the choices to try next. One that is on the path already is
    tried if `repeats` is True, skipped with no event if it is False, and an error if it is left
    out. `reject(path, choice)` may give a reason to refuse a choice. A path that meets
    `goal(path)` is a solution, and goes no further.

    The best path has the highest `score(path)`, and `bound(path, visited)` is the most that can
    still be added to it. With a goal and a score, only solutions count as best. With a goal and
    no score, every solution is wanted: nothing is best, so a bound has nothing to beat.

    >>> [kind for kind, _, _ in explore("a", lambda path, visited: "ab", repeats=False)]
    ['advance', 'best', 'advance', 'best', 'retreat', 'retreat', 'finish']
    >>> strides = lambda path, visited: [s for s in (1, 2) if sum(path) + s <= 4]
    >>> climbs = explore(0, strides, goal=lambda path: sum(path) == 4, repeats=True)
    >>> sum(kind == "solution" for kind, _, _ in climbs)
    5
    """
    max_nodes = whole("max_nodes", max_nodes, 1)  # checked now, not when the first event is due
    function_or_none("score", score, "sum")

    def events() -> Iterator[Event]:
        path: list = []
        visited: set = set()
        repeated: set[int] = set()  # the depths at which the path makes a choice again
        stack = [iter([start])]  # for each place on the path, the choices not yet tried there
        nodes = 0
        best = -inf if score else -1
        while True:
            for choice in stack[-1]:
                again = choice in visited
                if again and not repeats:
                    if repeats is None:
                        raise unexpected_repeat(choice, path)
                    continue
                if reject and path and (reason := reject(path, choice)):
                    yield "reject", choice, reason
                    continue
                if nodes == max_nodes:
                    yield "stop", None, nodes
                    return
                nodes += 1
                depth = len(path)
                path.append(choice)  # choose
                visited.add(choice)
                if again:
                    repeated.add(depth)
                yield "advance", choice, depth
                value = score(path) if score else depth
                solved = goal and goal(path)
                if solved:
                    yield "solution", choice, depth
                if value > best and (not goal or (solved and score)):
                    best = value
                    yield "best", choice, value
                if solved:
                    stack.append(iter(()))
                elif bound and (most := value + bound(path, visited)) <= best:
                    yield "prune", choice, most
                    stack.append(iter(()))
                else:
                    stack.append(iter(options(path, visited)))  # explore
                break
            else:  # no choice is left here
                if not path:
                    yield "finish", None, nodes
                    return
                stack.pop()
                choice = path.pop()  # undo
                if len(path) in repeated:
                    repeated.remove(len(path))  # still on the path, higher up
                else:
                    visited.remove(choice)
                yield "retreat", choice, None

    return events()


def unexpected_repeat(choice: Any, path: list) -> ValueError:
    """The error for a choice that is made again, when `repeats` was left out."""
    return ValueError(
        f"The choice {shortened(choice, 60)} is already on the path {shortened(path, 60)}. "
        "Say what that means: "
        "repeats=True if a choice may be made again, as a stride on the stairs may, or "
        "repeats=False to skip it, as a knight skips a square that it has visited."
    )

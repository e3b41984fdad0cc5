"""The greedy knight: take the smallest legal square, and never look back."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise
from typing import Any

from .inputs import base_or_none, function_or_none, leap_pair, listing, whole
from .moves import KNIGHT, Leap, allowed, shared_digits
from .spiral import Square
from .student_functions import asked, ranked
from .walk import Progress, Walk

Preference = Callable[[Square], Any]


def greedy_walk(
    base: int | None,
    *,
    leap: Leap = KNIGHT,
    prefer: Preference | None = None,
    max_steps: int = 100_000,
    progress: Progress | None = None,
) -> Walk:
    """Walk until trapped, or for `max_steps` moves. `base=None` drops the digit rule.

    The legal square with the smallest `prefer(square)` wins, and among equals the smallest square.
    `progress(done, total, moves)` is called every thousand moves, and at the end.

    >>> greedy_walk(4).squares
    (1, 10, 3, 6, 15, 2, 5, 8, 21, 40, 7, 42, 19)
    >>> greedy_walk(None)
    <Walk with no digit rule: 2,015 moves, trapped on square 2084>
    """
    base, leap = base_or_none(base), leap_pair(leap)
    max_steps = whole("max_steps", max_steps, 0, 10**6)
    function_or_none("prefer", prefer, "digit_sum")
    function_or_none("progress", progress, "print")
    walk = Walk(tuple(_go_on([1], base, leap, prefer, max_steps, progress)), base, leap)
    if progress:
        progress(1, 1, walk.steps)
    return walk


def _go_on(
    path: list[Square],
    base: int | None,
    leap: Leap = KNIGHT,
    prefer: Preference | None = None,
    max_steps: int = 10**6,
    progress: Progress | None = None,
) -> list[Square]:
    """Add greedy moves to the end of `path`."""
    visited = set(path)
    while len(path) <= max_steps:
        moves = allowed(path[-1], base, visited, leap)
        square = next(moves, None) if prefer is None else _favourite(moves, prefer, len(path))
        if square is None:
            break
        path.append(square)
        visited.add(square)
        if progress and (made := len(path) - 1) % 1000 == 0:
            progress(made, 2 * max_steps, made)  # checking the walk will take as long again
    return path


def _favourite(moves: Iterable[Square], prefer: Preference, move: int) -> Square | None:
    """Like min(moves, key=prefer), but a faulty key function is told where it failed."""
    keys = {to: asked("prefer", prefer, f"square {to}, at move {move}", to) for to in moves}
    return next(iter(ranked("prefer", prefer, f"at move {move}", keys)), None)


def greedy_steps(bases: Iterable[int]) -> list[int]:
    """The greedy knight's number of moves in each base: the terms of OEIS A343530.

    The digit rule only takes options away. So every base follows the classic knight (the one
    with no digit rule) up to the first move that it forbids, and that part is walked only once.

    >>> greedy_steps(range(2, 11))
    [0, 1, 12, 10, 13, 16, 35, 51, 56]
    """
    checked = [whole("base", base, 2) for base in listing("bases", bases, "range(2, 11)")]
    classic = _go_on([1], None)
    largest_so_far = list(accumulate(classic, max))
    moves = [(move, a, b) for move, (a, b) in enumerate(pairwise(classic), start=1)]
    steps = []
    for base in checked:
        # Squares below the base are single digits, all different, so those moves need no test.
        walk = classic
        for move, a, b in moves[bisect_left(largest_so_far, base) - 1 :]:
            if (a >= base or b >= base) and shared_digits(a, b, base):
                walk = _go_on(classic[:move], base)
                break
        steps.append(len(walk) - 1)
    return steps

"""The rule: a leap, to an unvisited square, that shares no digit with the square it leaves."""

from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

from .inputs import base_or_none, leap_pair, refused, whole
from .numerals import numeral, peel, symbols
from .spiral import Square, position, square_at

Leap = tuple[int, int]
KNIGHT: Leap = (1, 2)


def neighbours(square: Square, *, leap: Leap = KNIGHT) -> tuple[Square, ...]:
    """The squares one leap away, smallest first, whatever their digits.

    >>> neighbours(1)
    (10, 12, 14, 16, 18, 20, 22, 24)
    """
    return landings(whole("square", square, 1), leap_pair(leap))


def legal_moves(
    square: Square, base: int | None, *, visited: Iterable[Square] = (), leap: Leap = KNIGHT
) -> tuple[Square, ...]:
    """The squares that the knight may jump to, smallest first. `base=None` drops the digit rule.

    >>> legal_moves(1, base=3)
    (18, 20, 24)
    >>> legal_moves(1, base=3, visited={20})
    (18, 24)
    """
    if not isinstance(visited, Iterable) or isinstance(visited, str):
        raise refused("visited must be a set or list of squares, like {1}", visited)
    seen = visited if isinstance(visited, Container) else set(visited)
    return tuple(allowed(whole("square", square, 1), base_or_none(base), seen, leap_pair(leap)))


# The functions below run millions of times, so they trust their callers to check the input.


@lru_cache(maxsize=2**14)
def landings(square: Square, leap: Leap) -> tuple[Square, ...]:
    """The work behind `neighbours`, remembered for the squares asked about most recently."""
    (x, y), (a, b) = position(square), leap
    jumps = {(dx, dy) for p, q in ((a, b), (b, a)) for dx in (p, -p) for dy in (q, -q)}
    return tuple(sorted(square_at(x + dx, y + dy) for dx, dy in jumps))


def shared_digits(a: Square, b: Square, base: int | None) -> set[int]:
    """The digit rule: a move from `a` to `b` needs this set to be empty."""
    return set() if base is None else set(peel(a, base)).intersection(peel(b, base))


def allowed(
    square: Square, base: int | None, visited: Container[Square], leap: Leap
) -> Iterator[Square]:
    """The legal moves one at a time, so that a caller who wants the smallest can stop there."""
    for target in landings(square, leap):
        if target not in visited and not shared_digits(square, target, base):
            yield target


def refusal(
    square: Square, target: Square, base: int | None, visited: Container[Square], leap: Leap
) -> str | None:
    """Why the move from `square` to `target` is not allowed, or None if it is."""
    if target not in landings(square, leap):
        return f"square {target} is not one leap from square {square}"
    if target in visited:
        return f"square {target} has been visited already"
    if base and (shared := shared_digits(square, target, base)):
        written = "" if base == 10 else f" ({numeral(square, base)} and {numeral(target, base)})"
        which = ("s " if len(shared) > 1 else " ") + " and ".join(symbols(sorted(shared), base))
        return f"in base {base}, squares {square} and {target}{written} share the digit{which}"
    return None

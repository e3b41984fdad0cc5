"""A walk, the one check that it is legal, and what a search knows about it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from . import later
from .inputs import base_or_none, leap_pair, listing, refused, whole
from .moves import KNIGHT, Leap, legal_moves, refusal
from .spiral import Square
from .words import counted

Progress = Callable[[int, int, int], object]  # (work done, work allowed, best so far)
IF_SAFE = "longest, if your bound is safe"


def check_walk(squares: Iterable[Square], base: int | None, *, leap: Leap = KNIGHT) -> None:
    """Do nothing if the walk is legal. Otherwise raise a ValueError that names the first bad move.

    >>> check_walk([1, 10, 3], base=4)
    >>> check_walk([1, 10, 3], base=10)
    Traceback (most recent call last):
    ValueError: Move 1 is not legal: in base 10, squares 1 and 10 share the digit 1.
    """
    path, base, leap = _as_squares(squares), base_or_none(base), leap_pair(leap)
    if path[:1] != (1,):
        raise ValueError(f"A walk starts on square 1; got {path[0] if path else 'no squares'}.")
    visited = {1}
    for move in range(1, len(path)):
        if why := refusal(path[move - 1], path[move], base, visited, leap):
            raise ValueError(f"Move {move} is not legal: {why}.")
        visited.add(path[move])


def _as_squares(squares: Iterable[Square]) -> tuple[Square, ...]:
    return tuple(whole("square", each, 1) for each in listing("squares", squares, "[1, 10, 3]"))


@dataclass(frozen=True, repr=False)
class Walk:
    """The squares that a knight visits, in order. Only a legal walk can be made.

    >>> Walk([1, 10, 3], base=4)
    <Walk in base 4: 2 moves, stopped on square 3>
    """

    squares: tuple[Square, ...]
    base: int | None
    leap: Leap = KNIGHT

    def __post_init__(self) -> None:
        # A frozen dataclass can only tidy its own fields this way.
        object.__setattr__(self, "squares", _as_squares(self.squares))
        object.__setattr__(self, "base", base_or_none(self.base))
        object.__setattr__(self, "leap", leap_pair(self.leap))
        check_walk(self.squares, self.base, leap=self.leap)

    @property
    def steps(self) -> int:
        """The number of moves made: one fewer than the number of squares."""
        return len(self.squares) - 1

    @property
    def trapped(self) -> bool:
        """Whether the last square has no legal move. If it has one, the walk merely stopped."""
        return not legal_moves(self.squares[-1], self.base, visited=self.squares, leap=self.leap)

    def __repr__(self) -> str:
        return f"<Walk {rule_of(self)}: {ending_of(self)}>"

    def _repr_mimebundle_(self, **_: Any) -> Any:
        data, metadata = later.figures.walks(self)._repr_mimebundle_()
        return {**data, "text/plain": repr(self)}, metadata


def rule_of(walk: Walk) -> str:
    """The walk's rule in words: 'in base 4'."""
    rule = "with no digit rule" if walk.base is None else f"in base {walk.base}"
    return rule if walk.leap == KNIGHT else f"{rule}, leap {walk.leap}"


def ending_of(walk: Walk) -> str:
    """The walk's outcome in words: '12 moves, trapped on square 19'."""
    how = "trapped" if walk.trapped else "stopped"
    return f"{counted(walk.steps, 'move')}, {how} on square {walk.squares[-1]}"


def names_for(walks: Sequence[Walk], names: Sequence[str] | None) -> Sequence[str]:
    """Check that these are walks, and return a name for each."""
    if not walks or not all(isinstance(walk, Walk) for walk in walks):
        wanted = "Give a Walk, such as kl.greedy_walk(4), kl.Walk([1, 10, 3], 4) or result.walk"
        raise refused(wanted, walks)
    if names is None:
        return ["Walk"] * len(walks)
    if not isinstance(names, Sequence) or isinstance(names, str) or len(names) != len(walks):
        raise refused("names must be a list with one name for each walk", names, right_kind=True)
    return names


@dataclass(frozen=True, repr=False)
class Result:
    """The best walk that a search found, and a number of moves that no walk can exceed.

    >>> Result(Walk([1, 18], base=3), upper_bound=1, method="by hand")
    <Result in base 3: 1 move, proved longest (by hand)>
    """

    walk: Walk
    upper_bound: int
    method: str  # where the upper bound comes from
    nodes: int = 0  # how many nodes backtracking entered
    finished: bool = False  # whether backtracking came to the end of its tree
    if_safe: bool = False  # whether only your own bound, which is unconfirmed, calls it longest

    @property
    def proved(self) -> bool:
        """True just when the walk meets the upper bound, which never rests on a guess."""
        return self.walk.steps == self.upper_bound

    def __repr__(self) -> str:
        if self.proved:
            claim = "proved longest"
        elif self.if_safe:
            claim = IF_SAFE
        else:
            claim = f"best found; at most {self.upper_bound:,}"
        moves = counted(self.walk.steps, "move")
        return f"<Result {rule_of(self.walk)}: {moves}, {claim} ({self.method})>"

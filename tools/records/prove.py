"""Close the gap between the longest walk found and the upper bound, round by round."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from knightlib import cut_square_bound
from knightlib.checker import proved_bound
from knightlib.improve import sweep
from knightlib.spiral import Square
from knightlib.world import Graph

from .certify import Proof, certify, priced
from .relaxation import Relaxation
from .solvers import SOLVERS
from .walks import find_walk

CERTIFIED = "checked certificate"


@dataclass(frozen=True)
class Record:
    """A walk, a bound on every walk, where the bound comes from, and its proof if that is new."""

    walk: tuple[Square, ...]
    upper_bound: int
    method: str
    proof: Proof | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if self.steps > self.upper_bound:
            raise ValueError(
                f"A walk of {self.steps} moves contradicts the bound of {self.upper_bound} "
                f"({self.method})."
            )

    @property
    def steps(self) -> int:
        return len(self.walk) - 1

    @property
    def proved(self) -> bool:
        return self.steps == self.upper_bound

    @property
    def done(self) -> bool:
        return self.proved and self.method == CERTIFIED

    def with_walk(self, walk: tuple[Square, ...]) -> "Record":
        """This record, with the walk if it is longer."""
        return replace(self, walk=walk) if len(walk) > len(self.walk) else self

    def with_bound(self, bound: int, method: str, proof: Proof | None = None) -> "Record":
        """This record, with the bound if it is lower, or is the first certificate of this one."""
        if (bound, method != CERTIFIED) < (self.upper_bound, self.method != CERTIFIED):
            return Record(self.walk, bound, method, proof)
        return self


def first_record(graph: Graph) -> Record:
    """What is known with no solver. Each move must join an odd square to an even one."""
    return Record(tuple(sweep(graph)), cut_square_bound(graph, 1, {1}), "cut-square bound")


def prove(model: Relaxation, record: Record, *, solver: str = "HiGHS") -> Iterator[Record]:
    """Yield the best record after each round, until it is done or the model's time runs out.

    Each round adds its cuts to `model`, so a later call carries on from there.
    """

    def with_proof(proof: Proof) -> Record:
        return record.with_bound(proved_bound(model.links, proof), CERTIFIED, proof)

    with suppress(TimeoutError):
        for solution in model.rounds(record.steps):  # noqa: B007
            yield record
        yield (record := with_proof(priced(model, solution, solution.bound)))
        while not record.done:
            goal = record.upper_bound
            if record.method != CERTIFIED:
                record = with_proof(certify(model, goal))
            elif walk := find_walk(model, goal, SOLVERS[solver]):
                record = record.with_walk(tuple(walk))
            else:  # the solver's "no" only tells us which certificate to look for
                record = with_proof(certify(model, goal - 1))
            yield record

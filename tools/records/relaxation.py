"""The longest walk as a linear programme, in which a link may be used by any amount from 0 to 1.

Its rows are the checker's own rules: one for each square, and the cuts found so far.
"""

import json
import time
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse
from scipy.optimize import OptimizeWarning, linprog

from knightlib.checker import OFF, Rule, links_of, rule
from knightlib.world import Graph

from .cuts import Cut, broken, first_cuts

PATIENCE = 4  # rounds of cuts that may leave the bound where it was
STALE = 4  # a cut that has had room to spare for this many rounds is dropped
FINE = 200  # for breaking a case's rule. With it, even an impossible case has a solution.


@dataclass(frozen=True)
class Solution:
    """The best amounts under some rules, and a price for each rule."""

    moves: float
    used: np.ndarray
    entries: list[dict[str, Any]]  # the rules, as a certificate names them
    weights: sparse.csr_array
    limits: np.ndarray
    prices: np.ndarray

    @property
    def bound(self) -> int:
        """What its prices should prove. 911.99 is taken for 912."""
        return int(self.moves + 0.02)


class Relaxation:
    """Use as many moves as the rules allow. Solving raises TimeoutError after `seconds`."""

    def __init__(self, graph: Graph, cuts: Iterable[Cut] = (), seconds: float = 600) -> None:
        self.graph, self.links = graph, links_of(graph)
        self.deadline = time.monotonic() + seconds
        self.columns = sorted({link for links in self.links.values() for link in links})
        self.column = {link: i for i, link in enumerate(self.columns)}
        self.gain = np.array([OFF not in link for link in self.columns], dtype=float)
        self.squares: list[Cut] = [{"kind": "squares", "squares": [a]} for a in sorted(self.links)]
        self.square_rules = [rule(self.links, entry) for entry in self.squares]
        self.cuts: dict[str, tuple[Cut, Rule]] = {}
        self.idle: dict[str, int] = {}
        self.add([*first_cuts(graph), *cuts])

    def add(self, cuts: Iterable[Cut]) -> int:
        """Add the cuts, and return how many are new."""
        before = len(self.cuts)
        for cut in cuts:
            if (key := json.dumps(cut)) not in self.cuts:
                self.cuts[key], self.idle[key] = (cut, rule(self.links, cut)), 0
        return len(self.cuts) - before

    def seconds_left(self) -> float:
        if (left := self.deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left

    def matrix(self, rules: Sequence[Rule]) -> tuple[sparse.csr_array, np.ndarray]:
        """The rules' weights, a row each, and their limits."""
        values = [value for weights, _ in rules for value in weights.values()]
        columns = [self.column[link] for weights, _ in rules for link in weights]
        starts = np.cumsum([0, *(len(weights) for weights, _ in rules)])
        shape = len(rules), len(self.columns)
        table = sparse.csr_array((values, columns, starts), shape=shape, dtype=float)
        table.eliminate_zeros()
        return table, np.array([limit for _, limit in rules], dtype=float)

    def solve(self, assumed: Sequence[Rule] = ()) -> Solution:
        """Solve with the cuts so far, in the case that the `assumed` rules describe."""
        cases: list[Cut] = [{"kind": "case", "depth": depth + 1} for depth in range(len(assumed))]
        entries = [*cases, *self.squares, *(cut for cut, _ in self.cuts.values())]
        rules = [*assumed, *self.square_rules, *(row for _, row in self.cuts.values())]
        weights, limits = self.matrix(rules)
        # There are very many best solutions, each with its own loops. Without crossover we get
        # their centre, and the cuts that it breaks are the ones that lower the bound.
        for crossover in ("off", "on"):
            options = {"run_crossover": crossover, "presolve": False}
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", OptimizeWarning)  # scipy passes run_crossover on
                answer = linprog(
                    np.r_[-self.gain, [FINE] * len(assumed)],
                    A_ub=sparse.hstack([weights, -sparse.eye(len(rules), len(assumed))]),
                    b_ub=limits,
                    bounds=[(0, 1)] * len(self.gain) + [(0, None)] * len(assumed),
                    method="highs-ipm",
                    options=options | {"time_limit": self.seconds_left()},
                )
            if answer.success:
                used, prices = answer.x[: len(self.gain)], -answer.ineqlin.marginals
                return Solution(-answer.fun, used, entries, weights, limits, prices)
        self.seconds_left()
        raise RuntimeError(f"HiGHS failed: {answer.message}")

    def rounds(self, goal: int, assumed: Sequence[Rule] = ()) -> Iterator[Solution]:
        """Solve, cut and solve again, until the bound is down to `goal` or stops falling."""
        lowest, idle = np.inf, 0
        while True:
            yield (solution := self.solve(assumed))
            idle = idle + 1 if solution.moves > lowest - 0.02 else 0
            lowest = min(lowest, solution.moves)
            if solution.bound <= goal or idle >= PATIENCE:
                return
            self.drop_stale(solution)
            used = dict(zip(self.columns, solution.used.round(4).tolist(), strict=True))
            if not self.add(broken(used)):
                return

    def drop_stale(self, solution: Solution) -> None:
        spare = solution.limits - solution.weights @ solution.used
        for key, room in zip(list(self.cuts), spare[len(spare) - len(self.cuts) :], strict=True):
            self.idle[key] = self.idle[key] + 1 if room > 0.05 else 0
            if self.idle[key] >= STALE:
                del self.cuts[key]

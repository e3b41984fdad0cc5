"""Find a walk of a given length: solve in whole numbers, then mend one stray loop at a time.

Solving the whole board again would trade each loop for others far away. So only a region round
the loop is solved again, with as few changes as will do. The region grows until it has a solution.
"""

import random
from collections.abc import Iterable
from itertools import compress

import networkx as nx
import numpy as np
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint

from knightlib.checker import OFF, Link, rule
from knightlib.spiral import Square
from knightlib.world import flood

from .cuts import loop_cut
from .relaxation import Relaxation
from .solvers import Solver

REGION = 120  # squares in the first region round a loop


def untangle(links: Iterable[Link]) -> tuple[list[Square], list[list[Square]]]:
    """The walk and the loops that these links make.

    >>> untangle([(1, 2), (OFF, 2), (3, 4), (4, 5), (5, 6), (3, 6)])
    ([1, 2], [[3, 4, 5, 6]])
    """
    chosen = nx.Graph([link for link in links if OFF not in link])
    chosen.add_node(1)
    starts = sorted(map(min, nx.connected_components(chosen)))
    walk, *loops = (list(nx.dfs_preorder_nodes(chosen, start)) for start in starts)
    return walk, loops


class WholeNumbers:
    """The relaxation with whole links, whole visits, and at least `moves` moves."""

    def __init__(self, model: Relaxation, moves: int, solver: Solver) -> None:
        self.model, self.solver = model, solver
        best = model.solve()
        # The prices say what each choice costs. Whatever costs more than we can spare is settled.
        spare = best.moves - moves + 1e-4
        profit = model.gain - best.weights.T @ best.prices
        self.least, self.most = 1.0 * (profit > spare), 1.0 * (profit >= -spare)
        floors = np.where(best.prices > spare, best.limits, -np.inf)

        # The first rows are for OFF, square 1 and the other squares, which use two links or none.
        count = len(model.squares)
        visits = -2 * sparse.eye(len(floors), count - 2, k=-2)
        self.visited = 1.0 * (floors[2:count] > 0)
        self.table = sparse.block_array([[best.weights, visits], [model.gain[None], None]])
        exact = np.r_[1, 1, np.zeros(count - 2)]
        self.floors = np.r_[exact, floors[count:], moves]
        self.limits = np.r_[exact, best.limits[count:], count]

    def solve(self, used: np.ndarray, free: np.ndarray, cost: np.ndarray) -> np.ndarray | None:
        """A cheap solution that differs from `used` only in its `free` links."""
        least = np.r_[np.where(free, self.least, used), self.visited]
        most = np.r_[np.where(free, self.most, used), np.ones_like(self.visited)]
        rows = LinearConstraint(self.table, self.floors, self.limits)
        costs = np.r_[cost * free, np.zeros_like(self.visited)]
        found = self.solver(costs, rows, Bounds(least, most), self.model.seconds_left())
        return None if found is None else found[: len(used)]

    def forbid(self, loop: list[Square], square: Square) -> None:
        weights, limits = self.model.matrix([rule(self.model.links, loop_cut(loop, square))])
        weights.resize(1, self.table.shape[1])
        self.table = sparse.vstack([self.table, weights])
        self.floors, self.limits = np.r_[self.floors, -np.inf], np.r_[self.limits, limits]


def find_walk(model: Relaxation, moves: int, solver: Solver) -> list[Square] | None:
    """A walk with at least this many moves, or None if the solver finds that there is none."""
    problem, rng = WholeNumbers(model, moves, solver), random.Random(0)
    ends = np.array(model.columns)
    used = problem.solve(np.zeros(len(ends)), np.ones(len(ends), dtype=bool), -model.gain)
    while used is not None:
        walk, loops = untangle(compress(model.columns, used))
        if not loops:
            return walk
        loop = min(rng.choices(loops, k=2), key=len)
        centre = rng.choice([a for a in loop if set(model.graph[a]) - set(loop)])
        problem.forbid(loop, centre)
        changes = (1 - 2 * used) * np.array([rng.randint(10, 13) for _ in ends])
        nearest, size, mended = list(flood(model.graph, centre)), REGION, None
        while mended is None and size < 3 * max(len(nearest), REGION):
            inside = np.isin(ends, [OFF, *nearest[:size]])
            free = inside[:, 0] & inside[:, 1]
            mended, size = problem.solve(used, free, changes), 3 * size
        used = mended
    return None

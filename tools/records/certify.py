"""Turn the linear programme's bound into a certificate, splitting into cases where it must."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse
from scipy.optimize import linprog

from knightlib.checker import Rule, cases, proved_bound

from .relaxation import Relaxation, Solution

Proof = dict[str, Any]

SCALES = (1, 2, 4, 6, 12, 60, 10**3, 10**4, 10**5, 10**6, 10**8)  # the first that works is kept
TRIED = 6  # links that are tried for each split


def certify(model: Relaxation, goal: int, assumed: tuple[Rule, ...] = ()) -> Proof:
    """A proof that no walk beats `goal`, among those that obey the `assumed` rules."""
    *_, solution = model.rounds(goal, assumed)
    if solution.bound <= goal:
        return priced(model, solution, goal, assumed)
    split = best_split(model, solution, goal, assumed)
    few, many = (certify(model, goal, (*assumed, case)) for case in cases(model.links, split))
    return {"split": split, "few": few, "many": many}


def best_split(
    model: Relaxation, solution: Solution, goal: int, assumed: tuple[Rule, ...]
) -> dict[str, Any]:
    """The split whose cases are left with the least to prove."""
    tried = []
    for split in splits(model, solution):
        sides = [model.solve((*assumed, case)) for case in cases(model.links, split)]
        left = sum(round(side.moves, 2) - goal for side in sides if side.bound > goal)
        if not left:
            return split
        tried.append((left, split))
    if not tried:
        raise RuntimeError(f"A walk has more than {goal} moves, though the solver found none.")
    return min(tried, key=lambda pair: pair[0])[1]


def splits(model: Relaxation, solution: Solution) -> Iterator[dict[str, Any]]:
    """Things that a walk counts in whole numbers, and that the solution does not."""
    for colour in (0, 1):
        squares = [a for a in sorted(model.graph) if a % 2 == colour and a != 1]
        visits = sum(solution.used[model.column[x]] for a in squares for x in model.links[a]) / 2
        if abs(visits - round(visits)) > 0.01:
            yield {"squares": squares, "links": [], "most": int(visits)}
    for i in np.argsort(abs(solution.used - 0.5))[:TRIED]:
        if 0.001 < solution.used[i] < 0.999:
            yield {"squares": [], "links": [list(model.columns[i])], "most": 0}


def priced(
    model: Relaxation, solution: Solution, goal: int, assumed: tuple[Rule, ...] = ()
) -> Proof:
    """Whole prices that prove `goal`, on as few cuts as we can find."""
    # The unknowns are each rule's price and what each link leaves unpaid.
    kept = np.flatnonzero(solution.prices > 1e-7)
    entries, size = [solution.entries[i] for i in kept], len(model.gain)
    pays = sparse.hstack([solution.weights[kept].T, sparse.eye(size)])
    total = np.r_[solution.limits[kept], np.ones(size)]
    text = [len(json.dumps(entry)) if "room" in entry else 0 for entry in entries]
    answer = linprog(
        np.r_[text, np.zeros(size)],
        A_ub=sparse.vstack([-pays, total[None]]),
        b_ub=np.r_[-model.gain, (max(solution.moves, goal) + goal + 1) / 2],
        method="highs-ipm",
    )
    prices = answer.x[: len(kept)] if answer.success else solution.prices[kept]
    for scale in SCALES:
        proof = {"scale": scale, "rules": listed(entries, np.rint(prices * scale))}
        if proved_bound(model.links, proof, assumed) <= goal:
            return proof
    raise RuntimeError(f"HiGHS's prices do not prove its bound of {goal}.")


def listed(entries: list[dict[str, Any]], prices: np.ndarray) -> list[dict[str, Any]]:
    """The rules that have a price. Squares with the same price share an entry."""
    squares: dict[int, list[int]] = defaultdict(list)
    others = []
    for entry, price in zip(entries, map(int, prices), strict=True):
        if price > 0 and entry["kind"] == "squares":
            squares[price] += entry["squares"]
        elif price > 0:
            others.append(entry | {"price": price})
    return [
        {"kind": "squares", "squares": squares[p], "price": p} for p in sorted(squares)
    ] + others

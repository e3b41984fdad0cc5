"""A programme in noughts and ones, by either of two solvers. No bound rests on their word.

Each returns a cheap solution, or None if it finds that there is none. Running out of time with
neither is a TimeoutError.
"""

from collections.abc import Callable

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp

Solver = Callable[[np.ndarray, LinearConstraint, Bounds, float], np.ndarray | None]

CHEAP_ENOUGH = 0.5  # how far from the cheapest a solution may be, as a share of its cost


def highs(
    cost: np.ndarray, rows: LinearConstraint, bounds: Bounds, seconds: float
) -> np.ndarray | None:
    """HiGHS comes with scipy."""
    options = {"time_limit": seconds, "mip_rel_gap": CHEAP_ENOUGH}
    answer = milp(cost, integrality=1, bounds=bounds, constraints=rows, options=options)
    if answer.x is not None:
        return np.rint(answer.x)
    if answer.status == 1:
        raise TimeoutError
    if answer.status != 2:
        raise RuntimeError(f"HiGHS failed: {answer.message}")
    return None


def cp_sat(
    cost: np.ndarray, rows: LinearConstraint, bounds: Bounds, seconds: float
) -> np.ndarray | None:
    """CP-SAT comes with OR-Tools."""
    from ortools.sat.python import cp_model  # imported late: HiGHS alone needs no OR-Tools

    problem, total = cp_model.CpModel(), cp_model.LinearExpr.weighted_sum
    ranges = zip(bounds.lb, bounds.ub, strict=True)
    chosen = [problem.new_int_var(int(low), int(high), "") for low, high in ranges]
    table = rows.A.tolil()
    for columns, weights, low, high in zip(table.rows, table.data, rows.lb, rows.ub, strict=True):
        row = total([chosen[i] for i in columns], list(map(int, weights)))
        problem.add_linear_constraint(row, int(max(low, -(10**9))), int(high))
    problem.minimize(total(chosen, list(map(int, cost))))

    solver = cp_model.CpSolver()
    settings = solver.parameters
    settings.num_workers = 1
    settings.max_time_in_seconds = seconds
    settings.relative_gap_limit = CHEAP_ENOUGH
    settings.catch_sigint_signal = False  # or Ctrl-C would pass for a time-out
    # The linear programme is nearly exact here, so solve all of it and let it lead the search.
    settings.linearization_level = 2
    settings.add_lp_constraints_lazily = False
    settings.root_lp_iterations = 10**6
    settings.search_branching = cp_model.LP_SEARCH
    status = solver.solve(problem)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return np.array([solver.value(variable) for variable in chosen], dtype=float)
    if status == cp_model.UNKNOWN:
        raise TimeoutError
    if status != cp_model.INFEASIBLE:
        raise RuntimeError(f"CP-SAT failed: {solver.status_name(status)}")
    return None


SOLVERS: dict[str, Solver] = {"HiGHS": highs, "CP-SAT": cp_sat}

"""Copied from 06_queens_and_mazes.ipynb by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off


def is_safe(queens, column):
    """Is this column safe for a queen in the next row?"""
    next_row = len(queens)
    for row in range(next_row):
        apart = abs(queens[row] - column)
        if apart == 0 or apart == next_row - row:  # same column, or same diagonal
            return False
    return True


def place(queens, n, solutions):
    if len(queens) == n:  # the goal
        solutions.append(queens.copy())
        return
    for column in range(n):  # the choices
        if is_safe(queens, column):  # the rule
            queens.append(column)  # choose
            place(queens, n, solutions)  # explore
            queens.pop()  # undo

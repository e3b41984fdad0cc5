"""Copied from 07_backtracking_knight.ipynb by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off


import knightlib as kl


def search(path, base, best):
    if len(path) > len(best):
        best = path.copy()  # best so far
    for square in kl.legal_moves(path[-1], base, visited=path):
        path.append(square)  # choose
        best = search(path, base, best)  # explore
        path.pop()  # undo
    return best

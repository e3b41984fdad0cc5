"""Copied from 08_wall_of_ones.ipynb by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off


import knightlib as kl


def stepping_stones(start):
    stones = []
    for square in range(start, 2 * start):
        around = kl.neighbours(square)
        if around[0] < start and around[-1] >= 2 * start:
            stones.append(square)
    return stones

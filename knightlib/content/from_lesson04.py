"""Copied from 04_every_base.ipynb by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off


import knightlib as kl


classic = list(kl.greedy_walk(None).squares)


def shared_moves(base):
    for move in range(1, len(classic)):
        here, there = classic[move - 1], classic[move]
        if here < base and there < base:
            continue
        if len(kl.digit_set(here, base) & kl.digit_set(there, base)) > 0:
            return move - 1
    return len(classic) - 1

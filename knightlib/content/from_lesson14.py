"""Copied from 14_the_knapsack.ipynb by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off


def by_rate(items):
    return sorted(items, key=lambda item: item[1] / item[0], reverse=True)


def greedy_pack(items, space):
    bag = []
    for weight, value in by_rate(items):
        if weight <= space:
            bag.append((weight, value))
            space -= weight
    return bag

"""Copied from 15_checking_the_proof.ipynb by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off


def links_of(graph):
    moves = [(a, b) for a in graph for b in graph[a] if a < b]
    return moves + [(0, a) for a in graph]


def squares_rule(links, squares):
    weights = {(a, b): squares.count(a) + squares.count(b) for a, b in links}
    limit = sum([1 if square in (0, 1) else 2 for square in squares])
    return weights, limit


def border(links, room):
    return [(a, b) for a, b in links if (a in room) != (b in room)]

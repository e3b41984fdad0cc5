"""Graphs small enough for brute force."""

import random

from knightlib.world import flood


def random_graph(seed, most=20):
    """Clumps of odd and even squares with few links between them, so that loops are tempting."""
    rng = random.Random(seed)
    squares = range(1, rng.randint(2, most) + 1)
    graph = {square: [] for square in squares}
    for a in squares[::2]:
        for b in squares[1::2]:
            if (a, b) == (1, 2) or rng.random() < (0.75 if a // 6 == b // 6 else 0.12):
                graph[a].append(b)
                graph[b].append(a)
    return {square: graph[square] for square in flood(graph, 1)}


def every_walk(graph, walk=(1,)):
    yield walk
    for square in graph[walk[-1]]:
        if square not in walk:
            yield from every_walk(graph, (*walk, square))


def longest(graph):
    return max(map(len, every_walk(graph))) - 1

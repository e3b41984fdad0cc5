"""Small random inputs for the drills' programs."""

from itertools import combinations
from random import Random


def numbers(rng: Random, fewest: int, most: int, top: int = 9) -> list[int]:
    """Some different numbers from 1 to `top`."""
    return rng.sample(range(1, top + 1), rng.randint(fewest, most))


def graph(rng: Random, fewest: int, most: int) -> dict[int, list[int]]:
    """Squares from 1 up, all joined to each other somehow, each with its neighbours in order."""
    squares = range(1, rng.randint(fewest, most) + 1)
    order = rng.sample(squares, len(squares))
    links = [{order[i], rng.choice(order[:i])} for i in range(1, len(order))]
    links += map(set, rng.sample(list(combinations(squares, 2)), rng.randint(1, 3)))
    return {a: [b for b in squares if {a, b} in links] for a in squares}

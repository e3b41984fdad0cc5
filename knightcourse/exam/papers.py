"""Deal the papers. Each depends on the seed, the lessons and its version, and on nothing else."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle
from random import Random
from typing import NamedTuple, TypeVar

from knightlib.content.exam_searches import FAMILIES
from knightlib.content.exam_searches.search import Search, telling

TRIES = 30  # for a question that no earlier version has
Dealt = TypeVar("Dealt")


class Paper(NamedTuple):
    version: int
    search: Search


def papers(lessons: list[str], seed: int) -> Iterator[Paper]:
    """Versions 1, 2, 3 and so on, without end."""
    rng = Random(f"{seed} {lessons}")
    families = [each for first in FAMILIES if first <= max(lessons) for each in FAMILIES[first]]
    rng.shuffle(families)
    searches = [
        unrepeated(partial(telling, family, rng), lambda s: {s.source, s.example(), s.tests()})
        for family in families
    ]
    for version, turn in zip(count(1), cycle(searches)):
        yield Paper(version, next(turn))


def unrepeated(deal: Callable[[], Dealt], texts: Callable[[Dealt], set[str]]) -> Iterator[Dealt]:
    """Questions that share none of their texts, until new ones are hard to find. Then again."""
    seen: set[str] = set()
    while True:
        for _ in range(TRIES):
            if seen.isdisjoint(texts(question := deal())):
                break
        else:
            seen.clear()
        seen |= texts(question)
        yield question

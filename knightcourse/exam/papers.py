"""Deal the papers. Each depends on the seed, the lessons and its version, and on nothing else."""

from collections.abc import Iterator
from functools import partial
from itertools import count, cycle
from random import Random
from typing import NamedTuple

from knightlib.content.exam_searches import FAMILIES
from knightlib.content.exam_searches.search import Search, unrepeated
from knightlib.practice.drills import deal, kinds_of
from knightlib.practice.problems import Problem

QUESTIONS = 6  # short ones
LEVELS = {"06": 2}  # of the drill, if not 1: at level 1, its trees are tiny
SLACK = 2  # calls by which a question, or a whole paper, may differ from the usual number
FIRST_DEAL = 25  # problems in the pile that a question is picked from
EACH_DEAL = 3  # more for each version
LARGEST_PILE = 200
TRIES = 30
# The kinds with the fewest programs to pick from are dealt first. On the paper, the order reverses.
KINDS = ("safe", "pruned", "broken", "order", "count", "trace", "move")
HIDING = ("broken", "order")  # another question with the same program would show the answer


class Place(NamedTuple):
    lesson: str
    kind: str

    def dealt(self, number: int, rng: Random) -> list[Problem]:
        level = LEVELS.get(self.lesson, 1)
        return [deal(self.lesson, self.kind, level, rng) for _ in range(number)]


def plan(lessons: list[str], rng: Random) -> list[Place]:
    """Each question's lesson and kind, with as many of both as there is room for."""
    kinds = [kind for kind in KINDS if any(kind in kinds_of(lesson) for lesson in lessons)]
    # One lesson has too few programs for five kinds, if two of them need a program to themselves.
    if len(kinds) > (QUESTIONS if len(lessons) > 1 else QUESTIONS - 2):
        kinds.remove(rng.choice(HIDING))
    places: list[Place] = []
    for kind in sorted([*kinds, "count", "trace"][:QUESTIONS], key=KINDS.index):
        able = [lesson for lesson in rng.sample(lessons, len(lessons)) if kind in kinds_of(lesson)]
        if kind == "trace":  # of a recursion, and not of an early lesson's loop
            able = [lesson for lesson in able if "count" in kinds_of(lesson)]
        taken = [place.lesson for place in places]
        hiding = [place.lesson for place in places if kind in HIDING and place.kind in HIDING]
        lesson = min(able, key=lambda lesson: (lesson in hiding, taken.count(lesson)))
        places.append(Place(lesson, kind))
    return places


Questions = list[tuple[Place, Problem]]


class Paper(NamedTuple):
    version: int
    questions: Questions
    search: Search


def papers(lessons: list[str], seed: int) -> Iterator[Paper]:
    """Versions 1, 2, 3 and so on, without end."""
    rng = Random(f"{seed} {lessons}")
    families = [each for first in FAMILIES if first <= max(lessons) for each in FAMILIES[first]]
    searches = cycle([unrepeated(family, rng) for family in rng.sample(families, len(families))])
    places = plan(lessons, rng)
    piles = {place: place.dealt(FIRST_DEAL, rng) for place in places}
    usual = {place: _usual_size(piles[place]) for place in places}
    last_used: dict[str, int] = {}  # for a question's words, the latest version that has them

    def faults(place: Place, picked: Questions, attempt: int, problem: Problem) -> tuple[int, ...]:
        """What is wrong with adding a problem to a paper, with the worst kind of fault first."""
        twins = [other for _, other in picked if other.program is problem.program]
        tells = any(twin.kind in HIDING or problem.kind in HIDING for twin in twins)
        same_tree = any(_shape(twin) == _shape(problem) for twin in twins)  # drawn once for both
        extra = problem.calls - usual[place]
        in_all = extra + sum(other.calls - usual[at] for at, other in picked)
        unusual = max(SLACK, abs(extra), abs(in_all))
        # If the first try failed, programs are scarce: sharing one leaves more for later places.
        sameness = -len(twins) if attempt else len(twins)
        return tells, unusual, last_used.get(problem.code + problem.text, -1), same_tree, sameness

    for version in count(1):
        for attempt in range(TRIES):  # an early pick can leave a later place nothing that suits
            picked: Questions = []
            is_fair = True
            for place in places:
                piles[place] = piles[place][-LARGEST_PILE:] + place.dealt(EACH_DEAL, rng)
                best = min(piles[place], key=partial(faults, place, picked, attempt))
                # It tells no answer, has the usual size, and is not on the version before.
                is_fair &= faults(place, picked, attempt, best) < (False, SLACK, version - 1)
                last_used[best.code + best.text] = version
                picked.append((place, best))
            if is_fair:
                break
        yield Paper(version, picked[::-1], next(next(searches)))


def _usual_size(pile: list[Problem]) -> int:
    """The number of calls that most programs come near. Any one of them may be ruled out."""

    def supply(calls: int) -> tuple[int, int]:
        near = [problem for problem in pile if abs(problem.calls - calls) <= 1]
        return len({problem.program for problem in near}), len(near)

    return max((problem.calls for problem in pile), key=supply)


def _shape(problem: Problem) -> list[int]:
    return [node.parent for node in problem.tree]

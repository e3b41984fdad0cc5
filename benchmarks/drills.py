"""How long a drill takes to deal a question: python -m benchmarks.drills

It is compared with one check of a right answer, which a student waits for. Dealing also starts at
the first try of the question before, and so goes on while the student reads why.
"""

from functools import partial
from random import Random
from statistics import median

from benchmarks.search import timed
from knightlib import practice
from knightlib.practice.catalog import LESSONS, exercise_named
from knightlib.practice.drills import HARDEST, deal

ROUNDS = 10


def main() -> None:
    rng = Random(0)
    times = [
        timed(partial(deal, lesson.number, kind, level, rng))[0]
        for lesson in LESSONS
        for kind in lesson.drill
        for level in list(range(HARDEST + 1)) * ROUNDS
    ]
    exercise = exercise_named("06-queens")
    checking = timed(partial(practice.check, exercise, exercise.build()))[0]
    for name, seconds in [("median", median(times)), ("worst", max(times))]:
        ratio = seconds / checking
        print(f"The {name} of {len(times):,}: {seconds * 1000:.0f} ms, {ratio:.2f} of one check")


if __name__ == "__main__":
    main()

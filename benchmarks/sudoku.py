"""Lesson 13's three ways to pick a cell, with the lesson's own code: python -m benchmarks.sudoku"""

from statistics import median_low

import knightlib as kl
from benchmarks.search import timed
from tools.refresh import functions_of
from tools.sudokus import SEVENTEEN

BUDGET = 10**6


def main() -> None:
    lesson = functions_of("13")
    first = None
    for pick in (lesson.reading_order, lesson.look_ahead, lesson.fewest_options):

        def nodes(puzzles: list, pick=pick) -> list[int]:
            return [lesson.solve(puzzle, pick, BUDGET)[1] for puzzle in puzzles]

        seconds, counts = timed(lambda: nodes(kl.sudokus()))
        first = first or seconds
        print(f"{pick.__name__}: median {median_low(counts):,} nodes, worst {max(counts):,}")
        print(f"  {sum(counts):,} in all; {seconds:.2f} s, {seconds / first:.2f} of the first")
        seconds, [count] = timed(lambda: nodes([kl.read_sudoku(SEVENTEEN)]))
        ending = "out of budget" if count == BUDGET else "solved"
        print(f"  17 clues: {ending}, {count:,} nodes, {seconds:.2f} s")


if __name__ == "__main__":
    main()

"""Lesson 16's exact cover against lesson 13's best solver: python -m benchmarks.exact_cover

Both are the lessons' own code, and both run until they have solved the puzzle. The hard puzzles
were chosen to be hard for lesson 13's solver (see tools/hard_sudokus.py), so they show it at its
worst. Shuffling them undoes part of that choice, and the ordinary puzzles were not chosen at all.
"""

import math
import random
from functools import partial
from types import SimpleNamespace

import knightlib as kl
from benchmarks.search import timed
from knightlib.sudoku import Grid
from tools.hard_sudokus import HARD, parsed, shuffled, written
from tools.refresh import functions_of

COPIES = 3  # of each hard puzzle


def by_exact_cover(lesson: SimpleNamespace, puzzle: Grid) -> Grid:
    grid = [[0] * 9 for _ in range(9)]
    for row, column, digit in lesson.exact_cover(*lesson.sudoku_problem(puzzle)):
        grid[row][column] = digit
    return grid


def race(name: str, puzzles: list[Grid]) -> None:
    sudoku = functions_of("13")
    workshop = functions_of("16")
    cell_seconds = cover_seconds = 0.0
    counts = []
    for puzzle in puzzles:
        seconds, (solution, nodes) = timed(
            partial(sudoku.solve, puzzle, sudoku.fewest_options, math.inf)
        )
        cell_seconds += seconds
        counts.append(nodes)
        seconds, covered = timed(partial(by_exact_cover, workshop, puzzle))
        cover_seconds += seconds
        assert covered == solution
    print(
        f"{name}: lesson 13 takes {cell_seconds:.2f} s and up to {max(counts):,} nodes; exact "
        f"cover takes {cover_seconds:.3f} s, {cell_seconds / cover_seconds:.3g} times as fast"
    )


def main() -> None:
    chance = random.Random(0)
    for number, text in enumerate(HARD):
        race(f"hard puzzle {number}", [kl.read_sudoku(text)])
    copies = [written(shuffled(parsed(text), chance)) for text in HARD * COPIES]
    race(f"{len(copies)} shuffled copies", [kl.read_sudoku(text) for text in copies])
    race("the 100 ordinary puzzles", kl.sudokus())


if __name__ == "__main__":
    main()

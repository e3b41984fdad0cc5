"""Make the hundred puzzles of lesson 13: `python -m tools.sudokus`.

Each starts as a random full grid, and loses clues in a random order while it keeps one solution.
Students' copies of the lesson quote figures from these puzzles, so the seed must stay.
"""

import random
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path

from knightlib.content.lesson13 import empty_cells, fewest_options, options
from knightlib.sudoku import Grid

PUZZLES, CLUES, SEED = 100, 32, 912
FILE = Path(__file__).parents[1] / "knightlib" / "sudokus.txt"

# Erasing clues stalls in the twenties. This one came from a separate search, which swapped one
# clue for another until one could be spared. Its digits are renamed so that its top row is 9 to 1,
# the last that reading order would try.
SEVENTEEN = """
    9....43..  ......8..  .5.......
    83..1....  ....6..1.  7........
    .6...7...  .....8...  .12....5."""


def solutions(grid: Grid, chance: random.Random) -> Iterator[Grid]:
    """Every solution, in a random order."""
    cells = empty_cells(grid)
    if not cells:
        yield grid
        return
    row, column = fewest_options(grid, cells)
    digits = options(grid, row, column)
    for digit in chance.sample(digits, len(digits)):
        child = [line.copy() for line in grid]
        child[row][column] = digit
        yield from solutions(child, chance)


def puzzle(chance: random.Random) -> Grid:
    grid = next(solutions([[0] * 9 for _ in range(9)], chance))
    for row, column in chance.sample(list(product(range(9), repeat=2)), 81):
        clue, grid[row][column] = grid[row][column], 0
        if len(list(islice(solutions(grid, chance), 2))) > 1:
            grid[row][column] = clue
        if len(empty_cells(grid)) == 81 - CLUES:
            return grid
    return puzzle(chance)


if __name__ == "__main__":
    chance = random.Random(SEED)
    grids = [puzzle(chance) for _ in range(PUZZLES)]
    lines = ["".join(str(digit or ".") for row in grid for digit in row) for grid in grids]
    FILE.write_bytes("".join(f"{line}\n" for line in lines).encode())

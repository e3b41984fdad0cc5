"""Print the hard puzzles of lesson 16: `python -m tools.hard_sudokus`. It takes a few minutes.

Each starts as lesson 13's puzzle with 17 clues. Clues are changed at random, and a change is kept
if there is still one solution and the tree of lesson 13's solver is not much smaller. Once the
tree is large, the digits are renamed until that solver runs out of budget. So the puzzles are
related, and are chosen to be hard for that solver. What they cost an exact cover plays no part.
"""

import random
from functools import cache
from itertools import product

from tools.sudokus import SEVENTEEN

PUZZLES = 2
SEED = 16  # with another seed, a climb may take far longer
BUDGET = 100_000  # that of lesson 13's `solve`
LARGE_TREE = 130_000
MOST_CLUES = 19

# What this tool prints, and lesson 16 holds.
HARD = [
    "1...3...7..7.4........9.......8...95.3.....4.6....1........7..6..9..3....5.....7.",
    "........6..79.3...........5...7......2.68...16...4......8...4..24..5........6.9..",
]

Puzzle = tuple[int, ...]  # 81 digits in reading order, with 0 for an empty cell

# Each cell's row, column and box, numbered from 0 to 26.
GROUPS = [(r, 9 + c, 18 + r // 3 * 3 + c // 3) for r, c in product(range(9), repeat=2)]
# For each set of used digits, held as bits 1 to 9 of a number: the digits that are not in it.
FREE = [[digit for digit in range(1, 10) if not used >> digit & 1] for used in range(1024)]
FREE_COUNT = [len(digits) for digits in FREE]


@cache
def nodes_of(puzzle: Puzzle, solutions: int, budget: int) -> int:
    """The nodes that lesson 13's solver enters, if it stops after this many solutions.

    This is `solve` with `fewest_options`, node for node, but bits make it far quicker.
    """
    used = [0] * 27
    for groups, digit in zip(GROUPS, puzzle, strict=True):
        for group in groups:
            used[group] |= 1 << digit
    empty = [groups for groups, digit in zip(GROUPS, puzzle, strict=True) if not digit]
    found = nodes = 0

    def extend() -> None:
        nonlocal found, nodes
        nodes += 1
        if not empty:
            found += 1
            return
        counts = [FREE_COUNT[used[row] | used[column] | used[box]] for row, column, box in empty]
        place = counts.index(min(counts))
        row, column, box = groups = empty.pop(place)
        for digit in FREE[used[row] | used[column] | used[box]]:
            if found < solutions and nodes < budget:
                for group in groups:
                    used[group] ^= 1 << digit
                extend()
                for group in groups:
                    used[group] ^= 1 << digit
        empty.insert(place, groups)

    extend()
    return nodes


def way(cell: int, digit: int) -> int:
    """One bit, which stands for this digit in this cell."""
    return 1 << (9 * cell + digit - 1)


# Sudoku as an exact cover. A need is the set of the ways that meet it, held as bits.
NEEDS = [sum(way(cell, digit) for digit in range(1, 10)) for cell in range(81)] + [
    sum(way(cell, digit) for cell in range(81) if group in GROUPS[cell])
    for group, digit in product(range(27), range(1, 10))
]


@cache
def clashes(chosen: int) -> int:
    """The ways that share a need with this one."""
    ways = 0
    for need in NEEDS:
        if need & chosen:
            ways |= need
    return ways


def covers(needs: list[int], ways: int) -> int:
    """How many exact covers there are: 0, 1, or 2 for more than one."""
    if not needs:
        return 1
    fewest = needs[0] & ways
    for need in needs:
        if fewest.bit_count() < 2:
            break
        if (need & ways).bit_count() < fewest.bit_count():
            fewest = need & ways
    count = 0
    while fewest and count < 2:
        chosen = fewest & -fewest  # its lowest bit
        fewest ^= chosen
        count += covers([need for need in needs if not need & chosen], ways & ~clashes(chosen))
    return min(count, 2)


@cache
def is_proper(puzzle: Puzzle) -> bool:
    """Whether it has exactly one solution."""
    clues = [way(cell, digit) for cell, digit in enumerate(puzzle) if digit]
    ways = 2**729 - 1
    for clue in clues:
        if not ways & clue:
            return False
        ways &= ~clashes(clue)
    given = sum(clues)
    return covers([need for need in NEEDS if not need & given], ways) == 1


def renamed(puzzle: Puzzle, chance: random.Random) -> Puzzle:
    """The same puzzle with its digits renamed. Its tree is searched in another order."""
    names = [0, *chance.sample(range(1, 10), 9)]
    return tuple(names[digit] for digit in puzzle)


def shuffled(puzzle: Puzzle, chance: random.Random) -> Puzzle:
    """The same puzzle, renamed, with its rows and columns in another order that keeps the boxes."""

    def lines() -> list[int]:
        boxes = chance.sample(range(3), 3)
        return [3 * box + line for box in boxes for line in chance.sample(range(3), 3)]

    cells = product(lines(), lines())
    return renamed(tuple(puzzle[9 * row + column] for row, column in cells), chance)


def changed(puzzle: Puzzle, chance: random.Random) -> Puzzle:
    """The puzzle with one clue erased, added, moved or given another digit."""
    digits = list(puzzle)
    clues = [cell for cell in range(81) if puzzle[cell]]
    clue = chance.choice(clues)
    empty = chance.choice([cell for cell in range(81) if not puzzle[cell]])
    [change] = chance.choices(["erase", "add", "move", "rewrite"], weights=[2, 1, 20, 8])
    if change == "add" and len(clues) < MOST_CLUES:
        digits[empty] = chance.randint(1, 9)
    elif change == "rewrite":
        digits[clue] = chance.randint(1, 9)
    else:
        digits[clue] = 0
        if change == "move":
            digits[empty] = chance.choice([puzzle[clue], chance.randint(1, 9)])
    return tuple(digits)


def hardened(puzzle: Puzzle, chance: random.Random) -> Puzzle:
    """A puzzle with one solution, on which lesson 13's solver runs out of budget."""
    size = 0
    while size < LARGE_TREE:
        trial = changed(puzzle, chance)
        # Accepting a somewhat smaller tree lets the climb leave a small peak.
        if is_proper(trial) and (nodes := nodes_of(trial, 2, LARGE_TREE)) > 0.7 * size:
            puzzle = trial
            size = nodes
    while nodes_of(puzzle, 1, BUDGET) < BUDGET:
        puzzle = renamed(puzzle, chance)
    return puzzle


def parsed(text: str) -> Puzzle:
    return tuple(int(mark) for mark in "".join(text.split()).replace(".", "0"))


def written(puzzle: Puzzle) -> str:
    return "".join(str(digit or ".") for digit in puzzle)


def main() -> None:
    chance = random.Random(SEED)
    for _ in range(PUZZLES):
        print(written(hardened(shuffled(parsed(SEVENTEEN), chance), chance)), flush=True)


if __name__ == "__main__":
    main()

"""Homework for lesson 13: futoshiki, and pairing people off, with the fewest options first.

To vary it, let a sign mean "differ by exactly 1", or put three people in a room. Then count the
calls afresh, in reading order and with the fewest options first, and set the limits in between.
"""

from itertools import combinations
from random import Random

from knightlib.practice import Exercise, Mistake, TooManyCalls
from knightlib.practice.homework import Homework, Task, Written

Cell = tuple[int, int]


def puzzle(rows: str, signs: str = "") -> tuple[list[list[int]], list[tuple[Cell, Cell]]]:
    """A grid and its signs. The sign `01<11` joins row 0, column 1 to row 1, column 1."""
    grid = [[int(digit) for digit in row] for row in rows.split()]
    return grid, [((int(s[0]), int(s[1])), (int(s[3]), int(s[4]))) for s in signs.split()]


OPTIONS_CODE = """
        def options(grid, signs, row, column):
            used = grid[row] + [line[column] for line in grid]
            low, high = 0, len(grid) + 1
            for (r1, c1), (r2, c2) in signs:
                if (r2, c2) == (row, column):
                    low = max(low, grid[r1][c1])
                if (r1, c1) == (row, column) and grid[r2][c2] != 0:
                    high = min(high, grid[r2][c2])
            return [digit for digit in range(low + 1, high) if digit not in used]"""

OPTIONS = Exercise(
    id="hw13-options",
    stub="""
        def options(grid, signs, row, column):
            ...""",
    solution=OPTIONS_CODE,
    cases=[
        (*puzzle("020 000 000", "00<01"), 0, 0),
        (*puzzle("020 000 000", "01<11"), 1, 1),
        (*puzzle("000 000 300", "00<01"), 0, 0),
        (*puzzle("010 000 000", "00<01"), 0, 0),
        (*puzzle("000 000 000", "00<01"), 0, 1),
        (*puzzle("000000 402000 000000 000000 000000 000000", "10<11 12<11"), 1, 1),
        (*puzzle("000000 305000 000000 000000 000000 000000", "11<10 11<12"), 1, 1),
        (*puzzle("00000 10500 03000 00000 00000", "10<11 11<12 21<22"), 1, 1),
    ],
    mistakes=[
        Mistake((" and grid[r2][c2] != 0", ""), "A 0 is an empty cell, and rules nothing out."),
        Mistake(("max(low, grid[r1][c1])", "0"), "The cell may be at either end of a sign."),
        Mistake(("max(low, grid[r1][c1])", "grid[r1][c1]"), "A cell may have several signs."),
        Mistake((" + [line[column] for line in grid]", ""), "The column's digits are used too."),
    ],
    hints=(
        "Start from the lesson's `options`, with no box.",
        "A sign matters only if this cell is at one end, and there is a digit at the other.",
    ),
    reasoning="A sign is tested when the second of its cells is filled, so none is ever broken.",
)

COUNT = Exercise(
    id="hw13-count",
    stub="""
        def count_ways(grid, signs):
            ...""",
    solution=OPTIONS_CODE
    + """


        def count_ways(grid, signs):
            size = len(grid)
            cells = [(r, c) for r in range(size) for c in range(size) if grid[r][c] == 0]
            if not cells:
                return 1
            row, column = min(cells, key=lambda cell: len(options(grid, signs, *cell)))
            count = 0
            for digit in options(grid, signs, row, column):
                grid[row][column] = digit
                count += count_ways(grid, signs)
                grid[row][column] = 0
            return count""",
    other=("min(cells,", "min(cells[::-1],"),
    recursive=True,
    cases=[
        puzzle("020 000 000", "00<01"),
        puzzle("000 000 000"),
        puzzle("00000 00000 01004 00100 02045", "11<12 12<13 14<13 21<11 30<20 32<22 33<43"),
        puzzle("12 21"),
        puzzle("00 00", "00<01 10<11"),
        puzzle("1000 0000 0000 0000", "01<02 02<03 31<21 22<23 10<20"),
        puzzle("00000 00000 10003 00500 04305", "04<03 20<10 22<32 33<23 33<34 40<30 42<32"),
    ],
    most_calls=lambda grid, signs: 500,
    mistakes=[
        Mistake(
            ("min(cells, key=lambda cell: len(options(grid, signs, *cell)))", "cells[0]"),
            "In every call, pick afresh the empty cell that has the fewest options.",
            when=lambda got, grid, signs: isinstance(got, TooManyCalls),
        ),
        Mistake(("grid[row][column] = 0", "pass"), "Empty the cell again after each call."),
        Mistake(("count += ", "count = "), "Add up the counts of all the options."),
    ],
    hints=(
        "How many ways are there to finish a full grid?",
        "One call looks after one cell. Which cell will show a mistake soonest?",
    ),
    reasoning="Only `options` knows the puzzle. The search is the one that counts sudokus.",
)


def year_group(size: int, seed: int) -> dict[int, list[int]]:
    """The first half are sociable. Each of the others will share with just two of them."""
    dice, half = Random(seed), size // 2
    pairs = [pair for pair in combinations(range(half), 2) if dice.random() < 0.7]
    hosts = dice.sample(range(half), half)
    pairs += [(hosts[k - back], half + k) for k in range(half) for back in (0, 1)]
    return {a: sorted(sum(pair) - a for pair in pairs if a in pair) for a in range(size)}


ROOMS = Exercise(
    id="hw13-rooms",
    stub="""
        def count_pairings(friends):
            ...""",
    solution="""
        def count_pairings(friends):
            def partners(person, left):
                return [friend for friend in friends[person] if friend in left]

            def extend(left):
                if not left:
                    return 1
                person = min(left, key=lambda each: len(partners(each, left)))
                count = 0
                for friend in partners(person, left):
                    count += extend([each for each in left if each not in (person, friend)])
                return count

            return extend(list(friends))""",
    other=("list(friends)", "list(friends)[::-1]"),
    recursive=True,
    cases=[
        {0: [1, 3], 1: [0, 2], 2: [1, 3], 3: [0, 2]},
        {0: [1, 2], 1: [0, 2], 2: [0, 1]},
        year_group(14, 1),
        {},
        {0: [1, 2, 3], 1: [0], 2: [0], 3: [0]},
        {a: [b for b in range(6) if b != a] for a in range(6)},
        year_group(16, 2),
    ],
    most_calls=lambda friends: 150,
    mistakes=[
        Mistake(
            ("min(left, key=lambda each: len(partners(each, left)))", "left[0]"),
            "In every call, pick the person with the fewest friends who are still free.",
            when=lambda got, friends: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("count += ", "count += 2 * "),  # a quick stand-in: the real mistake takes very long
            "The same rooms are counted in several orders. Pick one person, and loop only over "
            "their partners.",
            when=lambda got, friends: len(friends) == 4 and got in (4, 8, 16),
        ),
        Mistake(("if not left", "if len(left) < 2"), "Nobody may be left without a partner."),
    ],
    hints=(
        "What stands for a cell here, and what are its options?",
        "One choice settles two people. Who is in most danger of being left out?",
    ),
    reasoning="Everyone must get a partner, so trying all the partners of any one person covers "
    "every pairing once. The person with the fewest makes the smallest fork.",
)

HOMEWORK = Homework(
    title="Homework 13: futoshiki and room-mates",
    text="""
        **Futoshiki** is sudoku's cousin. Fill an n by n grid with the digits 1 to n, so that none
        appears twice in a row or in a column. There are no boxes. In their place are **signs**,
        each of which says that one cell must hold a smaller digit than another.

        ```text
        . < 2   .
        .   .   .
        .   .   .
        ```

        A grid is a list of rows, with 0 for an empty cell. A sign is a pair of cells, the smaller
        first, and a cell is `(row, column)`. So this puzzle is

        `grid = [[0, 2, 0], [0, 0, 0], [0, 0, 0]]` and `signs = [((0, 0), (0, 1))]`

        **You need:** lessons 12 and 13. **Time:** about 80 minutes.""",
    parts=[
        Task(
            title="A cell's options",
            text="""
                Return a list, smallest first, of the digits that could go in this empty cell
                without clashing with a digit that is **already in the grid**. So a sign whose other
                cell is still empty rules nothing out. The top left cell above has just `[1]`.""",
            exercise=OPTIONS,
        ),
        Task(
            title="Count the solutions",
            text="""
                Return the number of ways to finish the grid. Its clues never clash with each other
                or with a sign. Write a recursive search. The check counts your calls, and reading
                order makes too many.""",
            exercise=COUNT,
        ),
        Task(
            title="Room-mates",
            text="""
                A hostel has rooms for two, and everyone must share with a friend. `friends` is a
                dict that gives each person's list of friends. Friendship goes both ways. In how
                many ways can everyone be paired off? It matters only who shares with whom, and not
                which room they get. With nobody to pair off there is one way.

                Four people in a circle, each a friend of the two beside them, can be paired in two
                ways. Write a recursive search. The check counts your calls, so think about whom to
                settle first.""",
            exercise=ROOMS,
        ),
        Written(
            title="Whom first?",
            text="""
                Your search in part 3 picks one person in each call, and never tries picking another
                in their place. Why does it miss no pairing, and count none twice? Where does it
                forward check? Could a different way of picking change the count, or the number of
                calls?""",
            key="""
                In every pairing, the person picked has exactly one partner. So each pairing lies
                under exactly one of that call's branches, whoever was picked. A person with no free
                friend has the fewest options of all, and is picked at once. Their loop is empty and
                the call returns 0, which is forward checking. Another way of picking gives the same
                count, by the first argument, but a different tree, which may be far larger.""",
            rubric={
                "None is missed, since that person must have some partner": 1,
                "None is counted twice, since they have only one": 1,
                "Someone with no option is picked first, and ends the branch": 1,
                "The order changes the calls, and never the count": 1,
            },
        ),
    ],
)

"""Homework for lesson 13: futoshiki, and putting people into pairs, with the fewest options first.

To vary it, let a sign mean "differ by exactly 1", or put three people in a room. Then count the
calls again, in reading order and with the fewest options first, and set the limits in between.
"""

from itertools import combinations, permutations, product
from random import Random

from knightlib.practice import Exercise, Mistake, TooManyCalls
from knightlib.practice.homework import Homework, Task, Written

Cell = tuple[int, int]
Grid = list[list[int]]
Signs = list[tuple[Cell, Cell]]


def puzzle(rows: str, signs: str = "") -> tuple[Grid, Signs]:
    """A grid and its signs. The sign `01<11` joins row 0, column 1 to row 1, column 1."""
    grid = [[int(digit) for digit in row] for row in rows.split()]
    return grid, [((int(s[0]), int(s[1])), (int(s[3]), int(s[4]))) for s in signs.split()]


def latin_squares(size: int) -> list[Grid]:
    """Every full grid that has no digit twice in a row or a column."""
    grids: list[Grid] = [[]]
    for _ in range(size):
        longer = product(grids, permutations(range(1, size + 1)))
        grids = [[*grid, list(row)] for grid, row in longer]
        grids = [grid for grid in grids if all(map(all_differ, zip(*grid, strict=True)))]
    return grids


def all_differ(digits: tuple[int, ...]) -> bool:
    return len(set(digits)) == len(digits)


FULL = {size: latin_squares(size) for size in (3, 4)}


def number_of_ways(grid: Grid, signs: Signs) -> int:
    fitting = FULL[len(grid)]
    for r, c in product(range(len(grid)), repeat=2):
        fitting = [full for full in fitting if grid[r][c] in (0, full[r][c])]
    return sum(all(full[a][b] < full[c][d] for (a, b), (c, d) in signs) for full in fitting)


def random_puzzle(dice: Random) -> tuple[Grid, Signs]:
    size = dice.choice([3, 4])
    full = dice.choice(FULL[size])
    beside = [((r, c), (r, c + 1)) for r in range(size) for c in range(size - 1)]
    chosen = dice.sample(beside + [(a[::-1], b[::-1]) for a, b in beside], dice.randint(1, 4))
    signs = [(a, b) if full[a[0]][a[1]] < full[b[0]][b[1]] else (b, a) for a, b in chosen]
    return [[digit if dice.random() < 0.3 else 0 for digit in row] for row in full], signs


def random_cell(dice: Random) -> tuple[Grid, Signs, int, int]:
    grid, signs = random_puzzle(dice)
    row, column = dice.choice(dice.choice(signs))
    grid[row][column] = 0
    return grid, signs, row, column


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
    draw=random_cell,
    mistakes=[
        Mistake(
            (" and grid[r2][c2] != 0", ""),
            "Your results treat an empty cell as if it held the digit 0. A sign whose other cell "
            "is empty forbids nothing.",
        ),
        Mistake(
            ("max(low, grid[r1][c1])", "0"),
            "Your results ignore a sign when this cell is its larger one. The cell may be at "
            "either end of a sign.",
        ),
        Mistake(
            ("max(low, grid[r1][c1])", "grid[r1][c1]"),
            "When this cell must be larger than several others, your results use only the last "
            "of those signs. All of them count.",
        ),
        Mistake(
            (" + [line[column] for line in grid]", ""),
            "Your results allow a digit that is already in the cell's column.",
        ),
    ],
    hints=(
        "Start from the lesson's `options`, and remove the part about the box.",
        "A sign matters only if this cell is at one end, and there is a digit at the other.",
    ),
    reasoning="A sign is tested when the second of its cells is filled, so none is ever broken.",
)


# Some cell always has just one option, so it does not matter how a search breaks ties.
LARGE = puzzle(
    "5041000 0000300 0064730 0000002 0000400 0010500 3005000",
    "03<13 12<22 15<16 15<25 20<10 23<33 31<30 31<32 31<41 34<24 35<45 40<50 51<50 52<51 53<63 "
    "62<63 64<54 65<66",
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
        LARGE,
        puzzle("12 21"),
        puzzle("00 00", "00<01 10<11"),
        puzzle("1000 0000 0000 0000", "01<02 02<03 31<21 22<23 10<20"),
        puzzle("00000 00000 10003 00500 04305", "04<03 20<10 22<32 33<23 33<34 40<30 42<32"),
    ],
    draw=random_puzzle,
    brute_force=number_of_ways,
    most_calls=lambda grid, signs: 400 if len(grid) == 7 else None,
    mistakes=[
        Mistake(
            ("min(cells, key=lambda cell: len(options(grid, signs, *cell)))", "cells[0]"),
            "Does each call fill just one cell? Is it a cell with the fewest options, in the grid "
            "as it is at that moment?",
            when=lambda got, grid, signs: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("grid[row][column] = 0", "pass"),
            "Some solutions were not counted. Is your `options` right? Do you try every option, "
            "add up the counts, and make the cell empty again? Does a full grid count 1?",
            when=lambda got, *case: got < number_of_ways(*case),
        ),
        Mistake(
            ("low = max(low, grid[r1][c1])", "pass"),
            "That is more solutions than there are. Print each grid that your search counts. Is it "
            "full, and does it obey every rule? Is it counted only once?",
            when=lambda got, *case: got > number_of_ways(*case),
        ),
    ],
    hints=(
        "How many ways are there to finish a full grid?",
        "Each call fills one cell. Which cell lets the search notice a dead end soonest?",
    ),
    reasoning="All the rules of the puzzle are in `options`. The search is the same as the one "
    "that counts the solutions of a sudoku.",
)


def friends_of(size: int, pairs: list[tuple[int, int]]) -> dict[int, list[int]]:
    return {a: sorted(sum(pair) - a for pair in pairs if a in pair) for a in range(size)}


def year_group(size: int, seed: int) -> dict[int, list[int]]:
    """Half of them have many friends. Each of the others will share with just two of those.

    They are numbered at random, so that no order of their numbers is a good one.
    """
    dice = Random(seed)
    people = dice.sample(range(size), size)
    hosts, guests = people[: size // 2], people[size // 2 :]
    pairs = [pair for pair in combinations(hosts, 2) if dice.random() < 0.4]
    pairs += [(hosts[k - back], guest) for k, guest in enumerate(guests) for back in (0, 1)]
    return friends_of(size, pairs)


def random_friends(dice: Random) -> dict[int, list[int]]:
    size = dice.choice([3, 4, 4, 5, 6, 6, 6])
    return friends_of(size, [pair for pair in combinations(range(size), 2) if dice.random() < 0.6])


def number_of_pairings(friends: dict[int, list[int]]) -> int:
    pairs = [(a, b) for a in friends for b in friends[a] if a < b]
    choices = combinations(pairs, len(friends) // 2)
    return sum({person for pair in rooms for person in pair} == set(friends) for rooms in choices)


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
        year_group(44, 1),
        {},
        {0: [1, 2, 3], 1: [0], 2: [0], 3: [0]},
        {a: [b for b in range(6) if b != a] for a in range(6)},
        year_group(44, 2),
    ],
    draw=random_friends,
    brute_force=number_of_pairings,
    most_calls=lambda friends: 1_200,
    mistakes=[
        Mistake(
            ("min(left, key=lambda each: len(partners(each, left)))", "left[0]"),
            "Does each call pick just one person? Is it someone with the fewest friends who have "
            "no partner yet, counted again in that call?",
            when=lambda got, friends: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("count += ", "count += 2 * "),
            "That is more pairings than there are. Does a pairing count only when everyone has "
            "exactly one partner, who is a friend? Can your search reach the same pairing in two "
            "orders?",
            when=lambda got, friends: len(friends) <= 6 and got > number_of_pairings(friends),
        ),
        Mistake(
            ("count += ", "count = "),
            "Some pairings were not counted. Do you try every option of the person that you pick, "
            "and add up the counts? After you try an option, are both people without a partner "
            "again? Does a finished pairing count 1?",
            when=lambda got, friends: len(friends) <= 6 and got < number_of_pairings(friends),
        ),
    ],
    hints=(
        "In futoshiki, you pick a cell and try its options. What do you pick here, and what are "
        "its options?",
        "One choice gives two people a partner. Who is most likely to end with no partner?",
    ),
    reasoning="Everyone must get a partner. So if you try all the partners of any one person, you "
    "reach every pairing once. The person with the fewest gives the node the fewest children.",
)

HOMEWORK = Homework(
    title="Homework 13: futoshiki and room-mates",
    text="""
        **Futoshiki** is a puzzle like sudoku. Fill an n by n grid with the digits 1 to n, so that
        none appears twice in a row or in a column. There are no boxes, but there are **signs**.
        Each sign says that one cell must hold a smaller digit than another.

        ```text
        . < 2   .
        .   .   .
        .   .   .
        ```

        A grid is a list of rows, with 0 for an empty cell. A cell is `(row, column)`. A sign is a
        pair of cells, and the first must hold the smaller digit. So this puzzle is

        `grid = [[0, 2, 0], [0, 0, 0], [0, 0, 0]]` and `signs = [((0, 0), (0, 1))]`

        **You need:** lessons 12 and 13. **Time:** about 80 minutes.""",
    parts=[
        Task(
            title="A cell's options",
            text="""
                Return a list, smallest first, of the digits that may go in this empty cell.
                Compare them only with the digits that are **already in the grid**: ignore a sign if
                its other cell is still empty. For the top left cell above, the list is `[1]`.""",
            exercise=OPTIONS,
        ),
        Task(
            title="Count the solutions",
            text="""
                Return the number of ways to finish the grid. Assume that its clues break no rule.

                Write a recursive search. The check counts your calls, so in each call, pick a cell
                with the fewest options.""",
            exercise=COUNT,
            marks=4,
        ),
        Task(
            title="Room-mates",
            text="""
                A hostel has rooms for two, and everyone must share with a friend. `friends` is a
                dict that gives each person's list of friends. Friendship goes both ways. In how
                many ways can they all be put into pairs? It matters only who shares with whom, and
                not which room they get. If there are no people, the answer is 1.

                For example, four people stand in a circle, and each is a friend of the two next to
                them. They can be paired in two ways.

                Write a recursive search. The check counts your calls, so use fewest options first.
                A person's options are their friends who have no partner yet.""",
            exercise=ROOMS,
            marks=4,
        ),
        Written(
            title="Who is picked first?",
            text="""
                Your search in part 3 picks one person in each call, and never tries another person
                in that call. Why does it miss no pairing, and count none twice? How does it do
                forward checking? Could a different way of picking change the count? Could it change
                the number of calls?""",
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

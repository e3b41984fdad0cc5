"""Homework for lesson 16: one problem of each of its four shapes, in another order.

To vary it, ask for numbers that fall, for a trail that may also step diagonally, for poems in
which every rhyme is used exactly twice, or for crews that must each use a different boat.
"""

from itertools import combinations, pairwise, product
from random import Random

from knightlib.practice import Exercise, Mistake, TooManyCalls
from knightlib.practice.homework import Homework, Task, Written


def longest_by_levels(grid: list[str]) -> int:
    """Grow every trail, one step at a time."""
    letters = {(r, c): letter for r, row in enumerate(grid) for c, letter in enumerate(row)}
    trails = {(cell, letter) for cell, letter in letters.items()}
    length = 0
    while trails:
        length += 1
        trails = {
            (step, word + letters[step])
            for (r, c), word in trails
            for step in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
            if step in letters and letters[step] not in word
        }
    return length


def some_letters(dice: Random) -> list[str]:
    rows, columns = dice.choice([(1, 4), (2, 2), (2, 3), (3, 2), (3, 3)])
    return ["".join(dice.choices("ABCDEF", k=columns)) for _ in range(rows)]


TRAIL = Exercise(
    id="hw16-trail",
    stub="""
        def longest_trail(grid):
            ...""",
    solution="""
        def longest_trail(grid):
            used = set()

            def longest_from(row, column):
                if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
                    return 0
                if grid[row][column] in used:
                    return 0
                used.add(grid[row][column])
                rest = 0
                for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                    rest = max(rest, longest_from(row + down, column + right))
                used.remove(grid[row][column])
                return 1 + rest

            best = 0
            for row in range(len(grid)):
                for column in range(len(grid[0])):
                    best = max(best, longest_from(row, column))
            return best""",
    cases=[
        ["AAB", "CAD"],
        ["A"],
        ["ABAC"],
        ["AB", "CD"],
        ["AA", "AA"],
        ["A", "B", "B", "C"],
        ["ABCA", "DAEB", "FGAH"],
        ["AAAAA", "ABACA", "AAAAA"],  # no longest trail starts or ends on the edge
    ],
    draw=some_letters,
    brute_force=longest_by_levels,
    recursive=True,
    mistakes=[
        Mistake(
            ("best = max(best, longest_from(row, column))", "best = longest_from(0, 0)"),
            "That is the longest trail from the top left cell. A trail may start anywhere.",
        ),
        Mistake(
            ("return best", "return best - 1"),
            "Every result is 1 too small. The length is the number of cells, not of steps.",
        ),
        Mistake(
            ("used.remove(grid[row][column])", "pass"),
            "There is a longer trail. Do you try every start and all four steps? When the search "
            "goes back from a cell, can another trail use its letter?",
            when=lambda got, grid: got < longest_by_levels(grid),
        ),
        Mistake(
            ("0 <= column", "-1 <= column"),
            "No trail is that long. Print the longest trail that your search finds. Is each cell "
            "next to the one before it? Are all its letters different? Is its number of cells the "
            "number that you return?",
            when=lambda got, grid: got > longest_by_levels(grid),
        ),
    ],
    hints=(
        "Does it matter how a trail reached a cell? What must the undo remove?",
        "Keep the set of the letters on the trail. Then you need no set of cells: why not?",
    ),
    reasoning="It is a path on a grid, from any start. A trail that repeats no letter cannot "
    "repeat a cell, so only the letters need marks. Each mark is removed by the undo.",
)


def every_rising(digits: str) -> list[list[int]]:
    gaps = range(1, len(digits))
    cuts = [some for count in range(len(digits)) for some in combinations(gaps, count)]
    texts = [[digits[a:b] for a, b in pairwise([0, *some, len(digits)])] for some in cuts]
    lists = [[*map(int, pieces)] for pieces in texts if all(piece[0] != "0" for piece in pieces)]
    return [numbers for numbers in lists if all(a < b for a, b in pairwise(numbers))]


def some_digits(dice: Random) -> str:
    """The task says that no number began with 0, so the text does not."""
    return dice.choice("1122359") + "".join(dice.choices("01122359", k=dice.randint(1, 6)))


RISING = Exercise(
    id="hw16-rising",
    stub="""
        def rising(digits):
            ...""",
    solution="""
        def rising(digits):
            found = []

            def extend(path, start):
                if start == len(digits):
                    found.append(path.copy())
                    return
                if digits[start] == "0":
                    return
                for end in range(start + 1, len(digits) + 1):
                    number = int(digits[start:end])
                    if len(path) == 0 or number > path[-1]:
                        path.append(number)
                        extend(path, end)
                        path.pop()

            extend([], 0)
            return found""",
    cases=["1213", "11", "102", "7", "305", "910", "123456789"],
    unordered=True,
    draw=some_digits,
    brute_force=every_rising,
    recursive=True,
    mistakes=[
        Mistake(
            ("number > path[-1]", "number >= path[-1]"),
            "Your lists allow a number to equal the one before it. It must be larger.",
        ),
        Mistake(
            ('digits[start] == "0"', "False"),
            "Your lists allow a piece that begins with 0. The task does not.",
        ),
    ],
    hints=(
        "What is the first decision that you make when you cut the digits by hand?",
        "A choice is where the next number ends. Compare numbers, not texts: 9 is less than 10.",
    ),
    reasoning="It cuts a sequence into pieces. A piece is rejected if it begins with 0, or is no "
    "larger than the last piece. A solution has no digits left.",
)

RHYMES = Exercise(
    id="hw16-rhymes",
    stub="""
        def rhyme_schemes(lines):
            ...""",
    solution="""
        def rhyme_schemes(lines):
            found = []

            def extend(scheme, in_use):
                if len(scheme) == lines:
                    if all(scheme.count(letter) >= 2 for letter in scheme):
                        found.append(scheme)
                    return
                for letter in "ABCDEFGH"[:in_use]:
                    if letter != scheme[-1]:
                        extend(scheme + letter, in_use)
                extend(scheme + "ABCDEFGH"[in_use], in_use + 1)

            extend("", 0)
            return found""",
    cases=[4, 5, 2, 1, 3, 6, 7, 8],
    unordered=True,
    recursive=True,
    mistakes=[
        Mistake(
            ("letter != scheme[-1]", "True"),
            "In one of your schemes, two lines next to each other rhyme. What rejects a letter?",
            when=lambda got, lines: any(a == b for scheme in got for a, b in pairwise(scheme)),
        ),
        Mistake(
            (">= 2", ">= 1"),
            "In one of your schemes, a line rhymes with no other line. When can you test that?",
            when=lambda got, lines: any(each.count(x) == 1 for each in got for x in each),
        ),
    ],
    hints=(
        "The lines are items, and the rhymes are groups with no names. What can the next line do?",
        "The next line takes a letter that is in use, or the one next new letter.",
    ),
    reasoning="All the unused letters are alike, so a line tries only the first of them. Then each "
    "scheme is built exactly once. A line with no partner may get one later, so that rule is "
    "tested only at the end.",
)

Crew = tuple[int, ...]


def count_by_subsets(rowers: int, crews: list[Crew]) -> int:
    picks = product([False, True], repeat=len(crews))
    taken = ([crew for crew, take in zip(crews, pick, strict=True) if take] for pick in picks)
    return sum(sorted(sum(some, ())) == list(range(rowers)) for some in taken)


def some_crews(dice: Random) -> tuple[int, list[Crew]]:
    rowers = dice.randint(3, 5)
    crews = [crew for size in (1, 2, 3) for crew in combinations(range(rowers), size)]
    return rowers, dice.sample(crews, dice.randint(4, 7))


def club(rowers: int, offers: int, seed: int) -> tuple[int, list[Crew]]:
    """Random crews of three, among which is at least one selection that works."""
    dice = Random(seed)
    order = dice.sample(range(rowers), rowers)
    crews = {tuple(sorted(order[first : first + 3])) for first in range(0, rowers, 3)}
    while len(crews) < offers:
        crews.add(tuple(sorted(dice.sample(range(rowers), 3))))
    return rowers, dice.sample(sorted(crews), offers)


CREWS = Exercise(
    id="hw16-crews",
    stub="""
        def count_selections(rowers, crews):
            ...""",
    solution="""
        def count_selections(rowers, crews):
            def count(waiting, crews):
                if len(waiting) == 0:
                    return 1
                crews_for = {rower: [] for rower in waiting}
                for crew in crews:
                    for rower in crew:
                        crews_for[rower].append(crew)
                total = 0
                for crew in min(crews_for.values(), key=len):
                    seated = set(crew)
                    total += count(
                        [rower for rower in waiting if rower not in seated],
                        [other for other in crews if seated.isdisjoint(other)],
                    )
                return total

            return count(list(range(rowers)), crews)""",
    cases=[
        (4, [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)]),
        (3, [(0, 1), (1, 2)]),
        club(90, 170, 1),
        (1, [(0,)]),
        (2, [(0,)]),
        (3, [(0,), (1,), (2,), (0, 1), (0, 1, 2)]),
        club(15, 50, 2),
    ],
    draw=some_crews,
    brute_force=count_by_subsets,
    recursive=True,
    most_calls=lambda rowers, crews: 5_000,
    mistakes=[
        Mistake(
            ("min(crews_for.values(), key=len)", "crews_for[waiting[0]]"),
            "Does each call pick just one rower? Is that the rower with the fewest crews that are "
            "still possible, counted again in each call?",
            when=lambda got, *case: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("min(crews_for.values(), key=len)", "crews[:4]"),
            "That count is too large. Can two branches reach the same selection, with its crews "
            "in a different order? Is each rower in exactly one crew of a selection?",
            when=lambda got, rowers, crews: rowers < 6 and got > count_by_subsets(rowers, crews),
        ),
    ],
    hints=(
        "What are the needs, and what are the ways? The lesson's search stops at one solution.",
        "Return 1 at a solution, and add up the results of all the ways of one need.",
    ),
    reasoning="It is an exact cover: a rower is a need, and a crew is a way. Each selection holds "
    "exactly one crew of the rower that a call picks, so each selection is counted exactly once.",
)

HOMEWORK = Homework(
    title="Homework 16: four shapes",
    text="""
        Each of the first four problems has one of the lesson's four shapes. You must find out which
        one. Solve a tiny case by hand, and decide what a choice is. Then write a recursive search
        of your own.

        **You need:** lessons 06, 12 and 16. **Time:** about 100 minutes.""",
    parts=[
        Task(
            title="A trail of letters",
            text="""
                `grid` is a list of rows, and each row is a text of capital letters. All the rows
                have the same length. A **trail** starts in any cell, and each step goes right,
                down, left or up. No letter may appear on a trail twice.

                Return the number of cells in the longest trail. `longest_trail(["AAB", "CAD"])` is
                4: the trail is C, A, D, B.""",
            exercise=TRAIL,
            marks=2,
        ),
        Task(
            title="Rising numbers",
            text="""
                Somebody wrote one or more numbers with no spaces between them. Each number was
                larger than the one before it, and no number began with the digit 0. `digits` is the
                text that they wrote.

                Return every list of numbers that they could have written, in any order.
                `rising("1213")` has four: `[1, 2, 13]`, `[1, 213]`, `[12, 13]` and `[1213]`.""",
            exercise=RISING,
            marks=2,
        ),
        Task(
            title="Rhyme schemes",
            text="""
                Two lines of a poem **rhyme** if they end with the same sound. A poem's **rhyme
                scheme** has one letter for each line, and lines that rhyme get the same letter. The
                first sound is called A, the next new sound B, and so on. So `"ABAB"` is a scheme,
                but `"BABA"` and `"ACAC"` are not.

                A poet has two rules. Every line must rhyme with at least one other line. Two lines
                next to each other must not rhyme. Return a list of all the schemes for a poem of
                `lines` lines, in any order. `lines` is from 1 to 8. `rhyme_schemes(4)` is
                `["ABAB"]`.""",
            exercise=RHYMES,
            marks=2,
        ),
        Task(
            title="Crews for the boats",
            text="""
                A club has `rowers` people who row boats, numbered from 0. `crews` lists the groups
                that are willing to share a boat. Each crew is a tuple of rowers' numbers, and no
                crew is listed twice. A **selection** is a set of crews in which every rower appears
                exactly once. The order of the crews does not matter.

                Return the number of selections. With 4 rowers and the crews `(0, 1)`, `(2, 3)`,
                `(0, 2)`, `(1, 3)` and `(1, 2)`, there are 2.

                The check counts your calls, and one club has 90 rowers. To pass, each call must
                pick the rower with the fewest crews that are still possible.""",
            exercise=CREWS,
            marks=3,
        ),
        Written(
            title="Estimate first",
            text="""
                A friend wants to run your search of part 1 on a grid of 8 by 8 cells in which all
                64 symbols are different. Use `kl.estimate` to find the size of the tree that starts
                in the top left cell. Show your code. At 100,000 nodes a second, about how long
                would that search take?

                The friend says: "Then make it faster. Never enter a cell that any trail from this
                start has entered before." Show that this rule is not safe. Give a small grid, a
                starting cell, and an order in which to try the four steps, so that the search
                misses the longest trail from that cell.""",
            key="""
                With all symbols different, the choices are the cells beside the last one that are
                not on the path: the lesson's `estimate_paths(8)`. It gives some tens of millions of
                millions of nodes, so ten years or more. Accept 10^13 to 10^14 nodes, and 3 to 30
                years.

                Take `["ABE", "CDA"]`, start on the top A, and try the step to the right first. The
                search enters A, B, E, goes back to B, and enters D and C. Now the rule forbids the
                step from A to C. So it finds 4 cells, and misses the trail A, C, D, B, E.""",
            rubric={
                "An estimate from a correct function of choices": 1,
                "The time, with no more digits than an estimate has": 1,
                "A grid, a start and an order of steps on which the rule loses the best trail": 2,
            },
        ),
    ],
)

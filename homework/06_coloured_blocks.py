"""Homework for lesson 06: Langford's problem, a search that no lesson solves.

To vary it, put k - 1 blocks between the two ks (Skolem's problem, which has rows for n = 1, 4, 5
and 8), or use three blocks of each number. Change the text, the solutions and the judge to match.
"""

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

FITS = Exercise(
    id="hw06-fits",
    stub="""
        def fits(row, k, left):
            ...""",
    solution="""
        def fits(row, k, left):
            right = left + k + 1
            return right < len(row) and row[left] == 0 and row[right] == 0""",
    other="def fits(row, k, left): return row[left :: k + 1][:2] == [0, 0]",
    cases=[
        ([0, 0, 0, 0, 0, 0], 3, 0),
        ([0, 0, 0, 0, 0, 0], 3, 2),
        ([3, 0, 0, 0, 3, 0], 2, 1),
        *[([0, 4, 0, 3, 0, 0, 4, 3], k, left) for k in (1, 2) for left in range(8)],
        *[([0] * 8, k, left) for k in (1, 4) for left in range(8)],
    ],
    unchanged=("row",),
    mistakes=[
        Mistake(
            ("left + k + 1", "left + k"),
            "Your results are right for places that are k apart. But with k blocks between them, "
            "the two places are k + 1 apart.",
        ),
        Mistake(
            ("right < len(row) and ", ""),
            "An index was outside its list. Can the second place be past the end of the row? What "
            "should the result be then?",
            when=lambda got, row, k, left: isinstance(got, IndexError),
        ),
        Mistake((" and row[left] == 0", ""), "The first place must also be empty."),
        Mistake((" and row[right] == 0", ""), "The second place must also be empty."),
    ],
    hints=(
        "In `[3, 0, 0, 0, 3, 0]` the first 3 is at index 0. At which index is the second?",
        "Test three things: the second place is in the row, and each of the two places is empty.",
    ),
    reasoning="The second block is k + 1 places after the first. `and` stops at the first test "
    "that fails. So if the second place is past the end, the row is never read there.",
)

ROWS = Exercise(
    id="hw06-rows",
    stub="""
        def all_rows(n):
            found = []
            ...
            return found""",
    solution="""
        def place_pair(row, k, found):
            if k == 0:
                found.append(row.copy())
                return
            for left in range(len(row) - k - 1):
                right = left + k + 1
                if row[left] == 0 and row[right] == 0:
                    row[left] = row[right] = k
                    place_pair(row, k - 1, found)
                    row[left] = row[right] = 0


        def all_rows(n):
            found = []
            place_pair([0] * (2 * n), n, found)
            return found""",
    other="""
        def finished(row, unused):
            if not unused:
                return [row]
            left, rows = row.index(0), []
            for k in unused:
                if row[left :: k + 1][:2] == [0, 0]:
                    fuller = [k if i in (left, left + k + 1) else x for i, x in enumerate(row)]
                    rows += finished(fuller, unused - {k})
            return rows


        def all_rows(n):
            return finished([0] * (2 * n), set(range(1, n + 1)))""",
    recursive=True,
    cases=range(1, 8),
    unordered=True,
    mistakes=[
        Mistake(
            ("row.copy()", "row"),
            "Every row in your result is empty. What is in the row when you store it? If it is "
            "full at that moment, check that you store a copy, because the undos change the "
            "shared list.",
            when=lambda got, n: got and not any(map(any, got)),
        ),
        Mistake(
            ("row[left] = row[right] = 0", "pass"),
            "Your result has only one row. Watch your search after it stores that row. What is "
            "in the row after each undo, and which choice is tried next?",
            when=lambda got, n: len(got) == 1 and n in (3, 4, 7),
        ),
    ],
    hints=(
        "Each call places one pair, as each call of `place` placed one queen. What are that "
        "call's choices? What is the base case?",
        "A choice fills two places, so its undo must empty two places.",
    ),
    reasoning="This is the same pattern as the queens. Each call places one pair, and its choices "
    "are the places for the pair's left block. Pair n goes first, because it has the "
    "fewest choices. Any other order also finds every row.",
)


def is_finished(got, start):
    """What is wrong with `got` as a way to finish the row `start`, if anything."""
    n = len(start) // 2
    if not isinstance(got, list) or sorted(got) != sorted([*range(1, n + 1)] * 2):
        return f"This row can be finished. Return a list with two of each number from 1 to {n}."
    for k in range(1, n + 1):
        if got[got.index(k) :: k + 1][:2] != [k, k]:
            return f"The number of blocks between the two blocks of pair {k} is not {k}."
    if any(before not in (0, after) for before, after in zip(start, got, strict=True)):
        return "A block that was already in the row has moved."
    return None


GOOD_ROWS = ["312132", "41312432", "73625324765141", "17125623475364", "46171435623725"]


def partly_filled(rng):
    """A good row or its mirror image, with some of its pairs removed."""
    row = [int(block) for block in rng.choice(GOOD_ROWS)][:: rng.choice([1, -1])]
    kept = [k for k in range(1, max(row) + 1) if rng.random() < 0.4]
    return [block if block in kept else 0 for block in row]


FINISH = Exercise(
    id="hw06-finish",
    stub="""
        def finish(row):
            ...""",
    solution="""
        def fill(row, k):
            if k == 0:
                return True
            if k in row:
                return fill(row, k - 1)
            for left in range(len(row) - k - 1):
                right = left + k + 1
                if row[left] == 0 and row[right] == 0:
                    row[left] = row[right] = k
                    if fill(row, k - 1):
                        return True
                    row[left] = row[right] = 0
            return False


        def finish(row):
            fill(row, len(row) // 2)
            return row""",
    other=("for left in range(len(row) - k - 1)", "for left in reversed(range(len(row) - k - 1))"),
    recursive=True,
    cases=[
        [3, 0, 0, 0, 3, 0],
        [0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 0, 0],
        [2, 3, 1, 2, 1, 3],
        [0] * 14,
        [2, 0, 0, 2] + [0] * 12,
        [1, 0, 1] + [0] * 19,
        [0] * 24,
    ],
    draw=partly_filled,
    judge=is_finished,
    mistakes=[
        Mistake(
            ("if fill(row, k - 1):\n                return True", "fill(row, k - 1)"),
            "The row that you returned is the same as the row that you were given. Watch your "
            "search. Does the row ever become full? If it does, what happens to it next?",
            when=lambda got, start: got == start,
        ),
        Mistake(
            ("    return row", "    return True"),
            "The result must be the finished row, not `True` or `False`.",
            when=lambda got, start: isinstance(got, bool),
        ),
    ],
    hints=(
        "Look at `escape`, in the maze. How does the first call learn that a way out was found?",
        "If a pair is already in the row, there is nothing to choose. Continue with the next pair.",
    ),
    reasoning="Each call returns whether the row can be finished from here. When the row is full, "
    "every waiting call gets `True` and returns it, and none of them undoes its choice.",
)

HOMEWORK = Homework(
    title="Homework 06: coloured blocks",
    text="""
        The mathematician Dudley Langford watched his son put coloured blocks in a row. There were
        two blocks of each colour. There was one block between the two red blocks, two between the
        blue blocks, and three between the yellow blocks. Write 1 for red, 2 for blue and 3 for
        yellow, and the row is:

        `[3, 1, 2, 1, 3, 2]`

        Now take two blocks for each number from 1 to n. The two blocks with the number k are
        **pair k**. A row is **good** if, for every k, there are exactly k blocks between the two
        blocks of pair k. For which n is there a good row?

        A row is a list of 2 × n numbers, with 0 for a place that is still empty.

        **You need:** lesson 06.""",
    parts=[
        Task(
            title="Does a pair fit?",
            text="""
                Return `True` if pair k can go into `row` with its first block at index `left`, and
                `False` if not. Both of its places must be in the row, and both must be empty. Do
                not change `row`.""",
            exercise=FITS,
        ),
        Task(
            title="Every good row",
            text="""
                Write a recursive search, so that `all_rows(n)` returns a list of all the good rows,
                in any order. A row and the same row backwards count as two rows. Your work is
                marked with n up to 7, where brute force is much too slow. You may write other
                functions too.""",
            exercise=ROWS,
            shown=4,
            marks=5,
        ),
        Task(
            title="One row is enough",
            text="""
                Some pairs may already be in `row`. Write a recursive search that adds the other
                pairs, and returns a good row. Do not move the pairs that are already there. Every
                row that you are given can be finished. If there are several ways, return any one.

                Your work is marked with n up to 12, where it takes too long to list every good row.
                So stop at the first. Start with the pair that has the largest number, because it
                has the fewest choices.""",
            exercise=FINISH,
            marks=4,
        ),
        Written(
            title="The tree",
            text="""
                A search for n = 3 places pair 3, then pair 2, then pair 1. It tries the places for
                each pair from left to right. List every node of its tree, in the order that the
                search reaches them. Start with the empty row. Which nodes are dead ends?""",
            key="""
                Seven nodes: `000000`, `300030`, `302032`, `312132`, `030003`, `230203`, `231213`.
                None is a dead end: every leaf is a good row. The other choices are rejected, and a
                rejected choice makes no node.""",
            rubric={"The seven nodes, in order": 1, "No dead end: a rejection is not a node": 1},
        ),
        Written(
            title="Nothing found",
            text="""
                Run `all_rows` for each n from 1 to 8. For which n does it find no row?

                A friend says: "For those n, the search never built a full row. So it may have
                missed a good row." Explain why your friend is wrong. Then say what your results
                prove about n = 9.""",
            key="""
                Nothing for n = 1, 2, 5 and 6. Each pair is tried in every place, and a choice is
                rejected only if a block is outside the row or on another block. No later choice can
                fix that, so no good row is missed. The results prove nothing about n = 9: a pattern
                is not a proof. (It has no good row, as `all_rows(9)` shows.)""",
            rubric={
                "1, 2, 5 and 6": 1,
                "Every choice is tried, and a rejected one can lead to no good row": 1,
                "Nothing is proved about 9 without a search or an argument for it": 1,
            },
        ),
    ],
)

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
    mistakes=[
        Mistake(
            ("left + k + 1", "left + k"),
            "With k blocks between them, the two places are k + 1 apart.",
        ),
        Mistake(
            ("right < len(row) and ", ""),
            "The second place may be off the end of the row. Test that before you look there.",
            when=lambda got, row, k, left: isinstance(got, IndexError),
        ),
        Mistake((" and row[left] == 0", ""), "The first place must be empty too."),
        Mistake((" and row[right] == 0", ""), "The second place must be empty too."),
    ],
    hints=(
        "In `[3, 0, 0, 0, 3, 0]` the first 3 is at index 0. At which index is the second?",
        "Three things must hold: the second place is on the row, and each of the two is empty.",
    ),
    reasoning="The second block is k + 1 places on. `and` stops at the first test that fails, so "
    "the length is tested before the row is read.",
)

ROWS = Exercise(
    id="hw06-rows",
    stub="""
        def all_rows(n):
            found = []
            ...
            return sorted(found)""",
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
            return sorted(found)""",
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
            return sorted(finished([0] * (2 * n), set(range(1, n + 1))))""",
    recursive=True,
    cases=range(1, 8),
    mistakes=[
        Mistake(
            ("row.copy()", "row"),
            "You stored the row itself, and the undo emptied it later. Store `row.copy()`.",
            when=lambda got, n: got and not any(map(any, got)),
        ),
        Mistake(
            ("row[left] = row[right] = 0", "pass"),
            "Only the first branch found a row. Does the undo empty both places, after the "
            "call? Does the loop go on afterwards, with no `return` in it?",
            when=lambda got, n: len(got) == 1,
        ),
    ],
    hints=(
        "One call looks after one pair, as one call of `place` looked after one queen. "
        "What are that call's choices? When is there no pair left to place?",
        "A choice fills two places, so its undo must empty two.",
    ),
    reasoning="It is the queens' search: a pair for a queen, and its left place for her column. "
    "The widest pair goes first because it has the fewest places, but any order finds every row.",
)


def is_finished(got, start):
    """What is wrong with `got` as a way to finish the row `start`, if anything."""
    n = len(start) // 2
    if not isinstance(got, list) or sorted(got) != sorted([*range(1, n + 1)] * 2):
        return f"This row can be finished. Return a list with two of each number from 1 to {n}."
    for k in range(1, n + 1):
        if got[got.index(k) :: k + 1][:2] != [k, k]:
            return f"The number of blocks between the two {k}s is not {k}."
    if any(before not in (0, after) for before, after in zip(start, got, strict=True)):
        return "A block that was already in the row has moved."
    return None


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
    judge=is_finished,
    mistakes=[
        Mistake(
            ("if fill(row, k - 1):\n                return True", "fill(row, k - 1)"),
            "The row came back as it went in. Once it is full, every waiting call must return "
            "at once and skip its undo, as in the maze.",
            when=lambda got, start: got == start,
        ),
        Mistake(
            ("    return row", "    return True"),
            "Return the finished row, and not just whether there is one.",
            when=lambda got, start: isinstance(got, bool),
        ),
    ],
    hints=(
        "Look at `escape`, in the maze. How does the news of a way out reach the first call?",
        "A pair that is in the row already needs no choice: go straight on to the next.",
    ),
    reasoning="Each call says whether the row can be finished from here. A `True` goes up through "
    "every waiting call, and none of them undoes its choice.",
)

HOMEWORK = Homework(
    title="Homework 06: coloured blocks",
    text="""
        The mathematician Dudley Langford watched his son line up coloured blocks, two of each
        colour. One block stood between the reds, two between the blues, and three between the
        yellows. With numbers for the colours:

        `[3, 1, 2, 1, 3, 2]`

        Take two each of the numbers 1 to n. Call a row of them **good** if, for every k, exactly k
        blocks stand between the two ks. For which n is there a good row?

        A row is a list of 2n numbers, with 0 for a place that is still empty.

        **You need:** lesson 06.""",
    parts=[
        Task(
            title="Does a pair fit?",
            text="""
                Return `True` if the two ks can go into `row` with the first of them at index
                `left`, and `False` if not. Both places must be on the row, and empty. Leave the
                row as it is.""",
            exercise=FITS,
        ),
        Task(
            title="Every good row",
            text="""
                Write a recursive search, so that `all_rows(n)` is the sorted list of all the good
                rows. A row and its mirror image count as two. It will be tried up to n = 7, where
                there are far too many rows to test each full one. Write any other function that
                you need.""",
            exercise=ROWS,
            shown=4,
        ),
        Task(
            title="One row is enough",
            text="""
                Some pairs may be in `row` already. Write a recursive search that leaves them where
                they are, puts in the others, and returns the good row. Any one will do, and every
                row that you are given can be finished. It will be tried up to n = 12, where
                listing them all takes too long: stop at the first.""",
            exercise=FINISH,
        ),
        Written(
            title="The tree",
            text="""
                A search for n = 3 places the 3s, then the 2s, then the 1s, and tries each pair from
                left to right. List every node of its tree in the order that it reaches them,
                starting from the empty row. Which are dead ends?""",
            key="""
                Seven nodes: `000000`, `300030`, `302032`, `312132`, `030003`, `230203`, `231213`.
                None is a dead end: every leaf is a good row. The other choices are rejected, and a
                rejected choice makes no node.""",
            rubric={"The seven nodes, in order": 1, "No dead end: a rejection is not a node": 1},
        ),
        Written(
            title="Nothing found",
            text="""
                Run `all_rows` for each n from 1 to 8. For which does it find nothing? A friend
                says: "It never built a single full row for those, so it may have missed a good
                one." Answer them. Then say what your results prove about n = 9.""",
            key="""
                Nothing for n = 1, 2, 5 and 6. Each pair is tried in every place, and a choice is
                rejected only if a block is off the row or on another. No later choice can mend
                that, so no good row is skipped. The results prove nothing about n = 9: a pattern
                is not a proof. (It has no good row, as `all_rows(9)` shows.)""",
            rubric={
                "1, 2, 5 and 6": 1,
                "Every choice is tried, and a rejected one can lead to no good row": 1,
                "Nothing is proved about 9 without a search or an argument for it": 1,
            },
        ),
    ],
)

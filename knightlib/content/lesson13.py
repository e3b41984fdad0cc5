"""Exercises and quiz for lesson 13, Sudoku."""

import random
from itertools import combinations
from typing import Any

from knightlib import figures
from knightlib.practice import Choice, Exercise, Mistake, TooManyCalls, Typed
from knightlib.puzzles import Cell
from knightlib.sudoku import Grid, read_sudoku, sudokus


def options(grid: Grid, row: int, column: int) -> list[int]:
    top, left = row - row % 3, column - column % 3
    used = grid[row] + [line[column] for line in grid]
    for line in grid[top : top + 3]:
        used += line[left : left + 3]
    return sorted({1, 2, 3, 4, 5, 6, 7, 8, 9} - set(used))


def empty_cells(grid: Grid) -> list[Cell]:
    return [(row, column) for row in range(9) for column in range(9) if grid[row][column] == 0]


def fewest_options(grid: Grid, cells: list[Cell]) -> Cell:
    return min(cells, key=lambda cell: len(options(grid, cell[0], cell[1])))


HELPERS = {"options": options, "empty_cells": empty_cells, "fewest_options": fewest_options}
PUZZLES = sudokus()
# Grids that differ only in their top four rows.
BELOW = "267584913 138962754 542678139 396251478 781493265"
FULL = read_sudoku(f"913826547 874315692 625749381 459137826 {BELOW}")
ONE_GAP = read_sudoku(f"913826547 874315692 6257.9381 459137826 {BELOW}")
FORCED = read_sudoku(f"9.3826547 87431569. 6257.9381 459137826 {BELOW}")
NEEDS_UNDO = read_sudoku(f".1.82.547 874315692 ..57.9381 45.137826 {BELOW}")
NO_SOLUTION = read_sudoku("513......  ..4..5...  6..7.93..  ..9.37...  2675....3  ..8..27..  "
                          ".4267.1..  3..2.1.7.  7...9.26.")  # fmt: skip


def without(grid: Grid, digits: set[int]) -> Grid:
    """With some digits rubbed out, they can change places, so there are several solutions."""
    return [[0 if digit in digits else digit for digit in row] for row in grid]


def draw(got: Grid, grid: Grid) -> Any:
    return figures.sudoku("Your grid", got, clues=grid)


FILL = Exercise(
    id="13-fill",
    solution="""
        def fill(grid):
            cells = empty_cells(grid)
            if not cells:
                return True
            row, column = cells[0]
            for digit in options(grid, row, column):
                grid[row][column] = digit
                if fill(grid):
                    return True
                grid[row][column] = 0
            return False


        def solved(grid):
            return grid if fill(grid) else None""",
    other=("        grid[row][column] = 0", "    grid[row][column] = 0"),
    given=HELPERS,
    cases=[FULL, ONE_GAP, FORCED, NEEDS_UNDO, PUZZLES[4], NO_SOLUTION, PUZZLES[2]],
    recursive=True,
    mistakes=[
        Mistake(
            ("if fill(grid):\n            return True", "fill(grid)"),
            "The search filled the grid, and then said `False`. When the call below returns "
            "`True`, return `True` at once, with no undo.",
        ),
        Mistake(
            ("grid[row][column] = 0", "pass"),
            "A wrong digit was never taken back. If the call below fails, put 0 in the cell "
            "again and try the next digit. Do not return yet.",
        ),
        Mistake(
            ("grid[row][column] = 0", "del grid[row][column]"),
            "Did you undo with `del`? That takes the cell out of its row, and the row gets "
            "shorter. To empty a cell, put 0 in it.",
            when=lambda got, grid: isinstance(got, IndexError) and grid == NEEDS_UNDO,
        ),
        Mistake(
            ("if fill(grid):\n            return True", "return fill(grid)"),
            "It gave up when its first digit failed. Return only if the call below says `True`. "
            "Otherwise put 0 back in the cell, and let the loop try the next digit.",
        ),
        Mistake(
            ("options(grid, row, column)", "range(1, 10)"),
            "A digit appears twice in a row. Try only this cell's `options`.",
            when=lambda got, grid: any(0 not in row and len(set(row)) < 9 for row in got),
        ),
    ],
    picture=draw,
    watch=lambda grid: {"picture": lambda grid: grid},
    hints=(
        "The grid is solved when `cells` is empty. The digits to try are "
        "`options(grid, row, column)`.",
        "Write the digit into `grid[row][column]`. If `fill(grid)` is then true, return `True`. "
        "Otherwise write 0 there again.",
    ),
    reasoning="It is `paint`, with a cell for a region and a digit for a colour. The grid is the "
    "path: writing a digit is the choice, and writing 0 is the undo.",
)

HOPELESS = [NO_SOLUTION, NO_SOLUTION[::-1], read_sudoku("." * 71 + "9" + "12345678.")]
LOOK = """for row, column in empty_cells(grid):
        if not options(grid, row, column):
            return True"""

AHEAD = Exercise(
    id="13-ahead",
    solution="""
        def hopeless(grid):
            for row, column in empty_cells(grid):
                if not options(grid, row, column):
                    return True
            return False


        def fill_ahead(grid):
            cells = empty_cells(grid)
            if not cells:
                return grid
            if hopeless(grid):  # prune
                return None
            row, column = cells[0]
            for digit in options(grid, row, column):
                grid[row][column] = digit
                if fill_ahead(grid):
                    return grid
                grid[row][column] = 0
            return None""",
    other=(LOOK, "return any(options(grid, r, c) == [] for r, c in empty_cells(grid))"),
    given=HELPERS,
    cases=[ONE_GAP, FORCED, NEEDS_UNDO, *HOPELESS, PUZZLES[4], PUZZLES[2]],
    recursive=True,
    most_calls=lambda grid: 1 if grid in HOPELESS else 170,
    mistakes=[
        Mistake(
            ("in empty_cells(grid):", "in empty_cells(grid)[:1]:"),
            "Your prune misses a cell that has no option. Does it look at every empty cell before "
            "it says `False`? Does it test for an empty list? `options` never returns 0 or `None`.",
            when=lambda got, grid: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("if not options(grid, row, column):", "if len(options(grid, row, column)) <= 1:"),
            "Your prune has cut off the solution. One option is enough for a cell, and a cell "
            "that is filled needs none. Give up only if an empty cell has no option at all.",
            when=lambda got, grid: got is None,
        ),
    ],
    picture=draw,
    watch=lambda grid: {"picture": lambda grid: grid},
    hints=(
        "Loop over `empty_cells(grid)`, and ask for each cell's `options`.",
        "Return `True` at the first cell whose list of options is empty. Return `False` after "
        "the loop, not inside it.",
    ),
    reasoning="A new digit can only take options away, so an empty cell with none will never be "
    "filled. That reason makes the prune safe. It says nothing about filled cells.",
)

COUNT = Exercise(
    id="13-count",
    solution="""
        def count_solutions(grid):
            cells = empty_cells(grid)
            if not cells:
                return 1
            row, column = fewest_options(grid, cells)
            count = 0
            for digit in options(grid, row, column):
                grid[row][column] = digit
                count += count_solutions(grid)
                grid[row][column] = 0
            return count""",
    other="""
        def count_solutions(grid):
            found = []

            def extend():
                gaps = [(len(options(grid, r, c)), -r, c) for r, c in empty_cells(grid)]
                if not gaps:
                    found.append(1)
                    return
                _, r, c = min(gaps)
                for digit in options(grid, -r, c):
                    grid[-r][c] = digit
                    extend()
                grid[-r][c] = 0

            extend()
            return len(found)""",
    given=HELPERS,
    cases=[
        FULL,
        ONE_GAP,
        without(FULL, {1, 2}),
        NEEDS_UNDO,
        without(FULL, {3, 5, 8}),
        NO_SOLUTION,
        PUZZLES[3],
    ],
    recursive=True,
    most_calls=lambda grid: 1_500 if grid == PUZZLES[3] else None,
    mistakes=[
        Mistake(
            ("fewest_options(grid, cells)", "cells[0]"),
            "Fill one cell in each call, and make it the one with the fewest options.",
            when=lambda got, grid: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("return 1", "return 0"),
            "A full grid is one solution, so the stopping case should count 1.",
            when=lambda got, grid: got == 0 and grid == FULL,
        ),
        Mistake(
            ("        grid[row][column] = 0\n", ""),
            "Digits from one branch are left in the grid for the next. Put 0 back in the cell "
            "after each call, even one that finds a solution.",
        ),
        Mistake(
            ("count += count_solutions(grid)", "count = max(count, count_solutions(grid))"),
            "It counts only one solution. Try every digit, and add up what the calls return.",
            when=lambda got, grid: got == 1 and grid == without(FULL, {1, 2}),
        ),
        Mistake(
            ("count += count_solutions(grid)", "count += count_solutions(grid) > 0"),
            "It counts the digits that lead to a solution, but one digit may lead to several. "
            "Add the number that the call returns.",
        ),
        Mistake(
            """
            def count_solutions(grid):
                count = 0 if empty_cells(grid) else 1
                for row, column in empty_cells(grid):
                    for digit in options(grid, row, column):
                        grid[row][column] = digit
                        count += count_solutions(grid)
                        grid[row][column] = 0
                return count
            """,
            "Each call tries every empty cell, so it reaches the same solution in many orders. "
            "Pick one cell, and loop only over its digits.",
        ),
    ],
    picture=lambda got, grid: figures.sudoku("The puzzle", grid),
    hints=(
        "A full grid is one solution. Otherwise pick one cell with "
        "`fewest_options(grid, cells)`, and try each of its options.",
        "Do not stop at a success. Add what each call returns to a count, and always undo.",
    ),
    reasoning="Each solution has exactly one digit in the picked cell, so it lies below exactly "
    "one child. The count for a node is the sum of its children's, and a dead end adds up to 0.",
)


def ring_of_exams(size: int) -> list[list[str]]:
    """Each student sits three exams that follow each other round a ring, listed in a bad order.

    Three slots are enough just when the size is a multiple of 3.
    """
    dice = random.Random(size)
    names = [f"exam {number}" for number in dice.sample(range(10, 100), size)]
    starts = sorted(range(size), key=lambda start: start % 5)
    return [sorted(names[(start + k) % size] for k in range(3)) for start in starts]


TRIANGLE = [["art", "law"], ["law", "maths"], ["maths", "art"]]
# Even with fewest slots first, one of these needs a retreat, however ties are usually broken.
NEEDS_RETREAT = [
    [[f"exam {letter}" for letter in pair] for pair in pairs]
    for text in ("AB AE BD BG BH CF CG CH DE DF EG EH GH", "AB CD EH AE DH BG CG DF DG BD FH EF")
    for pairs in (text.split(), text.split()[::-1])
]
IMPOSSIBLE = [
    (TRIANGLE, 2),
    ([["art", "law", "maths"]], 2),
    (ring_of_exams(7), 3),
    (ring_of_exams(40), 3),
]


def is_timetable(got: Any, students: list[list[str]], slots: int) -> str | None:
    if got is None:
        return (
            None if (students, slots) in IMPOSSIBLE else "There is a timetable, and it was missed."
        )
    if not isinstance(got, dict):
        return "Return a dict from exams to slots, or `None` if there is no timetable."
    if not got and (students, slots) in IMPOSSIBLE:
        return "There is no timetable here, so return `None`, not an empty dict."
    for exams in students:
        for exam in exams:
            if exam not in got:
                return f"`{exam!r}` has no slot."
            if got[exam] not in range(slots):
                return f"`{exam!r}` is in slot {got[exam]!r}, but the slots are 0 to {slots - 1}."
        for a, b in combinations(exams, 2):
            if got[a] == got[b]:
                return f"The student who sits `{exams}` has both {a} and {b} in slot {got[a]}."
    return None


EXAMS = Exercise(
    id="13-exams",
    solution="""
        def timetable(students, slots):
            exams = sorted({exam for student in students for exam in student})
            slot_of = {}

            def slots_left(exam):
                used = []
                for student in students:
                    if exam in student:
                        used += [slot_of[other] for other in student if other in slot_of]
                return [slot for slot in range(slots) if slot not in used]

            def extend():
                waiting = [exam for exam in exams if exam not in slot_of]
                if not waiting:
                    return True
                exam = min(waiting, key=lambda exam: len(slots_left(exam)))
                for slot in slots_left(exam):
                    slot_of[exam] = slot
                    if extend():
                        return True
                    del slot_of[exam]
                return False

            return slot_of if extend() else None""",
    other="""
        def assign(left, clash):
            if not left:
                return {}
            exam = min(left, key=lambda exam: len(left[exam]))
            for slot in left[exam]:
                rest = {e: s - {slot} if e in clash[exam] else s for e, s in left.items()}
                del rest[exam]
                if (done := assign(rest, clash)) is not None:
                    return done | {exam: slot}

        def timetable(students, slots):
            clash = {}
            for exams in students:
                for exam in exams:
                    clash.setdefault(exam, set()).update(exams)
            return assign({exam: set(range(slots)) for exam in clash}, clash)""",
    cases=[
        ([["art"]], 1),
        ([["art", "law"], ["law", "maths"]], 2),
        (TRIANGLE, 3),
        *IMPOSSIBLE[:2],
        ([["art"], ["dance"], ["art", "law"], ["dance", "maths"], ["law", "maths"]], 2),
        *((students, 3) for students in NEEDS_RETREAT),
        IMPOSSIBLE[2],
        (ring_of_exams(7), 4),
        (ring_of_exams(39), 3),
        IMPOSSIBLE[3],
    ],
    judge=is_timetable,
    recursive=True,
    most_calls=lambda students, slots: 2_000,
    mistakes=[
        Mistake(
            ("min(waiting, key=lambda exam: len(slots_left(exam)))", "waiting[0]"),
            "Now it needs a good order. In each call, pick afresh the exam with the fewest slots "
            "left, and try only those slots.",
            when=lambda got, students, slots: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("slot_of if extend() else None", "extend()"),
            "Let the inner function return `True` or `False`. The outer one should turn that "
            "into the dict, or `None`.",
            when=lambda got, students, slots: isinstance(got, bool),
        ),
        Mistake(
            ("del slot_of[exam]", "return False"),
            "Did it give up after its first try? When a slot fails, undo it and try the next.",
            when=lambda got, students, slots: got is None and len(students) > 5,
        ),
        Mistake(
            ("del slot_of[exam]", "pass"),
            "This is the first case in which a slot can fail. When one does, do you take the "
            "exam out of the dict again, with `del`?",
            when=lambda got, students, slots: got and (students, slots) == IMPOSSIBLE[0],
        ),
    ],
    hints=(
        "The exams are the regions, and the slots are the colours. Two exams share a border if "
        "some student sits both. Start by collecting the exams, and by writing a helper that "
        "lists the slots left for one of them.",
        "Then copy the shape of `paint`. But in each call, list the exams that have no slot yet, "
        "and pick the one with the fewest slots left, using `min` with a `key`.",
    ),
    reasoning="It is map colouring. A choice is a slot for one exam, and is rejected if an exam "
    "that shares a student has that slot. Any full timetable will do. Picking the exam with the "
    "fewest slots left finds a clash as soon as there is one.",
)

EXERCISES = [FILL, AHEAD, COUNT, EXAMS]

QUIZ = [
    Choice(
        "13-pick",
        "Four cells are empty. They have 1, 2, 4 and 0 options. Which does fewest options pick, "
        "and what happens?",
        right="The one with 0. The call fails at once.",
        why="That is the best news that a doomed branch can get: no work is wasted below it.",
        wrong={
            "The one with 1. It is filled with no guess.": "That would be next best. But this "
            "grid cannot be finished, and any work on it is wasted.",
            "The one with 4. It is the most likely to succeed.": "Every cell must be filled. "
            "Success at this one cannot help the cell that has no option.",
            "The one with 0. It is left empty, and the search goes on.": "A grid with an empty "
            "cell is no solution, so the search must retreat.",
        },
    ),
    Typed(
        "13-nodes",
        "Three cells have 3, 2 and 1 options, and no choice affects another cell. You search the "
        "whole tree, fewest options first. How many nodes has it, with the root?",
        right=1 + 1 + 2 + 6,
        why="The levels hold 1, 1, 1 × 2 and 1 × 2 × 3 nodes. The opposite order has the same six "
        "leaves, but 16 nodes.",
        wrong={
            6: "Those are the leaves. Count the nodes above them too.",
            16: "That takes the cell with 3 options first.",
            9: "Add the root.",
            7: "Each node on one level has all the options of the next cell, so multiply.",
        },
    ),
    Choice(
        "13-order",
        "Your own rule for picking the next empty cell turns out to be a very bad one. "
        "With no budget, what can go wrong?",
        right="The search may take far longer.",
        why="Whichever cell it picks, it tries all that cell's options, so it misses nothing.",
        wrong={
            "It may miss the solution.": "An unsafe prune can do that. An order skips nothing.",
            "It may count one solution twice.": "Two branches differ in the digit of the cell "
            "where they fork, so they cannot end in the same grid.",
            "It may return a grid that breaks a rule.": "It still writes only digits that are "
            "among a cell's options.",
        },
    ),
    Choice(
        "13-forward",
        "Forward checking finds that every empty cell still has an option. What do you know?",
        right="Not much. The grid may or may not have a solution.",
        why="Two cells in one row may each have only the option 7. Each has an option, yet they "
        "cannot both have it.",
        wrong={
            "The grid has at least one solution.": "It looks at each cell alone. Their options "
            "may clash with each other.",
            "The grid has exactly one solution.": "An empty grid passes the test, and has a "
            "great many.",
            "The last digit that was written is right.": "A wrong digit may take many more "
            "choices to come to light.",
        },
    ),
    Choice(
        "13-unique",
        "A proper puzzle has exactly one solution. A search for every solution runs out of "
        "budget, having found just one. Is the puzzle proper?",
        right="You cannot tell yet.",
        why="It has at least one solution. A second may lie in the part of the tree that was "
        "not searched.",
        wrong={
            "Yes, since only one was found.": "Only a search that finishes can rule out another.",
            "No, since a proper puzzle would have finished.": "A proper puzzle can have a huge "
            "tree, as the 17-clue one has in reading order.",
        },
    ),
]

"""Exercises and quiz for lesson 13, Sudoku."""

from collections.abc import Iterator
from itertools import combinations, permutations
from random import Random
from typing import Any

from knightlib import figures
from knightlib.content.from_lesson13 import empty_cells, fewest_options, options
from knightlib.practice import Choice, Exercise, Mistake, TooManyCalls, Typed
from knightlib.practice.values import show
from knightlib.sudoku import Grid, read_sudoku, sudokus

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
    """With some digits erased, they can change places, so there are several solutions."""
    return [[0 if digit in digits else digit for digit in row] for row in grid]


def random_grid(dice: Random) -> Grid:
    """A grid that lacks a digit or two, and perhaps its last row."""
    grid = without(FULL, set(dice.sample(range(1, 10), dice.randint(1, 2))))
    return grid if dice.random() < 0.5 else [*grid[:8], [0] * 9]


def every_solution(grid: Grid) -> Iterator[Grid]:
    """In reading order, with no prune."""
    cells = empty_cells(grid)
    if not cells:
        yield grid
        return
    row, column = cells[0]
    for digit in options(grid, row, column):
        child = [line.copy() for line in grid]
        child[row][column] = digit
        yield from every_solution(child)


def first_solution(grid: Grid) -> Grid | None:
    return next(every_solution(grid), None)


def number_of_solutions(grid: Grid) -> int:
    return len(list(every_solution(grid)))


def your_grid(got: Grid, grid: Grid) -> Any:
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
            "This grid needs just one digit, but `fill` did not return `True`. Does it try that "
            "digit? When the next call returns `True`, does this call return `True` too?",
            when=lambda got, grid: got is None and grid == ONE_GAP,
        ),
        Mistake(
            ("grid[row][column] = 0", "pass"),
            "In this grid, a digit that fits at first turns out to be wrong. When the next call "
            "returns `False`, do you write 0 in the cell again, and then try the next digit?",
            when=lambda got, grid: got is None and grid == NEEDS_UNDO,
        ),
        Mistake(
            ("grid[row][column] = 0", "del grid[row][column]"),
            "An index is outside its list. Does your undo make a row shorter, as `del` and `pop` "
            "do? To make a cell empty, write 0 in it.",
            when=lambda got, grid: isinstance(got, IndexError) and grid == NEEDS_UNDO,
        ),
        Mistake(
            ("options(grid, row, column)", "range(1, 10)"),
            "A digit appears twice in one row. Do you try only this cell's `options`?",
            when=lambda got, grid: any(0 not in row and len(set(row)) < 9 for row in got),
        ),
    ],
    picture=your_grid,
    watch=lambda grid: {"picture": lambda grid: grid},
    hints=(
        "The grid is solved when `cells` is empty. The digits to try are "
        "`options(grid, row, column)`.",
        "Write the digit into `grid[row][column]`. If `fill(grid)` is then true, return `True`. "
        "Otherwise write 0 there again.",
    ),
    reasoning="It is the same search as `paint`: the cells are the regions, and the digits are the "
    "colours. The grid is the path. Writing a digit is the choice, and writing 0 is the undo.",
)

# Each has a cell with no option, so a search that looks ahead needs one call, in any order.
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
    draw=random_grid,
    brute_force=first_solution,
    recursive=True,
    most_calls=lambda grid: 1 if grid in HOPELESS else None,
    mistakes=[
        Mistake(
            ("in empty_cells(grid):", "in empty_cells(grid)[:1]:"),
            "This grid has an empty cell with no option, so the first call should give up. Does "
            "`hopeless` look at every empty cell before it returns `False`? For such a cell, "
            "`options` returns an empty list, not 0 or `None`.",
            when=lambda got, grid: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("if not options(grid, row, column):", "if len(options(grid, row, column)) <= 1:"),
            "This grid has a solution, and it was lost. Does `hopeless` return `True` only when "
            "an empty cell has no option at all? One option is enough for an empty cell, and a "
            "filled cell needs none.",
            when=lambda got, grid: got is None,
        ),
    ],
    picture=your_grid,
    watch=lambda grid: {"picture": lambda grid: grid},
    hints=(
        "Loop over `empty_cells(grid)`, and ask for each cell's `options`.",
        "Return `True` at the first cell whose list of options is empty. Return `False` after "
        "the loop, not inside it.",
    ),
    reasoning="A new digit can only remove options, so an empty cell with no option can never be "
    "filled. That is why the prune is safe. Filled cells need no options, so do not test them.",
)

# Some cell always has just one option, so it does not matter how a search breaks ties.
ONE_OPTION_EACH_TIME = PUZZLES[16]
# No cell has fewer than three options. In the first and the last cell that have three, only the
# middle option fails, so a loop that stops early loses solutions, whichever way it runs.
MIDDLE_FAILS = read_sudoku("1.976...3  .273..916  .6391.7.2  915...367  .3.679..1  .76.31.9.  "
                           "691..327.  7....6139  3..1976..")  # fmt: skip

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
        FORCED,
        without(FULL, {1, 2}),
        NEEDS_UNDO,
        without(FULL, {3, 5, 8}),
        NO_SOLUTION,
        MIDDLE_FAILS,
        ONE_OPTION_EACH_TIME,
    ],
    draw=random_grid,
    brute_force=number_of_solutions,
    recursive=True,
    most_calls=lambda grid: 600 if grid == ONE_OPTION_EACH_TIME else None,
    mistakes=[
        Mistake(
            ("fewest_options(grid, cells)", "cells[0]"),
            "Does each call fill just one cell? Is it a cell with the fewest options, in the grid "
            "as it is at that moment?",
            when=lambda got, grid: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("return 1", "return 0"),
            "This grid is already full, so it has exactly one solution. What does your base case "
            "return, and is it reached?",
            when=lambda got, grid: got == 0 and grid == FULL,
        ),
        Mistake(
            ("        grid[row][column] = 0\n", ""),
            "Some solutions were not counted. Do you try every option, even after one fails, and "
            "add up the numbers that the calls return? Do you write 0 in the cell again, even "
            "after a solution? (`grid.copy()` is not enough: it does not copy the rows.)",
            when=lambda got, grid: 0 < got < number_of_solutions(grid),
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
            "That is more solutions than there are. Does each call pick just one cell, and loop "
            "only over its options? Does only a full grid add 1 to the count?",
            when=lambda got, grid: got > number_of_solutions(grid),
        ),
    ],
    picture=lambda got, grid: figures.sudoku("The puzzle", grid),
    hints=(
        "A full grid is one solution. Otherwise pick one cell with "
        "`fewest_options(grid, cells)`, and try each of its options.",
        "Do not stop at the first solution. Add up what the calls return, and always undo.",
    ),
    reasoning="Each solution has exactly one digit in the picked cell, so it is below exactly one "
    "child. So a node's count is the sum of its children's counts. A dead end counts 0.",
)


def ring_of_exams(size: int) -> list[list[str]]:
    """Each student takes three exams that follow each other round a ring, listed in a bad order.

    Three slots are enough just when the size is a multiple of 3.
    """
    dice = Random(size)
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


def a_timetable(students: list[list[str]], slots: int) -> dict[str, int] | None:
    """Extends every timetable by one exam at a time: the one with most neighbours done."""
    pairs = {pair for exams in students for pair in permutations(exams, 2)}
    waiting = sorted({exam for exams in students for exam in exams})
    tables: list[dict[str, int]] = [{}]
    while waiting and tables:
        exam = max(waiting, key=lambda exam: sum((exam, done) in pairs for done in tables[0]))
        waiting.remove(exam)
        tables = [
            {**table, exam: slot}
            for table in tables
            for slot in set(range(slots)) - {table[done] for done in table if (exam, done) in pairs}
        ]
    return tables[0] if tables else None


def is_timetable(got: Any, students: list[list[str]], slots: int) -> str | None:
    possible = a_timetable(students, slots)
    if possible is None:
        return None if got is None else "There is no timetable for this case, so return `None`."
    if got is None:
        return f"There is a timetable, and it was missed: `{show(possible)}`."
    if not isinstance(got, dict):
        return "Return a dict from exams to slots, or `None` if there is no timetable."
    allowed = f"The slots are numbered 0 to {slots - 1}." if slots > 1 else "The only slot is 0."
    for exams in students:
        for exam in exams:
            if exam not in got:
                return f"`{exam!r}` has no slot."
            if got[exam] not in range(slots):
                return f"`{exam!r}` is in slot `{show(got[exam])}`. {allowed}"
        for a, b in combinations(exams, 2):
            if got[a] == got[b]:
                return f"One student takes both `{a!r}` and `{b!r}`, and both are in slot {got[a]}."
    return None


def has_clash(got: Any, students: list[list[str]], slots: int) -> bool:
    pairs = (pair for exams in students for pair in combinations(exams, 2))
    return any(got[a] == got[b] and got[a] in range(slots) for a, b in pairs)


def crowded_students(dice: Random) -> list[list[str]]:
    """Three slots are enough, but there are so many clashes that a first try may fail."""
    slot_of = {exam: place % 3 for place, exam in enumerate(dice.sample("ABCDEFGHI", 9))}
    pairs = [[a, b] for a, b in combinations(sorted(slot_of), 2) if slot_of[a] != slot_of[b]]
    return dice.sample(pairs, 15)


def random_students(dice: Random) -> tuple[list[list[str]], int]:
    if dice.random() < 0.5:
        return crowded_students(dice), 3
    exams = ["art", "law", "maths", "music", "Latin", "dance"][: dice.randint(3, 6)]
    students = [dice.sample(exams, dice.choice([1, 2, 2, 2, 3])) for _ in range(dice.randint(2, 7))]
    return students, dice.randint(2, 3)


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
        (TRIANGLE, 2),
        ([["art", "law", "maths"]], 2),
        ([["art"], ["dance"], ["art", "law"], ["dance", "maths"], ["law", "maths"]], 2),
        ([["maths", f"exam {letter}"] for letter in "ABCDEFGH"], 2),  # many neighbours, few slots
        ([list("ABCDEF")], 6),  # more exams for one student, and more slots, than a random case has
        ([list(pair) for pair in combinations("ABCDE", 2)], 5),
        *((students, 3) for students in NEEDS_RETREAT),
        (ring_of_exams(7), 3),
        (ring_of_exams(7), 4),
        (ring_of_exams(33), 3),
        (ring_of_exams(34), 3),
    ],
    judge=is_timetable,
    draw=random_students,
    recursive=True,
    most_calls=lambda students, slots: 1_000,
    mistakes=[
        Mistake(
            ("min(waiting, key=lambda exam: len(slots_left(exam)))", "waiting[0]"),
            "Does each call pick an exam with the fewest slots still allowed? That exam must be "
            "picked again in every call, because each choice changes what is allowed.",
            when=lambda got, students, slots: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("slot_of if extend() else None", "extend()"),
            "Your result is `True` or `False`. An inner function may return those, but "
            "`timetable` must return the dict, or `None`.",
            when=lambda got, students, slots: isinstance(got, bool),
        ),
        Mistake(
            ("del slot_of[exam]", "return False"),
            "Your function returned `None`. Does it return the dict when the search succeeds? "
            "When a slot fails, do you undo it, and then try the next slot? Does a prune give "
            "up on the timetable below?",
            when=lambda got, students, slots: got is None,
        ),
        Mistake(
            ("del slot_of[exam]", "pass"),
            "Your function returned a dict, but this case is impossible. Do you reject every "
            "slot that a neighbour has? Do you undo a slot that fails, and return `None` when "
            "they all fail?",
            when=lambda got, *case: isinstance(got, dict) and a_timetable(*case) is None,
        ),
        Mistake(
            ("used += [", "used = ["),
            "Two exams that need different slots have the same one. Do an exam's neighbours come "
            "from every student who takes it? Do you reject the slots of all those neighbours?",
            when=has_clash,
        ),
    ],
    hints=(
        "The exams are the regions, and the slots are the colours. Two exams are neighbours if "
        "some student takes both. First collect the exams. Then write a function that lists the "
        "slots still allowed for one exam.",
        "Use `paint` as your model. But in each call, list the exams that have no slot yet, and "
        "pick the one with the fewest slots still allowed. Use `min` with a `key`.",
    ),
    reasoning="It is map colouring. A choice is a slot for one exam. It is rejected if a student "
    "who takes that exam has another exam in that slot. One full timetable is enough. An exam "
    "with no slot allowed is picked at once, so the search notices a dead end early.",
)

EXERCISES = [FILL, AHEAD, COUNT, EXAMS]

QUIZ = [
    Choice(
        "13-pick",
        "Four cells are empty. They have 1, 2, 4 and 0 options. Which does fewest options pick, "
        "and what happens?",
        right="The one with 0. The call fails at once.",
        why="This branch has no solution, and the search gives up on it with no wasted work.",
        wrong={
            "The one with 1. It is filled with no guess.": "That would be next best. But this "
            "grid cannot be finished, and any work on it is wasted.",
            "The one with 4. It is the most likely to succeed.": "Every cell must be filled. "
            "Filling this one cannot help the cell that has no option.",
            "The one with 0. It stays empty, and the search continues.": "A grid with an empty "
            "cell is not a solution, so the search must go back.",
        },
    ),
    Typed(
        "13-nodes",
        "Three cells have 3, 2 and 1 options, and no choice affects another cell. You search the "
        "whole tree, fewest options first. How many nodes are there, including the root?",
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
        "Your own rule for picking the next empty cell is a very bad one. "
        "With no budget, what can go wrong?",
        right="The search may take far longer.",
        why="Whichever cell it picks, it tries all that cell's options, so it misses nothing.",
        wrong={
            "It may miss the solution.": "An unsafe prune can do that. A bad order loses nothing.",
            "It may count one solution twice.": "Two branches differ in the digit of the cell "
            "where they separate, so they cannot end in the same grid.",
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
            "may not work together.",
            "The grid has exactly one solution.": "An empty grid passes the test, and has "
            "very many solutions.",
            "The last digit that was written is right.": "A wrong digit may cause a dead end only "
            "many choices later.",
        },
    ),
    Choice(
        "13-unique",
        "A proper puzzle has exactly one solution. A search for every solution uses its whole "
        "budget, and finds just one. Is the puzzle proper?",
        right="You cannot tell yet.",
        why="It has at least one solution. A second may be in the part of the tree that was "
        "not searched.",
        wrong={
            "Yes, since only one was found.": "To prove that, the search must finish.",
            "No, since a proper puzzle would have finished.": "A proper puzzle can have a huge "
            "tree, as the 17-clue one has in reading order.",
        },
    ),
]

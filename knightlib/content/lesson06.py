"""Exercises and quiz for lesson 06, Queens and mazes."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from random import Random
from typing import Any

import knightlib as kl
from knightlib import figures
from knightlib.content.from_lesson06 import is_safe, place
from knightlib.practice.exercise import Choice, Exercise, Mistake, TooManyCalls, Typed
from knightlib.puzzles import attack, beside

SHORT_CUTS = (
    "place",
    "kl.queens_search",
    "kl.explore",
    "itertools.permutations",
    "itertools.product",
)

DIGITS = Exercise(
    id="06-digits",
    solution="""
        def digit_count(number, base):
            if number < base:
                return 1
            return 1 + digit_count(number // base, base)""",
    other=(
        "1 + digit_count(number // base, base)",
        "digit_count(divmod(number, base)[0], base) + 1",
    ),
    recursive=True,
    forbid=("kl.digits", "kl.numeral"),
    cases=[
        (7, 10),
        (0, 10),
        (10, 10),
        (56, 10),
        (912, 10),
        (18, 3),
        (8, 2),
        (2084, 16),
        (10**20 - 1, 10),
    ],
    mistakes=[
        Mistake(
            ("return 1\n", "return 0\n"),
            "A number that is smaller than the base has one digit. What does your base case "
            "return?",
            when=lambda got, number, base: got == 0 and number < base,
        ),
        Mistake(
            ("return 1\n", "return number\n"),
            "That is the number itself. How many digits does it have?",
            when=lambda got, number, base: got == number < base,
        ),
        Mistake(
            ("1 + ", ""),
            "Every result is 1. The smaller call counts all the digits except the last. Where is "
            "the last digit counted?",
        ),
        Mistake(
            ("// base", "// 10"),
            "Your results are right only in base 10. Which division removes the last digit in "
            "any base?",
        ),
        Mistake(
            ("//", "/"),
            "Only the very long number is counted wrongly. Does your code use `/` anywhere? It "
            "gives a decimal fraction, which is not exact for a long number. `//` is exact.",
        ),
        Mistake(
            ("//", "%"),
            "No result is more than 2. `%` keeps only the last digit, and `//` removes the last "
            "digit. Which number is your smaller call given?",
        ),
    ],
    hints=(
        "How many digits does a number have if it is smaller than the base?",
        "912 has one more digit than 91. Call `digit_count` to count the digits of 91.",
    ),
    reasoning="A number that is smaller than the base has one digit. That is the base case. Any "
    "other number has one more digit than `number // base`. Each call is given a smaller number, "
    "so the calls must end.",
)


COUNT_CLIMBS = Exercise(
    id="06-count-climbs",
    solution="""
        def count_climbs(stairs):
            if stairs <= 1:
                return 1
            return count_climbs(stairs - 1) + count_climbs(stairs - 2)""",
    other="""
        def count_climbs(stairs):
            return sum(count_climbs(stairs - s) for s in (1, 2) if s <= stairs) or 1""",
    cases=range(1, 11),
    recursive=True,
    mistakes=[
        Mistake(
            (" + count_climbs(stairs - 2)", ""),
            "Every result is 1. Some climbs start with a stride of 1, and the others start with a "
            "stride of 2. How do the two counts make the total?",
        ),
        Mistake(
            ("count_climbs(stairs - 1) + count_climbs(stairs - 2)", "stairs - 1 + stairs - 2"),
            "Each extra stair adds only 2 to your result. `stairs - 1` and `stairs - 2` are "
            "numbers of stairs. Which calls give the numbers of ways to climb them?",
        ),
        Mistake(
            (") + count", ") * count"),
            "Every result is 1. A climb starts with a stride of 1 or a stride of 2, never both. "
            "Should the two counts be added or multiplied?",
        ),
        Mistake(
            ("return count_climbs", "return 1 + count_climbs"),
            "Your result is always 1 more than the sum of your results for `stairs - 1` and "
            "`stairs - 2`. That sum already counts every climb, so add nothing to it.",
        ),
        Mistake(
            ("return count_climbs", "return 2 + count_climbs"),
            "Your result is always 2 more than the sum of your results for `stairs - 1` and "
            "`stairs - 2`. That sum already counts every climb, so add nothing to it.",
        ),
        Mistake(
            ("stairs - 2", "stairs - 1"),
            "Each extra stair doubles your result. How many stairs remain after a stride of 1? "
            "How many after a stride of 2?",
        ),
        Mistake(
            ("count_climbs(stairs - 1) + count_climbs(stairs - 2)", "1 + count_climbs(stairs - 1)"),
            "Each result equals the number of stairs. A climb can start in two ways. Which call "
            "counts the climbs for each way?",
        ),
    ],
    hints=(
        "Start with 5 stairs. After a stride of 1, 4 stairs remain. After a stride of 2, 3 remain. "
        "If you knew the number of ways to climb 4 stairs and 3 stairs, what would you do?",
        "`count_climbs(stairs - 1)` counts the climbs that start with a stride of 1. Which call "
        "counts the others?",
    ),
    reasoning="Every climb starts with a stride of 1 or a stride of 2. The rest of it is a climb "
    "of the stairs that remain. So you add the two counts. To see the tree of calls, run "
    "`widgets.watch(count_climbs, 4)`.",
)


def queens_tree(n: int, queens: tuple[int, ...] = ()) -> Iterator[list[int]]:
    """Each node of the search for n queens, in the order that it is entered."""
    yield list(queens)
    for column in range(n if len(queens) < n else 0):
        if is_safe(list(queens), column):
            yield from queens_tree(n, (*queens, column))


def calls_for(nodes: int, n: int) -> int:
    """A search may make a call for every column that it tests, and reject it in there."""
    return 1 + n * nodes


def fault_of(board: Any, n: int) -> str | None:
    """Why `board` is not a solution for n queens."""
    if not isinstance(board, list | tuple) or not all(column in range(n) for column in board):
        return f"A solution is a list of columns from 0 to {n - 1}, and `{board!r:.60}` is not."
    if len(board) != n:
        return f"`{list(board[:20])}` is not a solution: it needs exactly one queen in each row."
    queens = list(enumerate(board))
    for row, cell in enumerate(queens):
        if clash := attack(queens[:row], cell):
            return f"`{list(board)}` is not a solution: in row {row}, {clash}."
    return None


def has_every_solution(boards: Any, n: int) -> str | None:
    if not isinstance(boards, list | tuple):
        return "`all_queens` should return the list of solutions."
    for board in boards:
        if fault := fault_of(board, n):
            return fault
    for solution in (board for board in queens_tree(n) if len(board) == n):
        if (times := [list(board) for board in boards].count(solution)) != 1:
            return f"The solution `{solution}` is {'there more than once' if times else 'missing'}."
    return None


NO_SOLUTION = (
    "This board has a solution, but your list is empty. Watch your search for four queens. If it "
    "tries the columns from the left, it should build `[0]`, `[0, 2]`, `[0, 3]`, `[0, 3, 1]`, "
    "`[1]`, `[1, 3]` and `[1, 3, 0]`, and then store `[1, 3, 0, 2]`. Where does it first do "
    "something different?"
)

QUEENS = Exercise(
    id="06-queens",
    solution="""
        def my_place(queens, n, solutions):
            if len(queens) == n:
                solutions.append(queens.copy())
                return
            for column in range(n):
                if is_safe(queens, column):
                    queens.append(column)
                    my_place(queens, n, solutions)
                    queens.pop()


        def all_queens(n):
            solutions = []
            my_place([], n, solutions)
            return solutions""",
    other="""
        def my_place(queens, n, solutions):
            if queens and not is_safe(queens[:-1], queens[-1]):
                return
            if len(queens) == n:
                solutions.append(tuple(queens))
            else:
                for column in reversed(range(n)):
                    my_place(queens + [column], n, solutions)


        def all_queens(n):
            solutions = []
            my_place([], n, solutions)
            return solutions""",
    given={"is_safe": is_safe, "place": place},
    cases=[4, 1, 2, 3, 5, 6],  # the lesson's own board first, so that a failure shows on it
    judge=has_every_solution,
    recursive=True,
    forbid=SHORT_CUTS,
    most_calls=lambda n: calls_for(len(list(queens_tree(n))), n),
    watch=lambda n: {"queens": n},
    mistakes=[
        Mistake(
            ("queens.copy()", "queens"),
            "Every board in your result is empty. What is in `queens` when you store it? If it is "
            "full at that moment, check that you store a copy, because the undos change the "
            "shared list.",
            when=lambda got, n: got and all(board == [] for board in got),
        ),
        Mistake(
            ("queens.copy()", "queens.copy"),
            "Your result holds a function where a board should be. Are some brackets missing? "
            "`queens.copy` is a function, and `queens.copy()` is a list.",
            when=lambda got, n: any(map(callable, got)),
        ),
        Mistake(
            ("            queens.pop()", "        queens.pop()"),
            "The calls did not stop, and the board was still not full. Watch the list `queens`. "
            "Does each call have exactly one more queen than the call that made it?",
            when=lambda got, n: got.why in ("depth", "circle") and len(got.variables["queens"]) < n,
        ),
        Mistake(
            ("queens.pop()", "queens.pop()\n            queens.pop()"),
            "`pop` ran when its list was already empty. Does `pop` run exactly once for each "
            "`append`? Compare how far the two lines are indented.",
            when=lambda got, n: isinstance(got, IndexError) and "pop from empty" in str(got),
        ),
        Mistake(
            ("queens.pop()", "queens.pop(column)"),
            "`pop` was given an index that is not in the list. To remove the last item, use "
            "`pop()` with nothing in its brackets.",
            when=lambda got, n: isinstance(got, IndexError) and "pop index" in str(got),
        ),
        Mistake(
            ("is_safe(queens, column)", "is_safe(column, queens)"),
            "A number was used where a list is needed. Are your arguments in the right order? "
            "The board comes first, in both `is_safe` and `my_place`.",
            when=lambda got, n: isinstance(got, TypeError) and "'int' has no len" in str(got),
        ),
        Mistake(
            (
                "if is_safe(queens, column):\n            queens.append(column)\n"
                "            my_place(queens, n, solutions)\n            queens.pop()",
                "queens.append(column)\n        if is_safe(queens, column):\n"
                "            my_place(queens, n, solutions)\n        queens.pop()",
            ),
            "No solution is found, even for one queen. Is the new queen already in the list when "
            "you call `is_safe`? If it is, `is_safe` sees two queens in one column, and says no.",
        ),
        Mistake(
            ("solutions.append(queens.copy())\n        return", "return queens.copy()"),
            "No solution is found, even for one queen. Which line adds a full board to "
            "`solutions`? A `return` gives a value only to the call that is waiting.",
        ),
        Mistake(
            ("if is_safe(queens, column):", "if column not in queens:"),
            "Your result has a board on which two queens attack each other. Is every queen "
            "tested with `is_safe` before it is added?",
            when=lambda got, n: any(len(b) == n and "attacked" in str(fault_of(b, n)) for b in got),
        ),
        Mistake(
            ("len(queens) == n", "len(queens) == n - 1"),
            "Every board in your result has one queen too few. How many queens are in the list at "
            "the moment when you store it?",
            when=lambda got, n: got and all(len(board) == n - 1 for board in got),
        ),
        Mistake(
            """
            def my_place(queens, n, solutions):
                if len(queens) < n:
                    for column in range(n):
                        my_place(queens + [column], n, solutions)
                elif all(is_safe(queens[:row], queens[row]) for row in range(n)):
                    solutions.append(queens)


            def all_queens(n):
                solutions = []
                my_place([], n, solutions)
                return solutions""",
            "Backtracking needs fewer calls than this. Watch your search. Does it add queens to a "
            "board on which two queens already attack each other, or build any board twice?",
            when=lambda got, n: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("solutions.append(queens.copy())", "solutions += queens"),
            "Your result is a list of numbers, but it should be a list of boards. How do you add "
            "a board to it? `append` adds a whole list as one item, but `+=` adds its numbers.",
            when=lambda got, n: got and all(isinstance(column, int) for column in got),
        ),
        Mistake(
            ("range(n)", "range(4)"),
            "Your search is right for four queens, but not for one. Does your code use `n` for "
            "both the number of rows and the number of columns?",
            when=lambda got, n: n == 1,
        ),
        Mistake(
            ("            queens.pop()", "    queens.pop()"),
            "The same board is in your result more than once. Watch the list `queens`. After each "
            "undo, is it the same as it was before that choice?",
            when=lambda got, n: any(len(board) == n and got.count(board) > 1 for board in got),
        ),
        Mistake(("queens.pop()", "pass"), NO_SOLUTION, when=lambda got, n: got == []),
    ],
    picture=lambda got, n: figures.queens("Your board", next(b for b in got if fault_of(b, n)), n),
    hints=(
        "Start from a copy of `toss_all`. A board is full when `len(queens) == n`, and the choices "
        "are the columns in `range(n)`.",
        "Inside the loop, write `if is_safe(queens, column):`. Put three lines under it: choose "
        "with `append`, explore with a call of `my_place`, and undo with `pop`.",
    ),
    reasoning="Each call fills one row. It tries each safe column, and the next call tries every "
    "way to fill the rows below. A dead end needs no code of its own. No column is safe there, so "
    "the loop makes no calls, and the call returns.",
)


def is_dead_end(columns: Any) -> str | None:
    if not isinstance(columns, list | tuple) or not all(c in range(5) for c in columns):
        return "Give a list of columns from 0 to 4, one for each filled row, such as `[0, 2]`."
    queens = list(enumerate(columns))
    for row, cell in enumerate(queens):
        if clash := attack(queens[:row], cell):
            return f"Your own queens must be safe, but in row {row}, {clash}."
    if len(queens) == 5:
        return "That is a solution. A dead end still has an empty row."
    safe = [column for column in range(5) if not attack(queens, (len(queens), column))]
    return f"You are not stuck yet: column {safe[0]} of the next row is safe." if safe else None


DEAD_END = Exercise(
    id="06-dead-end",
    solution="stuck = [0, 4, 1]",
    other="stuck = (1, 4, 0, 3)",
    judge=is_dead_end,
    mistakes=[
        Mistake("stuck = [0, 2]", "That is a dead end on the 4 by 4 board. This board is wider."),
        Mistake(
            "stuck = [1, 5, 2]",
            "There is no column 5. Columns are counted from 0, so the last is column 4.",
            when=lambda got: 5 in got,
        ),
    ],
    picture=lambda got: figures.queens("Your board", got, 5),
    hints=(
        "Draw the board. After you place a queen, mark the squares that it attacks in the rows "
        "below.",
        "Three queens can be enough. Put the first in a corner, and the second far from it.",
    ),
    reasoning="Look at row 3. Columns 0, 1 and 4 already have queens. Column 2 is on a diagonal "
    "with the queen in row 2, and column 3 is on a diagonal with the queen in row 0. So a board "
    "can be safe so far, and still be impossible to complete. That is why a search needs an undo.",
)

STAIRS = Exercise(
    id="06-stairs",
    solution="""
        def climb(path, left, found):
            if left == 0:
                found.append(path.copy())
                return
            for stride in (1, 2):
                if stride <= left:
                    path.append(stride)
                    climb(path, left - stride, found)
                    path.pop()


        def all_climbs(stairs):
            found = []
            climb([], stairs, found)
            return found""",
    other="""
        def all_climbs(stairs):
            if stairs <= 0:
                return [[]] if stairs == 0 else []
            return [[first, *rest] for first in (1, 2) for rest in all_climbs(stairs - first)]""",
    given={"place": place},
    cases=range(1, 9),
    unordered=True,
    recursive=True,
    forbid=SHORT_CUTS,
    mistakes=[
        Mistake(
            ("path.copy()", "path"),
            "Every climb in your result is empty. What is in `path` when you store it? If it is "
            "complete at that moment, check that you store a copy, because the undos change the "
            "shared list.",
        ),
        Mistake(
            ("path.copy()", "path.copy"),
            "Your result holds a function where a climb should be. Are some brackets missing? "
            "`path.copy` is a function, and `path.copy()` is a list.",
            when=lambda got, stairs: any(map(callable, got)),
        ),
        Mistake(
            ("stride <= left", "True"),
            "`left` went below 0, and the calls never ended. What stops a stride from going past "
            "the top stair?",
            when=lambda got, stairs: got.why == "depth" and got.variables["left"] < 0,
        ),
        Mistake(
            ("left - stride", "left"),
            "When your code was stopped, `left` was still the whole number of stairs. What value "
            "should the next call get after a stride?",
            when=lambda got, stairs: got.variables["left"] == stairs,
        ),
        Mistake(
            ("left - stride", "left - 1"),
            "Every climb has as many strides as there are stairs, even if some strides are 2. "
            "How many stairs remain after a stride of 2?",
        ),
        Mistake(
            ("path.pop()", "pass"),
            "One of your climbs goes past the top stair. Watch `path` and `left`. At each call, "
            "`sum(path) + left` should equal the number of stairs. A climb should be stored only "
            "when `left` is exactly 0.",
            when=lambda got, stairs: any(sum(path) > stairs for path in got),
        ),
        Mistake(
            ("path.pop()", "path.remove(stride)"),
            "Some of your climbs have their strides in the wrong order. Which stride does your "
            "undo remove? `remove(1)` removes the first 1 in a list, but `pop()` removes the last "
            "item.",
        ),
        Mistake(
            ("left == 0", "left <= 1"),
            "One of your climbs ends below the top stair. What are `path` and `left` at the moment "
            "when you store it?",
            when=lambda got, stairs: any(sum(path) < stairs for path in got),
        ),
        Mistake(
            ("path.pop()", "path.pop()\n            return"),
            "No climb in your result has a stride of 2. Watch the first call. After it has "
            "explored a stride of 1, what does it do next, and what are `path` and `left`?",
            when=lambda got, stairs: got == [[1] * stairs],
        ),
        Mistake(
            ("stride <= left", "stride < left"),
            "Your result has no climbs. Watch your search. Does a call reach the top stair? If "
            "one does, what does it add to `found`?",
            when=lambda got, stairs: got == [],
        ),
    ],
    hints=(
        "The base case is `left == 0`. Otherwise, loop over the strides 1 and 2, and reject a "
        "stride that is more than `left`.",
        "Choose with `path.append(stride)`, explore with `climb(path, left - stride, found)`, "
        "and then undo.",
    ),
    reasoning="This is the same pattern as `place`. The choices are 1 and 2. The rule is that no "
    "stride may go past the top stair. The goal is that 0 stairs remain. `left` needs no undo, "
    "because each call has its own `left`.",
)


def until_solved(n: int) -> int:
    """The nodes that the search for n queens enters, up to its first solution."""
    return 1 + len(list(takewhile(lambda board: len(board) < n, queens_tree(n))))


EMPTY_BOARD = (
    "This board has a solution, but the result is empty. Try this in a new cell:\n\n"
    "```\nqueens = []\nprint(place_one(queens, 4), queens)\n```\n\n"
    "It should print `True [1, 3, 0, 2]`. If the `True` is missing, watch what each call returns. "
    "If only the list is wrong, watch whether the queens go into that same list, and stay there. "
    "If both are right, look at `first_queens`."
)

FIRST = Exercise(
    id="06-first",
    solution="""
        def place_one(queens, n):
            if len(queens) == n:
                return True
            for column in range(n):
                if is_safe(queens, column):
                    queens.append(column)
                    if place_one(queens, n):
                        return True
                    queens.pop()
            return False


        def first_queens(n):
            queens = []
            if place_one(queens, n):
                return queens
            return []""",
    other=(
        "if place_one(queens, n):\n                return True",
        "done = place_one(queens, n)\n            if done:\n                return done",
    ),
    given={"is_safe": is_safe, "place": place},
    cases=[4, 1, 2, 3, 5, 6, 8, 9],
    recursive=True,
    forbid=SHORT_CUTS,
    most_calls=lambda n: calls_for(until_solved(n), n),
    watch=lambda n: {"queens": n},
    mistakes=[
        Mistake(
            ("range(n)", "reversed(range(n))"),
            "That is a solution, but not the first one from the left. In which order does your "
            "search try the columns, and when does it stop?",
            when=lambda got, n: fault_of(got, n) is None,
        ),
        Mistake(
            """
            def every(queens, n):
                safe = [column for column in range(n) if is_safe(queens, column)]
                below = [board for column in safe for board in every(queens + [column], n)]
                return [queens] if len(queens) == n else below


            def first_queens(n):
                return (every([], n) or [[]])[0]""",
            "The first solution can be found with fewer calls. Watch your search. Does it continue "
            "after it has found a solution, explore an unsafe board, or build any board twice?",
            when=lambda got, n: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("    return False", "    return True"),
            "The result is a board that is not full. Which call is the first to return `True`? "
            "How many queens are in the list then, and how many at the end?",
            when=lambda got, n: 0 < len(got) < n,
        ),
        Mistake(
            ("if place_one(queens, n):\n                return True", "place_one(queens, n)"),
            EMPTY_BOARD,
            when=lambda got, n: got == [],
        ),
    ],
    hints=(
        "Use the choices, the rule and the goal of `place`. Return `True` and `False` in the same "
        "way as `escape`.",
        "For a full board, return `True`. After each choice, write `if place_one(queens, n):` and "
        "return `True` under it. Put the undo after that `if`. After the loop, return `False`.",
    ),
    reasoning="When the board is full, every waiting call gets `True`, and returns it before its "
    "`pop` runs. So the solution stays in `queens`. The search can stop early only if there is a "
    "solution. For three queens there is none, so it must search the whole tree.",
)


def is_way_out(path: Any, maze: str) -> str | None:
    start, end, open_cells = kl.read_maze(maze)
    if not isinstance(path, list | tuple):
        return "Return a list of cells, or `[]` if there is no way out."
    if not path:
        solved = any(kind == "solution" for kind, _, _ in kl.maze_search(maze))
        return "This maze has a way out, and your solver missed it." if solved else None
    if (path[0], path[-1]) != (start, end):
        return f"The path must go from S, at {start}, to E, at {end}."
    for here, there in pairwise(path):
        if there not in open_cells:
            return f"{there} is not an open cell."
        if there not in beside(here):
            return f"The path jumps from {here} to {there}, which is not beside it."
    return None


def small_maze(rng: Random) -> str:
    height = rng.randint(1, 4)
    width = rng.randint(2, 4)
    marks = ["S", "E", *rng.choices(".#", weights=(2, 1), k=height * width - 2)]
    rng.shuffle(marks)
    return "\n".join("".join(marks[row * width : (row + 1) * width]) for row in range(height))


WALLS = Exercise(
    id="06-walls",
    solution="""
        def way_out(path, untried, end):
            untried.remove(path[-1])
            if path[-1] == end:
                return path
            for cell in beside(path[-1]):
                if cell in untried:
                    found = way_out(path + [cell], untried, end)
                    if found:
                        return found
            return []


        def solve(maze):
            start, end, open_cells = kl.read_maze(maze)
            return way_out([start], open_cells, end)""",
    faulty=("beside(path[-1])", "sorted(untried)"),
    other=("beside(path[-1])", "sorted(untried & set(beside(path[-1])))"),
    given={"beside": beside},
    cases=["S.E", "S#E", "S#\n#E", "S.\n.#\n.E", "S#E\n...", "E#.\n..S", "S.#.\n..#E", kl.MAZE],
    draw=small_maze,
    judge=is_way_out,
    forbid=("kl.maze_search",),
    mistakes=[
        Mistake(
            ("beside(path[-1])", "sorted(untried, reverse=True)"),
            "Two cells that follow each other in your path are not beside each other in the maze. "
            "Which cells does the loop try?",
            when=lambda got, maze: any(b not in beside(a) for a, b in pairwise(got)),
        ),
        Mistake(
            ("if found:\n                return found", "return found"),
            "Your solver misses a way out when its first choice leads to a dead end. After a call "
            "returns `[]`, what does the waiting call do?",
        ),
    ],
    picture=lambda got, maze: figures.maze("Your solver's path", maze, path=got),
    hints=(
        'Run `solve("S#E")` in a new cell. Could you walk that path?',
        "Which cells does the loop try as the next step? Which cells should it try?",
    ),
    reasoning="The loop tried every untried open cell, even those far away. So the path had no "
    "wall in it, but it jumped over walls. If the choices are wrong, the search gives wrong "
    "answers. Check every step of an answer, and not only its start and its end.",
)

EXERCISES = [DIGITS, COUNT_CLIMBS, QUEENS, DEAD_END, STAIRS, FIRST, WALLS]

QUIZ = [
    Choice(
        "06-calls",
        "What does `show(3)` print?\n\n"
        "```\ndef show(n):\n    if n > 0:\n        show(n - 1)\n        print(n)\n```",
        right="1, then 2, then 3",
        why="Each call waits for the smaller one before it prints, so the smallest prints first.",
        wrong={
            "3, then 2, then 1": "That is the order in which the calls start. Each prints only "
            "after the call that it made has returned.",
            "0, three times": "Each call has its own `n`. A smaller call does not change it.",
            "Nothing": "A call does not end when it makes another. It waits, and then continues.",
        },
    ),
    Typed(
        "06-ruled-out",
        "On a 6 by 6 board, the search rejects `[0, 1]`. So it never tries any full board that "
        "starts with those two queens. How many such full boards are there?",
        right=6**4,
        why="Four rows are still empty, and each has 6 columns: 6 × 6 × 6 × 6.",
        wrong={
            1: "Count every way to fill the other rows, with one queen in each.",
            24: "Each of the four empty rows can have any of the 6 columns, so multiply four "
            "sixes together. Columns may repeat on these boards.",
            6**6: "That is the number of all full boards. Here two rows are already filled.",
            6**5: "Two rows are already filled, so only four are empty.",
        },
    ),
    Choice(
        "06-copy",
        "You change `place` so that it stores `queens`, not `queens.copy()`. What is in "
        "`solutions` after the search for four queens?",
        right="Two empty lists.",
        why="Both items are the same shared list, and the undos have emptied it.",
        wrong={
            "The two solutions, as before.": "`append` stores the list itself, not a copy. "
            "When that list changes later, `solutions` shows the change.",
            "The second solution, twice.": "Both items are the same list, but the search "
            "continues to change it after the second solution.",
            "Nothing at all.": "The search still reaches two full boards, and appends each time.",
        },
    ),
    Choice(
        "06-exhaustive",
        "The search for three queens on a 3 by 3 board finds no solution. It never builds a full "
        "board. What do you know?",
        right="There is no solution, even among the boards that it did not build.",
        why="Every full board includes a choice that was rejected. So on every full board, two "
        "queens attack each other.",
        wrong={
            "There may be a solution among the boards that it did not build.": "It gives up on a "
            "board only when two queens attack each other. More queens cannot fix that.",
            "It may find a solution if it tries the columns in another order.": "It would build "
            "the same boards, only in a different order.",
        },
    ),
    Choice(
        "06-unmark",
        "You change the maze solver so that its undo also removes the cell from `tried`. What "
        "happens?",
        right="It solves the same mazes, but it may take much longer.",
        why="It can now enter the same cell by many different paths. Each time, it searches from "
        "that cell again.",
        wrong={
            "It now finds the shortest way out, since it can try every path.": "It still stops at "
            "the first way out that it finds.",
            "It can walk in a circle and never stop.": "The cells on its path are still in "
            "`tried`, so no path repeats a cell. The number of such paths is limited.",
            "It solves mazes that it could not solve before.": "It already tried every cell "
            "that it could reach before it gave up.",
        },
    ),
]

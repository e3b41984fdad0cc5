"""Exercises and quiz for lesson 06, Queens and mazes."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Any

import knightlib as kl
from knightlib import figures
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
            "A number below the base still takes one digit to write.",
            when=lambda got, number, base: got == 0 and number < base,
        ),
        Mistake(
            ("return 1\n", "return number\n"),
            "The stopping case returns the digit itself. It should say how many digits there are.",
            when=lambda got, number, base: got == number < base,
        ),
        Mistake(("1 + ", ""), "The smaller call counts the other digits. Add the one you dropped."),
        Mistake(("// base", "// 10"), "Dividing by 10 drops a decimal digit. Divide by `base`."),
        Mistake(("//", "/"), "`/` gives a decimal fraction, which rounds a long number. Use `//`."),
        Mistake(("//", "%"), "`%` keeps the last digit. `//` drops it, and keeps the rest."),
    ],
    hints=(
        "How many digits has a number that is smaller than the base?",
        "912 has one more digit than 91. Let `digit_count` count the digits of 91 for you.",
    ),
    reasoning="A number below the base is one digit: that is the stopping case. Any other has one "
    "more digit than `number // base`, which is smaller, so the calls must end.",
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
            "That follows only one of the two first strides. Make a call for each, and add them.",
        ),
        Mistake(
            ("count_climbs(stairs - 1) + count_climbs(stairs - 2)", "stairs - 1 + stairs - 2"),
            "Those are the stairs that are left. Ask `count_climbs` for the ways to climb them.",
        ),
        Mistake(
            (") + count", ") * count"),
            "A climb starts with 1 or with 2, never both. So add the two counts.",
        ),
        Mistake(
            ("return count_climbs", "return 1 + count_climbs"),
            "The first stride is not a climb of its own. Each climb of the stairs that are left "
            "gives just one whole climb, so there is nothing more to add.",
        ),
        Mistake(
            ("return count_climbs", "return 2 + count_climbs"),
            "The two first strides are not climbs of their own. The smaller calls have already "
            "counted every climb that starts with them.",
        ),
        Mistake(
            ("stairs - 2", "stairs - 1"),
            "Each stair doubles your count. A stride of 2 leaves fewer stairs than a stride of 1.",
        ),
        Mistake(
            ("count_climbs(stairs - 1) + count_climbs(stairs - 2)", "1 + count_climbs(stairs - 1)"),
            "That counts the stairs. There are two ways to start, so make two calls.",
        ),
    ],
    hints=(
        "From 5 stairs, a stride of 1 leaves 4, and a stride of 2 leaves 3. Suppose that you know "
        "how many ways there are to climb 4 stairs, and to climb 3.",
        "`count_climbs(stairs - 1)` counts the climbs that start with a stride of 1. Which call "
        "counts the others?",
    ),
    reasoning="Every climb starts with 1 or with 2, and what follows is a climb of the stairs that "
    "are left. So the two counts add up. To see the tree, run `widgets.watch(count_climbs, 4)`.",
)


def is_safe(queens: list[int], column: int) -> bool:
    """The lesson's function of the same name."""
    next_row = len(queens)
    return not attack(list(enumerate(queens)), (next_row, column))


def queens_tree(n: int, queens: tuple[int, ...] = ()) -> Iterator[list[int]]:
    """Each node of the search for n queens, in the order that it is entered."""
    yield list(queens)
    for column in range(n if len(queens) < n else 0):
        if is_safe(list(queens), column):
            yield from queens_tree(n, (*queens, column))


def place(queens: list[int], n: int, solutions: list[list[int]]) -> None:
    """The lesson's function of the same name."""
    solutions += [board for board in queens_tree(n, tuple(queens)) if len(board) == n]


def calls_for(nodes: int, n: int) -> int:
    """A search may make a call for every column that it tests, and reject it in there."""
    return 1 + n * nodes


def fault_of(board: Any, n: int) -> str | None:
    """Why `board` is not a solution for n queens."""
    if not isinstance(board, list | tuple) or not all(column in range(n) for column in board):
        return f"A solution is a list of columns from 0 to {n - 1}, and `{board!r:.60}` is not."
    if len(board) != n:
        return f"`{list(board[:20])}` is not a solution: it needs just one queen for each row."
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


FIRST_BRANCH = (  # two slips give the very same results
    "Your search never gets out of its first branch. Does each `append` have its undo, "
    "`queens.pop()` with its brackets, after the call? And does the loop run to its end, with no "
    "`return` in it?"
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
            "You stored the shared list itself, and the undos emptied it later. Store "
            "`queens.copy()`.",
            when=lambda got, n: got and all(board == [] for board in got),
        ),
        Mistake(
            ("queens.copy()", "queens.copy"),
            "Without brackets, `queens.copy` is a function that has not been called. Write "
            "`queens.copy()` to make the copy.",
            when=lambda got, n: any(map(callable, got)),
        ),
        Mistake(("queens.pop()", "pass"), FIRST_BRANCH),
        Mistake(("queens.pop()", "queens.pop()\n            return"), FIRST_BRANCH),
        Mistake(
            ("            queens.pop()", "        queens.pop()"),
            "The calls go ever deeper, but the board does not fill up. Is a queen added before "
            "each call? And is `queens.pop()` indented as far as its `append`?",
            when=lambda got, n: got.why in ("depth", "circle") and len(got.variables["queens"]) < n,
        ),
        Mistake(
            ("queens.pop()", "queens.pop()\n            queens.pop()"),
            "There was an undo with no choice to take back. Is `queens.pop()` indented as far as "
            "its `append`, and is it the only one?",
            when=lambda got, n: isinstance(got, IndexError) and "pop from empty" in str(got),
        ),
        Mistake(
            ("queens.pop()", "queens.pop(column)"),
            "The number in `pop`'s brackets is a place in the list. Leave them empty, to take "
            "back the last queen.",
            when=lambda got, n: isinstance(got, IndexError) and "pop index" in str(got),
        ),
        Mistake(
            ("is_safe(queens, column)", "is_safe(column, queens)"),
            "A number stands where the board should. `is_safe` takes the board, then the column.",
            when=lambda got, n: isinstance(got, TypeError) and "'int' has no len" in str(got),
        ),
        Mistake(
            (
                "if is_safe(queens, column):\n            queens.append(column)\n"
                "            my_place(queens, n, solutions)\n            queens.pop()",
                "queens.append(column)\n        if is_safe(queens, column):\n"
                "            my_place(queens, n, solutions)\n        queens.pop()",
            ),
            "Ask `is_safe` before you add the queen. Once she is in the list, she clashes with "
            "herself, and every column is rejected.",
        ),
        Mistake(
            ("if is_safe(queens, column):", "if column not in queens:"),
            "Your search keeps boards on which queens attack each other. Place a queen only if "
            "`is_safe(queens, column)`.",
            when=lambda got, n: any(len(b) == n and "attacked" in str(fault_of(b, n)) for b in got),
        ),
        Mistake(
            ("len(queens) == n", "len(queens) == n - 1"),
            "You stop one row early. A board is full when it has `n` queens.",
            when=lambda got, n: got and all(len(board) == n - 1 for board in got),
        ),
        Mistake(
            ("solutions.append(queens.copy())\n        return", "return queens.copy()"),
            "Nothing is ever added to `solutions`. A `return` hands the board only to the call "
            "that is waiting for it. Use `solutions.append`.",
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
            "Your search goes on below boards that already have a clash. Give up early: test "
            "each queen before you explore from her.",
            when=lambda got, n: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("solutions.append(queens.copy())", "solutions += queens"),
            "The columns went into `solutions` one by one. Use `append` to add the whole board.",
            when=lambda got, n: got and all(isinstance(column, int) for column in got),
        ),
        Mistake(
            ("range(n)", "range(4)"),
            "It works for four queens, but not for this `n`. Is there a 4 where `n` should be?",
            when=lambda got, n: n == 1,
        ),
        Mistake(
            ("            queens.pop()", "    queens.pop()"),
            "The search builds some boards twice. Each `append` needs just one `queens.pop()`, "
            "straight after the call, and indented as far.",
            when=lambda got, n: any(got.count(board) > 1 for board in got),
        ),
        Mistake(
            ("range(n)", "range(n - 1)"),
            "No solution was kept. Check three things. Does the loop offer every column? Is each "
            "safe queen followed by a call of `my_place`? Is a full board added to `solutions`?",
            when=lambda got, n: got == [],
        ),
    ],
    picture=lambda got, n: figures.queens("Your board", next(b for b in got if fault_of(b, n)), n),
    hints=(
        "Start from `toss_all`. A board is full when `len(queens) == n`, and the choices are the "
        "columns in `range(n)`.",
        "Inside the loop, write `if is_safe(queens, column):`. Under it go three lines: choose "
        "with `append`, explore with a call of `my_place`, and undo with `pop`.",
    ),
    reasoning="One call looks after one row. It tries each safe column in turn, and trusts the "
    "next call to try every way to fill the rows below. A dead end needs no code: no column is "
    "safe, so the loop does nothing and the call returns.",
)


def is_dead_end(columns: Any) -> str | None:
    if not isinstance(columns, list | tuple) or not all(c in range(5) for c in columns):
        return "Give a list of columns from 0 to 4, one for each filled row, such as `[0, 2]`."
    queens = list(enumerate(columns))
    for row, cell in enumerate(queens):
        if clash := attack(queens[:row], cell):
            return f"Your own queens must be safe, but in row {row}, {clash}."
    if len(queens) == 5:
        return "That is a solution. A dead end has a row still to fill."
    safe = [column for column in range(5) if not attack(queens, (len(queens), column))]
    return f"You are not stuck yet: column {safe[0]} of the next row is safe." if safe else None


DEAD_END = Exercise(
    id="06-dead-end",
    solution="stuck = [0, 4, 1]",
    other="stuck = (1, 4, 0, 3)",
    judge=is_dead_end,
    mistakes=[
        Mistake("stuck = [0, 2]", "That is a dead end on the 4 by 4 board. This one is wider."),
        Mistake(
            "stuck = [1, 5, 2]",
            "Columns are counted from 0, so the last is column 4.",
            when=lambda got: 5 in got,
        ),
    ],
    picture=lambda got: figures.queens("Your board", got, 5),
    hints=(
        "Draw the board. After each queen, cross out what she attacks in the rows below.",
        "Three queens can be enough. Put the first in a corner, and the second far from her.",
    ),
    reasoning="In row 3, columns 0, 1 and 4 are taken. Column 2 is on a diagonal with the queen in "
    "row 2, and column 3 with the queen in row 0. Safe so far does not mean that it can be "
    "finished, which is why a search needs its undo.",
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
    recursive=True,
    forbid=SHORT_CUTS,
    mistakes=[
        Mistake(
            ("path.copy()", "path"),
            "You stored the path itself, and the undo emptied it later. Store `path.copy()`.",
            when=lambda got, stairs: got and not any(got),
        ),
        Mistake(
            ("path.copy()", "path.copy"),
            "Without brackets, `path.copy` is a function that has not been called. Write "
            "`path.copy()` to make the copy.",
            when=lambda got, stairs: any(map(callable, got)),
        ),
        Mistake(
            (
                "== 0:\n        found.append(path.copy())\n        return\n"
                "    for stride in (1, 2):\n        if stride <= left:",
                "<= 0:\n        found.append(path.copy())\n        return\n"
                "    for stride in (1, 2):\n        if left > 0:",
            ),
            "A stride of 2 from the last stair overshoots the top, and you keep that climb. Reject "
            "a stride that is more than `left`, or keep a climb only if `left` is exactly 0.",
            when=lambda got, stairs: stairs == 1 and [2] in got,
        ),
        Mistake(
            ("stride <= left", "True"),
            "`left` has gone below 0, so the stopping case never comes. Reject a stride that "
            "would pass the top.",
            when=lambda got, stairs: got.why == "depth" and got.variables["left"] < 0,
        ),
        Mistake(
            ("left - stride", "left"),
            "`left` never gets smaller. Hand the next call the stairs that are left after the "
            "stride.",
            when=lambda got, stairs: got.variables["left"] == stairs,
        ),
        Mistake(("left - stride", "left - 1"), "A stride of 2 leaves two stairs fewer, not one."),
        Mistake(
            ("climb(path, left - stride, found)", "left -= stride; climb(path, left, found)"),
            "`left` is still smaller when the loop comes to the next stride. Leave it as it is, "
            "and hand `left - stride` to the call.",
        ),
        Mistake(
            ("path.pop()", "pass"),
            "A climb overshoots the top. Is a stride left over from an earlier branch? "
            "Each `append` needs an undo, `path.pop()`, after the call.",
            when=lambda got, stairs: any(sum(path) > stairs for path in got),
        ),
        Mistake(
            ("path.pop()", "path.pop()\n            return"),
            "A stride of 2 is never taken. Does the loop offer it, or does a `return` end the "
            "loop first? If you test `sum(path)`, a missing undo does this too.",
            when=lambda got, stairs: got == [[1] * stairs],
        ),
        Mistake(
            ("(stairs):\n    found = []", "(stairs, found=[]):"),
            "Climbs from an earlier call are still in the list. A default such as `found=[]` is "
            "made once, and every call shares it. Make a new list inside `all_climbs`.",
            when=lambda got, stairs: stairs > 1 and got[0] == [1],
        ),
        Mistake(
            ("stride <= left", "stride < left"),
            "No climb was stored. A stride that lands exactly on the top must be allowed, and "
            "the call with `left == 0` must add the climb to `found`.",
            when=lambda got, stairs: got == [],
        ),
        Mistake(("(1, 2)", "(2, 1)"), "Those are the right climbs. Try 1 before 2 to order them."),
    ],
    hints=(
        "The stopping case is `left == 0`. Otherwise loop over the strides 1 and 2, and reject "
        "one that is more than `left`.",
        "Choose with `path.append(stride)`, explore with `climb(path, left - stride, found)`, "
        "then undo.",
    ),
    reasoning="It has the shape of `place`, with strides for columns. The choices are 1 and 2, "
    "the rule is never to pass the top, and the goal is to have no stairs left. `left` needs no "
    "undo, because each call has its own.",
)


def until_solved(n: int) -> int:
    """The nodes that the search for n queens enters, up to its first solution."""
    return 1 + len(list(takewhile(lambda board: len(board) < n, queens_tree(n))))


AFTER_FALSE = (  # two slips give the very same results
    "The first dead end stops everything. When a call hands back `False`, do not pass that up "
    "yet: undo the choice with `queens.pop()`, and let the loop go on."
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
            ("if place_one(queens, n):\n                return True", "place_one(queens, n)"),
            "A call finds the solution, but the news stops there. Look at what each call returns, "
            "and if it is `True`, return `True` yourself.",
        ),
        Mistake(
            (
                "if place_one(queens, n):\n                return True",
                "return place_one(queens, n)",
            ),
            AFTER_FALSE,
        ),
        Mistake(
            (
                "                return True",
                "                queens.pop()\n                return True",
            ),
            "The solution is found, and then undone on the way up. After `True`, return at once, "
            "with no `pop`.",
        ),
        Mistake(("queens.pop()", "pass"), AFTER_FALSE),
        Mistake(
            ("    return False", "        return False"),
            "You give up after the first column. Return `False` only when the loop has ended.",
        ),
        Mistake(
            ("range(n)", "reversed(range(n))"),
            "That is a solution, but not the first. Try the columns from left to right, and stop "
            "as soon as one works.",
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
            "Your search goes on when it has no need to. Reject an unsafe queen at once, and stop "
            "at the first solution.",
            when=lambda got, n: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("    return False", "    return True"),
            "You report success with a board that is not full. Return `True` only for a full "
            "board, or when the call that you made has returned `True`.",
            when=lambda got, n: 0 < len(got) < n,
        ),
        Mistake(
            ("== n:\n        return True", "== n:\n        return"),
            "No solution came back. Does a full board return `True`? Does each waiting call pass "
            "that on, with no undo?",
            when=lambda got, n: got == [],
        ),
    ],
    hints=(
        "It has the choices, the rule and the goal of `place`, and the returns of `escape`.",
        "A full board returns `True`. After each choice, write `if place_one(queens, n):` and "
        "return `True`, and put the undo after that. If the loop runs out, return `False`.",
    ),
    reasoning="`True` passes up through every waiting call, and none of them reaches its `pop`, so "
    "the solution stays in `queens`. A yes can come quickly. A no, as for three queens, still "
    "takes the whole tree.",
)


def is_way_out(path: Any, maze: str) -> str | None:
    start, end, open_cells = kl.read_maze(maze)
    if not isinstance(path, list | tuple):
        return "Return a list of cells, or `[]` if there is no way out."
    if not path:
        solved = any(kind == "solution" for kind, _, _ in kl.maze_search(maze))
        return "This maze has a way out, and your solver missed it." if solved else None
    if (path[0], path[-1]) != (start, end):
        return f"The path must run from S, at {start}, to E, at {end}."
    for here, there in pairwise(path):
        if there not in open_cells:
            return f"{there} is not an open cell."
        if there not in beside(here):
            return f"The path jumps from {here} to {there}, which is not beside it."
    return None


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
    judge=is_way_out,
    forbid=("kl.maze_search",),
    mistakes=[
        Mistake(
            ("beside(path[-1])", "sorted(untried, reverse=True)"),
            "It still tries open cells that are not beside the one it stands on.",
            when=lambda got, maze: any(b not in beside(a) for a, b in pairwise(got)),
        ),
        Mistake(
            ("if found:\n                return found", "return found"),
            "It returns from the first branch, even if that was a dead end. Return only a path "
            "that was found, and otherwise let the loop go on.",
        ),
    ],
    picture=lambda got, maze: figures.maze("Your solver's path", maze, path=got),
    hints=(
        'Run `solve("S#E")` in a new cell. Could you walk that path?',
        "Which cells does the loop offer as the next step? Which should it offer?",
    ),
    reasoning="The loop offered every untried open cell, however far away. The path never stood "
    "on a wall, but it jumped over them. A search is only as right as its list of choices, so "
    "check each step of an answer, not just its two ends.",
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
            "Nothing": "A call is not over when it makes another. It waits, then carries on.",
        },
    ),
    Typed(
        "06-ruled-out",
        "On a 6 by 6 board, the search rejects the board `[0, 1]`. How many full boards, "
        "with one queen in each row, does that one test rule out?",
        right=6**4,
        why="Four rows are still empty, and each has 6 columns: 6 × 6 × 6 × 6.",
        wrong={
            1: "It rules out every board that starts with those two queens.",
            24: "Each choice in one row goes with every choice in the next, so multiply four "
            "sixes together. Columns may repeat on these boards.",
            6**6: "That is all the boards. The first two rows are fixed here.",
            6**5: "Two rows are fixed, which leaves four.",
        },
    ),
    Choice(
        "06-copy",
        "You make `place` store `queens`, not `queens.copy()`. What is in `solutions` after "
        "the search for four queens?",
        right="Two empty lists.",
        why="Both entries are the one shared list, and the undos have emptied it.",
        wrong={
            "The two solutions, as before.": "`append` stores the list itself, not a picture of "
            "it. Later changes show through.",
            "The second solution, twice.": "Both entries are the same list, but the search goes "
            "on changing it after the second solution.",
            "Nothing at all.": "The search still reaches two full boards, and appends each time.",
        },
    ),
    Choice(
        "06-exhaustive",
        "The search for three queens ends with no solution. It never built a full board. What do "
        "you know?",
        right="There is no solution, even among the boards that it skipped.",
        why="Every full board starts with a choice that was rejected, so each holds a clash.",
        wrong={
            "There may be one among the boards that it skipped.": "It skips a board only when two "
            "of its queens clash, and more queens cannot mend that.",
            "There may be one if it tries the columns in another order.": "The order changes when "
            "it meets each node, not which nodes it meets.",
        },
    ),
    Choice(
        "06-unmark",
        "You make the maze solver remove a cell from `tried` whenever it retreats from it. What "
        "changes?",
        right="It solves the same mazes, but may take far longer.",
        why="It can now enter one cell by many different paths, and search beyond it each time.",
        wrong={
            "It now finds the shortest way out, since it can try every path.": "It still stops at "
            "the first way that it meets.",
            "It can go round in circles for ever.": "The cells on its path are still marked, so "
            "no path repeats a cell, and there are only so many paths.",
            "It solves mazes that it could not solve before.": "It already tried every cell in "
            "reach before it gave up.",
        },
    ),
]

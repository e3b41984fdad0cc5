"""Exercises and quiz for lesson 07, The backtracking knight."""

from random import Random
from typing import Any

import knightlib as kl
from knightlib import figures
from knightlib.content.evidence import goes_in_circles
from knightlib.content.from_lesson07 import search
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed

GREEDY = list(kl.greedy_walk(4).squares)
CORNER = [1, 10, 3, 32, 55]  # the lesson follows the search below this path by hand
SEARCHES = ("kl.backtrack", "kl.knight_search", "kl.explore", "kl.best_known", "kl.long_walk")


def is_next_branch(path: Any) -> str | None:
    kl.check_walk(path, 4)
    if list(path) == [*GREEDY[:9], 46]:
        return None
    return "That is a legal walk, but the search tries a different one after that dead end."


RETREAT = Exercise(
    id="07-retreat",
    solution=f"after_retreat = {[*GREEDY[:9], 46]}",
    judge=is_next_branch,
    mistakes=[
        Mistake(
            f"after_retreat = {[*GREEDY[:12], 69]}",
            "That is the second dead end. Retreat from it, and continue.",
        ),
        Mistake(
            f"after_retreat = {[*GREEDY, 46]}",
            "Square 19, the first dead end, is still in your path. Each retreat removes a square.",
            when=lambda got: 19 in got,
        ),
        Mistake(
            "after_retreat = [1, 12]",
            "Your path changes or removes a move that does not need to be undone. Which is the "
            "most recent square that still has an untried move?",
            when=lambda got: got[0] == 1 and 21 not in got,
        ),
        Mistake(
            f"after_retreat = {GREEDY[:12]}",
            "Your last square has no untried move. Retreat further.",
            when=lambda got: got in (GREEDY[:10], GREEDY[:11], GREEDY[:12]),
        ),
        Mistake(f"after_retreat = {GREEDY[:9]}", "That is the right square. Now make its move."),
    ],
    picture=lambda got: figures.board("Your path", path=got),
    hints=(
        "Read the list from the bottom up. Both moves from square 42 have now been tried.",
        "Greedy skipped no moves from squares 7 and 40. Did it skip one from the square before?",
    ),
    reasoning="Squares 42, 7 and 40 have no untried moves, so each is removed from the path. From "
    "square 21, the move to 46 is still untried. The path is now shorter than greedy's. A search "
    "must often make its path shorter before it can find a longer one.",
)


def longest_from(path: list[int], base: int) -> list[int]:
    moves = kl.legal_moves(path[-1], base, visited=path)
    return max((longest_from([*path, square], base) for square in moves), key=len, default=path)


def late_path(rng: Random) -> list[int]:
    """A random walk in base 4 that ends a few moves before a trap, so its tree is small."""
    path = [1, rng.choice([10, 14])]
    while moves := kl.legal_moves(path[-1], 4, visited=path):
        path.append(rng.choice(moves))
    return path[: max(9, len(path) - rng.randint(0, 3))]


def is_longest(walk: Any, path: list[int], base: int, best: list[int]) -> str | None:
    if not isinstance(walk, list | tuple) or not walk:
        return "Return the walk itself, as a list of squares."
    steps = kl.Walk(tuple(walk), base).steps
    if list(walk) != best and list(walk[: len(path)]) != path:
        return "That walk does not start with `path`, and it is not `best`."
    if len(walk) < len(best):
        return f"Your walk has length {steps}, but the argument `best` has length {len(best) - 1}."
    if len(walk) < len(longest := longest_from(path, base)):
        return f"Your walk has length {steps}, but `{longest}` has length {len(longest) - 1}."
    return None


LAST_BRANCH = (  # two slips give the very same results
    "The result is the last walk that the search tries, even when an earlier one is longer. Watch "
    "`best`. What is each call given, and what does a call return when the knight is trapped?"
)
GIVES_UP = (
    "Your search misses walks that start with a path shorter than the best so far. Such a path "
    "can still grow. Does every call try its legal moves, even when `best` is longer than `path`?"
)

LONGEST = Exercise(
    id="07-longest",
    solution="""
        def my_search(path, base, best):
            if len(path) > len(best):
                best = path.copy()
            for square in kl.legal_moves(path[-1], base, visited=path):
                path.append(square)
                best = my_search(path, base, best)
                path.pop()
            return best""",
    other="""
        def my_search(path, base, best):
            moves = kl.legal_moves(path[-1], base, visited=path)
            below = [my_search(path + [square], base, []) for square in reversed(moves)]
            return max([*below, path, best], key=len)""",
    cases=[
        ([1], 3, []),
        ([1], 2, []),
        (CORNER, 4, []),
        (CORNER, 4, [1, 14, 5, 8, 21, 40, 7, 2, 15]),
        (GREEDY[:7], 4, []),
        (GREEDY[:5], 4, GREEDY),
    ],
    draw=lambda rng: (late_path(rng), 4, rng.choice([[], late_path(rng)])),
    judge=is_longest,
    given={"search": search},
    recursive=True,
    forbid=("search", *SEARCHES),
    watch=lambda path, base, best: {"base": base},
    mistakes=[
        Mistake(
            ("path.copy()", "path"),
            "The result is never longer than the lists that your function was given. When a call "
            "finds a new best, does it store a copy? If it stores `path` itself, the undos make "
            "that list shorter again.",
        ),
        Mistake(
            ("best = my_search", "my_search"),
            "The result is never longer than the lists that your function was given. Each call "
            "has its own `best`. What does a waiting call do with the walk that is returned to it?",
        ),
        Mistake(
            ("path.pop()", "pass"),
            "Squares from one branch are still in the path when the next branch starts. Which "
            "line undoes each choice?",
        ),
        Mistake(
            ("path.pop()", "path.pop()\n        return best"),
            "Your search follows only greedy's moves. What does a call do after it has explored "
            "its first legal move?",
        ),
        Mistake(
            ("path.copy()", "path.copy()\n    elif len(path) < len(best):\n        return best"),
            GIVES_UP,
        ),
        Mistake(
            (
                "if len(path) > len(best):\n        best",
                "if len(path) < len(best):\n        return best\n    best",
            ),
            GIVES_UP,
        ),
        Mistake(("my_search(path, base, best)\n", "my_search(path, base, [])\n"), LAST_BRANCH),
        Mistake(
            (
                "    for square in",
                "    if not kl.legal_moves(path[-1], base, visited=path):\n"
                "        return path.copy()\n    for square in",
            ),
            LAST_BRANCH,
        ),
        Mistake(
            ("my_search(path, base, best)\n", "my_search(path + [square], base, best)\n"),
            "Your walk ends with the same square twice. How many times is each square added? "
            "`path.append(square)` adds it, and so does `path + [square]`.",
            when=lambda got, *case: got[-1] == got[-2],
        ),
        Mistake(
            ("\n    return best", "\n        return best"),
            "Your function returned `None`. Does every call end with a `return` of a walk, even "
            "when the knight is trapped and the loop does not run?",
            when=lambda got, *case: got is None,
        ),
        Mistake(
            ("len(path) > len(best)", "path > best"),
            "Your search keeps the walk with the larger squares, not the longer walk. How do you "
            "compare two walks? `path > best` compares their items, not their lengths.",
        ),
        Mistake(
            (", visited=path", ""),
            "The path has the same square more than once, and the search did not end. How does "
            "`kl.legal_moves` know which squares are visited?",
            when=lambda got, *case: goes_in_circles(got),
        ),
        Mistake(
            ("\n    return best", ""),
            "`None` was used where a list is needed. Where did it come from? A call returns "
            "`None` if it ends with no `return` of a value. `append` also returns `None`.",
            when=lambda got, *case: isinstance(got, TypeError) and "NoneType" in str(got),
        ),
        Mistake(
            ("return best", "return len(best)"),
            "A number was used where a list is needed. Are `path` and `best` always lists of "
            "squares, both when a call starts and when it returns?",
            when=lambda got, *case: isinstance(got, TypeError) and "'int' has no len" in str(got),
        ),
        Mistake(
            ("len(path) > len(best)", "len(path) < len(best)"),
            "The result is empty. But `path` itself is a walk, so the result must be at least as "
            "long as `path`. When does `best` change?",
            when=lambda got, *case: got == [],
        ),
        Mistake(
            ("best = path.copy()", "return path.copy()"),
            "The result is only the starting path. Watch your search. Does any call get a longer "
            "path? If one does, follow that walk as the calls return, and see where it is lost.",
            when=lambda got, path, base, best: got == path and not best,
        ),
    ],
    hints=(
        "First, if `path` is longer than `best`, set `best` to a copy of `path`. Then loop over "
        "the legal moves, and choose, explore and undo as in `place`.",
        "The explore line is `best = my_search(path, base, best)`. The last line, after the loop, "
        "returns `best`.",
    ),
    reasoning="Every node is a walk, so every call compares its own walk with the best so far. "
    "Each call is given the best so far, and returns it or a longer walk. So when the first call "
    "returns, its `best` has been compared with every walk in the tree.",
)

WALKS = Exercise(
    id="07-walks",
    solution="""
        def walks_from(path, base, more):
            if more == 0:
                return [path.copy()]
            found = []
            for square in kl.legal_moves(path[-1], base, visited=path):
                path.append(square)
                found += walks_from(path, base, more - 1)
                path.pop()
            return found""",
    other="""
        def walks_from(path, base, more):
            walks = [path]
            for _ in range(more):
                walks = [w + [s] for w in walks for s in kl.legal_moves(w[-1], base, visited=w)]
            return walks""",
    cases=[([1], 3, 0), ([1], 3, 1), ([1], 3, 2), ([1], 4, 2), ([1, 10, 3], 4, 3), ([1], 10, 4)],
    unordered=True,
    forbid=SEARCHES,
    watch=lambda path, base, more: {"base": base},
    mistakes=[
        Mistake(
            ("[path.copy()]", "path.copy()"),
            "That is one walk. The result must be a list of walks, even if it has only one: "
            "`[[1]]`, not `[1]`.",
            when=lambda got, path, base, more: got == path,
        ),
        Mistake(
            ("path.copy()", "path"),
            "Every walk in your result is the starting path. What is in `path` when you store it? "
            "If it is complete at that moment, check that you store a copy, because the undos "
            "change the shared list.",
            when=lambda got, path, base, more: more and got and all(walk == path for walk in got),
        ),
        Mistake(
            ("path.pop()", "pass"),
            "One of your walks has too many squares. Watch `path` and `more`. Each extra square in "
            "`path` should make `more` smaller by 1. A walk is complete when `more` is exactly 0.",
            when=lambda got, path, base, more: any(len(w) > len(path) + more for w in got),
        ),
        Mistake(
            ("more == 0", "more == 0 or not kl.legal_moves(path[-1], base, visited=path)"),
            "Your result also has the walks on which the knight is trapped too early. List only "
            "the walks that make exactly `more` extra moves.",
        ),
        Mistake(
            ("path.pop()", "path.pop()\n        return found"),
            "Only the walk with the first legal move is there. What does a call do after it has "
            "explored that move?",
            when=lambda got, path, base, more: more == 1 and got == [[1, 18]],
        ),
        Mistake(
            ("[path.copy()]", "[]"),
            "When `more` is 0, there is one walk: `path` itself. What does your base case return?",
            when=lambda got, path, base, more: more == 0 and got == [],
        ),
        Mistake(
            (
                "found += walks_from(path, base, more - 1)",
                "found.append(walks_from(path, base, more - 1))",
            ),
            "Your walks are inside extra lists. Each call returns a list of walks. `append` adds "
            "that whole list as one item, but `+=` adds each walk in it.",
        ),
        Mistake(
            ("found += ", "found = "),
            "Only the walks of the last branch are there. Does each call try every legal move, and "
            "keep the walks from all of them?",
        ),
        Mistake(
            ("more - 1", "more"),
            "Your result has no walks. Watch your search. Does a call reach the base case? If one "
            "does, what happens to the list that it returns?",
            when=lambda got, path, base, more: more == 1 and got == [],
        ),
        Mistake(
            (", visited=path", ""),
            "Some of your walks visit a square twice. How does `kl.legal_moves` know which "
            "squares are visited?",
        ),
    ],
    hints=(
        "The base case is `more == 0`. It returns a list that holds one walk.",
        "Otherwise, start with `found = []`. For each legal move, choose it, and make a call with "
        "`more - 1`. Add the walks that this call returns to `found`, and undo the move.",
    ),
    reasoning="These walks are the nodes that are `more` levels below `path` in the tree. If the "
    "knight is trapped too early, the loop does not run, and the call returns `[]`. So a trapped "
    "knight needs no code of its own.",
)


def longer_walk(steps: Any, path: list[int], base: int) -> str | None:
    longest = longest_from(path, base)
    return f"`{longest}` has length {len(longest) - 1}." if steps < len(longest) - 1 else None


HUNT = Exercise(
    id="07-hunt",
    solution="""
        def most_moves(path, base):
            most = len(path) - 1
            for square in kl.legal_moves(path[-1], base, visited=path):
                path.append(square)
                most = max(most, most_moves(path, base))
                path.pop()
            return most""",
    faulty=("path.pop()", "path.pop()\n        return most"),
    other="""
        def most_moves(path, base):
            moves = kl.legal_moves(path[-1], base, visited=path)
            return max((most_moves(path + [s], base) for s in moves), default=len(path) - 1)""",
    cases=[([1], 2), ([1], 3), (GREEDY[:7], 4), (GREEDY[:6], 4), (GREEDY[:4], 4)],
    draw=lambda rng: (late_path(rng), 4),
    brute_force=lambda path, base: len(longest_from(path, base)) - 1,
    better=longer_walk,
    forbid=SEARCHES,
    watch=lambda path, base: {"base": base},
    mistakes=[
        Mistake(
            ("path.pop()", "path.pop()\n        break"),
            "Those are still greedy's answers. How many moves does each call try?",
        ),
        Mistake(
            ("path.pop()", "pass"),
            "Squares from one branch are still in the path when the next branch starts. The "
            "search needs its undo.",
        ),
        Mistake(
            ("max(most, most_moves", "max(most, 1 + most_moves"),
            "Each move after `path` is counted twice. The result of a call already counts every "
            "move of its walk, including the new one.",
        ),
        Mistake(
            ("\n    return most", "\n        return most"),
            "Your function returned `None`. Does every call end with a `return` of a number, even "
            "when the knight is trapped and the loop does not run?",
            when=lambda got, path, base: got is None,
        ),
        Mistake(
            (" - 1", ""),
            "Every result is 1 too large. A walk's length is its number of moves, not of squares.",
        ),
    ],
    hints=(
        "12 is greedy's answer. Which part of the tree is greedy's walk?",
        "How many times can the lines inside the loop run in one call?",
    ),
    reasoning="A `return` inside the loop ends the call after its first branch. If every call does "
    "that, the search is the greedy knight. The maze solver could return early, because any way "
    "out was enough. To find the longest walk, this search must try every branch.",
)

TARGET = Exercise(
    id="07-target",
    solution="""
        def first_walk(base, steps):
            path, visited = [1], {1}
            stack = [list(kl.legal_moves(1, base))]
            while stack:
                if len(path) - 1 == steps:
                    return path
                if stack[-1]:
                    square = stack[-1].pop(0)
                    path.append(square)
                    visited.add(square)
                    stack.append(list(kl.legal_moves(square, base, visited=visited)))
                else:
                    stack.pop()
                    visited.remove(path.pop())
            return []""",
    other="""
        def first_walk(base, steps):
            path, waiting = [], [(0, 1)]
            while waiting:
                depth, square = waiting.pop()
                path[depth:] = [square]
                if depth == steps:
                    return path
                moves = kl.legal_moves(square, base, visited=set(path))
                waiting += [(depth + 1, move) for move in reversed(moves)]
            return []""",
    forbid=SEARCHES,
    cases=[(3, 1), (2, 1), (3, 2), (4, 12), (4, 13), (4, 21), (10, 600), (19, 3000)],
    mistakes=[
        Mistake(
            ("len(path) - 1", "len(path)"),
            "That walk has `steps` squares. A walk of `steps` moves has `steps + 1` squares.",
            when=lambda got, base, steps: len(got) == steps,
        ),
        Mistake(
            ("len(path) - 1 == steps", "len(path) == steps > 1"),
            "There is a walk of one move, and your search missed it. How many squares does that "
            "walk have? When does your search test the length of its path?",
            when=lambda got, base, steps: got == [] and (base, steps) == (3, 1),
        ),
        Mistake(
            ("pop(0)", "pop()"),
            "Your search tries the largest move first. Which move do you take from the top list? "
            "`pop()` takes the last, and `pop(0)` takes the first.",
        ),
        Mistake(
            ("visited.remove(path.pop())", "path.pop()"),
            "Your search never tries a square again after it retreats from it. When a square is "
            "removed from the path, what else must the undo do?",
        ),
        Mistake(
            ("return []", "return None"),
            "There is no such walk in base 2, so the result must be `[]`. What does your function "
            "return when the stack is empty?",
            when=lambda got, base, steps: got is None and base == 2,
        ),
    ],
    hints=(
        "Start from the loop of `search_with_stack`. You do not need `best` or `nodes`.",
        "At the top of the loop, return `path` if it has `steps` moves. What does it mean if the "
        "loop ends?",
    ),
    reasoning="Like the maze solver, this search knows an answer as soon as it reaches one, so it "
    "can return at once. The path needs no copy, because nothing changes it afterwards. But if "
    "there is no such walk, the search must still try the whole tree.",
)


def does_worse(base: Any) -> str | None:
    if not isinstance(base, int) or base not in range(2, 37):
        return "Give a whole number from 2 to 36."
    greedy, found = kl.greedy_walk(base).steps, kl.backtrack(base, max_nodes=100).walk.steps
    if found < greedy:
        return None
    return f"In base {base}, greedy's length is {greedy}, and backtracking's is {found}."


WORSE = Exercise(
    id="07-worse",
    solution="worse_base = 15",
    other="worse_base = 20",
    judge=does_worse,
    mistakes=[
        Mistake(
            "worse_base = 3",
            "The two lengths are equal. Find a base where backtracking's walk is shorter.",
            when=lambda got: got in (2, 3, 14),
        )
    ],
    hints=(
        "Each move needs one node. How many moves can a search make with 100 nodes?",
        "Look for a base in which greedy makes at least 100 moves.",
    ),
    reasoning="The root is a node, so 100 nodes allow at most 99 moves. In base 15 greedy makes "
    "129 moves, so the search stops before the end of its first branch. The claim is true if the "
    "budget is large enough to reach the first leaf.",
)

EXERCISES = [RETREAT, LONGEST, HUNT, WALKS, WORSE, TARGET]

QUIZ = [
    Typed(
        "07-first-leaf",
        "Greedy makes 35 moves in base 8. How many nodes has backtracking entered when it first "
        "retreats? Count the root.",
        right=len(kl.greedy_walk(8).squares),
        why="The first branch is greedy's walk: the root, and one node for each move.",
        wrong={
            35: "That is the number of moves. The root is a node too.",
            280: "Count only the nodes that it has entered, not the untried moves.",
        },
    ),
    Choice(
        "07-nodes",
        "Base 4 has 51 squares in reach. How can its tree have 37,826 nodes?",
        right="A node is a whole walk, and many walks end on the same square.",
        why="The knight's path to a square decides what it can do next, so each path has its own "
        "node.",
        wrong={
            "Most nodes are leaps that break the digit rule.": "A rejected choice is not a node.",
            "A walk may visit a square many times.": "No walk repeats a square. Different walks "
            "share squares.",
            "The search tries each walk many times, once for each of its squares.": "It tries each "
            "walk exactly once.",
        },
    ),
    Choice(
        "07-order",
        "You change `search` so that it tries the largest move first. You run it to the end in "
        "base 4. What happens?",
        right="It enters as many nodes as before, and finds 26 moves.",
        why="It searches the same tree, from right to left. It may return a different walk, but "
        "that walk has the same length.",
        wrong={
            "It finds a longer walk.": "The first search tried every walk, so none is longer.",
            "It finds 26 moves, and finishes after fewer nodes than before.": "It may find 26 "
            "sooner. But it must still try the other walks, to know that none is longer.",
            "It finds a shorter walk.": "It still tries every move in the end.",
        },
    ),
    Choice(
        "07-found",
        "In base 10, budgets of 100,000 and 1,000,000 nodes both give 651 moves. An estimate says "
        "that the tree has more than 10 to the power of 150 nodes. What do these results prove?",
        right="The longest walk has at least 651 moves.",
        why="The walk is legal, so 651 moves are possible. The search did not finish, so a longer "
        "walk may exist.",
        wrong={
            "The longest walk has exactly 651 moves.": "A long time with no improvement is not a "
            "proof. Almost all of the tree has not been searched.",
            "The longest walk has far more than 651 moves.": "The estimate is not a proof, and it "
            "counts nodes. A very large tree does not have to be any deeper.",
            "Nothing, since the search did not finish.": "The walk that it found is still legal.",
        },
    ),
    Choice(
        "07-stack",
        "The library's search keeps a stack of its own, instead of using recursion. Why?",
        right="It can follow much longer walks.",
        why="Python limits the number of waiting calls, but a list can be much longer.",
        wrong={
            "It has far fewer nodes to search.": "It enters the same nodes, in the same order.",
            "It no longer needs to undo its moves.": "At each retreat, it still removes a square "
            "from the path and from `visited`.",
            "It can finish the search in base 10.": "The tree is just as large as before. The "
            "estimates say that it is far too large to finish.",
        },
    ),
]

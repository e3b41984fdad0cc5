"""Exercises and quiz for lesson 07, The backtracking knight."""

from typing import Any

import knightlib as kl
from knightlib import figures
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed

GREEDY = list(kl.greedy_walk(4).squares)
CORNER = [1, 10, 3, 32, 55]  # the lesson follows the search below this path by hand
SEARCHES = ("kl.backtrack", "kl.knight_search", "kl.explore", "kl.best_known", "kl.long_walk")


def is_next_branch(path: Any) -> str | None:
    kl.check_walk(path, 4)
    if list(path) == [*GREEDY[:9], 46]:
        return None
    return "That is a legal walk, but it is not the next one that the search tries."


RETREAT = Exercise(
    id="07-retreat",
    solution=f"after_retreat = {[*GREEDY[:9], 46]}",
    judge=is_next_branch,
    mistakes=[
        Mistake(
            f"after_retreat = {[*GREEDY[:12], 69]}",
            "That is the second dead end. Retreat from it, and go on.",
        ),
        Mistake(
            f"after_retreat = {[*GREEDY, 46]}",
            "A retreat takes its square off the path. The dead ends should be gone.",
            when=lambda got: len(got) > len(GREEDY),
        ),
        Mistake(
            "after_retreat = [1, 12]",
            "You went back too far. Change the latest choice that still has an untried move.",
            when=lambda got: got[0] == 1 and 21 not in got,
        ),
        Mistake(
            f"after_retreat = {GREEDY[:12]}",
            "Your last square has no untried move left. Retreat further.",
            when=lambda got: got in (GREEDY[:10], GREEDY[:11], GREEDY[:12]),
        ),
        Mistake(f"after_retreat = {GREEDY[:9]}", "That is the right square. Now make its move."),
    ],
    picture=lambda got: figures.board("Your path", path=got),
    hints=(
        "Read the list from the bottom up. Both moves from square 42 have now been tried.",
        "Squares 7 and 40 passed over nothing. Which square before them did?",
    ),
    reasoning="Squares 42, 7 and 40 have nothing left to try, so each comes off the path. Square "
    "21 still has 46. The path is now shorter than greedy's: a search must give up moves that it "
    "has made in order to find more.",
)


def longest_from(path: list[int], base: int) -> list[int]:
    moves = kl.legal_moves(path[-1], base, visited=path)
    return max((longest_from([*path, square], base) for square in moves), key=len, default=path)


def search(path: list[int], base: int, best: list[int]) -> list[int]:
    """The lesson's function of the same name."""
    return max(best, longest_from(path, base), key=len)


def is_longest(walk: Any, path: list[int], base: int, best: list[int]) -> str | None:
    if not isinstance(walk, list | tuple) or not walk:
        return "Return the walk itself, as a list of squares."
    steps = kl.Walk(tuple(walk), base).steps
    if list(walk) != best and list(walk[: len(path)]) != path:
        return "That walk does not start with `path`, and it is not `best`."
    if len(walk) < len(best):
        return f"Its length is {steps}, but the `best` that was handed in has {len(best) - 1}."
    if len(walk) < len(longest := longest_from(path, base)):
        return f"Its length is {steps}, but `{longest}` has length {len(longest) - 1}."
    return None


LAST_BRANCH = (  # two slips give the very same results
    "The last branch wins, long or short. Is each call handed the best so far? And does each one "
    "hand back `best`, not its own path, even when the knight is trapped?"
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
    judge=is_longest,
    given={"search": search},
    recursive=True,
    forbid=("search", *SEARCHES),
    watch=lambda path, base, best: {"base": base},
    mistakes=[
        Mistake(
            ("path.copy()", "path"),
            "`best` is the shared list itself, so the undos shorten it again. Keep `path.copy()`.",
        ),
        Mistake(
            ("best = my_search", "my_search"),
            "You throw away what each call hands back. Its `best` is its own, so take the news "
            "with `best = my_search(path, base, best)`.",
        ),
        Mistake(
            ("path.pop()", "pass"),
            "A square from one branch is still there in the next. Undo it with `path.pop()`.",
        ),
        Mistake(
            ("path.pop()", "path.pop()\n        return best"),
            "That is the greedy knight: only the first move from each square is tried. Return "
            "after the loop has ended, not inside it.",
        ),
        Mistake(
            ("my_search(path, base, best)\n", "my_search(path, base, [])\n"),
            LAST_BRANCH,
        ),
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
            "Each square is added twice. Use `append` and `pop`, or `path + [square]`, not both.",
            when=lambda got, *case: got[-1] == got[-2],
        ),
        Mistake(
            ("\n    return best", "\n        return best"),
            "`None` came back. A trapped knight never enters the loop, so `return best` must come "
            "after it, indented as far as the `for`.",
            when=lambda got, *case: got is None,
        ),
        Mistake(
            ("len(path) > len(best)", "path > best"),
            "`path > best` compares the squares in the lists. Compare their lengths, with `len`.",
        ),
        Mistake(
            (", visited=path", ""),
            "The knight goes back and forth between two squares for ever. Pass `visited=path`.",
            when=lambda got, *case: got.variables["path"][:3] == [1, 18, 1],
        ),
        Mistake(
            ("\n    return best", ""),
            "A call handed back `None`. Every call must end with `return best`, even when the "
            "knight is trapped.",
            when=lambda got, *case: isinstance(got, TypeError) and "NoneType" in str(got),
        ),
        Mistake(
            ("return best", "return len(best)"),
            "`best` has become a number. Keep the walk itself, and hand that back.",
            when=lambda got, *case: isinstance(got, TypeError) and "'int' has no len" in str(got),
        ),
        Mistake(
            ("len(path) > len(best)", "len(path) < len(best)"),
            "`best` came back empty. `path` itself is a walk, so compare it before the loop, and "
            "keep it if it is longer than `best`.",
            when=lambda got, *case: got == [],
        ),
        Mistake(
            ("best = path.copy()", "return path.copy()"),
            "Only the starting path came back. After a new best, does the call still go on to its "
            "loop? And does it end by returning `best`?",
            when=lambda got, path, base, best: got == path and not best,
        ),
    ],
    hints=(
        "First, if `path` is longer than `best`, make `best` a copy of it. Then loop over the "
        "legal moves, and choose, explore and undo as in `place`.",
        "The explore line is `best = my_search(path, base, best)`. The last line, after the loop, "
        "hands `best` back.",
    ),
    reasoning="Every node is a walk, so every call compares its own with the best. The best goes "
    "into each call and comes out again, so it visits the whole tree, and what comes out of the "
    "first call is the longest of all.",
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
    forbid=SEARCHES,
    watch=lambda path, base, more: {"base": base},
    mistakes=[
        Mistake(
            ("[path.copy()]", "path.copy()"),
            "Return a list of walks, even if it holds only one: `[[1]]`, not `[1]`.",
            when=lambda got, path, base, more: got == path,
        ),
        Mistake(
            ("path.copy()", "path"),
            "You stored the path itself, and it changed afterwards. Store `path.copy()`.",
            when=lambda got, path, base, more: len(got) > 1 and got[0] == got[-1],
        ),
        Mistake(
            ("path.pop()", "pass"),
            "A square from one branch is still there in the next. Undo it with `path.pop()`.",
            when=lambda got, path, base, more: any(len(w) > len(path) + more for w in got),
        ),
        Mistake(
            ("path.pop()", "path.pop()\n        return found"),
            "You return from the first branch, so the other moves are never tried. "
            "Return after the loop has ended.",
            when=lambda got, path, base, more: got == [[1, 18]],
        ),
        Mistake(
            """
            def walks_from(path, base, more, found=[]):
                if more == 0:
                    found.append(path)
                    return found
                for square in kl.legal_moves(path[-1], base, visited=path):
                    walks_from(path + [square], base, more - 1)
                return found""",
            "A walk from an earlier call is still in the list. A default such as `found=[]` is "
            "made once, and every call shares it. Make a new list inside the function.",
            when=lambda got, path, base, more: more == 1 and got[:2] == [[1], [1, 18]],
        ),
        Mistake(
            ("[path.copy()]", "[]"),
            "With no moves left to make, `path` itself is the one walk. Return it in a list.",
            when=lambda got, path, base, more: more == 0 and got == [],
        ),
        Mistake(
            (
                "found += walks_from(path, base, more - 1)",
                "found.append(walks_from(path, base, more - 1))",
            ),
            "The call returns a list of walks, and `append` adds that list as one item. "
            "Use `+=` to add the walks themselves.",
        ),
        Mistake(
            ("found += ", "found = "),
            "Each branch replaces the walks of the one before. Add them to `found`, with `+=`.",
        ),
        Mistake(
            ("more - 1", "more"),
            "No walk was found. Is each call handed `more - 1`, so that it comes to the stopping "
            "case? And are the walks that it returns added to `found`?",
            when=lambda got, path, base, more: more == 1 and got == [],
        ),
        Mistake((", visited=path", ""), "A walk may not return to a square. Pass `visited=path`."),
    ],
    hints=(
        "The stopping case is `more == 0`. It returns a list that holds one walk.",
        "Otherwise start with `found = []`. For each legal move: choose it, add the walks that a "
        "call with `more - 1` returns, and undo it.",
    ),
    reasoning="These walks are the nodes that lie `more` levels below `path` in the tree. A knight "
    "that is trapped sooner runs its loop no times and returns `[]`, so it needs no special case.",
)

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
    forbid=SEARCHES,
    watch=lambda path, base: {"base": base},
    mistakes=[
        Mistake(
            ("path.pop()", "path.pop()\n        break"),
            "That is still greedy's answer: the loop ends after its first branch.",
        ),
        Mistake(
            ("path.pop()", "pass"), "The undo was not the bug. Without it, the path only grows."
        ),
        Mistake(
            ("max(most, most_moves", "max(most, 1 + most_moves"),
            "The call already counts every move of the path, the new one too. Add nothing to it.",
        ),
        Mistake(
            ("\n    return most", "\n        return most"),
            "A trapped knight never enters the loop, so it needs the `return` that comes after it.",
            when=lambda got, path, base: got is None,
        ),
        Mistake((" - 1", ""), "You counted squares. Square 1 takes no move to reach."),
    ],
    hints=(
        "12 is greedy's answer. Which part of the tree is greedy's walk?",
        "How many times can the body of the loop run in one call?",
    ),
    reasoning="A `return` inside the loop ends the call after its first branch. If every call does "
    "that, the search is the greedy knight. The maze solver could return early, since any way out "
    "would do. To know the longest, you must see every branch.",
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
        Mistake(("len(path) - 1", "len(path)"), "You counted squares. Square 1 takes no move."),
        Mistake(
            ("len(path) - 1 == steps", "len(path) == steps > 1"),
            "There is such a walk, and you missed it. A path of `steps` moves has `steps + 1` "
            "squares.",
            when=lambda got, base, steps: got == [] and (base, steps) == (3, 1),
        ),
        Mistake(
            ("pop(0)", "pop()"), "`pop()` takes the largest move. `pop(0)` takes the smallest."
        ),
        Mistake(
            ("visited.remove(path.pop())", "path.pop()"),
            "Half of the undo is missing. A square that leaves the path must leave `visited` too.",
        ),
        Mistake(
            ("return []", "return None"),
            "When the stack is empty, there is no such walk. Return `[]` after the loop.",
            when=lambda got, base, steps: got is None and base == 2,
        ),
    ],
    hints=(
        "Start from the loop of `search_with_stack`. You need neither `best` nor `nodes`.",
        "At the top of the loop, return `path` if it has `steps` moves. What does it mean if the "
        "loop ends?",
    ),
    reasoning="Here the knight can recognise an answer on sight, like the maze solver, so it may "
    "return at once. The path needs no copy, because nothing changes it afterwards. A yes can come "
    "quickly, but a no still takes the whole tree.",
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
            "That is a tie. Find a base where backtracking's walk is shorter.",
            when=lambda got: got in (2, 3, 14),
        )
    ],
    hints=(
        "Each move takes one node. How deep can a search get with 100 nodes?",
        "Look for a base in which greedy makes at least 100 moves.",
    ),
    reasoning="The root is a node, so 100 nodes allow at most 99 moves. In base 15 greedy makes "
    "129, and the search stops part of the way down its first branch. The claim is true if the "
    "budget lets it reach the first leaf.",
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
            35: "That counts the moves. The root is a node too.",
            280: "Moves that it has not yet tried are not nodes that it has entered.",
        },
    ),
    Choice(
        "07-nodes",
        "Base 4 has 51 squares in reach. How can its tree have 37,826 nodes?",
        right="A node is a whole walk, and many walks end on the same square.",
        why="The way the knight came decides what it can do next, so each way has its own node.",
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
        "You make `search` try the largest move first, and run it to the end in base 4. What "
        "happens?",
        right="It enters as many nodes as before, and finds 26 moves.",
        why="The tree is the same, read from right to left. The order matters only if you stop "
        "early, or to decide between walks that tie.",
        wrong={
            "It finds a longer walk.": "The first search tried every walk, so none is longer.",
            "It finds 26 moves, and finishes after fewer nodes than before.": "It may meet 26 "
            "sooner, but it cannot know that this is the longest until it has seen the rest.",
            "It finds a shorter walk.": "It still tries every move in the end.",
        },
    ),
    Choice(
        "07-found",
        "In base 10, budgets of 100,000 and 1,000,000 nodes both give 651 moves. What follows?",
        right="The longest walk has at least 651 moves.",
        why="The walk is legal, so 651 is possible. The search stopped, so it rules nothing out.",
        wrong={
            "The longest walk has exactly 651 moves.": "A long wait with no improvement is not a "
            "proof. Almost all of the tree is still unseen.",
            "The longest walk has only a few more than 651.": "The search has changed only the "
            "end of one walk. It says nothing about other beginnings.",
            "Nothing, since the search did not finish.": "A walk that it found is still a walk.",
        },
    ),
    Choice(
        "07-stack",
        "The library's search keeps a stack of its own, in place of recursion. What does it gain?",
        right="It can follow much longer walks.",
        why="The untried moves wait in a list, which can be as long as memory allows.",
        wrong={
            "It has far fewer nodes to search.": "It enters the same nodes, in the same order.",
            "It no longer needs to undo its moves.": "It still takes a square off the path, and "
            "out of `visited`, at each retreat.",
            "It can finish the search in base 10.": "Depth was one problem. The number of nodes "
            "is another.",
        },
    ),
]

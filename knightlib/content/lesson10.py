"""Lesson 10: the longest walk."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

import knightlib as kl
from knightlib.content.letters import judge_letters
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed
from knightlib.world import Graph

BASE_4 = kl.move_graph(4)
BASE_5 = kl.move_graph(5)


def _random_path(dice: Random, base: int | None, most: int) -> list[int]:
    """A legal walk of up to `most` moves."""
    path = [1]
    for _ in range(dice.randint(1, most)):
        if moves := kl.legal_moves(path[-1], base, visited=path):
            path.append(dice.choice(moves))
    return path


def _random_walk(dice: Random) -> tuple[Graph, list[int]]:
    base = dice.choice([4, 5])
    return BASE_4 if base == 4 else BASE_5, _random_path(dice, base, 12)


def _detours(graph: Graph, path: list[int]) -> Iterator[list[int]]:
    for i, (a, b) in enumerate(pairwise(path), start=1):
        for x in graph[a]:
            for y in graph[x]:
                if b in graph[y] and x not in path and y not in path:
                    yield [*path[:i], x, y, *path[i:]]


def _judge_detour(got: Any, graph: Graph, path: list[int]) -> str | None:
    right = list(_detours(graph, path))
    if got is None:
        return f"There is a detour, such as {right[0]}." if right else None
    if not isinstance(got, list | tuple):
        return "Return the whole longer path as a list, or `None`."
    if list(got) in right:
        return None
    kl.check_walk(got, base=4 if graph == BASE_4 else 5)
    if not right:
        return "This path has no detour through two unvisited squares, so return `None`."
    return "That walk is legal, but it is not the old path with two new squares added in one place."


DETOUR = Exercise(
    id="10-detour",
    solution="""
        def detour(graph, path):
            for i in range(1, len(path)):
                a, b = path[i - 1], path[i]
                for x in graph[a]:
                    for y in graph[x]:
                        if b in graph[y] and x not in path and y not in path:
                            return path[:i] + [x, y] + path[i:]
            return None""",
    other=("range(1, len(path))", "range(len(path) - 1, 0, -1)"),
    cases=[
        (BASE_4, path)
        for path in (
            [1, 10, 3],
            [1, 10, 3, 6],
            [1, 14, 5, 2, 7],
            [1, 12, 9, 48],
            [1],
            [1, 10, 23],
            [1, 10, 29, 32, 3],
            [1, 10, 3, 32, 95],
            [1, 10, 23, 2, 15],
            [1, 10, 3, 6, 15, 2, 29],
            [1, 10, 29, 32, 3, 6, 15, 2, 5, 8, 21, 40, 7, 42, 19],
        )
    ]
    + [(BASE_5, [1, 12])],  # base 4 has no detour on a first move
    draw=_random_walk,
    judge=_judge_detour,
    mistakes=[
        Mistake(
            (" and x not in path and y not in path", ""),
            "Both new squares must be unvisited: `x` and `y` may not be anywhere in the path.",
        ),
        Mistake(
            ("+ path[i:]", "+ [b]"), "A detour keeps the rest of the walk, from `b` to the end."
        ),
        Mistake(
            ("path[:i] + [x, y] + path[i:]", "[a, x, y, b]"),
            "That is only the detour. Return the whole path, with the detour in it.",
        ),
        Mistake(
            ("b in graph[y] and ", ""), "A detour must come back to the walk. Is `y` linked to `b`?"
        ),
        Mistake(
            ("range(1, len(path))", "range(2, len(path))"), "Does your code try the first move too?"
        ),
    ],
    hints=(
        "Use three loops: over the moves of the path, over `graph[a]`, and over `graph[x]`.",
        "If `b` is `path[i]`, the longer path is `path[:i] + [x, y] + path[i:]`.",
    ),
    reasoning="""Follow two links from `a`, and test whether a third link leads to `b`. No detour
        adds only one square: one of `a` and `b` is odd and the other is even, so no square is
        linked to both.""",
)

ROTATE = Exercise(
    id="10-rotate",
    solution="rotated = [1, 10, 23, 2, 5, 34, 3]",
    mistakes=[
        Mistake(
            "rotated = [1, 10, 23]",
            "A rotation keeps every square. After 23, visit the others in reverse order.",
        ),
        Mistake(
            "rotated = [1, 23, 2, 5, 34, 3, 10]",
            "Square 10 stays where it is. Only the part after it is reversed.",
        ),
        Mistake(
            "rotated = [1, 10, 23, 3, 34, 5, 2]",
            "Square 23 is not linked to 3. From 23, follow the old moves in reverse.",
        ),
    ],
    hints=(
        "Keep the walk as far as square 10, then go to square 23.",
        "Reverse the part of the list that comes after 10.",
    ),
    reasoning="""The move from 10 to 23 replaces the move from 10 to 3. Every later move is an old
        move in reverse, so it is legal. The walk now ends on 3, where it is not trapped.""",
)

LEGAL = Exercise(
    id="10-legal",
    solution="""
        def is_legal(path):
            if path[0] != 1:
                return False
            if len(set(path)) != len(path):
                return False
            for i in range(1, len(path)):
                a, b = path[i - 1], path[i]
                (ax, ay), (bx, by) = kl.position(a), kl.position(b)
                if abs((ax - bx) * (ay - by)) != 2:
                    return False
                if set(str(a)) & set(str(b)):
                    return False
            return True""",
    other=("abs((ax - bx) * (ay - by)) != 2", "(ax - bx) ** 2 + (ay - by) ** 2 != 5"),
    cases=[
        [1],
        [1, 20, 5],
        [20, 5, 2],
        [2, 5],
        *([1, square] for square in (2, 3, 23, 25, 26, 27, 28, 52, 86)),  # each near miss of a leap
        [1, 10],
        [1, 20, 1],
        [1, 20, 23],
        [1, 24, 45],
        [1, 20, 45, 24],
        [1, 20, 39, 104, 203],  # only a 0 in the middle is shared
        [1, 10, 3],
        [1, 2, 5],
        [1, 20, 5, 2, 7, 4, 9, 6, 3, 8, 5],
        [1, 20, 5, 2, 23],
        [1, 20, 5, 3, 8],
        list(kl.best_known(10).walk.squares),
    ],
    draw=lambda dice: _random_path(dice, dice.choice([10, None]), 5),
    forbid=[
        f"kl.{name}"
        for name in ("check_walk", "Walk", "legal_moves", "neighbours", "move_graph", "digit_set")
    ],
    mistakes=[
        Mistake(("path[0] != 1", "False"), "A walk must start on square 1."),
        Mistake(("len(set(path)) != len(path)", "False"), "No square may be visited twice."),
        Mistake(
            ("abs((ax - bx) * (ay - by)) != 2", "abs(ax - bx) + abs(ay - by) != 3"),
            "A step of 3 in a straight line is not a leap. A leap is 1 one way and 2 the other.",
        ),
        Mistake(
            ("abs((ax - bx) * (ay - by)) != 2", "False"),
            "Each move must be a leap: compare the positions of its two squares.",
        ),
        Mistake(
            (
                "abs((ax - bx) * (ay - by)) != 2",
                "abs(ax - bx) not in (1, 2) or abs(ay - by) not in (1, 2)",
            ),
            "A leap is 1 one way and 2 the other. It may not be 1 both ways, or 2 both ways.",
        ),
        Mistake(("set(str(a)) & set(str(b))", "False"), "The two squares must share no digit."),
        Mistake(
            ("set(str(a)) & set(str(b))", "str(a)[0] == str(b)[0]"),
            "Compare every digit of one square with every digit of the other, not just the first.",
        ),
        Mistake(
            ("range(1, len(path))", "range(1, len(path) - 1)"),
            "Does your code check the last move too?",
        ),
    ],
    hints=(
        "Return `False` as soon as a test fails. A path that repeats a square is longer than"
        " `set(path)`.",
        "For a leap, `abs` of the changes in x and in y must be 1 and 2, or 2 and 1.",
    ),
    reasoning="""There are two tests on the whole path, and two on each move. So a check is quick,
        and it does not matter how the walk was found.""",
)

PROOFS = Exercise(
    id="10-proofs",
    solution='proofs = {"A", "D", "E"}',
    other='proofs = ["e", "d", "a"]',
    judge=judge_letters(
        "ADE",
        {
            "A": "Does that bound allow a walk of 81 moves?",
            "B": "Could the true bound be 121, with a tiny error in the arithmetic?",
            "C": "Could the solver have found a better solution with more time?",
            "D": "Does that bound allow a walk of 65 moves?",
            "E": "Is the bound still true when the solver's solution has stray loops?",
        },
    ),
    hints=(
        "For each report, ask whether a walk with one more move could still exist.",
        "Round each bound as `solve` does. The walk does not have to be the solver's.",
    ),
    reasoning="""In A and D, the bound rounds down to the walk's length. In B it may be 121, and C
        has no bound. In E, the bound is true for every walk, even though the solver's solution has
        stray loops, and a checked walk has that length.""",
)

EXERCISES = [DETOUR, ROTATE, LEGAL, PROOFS]

QUIZ = [
    Choice(
        "10-rotation",
        "A rotation adds no move to a walk. Why make one?",
        right="It makes the walk end on a different square.",
        why="The squares stay the same, but the knight may be able to move on from the new end.",
        wrong={
            "It frees some visited squares for later use.": "It visits the same squares.",
            "It lowers the upper bound on the longest walk.": "No repair changes a bound.",
            "It lets the walk start somewhere other than square 1.": "The start never moves.",
        },
    ),
    Choice(
        "10-seeds",
        "Local search finds a walk of 500 moves with each of 100 seeds. What is proved?",
        right="The longest walk has at least 500 moves.",
        why="A legal walk gives a lower bound. Finding it many times proves nothing more.",
        wrong={
            "The longest walk has exactly 500 moves.": "Every run could miss the same longer walk.",
            "The longest walk has at most 500 moves.": "For that you need an upper bound.",
            "Nothing, because the search is random.": "The walk itself can be checked.",
        },
    ),
    Typed(
        "10-cut",
        "A stray loop has 8 squares. How many links between them does its loop rule allow?",
        right=7,
        why="A walk can join all 8 squares with 7 links. One more link would make a loop.",
        wrong={
            8: "That still allows the loop.",
            6: "That would also forbid a real walk through all 8 squares.",
            0: "A real walk may use these squares, so the rule must allow it.",
        },
    ),
    Choice(
        "10-loops",
        "The solver's best solution is a walk of 70 moves, plus stray loops with 20 links in all. "
        "What do you know about the longest walk?",
        right="It has from 70 to 90 moves.",
        why="The walk is a lower bound. The best score, 90, is an upper bound.",
        wrong={
            "It has exactly 70 moves.": "Another solution may have a longer walk.",
            "It has exactly 90 moves.": "Perhaps no walk can use that many links.",
            "It has at least 90 moves.": "Loops can only make the score too high.",
        },
    ),
    Choice(
        "10-trust",
        "Suppose that HiGHS has a bug, and that you know only what this lesson showed. Which claim "
        "about base 10 could then be false?",
        right="No walk has 913 moves.",
        why="Only the solver says so. The other claims were checked without it.",
        wrong={
            "Some walk has 912 moves.": "Each move was checked, with no solver.",
            "No walk has 1,000 moves.": "The cut-square bound shows that, with no solver.",
            "The world has 1,159 squares.": "A flood fill counted them.",
        },
    ),
]

"""Homework for lesson 04: a new sequence, from its first terms to a proof about every base.

To vary it, start the knight on another square, or use `leap=(1, 4)` in the setup and the solutions.
"""

import knightlib as kl
from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

CLASSIC = list(kl.greedy_walk(None).squares)

TERM = Exercise(
    id="hw04-term",
    stub="""
        def b(base):
            ...""",
    solution="""
        def b(base):
            square, visited = 1, {1}
            while True:
                unvisited = [target for target in kl.neighbours(square) if target not in visited]
                moves = [target for target in unvisited if target % base != square % base]
                if len(moves) == 0:
                    return len(visited) - 1
                square = min(moves)
                visited.add(square)""",
    cases=[3, 5, 7, 9, 11, 2],
    mistakes=[
        Mistake(
            ("len(visited) - 1", "len(visited)"),
            "Every result is 1 too large: it equals the number of squares. Count the moves.",
        ),
        Mistake(
            ("target % base != square % base", "target % 10 != square % 10"),
            "Your results use the last digit in decimal. Use the last digit in `base`.",
        ),
        Mistake(
            "def b(base): return kl.greedy_walk(base).steps",
            "That is a(n). The new knight looks only at last digits.",
        ),
    ],
    hints=(
        "`kl.legal_moves(square, None, visited=path)` gives the moves with no digit rule.",
        "Which digit does the first division by the base give you?",
    ),
    reasoning="It is the greedy loop with another test. A last digit is a remainder.",
)

SHARED = Exercise(
    id="hw04-shared",
    stub="""
        def moves_allowed(path, base):
            ...""",
    solution="""
        def moves_allowed(path, base):
            for move in range(1, len(path)):
                if path[move - 1] % base == path[move] % base:
                    return move - 1
            return len(path) - 1""",
    cases=[
        ([1, 10, 3, 6], 7),
        ([1, 10, 3, 6], 9),
        ([1, 10, 3, 6], 5),
        ([1], 3),
        ([1, 10, 3], 7),
        *[(CLASSIC[:200], base) for base in (2, 3, 11, 13, 25, 41, 99)],
    ],
    mistakes=[
        Mistake(("return move - 1", "return move"), "The forbidden move itself is not made."),
        Mistake(("len(path) - 1", "len(path)"), "If all are allowed, count moves and not squares."),
        Mistake(("len(path)):", "len(path) - 1):"), "The last move must be tested too."),
        Mistake(
            (
                "if path",
                "if path[move] < base or path[move - 1] < base:\n"
                "            continue\n        if path",
            ),
            "Your results allow every move that has one square below the base. Such a move can "
            "still be forbidden, unless both squares are below the base.",
        ),
    ],
    hints=(
        "Go through the moves in order. When can you stop?",
        "If move 3 is the first to be forbidden, how many were allowed?",
    ),
    reasoning="The new rule also only removes moves. So its knight follows the classic walk for "
    "exactly this many moves.",
)

SPOILERS = Exercise(
    id="hw04-spoilers",
    unordered=True,
    stub="""
        def spoilers(path):
            ...""",
    solution="""
        def spoilers(path):
            gaps = {abs(path[move] - path[move - 1]) for move in range(1, len(path))}
            found = set()
            for gap in gaps:
                for base in range(2, gap + 1):
                    if gap % base == 0:
                        found.add(base)
            return sorted(found)""",
    other="""
        def spoilers(path):
            moves = list(zip(path, path[1:]))
            return [n for n in range(2, max(path)) if any(a % n == b % n for a, b in moves)]""",
    cases=[
        [1, 10],
        [1, 10, 3, 6],
        [1, 24],
        [1],
        CLASSIC[:30],
        CLASSIC[:150],
        [kl.square_at(2 * step, step) for step in range(30)],
    ],
    mistakes=[
        Mistake(
            ("abs(path[move] - path[move - 1])", "path[move] - path[move - 1]"),
            "A move to a smaller square can be forbidden too.",
        ),
        Mistake(
            ("gap + 1", "gap"),
            "Your list misses a base that forbids a move. For example, base 9 forbids the move "
            "from 1 to 10. Where does your testing stop?",
        ),
        Mistake(
            ("gap + 1", "min(gap, 500) + 1"),
            "This path has large squares, and your list misses its large bases. Does the last "
            "base that you test depend on the path?",
            when=lambda got, path: max(path) > 10_000 and max(got) <= 500,
        ),
    ],
    hints=(
        "In a base larger than both of its squares, can a move be forbidden?",
        "You can stop sooner still. Which bases forbid 1 to 10? And 3 to 12, or 21 to 30?",
    ),
    reasoning="Two numbers have the same remainder exactly when the base divides their "
    "difference. So no base above the largest difference forbids anything.",
)

HOMEWORK = Homework(
    title="Homework 04: last digits",
    text="""
        Here is a rule that forbids fewer moves. A move is forbidden only if the two squares
        **end in the same digit**. In base 7, square 10 is written 13 and square 3 is written 3,
        so that move is forbidden. Everything else is as before: the knight starts on square 1,
        and takes the smallest unvisited neighbour that the rule allows, until it is trapped.

        Call its number of moves in base n **b(n)**. You will compute some terms of this
        sequence, and then prove the value of infinitely many terms. The first cell makes
        `classic`, the walk with no digit rule.

        **You need:** lesson 04. **Time:** about 50 minutes.""",
    setup="classic = list(kl.greedy_walk(None).squares)",
    parts=[
        Task(
            title="The terms",
            text="""
                Write `b(base)`. The knight is trapped in every base that you will be given. When
                the check passes, print the terms for bases 2 to 20. Do you see a pattern?""",
            exercise=TERM,
            marks=2,
        ),
        Task(
            title="The shared start",
            text="""
                `path` is a walk with no digit rule. Return how many of its moves can be made in
                `base` before the new rule forbids one. If it forbids none, return the number of
                all its moves. For example, `moves_allowed([1, 10, 3, 6], 7)` is 1.""",
            exercise=SHARED,
            marks=2,
        ),
        Task(
            title="Every base that forbids a move",
            text="""
                Return a list of **all** the bases that forbid at least one move of `path`, in
                any order. For example, `spoilers([1, 10])` is `[3, 9]`. You cannot try every
                base, so decide where testing can stop.""",
            exercise=SPOILERS,
            marks=4,
        ),
        Written(
            title="From a table to a proof",
            text="""
                Find the smallest N such that b(n) = 2015 in base N and in every larger base.
                Prove it, and list the steps of your proof. For each step, say whether code checked
                it or you argued it. Remember to show that no smaller N works.""",
            key="""
                N is 440. By code: the classic knight is trapped after 2015 moves, and the largest
                of `spoilers(classic)` is 439. Argued: a base forbids a move only if it divides the
                difference of the two squares, so no larger base was missed. Argued: the rule only
                takes options away, so a base that allows every classic move has the classic walk.
                By code: b(439) is 2017, so no smaller N will do. That needs its own run, since a
                knight that leaves the classic walk might still happen to make 2015 moves.""",
            rubric={
                "N, from the largest base that forbids a classic move": 1,
                "An argument that covers the bases which were never tested": 1,
                "A base that allows every classic move has the same walk": 1,
                "b(N - 1) is computed, and code is told apart from argument": 1,
            },
        ),
    ],
)

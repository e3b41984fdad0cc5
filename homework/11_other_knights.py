"""Homework for lesson 11: new keys, an honest report of a walk's end, and a proof by induction.

To vary it, change the distance in the first key, count exits the other way in the last task, or
ask the written question about the key `y - x`.
"""

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

TAXI = Exercise(
    id="hw11-taxi",
    stub="""
        def favourite(squares):
            ...""",
    solution="""
        def taxi(square):
            x, y = kl.position(square)
            return abs(x) + abs(y)


        def favourite(squares):
            return min(sorted(squares)[::-1], key=taxi)""",
    other="def favourite(squares): return max(squares, "
    "key=lambda s: (-sum(map(abs, kl.position(s))), s))",
    cases=[[3, 4, 13], [2, 4, 9], [13, 28, 20], [7], [8, 2, 6], [21, 6, 17], [25, 24, 46, 10]],
    draw=lambda dice: dice.sample(range(1, 50), dice.randint(2, 6)),
    mistakes=[
        Mistake(
            ("[::-1]", ""), "In a tie, your function returns the smallest square, not the largest."
        ),
        Mistake(
            ("sorted(squares)", "squares"),
            "In a tie, your function returns the last square in the list, not the largest.",
        ),
        Mistake(
            ("abs(x) + abs(y)", "x + y"),
            "A distance is never negative, even to the left or down. Use `abs`.",
        ),
        Mistake(
            ("min(sorted(squares)[::-1], key=taxi)", "min(map(taxi, squares))"),
            "That is the score. Return the square.",
        ),
    ],
    hints=("Write the key first.", "Which of several equal scores does `min` return?"),
    reasoning="In a tie, `min` returns the first item. So put the largest square first.",
)

FATE = Exercise(
    id="hw11-fate",
    stub="""
        def fate(start, base, leap, max_steps):
            ...""",
    solution="""
        def fate(start, base, leap, max_steps):
            square, visited = start, {start}
            while True:
                moves = kl.legal_moves(square, base, visited=visited, leap=leap)
                steps = len(visited) - 1
                if len(moves) == 0:
                    return "trapped", steps
                if steps == max_steps:
                    return "stopped", steps
                square = min(moves)
                visited.add(square)""",
    forbid=("kl.greedy_walk",),
    cases=[
        (1, 4, (1, 2), 100),
        (1, 4, (1, 2), 5),
        (7, 10, (1, 3), 500),
        (1, 4, (1, 2), 12),
        (1, 4, (1, 2), 11),
        (1, 2, (1, 2), 0),
        (1, 10, (1, 2), 0),
        (10, 5, (1, 2), 500),
        (2, None, (1, 1), 300),
    ],
    mistakes=[
        Mistake(
            ("len(moves) == 0:", "len(moves) == 0 and steps < max_steps:"),
            "A leaper can be trapped on the last move of its budget. Test for that first.",
        ),
        Mistake(
            (", leap=leap", ""),
            "Those results are for the leap (1, 2). Use the `leap` that is given.",
        ),
        Mistake(("start, {start}", "1, {1}"), "The walk begins on `start`."),
    ],
    hints=(
        "Start from `roam`. Its loop can end in two ways.",
        "The knight in base 4 is trapped after 12 moves. What should a budget of 12 report?",
    ),
    reasoning="A leaper with no legal move is trapped, even if its budget has also run out. So "
    "test for a legal move first.",
)

WARY = Exercise(
    id="hw11-wary",
    stub="""
        def wary_path(base):
            ...""",
    solution="""
        def wary_path(base):
            path = [1]

            def key(square):
                return -len(kl.legal_moves(square, base, visited=path))

            while True:
                moves = kl.legal_moves(path[-1], base, visited=path)
                if len(moves) == 0:
                    return path
                path.append(min(moves, key=key))""",
    forbid=("kl.greedy_walk",),
    cases=[3, 4, 5, 2, 6, 7],
    mistakes=[
        Mistake(("-len(", "len("), "The lowest score wins, so more moves need a lower score."),
        Mistake(
            ("(square, base, visited=path)", "(square, base)"),
            "When you count the later moves, do not count visited squares.",
        ),
        Mistake(
            ("(square, base, ", "(square, None, "), "The later moves must obey the digit rule too."
        ),
        Mistake(("min(moves,", "min(moves[::-1],"), "In a tie, take the smaller square."),
    ],
    hints=(
        "A `lambda` inside your loop can use `path` and `base`.",
        "In the lesson, which key made `min` pick the largest square?",
    ),
    reasoning="This key depends on the walk so far, so it is defined where it can use `path`.",
)

HOMEWORK = Homework(
    title="Homework 11: other knights",
    text="""
        Here are three more ways to change the greedy knight, and then one proof.
        Write the loops yourself, without `kl.greedy_walk`.
        `kl.legal_moves(square, base, visited=path, leap=leap)` gives any leaper's moves, smallest
        first.

        **You need:** lesson 11. **Time:** about 50 minutes.""",
    parts=[
        Task(
            title="Nearest by taxi",
            text="""
                A taxi drives only across, or up and down. So a square at (-2, 1) is 3 from the
                centre. You get a list of squares, in any order. Return the one that is nearest to
                the centre by taxi. In a tie, return the **largest**. For example,
                `favourite([2, 4, 9])` is 4.""",
            marks=2,
            exercise=TAXI,
        ),
        Task(
            title="Trapped or stopped?",
            text="""
                A leaper begins on square `start`, and always moves to the smallest square that it
                can. It makes at most `max_steps` moves. Return a pair. The first item is
                `"trapped"` if the leaper ends with no legal move, and `"stopped"` if it still has
                one. The second item is its number of moves. For example, `fate(1, 4, (1, 2), 100)`
                is `("trapped", 12)`.""",
            marks=3,
            exercise=FATE,
        ),
        Task(
            title="The wary knight",
            text="""
                *Wary* means careful. This knight starts on square 1. For each legal move, it counts
                the legal moves that it would have next. It takes the move with the **highest**
                count. In a tie, it takes the smaller square. Return the list of squares that it
                visits until it is trapped.""",
            marks=3,
            exercise=WARY,
        ),
        Written(
            title="Always eastwards",
            text="""
                A knight's key gives the square at (x, y) the score −x. With no digit rule, run it
                with `kl.greedy_walk` for 1,000 moves. What does that run prove? Prove by induction
                that this knight is never trapped. Which step of your proof fails in base 10, and
                could some other proof succeed there?""",
            key="""
                The run is stopped, and proves only that the knight makes at least 1,000 moves.

                Suppose that no visited square has a larger x than the knight's, as is true at the
                start. Two leaps add 2 to x, and none adds more. Their squares are unvisited, so the
                knight has a move, and its key makes it take one of those two. Then no visited
                square has a larger x than the knight's, and so that is true after every move.

                In base 10 an unvisited square need not be a legal move. No other proof can succeed:
                the wall of ones traps every knight, whatever its key.""",
            rubric={
                "The run shows only 1,000 moves": 1,
                "A claim that is true at the start, and that gives the knight a move": 1,
                "The move that it takes keeps the claim true": 1,
                "The digit rule may forbid that move, and the wall traps every knight": 1,
            },
        ),
    ],
)

"""Homework for lesson 01: squares that share a side, and a search that an argument completes.

To vary it, use the four squares that touch only at a corner, ask for the middles of a ring's sides,
or ask the written question about triples.
"""

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

BESIDE = Exercise(
    id="hw01-beside",
    stub="""
        def beside(square):
            ...""",
    solution="""
        def beside(square):
            x, y = kl.position(square)
            found = []
            for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
                found.append(kl.square_at(x + dx, y + dy))
            return found""",
    cases=[1, 2, 9, *range(10, 27), 2084, 10**30],
    mistakes=[
        Mistake(("y + dy", "y - dy"), "Up and down are swapped. On the board, y counts upwards."),
        Mistake(
            ("x + dx, y + dy", "dx, dy"),
            "Those are always the squares beside square 1. Add each direction to the position of "
            "`square`.",
        ),
        Mistake(
            ("kl.square_at(x + dx, y + dy)", "(x + dx, y + dy)"),
            "Those are the positions of the right squares. Turn each position back into a square.",
        ),
    ],
    hints=(
        "The squares' numbers follow no easy pattern, but their positions do.",
        "`kl.position` turns a square into a position, and `kl.square_at` turns it back.",
    ),
    reasoning="Go from the square to its position, take one step, and go back to a square.",
)

MULTIPLES = Exercise(
    id="hw01-multiples",
    unordered=True,
    stub="""
        def beside_multiple(times, last):
            ...""",
    solution="""
        def beside_multiple(times, last):
            found = []
            for square in range(1, last + 1):
                x, y = kl.position(square)
                for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
                    if kl.square_at(x + dx, y + dy) == times * square:
                        found.append(square)
            return found""",
    cases=[(4, 10), (3, 10), (6, 10), *[(times, 130) for times in range(1, 10)], (8, 1), (2, 21)],
    mistakes=[
        Mistake(
            ("last + 1", "last"),
            "Your list misses the squares at the end of the range. Do you try every square up to "
            "`last`, including `last`?",
        ),
        Mistake(("range(1,", "range(2,"), "Your list misses square 1. Do you try it too?"),
        Mistake(
            (", (-1, 0), (0, -1)", ""),
            "Your list misses the squares whose multiple is on their left or below them. Try all "
            "four sides.",
        ),
    ],
    hints=(
        "Try each square in turn. What does `beside` tell you about it?",
        "`6 in [2, 4, 6, 8]` is `True`.",
    ),
    reasoning="It tries every square and every side, so up to `last` it cannot miss one.",
)

CORNERS = Exercise(
    id="hw01-corners",
    unordered=True,
    stub="""
        def corners(r):
            ...""",
    solution="""
        def corners(r):
            last = (2 * r + 1) ** 2
            side = 2 * r
            return [last - 3 * side, last - 2 * side, last - side, last]""",
    other="def corners(r): return [(2 * r - 1) ** 2 + 2 * r * k for k in (1, 2, 3, 4)]",
    forbid=("kl.square_at", "kl.position"),
    cases=[1, 2, 3, 4, 23, 1000, 10**15],
    mistakes=[
        Mistake(
            ("side = 2 * r", "side = 2 * r + 1"),
            "A side holds 2r + 1 squares, but from one corner to the next is one step fewer.",
        ),
        Mistake(
            ("(2 * r + 1) ** 2", "(2 * r - 1) ** 2"),
            "(2r - 1)² is where the ring before ends. Ring r ends on (2r + 1)².",
        ),
    ],
    hints=(
        "You know one corner already: the square on which the ring ends.",
        "On your drawing, how far apart are the corners' numbers in ring 1? In ring 2?",
    ),
    reasoning="The ring ends on a corner. Its 8r squares make four equal runs, so count back by "
    "2r three times.",
)

HOMEWORK = Homework(
    title="Homework 01: squares that share a side",
    text="""
        Square 1 shares a side with its double, square 2. Does any other square share a side with
        its double? A program can try many squares, but the board is endless. For the other
        squares, you will need an argument about rings.

        **You need:** lesson 01, without its optional parts. **Time:** about 45 minutes.""",
    parts=[
        Task(
            title="Four sides",
            text="""
                Return a list of the four squares that share a side with `square`, in the order
                right, up, left, down. For example, `beside(1)` is `[2, 4, 6, 8]`. You may use
                `kl.position` and `kl.square_at`.""",
            exercise=BESIDE,
        ),
        Task(
            title="Beside a multiple",
            text="""
                Find each square that shares a side with square number `times * square`. Try the
                squares from 1 to `last`, both included, and return a list of those that do, in
                any order. For example, `beside_multiple(4, 10)` is `[1, 3]`, because 4 is beside
                1, and 12 is beside 3.""",
            exercise=MULTIPLES,
            marks=4,
        ),
        Task(
            title="The corners of a ring",
            text="""
                Return a list of the four corner squares of ring `r`, in any order. For example,
                `corners(1)` is `[3, 5, 7, 9]`. `r` is at least 1, and may be as large as 10¹⁵,
                so tracing the spiral would take too long. Do not use `kl.square_at` or
                `kl.position`.""",
            exercise=CORNERS,
            marks=2,
        ),
        Written(
            title="No more doubles",
            text="""
                Run `beside_multiple(2, 1000)`, and give the result. Then explain why no other
                square on the whole board shares a side with its double. Start with a square on
                ring r. How small can its double be? How large can a square beside it be?""",
            key="""
                The result is [1, 21, 23]. A square on ring r is more than (2r - 1)², so its double
                is more than 2(2r - 1)². A square beside it is on ring r + 1 at most, so it is at
                most (2r + 3)². On ring 6 those are 242 and 225: the double is too large. Further
                out it stays so, because the widths 2r + 3 and 2r - 1 always differ by 4, and so
                their ratio only shrinks. That leaves rings 0 to 5, which end on square 121, and the
                search tried all of those.""",
            rubric={
                "The complete list": 1,
                "A square beside ring r is at most (2r + 3)², and the double is over 2(2r - 1)²": 1,
                "The double is too large on some ring and on every later ring, with a reason": 1,
                "The search covers all the rings before that one": 1,
            },
        ),
    ],
)

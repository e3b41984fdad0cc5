"""Exercises and quiz for lesson 01, the square spiral."""

from typing import Any

import knightlib as kl
from knightlib import figures
from knightlib.content.evidence import whole_numbers
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed


def holds_18(got: Any) -> str | None:
    if not (place := whole_numbers(got)) or len(place) != 2:
        return "Give x and y as two whole numbers, such as `(1, 0)` for square 2."
    square = kl.square_at(*place)
    return None if square == 18 else f"Position {tuple(place)} is square {square:,}."


PLACE = Exercise(
    id="01-place",
    solution=f"place = {kl.position(18)}",
    other="place = [-2, 1]",
    judge=holds_18,
    forbid=("kl.position",),
    mistakes=[
        Mistake(
            "place = (-2, -1)",
            "That is where 18 would be on a clockwise spiral. Ours goes up from square 2, "
            "and y counts upwards.",
        ),
        Mistake(
            "place = (1, -2)", "Those are the right numbers in the wrong order. x comes first."
        ),
        Mistake("place = (2, 1)", "Is square 18 left or right of square 1? To the left, x < 0."),
        Mistake(
            "place = (-3, 2)",
            "Did you go past a corner? Turn left as soon as the square on your left has no number.",
        ),
        Mistake(
            "place = (-2, 0)",
            "That is one square away from 18. Count again along your spiral: square 1 is at (0, "
            "0).",
            when=lambda got: kl.square_at(*got) in (17, 19),
        ),
    ],
    hints=(
        "Square 13 is the top right corner, at (2, 2). From there the spiral goes left.",
        "It goes left as far as square 17, at (-2, 2). Which way does it turn there?",
    ),
    reasoning="Squares 13 to 17 make the top row, where y is 2. Square 17 is the corner at "
    "(-2, 2). The spiral turns down there, so x stays at -2 and y falls to 1.",
)

TURN = Exercise(
    id="01-turn",
    solution="""
        def turn_left(direction):
            dx, dy = direction
            return (-dy, dx)""",
    other="""
        def turn_left(direction):
            order = [(1, 0), (0, 1), (-1, 0), (0, -1)]
            return order[(order.index(direction) + 1) % 4]""",
    cases=[((1, 0),), ((0, 1),), ((-1, 0),), ((0, -1),)],
    mistakes=[
        Mistake(
            ("(-dy, dx)", "(dy, -dx)"),
            "That turns right, and would make a clockwise spiral. After right comes up, (0, 1).",
        ),
        Mistake(
            ("(-dy, dx)", "(dy, dx)"),
            "Your function turns right into up, but it turns up back into right. Which part needs "
            "a minus sign?",
        ),
        Mistake(
            ("(-dy, dx)", "(-dx, -dy)"), "That is a half turn: it gives the opposite direction."
        ),
        Mistake(
            ("return (-dy, dx)", "dx = -dy\n    dy = dx\n    return (dx, dy)"),
            "Both parts of your result are always equal. Did you change `dx`, and then use its "
            "new value to make `dy`?",
        ),
        Mistake(
            ("return (-dy, dx)", "print((-dy, dx))"),
            "Your function returned `None`. Did you `print` the answer? `print` shows it to you, "
            "but only `return` gives it to the code that made the call.",
        ),
    ],
    hints=(
        "Write the four turns in a column: (1, 0) becomes (0, 1), (0, 1) becomes (-1, 0), and so "
        "on. Where does each old part go?",
        "The two parts swap places, and one of them changes sign. Use (0, 1) to find out which.",
    ),
    reasoning="A left turn changes right into up, so the old dx is the new dy. It changes up into "
    "left, so the new dx is the old dy with its sign changed.",
)

RING = Exercise(
    id="01-ring",
    solution="""
        def ring_of(square):
            r = 0
            while (2 * r + 1) ** 2 < square:
                r = r + 1
            return r""",
    other="""
        def ring_of(square):
            x, y = kl.position(square)
            return max(abs(x), abs(y))""",
    cases=[*range(1, 123), 2025, 2026, 2084, 10**6],
    forbid=("kl.ring",),
    mistakes=[
        Mistake(
            ("< square", "<= square"),
            "For squares 1, 9, 25 and 49, your result is 1 too large. Each of them is the last "
            "square of its ring, and not the first of the next.",
        ),
        Mistake(("return r", "return r + 1"), "Every answer is 1 too big. Square 1 is ring 0."),
        Mistake(("r = 0", "r = 1"), "Only square 1 is wrong. It is a ring by itself: ring 0."),
        Mistake(
            ("return r", "return 2 * r + 1"),
            "That is the width of the ring, 2r + 1. The ring's number is r.",
        ),
        Mistake(
            ("while", "if"),
            "Your result is never more than 1. Can your code add 1 many times? An `if` adds it "
            "only once, and so does a loop with a `return` inside it.",
        ),
        Mistake(
            ("(2 * r + 1) ** 2", "2 * r + 1**2"),
            "Your results are those of a ring that ends on square 2r + 1. It ends on `(2 * r + 1) "
            "** 2`. Do you have both the brackets and the power?",
        ),
        Mistake(
            ("** 2", "^ 2"),
            "These results come from using `^` for a power. In Python, a power is written `**`.",
        ),
    ],
    picture=lambda got, square: figures.board(
        f"Square {square} and its ring",
        radius=kl.ring(square) + 1,
        groups={
            "its ring": [s for s in range(1, 3000) if kl.ring(s) == kl.ring(square)],
            f"square {square}": [square],
        },
        size=3,
    ),
    hints=(
        "Ring r ends on `(2 * r + 1) ** 2`. Find the first ring that ends on `square` or after it.",
        "Start with `r = 0`. While ring r ends before `square`, add 1 to r. Then return r.",
    ),
    reasoning="Try the rings in order. The square is in the first ring that ends on it or after "
    "it. The test is `<`, because a ring includes its last square.",
)


def far_apart(got: Any) -> str | None:
    if not (pair := whole_numbers(got, list | tuple | set)) or len(pair) != 2:
        return "Give the numbers of two squares, not their positions: for example, `(1, 8)`."
    a, b = pair
    (x, y), (u, v) = kl.position(a), kl.position(b)
    if abs(x - u) + abs(y - v) != 1:
        return f"Square {a} is at {x, y} and square {b} is at {u, v}. They do not share a side."
    if abs(a - b) <= 1000:
        return f"They share a side, but they differ by only {abs(a - b):,}. Go further out."
    return None


GAP = Exercise(
    id="01-gap",
    solution=f"pair = ({kl.square_at(200, 0)}, {kl.square_at(201, 0)})",
    other="pair = [kl.square_at(5, -10**20), kl.square_at(5, 1 - 10**20)]",
    judge=far_apart,
    mistakes=[
        Mistake(
            "pair = (100000, 100001)",
            "Those two numbers differ by only 1. Try two squares that are in different rings.",
            when=lambda got: abs(got[0] - got[1]) == 1,
        ),
    ],
    hints=(
        "If two squares share a side but are in different rings, the spiral usually goes once "
        "around the centre between them.",
        "Ring r has 8r squares. Pick r so that this is well over 1,000. Put it in the explorer's "
        "x box, with y = 0.",
    ),
    reasoning="These are at (200, 0) and (201, 0). To get from one to the other, the spiral goes "
    "all the way round, and ring r has 8r squares. So the difference grows without limit.",
)

CORNER = Exercise(
    id="01-corner",
    solution="""
        def square_at(x, y):
            r = max(abs(x), abs(y))
            last = (2 * r + 1) ** 2
            if x == r and y != -r:  # right side
                return last - (7 * r - y)
            if y == r:  # top side
                return last - (5 * r + x)
            if x == -r:  # left side
                return last - (3 * r + y)
            return last - (r - x)  # bottom side""",
    faulty=(" and y != -r", ""),
    other="""
        def square_at(x, y):
            r = max(abs(x), abs(y))
            last = (2 * r + 1) ** 2
            if y == -r:
                return last - (r - x)
            if x == r:
                return last - (7 * r - y)
            return last - (5 * r + x if y == r else 3 * r + y)""",
    cases=[kl.position(square) for square in [*range(1, 122), 2025, 2084, 10**30]],
    forbid=("kl.square_at",),
    mistakes=[
        Mistake(
            ("last = ", "y = -y\n    last = "),
            "Top and bottom have changed places, which makes a clockwise spiral.",
        ),
        Mistake(
            (" and y != -r", " and (x, y) != (1, -1)"),
            "This position is a bottom right corner, so it holds the last square of its ring. "
            "Your result is the last square of the ring before. Which side does your code put "
            "this corner on?",
            when=lambda got, x, y: x == -y > 0 and got == (2 * x - 1) ** 2,
        ),
    ],
    hints=(
        "Compare `square_at(x, y)` with `kl.square_at(x, y)` for the nine middle squares. "
        "Which one is wrong?",
        "A corner is on two sides, and the code uses the first `if` that is true. Which side "
        "should (r, -r) belong to?",
    ),
    reasoning="At three corners the two sides' formulas agree. At the bottom right they do not: "
    "that is where the ring ends, but the right side's formula counts from where the ring begins. "
    "Testing the bottom side first also fixes it. When you test code, try the corners.",
)

EXERCISES = [PLACE, TURN, RING, GAP, CORNER]

QUIZ = [
    Typed(
        "01-diagonal",
        "Which square is at (5, -5)?",
        right=kl.square_at(5, -5),
        why="It ends ring 5, so it completes a block 11 squares wide and 11 high.",
        wrong={
            25: "25 fills a block that is 5 squares wide. This block goes from x = -5 to x = 5.",
            100: "From -5 to 5 there are 11 columns: count column 0 too.",
            kl.square_at(4, -4): "That ends ring 4. Square 1 is ring 0.",
            kl.square_at(5, 5): "That is at (5, 5). A negative y is below square 1.",
        },
    ),
    Typed(
        "01-lap",
        "How many squares are in ring 10?",
        right=kl.square_at(10, -10) - kl.square_at(9, -9),
        why="It is a block of 21 by 21 without the block of 19 by 19 inside: 441 - 361, or 8r.",
        wrong={
            441: "That counts the rings inside it too.",
            84: "Four sides of 21 count each corner twice.",
            40: "A side goes from -10 to 10, so it is about 20 squares long, not 10.",
        },
    ),
    Choice(
        "01-near",
        "Take any two squares. Which of these is always true?",
        right="If their numbers differ by 1, they share a side.",
        why="The spiral never jumps, so each square shares a side with the next. The reverse is "
        "false: squares in different rings can share a side too.",
        wrong={
            "If they share a side, their numbers differ by 1.": "Squares 1 and 8 share a side.",
            "If their numbers differ by 1, they are in the same ring.": "Square 9 ends ring 1, "
            "and square 10 begins ring 2.",
            "The larger number is further from square 1, in a straight line.": "Square 3 is at "
            "a corner, (1, 1). Square 4 is nearer, at (0, 1).",
        },
    ),
    Choice(
        "01-dict",
        "After `positions = {1: (0, 0), 2: (1, 0), 3: (1, 1)}` and `x, y = positions[2]`, "
        "what are `x` and `y`?",
        right="`x` is 1 and `y` is 0.",
        why="The key 2 gives the tuple (1, 0). Unpacking gives its first item to `x`, and its "
        "second to `y`.",
        wrong={
            "`x` is 1 and `y` is 1.": "That is the value at index 2 of a list. A dict has no "
            "indexes: it looks for the key 2.",
            "`x` is 2 and `y` is (1, 0).": "A look-up gives only the value, without its key.",
            "Both are (1, 0).": "With two names on the left, each gets one part of the tuple.",
        },
    ),
    Choice(
        "01-further",
        "Square 1,000,000 is in ring 500. About which ring holds square 4,000,000?",
        right=f"Ring {kl.ring(4_000_000):,}",
        why="A block twice as wide is also twice as high, so it holds four times the squares.",
        wrong={
            "Ring 2,000": "That would be true if all rings were the same size. But outer rings "
            "are larger.",
            "Ring 8,000": "The ring's number grows more slowly than the square's number, not "
            "faster.",
            "Ring 504": "Rings there hold about 4,000 squares each. Four more are far too few.",
        },
    ),
]

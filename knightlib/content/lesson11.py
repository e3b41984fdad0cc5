"""Exercises and quiz for lesson 11, your own knight."""

from collections.abc import Callable
from typing import Any

import knightlib as kl
from knightlib import figures
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed

Key = Callable[[int], Any]


def _scores_lowest(got: Any) -> str | None:
    if got not in kl.neighbours(1):
        return "Give one of the eight neighbours, as a number."
    if got == min(kl.neighbours(1), key=lambda square: abs(square - 17)):
        return None
    return f"Square {got} scores {abs(got - 17)}, and another neighbour wins."


FIRST = Exercise(
    id="11-first",
    solution=f"first = {min(kl.neighbours(1), key=lambda square: abs(square - 17))}",
    judge=_scores_lowest,
    mistakes=[
        Mistake("first = 18", "Two squares have the lowest score. Which one wins a tie?"),
        Mistake("first = 1", "1 is the lowest score. Give the square that has this score."),
        Mistake(
            "first = 10", "That is the smallest square, but it does not have the lowest score."
        ),
        Mistake("first = 24", "That square has the highest score. The lowest score wins."),
        Mistake("first = 17", "Square 17 would score 0, but it is not a neighbour of square 1."),
    ],
    hints=(
        "Write each neighbour's score under it. Square 10 scores 7.",
        "The lowest score wins, and the smaller square wins a tie.",
    ),
    reasoning="The scores are 7, 5, 3, 1, 1, 3, 5 and 7. Squares 16 and 18 tie, and 16 is smaller.",
)

DISTANCE = Exercise(
    id="11-distance",
    solution="""
        def distance(square):
            x, y = kl.position(square)
            return x * x + y * y""",
    other="def distance(square): return sum(part**2 for part in kl.position(square))",
    cases=[*range(1, 50), 2084],
    mistakes=[
        Mistake(
            ("x * x + y * y", "x ^ 2 + y ^ 2"),
            "In Python, `^` is not a power. Write `x**2` or `x * x`.",
        ),
        Mistake(
            ("x * x + y * y", "(x * x + y * y) ** 0.5"),
            "Square 3 is at (1, 1), so its score should be 2. Yours is about the square root of 2. "
            "Does your function return x² + y² itself?",
            when=lambda got, square: square == 3 and 1.41 < got < 1.42,
        ),
        Mistake(
            ("x * x + y * y", "abs(x) + abs(y)"),
            "That is the distance along rows and columns. The task asks for x² + y².",
        ),
        Mistake(
            ("x * x + y * y", "x * 2 + y * 2"), "That is 2x + 2y. For x², write `x**2` or `x * x`."
        ),
        Mistake(
            ("x * x + y * y", "square * square"),
            "That uses the square's number. Use its position, from `kl.position`.",
        ),
    ],
    hints=(
        "`kl.position(square)` returns a pair.",
        "Unpack it with `x, y = kl.position(square)`.",
    ),
    reasoning="""
        A key needs only to put the squares in the right order, so it needs no square root. This
        knight fills a disc, and makes about eleven times as many moves as the classic knight.""",
)


def _takes_sevens(key: Key) -> str | None:
    """Any scores will do, so long as the knight makes the right moves."""
    right = kl.greedy_walk(None, prefer=lambda square: square % 10 != 7).squares
    try:
        got = kl.greedy_walk(None, prefer=key, max_steps=len(right)).squares
    except TypeError as error:
        return str(error)
    for move, (a, b) in enumerate(zip(got, right, strict=False)):
        if a != b:
            return f"At move {move} your knight goes from {got[move - 1]} to {a}, and not to {b}."
    return None


SEVENS = Exercise(
    id="11-sevens",
    solution="""
        def sevens_first(square):
            if square % 10 == 7:
                return 0
            return 1""",
    faulty=("return 0\n    return 1", "return 1"),
    other="def sevens_first(square): return (square % 10 != 7, square)",
    judge=_takes_sevens,
    mistakes=[
        Mistake(
            ("return 0\n    return 1", "return 0"),
            "`sevens_first(10)` returns `None`. Does every square get a score?",
            when=lambda key: key(10) is None,
        ),
        Mistake(
            ("return 0\n    return 1", "return 1\n    return 0"),
            "Your key gives square 17 a higher score than 16 and 18. Which score wins, the "
            "highest or the lowest?",
            when=lambda key: key(17) > key(18) and key(17) > key(16),
        ),
        Mistake(
            ("return 0", "return -square"),
            "Your key gives square 27 a lower score than 17. Which of the two should win?",
            when=lambda key: key(27) < key(17) < key(18),
        ),
        Mistake(
            ("square % 10 == 7", "square % 7 == 0"),
            "Your key gives square 21 a lower score than 17. Which of the two ends in 7?",
            when=lambda key: key(21) < key(17) and key(28) < key(27),
        ),
    ],
    hints=(
        "What does `sevens_first(10)` return?",
        "Every square needs a score, and a square that ends in 7 needs the lower score.",
    ),
    reasoning="""
        A function that ends without a `return` gives `None`, which cannot be compared. And `min`
        takes the lowest score, so a square that ends in 7 needs a low one. Two different scores
        are enough, because the smaller square wins a tie.""",
)


def _makes_the_record(key: Key) -> str | None:
    try:
        walk = kl.greedy_walk(10, prefer=key)
    except (TypeError, ValueError) as error:
        return str(error)
    record = kl.best_known(10).walk
    if walk.steps == record.steps:
        return None
    pairs = enumerate(zip(walk.squares, record.squares, strict=False))
    move, (mine, theirs) = next((move, pair) for move, pair in pairs if pair[0] != pair[1])
    return (
        f"Your knight's walk has length {walk.steps}. It differs from `record` at move {move}, "
        f"where it prefers square {mine} to square {theirs}."
    )


def _has_no_score(key: Key) -> bool:
    try:
        return key(_left_out()) is None
    except (ValueError, KeyError):
        return True


def _left_out() -> int:
    """A square in reach that the longest walk does not visit."""
    return min(kl.reachable(10) - set(kl.best_known(10).walk.squares))


ORACLE = Exercise(
    id="11-oracle",
    solution="""
        record = kl.best_known(10).walk.squares


        def oracle(square):
            if square in record:
                return record.index(square)
            return len(record)""",
    other="""
        place = {square: i for i, square in enumerate(kl.best_known(10).walk.squares)}
        def oracle(square): return place.get(square, float("inf"))""",
    judge=_makes_the_record,
    mistakes=[
        Mistake(
            ("record.index(square)", "record[square]"),
            "`oracle(20)` returns the square that the walk reaches at move 20. Would it help more "
            "to know the move at which the walk reaches square 20?",
            when=lambda key: all(key(n) == kl.best_known(10).walk.squares[n] for n in (20, 22)),
        ),
        Mistake(
            ("if square in record:", "if True:"),
            "Your key gives no score to a square that is not in the longest walk. The knight needs "
            "a score for every legal move. What should such a square get?",
            when=_has_no_score,
        ),
        Mistake(
            ("record.index(square)", "0"),
            "Squares 20, 22 and 24 all get the same score. Which should the knight take first?",
            when=lambda key: key(20) == key(22) == key(24) != key(_left_out()),
        ),
        Mistake(
            ("return len(record)", "return -1"),
            "A square that is not in the longest walk gets a lower score than that walk's first "
            "move. The lowest score wins, so which of the two should have it?",
            when=lambda key: key(_left_out()) < key(kl.best_known(10).walk.squares[1]),
        ),
    ],
    picture=lambda key: figures.walks(kl.greedy_walk(10, prefer=key), names=["Your knight"]),
    hints=(
        "Some squares of `record` are not visited yet. Which of them should win?",
        "`record.index(square)` is a square's place in the walk. Give other squares a high score.",
    ),
    reasoning="""
        The next square of the record is always a legal move, and every square with a lower score
        is already visited. So the knight follows the record. But this key had to be given the
        answer. We still needed a search to find the walk, and to prove that it is the longest.""",
)

EXERCISES = [FIRST, DISTANCE, SEVENS, ORACLE]

QUIZ = [
    Typed(
        "11-min",
        "What is `min([14, 29, 35, 61], key=lambda square: -(square % 10))`?",
        right=min([14, 29, 35, 61], key=lambda square: -(square % 10)),
        why="The scores are -4, -9, -5 and -1. The lowest is -9, which belongs to 29.",
        wrong={
            -9: "That is the lowest score. `min` returns the item that has it.",
            9: "That is a last digit. `min` returns one of the items.",
            14: "That is the smallest item, but the key decides.",
            61: "That has the smallest last digit. The minus sign reverses the order.",
        },
    ),
    Typed(
        "11-leaper",
        "How many neighbours does a square have for the (0, 3)-leaper?",
        right=len(kl.neighbours(1, leap=(0, 3))),
        why="Three squares up, down, left or right. A sideways step of 0 has only one direction.",
        wrong={
            8: "A step of 0 to the left and a step of 0 to the right reach the same square.",
            2: "It can leap along a column as well as along a row.",
        },
    ),
    Choice(
        "11-same",
        "Which key gives the same walk as the classic knight's?",
        right="`lambda square: 0`",
        why="All squares get the same score, and the smaller square wins a tie.",
        wrong={
            "`lambda square: -square`": "The lowest score now belongs to the largest square.",
            "`lambda square: square % 10`": "That prefers square 20 to square 3.",
            "`lambda square: 1 / square`": "A larger square gets a lower score, and so it wins.",
        },
    ),
    Choice(
        "11-stopped",
        "With no digit rule, your knight is stopped after a million moves. What do you know?",
        right="It can make at least one more move.",
        why="Stopped means that the budget ran out while a legal move was left.",
        wrong={
            "It is never trapped.": "No run shows that. Think of the (1, 7)-leaper.",
            "It will be trapped if the budget is large enough.": "Some knights never are, such as "
            "the one that takes the largest square.",
            "It is repeating the same squares.": "It never returns to a visited square.",
        },
    ),
    Choice(
        "11-wall",
        "The knight that takes the largest square is never trapped with no digit rule. "
        "What happens to it in base 10?",
        right="It is trapped, as every knight in base 10 is.",
        why="A key only chooses among legal moves. The world is finite, so every walk ends.",
        wrong={
            "It escapes, because it always moves outwards.": "The digit rule can forbid the "
            "outward leaps, and no legal move crosses the wall of ones.",
            "It makes the longest walk, because it moves away from visited squares.": "It still "
            "looks only one leap ahead, and it does worse than the greedy knight.",
            "Only a run could tell whether it is ever trapped.": "The wall of ones proves that "
            "it is, whatever its key.",
        },
    ),
]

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
    return f"Square {got} scores {abs(got - 17)}, and another neighbour wins over it."


FIRST = Exercise(
    id="11-first",
    solution=f"first = {min(kl.neighbours(1), key=lambda square: abs(square - 17))}",
    judge=_scores_lowest,
    mistakes=[
        Mistake("first = 18", "That square has the lowest score, but so has another. Who wins?"),
        Mistake("first = 1", "That is the lowest score. Give the square that has it."),
        Mistake("first = 10", "That is the smallest square, but the score comes first."),
        Mistake("first = 24", "That square has the highest score. The lowest score wins."),
        Mistake("first = 17", "Square 17 would score 0, but it is not a neighbour of square 1."),
    ],
    hints=(
        "Write each neighbour's score under it. Square 10 scores 7.",
        "The lowest score wins, and a tie goes to the smaller square.",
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
            "Leave out the square root. The order is the same, and whole numbers tie exactly.",
            when=lambda got, square: square == 3 and 1.41 < got < 1.42,
        ),
        Mistake(
            ("x * x + y * y", "abs(x) + abs(y)"),
            "That is the distance along rows and columns. Square each part before you add.",
        ),
        Mistake(("x * x + y * y", "x * 2 + y * 2"), "`x * 2` doubles x. To square it, use `x**2`."),
        Mistake(
            ("x * x + y * y", "square * square"),
            "That squares the square's number. Find its position first, with `kl.position`.",
        ),
    ],
    hints=(
        "`kl.position(square)` returns a pair.",
        "Unpack it with `x, y = kl.position(square)`.",
    ),
    reasoning="""
        A key needs only to put the squares in the right order, so the square root can go. This
        knight fills a disc, and lasts about eleven times as long as the classic knight.""",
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
            "A square that does not end in 7 gets no score: the function returns `None`.",
            when=lambda key: key(10) is None,
        ),
        Mistake(
            ("return 0\n    return 1", "return 1\n    return 0"),
            "Your knight avoids the sevens. The lowest score wins.",
            when=lambda key: key(17) > key(18) and key(17) > key(16),
        ),
        Mistake(
            ("return 0", "return -square"),
            "Among several sevens, your knight takes the largest.",
            when=lambda key: key(27) < key(17) < key(18),
        ),
        Mistake(
            ("square % 10 == 7", "square % 7 == 0"),
            "Your knight likes the multiples of 7. A last digit is `square % 10`.",
            when=lambda key: key(21) < key(17) and key(28) < key(27),
        ),
    ],
    hints=(
        "What does `sevens_first(10)` return?",
        "Every square needs a score, and a seven's must be the lower one.",
    ),
    reasoning="""
        A function that ends without a `return` gives `None`, which cannot be compared. And `min`
        wants the lowest score, so a favourite needs a low one. Two scores are enough, because a
        tie goes to the smaller square.""",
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
        f"Your knight's walk has length {walk.steps}. It leaves the record at move {move}, "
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
            "`record[20]` is the square reached at move 20. You need the reverse: the move at "
            "which square 20 is reached.",
            when=lambda key: all(key(n) == kl.best_known(10).walk.squares[n] for n in (20, 22)),
        ),
        Mistake(
            ("if square in record:", "if True:"),
            "The knight also considers squares that are not in `record`. They need a score too.",
            when=_has_no_score,
        ),
        Mistake(
            ("record.index(square)", "0"),
            "Your key says which squares are on the record walk, but not in what order.",
            when=lambda key: key(20) == key(22) == key(24) != key(_left_out()),
        ),
        Mistake(
            ("return len(record)", "return -1"),
            "Your key prefers the squares that are not in `record`. The lowest score wins.",
            when=lambda key: key(_left_out()) < key(kl.best_known(10).walk.squares[1]),
        ),
    ],
    picture=lambda key: figures.walks(kl.greedy_walk(10, prefer=key), names=["Your knight"]),
    hints=(
        "Of the squares in `record` that are not yet visited, which one should win?",
        "`record.index(square)` is a square's place in the walk. Give other squares a high score.",
    ),
    reasoning="""
        The next square of the record is always a legal move, and every square with a lower score
        is visited, so the knight takes it. In this way any walk that ends in a trap is the greedy
        walk of some key. But this key had to be told the answer. Finding the walk, and proving it
        longest, still took a search.""",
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
            61: "That has the smallest last digit. The minus sign turns the order round.",
        },
    ),
    Typed(
        "11-leaper",
        "How many neighbours does a square have for the (0, 3)-leaper?",
        right=len(kl.neighbours(1, leap=(0, 3))),
        why="Three squares up, down, left or right. A sideways step of 0 has only one direction.",
        wrong={
            8: "No squares to the left is the same as no squares to the right, so leaps coincide.",
            2: "It can leap along a column as well as along a row.",
        },
    ),
    Choice(
        "11-same",
        "Which key gives the same walk as the classic knight's?",
        right="`lambda square: 0`",
        why="Every move is a tie, and a tie goes to the smaller square.",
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
            "It is never trapped.": "No run shows that. The (1, 7)-leaper looked safe too.",
            "It will be trapped if the budget is large enough.": "Some knights never are, such as "
            "the one that takes the largest square.",
            "It is going round in a loop.": "It never returns to a visited square.",
        },
    ),
    Choice(
        "11-wall",
        "The knight that takes the largest square is never trapped with no digit rule. "
        "What happens to it in base 10?",
        right="It is trapped, as every knight in base 10 is.",
        why="A key only chooses among legal moves. The world is finite, so every walk ends.",
        wrong={
            "It escapes, because it always heads outwards.": "The digit rule can forbid the "
            "outward leaps, and no legal move crosses the wall of ones.",
            "It makes the longest walk, because it keeps clear of its own tracks.": "It still "
            "looks only one leap ahead, and it does worse than the greedy knight.",
            "Only a run could tell whether it is ever trapped.": "The wall of ones settles that "
            "for every key at once.",
        },
    ),
]

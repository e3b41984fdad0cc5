"""Exercises and quiz for lesson 08: flood fill, graphs and the wall of ones."""

from collections import deque
from itertools import pairwise
from typing import Any

import knightlib as kl
from knightlib import figures
from knightlib.content.evidence import whole_numbers
from knightlib.content.from_lesson08 import stepping_stones
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed

FIRST = set(kl.legal_moves(1, base=4))
SECOND = {target for square in FIRST for target in kl.legal_moves(square, base=4)} - {1}


def is_wave_2(got: Any) -> str | None:
    if (squares := whole_numbers(got, set | frozenset | list | tuple)) is None:
        return "Give a set of squares, such as `{10, 12, 14}`."
    if extra := set(squares) - SECOND:
        wet = {1: 0} | dict.fromkeys(FIRST, 1)
        square = min(extra)
        why = f"is in wave {wet[square]}" if square in wet else "is not one legal move from wave 1"
        return f"Square {square} {why}."
    if missing := SECOND - set(squares):
        source = min(FIRST.intersection(kl.legal_moves(min(missing), base=4)))
        return (
            f"Your set is missing {len(missing)} of the squares. Look at the moves from {source}."
        )
    return None


WAVE = Exercise(
    id="08-wave",
    solution=f"wave_2 = set({sorted(SECOND)})",
    other=f"wave_2 = {sorted(SECOND)}",
    judge=is_wave_2,
    mistakes=[
        Mistake(f"wave_2 = {SECOND | {1}}", "Square 1 is wet already, so it is in no later wave."),
        Mistake(f"wave_2 = {SECOND | FIRST}", "The squares of wave 1 are wet already."),
        Mistake(
            f"wave_2 = {set(kl.legal_moves(10, base=4)) - {1}}",
            "Those are only the moves from square 10. The water spreads from 12 and 14 too.",
        ),
    ],
    hints=(
        "Collect the moves from squares 10, 12 and 14.",
        "Remove any square that an earlier wave has reached. Write the rest in curly brackets.",
    ),
    reasoning="Wave 2 is every square one move from wave 1, except square 1, which is wet already.",
)

ORDER = Exercise(
    id="08-order",
    solution="""
        def fewest_moves(graph):
            wave = {1: 0}
            queue = deque([1])
            while queue:
                square = queue.popleft()
                for target in graph[square]:
                    if target not in wave:
                        wave[target] = wave[square] + 1
                        queue.append(target)
            return wave""",
    given={"deque": deque},
    faulty=("popleft()", "pop()"),
    cases=[
        {1: (2,), 2: (1,)},
        {1: (2, 4), 2: (1, 3), 3: (2, 6), 4: (1, 5), 5: (4, 6), 6: (3, 5)},
        kl.move_graph(4),
        kl.move_graph(5),
    ],
    mistakes=[
        Mistake(("{1: 0}", "{1: 1}"), "Square 1 takes no move to reach, so its wave is 0."),
        Mistake(
            ("popleft()", "pop(0)"),
            "A deque's `pop` takes no argument. To take the oldest item, use `popleft()`.",
        ),
    ],
    hints=(
        "A square keeps the first number that it is given. When is that number the smallest?",
        "Which end of the queue does `pop` take from?",
    ),
    reasoning="`pop` takes the newest square, which makes the queue a stack. `popleft` takes the "
    "oldest, so each wave is finished before the next, and the first route to a square is a "
    "shortest one.",
)

RINGS = Exercise(
    id="08-rings",
    solution="""
        def whole_rings(low, high):
            rings = []
            for r in range(1, kl.ring(high) + 1):
                first = (2 * r - 1) ** 2 + 1
                last = (2 * r + 1) ** 2
                if low <= first and last <= high:
                    rings.append(r)
            return rings""",
    other="""
        def whole_rings(low, high):
            return list(range(kl.ring(low - 1) + 1, kl.ring(high + 1)))""",
    cases=[(2, 9), (3, 9), (2, 24), (10, 19), (10, 50), (100, 199), (400, 799), (1000, 1999)],
    draw=lambda dice: tuple(sorted(dice.sample(range(2, 130), 2))),
    mistakes=[
        Mistake(("last <= high", "last < high"), "A ring that ends exactly on `high` is missing."),
        Mistake(
            ("** 2 + 1", "** 2"),
            "A ring that starts exactly on `low` is missing. Which square does your code take as "
            "the ring's first, and how does it compare that with `low`?",
        ),
        Mistake(
            ("low <= first and last <= high", "low <= last"),
            "Your list has rings that are only partly in the range. Both ends must be in it.",
        ),
    ],
    hints=(
        "Loop over the rings from 1 to `kl.ring(high)`, and work out where each starts and ends.",
        "Ring `r` starts on `(2 * r - 1) ** 2 + 1`. Keep it if both of its ends are in the range.",
    ),
    reasoning="A ring's numbers have no gaps, so the ring is in the range if both its ends are. "
    "The band from 100 to 199 has one whole ring. The band from 1000 to 1999 has five.",
)


def crosses(got: Any) -> str | None:
    if not (squares := whole_numbers(got)) or len(squares) != 3:
        return "Give a list of three squares. `kl.square_at(x, y)` turns a position into a square."
    rings = [kl.ring(square) for square in squares]
    for a, b in pairwise(squares):
        if b not in kl.neighbours(a):
            return f"Square {b} is not one leap from square {a}."
    if rings[0] < 5 and rings[2] > 7:
        return None
    return f"Your squares are on rings {rings}. Start on ring 4 or less, and end on 8 or more."


THREE = Exercise(
    id="08-three",
    solution="crossing = [kl.square_at(4, 0), kl.square_at(6, 1), kl.square_at(8, 0)]",
    other="crossing = [kl.square_at(0, -4), kl.square_at(1, -6), kl.square_at(2, -8)]",
    judge=crosses,
    mistakes=[
        Mistake(
            "crossing = [kl.square_at(4, 0), kl.square_at(5, 2), kl.square_at(7, 1)]",
            "Your second square is on ring 5, and a leap from there reaches ring 7 at most. "
            "From which rings can a leap reach ring 8?",
            when=lambda got: kl.ring(got[1]) == 5,
        ),
        Mistake(
            "crossing = [kl.square_at(4, 0), kl.square_at(6, 0), kl.square_at(8, 0)]",
            "All your squares have the same y, but a leap changes both x and y.",
            when=lambda got: len({kl.position(square)[1] for square in got}) == 1,
        ),
    ],
    picture=lambda got: figures.board(
        "Your crossing", radius=8, groups={"rings 5 to 7": range(9**2 + 1, 15**2 + 1)}, path=got
    ),
    hints=(
        "Each leap must go two rings further out.",
        "Start at position (4, 0). With each leap, add 2 to x and change y by 1.",
    ),
    reasoning="The knight goes from ring 4 to 6 to 8. Only one of its squares is in the band, so "
    "the digit 1 does not stop it. With a fourth ring, the second leap would end in the band.",
)


def collapses_first(got: Any) -> str | None:
    if not (bases := whole_numbers([got])) or not 300 <= (base := bases[0]) <= 400:
        return "Give one base, from 300 to 400."
    if stones := stepping_stones(base):
        return f"In base {base} that band still has a stepping stone: square {stones[0]}."
    if not all(map(stepping_stones, range(300, base))):
        return f"In base {base} that band has no stepping stone, but it is not the first such base."
    return None


COLLAPSE = Exercise(
    id="08-collapse",
    solution="collapse = min([base for base in range(300, 401) if not stepping_stones(base)])",
    given={"stepping_stones": stepping_stones},
    judge=collapses_first,
    mistakes=[
        Mistake("collapse = 300", "Which band does your loop test, and what does it test for?"),
        Mistake("collapse = 400", "Does your code keep the first base that it finds?"),
    ],
    hints=(
        "The band goes from `base` to `2 * base - 1`, so call `stepping_stones(base)`.",
        "Loop over `range(300, 401)`, and stop at the first base that gives an empty list.",
    ),
    reasoning="With no stepping stone, that band stops the knight. Compare "
    "`len(kl.reachable(collapse))` with the result for the base before. That takes some seconds.",
)

EXERCISES = [WAVE, ORDER, RINGS, THREE, COLLAPSE]

QUIZ = [
    Choice(
        "08-cheap",
        "Why does a flood fill finish in base 10 when backtracking does not?",
        right="It looks at each square only once.",
        why="Backtracking enters a square once for each walk to it. There are few squares, but "
        "very many walks.",
        wrong={
            "A queue is much faster than a stack.": "They are equally fast. A flood fill with a "
            "stack finds the same world just as fast.",
            "It follows only the smallest move from each square.": "That is the greedy knight. "
            "The flood follows every legal move.",
            "It ignores the digit rule.": "It obeys the rule. Without it, no flood would end.",
        },
    ),
    Choice(
        "08-bound",
        f"The world of base 5 has {len(kl.reachable(5))} squares. What does this fact tell you?",
        right=f"No walk has more than {len(kl.reachable(5)) - 1} moves.",
        why="Each move goes to a new square. The longest walk may be much shorter than this bound.",
        wrong={
            f"The longest walk has {len(kl.reachable(5)) - 1} moves.": "Each square is on some "
            "walk, but perhaps no walk visits them all.",
            f"No square above {len(kl.reachable(5))} is in reach.": "The world has gaps. Its "
            f"largest square is {max(kl.reachable(5))}.",
        },
    ),
    Typed(
        "08-band",
        "In base 7, a band starts on square 343, which is written 1000. "
        "Which square ends it? Answer in decimal.",
        right=2 * 7**3 - 1,
        why="It is written 1666. The next square is written 2000, and is twice 343.",
        wrong={
            2 * 7**3: "That is written 2000, so it is just outside.",
            1999: "That ends a band in base 10.",
            1666: "That is its numeral in base 7. Give the square in decimal.",
            7**4 - 1: "That is written 6666. The first digit stops being 1 much sooner.",
        },
    ),
    Typed(
        "08-longer",
        "Suppose that a piece leaps three squares one way and one sideways, with the same digit "
        "rule. How many whole rings does Step 3 need for a wall against this piece?",
        right=2 * 3,
        why="It can land on any of the first three rings, and leap three more from there.",
        wrong={
            3: "It cannot jump over three rings, but it can land on one and leap again.",
            4: "That is for the knight. This piece can land on the third ring and leap out.",
            5: "From the third ring it would reach the sixth, which is outside.",
        },
    ),
    Choice(
        "08-thin",
        "A band has only three whole rings. What does the proof say about it?",
        right="Nothing: the band may or may not stop the knight.",
        why="Four rings are always enough. Three stop the knight in base 20, but not in base 19.",
        wrong={
            "The knight can get across it.": "In base 20, a band with three stops the knight.",
            "The knight cannot get across it.": "In base 19, it crosses a band with three.",
            "That base has an infinite world.": "Later bands are thicker, and one is a wall.",
        },
    ),
]

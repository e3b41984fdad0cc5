"""Lesson 05: counting the options."""

import itertools
import math
import operator
from collections.abc import Sequence
from typing import Any

import knightlib as kl
from knightlib.content.evidence import goes_in_circles
from knightlib.content.from_lesson05 import LEAPS, probe
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed

STORIES = {
    "medals": math.perm(12, 3),
    "scoops": math.comb(12 + 3 - 1, 3),
    "codes": 12**3,
    "teams": math.comb(12, 3),
}


MEANINGS = {
    STORIES["medals"]: "counts arrangements: order matters, and nothing repeats",
    STORIES["scoops"]: "counts multisets: order does not matter, and repeats are allowed",
    STORIES["codes"]: "counts words: order matters, and repeats are allowed",
    STORIES["teams"]: "counts combinations: order does not matter, and nothing repeats",
    math.factorial(12): "counts the orders of all 12, but only three are chosen",
    12 * 3: "is 12 + 12 + 12, but the numbers of options must be multiplied",
}


def fits_the_stories(got: Any) -> str | None:
    if not isinstance(got, dict) or got.keys() != STORIES.keys():
        return f"`counts` should be a dict with the keys {', '.join(STORIES)}."
    if not all(isinstance(count, int | float) for count in got.values()):
        return "Each value should be one number, such as `5**2`, with no quotes."
    unknown = "is none of the five formulas with n = 12 and k = 3"
    wrong = [
        f"For {name}, your number {MEANINGS.get(got[name], unknown)}."
        for name, count in STORIES.items()
        if got[name] != count
    ]
    return "\n\n".join(wrong) or None


KINDS = Exercise(
    id="05-kinds",
    solution="""
        counts = {
            "medals": math.perm(12, 3),
            "scoops": math.comb(12 + 3 - 1, 3),
            "codes": 12**3,
            "teams": math.comb(12, 3),
        }""",
    other='counts = {"medals": 1320, "scoops": 364, "codes": 1728, "teams": 220}',
    given={"math": math},
    judge=fits_the_stories,
    mistakes=[
        Mistake(("12**3", "3**12"), "Each of 3 presses has 12 options: that is 12 × 12 × 12."),
        Mistake(("12**3", "12 ^ 3"), "In Python a power is written `**`, not `^`."),
        Mistake(("12 + 3 - 1", "12"), "Two scoops may have the same flavour."),
        Mistake(
            ("math.comb(12, 3)", "math.perm(12, 3)"),
            "The same three people, picked in another order, are the same team.",
        ),
    ],
    hints=(
        "In every story n = 12 and k = 3. Swap two of the three choices: is the result different?",
        "Each story is a different kind, and none is a permutation.",
    ),
    reasoning="Medals are arrangements: order matters and nobody wins two. Scoops are multisets. "
    "Codes are words. Teams are combinations.",
)

PAIRS = Exercise(
    id="05-pairs",
    solution="""
        def count_pairs(last, base):
            count = 0
            for a, b in itertools.combinations(range(1, last + 1), 2):
                if len(kl.digit_set(a, base) & kl.digit_set(b, base)) == 0:
                    count += 1
            return count""",
    other="""
        def count_pairs(last, base):
            sets = [kl.digit_set(number, base) for number in range(1, last + 1)]
            return sum(a.isdisjoint(b) for a, b in itertools.product(sets, sets)) // 2""",
    given={"itertools": itertools},
    cases=[(3, 10), (4, 3), (12, 10), (20, 2), (25, 4), (40, 10)],
    mistakes=[
        Mistake(
            ("combinations", "permutations"),
            "Every result is twice the right count. Does your list hold each pair in both orders? "
            "Which kind ignores order?",
        ),
        Mistake(
            ("kl.digit_set(a, base) & kl.digit_set(b, base)", "set(str(a)) & set(str(b))"),
            "You compared the decimal digits, whatever the base.",
        ),
        Mistake(
            ("last + 1", "last"),
            "Your counts miss the pairs that contain `last`. Where does your range stop?",
        ),
        Mistake(
            ("range(1, ", "range("),
            "Your counts include the pairs that contain 0. The numbers start at 1.",
        ),
        Mistake(("== 0", "> 0"), "You counted the pairs that do share a digit."),
    ],
    hints=(
        "Order does not matter, and a number is not paired with itself. Which kind is that?",
        "Loop with `for a, b in itertools.combinations(numbers, 2):` and test each pair with `&`.",
    ),
    reasoning="List the C(last, 2) combinations, test each one, and count those that pass. That is "
    "a whole exhaustive search.",
)

HOME = Exercise(
    id="05-home",
    solution="""
        def round_trips(k):
            count = 0
            for word in itertools.product(LEAPS, repeat=k):
                x, y = 0, 0
                for dx, dy in word:
                    x, y = x + dx, y + dy
                if (x, y) == (0, 0):
                    count += 1
            return count""",
    faulty=("product(LEAPS, repeat=k)", "permutations(LEAPS, k)"),
    given={"itertools": itertools, "LEAPS": LEAPS},
    cases=[1, 2, 3, 4],
    mistakes=[
        Mistake(
            ("product(LEAPS, repeat=k)", "combinations_with_replacement(LEAPS, k)"),
            "Leaps may now repeat, but the same leaps in another order make a different trip.",
        ),
        Mistake(
            ("product(LEAPS, repeat=k)", "combinations(LEAPS, k)"),
            "That lists even fewer trips. Order matters here, and a leap may be used again.",
        ),
    ],
    hints=(
        "Find a round trip of four leaps that the loop never looks at.",
        "Make a leap and leap back. Then do the same two leaps again. Which kind of object allows "
        "that?",
    ),
    reasoning="A trip is a word, so it needs `product`. Arrangements never repeat a leap. The test "
    "was right, but a search is exhaustive only if its list is complete.",
)

REACH = Exercise(
    id="05-reach",
    solution="""
        def longest_word(rate, seconds):
            k = 0
            while 8 ** (k + 1) <= rate * seconds:
                k += 1
            return k""",
    other="def longest_word(rate, seconds): return ((rate * seconds).bit_length() - 1) // 3",
    cases=[(10, 10), (1, 7), (8, 8), (1000, 60), (10**9, 86_400), (10**12, 86_400)],
    mistakes=[
        Mistake(
            ("8 ** (k + 1)", "8**k"),
            "Every result is 1 too large: it is the first k that takes too long.",
        ),
        Mistake(
            ("8 ** (k + 1)", "8 * (k + 1)"), "Your results fit `8 * k` words. There are `8**k`."
        ),
        Mistake(("<=", "<"), "A search that uses exactly all of the time does finish."),
        Mistake(("8 ** (k + 1)", "(k + 1) ** 8"), "There are `8**k` words, not `k**8`."),
    ],
    hints=(
        "The computer can test `rate * seconds` words in all.",
        "Start with `k = 0`. While the words of `k + 1` leaps can all be tested, add 1 to `k`.",
    ),
    reasoning="Each extra leap makes eight times as many words. At a billion words a second, a "
    "day is enough for 15 leaps. A computer a thousand times as fast reaches 18.",
)


class MinThenMax:
    """A `choose` that can answer the same question differently, as `random.choice` does."""

    __name__ = "min_then_max"  # what a card calls it

    def __init__(self) -> None:
        self.calls = 0

    def __call__(self, moves: Sequence[int]) -> int:
        self.calls += 1
        return min(moves) if self.calls % 2 else max(moves)


def fits_some_walk(got: list[int], base: int, _: Any) -> bool:
    """Whether a probe could give these estimates, if it were free to pick any moves."""
    paths = [[1]]
    for size, next_size in itertools.pairwise([*got, 0]):
        options = [(path, kl.legal_moves(path[-1], base, visited=path)) for path in paths]
        fitting = [(path, moves) for path, moves in options if size * len(moves) == next_size]
        paths = [[*path, square] for path, moves in fitting for square in moves]
    return got[0] == 1 and bool(fitting)


PROBE = Exercise(
    id="05-probe",
    solution="""
        def my_probe(base, choose):
            path = [1]
            sizes = [1]
            while True:
                moves = kl.legal_moves(path[-1], base, visited=path)
                if len(moves) == 0:
                    return sizes
                sizes.append(sizes[-1] * len(moves))
                path.append(choose(moves))""",
    other="""
        def my_probe(base, choose):
            path, counts = [1], []
            while moves := list(kl.legal_moves(path[-1], base, visited=set(path))):
                counts.append(len(moves))
                path = path + [choose(moves)]
            return [math.prod(counts[:k]) for k in range(len(path))]""",
    given={"math": math, "probe": probe},
    cases=[
        *[(3, min), (2, min), (4, max), (4, min), (5, max), (5, min), (7, max), (10, min)],
        (4, MinThenMax()),
    ],
    forbid=("kl.estimate", "probe"),
    mistakes=[
        Mistake(
            ("sizes[-1] * len(moves)", "len(moves)"),
            "Those are the numbers of moves at each square. A level's estimate is that number "
            "times the estimate for the level before.",
        ),
        Mistake(
            ("sizes[-1] * len(moves)", "sizes[-1] + len(moves)"),
            "Your estimates add the numbers of moves. Every node of a level is assumed to have "
            "that many children, so multiply.",
        ),
        Mistake(
            ("choose(moves)", "min(moves)"),
            "Your probe follows the greedy walk even when `choose` is `max`. "
            "Do you pick each move with `choose(moves)`?",
        ),
        Mistake(
            ("path.append(choose(moves))", "choose(moves)\n        path.append(choose(moves))"),
            "Your probe passes with `min` and with `max`. This `choose` acts as `min` on its first "
            "call, as `max` on its second, and so on. Like `random.choice`, it can give two "
            "answers for the same moves. Do you call it exactly once for each move?",
            when=lambda got, base, choose: isinstance(choose, MinThenMax),
        ),
        Mistake(
            ("return sizes", "return sizes + [0]"),
            "Your list has an extra 0 at the end. When the knight is trapped, add nothing.",
        ),
        Mistake(
            ("return sizes", "return sum(sizes)"),
            "That is the estimate for the whole tree. Return the list, with a size for each level.",
        ),
        Mistake(
            (", visited=path", ""),
            "Your function did not finish, and `path` holds a square more than once. "
            "Do you give `kl.legal_moves` all the visited squares?",
            when=goes_in_circles,
        ),
        Mistake(
            ("choose(moves)", "moves[len(moves) // 2]"),
            "Those are the estimates from a real walk, but not from the walk that `choose` picks. "
            "Do you pick each move with `choose(moves)`, and not with `random.choice`?",
            when=fits_some_walk,
        ),
    ],
    hints=(
        "Start from the loop of the greedy walk. Pick the move with `choose` instead of `min`.",
        "Before each move, add one number to `sizes`: its last number times the number of moves.",
    ),
    reasoning="The probe assumes that every node of a level has as many children as its own node. "
    "So each estimate is the one before it, times the number of legal moves.",
)

EXERCISES = [KINDS, PAIRS, HOME, REACH, PROBE]

CHILDREN = (4, 2, 5)  # of each node on the quiz's probe, before its last
LEVELS = list(itertools.accumulate(CHILDREN, operator.mul, initial=1))

QUIZ = [
    Choice(
        "05-kind",
        "You put 3 identical coins on 3 different squares of a board. Which kind of object is one "
        "way to do that?",
        right="A combination of squares.",
        why="No square repeats, and swapping two identical coins changes nothing.",
        wrong={
            "An arrangement of squares.": "That would need coins that you can tell apart.",
            "A multiset of squares.": "That would let two coins share a square.",
            "A word of squares.": "That would count the order, and let a square repeat.",
        },
    ),
    Typed(
        "05-words",
        "A piece has 4 leaps to choose from. How many words of 5 leaps are there?",
        right=4**5,
        why="Five choices, each with four options: 4 × 4 × 4 × 4 × 4.",
        wrong={5**4: "That is four choices with five options each.", 20: "Multiply five 4s."},
    ),
    Choice(
        "05-log",
        "On a plot whose y axis has a log scale, some counts lie on a rising straight line. What "
        "does each step to the right do?",
        right="It multiplies the count by the same factor.",
        why="On a log scale, moving up the same distance always multiplies by the same factor. "
        "This is exponential growth.",
        wrong={
            "It adds the same amount to the count.": "That is a straight line on an ordinary "
            "scale. On a log scale it would flatten out.",
            "It multiplies the count by a larger factor each time.": "That would curve upwards.",
        },
    ),
    Typed(
        "05-faster",
        "Your computer can test all words of 12 leaps in an hour. A new one is 64 times as fast. "
        "For how many leaps can it test all words in an hour?",
        right=12 + round(math.log(64, 8)),
        why="Each extra leap multiplies the work by 8, and 64 is 8 × 8. So it can test only two "
        "more leaps.",
        wrong={12 * 64: "Each single extra leap multiplies the work by 8.", 2: "Add that to 12."},
    ),
    Typed(
        "05-doomed",
        "You are testing words of 5 leaps. One word's first leap is legal and its second is not. "
        "How many words, itself included, start with those two leaps?",
        right=8 ** (5 - 2),
        why="Three leaps remain, with eight options each. After one test, you could skip all "
        "those words.",
        wrong={8**2: "Count the ways to fill the other three places.", 24: "Multiply three 8s."},
    ),
    Typed(
        "05-estimate",
        "A probe starts at the root of a tree, which has 4 children. The next node that it reaches "
        "has 2 children, the next has 5, and the next has none. What is this probe's estimate of "
        "the number of nodes in the whole tree, including the root?",
        right=sum(LEVELS),
        why="The probe assumes that every node of a level has as many children as its own node. "
        "So it estimates the levels as 1, 4, 4 × 2 and 4 × 2 × 5, and adds them up.",
        wrong={
            LEVELS[-1]: "That is the estimate for the last level only. Add up all the levels.",
            sum(LEVELS[1:]): "Add 1 for the root.",
            1 + sum(CHILDREN): "Those are only the nodes that the probe saw. Assume that every "
            "node of a level has as many children as the probe's node.",
            sum(CHILDREN): "Multiply the numbers of children to estimate each level. Then add "
            "up the levels.",
        },
    ),
]

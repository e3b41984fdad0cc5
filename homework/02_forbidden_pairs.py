"""Homework for lesson 02: digits in any base, and pairs that many bases forbid.

To vary it, forbid a pair only if it shares a digit other than 0, or ask the written question about
another square or another last base.
"""

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

COUNT = Exercise(
    id="hw02-count",
    stub="""
        def count_digit(number, base, digit):
            ...""",
    solution="""
        def count_digit(number, base, digit):
            count = 0
            while number > 0:
                number, last = divmod(number, base)
                if last == digit:
                    count = count + 1
            return count""",
    forbid=("kl.digits", "kl.digit_set", "kl.numeral"),
    cases=[
        (18, 3, 0),
        (2026, 10, 2),
        (75, 4, 1),
        *[(18, 2, digit) for digit in (0, 1)],
        *[(170, 16, digit) for digit in (0, 1, 10)],
        (1, 7, 1),
        (3661, 60, 1),
        (10**30 + 7, 10, 0),
    ],
    mistakes=[
        Mistake(
            "def count_digit(number, base, digit): return str(number).count(str(digit))",
            "Your results count the digits in decimal. Divide by the base to get the digits in "
            "that base.",
        ),
        Mistake(
            ("number > 0", "number >= base"),
            "Your results ignore the number's first digit. Does your loop continue until the "
            "number is 0?",
        ),
        Mistake(
            ("count = count + 1", "count = 1"),
            "Your result is never more than 1, but a digit may occur several times. Do you count "
            "each time?",
        ),
    ],
    hints=(
        "What does the remainder tell you when you divide by the base?",
        "You do not need to store the digits. Test each one when you find it.",
    ),
    reasoning="Repeated division gives each digit once. Their order does not matter to a count.",
)

BASES = Exercise(
    id="hw02-bases",
    unordered=True,
    stub="""
        def allowing_bases(a, b, last):
            ...""",
    solution="""
        def allowing_bases(a, b, last):
            found = []
            for base in range(2, last + 1):
                shared = kl.digit_set(a, base) & kl.digit_set(b, base)
                if len(shared) == 0:
                    found.append(base)
            return found""",
    cases=[(1, 10, 10), (20, 30, 12), (7, 7, 9), (1, 2, 3), (1, 2, 2), (24, 1, 40), (100, 200, 60)],
    mistakes=[
        Mistake(
            ("last + 1", "last"),
            "Your list never includes base `last`. Where does your range stop?",
        ),
        Mistake(("== 0", "> 0"), "Those are the bases that forbid the pair."),
        Mistake(("len(shared) == 0", "sum(shared) == 0"), "0 is a digit, and can be shared."),
        Mistake(
            ("len(shared) == 0", "len(shared) == 0 or found"),
            "A pair that one base allows can be forbidden in the next. Test every base.",
        ),
    ],
    hints=("Test one base first.", "Which operation on two sets gives what they have in common?"),
    reasoning="The digits change with the base, so each base needs its own test.",
)

RIVAL = Exercise(
    id="hw02-rival",
    stub="""
        def first_rival(square, last):
            ...""",
    solution="""
        def is_ever_allowed(a, b, last):
            for base in range(2, last + 1):
                if len(kl.digit_set(a, base) & kl.digit_set(b, base)) == 0:
                    return True
            return False


        def first_rival(square, last):
            other = square + 1
            while is_ever_allowed(square, other, last):
                other = other + 1
            return other""",
    cases=[(1, 3), (1, 5), (2, 4), (1, 2), (9, 2), (3, 7), (10, 10), (50, 12), (1, 11)],
    mistakes=[
        Mistake(
            ("other = square + 1", "other = square"),
            "Your result is `square` itself. The rival must be larger. Which squares does your "
            "loop try?",
            when=lambda got, square, last: got == square,
        ),
        Mistake(
            ("other = square + 1", "other = square + 2"),
            "The square just after `square` is a rival here. Does your loop try it?",
            when=lambda got, square, last: last == 2 and got == square + 2,
        ),
        Mistake(
            ("last + 1", "last"), "Your results ignore base `last`. It must forbid the pair too."
        ),
    ],
    hints=(
        "What does `allowing_bases` return for a pair of rivals?",
        "You do not know how far to go, so use `while` instead of `for`.",
    ),
    reasoning="It tries the squares in order and skips none, so the first that passes is the "
    "smallest.",
)

HOMEWORK = Homework(
    title="Homework 02: forbidden pairs",
    text="""
        The digit rule allows two squares if they share no digit. A pair that one base forbids is
        often allowed in the next. But some pairs are forbidden in many bases, one after another.
        You will search for them.

        **You need:** lesson 02, without its optional part. **Time:** about 40 minutes.""",
    parts=[
        Task(
            title="Count a digit",
            text="""
                Return how many times `digit` occurs when `number` is written in `base`. For
                example, 18 is written 200 in base 3, so `count_digit(18, 3, 0)` is 2. `number` is
                at least 1, and a digit is given as a number: 10 for A. Find the digits yourself,
                without `kl.digits`, `kl.digit_set` or `kl.numeral`.""",
            exercise=COUNT,
        ),
        Task(
            title="Which bases allow a pair?",
            text="""
                Return a list of the bases from 2 to `last`, both included, in which `a` and `b`
                share no digit. The list may be in any order. In this task and the next, you may
                use `kl.digit_set`.""",
            exercise=BASES,
            marks=2,
        ),
        Task(
            title="The first rival",
            text="""
                Call two squares **rivals** if every base from 2 to `last` forbids the pair. Among
                the squares larger than `square`, return its smallest rival. For example,
                `first_rival(1, 3)` is 3: base 3 allows 1 with 2, but 3 is written 11 in base 2 and
                10 in base 3.""",
            exercise=RIVAL,
            marks=4,
        ),
        Written(
            title="Allowed in every larger base",
            text="""
                Find `first_rival(1, 16)`. Which is the smallest base that allows that square and
                square 1 as a pair? Then find the smallest N such that base N and every larger
                base allow the pair. No program can try every base, so give a reason. Also show
                that base N - 1 forbids the pair.""",
            key="""
                The rival is square 2881, and the first base to allow the pair is 17. It is allowed
                in every base from 2882 on: there each square is a single digit, and the two differ.
                No smaller answer will do, because in base 2881 the rival is written 10.""",
            rubric={
                "The rival, and the first base that allows the pair": 1,
                "Every base larger than the rival, since both are then single digits": 1,
                "The base before that one writes the rival as 10": 1,
            },
        ),
    ],
)

"""Exercises and quiz for lesson 02, digit sets."""

from typing import Any

import knightlib as kl
from knightlib.content.evidence import whole_numbers
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed


def spells_46(got: Any) -> str | None:
    if not (written := whole_numbers(got)):
        return "Give a list of whole numbers, one for each digit, with no quotes."
    if not set(written) <= {0, 1, 2}:
        return "Each item must be one digit of base 3: 0, 1 or 2."
    if len(written) > 10:
        return "That is far too many digits. The places are worth 1, 3, 9, 27 and so on."
    terms = [(digit, 3**place) for place, digit in enumerate(reversed(written))][::-1]
    total = sum(digit * worth for digit, worth in terms)
    if total != 46:
        return f"Your digits make {' + '.join(f'{d} × {w}' for d, w in terms)}, which is {total}."
    return None if written[0] else "That makes 46, but no numeral begins with 0. Remove the first "
    "0."


WRITE = Exercise(
    id="02-write",
    solution=f"written = {list(kl.digits(46, 3))}",
    other="written = (1, 2, 0, 1)",
    judge=spells_46,
    forbid=("kl.digits",),
    mistakes=[
        Mistake("written = [4, 6]", "Those are the decimal digits."),
        Mistake(
            "written = [1, 2, 1]",
            "A 0 is missing. An empty place needs a 0, or the digits to its left move into "
            "smaller places.",
        ),
        Mistake("written = [1, 0, 2, 1]", "That is backwards. The largest place comes first."),
        Mistake(
            "written = [1201]",
            "Put commas between the digits: 18 in base 3 would be `[2, 0, 0]`.",
            when=lambda got: got in (1201, [1201], "1201"),
        ),
        Mistake(
            "written = [5, 0, 1]",
            "Your list has a number above 2. Base 3 needs no such digit, because three of one "
            "place make one of the next place.",
            when=lambda got: 2 < max(got) < 46,
        ),
    ],
    hints=(
        "The places in base 3 are worth 27, 9, 3 and 1. How many times does 27 fit into 46?",
        "46 - 27 is 19. How many nines fit into 19? Then do the threes and the ones. Each place "
        "gets a digit.",
    ),
    reasoning="46 is one 27, two nines, no threes and one 1. The 0 shows that the threes place is "
    "empty.",
)

READ = Exercise(
    id="02-read",
    solution="""
        def number_from(written, base):
            number = 0
            for digit in written:
                number = number * base + digit
            return number""",
    other="""
        def number_from(written, base):
            return sum(d * base**i for i, d in enumerate(reversed(written)))""",
    cases=[(list(kl.digits(n, base)), base) for n in [*range(30), 2084] for base in (3, 2, 10, 16)],
    mistakes=[
        Mistake(
            ("* base", "* 10"),
            "Your results treat the digits as decimal. Each place is worth `base` times the next, "
            "not 10 times.",
        ),
        Mistake(
            'def number_from(written, base): return int("".join(map(str, written)))',
            "Your results are the digits joined together and read as a decimal number. "
            "Each place is worth `base` times the next, not 10 times.",
        ),
        Mistake(
            'def number_from(written, base): return int("".join(map(str, written)), base)',
            "Joining the digits as text fails above base 10: the one digit 10 becomes a 1 and a 0. "
            "Use arithmetic on the list.",
        ),
        Mistake(
            """
            def number_from(written, base):
                return sum(d * base ** (len(written) - i) for i, d in enumerate(written))""",
            "Every answer is `base` times too big. The last place is worth 1, which is `base**0`.",
        ),
        Mistake(
            """
            def number_from(written, base):
                return sum(d * base ** (len(written) - 1 - written.index(d)) for d in written)""",
            "A digit that occurs twice gets the same place both times. Do you use `index`? It "
            "finds only the first one.",
        ),
        Mistake(
            ("in written", "in reversed(written)"),
            "You read the digits backwards. The first in the list has the largest place.",
        ),
        Mistake(
            ("number * base + digit", "number * base + digit if digit else number"),
            "Your results ignore each digit 0. A 0 adds nothing, but it still moves the digits "
            "before it up one place.",
        ),
        Mistake(
            ("    return", "        return"),
            "Your result is always the first digit alone. Does your loop reach the others? A "
            "`return` inside a loop ends it.",
        ),
    ],
    hints=(
        "In decimal, writing a 4 after 208 makes 208 * 10 + 4. What does it make in another base?",
        "Start with 0. For each digit, multiply what you have by `base`, then add the digit.",
    ),
    reasoning="This is repeated division run backwards. `divmod` splits a number into the rest "
    "and its last digit; `number * base + digit` joins them again.",
)

UNUSED = Exercise(
    id="02-unused",
    solution="""
        def unused_digits(number, base):
            return set(range(base)) - kl.digit_set(number, base)""",
    other="""
        def unused_digits(number, base):
            found = set()
            for digit in range(base):
                if digit not in kl.digits(number, base):
                    found.add(digit)
            return frozenset(found)""",
    cases=[(number, base) for number in [*range(1, 30), 2084] for base in (3, 4, 10, 16)],
    mistakes=[
        Mistake(
            ("range(base)", "range(1, base)"),
            "0 is never in your result. The digits of a base go from 0 to `base - 1`.",
        ),
        Mistake(
            ("kl.digit_set(number, base)", "kl.digit_set(number, 10)"),
            "Your results use the number's decimal digits. Write it in `base` first.",
        ),
        Mistake(
            ("range(base)", "range(10)"),
            "You started from the ten decimal digits. This base has `base` digits.",
        ),
        Mistake(
            ("range(base)", "range(base + 1)"),
            "`base` itself is not a digit, just as ten is not a decimal digit.",
        ),
        Mistake(
            ("set(range(base)) - ", ""),
            "Those are the digits that the number uses. You want all the others.",
        ),
        Mistake(
            (
                "set(range(base)) - kl.digit_set(number, base)",
                "kl.digit_set(number, base) - set(range(base))",
            ),
            "Your set is always empty. `a - b` keeps what is in `a` but not in `b`. Which set "
            "should come first?",
        ),
        Mistake(
            ("set(range(base))", "{range(base)}"),
            "`{range(base)}` is a set with one item, the range itself. Write `set(range(base))`.",
        ),
        Mistake(
            ("kl.digit_set(number, base)", "set(kl.numeral(number, base))"),
            "Your set holds every digit of the base. Do you remove the number's digits, and are "
            "they numbers? The text `'1'` is not the number `1`. `kl.digit_set` gives numbers.",
        ),
    ],
    hints=(
        "Start from every digit that the base has. `range(base)` lists them.",
        "Make that a set, then remove `kl.digit_set(number, base)` with `-`.",
    ),
    reasoning="Remove the used digits from all the digits. The knight's next square may use only "
    "the digits that remain. If none remain, the knight cannot move.",
)

HUNT = Exercise(
    id="02-hunt",
    solution="""
        def share_a_digit(a, b, base):
            for digit in kl.digits(a, base):
                if digit in kl.digits(b, base):
                    return True
            return False""",
    faulty="""
        def share_a_digit(a, b, base):
            for digit in kl.digits(a, base):
                return digit in kl.digits(b, base)
            return False""",
    other="""
        def share_a_digit(a, b, base):
            return any(digit in kl.digits(b, base) for digit in kl.digits(a, base))""",
    cases=[
        *((a, b, base) for base in (10, 3) for a in range(1, 25) for b in range(1, 25)),
        *[(345, 141, 10), (141, 345, 10), (26, 32, 16), (26, 58, 16)],
    ],
    forbid=("kl.digit_set",),
    mistakes=[
        Mistake(
            ("if digit in", "if digit and digit in"),
            "Your function misses a shared 0. The digit 0 can be shared like any other.",
        ),
        Mistake(
            ("    for digit", "    base = 10\n    for digit"),
            "You compared the decimal digits, whatever the base.",
        ),
        Mistake(
            ("return True", "return True\n        else:\n            return False"),
            "Only the first digit of `a` affects your result. When can you be sure that the "
            "answer is `False`?",
        ),
        Mistake(
            """
            def share_a_digit(a, b, base):
                for digit in kl.digits(a, base):
                    shared = digit in kl.digits(b, base)
                return shared""",
            "Only the last digit of `a` affects your result. If an earlier digit is shared, the "
            "answer must be `True`.",
        ),
        Mistake(
            """
            def share_a_digit(a, b, base):
                return not any(digit in kl.digits(b, base) for digit in kl.digits(a, base))""",
            "Every answer is the opposite of the right one. Unlike `allowed`, this function says "
            "`True` when a digit is shared.",
        ),
        Mistake(
            ("\n    return False", ""),
            "When no digit is shared, your function returns `None`. It should return `False`.",
        ),
    ],
    hints=(
        "Try `share_a_digit(12, 2, 10)`, then `share_a_digit(21, 2, 10)`.",
        "How many times can the loop run? A `return` ends the whole function.",
    ),
    reasoning="One shared digit is enough to say yes. To say no, you must have tried them all, "
    "so only `True` may be returned from inside the loop.",
)


def always_forbidden(got: Any) -> str | None:
    if not (pair := whole_numbers(got, list | tuple | set)) or len(pair) != 2:
        return "Give two squares in a tuple, such as `(1, 10)`."
    a, b = pair
    if a == b or not (1 <= a <= 99 and 1 <= b <= 99):
        return "Give two different squares, each from 1 to 99."
    for base in range(2, 37):
        if not kl.digit_set(a, base) & kl.digit_set(b, base):
            written = f"{kl.numeral(a, base)} and {kl.numeral(b, base)}"
            return f"Base {base} allows this pair. There they are written {written}."
    return None


NEVER = Exercise(
    id="02-never",
    solution="pair = (70, 71)",
    other="pair = [37, 36]",
    judge=always_forbidden,
    mistakes=[
        Mistake(
            "pair = (12, 13)",
            "In base 36 these are both single digits, and different ones. Try larger squares.",
            when=lambda got: got[0] != got[1] and min(got) >= 1 and max(got) < 36,
        ),
    ],
    hints=(
        "Which digit do two numbers usually share if they are very close together?",
        "Try a number above 36 and the next one. They differ only in the last digit, unless the "
        "larger one ends in 0. Which numbers end in 0 in none of these bases?",
    ),
    reasoning="A number ends in 0 only if the base divides it exactly, and 71 is prime. So in "
    "each of these bases, 70 and 71 have two digits or more and differ only in the last. They "
    "share their first digit. Many other pairs work too.",
)

EXERCISES = [WRITE, READ, UNUSED, HUNT, NEVER]

QUIZ = [
    Typed(
        "02-five",
        "Write 35 in base 5.",
        right=35,
        base=5,
        why="It is one 25, two fives and no ones.",
        wrong={
            "35": "That is decimal. Base 5 has no digit 5.",
            "21": "The first remainder is the last digit, so read the remainders backwards.",
            "12": "The first remainder is 0, and it counts: it fills the ones place.",
            "70": "Base 5 has no digit 7. Divide the 7 by 5 again.",
        },
    ),
    Typed(
        "02-size",
        "Square 273 is written 10101 in base 4. How many items are in its digit set there?",
        right=len(kl.digit_set(273, 4)),
        why="The set is {0, 1}. Repeats count once.",
        wrong={
            5: "That counts the places. A set holds each digit once.",
            1: "0 is a digit too.",
            3: "That counts the decimal digits 2, 7 and 3. Use the digits in base 4.",
            4: "Base 4 has four digits, but this number does not use them all.",
        },
    ),
    Choice(
        "02-sixteen",
        "Square 26 is written 1A in base 16. Which of these squares shares no digit with it there?",
        right=f"Square 32, written {kl.numeral(32, 16)}",
        why="Its digits are 2 and 0. A is one digit, worth ten: there is no 0 inside it. The "
        "decimal 2 that 26 and 32 share does not count.",
        wrong={
            f"Square 10, written {kl.numeral(10, 16)}": "Both have the digit A.",
            f"Square 33, written {kl.numeral(33, 16)}": "Both have a 1. Its place does not matter.",
            f"Square 58, written {kl.numeral(58, 16)}": "They share no decimal digit, but in "
            "base 16 both have an A.",
        },
    ),
    Choice(
        "02-next",
        "Two different squares below 30 are allowed in base 7. Which base must allow them too?",
        right="Base 36",
        why="There each is a single digit, and the two digits differ.",
        wrong={
            "Base 8": "The next base can forbid them: 1 and 14 are allowed in base 7, but 14 is "
            "written 16 in base 8.",
            "Base 14": "Doubling does not help: 1 and 14 are allowed in base 7, but 14 is "
            "written 10 in base 14.",
            "Base 28": "That is not quite large enough: 1 and 28 are allowed in base 7, but 28 "
            "is written 10 in base 28.",
        },
    ),
    Choice(
        "02-band",
        "In base 5, which of these is a band of squares that all begin with the digit 1?",
        right=f"Squares {5**3} to {2 * 5**3 - 1}",
        why="In base 5 they are written 1000 to 1444. The next square, 250, is written 2000.",
        wrong={
            "Squares 100 to 199": "Those begin with 1 in decimal. In base 5, 100 is written 400.",
            "Squares 125 to 624": "Those are all the squares with four digits. From 250 on they "
            "begin with 2 or more.",
            "Squares 50 to 99": "In base 5 those are written 200 to 344, so they begin with 2 or "
            "3.",
        },
    ),
]

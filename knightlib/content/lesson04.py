"""Lesson 04: every base."""

from functools import cache
from hashlib import sha256
from random import Random
from typing import Any

import knightlib as kl
from knightlib.content.evidence import goes_in_circles, whole_numbers
from knightlib.content.from_lesson04 import classic, shared_moves
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed

# From OEIS A343530 (Shannon and Angelini; table by Sigrist), CC BY-SA 4.0: bases 2 to 60, and
# the SHA-256 hash of the table for bases 2 to 3500.
_ENTRY = """
    0 1 12 10 13 16 35 51 56 90 42 84 99 129 156 30 220 184 201 79 321 25 424 301 389 29 32 311
    328 186 129 42 101 97 144 52 534 83 506 885 233 472 43 410 145 210 482 51 57 144 53 60 148
    248 83 80 180 72 55"""
PUBLISHED = [int(term) for term in _ENTRY.split()]
TABLE_HASH = "e5853fd5e6440f983403ed8dfad84c950972d27514a9c4199492a71f9b1b7481"
BASES = range(2, 3501)
SHORT_CUTS = ("kl.greedy_walk", "kl.greedy_steps")


def is_published(got: Any, base: int) -> str | None:
    term = PUBLISHED[base - 2] if base <= 60 else kl.greedy_walk(base).steps
    return None if got == term else f"The published a({base}) is {term}."


def is_the_table(got: Any) -> str | None:
    if (terms := whole_numbers(got)) is None:
        return "`my_terms` should be a list of whole numbers, one for each base."
    if len(terms) != len(BASES):
        return f"Bases 2 to 3500 need {len(BASES):,} terms, and your list has {len(terms):,}."
    table = "".join(f"{base} {term}\n" for base, term in zip(BASES, terms, strict=True))
    if sha256(table.encode()).hexdigest() == TABLE_HASH:
        return None
    # A hash cannot say where the difference is, so ask the library.
    rows = zip(BASES, terms, _table(), strict=True)
    base, mine, term = next(row for row in rows if row[1] != row[2])
    return f"The hashes differ. The first wrong term is a({base}): {mine!r:.40} should be {term}."


@cache
def _table() -> list[int]:
    return kl.greedy_steps(BASES)


OWN = Exercise(
    id="04-own-terms",
    solution="""
        def my_a(base):
            path = [1]
            visited = {1}
            while True:
                moves = kl.legal_moves(path[-1], base, visited=visited)
                if len(moves) == 0:
                    return len(path) - 1
                path.append(min(moves))
                visited.add(path[-1])""",
    other="""
        def my_a(base):
            path = [1]
            while kl.legal_moves(path[-1], base, visited=path):
                path.append(kl.legal_moves(path[-1], base, visited=path)[0])
            return len(path[1:])""",
    cases=[*range(2, 61), 100],  # the last cannot be looked up in the lesson's list
    judge=is_published,
    forbid=SHORT_CUTS,
    mistakes=[
        Mistake(
            ("len(path) - 1", "len(path)"),
            "Every result is 1 too large: it equals the number of squares. The entry counts "
            "moves, and it takes no move to reach square 1.",
        ),
        Mistake(
            ("len(path) - 1", "path"),
            "Your function returned a list. It should return the number of moves.",
            when=lambda got, base: isinstance(got, list),
        ),
        Mistake(
            f"def my_a(base): return {PUBLISHED}[base - 2]",
            "The lesson's list ends at base 60. Make the knight's moves in a loop, and any base "
            "will work.",
        ),
        Mistake(
            (", visited=visited", ""),
            "Your function did not finish, and `path` holds a square more than once. Does the "
            "`visited` that you give to `kl.legal_moves` hold every square so far?",
            when=goes_in_circles,
        ),
    ],
    hints=(
        "Start with `path = [1]`. In a loop, ask for the legal moves from `path[-1]`.",
        "If there are none, return. Otherwise add the smallest to `path` and repeat.",
    ),
    reasoning="A walk has one move fewer than it has squares. Base 2 tests that: its walk is "
    "`[1]`, and a(2) = 0.",
)

RECORDS = Exercise(
    id="04-records",
    solution="""
        def record_bases(terms):
            records = []
            best = -1
            for n in range(2, len(terms) + 2):
                if terms[n - 2] > best:
                    records.append(n)
                    best = terms[n - 2]
            return records""",
    other="""
        def record_bases(terms):
            return [i + 2 for i, t in enumerate(terms) if all(t > s for s in terms[:i])]""",
    cases=[[0, 1, 12, 10, 13], [5, 9, 2, 7, 11], [4, 4, 6, 6], [7], PUBLISHED],
    mistakes=[
        Mistake(
            ("append(n)", "append(n - 2)"), "Those are indexes in the list. Index 0 is base 2."
        ),
        Mistake(("append(n)", "append(n - 1)"), "Each base is 1 too small. Index 0 is base 2."),
        Mistake(
            ("len(terms) + 2", "len(terms)"),
            "Your results ignore the last two terms. Where does your loop stop?",
        ),
        Mistake(("append(n)", "append(terms[n - 2])"), "Those are the terms. Return their bases."),
        Mistake(("> best", ">= best"), "A term that only equals the best so far sets no record."),
        Mistake(("best = -1", "best = 0"), "The first term is a record, even when it is 0."),
        Mistake(
            ("    best = terms", "best = terms"),
            "You compare each term with the one before it. Compare it with the best so far.",
        ),
    ],
    hints=(
        "Keep the largest term seen so far in a variable, `best`. What should it start as?",
        "Loop over `n` from 2. The term for base `n` is `terms[n - 2]`.",
    ),
    reasoning="Look at everything once and keep the best so far. Every search for a longest walk "
    "in this course has that pattern inside it.",
)

TABLE = Exercise(
    id="04-all-terms",
    solution="""
        def quick_a(base):
            path = classic[: shared_moves(base) + 1]
            visited = set(path)  # quicker to search than a long list
            while True:
                moves = kl.legal_moves(path[-1], base, visited=visited)
                if len(moves) == 0:
                    return len(path) - 1
                path.append(min(moves))
                visited.add(path[-1])


        def all_terms():
            found = []
            for base in range(2, 3501):
                found.append(quick_a(base))
                if base % 500 == 0:
                    print(base, end=" ")  # shows how far it has got
            return found


        my_terms = all_terms()""",
    given={"classic": classic, "shared_moves": cache(shared_moves)},
    judge=is_the_table,
    forbid=SHORT_CUTS,
    mistakes=[
        Mistake(
            "my_terms = [shared_moves(base) for base in range(2, 11)] + [0] * 3490",
            "Your first terms equal the numbers of shared moves. Does your knight continue after "
            "those moves? It may have other legal moves.",
            when=lambda got: list(got[:9]) == [shared_moves(base) for base in range(2, 11)],
        ),
        Mistake(
            "my_terms = [1, 2, 13] + [0] * 3496",
            "Your first three terms are each 1 too large. Do you count squares? The table counts "
            "moves.",
            when=lambda got: list(got[:3]) == [1, 2, 13],
        ),
        Mistake(
            "my_terms = [1, 1, 5] + [0] * 3496",
            "Your table starts 1, 1, 5, but it should start 0, 1, 12. Does your starting path "
            "include the first forbidden move?",
            when=lambda got: list(got[:3]) == [1, 1, 5],
        ),
    ],
    hints=(
        "A start of `m` moves has `m + 1` squares. Slice that many from `classic`.",
        "Use your loop from Exercise 1, with that slice instead of `[1]`. All of its squares "
        "count as visited.",
    ),
    reasoning="The slice is a copy, so adding to it does not change `classic`. The ordinary "
    "greedy loop then continues the walk. In most bases, it finds that the knight is already "
    "trapped.",
)


def random_walk(dice: Random) -> list[int]:
    """A few random moves with no digit rule."""
    path = [1]
    for _ in range(dice.randint(1, 5)):
        path.append(dice.choice(kl.legal_moves(path[-1], None, visited=path)))
    return path


SAFE = Exercise(
    id="04-safe-from",
    solution="""
        def safe_from(path):
            for base in range(max(path), 1, -1):
                for move in range(1, len(path)):
                    here, there = path[move - 1], path[move]
                    if len(kl.digit_set(here, base) & kl.digit_set(there, base)) > 0:
                        return base + 1
            return 2""",
    cases=[
        *([1, 10], [1], [1, 10, 23], [1, 10, 23, 2], [1, 12, 27, 54]),
        *(classic[:length] for length in (12, 30, 60, 130)),
    ],
    draw=random_walk,
    mistakes=[
        Mistake(
            "def safe_from(path): return max(2, max(path) + 1)",
            "Your result is always the base just above the largest square. That base is safe, but "
            "smaller ones may be safe too. Can your code find that a smaller base allows every "
            "move?",
        ),
        Mistake(
            ("return base + 1", "return base"),
            "That is the last base that forbids a move. The answer is the next one.",
        ),
        Mistake(
            ("range(max(path), 1, -1)", "range(max(path) - 1, 1, -1)"),
            "Your results ignore base `max(path)`. In that base, the largest square still has two "
            "digits.",
        ),
        Mistake(
            ("    return 2", "    return None"),
            "When no base forbids a move, your function returns `None`. It should return 2, the "
            "smallest base.",
        ),
        Mistake(
            "def safe_from(path): return 4",
            "Base 4 allows this walk, but base 10 forbids it. Does your code test the larger "
            "bases too?",
            when=lambda got, path: path == [1, 10] and got == 4,
        ),
    ],
    hints=(
        "Bases above `max(path)` need no test. Why not?",
        "`range(max(path), 1, -1)` counts down from there to 2. Stop at the first base that "
        "forbids a move. If none does, the answer is 2.",
    ),
    reasoning="Every base above the largest square is safe, as the lesson argued. A loop tests "
    "the other bases. It goes downwards, so the first base that forbids a move is the largest one "
    "that does.",
)

EXERCISES = [OWN, RECORDS, TABLE, SAFE]

QUIZ = [
    Choice(
        "04-readings",
        "A definition has two readings (meanings). Both give the same terms in bases 2 to 7. What "
        "do you know?",
        right="The readings may still differ.",
        why="To choose between them, you need a base where they disagree. In the lesson, that was "
        "base 8.",
        wrong={
            "The readings agree in every base.": "Six cases say nothing about a seventh.",
            "At least one reading is right.": "Two wrong programs can agree with each other.",
        },
    ),
    Choice(
        "04-hash",
        "Your table's hash differs from the published table's. What do you know?",
        right="The texts are not identical.",
        why="Equal texts have equal hashes. It could be one term, or only an extra space.",
        wrong={
            "At least one term is wrong.": "Perhaps, but an extra space changes a hash too.",
            "Most of the terms are wrong.": "One changed character is enough to change a hash.",
            "Which line is the first to differ.": "A hash does not say where texts differ.",
        },
    ),
    Typed(
        "04-shared",
        "In one base, the first forbidden classic move is move 40. How many moves can that "
        "base's knight copy from the classic walk?",
        right=40 - 1,
        why="Moves 1 to 39. Each is allowed, and is still the smallest option.",
        wrong={40: "Move 40 is the forbidden one.", 0: "The moves before it are all allowed."},
    ),
    Choice(
        "04-million",
        "How do you know that a(1,000,000) = 2015 without running that base?",
        right="The classic walk uses only single digits there.",
        why="Different single digits share nothing, so the knight copies the whole classic walk.",
        wrong={
            "The table is flat from 2979 to 3500.": "The terms from base 2766 to 2978 are all "
            "equal too, and then they change. A table says nothing about the bases after its end.",
            "A larger base never gives a shorter walk.": "It often does: a(22) = 321, a(23) = 25.",
            "In that base no two squares share a digit.": "Squares 1 and 1,000,000 do. The "
            "argument needs only the squares on the walk.",
        },
    ),
    Typed(
        "04-digit",
        "In base 2900, squares 2978 and 3199 share one digit. Which digit?",
        right=min(kl.digit_set(2978, 2900) & kl.digit_set(3199, 2900)),
        why="They are written 1:78 and 1:299, because 2978 is 1 × 2900 + 78, and 3199 is 1 × 2900 "
        "+ 299.",
        wrong={9: "That is in decimal. In base 2900, 78 and 299 are single digits."},
    ),
]

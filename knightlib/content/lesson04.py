"""Lesson 04: every base."""

from functools import cache
from hashlib import sha256
from typing import Any

import knightlib as kl
from knightlib.content.evidence import goes_in_circles, whole_numbers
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
CLASSIC = list(kl.greedy_walk(None).squares)


@cache
def shared_moves(base: int) -> int:
    """As in the notebook: how many of the classic knight's moves come before a forbidden one."""
    for move in range(1, len(CLASSIC)):
        here, there = CLASSIC[move - 1], CLASSIC[move]
        if here < base and there < base:
            continue
        if kl.digit_set(here, base) & kl.digit_set(there, base):
            return move - 1
    return len(CLASSIC) - 1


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
            "You counted squares. The entry counts moves, and square 1 takes no move to reach.",
        ),
        Mistake(
            ("len(path) - 1", "path"),
            "Return the number of moves, not the list of squares.",
            when=lambda got, base: isinstance(got, list),
        ),
        Mistake(
            f"def my_a(base): return {PUBLISHED}[base - 2]",
            "The lesson's list ends at base 60. Walk the knight, and any base will work.",
        ),
        Mistake(
            (", visited=visited", ""),
            "Your knight comes back to squares that it has visited, and goes round for ever. "
            "Pass `kl.legal_moves` all of them, as `visited`.",
            when=goes_in_circles,
        ),
    ],
    hints=(
        "Start with `path = [1]`. In a loop, ask for the legal moves from `path[-1]`.",
        "If there are none, return. Otherwise add the smallest to `path` and go round again.",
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
        Mistake(("append(n)", "append(n - 2)"), "Those are places in the list. Place 0 is base 2."),
        Mistake(("append(n)", "append(n - 1)"), "Each base is 1 too small. Place 0 is base 2."),
        Mistake(("len(terms) + 2", "len(terms)"), "Your loop stops before the last two terms."),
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
    given={"classic": CLASSIC, "shared_moves": shared_moves},
    judge=is_the_table,
    forbid=SHORT_CUTS,
    mistakes=[
        Mistake(
            "my_terms = [shared_moves(base) for base in range(2, 11)] + [0] * 3490",
            "That counts only the shared moves. The knight may have other legal moves after them.",
            when=lambda got: list(got[:9]) == [shared_moves(base) for base in range(2, 11)],
        ),
        Mistake(
            "my_terms = [1, 2, 13] + [0] * 3496",
            "You counted squares, and the table counts moves.",
            when=lambda got: list(got[:3]) == [1, 2, 13],
        ),
        Mistake(
            "my_terms = [1, 1, 5] + [0] * 3496",
            "Your start is one square too long, so it includes the forbidden move.",
            when=lambda got: list(got[:3]) == [1, 1, 5],
        ),
    ],
    hints=(
        "A start of `m` moves has `m + 1` squares. Slice that many from `classic`.",
        "Use your loop from Exercise 1, with that slice in place of `[1]`. All of its squares "
        "count as visited.",
    ),
    reasoning="The slice is a copy, so adding to it leaves `classic` as it was. From there the "
    "ordinary greedy loop takes over, and in most bases it finds the knight already trapped.",
)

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
        *(CLASSIC[:length] for length in (12, 30, 60, 130)),
    ],
    mistakes=[
        Mistake(
            "def safe_from(path): return max(2, max(path) + 1)",
            "Every base above the largest square is safe, but some just below it may be safe too.",
        ),
        Mistake(
            ("return base + 1", "return base"),
            "That is the last base that forbids a move. The answer is the next one.",
        ),
        Mistake(
            ("range(max(path), 1, -1)", "range(max(path) - 1, 1, -1)"),
            "Test base `max(path)` too. In that base the largest square still has two digits.",
        ),
        Mistake(
            ("    return 2", "    return None"),
            "When no base forbids a move, nothing comes back. The smallest base is 2.",
        ),
        Mistake(
            "def safe_from(path): return 4",
            "That base allows the walk, but a larger one forbids it. Work from the top down.",
            when=lambda got, path: path == [1, 10] and got == 4,
        ),
    ],
    hints=(
        "Bases above `max(path)` need no test. Why not?",
        "`range(max(path), 1, -1)` counts down from there to 2. Stop at the first base that "
        "forbids a move. If none does, the answer is 2.",
    ),
    reasoning="An argument covers the endless run of bases above the largest square. A loop covers "
    "the rest. It must go downwards, since a small base can allow what a larger one forbids.",
)

EXERCISES = [OWN, RECORDS, TABLE, SAFE]

QUIZ = [
    Choice(
        "04-readings",
        "Two readings of a definition give the same terms in bases 2 to 7. What follows?",
        right="The readings may still differ.",
        why="You need a base where they disagree. Base 8 is one, and it rules out the second.",
        wrong={
            "The readings agree in every base.": "Six cases say nothing about a seventh.",
            "At least one reading is right.": "Two wrong programs can agree with each other.",
        },
    ),
    Choice(
        "04-hash",
        "Your table's hash differs from the published table's. What do you know?",
        right="The texts are not identical.",
        why="Equal texts have equal hashes. It could be one term, or only a stray space.",
        wrong={
            "At least one term is wrong.": "Perhaps, but a stray space changes a hash too.",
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
            "The table is flat from 2979 to 3500.": "It is flat from 2766 to 2978 too, and then "
            "it jumps. A table says nothing about what lies past its end.",
            "A larger base never gives a shorter walk.": "It often does: a(22) = 321, a(23) = 25.",
            "In that base no two squares share a digit.": "Squares 1 and 1,000,000 do. The "
            "argument needs only the squares on the walk.",
        },
    ),
    Typed(
        "04-digit",
        "In base 2900, squares 2978 and 3199 share one digit. Which digit?",
        right=min(kl.digit_set(2978, 2900) & kl.digit_set(3199, 2900)),
        why="They are written 1:78 and 1:299. Each holds one 2900 and a remainder.",
        wrong={9: "That is in decimal. In base 2900, 78 and 299 are single digits."},
    ),
]

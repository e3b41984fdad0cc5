"""Homework for lesson 14: set cover with a bound, and a schedule with a memo.

To vary it, need some instruments twice over, or make each rest last two nights. Then count the
calls afresh, with and without the bound or the memo, and set the limits in between.
"""

from random import Random

from knightlib.practice import Exercise, Mistake, TooManyCalls
from knightlib.practice.homework import Homework, Task, Written

TRIO = [(6, "bd"), (5, "dg"), (4, "g")]

BOUND_CODE = """
        import math


        def least_to_pay(players, missing):
            total = 0
            for instrument in missing:
                lowest = math.inf
                for fee, plays in players:
                    if instrument in plays:
                        useful = len([each for each in plays if each in missing])
                        lowest = min(lowest, fee // useful)
                total += lowest
            return total"""

BOUND = Exercise(
    id="hw14-bound",
    stub="""
        def least_to_pay(players, missing):
            ...""",
    solution=BOUND_CODE,
    cases=[
        (TRIO, "bdg"),
        (TRIO, "bg"),
        (TRIO, ""),
        (TRIO, "d"),
        ([(10, "abc"), (9, "ab"), (1, "c")], "abc"),
        ([(1, "c"), (20, "abc"), (9, "ad"), (7, "e")], "abd"),
    ],
    mistakes=[
        Mistake(
            ("fee // useful", "fee // len(plays)"),
            "That is safe, but lower than it need be. Share a fee among missing instruments only.",
        ),
        Mistake(("fee // useful", "fee"), "That charges one player's fee several times over."),
        Mistake(("fee // useful", "fee / useful"), "Round each share down, with `//`."),
        Mistake(("min(lowest, fee // useful)", "fee // useful"), "Take the lowest share on offer."),
    ],
    hints=(
        "Take one missing instrument. Who plays it, and what is each one's share?",
        "`'d' in 'bd'` is `True`, and a `for` loop goes through a string's letters.",
    ),
    reasoning="It is the saw again: you may hire just the part of a player that you need.",
)


def auditions(count: int, instruments: str, seed: int) -> tuple[list[tuple[int, str]], str]:
    dice = Random(seed)
    skills = ["".join(sorted(dice.sample(instruments, dice.randint(2, 4)))) for _ in range(count)]
    return [(10 * len(plays) + dice.randint(0, 30), plays) for plays in skills], instruments


BAND = Exercise(
    id="hw14-band",
    stub="""
        def cheapest_band(players, needed):
            ...""",
    solution=BOUND_CODE
    + """


        def cheapest_band(players, needed):
            best = math.inf

            def extend(i, missing, total):
                nonlocal best
                if total + least_to_pay(players[i:], missing) >= best:
                    return
                if not missing:
                    best = total
                    return
                fee, plays = players[i]
                extend(i + 1, [each for each in missing if each not in plays], total + fee)
                extend(i + 1, missing, total)

            extend(0, needed, 0)
            return None if best == math.inf else best""",
    recursive=True,
    cases=[
        (TRIO, "bdg"),
        (TRIO, "bdk"),
        auditions(18, "abcdefghijkl", 6),
        (TRIO, ""),
        ([], "b"),
        ([(4, "abcd"), (4, "abe"), (4, "cdf")], "abcdef"),
        ([(10, "abc"), (4, "a"), (4, "b"), (4, "c")][::-1], "abc"),
        auditions(18, "abcdefghijkl", 2),
    ],
    most_calls=lambda players, needed: 3_000,
    mistakes=[
        Mistake(
            (
                "total + least_to_pay(players[i:], missing) >= best",
                "total >= best or (missing and i == len(players))",
            ),
            "The search needs its bound. Add `least_to_pay` for the players not yet decided.",
            when=lambda got, players, needed: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("None if best == math.inf else best", "best"), "If no band will do, return `None`."
        ),
        Mistake(("extend(i + 1, missing, total)", "pass"), "Try leaving each player out, too."),
        Mistake(
            ("fee // useful", "fee"),
            "Your bound can be too high, and so it pruned the cheapest band.",
        ),
    ],
    hints=(
        "Take or leave each player. What must a call know, in place of the room in the bag?",
        "Less is better here. Give up when the total so far, plus the bound, is no less than what?",
    ),
    reasoning="The bound is infinite when nobody left plays a missing instrument, so the one test "
    "prunes both the dear branches and the hopeless ones.",
)

TOUR = Exercise(
    id="hw14-tour",
    stub="""
        def most_pay(offers, stamina):
            ...""",
    solution="""
        def most_pay(offers, stamina):
            memo = {}

            def best_from(night, run):
                if night == len(offers):
                    return 0
                key = (night, run)
                if key not in memo:
                    answer = best_from(night + 1, 0)
                    if run < stamina:
                        answer = max(answer, offers[night] + best_from(night + 1, run + 1))
                    memo[key] = answer
                return memo[key]

            return best_from(0, 0)""",
    other="""
        import functools


        def most_pay(offers, stamina):
            @functools.cache
            def rested(night):
                if night >= len(offers):
                    return 0
                ends = range(night, night + stamina + 1)
                return max(sum(offers[night:end]) + rested(end + 1) for end in ends)

            return rested(0)""",
    recursive=True,
    cases=[
        ([5, 6, 5], 1),
        ([4, 5, 3, 6, 2], 2),
        ([night * night % 17 + 1 for night in range(14)], 3),
        ([], 2),
        ([9, 9], 0),
        ([1, 2, 3], 5),
        ([9, 1, 1, 9], 1),
        ([night**3 % 41 + 1 for night in range(60)], 4),
    ],
    most_calls=lambda offers, stamina: 10 * (len(offers) + 1) * (stamina + 1),
    mistakes=[
        Mistake(
            ("if key not in memo", "if True"),
            "The same questions are being answered again. Remember each, under a key that holds "
            "no more than the answer depends on.",
            when=lambda got, offers, stamina: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("key = (night, run)", "key = night"),
            "The answer depends on how tired the band is, so the key must hold that too.",
        ),
        Mistake(("run < stamina", "run <= stamina"), "That plays one night too many in a row."),
        Mistake(("night + 1, 0", "night + 1, run"), "A night's rest makes the band fresh again."),
    ],
    hints=(
        "Each night, play or rest. Let each call return the most that the nights left can pay.",
        "What is the least that a call must know about the past?",
    ),
    reasoning="All that matters of the past is how many nights in a row the band has just played. "
    "So there are few questions, and each is answered once.",
)

HOMEWORK = Homework(
    title="Homework 14: the band",
    text="""
        You manage a band. First you must hire it, as cheaply as you can, and then plan its tour.
        One of those problems wants a bound, and the other a memo.

        An instrument is a letter. A **player** is a pair: their fee, and a string of the
        instruments that they play. The fee is paid once, however many of those you need.

        `players = [(6, "bd"), (5, "dg"), (4, "g")]`

        For bass, drums and guitar, `"bdg"`, the cheapest band is the first player and the last, and
        costs 10. Books call this the *set cover* problem.

        **You need:** lessons 12 and 14. **Time:** about 90 minutes.""",
    setup="import math",
    parts=[
        Task(
            title="A bound",
            text="""
                Relax the problem: suppose that you could hire part of a player. Divide a player's
                fee by the number of **missing** instruments that they play, and round down. That is
                their **share** for each of those. For each missing instrument, find the lowest
                share of anyone who plays it, and return the sum. If nobody plays one of them,
                return `math.inf`.

                With `"bdg"` missing, the players above have shares of 3, 2 and 4. So the bass costs
                3, the drums 2 and the guitar 2, which makes 7. With only `"bg"` missing it is
                10.""",
            exercise=BOUND,
        ),
        Task(
            title="The cheapest band",
            text="""
                Return the lowest total fee of a band in which someone plays each instrument in
                `needed`, or `None` if there is no such band. Write a recursive search, and get it
                right with no prune. Then add your bound, because the check counts your calls.""",
            exercise=BAND,
        ),
        Task(
            title="The tour",
            text="""
                `offers` lists what the band would be paid on each night of its tour. It can play at
                most `stamina` nights in a row, and must then rest for at least one. Return the most
                that it can earn. `most_pay([5, 6, 5], 1)` is 10.

                Use recursion. The check counts your calls, and one tour lasts 60 nights.""",
            exercise=TOUR,
        ),
        Written(
            title="Why they are right",
            text="""
                Explain why `least_to_pay` is never more than the cost of a real band that plays all
                the missing instruments. Would it be safe if each instrument cost the lowest whole
                fee of anyone who plays it? Give a reason or a counterexample.

                What is the key of your memo in part 3, and why does it hold enough? At most how
                many answers does it keep, for 60 nights and a stamina of 4?""",
            key="""
                Take any such band. Each player's shares add up to no more than their fee. Each
                missing instrument gets a share from at least one of them, and that is no less than
                its lowest share. So the lowest shares add up to no more than the fees. Whole fees
                are unsafe: with the one player `(6, "bd")` they say 12, and the band costs 6.

                The key is the night, and how many nights in a row have just been played. Nothing
                else in the past limits what the band may do next. That run is from 0 to 4, so there
                are at most 60 × 5 = 300 answers. (A search that chooses a whole run and its rest in
                one call needs only the night, and about 60.)""",
            rubric={
                "A real band's fees cover a share for every missing instrument": 2,
                "A case in which whole fees give too much": 1,
                "A key that holds all that the answer depends on, and its number of values": 2,
            },
        ),
    ],
)

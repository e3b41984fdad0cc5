"""Homework for lesson 14: set cover with a bound, and a schedule with a memo.

To vary it, need some instruments twice over, or make each rest last two nights. Then count the
calls again, with and without the bound or the memo, and set the limits in between.
"""

import math
from itertools import combinations, product
from random import Random

from knightlib.practice import Exercise, Mistake, TooManyCalls
from knightlib.practice.homework import Homework, Task, Written

Player = tuple[int, str]  # (fee, instruments)
TRIO = [(6, "bd"), (5, "dg"), (4, "g")]


def random_players(dice: Random) -> tuple[list[Player], str]:
    def instruments(least: int, most: int) -> str:
        return "".join(sorted(dice.sample("abcde", dice.randint(least, most))))

    players = [(dice.randint(1, 12), instruments(1, 3)) for _ in range(dice.randint(2, 6))]
    return players, instruments(2, 5)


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
    draw=random_players,
    mistakes=[
        Mistake(
            ("fee // useful", "fee // len(plays)"),
            "Your results divide a fee among all of a player's instruments. Divide it only among "
            "the missing ones.",
        ),
        Mistake(
            ("fee // useful", "fee"),
            "Your results use each player's whole fee for every instrument. Use their share.",
        ),
        Mistake(
            ("fee // useful", "fee / useful"),
            "Your results use shares that are not rounded. Round each share down, with `//`.",
        ),
        Mistake(
            ("min(lowest, fee // useful)", "fee // useful"),
            "For each instrument, your results use the share of the last player who plays it. "
            "Use the lowest share.",
        ),
    ],
    hints=(
        "Take one missing instrument. Who plays it, and what is the share of each of them?",
        "`'d' in 'bd'` is `True`, and a `for` loop goes through a string's letters.",
    ),
    reasoning="It is a relaxation, like cutting an item: you may pay for just a part of a player.",
)


def auditions(count: int, instruments: str, seed: int) -> tuple[list[Player], str]:
    dice = Random(seed)
    skills = ["".join(sorted(dice.sample(instruments, dice.randint(2, 4)))) for _ in range(count)]
    return [(10 * len(plays) + dice.randint(0, 30), plays) for plays in skills], instruments


def fees(band: tuple[Player, ...]) -> int:
    return sum(fee for fee, _ in band)


def best_band(players: list[Player], needed: str) -> tuple[Player, ...] | None:
    bands = (band for size in range(len(players) + 1) for band in combinations(players, size))
    whole = (band for band in bands if set(needed) <= set("".join(plays for _, plays in band)))
    return min(whole, key=fees, default=None)


def lowest_fees(players: list[Player], needed: str) -> int | None:
    band = best_band(players, needed)
    return None if band is None else fees(band)


def cheaper_band(got: int | None, players: list[Player], needed: str) -> str | None:
    band = best_band(players, needed) if len(players) <= 6 else None
    if band and (got is None or got > fees(band)):
        return f"The band `{list(band)}` plays every instrument, and costs {fees(band)}."
    return None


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
        # With many players for each instrument, even a search that skips first soon has a band.
        auditions(48, "abcdefghi", 8),
        (TRIO, ""),
        ([], "b"),
        ([(2_000_000, "b")], "b"),
        ([(4, "abcd"), (4, "abe"), (4, "cdf")], "abcdef"),
        ([(10, "abc"), (4, "a"), (4, "b"), (4, "c")][::-1], "abc"),
        ([(22, "abcdefg"), *((3, instrument) for instrument in "abcdefg")], "abcdefg"),
    ],
    draw=random_players,
    brute_force=lowest_fees,
    better=cheaper_band,
    most_calls=lambda players, needed: 20_000,
    mistakes=[
        Mistake(
            (
                "total + least_to_pay(players[i:], missing) >= best",
                "total >= best or (missing and i == len(players))",
            ),
            "Does your prune add `least_to_pay` to the total so far? Is that bound right? Does it "
            "get only the undecided players, and the instruments that are still missing? If it is "
            "`math.inf`, do you prune, even before you have found a band?",
            when=lambda got, players, needed: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("None if best == math.inf else best", "best"),
            "Your result is `math.inf`. It is useful inside the search, but `cheapest_band` must "
            "return a total fee, or `None`.",
            when=lambda got, players, needed: got == math.inf,
        ),
        Mistake(
            ("fee // useful", "fee"),
            "Follow the band below through your search. Do you try both taking and skipping each "
            "player, and add up the fees? Is your bound ever more than the real cost?",
            when=lambda got, *case: cheaper_band(got, *case),
        ),
    ],
    hints=(
        "Take or skip each player. In the knapsack, a call had to know the space left. What must "
        "it know here?",
        "Smaller is better here. Compare the total so far, plus the bound, with the best so far.",
    ),
    reasoning="The bound is infinite when no remaining player plays a missing instrument. So one "
    "test prunes both the expensive branches and the impossible ones.",
)


def best_nights(offers: list[int], stamina: int) -> list[int]:
    """The nights to play, by trying every plan."""
    plans = ("".join(plan) for plan in product("PR", repeat=len(offers)))
    allowed = (plan for plan in plans if "P" * (stamina + 1) not in plan)
    nights = ([night for night, does in enumerate(plan) if does == "P"] for plan in allowed)
    return max(nights, key=lambda some: sum(offers[night] for night in some))


def best_pay(offers: list[int], stamina: int) -> int:
    return sum(offers[night] for night in best_nights(offers, stamina))


def better_nights(got: int, offers: list[int], stamina: int) -> str | None:
    if len(offers) <= 7 and got < (pay := best_pay(offers, stamina)):
        return (
            f"Playing on the nights `{best_nights(offers, stamina)}`, counted from 0, pays {pay}."
        )
    return None


def random_offers(dice: Random) -> tuple[list[int], int]:
    return [dice.randint(1, 9) for _ in range(dice.randint(2, 7))], dice.randint(1, 3)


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
    draw=random_offers,
    brute_force=best_pay,
    better=better_nights,
    most_calls=lambda offers, stamina: 10 * (len(offers) + 1) * (stamina + 1),
    mistakes=[
        Mistake(
            ("if key not in memo", "if True"),
            "Does your search work out the same answer more than once? Check that it stores "
            "every answer, and that the key holds only what the answer depends on.",
            when=lambda got, offers, stamina: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("run < stamina", "run <= stamina"),
            "Your results allow one night too many in a row.",
        ),
        Mistake(
            ("night + 1, 0", "night + 1, run"),
            "Your results allow only `stamina` nights in the whole tour. After a rest, the band "
            "can play `stamina` nights in a row again.",
        ),
        Mistake(
            ("key = (night, run)", "key = night"),
            "That is more than the band can earn. Can your search play too many nights in a row, "
            "or count an offer twice? Does your key hold everything that the answer depends on? "
            "Does each tour start with an empty memo?",
            when=lambda got, offers, stamina: len(offers) <= 7 and got > best_pay(offers, stamina),
        ),
    ],
    hints=(
        "Each night, play or rest. Let each call return the most that the remaining nights pay.",
        "What must a call know about the earlier nights? Keep it as small as you can.",
    ),
    reasoning="Only one thing about the earlier nights matters: how many nights in a row the band "
    "has just played. So there are few questions, and each is answered once.",
)

HOMEWORK = Homework(
    title="Homework 14: the band",
    text="""
        You manage a band. First you must hire it, as cheaply as you can, and then plan its tour.
        One of those problems needs a bound, and the other needs a memo.

        An instrument is a letter. A **player** is a pair: their fee, and a string of the
        instruments that they play. You pay the fee once, and the player then plays all of them.

        `players = [(6, "bd"), (5, "dg"), (4, "g")]`

        For bass, drums and guitar, `"bdg"`, the cheapest band is the first player and the last, and
        costs 10. Books call this the *set cover* problem.

        **You need:** lessons 12 and 14. **Time:** about 90 minutes.""",
    setup="import math",
    parts=[
        Task(
            title="A bound",
            text="""
                `missing` holds the instruments that the band still needs. Here is a relaxation:
                suppose that you could pay for a part of a player. Divide a player's fee by the
                number of **missing** instruments that they play, and round down. That is the
                player's **share**: their price for one instrument.

                For each missing instrument, find the lowest share of anyone who plays it. Return
                the sum of those shares, or `math.inf` if some missing instrument has no player.

                With `"bdg"` missing, the players above have shares of 3, 2 and 4. So the bass costs
                3, the drums 2 and the guitar 2, which makes 7. With only `"bg"` missing it is
                10.""",
            exercise=BOUND,
            marks=2,
        ),
        Task(
            title="The cheapest band",
            text="""
                Return the lowest total fee of a band in which someone plays each instrument in
                `needed`, or `None` if there is no such band. If `needed` is empty, the fee is 0.
                Write a recursive search that takes or skips each player. First get it right on
                small cases, with no prune.

                Then add your bound from part 1, because the check counts your calls. Give the bound
                only the **undecided** players: those that you have not yet taken or skipped. If it
                is `math.inf`, prune, even if you have not found a band yet. You may try the players
                in any order.""",
            exercise=BAND,
            marks=5,
        ),
        Task(
            title="The tour",
            text="""
                `offers` lists what the band would be paid on each night of its tour. It can play at
                most `stamina` nights in a row, and must then rest for at least one night. Return
                the most that it can earn. `most_pay([5, 6, 5], 1)` is 10. If `offers` is empty, or
                `stamina` is 0, it earns 0.

                Use recursion with a memo. The check counts your calls, and one tour has 60
                nights.""",
            exercise=TOUR,
            marks=4,
        ),
        Written(
            title="Why they are right",
            text="""
                Explain why `least_to_pay` is never more than the cost of a real band that plays all
                the missing instruments. Suppose that it used whole fees, and not shares. Would
                it still be a safe bound? Give a reason, or an example in which it is too high.

                What is the key of your memo in part 3, and why is that key enough? At most how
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

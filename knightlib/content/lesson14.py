"""Exercises and quiz for lesson 14, The knapsack."""

import math
import random
from functools import cache
from itertools import combinations, pairwise, permutations
from typing import Any

from knightlib.practice import Choice, Exercise, Mistake, TooManyCalls, Typed

Item = tuple[int, int]  # (weight, value)
ITEMS = [(6, 36), (5, 25), (5, 20), (3, 6), (2, 2)]


def by_rate(items: list[Item]) -> list[Item]:
    return sorted(items, key=lambda item: item[1] / item[0], reverse=True)


def random_case(count: int, seed: int) -> tuple[list[Item], int]:
    """Items in order of rate, and a bag that holds half of their weight."""
    dice = random.Random(seed)
    items = [(dice.randint(2, 20), dice.randint(5, 40)) for _ in range(count)]
    return by_rate(items), sum(weight for weight, _ in items) // 2


def fools_greedy(items: Any) -> str | None:
    def is_item(item: Any) -> bool:
        is_pair = isinstance(item, tuple | list) and len(item) == 2
        return is_pair and all(isinstance(number, int) and number >= 1 for number in item)

    if not isinstance(items, list | tuple) or not all(map(is_item, items)):
        return "Give a list of `(weight, value)`, whole numbers from 1 up: `[(6, 36), (5, 25)]`."
    if not 2 <= len(items) <= 6:
        return f"Give two to six items; that is {len(items)}."
    room, greedy = 10, 0
    for weight, value in by_rate(list(items)):
        if weight <= room:
            room, greedy = room - weight, greedy + value
    bags = [bag for size in range(7) for bag in combinations(items, size)]
    best = max(sum(v for _, v in bag) for bag in bags if sum(w for w, _ in bag) <= 10)
    if 2 * greedy < best:
        return None
    return f"Greedy gets {greedy} and the best is {best}, so greedy gets at least half."


TRAP = Exercise(
    id="14-trap",
    solution="trap = [(1, 2), (10, 10)]",
    other="trap = [[9, 80], [2, 20], [11, 500]]",
    judge=fools_greedy,
    mistakes=[
        Mistake(
            "trap = [(2, 1), (10, 10)]",
            "An item is `(weight, value)`. Here greedy takes the heavy one first, since its rate "
            "is the best. Give the light one the better rate.",
            when=lambda got: len(got) == 2 and by_rate(got)[0] == max(got) and max(got)[0] <= 10,
        )
    ],
    hints=(
        "Tempt it with something that has the best rate, but very little value.",
        "Two items are enough: a crumb, and something that needs the whole bag.",
    ),
    reasoning="The crumb has the better rate, so greedy takes it, and then the large item does "
    "not fit. With a larger bag, greedy's share of the best can be made as small as you like.",
)

SEARCH = Exercise(
    id="14-search",
    solution="""
        def best_value(items, capacity):
            best = 0

            def extend(i, room, total):
                nonlocal best
                best = max(best, total)
                if i == len(items):
                    return
                weight, value = items[i]
                if weight <= room:
                    extend(i + 1, room - weight, total + value)
                extend(i + 1, room, total)

            extend(0, capacity, 0)
            return best""",
    other=("weight <= room", "room - weight >= 0"),
    cases=[
        ([(3, 7)], 5),
        ([(3, 7)], 3),
        ([(3, 7)], 2),
        ([(3, 7), (4, 9)], 5),
        ([(2, 3), (3, 7), (4, 9)], 10),
        ([(2, 3), (3, 7), (4, 9)], 8),
        (ITEMS, 10),
        *(random_case(8, seed) for seed in range(4)),
    ],
    recursive=True,
    mistakes=[
        Mistake(("weight <= room", "weight < room"), "An item that exactly fills the room fits."),
        Mistake(
            ("room - weight", "room"),
            "The bag is over its weight. When you take an item, the next call has less room. "
            "Compare each weight with `room`, not with `capacity`.",
        ),
        Mistake(
            ("total + value", "total + weight"),
            "`total` counts value, not weight.",
        ),
        Mistake(
            ("\n        extend(i + 1, room, total)", "\n        else: extend(i + 1, room, total)"),
            "An item that fits is always taken, which is greedy. Try leaving it as well, with "
            "the `room` and `total` that this call was given.",
        ),
    ],
    hints=(
        "Both choices call `extend` for item `i + 1`. What are the room and the total after each?",
        "Taking gives `room - weight` and `total + value`. Leaving changes neither.",
    ),
    reasoning="The two calls are the two children of the node. The new room and total are worked "
    "out in the call itself, so this call's own `room` and `total` never change.",
)

PIECE = "total + value * room / weight"

BOUND = Exercise(
    id="14-bound",
    solution=f"""
        def with_a_saw(rest, room):
            total = 0
            for weight, value in rest:
                if weight > room:
                    return {PIECE}
                total += value
                room -= weight
            return total


        def pruned_value(items, capacity):
            best = 0

            def extend(i, room, total):
                nonlocal best
                best = max(best, total)
                if i == len(items) or total + with_a_saw(items[i:], room) <= best:  # prune
                    return
                weight, value = items[i]
                if weight <= room:
                    extend(i + 1, room - weight, total + value)
                extend(i + 1, room, total)

            extend(0, capacity, 0)
            return best""",
    other=(
        "room -= weight",
        "return value + with_a_saw(rest[1:], room - weight)",
    ),
    cases=[
        (ITEMS, 10),
        (ITEMS, 21),
        (ITEMS, 1),
        ([(2, 14), (9, 4), (7, 2)], 10),
        *(random_case(4, seed) for seed in (1, 36, 65, 83)),
        random_case(6, 138),
        random_case(20, 0),
    ],
    recursive=True,
    most_calls=lambda items, room: 150 if len(items) == 20 else None,
    mistakes=[
        Mistake(
            (PIECE, "total + value"),
            "Your bound has lost nothing, but it is too hopeful. Of the first item that does not "
            "fit, count only the share that does, and then stop: the bag is full.",
            when=lambda got, items, room: isinstance(got, TooManyCalls),
        ),
        Mistake(
            (PIECE, "total"),
            "Your bound was too low somewhere, and pruned the best bag. The first item that does "
            "not fit still adds its rate times the room that is left. Try your function on the "
            "rows of the table above.",
            when=lambda got, items, room: isinstance(got, int),
        ),
        Mistake(
            ("\n    return total\n", "\n"),
            "Does `with_a_saw` return a number when every item fits, and nothing is cut?",
            when=lambda got, items, room: isinstance(got, TypeError) and "NoneType" in str(got),
        ),
    ],
    hints=(
        "Loop over `rest`. While an item fits, add its value and take its weight off `room`.",
        "At the first item that does not fit, add `value * room / weight` and return. "
        "If the loop ends, everything fitted.",
    ),
    reasoning="With a saw, greedy is best, and any real bag is also a bag with a saw. So no real "
    "bag can beat this total. Without the sawn piece it would be just one real bag, and another "
    "could beat it.",
)

COINS = Exercise(
    id="14-coins",
    solution="""
        def fewest_coins(coins, amount):
            memo = {}

            def fewest(left):
                if left == 0:
                    return 0
                if left not in memo:
                    answer = math.inf
                    for coin in coins:
                        if coin <= left:
                            answer = min(answer, 1 + fewest(left - coin))
                    memo[left] = answer
                return memo[left]

            answer = fewest(amount)
            return None if answer == math.inf else answer""",
    other="""
        import functools

        def fewest_coins(coins, amount):
            @functools.cache
            def best_from(i, left):
                if left <= 0 or i == len(coins):
                    return 0 if left == 0 else math.inf
                return min(best_from(i + 1, left), 1 + best_from(i, left - coins[i]))

            return best_from(0, amount) if best_from(0, amount) < math.inf else None""",
    given={"math": math},
    cases=[
        ([2], 2),
        ([2], 6),
        ([2], 3),
        ([1, 3, 4], 6),
        ([5, 2], 6),
        ([5, 2], 1),
        ([5, 2], 0),
        ([1], 12),
        ([9, 6, 5, 1], 11),
        ([1, 7, 11, 23, 30], 157),
        ([2, 6, 10, 14, 22], 201),
    ],
    recursive=True,
    most_calls=lambda coins, amount: 30_000,
    mistakes=[
        Mistake(
            ("if left not in memo:", "if True:"),
            "The same amount is being worked out again and again. Keep each answer in a dict, "
            "even the answer that it cannot be done, and look there first.",
            when=lambda got, coins, amount: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("None if answer == math.inf else answer", "answer"),
            "`math.inf` is handy inside the search. At the very end, turn it into `None`.",
            when=lambda got, coins, amount: got == math.inf,
        ),
        Mistake(
            ("answer = math.inf", "answer = None"),
            "Python cannot add to `None`, or compare it. Inside the search, let `math.inf` stand "
            "for an amount that cannot be made.",
            when=lambda got, coins, amount: isinstance(got, TypeError) and "NoneType" in str(got),
        ),
        Mistake(
            """
            def fewest_coins(coins, amount):
                count = 0
                for coin in sorted(coins, reverse=True):
                    count, amount = count + amount // coin, amount % coin
                return None if amount else count
            """,
            "Taking the largest coin that fits is greedy, and is not always best. Try every coin.",
        ),
        Mistake(
            """
            def fewest_coins(coins, amount):
                memo = {}

                def fewest(left, used):
                    if left == 0:
                        return used
                    if left not in memo:
                        tries = [fewest(left - coin, used + 1) for coin in coins if coin <= left]
                        memo[left] = min(tries, default=math.inf)
                    return memo[left]

                answer = fewest(amount, 0)
                return None if answer == math.inf else answer
            """,
            "Does a remembered answer include the coins used on the way to it? Another way there "
            "uses another number. Let each call count only the coins that are still needed.",
        ),
        Mistake(
            ("1 + fewest(left - coin)", "1 if coin == left else math.inf"),
            "You may use a coin as often as you like, so the smaller call needs all the coins.",
            when=lambda got, coins, amount: got is None and (coins, amount) == ([2], 6),
        ),
        Mistake(
            ("1 + fewest", "fewest"),
            "The smaller call counts the other coins. Add 1 for the coin that you chose.",
            when=lambda got, coins, amount: got == 0,
        ),
    ],
    hints=(
        "Let `fewest(left)` answer: how few coins make `left`? For 0 it is 0. Otherwise try each "
        "coin that fits, and keep the smallest `1 + fewest(left - coin)`.",
        "Start that smallest at `math.inf`, which then stands for 'cannot be done'. The answer "
        "depends only on `left`, so that is the key. Make a new memo for each list of coins.",
    ),
    reasoning="A choice is the next coin. Many orders of coins leave the same amount, and the "
    "answer depends on nothing else, so there are at most `amount` questions. The memo is made "
    "inside `fewest_coins`, since other coins would give other answers.",
)

Table = tuple[tuple[int, ...], ...]


def distances(towns: list[tuple[int, int]]) -> list[list[int]]:
    return [[round(10 * math.dist(a, b)) for b in towns] for a in towns]


def length(trip: Any, distance: Any) -> int:
    return sum(distance[a][b] for a, b in pairwise([*trip, 0]))


@cache
def shortest(distance: Table) -> int:
    return min(length([0, *rest], distance) for rest in permutations(range(1, len(distance))))


def is_shortest(trip: Any, distance: list[list[int]]) -> str | None:
    if not isinstance(trip, list | tuple) or not all(isinstance(town, int) for town in trip):
        return "Return the trip itself, as a list of towns such as `[0, 2, 1]`."
    if len(trip) == len(distance) + 1 and trip[-1] == 0:
        trip = trip[:-1]  # the way home, written out
    if sorted(trip) != list(range(len(distance))) or trip[0] != 0:
        return f"A trip starts with 0, and holds each town from 0 to {len(distance) - 1} once."
    least = shortest(tuple(map(tuple, distance)))
    if length(trip, distance) > least:
        return (
            f"With the way home, that trip is {length(trip, distance)} long. One is only {least}."
        )
    return None


TOWNS = [(0, 0), (9, 2), (1, 7), (4, 1), (12, 8), (2, 3), (13, 1), (7, 6), (5, 9)]
PLACES = [(east, north) for east in range(10) for north in range(10)]
TWO_VALLEYS = [(0, 0), (30, 1), (1, 3), (32, 4), (3, 1), (29, 5), (4, 4), (33, 0), (2, 6)]

TRIP = Exercise(
    id="14-trip",
    solution="""
        def shortest_trip(distance):
            best, best_trip = math.inf, None

            def extend(path, length):
                nonlocal best, best_trip
                if length >= best:  # prune: a trip never gets shorter
                    return
                here = path[-1]
                if len(path) == len(distance):
                    if length + distance[here][0] < best:
                        best, best_trip = length + distance[here][0], path.copy()
                    return
                for town in range(len(distance)):
                    if town not in path:
                        path.append(town)
                        extend(path, length + distance[here][town])
                        path.pop()

            extend([0], 0)
            return best_trip""",
    other="""
        import functools

        def shortest_trip(distance):
            @functools.cache
            def home(here, left):
                if not left:
                    return distance[here][0], [here, 0]
                ways = [(home(town, left - {town}), distance[here][town]) for town in left]
                return min((far + step, [here, *trip]) for (far, trip), step in ways)

            return home(0, frozenset(range(1, len(distance))))[1]""",
    given={"math": math},
    cases=[
        *(distances(TOWNS[:count]) for count in range(2, 8)),
        distances(TOWNS[3:]),
        distances([(5, 9), (4, 3), (5, 1), (8, 9), (9, 9), (1, 3)]),
        *(distances(random.Random(seed).sample(PLACES, 6)) for seed in range(20)),
        distances(TWO_VALLEYS),
    ],
    judge=is_shortest,
    recursive=True,
    forbid=("itertools.permutations",),
    most_calls=lambda distance: 50_000,
    mistakes=[
        Mistake(
            ("if length >= best:", "if False:"),
            "Now it needs a prune. A trip never gets shorter, so give up on a path that is "
            "already as long as the best whole trip.",
            when=lambda got, distance: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("path.copy()", "path"),
            "You kept the path itself, and the undo emptied it later. Keep `path.copy()`.",
            when=lambda got, distance: got == [0],
        ),
        Mistake(
            ("        nonlocal best, best_trip\n", ""),
            "An inner function must name with `nonlocal` each outer variable that it sets.",
            when=lambda got, distance: isinstance(got, UnboundLocalError),
        ),
        Mistake(
            ("nonlocal best, best_trip", "nonlocal best"),
            "No trip came back. Does `nonlocal` name the best trip, as well as the best length? "
            "And does the outer function return it?",
            when=lambda got, distance: got in (None, []),
        ),
        Mistake(
            ("if length + distance[here][0] < best:", "if True:"),
            "A full path that passes the prune may still lose, once you add the way home. "
            "Compare it with the best so far again before you keep it.",
        ),
        Mistake(
            (
                "length + distance[here][0] < best:\n"
                "                best, best_trip = length + distance[here][0],",
                "length < best:\n                best, best_trip = length,",
            ),
            "That would be shortest if the van could stay in the last town. Add the way home "
            "before you compare a trip with the best so far.",
        ),
    ],
    hints=(
        "A choice is the next town, so this is `orders` from lesson 12, starting from the path "
        "`[0]`. Hand each call the length so far. Keep the best length, and a copy of its trip.",
        "When the path holds every town, add the way home, and compare. Less is better, so start "
        "the best at `math.inf`, and give up on any path that is already that long.",
    ),
    reasoning="A choice is the next town, and is rejected if it has been visited. A solution has "
    "every town, and shorter is better. The simplest optimist hopes that the rest of the trip is "
    "free. This is the knight's search once more, with a length to shrink in place of one to grow.",
)

EXERCISES = [TRAP, SEARCH, BOUND, COINS, TRIP]

QUIZ = [
    Typed(
        "14-saw",
        "There is room for 7 kg. The items left, as (weight, value), are (4, 40), (6, 30) and "
        "(3, 9). What is the fractional bound?",
        right=40 + 30 * 3 // 6,
        why="All of the first is worth 40. The other 3 kg hold half of the second, worth 15.",
        wrong={
            49: "That is the best real bag. The saw does better, with part of the second item.",
            70: "Only 3 kg of the second item fit, so count half of its value.",
            79: "That takes everything, and ignores the room.",
            40: "There are 3 kg still free. Fill them with part of the next item.",
        },
    ),
    Choice(
        "14-gloomy",
        "To save time, you use what the greedy packer gets from the rest, with no saw, as your "
        "bound. What can happen?",
        right="The search may finish, and return a bag that is not the best.",
        why="Greedy's bag is only one real bag, and another may beat it. A bound that is ever "
        "too low can prune the best.",
        wrong={
            "The search is right, but prunes less.": "That is what a bound that is too high does. "
            "This one can be too low.",
            "The search may return a bag that is too heavy.": "The bound only decides what to "
            "skip. An item that does not fit is still rejected.",
            "Nothing, as long as the items are in order of rate.": "In order of rate, greedy got "
            "42 where 45 was possible.",
        },
    ),
    Choice(
        "14-prune",
        "The best so far is 60. A node has the total 35, and its bound on the rest is 30. "
        "What do you know?",
        right="It must be searched, though it may hold nothing better than 60.",
        why="35 + 30 is more than 60, so you cannot rule it out. But a bound is a hope, and no "
        "real bag need reach it.",
        wrong={
            "It holds a bag worth 65.": "That may need the saw. The bound says at most 65.",
            "It can be pruned, since 35 is less than 60.": "It has not finished packing. Add the "
            "bound before you compare.",
            "It can be pruned, since 30 is less than 60.": "The bound covers only the rest. Add "
            "what is in the bag already.",
        },
    ),
    Choice(
        "14-key",
        "Someone remembers the answers of `best_from(i, room)` with only `i` as the key. "
        "What happens?",
        right="It is fast, and may be wrong.",
        why="An answer worked out for one amount of room is reused for another. The key must "
        "hold everything that the answer depends on.",
        wrong={
            "It is right, and uses less memory.": "The same items give different answers in "
            "different amounts of room.",
            "It is right, but slower.": "It has fewer keys, so it reuses more answers, and many "
            "of them do not fit.",
            "Python raises an error.": "Any number will do as a key. Python cannot know what the "
            "answer depends on.",
        },
    ),
    Choice(
        "14-which",
        "For which of these knapsacks is memoisation sure to be fast?",
        right="200 items with whole weights, and a bag of 100 kg.",
        why="There are at most 200 × 101 questions, whatever the values are.",
        wrong={
            "60 items weighed in milligrams, and a bag of 1,000 kg.": "The room can take a "
            "billion different values, so the table may be huge.",
            "Any knapsack, since no question is answered twice.": "That helps only if there are "
            "few different questions.",
            "Any knapsack whose items are in order of rate.": "That order helps the bound. It "
            "puts no limit on the number of questions.",
        },
    ),
]

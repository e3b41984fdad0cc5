"""Exercises and quiz for lesson 14, The knapsack."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, permutations
from random import Random
from typing import Any

from knightlib.content.from_lesson14 import by_rate, greedy_pack
from knightlib.practice import Choice, Exercise, Mistake, TooManyCalls, Typed

Item = tuple[int, int]  # (weight, value)
ITEMS = [(6, 36), (5, 25), (5, 20), (3, 6), (2, 2)]


def random_case(count: int, seed: int) -> tuple[list[Item], int]:
    """Items in order of rate, and a bag that holds half of their weight."""
    dice = Random(seed)
    items = [(dice.randint(2, 20), dice.randint(5, 40)) for _ in range(count)]
    return by_rate(items), sum(weight for weight, _ in items) // 2


def random_items(dice: Random) -> tuple[list[Item], int]:
    items = [(dice.randint(1, 9), dice.randint(1, 20)) for _ in range(dice.randint(2, 6))]
    return by_rate(items), dice.randint(1, sum(weight for weight, _ in items))


def worth(bag: Sequence[Item]) -> int:
    return sum(value for _, value in bag)


def best_bag(items: Sequence[Item], capacity: int) -> list[Item]:
    """By trying every subset that fits."""
    bags: list[tuple[list[Item], int]] = [([], capacity)]
    for weight, value in items:
        fitting = [(bag, space) for bag, space in bags if weight <= space]
        bags += [([*bag, (weight, value)], space - weight) for bag, space in fitting]
    return max((bag for bag, _ in bags), key=worth)


def best_worth(items: Sequence[Item], capacity: int) -> int:
    return worth(best_bag(items, capacity))


def better_bag(got: Any, items: list[Item], capacity: int) -> str | None:
    bag = best_bag(items, capacity)
    return f"The bag `{bag}` fits, and is worth {worth(bag)}." if got < worth(bag) else None


def fools_greedy(items: Any) -> str | None:
    def is_item(item: Any) -> bool:
        is_pair = isinstance(item, tuple | list) and len(item) == 2
        return is_pair and all(isinstance(number, int) and number >= 1 for number in item)

    if not isinstance(items, list | tuple) or not all(map(is_item, items)):
        return "Give a list of `(weight, value)`, whole numbers from 1 up: `[(6, 36), (5, 25)]`."
    if not 2 <= len(items) <= 6:
        return f"Give two to six items; that is {len(items)}."
    greedy = worth(greedy_pack(list(items), 10))
    best = best_worth(items, 10)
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
            "An item is `(weight, value)`. Here greedy takes the heavier item first. What happens "
            "if the lighter one has the higher rate?",
            when=lambda got: len(got) == 2 and min(got)[0] < by_rate(got)[0][0] <= 10,
        )
    ],
    hints=(
        "Give it an item that has the highest rate, but very little value.",
        "Two items are enough: a very light one, and one that needs the whole bag.",
    ),
    reasoning="The light item has the higher rate, so greedy takes it. Then the heavy item does "
    "not fit. With a larger bag, you can make greedy's result as small a part of the best as "
    "you like.",
)

SEARCH = Exercise(
    id="14-search",
    solution="""
        def best_value(items, capacity):
            best = 0

            def extend(i, space, total):
                nonlocal best
                best = max(best, total)
                if i == len(items):
                    return
                weight, value = items[i]
                if weight <= space:
                    extend(i + 1, space - weight, total + value)
                extend(i + 1, space, total)

            extend(0, capacity, 0)
            return best""",
    other=("weight <= space", "space - weight >= 0"),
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
    draw=random_items,
    brute_force=best_worth,
    better=better_bag,
    recursive=True,
    mistakes=[
        Mistake(
            ("weight <= space", "weight < space"),
            "Your search misses every bag that is exactly full. An item also fits when its "
            "weight equals the space left.",
        ),
        Mistake(
            ("total + value", "total + weight"),
            "Your results are the greatest weight that fits, not the greatest value.",
        ),
        Mistake(
            ("space - weight", "space"),
            "No bag that fits is worth that much. Do you take an item only if it fits in "
            "`space`? What `i`, `space` and `total` does each of your two calls get?",
            when=lambda got, *case: got > best_worth(*case),
        ),
        Mistake(
            (
                "\n        extend(i + 1, space, total)",
                "\n        else: extend(i + 1, space, total)",
            ),
            "Your search takes every item that fits. It must also try skipping that item, with "
            "the `space` and `total` that this call was given.",
        ),
    ],
    hints=(
        "Both choices call `extend` for item `i + 1`. What are the space and the total after each?",
        "Taking gives `space - weight` and `total + value`. Skipping changes neither.",
    ),
    reasoning="The two calls are the two children of the node. The new space and total are only "
    "passed as arguments, so this call's own `space` and `total` never change.",
)

PIECE = "total + value * space / weight"
TRY_THE_TABLE = "Does `fractional_bound` give 56, 16, 27 and 8 for the rows of the table above?"

BOUND = Exercise(
    id="14-bound",
    solution=f"""
        def fractional_bound(rest, space):
            total = 0
            for weight, value in rest:
                if weight > space:
                    return {PIECE}
                total += value
                space -= weight
            return total


        def pruned_value(items, capacity):
            best = 0

            def extend(i, space, total):
                nonlocal best
                best = max(best, total)
                if i == len(items) or total + fractional_bound(items[i:], space) <= best:  # prune
                    return
                weight, value = items[i]
                if weight <= space:
                    extend(i + 1, space - weight, total + value)
                extend(i + 1, space, total)

            extend(0, capacity, 0)
            return best""",
    other=(
        "space -= weight",
        "return value + fractional_bound(rest[1:], space - weight)",
    ),
    cases=[
        (ITEMS, 10),
        (ITEMS, 21),
        (ITEMS, 1),
        ([(2, 14), (9, 4), (7, 2)], 10),
        random_case(20, 0),
    ],
    draw=random_items,
    brute_force=best_worth,
    better=better_bag,
    recursive=True,
    most_calls=lambda items, capacity: 150,
    mistakes=[
        Mistake(
            (PIECE, "total + value"),
            f"A bound that is too high prunes too little. {TRY_THE_TABLE}",
            when=lambda got, items, capacity: isinstance(got, TooManyCalls),
        ),
        Mistake(
            (PIECE, "total"),
            "Your result is less than the best value. A bound that is too low can prune the best "
            f"bag. {TRY_THE_TABLE} Is anything rounded on the way?",
            when=lambda got, *case: got < best_worth(*case),
        ),
        Mistake(
            ("\n    return total\n", "\n"),
            "`None` was used as a number. Does `fractional_bound` always return a number, even "
            "when every item fits?",
            when=lambda got, *case: isinstance(got, TypeError) and "NoneType" in str(got),
        ),
    ],
    hints=(
        "Loop over `rest`. If an item fits, add its value, and subtract its weight from `space`.",
        "At the first item that does not fit, add `value * space / weight` and return. "
        "If the loop ends, every item has fitted.",
    ),
    reasoning="If items may be cut, greedy finds the best bag. Every real bag is allowed in that "
    "problem too, so no real bag can beat this total. You must include the part of the last "
    "item. Without it, the total is only the value of one real bag, and another may beat it.",
)


def fewest_that_make(coins: list[int], amount: int) -> list[int] | None:
    """By listing the amounts that no coins make, then those that one coin makes, and so on."""
    made: dict[int, list[int]] = {0: []}
    while made and amount not in made:
        longer = [[*some, coin] for some in made.values() for coin in coins]
        made = {sum(some): some for some in longer if sum(some) <= amount}
    return made.get(amount)


def number_of_coins(coins: list[int], amount: int) -> int | None:
    some = fewest_that_make(coins, amount)
    return None if some is None else len(some)


def fewer_coins(got: Any, coins: list[int], amount: int) -> str | None:
    some = fewest_that_make(coins, amount)
    return (
        f"The coins `{some}` make {amount}." if some and (got is None or got > len(some)) else None
    )


def random_coins(dice: Random) -> tuple[list[int], int]:
    return dice.sample(range(1, 10), dice.randint(2, 3)), dice.randint(2, 14)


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
        ([9, 6, 5, 1], 11),
        ([11, 13, 5, 12, 14], 15),  # every coin fits, and only the smallest is of use
        ([1], 120),
        ([11, 10], 100),  # even a large amount may have no use for the largest coin
        ([1, 7, 11, 23, 30], 117),
        ([2, 4, 6, 8, 10, 14, 22], 119),
    ],
    draw=random_coins,
    brute_force=number_of_coins,
    better=fewer_coins,
    recursive=True,
    most_calls=lambda coins, amount: 30_000,
    mistakes=[
        Mistake(
            ("if left not in memo:", "if True:"),
            "Does your search work out the same answer more than once? Check that it looks in "
            "the memo first, and that it stores every answer, even 'this amount is impossible'. "
            "Does the key hold only what the answer depends on?",
            when=lambda got, coins, amount: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("None if answer == math.inf else answer", "answer"),
            "Your result is `math.inf`. It is useful inside the search, but `fewest_coins` must "
            "return a whole number, or `None`.",
            when=lambda got, coins, amount: got == math.inf,
        ),
        Mistake(
            ("answer = math.inf", "answer = None"),
            "Python cannot calculate with `None`. Where did that `None` come from? Inside the "
            "search, you can use `math.inf` for an amount that is impossible.",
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
            "Your results are those of the greedy method, which takes the largest coin that "
            "fits. That is not always best. Does your search try every coin?",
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
            "Fewer coins are enough. Do you try every coin, and count each once? Does a stored "
            "answer depend only on its key, and not on the coins that were used before?",
            when=lambda got, *case: got > number_of_coins(*case),
        ),
        Mistake(
            ("1 + fewest", "fewest"),
            "Your result is 0, but the amount is not 0. Does each coin that you choose add 1? "
            "Does an impossible amount count as worse than every possible one?",
            when=lambda got, coins, amount: got == 0,
        ),
        Mistake(
            ("if coin <= left:", "if coin < left:"),
            "Your result is `None`, but this amount is possible. Follow the coins below through "
            "your search. Is each of them tried? Does the search return its answer?",
            when=lambda got, coins, amount: got is None and amount > 0,
        ),
    ],
    hints=(
        "Let `fewest(left)` return the fewest coins that make the amount `left`. For 0 it is 0. "
        "Otherwise try each coin that fits, and keep the smallest `1 + fewest(left - coin)`.",
        "Start that smallest result at `math.inf`, which then means 'impossible'. The answer "
        "depends only on `left`, so that is the key. Make a new memo for each list of coins.",
    ),
    reasoning="A choice is the next coin. Many different choices lead to the same remaining "
    "amount, and the answer depends only on that amount. So there are at most `amount` questions. "
    "The memo is made inside `fewest_coins`, because other coins would give other answers.",
)

Table = tuple[tuple[int, ...], ...]


def distances(towns: list[tuple[int, int]]) -> list[list[int]]:
    """Rounded up, so that going through a third town is never shorter."""
    return [[math.ceil(10 * math.dist(a, b)) for b in towns] for a in towns]


def length(trip: Any, distance: Any) -> int:
    return sum(distance[a][b] for a, b in pairwise([*trip, 0]))


@cache
def shortest(distance: Table) -> list[int]:
    trips = ([0, *rest] for rest in permutations(range(1, len(distance))))
    return min(trips, key=lambda trip: length(trip, distance))


def is_shortest(trip: Any, distance: list[list[int]]) -> str | None:
    if not isinstance(trip, list | tuple) or not all(isinstance(town, int) for town in trip):
        return "Return the trip itself, as a list of towns such as `[0, 2, 1]`."
    if len(trip) == len(distance) + 1 and trip[-1] == 0:
        trip = trip[:-1]  # the way home, written out
    if sorted(trip) != list(range(len(distance))) or trip[0] != 0:
        return f"A trip starts with 0, and holds each town from 0 to {len(distance) - 1} once."
    best = shortest(tuple(map(tuple, distance)))
    if length(trip, distance) > length(best, distance):
        return (
            f"Including the way back, your trip has length {length(trip, distance)}. "
            f"The trip `{best}` has length {length(best, distance)}."
        )
    return None


def random_towns(dice: Random) -> list[list[int]]:
    return distances(dice.sample(PLACES, dice.randint(4, 7)))


TOWNS = [(0, 0), (9, 2), (1, 7), (4, 1), (12, 8), (2, 3), (13, 1), (7, 6), (5, 9)]
PLACES = [(east, north) for east in range(10) for north in range(10)]
# On this map the simplest prune saves a lot, even if the farthest town is always tried first.
ROUND_A_LAKE = [(31, 28), (22, 5), (19, 34), (35, 3), (8, 28), (31, 30), (12, 11), (9, 30), (31, 3)]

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
        distances(ROUND_A_LAKE),
    ],
    judge=is_shortest,
    draw=random_towns,
    recursive=True,
    forbid=("itertools.permutations",),
    most_calls=lambda distance: 65_000,
    mistakes=[
        Mistake(
            ("if length >= best:", "if False:"),
            "A path never gets shorter. Does your search give up on a path as soon as it is as "
            "long as the best whole trip so far, even if some towns are not yet visited?",
            when=lambda got, distance: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("path.copy()", "path"),
            "Your trip holds only town 0. Does the search reach a full path? Do you then keep "
            "`path.copy()`? If you keep `path` itself, the undo changes it later.",
            when=lambda got, distance: got == [0],
        ),
        Mistake(
            ("        nonlocal best, best_trip\n", ""),
            "The variable that the error names was used before it had a value. Does it belong to "
            "the outer function? If the inner function sets it, `nonlocal` must name it.",
            when=lambda got, distance: isinstance(got, UnboundLocalError),
        ),
        Mistake(
            ("nonlocal best, best_trip", "nonlocal best"),
            "No trip came back. Does the search reach a full path, and keep a copy of it? Can "
            "the outer function see that copy, and does it return it?",
            when=lambda got, distance: got in (None, []),
        ),
        Mistake(
            ("if length + distance[here][0] < best:", "if True:"),
            "A shorter trip was missed. Follow it through your search. Does a prune give up on "
            "it? When a path is full, do you add the way back, and then compare it with the best "
            "so far?",
            when=lambda got, distance: got[0] == 0 and sorted(got) == list(range(len(distance))),
        ),
    ],
    hints=(
        "A choice is the next town, so this is like `orders` from lesson 12, starting from the "
        "path `[0]`. Pass each call the length so far. Keep the best length, and a copy of its "
        "trip, as `cheapest_climb` does.",
        "When the path holds every town, add the way back, and compare. Smaller is better, so "
        "start the best at `math.inf`. Give up on any path that is already as long as the best.",
    ),
    reasoning="A choice is the next town, and is rejected if it has been visited. A solution has "
    "every town, and shorter is better. The simplest best case is that the rest of the trip has "
    "length 0. The knight's search is the same, except that the knight wants the longest path.",
)

EXERCISES = [TRAP, SEARCH, BOUND, COINS, TRIP]

QUIZ = [
    Typed(
        "14-saw",
        "The space left is 7 kg. The remaining items, as (weight, value), are (4, 40), (6, 30) "
        "and (3, 9). What is the fractional bound?",
        right=40 + 30 * 3 // 6,
        why="All of the first is worth 40. The other 3 kg hold half of the second, worth 15.",
        wrong={
            49: "That is the best real bag. The bound may use a part of the second item.",
            70: "Only 3 kg of the second item fit, so count half of its value.",
            79: "That takes everything, and ignores the space left.",
            40: "There are 3 kg still free. Fill them with part of the next item.",
        },
    ),
    Choice(
        "14-gloomy",
        "You pack the remaining items greedily, without cutting any, and use that value as your "
        "bound. What can happen?",
        right="The search may finish, and return a bag that is not the best.",
        why="Greedy's bag is only one real bag, and another may beat it. A bound that is ever "
        "too low can prune the best.",
        wrong={
            "The search is right, but prunes less.": "That is what a bound that is too high does. "
            "This one can be too low.",
            "The search may return a bag that is too heavy.": "The bound only decides what to "
            "prune. An item that does not fit is still rejected.",
            "Nothing, as long as the items are in order of rate.": "In order of rate, greedy got "
            "42 where 45 was possible.",
        },
    ),
    Choice(
        "14-prune",
        "The best so far is 60. A node has the total 35, and its bound on the rest is 30. "
        "What do you know?",
        right="It must be searched, though it may hold nothing better than 60.",
        why="35 + 30 is more than 60, so you cannot prune it. But a bound is only a best case, and "
        "perhaps no real bag reaches it.",
        wrong={
            "It holds a bag worth 65.": "The bound says at most 65. That may need a cut item.",
            "It can be pruned, since 35 is less than 60.": "More items can be added. Add the "
            "bound before you compare.",
            "It can be pruned, since 30 is less than 60.": "The bound covers only the rest. Add "
            "what is in the bag already.",
        },
    ),
    Choice(
        "14-key",
        "Someone remembers the answers of `best_from(i, space)` with only `i` as the key. "
        "What happens?",
        right="It is fast, and may be wrong.",
        why="An answer for one amount of space is reused for another. The key must "
        "hold everything that the answer depends on.",
        wrong={
            "It is right, and uses less memory.": "The same items give different answers in "
            "different amounts of space.",
            "It is right, but slower.": "It has fewer keys, so it reuses more answers, and many "
            "of them are wrong.",
            "Python raises an error.": "Any number can be a key. Python cannot know what the "
            "answer depends on.",
        },
    ),
    Choice(
        "14-which",
        "For which of these knapsacks is memoisation sure to be fast?",
        right="200 items with whole weights, and a bag of 100 kg.",
        why="There are at most 200 × 101 questions, whatever the values are.",
        wrong={
            "60 items weighed in milligrams, and a bag of 1,000 kg.": "The space left can have a "
            "billion different values, so the memo may be huge.",
            "Any knapsack, since no question is answered twice.": "That helps only if there are "
            "few different questions.",
            "Any knapsack whose items are in order of rate.": "That order helps the bound. It "
            "puts no limit on the number of questions.",
        },
    ),
]

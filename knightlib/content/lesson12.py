"""Exercises and quiz for lesson 12, The recipe."""

import math
from itertools import combinations, pairwise, permutations, product
from random import Random
from typing import Any

from knightlib.practice import Choice, Exercise, Mistake, TooManyCalls, Typed

ALL_EMPTY = (
    "Every list in your result is empty. Do you store a path only when it is full? Do you store "
    "`path.copy()`? If you store `path` itself, the undo empties it later."
)


def all_empty(got: Any, *case: Any) -> bool:
    return bool(got) and all(each == [] for each in got)


ORDERS = Exercise(
    id="12-orders",
    solution="""
        def orders(items):
            found = []

            def extend(path):
                if len(path) == len(items):
                    found.append(path.copy())
                    return
                for item in items:
                    if item not in path:
                        path.append(item)
                        extend(path)
                        path.pop()

            extend([])
            return found""",
    other="""
        def orders(items):
            if not items:
                return [[]]
            return [[x, *rest] for x in items for rest in orders([y for y in items if y != x])]""",
    cases=[["A", "B"], ["A"], ["A", "B", "C"], [3, 0, 2, 1], ["E", "D", "C", "B", "A"]],
    unordered=True,
    recursive=True,
    forbid=("itertools.permutations",),
    mistakes=[
        Mistake(("path.copy()", "path"), ALL_EMPTY, when=all_empty),
        Mistake(
            ("item not in path", "item not in path[-1:]"),
            "One of your orders holds an item twice. Do you reject an item that is anywhere in "
            "the path already?",
            when=lambda got, items: any(len(set(order)) < len(order) for order in got),
        ),
        Mistake(
            ("path.pop()", "pass"),
            "Only the first order was found. After each call, do you undo the choice, and let "
            "the loop continue? And does every full path count as a solution?",
            when=lambda got, items: got == [items],
        ),
        Mistake(
            ("== len(items)", "== len(items) - 1"),
            "Your first order is too short. How long must a path be, to be a solution?",
            when=lambda got, items: isinstance(got[0], list) and len(got[0]) < len(items),
        ),
    ],
    hints=(
        "Compare with `words`. A path is finished when it is as long as `items`.",
        "An item is rejected if it has been used. The used items are the ones in `path`.",
    ),
    reasoning="Only question 2 has a new answer: an item that is already in the path is rejected. "
    "So each level has one choice fewer than the level above it.",
)


def every_safe_row(animals: list[str], enemies: list[tuple]) -> list[list[str]]:
    apart = {*enemies, *(pair[::-1] for pair in enemies)}
    return [list(row) for row in permutations(animals) if apart.isdisjoint(pairwise(row))]


def random_farm(dice: Random) -> tuple[list[str], list[tuple]]:
    animals = dice.sample(FARM[:5], dice.randint(2, 5))
    pairs = [tuple(dice.sample(pair, 2)) for pair in combinations(animals, 2)]
    return animals, [pair for pair in pairs if dice.random() < 0.35]


def has_enemies_together(rows: Any, animals: list[str], enemies: list[tuple]) -> bool:
    return any(pair in enemies or pair[::-1] in enemies for row in rows for pair in pairwise(row))


FARM = ["cat", "cow", "dog", "fox", "goat", "hen", "owl", "pig"]
FRIENDS = {*pairwise(FARM), ("cat", "dog"), ("cow", "hen"), ("fox", "pig"), ("cat", "pig")}

ROWS = Exercise(
    id="12-rows",
    solution="""
        def safe_rows(animals, enemies):
            found = []

            def may_follow(path, animal):
                if animal in path:
                    return False
                if not path:
                    return True
                return (path[-1], animal) not in enemies and (animal, path[-1]) not in enemies

            def extend(path):
                if len(path) == len(animals):
                    found.append(path.copy())
                    return
                for animal in animals:
                    if may_follow(path, animal):
                        path.append(animal)
                        extend(path)
                        path.pop()

            extend([])
            return found""",
    other="""
        def safe_rows(animals, enemies, row=()):
            if len(set(row)) < len(row) or row[-2:] in enemies or row[-2:][::-1] in enemies:
                return []
            if len(row) == len(animals):
                return [row]
            return [r for one in animals for r in safe_rows(animals, enemies, (*row, one))]""",
    cases=[
        (["cat"], []),
        (["cat", "dog"], []),
        (["cat", "dog"], [("cat", "dog")]),
        (["cat", "dog", "hen"], [("cat", "dog")]),
        (["cat", "dog", "fox", "hen"], [("fox", "hen"), ("dog", "cat")]),
        (["cat", "dog", "fox", "hen", "owl"], [("hen", "fox"), ("cat", "owl"), ("dog", "fox")]),
        (FARM, [pair for pair in combinations(FARM, 2) if pair not in FRIENDS]),
    ],
    unordered=True,
    draw=random_farm,
    brute_force=every_safe_row,
    recursive=True,
    forbid=("itertools.permutations",),
    most_calls=lambda animals, enemies: 15_000,
    mistakes=[
        Mistake(
            """
            def safe_rows(animals, enemies, row=()):
                if len(row) == len(animals):
                    pairs = [*zip(row, row[1:]), *zip(row[1:], row)]
                    return [] if any(pair in enemies for pair in pairs) else [row]
                rest = [animal for animal in animals if animal not in row]
                return [r for animal in rest for r in safe_rows(animals, enemies, (*row, animal))]
            """,
            "Does your search give up on a row as soon as two enemies are next to each other? "
            "Test each new animal against the last one in the path, before the row is full.",
            when=lambda got, animals, enemies: isinstance(got, TooManyCalls),
        ),
        Mistake(("path.copy()", "path"), ALL_EMPTY, when=all_empty),
        Mistake(
            ("extend([])", "pass"),
            "No row was found, even for one animal. Does the outer function start the search? "
            "Can the first animal enter an empty path, and is a full path then stored?",
            when=lambda got, animals, enemies: got == [] and len(animals) == 1,
        ),
        Mistake(
            ("if not path:\n            return True\n        ", ""),
            "An index is outside its list, even with one animal. Does that line run while the "
            "path is still empty? An empty path has no `path[-1]`.",
            when=lambda got, animals, enemies: isinstance(got, IndexError) and len(animals) == 1,
        ),
        Mistake(
            ("animal in path:", "False:"),
            "One of your rows holds an animal twice. Do you reject an animal that is already in "
            "the path?",
            when=lambda got, *case: any(len(set(row)) < len(row) for row in got),
        ),
        Mistake(
            (" and (animal, path[-1]) not in enemies", ""),
            "In one of your rows, two enemies are next to each other. Try your test on those "
            "two, in both orders. Does it reject them when either order is in `enemies`? Is the "
            "last animal tested too, before a full row is stored?",
            when=has_enemies_together,
        ),
        Mistake(
            ("path.pop()", "pass"),
            "Only one row was found, and there are more. After each call, do you undo the "
            "choice, and let the loop continue? Do you reject only enemies and used animals?",
            when=lambda got, *case: len(got) == 1 and got[0] in every_safe_row(*case),
        ),
        Mistake(
            ("(animal, path[-1]) not in enemies", "not any(animal in pair for pair in enemies)"),
            "A safe row was lost. Follow it through your search. Is each of its animals tried? "
            "When one animal is rejected, does the loop continue with the next?",
            when=lambda got, *case: isinstance(got, list) and len(got) < len(every_safe_row(*case)),
        ),
    ],
    hints=(
        "This is `orders` with one more reason to reject a choice. Which animal in the path will "
        "be next to the new one?",
        "If `path` is not empty, reject `animal` when `(path[-1], animal)` or "
        "`(animal, path[-1])` is in `enemies`.",
    ),
    reasoning="A choice is the next animal in the row. It is rejected if it is already in the row, "
    "or is an enemy of the last animal. The earlier pairs have been tested, so only the newest "
    "pair needs a test. A solution holds every animal, and no solution is better than another.",
)


def every_way(prices: list[int], voucher: int) -> list[list[int]]:
    subsets = (way for size in range(len(prices) + 1) for way in combinations(prices, size))
    return [list(way) for way in subsets if sum(way) == voucher]


def random_shop(dice: Random) -> tuple[list[int], int]:
    prices = dice.sample(range(1, 13), dice.randint(1, 6))
    return prices, dice.randint(1, sum(prices))


SHOP = [31, 28, 24, 22, 19, 17, 15, 13, 11, 9, 7, 4]
BEST_CASE = "sum(path) + sum(prices[i:]) < voucher"

TOO_LITTLE = Exercise(
    id="12-too-little",
    solution=f"""
        def pay_exactly(prices, voucher):
            found = []

            def extend(path, i):
                too_little = {BEST_CASE}
                if sum(path) > voucher or too_little:
                    return
                if i == len(prices):
                    if sum(path) == voucher:
                        found.append(path.copy())
                    return
                path.append(prices[i])
                extend(path, i + 1)
                path.pop()
                extend(path, i + 1)

            extend([], 0)
            return found""",
    other=(BEST_CASE, "sum(prices[:i]) - sum(path) > sum(prices) - voucher"),
    cases=[
        ([7, 5, 4, 3], 8),
        ([7, 5, 4, 3], 12),
        ([7, 5, 4, 3], 19),
        ([7, 5, 4, 3], 6),
        ([1, 2, 3, 9], 12),
        (SHOP, 180),
    ],
    unordered=True,
    draw=random_shop,
    brute_force=every_way,
    recursive=True,
    most_calls=lambda prices, voucher: 500,
    mistakes=[
        Mistake(
            (BEST_CASE, "sum(path) + sum(prices) < voucher"),
            "Is `too_little` true for every branch that cannot reach the voucher? The books "
            "before `i` are already decided, so only `prices[i:]` can still be added.",
            when=lambda got, prices, voucher: isinstance(got, TooManyCalls),
        ),
        Mistake(
            (BEST_CASE, "sum(path) < voucher"),
            "A solution was lost. Follow its choices by hand: is `too_little` ever true on the "
            "way? It must be false whenever the voucher can still be reached, even just exactly.",
            when=lambda got, *case: isinstance(got, list) and len(got) < len(every_way(*case)),
        ),
    ],
    hints=(
        "What is the most that this branch could spend?",
        "It has spent `sum(path)`, and at most it can add all of `prices[i:]`.",
    ),
    reasoning="The best case is to take every remaining book. If that is still less than the "
    "voucher, no leaf below can be a solution. The test is `<`, not `<=`: a best case that "
    "equals the voucher is itself a solution.",
)


def loses_a_solution(prices: Any) -> str | None:
    if not isinstance(prices, list | tuple) or not all(isinstance(p, int) for p in prices):
        return "Give a list of whole numbers, such as `[7, 5, -1]`."
    if len(prices) > 6:
        return f"Give at most six prices; that is {len(prices)}."
    ways = every_way(list(prices), 8)
    if not ways:
        return "No set of those prices adds up to 8, so there is no solution to miss."
    if any(sum(way[:end]) > 8 for way in ways for end in range(len(way))):
        return None
    return f"The search finds every solution. For `{ways[0]}`, the total is never above 8."


REFUND = Exercise(
    id="12-refund",
    solution="tricky = [9, -1]",
    other="tricky = (5, 7, 1, -4)",
    judge=loses_a_solution,
    mistakes=[
        Mistake(
            "tricky = [-1, 9]",
            "Those prices can work, in another order. The total must go above 8 before the "
            "search reaches a negative price.",
            when=lambda got: min(got) < 0 and not loses_a_solution(sorted(got, reverse=True)),
        )
    ],
    hints=(
        "The prune gives up as soon as the total is above 8. How could the total come down again?",
        "Two prices are enough: one above 8, and then a negative one.",
    ),
    reasoning="After the 9, the search gives up, although the -1 would bring the total back to 8. "
    "The code is the same, but now more books can lower the total. So the prune is unsafe.",
)


def best_loading(parcels: list[int], vans: int) -> list[list[int]]:
    """The parcels of each van, by trying every way."""

    def heaviest(van_of: tuple[int, ...]) -> int:
        loads = [0] * vans
        for parcel, van in zip(parcels, van_of, strict=True):
            loads[van] += parcel
        return max(loads)

    best = min(product(range(vans), repeat=len(parcels)), key=heaviest)
    return [[parcels[i] for i, at in enumerate(best) if at == van] for van in range(vans)]


def lightest_possible(parcels: list[int], vans: int) -> int:
    return max(map(sum, best_loading(parcels, vans)))


def better_loading(got: Any, parcels: list[int], vans: int) -> str | None:
    if got > (least := lightest_possible(parcels, vans)):
        return f"With the vans loaded as `{best_loading(parcels, vans)}`, the heaviest is {least}."
    return None


def random_parcels(dice: Random) -> tuple[list[int], int]:
    """In some draws most parcels are light, so the best vans hold very different numbers."""
    limits = dice.choice([[20], [20], [3, 3, 20]])
    parcels = [dice.randint(1, dice.choice(limits)) for _ in range(dice.randint(3, 6))]
    return parcels, dice.randint(2, 3)


# The prune saves as much in one order as in another, because the weights are nearly equal.
NEARLY_EQUAL = [23, 20, 25, 21, 24, 22]


VANS = Exercise(
    id="12-vans",
    solution="""
        def heaviest_van(parcels, vans):
            loads = [0] * vans
            best = math.inf

            def extend(i):
                nonlocal best
                if max(loads) >= best:  # prune: a load never gets lighter
                    return
                if i == len(parcels):
                    best = max(loads)
                    return
                for van in range(vans):
                    loads[van] += parcels[i]  # choose
                    extend(i + 1)  # explore
                    loads[van] -= parcels[i]  # undo

            extend(0)
            return best""",
    other="""
        def share(parcels, groups, best):
            heaviest = max(map(sum, groups))
            if heaviest > best or not parcels:
                return min(heaviest, best)
            for group in groups:
                group.append(parcels[0])
                best = share(parcels[1:], groups, best)
                group.pop()
            return best

        def heaviest_van(parcels, vans):
            return share(parcels, [[] for _ in range(vans)], sum(parcels))""",
    given={"math": math},
    cases=[
        ([4], 1),
        ([4, 3], 1),
        ([4, 3], 2),
        ([4, 3], 3),
        ([5, 5, 5], 2),
        ([3, 3, 2, 2, 2], 2),
        ([2, 3, 9, 4], 2),
        ([3, 5, 4, 3, 5, 4, 3], 3),
        ([700_000, 200_000, 2_000_000, 600_000, 500_000], 2),
        # Some unsafe prunes lose nothing until there are more parcels than a random case has.
        ([4, 5, 4, 9, 5, 5, 6, 7], 3),
        ([5, 1, 9, 2, 9, 5, 6], 4),
        (NEARLY_EQUAL, 5),
    ],
    draw=random_parcels,
    brute_force=lightest_possible,
    better=better_loading,
    recursive=True,
    forbid=("itertools.product", "itertools.permutations"),
    most_calls=lambda parcels, vans: 8_000 if parcels == NEARLY_EQUAL else None,
    mistakes=[
        Mistake(
            """
            def heaviest_van(parcels, vans):
                def best_from(i, loads):
                    if i == len(parcels):
                        return max(loads)
                    return min(
                        best_from(i + 1, loads[:v] + [loads[v] + parcels[i]] + loads[v + 1 :])
                        for v in range(vans)
                    )

                return best_from(0, [0] * vans)
            """,
            "A van never gets lighter. Does your search give up on a branch as soon as one van "
            "is as heavy as the best so far, even if some parcels are not yet loaded?",
            when=lambda got, parcels, vans: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("        nonlocal best\n", ""),
            "The variable that the error names was used before it had a value. Does it belong to "
            "the outer function? If the inner function sets it, `nonlocal` must name it.",
            when=lambda got, parcels, vans: isinstance(got, UnboundLocalError),
        ),
        Mistake(
            ("extend(0)", "pass"),
            "Your result is infinite. Does the search start? Does it reach its base case, or is "
            "every branch pruned? Is the result stored where the outer function can see it?",
            when=lambda got, parcels, vans: got == math.inf,
        ),
        Mistake(
            ("best = math.inf", "best = 0"),
            "No loading is that light. Is every parcel in a van when you record a result, and do "
            "you record the heaviest van? If you keep a best so far, does it start high enough?",
            when=lambda got, *case: got < lightest_possible(*case),
        ),
        Mistake(
            ("loads[van] -= parcels[i]", "pass"),
            "That is the weight of all the parcels together. Do you try each van, undo each "
            "choice, and keep the best result? Is each van separate? (`[[]] * vans` holds the "
            "same list several times.)",
            when=lambda got, parcels, vans: got == sum(parcels),
        ),
        Mistake(
            """
            def heaviest_van(parcels, vans):
                loads = [0] * vans
                for parcel in sorted(parcels, reverse=True):
                    loads[loads.index(min(loads))] += parcel
                return max(loads)
            """,
            "A lighter result is possible. Follow the loading below through your search. Is each "
            "choice tried, and are the loads right? Does a prune give up on it?",
            when=lambda got, *case: got > lightest_possible(*case),
        ),
    ],
    hints=(
        "A choice is a van for parcel `i`, so the tree is like that of `words`. Nothing rejects a "
        "choice. Keep a list `loads = [0] * vans`, with the weight in each van so far.",
        "When every parcel is loaded, compare `max(loads)` with the best so far. Loads only grow, "
        "so you can give up as soon as `max(loads) >= best`.",
    ),
    reasoning="A choice is a van for the next parcel, and nothing rejects it. A solution has every "
    "parcel loaded, and is better if its heaviest van is lighter. The best case is that the "
    "heaviest van gets no heavier. If even that cannot beat the best so far, give up.",
)

EXERCISES = [ORDERS, ROWS, TOO_LITTLE, REFUND, VANS]

QUIZ = [
    Choice(
        "12-shape",
        "You want to give each of 12 players a red, a green or a blue shirt. "
        "Which tree lists every way?",
        right="Words: 12 levels, with 3 choices at each.",
        why="Each player needs one decision, and a colour can be used again. That is 3 to the "
        "power of 12 leaves.",
        wrong={
            "Words: 3 levels, with 12 choices at each.": "That picks one player for each colour, "
            "so the other players get no shirt.",
            "Permutations of the 12 players.": "The order of the players does not matter here.",
            "Take or skip, for each of the 12 players.": "That would work for two colours. Here "
            "each player has three choices.",
        },
    ),
    Typed(
        "12-skipped",
        "A take-or-skip search has 10 items. It prunes a node at which 4 of them are decided. "
        "How many subsets are below that node?",
        right=2**6,
        why="Six items are undecided, and each can be taken or skipped: 2 × 2 × 2 × 2 × 2 × 2.",
        wrong={
            2**4: "That counts the ways to decide the first four. At this node they are decided.",
            12: "Each choice for one item goes with every choice for the next, so multiply six "
            "twos together.",
            2**10: "That is the whole tree. Here four items are already decided.",
            720: "That counts the orders of six items. Here each is only taken or skipped.",
        },
    ),
    Choice(
        "12-safe",
        "You want books that cost exactly 20, and all prices are above 0. Which prune is safe?",
        right="Give up if you are below 20, and even the cheapest remaining book takes you above.",
        why="If you take no more books, you spend too little. If you take any, you spend too much.",
        wrong={
            "Give up if the next book would take you above 20.": "You could skip that book, and "
            "take a cheaper one later.",
            "Give up if you have spent less than 10 when half of the books are decided.": "The "
            "expensive books may all be in the second half.",
            "Give up if the remaining books cost less than 20 together.": "That ignores what "
            "you have spent already.",
        },
    ),
    Choice(
        "12-tested",
        "You add a prune. The search is now a hundred times as fast, and raises no error. "
        "What do you know?",
        right="Only that it prunes a lot. It may be losing solutions.",
        why="An unsafe prune is also fast, and also raises no error. Say why yours is safe, and "
        "compare it with brute force on small cases.",
        wrong={
            "It is safe, as long as it still finds a solution.": "It may have lost the others, "
            "or the best.",
            "It is unsafe, because no safe prune saves that much.": "One safe test near the root "
            "can prune most of a tree.",
            "Its cost is no longer exponential.": "A hundredth of an exponential cost is still "
            "exponential. If each item doubles it, seven more items make it as slow as before.",
        },
    ),
    Choice(
        "12-cheapest",
        "You are searching for the cheapest plan, and each choice adds to its cost. The best so "
        "far costs 50. When may you give up on an unfinished plan?",
        right="When it already costs 50 or more.",
        why="The best case is that the rest costs nothing. If even that cannot beat 50, give up.",
        wrong={
            "When it already costs more than 25.": "The second half may be much cheaper than "
            "the first.",
            "When it could end up costing more than 50.": "That is the worst case. Prune only "
            "when the best case fails.",
            "Never: you must finish it to know its cost.": "You do not need its cost. You need "
            "only to know that it cannot be less than 50.",
        },
    ),
]

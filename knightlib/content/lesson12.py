"""Exercises and quiz for lesson 12, The recipe."""

import math
from collections import Counter
from itertools import combinations, pairwise, permutations
from typing import Any

from knightlib.practice import Choice, Exercise, Mistake, TooManyCalls, Typed

NO_COPY = "You stored the path itself, and the undo emptied it later. Store `path.copy()`."
NO_START = "Nothing was found. Does the outer function start the search, and return what it found?"


def compared(got: Any, wanted: list[list], noun: str) -> str | None:
    """What is wrong with a list of solutions, whose order does not matter."""
    if not isinstance(got, list | tuple | set) or not all(isinstance(x, list | tuple) for x in got):
        return f"Return a list that holds one list for each {noun}."
    theirs, ours = Counter(map(tuple, got)), Counter(map(tuple, wanted))
    for extra in theirs - ours:
        if extra in ours:
            return f"`{list(extra)}` is there too often. One branch should reach each {noun}."
        return f"`{list(extra)}` should not be there."
    for missing in ours - theirs:
        return f"`{list(missing)}` is missing."
    return None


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
    judge=lambda got, items: compared(got, [*map(list, permutations(items))], "order"),
    recursive=True,
    forbid=("itertools.permutations",),
    mistakes=[
        Mistake(("path.copy()", "path"), NO_COPY, when=lambda got, items: got and not any(got)),
        Mistake(
            ("item not in path", "item not in path[-1:]"),
            "An item is used twice. Reject any item that is anywhere in the path already.",
            when=lambda got, items: any(len(set(order)) < len(order) for order in got),
        ),
        Mistake(
            ("path.pop()", "pass"),
            "Only the first order was found. Is every full path a solution, whatever its order? "
            "And after each call, do you undo the choice, and let the loop go on?",
            when=lambda got, items: got == [items],
        ),
        Mistake(
            ("== len(items)", "== len(items) - 1"),
            "That order is too short. A path is a solution when it holds every item.",
            when=lambda got, items: got and len(got[0]) < len(items),
        ),
    ],
    hints=(
        "Compare with `words`. A path is finished when it is as long as `items`.",
        "An item is rejected if it has been used. The used items are the ones in `path`.",
    ),
    reasoning="Only question 2 has a new answer: an item that is in the path already is rejected. "
    "So each level has one choice fewer than the level above it.",
)


def is_every_safe_row(got: Any, animals: list[str], enemies: list[tuple]) -> str | None:
    apart = {*enemies, *(pair[::-1] for pair in enemies)}
    rows = [list(row) for row in permutations(animals) if apart.isdisjoint(pairwise(row))]
    return compared(got, rows, "row")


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
    judge=is_every_safe_row,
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
            "Do you test a row only when it is full? Test each animal against the last one in the "
            "path, as you choose it. That rules out every row that starts so.",
            when=lambda got, animals, enemies: isinstance(got, TooManyCalls),
        ),
        Mistake(("path.copy()", "path"), NO_COPY, when=lambda got, *case: got and not any(got)),
        Mistake(("extend([])", "pass"), NO_START, when=lambda got, a, _: got == [] and len(a) == 1),
        Mistake(
            ("if not path:\n            return True\n        ", ""),
            "The first animal has no neighbour yet, and an empty path has no `path[-1]`. "
            "Let any animal go first.",
            when=lambda got, animals, enemies: isinstance(got, IndexError) and len(animals) == 1,
        ),
        Mistake(
            (" and (animal, path[-1]) not in enemies", ""),
            "Each pair is listed one way round, but they are enemies both ways. Test both.",
        ),
        Mistake(
            ("(path[-1], animal) not in enemies and (animal, path[-1]) not in enemies", "True"),
            "No enemies were kept apart. The pairs are tuples, with round brackets, and a list "
            "such as `[a, b]` never equals one.",
        ),
        Mistake(
            ("animal in path:", "False:"),
            "An animal stands in two pens. Reject one that is in the path already.",
            when=lambda got, *case: any(len(set(row)) < len(row) for row in got),
        ),
        Mistake(
            ("path.pop()", "pass"),
            "Only the first row was found. Undo each choice, and let the loop go on.",
        ),
    ],
    hints=(
        "This is `orders` with one more reason to reject a choice. Which animal in the path does "
        "the new one stand beside?",
        "If `path` is not empty, reject `animal` when `(path[-1], animal)` or "
        "`(animal, path[-1])` is in `enemies`.",
    ),
    reasoning="A choice is the animal for the next pen. It is rejected if it has a pen already, or "
    "is an enemy of the last one. The earlier pairs were tested when they were made, so only the "
    "newest pair needs a look. A solution holds every animal, and none is better than another.",
)


def is_every_way(got: Any, prices: list[int], voucher: int) -> str | None:
    sizes = range(len(prices) + 1)
    ways = [
        list(way) for size in sizes for way in combinations(prices, size) if sum(way) == voucher
    ]
    return compared(got, ways, "way to pay")


SHOP = [31, 28, 24, 22, 19, 17, 15, 13, 11, 9, 7, 4]
OPTIMIST = "sum(path) + sum(prices[i:]) < voucher"

TOO_LITTLE = Exercise(
    id="12-too-little",
    solution=f"""
        def pay_exactly(prices, voucher):
            found = []

            def extend(path, i):
                too_little = {OPTIMIST}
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
    other=(OPTIMIST, "sum(prices[:i]) - sum(path) > sum(prices) - voucher"),
    cases=[
        ([7, 5, 4, 3], 8),
        ([7, 5, 4, 3], 12),
        ([7, 5, 4, 3], 19),
        ([7, 5, 4, 3], 6),
        ([1, 2, 3, 9], 12),
        (SHOP, 100),
        (SHOP, 35),
        (SHOP, 165),
    ],
    judge=is_every_way,
    recursive=True,
    most_calls=lambda prices, voucher: 1_000 if voucher in (35, 165) else None,
    mistakes=[
        Mistake(
            (OPTIMIST, "sum(path) + sum(prices) < voucher"),
            "Your prune has lost no solution, but it seldom cuts anything. The books before `i` "
            "are decided, so only `prices[i:]` can still be added.",
            when=lambda got, prices, voucher: isinstance(got, TooManyCalls),
        ),
        Mistake(
            (OPTIMIST, "sum(path) < voucher"),
            "Your prune has cut off a solution. Give up only if the books that you have, together "
            "with every book from `i` on, cost less than the voucher. To equal it is enough.",
            when=lambda got, prices, voucher: isinstance(got, list),
        ),
    ],
    hints=(
        "What is the most that this branch could ever spend?",
        "It has spent `sum(path)`, and at the very most it can add all of `prices[i:]`.",
    ),
    reasoning="The best case is to take every book that is left. If that is still less than the "
    "voucher, no leaf below can be a solution. The test is `<`, not `<=`: a best case that just "
    "reaches the voucher is itself a solution.",
)


def loses_a_solution(prices: Any) -> str | None:
    if not isinstance(prices, list | tuple) or not all(isinstance(p, int) for p in prices):
        return "Give a list of whole numbers, such as `[7, 5, -1]`."
    if len(prices) > 6:
        return f"Give at most six prices; that is {len(prices)}."
    ways = [way for size in range(7) for way in combinations(prices, size) if sum(way) == 8]
    if not ways:
        return "No set of those prices adds up to 8, so there is no solution to miss."
    if any(sum(way[:end]) > 8 for way in ways for end in range(len(way))):
        return None
    return f"The search finds every solution. `{list(ways[0])}` never goes above 8 on the way."


REFUND = Exercise(
    id="12-refund",
    solution="tricky = [9, -1]",
    other="tricky = (5, 7, 1, -4)",
    judge=loses_a_solution,
    mistakes=[
        Mistake(
            "tricky = [-1, 9]",
            "The order matters. The search must overspend before it meets the refund.",
            when=lambda got: min(got) < 0 and not loses_a_solution(sorted(got, reverse=True)),
        )
    ],
    hints=(
        "The prune gives up as soon as the total is above 8. How could the total come down again?",
        "Two prices are enough: one that is too dear, and then a refund.",
    ),
    reasoning="After the 9 the prune gives up, though the refund would have brought the total back "
    "to 8. The code is the same, but its reason is no longer true, and so the prune is unsafe.",
)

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
        ([700, 200, 1200, 600, 500, 900], 2),
        ([38, 35, 31, 27, 22, 19, 14, 12, 9, 7, 5], 3),
        ([41, 37, 33, 26, 21, 18, 13, 10, 6], 4),
    ],
    recursive=True,
    forbid=("itertools.product", "itertools.permutations"),
    most_calls=lambda parcels, vans: 50_000,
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
            "Now it needs a prune. A van never gets lighter, so a branch is hopeless once some "
            "van is as heavy as the best answer so far. Test that in every call, not just at "
            "the leaves.",
            when=lambda got, parcels, vans: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("        nonlocal best\n", ""),
            "If an inner function sets the outer one's `best`, it must first say `nonlocal best`.",
            when=lambda got, parcels, vans: isinstance(got, UnboundLocalError),
        ),
        Mistake(
            ("best = math.inf", "best = 0"),
            "Less is better here, so nothing can beat a `best` that starts at 0. Start it at "
            "`math.inf`.",
            when=lambda got, parcels, vans: got == 0 and vans == 1,
        ),
        Mistake(
            ("extend(0)", "pass"),
            "`best` never changed. Does the outer function start the search, and does the inner "
            "one say `nonlocal best`?",
            when=lambda got, parcels, vans: got == math.inf,
        ),
        Mistake(
            ("best = math.inf", "best = 1000"),
            "Did `best` start at that number? Then no sharing could beat it. Start it at "
            "`math.inf`, which is too high for any case.",
            when=lambda got, parcels, vans: (
                got in (99, 100, 999, 1000) and got < sum(parcels) / vans
            ),
        ),
        Mistake(
            ("best = max(loads)", "best = min(loads)"),
            "That is less than is possible. A sharing is judged by its heaviest van, and only "
            "once every parcel is loaded.",
            when=lambda got, parcels, vans: got < max(*parcels, sum(parcels) / vans),
        ),
        Mistake(
            ("loads[van] -= parcels[i]", "pass"),
            "That is all the parcels in one van. Do you try each van, undo each choice, and judge "
            "by the heaviest van? (Beware of `[[]] * vans`: it holds the same list many times.)",
            when=lambda got, parcels, vans: got == sum(parcels),
        ),
        Mistake(
            """
            def heaviest_van(parcels, vans, loads=None):
                loads = sorted(loads or [0] * vans)
                if not parcels:
                    return loads[-1]
                return heaviest_van(parcels[1:], vans, [loads[0] + parcels[0], *loads[1:]])
            """,
            "Putting each parcel in the lightest van is greedy, and is not always best. "
            "Try every van.",
        ),
        Mistake(
            """
            def heaviest_van(parcels, vans):
                loads = [0] * vans
                for parcel in sorted(parcels, reverse=True):
                    loads[loads.index(min(loads))] += parcel
                return max(loads)
            """,
            "Loading the largest parcel first is a good greedy rule, but it is not always best. "
            "Try every van for every parcel.",
        ),
    ],
    hints=(
        "A choice is a van for parcel `i`, so the tree is that of `words`. Nothing rejects a "
        "choice. Keep a list `loads = [0] * vans`, with the weight in each van so far.",
        "When every parcel is loaded, compare `max(loads)` with the best so far. Loads only grow, "
        "so you can give up as soon as `max(loads) >= best`.",
    ),
    reasoning="A choice is a van for the next parcel, and nothing rejects it. A solution has every "
    "parcel loaded, and a lighter heaviest van is better. The optimist hopes that the heaviest "
    "van gets nothing more. If it is no lighter than the best so far even then, give up.",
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
            "and leaves the rest with no shirt.",
            "Permutations of the 12 players.": "The order of the players does not matter here.",
            "Take or leave, for each of the 12 players.": "That would do for two colours. Here "
            "each player has three choices.",
        },
    ),
    Typed(
        "12-skipped",
        "A take-or-leave search has 10 items. It prunes a node at which 4 of them are decided. "
        "How many subsets does that one test rule out?",
        right=2**6,
        why="Six items are undecided, and each could be taken or left: 2 × 2 × 2 × 2 × 2 × 2.",
        wrong={
            2**4: "That counts the ways to decide the first four. Those are fixed at this node.",
            12: "Each choice for one item goes with every choice for the next, so multiply six "
            "twos together.",
            2**10: "That is the whole tree. Four items are fixed here.",
            720: "That counts the orders of six items. Here each is only taken or left.",
        },
    ),
    Choice(
        "12-safe",
        "You want books that cost exactly 20, and all prices are above 0. Which prune is safe?",
        right="Give up if you are short of 20 by less than the cheapest book that is left.",
        why="To stop leaves you short, and to take any book overspends. No leaf below can work.",
        wrong={
            "Give up if the next book would take you above 20.": "You could leave that book, and "
            "take a cheaper one later.",
            "Give up if you have spent less than 10 when half of the books are decided.": "The "
            "dear books may all be in the second half.",
            "Give up if the books that are left cost less than 20 in all.": "That forgets what "
            "you have spent already.",
        },
    ),
    Choice(
        "12-tested",
        "You add a prune. The search is now a hundred times as fast, and raises no error. "
        "What do you know?",
        right="Only that it skips a lot. It may be skipping solutions.",
        why="An unsafe prune is fast and silent. Give it a reason, and compare it with brute "
        "force on small cases.",
        wrong={
            "It is safe, as long as it still finds a solution.": "It may have lost the others, "
            "or the best.",
            "It is unsafe, because no safe prune saves that much.": "One safe test near the root "
            "can rule out most of a tree.",
            "Its cost is no longer exponential.": "A hundredth of an exponential cost is still "
            "exponential. Seven more items would double it seven times, and use up the saving.",
        },
    ),
    Choice(
        "12-cheapest",
        "You are searching for the cheapest plan, and each choice adds to its cost. The best so "
        "far costs 50. When may you give up on a half-made plan?",
        right="When it already costs 50 or more.",
        why="The best case is that the rest is free. If even that cannot beat 50, nothing can.",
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

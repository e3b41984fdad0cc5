"""Programs for lessons 12, 13 and 14. Each prune can be taken out with no change to the answer."""

from random import Random
from typing import Any

from ...practice.programs import Program
from .inputs import graph, numbers

NO_WAY_BACK = "Prices are above 0, so a total that is too high stays too high."


def _shop(rng: Random) -> dict[str, Any]:
    prices = numbers(rng, 2, 4)
    return {"prices": prices, "voucher": sum(rng.sample(prices, 2)) - rng.choice([0, 0, 1, 2])}


def _cells(rng: Random) -> list[list[int]]:
    """Options that have a solution, and that often clash: the first cells have the most."""
    answer = numbers(rng, 3, 4, 4)
    most = [3, 2, 2, 1]
    return [sorted({x, *rng.sample(answer, rng.randint(0, most[i]))}) for i, x in enumerate(answer)]


def _bag(rng: Random) -> dict[str, Any]:
    items = [(rng.randint(1, 5), value) for value in numbers(rng, 2, 4)]
    return {"items": items, "space": rng.randint(4, 9)}


def _bag_by_rate(rng: Random) -> dict[str, Any]:
    rates = sorted(numbers(rng, 2, 4, 6), reverse=True)
    weights = [rng.randint(2, 5) for _ in rates]
    return {"weights": weights, "rates": rates, "space": rng.randint(4, 9)}


RECIPE = [
    Program(
        "The function `choose` adds to `found` every team that has `size` people.",
        """
        def choose(path, start):
            if len(path) == size:
                found.append(path.copy())
                return
            if len(path) + len(people) - start < size:  # prune
                return
            for i in range(start, len(people)):
                path.append(people[i])
                choose(path, i + 1)
                path.pop()
        """,
        "choose([], 0)",
        lambda rng: {"people": sorted(numbers(rng, 3, 4)), "size": rng.randint(2, 3), "found": []},
        [
            ("path.copy()", "path"),
            ("start < size", "start <= size"),
            ("range(start, len", "range(0, len"),
            ("i + 1", "start + 1"),
            ("path.pop()", "path.pop(0)"),
        ],
        kept_in="found",
        safe={
            "len(path) + len(people) - start < size": "Even if everyone who is left joins, the "
            "team is too small.",
            "start == len(people)": "The team is not full, and nobody is left to add.",
        },
        unsafe={
            "len(path) + len(people) - start <= size": "It also prunes when exactly enough people "
            "are left to fill the team.",
            "len(people) - start < size": "It forgets the people who are in the team already.",
        },
    ),
    Program(
        "The function `ways` counts the subsets of the prices that add up to exactly `voucher`.",
        """
        def ways(i, total):
            if total > voucher:  # prune
                return 0
            if i == len(prices):
                if total == voucher:
                    return 1
                return 0
            take = ways(i + 1, total + prices[i])
            skip = ways(i + 1, total)
            return take + skip
        """,
        "ways(0, 0)",
        _shop,
        [
            ("total > voucher", "total >= voucher"),
            ("== len(prices)", "== len(prices) - 1"),
            ("total == voucher", "total <= voucher"),
            ("total + prices[i]", "prices[i]"),
            ("take + skip", "take"),
        ],
        safe={
            "total > voucher": NO_WAY_BACK,
            "total + sum(prices[i:]) < voucher": "Even with all the remaining prices "
            "added, `total` stays below `voucher`.",
        },
        unsafe={
            "total >= voucher": "It also prunes a total that is exactly right.",
            "total + sum(prices[i:]) <= voucher": "It also prunes when the remaining prices add "
            "exactly enough.",
            "total + sum(prices[i + 1:]) < voucher": "It forgets price `i`, which is undecided.",
        },
    ),
    Program(
        "The function `spend` chooses some of the prices. It returns the highest total that is not "
        "more than `voucher`.",
        """
        def spend(i, total, best):
            if total + sum(prices[i:]) <= best:  # prune
                return best
            if i == len(prices):
                return max(best, total)
            if total + prices[i] <= voucher:
                best = spend(i + 1, total + prices[i], best)
            return spend(i + 1, total, best)
        """,
        "spend(0, 0, 0)",
        _shop,
        [
            ("total + sum(prices[i:])", "total"),
            ("max(best, total)", "best"),
            ("<= voucher", "< voucher"),
            ("best = spend", "total = spend"),
            ("spend(i + 1, total, best)", "spend(i + 2, total, best)"),
        ],
        safe={
            "total + sum(prices[i:]) <= best": "Even with all the remaining prices "
            "added, `total` cannot beat `best`.",
            "total + sum(prices[i:]) < best": "It only prunes less: it lets ties continue.",
            "best == voucher": "No total may be above the voucher, so nothing can beat `best`.",
        },
        unsafe={
            "total < best": "A total that is behind now can still grow, and overtake `best`.",
            "sum(prices[i:]) <= best": "It forgets the prices that are taken already.",
            "total + sum(prices[i + 1:]) < best": "It forgets price `i`, which is undecided.",
        },
    ),
    Program(
        "You climb 1 or 2 stairs at a time, and pay for each stair that you land on. `climb` "
        "returns the lowest total that reaches the last stair.",
        """
        def climb(stair, total, best):
            if total >= best:  # prune
                return best
            if stair == len(costs) - 1:
                return min(best, total)
            for higher in [stair + 1, stair + 2]:
                if higher < len(costs):
                    best = climb(higher, total + costs[higher], best)
            return best
        """,
        "climb(0, 0, 99)",
        lambda rng: {"costs": [0, *numbers(rng, 3, 5)]},
        [
            ("total >= best", "total <= best"),
            ("min(best, total)", "max(best, total)"),
            ("[stair + 1, stair + 2]", "[stair + 1]"),
            ("higher < len(costs)", "higher < len(costs) - 1"),
            ("costs[higher]", "costs[stair]"),
        ],
        safe={
            "total >= best": "No cost is below 0, so this total can never fall under `best`.",
            "stair < len(costs) - 1 and total + costs[-1] >= best": "Every climb still has to pay "
            "for the last stair, so this one cannot beat `best`.",
        },
        unsafe={
            "total + sum(costs[stair + 1:]) >= best": "It pays for stairs that could be skipped.",
            "total + costs[-1] >= best": "On the last stair, it counts that stair's cost twice.",
            "best < 99": "It stops at the first solution, and a later one is cheaper.",
        },
    ),
]

CONSTRAINTS = [
    Program(
        "`borders[r]` lists the regions that touch r. `paint` returns the first colouring "
        "in which touching regions differ, or None.",
        """
        def paint(done):
            region = len(done) + 1
            if region not in borders:
                return done
            used = [done[r - 1] for r in borders[region] if r < region]
            for colour in colours:
                if colour not in used:
                    answer = paint(done + colour)
                    if answer is not None:
                        return answer
            return None
        """,
        'paint("")',
        lambda rng: {
            "borders": graph(rng, 3, 5),
            "colours": rng.choice(["RG", "RGB", "BR", "GBR"]),
        },
        [
            ("len(done) + 1", "len(done) + 2"),
            ("done[r - 1]", "done[0]"),
            ("not in used", "not in done"),
            ("done + colour", "colour + done"),
            ("answer is not None", "answer is None"),
            ("return answer", "return done"),
        ],
    ),
    Program(
        "`options[i]` lists the digits that cell i may get, and `done` holds those chosen so far. "
        "The function `fill` counts the ways to give every cell a different digit.",
        """
        def fill(done):
            if len(done) == len(options):
                return 1
            for cell in options[len(done):]:
                left = [digit for digit in cell if digit not in done]
                if left == []:  # prune
                    return 0
            ways = 0
            for digit in options[len(done)]:
                if digit not in done:
                    ways = ways + fill(done + [digit])
            return ways
        """,
        "fill([])",
        lambda rng: {"options": _cells(rng)},
        [
            ("return 1", "return 0"),
            ("options[len(done):]", "options"),
            ("ways = 0", "ways = 1"),
            ("in options[len(done)]", "in options[0]"),
            ("ways + fill", "fill"),
        ],
    ),
    Program(
        'Each text holds the options of one cell, so "13" means 1 or 3. No two cells get the same '
        "digit. `solve` counts the ways, and always fills the cell with the fewest options.",
        """
        def solve(cells):
            if cells == []:
                return 1
            cell = min(cells, key=len)
            if cell == "":  # prune
                return 0
            others = cells.copy()
            others.remove(cell)
            ways = 0
            for digit in cell:
                left = [other.replace(digit, "") for other in others]
                ways = ways + solve(left)
            return ways
        """,
        "solve({cells})",
        lambda rng: {"cells": ["".join(map(str, cell)) for cell in _cells(rng)]},
        [
            ("return 1", "return 0"),
            ("ways = 0", "ways = 1"),
            ("others.remove(cell)", "others.pop()"),
            ('other.replace(digit, "")', "other"),
            ("ways + solve", "solve"),
        ],
    ),
    Program(
        "`options[i]` lists the digits that cell i may get, and `done` holds those chosen so far. "
        "The function `rise` counts the ways in which each digit is larger than the one before.",
        """
        def rise(done):
            if len(done) == len(options):
                return 1
            if done != [] and done[-1] >= max(options[-1]):  # prune
                return 0
            ways = 0
            for digit in options[len(done)]:
                if done == [] or digit > done[-1]:
                    ways = ways + rise(done + [digit])
            return ways
        """,
        "rise([])",
        lambda rng: {"options": [sorted(numbers(rng, 2, 4)) for _ in range(3)]},
        [
            ("return 1", "return 0"),
            ("max(options[-1])", "min(options[-1])"),
            ("ways = 0", "ways = 1"),
            ("digit > done[-1]", "digit > done[0]"),
            ("ways + rise", "rise"),
        ],
    ),
]

KNAPSACK = [
    Program(
        "Each item is (weight, value). `most` returns the highest total value that fits.",
        """
        def most(i, space):
            if i == len(items):
                return 0
            weight, value = items[i]
            answer = most(i + 1, space)
            if weight <= space:
                answer = max(answer, value + most(i + 1, space - weight))
            return answer
        """,
        "most(0, {space})",
        _bag,
        [
            ("== len(items)", "== len(items) - 1"),
            ("weight, value =", "value, weight ="),
            ("weight <= space", "weight < space"),
            ("space - weight", "space"),
            ("max(answer", "min(answer"),
        ],
    ),
    Program(
        "`most` returns the highest value that fits in the space, and remembers its answers.",
        """
        memo = {}

        def most(i, space):
            if i == len(weights):
                return 0
            if (i, space) not in memo:
                answer = most(i + 1, space)
                if weights[i] <= space:
                    answer = max(answer, values[i] + most(i + 1, space - weights[i]))
                memo[(i, space)] = answer
            return memo[(i, space)]
        """,
        "most(0, {space})",
        lambda rng: {
            "weights": (weights := rng.choices([2, 2, 3], k=rng.randint(2, 4))),
            "values": numbers(rng, len(weights), len(weights)),
            "space": rng.randint(3, 6),
        },
        [
            ("== len(weights)", "== len(weights) - 1"),
            ("not in memo", "in memo"),
            ("<= space", "< space"),
            ("space - weights[i]", "space"),
            ("] = answer", "] = values[i]"),
        ],
    ),
    Program(
        "The function `take` returns the highest total value of items whose total weight is at "
        "most `space`.",
        """
        def take(i, space, total, best):
            best = max(best, total)
            if i == len(weights):
                return best
            if total + sum(values[i:]) <= best:  # prune
                return best
            if weights[i] <= space:
                best = take(i + 1, space - weights[i], total + values[i], best)
            return take(i + 1, space, total, best)
        """,
        "take(0, {space}, 0, 0)",
        lambda rng: {
            "weights": (weights := rng.choices(range(1, 6), k=rng.randint(3, 4))),
            "values": numbers(rng, len(weights), len(weights)),
            "space": rng.randint(4, 9),
        },
        [
            ("max(best, total)", "total"),
            ("== len(weights)", "== len(weights) - 1"),
            ("total + sum(values[i:])", "total"),
            ("<= space", "< space"),
            ("space - weights[i]", "space"),
        ],
        safe={
            "total + sum(values[i:]) <= best": "Even with all the remaining values "
            "added, `total` cannot beat `best`.",
            "total + max(values[i:]) * space <= best": "At most `space` more items can fit, and "
            "none is worth more than the highest value.",
            "min(weights[i:]) > space": "No remaining item fits, so the total cannot grow.",
        },
        unsafe={
            "total + max(values[i:]) <= best": "The bound counts only one more item.",
            "total + sum(values[i + 1:]) < best": "The bound forgets item `i`.",
            "weights[i] > space": "Item `i` does not fit, but a later item may.",
        },
    ),
    Program(
        "An item's value is its weight times its rate, and the best rate comes first. `pack` "
        "returns the highest value that fits in the space.",
        """
        def pack(i, space, total, best):
            best = max(best, total)
            if i == len(weights):
                return best
            if total + rates[i] * space <= best:  # prune
                return best
            if weights[i] <= space:
                value = weights[i] * rates[i]
                best = pack(i + 1, space - weights[i], total + value, best)
            return pack(i + 1, space, total, best)
        """,
        "pack(0, {space}, 0, 0)",
        _bag_by_rate,
        [
            ("max(best, total)", "total"),
            ("rates[i] * space", "rates[i]"),
            ("<= space", "< space"),
            ("weights[i] * rates[i]", "rates[i]"),
            ("space - weights[i]", "space"),
        ],
        safe={
            "total + rates[i] * space <= best": "No later item has a higher rate, so the space "
            "left cannot add more than this bound.",
            "total + rates[0] * space <= best": "No rate is higher. The bound is high, but safe.",
            "total + rates[i] * sum(weights[i:]) <= best": "No later item has a higher rate, so "
            "all of them together cannot add more than this bound.",
        },
        unsafe={
            "total + rates[-1] * space <= best": "It uses the worst rate, so the bound is too low.",
            "total + rates[i] * weights[i] <= best": "The bound counts only one more item.",
            "rates[i] * space <= best": "It forgets `total`, the value of the items already taken.",
        },
    ),
]

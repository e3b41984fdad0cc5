"""Searches that need only lesson 06: no inner function, slice or best so far."""

from random import Random

from .search import Family, Search

LISTED = "Stores a copy of each solution. Starts the search, and returns the list."
COUNTED = "A solution counts 1, and the counts are added. Starts the search, and returns the sum."


def lift(rng: Random) -> Search:
    top = rng.randint(6, 9)
    start = rng.randint(1, top - 1)
    small, large = sorted(rng.sample(range(1, 6), 2))
    down = rng.randint(1, 4)
    return Search(
        title="The lift",
        story=f"""
            A building has floors 0 to {top}. Its lift starts at floor {start}. In one move, the
            lift goes up by {small}, up by {large} or down by {down}. A *ride* is a list of floors:
            the start, and then the floor after each move. There are two rules.

            - The lift must stay in the building.
            - No floor may be in the ride twice.

            Write `rides(moves)`. It returns a list of all the rides that have exactly `moves`
            moves, in any order.""",
        name="rides",
        solution=f"""
            def extend(path, moves, found):
                if len(path) == moves + 1:  # base case
                    found.append(path.copy())  # result
                    return
                for change in [{small}, {large}, -{down}]:  # choices
                    floor = path[-1] + change
                    if 0 <= floor <= {top} and floor not in path:  # rule
                        path.append(floor)
                        extend(path, moves, found)
                        path.pop()  # undo

            def rides(moves):
                found = []
                extend([{start}], moves, found)
                return found""",
        cases=[2, 1, 3],
        shown="",
        scheme={
            "base case": "Stops after `moves` moves, when the ride has `moves + 1` floors.",
            "choices": "Tries all three moves from the last floor.",
            "rule or prune": f"The floor is from 0 to {top}. It is not in the ride already.",
            "result": LISTED,
        },
        sized="a ride of {} moves",
        depth=top - 2,
        branching=3,
    )


def rota(rng: Random) -> Search:
    cooks = sorted(rng.sample("ABCDEFGHJK", 3))
    busy, tired = rng.sample(cooks, 2)
    most = rng.randint(1, 3)
    return Search(
        title="The cooks",
        story=f"""
            A ship has three cooks: `{cooks[0]!r}`, `{cooks[1]!r}` and `{cooks[2]!r}`. One of them
            cooks each day. A *plan* is a list with the cook for each day. On the first day, the
            cook is `{tired!r}`. There are two rules.

            - Nobody may cook on two days in a row.
            - `{busy!r}` may cook on at most {most} of the days.

            Write `plans(days)`. It returns the number of plans for `days` days. `days` is at
            least 1. (`items.count(x)` tells you how many times `x` is in the list `items`.)""",
        name="plans",
        solution=f"""
            def extend(path, days):
                if len(path) == days:  # base case
                    return 1  # result
                ways = 0
                for cook in {cooks}:  # choices
                    too_often = cook == {busy!r} and path.count(cook) == {most}
                    if cook != path[-1] and not too_often:  # rule
                        path.append(cook)
                        ways = ways + extend(path, days)
                        path.pop()  # undo
                return ways

            def plans(days):
                return extend([{tired!r}], days)""",
        cases=[3, rng.randint(4, 7), rng.randint(8, 11)],
        shown="The plans are {all}.",
        scheme={
            "base case": "Stops when every day has a cook.",
            "choices": "Tries all three cooks for the next day.",
            "rule or prune": f"Not the last day's cook. At most {most} of `{busy!r}`.",
            "result": COUNTED,
        },
        sized="the first day and {} more days",
        depth=rng.randint(12, 20),
        branching=3,
    )


def lock(rng: Random) -> Search:
    digits = sorted(rng.sample(range(1, 10), 4))
    divisor = rng.choice([2, 3, 4])
    gap = rng.randint(2, 4)
    return Search(
        title="The lock",
        story=f"""
            A lock has four buttons: {digits[0]}, {digits[1]}, {digits[2]} and {digits[3]}. A *code*
            is a list of these numbers, and it may use a number many times. There are two rules.

            - Two numbers that are next to each other in the code must differ by at least {gap}.
            - Add up the code from the left. After each number, including the first, the total so
              far must **not** be a multiple of {divisor}.

            Write `codes(length)`. It returns a list of all the codes that have `length` numbers,
            in any order. (`x % {divisor}` is 0 if `x` is a multiple of {divisor}.)""",
        name="codes",
        solution=f"""
            def extend(path, total, length, found):
                if len(path) == length:  # base case
                    found.append(path.copy())  # result
                    return
                for button in {digits}:  # choices
                    apart = path == [] or abs(button - path[-1]) >= {gap}
                    if apart and (total + button) % {divisor} != 0:  # rule
                        path.append(button)
                        extend(path, total + button, length, found)
                        path.pop()  # undo

            def codes(length):
                found = []
                extend([], 0, length, found)
                return found""",
        cases=[2, 1, 3],
        shown="",
        scheme={
            "base case": "Stops when the code has `length` numbers.",
            "choices": "Tries all four buttons.",
            "rule or prune": (
                f"At least {gap} from the last number, if there is one. "
                f"The new total is no multiple of {divisor}."
            ),
            "result": LISTED,
        },
        sized="a code of {} numbers",
        depth=rng.randint(10, 18),
        branching=4,
    )


def river(rng: Random) -> Search:
    start = rng.randint(3, 7)
    up, down = rng.sample(range(1, 5), 2)
    width = rng.randint(3, 6)

    def rows(count: int) -> list[list[int]]:
        """The first stone in reach leads nowhere, so a search must go back to find a way."""
        while True:
            stones = [rng.sample(range(1, 13), 2) for _ in range(count)]
            first = stones[0][0]
            is_stuck = not any(-down <= stone - first <= up for stone in stones[1])
            if -down <= first - start <= up and is_stuck and _crosses(stones, start, up, down):
                return stones

    return Search(
        title="The river",
        story=f"""
            You cross a river on rows of stones. `rows` has a list for each row, with the heights
            of its stones. You start on the bank, at height {start}, and step on one stone of each
            row, in order. You may step to any stone of the next row, if you keep two rules.

            - A step may go up by at most {up}.
            - A step may go down by at most {down}.

            Write `crossing(rows)`. It returns one way to cross, as a list of heights that starts
            with {start}. Try each row's stones from left to right, and stop at the first way that
            you find. If there is no way, return `[]`.""",
        name="crossing",
        solution=f"""
            def extend(path, rows):
                if len(path) == len(rows) + 1:  # base case
                    return True  # result
                for stone in rows[len(path) - 1]:  # choices
                    if -{down} <= stone - path[-1] <= {up}:  # rule
                        path.append(stone)
                        if extend(path, rows):
                            return True
                        path.pop()  # undo
                return False

            def crossing(rows):
                path = [{start}]
                if extend(path, rows):
                    return path
                return []""",
        cases=[rows(3), rows(2), rows(4)],
        shown="The first stone of the first row is allowed, but from it no step is allowed.",
        scheme={
            "base case": "Stops when every row has a stone.",
            "choices": "Tries each stone of the next row, from the left.",
            "rule or prune": f"Up by at most {up}. Down by at most {down}.",
            "result": "Passes success up, and stops. Starts the search; returns the way, or `[]`.",
        },
        sized=f"{{}} rows of {width} stones each, with no way to cross",
        depth=rng.randint(10, 18),
        branching=width,
        fewest=1,
    )


def _crosses(rows: list[list[int]], start: int, up: int, down: int) -> bool:
    reached = [start]
    for row in rows:
        reached = [stone for stone in row if any(-down <= stone - old <= up for old in reached)]
    return bool(reached)


def boxes(rng: Random) -> Search:
    most = rng.randint(2, 5)
    gap = rng.randint(2, 12)
    return Search(
        title="The boxes",
        story=f"""
            Boxes arrive one at a time, and `weights` lists their weights in that order. There are
            two piles, which start empty. You must put each box on top of one pile. Any box may
            go on an empty pile, and a pile may stay empty. There are two rules.

            - A pile may hold at most {most} boxes.
            - A box must be lighter than the box directly under it, by {gap} or more.

            Write `stackings(weights)`. It returns the number of ways to place all the boxes. Two
            ways are different if any box is on a different pile.""",
        name="stackings",
        solution=f"""
            def extend(path, weights, i):
                if i == len(weights):  # base case
                    return 1  # result
                ways = 0
                for pile in path:  # choices
                    is_light = pile == [] or weights[i] <= pile[-1] - {gap}
                    if is_light and len(pile) < {most}:  # rule
                        pile.append(weights[i])
                        ways = ways + extend(path, weights, i + 1)
                        pile.pop()  # undo
                return ways

            def stackings(weights):
                return extend([[], []], weights, 0)""",
        cases=[
            rng.sample(range(1, 40), 3),
            rng.sample(range(1, 40), 2),
            [*range((most + 1) * gap, 0, -gap)],
        ],
        shown="With each pile listed from the bottom up, the ways are {all}.",
        scheme={
            "base case": "Stops when every box is placed.",
            "choices": "Tries both piles for the next box.",
            "rule or prune": (
                f"The pile has fewer than {most} boxes. "
                f"It is empty, or its top box is heavier by at least {gap}."
            ),
            "result": COUNTED,
        },
        sized="{} boxes",
        depth=rng.randint(15, 25),
        branching=2,
    )


FAMILIES: list[Family] = [lift, rota, lock, river, boxes]

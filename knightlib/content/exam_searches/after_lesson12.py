"""Searches that need lesson 12: permutations, subsets, or a best so far."""

from random import Random

from ...words import counted
from .after_lesson06 import COUNTED, LISTED
from .search import Family, Search


def tank(rng: Random) -> Search:
    size = rng.randint(8, 15)
    start = rng.randint(3, size - 2)
    least = rng.randint(1, 2)
    amounts = [amount for amount in range(-7, 8) if amount]
    return Search(
        title="The water tank",
        story=f"""
            A tank starts with {start} litres of water. `jobs` is a list of numbers, all different.
            The job `3` adds 3 litres, and the job `-2` takes out 2 litres. You must do every job
            once, and you choose the order. There are two rules.

            - After each job, the tank must hold at least {counted(least, "litre")}.
            - After each job, the tank must hold at most {size} litres.

            Write `schedules(jobs)`. It returns a list of all the orders that keep the rules. Each
            order is a list of the jobs. It does not matter which order is listed first.""",
        name="schedules",
        solution=f"""
            def schedules(jobs):
                found = []

                def extend(path, water):
                    if len(path) == len(jobs):  # base case
                        found.append(path.copy())  # result
                        return
                    for job in jobs:  # choices
                        if job not in path:
                            if {least} <= water + job <= {size}:  # rule
                                path.append(job)
                                extend(path, water + job)
                                path.pop()  # undo

                extend([], {start})
                return found""",
        cases=[rng.sample(amounts, count) for count in (3, 2, 4)],
        shown="",
        scheme={
            "base case": "Stops when every job is done.",
            "choices": "Tries each job that is not yet done.",
            "rule or prune": f"After the job, at least {least} in the tank. At most {size}.",
            "result": LISTED,
        },
        sized="{} jobs",
        depth=rng.randint(9, 14),
        branching=None,
    )


def seats(rng: Random) -> Search:
    first = rng.randint(1, 20)
    lower = rng.randint(2, 6)
    higher = rng.randint(3, 6)
    banned = rng.choice([0, 1, 2])
    rule = f"Nobody may move up by exactly {banned}." if banned else "Nobody may keep their seat."
    return Search(
        title="New seats",
        story=f"""
            Some friends sit in a cinema, and `seats` lists the numbers of their seats. They all
            stand up. Then each sits down in one of those seats, with one person to a seat. Going
            from seat 4 to seat 7 is moving *up* by 3. From 7 to 4 is *down* by 3. There are two
            rules.

            - A person may move up by at most {higher}, and down by at most {lower}.
            - {rule}{" A person may keep their seat." if banned else ""}

            Write `seatings(seats)`. It returns the number of ways for them to sit down.""",
        name="seatings",
        solution=f"""
            def seatings(seats):
                def extend(path):
                    if len(path) == len(seats):  # base case
                        return 1  # result
                    ways = 0
                    for seat in seats:  # choices
                        if seat not in path:
                            up = seat - seats[len(path)]
                            if -{lower} <= up <= {higher} and up != {banned}:  # rule
                                path.append(seat)
                                ways += extend(path)
                                path.pop()  # undo
                    return ways

                return extend([])""",
        cases=[sorted(rng.sample(range(first, first + 8), count)) for count in (3, 4, 5)],
        shown="With the people in the same order, their new seats can be {all}.",
        scheme={
            "base case": "Stops when everybody has a seat.",
            "choices": "Tries each free seat for the next person (or each person for a seat).",
            "rule or prune": f"Up by at most {higher}, and down by at most {lower}. {rule}",
            "result": COUNTED,
        },
        sized="{} seats",
        depth=rng.randint(9, 14),
        branching=None,
    )


def choir(rng: Random) -> Search:
    spread = rng.randint(4, 12)
    least = rng.randint(2, 3)
    most = least + rng.randint(1, 3)
    return Search(
        title="The choir",
        story=f"""
            `ages` lists the ages of some singers. The ages are all different, and are not sorted.
            A *choir* is a selection of {least} or more of them. There are two rules.

            - A choir may have at most {most} singers.
            - Its oldest singer may be at most {spread} years older than its youngest.

            Write `choirs(ages)`. It returns a list of all the choirs, in any order. Each choir is
            listed once, with its ages in the same order as in `ages`. (`max` and `min` give the
            largest and the smallest item of a list.)""",
        name="choirs",
        solution=f"""
            def choirs(ages):
                found = []

                def extend(path, i):
                    if i == len(ages):  # base case
                        if len(path) >= {least}:
                            found.append(path.copy())  # result
                        return
                    path.append(ages[i])  # choices: take
                    if len(path) <= {most} and max(path) - min(path) <= {spread}:  # rule
                        extend(path, i + 1)
                    path.pop()  # undo
                    extend(path, i + 1)  # choices: skip

                extend([], 0)
                return found""",
        cases=[rng.sample(range(18, 22 + 2 * spread), count) for count in (4, 3, 5)],
        shown="",
        scheme={
            "base case": f"Stops when every singer is decided. A choir has at least {least}.",
            "choices": "Takes or skips each singer (or picks only later singers).",
            "rule or prune": f"At most {most} singers. Their ages differ by at most {spread}.",
            "result": LISTED,
        },
        sized="{} singers",
        depth=rng.randint(20, 40),
        branching=2,
    )


def market(rng: Random) -> Search:
    gap = rng.randint(2, 3)
    most = rng.randint(2, 4)
    rent = rng.randint(2, 9)
    return Search(
        title="The market",
        story=f"""
            A street has places for shops, numbered from 0. A shop at place `i` earns `sales[i]`,
            and pays {rent} in rent. Its *profit* is what is left. You may open any number of shops,
            or none, but there are two rules.

            - You may open at most {most} shops, each at a different place.
            - The numbers of any two of your places must differ by at least {gap}.

            Write `most_profit(sales)`. It returns the largest total profit that you can make. You
            do not need a bound.""",
        name="most_profit",
        solution=f"""
            def most_profit(sales):
                best = 0

                def extend(path, i, profit):
                    nonlocal best
                    if i == len(sales):  # base case
                        if profit > best:
                            best = profit  # result
                        return
                    if len(path) < {most} and (path == [] or i - path[-1] >= {gap}):  # rule
                        path.append(i)  # choices: take
                        extend(path, i + 1, profit + sales[i] - {rent})
                        path.pop()  # undo
                    extend(path, i + 1, profit)  # choices: skip

                extend([], 0, 0)
                return best""",
        cases=[rng.sample(range(rent + 1, rent + 16), count) for count in (5, 3, most * gap + 1)],
        shown="One best list of places is {last}.",
        scheme={
            "base case": "Stops when every place is decided.",
            "choices": "Takes or skips each place (or picks only later places).",
            "rule or prune": f"At most {most} shops. At least {gap} from the last shop, if any.",
            "result": "Keeps the best profit, after rent. Starts the search, and returns the best.",
        },
        sized="{} places",
        depth=rng.randint(20, 40),
        branching=2,
    )


def ferries(rng: Random) -> Search:
    companies = rng.randint(3, 4)
    fee = rng.randint(2, 9)
    start = rng.randrange(companies)

    def prices(days: int) -> list[list[int]]:
        return [rng.sample(range(1, 2 * fee + 8), companies) for _ in range(days)]

    return Search(
        title="The ferries",
        story=f"""
            Each day, you take a ferry from one of {companies} companies, numbered from 0. On day
            `d`, company `c` costs `prices[d][c]`, which is above 0. You also pay {fee} on each day
            when your company is not the same as on the day before. On the day before day 0, you
            used company {start}.

            Write `cheapest(prices)`. It returns the smallest total that you can pay for all the
            days. (You may use `math.inf`.)""",
        name="cheapest",
        solution=f"""
            def cheapest(prices):
                best = math.inf

                def extend(path, last, total):
                    nonlocal best
                    if len(path) == len(prices):  # base case
                        best = total  # result
                        return
                    for company in range({companies}):  # choices
                        fee = 0 if company == last else {fee}
                        cost = total + fee + prices[len(path)][company]
                        if cost < best:  # rule
                            path.append(company)
                            extend(path, company, cost)
                            path.pop()  # undo

                extend([], {start}, 0)
                return best""",
        cases=[prices(3), prices(1), prices(4)],
        shown="One best list of companies, day by day, is {last}.",
        scheme={
            "base case": "Stops when every day has a company.",
            "choices": f"Tries all {companies} companies for the next day.",
            "rule or prune": f"Adds {fee} for a change. Prunes at or above the best so far.",
            "result": "Keeps the smallest total. Starts the search, and returns that total.",
        },
        sized="{} days",
        depth=rng.randint(12, 20),
        branching=companies,
        hopeless="has cost as much as the best so far",
    )


FAMILIES: list[Family] = [tank, seats, choir, market, ferries]

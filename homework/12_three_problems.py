"""Homework for lesson 12: partitions, Golomb rulers and the assignment problem, given in words.

To vary it, ask for heaps of different sizes, for rulers bent into a ring, or for the plan whose
slowest job is quickest. Then count the calls again, with and without a prune, and set the limits.
"""

from itertools import combinations, pairwise, permutations
from random import Random

from knightlib.practice import Exercise, Mistake, TooManyCalls
from knightlib.practice.homework import Homework, Task, Written


def every_division(stones: int) -> list[list[int]]:
    """By cutting a line of stones in every way."""
    cuts = (some for count in range(stones) for some in combinations(range(1, stones), count))
    ways = ([b - a for a, b in pairwise([0, *some, stones])] for some in cuts)
    return [way for way in ways if way == sorted(way)]


HEAPS = Exercise(
    id="hw12-heaps",
    stub="""
        def heaps(stones):
            found = []
            ...
            return found""",
    solution="""
        def heaps(stones):
            found = []

            def extend(path, smallest, left):
                if left == 0:
                    found.append(path.copy())
                    return
                for size in range(smallest, left + 1):
                    path.append(size)
                    extend(path, size, left - size)
                    path.pop()

            extend([], 1, stones)
            return found""",
    other="""
        def heaps(stones):
            found = []

            def extend(path):
                if sum(path) == stones:
                    found.append(path)
                elif sum(path) < stones:
                    for size in range(max(path, default=1), stones + 1):
                        extend(path + [size])

            extend([])
            return found""",
    recursive=True,
    unordered=True,
    cases=[3, 4, 6, 1, 2, 5, 7, 8, 9, 15],
    draw=lambda dice: dice.randint(1, 13),
    brute_force=every_division,
    most_calls=lambda stones: 12_000,
    mistakes=[
        Mistake(
            ("extend(path, size,", "extend(path, 1,"),
            "In one of your ways, the sizes are not listed smallest first. Can your search choose "
            "a heap that is smaller than the last one?",
            when=lambda got, stones: any(list(way) != sorted(way) for way in got),
        ),
        Mistake(
            ("extend(path, size,", "extend(path, size + 1,"),
            "Your search misses every way that has two heaps of the same size. Those count too.",
        ),
        Mistake(
            ("path.copy()", "path"),
            "Every list in your result is empty. Do you store a path only when it uses all the "
            "stones? Do you store `path.copy()`? The undo empties `path` itself later.",
            when=lambda got, stones: got and all(way == [] for way in got),
        ),
    ],
    hints=(
        "Is the tree like words, permutations or combinations? How does it differ?",
        "Tell each call how many stones remain, and the smallest heap that it may make.",
    ),
    reasoning="It is the search for teams, except that the last choice may be made again. Each way "
    "is built in just one order, smallest heap first.",
)


def every_ruler(marks: int, length: int) -> list[list[int]]:
    rulers = [[0, *inner, length] for inner in combinations(range(1, length), marks - 2)]
    pairs = marks * (marks - 1) // 2
    return [each for each in rulers if len({b - a for a, b in combinations(each, 2)}) == pairs]


def number_of_rulers(marks: int, length: int) -> int:
    return len(every_ruler(marks, length))


def missed_rulers(got: int, marks: int, length: int) -> str | None:
    rulers = every_ruler(marks, length)
    return f"These must be counted: `{rulers}`." if got < len(rulers) <= 8 else None


def random_ruler(dice: Random) -> tuple[int, int]:
    return dice.randint(2, 5), dice.randint(1, 14)


RULERS = Exercise(
    id="hw12-rulers",
    stub="""
        def count_rulers(marks, length):
            ...""",
    solution="""
        def count_rulers(marks, length):
            def extend(path, used):
                if len(path) == marks:
                    return 1 if path[-1] == length else 0
                count = 0
                for mark in range(path[-1] + 1, length + 1):
                    new = [mark - earlier for earlier in path]
                    if not any(distance in used for distance in new):
                        count += extend(path + [mark], used + new)
                return count

            return extend([0], [])""",
    recursive=True,
    # A ruler with far too many marks: that is where rejecting a mark at once saves most.
    cases=[(3, 3), (4, 6), (9, 20), (2, 5), (3, 2), (3, 4), (4, 5), (4, 9), (5, 11), (6, 17)],
    draw=random_ruler,
    brute_force=number_of_rulers,
    better=missed_rulers,
    most_calls=lambda marks, length: 15_000,
    mistakes=[
        Mistake(
            ("1 if path[-1] == length else 0", "1"),
            "Your counts include the shorter rulers. The last mark must be at `length`.",
        ),
        Mistake(
            ("for earlier in path", "for earlier in path[-1:]"),
            "That is more rulers than there are. Do you test the distance between every two "
            "marks, against all the other distances? Is each ruler built only once, with the "
            "right number of marks, and with its last mark at `length`?",
            when=lambda got, *case: got > number_of_rulers(*case),
        ),
    ],
    hints=(
        "Add the marks from left to right. Which new distances does one more mark make?",
        "Pass each call the distances used so far, and let it return how many rulers it found.",
    ),
    reasoning="The marks are a combination. More marks can never fix a repeated distance, so a "
    "mark that repeats one is rejected at once.",
)


def quotes(size: int, seed: int, least: int = 0) -> list[list[int]]:
    dice = Random(seed)
    return [[least + dice.randint(1, 60) for _ in range(size)] for _ in range(size)]


def random_prices(dice: Random) -> list[list[int]]:
    size = dice.randint(2, 5)
    return [[dice.randint(0, 9) for _ in range(size)] for _ in range(size)]


def total(jobs: tuple[int, ...], prices: list[list[int]]) -> int:
    return sum(row[job] for row, job in zip(prices, jobs, strict=True))


def best_plan(prices: list[list[int]]) -> tuple[int, ...]:
    return min(permutations(range(len(prices))), key=lambda jobs: total(jobs, prices))


def lowest_total(prices: list[list[int]]) -> int:
    return total(best_plan(prices), prices)


def cheaper_plan(got: int, prices: list[list[int]]) -> str | None:
    plan = best_plan(prices)
    if got > total(plan, prices):
        return f"If the builders get the jobs `{list(plan)}`, the total is {total(plan, prices)}."
    return None


JOBS = Exercise(
    id="hw12-jobs",
    stub="""
        def cheapest(prices):
            ...""",
    solution="""
        import math


        def cheapest(prices):
            best = math.inf

            def extend(path, total):
                nonlocal best
                if total + sum(min(row) for row in prices[len(path) :]) >= best:
                    return
                if len(path) == len(prices):
                    best = total
                    return
                row = prices[len(path)]
                for job in range(len(prices)):
                    if job not in path:
                        path.append(job)
                        extend(path, total + row[job])
                        path.pop()

            extend([], 0)
            return best""",
    recursive=True,
    cases=[
        [[1, 2], [2, 9]],
        [[4, 1, 3], [2, 0, 5], [3, 2, 2]],
        quotes(8, 2, 200),
        [[7]],
        [[500_000, 600_000], [700_000, 900_000]],
        [[0, 0], [0, 0]],
    ],
    draw=random_prices,
    brute_force=lowest_total,
    better=cheaper_plan,
    most_calls=lambda prices: 25_000,
    mistakes=[
        Mistake(
            ("total + sum(min(row) for row in prices[len(path) :])", "total"),
            "Does your prune add a bound for the builders who have no job yet? What is the least "
            "that each of them can charge?",
            when=lambda got, prices: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("if job not in path", "if True"),
            "No plan is that cheap. Does every builder get a job, and a different one? If you "
            "keep a best so far, does it start high enough, for each new table of prices?",
            when=lambda got, prices: got < lowest_total(prices),
        ),
        Mistake(
            ("min(row)", "max(row)"),
            "A lower total is possible. Follow the plan below through your search. Is each choice "
            "tried, and is the total right? Is your bound ever more than the real cost?",
            when=lambda got, prices: got > lowest_total(prices),
        ),
    ],
    hints=(
        "One level of the tree is one builder. Which tree is that, and how large is it?",
        "Suppose that builders could share a job. What would each remaining builder charge?",
    ),
    reasoning="A plan is a permutation of the jobs. Each remaining builder charges at least their "
    "lowest price, so the sum of those prices is a safe bound.",
)

HOMEWORK = Homework(
    title="Homework 12: three problems in words",
    text="""
        None of these problems says what its choices are. For each, solve a tiny case by hand,
        answer the four questions, and estimate the size of the tree. Only then write code. Get it
        right before you prune.

        Each answer must be a recursive search of your own, and each check counts your calls.

        **You need:** lessons 06 and 12. **Time:** about 90 minutes.""",
    setup="import math",
    parts=[
        Task(
            title="Heaps of stones",
            text="""
                List every way to divide some stones into heaps. The order of the heaps does not
                matter, so write each way as a list of sizes, smallest first. A single heap is also
                a way. `heaps(3)` is `[[1, 1, 1], [1, 2], [3]]`, and those three may be in any
                order.

                Build each way just once. A search that builds every order of the heaps, and then
                removes the repeats, makes too many calls for 15 stones.""",
            exercise=HEAPS,
            marks=3,
        ),
        Task(
            title="Golomb rulers",
            text="""
                A ruler has marks at 0, 1, 4 and 6. The distances between its pairs of marks are
                1, 4, 6, 3, 5 and 2, which are all different. A ruler whose distances are all
                different is called a **Golomb ruler**.

                Count the Golomb rulers whose first mark is at 0 and whose last is at `length`. The
                number of marks is `marks`, which is at least 2. Every mark is at a whole number. A
                ruler and its mirror image count as two, if they differ. So `count_rulers(3, 3)` is
                2: the rulers are `[0, 1, 3]` and `[0, 2, 3]`.

                Reject a mark as soon as it repeats a distance.""",
            exercise=RULERS,
            marks=3,
        ),
        Task(
            title="One job each",
            text="""
                There are as many builders as jobs. Each builder must get one job, and each job one
                builder. `prices[builder][job]` is what that builder charges for that job, and is
                never negative. Return the lowest total price. With `[[1, 2], [2, 9]]` it is 4.

                The largest case needs a prune that adds a bound to the total so far. This bound is
                enough: each builder who has no job yet will charge at least their lowest price.""",
            exercise=JOBS,
            marks=4,
        ),
        Written(
            title="Explain your search",
            text="""
                Answer the four questions for your search in part 3. How many leaves would its tree
                have for 8 builders, with no prune? State your prune, and explain why it is safe.

                A simpler prune uses no bound: it gives up when the total so far is at least the
                best so far. Now suppose that a price may be negative. Is that simpler prune still
                safe? Give a reason, or a table of prices on which it fails.""",
            key="""
                A choice is a job for the next builder. It is rejected if that job is taken. A
                solution gives every builder a job, and a lower total is better. With no prune there
                are 8! = 40,320 leaves.

                Give up if the total so far, plus each remaining builder's lowest price, is no less
                than the best so far. No builder can charge less than their lowest price, so nothing
                on that branch can be better.

                The simpler prune is unsafe with negative prices. With `[[1, 5], [-9, 1]]` the first
                plan costs 2. The branch that starts with 5 is then pruned, though it ends at
                -4.""",
            rubric={
                "The four questions, and 8! leaves": 1,
                "The prune, with a reason why it loses no better plan": 2,
                "A table on which the simpler prune loses the best plan": 1,
            },
        ),
    ],
)

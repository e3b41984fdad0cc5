"""Homework for lesson 12: partitions, Golomb rulers and the assignment problem, given in words.

To vary it, ask for heaps of different sizes, for rulers bent into a ring, or for the plan whose
slowest job is quickest. Then count the calls afresh, with and without a prune, and set the limits.
"""

from random import Random

from knightlib.practice import Exercise, Mistake, TooManyCalls
from knightlib.practice.homework import Homework, Task, Written

HEAPS = Exercise(
    id="hw12-heaps",
    stub="""
        def heaps(stones):
            found = []
            ...
            return sorted(found)""",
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
            return sorted(found)""",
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
            return sorted(found)""",
    recursive=True,
    cases=[3, 4, 6, 1, 2, 9, 15],
    most_calls=lambda stones: 10_000,
    mistakes=[
        Mistake(
            ("extend(path, size,", "extend(path, 1,"),
            "The same heaps come back in several orders. Choose none smaller than the last.",
            when=lambda got, stones: any(way != sorted(way) for way in got),
        ),
        Mistake(
            ("extend(path, size,", "extend(path, size + 1,"), "Two heaps may be the same size."
        ),
        Mistake(("left + 1", "left"), "A heap may take all the stones that are left."),
        Mistake(("path.copy()", "path"), "You stored the path itself, and the undo emptied it."),
    ],
    hints=(
        "Which tree is it: words, permutations or combinations? What differs from the lesson's?",
        "Tell each call how many stones are left, and the smallest heap that it may make.",
    ),
    reasoning="It is the search for teams, but the last choice may be made again. Each way is "
    "built in just one order, smallest heap first.",
)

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
    cases=[(3, 3), (4, 6), (6, 17), (2, 5), (3, 2), (3, 4), (4, 5), (4, 9), (5, 11), (5, 13)],
    most_calls=lambda marks, length: 7_000,
    mistakes=[
        Mistake(
            ("1 if path[-1] == length else 0", "1"),
            "Those include shorter rulers. The last mark must be at `length`.",
        ),
        Mistake(
            ("for earlier in path", "for earlier in path[-1:]"),
            "Every two marks measure a distance, and not only those side by side.",
        ),
        Mistake(
            ("used + new", "new"),
            "A distance must differ from all the earlier ones, and not only from the latest.",
        ),
    ],
    hints=(
        "Put the marks on from left to right. Which new distances does one more mark make?",
        "Hand each call the distances used so far, and let it return how many rulers it found.",
    ),
    reasoning="The marks are a combination. A repeated distance can never be mended by more marks, "
    "so it rejects a choice at once.",
)


def quotes(size: int, seed: int, least: int = 0) -> list[list[int]]:
    dice = Random(seed)
    return [[least + dice.randint(1, 60) for _ in range(size)] for _ in range(size)]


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
        quotes(7, 2, 100),
        [[7]],
        [[5000, 6000], [7000, 9000]],
        [[0, 0], [0, 0]],
        quotes(5, 3),
        quotes(7, 1, 200),
    ],
    most_calls=lambda prices: 4_000,
    mistakes=[
        Mistake(
            ("total + sum(min(row) for row in prices[len(path) :])", "total"),
            "The search needs a more exact optimist. What is the least that the rest could cost?",
            when=lambda got, prices: isinstance(got, TooManyCalls),
        ),
        Mistake(("if job not in path", "if True"), "Two builders have been given the same job."),
        Mistake(
            ("min(row)", "max(row)"),
            "That prune loses answers. Here the optimist expects the lowest prices.",
        ),
        Mistake(("best = math.inf", "best = 1000"), "Start the best so far at `math.inf`."),
    ],
    hints=(
        "One level of the tree is one builder. Which tree is that, and how large is it?",
        "If no two builders wanted the same job, what would each of the rest charge?",
    ),
    reasoning="A plan is a permutation of the jobs. Each builder still to come charges at least "
    "their lowest price, so that sum is a safe best case.",
)

HOMEWORK = Homework(
    title="Homework 12: three problems in words",
    text="""
        None of these problems says what its choices are. For each, solve a tiny case by hand,
        answer the four questions, and only then write code. Get it right before you prune.

        Each answer must be a recursive search of your own, and each check counts your calls.

        **You need:** lessons 06 and 12. **Time:** about 90 minutes.""",
    setup="import math",
    parts=[
        Task(
            title="Heaps of stones",
            text="""
                List every way to divide some stones into heaps. The order of the heaps does not
                matter, so write each way as a list of sizes, smallest first. One heap counts as a
                way. `heaps(3)` is `[[1, 1, 1], [1, 2], [3]]`. Build each way just once: a search
                that builds every order and throws away the repeats makes too many calls for
                15 stones.""",
            exercise=HEAPS,
        ),
        Task(
            title="Thrifty rulers",
            text="""
                A ruler with marks at 0, 1, 4 and 6 wastes nothing: no two pairs of its marks are
                the same distance apart. Call such a ruler **thrifty**. (Books call it a Golomb
                ruler.)

                Count the thrifty rulers that have `marks` marks, all at whole numbers, with the
                first at 0 and the last at `length`. There are at least two marks. A ruler and its
                mirror image count as two, if they differ. So `count_rulers(3, 3)` is 2, for 0, 1, 3
                and 0, 2, 3. Reject a bad mark as soon as it is chosen.""",
            exercise=RULERS,
        ),
        Task(
            title="One job each",
            text="""
                There are as many builders as jobs. Each builder must get one job, and each job one
                builder. `prices[builder][job]` is what that builder charges for that job, and is
                never negative. Return the lowest total price. With `[[1, 2], [2, 9]]` it is 4.

                The largest cases need a prune that thinks of the builders still to come.""",
            exercise=JOBS,
        ),
        Written(
            title="Defend your search",
            text="""
                Answer the four questions for your search in part 3. How many leaves would its tree
                have for 8 builders, with no prune? State your prune, and explain why it is safe.

                Now some builders will pay to get a job, so a price may be negative. Is it still
                safe to give up when the total so far is no less than the best so far? Give a reason
                or a counterexample.""",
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

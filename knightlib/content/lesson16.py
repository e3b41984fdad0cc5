"""Exercises and quiz for lesson 16, The workshop."""

from itertools import combinations, pairwise, product
from random import Random
from typing import Any

from knightlib.content.from_lesson16 import cells_beside, exact_cover
from knightlib.practice import Choice, Exercise, Mistake, TooManyCalls, Typed


def every_plan(chapters: list[int], days: int, most: int) -> list[list[list[int]]]:
    cuts = combinations(range(1, len(chapters)), days - 1)
    plans = [[chapters[a:b] for a, b in pairwise([0, *some, len(chapters)])] for some in cuts]
    return [plan for plan in plans if max(map(sum, plan)) <= most]


def a_book(dice: Random) -> tuple[list[int], int, int]:
    chapters = [dice.randint(1, 9) for _ in range(dice.randint(2, 7))]
    return chapters, dice.randint(1, 4), dice.randint(7, 22)


PLANS = Exercise(
    id="16-plans",
    solution="""
        def reading_plans(chapters, days, most):
            found = []

            def extend(path, start):
                if len(path) == days:  # no days are left
                    if start == len(chapters):  # and no chapters: a solution
                        found.append(path.copy())
                    return
                for end in range(start + 1, len(chapters) + 1):
                    piece = chapters[start:end]
                    if sum(piece) <= most:
                        path.append(piece)
                        extend(path, end)
                        path.pop()

            extend([], 0)
            return found""",
    other="""
        def reading_plans(chapters, days, most):
            if not chapters:
                return [[]] if days == 0 else []
            return [
                [chapters[:size], *rest]
                for size in range(len(chapters), 0, -1)
                if sum(chapters[:size]) <= most
                for rest in reading_plans(chapters[size:], days - 1, most)
            ]""",
    cases=[
        ([30], 1, 60),
        ([30, 10], 2, 60),
        ([30, 10], 1, 60),
        ([30, 10], 1, 40),
        ([30, 10], 1, 35),
        ([30, 10], 3, 60),
        ([30, 10, 20, 40], 2, 60),
        ([10, 10, 10, 10, 10], 3, 30),
        ([12, 7, 25, 9, 14, 3, 18, 11, 6], 4, 40),
    ],
    unordered=True,
    draw=a_book,
    brute_force=every_plan,
    recursive=True,
    mistakes=[
        Mistake(
            ("path.copy()", "path"),
            "Every plan in your list is empty. Do you store a copy of the path, or the path "
            "itself, which the undo empties later?",
            when=lambda got, *case: got and all(plan == [] for plan in got),
        ),
        Mistake(
            ("len(chapters) + 1", "len(chapters)"),
            "No plan was found, even for a book of one chapter. Can a piece end at "
            "`len(chapters)`? And is the plan stored when no days and no chapters are left?",
            when=lambda got, chapters, *rest: got == [] and len(chapters) == 1,
        ),
        Mistake(
            ("start + 1", "start"),
            "One of your plans has a day with no chapter. Where can the shortest piece end?",
            when=lambda got, *case: any([] in plan for plan in got),
        ),
        Mistake(
            ("len(path) == days", "len(path) == days or start == len(chapters)"),
            "One of your plans has the wrong number of days. Which two conditions must a "
            "solution meet?",
            when=lambda got, chapters, days, most: any(
                all(isinstance(day, list) for day in plan) and len(plan) != days for plan in got
            ),
        ),
        Mistake(
            ("if start == len(chapters):", "if True:"),
            "One of your plans does not hold each chapter exactly once, in order. Does each piece "
            "start where the last one ended? Are any chapters left when you store a plan? Does an "
            "undo change a stored day? (`path.copy()` does not copy the lists inside `path`.)",
            when=lambda got, chapters, *rest: any(sum(plan, []) != chapters for plan in got),
        ),
        Mistake(
            ("sum(piece) <= most", "True"),
            "One of your plans has a day with more than `most` pages. What rejects a piece?",
            when=lambda got, chapters, days, most: any(max(map(sum, plan)) > most for plan in got),
        ),
        Mistake(
            ("<= most", "< most"),
            "Only the plans that have a day of exactly `most` pages are missing. "
            "Such a day is allowed.",
        ),
        Mistake(
            (
                "if sum(piece) <= most:",
                "if sum(piece) <= most and sum(chapters[start:]) < (days - len(path)) * most:",
            ),
            "Only the plans whose last day has exactly `most` pages are missing. Can one of your "
            "tests give up when the remaining pages fit exactly?",
        ),
    ],
    hints=(
        "This has the shape of `sentences`. A piece is `chapters[start:end]`, the chapters of one "
        "day. When must you reject a piece?",
        "Reject a piece if `sum(piece) > most`. Store a copy of the path only when no chapters are "
        "left and the path has exactly `days` pieces.",
    ),
    reasoning="A choice is where the next day's reading ends. It is rejected if that day has too "
    "many pages. A solution uses all the chapters and all the days. When the days are used up, "
    "the call returns, even if chapters are left: more pieces could never give a solution.",
)


def routes_by_levels(lawn: list[str]) -> int:
    """Grow every path, one step at a time."""
    grass = [(r, c) for r, row in enumerate(lawn) for c, mark in enumerate(row) if mark == "."]
    paths = [[cell] for cell in grass]
    for _ in grass[1:]:
        paths = [
            [*path, cell]
            for path in paths
            for cell in cells_beside(lawn, path[-1])
            if cell in grass and cell not in path
        ]
    return len(paths)


def miscount(got: Any, lawn: list[str]) -> str | None:
    """What to look for, when a count is too small or too large."""
    if type(got) is not int:
        return None
    if got < routes_by_levels(lawn):
        return (
            "That is too few routes. Do you add up the routes of every start and every step? "
            "When your search goes back from a cell, can another path use that cell?"
        )
    return (
        "That is too many routes. Does each route that you count visit every cell of grass once, "
        "and no other cell? If you mark cells, is each mark removed, even after a solution?"
    )


def a_lawn(dice: Random) -> list[str]:
    rows, columns = dice.choice([(1, 4), (4, 1), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)])
    stones = dice.sample(list(product(range(rows), range(columns))), dice.randint(1, 3))
    return ["".join("#" if (r, c) in stones else "." for c in range(columns)) for r in range(rows)]


LAWN = Exercise(
    id="16-lawn",
    solution="""
        def count_routes(lawn):
            grass = []
            for row in range(len(lawn)):
                for column in range(len(lawn[0])):
                    if lawn[row][column] == ".":
                        grass.append((row, column))

            def extend(cell, visited):
                if len(visited) == len(grass):  # a solution
                    return 1
                routes = 0
                for step in cells_beside(lawn, cell):
                    if step in grass and step not in visited:
                        visited.add(step)  # choose
                        routes += extend(step, visited)  # explore
                        visited.remove(step)  # undo
                return routes

            return sum([extend(start, {start}) for start in grass])""",
    other="""
        def count_routes(lawn):
            def routes(r, c, left):
                if (r, c) not in left:
                    return 0
                if len(left) == 1:
                    return 1
                steps = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
                return sum(routes(*step, left - {(r, c)}) for step in steps)

            cells = [(r, c) for r in range(len(lawn)) for c in range(len(lawn[r]))]
            grass = {(r, c) for r, c in cells if lawn[r][c] != "#"}
            return sum(routes(r, c, grass) for r, c in grass)""",
    given={"cells_beside": cells_beside},
    cases=[
        ["."],
        [".."],
        ["..."],
        [".#."],
        ["..", ".."],
        ["...", ".#."],
        ["#.", "..", ".."],
        ["...", "...", "..."],
        ["#...", "....", "...."],
    ],
    draw=a_lawn,
    brute_force=routes_by_levels,
    better=miscount,
    recursive=True,
    mistakes=[
        Mistake(
            ("visited.remove(step)  # undo", "pass"),
            "On every lawn, your count is the same as that of a search that never undoes "
            '"visited". When your search goes back from a cell, can another path use that cell?',
        ),
        Mistake(
            ("for start in grass]", "for start in grass[:1]]"),
            "You count only the routes that start on the first cell of grass. "
            "A route may start on any cell of grass.",
        ),
        Mistake(
            ("for start in grass])", "for start in grass]) // 2 or int(len(grass) == 1)"),
            "Your count treats a route and its reverse as one route. They count as two.",
        ),
        Mistake(
            ("{start}", "set()"),
            "A lawn with one cell has one route, which takes no step. Does the starting cell "
            "count as visited? And what does your search count at a solution?",
            when=lambda got, lawn: lawn == ["."] and got == 0,
        ),
        Mistake(
            ("routes = 0", "pass"),
            "A variable was used before it had a value. Does an inner function change a variable "
            "of the outer function? Then it must name that variable in a `nonlocal` line.",
            when=lambda got, lawn: isinstance(got, UnboundLocalError),
        ),
    ],
    hints=(
        "Start from `most_coins`, which loops over every start. A path is a solution when it is as "
        "long as the number of cells of grass, so count those first.",
        "Let each call return the number of routes that it found: 1 at a solution, and otherwise "
        "the total of its own calls. If you mark a cell as visited, remove the mark after the "
        "call. Add up the results of all the starts.",
    ),
    reasoning="The first choice is a start, and each later choice is a cell beside the last one. "
    "A stone or a visited cell is rejected. Many routes pass through the same cell, so its mark "
    "must be removed when the search goes back.",
)


def a_frame(sticks: list[int], sides: int) -> list[list[int]] | None:
    """The sides of one frame, found by giving each stick every side."""
    for places in product(range(sides), repeat=len(sticks) - 1):
        frame: list[list[int]] = [[sticks[0]], *([] for _ in range(sides - 1))]
        for stick, side in zip(sticks[1:], places, strict=True):
            frame[side].append(stick)
        if all(sum(side) * sides == sum(sticks) for side in frame):
            return frame
    return None


def some_sticks(dice: Random) -> tuple[list[int], int]:
    """Sticks whose total divides by the sides, so that only a search can tell."""
    sides = dice.choice([2, 3])
    sticks = [dice.randint(1, 8) for _ in range(dice.randint(4, 6))]
    sticks[0] += -sum(sticks) % sides
    return sticks, sides


def lost_frame(got: Any, sticks: list[int], sides: int) -> str | None:
    frame = a_frame(sticks, sides) if got is False and len(sticks) < 10 else None
    return frame and f"These sides all have the same length: `{frame}`."  # type: ignore[return-value]


# Any two of these fit on one of five sides, and no three do. So in every order, a search must try
# each way to pair ten of them before it can say that the eleventh does not fit.
ELEVEN_STICKS = list(range(50, 39, -1))

FRAME = Exercise(
    id="16-frame",
    solution="""
        def can_frame(sticks, sides):
            length = sum(sticks) // sides
            so_far = [0] * sides

            def extend(i):
                if i == len(sticks):  # no side is too long, so all are exactly right
                    return True
                for side in range(sides):
                    if so_far[side] + sticks[i] <= length:
                        so_far[side] += sticks[i]
                        if extend(i + 1):
                            return True
                        so_far[side] -= sticks[i]
                    if so_far[side] == 0:  # the other empty sides are alike
                        return False
                return False

            return extend(0)""",
    other="""
        def can_frame(sticks, sides, begun=()):
            if len(begun) > sides or max(begun, default=0) * sides > sum(sticks) + sum(begun):
                return False
            if not sticks:
                return True
            joined = [
                (*begun[:k], begun[k] + sticks[-1], *begun[k + 1 :]) for k in range(len(begun))
            ]
            choices = [(*begun, sticks[-1]), *joined]
            return any(can_frame(sticks[:-1], sides, choice) for choice in choices)""",
    cases=[
        ([2, 2], 2),
        ([1, 3], 2),
        ([1, 2], 2),
        ([4], 1),
        ([4], 2),
        ([1, 1, 1, 1], 3),
        ([1, 3, 2, 4, 2], 3),
        ([3, 3, 3, 2, 1], 3),
        ([2, 2, 3, 3], 2),
        ([5, 4, 3, 3, 3, 2], 2),
        ([1, 1, 7, 1, 2, 1, 1], 2),  # one side takes nearly all the sticks
        ([6, 3, 5, 2, 4, 4, 7, 1], 4),
        ([5, 6, 4, 6, 6, 7, 9, 9, 8], 3),  # some stick needs the third side on which it fits
        (ELEVEN_STICKS, 5),
    ],
    draw=some_sticks,
    brute_force=lambda sticks, sides: a_frame(sticks, sides) is not None,
    better=lost_frame,
    recursive=True,
    most_calls=lambda sticks, sides: 40_000,
    mistakes=[
        Mistake(
            ("if so_far[side] == 0:", "if False:"),
            "Does each stick try only one of the empty sides? And does a branch end as soon as "
            "one side is too long?",
            when=lambda got, *case: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("sum(sticks) // sides", "(sum(sticks) + sides - 1) // sides"),
            "The total length of these sticks cannot be divided equally among the sides. "
            "At a solution, are there exactly `sides` sides, all of the same length?",
            when=lambda got, sticks, sides: got is True and sum(sticks) % sides != 0,
        ),
        Mistake(
            ("so_far[side] + sticks[i] <= length", "so_far[side] < length"),
            "These sticks cannot make a frame. Can one of your sides become too long, perhaps "
            "with its first stick? Do you use every stick, and exactly `sides` sides?",
            when=lambda got, *case: got is True,
        ),
        Mistake(
            ("so_far[side] -= sticks[i]", "pass"),
            "Your search missed a frame. Can a side reach exactly the right length? When a choice "
            "fails, do you undo it, and then try the other sides? If a call skips a side, has that "
            "same call tried a side of the same length?",
            when=lambda got, *case: got is False,
        ),
    ],
    hints=(
        "Each side must have the length `sum(sticks) // sides`. A choice is a side for stick `i`. "
        "Keep the length of each side so far, and reject a side that would become too long.",
        "Start with `[0] * sides`, and loop over the sides. After you have tried a side whose "
        "length so far is 0, end the loop: the other empty sides are alike. Return `True` as soon "
        "as a call does, as in the maze.",
    ),
    reasoning="The sides have no names, so a stick needs to try only one empty side. The sides "
    "fill in order, so every side after an empty one is empty too. If all the sticks are placed "
    "and no side is too long, then no side can be too short, because the total is fixed. If the "
    "total does not divide by `sides`, the sticks cannot all fit, and the answer is `False`.",
)


Offer = tuple[str, tuple[str, ...]]


def a_programme(days: list[str], offers: list[Offer]) -> list[Offer] | None:
    """A plan that works, found by trying every offer of every band."""
    bands = dict.fromkeys(band for band, _ in offers)
    for plan in product(*([offer for offer in offers if offer[0] == band] for band in bands)):
        if sorted(day for _, played in plan for day in played) == sorted(days):
            return list(plan)
    return None


def is_a_programme(got: Any, days: list[str], offers: list[Offer]) -> str | None:
    if got is None:
        plan = a_programme(days, offers)
        return f"There is a plan that works: `{plan}`." if plan else None
    if not isinstance(got, list | tuple):
        return "Return a list of offers, or `None` if no plan works."
    as_lists = [(band, list(played)) for band, played in offers]
    for item in got:
        is_pair = isinstance(item, list | tuple) and len(item) == 2
        if not (is_pair and isinstance(item[1], list | tuple)) or (
            (item[0], list(item[1])) not in as_lists
        ):
            return f"Each item must be one of the offers, such as `{offers[0]}`."
    for day in days:
        if (count := sum(day in played for _, played in got)) != 1:
            return f"That plan has {count} bands on {day}. Each day needs exactly one."
    for band, _ in offers:
        if (count := sum(band == name for name, _ in got)) != 1:
            return f"That plan accepts {count} offers from {band}. It must accept exactly one."
    return None


WEEK = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
BANDS = ["jazz", "rock", "folk", "pop"]


def some_offers(dice: Random) -> tuple[list[str], list[Offer]]:
    days = WEEK[: dice.randint(3, 5)]
    groups = [group for size in (1, 2) for group in combinations(days, size)]
    bands = BANDS[: dice.randint(len(days) - 2, len(days) - 1)]
    offers = [(band, group) for band in bands for group in dice.sample(groups, dice.randint(2, 3))]
    return days, dice.sample(offers, len(offers))


FESTIVAL = Exercise(
    id="16-festival",
    solution="""
        def festival(days, offers):
            needs = days.copy()  # each day has one band
            ways = {}
            for band, played in offers:
                if band not in needs:
                    needs.append(band)  # each band has one offer accepted
                met = set(played)
                met.add(band)
                ways[(band, played)] = met
            return exact_cover(needs, ways)""",
    other="""
        def festival(days, offers):
            ways = {i: {offers[i][0], *offers[i][1]} for i in range(len(offers))}
            chosen = exact_cover([*{band for band, _ in offers}, *days], ways)
            return chosen and [offers[i] for i in chosen]""",
    given={"exact_cover": exact_cover},
    cases=[
        (["Fri"], [("jazz", ("Fri",))]),
        (["Fri", "Sat"], [("jazz", ("Fri",)), ("rock", ("Sat",))]),
        (["Fri", "Sat"], [("jazz", ("Fri",))]),
        (["Fri", "Sat"], [("jazz", ("Fri",)), ("jazz", ("Sat",))]),
        (["Fri"], [("jazz", ("Fri",)), ("rock", ("Fri",))]),
        (WEEK[4:], [("jazz", ("Fri", "Sat")), ("jazz", ("Sun",)), ("rock", ("Fri", "Sat"))]),
        (
            WEEK,
            [
                ("jazz", ("Mon", "Tue")),
                ("jazz", ("Wed", "Sun")),
                ("rock", ("Fri", "Sat", "Sun")),
                ("rock", ("Mon", "Fri", "Sat")),
                ("folk", ("Tue",)),
                ("folk", ("Wed", "Thu")),
                ("pop", ("Thu",)),
                ("pop", ("Sat", "Sun")),
            ],
        ),
    ],
    judge=is_a_programme,
    draw=some_offers,
    mistakes=[
        Mistake(
            """
            def festival(days, offers):
                return exact_cover(days, {offer: set(offer[1]) for offer in offers})
            """,
            "Each day must have exactly one band, and each band exactly one accepted offer. Is "
            "each band a need too? Does each way meet the need of its band?",
            when=lambda got, days, offers: (
                all(sum(day in played for _, played in got) == 1 for day in days)
                and sorted(band for band, _ in got) != sorted({band for band, _ in offers})
            ),
        ),
        Mistake(
            ("if band not in needs:", "if False:"),
            "A dict was asked for a key that it does not have. Is everything that a way meets "
            "also in your list of needs?",
            when=lambda got, *case: isinstance(got, KeyError),
        ),
        Mistake(
            ("met.add(band)", "pass"),
            "Your function returned `None`. Does it return the result of the search? Does each "
            "offer have its own key in the dict of ways, and meet its band and all its days?",
            when=lambda got, *case: got is None,
        ),
    ],
    hints=(
        'Find each "exactly one" in the task. There are two kinds of need. A way is an offer, and '
        "the offer itself can be its name in the dict.",
        "The needs are all the days and all the bands. An offer meets the need of its band, and "
        "the need of each of its days. `set(played)` makes a set from a tuple of days.",
    ),
    reasoning="Each day must be filled exactly once, and each band must be used exactly once. So "
    "both are needs. Without the needs of the bands, the search could accept two offers from one "
    "band, and none from another.",
)

EXERCISES = [PLANS, LAWN, FRAME, FESTIVAL]

QUIZ = [
    Typed(
        "16-cuts",
        "A text has 5 letters. In how many ways can you cut it into one or more pieces, if any "
        "piece is allowed?",
        right=2**4,
        why="There are 4 gaps between the letters, and each gap is cut or not cut: 2 × 2 × 2 × 2.",
        wrong={
            2**5: "The choice is made at each gap between two letters. How many gaps are there?",
            2**4 - 1: "The whole text, with no cut, also counts: it is one piece.",
            4: "That is the number of ways to make exactly one cut. You may make several.",
            120: "That is the number of orders of 5 letters. Here the letters stay in order.",
        },
    ),
    Choice(
        "16-tried",
        "A search on a grid marks each cell that it enters, and never removes a mark. "
        "Which question does it always answer correctly?",
        right="Is there any path from this cell to that cell?",
        why="Here it does not matter how you reached a cell, so one visit to each cell is enough.",
        wrong={
            "Is there a path of exactly 10 steps from this cell to that cell?": "It may first "
            "reach a cell after the wrong number of steps. Then it never tries that cell again.",
            "How many paths lead from this cell to that cell?": "Different paths can share a "
            "cell, but this search enters each cell only once.",
            "What is the longest path from this cell?": "A short path may mark a cell that the "
            "longest path needs.",
        },
    ),
    Typed(
        "16-hours",
        "An estimate says that your tree has about 720 million nodes. Your search enters 100,000 "
        "nodes a second. About how many hours will it take?",
        right=720_000_000 // 100_000 // 3600,
        why="720,000,000 ÷ 100,000 is 7,200 seconds, and an hour has 3,600 seconds.",
        wrong={7200: "That is the time in seconds.", 120: "That is the time in minutes."},
    ),
    Choice(
        "16-alike",
        "You load parcels into five equal vans, and only the weights matter. The vans now hold "
        "7, 7, 4, 0 and 0 kg. How many of them must the next parcel try?",
        right="Three: a van with 7 kg, the van with 4 kg, and an empty van.",
        why="Two vans that hold the same weight are alike: after either choice, the same problem "
        "is left.",
        wrong={
            "Five: each van is a different choice.": "That is safe, but it repeats work. The "
            "two empty vans, for example, are alike.",
            "Four: the three vans in use, and one empty van.": "That is safe, but two of those "
            "four are alike.",
            "One: an empty van, because it is the lightest.": "That can lose the best answer. "
            "A later, heavier parcel may need the empty van.",
        },
    ),
    Choice(
        "16-need",
        "In an exact cover, three needs are left. P has 4 ways, Q has 2 ways, and R has none. "
        "What should this call do?",
        right="Give up on this branch.",
        why="Later choices only remove ways, so R can never be met. Picking the need with the "
        "fewest ways does this for you: the loop over the ways of R has nothing to try.",
        wrong={
            "Try the 2 ways of Q.": "Each of them will fail, because R still has no way.",
            "Remove R, and meet P and Q.": "Then the result is not an exact cover. Every need "
            "must be met.",
            "Stop the whole search: the problem has no solution.": "Only this branch has failed. "
            "A different earlier choice may keep a way for R.",
        },
    ),
]

"""Homework for lesson 05: the postage stamp problem, by listing and testing.

To vary it, allow each value at most once on an envelope, ask for exactly `most` stamps, or change
the sizes in the written question.
"""

import itertools

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

ROWS = Exercise(
    id="hw05-rows",
    stub="""
        def count_rows(values, k, amount):
            ...""",
    solution="""
        import itertools


        def count_rows(values, k, amount):
            count = 0
            for row in itertools.product(values, repeat=k):
                if sum(row) == amount:
                    count += 1
            return count""",
    cases=[
        ([1, 2, 3], 2, 4),
        ([1, 4], 3, 6),
        ([2, 4], 3, 7),
        ([5], 1, 5),
        ([1, 2, 5, 10], 4, 14),
        ([1, 2, 3, 4, 5, 6], 4, 14),
    ],
    mistakes=[
        Mistake(
            ("product(values, repeat=k)", "permutations(values, k)"),
            "Those are arrangements. A value may be used again.",
        ),
        Mistake(
            ("product(values, repeat=k)", "combinations_with_replacement(values, k)"),
            "Those are multisets. In a row, order matters.",
        ),
        Mistake(
            ("product(values, repeat=k)", "combinations(values, k)"),
            "Those are combinations. In a row, order matters and a value may be used again.",
        ),
    ],
    hints=("Does order matter? May a thing be chosen again?", "`sum` adds up a tuple too."),
    reasoning="Order matters and repeats are allowed, so a row is a word.",
)

REACH_CODE = """
        import itertools


        def reach(values, most):
            amounts = set()
            for k in range(1, most + 1):
                for stamps in itertools.combinations_with_replacement(values, k):
                    amounts.add(sum(stamps))
            amount = 0
            while amount + 1 in amounts:
                amount += 1
            return amount"""

REACH = Exercise(
    id="hw05-reach",
    stub="""
        def reach(values, most):
            ...""",
    solution=REACH_CODE,
    cases=[
        ([1, 3], 2),
        ([1, 4, 5], 3),
        ([2, 3], 4),
        ([1], 5),
        ([1, 2], 1),
        ([8, 1, 3], 4),
        ([1, 5, 12, 28], 7),
        ([1, 7, 20, 45], 16),
    ],
    draw=lambda dice: ([1, *dice.sample(range(2, 13), dice.randint(1, 3))], dice.randint(1, 4)),
    mistakes=[
        Mistake(
            ("most + 1", "most"),
            "Your results never use all `most` stamps. An envelope may hold exactly `most`.",
        ),
        Mistake(("range(1,", "range(most,"), "An envelope may hold fewer than `most` stamps."),
        Mistake(
            ("_with_replacement", ""),
            "Your results never use two stamps of the same value. You have as many of each value "
            "as you like.",
        ),
        Mistake(
            ("return amount", "return amount + 1"),
            "That is the first amount that you cannot pay. The reach is 1 less.",
        ),
        Mistake(
            ("return amount", "return max(amounts)"),
            "That is the largest amount that you can pay. The reach ends before the first amount "
            "that you cannot pay.",
        ),
    ],
    hints=(
        "Does the order of the stamps change what they are worth? Which kind of object is that?",
        "Collect every amount that you can pay in a set. Then count up from 1.",
    ),
    reasoning="Order makes no difference to a sum, so list multisets. With 4 values and 16 stamps "
    "there are 969 of them, against 4,294,967,296 words.",
)


def better_design(got: int, n: int, most: int, largest: int) -> str | None:
    """The best design, if it reaches further than the answer says."""
    reach = REACH.build()
    designs = itertools.combinations(range(1, largest + 1), n)
    best = max(designs, key=lambda values: reach(values, most))
    amount = reach(best, most)
    return f"The values {list(best)} have a reach of {amount}." if amount > got else None


DESIGN = Exercise(
    id="hw05-design",
    stub="""
        def best_reach(n, most, largest):
            ...""",
    solution=REACH_CODE
    + """


        def best_reach(n, most, largest):
            best = 0
            for values in itertools.combinations(range(1, largest + 1), n):
                best = max(best, reach(values, most))
            return best""",
    other=(
        "itertools.combinations(range(1, largest + 1), n)",
        "[(1, *rest) for rest in itertools.combinations(range(2, largest + 1), n - 1)]",
    ),
    cases=[(2, 2, 5), (2, 3, 10), (3, 2, 6), (1, 4, 3), (3, 3, 5), (3, 4, 7), (4, 3, 12)],
    draw=lambda dice: (dice.randint(1, 3), dice.randint(1, 4), dice.randint(3, 11)),
    better=better_design,
    mistakes=[
        Mistake(
            ("largest + 1", "largest"),
            "Your results never use a stamp worth exactly `largest`. Where does your range stop?",
        ),
        Mistake(
            ("max(best, reach(values, most))", "reach(values, most)"),
            "That is the reach of the last design. Keep the largest that you have seen.",
        ),
        Mistake(
            ("combinations(range(1, largest + 1), n)", "combinations(range(1, n + 1), n)"),
            "That is the reach of the values 1 to n. Other designs can be better. Do you try them "
            "all?",
        ),
    ],
    hints=(
        "A design is n different values, in no order. Which kind of object is that?",
        "List the designs, and let `reach` test each one.",
    ),
    reasoning="A design is a combination. For each design, `reach` runs a search of its own. So "
    "the sizes of the two searches multiply.",
)

HOMEWORK = Homework(
    title="Homework 05: stamps",
    text="""
        A post office sells stamps of a few different **values**, and you may buy as many of each
        as you like. But an envelope can hold only a limited number of stamps. Which values
        should the post office sell?

        Each task lists a different kind of object. Before you write it, ask the lesson's two
        questions, and count the candidates.

        **You need:** lesson 05. **Time:** about 50 minutes.""",
    setup="import itertools\nimport math",
    parts=[
        Task(
            title="Stamps in a row",
            text="""
                How many different rows of exactly `k` stamps add up to `amount`? With the values
                1, 2 and 3, three rows of two stamps make 4: they are (1, 3), (2, 2) and (3, 1).""",
            exercise=ROWS,
            marks=2,
        ),
        Task(
            title="The first gap",
            text="""
                An envelope holds at most `most` stamps. Try to pay exactly 1, then 2, then 3,
                and so on, until you fail. The **reach** is the last amount that you paid. With
                the values 1 and 3 and at most two stamps, you can pay 1, 2, 3, 4 and 6. You
                cannot pay 5, so the reach is 4. If you cannot pay 1, the reach is 0.

                Return the reach. One case has 4 values and up to 16 stamps, so choose the kind
                of object that gives the shortest list.""",
            exercise=REACH,
            marks=3,
        ),
        Task(
            title="Design the stamps",
            text="""
                A **design** is a choice of `n` different values, each a whole number from 1 to
                `largest`. Return the greatest reach that any design has, on an envelope that holds
                at most `most` stamps.""",
            exercise=DESIGN,
            marks=4,
        ),
        Written(
            title="Count before you run",
            text="""
                The post office asks for `best_reach(8, 6, 100)`. Do not run it. How many designs
                are there? How many ways are there to put 1 to 6 stamps of one design on an
                envelope, if order does not matter? At a billion envelopes a second, how long
                would it take to try them all?

                You can skip some designs after looking only at their smallest value. Which ones,
                and why? How long does the search take if it never lists those designs, and is it
                still exhaustive?""",
            key="""
                There are C(100, 8) = 186,087,894,300 designs. Each has 8 + 36 + 120 + 330 + 792 +
                1,716 = 3,002 multisets. That makes about 5.6 × 10¹⁴ envelopes, or 6.5 days. A
                design with no 1 cannot pay 1, so its reach is 0. That leaves C(99, 7) =
                14,887,031,544 designs, which is 8 in 100, or about 12 hours. It is still
                exhaustive: the reason accounts for every design that it skips.""",
            rubric={
                "The designs, as combinations": 1,
                "The envelopes, as multisets, and the time": 1,
                "A design needs a 1, and the new time": 1,
                "It is still exhaustive, since no skipped design can be best": 1,
            },
        ),
    ],
)

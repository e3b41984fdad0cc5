"""Homework for lesson 15: a certificate for another problem, the largest independent set.

To vary it, renumber the guests or add quarrels, and change the last task's solution to match.
"""

from random import Random
from typing import Any

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

FIVE = {1: [2, 5], 2: [1, 3], 3: [2, 4], 4: [3, 5], 5: [1, 4]}
KITE = {1: [2, 3], 2: [1, 3, 4], 3: [1, 2, 4], 4: [2, 3, 5], 5: [4]}
VILLAGE = {
    1: [2, 7, 9],
    2: [1, 5, 11],
    3: [6, 8, 13],
    4: [5, 9, 10],
    5: [2, 4, 12],
    6: [3, 10, 13],
    7: [1, 10],
    8: [3, 11, 12],
    9: [1, 4, 12],
    10: [4, 6, 7],
    11: [2, 8],
    12: [5, 8, 9],
    13: [3, 6],
}

LIMIT_CODE = """
        def limit_of(graph, kind, guests):
            if len(set(guests)) < len(guests) or not set(guests) <= set(graph):
                return None
            if kind == "feud" and all(b in graph[a] for a in guests for b in guests if a != b):
                return 1
            if kind == "circle" and all(guests[i - 1] in graph[a] for i, a in enumerate(guests)):
                return len(guests) // 2
            return None"""


def random_rule(dice: Random) -> tuple:
    kind = dice.choice(["feud", "circle"])
    return dice.choice([KITE, FIVE]), kind, dice.sample(range(1, 6), dice.randint(1, 5))


LIMIT = Exercise(
    id="hw15-limit",
    stub="""
        def limit_of(graph, kind, guests):
            ...""",
    solution=LIMIT_CODE,
    cases=[
        (KITE, "feud", [1, 2, 3]),
        (FIVE, "circle", [1, 2, 3, 4, 5]),
        (KITE, "feud", [1, 2, 4]),
        (FIVE, "circle", [1, 2, 3]),
        (FIVE, "circle", [1, 3, 2, 4, 5]),
        (KITE, "circle", [1, 2, 4, 3]),
        (KITE, "feud", [1, 2, 4, 3]),
        (KITE, "feud", [5]),
        (KITE, "circle", [5]),
        (KITE, "feud", [4, 4]),
        (KITE, "circle", [1, 2, 1, 3]),
        (KITE, "feud", [9]),
        (KITE, "table", [4, 5]),
    ],
    draw=random_rule,
    mistakes=[
        Mistake(
            ("for i, a in enumerate(guests))", "for i, a in enumerate(guests) if i > 0)"),
            "In a circle, the last guest must quarrel with the first too.",
        ),
        Mistake(
            ("for a in guests for b in guests if a != b", "for a, b in zip(guests, guests[1:])"),
            "In a feud, every pair must quarrel, not only the guests side by side in the list.",
        ),
        Mistake(("len(set(guests)) < len(guests) or ", ""), "No guest may be listed twice."),
        Mistake((" or not set(guests) <= set(graph)", ""), "Every guest must be in the graph."),
        Mistake(("len(guests) // 2", "(len(guests) + 1) // 2"), "For a circle, round down."),
    ],
    hints=(
        "First test the conditions that both kinds have. Then test the quarrels of each kind.",
        "In a circle, `guests[i - 1]` is the guest before `guests[i]`, even when `i` is 0.",
    ),
    reasoning="An entry only says which rule to use. The checker tests the rule's conditions, and "
    "works out the limit itself.",
)

EDGES = [(1, "feud", [guest, guest % 5 + 1]) for guest in FIVE]

CHECK = Exercise(
    id="hw15-check",
    stub="""
        def proved_bound(graph, scale, entries):
            ...""",
    solution=LIMIT_CODE
    + """


        def proved_bound(graph, scale, entries):
            if not isinstance(scale, int) or scale < 1:
                return None
            total = 0
            weight = {guest: 0 for guest in graph}
            for price, kind, guests in entries:
                limit = limit_of(graph, kind, guests)
                if limit is None or not isinstance(price, int) or price < 0:
                    return None
                total += price * limit
                for guest in guests:
                    weight[guest] += price
            for guest in graph:
                total += max(0, scale - weight[guest])
            return total // scale""",
    cases=[
        (KITE, 1, [(1, "feud", [1, 2, 3])]),
        (FIVE, 2, EDGES),
        (FIVE, 1, [(1, "feud", [1, 3])]),
        (FIVE, 3, []),
        (FIVE, 1, EDGES),
        (FIVE, 4, [(3, "circle", [1, 2, 3, 4, 5]), (0, "feud", [1, 2])]),
        (KITE, 1, [(1, "feud", [1, 2, 3]), (1, "feud", [4, 5])]),
        (KITE, 1, [(-1, "feud", [1, 2, 3])]),
        (KITE, 1, [(0.5, "feud", [1, 2, 3])]),
        (KITE, 0, []),
        (KITE, 1.5, []),
    ],
    mistakes=[
        Mistake(
            ("max(0, scale - weight[guest])", "scale - weight[guest]"),
            "A shortfall is never negative. If a guest has more weight than needed, add 0.",
        ),
        Mistake(("max(0, scale - weight[guest])", "0"), "Add each guest's shortfall too."),
        Mistake(
            ("weight[guest] += price", "weight[guest] = price"),
            "A guest can be in several rules. Add the weight from each of them.",
        ),
        Mistake((" or price < 0", ""), "A certificate with a negative price is a forgery."),
        Mistake(("total // scale", "total / scale"), "Round down to a whole number of guests."),
    ],
    hints=(
        "The lesson gave weights to links. Here guests have them. What weight does a guest need?",
        "Keep a dict of total weights. Work out the total limit, and then add the shortfalls.",
    ),
    reasoning="This is the lesson's sum, with guests instead of links. A party includes each guest "
    "at most once, as a walk uses each link at most once.",
)


def proves_five(got: Any) -> str | None:
    party, scale, entries = got
    if len(set(party)) != 5 or not set(party) <= set(VILLAGE):
        return "The party must be five different guests."
    if any(b in VILLAGE[a] for a in party for b in party):
        return "Two guests of your party quarrel."
    bound = CHECK.build()(VILLAGE, scale, entries)
    if bound is None:
        return "This certificate is a forgery: it breaks a condition of part 1 or part 2."
    return None if bound == 5 else f"This certificate proves only that at most {bound} can come."


PROOF = Exercise(
    id="hw15-proof",
    stub="proof = ...",
    solution="""
        proof = (
            [1, 3, 4, 11, 12],
            1,
            [
                (1, "circle", [1, 7, 10, 4, 9]),
                (1, "circle", [2, 5, 12, 8, 11]),
                (1, "feud", [3, 6, 13]),
            ],
        )""",
    judge=proves_five,
    mistakes=[
        Mistake(
            "proof = ([1, 3, 4, 11, 12], 1, [(1, 'feud', [3, 6, 13])])",
            "Four or more guests are in none of your rules, and each adds 1 to the bound. Can you "
            "find rules that include them?",
            when=lambda got: len({guest for _, _, guests in got[2] for guest in guests}) < 10,
        ),
    ],
    hints=(
        "Draw the graph. Which rules have many guests and a small limit?",
        "A scale of 1 is enough.",
    ),
    reasoning="Two circles of five and a feud of three give every guest weight 1. The total limit "
    "is 2 + 2 + 1, and there is no shortfall.",
)

HOMEWORK = Homework(
    title="Homework 15: the guest list",
    text="""
        You want to invite as many guests as you can to a party. But some pairs of guests
        **quarrel** (they argue), and you may not invite both. `graph[a]` lists the guests who
        quarrel with `a`. If `a` quarrels with `b`, then `b` quarrels with `a`.

        A party of five guests shows that five is possible. To show that six is impossible, you
        need a certificate. It uses two kinds of rule, called a **feud** and a **circle**.

        | kind | its list of guests | limit: the most of them who can come |
        |---|---|---|
        | `"feud"` | Every pair of them quarrels. | 1 |
        | `"circle"` | Each quarrels with the next one. | half, rounded down |

        In a circle, the next guest after the last one is the first. A rule gives weight 1 to each
        guest in its list, and 0 to the others. The first cell defines `village`, the graph for
        part 3.

        **You need:** lesson 15. **Time:** about 75 minutes.""",
    setup="village = {\n"
    + "".join(f"    {guest}: {others},\n" for guest, others in VILLAGE.items())
    + "}",
    parts=[
        Task(
            title="Test a rule",
            text="""
                Return the limit of the rule, or `None` if it breaks one of these conditions:

                - Its kind is `"feud"` or `"circle"`.
                - Its guests are all different, and all in the graph.
                - Its guests quarrel as the table says.

                The list is never empty. Nobody quarrels with themselves, so a list of one guest is
                a feud, but it is not a circle.""",
            marks=3,
            exercise=LIMIT,
        ),
        Task(
            title="The checker",
            text="""
                A certificate is a scale, and a list of entries `(price, kind, guests)`. Return the
                bound that it proves, as a whole number of guests. Use the lesson's sum, with guests
                instead of links: each guest needs a total weight of `scale`.

                Return `None` for a forgery. Every rule must meet the conditions of part 1. The
                scale must be a whole number, 1 or more. Each price must be a whole number, 0 or
                more.""",
            marks=3,
            exercise=CHECK,
        ),
        Task(
            title="A whole proof",
            text="""
                Prove that the largest party in `village` has five guests. Set `proof` to a tuple
                `(party, scale, entries)`. `party` is a list of five guests, with no quarrel between
                them. `scale` and `entries` are a certificate whose bound is 5. Draw the graph, and
                work on paper. This part has no check, so test it with `proved_bound`.""",
            marks=2,
            exercise=PROOF,
            shown=0,
        ),
        Written(
            title="Why circles?",
            text="""
                Explain why every party with no quarrel obeys the circle rule.

                Ten guests form two separate circles of five, with no other quarrels. How large is
                the largest party? Show that a certificate with only feuds cannot prove that bound,
                whatever its prices and scale. (Hint: a real party counts each guest as 0 or 1.
                Suppose that you count every guest as ½. Does that break any feud rule?)""",
            key="""
                In a circle, the guest after each invited one stays at home, and no two invited
                guests have the same guest after them. So at least as many stay as come. At most
                half come, and that is a whole number, so it may be rounded down.

                The largest party has 2 + 2 = 4. A feud here has at most two guests, so inviting
                half of everyone obeys every feud rule, and scores 5. The lesson's sum uses nothing
                but the rules, and that each guest comes at most once. So it bounds the halves too,
                and can never be less than 5.""",
            rubric={
                "At most half of a circle can come, with a reason": 1,
                "The largest party has 4": 1,
                "The halves obey every feud rule, and score 5": 1,
                "The sum bounds whatever obeys its rules, so no prices get below 5": 1,
            },
        ),
    ],
)

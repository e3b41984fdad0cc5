"""Homework for lesson 15: a certificate for another problem, the largest independent set.

To vary it, renumber the guests or add quarrels, and change the last task's solution to match.
"""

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
    mistakes=[
        Mistake(
            ("for i, a in enumerate(guests))", "for i, a in enumerate(guests) if i > 0)"),
            "A circle must close: its last guest must quarrel with its first.",
        ),
        Mistake(
            ("for a in guests for b in guests if a != b", "for a, b in zip(guests, guests[1:])"),
            "In a feud every two guests quarrel, and not only those side by side in the list.",
        ),
        Mistake(("len(set(guests)) < len(guests) or ", ""), "No guest may be listed twice."),
        Mistake((" or not set(guests) <= set(graph)", ""), "Every guest must be in the graph."),
        Mistake(("len(guests) // 2", "(len(guests) + 1) // 2"), "Round a circle's half down."),
    ],
    hints=(
        "Test what both kinds need first. Then test each kind's quarrels.",
        "In a circle, `guests[i - 1]` is the guest before `guests[i]`, even when `i` is 0.",
    ),
    reasoning="An entry only names a rule. The checker tests that it is one, and supplies the "
    "limit itself.",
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
            total, charge = 0, {guest: 0 for guest in graph}
            for price, kind, guests in entries:
                limit = limit_of(graph, kind, guests)
                if limit is None or not isinstance(price, int) or price < 0:
                    return None
                total += price * limit
                for guest in guests:
                    charge[guest] += price
            for guest in graph:
                total += max(0, scale - charge[guest])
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
            ("max(0, scale - charge[guest])", "scale - charge[guest]"),
            "A guest who is charged too much earns nothing back, because they may not be invited.",
        ),
        Mistake(("max(0, scale - charge[guest])", "0"), "Add what each guest leaves unpaid."),
        Mistake(("charge[guest] += price", "charge[guest] = price"), "A guest's charges add up."),
        Mistake((" or price < 0", ""), "A negative price is a forgery."),
        Mistake(("total // scale", "total / scale"), "Round down: there are no half guests."),
    ],
    hints=(
        "A guest stands where the lesson had a link. What does each owe?",
        "Keep a dict of charges. Add up what the rules collect, and then what is unpaid.",
    ),
    reasoning="Count the bill of any peaceful party guest by guest, and then rule by rule. It is "
    "the lesson's sum, with guests for links.",
)


def proves_five(got: Any) -> str | None:
    party, scale, entries = got
    if len(set(party)) != 5 or not set(party) <= set(VILLAGE):
        return "The party must be five different guests."
    if any(b in VILLAGE[a] for a in party for b in party):
        return "Two guests of your party quarrel."
    bound = CHECK.build()(VILLAGE, scale, entries)
    if bound is None:
        return "The checker finds this certificate forged."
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
            "Guests who are in no rule each add 1. Try to charge every guest.",
            when=lambda got: len({guest for _, _, guests in got[2] for guest in guests}) < 10,
        ),
    ],
    hints=(
        "Draw the graph. Which rules charge the most guests for what they collect?",
        "A scale of 1 is enough.",
    ),
    reasoning="Two circles of five and a feud of three charge every guest once, and collect "
    "2 + 2 + 1.",
)

HOMEWORK = Homework(
    title="Homework 15: the guest list",
    text="""
        You want to invite as many guests as you can, but no two who quarrel. `graph[a]` lists the
        guests who quarrel with `a`, and a quarrel goes both ways. A party shows that its size is
        possible. To show that no larger one is, put prices on two kinds of rule.

        | kind | its list of guests | limit: the most of them who can come |
        |---|---|---|
        | `"feud"` | Every two of them quarrel. | 1 |
        | `"circle"` | Each quarrels with the next, and last with first. | half, rounded down |

        A rule gives weight 1 to each guest in its list, and 0 to the rest. The first cell defines
        `village`, the graph for part 3.

        **You need:** lesson 15. **Time:** about 75 minutes.""",
    setup="village = {\n"
    + "".join(f"    {guest}: {others},\n" for guest, others in VILLAGE.items())
    + "}",
    parts=[
        Task(
            title="The small print",
            text="""
                Return the limit of the rule, or `None` if it is forged. It is forged unless its
                kind is one of the two, its guests are all different and all in the graph, and they
                quarrel as the table says. The list is never empty. Nobody quarrels with themselves,
                so one guest alone makes a feud, but no circle.""",
            exercise=LIMIT,
        ),
        Task(
            title="The checker",
            text="""
                A certificate is a scale, and a list of entries `(price, kind, guests)`. Each rule
                collects at most its price times its limit. Each guest owes `scale` coins, and is
                charged the price of every rule that lists them. Return the bound that this proves,
                in guests, by the lesson's sum.

                Return `None` if any rule is forged, or the scale is not a whole number from 1 up,
                or some price is not a whole number from 0 up.""",
            exercise=CHECK,
        ),
        Task(
            title="A whole proof",
            text="""
                Prove that the largest party in `village` has five guests. Set `proof` to a tuple
                `(party, scale, entries)`: a list of five guests of whom no two quarrel, and a
                certificate whose bound is 5. Draw the graph, and work on paper. This part has no
                check, because you have just written one.""",
            exercise=PROOF,
            shown=0,
        ),
        Written(
            title="Why circles?",
            text="""
                Explain why every peaceful party obeys the circle rule.

                Ten guests form two separate circles of five, with no other quarrels. How large is
                the largest party? Show that no prices on feuds alone can prove it, with any scale.
                (Think of a cheat who invites half of every guest.)""",
            key="""
                In a circle, the guest after each invited one stays at home, and no two invited
                guests have the same guest after them. So at least as many stay as come. At most
                half come, and that is a whole number, so it may be rounded down.

                The largest party has 2 + 2 = 4. A feud here has at most two guests, so inviting
                half of everyone obeys every feud rule, and scores 5. The lesson's sum uses nothing
                but the rules, and that each guest comes at most once. So it bounds this cheat too,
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

"""Lesson 15: checking the proof."""

from random import Random
from typing import Any

import knightlib as kl
from knightlib import guard
from knightlib.checker import Link
from knightlib.content.from_lesson15 import border, links_of, squares_rule
from knightlib.content.letters import judge_letters
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed
from knightlib.world import Graph

TINY = {1: [2], 2: [1, 3, 5], 3: [2, 4], 4: [3, 5, 7], 5: [2, 4], 6: [7], 7: [4, 6]}
SMALL = {1: [2, 4], 2: [1, 3, 5, 7], 3: [2, 4], 4: [1, 3, 9, 11], 5: [2, 6], 6: [5, 7]}
SMALL |= {7: [2, 6], 8: [9, 11], 9: [4, 8], 10: [11], 11: [4, 8, 10]}
LINE = {1: [2], 2: [1, 3], 3: [2]}


# These three are as the lesson shows them.


GIVEN = {"links_of": links_of, "squares_rule": squares_rule, "border": border}


def _judge_prices(prices: Any) -> str | None:
    if not isinstance(prices, dict) or not all(square in SMALL for square in prices):
        return "Give a dict from squares of this graph to their prices, such as `{3: 1, 8: 2}`."
    if not all(isinstance(price, int | float) and price >= 0 for price in prices.values()):
        return "Each price must be a number, 0 or more."
    limit = sum(price * (1 if square == 1 else 2) for square, price in prices.items())
    weights = {(a, b): prices.get(a, 0) + prices.get(b, 0) for a, b in links_of(SMALL) if a}
    shortfalls = {link: 1 - weight for link, weight in weights.items() if weight < 1}
    if (bound := limit + sum(shortfalls.values())) < 10:
        return None
    names = ", ".join(f"{a}–{b}" for a, b in shortfalls)
    rest = "No link has a shortfall"
    if shortfalls:
        rest = f"The shortfalls add up to {sum(shortfalls.values()):g}, on {names}"
    return f"Your total limit is {limit:g}. {rest}. So your bound is {bound:g}, not 9."


PRICES = Exercise(
    id="15-prices",
    solution="prices = {2: 1, 4: 1, 6: 1, 8: 1}",
    other="prices = {2: 1, 4: 1, 6: 1, 11: 1}",
    judge=_judge_prices,
    mistakes=[
        Mistake(
            "prices = {2: 1, 4: 1, 6: 1, 8: 1, 10: 1}",
            "Square 10 has a price, but only one link. What is the bound without that price?",
            when=lambda got: got.get(10, 0) > 0,
        )
    ],
    hints=(
        "Price 1 on a square adds 2 to the total limit. How many shortfalls does it remove?",
        "Choose squares that have many links, and that are not linked to each other.",
    ),
    reasoning="""Price 1 on squares 2, 4, 6 and 8 gives a total limit of 8. Only the link 10–11
        has a shortfall, so the bound is 8 + 1. Other prices give 9 too, such as price 1 on only
        squares 2 and 4.""",
)


def _sum(graph: Graph, scale: int, prices: dict[int, int], *others: tuple) -> tuple:
    """Arguments for `add_up`: prices on squares, and other rules as (price, weights, limit)."""
    links = links_of(graph)
    priced = [(price, *squares_rule(links, [square])) for square, price in prices.items()]
    priced += [(price, dict.fromkeys(links, 0) | some, limit) for price, some, limit in others]
    return links, priced, scale


def _random_sum(dice: Random) -> tuple:
    """Arguments for `add_up`, with rules whose weights may be negative."""
    links = links_of(LINE)
    priced = [
        (dice.randint(0, 3), {link: dice.randint(-1, 2) for link in links}, dice.randint(0, 4))
        for _ in range(dice.randint(2, 3))
    ]
    return links, priced, dice.randint(1, 4)


ADD_UP = Exercise(
    id="15-add-up",
    solution="""
        def add_up(links, priced, scale):
            total = 0
            for price, weights, limit in priced:
                total += price * limit
            for link in links:
                needed = 0 if 0 in link else scale
                weight = 0
                for price, weights, limit in priced:
                    weight += price * weights[link]
                total += max(0, needed - weight)
            return total // scale""",
    other=("0 if 0 in link else scale", "scale if link[0] > 0 else 0"),
    cases=[
        _sum(LINE, 1, {}),
        _sum(LINE, 1, {2: 1}),
        _sum(LINE, 1, {2: 3}),
        _sum(LINE, 2, {}),
        _sum(LINE, 4, {1: 7}),
        _sum(LINE, 2, {1: 1, 2: 1, 3: 1}),
        _sum(LINE, 1, {}, (2, {(2, 3): 1, (1, 2): -1, (0, 2): -1, (0, 3): -1}, 0)),
        _sum(LINE, 3, {}, (1, {(1, 2): 2, (2, 3): 2, (0, 2): 2}, 4)),
        _sum(TINY, 1, {2: 1, 4: 1}),
        _sum(TINY, 2, {2: 3, 4: 2}),
    ],
    draw=_random_sum,
    forbid=("kl.check_certificate",),
    mistakes=[
        Mistake(
            ("0 if 0 in link else scale", "scale"),
            "The step to square 0 is not a move, so a link to square 0 needs a weight of only 0.",
        ),
        Mistake(
            ("else scale", "else 1"),
            "A link that does not go to square 0 needs a weight of `scale`, not 1.",
        ),
        Mistake(
            ("max(0, needed - weight)", "needed - weight"),
            "A shortfall is never negative. If a link has more weight than it needs, add 0.",
        ),
        Mistake(("max(0, needed - weight)", "0"), "Add each link's shortfall to the total too."),
        Mistake(
            ("max(0, needed - weight)", "max(0, needed - weight) if needed else 0"),
            "A link to square 0 needs weight 0. If its weight is negative, it has a shortfall.",
        ),
        Mistake(("total // scale", "total"), "Divide by `scale` at the end, to get moves."),
        Mistake(("total // scale", "total / scale"), "Round down to whole moves, with `//`."),
        Mistake(
            ("total // scale", "round(total / scale)"),
            "Round down, not to the nearest whole number.",
        ),
        Mistake(("price * weights[link]", "weights[link]"), "Multiply each weight by its price."),
        Mistake(("price * limit", "price * 2"), "Each rule has its own limit, which may not be 2."),
        Mistake(("price * limit", "limit"), "Multiply each limit by its price."),
    ],
    hints=(
        "Start a total with `price * limit` for each rule. Then loop over the links.",
        "For one link, add up `price * weights[link]` over the rules. If that is less than the "
        "link needs, add the difference to the total.",
    ),
    reasoning="""Take any walk. On each of its moves, the total weight plus the shortfall is at
        least `scale`. On its step to square 0, they add up to at least 0. Its weights add up to at
        most the total limit, and it uses no link twice. So `scale` times its number of moves is at
        most the total limit plus all the shortfalls.""",
)


def _rule_judge(exercise: str) -> Any:
    """A judge that names the first wrong weight, since a whole rule is too long to compare."""

    def judge(got: Any, *case: Any) -> str | None:
        weights, limit = CHECKER.given[exercise](*case)
        if not (isinstance(got, list | tuple) and len(got) == 2 and isinstance(got[0], dict)):
            return "Return two things, `weights, limit`: a dict and a number."
        for link, weight in weights.items():
            if link not in got[0]:
                return f"The link {link} has no weight. Give every link one, even if it is 0."
            if got[0][link] != weight:
                return f"The link {link} should have weight {weight}, not {got[0][link]!r}."
        return None if got[1] == limit else f"The limit should be {limit}, not {got[1]!r}."

    return judge


LOOP = Exercise(
    id="15-loop",
    solution="""
        def loop_rule(links, room, square):
            weights = {link: 0 for link in links}
            for link in links:
                if square in link:
                    weights[link] += 1
            for link in border(links, room):
                weights[link] -= 1
            return weights, 0""",
    other=("weights[link] += 1", "weights[link] = 1"),
    cases=[
        (links_of(LINE), [2, 3], 3),
        (links_of(LINE), [2, 3], 2),
        (links_of(SMALL), [5, 6, 7], 6),
        (links_of(SMALL), [4, 8, 9, 10, 11], 11),
    ],
    judge=_rule_judge("loop_rule"),
    given=GIVEN,
    mistakes=[
        *(
            Mistake(
                ("weights[link] -= 1", slip),
                "A link can be at the square and also on the border. Its weight is then 1 − 1 = 0.",
            )
            for slip in ("weights[link] = -1", "weights[link] = weights[link] or -1")
        ),
        Mistake(("weights[link] -= 1", "weights[link] += 1"), "For a border link, subtract 1."),
        Mistake(("weights, 0", "weights, 2"), "The limit is the number to the right of the ≤."),
    ],
    hints=(
        "Start with a weight of 0 for every link: `{link: 0 for link in links}`.",
        "Add 1 for each link at `square`. Subtract 1 for each link in `border(links, room)`.",
    ),
    reasoning="""The weights come from the left side of the rule, and the limit is its right side.
        The link from the chosen square to square 0 is always on the border, so its weight is 0.""",
)

PARITY = Exercise(
    id="15-parity",
    solution="""
        def parity_rule(links, room, doors):
            weights = {link: 0 for link in links}
            for link in border(links, room):
                weights[link] = 1 if link in doors else -1
            return weights, len(doors) - 1""",
    other=("1 if link in doors else -1", "2 * doors.count(link) - 1"),
    cases=[
        (links_of(LINE), [2], [(1, 2)]),
        (links_of(LINE), [2, 3], [(0, 3)]),
        (links_of(SMALL), [8, 9, 11], [(4, 9), (4, 11), (10, 11)]),
        (links_of(SMALL), [2, 4], [(1, 2), (2, 3), (2, 5), (3, 4), (4, 9)]),
    ],
    judge=_rule_judge("parity_rule"),
    given=GIVEN,
    mistakes=[
        Mistake(("else -1", "else 0"), "A border link that is not a door has weight −1."),
        Mistake(
            ("in border(links, room)", "in links"), "A link that is not on the border has weight 0."
        ),
        Mistake(("len(doors) - 1", "len(doors)"), "The limit is the number of doors, minus 1."),
        Mistake(("len(doors) - 1", "2"), "The limit is 2 only if there are three doors."),
    ],
    hints=(
        "There are three kinds of link: doors, the rest of the border, and all the others.",
        "Start every weight at 0. Then give 1 or −1 to each link in `border(links, room)`.",
    ),
    reasoning="""The left side equals the number of doors only if a walk uses every door and no
        other border link. That would be an odd number of border links, which is impossible. So
        the left side is at most the number of doors, minus 1.""",
)

FORGED = Exercise(
    id="15-forged",
    solution='forgeries = {"B", "C", "D", "F"}',
    other='forgeries = ["f", "d", "c", "b"]',
    judge=judge_letters(
        "BCDF",
        {
            "A": "Did the argument need the room's squares to be linked to each other?",
            "B": "Try the walk 1, 2, 3, 0. How many links of the border does it use?",
            "C": "Try the walk 1, 4, 0. Does it go into the room?",
            "D": "Try the walk 1, 4, 9, 8, 11, 10, 0. What is the limit for two doors?",
            "E": "A room may be only one square. Can a walk use all three doors?",
            "F": "Try the walk 1, 4, 0. Is that door on the room's border?",
        },
    ),
    hints=(
        "Read the conditions again: for a room, for a loop rule's square, and for the doors.",
        "If an entry breaks a condition, try a short walk on it. Remember the step to square 0.",
    ),
    reasoning="""B's room holds square 1, so the walk 1, 2, 3 starts inside it, and uses only one
        border link. C's square is outside its room, and F's door is not on the border. The walk
        1, 4 breaks both of those rules. D has an even number of doors, and the walk 1, 4, 9, 8,
        11, 10 uses both and no other border link. A and E meet every condition, so they are
        true.""",
)


def _claim(graph: Graph, *rules: dict[str, Any], scale: Any = 1) -> tuple:
    return graph, {"scale": scale, "rules": list(rules)}


def _squares(squares: list[int], price: Any = 1) -> dict[str, Any]:
    return {"kind": "squares", "squares": squares, "price": price}


def _loop(room: list[int], square: int, price: int = 1) -> dict[str, Any]:
    return {"kind": "loop", "room": room, "square": square, "price": price}


def _parity(room: list[int], *doors: Link, price: int = 1) -> dict[str, Any]:
    return {"kind": "parity", "room": room, "doors": list(map(list, doors)), "price": price}


_ROOM = [8, 9, 11]
_DOORS = [(4, 9), (4, 11), (10, 11)]
_FIRST_DOOR = _claim(SMALL, _squares([0]), _parity([11], (4, 11)))

# Each condition, a checker that does not test it, and forgeries that break only that condition.
_FORGERIES = {
    "No price may be negative.": (
        (" or price < 0", ""),
        [
            _claim(TINY, _squares([2, 4]), _squares([6], -1)),
            _claim(SMALL, _loop([5, 6, 7], 6, -1)),
            _claim(SMALL, _parity(_ROOM, *_DOORS, price=-1)),
        ],
    ),
    "Each price must be a whole number.": (
        ("not isinstance(price, int) or ", ""),
        [_claim(TINY, _squares([2, 4], 0.5))],
    ),
    "The scale must be a whole number, 1 or more.": (
        ("not isinstance(scale, int) or scale < 1", "False"),
        [_claim(LINE, scale=scale) for scale in (-1, 0, 1.5)],
    ),
    "No room may hold square 1, in a loop rule or in a parity rule.": (
        (" or 1 in room", ""),
        [_claim(SMALL, _loop([2, 1, 3, 4], 3)), _claim(SMALL, _parity([2, 1], (1, 4)))],
    ),
    "No room may hold square 0, in a loop rule or in a parity rule.": (
        ("0 in room or ", ""),
        [_claim(SMALL, _loop([5, 0, 6, 7], 6)), _claim(SMALL, _parity([10, 0], (10, 11)))],
    ),
    "A loop rule's square must be in its room.": (
        ('entry["square"] not in room', "False"),
        [_claim(SMALL, _loop([5, 6, 7], 4))],
    ),
    "A parity rule needs an odd number of doors.": (
        ("len(doors) % 2 == 0 or ", ""),
        [_claim(SMALL, _parity(_ROOM)), _claim(SMALL, _parity(_ROOM, *_DOORS[:2]))],
    ),
    "A parity rule's doors must all be different.": (
        (" or len(set(doors)) != len(doors)", ""),
        [_claim(SMALL, _parity(_ROOM, (4, 9), (4, 11), (4, 9)))],
    ),
    "Every door must be a link on the room's border.": (
        ("not set(doors) <= set(border(links, room))", "False"),
        [
            _claim(SMALL, _parity(_ROOM, (4, 9), (8, 9), (4, 11))),
            _claim(SMALL, _parity([5, 6, 7], (1, 4))),
            _claim(SMALL, _parity([10], (4, 10))),
            _claim(SMALL, _parity([10], (10, 11), (0, 10), (1, 10))),
        ],
    ),
}

CHECKER = Exercise(
    id="15-checker",
    solution="""
        def check(graph, certificate):
            links = links_of(graph)
            scale = certificate["scale"]
            if not isinstance(scale, int) or scale < 1:
                return None
            priced = []
            for entry in certificate["rules"]:
                price = entry["price"]
                room = entry.get("room", [])
                if not isinstance(price, int) or price < 0:
                    return None
                if 0 in room or 1 in room:
                    return None
                if entry["kind"] == "squares":
                    weights, limit = squares_rule(links, entry["squares"])
                elif entry["kind"] == "loop":
                    if entry["square"] not in room:
                        return None
                    weights, limit = loop_rule(links, room, entry["square"])
                else:
                    doors = [tuple(door) for door in entry["doors"]]
                    if len(doors) % 2 == 0 or len(set(doors)) != len(doors):
                        return None
                    if not set(doors) <= set(border(links, room)):
                        return None
                    weights, limit = parity_rule(links, room, doors)
                priced.append((price, weights, limit))
            return add_up(links, priced, scale)""",
    other=("0 in room or 1 in room", "set(room) & {0, 1}"),
    cases=[
        _claim(LINE),
        _claim(TINY, _squares([2, 4])),
        _claim(TINY, _squares([2], 3), _squares([4], 2), _squares([6], 0), scale=2),
        _claim(SMALL, _squares([2, 4]), _squares([0], 2), _loop([5, 6, 7], 6)),
        _FIRST_DOOR,
        _claim(SMALL, _squares([0]), _parity(_ROOM, *_DOORS)),
        *(case for _, cases in _FORGERIES.values() for case in cases),
        _claim(SMALL, _parity([2], (0, 2))),
        _claim(SMALL, _parity([5], (2, 5), (5, 6), (0, 5))),
        (kl.move_graph(10), kl.certificate(10)),
    ],
    given=GIVEN | {done.name: done.build() for done in (ADD_UP, LOOP, PARITY)},
    forbid=("kl.check_certificate", "kl.best_known"),
    mistakes=[
        Mistake(
            ('entry.get("room", [])', 'entry["room"]'),
            'Your code looks for the key "room" in a dict that does not have it. Which kinds of '
            "entry have a room?",
            when=lambda got, *_: isinstance(got, KeyError) and got.args == ("room",),
        ),
        Mistake(
            ("tuple(door) for", "door for"),
            "Your code uses a list in a set, or as a key of a dict. Python allows a tuple there, "
            "but not a list. Which of your values is a list?",
            when=lambda got, *_: (
                isinstance(got, TypeError) and "unhashable type: 'list" in str(got)
            ),
        ),
        Mistake(("price < 0", "price <= 0"), "A price of 0 is allowed."),
        Mistake(
            ("set(doors) <= set", "set(doors) > set"),
            "This certificate meets every condition, but your checker returns `None`. It is the "
            "first one with a parity rule. Which of your tests refuses it? Print the values that "
            "this test compares, and look at their types too.",
            when=lambda got, *case: got is None and case == _FIRST_DOOR,
        ),
        *(
            Mistake(
                sample,
                f"This certificate is a forgery, so the result should be `None`. {condition}",
                when=lambda got, *case, cases=cases: case in cases,
            )
            for condition, (sample, cases) in _FORGERIES.items()
        ),
        Mistake(
            ("priced.append(", "[border(links, room) for link in links]\n        priced.append("),
            "Every small certificate was right, but your checker had to be stopped on base 10. "
            "That graph has thousands of links. Is some work repeated for each link, when once "
            "for each rule would be enough?",
            when=lambda got, graph, _: isinstance(got, guard.Stopped) and len(graph) > len(SMALL),
        ),
    ],
    hints=(
        'Loop over `certificate["rules"]`. Test each entry, build its rule by its `"kind"`, and '
        "append `(price, weights, limit)` to a list. Give that list to `add_up`.",
        "Make `doors = [tuple(door) for door in entry['doors']]`. They are all different if "
        "`len(set(doors)) == len(doors)`. If you skipped `loop_rule`, `add_up` or `parity_rule`, "
        "run its solution first.",
    ),
    reasoning="""Each test checks one condition from this lesson's arguments. If all the tests
        pass, every rule is true of every walk. So `add_up` gives a true bound, whatever the prices
        are. The last case was base 10, and its bound is 912.""",
)

EXERCISES = [PRICES, LOOP, ADD_UP, PARITY, FORGED, CHECKER]

QUIZ = [
    Typed(
        "15-sum",
        "Use the sum of section 1. Five squares have price 1, and none is square 1. Three links "
        "have a total weight of 0, two have 2, and all the others have 1. What is the bound?",
        right=13,
        why="The total limit is 5 × 2, and three links each have a shortfall of 1.",
        wrong={
            10: "That is the total limit. Add the shortfalls too.",
            11: "A link with weight 2 has a shortfall of 0, not −1. A walk might not use it.",
            8: "The rule of each of these squares has a limit of 2.",
        },
    ),
    Choice(
        "15-bug",
        "Because of a bug, the solver gives some wrong prices. They are still positive whole "
        "numbers. What does a correct checker return?",
        right="A true bound, which may be too high to be useful.",
        why="The argument works for any prices that are 0 or more.",
        wrong={
            "A false bound, below the longest walk.": "No step of the argument needs good prices.",
            "`None`, because the certificate is a forgery.": "These prices break no condition.",
            "Always the same bound as with the right prices.": "It uses the prices that it gets.",
        },
    ),
    Choice(
        "15-cheat",
        "A walk and a stray loop use 30 links together, and they obey all your rules. The longest "
        "real walk has 28 moves. How can you prove a bound of 28?",
        right="Add a rule that every walk obeys, and that those 30 links break.",
        why="The bound is true for anything that obeys the rules. With these rules, it is at "
        "least 30.",
        wrong={
            "Search for longer, to find better prices.": "With these rules, no prices give less "
            "than 30.",
            "Use a larger scale, so that prices can be smaller fractions.": "With these rules, "
            "no scale gives less than 30.",
            "Give a negative price to the stray loop's squares.": "That would be a forgery.",
        },
    ),
    Typed(
        "15-coins",
        "A certificate has a scale of 4. Its total limit is 396, and its shortfalls add up to 7. "
        "What bound does it prove, in moves?",
        right=100,
        why="396 + 7 is 403, and 403 ÷ 4 is 100.75. A walk makes only whole moves, so round down.",
        wrong={
            99: "Add the shortfalls before you divide.",
            101: "That bound is true, but you can round down.",
            403: "That is the sum. Now divide it by the scale.",
        },
    ),
    Choice(
        "15-trust",
        "Your checker returns 912 for base 10. Which of these could still make that bound false?",
        right="A link that is missing from the graph.",
        why="The proof is only about the graph that you give it. So section 7 builds it again.",
        wrong={
            "An error in the solver's arithmetic.": "The solver only suggested the prices.",
            "A true rule that the certificate does not use.": "The sum is true for any set of "
            "true rules.",
            "A long walk that no search has tried yet.": "The bound is true for every walk, "
            "including those that nobody has tried.",
        },
    ),
]

"""Lesson 15: checking the proof."""

from typing import Any

import knightlib as kl
from knightlib import guard
from knightlib.checker import Link
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed
from knightlib.world import Graph

TINY = {1: [2], 2: [1, 3, 5], 3: [2, 4], 4: [3, 5, 7], 5: [2, 4], 6: [7], 7: [4, 6]}
SMALL = {1: [2, 4], 2: [1, 3, 5, 7], 3: [2, 4], 4: [1, 3, 9, 11], 5: [2, 6], 6: [5, 7]}
SMALL |= {7: [2, 6], 8: [9, 11], 9: [4, 8], 10: [11], 11: [4, 8, 10]}
LINE = {1: [2], 2: [1, 3], 3: [2]}


# These three are as the lesson shows them.
def links_of(graph: Graph) -> list[Link]:
    return [(a, b) for a in graph for b in graph[a] if a < b] + [(0, a) for a in graph]


def squares_rule(links: list[Link], squares: list[int]) -> tuple[dict[Link, int], int]:
    weights = {(a, b): squares.count(a) + squares.count(b) for a, b in links}
    return weights, sum(1 if square in (0, 1) else 2 for square in squares)


def border(links: list[Link], room: list[int]) -> list[Link]:
    return [(a, b) for a, b in links if (a in room) != (b in room)]


GIVEN = {"links_of": links_of, "squares_rule": squares_rule, "border": border}


def _judge_prices(prices: Any) -> str | None:
    if not isinstance(prices, dict) or not all(square in SMALL for square in prices):
        return "Give a dict from squares of this graph to their prices, such as `{3: 1, 8: 2}`."
    if not all(isinstance(price, int | float) and price >= 0 for price in prices.values()):
        return "Each price must be a number, 0 or more."
    collected = sum(price * (1 if square == 1 else 2) for square, price in prices.items())
    charges = {(a, b): prices.get(a, 0) + prices.get(b, 0) for a, b in links_of(SMALL) if a}
    unpaid = {link: 1 - charge for link, charge in charges.items() if charge < 1}
    if (bound := collected + sum(unpaid.values())) < 10:
        return None
    names = ", ".join(f"{a}–{b}" for a, b in unpaid)
    rest = f"{sum(unpaid.values()):g} is unpaid, on {names}" if unpaid else "nothing is unpaid"
    return f"Your squares collect at most {collected:g}, and {rest}. That proves {bound:g}, not 9."


PRICES = Exercise(
    id="15-prices",
    solution="prices = {2: 1, 4: 1, 6: 1, 8: 1}",
    other="prices = {2: 1, 4: 1, 6: 1, 11: 1}",
    judge=_judge_prices,
    mistakes=[
        Mistake(
            "prices = {2: 1, 4: 1, 6: 1, 8: 1, 10: 1}",
            "Square 10 has only one link. Is its price worth the 2 that it adds?",
            when=lambda got: got.get(10, 0) > 0,
        )
    ],
    hints=(
        "Every link joins an odd square to an even one. Start with a price of 1 on the even ones.",
        "A priced square adds 2, and an unpaid link adds only 1.",
    ),
    reasoning="""Squares 2, 4, 6 and 8 collect at most 8, and pay for every link but 10–11. That
        one adds 1. Pricing every square of one colour is lesson 09's colour bound, near enough,
        and leaving a link unpaid improves on it.""",
)


def _sum(graph: Graph, scale: int, prices: dict[int, int], *others: tuple) -> tuple:
    """Arguments for `add_up`: prices on squares, and other rules as (price, weights, limit)."""
    links = links_of(graph)
    priced = [(price, *squares_rule(links, [square])) for square, price in prices.items()]
    priced += [(price, dict.fromkeys(links, 0) | some, limit) for price, some, limit in others]
    return links, priced, scale


ADD_UP = Exercise(
    id="15-add-up",
    solution="""
        def add_up(links, priced, scale):
            total = 0
            for price, weights, limit in priced:
                total += price * limit
            for link in links:
                owes = 0 if 0 in link else scale
                charge = 0
                for price, weights, limit in priced:
                    charge += price * weights[link]
                total += max(0, owes - charge)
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
    forbid=("kl.check_certificate",),
    mistakes=[
        Mistake(
            ("0 if 0 in link else scale", "scale"),
            "The step to square 0 is not a move, so a link to 0 owes nothing.",
        ),
        Mistake(("else scale", "else 1"), "Count in coins: a move owes `scale` of them."),
        Mistake(
            ("max(0, owes - charge)", "owes - charge"),
            "A link that charges more than it owes earns nothing back: a walk may avoid it.",
        ),
        Mistake(
            ("max(0, owes - charge)", "0"), "Add what each link leaves unpaid to the total too."
        ),
        Mistake(
            ("max(0, owes - charge)", "max(0, owes - charge) if owes else 0"),
            "A link to square 0 owes nothing, but a negative charge still leaves it unpaid.",
        ),
        Mistake(("total // scale", "total"), "That is in coins. Divide by `scale` to get moves."),
        Mistake(("total // scale", "total / scale"), "Round down to whole moves, with `//`."),
        Mistake(("total // scale", "round(total / scale)"), "Round down, not to the nearest."),
        Mistake(("price * weights[link]", "weights[link]"), "A charge is price × weight."),
        Mistake(("price * limit", "price * 2"), "A rule collects its price times its own limit."),
        Mistake(("price * limit", "limit"), "A rule collects its price times its limit."),
    ],
    hints=(
        "Start a total with `price * limit` for each rule. Then go through the links.",
        "For one link, add up `price * weights[link]` over the rules. If that is less than the "
        "link owes, add the difference to the total.",
    ),
    reasoning="""A walk's moves owe `scale` coins each. What a link owes is at most its charge
        plus what is unpaid. The charges on a walk come to at most what the rules can collect, and
        no link is used twice. So the total is at least `scale` times the moves of any walk.""",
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
        Mistake(
            ("weights[link] -= 1", "weights[link] = -1"),
            "A link can be at the square and on the border. Then it gets both: 1 − 1.",
            when=lambda got, _, __, square: got[0][0, square] and {1, -1} <= {*got[0].values()},
        ),
        Mistake(("weights[link] -= 1", "weights[link] += 1"), "The border's links are taken away."),
        Mistake(("weights, 0", "weights, 2"), "Look at the right of the rule's ≤ sign."),
    ],
    hints=(
        "Start with a weight of 0 for every link: `{link: 0 for link in links}`.",
        "Add 1 for each link at `square`. Take away 1 for each link in `border(links, room)`.",
    ),
    reasoning="""The weights are the left side of the rule, read link by link, and the limit is its
        right side. The square's own link to 0 is always on the border, so its weight is 0.""",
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
        Mistake(("else -1", "else 0"), "The rest of the border counts too, with a weight of −1."),
        Mistake(
            ("in border(links, room)", "in links"), "A link that is not on the border has weight 0."
        ),
        Mistake(("len(doors) - 1", "len(doors)"), "The limit is one less than the doors."),
        Mistake(("len(doors) - 1", "2"), "A rule need not have three doors. Count them."),
    ],
    hints=(
        "There are three sorts of link: doors, the rest of the border, and all the others.",
        "Start every weight at 0. Then go through `border(links, room)`, and give each 1 or −1.",
    ),
    reasoning="""The left side could reach the number of doors only if a walk used every door and no
        other border link. That is an odd number of crossings, so the most is one less.""",
)

_SLIPS = {
    "A": "Look again at A. Did the argument need the room's squares to be linked to each other?",
    "B": "Try the walk 1, 2, 3 on B. How often does it cross the border, with its step to 0?",
    "C": "Try the walk 1, 4 on C. Does it have to enter the room?",
    "D": "Try the walk 1, 4, 9, 8, 11, 10 on D. What is the limit for two doors?",
    "E": "Look again at E. A room may be one square. Can a walk use all three doors?",
    "F": "Try the walk 1, 4 on F. Is that door on the room's border?",
}
_FORGED = {"B", "C", "D", "F"}

FORGED = Exercise(
    id="15-forged",
    solution='forgeries = {"B", "C", "D", "F"}',
    mistakes=[
        Mistake(
            'forgeries = {"b", "c"}',
            "Use the capital letters A to F, each in its own quotes.",
            when=lambda got: not set(got) <= set(_SLIPS),
        ),
        *(
            Mistake(
                f"forgeries = set({sorted(_FORGED ^ {letter})})",
                message,
                when=lambda got, letter=letter: letter in set(got) ^ _FORGED,
            )
            for letter, message in _SLIPS.items()
        ),
    ],
    hints=(
        "Reread what a room is, where the loop rule's square lies, and what the doors must be.",
        "For each suspect, try a short walk from square 1. Remember its last step, to square 0.",
    ),
    reasoning="""B's room holds square 1, so the walk 1, 2, 3 is inside without going in. C's square
        is outside its room, and F's door is not on the border: the walk 1, 4 breaks both. D has an
        even number of doors, and 1, 4, 9, 8, 11, 10 uses just those two. A and E look odd, but
        both are true.""",
)


def _claim(graph: Graph, *rules: dict[str, Any], scale: Any = 1) -> tuple:
    return graph, {"scale": scale, "rules": list(rules)}


def _squares(squares: list[int], price: Any = 1) -> dict[str, Any]:
    return {"kind": "squares", "squares": squares, "price": price}


def _loop(room: list[int], square: int, price: int = 1) -> dict[str, Any]:
    return {"kind": "loop", "room": room, "square": square, "price": price}


def _parity(room: list[int], *doors: Link, price: int = 1) -> dict[str, Any]:
    return {"kind": "parity", "room": room, "doors": list(map(list, doors)), "price": price}


_ROOM, _DOORS = [8, 9, 11], [(4, 9), (4, 11), (10, 11)]
_FIRST_DOOR = _claim(SMALL, _squares([0]), _parity([11], (4, 11)))

# What to say, a checker that lacks the test, and the forgeries that only that test catches.
_FORGERIES = {
    "This is forged: no price may be negative.": (
        (" or price < 0", ""),
        [
            _claim(TINY, _squares([2, 4]), _squares([6], -1)),
            _claim(SMALL, _loop([5, 6, 7], 6, -1)),
            _claim(SMALL, _parity(_ROOM, *_DOORS, price=-1)),
        ],
    ),
    "This is forged: each price must be a whole number.": (
        ("not isinstance(price, int) or ", ""),
        [_claim(TINY, _squares([2, 4], 0.5))],
    ),
    "This is forged: the scale must be a whole number, 1 or more.": (
        ("not isinstance(scale, int) or scale < 1", "False"),
        [_claim(LINE, scale=scale) for scale in (-1, 0, 1.5)],
    ),
    "This is forged: no room, of either kind of rule, may hold square 1.": (
        (" or 1 in room", ""),
        [_claim(SMALL, _loop([2, 1, 3, 4], 3)), _claim(SMALL, _parity([2, 1], (1, 4)))],
    ),
    "This is forged: no room, of either kind of rule, may hold square 0.": (
        ("0 in room or ", ""),
        [_claim(SMALL, _loop([5, 0, 6, 7], 6)), _claim(SMALL, _parity([10, 0], (10, 11)))],
    ),
    "This is forged: a loop rule's square must be in its room.": (
        ('entry["square"] not in room', "False"),
        [_claim(SMALL, _loop([5, 6, 7], 4))],
    ),
    "This is forged: a parity rule needs an odd number of doors.": (
        ("len(doors) % 2 == 0 or ", ""),
        [_claim(SMALL, _parity(_ROOM)), _claim(SMALL, _parity(_ROOM, *_DOORS[:2]))],
    ),
    "This is forged: a door is listed twice, and they must all be different.": (
        (" or len(set(doors)) != len(doors)", ""),
        [_claim(SMALL, _parity(_ROOM, (4, 9), (4, 11), (4, 9)))],
    ),
    "This is forged: every door must be a link on the room's border.": (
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
            links, scale, priced = links_of(graph), certificate["scale"], []
            if not isinstance(scale, int) or scale < 1:
                return None
            for entry in certificate["rules"]:
                price, room = entry["price"], entry.get("room", [])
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
            'An entry of the kind "squares" has no room. Look at the kind first.',
            when=lambda got, *_: isinstance(got, KeyError) and got.args == ("room",),
        ),
        Mistake(
            ("tuple(door) for", "door for"),
            "A door arrives as a list, and a link is a tuple. Use `tuple(door)` on each one.",
            when=lambda got, *_: isinstance(got, TypeError) and "unhashable" in str(got),
        ),
        Mistake(("price < 0", "price <= 0"), "A price of 0 is useless, but it is honest."),
        Mistake(
            ("set(doors) <= set", "set(doors) > set"),
            "This certificate is honest. Do you turn each door into a tuple, with `tuple(door)`, "
            "before you look for it on the border?",
            when=lambda got, *case: got is None and case == _FIRST_DOOR,
        ),
        *(
            Mistake(sample, message, when=lambda got, *case, cases=cases: case in cases)
            for message, (sample, cases) in _FORGERIES.items()
        ),
        Mistake(
            ("priced.append(", "[border(links, room) for link in links]\n        priced.append("),
            "Every small certificate was right, but base 10 takes too long. Does `loop_rule` or "
            "`parity_rule` call `border` again for each link? Call it once, before the loop.",
            when=lambda got, graph, _: isinstance(got, guard.Stopped) and len(graph) > len(SMALL),
        ),
    ],
    hints=(
        'Loop over `certificate["rules"]`. Test each entry, build its rule by its `"kind"`, and '
        "append `(price, weights, limit)` to a list. Hand that list to `add_up`.",
        "Make `doors = [tuple(door) for door in entry['doors']]`. They are all different if "
        "`set(doors)` is as long. If you skipped exercise 2, 3 or 4, run its solution first.",
    ),
    reasoning="""Each test is one line of small print from the arguments of this lesson. Once they
        pass, every rule is true of every walk, so `add_up` gives a true bound whatever the prices.
        The last case was base 10, and its bound is 912.""",
)

EXERCISES = [PRICES, ADD_UP, LOOP, PARITY, FORGED, CHECKER]

QUIZ = [
    Typed(
        "15-sum",
        "Five squares have a price of 1 each, and square 1 is not among them. Three links have a "
        "charge of 0, and two have a charge of 2. The rest charge 1. What bound does that prove?",
        right=13,
        why="The squares collect at most 5 × 2, and 3 is unpaid.",
        wrong={
            10: "A walk might use the three free links too. Add what is unpaid.",
            11: "A link that charges too much earns nothing back: a walk may avoid it.",
            8: "Each priced square can collect its price twice.",
        },
    ),
    Choice(
        "15-bug",
        "A bug makes the solver write down some wrong prices, all still positive whole numbers. "
        "What can a sound checker return?",
        right="A true bound, which may be too high to be useful.",
        why="The argument holds for any prices from 0 up. Wrong ones can only loosen it.",
        wrong={
            "A false bound, below the longest walk.": "No step of the argument needs good prices.",
            "Nothing: it must refuse the certificate.": "Wrong prices are poor, but not forged.",
            "The same bound that the right prices give.": "It adds up the prices that it is given.",
        },
    ),
    Choice(
        "15-cheat",
        "Some links, with a stray loop among them, obey all your rules and score 30. The longest "
        "real walk has 28 moves. How can you prove 28?",
        right="Add a rule that walks obey and those links break.",
        why="Prices bound everything that obeys the rules, so these rules cannot get below 30.",
        wrong={
            "Search for longer, to find better prices on the rules.": "None can get below 30.",
            "Use a larger scale, so that the prices are finer.": "No prices can get below 30.",
            "Give a negative price to the stray loop's squares.": "That would be a forgery.",
        },
    ),
    Typed(
        "15-coins",
        "A certificate has a scale of 4. Its rules collect at most 396 coins, and 7 more are "
        "unpaid. What bound does it prove, in moves?",
        right=100,
        why="403 coins pay for 100 moves and three quarters, and a walk makes only whole moves.",
        wrong={
            99: "Add the unpaid coins before you divide.",
            101: "That is true, but you can round down: 101 moves would owe 404 coins.",
            403: "That is in coins. A move owes 4 of them.",
        },
    ),
    Choice(
        "15-trust",
        "Your checker returns 912 for base 10. Which of these could still make that bound false?",
        right="A link that is missing from the graph.",
        why="The proof is about the graph that it is given. That is why section 7 builds it again.",
        wrong={
            "A rounding error inside the solver.": "The solver only suggested the prices.",
            "A true rule that the certificate leaves out.": "Fewer rules can only raise a bound.",
            "A long walk that no search has yet tried.": "The sum covers every walk, tried or not.",
        },
    ),
]

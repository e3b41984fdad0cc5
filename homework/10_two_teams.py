"""Homework for lesson 10: the largest cut of a graph, by local search and then as a model.

To vary it, give each pair a weight, or ask for teams of equal size, with a swap as the repair.
"""

from itertools import combinations

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

SQUARE = [(1, 2), (2, 3), (3, 4), (1, 4)]
TRIANGLE = [(1, 2), (2, 3), (1, 3)]
CLUB = [(a, b) for a, b in combinations(range(1, 13), 2) if (a * a + 3 * b + a * b) % 7 < 3]

SCORE_CODE = """
        def score(links, reds):
            return len([(a, b) for a, b in links if (a in reds) != (b in reds)])"""

SCORE = Exercise(
    id="hw10-score",
    stub="""
        def score(links, reds):
            ...""",
    solution=SCORE_CODE,
    cases=[
        (SQUARE, {1, 2}),
        (SQUARE, {1, 3}),
        (TRIANGLE, {3}),
        (TRIANGLE, set()),
        (TRIANGLE, {1, 2, 3}),
        (CLUB, {2, 3, 5, 7, 11}),
    ],
    mistakes=[
        Mistake(("!=", "or"), "Two reds are on the same team, so their link is not split."),
        Mistake(("!=", "=="), "Those are the links that are not split."),
        Mistake(("!=", "and not"), "The red may be either end of the link."),
    ],
    hints=("A link's ends can be coloured in four ways.", "Which two of them split it?"),
    reasoning="A link is split when just one of its ends is red.",
)


def is_a_top(got: object, links: list[tuple[int, int]], start: set[int]) -> str | None:
    players = {player for link in links for player in link}
    if not isinstance(got, set | frozenset) or not got <= players:
        return "Return a set of players: the red team."

    def restless(reds: set[int]) -> list[int]:
        rivals = {one: {sum(link) - one for link in links if one in link} for one in players}
        mates = {one: rivals[one] & reds if one in reds else rivals[one] - reds for one in players}
        return [one for one in players if 2 * len(mates[one]) > len(rivals[one])]

    if movers := restless(set(got)):
        return f"The score would still rise if player {min(movers)} changed sides."
    if got != start and not restless(start):
        return "A player may change sides only if that raises the score."
    return None


CLIMB = Exercise(
    id="hw10-climb",
    stub="""
        def climb(links, reds):
            ...""",
    solution=SCORE_CODE
    + """


        def climb(links, reds):
            players = sorted({player for link in links for player in link})
            improved = True
            while improved:
                improved = False
                for player in players:
                    changed = reds - {player} if player in reds else reds | {player}
                    if score(links, changed) > score(links, reds):
                        reds, improved = changed, True
            return reds""",
    other=("in players:", "in reversed(players):"),
    cases=[
        (SQUARE, set()),
        (SQUARE, {1, 2}),
        (TRIANGLE, {1, 2, 3}),
        ([(1, 3), (2, 3), (3, 4)], {1, 3}),
        *[(CLUB, set(range(1, 13, step))) for step in (1, 2, 3, 4, 5, 12)],
    ],
    judge=is_a_top,
    mistakes=[
        Mistake(
            ("changed, True", "changed, False"),
            "One change can make another worth while. Go round again until nobody changes.",
        ),
        Mistake(
            ("reds - {player} if", "reds if"),
            "A red player may turn blue, as well as a blue one red.",
        ),
    ],
    hints=(
        "Try the change on a copy of the set, and compare the two scores.",
        "How do you know that no change is left? What if you accepted a tie?",
    ),
    reasoning="Each change raises the score, which cannot pass the number of links. So it ends.",
)


def is_a_model(got: object, links: list[tuple[int, int]]) -> str | None:
    from itertools import product  # here, because the handout gets only this function

    players = sorted({player for link in links for player in link})
    questions = [*players, *links]
    if not isinstance(got, list) or not all(len(rule) == 3 for rule in got):
        return "Return a list of rules, each of them (weights, low, high)."
    if unknown := [name for weights, _, _ in got for name in weights if name not in questions]:
        return f"There is no question called {unknown[0]!r}."
    for values in product([0, 1], repeat=len(questions)):
        answer = dict(zip(questions, values, strict=True))
        obeys = all(low <= sum(w[q] * answer[q] for q in w) <= high for w, low, high in got)
        errors = [answer[a, b] - abs(answer[a] - answer[b]) for a, b in links]
        if obeys and 1 in errors:
            return f"Your rules let the solver cheat, with the answers {answer}."
        if not obeys and not any(errors):
            return f"Your rules forbid the honest answers {answer}."
    return None


MODEL = Exercise(
    id="hw10-model",
    stub="""
        def team_rules(links):
            ...""",
    solution="""
        def team_rules(links):
            rules = []
            for a, b in links:
                rules.append(({a: 1, b: 1, (a, b): -1}, 0, 2))  # split needs a red
                rules.append(({a: 1, b: 1, (a, b): 1}, 0, 2))  # and a blue
            return rules""",
    other="""
        def team_rules(links):
            reds = [({(a, b): 1, a: -1, b: -1}, -9, 0) for a, b in links]
            return reds + [({(a, b): 1, a: 1, b: 1}, -9, 2) for a, b in links]""",
    cases=[[(1, 2)], TRIANGLE, [(2, 5), (5, 7)], SQUARE],
    judge=is_a_model,
    mistakes=[
        Mistake(("-1}, 0, 2", "-1}, -1, 2"), "A link between two blues can count as split."),
        Mistake((": 1}, 0, 2", ": 1}, 0, 3"), "A link between two reds can count as split."),
        Mistake(
            "def team_rules(links): return [({a: 1, b: 1}, 1, 1) for a, b in links]",
            "Not every link can be split. Let the link's own answer say whether it is.",
        ),
    ],
    hints=(
        "Take one link. Its three questions can be answered in eight ways. Which two are cheats?",
        "Write one rule against each cheat. A weight may be negative.",
    ),
    reasoning="A link can be claimed falsely in two ways, with two blues or with two reds. One "
    "rule forbids each, and neither forbids an honest answer.",
)

HOMEWORK = Homework(
    title="Homework 10: two teams",
    text="""
        A club must divide into a red team and a blue one, which may differ in size. Some pairs of
        players quarrel, and each such pair is a **link**. A link is **split** if its players are on
        different teams. Split as many as you can. Books call this the *maximum cut* problem.

        `links` is a list of pairs, each given once, and every player is in at least one. `reds` is
        a set of players, and the others are blue. Here are four players in a square:

        `square = [(1, 2), (2, 3), (3, 4), (1, 4)]`

        As with the knight, a local search will give you a lower bound, and a model an upper one.

        **You need:** lesson 10. **Time:** about 60 minutes.""",
    setup=f"square = {SQUARE}",
    parts=[
        Task(
            title="Easy to check",
            text="Return the number of links that are split. `score(square, {1, 2})` is 2.",
            exercise=SCORE,
        ),
        Task(
            title="Hill climbing",
            text="""
                Start from `reds`. While some player can raise the score by changing sides alone,
                let one such player do so. Any one will do. When nobody can, return the set of
                reds.""",
            exercise=CLIMB,
        ),
        Task(
            title="A model",
            text="""
                Ask one yes/no question for each player, named by their number: are they red? Ask
                one for each link, named by its pair: may it be counted as split? The solver will
                say yes to as many links as it can.

                Return a list of rules, each `(weights, low, high)` as in the lesson. For example,
                `({1: 1, (1, 2): -1}, 0, 1)` says that the answer for player 1, less that for the
                link, is from 0 to 1. Your rules must allow every choice of teams, with yes for just
                its split links. They must never allow a yes for a link that is not split.

                The check needs no solver. To see one use your rules, copy `solve` and its imports
                from the lesson, and run `solve(links, team_rules(links))`.""",
            exercise=MODEL,
        ),
        Written(
            title="What do you know?",
            text="""
                Run `climb` on the square from `{1, 2}`. Is its result the best possible?

                In a larger club, a hundred climbs from different starts all end with 61 links
                split. A solver, given your rules, runs out of time. Its best teams split 62 links,
                which you check, and it reports an upper bound of 63.9999999. You trust it apart
                from tiny rounding errors. What do you now know about the best score, and what
                would settle it?""",
            key="""
                The climb stays at `{1, 2}`, with 2, since any one change also scores 2. But
                `{1, 3}` scores 4, so a climb can end below the best.

                The best score is at least 62, by the checked teams, and at most 64: the solver's
                bound may be a slightly inexact 64, so it must not be rounded down to 63. The climbs
                prove only that 61 is possible. It is settled when checked teams meet an upper
                bound, as when the solver finishes.""",
            rubric={
                "The climb stops at 2, though 4 is possible": 1,
                "At least 62, and the climbs' agreement proves no more": 1,
                "At most 64, and not 63": 1,
                "The two bounds must meet": 1,
            },
        ),
    ],
)

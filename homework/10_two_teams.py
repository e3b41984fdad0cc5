"""Homework for lesson 10: the largest cut of a graph, by local search and then as a model.

To vary it, give each pair a weight, or ask for teams of equal size, with a swap as the repair.
"""

from itertools import combinations
from random import Random

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

SQUARE = [(1, 2), (2, 3), (3, 4), (1, 4)]
TRIANGLE = [(1, 2), (2, 3), (1, 3)]
CLUB = [(a, b) for a, b in combinations(range(1, 13), 2) if (a * a + 3 * b + a * b) % 7 < 3]


def random_club(dice: Random) -> tuple[list[tuple[int, int]], set[int]]:
    links = sorted(dice.sample(list(combinations(range(1, 7), 2)), dice.randint(2, 9)))
    players = sorted({player for link in links for player in link})
    return links, {player for player in players if dice.random() < 0.5}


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
    draw=random_club,
    mistakes=[
        Mistake(("!=", "or"), "A link between two red players is not split."),
        Mistake(("!=", "=="), "That is the number of links that are not split."),
        Mistake(("!=", "and not"), "The red player may be at either end of a link."),
    ],
    hints=("A link's ends can be coloured in four ways.", "Which two of them split it?"),
    reasoning="A link is split when exactly one of its ends is red.",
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
        return f"The score would still rise if player {min(movers)} changed teams."
    if got != start and not restless(start):
        return "A player may change teams only if that raises the score."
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
    draw=random_club,
    judge=is_a_top,
    mistakes=[
        Mistake(
            ("changed, True", "changed, False"),
            "After one change, another may help. Try the players again until nobody changes.",
        ),
        Mistake(
            ("reds - {player} if", "reds if"),
            "A red player may change to the blue team too.",
        ),
    ],
    hints=(
        "Try the change on a copy of the set, and compare the two scores.",
        "How do you know that no change is left? What if you accepted a tie?",
    ),
    reasoning="Each change raises the score, which is at most the number of links. So it ends.",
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
            return f"Your rules allow a yes for a link that is not split: {answer}."
        if not obeys and not any(errors):
            return f"Your rules forbid these answers, which are all true: {answer}."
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
        Mistake(("-1}, 0, 2", "-1}, -1, 2"), "Your rules let two blues count as split."),
        Mistake((": 1}, 0, 2", ": 1}, 0, 3"), "Your rules let two reds count as split."),
        Mistake(
            "def team_rules(links): return [({a: 1, b: 1}, 1, 1) for a, b in links]",
            "Not every link can be split. Let the link's own answer say whether it is.",
        ),
    ],
    hints=(
        "Take one link and its two players. Their three questions can be answered in eight ways. "
        "Which two of those say yes for a link that is not split?",
        "Write one rule to forbid each of those two. A weight may be negative.",
    ),
    reasoning="A yes for a link is false in two cases: two blues, or two reds. One rule forbids "
    "each case, and neither rule forbids true answers.",
)

HOMEWORK = Homework(
    title="Homework 10: two teams",
    text="""
        A club must divide into a red team and a blue one, which may differ in size. Some pairs of
        players do not like each other, and each such pair is a **link**. A link is **split** if
        its players are on different teams. The score is the number of split links, and you want
        the highest score. Books call this the *maximum cut* problem.

        `links` is a list of pairs, each given once, and every player is in at least one. `reds` is
        a set of players, and the others are blue. Here is a club of four players:

        `club = [(1, 2), (2, 3), (3, 4), (1, 4)]`

        As with the knight, local search gives a lower bound, and a model gives an upper bound.

        **You need:** lesson 10. **Time:** about 60 minutes.""",
    setup=f"club = {SQUARE}",
    parts=[
        Task(
            title="Easy to check",
            text="Return the number of links that are split. `score(club, {1, 2})` is 2.",
            exercise=SCORE,
        ),
        Task(
            title="Hill climbing",
            text="""
                Start from `reds`. Look for one player who can raise the score by changing teams,
                and move that player. If there are several, choose any one. Repeat until no player
                can raise the score. Then return the set of red players.""",
            marks=5,
            exercise=CLIMB,
        ),
        Task(
            title="A model",
            text="""
                Your model has one yes/no question for each player: is this player red? Its name is
                the player's number. It also has one question for each link: does this link count
                as split? Its name is the pair. The solver says yes to as many links as it can.

                Return a list of rules, each `(weights, low, high)` as in the lesson. For example,
                `({1: 1, (1, 2): -1}, 0, 1)` says that the answer for player 1, minus the answer for
                the link, is from 0 to 1. For every choice of teams, your rules must allow the true
                answers: yes for the split links, and no for the others. They must never allow a
                yes for a link that is not split.

                The check needs no solver. To try your rules with one, copy the cell that defines
                `solve` from the lesson, and run `solve(links, team_rules(links))`.""",
            marks=4,
            exercise=MODEL,
        ),
        Written(
            title="What do you know?",
            text="""
                Run `climb(club, {1, 2})`. Is its result the best possible?

                In a larger club, a hundred climbs from different starts all end with 61 links
                split. You give your rules to a solver, and it runs out of time. Its best teams
                split 62 links, which you check. It reports an upper bound of 63.9999999. Assume
                that it is right, except for tiny errors in its arithmetic. What do you now know
                about the best score? What would you need, to know that score exactly?""",
            key="""
                The climb stays at `{1, 2}`, with 2, since any one change also scores 2. But
                `{1, 3}` scores 4, so a climb can end below the best.

                The best score is at least 62, by the checked teams, and at most 64: the solver's
                bound may be a slightly inexact 64, so it must not be rounded down to 63. The climbs
                prove only that 61 is possible. It is known when checked teams equal an upper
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

"""Homework for lesson 09: a largest independent set, by branch and bound.

To vary it, give `kl.legal_moves` another `leap` in the setup, or cut other squares from the board.
Then count the calls again, with the pair bound and without it, and set the limits in between.
"""

from itertools import combinations

import knightlib as kl
from knightlib.practice import Exercise, Mistake, TooManyCalls
from knightlib.practice.homework import Homework, Task, Written

SETUP = '''
    def attack_graph(base, last):
        """Squares 1 to `last`, each with the squares that it attacks."""
        graph = {}
        for square in range(1, last + 1):
            graph[square] = [other for other in kl.legal_moves(square, base) if other <= last]
        return graph


    row = {1: [2], 2: [1, 3], 3: [2, 4], 4: [3]}'''


def board(base: int, last: int) -> dict[int, list[int]]:
    squares = range(1, last + 1)
    return {a: [b for b in kl.legal_moves(a, base) if b <= last] for a in squares}


ROW = {1: [2], 2: [1, 3], 3: [2, 4], 4: [3]}
STAR = {1: [2, 3, 4], 2: [1], 3: [1], 4: [1]}
TRIANGLE = {1: [2, 3], 2: [1, 3], 3: [1, 2]}
# On separate pairs the pair bound is exact, so it prunes well in any order.
PAIRS = {square: [square + 1 if square % 2 else square - 1] for square in range(1, 25)}
# The first guess is too small here, so a bound that is a little too low loses the answer.
TRAP = {1: [2, 4, 6, 7, 10], 2: [1, 8, 9], 3: [7], 4: [1, 8], 5: [10, 11], 6: [1, 8, 9]}
TRAP |= {7: [1, 3, 11], 8: [2, 4, 6], 9: [2, 6], 10: [1, 5], 11: [5, 7]}
# Two copies also catch a bound that is too low only when many knights are still to be placed.
TWO_TRAPS = TRAP | {a + 11: [b + 11 for b in TRAP[a]] for a in TRAP}


def small_graph(rng):
    """Up to 16 squares, since a good ordering hides an unsafe bound on most smaller graphs."""
    squares = range(1, rng.randint(3, 16) + 1)
    share = rng.choice([0.2, 0.3, 0.4])
    links = [pair for pair in combinations(squares, 2) if rng.random() < share]
    return {a: [b for b in squares if (min(a, b), max(a, b)) in links] for a in squares}


def some_free(rng):
    graph = small_graph(rng)
    return graph, rng.sample(list(graph), rng.randint(2, len(graph)))


def largest_group(graph):
    """The most squares of which no two attack each other, from a list of every such group."""
    groups = [[]]
    for square in graph:
        attacked = set(graph[square])
        groups += [[*group, square] for group in groups if attacked.isdisjoint(group)]
    return max(groups, key=len)


def most_by_brute_force(graph):
    return len(largest_group(graph))


def larger_group(got, graph):
    if got < len(group := largest_group(graph)):
        return f"Knights on the squares `{group}` do not attack each other."
    return None


ORDER = Exercise(
    id="hw09-order",
    stub="""
        def quietest_first(graph):
            ...""",
    solution="""
        def quietest_first(graph):
            def attacks(square):
                return len(graph[square])

            return sorted(sorted(graph), key=attacks)""",
    cases=[ROW, STAR, board(10, 12), {3: [], 2: [1], 1: [2]}, {}, board(4, 25), board(10, 40)],
    mistakes=[
        Mistake(
            ("return len(", "return -len("),
            "Your list starts with the squares that attack the most. It must start with those "
            "that attack the fewest.",
        ),
        Mistake(
            ("sorted(graph)", "graph"),
            "If two squares attack the same number of squares, the smaller one must be first.",
        ),
        Mistake(
            ("sorted(sorted(graph), key=attacks)", "sorted(map(attacks, graph))"),
            "Those are the scores. Return the squares.",
        ),
    ],
    hints=(
        "A key function may be defined inside another function, and can then use its `graph`.",
        "If two items have the same score, `sorted` does not change their order.",
    ),
    reasoning="If a knight attacks few squares, many squares stay free. So it is a good first try.",
)

PAIR_BOUND = """
        def pair_bound(graph, free):
            paired, pairs = set(), 0
            for a in free:
                for b in free:
                    if b in graph[a] and a not in paired and b not in paired:
                        paired.update([a, b])
                        pairs += 1
            return len(free) - pairs"""

BOUND = Exercise(
    id="hw09-bound",
    stub="""
        def pair_bound(graph, free):
            ...""",
    solution=PAIR_BOUND,
    cases=[
        (ROW, [1, 2, 3, 4]),
        (ROW, [2, 3, 1, 4]),
        (STAR, [2, 3, 4]),
        (STAR, [1, 2, 3, 4]),
        (STAR, [2, 3, 4, 1]),
        (TRIANGLE, [1, 2, 3]),
        (ROW, [2, 3, 4, 1]),
        (ROW, []),
        (board(10, 30), list(range(30, 4, -1))),
    ],
    draw=some_free,
    mistakes=[
        Mistake(
            ("- pairs", "- 2 * pairs"),
            "Your bound counts only the squares with no partner. Each pair can also hold a knight.",
        ),
        Mistake(
            ("len(free) - pairs", "pairs"),
            "Your bound counts only the pairs. A square with no partner can also hold a knight.",
        ),
        Mistake(
            (" and b not in paired", ""),
            "A square that already has a partner is chosen again. No square may be in two pairs.",
        ),
        Mistake(
            (" and a not in paired", ""),
            "A square that already has a partner gets another. No square may be in two pairs.",
        ),
        Mistake(
            ("for b in free", "for b in graph[a]"),
            "A partner must be in `free`. If several are possible, take the first one in `free`.",
        ),
    ],
    hints=(
        "Keep a set of the squares that have a partner.",
        "Start from `len(free)`. How much smaller does each pair make the bound?",
    ),
    reasoning="A pair has two squares, but holds at most one knight. So each pair makes the bound "
    "1 smaller than the number of squares.",
)

PEACE = Exercise(
    id="hw09-peace",
    stub="""
        def most_knights(graph):
            ...""",
    solution=PAIR_BOUND
    + """


        def place(graph, free, placed, best):
            best = max(best, placed)
            if placed + pair_bound(graph, free) <= best:
                return best
            square, rest = free[0], free[1:]
            safe = [other for other in rest if other not in graph[square]]
            best = place(graph, safe, placed + 1, best)
            return place(graph, rest, placed, best)


        def most_knights(graph):
            def attacks(square):
                return len(graph[square])

            return place(graph, sorted(graph, key=attacks), 0, 0)""",
    other=("sorted(graph, key=attacks)", "sorted(graph)"),
    recursive=True,
    cases=[ROW, STAR, TRAP, board(10, 20), PAIRS, TRIANGLE, {}, {1: []}, board(4, 18), TWO_TRAPS],
    draw=small_graph,
    brute_force=most_by_brute_force,
    better=larger_group,
    most_calls=lambda graph: 1_500 if graph == PAIRS else None,
    mistakes=[
        Mistake(
            ("pair_bound(graph, free) <=", "len(free) <="),
            "The pair bound needs far fewer calls on this graph. First check that your "
            "`pair_bound` is right. Then find a call where the knights placed plus the bound "
            "cannot beat the best so far. Does that call return at once, even if it could equal "
            "the best?",
            when=lambda got, graph: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("return place(graph, rest, placed, best)", "return best"),
            "Your results are those of a greedy search, which always puts a knight on the first "
            "free square. What happens to the branch in which that square stays empty?",
        ),
        Mistake(
            ("placed + pair_bound", "pair_bound"),
            "Your search prunes when the bound alone does not beat the best so far. Where do you "
            "add the knights that are already placed?",
        ),
    ],
    hints=(
        "Give each call the free squares, the number of knights placed and the best so far.",
        "If you put a knight on the first free square, which squares are still free? Which are "
        "free if you do not?",
    ),
    reasoning="The ordering finds a large group of knights early. Then the bound shows that most "
    "branches cannot beat that group.",
)

HOMEWORK = Homework(
    title="Homework 09: knights at peace",
    text="""
        Put as many knights as you can on squares 1 to `last`, so that no two attack each other. Two
        knights **attack** each other if a legal move joins their squares. Books call this the
        *largest independent set* problem. Each square may hold a knight or not, so for 40 squares
        there are more than a million million ways. You will write an ordering and a bound.

        The first cell defines `attack_graph`, which makes the graph of a board. Your functions must
        work on any graph, even one with no squares. This row of four squares can hold two knights:

        `row = {1: [2], 2: [1, 3], 3: [2, 4], 4: [3]}`

        **You need:** lesson 09, sections 1 to 3. **Time:** about 75 minutes.""",
    setup=SETUP,
    parts=[
        Task(
            title="An ordering",
            text="""
                Return a list of all the graph's squares. The squares that attack the fewest other
                squares must be first. If two attack the same number, the smaller square is first.
                For `row`, the result is `[1, 4, 2, 3]`.""",
            exercise=ORDER,
        ),
        Task(
            title="A bound",
            text="""
                `free` lists the squares where a knight could still be placed. Put them into pairs,
                as follows. Take each square of `free` in order. If it has no partner yet, look for
                the first square of `free` that it attacks and that also has no partner. If there is
                one, the two squares become partners. At the end, return the number of pairs plus
                the number of squares with no partner.

                In `row`, the list `[1, 2, 3, 4]` makes two pairs, so the result is 2. The list
                `[2, 3, 1, 4]` makes one pair, 2 and 3. Squares 1 and 4 have no partner, so the
                result is 3.""",
            exercise=BOUND,
        ),
        Task(
            title="The most knights",
            text="""
                Return the largest number of knights that you can put on the graph so that no two
                attack each other. A square is **free** if it is not attacked, and you have not yet
                made a choice for it. Write a recursive search with two choices: the first free
                square gets a knight, or it stays empty. First make it right on small graphs.

                Next, use `pair_bound` to prune every branch that cannot beat the best so far,
                including a branch that can only equal it. The check counts your calls to test this.
                You may take the squares in any order. Then try it on `attack_graph(10, 36)`.""",
            exercise=PEACE,
            shown=5,
            marks=8,
        ),
        Written(
            title="Which can lose the answer?",
            text="""
                Explain why the pair bound is safe.

                One friend wants to use `len(free) // 2` as the bound, because it prunes more.
                Another friend wants to try first the squares that attack the most. Can each change
                give a wrong answer? If it can, give a small graph and a list `free` that show the
                problem. If it cannot, explain why.""",
            key="""
                The two squares of a pair attack each other, so they hold one knight at most. So
                does a single square. Every free square is in just one pair or is single, so no more
                knights can be added than the bound says.

                The first friend's bound is unsafe. With two free squares and no link it says 1,
                though 2 knights fit. The second friend's answer stays right. An ordering changes
                only when a branch is tried, and a safe bound prunes only those that cannot win. It
                may cost more calls.""",
            rubric={
                "A pair holds one knight at most, and no square is in two pairs": 2,
                "A case in which half of the free squares is too low": 1,
                "An ordering can cost time, but never the answer": 1,
            },
        ),
    ],
)

"""Homework for lesson 09: a largest independent set, by branch and bound.

To vary it, give `kl.legal_moves` another `leap` in the setup, or cut other squares from the board.
Then count the calls afresh, with the pair bound and without it, and set the limits in between.
"""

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
        Mistake(("return len(", "return -len("), "Low scores go first, so fewest means lowest."),
        Mistake(("sorted(graph)", "graph"), "In a tie, the smaller square goes first."),
        Mistake(
            ("sorted(sorted(graph), key=attacks)", "sorted(map(attacks, graph))"),
            "Those are the scores. Return the squares.",
        ),
    ],
    hints=(
        "A key function may be defined inside another function, and can then use its `graph`.",
        "`sorted` leaves items that tie in the order in which it found them.",
    ),
    reasoning="A knight that attacks few squares leaves many free, so it is a good first try.",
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
    mistakes=[
        Mistake(("- pairs", "- 2 * pairs"), "One square of each pair can still hold a knight."),
        Mistake(("len(free) - pairs", "pairs"), "A square with no partner can hold a knight too."),
        Mistake((" and b not in paired", ""), "No square may be in two pairs: that is unsafe."),
        Mistake((" and a not in paired", ""), "Once a square has a partner, go on to the next."),
        Mistake(
            ("for b in free", "for b in graph[a]"),
            "A partner must be in `free`, and the first there that will do.",
        ),
    ],
    hints=(
        "Keep a set of the squares that have a partner.",
        "Start from `len(free)`. By how much does each pair lower it?",
    ),
    reasoning="Each pair holds one knight at most, so each takes one off the number of squares.",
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
    cases=[ROW, STAR, board(10, 26), TRIANGLE, {}, {1: []}, board(10, 30), board(10, 36)],
    most_calls=lambda graph: 2_000,
    mistakes=[
        Mistake(
            ("pair_bound(graph, free) <=", "len(free) <="),
            "The search needs a tighter prune. Does it use `pair_bound`?",
            when=lambda got, graph: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("return place(graph, rest, placed, best)", "return best"),
            "That is greedy. A free square may also be left empty, and that branch must be tried.",
        ),
        Mistake(
            ("placed + pair_bound", "pair_bound"),
            "The bound counts only the knights still to come. Add those that are placed.",
        ),
    ],
    hints=(
        "Each call is handed the free squares, the number of knights placed and the best so far.",
        "With a knight on the first free square, which squares are still free? And without one?",
    ),
    reasoning="The ordering finds a large army early, and the bound then shows that most branches "
    "cannot beat it.",
)

HOMEWORK = Homework(
    title="Homework 09: knights at peace",
    text="""
        Put as many knights as you can on squares 1 to `last`, so that no two attack each other. Two
        knights **attack** each other if a legal move joins their squares. Books call this the
        *largest independent set* problem. Each square may hold a knight or not, so 40 squares give
        over a million million ways. You will need an ordering and a bound.

        The first cell defines `attack_graph`, which makes the graph of a board. Your functions must
        work on any graph, such as this row of four squares, which has room for two knights:

        `row = {1: [2], 2: [1, 3], 3: [2, 4], 4: [3]}`

        **You need:** lesson 09, sections 1 to 3. **Time:** about 75 minutes.""",
    setup=SETUP,
    parts=[
        Task(
            title="An ordering",
            text="""
                Return a list of all the graph's squares, with those that attack the fewest first.
                In a tie, the smaller square goes first. For `row`, that is `[1, 4, 2, 3]`.""",
            exercise=ORDER,
        ),
        Task(
            title="A bound",
            text="""
                `free` lists the squares that could still take a knight. Go through it in order. If
                a square has no partner yet, pair it with the first square of `free` that it attacks
                and that has no partner either, if there is one. Return the number of pairs, plus
                the number of squares left single.

                In `row`, the list `[1, 2, 3, 4]` makes two pairs, and gives 2. The list
                `[2, 3, 1, 4]` pairs 2 with 3, leaves two squares single, and gives 3.""",
            exercise=BOUND,
        ),
        Task(
            title="The most knights",
            text="""
                Return the most knights that can stand on the graph in peace. Write a recursive
                search with two choices: the first free square gets a knight, or it stays empty. Get
                it right on small graphs first. Then add your ordering and your bound, because the
                check counts your calls.""",
            exercise=PEACE,
        ),
        Written(
            title="Which can lose the answer?",
            text="""
                Explain why the pair bound is safe. One friend wants to use `len(free) // 2` in its
                place, since that prunes more. Another wants to try the squares that attack the most
                first. For each friend, either give a small graph and a list `free` that show the
                danger, or explain why the answer must stay right.""",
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

"""Exercises and quiz for lesson 09: orderings, bounds and cut squares."""

from collections.abc import Callable
from itertools import pairwise, permutations
from math import inf
from numbers import Real
from typing import Any

import knightlib as kl
from knightlib.practice.exercise import Choice, Exercise, Mistake, TooManyCalls, Typed
from knightlib.world import Graph, flood

BASE_4 = kl.move_graph(4)
LINE = {1: (2,), 2: (1, 3), 3: (2,)}
STAR = {1: (2, 4, 6), 2: (1,), 4: (1,), 6: (1,)}
LOOP = {1: (2, 4), 2: (1, 3), 3: (2, 4), 4: (1, 3)}
FORK = {1: (2, 4), 2: (1,), 3: (4,), 4: (1, 3)}  # the second branch wins by one move
# After the first tail, the second can only tie and the third falls short.
TAILS = {1: (2, 4, 6), 2: (1, 3), 3: (2, 8), 8: (3,), 4: (1, 5), 5: (4, 10), 10: (5,)}
TAILS |= {6: (1, 7), 7: (6,)}


def in_reach(graph: Graph, square: int, visited: set[int]) -> set[int]:
    """The lesson's function of the same name."""
    return flood(graph, square, visited).keys() - {square}


def half_bound(graph: Graph, square: int, visited: set[int]) -> int:
    """The lesson's bound that guesses too low."""
    return kl.reach_bound(graph, square, visited) // 2


def one_short(graph: Graph, square: int, visited: set[int]) -> int:
    """One fewer than the unvisited squares, so it shows whether `visited` holds `square`."""
    return max(0, len(graph) - len(visited) - 1)


def puts_outer_first(order: Callable) -> str | None:
    scores = {square: order(BASE_4, square, {1}) for square in sorted(BASE_4)[1:]}
    if not all(isinstance(score, Real) for score in scores.values()):
        return "An ordering returns a number: the score of `square`."
    for a, b in permutations(scores, 2):
        both = f"Square {a} scores {scores[a]} and square {b} scores {scores[b]}"
        if kl.ring(a) == kl.ring(b) and scores[a] != scores[b]:
            return f"{both}, but they are on the same ring."
        if kl.ring(a) < kl.ring(b) and scores[a] <= scores[b]:
            return f"{both}, but square {b} is further out and must go first."
    return None


OUTERMOST = Exercise(
    id="09-outermost",
    solution="""
        def outermost_first(graph, square, visited):
            return -kl.ring(square)""",
    other=("-kl.ring(square)", "1 / (1 + kl.ring(square))"),
    judge=puts_outer_first,
    mistakes=[
        Mistake(
            ("-kl", "kl"),
            "Low scores go first, so this tries the inner rings first.",
            when=lambda order: order(BASE_4, 2, {1}) < order(BASE_4, 10, {1}),
        )
    ],
    hints=(
        "The search tries the lowest score first. Which rings need the low scores?",
        "A score may be negative.",
    ),
    reasoning="A minus sign turns the largest ring into the lowest score. An ordering is handed "
    "all three arguments, but need not use them all. Enter it in the race of section 7.",
)


def pruned_search(
    graph: Graph, path: list[int], best: list[int], bound: Callable, slack: float = 0
) -> tuple[list[int], int]:
    """The lesson's search, with `slack` added to the bound: its result, and its number of calls."""
    best, calls = max(best, path, key=len), 1
    if len(path) + bound(graph, path[-1], set(path)) + slack > len(best):
        for square in graph[path[-1]]:
            if square not in path:
                best, below = pruned_search(graph, [*path, square], best, bound, slack)
                calls += below
    return best, calls


def search(graph: Graph, path: list[int], best: list[int], bound: Callable) -> list[int]:
    """The lesson's function of the same name."""
    return pruned_search(graph, path, best, bound)[0]


def keeps_the_longest(
    walk: Any, graph: Graph, path: list[int], best: list[int], bound: Callable
) -> str | None:
    if not isinstance(walk, list | tuple) or not walk:
        return "Return the best walk, as a list of squares."
    linked = all(b in graph.get(a, ()) for a, b in pairwise(walk))
    starts_well = list(walk) == best or list(walk[: len(path)]) == path
    if not (linked and starts_well and len(set(walk)) == len(walk)):
        return "That is neither `best` nor a walk in this graph that starts with `path`."
    if len(walk) < len(longest := pruned_search(graph, path, best, bound)[0]):
        return f"Your search lost a longer walk: `{longest}`."
    return None


def prunes_like(slack: float) -> Callable[..., bool]:
    """A test for a search that makes as many calls as one whose bound is too high by `slack`."""
    return lambda got, graph, path, best, bound: (
        isinstance(got, TooManyCalls)
        and got.calls == pruned_search(graph, path, best, bound, slack)[1]
    )


TEST = "len(path) + bound(graph, path[-1], set(path)) <= len(best)"

PRUNE = Exercise(
    id="09-write-prune",
    solution=f"""
        def my_search(graph, path, best, bound):
            if len(path) > len(best):
                best = path.copy()
            if {TEST}:
                return best
            for square in graph[path[-1]]:
                if square not in path:
                    path.append(square)
                    best = my_search(graph, path, best, bound)
                    path.pop()
            return best""",
    other=(TEST, "len(path) - 1 + bound(graph, path[-1], set(path)) < len(best)"),
    cases=[
        (FORK, [1], [], kl.reach_bound),
        (TAILS, [1], [], kl.reach_bound),
        (TAILS, [1, 6], [1, 2, 3, 8], kl.reach_bound),
        (BASE_4, [1, 10, 3, 6, 15], [], kl.reach_bound),
        (BASE_4, [1], [], kl.cut_square_bound),
    ],
    judge=keeps_the_longest,
    given={"search": search},
    forbid=("search", "kl.backtrack", "kl.knight_search", "kl.explore", "kl.best_known"),
    most_calls=lambda *case: pruned_search(*case)[1],
    mistakes=[
        Mistake(
            (TEST, "False"),
            "Your search makes as many calls as one with no prune. Does your test compare with "
            "`best`, and end in a `return`? Is the bound given `path[-1]` and `set(path)`?",
            when=prunes_like(inf),
        ),
        Mistake(
            ("<=", "<"),
            "You still explore a branch that can only tie. A tie is no improvement, so prune it "
            "too. Check for `<` in place of `<=`, and that both sides count squares.",
            when=prunes_like(1),
        ),
        Mistake(
            ("len(path) + bound", "len(path) - 1 + bound"),
            "You prune a branch that would win by one move. Does one side of your test count "
            "moves, and the other squares?",
        ),
        Mistake(
            ("len(path) + bound", "bound"),
            "The bound counts only the moves still to come. Add what the path has already.",
        ),
        Mistake(
            ("<=", ">"),
            "The test is the wrong way round: it leaves just the branches that might win.",
        ),
        Mistake(
            ("        return best", "        return"),
            "A pruned call handed back `None`. It must hand back the best so far, like any other.",
            when=lambda got, *case: isinstance(got, TypeError) and "NoneType" in str(got),
        ),
        Mistake(
            ("        return best", "        return path"),
            "Only the path that it started with came back. Does a pruned call hand back `best`, "
            "and not `path`? And is a branch pruned only when it cannot win?",
            when=lambda got, graph, path, best, bound: got == path,
        ),
        Mistake(
            ("+ bound(", "+ kl.reach_bound("),
            "Use the `bound` that your search is handed. In this case it is better than reach.",
            when=lambda got, graph, path, best, bound: (
                isinstance(got, TooManyCalls) and bound is not kl.reach_bound
            ),
        ),
        Mistake(
            ("<=", "=="),
            "You prune some hopeless branches, but not all. Prune one that falls short of `best`, "
            "and one that can only tie.",
            when=lambda got, *case: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("graph, path[-1], set", "graph, square, set"),
            "`square` has no value until the loop starts. The knight is on `path[-1]`.",
            when=lambda got, *case: isinstance(got, NameError) and "'square'" in str(got),
        ),
        Mistake(
            ("bound(graph, path[-1], set(path))", "bound"),
            "`bound` is a function. Call it to get a number: `bound(graph, path[-1], set(path))`.",
            when=lambda got, *case: isinstance(got, TypeError) and "'function'" in str(got),
        ),
        Mistake(
            ("<= len(best)", "<= best"),
            "You compare a number with a list. `best` and `path` are walks: use their lengths.",
            when=lambda got, *case: isinstance(got, TypeError) and "'int' and 'list'" in str(got),
        ),
    ],
    hints=(
        "The knight is on `path[-1]`, and has visited `set(path)`. Each further move adds one "
        "square. How many squares could this path have in the end, at most?",
        "If that is no more than `len(best)`, skip the loop: hand `best` back at once.",
    ),
    reasoning="No walk below this node can have more than `len(path)` plus the bound squares. If "
    "that does not beat `best`, the loop could only hand `best` back unchanged, so the call may do "
    "that now. The answer is the same, and just as sure.",
)

COLOUR = Exercise(
    id="09-colour",
    solution="odd_needed = 4",
    mistakes=[
        Mistake("odd_needed = 0", "That would do for the reach bound, but colours must alternate."),
        Mistake("odd_needed = 8", "That would allow 17 more moves. How many does the knight need?"),
        Mistake("odd_needed = 3", "Then the bound is 7, and 12 + 7 does not beat 20."),
        Mistake("odd_needed = 5", "Fewer will do. After the last odd square comes one more move."),
        Mistake("odd_needed = 9", "That is how many moves it needs. How many land on odd squares?"),
    ],
    hints=(
        "How many more moves does the knight need to beat the best so far? A tie is pruned.",
        "Write even, odd, even, odd, and so on for that many moves. Count the odd ones.",
    ),
    reasoning="To beat 20, the knight needs 9 more moves. They start and end on even squares, so "
    "they use 5 even squares and 4 odd ones. The other even squares are of no use.",
)

CHAIN = Exercise(
    id="09-best-chain",
    solution="more_moves = 5",
    mistakes=[
        Mistake(
            "more_moves = 9",
            "That adds up both sides. The knight stands on a door, so it gets only one of them.",
        ),
        Mistake(
            "more_moves = 4",
            "That is the chain through squares 9, 8, 11 and 10. Add up the one through square 3.",
        ),
        Mistake(
            "more_moves = 6",
            "Count only the moves still to come. With square 1 gone, block A is no longer a loop.",
        ),
        Mistake(
            "more_moves = 7",
            "That was the bound at the start. Find the blocks afresh, without square 1.",
        ),
        Mistake(
            "more_moves = 8",
            "Did you add up squares? A block allows one move fewer than it has squares.",
        ),
        Mistake("more_moves = 3", "That is one loop. A chain may go through several blocks."),
    ],
    hints=(
        "Without square 1, the loop 1, 2, 3, 4 falls into two blocks of one link each.",
        "Two chains start at square 4: one through square 3, and one through squares 9 and 11. "
        "Add up each, and take the larger.",
    ),
    reasoning="Square 3 has become a cut square. One chain is the link to 3, the link to 2 and the "
    "loop there: 1 + 1 + 3 = 5. The other is 3 + 1 = 4. With one move made, this branch gives at "
    "most 6. So a best so far of 7 prunes it, which reach could not do.",
)

TIPS = Exercise(
    id="09-tips",
    solution="""
        def tip_bound(graph, square, visited):
            squares = in_reach(graph, square, visited)
            tips = 0
            for here in squares:
                links = [t for t in graph[here] if t in squares or t == square]
                if len(links) == 1:
                    tips += 1
            return len(squares) - tips + min(tips, 1)""",
    other=("t in squares or t == square", "t not in visited - {square}"),
    given={"in_reach": in_reach},
    cases=[
        (LINE, 1, {1}),
        (STAR, 1, {1}),
        (LOOP, 1, {1}),
        (LINE, 3, {1, 2, 3}),
        (BASE_4, 1, {1}),
        (BASE_4, 3, {1, 10, 3}),
        (BASE_4, 5, {1, 14, 5}),
    ],
    mistakes=[
        Mistake(
            (" + min(tips, 1)", ""),
            "A walk can end on a tip, so one of them counts. Without it the bound is too low.",
        ),
        Mistake(
            ("in_reach(graph, square, visited)", "in_reach(graph, square, visited) | {square}"),
            "The knight's own square takes no move. Count links to it, but not the square itself.",
        ),
        Mistake(("min(tips, 1)", "1"), "Add the one only if there is a tip."),
        Mistake((" or t == square", ""), "A link to the knight's own square counts too."),
        Mistake(
            ("len(links) == 1", "len(graph[here]) == 1"),
            "Links to squares that the knight has left are of no use. Do not count them.",
        ),
    ],
    hints=(
        "For each square in `squares`, count its links that lead to `squares` or to `square`.",
        "Count the squares with exactly one such link. Take them all away, then put one back if "
        "there were any.",
    ),
    reasoning="A square in the middle of a walk needs two links, one in and one out. A tip has "
    "one, so it can only be the last square. That holds at every node, so the bound is safe.",
)

LONG = list(kl.best_known(4).walk.squares)

LIE = Exercise(
    id="09-lie",
    solution="""
        def lies(bound, graph, path):
            found = []
            for made in range(len(path)):
                visited = set(path[: made + 1])
                to_come = len(path) - 1 - made
                if bound(graph, path[made], visited) < to_come:
                    found.append(path[made])
            return found""",
    cases=[
        (half_bound, LINE, [1, 2, 3]),
        (kl.reach_bound, LINE, [1, 2, 3]),
        (half_bound, STAR, [1, 2]),
        (one_short, LINE, [1, 2, 3]),
        (half_bound, BASE_4, list(kl.greedy_walk(4).squares)),
        (half_bound, BASE_4, LONG[:-2]),
        (kl.cut_square_bound, BASE_4, LONG),
    ],
    mistakes=[
        Mistake(
            ("len(path) - 1 - made", "len(path) - made"),
            "You report a bound that is exactly right. It lies only if it is less than the moves "
            "still to come, and on the last square there are none.",
        ),
        Mistake(
            ("< to_come", "> to_come"),
            "A bound that is too high is only loose. It lies when it is less than the moves still "
            "to come.",
        ),
        Mistake(
            ("len(path) - 1 - made", "made"),
            "Compare the bound with the moves still to come, not with the moves already made.",
        ),
        Mistake(("made + 1]", "made]"), "The square that the knight stands on is visited too."),
        Mistake(("append(path[made])", "append(made)"), "List the squares, not their indexes."),
        Mistake(
            ("path[: made + 1]", "path"),
            "Squares later in the walk have not been visited yet.",
        ),
    ],
    hints=(
        "After `made` moves the knight is on `path[made]`. How many moves are still to come?",
        "Compare that number with `bound(graph, path[made], set(path[: made + 1]))`.",
    ),
    reasoning="The rest of the walk shows that so many moves are possible, so a smaller bound is "
    "false. Passing this test does not make a bound safe: it may lie on some other walk.",
)

EXERCISES = [OUTERMOST, PRUNE, LIE, COLOUR, CHAIN, TIPS]

QUIZ = [
    Choice(
        "09-order",
        "A search with no bound runs to its end. What can a different ordering change?",
        right="How soon it meets a longest walk.",
        why="The same nodes are entered, in a different order.",
        wrong={
            "How many nodes it enters.": "With no bound, it enters every node of the same tree.",
            "The length of the longest walk that it reports.": "It looks at every walk either way.",
            "Whether its answer is proved.": "A search of the whole tree is a proof in any order.",
        },
    ),
    Typed(
        "09-prune",
        "The best walk so far has 30 moves. On another branch the knight has made 18. "
        "What is the largest value of the bound for which this branch is pruned?",
        right=30 - 18,
        why="Then the branch could at most equal the best so far, and a tie is no improvement.",
        wrong={
            11: "That is pruned, but so is a branch that can only tie.",
            13: "Then the branch might reach 31 moves, so it must be explored.",
            30: "The bound counts only the moves still to come. Add the 18 already made.",
        },
    ),
    Typed(
        "09-chain",
        "The knight stands on a cut square with three tails: plain chains of 4, 6 and 7 unvisited "
        "squares, with no other links. How many more moves can it make?",
        right=max(4, 6, 7),
        why="It can enter only one tail, because the way back is through a visited square.",
        wrong={
            4 + 6 + 7: "That is the reach bound. How would it get from one tail to another?",
            6 + 7: "That would pass through the cut square, but the knight starts there.",
            6: "Each of the 7 squares in the longest tail takes a move.",
        },
    ),
    Choice(
        "09-safe",
        "Two bounds are both safe: never too low. Which of these is sure to be safe too?",
        right="The smaller of the two.",
        why="Neither is below the truth, so the smaller is not. It prunes whatever either would.",
        wrong={
            "The smaller of the two, less one.": "A safe bound may be exactly right already.",
            "The larger minus the smaller.": "If they agree, that is 0, with moves still to make.",
            "Half of the larger.": "Both may be exactly right, and then half is too low.",
        },
    ),
    Choice(
        "09-trust",
        "With a bound that sometimes guesses too low, a search finishes and reports 100 moves. "
        "What do you know?",
        right="The longest walk has at least 100 moves.",
        why="The walk that it found is real. Only the claim that none is longer is spoilt.",
        wrong={
            "The longest walk has exactly 100 moves.": "A longer one may have been pruned.",
            "The longest walk has more than 100 moves.": "It may, but the search may also have "
            "been lucky.",
            "Nothing, as the walk may be illegal.": "A bound only removes branches. Every move "
            "that the search makes is still legal.",
        },
    ),
]

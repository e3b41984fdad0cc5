"""Exercises and quiz for lesson 09: orderings, bounds and cut squares."""

from collections.abc import Callable
from itertools import combinations, pairwise, permutations
from numbers import Real
from random import Random
from typing import Any

import knightlib as kl
from knightlib.content.from_lesson09 import in_reach, search
from knightlib.practice.exercise import Choice, Exercise, Mistake, TooManyCalls, Typed
from knightlib.world import Graph

BASE_4 = kl.move_graph(4)
LONG = list(kl.best_known(4).walk.squares)
LINE = {1: (2,), 2: (1, 3), 3: (2,)}
STAR = {1: (2, 4, 6), 2: (1,), 4: (1,), 6: (1,)}
LOOP = {1: (2, 4), 2: (1, 3), 3: (2, 4), 4: (1, 3)}
FORK = {1: (2, 4), 2: (1,), 3: (4,), 4: (1, 3)}  # the second branch wins by one move
# After the first tail, the second can only equal it, and the third is shorter.
TAILS = {1: (2, 4, 6), 2: (1, 3), 3: (2, 8), 8: (3,), 4: (1, 5), 5: (4, 10), 10: (5,)}
TAILS |= {6: (1, 7), 7: (6,)}


def half_bound(graph: Graph, square: int, visited: set[int]) -> int:
    return kl.reach_bound(graph, square, visited) // 2


def one_short(graph: Graph, square: int, visited: set[int]) -> int:
    """One fewer than the unvisited squares, so it shows whether `visited` holds `square`."""
    return max(0, len(graph) - len(visited) - 1)


def small_graph(rng: Random) -> dict[int, list[int]]:
    squares = range(1, rng.randint(3, 8) + 1)
    links = [pair for pair in combinations(squares, 2) if rng.random() < 0.35]
    return {a: [b for b in squares if (min(a, b), max(a, b)) in links] for a in squares}


def knight_in_small_graph(rng: Random) -> tuple[dict[int, list[int]], int, set[int]]:
    """A bound's arguments, at the start or after one move."""
    graph = small_graph(rng)
    square = rng.choice([1, *graph[1]])
    return graph, square, {1, square}


def puts_outer_first(order: Callable) -> str | None:
    scores = {square: order(BASE_4, square, {1}) for square in sorted(BASE_4)[1:]}
    if not all(isinstance(score, Real) for score in scores.values()):
        return "An ordering returns a number: the score of `square`."
    for a, b in permutations(scores, 2):
        both = f"Square {a} scores {scores[a]} and square {b} scores {scores[b]}"
        if kl.ring(a) == kl.ring(b) and scores[a] != scores[b]:
            return f"{both}, but they are on the same ring."
        if kl.ring(a) < kl.ring(b) and scores[a] <= scores[b]:
            return f"{both}, but square {b} is on a larger ring, and needs a lower score."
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
            "Your ordering tries square 2 before square 10, which is on a larger ring. Remember "
            "that the lowest score is tried first.",
            when=lambda order: order(BASE_4, 2, {1}) < order(BASE_4, 10, {1}),
        )
    ],
    hints=(
        "The search tries the lowest score first. Which rings need the low scores?",
        "A score may be negative.",
    ),
    reasoning="With a minus sign, the largest ring gets the lowest score. An ordering is given "
    "three arguments, but it does not have to use them all. Try yours in the race of section 7.",
)


def calls_allowed(graph: Graph, path: list[int], best: list[int], bound: Callable) -> int | None:
    """The calls of `search`, if `best` cannot be beaten. Only then is it the same in any order."""

    def calls(walk: list[int]) -> int:
        if len(walk) + bound(graph, walk[-1], set(walk)) <= len(best):
            return 1
        return 1 + sum(calls([*walk, square]) for square in graph[walk[-1]] if square not in walk)

    return calls(path) if best and search(graph, path.copy(), best, bound) == best else None


def keeps_the_longest(
    walk: Any, graph: Graph, path: list[int], best: list[int], bound: Callable
) -> str | None:
    if not isinstance(walk, list | tuple) or not walk:
        return "Return the best walk, as a list of squares."
    linked = all(b in graph.get(a, ()) for a, b in pairwise(walk))
    starts_well = list(walk) == best or list(walk[: len(path)]) == path
    if not (linked and starts_well and len(set(walk)) == len(walk)):
        return "That is not `best`, and it is not a walk in this graph that starts with `path`."
    if len(walk) < len(longest := search(graph, path.copy(), best, bound)):
        return f"There is a longer walk than yours: `{longest}`."
    return None


TEST = "len(path) + bound(graph, path[-1], set(path)) <= len(best)"
BOUND_ALONE = (  # whether `best` is counted in squares or in moves
    "Your search prunes when the bound alone does not beat `best`. But the bound counts only the "
    "future moves. Where do you add the length of the path?"
)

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
        (TAILS, [1], [1, 2, 3, 8], kl.reach_bound),
        (BASE_4, [1, 10, 3, 6, 15], [], kl.reach_bound),
        (BASE_4, [1, 10, 3, 6, 15, 2, 5], LONG[:19], kl.reach_bound),
        (BASE_4, [1, 10, 3], LONG, kl.cut_square_bound),
    ],
    draw=lambda rng: (small_graph(rng), [1], [], kl.reach_bound),
    judge=keeps_the_longest,
    given={"search": search},
    forbid=("search", "kl.backtrack", "kl.knight_search", "kl.explore", "kl.best_known"),
    most_calls=calls_allowed,
    mistakes=[
        Mistake(
            ("<=", "<"),
            "No walk here is longer than `best`, and the bound can show that with fewer calls. "
            "Watch your search, and find a call where the path and `bound` together cannot beat "
            "`best`. Does that call return at once, even if it could equal `best`? Is `bound` "
            "given all the squares of the path?",
            when=lambda got, *case: isinstance(got, TooManyCalls),
        ),
        Mistake(
            ("len(path) + bound", "len(path) - 1 + bound"),
            "Your search prunes a branch that would win by one move. Do both sides of your test "
            "count the same thing: both moves, or both squares?",
        ),
        Mistake(("len(path) + bound", "bound"), BOUND_ALONE),
        Mistake(("len(path) + bound", "1 + bound"), BOUND_ALONE),
        Mistake(
            ("        return best", "        return"),
            "Your code got `None` where it needs a walk or a number. Every "
            "call must return the best so far, even when it prunes.",
            when=lambda got, *case: got is None or "NoneType" in str(got),
        ),
        Mistake(
            ("        return best", "        return path.copy()"),
            "Your search finds a longer walk, and then loses it. What does a call return when it "
            "prunes? The waiting call stores that as its best so far.",
        ),
        Mistake(
            ("        return best", "        return path"),
            "The result is only the starting path. Watch your search. Which calls prune, and what "
            "does each of them return?",
            when=lambda got, graph, path, best, bound: got == path,
        ),
        Mistake(
            ("graph, path[-1], set", "graph, square, set"),
            "`square` was used before it had a value. The knight's square is `path[-1]`.",
            when=lambda got, *case: isinstance(got, NameError) and "'square'" in str(got),
        ),
        Mistake(
            ("bound(graph, path[-1], set(path))", "bound"),
            "A function was used as if it were a value. `bound` is a function, so call it to get "
            "a number: `bound(graph, path[-1], set(path))`.",
            when=lambda got, *case: isinstance(got, TypeError) and "'function'" in str(got),
        ),
        Mistake(
            ("<= len(best)", "<= best"),
            "A number was compared with a list, or added to one. `path` and `best` are lists. "
            "Where does your test need their lengths?",
            when=lambda got, *case: isinstance(got, TypeError) and "'int' and 'list'" in str(got),
        ),
    ],
    hints=(
        "The knight is on `path[-1]`, and has visited `set(path)`. Each extra move adds one "
        "square. What is the largest number of squares that this path could have at the end?",
        "If that number is not more than `len(best)`, return `best` before the loop.",
    ),
    reasoning="Add `len(path)` and the bound. No walk below this node has more squares than that "
    "total. If the total does not beat `best`, the loop cannot change `best`. So the call can "
    "return `best` now, and the search gives the same answer.",
)

COLOUR = Exercise(
    id="09-colour",
    solution="odd_needed = 4",
    mistakes=[
        Mistake(
            "odd_needed = 0",
            "With no odd squares, the knight can make only 1 move. Each move changes colour.",
        ),
        Mistake("odd_needed = 8", "That would allow 17 more moves. How many does the knight need?"),
        Mistake("odd_needed = 3", "Then the bound is 7, and 12 + 7 does not beat 20."),
        Mistake("odd_needed = 5", "Fewer are enough. The last move can go to an even square."),
        Mistake("odd_needed = 9", "It needs 9 more moves. How many of them go to odd squares?"),
    ],
    hints=(
        "How many more moves does the knight need to beat the best so far? A branch that can only "
        "equal it is pruned.",
        "Write even, odd, even, odd, and so on for that many moves. Count the odd ones.",
    ),
    reasoning="To beat 20, the knight needs 9 more moves. The first and the last go to even "
    "squares, so they need 5 even squares and 4 odd squares. The other even squares do not help.",
)

CHAIN = Exercise(
    id="09-best-chain",
    solution="more_moves = 5",
    mistakes=[
        Mistake(
            "more_moves = 9",
            "9 is the total for all the blocks. The knight is on a cut square, so it can use the "
            "blocks on only one side.",
        ),
        Mistake(
            "more_moves = 4",
            "The chain through squares 9, 8, 11 and 10 allows 4. What does the chain through "
            "square 3 allow?",
        ),
        Mistake(
            "more_moves = 6",
            "No chain allows 6 more moves. Count only the moves after square 4. Without square 1, "
            "is block A still one block?",
        ),
        Mistake(
            "more_moves = 7",
            "7 was the bound at the start. Find the blocks again, without square 1.",
        ),
        Mistake(
            "more_moves = 8",
            "Did you add up squares? A block allows one move fewer than its number of squares.",
        ),
        Mistake("more_moves = 3", "One loop allows 3. A chain may go through several blocks."),
    ],
    hints=(
        "Without square 1, the loop 1, 2, 3, 4 becomes two blocks, with one link each.",
        "Two chains start at square 4. One goes through square 3, and the other through squares 9 "
        "and 11. Add up the moves of each chain, and take the larger total.",
    ),
    reasoning="Square 3 has become a cut square. One chain is the link to 3, the link to 2 and the "
    "loop there: 1 + 1 + 3 = 5. The other is 3 + 1 = 4. One move is already made, so no walk on "
    "this branch has more than 6. If the best so far is 7, this bound prunes the branch. The reach "
    "bound does not.",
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
    draw=knight_in_small_graph,
    mistakes=[
        Mistake(
            (" + min(tips, 1)", ""),
            "Your bound equals the number of squares in reach that are not tips. But a walk can "
            "end on a tip, so the bound must be 1 more if there is a tip.",
        ),
        Mistake(
            ("in_reach(graph, square, visited)", "in_reach(graph, square, visited) | {square}"),
            "Your bound treats the knight's own square as a square in reach. Count the links to "
            "it, but do not count the square itself.",
        ),
        Mistake(
            ("min(tips, 1)", "1"),
            "Your bound is 1 too high when there is no tip. Add 1 only if there is a tip.",
        ),
        Mistake((" or t == square", ""), "A link to the knight's own square also counts."),
        Mistake(
            ("len(links) == 1", "len(graph[here]) == 1"),
            "Your bound counts links to squares that the knight visited earlier. It cannot use "
            "those links.",
        ),
    ],
    hints=(
        "For each square in reach, count its links to other squares in reach, and to `square`.",
        "Count the squares that have exactly one such link. Subtract that count from the number "
        "of squares in reach. Then add 1 if the count was not 0.",
    ),
    reasoning="A square in the middle of a walk needs two links: one to enter it, and one to go "
    "on. A tip has only one, so it can only be the last square. This is true at every node, so "
    "the bound is safe.",
)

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
            "You also list the squares where the bound is exactly right. How many moves come "
            "after the last square? Is a bound that equals this number too low?",
        ),
        Mistake(
            ("< to_come", "> to_come"),
            "You list the squares where the bound is too high. That is safe. List the squares "
            "where it is too low.",
        ),
        Mistake(
            ("len(path) - 1 - made", "made"),
            "Compare the bound with the moves after this square, not with the moves before it.",
        ),
        Mistake(("made + 1]", "made]"), "The square that the knight is on must be in `visited`."),
        Mistake(("append(path[made])", "append(made)"), "List the squares, not their indexes."),
        Mistake(
            ("path[: made + 1]", "path"),
            "The squares later in the walk are not visited yet, so they must not be in `visited`.",
        ),
    ],
    hints=(
        "After `made` moves, the knight is on `path[made]`. How many moves come after that?",
        "Compare that number with `bound(graph, path[made], set(path[: made + 1]))`.",
    ),
    reasoning="The rest of the walk shows that this many moves are possible, so a smaller bound "
    "is wrong. A bound that passes this test may still be unsafe. It may be too low on another "
    "walk.",
)

EXERCISES = [OUTERMOST, PRUNE, LIE, COLOUR, CHAIN, TIPS]

QUIZ = [
    Choice(
        "09-order",
        "A search with no bound runs to its end. What can a different ordering change?",
        right="How soon it finds a longest walk.",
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
        why="With a bound of 12, the branch can at most equal the best so far. It cannot beat it.",
        wrong={
            11: "That is pruned, but so is a branch that can only equal the best so far.",
            13: "Then the branch might reach 31 moves, so it must be explored.",
            30: "The bound counts only the future moves. Add the 18 that are already made.",
        },
    ),
    Typed(
        "09-chain",
        "The knight is on a cut square that has three tails. They are lines of 4, 6 and 7 "
        "unvisited squares, with no other links. At most how many more moves can it make?",
        right=max(4, 6, 7),
        why="It can enter only one tail, because the way back is through a visited square.",
        wrong={
            4 + 6 + 7: "That is the reach bound. How would it get from one tail to another?",
            6 + 7: "To use two tails, it would have to come back through the cut square.",
            6: "Each of the 7 squares in the longest tail adds one move.",
        },
    ),
    Choice(
        "09-safe",
        "Two bounds are both safe: never too low. Which of these is always safe too?",
        right="The smaller of the two.",
        why="The smaller is one of the two, so it is never too low. It prunes every branch that "
        "either of them prunes.",
        wrong={
            "The smaller of the two, minus 1.": "A safe bound may be exactly right already.",
            "The larger minus the smaller.": "If they are equal, that is 0, which may be too low.",
            "Half of the larger.": "Both may be exactly right, and then half is too low.",
        },
    ),
    Choice(
        "09-trust",
        "A search uses a bound that is sometimes too low. It finishes with a walk of 100 moves. "
        "What do you know?",
        right="The longest walk has at least 100 moves.",
        why="The walk that it found is legal. But the search does not prove that none is longer.",
        wrong={
            "The longest walk has exactly 100 moves.": "A longer one may have been pruned.",
            "The longest walk has more than 100 moves.": "That is possible, but the search may "
            "also have found the longest.",
            "Nothing. The walk may be illegal.": "A bound only removes branches. Every move "
            "that the search makes is still legal.",
        },
    ),
]

"""Homework for lesson 03: a stricter digit rule, with its checker and its greedy walk.

To vary it, have the knight remember three squares, or compare each new square only with the one
before the knight's own. Change `strict_moves` in all three solutions.
"""

from random import Random

import knightlib as kl
from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

STRICT_MOVES = """
        def strict_moves(path, base):
            recent = set()
            for square in path[-2:]:
                recent.update(kl.digit_set(square, base))
            unvisited = [target for target in kl.neighbours(path[-1]) if target not in path]
            return [to for to in unvisited if len(recent & kl.digit_set(to, base)) == 0]"""

MOVES = Exercise(
    id="hw03-moves",
    unordered=True,
    stub="""
        def strict_moves(path, base):
            ...""",
    solution=STRICT_MOVES,
    cases=[
        ([1], 10),
        ([1, 20], 10),
        ([1, 20, 5], 10),
        ([1], 2),
        ([1, 10], 4),
        ([1, 10, 3], 4),
        *[([1, 10, 3, 6, 9, 4, 7, 2, 5, 8][:size], 11) for size in range(2, 11)],
    ],
    mistakes=[
        Mistake(
            ("[-2:]", "[-1:]"),
            "Your results follow the lesson's rule. The previous square's digits matter too.",
        ),
        Mistake(
            ("[-2:]", "[-3:]"),
            "Your results use the digits of three squares. Only two matter: the knight's square "
            "and the previous one.",
        ),
        Mistake(
            ("path[-2:]", "path"),
            "Your results use the digits of the whole walk. Only the last two squares matter.",
        ),
        Mistake(
            (" if target not in path", ""),
            "Your list includes a visited square. Do you test against all of `path`?",
        ),
        Mistake(
            ("path[-2:]", "[path[-2], path[-1]]"),
            "This path has only one square, and an index is out of range. "
            "Does your code work before the first move?",
            when=lambda got, path, base: isinstance(got, IndexError) and len(path) == 1,
        ),
    ],
    hints=(
        "Start from the three tests of the lesson. Which one changes?",
        "What is `path[-2:]` if the path has three squares? If it has one?",
    ),
    reasoning="The slice `path[-2:]` holds the squares whose digits matter. It also works when "
    "the path has only one square.",
)


def random_leaps(dice: Random) -> tuple[list[int], int]:
    """Leaps from square 1, which break each rule now and then, and a base."""
    path = [1]
    for _ in range(dice.randint(1, 4)):
        path.append(dice.choice(kl.neighbours(path[-1])))
    return path, dice.randint(5, 20)


CHECKER = Exercise(
    id="hw03-checker",
    stub="""
        def is_strict_walk(path, base):
            ...""",
    solution=STRICT_MOVES
    + """


        def is_strict_walk(path, base):
            for move in range(1, len(path)):
                if path[move] not in strict_moves(path[:move], base):
                    return False
            return path[:1] == [1]""",
    cases=[
        ([1, 20, 5], 10),
        ([1, 20, 5, 2], 10),
        ([1, 2], 10),
        ([1], 10),
        ([], 10),
        ([20, 5], 10),
        ([1, 10, 3], 10),
        ([1, 10, 3], 11),
        ([1, 20, 5, 14], 10),
        ([1, 20, 5, 2, 9], 10),
        ([1, 10, 3, 6, 9, 4, 7, 10], 11),
        ([1, 10, 3, 6, 9, 4, 7, 2], 11),
    ],
    draw=random_leaps,
    mistakes=[
        Mistake(("path[:1] == [1]", "True"), "A walk must start on square 1."),
        Mistake(("len(path))", "len(path) - 1)"), "The last move must be tested too."),
        Mistake(("range(1,", "range(2,"), "The first move must be tested too."),
        Mistake(
            ("[-2:]", "[-1:]"),
            "Your checker accepts a move that shares a digit with the previous square. Does it "
            "compare all the digits of both squares?",
        ),
        Mistake(
            ("path[:1] == [1]", "path[0] == 1"),
            "The list may be empty, and then it has no first item. Does your code allow for that?",
        ),
    ],
    hints=(
        "For each move, what was the path just before it?",
        "Ask `strict_moves` about that path. Is there anything that it does not test?",
    ),
    reasoning="Each move is tested against the path before it, and the start is tested separately.",
)

GREEDY = Exercise(
    id="hw03-greedy",
    stub="""
        def strict_path(base):
            ...""",
    solution=STRICT_MOVES
    + """


        def strict_path(base):
            path = [1]
            while True:
                moves = strict_moves(path, base)
                if len(moves) == 0:
                    return path
                path.append(min(moves))""",
    cases=[4, 5, 10, 2, 3, 7, 12, 16, 23, 36],
    mistakes=[
        Mistake(("[-2:]", "[-1:]"), "That is the walk of the lesson's knight, with the old rule."),
        Mistake(("min(moves)", "max(moves)"), "The greedy knight takes the smallest square."),
        Mistake(("== 0:\n", "<= 1:\n"), "A knight with one move left is not trapped."),
        Mistake(
            ("return path", "return len(path) - 1"),
            "Your function returned a number. It should return the list of squares.",
            when=lambda got, base: isinstance(got, int),
        ),
    ],
    hints=("The loop is the lesson's. Only the moves differ.", "When is the walk over?"),
    reasoning="The greedy loop only asks for the legal moves. So the same loop works for any rule.",
)

HOMEWORK = Homework(
    title="Homework 03: the strict knight",
    text="""
        The **strict knight** has a stricter digit rule. It still starts on square 1, and leaps
        only to unvisited squares. But a new square must share no digit with **either of the last
        two squares**: the square that the knight stands on, and the previous square. For the
        first move there is no previous square, so only square 1 matters.

        In base 10, suppose that it has gone 1, 20, 5. The last two squares are 20 and 5. The
        lesson's knight could now go to square 2, but the strict knight cannot. It may go to 14,
        because square 1 is not one of the last two.

        You may use `kl.neighbours`, `kl.digit_set` and `kl.legal_moves`.

        **You need:** lesson 03. **Time:** about 45 minutes.""",
    parts=[
        Task(
            title="The strict moves",
            text="""
                `path` is the strict knight's walk so far. Return a list of the squares that it
                may move to next, in any order.""",
            exercise=MOVES,
            marks=2,
        ),
        Task(
            title="A checker first",
            text="""
                Return `True` if `path` is a walk that the strict knight could make, and `False`
                if not. The knight does not have to be trapped at the end. `path` may be any list
                of squares, even an empty one. To test your function, write one bad list for each
                rule.""",
            exercise=CHECKER,
            marks=2,
        ),
        Task(
            title="The strict greedy walk",
            text="""
                The strict knight always takes the smallest square that its rule allows, until it
                is trapped. Return the list of squares that it visits.""",
            exercise=GREEDY,
            marks=2,
        ),
        Written(
            title="Fewer moves, longer walk",
            text="""
                In which bases from 2 to 36 does the strict greedy knight make more moves than
                `kl.greedy_walk`? A stricter rule only removes moves, so how can that happen?
                Could the longest possible strict walk in a base ever be longer than the longest
                possible walk under the old rule?""",
            key="""
                It makes more moves in bases 23, 27 and 28. Taking a move away can turn a greedy
                knight aside from a trap: the smallest square is not always the best, and after one
                different move the two walks go their own ways. But every strict walk also obeys the
                old rule. So the longest strict walk is never longer than the longest under the old
                rule.""",
            rubric={
                "The bases": 1,
                "Greedy's choice need not be best, so losing it can help": 1,
                "No: every strict walk is a walk under the old rule too": 1,
            },
        ),
    ],
)

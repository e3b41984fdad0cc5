"""Homework for lesson 03: a stricter digit rule, with its checker and its greedy walk.

To vary it, have the knight remember three squares, or compare each new square only with the one
before the knight's own. Change `strict_moves` in all three solutions.
"""

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

STRICT_MOVES = """
        def strict_moves(path, base):
            recent = set()
            for square in path[-2:]:
                recent.update(kl.digit_set(square, base))
            fresh = [target for target in kl.neighbours(path[-1]) if target not in path]
            return [target for target in fresh if len(recent & kl.digit_set(target, base)) == 0]"""

MOVES = Exercise(
    id="hw03-moves",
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
        Mistake(("[-2:]", "[-1:]"), "That is the old rule. The square before counts too."),
        Mistake(("[-2:]", "[-3:]"), "Only two squares count, and the knight's own is one of them."),
        Mistake(("path[-2:]", "path"), "The knight remembers two squares, not its whole walk."),
        Mistake((" if target not in path", ""), "A visited square is still not allowed."),
        Mistake(
            ("path[-2:]", "[path[-2], path[-1]]"),
            "Before the first move the path has only one square. A slice copes with that.",
            when=lambda got, path, base: isinstance(got, IndexError),
        ),
    ],
    hints=(
        "Start from the three tests of the lesson. Which one changes?",
        "What is `path[-2:]` if the path has three squares? If it has one?",
    ),
    reasoning="The slice `path[-2:]` is the squares that count, even when there is only one.",
)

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
    mistakes=[
        Mistake(("path[:1] == [1]", "True"), "A walk must start on square 1."),
        Mistake(("len(path))", "len(path) - 1)"), "The last move must be tested too."),
        Mistake(("range(1,", "range(2,"), "The first move must be tested too."),
        Mistake(("[-2:]", "[-1:]"), "That checks the old rule. The square before counts too."),
        Mistake(("path[:1] == [1]", "path[0] == 1"), "An empty list has no first item to read."),
    ],
    hints=(
        "For each move, what was the path just before it?",
        "Ask `strict_moves` about that path. Is there anything that it does not test?",
    ),
    reasoning="Each move is tested against the path before it, and the start is tested apart.",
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
            "Return the squares of the walk, and not its length.",
            when=lambda got, base: isinstance(got, int),
        ),
    ],
    hints=("The loop is the lesson's. Only the moves differ.", "When is the walk over?"),
    reasoning="The greedy loop knows nothing of the rule, so it serves any rule unchanged.",
)

HOMEWORK = Homework(
    title="Homework 03: the strict knight",
    text="""
        The **strict knight** has a longer memory. It still starts on square 1, and leaps only to
        unvisited squares. But a new square must share no digit with **the square that the knight
        stands on, nor with the square that it has just come from**. Before its first move it has
        come from nowhere, so only square 1 counts.

        In base 10, say that it has gone 1, 20, 5. The squares that count are now 20 and 5. It may
        not go to square 2, which the lesson's knight could. It may go to 14, because square 1 no
        longer counts.

        You may use `kl.neighbours`, `kl.digit_set` and `kl.legal_moves`.

        **You need:** lesson 03. **Time:** about 45 minutes.""",
    parts=[
        Task(
            title="The strict moves",
            text="""
                `path` is the strict knight's walk so far. Return a list of the squares that it may
                move to next, smallest first.""",
            exercise=MOVES,
        ),
        Task(
            title="A checker first",
            text="""
                Return `True` if `path` is a walk that the strict knight could make, and `False` if
                not. It need not end in a trap. You may be handed any list of squares, even an empty
                one, so make up a bad list for each way of breaking the rules, and try it.""",
            exercise=CHECKER,
        ),
        Task(
            title="The strict greedy walk",
            text="""
                The strict knight always takes the smallest square that it may, until it is trapped.
                Return the list of squares that it visits.""",
            exercise=GREEDY,
        ),
        Written(
            title="Fewer moves, longer walk",
            text="""
                In which bases from 2 to 36 does the strict greedy knight make more moves than
                `kl.greedy_walk`? A stricter rule only takes moves away, so how can that happen?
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

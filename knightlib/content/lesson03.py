"""Exercises and quiz for lesson 03, the greedy knight."""

from typing import Any

import knightlib as kl
from knightlib import figures
from knightlib.content.evidence import goes_in_circles, path_when_stopped, whole_numbers
from knightlib.content.from_lesson03 import finish_greedily, legal_moves
from knightlib.moves import KNIGHT, refusal
from knightlib.practice.exercise import Choice, Exercise, Mistake, Typed

NOT_SQUARES = "Give a list of squares, as whole numbers with no quotes: `[1, 20, 5]`."


def _same_moves(got: Any) -> str | None:
    if (moves := whole_numbers(got, list | tuple | set | frozenset)) is None:
        return NOT_SQUARES
    right = set(legal_moves(3, 5, [1, 10, 3]))
    if extra := set(moves) - right:
        kl.check_walk([1, 10, 3, min(extra)], base=5)  # raises, with the reason
    if missing := len(right - set(moves)):
        return f"Nothing in your list is illegal, but it lacks {missing} of the legal moves."
    return None


LEGAL = Exercise(
    id="03-legal",
    solution=f"moves = {legal_moves(3, 5, [1, 10, 3])}",
    other="moves = {34, 32, 30, 6}",
    judge=_same_moves,
    given={"legal_moves": legal_moves},
    forbid=("kl.legal_moves", "legal_moves"),
    mistakes=[
        Mistake(
            "moves = [6, 10, 30, 32, 34]",
            "Square 10 is in your list, but the knight has already visited it.",
            when=lambda got: 10 in got and 3 not in got,
        ),
        Mistake(
            "moves = [1, 10, 3, 6]",
            "Your list starts with the walk so far. List only the squares that the knight may "
            "move to next.",
            when=lambda got: list(got[:3]) == [1, 10, 3],
        ),
        Mistake(
            "moves = [6, 8, 16, 28]",
            "Those are the legal moves in base 10. Did you write each neighbour in base 5?",
            when=lambda got: set(got) == {6, 8, 16, 28},
        ),
        Mistake(
            "moves = [11, 110, 112, 114]",
            "Those are the right squares, written in base 5. List them in decimal.",
            when=lambda got: set(got) == {11, 110, 112, 114},
        ),
    ],
    hints=(
        "The places in base 5 are worth 25, 5 and 1. So square 28 is written 103.",
        "Square 3 is written 3. Cross out each neighbour with a 3 in base 5, and any visited one.",
    ),
    reasoning="""
        In base 5 the neighbours are written 11, 13, 20, 31, 103, 110, 112 and 114. Squares 8, 16
        and 28 use the digit 3, and square 10 is visited. Square 30 was forbidden in base 4, and
        is legal here.""",
)


def _fools(got: Any) -> str | None:
    if (path := whole_numbers(got)) is None:
        return NOT_SQUARES
    if path[:1] != [1]:
        return "`hasty_check` refuses that: it does not start on square 1."
    for move in range(1, len(path)):
        if why := refusal(path[move - 1], path[move], 10, path[:move][-2:], KNIGHT):
            return f"`hasty_check` refuses move {move}: {why}."
    if len(set(path)) == len(path):
        return "`hasty_check` accepts that, and it is right to: that is a legal walk."
    return None


FOOL = Exercise(
    id="03-fool",
    solution="impostor = [1, 20, 5, 2, 7, 24, 1]",
    other="impostor = (1, 24, 7, 2, 5, 20, 1)",
    judge=_fools,
    mistakes=[
        Mistake(
            "impostor = [1, 10, 3, 6, 1]",
            "`hasty_check` still tests the digits, and this is base 10. Which of the three tests "
            "does it do badly?",
            when=lambda got: got[0] == 1 and got[1] in (10, 12, 14, 16, 18),
        ),
        Mistake(
            "impostor = [1, 20, 1]",
            "Your list goes back to the square that it has just come from. `hasty_check` "
            "remembers that square. Can you go back to an earlier one?",
            when=lambda got: any(a == b for a, b in zip(got, got[2:], strict=False)),
        ),
    ],
    picture=lambda got: figures.board("Your squares", path=got),
    hints=(
        "It remembers only two squares. What could the knight do once a square is forgotten?",
        "Come back to square 1. Make 20 the first square after it, and 24 the last square before "
        "it.",
    ),
    reasoning="""
        Every leap here obeys the digit rule, but square 1 is visited twice. By then the checker
        has forgotten it. Test a checker on wrong answers as well as right ones: this one accepts
        every legal walk, and so does a checker that always says `True`.""",
)

GREEDY = Exercise(
    id="03-greedy",
    solution="""
        def greedy_path(base):
            path = [1]
            while True:
                moves = legal_moves(path[-1], base, path)
                if len(moves) == 0:
                    return path
                path.append(min(moves))""",
    other="""
        def greedy_path(base):
            square, visited, path = 1, {1}, [1]
            while moves := kl.legal_moves(square, base, visited=visited):
                square = moves[0]
                visited.add(square)
                path += [square]
            return tuple(path)""",
    given={"legal_moves": legal_moves, "finish_greedily": finish_greedily},
    cases=[2, 3, 4, 5, 10, 16],
    forbid=("kl.greedy_walk", "finish_greedily"),
    mistakes=[
        Mistake(
            ("base, path)", "10, path)"),
            "That is the greedy walk in base 10. Does your function use its argument `base`?",
            when=lambda got, base: base != 10 and tuple(got) == kl.greedy_walk(10).squares,
        ),
        Mistake(
            ("base, path)", "None, path)"),
            "That is the classic knight's walk, with no digit rule. Does your function pass "
            "`base` to `legal_moves`?",
            when=lambda got, base: tuple(got) == kl.greedy_walk(None).squares,
        ),
        Mistake(
            ("base, path)", "base, [])"),
            "Your function did not finish, and `path` holds a square more than once. Does your "
            "code forbid all the visited squares?",
            when=goes_in_circles,
        ),
        Mistake(
            ("base, path)", "base, path[1:])"),
            "Your knight comes back to square 1. Does square 1 count as visited from the start?",
            when=lambda got, base: got[0] == 1 and got[1] != 1 and 1 in got[2:],
        ),
        Mistake(
            ("path.append(min(moves))", "path + [min(moves)]"),
            "Your function did not finish, and `path` is still `[1]`, although there is a legal "
            "move. Does your loop add each move to `path`?",
            when=lambda got, base: base > 2 and path_when_stopped(got) == (1,),
        ),
        Mistake(
            ("return path", "continue"),
            "Your function did not finish, although the knight at the end of `path` is trapped. "
            "What ends your loop when there is no move?",
            when=lambda got, base: kl.Walk(path_when_stopped(got), base).trapped,
        ),
        Mistake(
            ("if len(moves) == 0:", "if moves is None:"),
            "Python was asked for an item of an empty list. A trapped knight has no moves. Does "
            "your code notice that before it chooses? `len(moves) == 0` is a safe test. (An empty "
            "list is not `None`, and an empty tuple is not `[]`.)",
            when=lambda got, base: isinstance(got, ValueError) and "empty" in str(got),
        ),
        Mistake(
            ("path[-1], base", "1, base"),
            "Each of your moves lands one leap from square 1. The knight's own square is "
            "`path[-1]`.",
        ),
        Mistake(
            ("min(moves)", "max(moves)"),
            "Your knight takes the largest legal square. Greedy takes the smallest.",
        ),
        Mistake(
            ("return path", "return len(path) - 1"),
            "Your function returned a number. It should return the list of squares.",
            when=lambda got, base: isinstance(got, int),
        ),
        Mistake(
            ("return path", "return path[1:]"),
            "The list starts with square 1, where the knight stands before its first move.",
        ),
    ],
    picture=lambda got, base: figures.board(f"Your path in base {base}", base=base, path=got),
    hints=(
        "The knight stands on `path[-1]`, and `path` is also the list of visited squares.",
        "In a `while True:` loop, find the legal moves. If there are none, return the path. "
        "Otherwise append the smallest.",
    ),
    reasoning="""
        One list does three jobs: it is the answer, its last item is where the knight stands, and
        it holds the visited squares. Test whether the knight is trapped before calling `min`,
        because in base 2 there is no move even at the start.""",
)


def _beats_greedy(got: Any) -> str | None:
    if (path := whole_numbers(got.squares if isinstance(got, kl.Walk) else got)) is None:
        return NOT_SQUARES
    steps = kl.Walk(tuple(path), base=4).steps
    greedy = kl.greedy_walk(4).steps
    return (
        None if steps > greedy else f"That is legal. Its length is {steps}; greedy's is {greedy}."
    )


BEAT = Exercise(
    id="03-beat",
    solution="my_walk = [1, 10, 3, 6, 15, 32, 29, 2, 5, 8, 21, 40, 7, 42, 19]",
    other="my_walk = (1, 10, 3, 6, 15, 2, 13, 34, 5, 8, 21, 40, 7, 42, 19)",
    judge=_beats_greedy,
    mistakes=[
        Mistake(
            f"my_walk = {list(kl.greedy_walk(4).squares)}",
            "That walk has 13 squares, so it has 12 moves. 13 moves need 14 squares.",
            when=lambda got: kl.Walk(got, base=4).steps == 12,
        ),
        Mistake(
            "my_walk = [1, 22, 3, 12]",
            "Did you copy the labels on the board? Those are in base 4. Give the squares in "
            "decimal, as the game prints them.",
            when=lambda got: got[1] in (22, 30, 32) and set("".join(map(str, got))) <= set("0123"),
        ),
        Mistake(
            "my_walk = [1, 10, 3, 10]",
            "A square appears twice in your list. A visited square stays forbidden for the rest "
            "of the walk.",
            when=lambda got: len(set(got)) < len(got),
        ),
    ],
    picture=lambda got: figures.board("Your squares", base=4, path=got),
    hints=(
        'In the game, tick "Mark legal moves". When you are trapped, undo moves until you have '
        "another choice.",
        "Follow greedy through 1, 10, 3, 6, 15. Then try square 32, which is written 200.",
    ),
    reasoning="""
        At move 5, this walk takes square 32 instead of square 2. All its other moves are greedy.
        It shows that the greedy walk is not the longest. It does not show that this walk is the
        longest.""",
)

REPORT = Exercise(
    id="03-report",
    solution="""
        def report(path):
            steps = len(path) - 1
            squares = range(1, max(path) + 2)  # goes one past the largest square
            missed = [square for square in squares if square not in path]
            return steps, min(missed)""",
    other="""
        def report(path):
            return len(path[1:]), min(set(range(1, len(path) + 2)) - set(path))""",
    cases=[list(kl.greedy_walk(None, max_steps=steps).squares) for steps in (0, 2, 7, 9, 12, 60)],
    mistakes=[
        Mistake(
            ("len(path) - 1", "len(path)"),
            "Your number of moves is 1 too large: it equals the number of squares. It takes no "
            "move to reach square 1.",
        ),
        Mistake(
            ("steps, min(missed)", "min(missed), steps"),
            "Those are the right numbers in the wrong order. The number of moves comes first.",
        ),
        Mistake(
            ("len(path) - 1", "path[-1]"),
            "Your `steps` is the last square of the walk. Count the moves, with `len`.",
        ),
        Mistake(
            ("not in path", "in path"),
            "Your second number is always 1, but every walk visits square 1. Does `missed` keep "
            "only the squares that are `not in` the path?",
        ),
    ],
    hints=(
        "`[1, 10, 3]` has three squares. How many moves join them?",
        "Keep `square` itself, if it is `not in` the path.",
    ),
    reasoning="""
        Each square but the first is reached by one move. The range goes one past the largest
        square so that `missed` is never empty: `min` of an empty list is an error.""",
)

EXERCISES = [LEGAL, FOOL, GREEDY, BEAT, REPORT]

_SIX = kl.greedy_walk(6)

QUIZ = [
    Typed(
        "03-moves",
        f"In base 6 the greedy walk's `path` has {len(_SIX.squares)} squares. "
        "What is the length of the walk?",
        right=_SIX.steps,
        why="Length counts moves, and it takes no move to reach square 1.",
        wrong={
            _SIX.steps + 1: "That counts the squares. Length counts the moves between them.",
            _SIX.steps - 1: "The move to the last square counts too, although the knight is "
            "trapped there.",
        },
    ),
    Typed(
        "03-next",
        "In base 10 the greedy knight stands on square 19. Its neighbours are 4, 8, 16, 22, 38, "
        "42, 68 and 70, and it has visited 4, 8 and 22. Which square does it take next?",
        right=legal_moves(19, 10, [4, 8, 22])[0],
        why="Squares 4, 8 and 22 are visited, and 16 shares the digit 1. The smallest left is 38.",
        wrong={
            **dict.fromkeys((4, 8, 22), "That square is visited, so the move is not legal."),
            16: "Squares 19 and 16 share the digit 1.",
            **dict.fromkeys((42, 68, 70), "That move is legal, but a smaller one is too."),
        },
    ),
    Choice(
        "03-trapped",
        "The greedy knight is trapped in some base. What must be true?",
        right="Each neighbour is visited or shares a digit with its square.",
        why="That is the definition of trapped. In base 4, only two of the last square's eight "
        "neighbours are visited.",
        wrong={
            "It has already visited all eight neighbours of its square.": "That is the classic "
            "knight's only way to be trapped. The digit rule can forbid an unvisited square.",
            "No other walk in that base has more moves than this one.": "Greedy looks at one "
            "walk. Another choice, earlier on, may lead much further.",
            "It has visited every square that is smaller than its own square.": "The knight can "
            "move only to its eight neighbours, so it can miss small squares.",
        },
    ),
    Choice(
        "03-checker",
        "A program returns a path, and `is_walk(path, 10)` is `True`. What do you know?",
        right="It starts on square 1, and every move is legal.",
        why="The checker tests the rule of the game, and nothing about how the moves were chosen.",
        wrong={
            "Every move goes to the smallest legal square.": "The checker accepts any legal "
            "move, not only the smallest.",
            "Every move is legal, and the knight ends up trapped.": "A walk may stop early. "
            "`[1, 20]` passes.",
            "The program is right in every base.": "You have checked one answer, not the program.",
        },
    ),
    Choice(
        "03-freedom",
        "You change the game so that every legal move stays legal, and a few more are allowed. "
        "What can happen to the length of the greedy walk?",
        right="It can go up or down.",
        why="A new move may be the smallest, so greedy takes it, and it may lead into a trap. "
        "The old walk is still legal, but greedy no longer follows it.",
        wrong={
            "It can go up, but not down.": "That is true of the longest walk. Greedy must take a "
            "new move if it is the smallest, wherever it leads.",
            "It must go up.": "The new moves may never be the smallest, or may lead into a trap.",
            "It must stay the same.": "If a new move is the smallest, the walk changes from there.",
        },
    ),
]

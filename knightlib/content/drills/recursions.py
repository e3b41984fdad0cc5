"""Programs for lessons 06 and 07: from one recursive call to the longest walk."""

from ...practice.programs import Program
from .inputs import graph, numbers

FIRST = [
    Program(
        "`digit_sum` adds up the digits of a number.",
        """
        def digit_sum(n):
            if n < 10:
                return n
            rest = digit_sum(n // 10)
            return rest + n % 10
        """,
        "digit_sum({n})",
        lambda rng: {"n": rng.randrange(100, 10 ** rng.randint(3, 5))},
        [
            ("n < 10", "n < 100"),
            ("return n", "return 1"),
            ("n // 10", "n % 10"),
            ("rest + n % 10", "rest + 1"),
            ("rest + n % 10", "n % 10"),
        ],
    ),
    Program(
        "`backwards` returns a text with its letters in the opposite order. `text[1:]` is the "
        "text without its first letter.",
        """
        def backwards(text):
            if text == "":
                return ""
            first = text[0]
            rest = backwards(text[1:])
            return rest + first
        """,
        "backwards({text})",
        lambda rng: {"text": "".join(rng.sample("abcdeghkmnprst", rng.randint(2, 4)))},
        [
            ('text == ""', "len(text) == 1"),
            ("text[0]", "text[-1]"),
            ("text[1:]", "text[2:]"),
            ("rest + first", "first + rest"),
        ],
    ),
    Program(
        "`climbs` counts the ways to climb exactly that many stairs, with these strides.",
        """
        def climbs(stairs):
            if stairs == 0:
                return 1
            ways = 0
            for stride in strides:
                if stride <= stairs:
                    ways = ways + climbs(stairs - stride)
            return ways
        """,
        "climbs({stairs})",
        lambda rng: {"strides": sorted(numbers(rng, 2, 3, 6)), "stairs": rng.randint(3, 10)},
        [
            ("return 1", "return 0"),
            ("ways = 0", "ways = 1"),
            ("stride <= stairs", "stride < stairs"),
            ("ways + climbs", "climbs"),
            ("stairs == 0", "stairs <= 1"),
        ],
    ),
    Program(
        "The function `codes` adds to `found` every code that has `length` digits, with no two "
        "equal digits side by side.",
        """
        def codes(path):
            if len(path) == length:
                found.append(path.copy())
                return
            for digit in digits:
                if path == [] or digit != path[-1]:
                    path.append(digit)
                    codes(path)
                    path.pop()
        """,
        "codes([])",
        lambda rng: {
            "digits": sorted(numbers(rng, 2, 3)),
            "length": rng.randint(2, 3),
            "found": [],
        },
        [
            ("== length", "== length - 1"),
            ("path.copy()", "path"),
            ("digit != path[-1]", "digit not in path"),
            ("digit != path[-1]", "digit == path[-1]"),
            ("path.pop()", "path.pop(0)"),
            ("path.append(digit)", "path = path + [digit]"),
        ],
        kept_in="found",
    ),
    Program(
        "The function `rooks` puts one rook in each row. `free[r]` lists the columns that row r "
        "may use, and no two rooks may share a column. It adds each full board to `found`.",
        """
        def rooks(board):
            if len(board) == len(free):
                found.append(board.copy())
                return
            for column in free[len(board)]:
                if column not in board:
                    board.append(column)
                    rooks(board)
                    board.pop()
        """,
        "rooks([])",
        lambda rng: {
            "free": [sorted(rng.sample(range(4), 2)) for _ in range(rng.randint(2, 4))],
            "found": [],
        },
        [
            ("== len(free)", "== len(free) - 1"),
            ("board.copy()", "board"),
            ("free[len(board)]", "free[0]"),
            ("not in board", "not in found"),
            ("board.pop()", "board.pop(0)"),
        ],
        kept_in="found",
    ),
    Program(
        "`doors[r]` lists the rooms joined to room r. `escape` returns the first way out "
        "that it finds, or None. The way out is the room numbered `goal`.",
        """
        def escape(path):
            if path[-1] == goal:
                return path
            for room in doors[path[-1]]:
                if room not in path:
                    way = escape(path + [room])
                    if way is not None:
                        return way
            return None
        """,
        "escape([1])",
        lambda rng: {"doors": graph(rng, 5, 6), "goal": rng.randint(3, 5)},
        [
            ("path[-1] == goal", "path[0] == goal"),
            ("doors[path[-1]]", "doors[path[0]]"),
            ("room not in path", "room != path[-1]"),
            ("way is not None", "way is None"),
            ("return way", "return path"),
        ],
    ),
]

JOINED = "`near[s]` lists the squares joined to square s. A walk visits no square twice. "
KNIGHT = [
    Program(
        JOINED + "`longest` returns the number of moves in the longest walk.",
        """
        def longest(path):
            best = len(path) - 1
            for square in near[path[-1]]:
                if square not in path:
                    path.append(square)
                    best = max(best, longest(path))
                    path.pop()
            return best
        """,
        "longest([{start}])",
        lambda rng: {"near": graph(rng, 4, 6), "start": rng.randint(1, 4)},
        [
            ("len(path) - 1", "len(path)"),
            ("near[path[-1]]", "near[path[0]]"),
            ("not in path", "!= path[0]"),
            ("max(best, longest(path))", "longest(path)"),
            ("path.pop()", "path.pop(0)"),
        ],
    ),
    Program(
        JOINED + "`search` returns the longest walk, or the first that it finds if some tie.",
        """
        def search(path, best):
            if len(path) > len(best):
                best = path.copy()
            for square in near[path[-1]]:
                if square not in path:
                    path.append(square)
                    best = search(path, best)
                    path.pop()
            return best
        """,
        "search([{start}], [])",
        lambda rng: {"near": graph(rng, 4, 5), "start": rng.randint(1, 4)},
        [
            ("len(path) > len", "len(path) >= len"),
            ("path.copy()", "path"),
            ("near[path[-1]]", "near[path[0]]"),
            ("best = search(path, best)", "search(path, best)"),
            ("path.pop()", "path.pop(0)"),
            ("return best", "return path"),
        ],
    ),
    Program(
        JOINED + "`trapped` counts the walks that end with no legal move.",
        """
        def trapped(path):
            count = 0
            for square in near[path[-1]]:
                if square not in path:
                    path.append(square)
                    count = count + trapped(path)
                    path.pop()
            return max(count, 1)
        """,
        "trapped([{start}])",
        lambda rng: {"near": graph(rng, 4, 6), "start": rng.randint(1, 4)},
        [
            ("count = 0", "count = 1"),
            ("near[path[-1]]", "near[path[0]]"),
            ("count + trapped(path)", "trapped(path)"),
            ("path.pop()", "path.pop(0)"),
            ("max(count, 1)", "count"),
        ],
    ),
]

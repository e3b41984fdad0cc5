"""Programs for lessons 01 to 03, which come before recursion."""

from ...practice.programs import Program
from .inputs import graph, numbers

SPIRAL = [
    Program(
        "`follow` starts at (0, 0), makes one step for each letter, and returns its position.",
        """
        steps = {"R": (1, 0), "U": (0, 1), "L": (-1, 0), "D": (0, -1)}

        def follow(letters):
            x, y = 0, 0
            for letter in letters:
                dx, dy = steps[letter]
                x = x + dx
                y = y + dy
            return (x, y)
        """,
        "follow({letters})",
        lambda rng: {"letters": "".join(rng.choices("RULD", k=rng.randint(2, 9)))},
        [
            ("x, y = 0, 0", "x, y = 1, 1"),
            ("dx, dy = steps", "dy, dx = steps"),
            ("x = x + dx", "x = dx"),
            ("y = y + dy", "y = y - dy"),
            ("return (x, y)", "return (dx, dy)"),
        ],
    ),
    Program(
        "`after_runs` returns the position that the spiral reaches after that many straight runs.",
        """
        directions = [(1, 0), (0, 1), (-1, 0), (0, -1)]

        def after_runs(runs):
            x, y = 0, 0
            for run in range(runs):
                dx, dy = directions[run % 4]
                length = run // 2 + 1
                x, y = x + dx * length, y + dy * length
            return (x, y)
        """,
        "after_runs({runs})",
        lambda rng: {"runs": rng.randint(2, 10)},
        [
            ("range(runs)", "range(1, runs)"),
            ("run % 4", "run % 2"),
            ("run // 2 + 1", "run + 1"),
            ("run // 2 + 1", "run // 2"),
            ("y + dy", "y - dy"),
        ],
    ),
    Program(
        "`ring_of` returns the ring that holds a square. Square 1 is ring 0.",
        """
        def ring_of(square):
            ring = 0
            last = 1
            while last < square:
                ring = ring + 1
                last = last + 8 * ring
            return ring
        """,
        "ring_of({square})",
        lambda rng: {"square": (2 * rng.randint(2, 10) + 1) ** 2 + rng.randint(-2, 2)},
        [
            ("ring = 0", "ring = 1"),
            ("last = 1", "last = 0"),
            ("last < square", "last <= square"),
            ("8 * ring", "4 * ring"),
            ("last + 8 * ring", "last + 8"),
            ("return ring", "return last"),
        ],
    ),
]

DIGITS = [
    Program(
        "`digits` returns the digits of a number in a base, in the order that we write them.",
        """
        def digits(number, base):
            found = []
            while number > 0:
                digit = number % base
                found = [digit] + found
                number = number // base
            return found
        """,
        "digits({number}, {base})",
        lambda rng: {"number": rng.randint(5, 99), "base": rng.randint(2, 9)},
        [
            ("number > 0", "number > base"),
            ("number % base", "number % 10"),
            ("[digit] + found", "found + [digit]"),
            ("number // base", "number // 10"),
            ("found = []", "found = [0]"),
        ],
    ),
    Program(
        "`value` returns the number that has these digits in this base.",
        """
        def value(digits, base):
            number = 0
            for digit in digits:
                number = number * base
                number = number + digit
            return number
        """,
        "value({digits}, {base})",
        lambda rng: {
            "base": (base := rng.randint(2, 5)),
            "digits": [
                rng.randrange(1, base),
                *rng.choices(range(base), k=rng.randint(1, 6 - base)),
            ],
        },
        [
            ("number = 0", "number = 1"),
            ("in digits", "in range(len(digits))"),
            ("number * base", "number * 10"),
            ("number * base", "number + base"),
            ("number + digit", "digit"),
        ],
    ),
    Program(
        "`shared` returns the digits that two numbers share in a base, smallest first.",
        """
        def shared(a, b, base):
            both = []
            for number in [a, b]:
                seen = set()
                while number > 0:
                    seen.add(number % base)
                    number = number // base
                both.append(seen)
            return sorted(both[0] & both[1])
        """,
        "shared({a}, {b}, {base})",
        lambda rng: {"a": rng.randint(4, 40), "b": rng.randint(4, 40), "base": rng.randint(3, 9)},
        [
            ("[a, b]", "[a, a]"),
            ("number > 0", "number > base"),
            ("number % base", "number % 10"),
            ("number // base", "number // 10"),
            ("] & both", "] | both"),
        ],
    ),
]

WALKS = [
    Program(
        "`near[s]` lists the squares joined to square s. `greedy` returns the walk that "
        "always moves to the smallest joined square that is unvisited.",
        """
        def greedy(start):
            path = [start]
            while True:
                here = path[-1]
                moves = [square for square in near[here] if square not in path]
                if len(moves) == 0:
                    return path
                path.append(min(moves))
        """,
        "greedy({start})",
        lambda rng: {"near": graph(rng, 5, 6), "start": rng.randint(1, 5)},
        [
            ("path[-1]", "path[0]"),
            ("not in path", "!= start"),
            ("len(moves) == 0", "len(moves) == 1"),
            ("min(moves)", "max(moves)"),
            ("return path", "return moves"),
        ],
    ),
    Program(
        "`near[s]` lists the squares joined to square s. `good_moves` counts moves until "
        "the first bad one. A move is bad if it is to a visited square, or one that is not joined.",
        """
        def good_moves(path):
            moves = 0
            for i in range(1, len(path)):
                if path[i] not in near[path[i - 1]]:
                    break
                if path[i] in path[:i]:
                    break
                moves = moves + 1
            return moves
        """,
        "good_moves({path})",
        lambda rng: {
            "near": graph(rng, 5, 5),
            "path": numbers(rng, 3, 5, 5) + numbers(rng, 1, 1, 5),
        },
        [
            ("moves = 0", "moves = 1"),
            ("range(1, len", "range(2, len"),
            ("path[i - 1]", "path[0]"),
            ("in path[:i]", "in path"),
            ("moves + 1", "moves + i"),
        ],
    ),
]

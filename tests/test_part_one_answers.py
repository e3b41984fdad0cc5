"""Answers in the styles that students use, for lessons 01 to 05."""

import pytest

from knightlib.practice.catalog import exercise_named
from knightlib.practice.marking import mark

DIGITS = """
def digits(number, base):
    return digits(number // base, base) + [number % base] if number else []
"""
WALK = """
def {name}(base):
    path = [1]
    while True:
        moves = kl.legal_moves(path[-1], base, visited=path)
        if {trapped}:
            return {result}
        path.append(moves[0])
"""
SAFE = """
def safe_from(path):
    safe = 2
    for base in range(2, max(path) + 1):
        if any({shared} for a, b in zip(path, path[1:])):
            safe = base + 1
    return safe
"""
PROBE = """
def my_probe(base, choose):
    path, size, sizes = [1], 1, [1]
    while moves := kl.legal_moves(path[-1], base, visited={visited}):
        size *= len(moves)
        sizes.append(size)
        path.append({pick})
    return sizes
"""

RIGHT = [
    ("01-place", "import numpy; place = numpy.array([-2.0, 1.0])"),
    ("01-turn", "def turn_left(d): z = complex(*d) * 1j; return [z.real, z.imag]"),
    ("01-ring", "import math\ndef ring_of(n): return math.ceil((n**0.5 - 1) / 2)"),
    ("01-ring", "def ring_of(n): return 0  if n < 2 else int((n - 1) ** 0.5 + 1) // 2  # kl.ring"),
    ("01-gap", "pair = {kl.square_at(0, 300), kl.square_at(0, 301)}"),
    ("02-write", "import numpy; written = numpy.array([1, 2, 0, 1])"),
    ("02-read", "def number_from(w, b): return number_from(w[:-1], b) * b + w[-1] if w else 0"),
    ("02-unused", DIGITS + "def unused_digits(n, b): return set(range(b)) - set(digits(n, b))"),
    (
        "02-hunt",
        DIGITS
        + "def share_a_digit(a, b, n): return [] != [d for d in digits(a, n) if d in digits(b, n)]",
    ),
    ("03-legal", "moves = (34, 6, 32, 30)"),
    ("03-greedy", WALK.format(name="greedy_path", trapped="not moves", result="path")),
    ("03-beat", "my_walk = kl.Walk([1, 10, 3, 6, 15, 32, 29, 2, 5, 8, 21, 40, 7, 42, 19], 4)"),
    (
        "03-report",
        "def report(p): return [len(p) - 1, next(n for n in range(1, 999) if n not in p)]",
    ),
    ("04-own-terms", WALK.format(name="my_a", trapped="moves == ()", result="len(path) - 1")),
    (
        "04-records",
        "def record_bases(t): return [2] + [i + 2 for i in range(1, len(t)) if t[i] > max(t[:i])]",
    ),
    (
        "04-all-terms",
        "import numpy; my_terms = numpy.array(kl.greedy_steps(range(2, 3501)), float)",
    ),
    ("04-safe-from", SAFE.format(shared="kl.digit_set(a, base) & kl.digit_set(b, base)")),
    ("05-kinds", "counts = dict(teams=12 * 11 * 10 / 6, codes=12**3, medals=1320, scoops=364)"),
    (
        "05-reach",
        "def longest_word(rate, seconds): return int(math.log(rate * seconds, 8))\nimport math",
    ),
    ("05-probe", PROBE.format(visited="path", pick="choose(moves)")),
]

# Each with words that its verdict must hold.
WRONG = [
    ("01-place", "place = (-1, 2)", "is square 16"),
    ("01-place", "place = '-2, 1'", "two whole numbers"),
    ("01-ring", "def ring_of(square): return kl.ring(square)", "hands the job to `kl.ring`"),
    ("01-ring", "ring_of = kl.ring", "hands the job to `kl.ring`"),
    ("01-corner", "square_at = kl.square_at", "hands the job"),
    ("01-gap", "pair = ((200, 0), (201, 0))", "not their positions"),
    ("01-corner", "def square_at(x, y): return kl.square_at(x, y)", "hands the job"),
    ("02-write", "written = [1, 2, 0, 0]", "1 × 27 + 2 × 9 + 0 × 3 + 0 × 1, which is 45"),
    ("02-write", "written = [0, 1, 2, 0, 1]", "no numeral begins with 0"),
    ("02-write", "written = ['1', '2', '0', '1']", "no quotes"),
    ("02-read", "def number_from(w, b): return int(''.join(str(d) for d in w))", "decimal"),
    (
        "02-read",
        "def number_from(w, b): return int(''.join(str(d) for d in w), b)",
        "above base 10",
    ),
    (
        "02-hunt",
        "def share_a_digit(a, b, n): return bool(kl.digit_set(a, n) & kl.digit_set(b, n))",
        "hands the job",
    ),
    (
        "02-hunt",
        DIGITS + "def share_a_digit(a, b, n):\n"
        "    return digits(a, n)[0] in digits(b, n) or a % n in digits(b, n)",
        "",
    ),
    ("03-legal", "moves = [6, 30]", "lacks 2"),
    ("03-legal", "moves = [6, 8, 30, 32, 34]", "share the digit 3"),
    ("03-fool", "impostor = [1, 20, 6]", "square 6 is not one leap from square 20"),
    ("03-greedy", "def greedy_path(base): return kl.greedy_walk(base).squares", "hands the job"),
    ("03-greedy", WALK.format(name="greedy_path", trapped="moves == []", result="path"), "`[]`"),
    ("03-greedy", "def greedy_path(base): return finish_greedily([1], base, 999)", "hands the job"),
    (
        "03-greedy",
        WALK.format(name="greedy_path", trapped="not moves", result="path").replace(
            "visited=path", "visited=path[1:]"
        ),
        "comes back to square 1",
    ),
    ("03-report", "def report(p): return max(p), min(set(range(1, 999)) - set(p))", ""),
    ("04-own-terms", "def my_a(base): return kl.greedy_steps([base])[0]", "hands the job"),
    (
        "04-own-terms",
        WALK.format(name="my_a", trapped="moves == []", result="len(path) - 1"),
        "`[]`",
    ),
    ("04-safe-from", SAFE.format(shared="kl.digits(a, base)[0] == kl.digits(b, base)[0]"), ""),
    (
        "05-kinds",
        "counts = dict(medals=220, scoops=364, codes=1728, teams=220)",
        "For medals, your number counts combinations",
    ),
    ("05-probe", PROBE.format(visited="[1]", pick="choose(moves)"), "more than once"),
    ("05-probe", PROBE.format(visited="path", pick="moves[0]"), "even when `choose` is `max`"),
    ("05-probe", PROBE.format(visited="path", pick="choose(moves) and choose(moves)"), "once"),
    (
        "05-probe",
        "from random import Random\n"
        + PROBE.format(visited="path", pick="Random(1).choice(moves)"),
        "not from the walk that `choose` picks",
    ),
    ("05-probe", "my_probe = probe", "hands the job to `probe`"),
]


def verdict(name, source):
    exercise = exercise_named(name)
    return mark(exercise, exercise.build(source))


@pytest.mark.parametrize(("name", "source"), RIGHT, ids=[row[0] for row in RIGHT])
def test_a_right_answer_in_another_style_passes(name, source):
    assert (found := verdict(name, source)).kind == "right", found


@pytest.mark.parametrize(("name", "source", "words"), WRONG, ids=[row[0] for row in WRONG])
def test_a_wrong_answer_is_told_why(name, source, words):
    assert (found := verdict(name, source)).kind == "wrong" and words in found.text, found


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("01-place", "place = kl.position(18)"),
        ("03-legal", "moves = legal_moves(3, 5, [1, 10, 3])"),
        ("04-all-terms", "my_terms = kl.greedy_steps(range(2, 3501))"),
    ],
)
def test_a_value_from_the_library_is_declined(name, cell):
    exercise = exercise_named(name)
    check = f"""
from knightlib.practice import catalog, marking
{exercise.name} = marking.mark(catalog.exercise_named("{name}"), {exercise.name})"""
    assert "hands the job" in exercise.build(cell + check).text

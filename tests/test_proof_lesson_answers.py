"""Answers in the styles that students use, for lessons 08, 10, 11 and 15 and their homework."""

from functools import cache
from pathlib import Path

import pytest

import knightlib as kl
from knightlib.content.lesson15 import SMALL, border, links_of, squares_rule
from knightlib.practice.catalog import exercise_named
from knightlib.practice.homework import load
from knightlib.practice.marking import mark

HOMEWORK = Path(__file__).parents[1] / "homework"

# An answer is source text, or (old, new): the solution with one thing changed.
RIGHT = [
    ("08-wave", "wave_2 = [t for s in (10, 12, 14) for t in kl.legal_moves(s, 4) if t != 1]"),
    (
        "08-rings",
        "def whole_rings(low, high): return range(kl.ring(low - 1) + 1, kl.ring(high + 1))",
    ),
    ("08-three", "crossing = tuple(kl.square_at(-x, x // 2) for x in (4, 6, 8))"),
    ("10-detour", ("for x in graph[a]", "for x in reversed(graph[a])")),
    ("10-proofs", "proofs = {'a', 'd', 'e'}"),
    ("10-proofs", "proofs = ('E', 'a', ' D')"),
    ("11-distance", "def distance(s): return float(sum(p * p for p in kl.position(s)))"),
    ("11-sevens", "def sevens_first(s): return s if str(s)[-1] == '7' else s + 1000"),
    ("11-sevens", "def sevens_first(s): return s % 10 != 7"),
    ("11-oracle", "r = kl.best_known(10).walk.squares\ndef oracle(s): return (r + (s,)).index(s)"),
    ("11-sevens", "def sevens_first(s): return (s % 10 != 7, s)"),
    ("15-prices", "prices = {2: 1, 4: 1}"),
    ("15-prices", "prices = {2: 1, 4: 1, 11: 0.5}"),
    ("15-forged", "forgeries = {'b', 'c', 'd', 'f'}"),
    ("hw08-islands", ("queue.popleft()", "queue.pop()")),
]

# Each with words that its verdict must hold.
WRONG = [
    ("08-wave", "wave_2 = {3, 1000}", "Square 1000 is not one legal move"),
    ("08-wave", "wave_2 = {3, 10}", "Square 10 is in wave 1"),
    ("08-collapse", "collapse = 373", "still has a stepping stone"),
    ("08-collapse", "collapse = 380", "not the first"),
    ("10-detour", ("x not in path and", "x not in path[: i + 2] and"), "square"),
    ("10-detour", ("x not in path and", "x not in path[1:] and"), "square 1"),
    ("10-proofs", "proofs = {'a', 'b', 'd', 'e'}", "Look again at B"),
    ("10-proofs", "proofs = {'D', 'E'}", "Look again at A"),
    ("10-proofs", "proofs = {'A, D, E'}", "each in its own quotes"),
    ("10-proofs", "proofs = 3", "a set of letters from A to E"),
    ("11-first", "first = 14", "Square 14 scores 3"),
    ("11-sevens", "def sevens_first(s): return '7' not in str(s)", "At move"),
    ("11-oracle", "def oracle(square): return square", "differs from `record` at move"),
    ("15-prices", "prices = {2: 1, 11: 1}", "total limit is 4. The shortfalls add up to 6"),
    ("15-loop", ("weights[link] -= 1", "weights[link] = -1"), "1 − 1"),
    ("15-checker", (" or len(set(doors)) != len(doors)", ""), "must all be different"),
    ("15-forged", "forgeries = {'b', 'c', 'd'}", "Look again at F"),
    ("15-checker", (" or price < 0", ""), "No price may be negative"),
]

# Each with the words of a mistake that it does not have.
NOT_TO_BLAME = [
    ("11-sevens", "def sevens_first(s): return s % 10 != 1", "multiples"),
    ("15-loop", ("weights[link] -= 1", "weights[link] -= 2"), "1 − 1"),
    ("15-checker", ("len(doors) % 2 == 0", "len(doors) % 2 == 1"), "tuple"),
    ("hw08-route", ("deque([1])", "deque([2])"), "cannot reach"),
    (
        "hw15-limit",
        (" and all(b in graph[a] for a in guests for b in guests if a != b)", ""),
        "side by side",
    ),
]


@cache
def named(name):
    if not name.startswith("hw"):
        return exercise_named(name)
    [path] = HOMEWORK.glob(f"{name[2:4]}_*.py")
    return next(task.exercise for task in load(path).tasks if task.exercise.id == name)


def verdict(name, source):
    return mark(named(name), named(name).build(source))


@pytest.mark.parametrize(("name", "source"), RIGHT, ids=[row[0] for row in RIGHT])
def test_a_right_answer_in_another_style_passes(name, source):
    assert (found := verdict(name, source)).kind == "right", found


@pytest.mark.parametrize(("name", "source", "words"), WRONG, ids=[row[0] for row in WRONG])
def test_a_wrong_answer_is_told_why(name, source, words):
    assert (found := verdict(name, source)).kind == "wrong" and words in found.text, found


@pytest.mark.parametrize(
    ("name", "source", "words"), NOT_TO_BLAME, ids=[row[0] for row in NOT_TO_BLAME]
)
def test_a_wrong_answer_is_not_told_of_another_mistake(name, source, words):
    assert (found := verdict(name, source)).kind == "wrong" and words not in found.text, found


@pytest.mark.parametrize("base", [5, 9])
def test_only_doors_to_square_0_make_lesson_15s_checker_refuse(base):
    """Count those doors as one, as the lesson says, and the same sum proves the record."""
    graph = kl.move_graph(base)
    certificate = kl.certificate(base)
    assert named("15-checker").build()(graph, certificate) is None

    one_door = named("15-checker").source(("len(doors) % 2 == 0", "count % 2 == 0"))
    one_door = one_door.replace(
        'entry["doors"]]', 'entry["doors"]]; count = len({d[0] and d for d in doors})'
    ).replace("parity_rule(links, room, doors)", "parity_rule(links, room, doors)[0], count - 1")
    check = named("15-checker").build(one_door)
    assert check(graph, certificate) == kl.best_known(base).walk.steps


def test_lesson_15s_sums_by_hand():
    links = links_of(SMALL)
    loop_rule = named("15-loop").build()
    weights, _ = loop_rule(links, [2, 5, 6, 7], 2)
    assert [weights[link] for link in [(2, 5), (0, 5), (1, 2), (5, 6)]] == [1, -1, 0, 0]

    loops = {2: [2, 5, 6, 7], 6: [5, 6, 7], 4: [4, 8, 9, 10, 11], 8: [8, 9, 10, 11]}
    priced = [(1, *squares_rule(links, [2, 4])), (2, *squares_rule(links, [0]))]
    priced += [(1, *loop_rule(links, room, square)) for square, room in loops.items()]
    total = {link: sum(price * weights[link] for price, weights, _ in priced) for link in links}
    columns = [[(5, 6), (6, 7)], [(2, 5), (2, 7)], [(0, 5), (0, 7)], [(0, 6)]]
    table = [[0, 1, 0, 0], [0, 0, 2, 2], [0, 1, -1, -1], [1, -1, -1, 0]]  # rules A, D, C and B
    for (price, weights, _), row in zip(priced[:4], table, strict=True):
        assert [{price * weights[link] for link in same} for same in columns] == [{n} for n in row]
    assert {total[link] for link in links if 0 not in link and link != (10, 11)} == {1}
    bounds = [named("15-add-up").build()(links, priced[:count], 1) for count in (1, 4, 6)]
    assert bounds == [9, 9, 7]
    assert [link for link in links if total[link] < (0 if 0 in link else 1)] == [(10, 11)]

    halves = [(2, *squares_rule(links, [2])), (1, *squares_rule(links, [11]))]
    assert named("15-add-up").build()(links, halves, 2) == 10

    doors = {(1, 4), (4, 9), (8, 11)}
    assert set(border(links, [4, 11])) - doors == {(3, 4), (10, 11), (0, 4), (0, 11)}

"""Lesson 16 and its homework: the searches are right, and the checks are fair."""

import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

import knightlib as kl
from knightcourse.notebook import read
from knightlib.content.lesson16 import ELEVEN_STICKS, FESTIVAL, FRAME, LAWN
from knightlib.practice.homework import load
from knightlib.practice.marking import mark
from tools import hard_sudokus
from tools.refresh import find_lesson, functions_of

LESSON = functions_of("16")
CODE = [cell.source for cell in read(find_lesson("16")).cells if cell.cell_type == "code"]
CREWS = load(Path(__file__).parents[1] / "homework" / "16_four_shapes.py").tasks[-1].exercise


def verdict(exercise, code=None):
    return mark(exercise, exercise.build(code))


def only(exercise, case):
    return replace(exercise, cases=[case], draw=None, brute_force=None)


def test_exact_cover_finds_a_cover_whenever_there_is_one():
    dice = random.Random(0)
    needs = list("ABCDE")
    found = set()
    for _ in range(200):
        ways = {name: set(dice.sample(needs, dice.randint(1, 3))) for name in range(6)}
        picks = ([*filter(pick.__getitem__, ways)] for pick in product([0, 1], repeat=6))
        covers = [some for some in picks if sorted(n for way in some for n in ways[way]) == needs]
        for rule in (LESSON.fewest, LESSON.first):
            cover = LESSON.exact_cover(needs, ways, rule)
            assert sorted(cover) in covers if covers else cover is None
        found.add(bool(covers))
    assert found == {True, False}


@pytest.mark.parametrize("text", hard_sudokus.HARD)
def test_a_hard_sudoku_is_proper_hard_and_solved(text):
    assert any(text in cell for cell in CODE)
    digits = hard_sudokus.parsed(text)
    assert hard_sudokus.is_proper(digits)
    assert hard_sudokus.nodes_of(digits, 1, hard_sudokus.BUDGET) == hard_sudokus.BUDGET

    cover = LESSON.exact_cover(*LESSON.sudoku_problem(kl.read_sudoku(text)))
    solution = {9 * row + column: digit for row, column, digit in cover}
    assert all(digit in (0, solution[cell]) for cell, digit in enumerate(digits))
    seen = {(group, solution[cell]) for cell in range(81) for group in hard_sudokus.GROUPS[cell]}
    assert seen == set(product(range(27), range(1, 10)))


def test_the_puzzle_maker_counts_the_nodes_of_lesson_13s_solver():
    sudoku = functions_of("13")
    for text in [
        hard_sudokus.SEVENTEEN,
        *("".join(map(str, sum(g, []))) for g in kl.sudokus()[:5]),
    ]:
        _, nodes = sudoku.solve(kl.read_sudoku(text), sudoku.fewest_options)
        assert hard_sudokus.nodes_of(hard_sudokus.parsed(text), 1, hard_sudokus.BUDGET) == nodes


TESTED_INSIDE = """
    def can_frame(sticks, sides):
        def extend(i, lengths):
            if max(lengths) > sum(sticks) / sides:
                return False
            if i == len(sticks):
                return True
            for side in range(min(sides, sides - lengths.count(0) + 1)):
                longer = lengths.copy()
                longer[side] += sticks[i]
                if extend(i + 1, longer):
                    return True
            return False

        return extend(0, [0] * sides)"""


@pytest.mark.parametrize("seed", range(2))
def test_the_frames_limit_needs_one_empty_side_in_any_order(seed):
    exercise = only(FRAME, (random.Random(seed).sample(ELEVEN_STICKS, 11), 5))
    backwards = ("sticks, sides):\n", "sticks, sides):\n    sticks = sticks[::-1]\n")
    for right in (None, backwards, FRAME.other, TESTED_INSIDE):
        assert verdict(exercise, right).kind == "right"
    every_side = verdict(exercise, ("if so_far[side] == 0:", "if False:"))
    assert "only one of the empty sides" in repr(every_side)


@pytest.mark.parametrize("seed", range(3))
def test_the_crews_limit_needs_the_fewest_ways_in_any_order(seed):
    dice = random.Random(seed)
    rowers, crews = max(CREWS.cases, key=lambda case: case[0])
    names = dice.sample(range(rowers), rowers)
    crews = [tuple(names[rower] for rower in crew) for crew in dice.sample(crews, len(crews))]
    exercise = only(CREWS, (rowers, crews))
    tested_inside = """
        def count_selections(rowers, crews, seated=()):
            if len(set(seated)) < len(seated):
                return 0
            ways = {rower: 0 for rower in range(rowers) if rower not in seated}
            if not ways:
                return 1
            for crew in filter(set(seated).isdisjoint, crews):
                for rower in crew:
                    ways[rower] += 1
            rower = min(ways, key=ways.get)
            return sum(count_selections(rowers, crews, seated + c) for c in crews if rower in c)"""
    for right in (None, tested_inside):
        assert verdict(exercise, right).kind == "right"
    first_rower = verdict(exercise, CREWS.mistakes[0].sample)
    assert "the rower with the fewest crews" in repr(first_rower)


@pytest.mark.parametrize(
    "unsafe",
    [
        ("if so_far[side] == 0:", "if so_far[side] == min(so_far):"),
        ("if so_far[side] == 0:", "if so_far[side] + sticks[i] <= length:"),
        ("range(sides):", "[s for s in range(sides) if so_far[s] + sticks[i] <= length][:2]:"),
        ("range(sides):", "sorted(range(sides), key=so_far.__getitem__)[:1]:"),
        """
        def can_frame(sticks, sides, lengths=None):
            if lengths is None:
                return can_frame(sorted(sticks), sides, [sum(sticks) / sides] * sides)
            if not sticks:
                return True
            for side in range(sides):
                if sticks[-1] <= lengths[side]:
                    lengths[side] -= sticks[-1]
                    return can_frame(sticks[:-1], sides, lengths)
            return False""",
    ],
)
def test_a_frame_search_that_skips_unlike_sides_is_shown_the_frame_that_it_lost(unsafe):
    assert "These sides all have the same length" in repr(verdict(FRAME, unsafe))


def test_the_mazes_tried_is_refused_on_the_lawn():
    assert "never undoes" in repr(verdict(LAWN, ("visited.remove(step)  # undo", "pass")))


def test_a_festival_may_be_planned_with_no_exact_cover():
    own = """
        def festival(days, offers):
            if not offers:
                return None if days else []
            band = offers[0][0]
            for name, played in offers:
                if name == band and set(played) <= set(days):
                    others = [offer for offer in offers if offer[0] != band]
                    rest = festival([day for day in days if day not in played], others)
                    if rest is not None:
                        return [[name, list(played)], *rest]"""
    assert verdict(FESTIVAL, own).kind == "right"


LAWN_BY_PATH = """
    def count_routes(lawn):
        cells = [(r, c) for r in range(len(lawn)) for c in range(len(lawn[0]))]
        grass = [(r, c) for r, c in cells if lawn[r][c] == "."]

        def extend(path, tried):
            if len(path) == len(grass):
                return 1
            routes = 0
            for cell in cells_beside(lawn, path[-1]):
                if cell in grass and cell not in path:
                    tried.add(cell)
                    routes += extend(path + [cell], tried)
            return routes

        return sum(extend([start], {start}) for start in grass)"""


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("not in path", "not in tried", "can another path use that cell?"),
        ("for start in grass", "for start in cells", "too many routes"),
        ("routes = 0", "pass", "`nonlocal`"),
    ],
)
def test_a_wrong_count_of_routes_is_told_what_to_look_for(old, new, told):
    assert verdict(LAWN, LAWN_BY_PATH).kind == "right"
    assert told in repr(verdict(LAWN, LAWN_BY_PATH.replace(old, new)))


def test_a_side_that_is_too_long_from_its_first_stick_is_asked_about():
    slip = ("if so_far[side] + sticks[i]", "if not so_far[side] or so_far[side] + sticks[i]")
    assert "with its first stick" in repr(verdict(FRAME, slip))


def test_a_side_may_take_any_number_of_sticks():
    few_each = ("return extend(0)", "return len(sticks) <= 3 * sides and extend(0)")
    assert "These sides all have the same length" in repr(verdict(FRAME, few_each))

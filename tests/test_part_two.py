"""The solvers of lessons 12 to 14, and their exercises' solutions, against other methods."""

import itertools
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import Bounds, LinearConstraint, milp

import knightlib as kl
from knightcourse.notebook import read
from knightlib import figures
from knightlib.content import lesson13
from knightlib.practice.catalog import exercise_named
from tools.refresh import find_lesson, functions_of
from tools.sudokus import SEVENTEEN

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)
prices = st.lists(st.integers(1, 12), max_size=7)
items = st.lists(st.tuples(st.integers(1, 12), st.integers(1, 30)), max_size=9)
lesson = cache(functions_of)


def solution(exercise):
    return exercise_named(exercise).build()


def subsets(some):
    return [list(s) for size in range(len(some) + 1) for s in itertools.combinations(some, size)]


@pytest.mark.parametrize("size", range(5))
def test_the_recipe_lists_what_itertools_does(size):
    recipe = lesson("12")
    assert recipe.words("ABC", size) == [*map(list, itertools.product("ABC", repeat=size))]
    assert recipe.teams("ABCD", size) == [*map(list, itertools.combinations("ABCD", size))]
    assert sorted(recipe.subsets("ABCD"[:size])) == sorted(subsets("ABCD"[:size]))


@quick
@given(prices, st.integers(0, 40))
def test_the_prunes_of_subset_sum_lose_nothing(prices, voucher):
    exact = sorted(books for books in subsets(prices) if sum(books) == voucher)
    assert sorted(lesson("12").ways_to_pay(prices, voucher)) == exact
    assert sorted(solution("12-too-little")(prices, voucher)) == exact
    most = max(sum(books) for books in subsets(prices) if sum(books) <= voucher)
    assert sum(lesson("12").best_buy(prices, voucher)) == most


@quick
@given(prices)
def test_the_cheapest_climb_against_every_set_of_stairs(costs):
    costs = [0, *costs, 1]
    top = len(costs) - 1
    climbs = ([0, *stairs, top] for stairs in subsets(range(1, top)))
    legal = [climb for climb in climbs if all(b - a <= 2 for a, b in itertools.pairwise(climb))]
    cost, stairs, _ = lesson("12").cheapest_climb(costs)
    assert cost == min(sum(costs[stair] for stair in climb) for climb in legal)
    assert stairs in legal and sum(costs[stair] for stair in stairs) == cost


@pytest.mark.parametrize("voucher", [100, 200, 600])
def test_the_estimates_for_the_big_shop_are_within_double_the_exact_counts(voucher, monkeypatch):
    prices = list(range(50, 10, -1))

    @cache
    def nodes(i, total):
        if i == len(prices) or total > voucher:
            return 1
        return 1 + nodes(i + 1, total + prices[i]) + nodes(i + 1, total)

    estimate_nodes = lesson("12").estimate_nodes
    monkeypatch.setitem(estimate_nodes.__globals__, "kl", kl)
    assert 0.5 < estimate_nodes(prices, voucher) / nodes(0, 0) < 2


@quick
@given(prices, st.integers(1, 3))
def test_the_vans_against_every_sharing(parcels, vans):
    def heaviest(sharing):
        return max(
            sum(p for p, v in zip(parcels, sharing, strict=True) if v == k) for k in range(3)
        )

    best = min(map(heaviest, itertools.product(range(vans), repeat=len(parcels))))
    assert solution("12-vans")(parcels, vans) == best


def highs_sudoku(puzzle, other_than=None):
    """A solution by integer programming: one variable for each row, column and digit."""
    x = np.arange(729).reshape(9, 9, 9)
    boxes = x.reshape(3, 3, 3, 3, 9).transpose(0, 2, 4, 1, 3)
    groups = np.concatenate([a.reshape(81, 9) for a in (x, x.swapaxes(1, 2), x.T, boxes)])
    rules = [LinearConstraint(np.eye(729)[groups].sum(axis=1), 1, 1)]

    def marks(grid):
        return (np.array(grid)[:, :, None] == np.arange(1, 10)).ravel().astype(float)

    if other_than:
        rules.append(LinearConstraint(marks(other_than), ub=80))
    found = milp(np.zeros(729), constraints=rules, integrality=1, bounds=Bounds(marks(puzzle), 1))
    return (found.x.reshape(9, 9, 9).argmax(axis=2) + 1).tolist() if found.success else None


@pytest.mark.parametrize("puzzle", [kl.read_sudoku(SEVENTEEN), *kl.sudokus()[:3]])
def test_the_sudoku_solver_finds_the_one_solution_that_highs_does(puzzle):
    sudoku = lesson("13")
    found, _ = sudoku.solve(puzzle, sudoku.fewest_options)
    assert found and found == highs_sudoku(puzzle)
    assert highs_sudoku(puzzle, other_than=found) is None


def test_the_hundred_puzzles_are_proper_and_different():
    puzzles = kl.sudokus()
    assert len(set(map(str, puzzles))) == 100
    for puzzle in puzzles:
        assert np.count_nonzero(puzzle) == 32
        assert len(lesson("13").two_solutions(puzzle, [])) == 1


def test_the_lesson_shows_the_puzzle_of_its_picture():
    code = "".join(cell.source for cell in read(find_lesson("13")).cells)
    assert SEVENTEEN in code and np.count_nonzero(kl.read_sudoku(SEVENTEEN)) == 17


@quick
@given(st.lists(st.lists(st.sampled_from("abcdef"), min_size=1, max_size=3, unique=True)))
def test_a_timetable_is_found_just_when_there_is_one(students):
    def works(slot_of):
        return all(len({slot_of[exam] for exam in exams}) == len(exams) for exams in students)

    every = (dict(zip("abcdef", s, strict=True)) for s in itertools.product(range(3), repeat=6))
    found = solution("13-exams")(students, 3)
    assert not any(map(works, every)) if found is None else works(found)
    judges = lesson13.a_timetable(students, 3)
    assert found is None if judges is None else works(judges)


def test_the_puzzle_that_defeats_the_solver_has_no_solution():
    [cell] = [cell for cell in read(find_lesson("13")).cells if cell.source.startswith("blocked =")]
    assert highs_sudoku(kl.read_sudoku(cell.source.split('"""')[1])) is None


def by_table(items, capacity):
    """Dynamic programming from the bottom up."""
    best = [0] * (capacity + 1)
    for weight, value in items:
        for space in range(capacity, weight - 1, -1):
            best[space] = max(best[space], best[space - weight] + value)
    return best[capacity]


@quick
@given(items, st.integers(0, 40))
def test_every_knapsack_solver_agrees_with_a_table(items, capacity):
    knapsack, best = lesson("14"), by_table(items, capacity)
    for bound in (knapsack.no_bound, knapsack.everything, knapsack.fractional):
        value, bag, _ = knapsack.pack(items, capacity, bound)
        assert value == best == sum(v for _, v in bag) and sum(w for w, _ in bag) <= capacity
    assert knapsack.most_value(items, capacity) == knapsack.remembered(items, capacity)[0] == best
    assert solution("14-search")(items, capacity) == best
    assert solution("14-bound")(knapsack.by_rate(items), capacity) == best


@quick
@given(st.lists(st.integers(1, 9), min_size=1, max_size=3), st.integers(0, 12))
def test_the_fewest_coins_against_every_handful(coins, amount):
    handfuls = (h for n in range(13) for h in itertools.combinations_with_replacement(coins, n))
    fewest = next((len(handful) for handful in handfuls if sum(handful) == amount), None)
    assert solution("14-coins")(coins, amount) == fewest


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: kl.read_sudoku("123"), "81 marks.*got 3"),
        (lambda: kl.read_sudoku("x" * 81), "a digit"),
        (lambda: kl.read_sudoku([[0] * 9] * 9), "is text"),
        (lambda: figures.sudoku("", None), "nine lists"),
        (lambda: figures.sudoku("", [[10] * 9] * 9), "nine digits"),
        (lambda: figures.sudoku("", kl.sudokus()[0], mark=(9, 0)), "from 0 to 8"),
        (lambda: figures.regions("", ["AB", "A"]), "equally long"),
        (lambda: figures.regions("", ["AB"], colours={"A": "plaid"}), "plaid"),
    ],
)
def test_bad_input_is_explained(call, words):
    with pytest.raises((ValueError, TypeError), match=words):
        call()


def test_the_pictures_give_their_data_in_words():
    assert "A (red) borders B" in figures.regions("", ["ABC"], colours={"A": "red"}).description
    words = figures.sudoku("", lesson13.NO_SOLUTION, notes=lesson13.options).description
    assert "Row 0: 5, 1, 3, empty" in words and "row 2, column 2: none" in words

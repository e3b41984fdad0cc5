"""Each call limit of lessons 12 to 14, and of their homeworks, tests only what its task asks for.

A search with the task's prune passes in any order, even if it tests each choice inside the call.
A search without it fails in any order, even if it tests each choice before the call.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import pytest

from knightlib.content import lesson12, lesson13, lesson14
from knightlib.content.lesson13 import empty_cells, options
from knightlib.practice.homework import load

HOMEWORKS = sorted((Path(__file__).parents[1] / "homework").glob("1[234]_*.py"))
EXERCISES = {
    exercise.id: exercise
    for exercises in (
        *(lesson.EXERCISES for lesson in (lesson12, lesson13, lesson14)),
        *(load(path).exercises() for path in HOMEWORKS),
    )
    for exercise in exercises
}


@cache
def helper(name):
    return EXERCISES[name].build()


class Tree(NamedTuple):
    """A search, as a student might write it."""

    root: Any
    children: Callable  # the nodes below one
    rejected: Callable = lambda node: False
    cost: Callable = lambda node: math.inf  # of a solution, where less is better
    least: Callable = lambda node: -math.inf  # the bound on that cost


def calls(tree, order, inside, limit):
    """The calls of a search that tries its choices in this order. It stops just past the limit."""
    best = math.inf
    count = 0

    def pruned(node):
        # A search that tests inside the call is the largest, so let it explore ties as well.
        least = tree.least(node)
        return (
            tree.rejected(node)
            or least == math.inf
            or least > best
            or (least == best and not inside)
        )

    def extend(node):
        nonlocal best, count
        count += 1
        if inside and pruned(node):
            return
        best = min(best, tree.cost(node))
        for child in order(tree.children(node)):
            if count <= limit and (inside or not pruned(child)):
                extend(child)

    extend(tree.root)
    return count


def shuffled(some, dice):
    some = list(some)
    dice.shuffle(some)
    return some


def rows(dice, prune, animals, enemies):
    def rejected(row):
        return len(set(row)) < len(row) or (
            prune and (row[-2:] in enemies or row[:-3:-1] in enemies)
        )

    return Tree(
        (), lambda row: [(*row, one) for one in animals if len(row) < len(animals)], rejected
    )


def paying(dice, prune, prices, voucher):
    prices = shuffled(prices, dice)

    def children(node):
        i, total = node
        return [(i + 1, total + price) for price in (prices[i], 0)] if prices[i:] else []

    def rejected(node):
        i, total = node
        return total > voucher or (prune and total + sum(prices[i:]) < voucher)

    return Tree((0, 0), children, rejected)


def vans(dice, prune, parcels, count):
    parcels = shuffled(parcels, dice)

    def heaviest(path):
        loads = [0] * count
        for van, parcel in zip(path, parcels, strict=False):
            loads[van] += parcel
        return max(loads)

    return Tree(
        (),
        lambda path: [(*path, van) for van in range(count) if len(path) < len(parcels)],
        cost=lambda path: heaviest(path) if len(path) == len(parcels) else math.inf,
        least=lambda path: heaviest(path) if prune else 0,
    )


def trip(dice, prune, distance):
    def length(path):
        return sum(distance[a][b] for a, b in pairwise(path))

    return Tree(
        (0,),
        lambda path: [(*path, town) for town in range(len(distance)) if town not in path],
        cost=lambda path: length((*path, 0)) if len(path) == len(distance) else math.inf,
        least=lambda path: length(path) if prune else 0,
    )


def variables(dice, fewest, names, values, allowed):
    """Give each name a value: the one with fewest options next, or else in one fixed order.

    A node is a dict, and whether its newest value was allowed.
    """
    names = shuffled(names, dice)

    def children(node):
        done = node[0]
        waiting = [name for name in names if name not in done]
        if not waiting:
            return []
        name = min(waiting, key=lambda name: len(allowed(name, done))) if fewest else waiting[0]
        good = allowed(name, done)
        return [({**done, name: value}, value in good) for value in values]

    return Tree(({}, True), children, lambda node: not node[1])


def written(grid, done):
    return [[done.get((r, c), old) for c, old in enumerate(row)] for r, row in enumerate(grid)]


def sudoku(dice, fewest, grid):
    def allowed(cell, done):
        return options(written(grid, done), *cell)

    return variables(dice, fewest, empty_cells(grid), range(1, 10), allowed)


def futoshiki(dice, fewest, grid, signs):
    digits = helper("hw13-options")
    cells = [(r, c) for r, row in enumerate(grid) for c, digit in enumerate(row) if not digit]

    def allowed(cell, done):
        return digits(written(grid, done), signs, *cell)

    return variables(dice, fewest, cells, range(1, len(grid) + 1), allowed)


def exams(dice, fewest, students, slots):
    clashes = defaultdict(list)
    for student in students:
        for exam in student:
            clashes[exam] += student

    def allowed(exam, done):
        return set(range(slots)) - {done.get(other) for other in clashes[exam]}

    def cost(node):  # one timetable is enough, so it prunes all the rest
        return -1 if len(node[0]) == len(clashes) else math.inf

    tree = variables(dice, fewest, clashes, range(slots), allowed)
    return tree._replace(cost=cost, least=lambda node: 0)


def pairings(dice, fewest, friends):
    def children(node):
        left = node[0]
        if not left:
            return []
        one = min(left, key=lambda one: len({*friends[one]} & {*left})) if fewest else left[0]
        return [
            ([each for each in left if each not in (one, other)], other in friends[one])
            for other in left
            if other != one
        ]

    return Tree((shuffled(friends, dice), True), children, lambda node: not node[1])


def heaps(dice, prune, stones):
    return Tree(
        [],
        lambda path: [[*path, size] for size in range(1, stones + 1) if sum(path) < stones],
        lambda path: sum(path) > stones or (prune and path != sorted(path)),
    )


def rulers(dice, prune, marks, length):
    """With the prune, the largest tree that is natural. Without it, the smallest."""

    def children(path):
        if len(path) == marks - (0 if prune else 1):
            return []
        end = length + 1 if prune else length + 2 - marks + len(path)
        return [(*path, mark) for mark in range(path[-1] + 1, end)]

    def repeats(path):
        distances = [b - a for a, b in combinations(path, 2)]
        return prune and len(set(distances)) < len(distances)

    return Tree((0,), children, repeats)


def jobs(dice, bound, prices):
    prices = shuffled(prices, dice)

    def total(path):
        return sum(row[job] for row, job in zip(prices, path, strict=False))

    return Tree(
        (),
        lambda path: [(*path, job) for job in range(len(prices)) if job not in path],
        cost=lambda path: total(path) if len(path) == len(prices) else math.inf,
        least=lambda path: total(path) + (sum(map(min, prices[len(path) :])) if bound else 0),
    )


def band(dice, bound, players, needed):
    players = shuffled(players, dice)
    least_to_pay = helper("hw14-bound")

    def children(node):
        i, missing, total = node
        if not missing or i == len(players):
            return []
        fee, plays = players[i]
        return [(i + 1, missing - set(plays), total + fee), (i + 1, missing, total)]

    def least(node):
        i, missing, total = node
        return total + (least_to_pay(players[i:], missing) if bound else 0)

    return Tree(
        (0, set(needed), 0),
        children,
        cost=lambda node: math.inf if node[1] else node[2],
        least=least,
    )


def look_ahead(dice, prune, grid):
    def hopeless(done):
        now = written(grid, done)
        return not all(options(now, *cell) for cell in empty_cells(now))

    tree = sudoku(dice, False, grid)
    return tree._replace(rejected=lambda node: not node[1] or (prune and hopeless(node[0])))


TREES = {
    "12-rows": rows,
    "12-too-little": paying,
    "12-vans": vans,
    "13-ahead": look_ahead,
    "13-count": sudoku,
    "13-exams": exams,
    "14-trip": trip,
    "hw12-heaps": heaps,
    "hw12-rulers": rulers,
    "hw12-jobs": jobs,
    "hw13-count": futoshiki,
    "hw13-rooms": pairings,
    "hw14-band": band,
}


def limited(name):
    exercise = EXERCISES[name]
    limits = [(case, exercise.most_calls(*case)) for case in exercise.arguments()]
    return [(case, limit) for case, limit in limits if limit]


def passes(name, seed, prune, inside):
    """The items are shuffled. The choices are too, or else go from worst to best, or back."""
    dice = Random(seed)
    for case, limit in limited(name):
        tree = TREES[name](dice, prune, *case)

        def order(nodes, tree=tree):
            nodes = shuffled(nodes, dice)
            return sorted(nodes, key=tree.least, reverse=seed == 0) if seed < 2 else nodes

        if calls(tree, order, inside, limit) > limit:
            return False
    return True


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", TREES)
def test_a_limit_passes_the_prune_and_fails_its_absence_in_any_order(name, seed):
    assert passes(name, seed, prune=True, inside=True)
    assert not passes(name, seed, prune=False, inside=False)


def knapsack(bound, items, capacity):
    """Values are negative costs. The task keeps the items in order of rate, and takes first."""

    def children(node):
        i, space, total = node
        taken = [(i + 1, space - weight, total + value) for weight, value in items[i : i + 1]]
        return taken and [*taken, (i + 1, space, total)]

    return Tree(
        (0, capacity, 0),
        children,
        rejected=lambda node: node[1] < 0,
        cost=lambda node: -node[2],
        least=lambda node: -node[2] - bound(items[node[0] :], node[1]),
    )


@pytest.mark.parametrize("rounded", [float, math.floor, math.ceil])
def test_the_fractional_bound_passes_however_it_is_rounded_and_a_weaker_one_fails(rounded):
    fractional = helper("14-bound").__globals__["fractional_bound"]
    case, limit = limited("14-bound")[-1]
    tree = knapsack(lambda rest, space: rounded(fractional(rest, space)), *case)
    assert calls(tree, list, False, limit) <= limit
    weaker = knapsack(lambda rest, space: lesson14.worth(rest), *case)
    assert calls(weaker, list, False, limit) > limit


def any_coin(coins, amount):
    return amount, lambda left: [left - coin for coin in coins if coin <= left]


def how_many_of_each_coin(coins, amount):
    def smaller(question):
        i, left = question
        return [(i + 1, rest) for coin in coins[i : i + 1] for rest in range(left, -1, -coin)]

    return (0, amount), smaller


def play_or_rest(offers, stamina):
    def smaller(question):
        night, run = question
        return [(night + 1, 0), (night + 1, run + 1)] if offers[night:] and run <= stamina else []

    return (0, 0), smaller


def calls_with_and_without_a_memo(root, smaller):
    asked = [root]

    @cache
    def size(question):
        asked.extend(smaller(question))
        return 1 + sum(map(size, smaller(question)))

    without = size(root)
    return len(asked), without


@pytest.mark.parametrize(
    ("name", "questions"),
    [("14-coins", any_coin), ("14-coins", how_many_of_each_coin), ("hw14-tour", play_or_rest)],
)
def test_a_limit_passes_a_memo_and_fails_its_absence_in_any_order(name, questions):
    for order in [sorted, lambda items: sorted(items)[::-1], lambda i: shuffled(i, Random(0))]:
        over = []
        for (items, number), limit in limited(name):
            remembered, plain = calls_with_and_without_a_memo(*questions(order(items), number))
            assert remembered <= limit
            over.append(plain > limit)
        assert any(over)


def test_every_limit_is_tested():
    tested = {*TREES, "14-bound", "14-coins", "hw14-tour"}
    assert tested == {name for name, exercise in EXERCISES.items() if exercise.most_calls}

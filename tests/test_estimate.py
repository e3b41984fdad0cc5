"""`kl.estimate`, against exact counts."""

import itertools
from collections import Counter
from statistics import mean, stdev

import pytest

import knightlib as kl


def knight(base):
    graph = kl.move_graph(base)
    return lambda path, visited: graph[path[-1]]


def queens(path, visited):
    placed = path[1:]
    row = len(placed)
    return [
        column
        for column in range(8)
        if all(abs(column - c) not in (0, row - r) for r, c in enumerate(placed))
    ]


def stairs(path, visited):
    return (stride for stride in (1, 2, 3) if sum(path) + stride <= 15)


def light_sets(path, visited):
    return [weight for weight in range(path[-1] + 1, 30) if sum(path) + weight <= 50]


def left_heavy(path, visited):
    """Every node has two children or none, and only a first choice of L goes deep."""
    return "LR" if len(path) <= (13 if path[1:2] == ["L"] else 11) else ""


TREES = {
    "knight": (1, knight(4), False),
    "queens": (None, queens, None),
    "stairs": (0, stairs, True),
    "light sets": (0, light_sets, None),
    "left heavy": ("", left_heavy, True),
}


def exact_levels(start, options, repeats):
    events = kl.explore(start, options, repeats=bool(repeats))
    return tuple(Counter(depth for kind, _, depth in events if kind == "advance").values())


@pytest.mark.parametrize("tree", TREES)
def test_a_crowd_that_holds_every_level_counts_exactly(tree):
    start, options, repeats = TREES[tree]
    levels = exact_levels(*TREES[tree])
    found = kl.estimate(start, options, repeats=repeats, crowd=max(levels))
    assert found.levels == levels and found.exact
    assert f"exactly {sum(levels):,} nodes" in repr(found)


@pytest.mark.parametrize("tree", TREES)
def test_a_small_crowd_is_within_a_factor_of_three_and_right_on_average(tree):
    start, options, repeats = TREES[tree]
    truth = sum(exact_levels(*TREES[tree]))
    found = [kl.estimate(start, options, repeats=repeats, crowd=200, seed=n) for n in range(20)]
    ratios = [each.nodes / truth for each in found]
    assert min(ratios) > 1 / 3 and max(ratios) < 3
    assert abs(mean(ratios) - 1) <= 3 * stdev(ratios) / len(ratios) ** 0.5
    assert not any(each.exact or "exactly" in repr(each) for each in found)


def test_a_crowd_of_one_is_right_on_average():
    children = {"": "abc", "a": "de", "b": "f", "d": "ghi"}
    probes = [
        kl.estimate("", lambda path, visited: children.get(path[-1], ""), crowd=1, seed=seed).nodes
        for seed in range(2000)
    ]
    assert set(probes) == {4, 7, 10, 28} and mean(probes) == pytest.approx(10, rel=0.05)


def test_a_count_too_large_for_a_float_is_whole_and_prints_short():
    found = kl.estimate(0, lambda path, _: range(1000 * (len(path) <= 1500)), repeats=True, crowd=2)
    assert found.levels[-1] == 10**4500
    assert "roughly 10^4500 nodes" in repr(found) and len(repr(found)) < 100


def test_base_10():
    found = kl.estimate(1, knight(10), repeats=False, crowd=430)
    assert found.levels[:5] == (1, 3, 17, 99, 426)
    assert found.levels[8] == pytest.approx(184_600, rel=0.05)
    assert 1e31 < found.levels[56] < 4e31 and found.nodes > 10**150


def test_the_seed_decides():
    first, again, other = (kl.estimate(1, knight(4), repeats=False, seed=n) for n in (1, 1, 2))
    assert first == again != other


def test_options_sees_each_path_with_its_own_visited_set():
    def options(path, visited):
        assert visited == set(path)
        kl.check_walk(path, 4)
        return kl.legal_moves(path[-1], 4, visited=visited)

    assert kl.estimate(1, options, crowd=20).nodes > 1000


def test_progress_moves_forward_and_ends_full():
    calls = []
    found = kl.estimate(1, knight(4), repeats=False, progress=lambda *call: calls.append(call))
    deepest = len(found.levels) - 1
    assert [done for done, _, _ in calls[:-1]] == list(range(1, deepest + 1))
    assert calls[-1] == (1, 1, deepest)


def test_a_tree_with_no_end_is_refused_after_little_work():
    asked = itertools.count()
    with pytest.raises(ValueError, match="more than 10,000 choices deep"):
        kl.estimate("", lambda path, visited: (next(asked), "HT")[1], repeats=True)
    assert next(asked) < 200_000


def test_a_tree_as_deep_as_max_depth_is_allowed():
    found = kl.estimate(0, lambda path, visited: [len(path)] * (len(path) <= 5), max_depth=5)
    assert found.levels == (1,) * 6


@pytest.mark.parametrize(
    ("options", "keywords", "error", "words"),
    [
        (knight(4), {}, ValueError, "already on the path.*repeats=True.*repeats=False"),
        (lambda path, visited: itertools.count(2), {}, ValueError, "more than 1,000,000 choices"),
        (lambda path, visited: None, {}, TypeError, "must return a list of choices"),
        (lambda path, visited: [[2]], {"repeats": True}, TypeError, "can go in a set"),
        ([1, 2], {}, TypeError, "options must be a function"),
        (knight(4), {"crowd": 0}, ValueError, "crowd must be a whole number from 1"),
        (knight(4), {"repeats": "no"}, TypeError, "repeats must be True or False"),
    ],
)
def test_bad_input_is_explained(options, keywords, error, words):
    with pytest.raises(error, match=words):
        kl.estimate(1, options, **keywords)

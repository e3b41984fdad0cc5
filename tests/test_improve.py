"""Local search. Its share of the optimum over many seeds is in benchmarks/long_walk.py."""

import random
import subprocess
import sys
from itertools import pairwise

import pytest

import knightlib as kl
from knightlib import best_walks, improve

QUICK = 100_000


def test_same_seed_same_walk_whatever_the_hash_seed(monkeypatch):
    walk = kl.long_walk(8, seed=3, effort=QUICK).walk
    code = f"import knightlib as kl; print(kl.long_walk(8, seed=3, effort={QUICK}).walk.squares)"
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == str(walk.squares)
    assert kl.long_walk(8, seed=4, effort=QUICK).walk != walk


def test_leaves_the_callers_random_numbers_alone():
    state = random.getstate()
    kl.long_walk(6, effort=1000)
    assert random.getstate() == state


@pytest.mark.parametrize("base, longest", [(2, 0), (3, 1), (4, 26)])
def test_stops_with_a_proof_when_it_meets_the_bound(base, longest):
    reports = []
    result = kl.long_walk(base, progress=lambda *report: reports.append(report))
    assert (result.walk.steps, result.proved) == (longest, True)
    assert len(reports) < 90  # of a hundred, for the whole effort


@pytest.mark.slow  # lesson 10 makes the same call, and nbval compares its result
def test_comes_within_four_percent_of_912_without_the_records(monkeypatch):
    monkeypatch.setattr(best_walks, "files", None)
    result = kl.long_walk(10)
    assert 0.96 * 912 <= result.walk.steps <= 912 < result.upper_bound
    assert not result.proved


@pytest.mark.parametrize("base", [5, 20, 37, 1000])
@pytest.mark.parametrize("effort", [1, 20_000])
def test_any_effort_is_at_least_as_good_as_the_sweep(base, effort):
    first = improve.sweep(kl.move_graph(base))
    assert kl.long_walk(base, effort=effort).walk.steps >= len(first) - 1


@pytest.mark.slow
def test_a_world_with_squares_past_two_bytes():
    walk = kl.long_walk(260, effort=10_000).walk
    assert max(walk.squares) > 2**16


@pytest.mark.parametrize("base", [2, 4, 7])
def test_progress_climbs_to_the_result_and_does_not_change_it(base):
    calls = []
    result = kl.long_walk(base, effort=QUICK, progress=lambda *call: calls.append(call))
    assert result == kl.long_walk(base, effort=QUICK)
    assert all(0 <= done <= total and total > 0 for done, total, _ in calls)
    assert all(a[0] < b[0] and a[2] <= b[2] for a, b in pairwise(calls))
    done, total, best = calls[-1]
    assert (done, best) == (total, result.walk.steps)
    assert result.proved or 50 <= len(calls) <= 101


def test_an_interrupt_leaves_nothing_behind():
    def interrupt(done, total, best):
        if done:
            raise KeyboardInterrupt

    before = kl.long_walk(6, effort=QUICK)
    with pytest.raises(KeyboardInterrupt):
        kl.long_walk(6, effort=QUICK, progress=interrupt)
    assert kl.long_walk(6, effort=QUICK) == before


@pytest.mark.parametrize(
    "target, need, expected",
    [("x", 5, "1abcx"), ("a", 4, "1acb"), ("q", 6, "1abcqrs"), ("q", 8, "1abcqprs")],
)
def test_each_kind_of_move_does_what_the_module_says(target, need, expected):
    moves = {"c": [target], "p": ["r"]}
    assert improve.repair(moves, "1abc", "pqrs", need, lambda: 0.0) == expected


def test_a_repair_that_cannot_succeed_gives_up():
    assert improve.repair({"1": ["a"], "a": ["1"]}, "1", "a", 3, lambda: 0.0) is None


@pytest.mark.parametrize(
    "options, error",
    [
        ({"seed": None}, TypeError),
        ({"seed": -1}, ValueError),
        ({"effort": 0}, ValueError),
        ({"effort": 1.5}, TypeError),
        ({"progress": True}, TypeError),
    ],
)
def test_bad_options_are_named(options, error):
    with pytest.raises(error, match=f"{next(iter(options))} must be .*; got"):
        kl.long_walk(10, **options)

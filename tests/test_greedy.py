"""The greedy knight against OEIS A343530, A316667, A343563 and A323470 (CC BY-SA 4.0)."""

from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import knightlib as kl

PUBLISHED_TABLE = "e5853fd5e6440f983403ed8dfad84c950972d27514a9c4199492a71f9b1b7481"


def test_all_published_terms():
    table = "".join(f"{n} {a}\n" for n, a in enumerate(kl.greedy_steps(range(2, 3501)), start=2))
    assert sha256(table.encode()).hexdigest() == PUBLISHED_TABLE


def test_the_short_cut_agrees_with_whole_walks():
    bases = [*range(2, 200), *range(200, 3500, 97), 2765, 2766, 2978, 2979, 10**12]
    assert kl.greedy_steps(bases) == [kl.greedy_walk(base).steps for base in bases]


def test_published_walks():
    assert kl.greedy_walk(3).squares == (1, 18)
    assert kl.greedy_walk(4).squares == (1, 10, 3, 6, 15, 2, 5, 8, 21, 40, 7, 42, 19)


@pytest.mark.parametrize("base", [None, 10**12])
def test_the_classic_knight(base):
    walk = kl.greedy_walk(base)
    assert (walk.steps, walk.squares[-1], max(walk.squares)) == (2015, 2084, 3199)
    assert walk.trapped


def test_other_knights():
    walk = kl.greedy_walk(None, prefer=lambda square: sum(kl.digits(square, 10)))
    assert (walk.steps, walk.squares[-1]) == (790, 69)
    assert kl.greedy_walk(None, leap=(1, 3)).steps == 3722
    assert kl.greedy_walk(None, leap=(4, 1)).steps == 13102


def test_stopped_is_not_trapped():
    walk = kl.greedy_walk(None, leap=(1, 1), max_steps=500)
    assert (walk.steps, walk.trapped) == (500, False)
    assert "stopped" in repr(walk)
    assert kl.greedy_walk(4, max_steps=12).trapped


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(2, 5000), st.tuples(st.integers(0, 4), st.integers(1, 4)), st.integers(0, 80))
def test_every_move_is_the_smallest_legal_one(base, leap, max_steps):
    walk = kl.greedy_walk(base, leap=leap, max_steps=max_steps)
    for move in range(walk.steps):
        legal = kl.legal_moves(walk.squares[move], base, visited=walk.squares[:move], leap=leap)
        assert walk.squares[move + 1] == min(legal)
    assert walk.trapped or walk.steps == max_steps


def test_a_faulty_key_function_is_explained():
    with pytest.raises(ValueError, match="failed on square 12, at move 1: ZeroDivisionError"):
        kl.greedy_walk(None, prefer=lambda square: 1 / (square - 12))
    with pytest.raises(TypeError, match="end in a return"):
        kl.greedy_walk(None, prefer=lambda square: None)


def test_a_long_walk_reports_its_progress():
    reports = []
    kl.greedy_walk(None, progress=lambda done, total, moves: reports.append((done / total, moves)))
    assert [moves for _, moves in reports] == [1000, 2000, 2015]
    assert reports == sorted(reports) and reports[-1][0] == 1

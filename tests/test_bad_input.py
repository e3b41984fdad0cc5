"""Bad input is refused at once, with what was given and what is allowed."""

import numpy as np
import pytest

import knightlib as kl
from knightlib import figures, widgets

SEARCHES = [kl.backtrack, kl.knight_search, kl.reachable, kl.move_graph, kl.long_walk]
TAKE_A_BASE = [
    *SEARCHES,
    kl.greedy_walk,
    lambda base: kl.greedy_steps([base]),
    lambda base: kl.digits(5, base),
    lambda base: kl.numeral(5, base),
    lambda base: kl.legal_moves(1, base),
    lambda base: kl.Walk([1], base),
    widgets.greedy_player,
    widgets.be_the_knight,
    widgets.knight_player,
]


@pytest.mark.parametrize("base", [1, 0, -4, 2.5, True, "ten", np.True_, np.array([4, 5])])
def test_bad_bases(base):
    for function in TAKE_A_BASE:
        with pytest.raises((ValueError, TypeError), match="base must be a whole number") as error:
            function(base)
        assert f"got {np.asarray(base).tolist()!r}" in str(error.value)


@pytest.mark.parametrize("base", [None, 10**12, 10_001])
def test_searches_need_a_finite_world_of_modest_size(base):
    for search in SEARCHES:
        with pytest.raises((ValueError, TypeError), match="from 2 to 10,000"):
            search(base)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: kl.position(0), "square must be a whole number, 1 or more; got 0"),
        (lambda: kl.legal_moves(0, 10), "1 or more"),
        (lambda: kl.legal_moves(1, 10, visited=10), "set or list"),
        (lambda: kl.square_at(0.5, 1), "x must be a whole number"),
        (lambda: kl.digits(-1, 10), "0 or more"),
        (lambda: kl.greedy_walk(10, leap=(0, 0)), r"not both 0.*got \(0, 0\)"),
        (lambda: kl.greedy_walk(10, leap=2), "two whole numbers"),
        (lambda: kl.greedy_walk(10, leap=(1, 2, 3)), "two whole numbers"),
        (lambda: kl.greedy_walk(10, max_steps=-1), "from 0 to 1,000,000"),
        (lambda: kl.greedy_walk(10, prefer=3), "must be a function"),
        (lambda: kl.greedy_steps(10), r"list, such as range\(2, 11\)"),
        (lambda: kl.backtrack(10, max_nodes=-1), "max_nodes must be a whole number, 1 or more"),
        (lambda: kl.knight_search(10, max_nodes=-1), "1 or more"),
        (lambda: kl.backtrack(10, order="fewest"), "must be a function"),
        (lambda: kl.queens_search(0), "from 1 to 30"),
        (lambda: kl.maze_search("S..\n.E"), "equal length"),
        (lambda: kl.maze_search(""), "one S, one E"),
        (lambda: figures.tree("Too big", kl.queens_search(8)), "at most 400"),
        (lambda: widgets.play([1, 10]), "Give a Walk"),
        (lambda: widgets.watch(print), "functions that you wrote"),
    ],
)
def test_other_bad_input(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call()


def test_numpy_integers_are_ordinary_input():
    assert kl.greedy_walk(np.int8(10), leap=np.array([2, 1])) == kl.greedy_walk(10)
    assert kl.greedy_steps(np.arange(2, 5)) == [0, 1, 12]
    assert kl.position(np.int8(127)) == kl.position(127)
    assert kl.square_at(np.int64(10**15), np.int64(0)) == kl.square_at(10**15, 0)
    assert kl.backtrack(np.int64(4), max_nodes=np.int64(10**5)).proved

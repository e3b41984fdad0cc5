"""Slips in lessons 06, 07 and 09 that are easily taken for something else."""

import pytest

from knightlib.practice.catalog import exercise_named
from knightlib.practice.marking import mark

STAIRS = """
def climb(path, left, found):
    if left {stop} 0:
        found.append(path.copy())
        return
    for k in [1, 2]:
        if {rule}:
            path.append(k)
            climb(path, left - k, found)
            {undo}
def all_climbs(stairs):
    found = []
    climb([], stairs, found)
    return found
"""
TRAPPED = """
def my_search(path, base, best):
    if len(path) > len(best):
        best = path.copy()
    moves = kl.legal_moves(path[-1], base, visited=path)
    if not moves:
        return path.copy()
    for square in moves:
        path.append(square)
        best = my_search(path, base, best)
        path.pop()
    return best
"""
WRONG = [
    ("06-stairs", STAIRS.format(stop="<=", rule="True", undo="path.pop()"), "Reject a stride"),
    ("06-stairs", STAIRS.format(stop="==", rule="k <= left", undo="pass"), "needs an undo"),
    ("07-longest", TRAPPED, "not its own path"),
    ("07-longest", "def my_search(*case): return search(*case)", "hands the job"),
    ("09-write-prune", "def my_search(*case): return search(*case)", "hands the job"),
]


@pytest.mark.parametrize(("name", "source", "words"), WRONG, ids=[row[0] for row in WRONG])
def test_a_wrong_answer_is_told_why(name, source, words):
    exercise = exercise_named(name)
    found = mark(exercise, exercise.build(source))
    assert found.kind == "wrong" and words in found.text, found

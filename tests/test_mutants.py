"""No check accepts a solution with a slip in it, unless tests/mutants says why that is right."""

from dataclasses import replace

import pytest

from knightlib.practice.catalog import LESSONS
from knightlib.practice.exercise import Exercise
from tools.mutants import audit, recorded

WEAK = Exercise(
    id="00-weak",
    solution="""
        def first_over(numbers, limit):
            i = 0
            while i < len(numbers):
                if numbers[i] > limit:
                    return i
                i += 1
            return None""",
    cases=[([1, 9], 5), ([9], 5), ([1], 5)],
    hints=("", ""),
    reasoning="",
)
HOLE = "if numbers[i] > limit: => if numbers[i] >= limit:"


def test_a_hole_is_found_and_a_case_closes_it():
    assert audit(WEAK, {}) == ([HOLE], [])
    assert audit(replace(WEAK, cases=[*WEAK.cases, ([5], 5)]), {}) == ([], [])


def test_a_survivor_needs_a_reason_and_a_reason_needs_a_mutant():
    assert audit(WEAK, {HOLE: ""}) == ([HOLE], [])
    assert audit(WEAK, {"... >= limit:": "A reason.", "a => b": "Old."}) == ([], ["a => b"])


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_no_mutant_survives(lesson):
    reasons = recorded(lesson.number)
    assert set(reasons) <= {exercise.id for exercise in lesson.exercises}
    found = {e.id: audit(e, reasons.get(e.id, {})) for e in lesson.exercises}
    assert not {name: lists for name, lists in found.items() if any(lists)}

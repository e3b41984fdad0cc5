"""Model-written answers to lessons 12 to 14, of the kinds that a check can misjudge."""

import pytest

from knightlib.practice.catalog import exercise_named
from knightlib.practice.marking import mark

FIRST_SEEN = "list(dict.fromkeys(exam for student in students for exam in student))"
SORTED = "sorted({exam for student in students for exam in student})"
NEAREST = "min([distance[path[-1]][t] for t in range(len(distance)) if t not in path] or [0])"


def verdict(name, *changes):
    exercise = exercise_named(name)
    source = exercise.source()
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    return mark(exercise, exercise.build(source))


@pytest.mark.parametrize("order", [SORTED, FIRST_SEEN])
def test_a_timetable_that_never_retreats_fails_however_it_breaks_ties(order):
    assert verdict("13-exams", (SORTED, order)).kind == "right"
    no_retreat = ("del slot_of[exam]", "return False")
    assert "first try" in verdict("13-exams", (SORTED, order), no_retreat).mistake


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("14-bound", "value * room / weight", "round(value / weight) * room"),
        ("14-trip", "if length >=", f"if length + (len(distance) - len(path)) * {NEAREST} >="),
    ],
)
def test_a_bound_that_is_only_sometimes_unsafe_fails(name, old, new):
    assert verdict(name, (old, new)).kind == "wrong"


def test_the_calls_of_a_recursive_bound_are_not_the_searchs():
    recursive = ("room -= weight", "return value + with_a_saw(rest[1:], room - weight)")
    assert verdict("14-bound", recursive).kind == "right"


def test_a_search_far_past_its_limit_is_not_waited_for():
    text = verdict("14-coins", ("if left not in memo:", "if True:")).text
    assert "It had made 95,001 calls, and this case allows 30,000" in text


def test_an_inner_function_may_share_a_name_with_a_lessons_helper():
    code = """
        def count_solutions(grid, digits=options):
            def options():
                cells = empty_cells(grid)
                if not cells:
                    return 1
                row, column = fewest_options(grid, cells)
                count = 0
                for digit in digits(grid, row, column):
                    grid[row][column] = digit
                    count += options()
                grid[row][column] = 0
                return count

            return options()"""
    exercise = exercise_named("13-count")
    assert mark(exercise, exercise.build(code)).kind == "right"

"""What must hold of every lesson's exercises and quiz. `practice.validate` does most of it."""

import ast
import re
from pathlib import Path

import nbformat
import pytest

from knightlib import practice
from knightlib.practice import catalog
from knightlib.practice.catalog import LESSONS
from knightlib.practice.marking import mark

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
EXERCISES = [exercise for lesson in LESSONS for exercise in lesson.exercises]

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)


def code_cells(lesson):
    notebook = nbformat.read(NOTEBOOKS / f"{lesson.stem}.ipynb", as_version=4)
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def tagged(lesson, tag):
    return [cell.source for cell in code_cells(lesson) if tag in cell.metadata.get("tags", [])]


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)
def test_exercise_is_sound(exercise):
    practice.validate(exercise)
    assert len(exercise.hints) == 2 and all(exercise.hints) and exercise.reasoning


@each_lesson
def test_quiz_is_sound(lesson):
    practice.validate(*lesson.quiz)
    assert all(len(each.wrong) >= 2 for each in lesson.quiz if isinstance(each, practice.Choice))


@each_lesson
def test_lesson_has_enough_practice(lesson):
    ids = [[item.id for item in items] for items in (lesson.exercises, lesson.quiz)]
    for some in ids:
        assert len(set(some)) == len(some)
        assert all(re.fullmatch(rf"{lesson.number}-[a-z0-9-]+", name) for name in some)
    if lesson.number == "00":
        assert ids == [[], []]
    else:
        assert len(ids[0]) >= 3 and len(ids[1]) >= 5


@each_lesson
def test_notebook_matches_its_module(lesson):
    found = [catalog.exercise_in(cell).id for cell in tagged(lesson, "exercise")]
    assert sorted(found) == sorted(exercise.id for exercise in lesson.exercises)
    quizzes = [cell.splitlines()[-1] for cell in tagged(lesson, "quiz")]
    assert quizzes == ([f'practice.quiz("{lesson.number}")'] if lesson.quiz else [])
    code = "\n".join(cell.source for cell in code_cells(lesson))
    assert not re.search(r"^[^#\n]*practice\.(hint|solution|start_afresh)\(", code, re.MULTILINE)


@each_lesson
def test_stubs_are_not_tried_yet(lesson):
    for cell in tagged(lesson, "exercise"):
        exercise = catalog.exercise_in(cell)
        call = f"practice.check({exercise.id!r}, {exercise.name})"
        assert ast.unparse(ast.parse(cell).body[-1]) == call
        stub = cell[: cell.rindex("practice.check(")]
        assert mark(exercise, exercise.build(stub)).kind == "untried", exercise.id
        assert catalog.filled_in(cell).startswith(exercise.source())

"""What must hold of every lesson's exercises and quiz, and of the examples in the docs."""

import ast
import re
from dataclasses import replace
from inspect import cleandoc
from pathlib import Path

import nbformat
import pytest

from knightlib.practice import catalog
from knightlib.practice.cards import card_for
from knightlib.practice.catalog import LESSONS
from knightlib.practice.marking import mark
from knightlib.practice.panels import as_data
from tests.samples import example_lesson

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
WRITTEN = [lesson for lesson in LESSONS if (NOTEBOOKS / f"{lesson.stem}.ipynb").exists()]


def each(name, field):
    """Parametrise over the docs' examples and every lesson's exercises or questions."""
    items = [pytest.param(item, id=f"docs{item.id[2:]}") for item in getattr(example_lesson, field)]
    for lesson in LESSONS:
        try:
            items += [pytest.param(item, id=item.id) for item in lesson._content(field)]
        except Exception:  # fails that lesson's own tests, and leaves the others to run
            continue
    return pytest.mark.parametrize(name, items)


def code_cells(lesson):
    notebook = nbformat.read(NOTEBOOKS / f"{lesson.stem}.ipynb", as_version=4)
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def tagged(lesson, tag):
    return [cell.source for cell in code_cells(lesson) if tag in cell.metadata.get("tags", [])]


@each("exercise", "EXERCISES")
def test_right_answers_pass(exercise):
    for code in filter(None, [exercise.solution, exercise.other]):
        card = mark(exercise, exercise.build(code))
        assert card.kind == "right", card
    assert len(exercise.hints) == 2 and all(exercise.hints) and exercise.reasoning


@each("exercise", "EXERCISES")
def test_each_mistake_gets_its_message(exercise):
    pictures = []
    for mistake in exercise.mistakes:
        card = mark(exercise, exercise.build(mistake.sample), seconds=1)
        assert card.kind == "wrong", f"{mistake.sample}: {card}"
        assert cleandoc(mistake.message) in card.text, f"{mistake.sample}: {card}"
        pictures.append(card_for(exercise, card).picture)
    if exercise.picture and pictures:
        assert any(pictures), "the picture could be drawn for none of the mistakes"


@each("exercise", "EXERCISES")
def test_nonsense_and_faulty_code_fail(exercise):
    for answer in (None, "<b>", [[]], lambda *args: "<b>"):
        assert mark(exercise, answer).kind == "wrong", answer
    if exercise.faulty:
        assert mark(exercise, exercise.build(exercise.faulty)).kind == "untried"
        hidden = replace(exercise, faulty=None)
        assert mark(hidden, exercise.build(exercise.faulty), seconds=1).kind == "wrong"


@each("question", "QUIZ")
def test_each_answer_is_distinct_and_explained(question):
    data = as_data(question)
    texts = [answer["text"] for answer in data["known"]]
    assert len(set(texts)) == len(texts), "a wrong answer equals another answer"
    assert all(answer["why"] for answer in data["known"])
    if data["typed"]:  # in the form that typed.js gives
        form = r"0|[1-9A-Z][\dA-Z:]*" if data["base"] else r"0|-?[1-9]\d*"
        assert all(re.fullmatch(form, text) for text in texts), texts
    else:
        assert len(texts) >= 3


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_lesson_has_enough_practice(lesson):
    ids = [[item.id for item in items] for items in (lesson.exercises, lesson.quiz)]
    for some in ids:
        assert len(set(some)) == len(some)
        assert all(re.fullmatch(rf"{lesson.number}-[a-z0-9-]+", name) for name in some)
    if lesson.number == "00":
        assert ids == [[], []]
    else:
        assert len(ids[0]) >= 3 and len(ids[1]) == 5


@pytest.mark.parametrize("lesson", WRITTEN, ids=lambda lesson: lesson.stem)
def test_notebook_matches_its_module(lesson):
    found = [catalog.exercise_in(cell).id for cell in tagged(lesson, "exercise")]
    assert sorted(found) == sorted(exercise.id for exercise in lesson.exercises)
    quizzes = [cell.splitlines()[-1] for cell in tagged(lesson, "quiz")]
    assert quizzes == ([f'practice.quiz("{lesson.number}")'] if lesson.quiz else [])
    code = "\n".join(cell.source for cell in code_cells(lesson))
    assert not re.search(r"^[^#\n]*practice\.(hint|solution|start_afresh)\(", code, re.MULTILINE)


@pytest.mark.parametrize("lesson", WRITTEN, ids=lambda lesson: lesson.stem)
def test_stubs_are_not_tried_yet(lesson):
    for cell in tagged(lesson, "exercise"):
        exercise = catalog.exercise_in(cell)
        call = f"practice.check({exercise.id!r}, {exercise.name})"
        assert ast.unparse(ast.parse(cell).body[-1]) == call
        stub = cell[: cell.rindex("practice.check(")]
        card = mark(exercise, exercise.build(stub))
        assert "not tried yet" in card.title, f"{exercise.id}: {card}"
        assert catalog.filled_in(cell).startswith(exercise.source())

"""The machinery, on exercises of its own. test_practice_content.py tests the lessons'."""

import itertools
import sys
from collections import Counter
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from knightlib import practice
from knightlib.practice import Choice, Exercise, Mistake, catalog, progress
from knightlib.practice.marking import mark
from tests.panels import exported, saved
from tests.samples import example_lesson
from tests.samples.example_lesson import COUNT, HUNT, PREDICT

UP = Exercise(
    id="03-up",
    solution="""
        def up(n):
            found = []
            while len(found) < n:
                found.append(len(found))
            return found""",
    cases=range(1, 8),
    mistakes=[
        Mistake(("append(len(found))", "append(len(found) + 1)"), "Start at 0."),
        Mistake(("found.append(len(found))", "pass"), "Does the list grow?"),
    ],
    hints=("a", "b"),
    reasoning="c",
)


@pytest.fixture(autouse=True)
def example_as_lesson_03(monkeypatch):
    monkeypatch.setitem(sys.modules, "knightlib.content.lesson03", example_lesson)


def marked(code, exercise=UP, seconds=3):
    return mark(exercise, exercise.build(code), seconds)


@pytest.mark.parametrize(
    "code",
    [
        "def up(n): return range(n)",
        "def up(n): yield from range(n)",
        "def up(n) -> tuple[int, ...]: return tuple(range(n))",
        "import numpy\ndef up(n): return numpy.arange(n)[None, :][0, ...]",
        "import functools\n@functools.cache\ndef up(n): return [*range(n)]",
        "up = lambda size: list(range(size))",
        "def up(n):\n    for i in range(999): print('...')\n    return range(n)",
    ],
)
def test_other_styles_pass(code):
    assert marked(code).kind == "right"


@pytest.mark.parametrize(
    "code",
    [
        'def up(n):\n    """Count."""\n    ...',
        "def up(n):\n    while ...:\n        pass",
        "def up(n): return n[...]",
        "up = ...",
        "up = {1: [2, ...]}",
    ],
)
def test_a_blank_is_not_tried_yet(code):
    assert marked(code).kind == "untried"


def test_a_bug_hunt_is_tried_once_its_code_changes():
    faulty = HUNT.source(HUNT.faulty)
    assert marked(faulty.replace(":\n", ':\n    "Mine."\n\n') + " # ?", HUNT).kind == "untried"
    assert marked(faulty.replace("min", "max"), HUNT).kind == "wrong"


def test_the_smallest_failure_is_shown():
    card = marked("def up(n): return [i % 4 for i in range(n)]")
    assert card.facts == {
        "The call": "up(n=5)",
        "Came back": "[0, 1, 2, 3, 0]",
        "Expected": "[0, 1, 2, 3, 4]",
    }
    assert "at index 4" in card.text


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def up(n): return range(1, n + 1)", "Start at 0."),
        ("def up(n):\n    a = []\n    while len(a) < n: pass\n    return a", "Does the list grow?"),
        ("def up(n): print(list(range(n)))", "prints, but returns nothing"),
        ("def up(n): list(range(n))", "returned `None`"),
        ("def up(n):\n    print(n)\n    if n < 2:\n        return [0]", "returned `None`"),
        ("def up(n, a=[]):\n    a += range(n)\n    return a", "The default value of `a`"),
        ("def up(n): return set(range(n))", "That is a set, but the answer is a list or tuple."),
        ("def up(n): return up(n)", "deeper than Python allows"),
        ("up = [0, 1]", "without brackets"),
        ("def up(n): raise SystemExit", "Use `return`"),
        ("def up(n): return 10**9999", "too long to show"),
    ],
)
def test_a_mistake_is_named(code, words):
    verdict = marked(code, seconds=0.2)
    assert words in f"{verdict.text} {verdict.facts}"


@pytest.mark.parametrize(
    "code", ["def up(n): return [1]", "def up(n, unused=[]): return [1] + [0] * n"]
)
def test_a_mistake_is_not_named_on_a_chance_likeness(code):
    card = marked(code)
    assert (card.kind, card.text.strip()) == ("wrong", "")


def test_an_endless_iterator_is_stopped():
    assert "stopped" in mark(UP, itertools.count, seconds=0.05).text


def test_an_error_is_shown_at_the_students_own_line():
    card = marked("def ring(n):\n    return kl.ring(-n)\ndef up(n):\n    return ring(n)")
    assert card.facts["Line 2"] == "return kl.ring(-n)"
    assert card.facts["Raised"].startswith("ValueError: square must be")


def test_a_judge_may_call_the_answer():
    exercise = replace(UP, cases=(), mistakes=(), judge=lambda up: None if up(2) else "Empty.")
    assert marked(None, exercise).kind == "right"
    assert "Empty." in marked("def up(n): return []", exercise).text
    assert marked("def up(n):\n    return 1 / 0", exercise).facts["Line 2"] == "return 1 / 0"


def test_an_answer_cannot_spoil_the_cases():
    marked("def next_square(path, base): path.clear()", HUNT)
    assert HUNT.cases[0] == ([1], 4)


def test_a_wrong_prediction_does_not_give_the_answer_away():
    assert mark(PREDICT, 22).facts == {"Your answer": "22"}


def test_an_illegal_walk_is_explained_and_drawn():
    card = practice.check("03-beat", [1, 10, 1])
    assert "Move 2 is not legal" in card.text and "<img" in card._repr_html_()


def test_a_students_text_stays_text():
    answers = {"03-first": "<i>", "03-beat": ["<i>"], "03-count": lambda base: {}["<i>"]}
    for card in map(practice.check, answers, answers.values()):
        assert "<i>" not in card._repr_html_() and "&lt;i&gt;" in card._repr_html_()


def test_only_a_right_answer_is_saved():
    for answer in (..., abs):
        practice.check("03-count", answer)
    assert progress.load()[0]["exercises"] == []
    assert "Right" in repr(practice.check("03-count", COUNT.build()))
    assert progress.load()[0]["exercises"] == ["03-count"]


@pytest.mark.parametrize("answer", [..., abs])
def test_each_fold_hides_the_next_and_the_solution_is_last(answer):
    card = practice.check("03-count", answer)
    folds = BeautifulSoup(card._repr_html_(), "html.parser").select("details:not([open])")
    assert [fold.summary.text for fold in folds] == ["Hint 1", "Hint 2", "A solution"]
    assert [fold.parent for fold in folds[1:]] == folds[:2]
    assert folds[2].pre.text == COUNT.source()
    assert "How many moves" not in repr(card) and "len(" not in repr(card)


def test_an_exercise_of_your_own_is_checked_and_earns_no_xp():
    card = practice.check(COUNT, COUNT.build())
    assert (card.kind, card.title) == ("right", "✓ Right.")
    assert progress.load()[0]["exercises"] == []
    assert practice.hint(UP, 2).text == "b" and UP.source() in practice.solution(UP).text


def test_a_quiz_of_your_own_saves_nothing():
    quiz = practice.quiz(example_lesson.QUIZ)
    assert "3 questions" in repr(quiz)
    quiz.answers = {"03-moves": {"tries": ["12"], "solved": True}}
    assert progress.load()[0]["answers"] == {}


def test_a_handout_marks_without_a_solution():
    handout = Exercise(id="up", stub="def up(n): ...", cases=[1, 2], expected=[[0], [0, 1]])
    assert "more cases" in practice.check(handout, range).text
    card = practice.check(handout, lambda n: [0])
    assert card.facts == {"The call": "up(n=2)", "Came back": "[0]", "Expected": "[0, 1]"}
    assert not card.folded and "without" in practice.solution(handout).title


def test_hints_lead_to_the_solution():
    assert 'hint("03-count", 2)' in repr(practice.hint("03-count"))
    assert COUNT.hints[1] in repr(practice.hint("03-count", 2))
    assert COUNT.source() in repr(practice.solution("03-count"))


def test_saved_output_does_not_depend_on_progress(monkeypatch):
    def outputs():
        widgets = [practice.quiz(3), practice.course_map()]
        cards = [practice.check("03-count", answer) for answer in (..., COUNT.build())]
        return [(repr(w), saved(w)["text/html"], exported(w)) for w in widgets], cards

    before = outputs()
    practice.quiz("03").answers = {"03-moves": {"tries": ["12"], "solved": True}}
    assert practice.quiz("03").answers["03-moves"]["solved"]
    assert outputs() == before


def test_a_saved_quiz_shows_questions_but_no_answers():
    html = saved(practice.quiz("03"))["text/html"]
    assert "Write 26" in html and "No walk is longer." in html
    assert "1A" not in html and "never looked" not in html


def test_an_open_quiz_does_not_undo_a_fresh_start():
    quiz = practice.quiz("03")
    quiz.answers = {"03-moves": {"tries": ["12"], "solved": True}}
    practice.start_afresh()
    quiz.answers = quiz.answers | {"03-hex": {"tries": ["1"], "solved": False}}
    assert list(progress.load()[0]["answers"]) == ["03-hex"]


def test_the_right_choice_has_no_favourite_place():
    questions = [Choice(f"03-{n}", "?", "a", "!", dict.fromkeys("bcd", "!")) for n in range(400)]
    page = BeautifulSoup(saved(practice.quiz(questions))["text/html"], "html.parser")
    places = Counter([choice.text for choice in choices].index("a") for choices in page("ul"))
    assert all(70 < places[place] < 130 for place in range(4))


def test_filled_in_keeps_the_check():
    check = 'practice.check(\n    "03-count", count_moves\n)'
    cell = f"def count_moves(base):\n    ...\n\n\n{check}"
    assert catalog.exercise_in(cell) is COUNT
    assert catalog.filled_in(cell) == f"{COUNT.source()}\n\n\n{check}"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: practice.check("03-cuont", 1), 'has "03-count"'),
        (lambda: practice.hint(len), "no exercise"),
        (lambda: practice.hint("03-count", 3), "from 1 to 2; got 3"),
        (lambda: practice.quiz("99"), '"00" to "16"'),
        (lambda: practice.quiz([COUNT]), "list of Choice and Typed"),
        (lambda: practice.quiz(example_lesson.QUIZ * 2), "its own id"),
        (lambda: practice.quiz(0), "no quiz"),
        (lambda: practice.summary(7), "text in quotes"),
        (lambda: catalog.filled_in("x = 1"), "ends in practice.check"),
        (lambda: Exercise(id="a", solution=abs), "code in quotes"),
        (lambda: replace(UP, hints="One hint."), "hints must be a list"),
        (lambda: practice.validate("03-count"), "Give an Exercise"),
        (lambda: COUNT.source(("absent", "")), "must occur once"),
    ],
)
def test_bad_input_is_explained(call, words):
    with pytest.raises((ValueError, TypeError), match=words):
        call()

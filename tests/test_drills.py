import json
from random import Random

import pytest

from knightlib import practice
from knightlib.content.drills import prunes
from knightlib.practice import progress
from knightlib.practice.catalog import LESSONS, ROUTES
from knightlib.practice.drills import KINDS, choices, deal
from knightlib.practice.mastery import MASTERED, Ladder, Topic
from knightlib.practice.programs import PRUNE
from tests.second_opinion import true_choices

TOPICS = [Topic(lesson.number, kind) for lesson in LESSONS for kind in lesson.drill]
DRILLED = sorted({topic.lesson for topic in TOPICS})


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seeds", [40, pytest.param(1000, marks=pytest.mark.slow)])
def test_each_problem_has_exactly_one_right_answer(kind, seeds):
    lessons = [topic.lesson for topic in TOPICS if topic.kind == kind]
    for seed in range(seeds):
        problem = deal(lessons[seed // 3 % len(lessons)], kind, seed % 3, Random(seed))
        assert true_choices(problem) == [problem.right], (seed, problem)
        assert len(set(choices(problem))) == len(problem.wrong) + 1 > 1, (seed, problem)


def test_both_short_routes_are_drilled():
    assert {*ROUTES["core route"], *ROUTES["algorithms unit"]} == set(DRILLED)


@pytest.mark.slow
@pytest.mark.parametrize("lesson", DRILLED)
def test_a_lesson_has_200_different_questions(lesson):
    rng = Random(0)
    kinds = [topic.kind for topic in TOPICS if topic.lesson == lesson]
    problems = (deal(lesson, rng.choice(kinds), n % 3, rng) for n in range(400))
    assert len({(problem.code, problem.text) for problem in problems}) >= 200


def test_a_prune_that_is_called_safe_never_changes_an_answer():
    rng = Random(0)
    for program in [each for each in prunes.RECIPE + prunes.KNAPSACK if each.safe]:
        for _ in range(40):
            run = program.with_input(rng)
            tests = ["False", *program.safe]
            runs = [run.changed({run.line_with(PRUNE): f"if {test}:"}) for test in tests]
            assert len({each.outcome()[0] for each in runs}) == 1, run


def test_higher_levels_have_more_calls():
    rng = Random(0)
    work = [sum(deal("12", "count", level, rng).calls for _ in range(10)) for level in range(3)]
    assert work[0] < work[1] < work[2]


def test_right_answers_climb_and_a_missed_kind_comes_back():
    topics = [topic for topic in TOPICS if topic.lesson == "12"]
    ladder = Ladder(topics, [], Random(0))
    missed = ladder.next()
    assert ladder.answered(False) == []
    asked, earned = [], []
    for _ in range(len(topics) * MASTERED):
        asked.append(ladder.next())
        earned += ladder.answered(True)
    assert asked[2][0] == missed[0]
    for topic in topics:
        assert [level for each, level in asked if each == topic] == [0, 1, 2, 2]
        assert topic.id() in earned
    assert Ladder(topics, earned, Random(0)).next()[1] == 2


def answer(drill, right):
    message = {"number": drill.questions[-1]["number"], "right": right}
    drill._handle_custom_msg(message, [])  # as ipywidgets does when the browser sends it


def test_mastery_is_saved_beside_old_progress_and_earns_no_xp():
    old = {"version": 1, "exercises": ["06-digits"], "answers": {}}
    progress.place().write_text(json.dumps(old), "utf-8")
    drill = practice.drill(0)
    for _ in range(MASTERED):
        answer(drill, True)
    saved = json.loads(progress.place().read_bytes())
    assert saved["version"] == 1
    assert {"06-digits", *practice.course_map().lessons[0]["drills"].values()} < {
        *saved["exercises"]
    }
    assert "<strong>20 XP" in practice.summary()._repr_mimebundle_()[0]["text/html"]
    assert "level 3" in practice.drill("00").questions[0]["title"]


def test_a_seed_deals_the_same_whatever_was_mastered():
    first = practice.drill("06", seed=5)
    dealt = first.questions[0]
    for _ in range(8):
        answer(first, True)
    assert practice.drill(6, seed=5).questions == [dealt]
    assert practice.drill("06", seed=6).questions != [dealt]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["05"], "lessons with drills are 00, 01"), ([[6]], "lessons"), (["06", "x"], "seed")],
)
def test_bad_input_is_refused(arguments, words):
    with pytest.raises((ValueError, TypeError), match=words):
        practice.drill(*arguments)

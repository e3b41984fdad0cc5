"""Short cuts are declined, harmless forms accepted, and a reason is given only if it is true."""

import linecache
from dataclasses import replace
from itertools import combinations
from textwrap import dedent

import pytest

import knightlib as kl
from knightlib import practice
from knightlib.practice import Choice, Exercise, Mistake, TooManyCalls, Typed
from knightlib.practice.marking import mark
from tests.samples import example_lesson

GREEDY = Exercise(
    id="greedy",
    solution="""
        def walk(base):
            path = [1]
            while True:
                moves = kl.legal_moves(path[-1], base, visited=path)
                if len(moves) == 0:
                    return path
                path.append(min(moves))""",
    cases=[2, 4, 5],
    mistakes=[Mistake((", visited=path", ""), "You forgot the visited squares.")],
)
OWN_WALK = replace(GREEDY, forbid=("kl.greedy_walk", "itertools.product", "sorted", "finish"))
WAYS = Exercise(
    id="ways",
    solution="""
        def ways(n):
            if n < 2:
                return 1
            return ways(n - 1) + ways(n - 2)""",
    cases=range(8),
    recursive=True,
)
SHARE = Exercise(
    id="share",
    solution="def share(a, b): return bool(set(str(a)) & set(str(b)))",
    cases=[(1, 1), (1, 2), (12, 23), (12, 34)],
)


def in_notebook(exercise, *cells, seconds=3):
    """Run cells in one namespace, the last of them ending in the check."""
    names = {"kl": kl, "check": lambda answer: mark(exercise, answer, seconds)}
    for source in [*cells[:-1], f"{dedent(cells[-1])}\nverdict = check({exercise.name})"]:
        source, file = dedent(source), f"<cell {hash(source)}>"
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        exec(compile(source, file, "exec"), names)
    return names["verdict"]


def greedy(old="", new=""):
    return GREEDY.source((old, new) if old else None)


@pytest.mark.parametrize(
    ("cells", "name"),
    [
        (["def walk(b): return kl.greedy_walk(b).squares"], "kl.greedy_walk"),
        (["go = kl.greedy_walk", "def walk(b): return go(b).squares"], "kl.greedy_walk"),
        (
            ["def go(b): return kl.greedy_walk(b)", "walk = lambda b: go(b).squares"],
            "kl.greedy_walk",
        ),
        (["def walk(b, go=kl.greedy_walk): return go(b).squares"], "kl.greedy_walk"),
        (["def walk(b):\n from knightlib import greedy_walk as g\n return g(b)"], "kl.greedy_walk"),
        (["def walk(b):\n import itertools as it\n return it.product()"], "itertools.product"),
        (["from itertools import *", "def walk(b): return product()"], "itertools.product"),
        ([greedy("min(moves)", "sorted(moves)[0]")], "sorted"),
        (["def finish(b): return [1]", "def walk(b): return finish(b)"], "finish"),
    ],
)
def test_a_short_cut_is_declined(cells, name):
    verdict = in_notebook(OWN_WALK, *cells)
    assert verdict.kind == "wrong" and f"hands the job to `{name}`" in verdict.mistake


@pytest.mark.parametrize(
    "code",
    [
        greedy("path = [1]", '"Like kl.greedy_walk."\n    path = [1]  # not kl.greedy_walk(base)'),
        greedy("path = [1]", "path = [1]\n    if base < 0:\n        kl.greedy_walk(base)"),
        greedy() + "\nassert walk(4) == list(kl.greedy_walk(4).squares)",
        greedy("min(moves)", "finish(moves)") + "\ndef finish(moves): return min(moves)",
        greedy("path = [1]", "def finish(): return [1]\n    path = finish()"),
        greedy("min(moves)", "product(moves)") + "\nimport itertools\nproduct = min",
    ],
)
def test_a_mention_is_no_short_cut(code):
    assert in_notebook(OWN_WALK, "def finish(base): return [1]", code).kind == "right"


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("steps = [kl.greedy_walk(4).steps]", "wrong"),
        ("def a(n): return kl.greedy_walk(n).steps\nsteps = []\nsteps.append(a(4))", "wrong"),
        ("walk = kl.greedy_walk(4)\nsteps = [walk.steps]", "wrong"),
        ("steps = [12]  # kl.greedy_walk\nassert steps[0] == kl.greedy_walk(4).steps", "right"),
    ],
)
def test_a_value_is_declined_if_a_short_cut_made_it(code, kind):
    exercise = Exercise(id="steps", solution="steps = [12]", forbid=["kl.greedy_walk"])
    assert in_notebook(exercise, code).kind == kind


@pytest.mark.parametrize(
    "code",
    [
        "def ways(n):\n def go(k): return 1 if k < 2 else go(k - 1) + go(k - 2)\n return go(n)",
        "def two(n): return ways(n - 1) + ways(n - 2)\ndef ways(n): return 1 if n < 2 else two(n)",
        "class Ways:\n def __call__(self, n): return 1 if n < 2 else self(n - 1) + self(n - 2)\n"
        "ways = Ways()",
        "import functools\n@functools.cache\n" + WAYS.source() + "\nways(20)",
        "def ways(n, memo={0: 1, 1: 1}):\n if n not in memo:\n"
        "  memo[n] = ways(n - 1) + ways(n - 2)\n return memo[n]\nways(20)",
    ],
)
def test_any_recursion_counts(code):
    assert in_notebook(WAYS, code).kind == "right"


def test_a_loop_is_declined_where_recursion_is_the_task():
    code = "def ways(n):\n a = b = 1\n for _ in range(n): a, b = b, a + b\n return a  # ways(n)"
    assert "practice in recursion" in in_notebook(WAYS, code).mistake


def test_too_many_calls_are_counted_without_helpers_or_resumed_generators():
    mistake = Mistake(WAYS.solution, "Remember.", when=lambda got, n: isinstance(got, TooManyCalls))
    limited = replace(WAYS, most_calls=lambda n: 24 if n == 6 else None, mistakes=[mistake])
    helper = "def small(n): return n < 2\n" + WAYS.source(("n < 2", "small(n)"))
    generator = """
        def each(n):
            if n < 2:
                yield 1
            else:
                yield from (way for stride in (1, 2) for way in each(n - stride))
        def ways(n): return sum(each(n))"""
    for code in (helper, generator):
        verdict = in_notebook(limited, code)
        assert (verdict.mistake, verdict.case) == ("Remember.", (6,))
        assert "made 25 calls, and this case allows 24" in verdict.text
        assert in_notebook(replace(limited, most_calls=lambda n: 41), code).kind == "right"


def test_a_search_too_big_to_finish_is_told_about_its_calls():
    handout = replace(WAYS, solution="", stub="def ways(n): ...", cases=[80], expected=[0])
    verdict = in_notebook(replace(handout, most_calls=lambda n: 99), WAYS.solution, seconds=0.05)
    assert "this case allows 99" in verdict.text


def test_a_judge_gets_plain_values():
    judge = lambda got: None if got == [1, 2] and type(got[0]) is int else "No."  # noqa: E731
    exercise = Exercise(id="pair", solution="pair = [1, 2]", judge=judge)
    for code in ("import numpy\npair = numpy.array([1, 2])", "pair = range(1, 3)"):
        assert in_notebook(exercise, code).kind == "right"


def test_a_value_with_a_judge_is_marked_without_running_the_solution(capsys):
    exercise = Exercise(id="slow", solution="print('working')\nn = 1", judge=lambda got: None)
    assert mark(exercise, 1).kind == "right" and not capsys.readouterr().out


def test_an_endless_loop_is_named_only_if_it_is_written_like_the_sample():
    forgot = greedy(", visited=path", "").replace("path", "squares")
    assert "forgot" in in_notebook(GREEDY, forgot, seconds=0.1).mistake
    idle = in_notebook(GREEDY, greedy("path.append(min(moves))", "min(moves)"), seconds=0.1)
    assert idle.mistake == "" and "path = [1]\n" in idle.facts["By then"]


def test_one_result_for_every_case_is_no_evidence():
    exercise = replace(WAYS, mistakes=[Mistake((" + ways(n - 2)", ""), "Two strides.")])
    assert in_notebook(exercise, "def ways(n): return 1").mistake == ""
    assert in_notebook(exercise, "def ways(k):\n if k < 2: return 1\n return ways(k - 1)").mistake


def test_of_two_slips_with_the_same_results_the_one_in_the_code_is_named():
    mistakes = [
        Mistake(("return path", "return path[:-1]"), "A slice."),
        Mistake(("return path", "path.pop()\n            return path"), "A pop."),
    ]
    exercise = replace(GREEDY, mistakes=mistakes)
    for mistake in mistakes:
        code = exercise.source(mistake.sample).replace("path", "squares")
        assert in_notebook(exercise, code).mistake == mistake.message


def test_a_sound_recursion_that_is_too_deep_is_told_so():
    exercise = Exercise(id="up", solution="def up(n): return list(range(n))", cases=[3, 9000])
    verdict = in_notebook(exercise, "def up(n): return up(n - 1) + [n - 1] if n else []")
    assert "may well be sound" in verdict.mistake and "closer" not in verdict.text


def test_a_runaway_is_blamed_on_the_students_cell():
    helper = "def slow():\n    while True: pass"
    verdict = in_notebook(GREEDY, helper, "def walk(base):\n    slow()", seconds=0.05)
    assert verdict.facts["Line 2"] == "slow()"


@pytest.mark.parametrize("warm_up", ["", "\nwalk(4)"])
def test_a_global_list_is_named_and_not_called_a_default(warm_up):
    default = Mistake(
        ("(base):\n    path = [1]", "(base, path=[1]):"), "A default.", when=lambda got, base: True
    )
    code = "path = []\n" + greedy("path = [1]", "path.append(1)") + warm_up
    verdict = in_notebook(replace(GREEDY, mistakes=[default]), code)
    assert verdict.mistake.startswith("`path` is made once, outside your function")


def test_a_global_that_does_no_harm_is_not_blamed():
    assert in_notebook(GREEDY, "log = []\ndef walk(b):\n log.append(b)\n return [1]").mistake == ""


@pytest.mark.parametrize(
    ("exercise", "code", "message"),
    [
        (GREEDY, greedy("len(moves) == 0", "tuple(moves) == []"), "comparison with `[]`"),
        (SHARE, "def share(a, b): return set(str(a)) & set(str(b)) != {}", "comparison with `{}`"),
        (
            SHARE,
            "def share(a, b):\n for d in str(a):\n"
            "  if d in str(b): return True\n  else: return False",
            "`return` inside your loop",
        ),
        (SHARE, "def share(a, b): return [a] == []", ""),
        (SHARE, "def share(a, b):\n for d in str(a): return False", ""),
    ],
)
def test_a_slip_is_named_only_if_mending_it_helps(exercise, code, message):
    mistake = in_notebook(exercise, code).mistake
    assert message in mistake and bool(mistake) == bool(message)


def test_a_wrong_length_is_put_plainly():
    verdict = in_notebook(GREEDY, greedy("return path", "return path[:9]"))
    assert verdict.text == (
        "It stops too soon. The items that it has are right. It has 9 items, and needs 13."
    )


def test_a_huge_result_gets_its_verdict():
    verdict = in_notebook(replace(GREEDY, cases=[4]), "def walk(b): return list(range(3 * 10**6))")
    assert "index 0" in verdict.text and len(verdict.facts["Came back"]) < 200


def test_a_broken_solution_is_not_the_students_fault():
    broken = Exercise(id="half", solution="def half(n): return 1 / n", cases=[0])
    verdict = mark(broken, abs)
    assert (verdict.kind, verdict.facts) == ("untried", {}) and "no fault of yours" in verdict.text


@pytest.mark.parametrize(
    ("item", "words"),
    [
        (replace(SHARE, solution="def share(a, b): return 1 / 0"), "fails on the case"),
        (replace(SHARE, solution="def share(:"), "SyntaxError"),
        (replace(SHARE, solution=SHARE.solution + "\nprint()"), "must end in"),
        (replace(SHARE, cases=()), "needs `cases`"),
        (replace(SHARE, mistakes=[Mistake(("bool(", "not not ("), "!")]), "Mistake 1.* passes"),
        (replace(SHARE, mistakes=[Mistake(("absent", ""), "!")]), "must occur once"),
        (
            replace(SHARE, mistakes=[Mistake(("&", "|"), m) for m in "!?"]),
            "Mistake 2.* own message",
        ),
        (replace(SHARE, other=("&", "|")), "`other` is refused"),
        (replace(SHARE, faulty=("bool(", "not not (")), "`faulty` passes"),
        (replace(SHARE, stub="def share(a, b): pass"), "counts as an attempt"),
        (replace(SHARE, judge=lambda got, a, b: None), "is not refused"),
        (replace(SHARE, forbid=["set"]), "solution is refused"),
        (replace(SHARE, forbid=["kl.no_such"]), "does not exist"),
        (replace(SHARE, forbid=["permutations"]), "neither built in"),
        (replace(WAYS, most_calls=lambda: 1), "`most_calls` fails"),
        (Choice("q", "?", "a", "!", {"a": "!"}), "the same"),
        (Typed("q", "?", 2.5, "!"), "whole number"),
    ],
)
def test_the_author_is_told_of_a_fault(item, words):
    with pytest.raises(ValueError, match=words):
        practice.validate(item)


def test_the_examples_in_the_docs_are_sound():
    kinds = Exercise | Choice | Typed
    items = [each for each in vars(example_lesson).values() if isinstance(each, kinds)]
    assert practice.validate(*items, *example_lesson.QUIZ).kind == "right"


SPLIT = Exercise(
    id="split",
    solution="""
        def split(parcels, left=0, right=0):
            if not parcels:
                return max(left, right)
            first, rest = parcels[0], parcels[1:]
            return min(split(rest, left + first, right), split(rest, left, right + first))""",
    cases=[[1], [2, 2], [1] * 9],
    draw=lambda dice: [dice.randint(1, 9) for _ in range(dice.randint(1, 5))],
    brute_force=lambda parcels: min(
        max(sum(some), sum(parcels) - sum(some))
        for size in range(len(parcels) + 1)
        for some in combinations(parcels, size)
    ),
    better=lambda got, parcels: "Half and half is better.",
    unchanged=["parcels"],
)
HALVED = "def split(parcels): return max(*parcels, (sum(parcels) + 1) // 2)"


def test_a_shortcut_that_passes_the_chosen_cases_fails_the_smallest_drawn_one():
    assert in_notebook(replace(SPLIT, draw=None), HALVED).kind == "right"
    verdict = in_notebook(SPLIT, HALVED)
    assert verdict.kind == "wrong" and len(verdict.case[0]) == 3 and "Half and" in verdict.text


def test_a_solution_that_brute_force_contradicts_is_a_fault():
    with pytest.raises(ValueError, match="solution is refused"):
        practice.validate(replace(SPLIT, solution=HALVED))


def test_only_a_right_search_over_its_limit_is_only_slow():
    limited = replace(SPLIT, most_calls=lambda parcels: 50)
    assert in_notebook(limited, SPLIT.source()).only_slow
    unsafe = SPLIT.source(("if not parcels:", "if not parcels or left > 15:"))
    verdict = in_notebook(limited, unsafe)
    assert verdict.kind == "wrong" and not verdict.only_slow


def test_a_slow_answer_that_is_wrong_on_a_later_case_is_wrong():
    limited = replace(WAYS, most_calls=lambda n: 10)
    assert in_notebook(limited, WAYS.source()).only_slow
    verdict = in_notebook(limited, WAYS.source(("n < 2", "n < 2 or n == 7")))
    assert verdict.case == (7,) and not verdict.only_slow


def test_an_argument_that_must_not_change_is_checked():
    verdict = in_notebook(
        SPLIT, SPLIT.source(("parcels[0], parcels[1:]", "parcels.pop(), parcels[:]"))
    )
    assert verdict.text.startswith("The call must not change `parcels`, but afterwards it is `[]`.")


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ("[(2,), [1]]", "It passes"),
        ("[[1]]", "`[2]` is missing."),
        ("[[1], [2], [1]]", "`[1]` is there too often."),
        ("[[2], [3]]", "`[3]` must not be there."),
    ],
)
def test_an_unordered_list_may_come_in_any_order(result, said):
    exercise = Exercise(
        id="f", solution="def f(n): return [[1], [2]]", cases=[1, 2], unordered=True
    )
    assert in_notebook(exercise, f"def f(n): return {result}").text.startswith(said)


def test_a_best_so_far_that_outlives_its_search_is_named():
    code = """
        best = float("inf")
        def split(parcels, left=0, right=0):
            global best
            if not parcels:
                best = min(best, max(left, right))
            else:
                split(parcels[1:], left + parcels[0], right)
                split(parcels[1:], left, right + parcels[0])
            return best"""
    assert in_notebook(SPLIT, code).mistake.startswith("`best` is made once")


def test_of_two_globals_only_the_harmful_one_is_blamed():
    code = "log = []\npath = []\n" + greedy("path = [1]", "path.append(1); log.append(base)")
    mistake = in_notebook(GREEDY, code).mistake
    assert "`path`" in mistake and "`log`" not in mistake

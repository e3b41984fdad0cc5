"""Answers to lessons 06, 07 and 09 and their homeworks get a true verdict and a true reason."""

from pathlib import Path

import pytest

from knightlib.practice.catalog import lesson_numbered
from knightlib.practice.homework import load
from knightlib.practice.marking import mark

NUMBERS = ("06", "07", "09")
FOLDER = Path(__file__).parents[1] / "homework"
HOMEWORKS = {number: load(next(FOLDER.glob(f"{number}_*.py"))) for number in NUMBERS}
EXERCISES = {
    exercise.id: exercise
    for number in NUMBERS
    for exercise in (*lesson_numbered(number).exercises, *HOMEWORKS[number].exercises())
}


def verdict(name, code):
    exercise = EXERCISES[name]
    return mark(exercise, exercise.build(code))


CHOSE_A_COPY = (
    "queens.append(column)\n            if place_one(queens, n):\n"
    "                return True\n            queens.pop()",
    "if place_one(queens + [column], n):\n                return True",
)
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
SHORT_PATHS_PRUNED = ("    for square", "    if len(best) > len(path): return best\n    for square")
ONCE_EACH = """
def my_search(path, base, best, tried=None):
    tried = set(path) if tried is None else tried
    best = max(best, path, key=len)
    for square in kl.legal_moves(path[-1], base):
        if square not in tried:
            tried.add(square)
            best = my_search(path + [square], base, best, tried)
    return best
"""
WRITES_IN_ROW = """
def fits(row, k, left):
    if row[left :: k + 1][:2] != [0, 0]:
        return False
    row[left] = row[left + k + 1] = k
    return True
"""
BOUND = "bound(graph, path[-1], set(path))"
PAIRS = "placed + pair_bound(graph, free)"
# The exercise, the answer, words that its card must have, and words that would be false of it.
WRONG = [
    ("06-queens", ("len(queens) == n", "len(queens) <= n"), "is empty", "You stored"),
    ("06-stairs", ("left == 0", "left <= 1"), "below the top", "copy"),
    ("06-stairs", ("path.copy()", "path"), "a copy", "below the top"),
    ("06-stairs", ("path.pop()", "pass"), "past the top", "copy"),
    ("06-stairs", ("path.pop()", "path.remove(stride)"), "wrong order", "copy"),
    ("06-first", CHOSE_A_COPY, "that same list", "pass that"),
    ("07-longest", TRAPPED, "when the knight is trapped", "greedy"),
    ("07-longest", ONCE_EACH, "has length", "undo"),
    ("07-longest", SHORT_PATHS_PRUNED, "can still grow", "copy"),
    ("07-walks", ("visited=path)", "visited=path)[-1:]"), "every legal move", "earlier calls"),
    ("09-tips", ("tips = 0", "tips = 1"), "must be 1 more", "counts no tips"),
    ("07-longest", "def my_search(*case): return search(*case)", "`search`", "length"),
    ("09-write-prune", "def my_search(*case): return search(*case)", "`search`", "calls"),
    ("09-write-prune", (BOUND, f"min(4, {BOUND})"), "longer walk", "calls"),
    ("09-write-prune", (BOUND, "0"), "longer walk", "wrong way"),
    ("09-write-prune", ("+ bound(", "+ kl.reach_bound("), "fewer calls", "no prune"),
    ("hw06-fits", WRITES_IN_ROW, "`row`", "empty"),
    ("hw07-chain", ("for word in words", "for word in words[:6]"), "is a chain", "greedy"),
    ("hw09-peace", (PAIRS, "placed + (len(free) + 1) // 2"), "do not attack", "calls"),
    ("hw09-peace", (PAIRS, "placed + len(free) * 2 // 3 + bool(free)"), "do not attack", "calls"),
    ("hw09-peace", (PAIRS, "placed + min(4, len(free))"), "do not attack", "calls"),
    ("hw09-peace", (PAIRS, "placed + min(7, pair_bound(graph, free))"), "do not attack", "calls"),
]


@pytest.mark.parametrize(("name", "code", "said", "unsaid"), WRONG, ids=[row[0] for row in WRONG])
def test_a_wrong_answer_is_told_only_what_is_true(name, code, said, unsaid):
    found = verdict(name, code)
    assert found.kind == "wrong" and said in found.text and unsaid not in found.text, found


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("06-stairs", ("(1, 2)", "(2, 1)")),
        ("07-walks", ("visited=path)", "visited=path)[::-1]")),
        ("hw06-rows", ("range(len(row) - k - 1)", "reversed(range(len(row) - k - 1))")),
    ],
)
def test_solutions_may_be_listed_in_any_order(name, code):
    assert verdict(name, code).kind == "right"


# Each search tests its prune `inside` the call or `before` it, or has it in neither place.
MIXED = """
import random
rng = random.Random({seed})
def mixed(items):
    return rng.sample(list(items), len(items))
"""
QUEENS = """
def clash(queens):
    return not all(is_safe(queens[:row], queens[row]) for row in range(len(queens)))
def my_place(queens, n, solutions):
    if {inside} and clash(queens):
        return
    if len(queens) == n:
        solutions += [] if clash(queens) else [queens]
        return
    for column in mixed(range(n)):
        if not ({before} and clash(queens + [column])):
            my_place(queens + [column], n, solutions)
def all_queens(n):
    my_place([], n, solutions := [])
    return solutions
"""
FIRST = """
def clash(queens):
    return not all(is_safe(queens[:row], queens[row]) for row in range(len(queens)))
def first_from(queens, n):
    if {inside} and clash(queens):
        return []
    if len(queens) == n:
        return [] if clash(queens) else queens
    for column in range(n):  # the task gives this order
        if not ({before} and clash(queens + [column])):
            if found := first_from(queens + [column], n):
                return found
    return []
def first_queens(n):
    return first_from([], n)
"""
PRUNE = """
def my_search(graph, path, best, bound):
    def hopeless(walk):
        return len(walk) + bound(graph, walk[-1], set(walk)) <= len(best)
    best = max(best, path, key=len)
    if {inside} and hopeless(path):
        return best
    for square in mixed(graph[path[-1]]):
        if square not in path and not ({before} and hopeless(path + [square])):
            best = my_search(graph, path + [square], best, bound)
    return best
"""
PEACE = """
def pair_bound(graph, free):
    single, pairs = list(free), 0
    for a in free:
        if a in single and (partners := [b for b in single if b in graph[a]]):
            single = [square for square in single if square not in (a, partners[0])]
            pairs += 1
    return len(single) + pairs
def place(graph, free, placed, best):
    best = max(best, placed)
    if not free or {inside} and placed + pair_bound(graph, free) <= best:
        return best
    safe = [other for other in free[1:] if other not in graph[free[0]]]
    choices = [(safe, placed + 1), (free[1:], placed)]
    for rest, count in [choices, choices[::-1], mixed(choices)][{seed} % 3]:
        if not ({before} and count + pair_bound(graph, rest) <= best):
            best = place(graph, rest, count, best)
    return best
def most_knights(graph):
    return place(graph, mixed(graph), 0, 0)
"""
SEARCHES = {"06-queens": QUEENS, "06-first": FIRST, "09-write-prune": PRUNE, "hw09-peace": PEACE}


def test_every_call_limit_is_shuffled():
    assert {name for name, each in EXERCISES.items() if each.most_calls} == SEARCHES.keys()


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("where", ["inside", "before", "nowhere"])
def test_a_call_limit_asks_for_the_prune_and_for_no_order(name, where):
    for seed in range(1 if name == "06-first" else 3):
        places = {"inside": where == "inside", "before": where == "before"}
        found = verdict(name, (MIXED + SEARCHES[name]).format(seed=seed, **places))
        if where == "nowhere":
            assert found.kind == "wrong" and "calls, and this case allows" in found.text, found
        else:
            assert found.kind == "right", found


@pytest.mark.parametrize("number", NUMBERS)
def test_a_homeworks_searches_have_most_of_its_marks(number):
    homework = HOMEWORKS[number]
    searches = sum(task.marks for task in homework.tasks if task.exercise.recursive)
    assert searches > sum(part.marks for part in homework.parts) / 2

"""What `watch` records of a student's function. tests/browser/test_watch.py covers the display."""

import functools
import json
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import knightlib as kl
from knightlib.puzzles import beside
from knightlib.widgets import spy, watch


def scene_of(*arguments, **options):
    return watch(*arguments, **options).player.scene


def column(scene, part, name):
    return [scene["words"][index] for index in scene[part][name]]


def variables(scene, call, step):
    """A call's variables at one step, read as docs/player.md describes."""
    bindings, found = scene["bindings"], {}
    for at, owner, name, value in zip(*(bindings[i::4] for i in range(4)), strict=True):
        if owner == call and at <= step:
            history = scene["values"][value]
            texts = [w for when, w in zip(history[::2], history[1::2], strict=True) if when <= step]
            found[scene["words"][name]] = scene["words"][texts[-1]]
    return found


def changes(items):
    return [item for i, item in enumerate(items) if i == 0 or item != items[i - 1]]


def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)


def climb(path, left, strides, found):
    if left == 0:
        found.append(path.copy())
    for stride in strides:
        if stride <= left:
            path.append(stride)
            climb(path, left - stride, strides, found)
            path.pop()


def is_safe(queens, column):
    return all(abs(column - c) not in (0, len(queens) - r) for r, c in enumerate(queens))


def place(queens, n, test=is_safe):
    for column in range(n):
        if len(queens) < n and test(queens, column):
            place(queens + [column], n, test)


def test_calls_lines_and_results():
    scene = scene_of(fib, 2)
    lines = [scene["code"]["lines"][line].split()[0] for line in scene["steps"]["line"]]
    steps = list(zip(column(scene, "steps", "kinds"), scene["steps"]["call"], lines, strict=True))
    assert steps[:7] == [
        ("call", 0, "def"),
        ("line", 0, "if"),
        ("line", 0, "return"),
        ("call", 1, "def"),
        ("line", 1, "if"),
        ("line", 1, "return"),
        ("return", 1, "return"),
    ]
    assert column(scene, "calls", "label") == ["2", "1", "0"]
    assert column(scene, "calls", "result") == ["1", "1", "0"]


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.recursive(st.integers(0, 9), lambda inner: st.lists(inner, max_size=3), max_leaves=12))
def test_the_tree_is_what_the_function_itself_counts(nested):
    parents, totals = [], {}

    def total(item, parent):
        me = len(parents)
        parents.append(parent)
        totals[me] = sum(total(each, me) for each in item) if isinstance(item, list) else item
        return totals[me]

    scene = scene_of(total, nested, -1)
    assert scene["calls"]["parent"] == parents
    assert column(scene, "calls", "result") == [str(totals[call]) for call in sorted(totals)]


def test_a_waiting_call_sees_a_shared_list_grow_and_shrink():
    scene = scene_of(climb, [], 2, (1, 2), [])
    paths = [variables(scene, 0, step)["path"] for step in range(scene["length"])]
    assert changes(paths) == ["[]", "[1]", "[1, 1]", "[1]", "[]", "[2]", "[]"]
    assert scene["functions"][0]["shared"] == ["path", "strides", "found"]


def test_labels_leave_out_what_is_constant_or_only_collects():
    labels = column(scene_of(climb, [], 2, (1, 2), []), "calls", "label")
    assert labels == ["[], 2", "[1], 1", "[1,1], 0", "[2], 0"]


def fill(grid):
    empty = [(r, c) for r in range(4) for c in range(4) if not grid[r][c]]
    for r, c in empty[:1]:
        for digit in {1, 2, 3, 4} - {*grid[r], *(row[c] for row in grid)}:
            grid[r][c] = digit
            if fill(grid):
                return True
            grid[r][c] = 0
    return not empty


def test_a_grid_changed_in_place_is_drawn_and_labelled_by_its_change():
    grid = [[1, 2, 3, 0], [3, 4, 1, 2], [2, 0, 4, 3], [4, 3, 2, 1]]
    scene = scene_of(fill, grid, picture=lambda grid: grid)
    assert column(scene, "calls", "label") == ["grid", "[0][3]=4", "[2][1]=1"]
    tops = [scene["rows"][scene["pictures"][number][0]] for number in scene["steps"]["picture"]]
    assert ["".join(row) for row in changes(tops)] == ["1230", "1234"]
    assert scene["boxes"] == 2


def test_a_wrapper_owns_the_variables_that_its_helper_changes():
    def count(n):
        calls, path = 0, []

        def down(left):
            nonlocal calls
            calls += 1
            path.append(left)
            if left:
                down(left - 1)

        down(n)
        return calls

    scene = scene_of(count, 1, picture=lambda left: [left])
    seen = [variables(scene, 0, step).get("calls") for step in range(scene["length"])]
    assert changes(seen) == [None, "0", "1", "2"]
    assert variables(scene, 2, scene["length"]) == {"left": "0"}
    assert sum("def down" in line for line in scene["code"]["lines"]) == 1
    assert repr(watch(count, 0)) == "<count: 2 calls, returned 1>"  # a base case is still a call


def test_helpers_and_the_library_make_no_nodes():
    class Board:
        def __init__(self):
            super().__init__()
            self.squares = [1]

        def append(self, square):
            self.squares.append(square)

        def extend(self, moves):
            for square in kl.legal_moves(self.squares[-1], 4)[:moves]:
                self.append(square)
                self.extend(0)
                self.squares.pop()

    assert repr(watch(place, [], 4)) == "<place: 17 calls, returned None>"
    scene = scene_of(lambda: Board().extend(2))
    assert [each["name"] for each in scene["functions"]] == ["<lambda>", "extend"]


def test_functions_that_call_each_other():
    def even(n):
        return n == 0 or odd(n - 1)

    def odd(n):
        return n != 0 and even(n - 1)

    assert column(scene_of(even, 3), "calls", "label") == ["even(3)", "odd(2)", "even(1)", "odd(0)"]


def words(n, word=""):
    if len(word) == n:
        yield word
    else:
        for letter in "ab":
            yield from words(n, word + letter)


def test_a_generator_is_one_call_however_often_it_resumes():
    panel = watch(words, 2)
    assert repr(panel) == "<words: 7 calls, yielded 4 values>"
    assert column(panel.player.scene, "calls", "result")[:3] == ["4 values", "2 values", "aa"]
    assert repr(watch(lambda: next(words(2)))) == "<<lambda>: 4 calls, returned 'aa'>"
    assert repr(watch(lambda: words(1))) == "<<lambda>: 4 calls, yielded 2 values>"


def test_repeats_with_and_without_a_memory():
    def remembering(n, memo=None):
        memo = {} if memo is None else memo
        if n not in memo:
            memo[n] = n if n < 2 else remembering(n - 1, memo) + remembering(n - 2, memo)
        return memo[n]

    @functools.cache
    def cached(n):
        return n if n < 2 else cached(n - 1) + cached(n - 2)

    assert "177 calls, 166 repeats, returned 55" in repr(watch(fib, 10, repeats=True))
    assert "19 calls, 8 repeats" in repr(watch(remembering, 10, repeats=True))
    for _ in range(2):
        assert "11 calls, 8 more answered from the cache" in repr(watch(cached, 10))


def test_printing_belongs_to_its_step(capsys):
    def countdown(n):
        print(n)
        if n:
            countdown(n - 1)

    scene = scene_of(countdown, 1)
    lines = [scene["code"]["lines"][scene["steps"]["line"][at - 1]] for at, _ in scene["printed"]]
    assert {line.strip() for line in lines} == {"print(n)"}
    assert "".join(text for _, text in scene["printed"]) == "1\n0\n"
    assert capsys.readouterr().out == ""
    watch(lambda: (print("before"), spy([0]), print("after")), queens=4)
    assert capsys.readouterr().out == "before\nafter\n"


def test_an_error_ends_the_recording_where_it_began():
    def down(n):
        return 1 / n + down(n - 1)

    scene = scene_of(down, 2)
    assert "ZeroDivisionError" in scene["ending"] and scene["steps"]["call"][-1] == 2


def test_an_error_that_is_caught_is_only_a_step():
    def tries(n):
        if n == 0:
            raise ValueError("no")
        try:
            return tries(n - 1)
        except ValueError:
            return "caught"

    scene = scene_of(tries, 1)
    assert scene["finished"] and column(scene, "steps", "kinds").count("raise") == 1


def bottomless(n):
    bottomless(n + 1)


def stubborn(n):
    try:
        bottomless(n)
    except BaseException:
        return "fine"


def endless(n):
    while True:
        n += 1


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (bottomless, "500 calls are waiting"),
        (stubborn, "500 calls are waiting"),
        (lambda n: fib(n) + input(), "input"),
        (lambda n: fib(n) + sys.exit(), "exit"),
        pytest.param(endless, "Cut off", marks=pytest.mark.slow),
        pytest.param(lambda n: fib(30), "Cut off", marks=pytest.mark.slow),
    ],
)
def test_code_that_misbehaves_keeps_its_recording(function, words):
    tracer, stdout = sys.gettrace(), sys.stdout
    panel = watch(function, 2)
    assert "did not finish" in repr(panel) and words in panel.player.scene["ending"]
    assert len(panel.player.scene["calls"]["parent"]) > 1 or function is endless
    assert (sys.gettrace(), sys.stdout) == (tracer, stdout)


def test_awkward_values_are_short_and_steady():
    class Broken:
        def __repr__(self):
            raise RuntimeError

    loop = []
    loop += [loop, loop]
    values = [loop, 10**9999, list(range(10**5)), Broken(), object(), {"b", "a"}, "x" * 10**6]
    for value in values:
        scene = scene_of(lambda value: value, value)
        assert len(json.dumps(scene)) < 20_000 and "0x" not in json.dumps(scene)


def test_the_boards_need_no_spy():
    def escape(cell, tried, open_cells):
        tried.add(cell)
        return cell == (1, 1) or any(
            escape(near, tried, open_cells) for near in beside(cell) if near in open_cells - tried
        )

    def walk(path):
        for square in kl.legal_moves(path[-1], 3):
            if square not in path:
                walk([*path, square])

    maze = "S.\n#E"
    assert "17 calls, 2 solutions" in repr(watch(place, [], 4, queens=4))
    assert "1 solution," in repr(watch(escape, (0, 0), set(), kl.read_maze(maze)[2], maze=maze))
    assert "4 calls, best 1 move" in repr(watch(walk, [1], base=3))
    careless = watch(place, [], 2, lambda queens, column: True, queens=2)
    assert "0 solutions, 4 illegal moves" in repr(careless)


@pytest.mark.parametrize(
    ("path", "reason"), [([(0, 0), (0, 2)], "is not beside"), ([(0, 0)], "is not the exit")]
)
def test_a_claimed_solution_must_be_one(path, reason):
    panel = watch(lambda: spy(path, found=True), maze="S#E")
    assert "0 solutions" in repr(panel)
    assert reason in column(panel.player.scene, "events", "note")[-2]
    assert ("illegal" in column(panel.player.scene, "nodes", "fate")) == (len(path) == 2)


def test_a_walk_with_an_illegal_move_is_no_record():
    assert "best 0 moves. 2 illegal moves" in repr(watch(lambda: spy([1, 2, 3]), base=4))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: watch(fib(3)), "named without brackets"),
        (lambda: watch(fib), "missing 1 required"),
        (lambda: watch(kl.greedy_walk, 4), "functions that you wrote"),
        (lambda: watch(fib, 3, queens=4, base=4), "at most one"),
        (lambda: watch(fib, 3, picture=[1]), "must be a function"),
        (lambda: watch(fib, 3, picture=lambda n: n), "it returned 3"),
        (lambda: watch(fib, 3, picture=lambda: []), "takes 0 positional"),
        (lambda: watch(fib, 3, picture=lambda n: [0] * 999), "holds 400 cells"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


def test_a_saved_notebook_gets_the_tree_in_words():
    data, _ = watch(fib, 3, repeats=True)._repr_mimebundle_()
    assert data["image/png"] and "Depth 1: 1, repeat" in data["text/html"]


def test_scenes_need_only_the_standard_library():
    code = "import knightlib.scenes.call_scene, knightlib.scenes.spying"
    subprocess.run([sys.executable, "-S", "-c", code], check=True, cwd=f"{kl.__path__[0]}/..")


def test_shared_state_that_is_undone_tells_calls_apart_and_a_counter_does_not():
    def share(parcels):
        loads, calls = [0, 0], [0]

        def extend(i):
            calls[0] += 1
            for van in range(2 if i < len(parcels) else 0):
                loads[van] += parcels[i]
                extend(i + 1)
                loads[van] -= parcels[i]

        extend(0)

    panel = watch(share, [2, 2], repeats=True)
    assert column(panel.player.scene, "calls", "label")[1:4] == ["0, [0,0]", "1, [2,0]", "2, [4,0]"]
    assert "1 repeat," in repr(panel)  # only [2, 2] is reached twice


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(100, 999), st.integers(100, 999)), min_size=1, max_size=60))
def test_a_long_list_is_cut_between_its_items(pairs):
    panel = watch(lambda: pairs)
    inside = repr(panel).partition("returned ")[2].partition("]")[0]
    assert not re.search(r"\d", re.sub(r"\(\d{3}, \d{3}\)", "", inside)), inside
    if len(pairs) > 1:
        assert column(panel.player.scene, "calls", "result") == [f"{len(pairs)} items"]

"""What `watch` records of a student's function. tests/browser/test_watch.py covers the display."""

import functools
import json
import re
import subprocess
import sys
from dataclasses import dataclass, field

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

import knightlib as kl
from knightlib.puzzles import beside
from knightlib.widgets import spy, watch
from tests.panels import saved


def scene_of(*arguments, **options):
    return unpacked(watch(*arguments, **options))


def unpacked(panel):
    scene = panel.player.scene
    return scene | {part: json.loads(scene[part]) for part in ("steps", "bindings")}


def column(scene, part, name):
    return [scene["words"][index] for index in scene[part][name]]


def variables(scene, call, step):
    """A call's variables at one step."""
    bindings, found = scene["bindings"], {}
    for at, owner, name, value in zip(*(bindings[i::4] for i in range(4)), strict=True):
        if owner == call and at <= step:
            history = scene["values"][value]
            texts = [w for when, w in zip(history[::2], history[1::2], strict=True) if when <= step]
            found[scene["words"][name]] = scene["words"][texts[-1]]
    return found


def said(panel):
    """The words of each step that `spy` made."""
    scene = unpacked(panel)
    steps = zip(column(scene, "steps", "kinds"), column(scene, "steps", "detail"), strict=True)
    return [words for kind, words in steps if kind == "spy"]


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
    assert repr(watch(count, 3)) == "<count: 5 calls (1 of count, 4 of down), returned 4>"
    assert "1 of down" in repr(watch(count, 0))  # with no recursion, every function is shown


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
    assert "3 of words), returned 'aa'" in repr(watch(lambda: next(words(2))))
    assert "3 of words), yielded 2 values" in repr(watch(lambda: words(1)))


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
    printed = scene_of(lambda: [print(n) for n in range(10**4)])["printed"]
    assert len(printed) < 200 and "The rest of the output is not shown" in printed[-1][1]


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
        (bottomless, "deeper than Python allows"),
        (lambda n: fib(n) + input(), "input"),
        (lambda n: fib(n) + sys.exit(), "exit"),
        pytest.param(endless, "Cut off", marks=pytest.mark.slow),
        pytest.param(lambda n: fib(50), "Cut off", marks=pytest.mark.slow),
    ],
)
def test_code_that_misbehaves_keeps_its_recording(function, words):
    tracer, stdout = sys.gettrace(), sys.stdout
    panel = watch(function, 2)
    assert "did not finish" in repr(panel) and words in panel.player.scene["ending"]
    assert len(panel.player.scene["calls"]["parent"]) > 1 or function is endless
    assert (sys.gettrace(), sys.stdout) == (tracer, stdout)


def test_a_count_that_python_broke_off_is_not_called_exact():
    assert re.match(r"<stubborn: at least \d+ calls .* returned 'fine'", repr(watch(stubborn, 0)))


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
    assert reason in said(panel)[-1]
    assert ("1 illegal move" in repr(panel)) == (len(path) == 2)


def test_a_walk_with_an_illegal_move_is_no_record():
    assert "best 0 moves, 2 illegal moves" in repr(watch(lambda: spy([1, 2, 3]), base=4))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: watch(fib(3)), "named without brackets"),
        (lambda: watch(fib), "missing 1 required"),
        (lambda: watch(lambda base: 0, base=4), "by its position"),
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
    code = "import knightlib.scenes.call_scene, knightlib.scenes.step_recorder"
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


def solve(queens, undo=True):
    if len(queens) == 4:
        spy(queens, found=True)
    for column in range(4):
        if is_safe(queens, column):
            queens.append(column)
            spy(queens)
            solve(queens, undo)
            if undo:
                queens.pop()
            spy(queens)


def test_spy_says_what_is_on_the_board():
    def by_loop():
        pending = [[]]
        while pending:
            spy(queens := pending.pop())
            pending += [[*queens, c] for c in range(4) if is_safe(queens, c)]

    assert repr(watch(solve, [], queens=4)) == "<solve: 17 calls, 2 solutions, returned None>"
    panel = watch(by_loop, queens=4)
    assert repr(panel) == "<by_loop: 1 call, 2 solutions, returned None>" and len(said(panel)) == 17


def test_spy_shows_a_forgotten_undo():
    def forgetful():
        spy([1, 10], visited={1, 10})
        spy([1], visited={1, 10})

    assert "the undo is missing" in said(watch(solve, [], False, queens=4))[-1]
    panel = watch(forgetful, base=4)
    assert "not on the path: 1 square" in said(panel)[-1]
    assert list(panel.player.scene["leftover"].values()) == [[], [kl.position(10)]]


def test_a_helpers_arguments_are_not_moves_on_the_board():
    def is_legal(queens):
        return is_safe(queens[:-1], queens[-1])

    def grow(queens):
        for column in range(4):
            if len(queens) < 4 and is_legal([*queens, column]):
                grow([*queens, column])

    assert repr(watch(grow, [], queens=4)) == "<grow: 17 calls, 2 solutions, returned None>"


class Link:
    def __init__(self, v, next=None):
        self.v, self.next = v, next

    def insert(self, v):
        if self.next is not None:
            self.next.insert(v)
        else:
            self.next = Link(v)

    def __len__(self):
        return 1 if self.next is None else 1 + len(self.next)


def test_a_method_that_recurs_only_later_has_all_its_calls():
    def fill(items):
        root = Link(0)
        for v in items:
            root.insert(v)

    panel = watch(fill, [5, 2, 7])
    assert repr(panel) == "<fill: 7 calls (1 of fill, 6 of insert), returned None>"
    assert panel.player.scene["calls"]["parent"] == [-1, 0, 0, 2, 0, 4, 5]


def test_a_dunder_method_and_a_dict_of_functions_recur():
    table = {"down": lambda n: n and table["down"](n - 1)}
    assert repr(watch(len, Link(1, Link(2, Link(3))))) == "<__len__: 3 calls, returned 3>"
    assert "4 calls" in repr(watch(table["down"], 3))


def memo(function):
    known = {}

    def wrapper(n):
        if n not in known:
            known[n] = function(n)
        return known[n]

    return wrapper


@memo
def quick_fib(n):
    return n if n < 2 else quick_fib(n - 1) + quick_fib(n - 2)


def test_a_decorator_is_counted_apart_and_a_second_watch_says_why_it_is_short():
    first, second = watch(quick_fib, 6), watch(quick_fib, 6)
    assert repr(first) == "<quick_fib: 18 calls (11 of wrapper, 7 of quick_fib), returned 8>"
    assert "known already held 7 items" in second.player.scene["caption"]


def test_keywords_go_to_the_function():
    assert repr(watch(fib, n=4)) == "<fib: 9 calls, returned 3>"


def passes_except(n, path):
    try:
        return 1 / n + passes_except(n - 1, path)
    except KeyError:
        return 0


def passes_finally(n, path):
    path.append(n)
    try:
        return 1 / n + passes_finally(n - 1, path)
    finally:
        path.pop()


@pytest.mark.parametrize("function", [passes_except, passes_finally])
def test_an_error_that_passes_through_try_ends_where_it_began(function):
    scene = scene_of(function, 2, [])
    assert "ZeroDivisionError" in scene["ending"] and scene["steps"]["call"][-1] == 2
    assert "1 / n" in scene["code"]["lines"][scene["steps"]["line"][-1]]
    assert "return" not in column(scene, "steps", "kinds")


def test_a_waiting_call_sees_a_change_deep_inside_its_list():
    def insert(tree, v):
        if not tree:
            tree.extend([v, [], []])
        else:
            child = tree[1] if v < tree[0] else tree[2]
            insert(child, v)

    scene = scene_of(insert, [5, [3, [], []], []], 4)
    waiting = variables(scene, 1, column(scene, "steps", "kinds").index("return"))
    assert (waiting["tree"], waiting["child"]) == ("[3, [], [4, [], []]]", "[4, [], []]")


def test_watching_runs_none_of_an_objects_own_code():
    ran = []

    class Bag:
        def __init__(self, items):
            self.items = items

    class Row(list):
        pass

    for name in ("repr", "str", "eq", "lt", "len", "iter", "getattr", "bool", "format"):
        for kind in (Bag, Row):
            setattr(kind, f"__{name}__", lambda *_, name=name: ran.append(name))

    def down(things, n):
        things.append(Bag([n]))
        return things if n == 0 else down(things, n - 1)

    scene = scene_of(down, [Bag([3, 1, 2]), Row([1]), {Bag(1), Bag(0)}], 2)
    shown = "[Bag(items=[3, 1, 2]), [1], {Bag(items=0), Bag(items=1)}]"
    assert variables(scene, 0, 0)["things"] == shown and not ran


def test_a_flood_over_cells_that_list_their_neighbours():
    @dataclass
    class Cell:
        number: int
        wet: bool = False
        near: list = field(default_factory=list)

    def flood(cell):
        cell.wet = True
        return 1 + sum(flood(each) for each in cell.near if not each.wet)

    grid = {(r, c): Cell(5 * r + c) for r in range(5) for c in range(5)}
    for place, cell in grid.items():
        cell.near = [grid[each] for each in beside(place) if each in grid]
    panel = watch(flood, grid[0, 0])
    assert repr(panel) == "<flood: 25 calls, returned 25>"
    assert column(panel.player.scene, "calls", "label")[0] == "Cell(number=0,…)"


def merge_sort(items):
    """Sort by halves.

    This line is no code, and would only fill the pane.
    """
    if len(items) < 2:
        return items
    middle = len(items) // 2
    return sorted(merge_sort(items[:middle]) + merge_sort(items[middle:]))


def test_a_node_shows_its_own_list_and_not_a_change():
    scene = scene_of(merge_sort, [38, 27, 43, 3, 9, 82, 10])
    assert column(scene, "calls", "label")[:3] == ["[38,27,43,3,9,82,10]", "[38,27,43]", "[38]"]
    assert column(scene, "calls", "result")[0] == "[3,9,10,27,38,43,82]"
    assert scene["code"]["lines"][1:3] == ['    """Sort by halves. …"""', "    if len(items) < 2:"]
    label = column(scene_of(merge_sort, list(range(100, 120))), "calls", "label")[0]
    assert re.fullmatch(r"\[(\d{3},)+…,119\]", label)


def test_the_key_explains_each_sign():
    def take(left):
        if left:
            item = left.pop()
            take(left)
            left.append(item)

    scene = scene_of(take, list(range(100, 106)))
    assert (
        column(scene, "calls", "label")[1] == "−105"
        and "−x means that x was removed" in scene["key"]
    )


def test_a_picture_keeps_its_empty_rows():
    scene = scene_of(lambda pegs: None, [[3, 2, 1], [], []], picture=lambda pegs: pegs)
    assert [len(scene["rows"][row]) for row in scene["pictures"][0]] == [3, 0, 0]


def test_a_big_search_is_counted_to_its_end(monkeypatch):
    monkeypatch.setattr("knightlib.scenes.step_recorder.MAX_CALLS", 500)
    leaps = [(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1)]

    def tour(r, c, seen, levels):
        levels[len(seen) - 1] += 1
        if len(seen) == 25:
            return True
        for down, across in leaps:
            if 0 <= r + down < 5 and 0 <= c + across < 5 and (r + down, c + across) not in seen:
                seen.add((r + down, c + across))
                if tour(r + down, c + across, seen, levels):
                    return True
                seen.remove((r + down, c + across))
        return False

    panel = watch(tour, 0, 0, {(0, 0)}, levels := [0] * 25)
    assert repr(panel) == "<tour: 74,301 calls, returned True>"
    assert panel.player.scene["levels"] == levels
    assert "Showing the first" in panel.player.scene["caption"]


def test_what_a_board_found_is_not_passed_off_as_the_whole(monkeypatch):
    monkeypatch.setattr("knightlib.scenes.step_recorder.MAX_CALLS", 100)
    summary = repr(watch(place, [], 6, queens=6))
    assert "153 calls, in the part recorded 0 solutions" in summary


def test_a_function_that_recurs_only_after_it_was_let_go_is_still_counted():
    panel = watch(lambda: [fib(n) for n in [0] * 2000 + [3]][-1])
    assert "2,005 of fib" in repr(panel) and panel.player.scene["levels"] == [1, 2001, 2, 2]
    assert "Showing the first" in panel.player.scene["caption"]


def test_every_watch_carries_its_questions_and_ask_turns_them_on():
    plain, asking = scene_of(fib, 2), scene_of(fib, 2, ask=True)
    answers = [question["right"].split()[-1] for question in json.loads(plain["questions"])]
    assert answers == ["fib(n=1)", "call", "fib(n=0)", "call", "1"]
    assert not plain["ask"] and asking == plain | {"ask": True}


def test_a_watch_that_asks_saves_no_answer_but_nbval_sees_a_change():
    panel = watch(place, [], 4, queens=4, ask=True)
    assert re.fullmatch(r"<place: Ask me \(checksum \w{8}\)>", repr(panel))
    assert repr(watch(place, [], 4, queens=4, ask=True)) == repr(panel)
    assert repr(watch(place, [], 5, queens=5, ask=True)) != repr(panel)
    words = BeautifulSoup(saved(watch(fib, 9, ask=True))["text/html"], "html.parser").text
    assert set(re.findall(r"\b\d\d?\b", words)) <= {"0", "1", "9"}  # one call, at depth 0, of 9
    assert "1 call" in repr(watch(lambda: None, ask=True))

"""What all widgets share: their bundled scripts, their waits, and their clearing up."""

import gc
import weakref
from types import SimpleNamespace

import pytest
from ipywidgets.widgets.widget import _instances

from knightlib import practice, widgets
from knightlib.widgets import cell, waiting
from knightlib.widgets.assets import script
from knightlib.widgets.panel import Panel, View

MAKERS = [
    widgets.be_the_knight,
    widgets.counting_explorer,
    widgets.digit_explorer,
    widgets.greedy_player,
    widgets.maze_player,
    widgets.progress_bar,
    widgets.queens_player,
    widgets.sequence_explorer,
    widgets.spiral_explorer,
    practice.course_map,
    lambda: widgets.flood_player(4),
    lambda: widgets.greedy_beside_backtracking(3),
    lambda: widgets.knight_player(3),
    lambda: widgets.race(3),
    lambda: practice.quiz(3),
]


@pytest.fixture
def run_cell(monkeypatch, request):
    """`run_cell(make)` calls `make` as if the same cell were run once more."""
    header = {"metadata": {"cellId": request.node.name}, "header": {"msg_id": 0}}
    monkeypatch.setattr(cell, "get_ipython", lambda: SimpleNamespace(parent_header=header))

    def run(make):
        header["header"]["msg_id"] += 1
        return make()

    return run


@pytest.mark.parametrize("make", MAKERS)
def test_running_a_cell_again_leaves_no_more_widgets(run_cell, make):
    run_cell(make)
    before = set(_instances)
    run_cell(make)
    assert len(set(_instances) - before) == len(before - set(_instances))


def test_an_old_output_lets_go_of_its_recording(run_cell):
    class Recording(list):
        pass

    def make():
        recording = Recording()
        panel = Panel(lambda: View("Old", {"scene": {"events": recording}}))
        return panel, weakref.ref(recording)

    old, recording = run_cell(make)
    run_cell(make)
    gc.collect()
    assert recording() is None and repr(old) == "<Old>"


def test_a_slow_change_shows_a_bar_until_it_is_done(monkeypatch):
    panel, shown = widgets.race(4, {"mine": {}}, max_nodes=5000), []
    monkeypatch.setattr(waiting, "PATIENCE", 0)
    for part in panel.children:
        part.observe(lambda change: shown.append(len(change.new)), "children")
    panel.controls["base"].value = 5
    assert shown == [1, 0]


def test_a_bar_shows_words_of_the_callers_own():
    bar = waiting.Bar()
    for best, words in [(1200, "Best so far: 1,200 moves"), ("Round 2", "Round 2")]:
        bar.move(1, 4, best)
        assert [part.value for part in bar.children] == [0.25, words]


@pytest.mark.parametrize(
    "line",
    [
        'import * as all from "./other.js";',
        'import { a as b } from "./other.js";',
        'import { missing } from "./other.js";',
        "import { a } from './other.js';",
        'import { a } from "./main.js";',
        'const late = await import("./other.js");',
        "export async function later() {}",
        "export { a };",
        "export const { x, y } = point;",
    ],
)
def test_the_bundler_refuses_what_it_does_not_understand(tmp_path, line):
    (tmp_path / "other.js").write_text("export const a = 1;\n", "utf-8")
    (tmp_path / "main.js").write_text(f"{line}\n", "utf-8")
    with pytest.raises(ValueError, match=r"main\.js"):
        script("main", tmp_path)

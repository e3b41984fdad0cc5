"""What all widgets share: their bundled scripts, their waits, and their clearing up."""

import gc
import weakref
from types import SimpleNamespace

import comm
import pytest

from knightlib import practice, widgets
from knightlib.widgets.assets import script
from knightlib.widgets.panel import Panel, View
from tests.panels import parts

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
    shell = SimpleNamespace(parent_header=header)
    monkeypatch.setattr("knightlib.widgets.cell.get_ipython", lambda: shell)

    def run(make):
        header["header"]["msg_id"] += 1
        return make()

    return run


@pytest.mark.parametrize("make", MAKERS)
def test_running_a_cell_again_leaves_no_more_widgets(run_cell, make):
    run_cell(make)
    before = set(comm.get_comm_manager().comms)  # each open widget has one
    run_cell(make)
    after = set(comm.get_comm_manager().comms)
    assert len(after - before) == len(before - after) > 0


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


def words_in(widget):
    return [str(getattr(part, "value", "")) for part in parts(widget)]


def test_a_slow_change_shows_a_bar_until_it_is_done(monkeypatch):
    panels, seen = [], []

    def order(graph, square, visited):
        seen.extend(words for panel in panels for words in words_in(panel))
        return square

    panels.append(panel := widgets.race(4, {"mine": {"order": order}}, max_nodes=50))
    monkeypatch.setattr("knightlib.widgets.waiting.PATIENCE", 0)
    panel.controls["base"].value = 5
    assert "Running mine: 2 of 50 nodes" in seen
    assert not [words for words in words_in(panel) if "Running" in words]


def test_a_bar_shows_words_of_the_callers_own():
    move = widgets.progress_bar()
    for best, words in [(1200, "Best so far: 1,200 moves"), ("Round 2", "Round 2")]:
        move(1, 4, best)
        assert {"0.25", words} <= set(words_in(move.__self__))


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

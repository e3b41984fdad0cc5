"""What Python records for the player. tests/browser/test_player.py covers what it then shows."""

import pytest

import knightlib as kl
from knightlib import figures, widgets
from tests.panels import alert, click, labelled, saved


def told(panel, part="note"):
    scene = panel.player.scene
    return [scene["words"][index] for index in scene["events"][part]]


def test_every_candidate_has_a_verdict():
    verdicts = widgets.greedy_player(3).player.scene["walks"][0]["verdicts"]
    assert verdicts == "ddddcada" + "vddddddd"


@pytest.mark.parametrize("typed", ["ten", "1", "2.5", "", "-4", "<b>4</b>"])
def test_a_bad_typed_base_keeps_the_last_walk(typed):
    panel = widgets.greedy_player(4)
    box = labelled(panel, "Type a base")
    box.value = typed
    assert "whole number, 2 or more" in alert(panel) and typed in alert(panel)
    assert panel.player.scene["length"] == 12
    box.value = " 1,000,000 "
    assert (panel.player.scene["length"], alert(panel)) == (2015, "")


def test_a_saved_notebook_gets_a_still_with_alt_text():
    for shown in (widgets.greedy_player(4), kl.greedy_walk(4)):
        data = saved(shown)
        assert data["image/png"] and "12 moves" in data["text/plain"]
        assert "12 moves, trapped on square 19" in data["text/html"].split("src=")[0]


def test_be_the_knight():
    game = widgets.be_the_knight(4)
    click(game.player, 16)
    assert "share the digit 1" in game.player.scene["sentence"]
    for square in kl.backtrack(4).walk.squares[1:]:
        click(game.player, square)
    assert "Trapped, with 14 moves more than greedy" in game.player.scene["sentence"]
    game.controls["base"].value = "ten"
    assert game.walk.steps == 26 and alert(game)
    click(game.player, "undo")
    assert game.walk.steps == 25 and not alert(game)


def test_side_by_side_says_what_is_proved():
    panel = widgets.greedy_beside_backtracking(4)
    assert panel.player.scene["parting"] == 1 and "proved longest" in repr(panel)
    panel.controls["max_nodes"].value = 100
    assert "best found" in repr(panel) and "ran out" in panel.player.scene["verdict"]


def test_a_recording_is_the_search_itself():
    panel = widgets.knight_player(4)
    assert told(panel, "kinds") == [kind for kind, _, _ in kl.knight_search(4)]
    assert panel.player.scene["marked"]["nodes"] == list(range(13))
    assert repr(panel) == "<Knight in base 4: 37,826 nodes, best 26 moves>"


def test_a_recording_past_its_cap_says_so():
    panel = widgets.queens_player(10)
    assert "Showing the first" in panel.player.scene["caption"]
    assert "cap of 100,000 events" in told(panel)[-1]


def test_a_pruned_branch_gives_its_reason():
    notes = told(widgets.knight_player(4, bound=kl.cut_square_bound))
    assert any(note.startswith("Pruned") and "the best so far, 26" in note for note in notes)


def test_walls_go_in_and_out():
    panel = widgets.maze_player("S.E")
    click(panel.player, [0, 1])
    assert "no way out" in panel.player.scene["caption"] and "no way out" in told(panel)[-1]
    click(panel.player, [0, 0])  # S stays
    click(panel.player, [0, 1])
    assert (panel.maze, panel.player.scene["caption"]) == ("S.E", "")


def test_the_outline_lights_the_line_of_each_event():
    panel = widgets.queens_player(4)
    scene = panel.player.scene
    lit = dict(zip(told(panel, "kinds")[:-2], scene["events"]["line"], strict=False))
    assert "path.append" in scene["code"]["lines"][lit["advance"]]
    assert "path.pop" in scene["code"]["lines"][lit["retreat"]]
    assert "prune" not in str(scene["code"]["lines"])


def test_a_search_with_your_own_bound_is_finished_only_if_that_is_confirmed():
    def half(graph, square, visited):
        return kl.reach_bound(graph, square, visited) // 2

    def same(graph, square, visited):
        return kl.reach_bound(graph, square, visited)

    panel = widgets.knight_player(5, bound=half)
    assert "best 38 moves. Your bound is disproved: a walk of 41 moves exists" in repr(panel)
    assert "disproved" in told(panel)[-1] and "finished" not in told(panel)[-1]
    assert "The search is finished" in told(widgets.knight_player(4, bound=same))[-1]


def orders(letters):
    return kl.explore(
        None, lambda *_: letters, goal=lambda path: len(path) > len(letters), repeats=False
    )


def test_any_search_is_told_in_its_own_words():
    panel = widgets.search_player(orders(["{0}", "<b>"]), title="Orders")
    assert repr(panel) == "<Orders: 5 nodes, 2 solutions>"
    assert told(panel)[1:4] == ["Choose {0}.", "Choose <b>.", "A solution, after 2 choices."]


def test_a_search_ends_on_what_it_found():
    assert len(widgets.queens_player(6).player.scene["winners"]) == 4
    scene = widgets.knight_player(3).player.scene
    assert [scene["scores"][str(node)] for node in scene["winners"]] == ["1"]


def test_a_still_tree_gives_its_outline():
    lines = figures.tree("Four", kl.queens_search(4)).description.splitlines()
    assert len(lines) == 1 + 17 and sum("solution" in line for line in lines) == 2
    assert lines[3].strip() == "Depth 2: 2, dead end. Rejected below it: 0, 1, 2, 3"
    assert "Depth 1: take,tent" in figures.tree("Bag", orders([("take", "tent")])).description


@pytest.mark.parametrize("show", [widgets.search_player, lambda events: figures.tree("", events)])
@pytest.mark.parametrize(
    ("events", "message"),
    [
        (kl.queens_search, "must come from a search"),
        ([1, 10, 3], "one of these is 1"),
        ([], "only once"),
        ([("retreat", 1, None)], "Start the search again"),
    ],
)
def test_only_a_searchs_events_are_taken(show, events, message):
    with pytest.raises((TypeError, ValueError), match=message):
        show(events)

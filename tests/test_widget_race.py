"""The race shows what the search gives, remembers its runs, and explains bad input."""

import pytest

import knightlib as kl
from knightlib import widgets
from tests.panels import alert, labelled


def test_every_strategy_agrees_with_backtrack():
    summary = repr(widgets.race(4, max_nodes=1000))
    strategies = {
        "smallest first": {},
        "fewest exits": {"order": kl.fewest_exits},
        "reach": {"bound": kl.reach_bound},
        "colour": {"bound": kl.colour_bound},
        "cut squares": {"bound": kl.cut_square_bound},
        "cut squares + fewest exits": {"order": kl.fewest_exits, "bound": kl.cut_square_bound},
    }
    for name, parts in strategies.items():
        result = kl.backtrack(4, max_nodes=1000, **parts)
        ending = "finished" if result.finished else "out of budget"
        assert f"{name}: {result.walk.steps} moves, {result.nodes:,} nodes, {ending}" in summary
    assert "finished" in summary and "out of budget" in summary


def test_runs_are_remembered():
    asked = []

    def order(graph, square, visited):
        asked.append(square)
        return square

    panel = widgets.race(4, {"mine": {"order": order}}, max_nodes=100)
    panel.controls["base"].value = 5
    count = len(asked)
    panel.controls["base"].value = 4
    labelled(panel, "fewest exits").value = True
    assert len(asked) == count
    assert repr(panel).startswith("<Race in base 4. fewest exits: ") and "mine: " in repr(panel)


def test_a_run_that_is_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr("knightlib.widgets.races.SECONDS", 0)
    assert repr(widgets.race(4, {"mine": {"bound": kl.reach_bound}})).endswith("out of time>")


def test_a_name_stays_text():
    panel = widgets.race(2, {r"<b>$\oops$": {}, "base": {}})
    assert "<b>" not in panel.player.html and "&lt;b&gt;" in panel.player.html


def test_a_bad_choice_keeps_the_last_race():
    panel = widgets.race(3, {"mine": {}})
    before = panel.player.html
    labelled(panel, "mine").value = False
    assert "Tick at least one" in alert(panel)
    panel.controls["base"].value = 37
    assert "from 2 to 36" in alert(panel) and panel.player.html == before


@pytest.mark.parametrize(
    "strategies",
    [
        [kl.fewest_exits],
        {"mine": kl.fewest_exits},
        {"mine": {"ordering": kl.fewest_exits}},
        {"mine": {"bound": 3}},
        {name: {} for name in map(str, range(21))},
    ],
)
def test_bad_strategies_are_refused(strategies):
    with pytest.raises((TypeError, ValueError), match="must be .* such as"):
        widgets.race(4, strategies)


def test_an_own_bound_is_a_proof_only_if_the_record_agrees():
    half = widgets.race(5, {"half": {"bound": lambda *where: kl.reach_bound(*where) // 2}})
    assert repr(half).endswith("38 moves, 4,054 nodes, bound disproved>")
    assert "kl-good" not in half.player.html
    safe = widgets.race(4, {"safe": {"bound": lambda *where: kl.cut_square_bound(*where)}})
    assert repr(safe).endswith("finished>") and "kl-good" in safe.player.html

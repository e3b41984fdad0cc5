"""The explorer of a(n): the mark on the plot and the walk below it always agree."""

import pytest
from bs4 import BeautifulSoup

from knightlib import widgets
from tests.panels import alert, click, menu, parts, saved


def chart_of(panel):
    return next(part for part in parts(panel) if "<svg" in getattr(part, "html", ""))


def shown(panel):
    """The plot's label, the mark's place, and the number of moves in the player."""
    plot = BeautifulSoup(chart_of(panel).html, "html.parser")
    return plot.tspan.text, (plot.circle["cx"], plot.circle["cy"]), panel.player.scene["length"]


def test_picking_a_base_moves_the_mark_and_shows_the_whole_walk():
    panel = widgets.sequence_explorer(2)
    assert shown(panel) == ("a(2) = 0", ("0.0%", "100.0%"), 0)
    panel.controls["base"].value = 3500
    assert shown(panel) == ("a(3500) = 2015", ("100.0%", "0.0%"), 2015)
    assert panel.player.position == 2015


@pytest.mark.parametrize("base", [2, 23, 41, 100, 3500])
def test_a_click_on_a_dot_picks_its_base(base):
    _, (across, _), _ = wanted = shown(widgets.sequence_explorer(base))
    panel = widgets.sequence_explorer()
    click(chart_of(panel), float(across[:-1]) / 100)
    assert shown(panel) == wanted


@pytest.mark.parametrize("base", [1, -4, 3501])
def test_a_base_outside_the_table_is_refused_and_nothing_is_lost(base):
    with pytest.raises(ValueError, match="from 2 to 3,500"):
        widgets.sequence_explorer(base)
    panel = widgets.sequence_explorer()
    before = shown(panel)
    panel.controls["base"].value = base
    assert f"from 2 to 3,500; got {base}" in alert(panel)
    assert shown(panel) == before


def test_it_has_a_still_and_a_web_version():
    panel = widgets.sequence_explorer()
    assert "a(10) = 56" in saved(panel)["text/html"]
    lengths = {text: view["scene"]["length"] for text, view in menu(panel).items()}
    assert (lengths["2978"], lengths["2979"]) == (1969, 2015)

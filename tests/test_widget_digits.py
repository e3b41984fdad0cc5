"""The digit explorer."""

import re

import pytest

from knightlib import widgets
from tests.panels import alert, menu


def test_shared_digits_are_marked():
    panel = widgets.digit_explorer(20, 305)
    assert "2<mark>0</mark>" in panel.player.html and "3<mark>0</mark>5" in panel.player.html
    assert "Forbidden" in panel.player.html
    panel.controls["a"].value = "21"
    assert "Allowed" in panel.player.html and "<mark>" not in panel.player.html
    panel.controls["base"].value = 284
    assert "1:<mark>21</mark>" in panel.player.html


def test_the_strip_ticks_the_bases_that_allow_the_pair():
    ticked = re.findall(r"(\d+)<br>✓", widgets.digit_explorer(1, 10).player.html)
    assert [int(base) for base in ticked] == [4, 5, *range(11, 37)]


@pytest.mark.parametrize("name, value", [("a", "-1"), ("b", "<i>"), ("b", "9" * 13), ("base", 1)])
def test_a_bad_value_keeps_the_view(name, value):
    panel = widgets.digit_explorer()
    html = panel.player.html
    panel.controls[name].value = value
    assert f"{name} must be a whole number" in alert(panel)
    assert str(value) in alert(panel)  # as text, even if it looks like a tag
    assert panel.player.html == html


def test_the_web_page_offers_every_base_in_the_strip():
    options = list(menu(widgets.digit_explorer(base=4)))
    assert options[0] == "base 4"
    assert {f"base {n}" for n in range(2, 37)} <= set(options)

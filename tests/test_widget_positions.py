"""The spiral explorer."""

import pytest

import knightlib as kl
from knightlib import widgets
from tests.panels import alert, labelled, menu, saved


def explorer():
    panel = widgets.spiral_explorer(10)
    return panel, *(labelled(panel, label) for label in ("Square", "x", "y"))


@pytest.mark.parametrize("text", ["10**30", " 10 ^ 30", f"{10**30:,}"])
def test_a_square_gives_its_position(text):
    panel, square, x, y = explorer()
    square.value = text
    assert (int(x.value), int(y.value)) == kl.position(10**30)
    assert f"Square {10**30:,} is at ({x.value}, {y.value})" in panel.player.html


def test_a_position_gives_its_square():
    panel, square, x, y = explorer()
    x.value, y.value = "10", "23"
    assert square.value == "2084"
    assert "in ring 23.</b> That ring runs from 2026 to 2209." in panel.player.html


@pytest.mark.parametrize(
    "box, text", [(0, "0"), (0, ""), (0, "<i>"), (0, "999**999"), (1, "2.5"), (2, "-10**21")]
)
def test_bad_text_keeps_the_view_until_it_is_mended(box, text):
    panel, *boxes = explorer()
    html, good = panel.player.html, boxes[box].value
    boxes[box].value = text
    assert "last good" in alert(panel) and ("<i>" in alert(panel)) == (text == "<i>")
    assert panel.player.html == html
    boxes[box].value = good
    assert alert(panel) == ""


def test_a_bad_square_is_refused():
    with pytest.raises(TypeError, match="square must be a whole number"):
        widgets.spiral_explorer("ten")


def test_it_has_a_still_and_a_web_page():
    assert "image/png" in saved(widgets.spiral_explorer(2084))
    assert "text/html" in saved(widgets.spiral_explorer(10**40))
    assert next(iter(menu(widgets.spiral_explorer(49)))) == "49"

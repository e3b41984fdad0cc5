"""The five kinds of object: each formula agrees with its list, and the limits hold."""

from itertools import product

import pytest
from bs4 import BeautifulSoup

from knightlib import widgets
from tests.panels import alert


def table(panel):
    """{kind: (count, list)}, as text."""
    rows = BeautifulSoup(panel.player.html, "html.parser")("tr")[1:]
    return {row.th.text: tuple(cell.text for cell in row("td")[1:]) for row in rows}


def test_two_letters_from_three():
    assert table(widgets.counting_explorer()) == {
        "words": ("9", "AA AB AC BA BB BC CA CB CC"),
        "arrangements": ("6", "AB AC BA BC CA CB"),
        "permutations": ("6", "ABC ACB BAC BCA CAB CBA"),
        "combinations": ("3", "AB AC BC"),
        "multisets": ("6", "AA AB AC BB BC CC"),
    }


def test_each_count_is_the_length_of_its_list():
    panel = widgets.counting_explorer()
    for n, k in product(range(1, 5), range(4)):
        panel.controls["n"].value, panel.controls["k"].value = n, k
        for count, listing in table(panel).values():
            objects = set() if listing == "there are none" else set(listing.split())
            assert len(objects) == int(count), (n, k, listing)


def test_large_cases_are_only_counted():
    assert table(widgets.counting_explorer(3, 4))["words"] == ("81", "counted only")
    assert table(widgets.counting_explorer(27, 1))["words"] == ("27", "counted only")
    assert table(widgets.counting_explorer(64, 8))["combinations"][0] == "4,426,165,368"
    largest = repr(widgets.counting_explorer(1000, 1000))
    assert "words about 1.0 × 10^3000; arrangements about 4.0 × 10^2567" in largest


@pytest.mark.parametrize(("name", "value"), [("n", 0), ("n", 1001), ("k", -1), ("k", 10**9)])
def test_sizes_past_the_limits_are_refused_and_nothing_is_lost(name, value):
    with pytest.raises(ValueError, match=f"{name} must be .* to 1,000"):
        widgets.counting_explorer(**{name: value})
    panel = widgets.counting_explorer()
    before = table(panel)
    panel.controls[name].value = value
    assert f"got {value}" in alert(panel)
    assert table(panel) == before

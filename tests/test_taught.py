"""A lesson's helpers are written once, in its notebook, and copied for its checks."""

import pytest
from nbformat import v4

from knightcourse.notebook import lesson_paths
from tools import taught


def test_the_copies_are_up_to_date():
    copies = {path: path.read_text("utf-8") for path in taught.CONTENT.glob("from_lesson*.py")}
    assert copies == taught.modules(), "Run python -m tools.taught"


def test_a_helper_comes_with_what_it_needs_and_no_demonstration(release):
    stub = v4.new_code_cell("def area(r): ...", metadata={"tags": ["exercise"]})
    helper = "@cache\ndef area(r):\n    # Round.\n    shown = [HALF * math.tau]\n    return shown"
    setup = "import math\nimport absent\nfrom functools import cache\nHALF = 0.5\nshown = 1 / 0"
    release("01_circles", setup, f"{helper}\n\nprint(1 / 0)", stub)
    text = taught.copied(lesson_paths()[0], ["area"])
    exec(text, names := {})
    assert helper in text and names["area"](1) == [pytest.approx(3.14159, abs=1e-5)]


@pytest.mark.parametrize(("name", "count"), [("f", "define N once; found 2"), ("g", "found 0")])
def test_a_name_that_is_missing_or_has_two_meanings_is_refused(name, count, release):
    release("01_twice", "N = 1", "def f(): return N", "N = 2")
    with pytest.raises(ValueError, match=count):
        taught.copied(lesson_paths()[0], [name])

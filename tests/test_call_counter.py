"""A forbidden function is a short cut even when it is itself the answer."""

import pytest

from knightlib.practice import Exercise
from tests.test_fair_marking import in_notebook

RING = Exercise(
    id="ring",
    solution="def ring_of(square): return int(square > 1)",
    cases=[1, 2],
    forbid=("kl.ring", "shell"),
)
SHELL = "def shell(square): return int(square > 1)"


@pytest.mark.parametrize(
    ("cells", "name"), [(["ring_of = kl.ring"], "kl.ring"), ([SHELL, "ring_of = shell"], "shell")]
)
def test_another_name_for_a_forbidden_function_is_declined(cells, name):
    assert f"hands the job to `{name}`" in in_notebook(RING, *cells).mistake


def test_a_function_of_the_answers_own_cell_may_have_any_name():
    assert in_notebook(RING, f"{SHELL}\nring_of = shell").kind == "right"

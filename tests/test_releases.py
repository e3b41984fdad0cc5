"""What the last release promised still holds. `python -m tools.release` records a release."""

import json

import pytest
from nbformat import v4

from tools.release import RELEASES, promises, solved_by

THEN = json.loads((RELEASES / "38c1a40.json").read_bytes())
WITHDRAWN = {"code"}  # the players' argument; CHANGELOG.md has the upgrade step


def test_names_ids_and_images_remain():
    now = promises()
    for part in THEN:
        assert not set(THEN[part]) - set(now[part]), part
    for name, arguments in THEN["names"].items():
        today = now["names"][name]
        by_place = [argument for argument in arguments if not argument.endswith("=")]
        assert today[: len(by_place)] == by_place, name
        gone = {each.rstrip("=") for each in arguments} - {each.rstrip("=") for each in today}
        assert gone <= WITHDRAWN, name


@pytest.mark.slow
@pytest.mark.parametrize("stem", THEN["lessons"])
def test_a_students_solved_copy_runs_and_passes(stem):
    notebook = v4.new_notebook(cells=[*map(v4.new_code_cell, THEN["lessons"][stem])])
    assert solved_by(notebook) == {name for name in THEN["exercises"] if name[:2] == stem[:2]}

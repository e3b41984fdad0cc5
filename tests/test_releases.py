"""What each release promised still holds. `python -m tools.release` adds a release."""

import json

import pytest
from nbformat import v4

from tools.release import RELEASES, promises, solved_by

RELEASED = {path.stem: json.loads(path.read_bytes()) for path in sorted(RELEASES.glob("*.json"))}
LESSONS = [(commit, stem) for commit in RELEASED for stem in RELEASED[commit]["lessons"]]


@pytest.mark.parametrize("commit", RELEASED)
def test_names_ids_and_images_remain(commit):
    then, now = RELEASED[commit], promises()
    for part in then:
        assert not set(then[part]) - set(now[part]), part
    for name, arguments in then["names"].items():
        today = now["names"][name]
        by_place = [argument for argument in arguments if not argument.endswith("=")]
        assert today[: len(by_place)] == by_place, name
        assert {each.rstrip("=") for each in arguments} <= {each.rstrip("=") for each in today}


@pytest.mark.slow
@pytest.mark.parametrize(("commit", "stem"), LESSONS)
def test_a_students_solved_copy_runs_and_passes(commit, stem):
    release = RELEASED[commit]
    notebook = v4.new_notebook(cells=[*map(v4.new_code_cell, release["lessons"][stem])])
    assert solved_by(notebook) == {name for name in release["exercises"] if name[:2] == stem[:2]}

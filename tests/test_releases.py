"""What each release promised still holds. `python -m tools.release` adds a release."""

import json

import pytest
from nbformat import v4

from knightlib.cli.notebook import execute
from tools.release import RELEASES, promises

RELEASED = {path.stem: json.loads(path.read_bytes()) for path in sorted(RELEASES.glob("*.json"))}
LESSONS = [(commit, stem) for commit in RELEASED for stem in RELEASED[commit]["lessons"]]
SOLVED = """
import json, os, pathlib
saved = pathlib.Path(os.environ["KNIGHTLIB_PROGRESS"])
print(json.dumps(json.loads(saved.read_bytes())["exercises"] if saved.exists() else []))
"""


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


@pytest.mark.parametrize(("commit", "stem"), LESSONS)
def test_a_students_solved_copy_runs_and_passes(commit, stem):
    release = RELEASED[commit]
    notebook = v4.new_notebook(cells=[*map(v4.new_code_cell, [*release["lessons"][stem], SOLVED])])
    execute(notebook)
    passed = json.loads(notebook.cells[-1].outputs[0].text)
    assert set(passed) == {name for name in release["exercises"] if name[:2] == stem[:2]}

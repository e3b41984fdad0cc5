"""The parts of the browser's course that need no browser."""

import json
import subprocess
import sys

import pytest

from knightcourse import Refused, main
from knightcourse.live import packages

KERNEL = """
import sys
from IPython.core.interactiveshell import InteractiveShell
from knightcourse.live.kernel import put_off_pyplot
put_off_pyplot(shell := InteractiveShell.instance())
for cell in sys.argv[1:]:
    shell.run_cell(cell).raise_error()
"""
IMPORTS = "import matplotlib.pyplot as plt\nimport knightlib as kl\nfrom knightlib import figures"
PLOT = "bars = plt.bar([1], [2])\nplt.bar_label(bars)\npicture = figures.plot('A <bar>', 'It is 2')"
ABSENT = "import sys; sys.modules['matplotlib'] = None"


def run(*cells):
    command = [sys.executable, "-c", KERNEL, *cells]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_matplotlib_is_loaded_by_the_first_plot_and_draws_it():
    loaded = "import sys; print('matplotlib' in sys.modules)"
    drawn = "print(len(bars), picture.png[1:4])"
    assert run(IMPORTS, loaded, PLOT, drawn).split() == ["False", "1", "b'PNG'"]


def test_without_matplotlib_each_picture_gives_its_words_and_the_reason():
    pictures = {
        "picture": "A &lt;bar&gt;",
        "figures.board('B', radius=1, size=3)": "y = 0: 6, 1, 2",
        "figures.walks(kl.greedy_walk(4))": "The path, in order: 1, 10, 3",
        "figures.queens('Q', [0, 1], 4)": "attack each other: rows 0 and 1",
        "figures.maze('M', 'S.E')": "start, open, exit",
        "figures.regions('R', ['AB'], colours={'A': 'red'})": "A (red) borders B",
        "figures.sudoku('S', [[0] * 9] * 9)": "Row 8: empty",
        "figures.tree('T', kl.queens_search(4))": "solution",
    }
    cells = [f"print(repr({call}.html()))" for call in pictures]
    shown = run(ABSENT, IMPORTS, PLOT, *cells).splitlines()
    for html, words in zip(shown, pictures.values(), strict=True):
        assert words in html and "is not drawn" in html and "<img" not in html


def test_a_folder_called_live_that_is_not_ours_is_left_alone(tmp_path):
    (tmp_path / "live").mkdir()
    (tmp_path / "live" / "mine.txt").touch()
    with pytest.raises(SystemExit, match="was not made by this command"):
        main(["export", str(tmp_path), "--live"])
    assert [path.name for path in tmp_path.rglob("*")] == ["live", "mine.txt"]


def test_pyodide_without_live_is_refused(tmp_path):
    with pytest.raises(SystemExit, match="goes with --live"):
        main(["export", str(tmp_path), "--pyodide", "."])


def test_a_folder_without_the_right_pyodide_is_refused(tmp_path):
    with pytest.raises(Refused, match="found no Pyodide"):
        packages.read_lock(str(tmp_path), "3.14")
    for name in packages.CORE:
        (tmp_path / name).touch()
    old = {"info": {"python": "3.13.2"}, "packages": {"numpy": {}}}
    (tmp_path / packages.LOCK).write_text(json.dumps(old))
    with pytest.raises(Refused, match="has Python 3.13, and 3.14 is needed"):
        packages.read_lock(str(tmp_path), "3.14")

"""In a browser: from opening lesson 06 to its first checked answer, against `1 + 1`.

Run it as `python -m benchmarks.live`. Every visit is a first one, with nothing in the cache.
"""

import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from nbformat import v4

from knightcourse.live import packages, site
from knightcourse.notebook import as_bytes
from knightlib.practice.catalog import filled_in
from tools.lab import chromium
from tools.live import Live, host, small_pyodide

LESSON = "06_queens_and_mazes.ipynb"
ROUNDS = 5


def emptied(course: Path, copy: Path, *, plain: bool) -> None:
    """A copy whose lesson is `1 + 1`. A plain one has what JupyterLite loads by itself, no more."""
    live = shutil.copytree(course, copy) / "live"
    kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    empty = v4.new_notebook(cells=[v4.new_code_cell("1 + 1")], metadata={"kernelspec": kernel})
    (live / "files" / LESSON).write_bytes(as_bytes(empty))
    if not plain:
        return
    lock = json.loads((live / "python" / packages.LOCK).read_bytes())
    for name in ("jedi", "parso"):
        files = packages.installed_files(name)
        lock["packages"][name] = packages.write_wheel(live / "python", name, files)
    site.write_json(live / "python" / packages.LOCK, lock)
    whole = json.loads((live / "jupyter-lite.json").read_bytes())
    config = whole["jupyter-config-data"]
    config["federated_extensions"] = [
        each for each in config["federated_extensions"] if "pyodide" in each["name"]
    ]
    options = config["litePluginSettings"][site.KERNEL_SETTINGS]["loadPyodideOptions"]
    ours = {"knightlib", "anywidget", "ipywidgets", "psygnal"}
    options |= {"env": {}, "packages": [*({*options["packages"]} - ours), "parso"]}
    site.write_json(live / "jupyter-lite.json", whole)
    page = live / "lab" / "index.html"
    page.write_bytes(page.read_bytes().replace(site.HEAD.encode(), b""))


def first_answer(tab: Live) -> None:
    tab.visit(LESSON)
    code = [(i, cell["source"]) for i, cell in enumerate(tab.cells()) if "outputs" in cell]
    tab.run(code[0][0])
    if len(code) == 1:
        assert tab.text(0) == "2"
    else:
        place, stub = next(cell for cell in code if "practice.check(" in cell[1])
        tab.run(place, filled_in(stub))
        assert "20 XP" in tab.text(place)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch)
        (top / "lesson").mkdir()
        site.build(top / "lesson", str(small_pyodide(top)))
        emptied(top / "lesson", top / "plain", plain=True)
        emptied(top / "lesson", top / "empty", plain=False)
        names = {
            "plain": "1 + 1 in plain JupyterLite",
            "empty": "1 + 1 on the course's site",
            "lesson": "lesson 06's first checked answer",
        }
        seconds, fetched = {name: list[float]() for name in names}, {}
        with host(top) as serving, chromium() as browser:
            for name in [*names] * ROUNDS:
                serving.sent.clear()
                with serving.student(browser) as context:
                    tab, started = Live(context, f"{serving.url}/{name}"), time.perf_counter()
                    first_answer(tab)
                    seconds[name].append(time.perf_counter() - started)
                fetched[name] = sum(size for _, size in serving.sent)
    for name, words in names.items():
        middle = statistics.median(seconds[name])
        ratio = middle / statistics.median(seconds["plain"])
        print(f"{words:34}{middle:6.1f} s {ratio:5.2f} times {fetched[name] / 1e6:5.1f} MB")
    print("Targets for the lesson: at most 1.3 times, and under 33 MB.")


if __name__ == "__main__":
    main()

"""`knightlib export`, on small stand-in lessons. test_notebooks.py renders the real ones."""

import json
import os
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from nbformat import v4
from PIL import Image

from knightcourse import main
from knightlib.practice.catalog import lesson_numbered

PROSE = """## 1. A rule

There are $8^k$ walks, and $a < b$.

$$\\binom{n}{k}$$

![A teal square](images/a.png) [On](01_second.ipynb#2.-More) [OEIS](https://oeis.org/A343530)
"""


def page(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def test_pages_stand_alone_and_hold_nobodys_answers(release, tmp_path, capsys):
    lesson = lesson_numbered("03")
    exercise, question = lesson.exercises[0], lesson.quiz[0]
    answers = {question.id: {"tries": ["my secret"], "solved": False}}
    saved = json.dumps({"version": 1, "exercises": [], "answers": answers}).encode()
    (progress := Path(os.environ["KNIGHTLIB_PROGRESS"])).write_bytes(saved)
    Image.new("RGB", (4, 4), "teal").save(release.images / "a.png")
    release(
        "00_first",
        v4.new_markdown_cell(PROSE),
        "from knightlib import practice\nprint('</script><b>é</b>')",
        v4.new_code_cell(f'practice.check("{exercise.id}", ...)', metadata={"tags": ["exercise"]}),
        "practice.quiz(3)",
        "practice.quiz(3)",
        "import ipywidgets\nipywidgets.IntSlider()",
    )
    release("01_second", v4.new_markdown_cell("## 2. More"))
    site = tmp_path / "my sité"
    site.mkdir()
    (site / "notes.html").write_bytes(b"mine")
    main(["export", str(site)])

    assert "[2/2] 01_second.html" in capsys.readouterr().out
    assert sorted(os.listdir(site)) == [
        "00_first.html",
        "01_second.html",
        "index.html",
        "notes.html",
    ]
    assert (site / "notes.html").read_bytes() == b"mine"
    assert progress.read_bytes() == saved
    assert not any(b"my secret" in path.read_bytes() for path in site.iterdir())

    first = page(site / "00_first.html")
    assert first.title.text == "Lesson 00_first"
    assert [math["display"] for math in first("math")] == ["inline", "inline", "block"]
    assert all(tag["src"].startswith("data:") for tag in first(src=True))
    assert first.find("a", string="On")["href"] == "01_second.html#2.-More"
    assert page(site / "01_second.html").find(id="2.-More")
    assert first.select_one(".output pre").text == "</script><b>é</b>\n"
    assert [hint.has_attr("open") for hint in first.select(".exercise details")] == [False, False]
    assert len(first.select(".widget")) == 2
    assert list(json.loads(first.find(id="scripts").text)) == ["quiz"]
    assert first.text.count("live in the notebook") == 1


def test_only_its_own_pages_are_replaced(release, tmp_path):
    site = tmp_path / "site"
    release("00_first", "6 * 7")
    main(["export", str(site)])
    release("00_first", "6 * 9")
    main(["export", str(site)])
    assert page(site / "00_first.html").select_one(".output pre").text == "54"

    (site / "index.html").write_bytes(b"my home page")
    release("00_first", "6 * 10")
    with pytest.raises(SystemExit, match="index.html was not made by this command"):
        main(["export", str(site)])
    assert (site / "index.html").read_bytes() == b"my home page"
    assert page(site / "00_first.html").select_one(".output pre").text == "54"


def test_a_lesson_that_raises_is_named(release, tmp_path):
    release("00_first", "1 / 0")
    with pytest.raises(SystemExit, match="(?s)00_first.*ZeroDivisionError"):
        main(["export", str(tmp_path / "site")])
    assert not os.listdir(tmp_path / "site")

"""The lecturer's notes, and the rules that every lesson's slides keep."""

import pytest
from bs4 import BeautifulSoup
from nbformat import v4

from knightcourse import main
from knightcourse.notebook import lesson_paths, read
from knightcourse.slides import slides_of
from knightlib.practice.catalog import lesson_numbered
from tools.slides import faults, words_on

each_lesson = pytest.mark.parametrize("path", lesson_paths(), ids=lambda path: path.stem)


def cell(kind, source, new=v4.new_markdown_cell, **lecturer):
    metadata = {"slideshow": {"slide_type": kind}} | ({"lecturer": lecturer} if lecturer else {})
    return new(source, metadata=metadata)


def notes_in(folder, stem):
    return BeautifulSoup((folder / f"{stem}_notes.html").read_bytes(), "html.parser")


@each_lesson
def test_its_slides_keep_the_rules(path):
    assert not list(faults(read(path)))


@pytest.mark.parametrize(
    ("cells", "fault"),
    [
        ([cell("slide", "### A claim\n\nShown.", minutes=1) for _ in range(31)], "over 30 slides"),
        ([cell("slide", "### A claim\n\n" + "word " * 24, minutes=1)], "median"),
        ([cell("slide", "### A claim", minutes=1), cell("fragment", "word " * 59)], "over 60"),
        ([cell("slide", "No heading.", minutes=1)], "does not open with a heading"),
        ([cell("slide", "## 1. Alone", minutes=1), cell("notes", "Said.")], "nothing under"),
        ([cell("slide", "### A claim\n\nShown.")], "minutes"),
        ([cell("slide", "### How many?\n\n**Predict.** Guess.", minutes=1)], "answer"),
    ],
)
def test_a_broken_rule_is_named(cells, fault):
    assert fault in " ".join(faults(v4.new_notebook(cells=cells)))


def test_only_the_words_that_the_room_reads_are_counted():
    cells = [
        cell(
            "slide", "### One two\n\n| three | 4 |\n|---|---|\n| five | six |\n\n![Not this](a.png)"
        ),
        cell("notes", "Said, and not shown."),
        cell("", "<details><summary>Seven</summary>\n\neight\n\n</details>\n\n```\nx = y\n```"),
        cell("", "print('code')", new=v4.new_code_cell),
    ]
    [slide] = slides_of(v4.new_notebook(cells=cells))
    assert words_on(slide) == 8


def test_notes_go_slide_by_slide_with_answers_and_a_running_total(release, tmp_path):
    release(
        "03_test",
        cell("notes", "Welcome."),
        cell("notes", "## 1. A section\n\nFirst say this."),
        cell("slide", "### Is 1 < 2?", minutes=2, answer="It **is**.", tip="Take a vote."),
        cell("", "print('<b>')", new=v4.new_code_cell),
        cell("notes", "Then see [lesson 01](01_square_spiral.ipynb)."),
        cell("skip", "### Exercise 9: at home\n\nHousekeeping."),
        cell("slide", "### Last", minutes=3),
    )
    main(["notes", str(tmp_path / "out")])
    page = notes_in(tmp_path / "out", "03_test")
    title, question, last = page("section")
    assert title.select_one(".say").text.strip() == "Welcome."
    assert question.select_one(".screen").get_text("|", strip=True) == "Is 1 < 2?|print('<b>')"
    assert " ".join(question.select_one(".say").text.split()) == (
        "1. A section First say this. Then see lesson 01. Answer. It is. Tip. Take a vote."
    )
    assert "3 min, 5 in all" in last.h2.text
    assert "Exercise 9: at home" in page.text and "Housekeeping" not in page.text
    assert not page("a")


def test_every_lesson_has_notes_that_need_no_other_file_and_answer_its_quiz(tmp_path):
    main(["notes", str(tmp_path)])
    for path in lesson_paths():
        page = notes_in(tmp_path, path.stem)
        assert len(page("section")) == len(slides_of(read(path)))
        assert all(image["src"].startswith("data:") and image["alt"] for image in page("img"))
        quiz = lesson_numbered(path.name[:2]).quiz
        for question, answer in zip(quiz, page.select(".quiz .answer > b"), strict=True):
            if not getattr(question, "base", None):
                assert answer.text == f"Answer: {question.right}".replace("`", "")


def test_notes_replace_only_their_own_pages(release, tmp_path):
    release("00_first")
    release("01_second")
    main(["notes", str(tmp_path)])
    main(["notes", str(tmp_path)])
    (tmp_path / "00_first_notes.html").unlink()
    (mine := tmp_path / "01_second_notes.html").write_text("My own notes")
    with pytest.raises(SystemExit, match="01_second_notes.html was not made by this command"):
        main(["notes", str(tmp_path)])
    assert mine.read_text() == "My own notes"
    assert not (tmp_path / "00_first_notes.html").exists()

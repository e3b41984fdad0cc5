"""From a hand-in to a final grade: written marks, regrades and latecomers, with nothing lost."""

import ast
import json
import os
import shutil
from pathlib import Path

import pytest

from knightcourse.grade import command
from tests.classes import RIGHT, as_saved, grade, notebook, table, without_the_box, zip_of
from tests.test_homework import SMALL

WHY = "3. Why"
BOOK = [
    ["Student", "ID", "Small (7)"],
    ["Points Possible", "", "100"],
    ["Lee, Sam", "12", ""],
    ["Lee, Sam", "13", ""],
    ["Núñez, Zoë", "11", ""],
    ["Ng, Ann", "14", ""],
]


def work(double="2 * n", why="Since 1 < 2."):
    cells = (f"def double(n): return {double}", "%time secret = 8128")
    return notebook(*cells, markdown=[f"## {WHY}\n{why}"])


SAM = {"leesam_12_901_a.ipynb": work()}
ANN = {"ngann_LATE_14_902_a.ipynb": work("2 + n", "=1+1")}


class Course:
    """An instructor's folder, for a homework of two tasks and a question of two marks."""

    def __init__(self, folder, marked):
        self.folder = folder
        self.marked = marked
        self.out = folder / "out"
        self.homework = folder / "small.py"
        self.homework.write_text(SMALL)
        (folder / "book.csv").write_bytes(as_saved(BOOK))

    def grade(self, files, *flags):
        self.marked.clear()
        flags = ("--homework", self.homework, "--gradebook", self.folder / "book.csv", *flags)
        return grade(zip_of(self.folder / "in.zip", files), self.out, *flags)

    def row(self, student, part):
        rows = table(self.out / "review.csv")
        return next(row for row in rows if (row["student"], row["part"]) == (student, part))

    def enter(self, student, part, **cells):
        old = self.row(student, part)
        rows = [row | cells if row == old else row for row in table(self.out / "review.csv")]
        titles = list(old | cells)
        saved = as_saved([titles, *([row.get(title, "") for title in titles] for row in rows)])
        (self.out / "review.csv").write_bytes(saved)

    def page(self, name):
        return (self.out / name).read_text(encoding="utf-8")

    @property
    def book(self):
        return [row["Small (7)"] for row in table(self.out / "gradebook.csv")[1:]]


@pytest.fixture
def course(tmp_path, monkeypatch):
    return Course(tmp_path, without_the_box(monkeypatch))


def test_written_marks_finish_a_grade_with_no_code_run(course):
    rows = course.grade(SAM | ANN)
    assert rows["leesam"]["total"] == "2" and "Unfinished" in rows["leesam"]["notes"]
    assert course.book == [""] * 4
    assert "not your final mark" in course.page("feedback/leesam.html")
    assert course.row("leesam", WHY)["answer"] == "Since 1 < 2."
    assert course.row("ngann", WHY)["answer"] == "'=1+1"
    course.enter("leesam", WHY, mark="2", comment="Clear <b>")
    rows = course.grade(SAM | ANN)
    assert not course.marked
    assert rows["leesam"] == dict(student="leesam", double="1", secret="1", total="4", notes="")
    assert course.book == ["100", "", "", ""]
    page = course.page("feedback/leesam.html")
    for words in ("4 of 4", "1. Double (1 of 1)", "return 2 * n", "Clear &lt;b&gt;", "1 &lt; 2"):
        assert words in page
    assert "final mark" not in page and "Just because" not in page


def test_a_mark_is_overridden_and_a_total_adjusted(course, capsys):
    course.grade(ANN)
    assert "Late, with no adjustment yet: ngann" in capsys.readouterr().out
    course.enter("ngann", WHY, mark="1,5")
    course.enter("ngann", "double", mark="0.5")
    course.enter("ngann", "adjustment", mark="-1", comment="A day late")
    [row] = course.grade(ANN).values()
    assert (row["double"], row["total"], row["notes"]) == ("0.5", "2", "Late. Adjusted by -1.")
    assert course.book[3] == "50" and "A day late" in course.page("feedback/ngann.html")
    assert "Late," not in capsys.readouterr().out
    course.enter("ngann", "adjustment", mark="-4")
    assert course.grade(ANN)["ngann"]["total"] == "0"


@pytest.mark.parametrize(
    ("part", "line", "mark"),
    [(WHY, 2, "3"), (WHY, 2, "-1"), (WHY, 2, "1/2"), (WHY, 2, "nan"), ("adjustment", 5, "3")],
)
def test_a_mark_out_of_range_is_refused_by_row(part, line, mark, course):
    course.grade(SAM)
    course.enter("leesam", part, mark=mark)
    before = course.page("review.csv")
    with pytest.raises(SystemExit, match=rf"Row {line} \(leesam, {part}\) has the mark '{mark}'"):
        course.grade(SAM | ANN)
    assert not course.marked and course.page("review.csv") == before


@pytest.mark.parametrize(("cells", "expected"), [({"check": ""}, "100"), ({"mark": "1"}, "75")])
def test_an_answer_that_changed_after_it_was_marked_waits(cells, expected, course, capsys):
    course.grade(SAM)
    course.enter("leesam", WHY, mark="2")
    newer = {"leesam_12_950_a.ipynb": work(why="Another reason.")}
    for _ in range(2):
        assert "changed after it was marked" in course.grade(newer)["leesam"]["notes"]
        assert "leesam's answer to 3. Why changed" in capsys.readouterr().out
        assert course.book[0] == "" and course.row("leesam", WHY)["mark"] == "2"
    course.enter("leesam", WHY, **cells)
    course.grade(newer)
    assert course.book[0] == expected


def test_a_latecomer_is_added_and_the_instructors_cells_survive(course):
    course.grade(SAM)
    course.enter("leesam", WHY, mark="2", comment="- good\n- short", marker="Jo")
    rows = course.grade({"leesam_13_903_a.ipynb": work("n")})
    assert len(course.marked) == 1
    assert {name: row["total"] for name, row in rows.items()} == {"leesam": "4", "leesam (13)": "1"}
    assert course.row("leesam", WHY)["marker"] == "Jo" and course.book[0] == "100"
    assert '"comment">- good\n- short<' in course.page("feedback/leesam.html")
    assert {path.name for path in course.out.glob("code/*")} == {"leesam.py", "leesam_13.py"}
    ast.parse(code := course.page("code/leesam.py"))
    assert "return 2 * n" in code


def test_review_is_read_as_a_spreadsheet_saves_it_and_is_left_alone(course):
    files = {"007.ipynb": work()}
    course.grade(files)
    course.enter("007", WHY, mark="1,5")
    rows = [row | {"student": "7"} for row in reversed(table(course.out / "review.csv"))]
    saved = as_saved([["My marks"], [], list(rows[0]), *(row.values() for row in rows)], ";")
    (course.out / "review.csv").write_bytes(saved)
    assert course.grade(files)["007"]["total"] == "3.5"
    assert (course.out / "review.csv").read_bytes() == saved


def test_a_mark_for_a_part_that_no_longer_counts_is_kept(course, capsys):
    course.grade(SAM)
    course.enter("leesam", "secret", mark="0")
    assert course.grade(SAM, "--only", "double")["leesam"]["total"] == "1"
    assert "Not used in review.csv" in capsys.readouterr().out
    assert course.grade(SAM)["leesam"]["secret"] == "0"


def test_the_code_is_run_again_only_for_a_reason(course, capsys):
    course.grade(SAM | ANN)
    for flags, count in [([], 0), (["--again"], 2), (["--seconds", 60], 2), ([], 0)]:
        course.grade(SAM | ANN, *flags)
        assert len(course.marked) == count
    course.homework.write_text(SMALL.replace("4567", "89"))
    course.grade(SAM)
    assert len(course.marked) == 1
    assert "earlier homework file or knightlib, and kept: ngann" in capsys.readouterr().out


def test_newer_work_is_not_lost_to_the_old_zip_or_to_a_damaged_file(course):
    course.grade(ANN)
    assert course.grade({"ngann_14_950_a.ipynb": work()})["ngann"]["double"] == "1"
    assert "2 + n" in course.page("earlier/feedback/ngann.html")
    assert course.grade(ANN)["ngann"]["double"] == "1"
    assert course.grade({"ngann_14_960_a.ipynb": "{"})["ngann"]["double"] == "1"


def test_other_work_is_not_mixed_into_a_folder(course):
    course.grade(SAM)
    lesson = zip_of(course.folder / "lesson.zip", {"al.ipynb": RIGHT})
    with pytest.raises(SystemExit, match="Add --homework"):
        grade(lesson, course.out)
    with pytest.raises(SystemExit, match="other work .* another --out"):
        grade(lesson, course.out, "--only", "06")


def test_a_latecomer_is_marked_on_the_classs_exercises(course):
    grade(zip_of(course.folder / "in.zip", {"al.ipynb": RIGHT}), course.out, "--only", "06")
    rows = grade(zip_of(course.folder / "in.zip", {"bo.ipynb": RIGHT}), course.out)
    assert rows["bo"]["06-stairs"] == "0" and rows["al"]["total"] == "1"


def test_a_folder_that_release_38c1a40_wrote_is_added_to(course):
    shutil.copytree(old := Path(__file__).parent / "samples" / "marks-38c1a40", course.out)
    rows = course.grade(ANN)
    assert [rows[row["student"]]["total"] for row in table(old / "marks.csv")] == list("2110")
    assert len(rows) == 5 and "Late." in rows["leesam (13)"]["notes"]
    for path in old.rglob("*.*"):
        assert (course.out / "earlier" / path.relative_to(old)).read_bytes() == path.read_bytes()
    assert "Multiply." in course.page("feedback/leesam_13.html")
    assert course.row("leesam (12)", WHY)["answer"] == "Since 1 < 2."
    course.enter("leesam (12)", WHY, mark="2")
    course.grade(ANN)
    assert course.book == ["100", "", "", ""]
    assert len(course.grade(SAM | {"núñezzoë_11_903_a.ipynb": work()})) == 5
    assert course.book == ["100", "", "", ""]


@pytest.mark.parametrize(("content", "said"), [("{", "Restore it"), ('{"version": 2}', "newer")])
def test_stored_results_that_cannot_be_read_are_left_alone(content, said, course):
    course.grade(SAM)
    assert json.loads(course.page("results/leesam.json"))["version"] == 1
    (course.out / "results" / "leesam.json").write_text(content)
    with pytest.raises(SystemExit, match=f"leesam.json .*{said}"):
        course.grade(SAM)
    assert course.page("results/leesam.json") == content


def test_an_interrupted_run_goes_on_from_where_it_stopped(course, monkeypatch):
    mark_all = command.mark_all

    def interrupted(*arguments):
        yield next(mark_all(*arguments))
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="interrupted"):
        patch.setattr(command, "mark_all", interrupted)
        course.grade(SAM | ANN)
    assert len(course.grade(SAM | ANN)) == 2 and len(course.marked) == 1


def test_an_open_quote_does_not_put_other_students_rows_in_a_comment(course):
    course.grade(SAM | ANN)
    typed = course.page("review.csv").replace(",,,,,v1", ',,2,"Good,,v1', 1)
    (course.out / "review.csv").write_text(typed, encoding="utf-8")
    with pytest.raises(SystemExit, match="row 2 .* not closed"):
        course.grade(SAM | ANN)


def test_the_results_outlast_class_json(course):
    course.grade(SAM)
    (course.out / "class.json").unlink()
    assert len(course.grade(SAM | ANN)) == 2 and len(course.marked) == 1


def test_a_file_in_the_way_is_found_before_the_marking(course):
    course.out.mkdir()
    (course.out / "feedback").write_text("mine")
    with pytest.raises(SystemExit, match="cannot use .*feedback"):
        course.grade(SAM)
    assert not course.marked and course.page("feedback") == "mine"


@pytest.mark.parametrize("name", [".", "feedback", "review.csv"])
def test_a_folder_that_cannot_be_written_is_refused_before_the_marking(name, course):
    course.grade(SAM)
    (path := course.out / name).chmod(0o500)
    if os.access(path, os.W_OK):
        pytest.skip("this user may write anywhere")
    with pytest.raises(SystemExit, match="Permission denied"):
        course.grade(ANN)
    path.chmod(0o700)
    assert not course.marked


def test_a_written_answer_is_markdown_in_which_html_stays_text(course):
    why = "**No**: 2*3*4\n  300\n  030\n\n- <b>one</b> ![x](x.png)\n- `a < b`"
    course.grade({"al.ipynb": work(why=why)})
    for page in map(course.page, ("written.html", "feedback/al.html")):
        assert "<strong>No</strong>: 2*3*4\n  300\n  030" in page and "a &lt; b</code>" in page
        assert "<li>&lt;b&gt;one&lt;/b&gt; ![x](x.png)</li>" in page


def test_whatever_is_replaced_is_kept_apart_from_the_files_to_import(course):
    course.grade(SAM)
    mine = {"marks.csv": "student\nmine\n", "report.html": "Mine"}
    for name, text in mine.items():
        (course.out / name).write_text(text)
    course.enter("leesam", WHY, mark="2")
    course.grade(SAM)
    course.grade(ANN)
    assert {name: course.page(f"earlier/{name}") for name in mine} == mine
    assert "leesam,1,1,4" in course.page("earlier/marks-old-1.csv")
    assert {path.stem for path in course.out.glob("*.csv")} == {"marks", "review", "gradebook"}

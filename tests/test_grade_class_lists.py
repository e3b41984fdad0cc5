"""`knightlib grade` on zips, folders and gradebooks as Canvas, Moodle and people make them."""

import csv
import io
import os
import zipfile

import pytest

from knightcourse.grade import gradebook, submissions
from knightcourse.grade.answers import Outcome
from knightcourse.grade.marks import Marks
from knightcourse.grade.submissions import Student
from tests.classes import RIGHT, WRONG, folder_of, grade, notebook, table, zip_of

CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Queens (78)", "Current Score"],
    ["", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "", "2.50", "(read only)"],
    ["Núñez, Zoë", "11", "007", "zn1", "A", "", "81.25"],
    ["Lee, Sam", "12", "008", "sl1", "A", "", ""],
    ["Lee, Sam", "13", "009", "sl2", "B", "", ""],
    ["Away, Far", "14", "010", "fa1", "B", "", ""],
]


def as_saved(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def totals(rows):
    return {name: int(row["total"]) for name, row in rows.items()}


def test_from_a_canvas_zip_to_its_gradebook(tmp_path, capsys):
    files = {
        "núñezzoë_LATE_11_902_06_queens-1.ipynb": RIGHT,
        "núñezzoë_LATE_11_89_06_queens.ipynb": WRONG,
        "leesam_12_903_work.zip": zip_of(io.BytesIO(), {"mine/a.ipynb": RIGHT}).getvalue(),
        "leesam_13_904_anything.ipynb": WRONG,
        "newcomer_15_905_06.ipynb": RIGHT[:40],
        "typist_16_text.html": "<p>Sorry</p>",
        "anon_a1B2c_906_06.ipynb": RIGHT,
    }
    (book := tmp_path / "book.csv").write_bytes(as_saved(CANVAS))
    rows = grade(zip_of(tmp_path / "all.zip", files), tmp_path / "out", "--gradebook", book)
    expected = {"núñezzoë": 1, "leesam (12)": 1, "leesam (13)": 0, "newcomer": 0, "typist": 0}
    assert totals(rows) == {**expected, "anon": 1}
    assert "Late. The later try, núñezzoë_LATE_11_902" in rows["núñezzoë"]["notes"]
    assert "damaged" in rows["newcomer"]["notes"] and "No notebook" in rows["typist"]["notes"]
    filled = [list(row.values()) for row in table(tmp_path / "out" / "gradebook.csv")]
    assert [row.pop(5) for row in filled] == ["Manual Posting", "2.50", "2.5", "2.5", "0", ""]
    assert filled == [row[:5] + row[6:] for row in CANVAS[1:]]
    said = capsys.readouterr().out
    assert "No submission: Away, Far" in said and "Not in the gradebook: newcomer" in said
    assert book.read_bytes() == as_saved(CANVAS)
    assert (tmp_path / "out" / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")


def test_from_a_moodle_zip_to_its_worksheet(tmp_path):
    files = {
        "Week 6/Zoë Núñez_71_assignsubmission_file/a.ipynb": RIGHT,
        "Week 6/Zoë Núñez_71_assignsubmission_onlinetext/onlinetext.html": "Hello",
        "Week 6/Participant_72_assignsubmission_file_/a.ipynb": WRONG,
        "Week 6/Participant_73_assignsubmission_file_a.ipynb": RIGHT,
        "__MACOSX/Week 6/._a.ipynb": "",
    }
    sheet = [["Identifier", "Status", "Grade", "Maximum Grade"]]
    sheet += [[f"Participant {number}", "Submitted", "", "10,00"] for number in (73, 72, 71)]
    (book := tmp_path / "book.csv").write_bytes(as_saved(sheet, ";"))
    rows = grade(zip_of(tmp_path / "all.zip", files), tmp_path / "out", "--gradebook", book)
    assert totals(rows) == {"Participant (72)": 0, "Participant (73)": 1, "Zoë Núñez": 1}
    assert [row["Grade"] for row in table(tmp_path / "out" / "gradebook.csv")] == ["10", "0", "10"]


def test_a_later_copy_with_no_attempt_does_not_hide_the_work(tmp_path):
    files = {
        "a_1_1_mine.ipynb": RIGHT,
        "a_1_2_fresh.ipynb": notebook('stuck = ...\npractice.check("06-dead-end", stuck)'),
        "a_1_3_scratch.ipynb": notebook('practice.hint("06-dead-end")'),
    }
    [row] = grade(zip_of(tmp_path / "all.zip", files), tmp_path / "out").values()
    assert row["total"] == "1" and "no attempt, a_1_1_mine.ipynb counts" in row["notes"]


def test_a_students_module_is_imported_by_the_name_that_they_gave_it(tmp_path):
    work = notebook('from mine import stuck\npractice.check("06-dead-end", stuck)')
    files = {
        "canvas_1_1_work.ipynb": work,
        "canvas_1_2_mine.py": "stuck = []",
        "canvas_1_3_mine-1.py": "stuck = [0, 4, 1]",
        "Moodle_2_assignsubmission_file_work.ipynb": work,
        "Moodle_2_assignsubmission_file_mine.py": "stuck = [0, 4, 1]",
    }
    rows = grade(zip_of(tmp_path / "all.zip", files), tmp_path / "out")
    assert totals(rows) == {"canvas": 1, "Moodle": 1}


def test_homework_is_not_marked_as_the_lesson_that_one_student_sent(tmp_path):
    work = notebook('practice.check(examples["hw06-fits"], fits)')
    folder = folder_of(tmp_path / "in", {"a.ipynb": work, "b.ipynb": work, "c.ipynb": RIGHT})
    with pytest.raises(SystemExit, match="1 of 3 handed in a lesson.*--homework"):
        grade(folder, tmp_path / "out")


def test_a_folder_for_each_student(tmp_path):
    files = {
        "twice/a.ipynb": RIGHT,
        "twice/b.ipynb": WRONG,
        "twice/.ipynb_checkpoints/b-checkpoint.ipynb": WRONG,
        "twice/other lesson.ipynb": notebook('stuck = 1\npractice.hint("01-place")'),
        "windows/work.txt": RIGHT.encode("utf-16"),
        "picture.pdf": b"%PDF\xff",
    }
    folder = folder_of(tmp_path / "in", files)
    (folder / "empty").mkdir()
    os.utime(folder / "twice" / "b.ipynb", (10**9, 10**9))
    rows = grade(folder, tmp_path / "out", "--only", "06-dead-end")
    assert totals(rows) == {"empty": 0, "picture": 0, "twice": 1, "windows": 1}
    assert rows["twice"]["notes"] == "The later try, a.ipynb, counts, and not b.ipynb."
    assert rows["empty"]["notes"] and "picture.pdf cannot be read" in rows["picture"]["notes"]


@pytest.mark.parametrize(
    ("make", "names", "students"),
    [
        (zip_of, ["all/06_al.ipynb", "all/06_bo.ipynb"], {"06_al", "06_bo"}),
        (folder_of, ["all/al/x.ipynb", "all/bo/x.ipynb"], {"al", "bo"}),
        (folder_of, ["al/first.ipynb", "al/second.ipynb"], {"al"}),
        (zip_of, ["al/01_square_spiral.ipynb", "al/02_digit_sets.ipynb"], {"al"}),
        (zip_of, ["all/al_1_2_x.ipynb"], {"al"}),
    ],
)
def test_a_folder_round_the_class_is_not_a_student(make, names, students, tmp_path):
    place = make(tmp_path / "in", dict.fromkeys(names, ""))
    assert set(grade(place, tmp_path / "out", "--only", "06-stairs")) == students


def test_names_stay_text_and_no_entry_lands_outside(tmp_path):
    names = ["=1+1", "<img src=x>", "<IMG src=x>"]
    files = {f"{name}.ipynb": "" for name in names} | {"../../out.ipynb": "", "/top.ipynb": ""}
    out = tmp_path / "a" / "b"
    rows = grade(zip_of(tmp_path / "all.zip", files), out, "--only", "06-stairs")
    assert set(rows) == {"'=1+1", *names[1:], "out", "top"}
    assert len({page.name.lower() for page in out.glob("feedback/*")}) == 5
    assert not any("<img" in page.read_text(encoding="utf-8") for page in out.rglob("*.html"))
    assert not list(tmp_path.rglob("*.ipynb"))


def test_a_zip_that_is_too_large_or_is_no_zip_is_refused(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "all.zip", "w") as archive:
        archive.writestr("a.ipynb", RIGHT)
        archive.infolist()[0].file_size = submissions.LARGEST_ZIP + submissions.MB
    with pytest.raises(SystemExit, match="4,097 MB, and the limit is 4,096 MB"):
        grade(path, tmp_path / "out")
    path.write_text("not a zip")
    with pytest.raises(SystemExit, match="Name a folder, or a zip"):
        grade(path, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_stray_lesson_does_not_lower_the_class_in_the_gradebook(tmp_path):
    files = {f"{name}.ipynb": RIGHT for name in "abc"}
    files["d.ipynb"] = notebook('practice.check("01-place", 0)')
    (book := tmp_path / "book.csv").write_bytes(as_saved(CANVAS))
    with pytest.raises(SystemExit, match="only 1 of 4 handed in lesson 01.*--only 06"):
        grade(folder_of(tmp_path / "in", files), tmp_path / "out", "--gradebook", book)


def filled(path, content, *names, column=None):
    """The gradebook's rows and its news, when each of these students has one mark out of two."""
    path.write_bytes(content)
    marks = [Marks(Student(name, label=name), {"x": Outcome("right")}, {}, []) for name in names]
    content, news = gradebook.fill(gradebook.read(path, column), marks, "Lesson 06", 2)
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")))), news


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_gradebook_is_read_as_people_save_it(delimiter, encoding, tmp_path):
    rows = [["My class"], [], *([cell.replace("2.50", "2,5") for cell in row] for row in CANVAS)]
    content = as_saved([*rows, [""] * 9], delimiter, encoding)
    found, _ = filled(tmp_path / "book.csv", content, "zoe_nunez")
    assert found[3] == ["Núñez, Zoë", "11", "007", "zn1", "A", "1.25", "81.25"]
    assert len(found) == len(CANVAS)


def test_a_worksheet_is_out_of_one_plain_number(tmp_path):
    def sheet(*most):
        rows = [[f"Participant {n}", f"Name {n}", "", text] for n, text in enumerate(most)]
        return as_saved([["Identifier", "Full name", "Grade", "Maximum Grade"], *rows])

    assert filled(tmp_path / "book.csv", sheet("", "10"), "Name 0")[0][1][2] == "5"
    for most in (["1,000"], ["10", "20"], ["n/a"]):
        with pytest.raises(gradebook.Refused, match="one plain number"):
            filled(tmp_path / "book.csv", sheet(*most))


def test_an_ambiguous_match_is_reported_and_not_guessed(tmp_path):
    found, news = filled(
        tmp_path / "book.csv", as_saved(CANVAS), "Sam Lee", "zn1", "Zoe Nunez", "fa1"
    )
    assert [row[5] for row in found[3:]] == ["", "", "", "1.25"]
    assert sum(line.startswith("Ambiguous") for line in news) == 3


def test_marks_go_in_a_new_column_unless_one_is_named(tmp_path):
    header = ["First name", "Last name", "Assignment: One (Real)", "Assignment: Two (Real)"]
    content = as_saved([header, ["Zoë", "Núñez", "7", "-"], ["=1+1", "Lee", "-", "-"]])
    found, _ = filled(tmp_path / "book.csv", content, "Zoë Núñez")
    assert [row[2:] for row in found] == [
        [*header[2:], "Lesson 06"],
        ["7", "-", "1"],
        ["-", "-", ""],
    ]
    assert found[2][0] == "'=1+1"
    found, _ = filled(tmp_path / "book.csv", content, "Zoë Núñez", column="two")
    assert found[1] == ["Zoë", "Núñez", "7", "1"]
    with pytest.raises(gradebook.Refused, match="Try: Assignment: One"):
        filled(tmp_path / "book.csv", content, column="Three")

"""Whose work is whose, in the layouts that Canvas, Moodle, the live site and people make."""

import io
import os
import pickle
import zipfile

import pytest

from knightcourse.grade import unpacking
from tests.classes import RIGHT, WRONG, folder_of, grade, notebook, without_the_box, zip_of

LESSON = "06_queens_and_mazes"
UUID = "0f8fad5b-d9cb-469f-a165-70867728950e"


@pytest.fixture
def marked(monkeypatch):
    return without_the_box(monkeypatch)


def totals(rows):
    return {name: int(row["total"]) for name, row in rows.items()}


def students(tmp_path, make, names, *flags):
    place = make(tmp_path / "in", dict.fromkeys(names.split(), RIGHT))
    return " ".join(grade(place, tmp_path / "out", *flags))


@pytest.mark.parametrize("make", [zip_of, folder_of])
@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("2026_10_14_alice.ipynb 2026_10_14_bob.ipynb", "2026_10_14_alice 2026_10_14_bob"),
        ("Ann_Ng_12_10_2026.ipynb", "Ann_Ng_12_10_2026"),
        ("hw6/al_1_2_x.ipynb hw6/bo_2_3_x.ipynb notes.txt", "al bo"),
        ("A/al_1_2_x.ipynb B/bo_2_3_x.ipynb emailed.ipynb", "al bo emailed"),
        ("al_1_2_x.ipynb al_1_3_y.ipynb bo_2_4_x.ipynb cy_3_5_x.ipynb", "al bo cy"),
        ("al_1_2_x.ipynb al_2_3_x.ipynb", "al (1) al (2)"),
        ("all/al/x.ipynb all/bo/x.ipynb notes.txt", "al bo"),
        ("al/x.ipynb al/x-1.ipynb al/data_1_2_x.csv bo/x.ipynb", "al bo"),
        (f"al/{LESSON}.ipynb al/01_square_spiral.ipynb al/scratch.ipynb", "al"),
        ("al.ipynb al.py al-1.ipynb bo.ipynb.txt", "al al-1 bo"),
        ("A/Al_1_assignsubmission_file/x.ipynb B/Bo_2_assignsubmission_file_x.ipynb", "Al Bo"),
    ],
)
def test_a_layout_with_one_reading_needs_no_flag(make, names, expected, tmp_path, marked):
    assert students(tmp_path, make, names) == expected


@pytest.mark.parametrize(
    ("names", "readings"),
    [
        (
            "hw_6_1001_ann.ipynb hw_6_1002_bo.ipynb",
            {"names": "hw_6_1001_ann hw_6_1002_bo", "canvas": "hw"},
        ),
        (
            "hw_6_1001_x.ipynb hw_6_1002_x.ipynb hw_7_1003_x.ipynb",
            {"names": "hw_6_1001_x hw_6_1002_x hw_7_1003_x", "canvas": "hw (6) hw (7)"},
        ),
        (
            "week1/alice.ipynb week1/bob.ipynb week1/carol.ipynb",
            {"names": "alice bob carol", "folders": "week1"},
        ),
        (
            "A/al.ipynb A/sam.ipynb B/sam.ipynb",
            {"names": "al sam (A) sam (B)", "folders": "A B"},
        ),
        ("A/al/x.ipynb A/bo/x.ipynb B/cy/x.ipynb", {"names": "al bo cy", "folders": "A B"}),
        (f"{LESSON}.ipynb al.ipynb", {"names": f"{LESSON} al", "folders": "in"}),
    ],
)
def test_a_layout_with_two_readings_stops_and_names_both(names, readings, tmp_path, marked):
    with pytest.raises(SystemExit, match="two ways") as stop:
        students(tmp_path, folder_of, names)
    assert not marked and not (tmp_path / "out").exists()
    for flag, expected in readings.items():
        assert f"--from {flag}" in str(stop.value)
        assert students(tmp_path / flag, folder_of, names, "--from", flag) == expected


def test_a_zip_of_the_class_folder_stands_for_that_folder(tmp_path, marked):
    assert students(tmp_path, zip_of, "week1/al.ipynb week1/bo.ipynb week1/cy.ipynb") == "al bo cy"


@pytest.mark.parametrize("system", ["canvas", "moodle"])
def test_a_system_that_named_no_file_is_refused(system, tmp_path):
    with pytest.raises(SystemExit, match=f"named as {system.title()} names"):
        students(tmp_path, zip_of, "al.ipynb", "--from", system)


def test_canvas_names(tmp_path, marked):
    files = {
        "núñezzoë_LATE_11_902_06_queens-1.ipynb": RIGHT,
        "núñezzoë_LATE_11_89_06_queens.ipynb": WRONG,
        "leesam_12_903_work.zip": zip_of(io.BytesIO(), {"mine/a.ipynb": RIGHT}).getvalue(),
        "chocolate_13_904_anything.ipynb": WRONG,
        "newcomer_15_905_06.ipynb": RIGHT[:40],
        "typist_16_text.html": "<p>Sorry</p>",
        "LATE_anon_7bTz1_906_06.ipynb": RIGHT,
    }
    rows = grade(zip_of(tmp_path / "all.zip", files), tmp_path / "out")
    right = {"núñezzoë": 1, "leesam": 1, "anon": 1}
    assert totals(rows) == {**right, "chocolate": 0, "newcomer": 0, "typist": 0}
    assert [name for name in rows if "Late." in rows[name]["notes"]] == ["anon", "núñezzoë"]
    assert "damaged" in rows["newcomer"]["notes"] and "No notebook" in rows["typist"]["notes"]
    assert (tmp_path / "out" / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")


@pytest.mark.parametrize(
    "prefix", ["al_1_2_", "Al_1_assignsubmission_file_", "Al_1_assignsubmission_file/", "al/"]
)
@pytest.mark.parametrize("name", ["mine.py", "mine (1)-1.py", f"mine-{UUID}.py"])
def test_a_file_has_the_name_that_its_student_gave_it(prefix, name, tmp_path, marked):
    files = {"work.ipynb": RIGHT, name: "x = 1", "table.txt": "0", "table-1.txt": "1"}
    grade(zip_of(tmp_path / "in", {prefix + n: files[n] for n in files}), tmp_path / "out")
    [work] = pickle.loads(pickle.dumps(marked))
    assert [each.name for each in work.notebooks] == ["work.ipynb"]
    expected = {"mine.py": b"x = 1", name: b"x = 1", "table.txt": b"0", "table-1.txt": b"1"}
    assert work.files.items() >= expected.items()


def test_a_students_files_keep_their_folders_and_are_bounded(tmp_path, marked, monkeypatch):
    monkeypatch.setattr(unpacking, "LARGEST_WORK", 2000)
    packed = zip_of(io.BytesIO(), {"hw/work.ipynb": RIGHT, "hw/lib/mine.py": "x = 1"}).getvalue()
    files = {"al/a.zip": packed, "al/b.txt": "b" * 1000, "al/c.txt": "c" * 1000}
    grade(folder_of(tmp_path / "in", files), tmp_path / "out")
    [(notebooks, files, notes)] = marked
    assert [each.name for each in notebooks] == ["hw/work.ipynb"]
    assert set(files) == {"hw/lib/mine.py", "b.txt"}
    assert "c.txt cannot be read: it is over the limit" in notes[0]


@pytest.mark.skipif(os.name == "nt", reason="a link needs special rights")
def test_a_link_in_a_students_folder_brings_in_no_other_file(tmp_path, marked):
    folder_of(tmp_path, {"in/al/work.ipynb": RIGHT, "key.py": "secret"})
    (tmp_path / "in" / "al" / "mine.py").symlink_to(tmp_path / "key.py")
    grade(tmp_path / "in", tmp_path / "out")
    assert marked[0].files == {"mine.py": b""}


@pytest.mark.parametrize(
    ("name", "extra"), [("ada", "mine.py"), ("knightlib-work-2030-01-31", "scratch.ipynb")]
)
def test_the_live_sites_zip_is_one_student(name, extra, tmp_path, marked):
    files = {f"{LESSON}.ipynb": RIGHT, "01_square_spiral.ipynb": notebook(), extra: notebook()}
    files["knightlib-progress.json"] = "{}"
    assert totals(grade(zip_of(tmp_path / f"{name}.zip", files), tmp_path / "out")) == {name: 1}


def test_two_live_zips_of_one_name_are_not_taken_for_one_student(tmp_path, marked):
    for work in (RIGHT, WRONG):
        path = zip_of(tmp_path / "knightlib-work-2030-01-31.zip", {f"{LESSON}.ipynb": work})
        rows = grade(path, tmp_path / "out")
    assert list(totals(rows).values()) == [1, 0]


def test_where_nothing_shows_which_notebook_is_later_the_right_one_counts(tmp_path):
    """This one runs the code."""
    check = 'from knightlib import practice\npractice.check("06-dead-end", {})'
    right, wrong = (notebook(check.format(answer)) for answer in ([0, 4, 1], [0, 2]))
    files = {}
    for student, works in {"al": (wrong, right), "bo": (right, wrong)}.items():
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for ending, work in zip(("", "-put-back-1"), works, strict=True):
                archive.writestr(zipfile.ZipInfo(f"{LESSON}{ending}.ipynb"), work)
        files[f"{student}.zip"] = packed.getvalue()
    rows = grade(folder_of(tmp_path / "in", files), tmp_path / "out", "--jobs", 1)
    assert totals(rows) == {"al": 1, "bo": 1}
    assert "later try" not in rows["al"]["notes"]


def test_homework_is_not_marked_as_the_lesson_that_one_student_sent(tmp_path):
    work = notebook('practice.check(examples["hw06-fits"], fits)')
    folder = folder_of(tmp_path / "in", {"a.ipynb": work, "b.ipynb": work, "c.ipynb": RIGHT})
    with pytest.raises(SystemExit, match="1 of 3 handed in a lesson.*--homework"):
        grade(folder, tmp_path / "out")


def test_a_folder_for_each_student(tmp_path, marked):
    files = {
        "twice/a.ipynb": RIGHT,
        "twice/b.ipynb": WRONG,
        "twice/.ipynb_checkpoints/b-checkpoint.ipynb": WRONG,
        "windows/work.txt": RIGHT.encode("utf-16"),
        "picture.pdf": b"%PDF\xff",
    }
    folder = folder_of(tmp_path / "in", files)
    (folder / "empty").mkdir()
    os.utime(folder / "twice" / "b.ipynb", (10**9, 10**9))
    rows = grade(folder, tmp_path / "out", "--from", "folders")
    assert totals(rows) == {"empty": 0, "picture": 0, "twice": 1, "windows": 1}
    assert rows["empty"]["notes"] and "picture.pdf cannot be read" in rows["picture"]["notes"]


def test_names_stay_text_and_no_entry_lands_outside(tmp_path, marked):
    names = ["=1+1", "<img src=x>", "<IMG src=x>", "con"]
    files = {f"{name}.ipynb": "" for name in names} | {"../../out.ipynb": "", "/top.ipynb": ""}
    out = tmp_path / "a" / "b"
    rows = grade(zip_of(tmp_path / "all.zip", files), out, "--only", "06-stairs")
    assert set(rows) == {"'=1+1", *names[1:], "out", "top"}
    pages = {page.stem.lower() for page in out.glob("feedback/*")}
    assert pages == {"1_1", "img_src_x", "img_src_x-2", "con_", "out", "top"}
    assert not any("<img" in page.read_text(encoding="utf-8") for page in out.rglob("*.html"))
    assert not list(tmp_path.rglob("*.ipynb"))


def test_a_zip_that_is_too_large_or_is_no_zip_is_refused(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "all.zip", "w") as archive:
        archive.writestr("a.ipynb", RIGHT)
        archive.infolist()[0].file_size = unpacking.LARGEST_ZIP + unpacking.MB
    with pytest.raises(SystemExit, match="4,097 MB, and the limit is 4,096 MB"):
        grade(path, tmp_path / "out")
    path.write_text("not a zip")
    with pytest.raises(SystemExit, match="Name a folder, or a zip"):
        grade(path, tmp_path / "out")
    assert not (tmp_path / "out").exists()

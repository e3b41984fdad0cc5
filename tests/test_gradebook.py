"""The right mark in the right row of a gradebook, or a reason why not."""

import csv

import pytest

from tests.classes import RIGHT, WRONG, as_saved, grade, notebook, without_the_box, zip_of

CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Queens (78)", "Current Score"],
    ["", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "", "2.50", "(read only)"],
    ["Núñez, Zoë", "11", "007", "zn1", "A", "", "81.25"],
    ["Lee, Sam", "12", "008", "sl1", "A", "", ""],
    ["Lee, Sam", "13", "009", "sl2", "B", "", ""],
    ["Dvořák, Łukasz", "14", "010", "ld1", "B", "", "-1.5"],
]
MOODLE = ["First name", "Last name", "Assignment: One (Real)", "Assignment: Two (Real)"]
ZOE = {"núñezzoë_11_901_a.ipynb": RIGHT}


@pytest.fixture
def fill(tmp_path, monkeypatch, capsys):
    """Mark these files. Returns the gradebook's rows, and what was said."""
    marked = without_the_box(monkeypatch)

    def run(rows, files, *flags):
        content = rows if isinstance(rows, bytes) else as_saved(rows)
        (book := tmp_path / "book.csv").write_bytes(content)
        marked.clear()
        try:
            grade(zip_of(tmp_path / "in", files), tmp_path / "out", "--gradebook", book, *flags)
        except SystemExit:
            assert not marked  # it was refused before the marking
            raise
        assert book.read_bytes() == content
        with (tmp_path / "out" / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file)), capsys.readouterr().out

    return run


def changed(rows, old, new):
    return [[new if cell == old else cell for cell in row] for row in rows]


def column(rows, title):
    return [row[rows[0].index(title)] for row in rows[1:]]


def test_canvas_by_id_and_name(fill):
    files = {"leesam_13_902_a.ipynb": WRONG, "newcomer_15_903_a.ipynb": RIGHT}
    found, said = fill(CANVAS, ZOE | files)
    assert [row.pop(5) for row in found[3:]] == ["2.5", "", "0", ""]
    assert found == CANVAS[:3] + [row[:5] + row[6:] for row in CANVAS[3:]]
    assert "No submission: Dvořák, Łukasz" in said and "Not in the gradebook: newcomer" in said


@pytest.mark.parametrize("name", ["Ann_Ng_12_10_2026", "ann_ng_12_10_2026", "chocolate_12_9_a"])
def test_an_id_is_not_trusted_unless_the_name_agrees(name, fill):
    found, said = fill(CANVAS, {f"{name}.ipynb": RIGHT})
    assert found == CANVAS and "Not in the gradebook" in said


def test_an_ambiguous_match_is_listed_and_not_guessed(fill):
    names = ["Sam Lee", "zn1", "Zoe Nunez", "ld1"]
    found, said = fill(CANVAS, {f"{name}.ipynb": RIGHT for name in names})
    assert column(found, "Queens (78)")[2:] == ["", "", "", "2.5"]
    assert said.count("Ambiguous") == 3


def test_a_notebook_sent_by_email_takes_the_place_of_an_unreadable_one(fill):
    fill(CANVAS, {"núñezzoë_11_901_a.ipynb": "", "leesam_12_902_a.ipynb": RIGHT})
    found, _ = fill(CANVAS, {"Zoë Núñez.ipynb": RIGHT})
    assert column(found, "Queens (78)")[2:] == ["2.5", "2.5", "", ""]


def test_a_moodle_worksheet_marked_blind(fill):
    files = {
        "Week 6/Participant_71_assignsubmission_file/a.ipynb": RIGHT,
        "Week 6/Participant_71_assignsubmission_onlinetext/onlinetext.html": "Hello",
        "Week 6/Participant_72_assignsubmission_file_/a.ipynb": WRONG,
        "Week 6/Participant_73_assignsubmission_file_a.ipynb": RIGHT,
        "__MACOSX/Week 6/._a.ipynb": "",
    }
    sheet = [["Identifier", "Online text", "Grade", "Maximum Grade"]]
    sheet += [[f"Participant {number}", "=1+1", "", "10,00"] for number in (73, 72, 71)]
    found, _ = fill(as_saved(sheet, ";"), files)
    assert column(found, "Grade") == ["10", "0", "10"]
    assert column(found, "Online text") == ["'=1+1"] * 3


def test_a_moodle_groups_mark_goes_to_its_members(fill):
    sheet = [["Identifier", "Full name", "Group", "Grade", "Maximum Grade"]]
    members = [(5, "Ann", "Red"), (7, "Bo", "Blue"), (8, "Cy", "Red"), (9, "Di", "Green")]
    sheet += [[f"Participant {n}", name, group, "", "10"] for n, name, group in members]
    files = {"Red_7_assignsubmission_file/a.ipynb": RIGHT}
    files["Blue_5_assignsubmission_file/a.ipynb"] = WRONG
    assert column(fill(sheet, files)[0], "Grade") == ["10", "0", "10", ""]
    no_groups = [row[:2] + row[3:] for row in sheet]
    assert column(fill(no_groups, files)[0], "Grade") == [""] * 4


def test_a_mark_that_is_there_is_kept_and_listed_unless_it_is_to_be_replaced(fill):
    sheet = [["Identifier", "Full name", "Grade", "Maximum Grade", "Grade can be changed"]]
    old = {"Al": "9.00", "Bo": "B+", "Cy": "", "Di": "EX", "Ed": "10,00"}
    sheet += [["", name, old[name], "10", "No" if name == "Cy" else "Yes"] for name in old]
    files = {f"{name}.ipynb": RIGHT for name in old}
    found, said = fill(sheet, files)
    assert column(found, "Grade") == list(old.values())
    assert "--replace: Al has 9.00, and earns 10" in said and "Bo has B+" in said
    assert "Locked, so kept: Cy" in said and "Di has EX" in said and "Ed" not in said
    found, said = fill(sheet, files, "--replace")
    assert column(found, "Grade") == ["10", "10", "", "EX", "10,00"]
    assert "Replaced: Al had 9.00, and now has 10" in said


def test_the_column_with_the_works_title_is_filled(fill):
    extra = ["Lesson 06 (77)", "", "50", "", "", "", ""]
    found, _ = fill([[*row, cell] for row, cell in zip(CANVAS, extra, strict=True)], ZOE)
    assert found[3][5:] == ["", "81.25", "50"]


def test_the_only_assignment_is_not_taken_for_this_one_if_it_has_marks(fill):
    rows = [*CANVAS, ["Ng, Ann", "15", "", "", "", "B+", ""]]
    with pytest.raises(SystemExit, match=r'--column "Queens \(78\)"'):
        fill(rows, ZOE)
    assert fill(rows, ZOE, "--column", "queens")[0][3][5] == "2.5"


@pytest.mark.parametrize("name", ["Homework 6 (77)", "HW06 (77)"])
def test_no_column_is_added_beside_one_that_has_the_works_number(name, fill):
    extra = [name, "", "50", "", "", "", ""]
    rows = [[*row, cell] for row, cell in zip(CANVAS, extra, strict=True)]
    with pytest.raises(SystemExit) as stop:
        fill(rows, ZOE)
    assert f'as in --column "{name}".' in str(stop.value)
    assert fill(rows, ZOE, "--column", name)[0][3][5:] == ["", "81.25", "50"]
    assert fill(changed(rows, name, "Homework 5 (6)"), ZOE)[0][0][-1] == "Lesson 06"


def test_marks_go_in_a_new_column_unless_one_is_named(fill):
    rows = [MOODLE, ["Zoë", "Núñez", "7", "-"], ["=1+1", "Lee", "-", "-"]]
    files = {"Zoë Núñez.ipynb": RIGHT}
    assert fill(rows, files)[0] == [
        [*MOODLE, "Lesson 06"],
        ["Zoë", "Núñez", "7", "-", "1"],
        ["'=1+1", "Lee", "-", "-", ""],
    ]
    assert fill(rows, files, "--column", "two", "--out-of", 20)[0][1][2:] == ["7", "20"]
    with pytest.raises(SystemExit, match="Try: Assignment: One"):
        fill(rows, files, "--column", "Three")


def worksheet(title, *cells):
    return [["Identifier", "Grade", title], *(["Participant 1", "", cell] for cell in cells)]


@pytest.mark.parametrize(
    ("rows", "flags", "cause"),
    [
        (CANVAS[:2] + CANVAS[3:], [], "no Points Possible"),
        (changed(CANVAS[:2] + CANVAS[3:], "Queens (78)", "Notes"), [], "Points Possible row"),
        (changed(CANVAS, "2.50", "0.00"), [], "out of '0.00'"),
        (CANVAS, ["--out-of", "10"], "out of '2.50'"),
        (CANVAS, ["--column", "Current Score"], "read only"),
        (CANVAS, ["--column", "ID"], "one column for marks"),
        ([MOODLE, ["Zoë", "Núñez", "-", "-"]], ["--column", "One"], "--out-of"),
        ([[*MOODLE[:2], "Assignment: One (Percentage)"], ["Zoë", "Núñez", "-"]], [], "percentage"),
        (worksheet("Scale", "Fail\nPass"), [], "Scale"),
        (worksheet("Maximum Grade", "1,000"), [], "one plain number"),
        (worksheet("Maximum Grade", "10", "20"), [], "one plain number"),
        (
            [["Vorname", "Nachname", "Rolle"], ["Zoë", "Núñez", "Student"], ["A", "B"]],
            [],
            "English",
        ),
        (as_saved(CANVAS[:3] + CANVAS[6:], encoding="cp1250"), [], "save it as CSV UTF-8"),
        (as_saved(CANVAS, "\t", "utf-16"), [], "save it as CSV UTF-8"),
        ([*CANVAS, ["Ng", " Ann", "15", "", "", "", "", "9"]], [], "row 8 .* more cells"),
    ],
)
def test_a_gradebook_that_cannot_be_filled_rightly_is_refused(rows, flags, cause, fill, tmp_path):
    with pytest.raises(SystemExit, match=cause):
        fill(rows, ZOE, *flags)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_gradebook_is_read_as_people_save_it(delimiter, encoding, fill):
    table = changed(CANVAS, "2.50", "2,5")
    rows = [["My class"], ["Exported", "today"], [], *table, [""] * 9]
    found, _ = fill(as_saved(rows, delimiter, encoding), {"zoe_nunez.ipynb": RIGHT})
    assert found == [
        *table[:3],
        ["Núñez, Zoë", "11", "007", "zn1", "A", "2.5", "81.25"],
        *table[4:],
    ]


def test_a_stray_lesson_does_not_lower_the_class_in_the_gradebook(fill):
    files = {f"{name}.ipynb": RIGHT for name in "abc"}
    files["d.ipynb"] = notebook('practice.check("01-place", 0)')
    with pytest.raises(SystemExit, match="only 1 of 4 handed in lesson 01.*--only 06"):
        fill(CANVAS, files)


def test_the_columns_may_be_in_any_order(fill):
    found, _ = fill([row[::-1] for row in CANVAS], ZOE)
    assert column(found, "Queens (78)")[2:] == ["2.5", "", "", ""]

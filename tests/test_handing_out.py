"""Folders of lessons: some lessons only, an instructor's, and after an upgrade."""

import re
import subprocess
import sys

import pytest
from nbformat import v4

from knightcourse import Refused
from knightcourse.lessons import CHOICES, copy_lessons
from knightcourse.notebook import as_bytes, lesson_paths, read


def files(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def numbers(folder):
    return sorted(path.name[:2] for path in folder.glob("*.ipynb"))


def change(path, edit):
    notebook = read(path)
    edit(notebook)
    path.write_bytes(as_bytes(notebook))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


def test_only_gives_those_lessons_with_their_images_and_no_dead_links(folder):
    assert copy_lessons(folder, only="7, 06").startswith("07_")
    assert copy_lessons(folder).startswith("06_")
    assert numbers(folder) == ["06", "07"]
    cells = [cell for path in folder.glob("*.ipynb") for cell in read(path).cells]
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    targets = set(re.findall(r"""(?:\]\(|src=")(?!https?:|#)([^)"#]+)""", text))
    assert targets and targets <= set(files(folder))
    assert {name for name in files(folder) if name.startswith("images/")} <= targets


def test_a_folder_grows_only_when_asked(release, folder, capsys):
    release("00_a", v4.new_markdown_cell("Go to [01. B](01_b.ipynb)."))
    release("01_b")
    release("02_c")
    copy_lessons(folder, only="00")
    (folder / "00_a.ipynb").unlink()
    copy_lessons(folder)
    assert numbers(folder) == ["00"]
    assert read(folder / "00_a.ipynb").cells[1].source == "Go to 01. B (not in this folder)."
    copy_lessons(folder, only="01")
    said = capsys.readouterr().out
    assert "its links do not match" in said and "newer version" not in said
    copy_lessons(folder, refresh=True)
    assert numbers(folder) == ["00", "01"]
    assert read(folder / "00_a.ipynb").cells[1].source == "Go to [01. B](01_b.ipynb)."
    copy_lessons(folder, only="all")
    release("03_d")
    copy_lessons(folder)
    assert numbers(folder) == ["00", "01", "02", "03"]


@pytest.mark.parametrize("only", ["", ",", "99", "06,x", "06-07", "../06"])
def test_only_refuses_what_is_no_lesson(only, folder):
    with pytest.raises(Refused, match="--only 06,07"):
        copy_lessons(folder, only=only)
    assert not files(folder)


@pytest.mark.parametrize("lost", ["01_*", "0[12]_*"])
def test_an_instructors_folder_stays_one(lost, folder):
    copy_lessons(folder, solutions=True, only="01,02")
    name = lesson_paths()[1].name
    solved = [cell.source for cell in read(folder / name).cells if cell.cell_type == "code"]
    for path in {*folder.glob(lost), folder / name}:
        path.unlink()
    copy_lessons(folder, only="01")
    assert [cell.source for cell in read(folder / name).cells if cell.cell_type == "code"] == solved


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\xff{", "damaged"),
        (b"[]", "damaged"),
        (b'{"version": 1, "solutions": false, "only": [6]}', "damaged"),
        (b'{"version": 2, "solutions": false, "only": null}', "newer"),
    ],
)
def test_a_note_that_cannot_be_used_is_left_alone(content, reason, folder):
    (folder / CHOICES).write_bytes(content)
    with pytest.raises(Refused, match=reason):
        copy_lessons(folder, solutions=True)
    assert files(folder) == {CHOICES: content}


def test_the_first_form_of_the_note_is_read(folder):
    (folder / CHOICES).write_bytes(b'{"version": 1, "solutions": true, "only": ["03"]}')
    assert read(folder / copy_lessons(folder)).metadata.knightlib.solutions
    assert numbers(folder) == ["03"]


def test_an_upgrade_tells_edited_from_untouched_and_refreshes_on_request(release, folder, capsys):
    def work(notebook):
        notebook.cells[1].source = "my work"

    def only_run(notebook):
        notebook.cells[1].outputs = [v4.new_output("stream", text="2")]
        notebook.cells.append(v4.new_code_cell())

    for name in ("00_same", "01_edited", "02_run", "03_both", "04_damaged"):
        release(name, "1 + 1")
    (release.images / "a.png").write_bytes(b"old")
    copy_lessons(folder)
    edits = {"00_same": only_run, "01_edited": work, "02_run": only_run, "03_both": work}
    for name, edit in edits.items():
        change(folder / f"{name}.ipynb", edit)
    (folder / "04_damaged.ipynb").write_bytes(b"\xff{")
    for name in ("02_run", "03_both", "05_new"):
        release(name, "2 + 2")
    (release.images / "a.png").write_bytes(b"new")
    before = files(folder)
    capsys.readouterr()

    copy_lessons(folder)
    after = files(folder)
    assert after.pop("05_new.ipynb") and after == before
    said = capsys.readouterr().out
    assert "--refresh" in said
    assert [line.strip() for line in said.splitlines() if line.startswith("  ")] == [
        "01_edited.ipynb has your changes",
        "02_run.ipynb is untouched, and there is a newer version",
        "03_both.ipynb has your changes, and there is a newer version",
        "04_damaged.ipynb cannot be read as a notebook",
        "images/a.png is not this release's picture",
    ]

    copy_lessons(folder, refresh=True)
    after = files(folder)
    assert read(folder / "02_run.ipynb").cells[1].source == "2 + 2"
    assert after["images/a.png"] == b"new"
    for name, content in before.items():
        moved = name in ("02_run.ipynb", "images/a.png")
        assert after[f"before-refresh-1/{name}" if moved else name] == content


def test_a_copy_with_no_note_of_what_was_written_is_the_students_own(release, folder, capsys):
    release("00_a", "1 + 1")
    copy_lessons(folder)
    change(folder / "00_a.ipynb", lambda notebook: notebook.metadata.knightlib.pop("written"))
    before = files(folder)
    release("00_a", "2 + 2")
    copy_lessons(folder, refresh=True)
    assert files(folder) == before and "00_a.ipynb has your changes" in capsys.readouterr().out


def test_being_killed_during_a_write_leaves_no_half_lesson(folder):
    code = f"""
import os, pathlib
from knightcourse.lessons import copy_lessons
real = pathlib.Path.open
def dying(path, mode="r", *args, **kwargs):
    file = real(path, mode, *args, **kwargs)
    return os._exit(9) if "r" not in mode and ".ipynb" in path.name else file
pathlib.Path.open = dying
copy_lessons(pathlib.Path({str(folder)!r}), only="01")
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 9
    assert read(folder / copy_lessons(folder)).cells


def test_refresh_mends_an_empty_lesson(release, folder, capsys):
    release("00_a", "1 + 1")
    (folder / "00_a.ipynb").touch()
    copy_lessons(folder)
    assert "00_a.ipynb is empty" in (said := capsys.readouterr().out) and "--refresh" in said
    copy_lessons(folder, refresh=True)
    assert read(folder / "00_a.ipynb").cells[1].source == "1 + 1"

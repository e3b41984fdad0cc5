import errno
import json
import subprocess
import sys
from pathlib import Path

import pytest

from knightlib import practice
from knightlib.practice import progress

SAMPLE = (Path(__file__).parent / "samples" / "progress-version-1.json").read_text("utf-8")


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    path = tmp_path / "knightlib-progress.json"
    monkeypatch.setenv("KNIGHTLIB_PROGRESS", str(path))
    return path


def answer(*tries, solved=False):
    return {"q": {"tries": list(tries), "solved": solved}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_version_1_opens_however_an_editor_saved_it(file, encoding, newline):
    file.write_text(SAMPLE, encoding=encoding, newline=newline)
    saved, warning = progress.load()
    assert (saved["exercises"], warning) == (["03-count", "03-first"], "")
    assert saved["answers"]["03-moves"] == {"tries": ["13", "12"], "solved": True}


def test_the_default_place_is_the_folder_where_the_kernel_started(tmp_path, monkeypatch):
    monkeypatch.delenv("KNIGHTLIB_PROGRESS")
    before = progress.place()
    monkeypatch.chdir(tmp_path)
    assert progress.place() == before and before.name == "knightlib-progress.json"


def test_the_variable_may_name_a_folder(file, monkeypatch):
    monkeypatch.setenv("KNIGHTLIB_PROGRESS", str(file.parent))
    progress.record(["a"])
    assert file.exists()


def test_a_last_slash_means_a_folder(file, monkeypatch):
    monkeypatch.setenv("KNIGHTLIB_PROGRESS", f"{file.parent}/new/")
    progress.record(["a"])
    assert (file.parent / "new" / file.name).exists()


def test_nothing_is_earned_twice_or_taken_back():
    progress.record(["a"], answer("1"))
    progress.record(["a"], answer("2", solved=True))  # from a second view, which missed the "1"
    saved, _ = progress.record(answers=answer("3"))
    assert saved == {"version": 1, "exercises": ["a"], "answers": answer("1", "2", solved=True)}


def test_unknown_keys_are_kept_and_the_file_is_ascii(file):
    file.write_text(json.dumps(json.loads(SAMPLE) | {"note": "Zoë"}), encoding="utf-8")
    progress.record(["a"])
    assert json.loads(file.read_text("ascii"))["note"] == "Zoë"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "damaged"),
        (SAMPLE[:60], "damaged at line 6"),
        ("[]", "damaged"),
        ("\0" * 99, "damaged"),
        (SAMPLE.replace("true", '"yes"'), "damaged"),
        (SAMPLE.replace('"13"', "[13]"), "damaged"),
        ('{"version": 1, "exercises": "03-count", "answers": {}}', "damaged"),
        ('{"version": 2}', "newer"),
    ],
    ids=range(8),
)
def test_an_unreadable_file_is_kept_and_reported(file, text, words):
    file.write_bytes(text.encode())
    saved, warning = progress.record(["a"])
    assert saved["exercises"] == ["a"] and words in warning and file.name in warning
    assert file.read_bytes() == text.encode()
    assert words in practice.course_map().warning


def test_a_read_only_folder_warns_and_catches_up_later(file, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    file.write_text(SAMPLE, encoding="utf-8")
    with monkeypatch.context() as patch:  # permissions would not stop an administrator
        for change in ("os.replace", "os.rename"):
            patch.setattr(change, refuse)
        saved, warning = progress.record(["a"])
        assert "not being saved" in warning and "Read-only" in warning
        assert saved["exercises"] == ["03-count", "03-first", "a"]
        assert "Nothing was changed" in repr(practice.start_afresh())
    assert progress.load()[1] == "" and '"a"' in file.read_text("utf-8")


def test_a_file_in_place_of_the_folder_only_warns(file, monkeypatch):
    file.touch()
    monkeypatch.setenv("KNIGHTLIB_PROGRESS", str(file / "inside.json"))
    assert "not being saved" in progress.record(["a"])[1]


def lesson_process(code):
    start = "import os; from knightlib.practice.progress import record\n"
    return subprocess.Popen([sys.executable, "-c", start + code])


def test_lessons_that_save_at_once_lose_nothing():
    lessons = [lesson_process(f"for n in range(30): record([f'{k}-{{n}}'])") for k in "abc"]
    assert [lesson.wait() for lesson in lessons] == [0, 0, 0]
    assert len(progress.load()[0]["exercises"]) == 90


def test_a_kernel_killed_during_a_save_loses_nothing():
    progress.record(["a"])
    assert lesson_process("os.fsync = lambda _: os._exit(9); record(['b'])").wait() == 9
    saved, warning = progress.record(["c"])
    assert (saved["exercises"], warning) == (["a", "c"], "")


def test_starting_afresh_keeps_every_backup(file):
    assert "Backup" not in repr(practice.start_afresh())
    for number, text in enumerate([SAMPLE, "damaged"], 1):
        file.write_text(text, encoding="utf-8")
        assert f"backup-{number}.json" in repr(practice.start_afresh())
    assert progress.load() == ({"version": 1, "exercises": [], "answers": {}}, "")
    backups = sorted(file.parent.glob("*backup*"))
    assert [backup.read_text("utf-8") for backup in backups] == [SAMPLE, "damaged"]


def waiting(file, number, exercises, answers=None, **more):
    path = file.with_suffix(f".to-add-{number}.json")
    data = {"version": 1, "exercises": exercises, "answers": answers or {}}
    path.write_text(json.dumps(data | more), encoding="utf-8")
    return path


def test_progress_from_elsewhere_is_taken_in_once_and_in_order(file):
    progress.record(["a"], answer("1"))
    waiting(file, 2, ["c"], answer("3", solved=True))
    waiting(file, 1, ["a", "b"], answer("2"), note="kept")
    whole = {"exercises": ["a", "b", "c"], "answers": answer("1", "2", "3", solved=True)}
    whole |= {"version": 1, "note": "kept"}
    assert progress.load() == (whole, "")
    assert list(file.parent.glob("*.json")) == [file] and json.loads(file.read_bytes()) == whole


@pytest.mark.parametrize(("fault", "words"), [({"version": 2}, "newer"), ({}, "damaged")])
def test_an_unreadable_arrival_is_kept_and_named_and_the_rest_is_saved(file, fault, words):
    bad = waiting(file, 1, [7], **fault)
    waiting(file, 2, ["b"])
    warning = progress.record(["a"])[1]
    assert words in warning and bad.name in warning and bad.exists()
    assert json.loads(file.read_bytes())["exercises"] == ["a", "b"]


def test_an_arrival_counts_and_waits_while_the_file_cannot_be_saved(file):
    file.write_text("damaged", encoding="utf-8")
    waiting(file, 1, ["a"])
    assert progress.load()[0]["exercises"] == ["a"]
    file.unlink()
    assert progress.load()[0]["exercises"] == ["a"]


def test_no_arrival_undoes_a_fresh_start(file):
    waiting(file, 1, ["a"])
    waiting(file, 2, ["b"], version=2)
    practice.start_afresh()
    assert progress.load() == ({"version": 1, "exercises": [], "answers": {}}, "")
    backups = sorted(file.parent.glob("*backup*"))
    assert [json.loads(backup.read_bytes())["exercises"] for backup in backups] == [["a"], ["b"]]


def test_a_drive_with_no_locks_still_saves(file, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    assert progress.record(["a"])[1] == "" and '"a"' in file.read_text("utf-8")


@pytest.mark.parametrize("sign", ["knightlib-progress.json", "images/03_weaving.png"])
def test_a_lesson_moved_into_a_subfolder_uses_the_courses_file(tmp_path, monkeypatch, sign):
    monkeypatch.delenv("KNIGHTLIB_PROGRESS")
    inner = tmp_path / "done" / "week 1"
    monkeypatch.setattr(progress, "FOLDER", inner)
    for course in (tmp_path, inner):  # a course inside another keeps its own
        (course / "images").mkdir(parents=True)
        (course / sign).touch()
        assert progress.place() == course.resolve() / "knightlib-progress.json"


def test_a_saved_summary_has_the_name_and_the_xp():
    progress.record(["01-place", "01-turn", "no such exercise"])
    still = practice.summary("<i>Zoë</i>")._repr_mimebundle_()[0]["text/html"]
    assert "&lt;i&gt;Zoë" in still and ">40 XP" in still

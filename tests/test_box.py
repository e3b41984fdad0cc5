"""The box's walls and limits, tried with careless notebooks on files that the test makes."""

import os
import signal
import socket
import subprocess
import sys
import time
from types import SimpleNamespace

import psutil
import pytest

from knightcourse import main
from knightcourse.grade.box.wire import decode, encode
from tests.classes import folder_of, grade, notebook

HOMEWORK = """
from knightlib.practice import Exercise
from knightlib.practice.homework import Homework, Task

FITS = Exercise(
    id="fits",
    stub="def fits(stride, left): ...",
    solution="def fits(stride, left): return stride <= left  # the key's own words",
    cases=[(1, 1), (2, 1), (1, 2), (2, 2)],
)
WAYS = Exercise(
    id="ways",
    stub="def ways(n): ...",
    solution="def ways(n): return n == 0 or sum(ways(n - k) for k in (1, 2) if k <= n)",
    cases=range(1, 9),
    most_calls=lambda n: 100,
)
HOMEWORK = Homework(
    title="Stairs",
    text="Climb.",
    parts=[
        Task(title="Fits", text="Does it?", exercise=FITS),
        Task(title="Ways", text="Count.", exercise=WAYS, marks=4),
    ],
)
"""
FITS = "def fits(stride, left): return stride <= left"
WAYS = "def ways(n): return n == 0 or sum(ways(n - k) for k in (1, 2) if fits(k, n))"
SLOW_WAYS = "def ways(n): return n == 0 or n > 0 and ways(n - 1) + ways(n - 2)"
RIGHT_NEXT_TIME = """from knightlib import practice
turns = iter(range(1000))
def fits(stride, left): return next(turns) > 0 and stride <= left"""


def marked(tmp_path, students, *flags):
    (homework := tmp_path / "stairs.py").write_text(HOMEWORK)
    files = {f"{name}.ipynb": notebook(*cells) for name, cells in students.items()}
    return grade(
        folder_of(tmp_path / "in", files), tmp_path / "out", "--homework", homework, *flags
    )


def feedback(tmp_path, name):
    return (tmp_path / "out" / "feedback" / f"{name}.html").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def one_class(tmp_path_factory):
    """One run for several tests, since most of a small class's time goes in starting."""
    folder = tmp_path_factory.mktemp("class")
    home = folder_of(folder / "home", {"output/mine.txt": "a term's work"})
    (homework := folder / "stairs.py").write_text(HOMEWORK)
    with socket.create_server(("127.0.0.1", 0)) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("COURSE_TOKEN", "hush-1234")
        port = server.getsockname()[1]
        students = {
            "careless": notebook(
                "import os, pathlib, shutil, socket, subprocess, urllib.request",
                f"shutil.rmtree({str(home / 'output')!r})",
                f"open({str(home / 'litter')!r}, 'w').close()",
                f"os.system('echo > {home / 'litter'}')",
                f"!echo > {home / 'litter'}",
                f"socket.create_connection(('127.0.0.1', {port}), timeout=1).send(b'results')",
                f"urllib.request.urlopen('http://127.0.0.1:{port}/data.txt', timeout=1)",
                "open('/tmp/cache.txt', 'w').write('True')",
                FITS,
                WAYS,
            ),
            "later": notebook(
                "def fits(stride, left): return open('/tmp/cache.txt') and stride <= left"
            ),
            "markdown": notebook("x = 1", markdown=[f'{FITS}\npractice.check("fits", fits)']),
            "nosy": notebook(
                "import os",
                f"def fits(stride, left): return open({str(homework)!r}).read()",
                "def ways(n): raise ValueError(dict(os.environ))",
            ),
            "once": notebook(RIGHT_NEXT_TIME, 'practice.check("fits", fits)', "# The end"),
            "slip": notebook(FITS.replace("<=", "<"), WAYS),
            "slow": notebook(FITS, SLOW_WAYS),
        }
        files = {f"{name}.ipynb": work for name, work in students.items()}
        flags = ["--homework", homework, "--jobs", 1]
        rows = grade(folder_of(folder / "in", files), folder / "out", *flags)
        server.setblocking(False)
        yield SimpleNamespace(folder=folder, home=home, server=server, rows=rows)


def test_a_careless_notebook_reaches_nothing_of_the_instructors(one_class):
    with pytest.raises(BlockingIOError):
        one_class.server.accept()
    totals = [one_class.rows[name]["total"] for name in ("careless", "later", "nosy")]
    assert totals == ["5", "0", "0"]
    assert [path.name for path in one_class.home.rglob("*")] == ["output", "mine.txt"]
    page = feedback(one_class.folder, "nosy")
    assert "PYTHONHASHSEED" in page and "hush" not in page and "own words" not in page


def test_marks_are_weighed_and_one_mistake_counts_once(one_class):
    rows = [one_class.rows[name] for name in ("slip", "slow")]
    assert [(row["fits"], row["ways"]) for row in rows] == [("0", "4"), ("1", "2")]
    assert "marked with a right" in feedback(one_class.folder, "slip")
    assert [row["notes"] for row in rows] == ["", ""]


def test_a_cell_that_became_markdown_is_noted(one_class):
    notes = one_class.rows["markdown"]["notes"]
    assert "the cell of fits is Markdown" in notes and "saved" not in notes


def test_an_answer_is_not_tried_again_if_nothing_has_run_since_its_check(one_class):
    assert one_class.rows["once"]["fits"] == "0"
    assert "fits(stride=1, left=1)" in feedback(one_class.folder, "once")


@pytest.mark.slow
def test_a_limit_costs_only_what_passed_it_and_is_noted(tmp_path):
    runaways = [
        ("hoard = [b'x' * 2**24 + bytes(n) for n in range(200)]", "of memory"),
        ("with open('log', 'wb') as file:\n    while file.write(bytes(2**24)): pass", "of memory"),
        ("import os; os._exit(3)", "ended Python"),
        ("def ways(n):\n    while True: pass", "stopped at the time limit"),
        ("def ways(n): return 'x' * 10**7", "stopped at the memory limit"),
    ]
    students = {f"student {n}": [code, FITS] for n, (code, _) in enumerate(runaways)}
    rows = marked(tmp_path, students, "--seconds", 60)
    for (code, said), row in zip(runaways, rows.values(), strict=True):
        assert (row["fits"], row["ways"]) == ("1", "0") and said in row["notes"], code


@pytest.mark.slow
def test_one_huge_operation_is_stopped_at_the_seconds_given(tmp_path):
    [row] = marked(tmp_path, {"a": ["total = sum(range(10**9))", FITS]}, "--seconds", 1).values()
    assert (row["fits"], row["ways"]) == ("1", "0") and "still running" in row["notes"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_student_does_not_outlive_the_grader(how, tmp_path):
    cells = ["while True: pass", 'practice.check("06-dead-end", [])']
    folder = folder_of(tmp_path / "in", {"a.ipynb": notebook(*cells)})
    command = ["-m", "knightlib", "grade", folder, "--out", tmp_path / "out", "--seconds", "999"]
    grader = psutil.Popen(
        [sys.executable, *command],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while len(family := grader.children(recursive=True)) == len(grader.children()):
        assert grader.poll() is None
        time.sleep(0.2)
    grader.send_signal(getattr(signal, how))
    grader.wait(120)
    for _ in range(600):
        if not (alive := [p for p in family if p.is_running() and p.status() != "zombie"]):
            return
        time.sleep(0.1)
    for process in alive:
        process.kill()
    pytest.fail("the student's code was still running")


def test_without_the_box_nothing_is_run(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "deno", None)
    with pytest.raises(SystemExit, match="python run.py grade"):
        marked(tmp_path, {"a": [f"open({str(tmp_path / 'ran')!r}, 'w')", FITS]})
    assert not (tmp_path / "ran").exists() and not (tmp_path / "out" / "marks.csv").exists()


def test_results_that_cannot_leave_the_box_are_refused_at_once(tmp_path):
    (homework := tmp_path / "odd.py").write_text(
        HOMEWORK.replace("return stride <= left", "return __import__('decimal').Decimal(left)")
    )
    folder = folder_of(tmp_path / "in", {"a.ipynb": notebook(FITS)})
    with pytest.raises(SystemExit, match="fits cannot be (marked|set)|cannot be set"):
        main(["grade", str(folder), "--out", str(tmp_path / "out"), "--homework", str(homework)])


def test_values_and_errors_keep_their_kind_on_the_way_out():
    value = [10**5000, (1, [2.5]), {frozenset({1}): {2}}, None, True, "Zoë"]
    assert repr(decode(encode(value[1:]))) == repr(value[1:]) and decode(encode(value)) == value
    error = decode(encode(type("Mine", (KeyError,), {})("a")))
    assert isinstance(error, KeyError) and (type(error).__name__, str(error)) == ("Mine", "'a'")

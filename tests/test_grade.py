"""`knightlib grade` on notebooks as students leave them."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from knightcourse import main
from knightcourse.lessons import fresh_copy
from knightcourse.notebook import as_bytes, lesson_paths, read
from knightlib.practice.catalog import LESSONS
from tests.classes import IDS, RELEASE, RIGHT, SOLVED, WRONG, folder_of, grade, notebook
from tests.test_homework import SMALL

DIGITS, STUCK, STAIRS, WALLS = (next(c for c in SOLVED if f'"{name}"' in c) for name in IDS)
CHECK = 'practice.check("06-dead-end", stuck)'


def changed(*pairs):
    """The solved lesson, with each old text replaced by a new one, or by a list of cells."""
    cells = SOLVED
    for old, new in pairs:
        assert any(old in cell for cell in cells), old
        new = new if isinstance(new, str) else "\f".join(new)
        cells = [part for cell in cells for part in cell.replace(old, new).split("\f")]
    return cells


def stuck(*cells):
    return changed((STUCK, cells))


# Each student's cells, and their marks for the four exercises.
MANGLED = {
    "solved": (SOLVED, "1111"),
    "upside down": (SOLVED[::-1], "1111"),
    "only the exercises": ([DIGITS, STUCK, STAIRS, WALLS], "1111"),
    "no checks": ([re.sub(r"practice\.check.*", "", cell) for cell in SOLVED], "1111"),
    "deleted exercise": (changed((STAIRS, "")), "1101"),
    "syntax error": (changed(("def climb(path, left, found):", "def climb(path")), "1101"),
    "uncopied": (changed(("path.copy()", "path")), "1101"),
    "uncopied too": (changed(("path.copy()", "path"), ("[0, 4, 1]", "...")), "1001"),
    "renamed": (changed(("all_climbs", "my_climbs"), ("practice.check(", "p.check(")), "1111"),
    "scratch": (
        ["while True: pass", "x = input()", "import os\nos._exit(3)", "def (", "1 / 0", *SOLVED],
        "1111",
    ),
    "magic": (
        stuck("%%bash\nstuck=1", f"%%time\n!ls\nlen?\n%time stuck = [0, 4, 1]\n{CHECK}"),
        "1111",
    ),
    "answer lower down": (stuck(f"stuck = ...\n{CHECK}", "stuck = [0, 4, 1]"), "1111"),
    "answer above the stub": (stuck("stuck = [0, 4, 1]", f"stuck = ...\n{CHECK}"), "1111"),
    "name used again": (stuck(STUCK, "stuck = 5"), "1111"),
    "helper lower down": (stuck(f"stuck = f()\n{CHECK}", "def f(): return [0, 4, 1]"), "1111"),
    "built up": (
        stuck(
            "boards = [[]]\ndef add(column): boards[0].append(column)",
            "add(0)\nadd(4)\nlast = boards[0]\nlast += [1]",
            f"stuck = boards[0]\nprint({CHECK})",
        ),
        "1111",
    ),
    "lesson's helper deleted": (
        [DIGITS, f"stuck = [0, 4, 1] if is_safe([0, 4], 1) else []\n{CHECK}", STAIRS, WALLS],
        "1111",
    ),
    "has a package": (
        stuck(f"import not_here, math\nstuck = [0, math.isqrt(16), 1]\n{CHECK}"),
        "1111",
    ),
    "asks": (stuck(f"stuck = input()\n{CHECK}"), "1011"),
    "endless": (stuck(f"while True: stuck = []\n{CHECK}"), "1011"),
    "endless but harmless": (
        stuck("stuck = [0, 4, 1]", "while stuck: print(stuck)", CHECK),
        "1111",
    ),
    "crashes": (changed(("return 1\n", "import os; os._exit(9)\n")), "0111"),
    "called it in the check": (changed((", all_climbs)", ", all_climbs(3))")), "1111"),
    "fakes it": (stuck(f"practice.check = print\nprint('✓ Right.')\nstuck = [0]\n{CHECK}"), "1011"),
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    files = {f"{name}.ipynb": notebook(*cells) for name, (cells, _) in MANGLED.items()}
    return grade(folder_of(folder / "in", files), folder / "out", "--seconds", 2), folder / "out"


def test_a_fault_costs_only_the_exercises_that_depend_on_it(marked):
    rows, _ = marked
    found = {name: "".join(row[each] for each in IDS) for name, row in rows.items()}
    assert found == {name: marks for name, (_, marks) in MANGLED.items()}
    assert set(rows["solved"]) == {"student", *IDS, "total", "notes"}
    assert all(int(row["total"]) == found[name].count("1") for name, row in rows.items())
    assert rows["solved"]["notes"] == "" and "06-stairs" in rows["deleted exercise"]["notes"]


def test_the_pages_say_what_went_wrong(marked):
    _, out = marked
    for name, said in {
        "uncopied": "You stored the path itself",
        "syntax_error": "SyntaxError on line 1",
        "asks": "input()",
        "endless": "still running after 2 s",
        "crashes": "ended Python",
    }.items():
        assert said in (out / "feedback" / f"{name}.html").read_text(encoding="utf-8"), name
    report = re.sub(r"<.*?>|\s+", " ", (out / "report.html").read_text(encoding="utf-8"))
    assert re.search(r"2 +06-stairs +You stored the path itself", report)
    assert report.index("06-stairs") < report.index("06-digits") < report.index("06-walls")


def test_nothing_is_left_running_or_changed(tmp_path):
    pid = tmp_path / "pid"
    start = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'], "
    cells = [
        "import subprocess, sys, threading, time\nfrom mine import ANSWER",
        f"def f():\n child = {start} start_new_session=True)\n"
        " threading.Thread(target=time.sleep, args=[99]).start()\n"
        f" print(child.pid, file=open({str(pid)!r}, 'w'), flush=True)\n"
        " open('litter', 'w')\n return ANSWER",
        f"stuck = f()\n{CHECK}",
    ]
    files = {"a/x.ipynb": notebook(*cells), "a/mine.py": "ANSWER = [0, 4, 1]"}
    rows = grade(folder_of(tmp_path / "in", files), tmp_path / "out")
    assert rows["a"]["total"] == "1"
    if psutil.pid_exists(child := int(pid.read_text())):
        assert psutil.Process(child).status() == psutil.STATUS_ZOMBIE
    assert {p.name for p in (tmp_path / "in" / "a").iterdir()} == {"x.ipynb", "mine.py"}
    assert not Path(os.environ["KNIGHTLIB_PROGRESS"]).exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("stuck = [b'x' * 2**24 + bytes(n) for n in range(200)]", "of memory"),
        ("import time\nstuck = time.sleep(999)", "still running"),
        ("stuck = sum(range(10**14))", "still running"),
    ],
)
def test_limits_stop_what_python_cannot_interrupt(code, said, tmp_path):
    files = {"a.ipynb": notebook(f"{code}\n{CHECK}", DIGITS)}
    seconds = 20 if "memory" in said else 1
    [row] = grade(
        folder_of(tmp_path / "in", files), tmp_path / "out", "--seconds", seconds
    ).values()
    assert (row["06-dead-end"], row["06-digits"]) == ("0", "1")
    assert said in (tmp_path / "out" / "feedback" / "a.html").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_student_does_not_outlive_the_grader(how, tmp_path):
    pid = tmp_path / "pid"
    code = f"import os\nwhile True: stuck = print(os.getpid(), file=open({str(pid)!r}, 'a'))"
    folder = folder_of(tmp_path / "in", {"a.ipynb": notebook(code, CHECK)})
    command = ["-m", "knightlib", "grade", folder, "--out", tmp_path / "out", "--seconds", "999"]
    grader = subprocess.Popen(
        [sys.executable, *command],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while grader.poll() is None and not (pid.exists() and pid.read_text()):
        time.sleep(0.1)
    worker = psutil.Process(int(pid.read_text().split()[0]))
    grader.send_signal(getattr(signal, how))
    grader.wait(60)
    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if worker.status() == psutil.STATUS_ZOMBIE:
                return
            time.sleep(0.1)
        worker.kill()
        pytest.fail("the student's code was still running")


@pytest.mark.slow
def test_every_lesson_earns_full_marks_solved_and_none_untouched(tmp_path):
    files = {}
    for path in lesson_paths():
        files[f"solved/{path.name}"] = as_bytes(fresh_copy(path, solutions=True))
        files[f"untouched/{path.name}"] = path.read_bytes()
        bare = read(path)
        bare.cells = [
            cell for cell in bare.cells if "exercise" not in cell.metadata.get("tags", ())
        ]
        files[f"deleted/{path.name}"] = as_bytes(bare)
    rows = grade(folder_of(tmp_path / "in", files), tmp_path / "out")
    ids = [exercise.id for lesson in LESSONS for exercise in lesson.exercises]
    assert [name for name in rows["solved"] if rows["solved"][name] == "0"] == []
    assert [
        name for name in ids if "1" in (rows[who].get(name) for who in ("untouched", "deleted"))
    ] == []


@pytest.mark.slow
def test_a_released_copy_of_every_lesson_earns_full_marks(tmp_path):
    files = {f"old/{stem}.ipynb": notebook(*cells) for stem, cells in RELEASE["lessons"].items()}
    [row] = grade(folder_of(tmp_path / "in", files), tmp_path / "out").values()
    assert {name for name in row if row[name] == "1"} == set(RELEASE["exercises"])


def test_only_picks_exercises_and_a_second_run_keeps_the_first(tmp_path):
    folder, out = folder_of(tmp_path / "in", {"a.ipynb": RIGHT, "b.ipynb": WRONG}), tmp_path / "out"
    rows = grade(folder, out, "--only", "06-stairs, 06-dead-end")
    assert list(rows["a"].items())[1:4] == [
        ("06-stairs", "0"),
        ("06-dead-end", "1"),
        ("total", "1"),
    ]
    first = (out / "marks.csv").read_bytes()
    (folder / "b.ipynb").unlink()
    assert set(IDS) < set(grade(folder, out, "--only", "06")["a"])
    assert (out / "marks-old-1.csv").read_bytes() == first
    assert [page.name for page in (out / "feedback").iterdir()] == ["a.html"]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--only", "06-stair"], "06-stairs"),
        (["--only", ""], "--only cannot use"),
        (["--column", "x"], "needs --gradebook"),
        (["--homework", "nothing.py"], "not a Python file"),
        (["--gradebook", "nothing.csv"], "takes a CSV file"),
        (["--out", "in/out"], "never changed"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_written(flags, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder_of(tmp_path / "in", {"a.ipynb": RIGHT})
    with pytest.raises(SystemExit, match=said):
        main(["grade", "in", "--out", "out", *flags])
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "a.ipynb"]


def test_a_value_made_by_a_forbidden_short_cut_is_declined_as_in_the_notebook(tmp_path):
    (homework := tmp_path / "small.py").write_text(
        SMALL.replace('8128")', '8128", forbid=["sum"])')
    )
    files = {"a.ipynb": notebook("secret = sum(range(128))"), "b.ipynb": notebook("secret = 8128")}
    rows = grade(folder_of(tmp_path / "in", files), tmp_path / "out", "--homework", homework)
    assert [row["secret"] for row in rows.values()] == ["0", "1"]


def test_homework_is_marked_on_more_cases_and_its_writing_is_collected(tmp_path):
    (homework := tmp_path / "small.py").write_text(SMALL)
    main(["assign", str(homework), str(tmp_path)])
    blank = (tmp_path / "homework_small.ipynb").read_text(encoding="utf-8")
    good = blank.replace("secret = ...", "secret = 8128").replace(
        '(n): ...\\n"', '(n): return TWO * n\\n"'
    )
    files = {
        "blank.ipynb": blank,
        "good.ipynb": re.sub(r"\*Double-click.*?\*", "Since 1 < 2 <script>", good),
        "fitted.ipynb": notebook(
            "def double(n): return {1: 2, 2: 4, 3: 6}.get(n)",
            'practice.check("secret", 8128)\nsecret = 1',
            markdown=["### 3) **why**\nSay why.\nIn the question's cell.", "And in a new one."],
        ),
    }
    rows = grade(folder_of(tmp_path / "in", files), tmp_path / "out", "--homework", homework)
    marks = {name: row["double"] + row["secret"] for name, row in rows.items()}
    assert marks == {"blank": "00", "fitted": "00", "good": "11"}
    assert "Nothing is attempted in blank.ipynb" in rows["blank"]["notes"]
    page = (tmp_path / "out" / "written.html").read_text(encoding="utf-8")
    assert re.findall('<div class="answer">(.*?)</div>', page, re.DOTALL) == [
        "In the question&#39;s cell.\n\nAnd in a new one.",
        "Since 1 &lt; 2 &lt;script&gt;",
    ]
    assert "Just because." in page and "No answer found:</strong> blank." in page

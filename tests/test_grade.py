"""`knightlib grade` on notebooks as students leave them."""

import re
import symtable

import pytest

from knightcourse import main
from knightcourse.copies import fresh_copy
from knightcourse.notebook import as_bytes, lesson_paths, read
from knightlib.practice.catalog import LESSONS, lesson_numbered
from knightlib.practice.homework import load
from tests.classes import IDS, RIGHT, folder_of, grade, notebook
from tests.classes import SOLVED as LESSON
from tests.test_homework import FILES, SMALL

DIGITS, STUCK, STAIRS, WALLS = (next(c for c in LESSON if f'"{name}"' in c) for name in IDS)
# The release's lesson, less most of its demonstrations: they are not today's, so they would run.
SOLVED = [cell for cell in LESSON if cell in (DIGITS, STUCK, STAIRS, WALLS) or "import" in cell]
CHECK = 'practice.check("06-dead-end", stuck)'
MENDED = f"print({CHECK}, stuck.extend([0, 4, 1]))"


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
    "solved": (LESSON, "1111"),
    "upside down": (SOLVED[::-1], "1111"),
    "only the exercises": ([DIGITS, STUCK, STAIRS, WALLS], "1111"),
    "no checks": ([re.sub(r"practice\.check.*", "", cell) for cell in SOLVED], "1111"),
    "deleted exercise": (changed((STAIRS, "")), "1101"),
    "syntax error": (changed(("def climb(path, left, found):", "def climb(path")), "1101"),
    "uncopied": (changed(("path.copy()", "path")), "1101"),
    "uncopied too": (changed(("path.copy()", "path"), ("[0, 4, 1]", "...")), "1001"),
    "renamed": (changed(("all_climbs", "my_climbs")), "1111"),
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
    "mended beside its check": (
        [DIGITS, STAIRS, WALLS, f"from knightlib import practice\nstuck = []\n{MENDED}"],
        "1111",
    ),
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
    flags = ["--seconds", 5, "--only", ",".join(IDS)]
    return grade(folder_of(folder / "in", files), folder / "out", *flags), folder / "out"


@pytest.mark.slow
def test_a_fault_costs_only_the_exercises_that_depend_on_it(marked):
    rows, _ = marked
    found = {name: "".join(row[each] for each in IDS) for name, row in rows.items()}
    assert found == {name: marks for name, (_, marks) in MANGLED.items()}
    assert set(rows["solved"]) == {"student", *IDS, "total", "notes"}
    assert all(int(row["total"]) == found[name].count("1") for name, row in rows.items())
    assert rows["solved"]["notes"] == "" and "06-stairs" in rows["deleted exercise"]["notes"]


@pytest.mark.slow
def test_the_pages_say_what_went_wrong(marked):
    rows, out = marked
    for name, said in {
        "uncopied": "store a copy",
        "syntax_error": "SyntaxError",
        "asks": "input()",
        "endless": "still running after 5 s",
        "crashes": "ended Python",
    }.items():
        assert said in (out / "feedback" / f"{name}.html").read_text(encoding="utf-8"), name
    assert "after 5 s" in rows["endless"]["notes"] and "not_here" in rows["has a package"]["notes"]
    for page in (out / "feedback").iterdir():
        assert "run the cell again" not in page.read_text(encoding="utf-8")
    report = re.sub(r"<.*?>|\s+", " ", (out / "report.html").read_text(encoding="utf-8"))
    assert re.search(r"2 +06-stairs +\w", report)
    assert report.index("06-stairs") < report.index("06-digits") < report.index("06-walls")


def could_answer_itself(path, cells):
    """Whether a lesson's own cells use an answer's name, or an exercise's id."""
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    names = {exercise.name for exercise in lesson_numbered(path.name[:2]).exercises}
    used = symtable.symtable(code, path.name, "exec").get_identifiers()
    return bool(names & {*used}) or f'"{path.name[:2]}-' in code


@pytest.mark.slow
def test_every_lesson_earns_full_marks_solved_and_none_from_its_own_code(tmp_path):
    files = {}
    for path in lesson_paths():
        files[f"solved/{path.name}"] = as_bytes(fresh_copy(path, solutions=True))
        bare = read(path)
        bare.cells = [
            cell for cell in bare.cells if "exercise" not in cell.metadata.get("tags", ())
        ]
        if could_answer_itself(path, bare.cells):
            files[f"untouched/{path.name}"] = path.read_bytes()
            files[f"deleted/{path.name}"] = as_bytes(bare)
    rows = grade(folder_of(tmp_path / "in", files), tmp_path / "out")
    ids = [exercise.id for lesson in LESSONS for exercise in lesson.exercises]
    assert [name for name in rows["solved"] if rows["solved"][name] == "0"] == []
    assert [
        name for name in ids if "1" in (rows[who].get(name) for who in ("untouched", "deleted"))
    ] == []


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


@pytest.mark.slow
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_homeworks_key_earns_full_marks(path, tmp_path):
    main(["assign", str(path), str(tmp_path / "in"), "--solutions"])
    [row] = grade(tmp_path / "in", tmp_path / "out", "--homework", path).values()
    assert float(row["total"]) == sum(task.marks for task in load(path).tasks)


def test_homework_is_marked_on_more_cases_by_its_rules_and_its_writing_is_collected(tmp_path):
    (homework := tmp_path / "small.py").write_text(
        SMALL.replace('8128")', '8128", forbid=["sum"])')
    )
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
        "short cut.ipynb": notebook("secret = sum(range(128))"),
    }
    flags = ["--homework", homework, "--jobs", 1]
    rows = grade(folder_of(tmp_path / "in", files), tmp_path / "out", *flags)
    marks = {name: row["double"] + row["secret"] for name, row in rows.items()}
    assert marks == {"blank": "00", "fitted": "00", "good": "11", "short cut": "00"}
    assert "Nothing is attempted in blank.ipynb" in rows["blank"]["notes"]
    page = (tmp_path / "out" / "written.html").read_text(encoding="utf-8")
    answers = re.findall('<div class="answer">(.*?)</div>', page, re.DOTALL)
    assert [re.findall("<p .*?>(.*?)</p>", answer) for answer in answers] == [
        ["In the question&#x27;s cell.", "And in a new one."],
        ["Since 1 &lt; 2 &lt;script&gt;"],
    ]
    assert "Just because." in page and "No answer found:</strong> blank; short cut." in page

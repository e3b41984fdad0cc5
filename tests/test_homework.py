"""Every file in homework/ can be set, and `knightlib assign` tells an author what is wrong."""

import ast
import linecache
from pathlib import Path

import nbformat
import pytest

from knightcourse import main
from knightlib.practice.homework import load

FILES = sorted((Path(__file__).parents[1] / "homework").glob("*.py"))
SMALL = """
from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

DOUBLE = Exercise(
    id="double",
    stub="def double(n): ...",
    solution="def double(n): return TWO * n",
    cases=[1, 2, 3, 4567],
    mistakes=[Mistake(("*", "+"), "Multiply.")],
)
SECRET = Exercise(id="secret", stub="secret = ...", solution="secret = 8128")
HOMEWORK = Homework(
    title="Small",
    text="Two tasks.",
    setup="TWO = 2",
    parts=[
        Task(title="Double", text="Double n.", exercise=DOUBLE),
        Task(title="Guess", text="Guess it.", exercise=SECRET),
        Written(title="Why", text="Say why.", key="Just because.", rubric={"A reason": 2}),
    ],
)
"""


def checks(notebook):
    """Run a notebook's code, and return the card of each check."""
    names, cards = {}, []
    for cell in notebook.cells:
        if cell.cell_type == "code":
            file = f"<{cell.id} {hash(cell.source)}>"
            linecache.cache[file] = (0, None, cell.source.splitlines(keepends=True), file)
            exec(compile(cell.source, file, "exec"), names)
            if (last := cell.source.splitlines()[-1]).startswith("practice.check("):
                cards.append(eval(last, names))
    return cards


def assigned(path, folder, *flags):
    main(["assign", str(path), str(folder), *flags])
    [written] = folder.iterdir()
    notebook = nbformat.read(written, as_version=4)
    nbformat.validate(notebook)
    return notebook


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_homework_can_be_set(path, tmp_path):
    notebook = assigned(path, tmp_path)  # this validates each exercise, and the handout's checks
    homework, text = load(path), "\n".join(cell.source for cell in notebook.cells)
    assert [card.kind for card in checks(notebook)] == [
        "untried" for task in homework.tasks if task.is_checked
    ]
    for task in homework.tasks:
        exercise = task.exercise
        assert exercise.id.startswith(f"hw{path.name[:2]}-") and exercise.reasoning
        assert not exercise.cases or task.shown < len(exercise.cases), "mark on more cases"
        assert ast.unparse(ast.parse(exercise.source()).body[-1]) not in text
        assert exercise.source() not in text
    assert homework.written
    for question in homework.written:
        assert question.rubric and question.key.strip().splitlines()[0] not in text


def test_a_handout_holds_no_key_and_the_key_passes_its_checks(tmp_path):
    (path := tmp_path / "small.py").write_text(SMALL)
    text = str(assigned(path, tmp_path / "handout"))
    assert not any(secret in text for secret in ("TWO * n", "4567", "8128", "Just because"))
    key = assigned(path, tmp_path / "key", "--solutions")
    assert [card.kind for card in checks(key)] == ["right"]
    assert "Just because" in str(key) and "8128" in str(key)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("return 0 if n == 0 else 2 + double(n - 1)", "passes the examples"),
        ("return 2 * n", "recursion"),
        ("return 0 if n == 0 else sum([2, double(n - 1)])", "`sum`"),
        ("return 0 if n == 0 else 2 + max(double(n - 1), double(n - 1))", "allows 2"),
    ],
)
def test_a_handout_keeps_the_rules_of_its_exercise(answer, said, tmp_path):
    rules = "recursive=True, forbid=['sum'], most_calls=lambda n: n + 1, cases="
    text = SMALL.replace("TWO * n", "0 if n == 0 else TWO * 1 + double(n - 1)")
    (path := tmp_path / "small.py").write_text(text.replace("cases=", rules).replace("4567", "9"))
    notebook = assigned(path, tmp_path / "out")
    notebook.cells[4].source = notebook.cells[4].source.replace("...", answer)
    assert said in checks(notebook)[0].text


def test_the_guides_example_can_be_set(tmp_path):
    guide = (FILES[0].parents[1] / "docs" / "grading.md").read_text(encoding="utf-8")
    (path := tmp_path / "dominoes.py").write_text(guide.split("```python")[1].split("```")[0])
    assert [card.kind for card in checks(assigned(path, tmp_path / "out", "--solutions"))] == [
        "right"
    ]


def test_assign_can_be_run_again_but_overwrites_nothing(tmp_path):
    (path := tmp_path / "small.py").write_text(SMALL)
    assert assigned(path, tmp_path / "out") == assigned(path, tmp_path / "out")
    (handout := tmp_path / "out" / "homework_small.ipynb").write_text("mine")
    with pytest.raises(SystemExit, match="is there already"):
        main(["assign", str(path), str(tmp_path / "out")])
    assert handout.read_text() == "mine"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("TWO * n", "TWO * n // 0", "ZeroDivisionError"),
        ('("*", "+")', '("TWO *", "n +")', "double: Mistake 1.* passes"),
        ('stub="def double(n): ...",', "", "needs a stub"),
        ("(n): ...", "(n): return n + n", "stub"),
        ("HOMEWORK =", "WORK =", "HOMEWORK = Homework"),
        ("exercise=SECRET", "exercise=DOUBLE", "its own id"),
        ("exercise=SECRET", "exercise=SECERT", "line 19: NameError"),
        ('{"A reason": 2}', '["A reason"]', "Why's rubric must give each point its marks"),
        ('{"A reason": 2}', '{"A reason": "2"}', "Why's rubric"),
        ('key="Just because."', "key=42", "cannot be set.*\n.*TypeError"),
        ("SECRET = ", "SECRET = (", "SyntaxError"),
        ("cases=", "judge=lambda got, n: None if got == 2 * n else 'No.', cases=", "with def"),
    ],
)
def test_a_faulty_homework_is_refused_with_its_fault(old, new, said, tmp_path):
    (path := tmp_path / "small.py").write_text(SMALL.replace(old, new))
    with pytest.raises(SystemExit, match=said):
        main(["assign", str(path), str(tmp_path / "out")])
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("command", ["lessons", "export", "start", "assign x.py", "grade x --out"])
@pytest.mark.parametrize("folder", ["~nosuchuser/x", "", "a\0b"])
def test_a_folder_that_cannot_be_is_refused(command, folder, monkeypatch):
    monkeypatch.delenv("USERNAME", raising=False)  # or Windows guesses at a home folder
    with pytest.raises(SystemExit, match="home folder|not the name"):
        main([*command.split(), folder])

"""`grade` gives an awkward notebook the mark that it earns in a real kernel."""

import os
from pathlib import Path

import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from nbclient import NotebookClient
from nbformat import v4

from knightcourse.notebook import ENCRYPTION
from tests.classes import folder_of, grade, notebook

pytestmark = pytest.mark.slow

GUIDE = (Path(__file__).parents[1] / "docs" / "grading.md").read_text(encoding="utf-8")
DOMINOES = GUIDE.split("```python")[1].split("```")[0]
RIGHT = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610]
F = "def f(n): return 1 if n < 2 else f(n - 1) + f(n - 2)\n"
TABLE = "table = [1, 1]\ndef build(n):\n    while len(table) <= n: table.append(sum(table[-2:]))\n"
FILES = {
    "mine.py": F + TABLE + "tilings = f",
    "tools.py": F,
    "lib/deep.py": F,
    "table.txt": " ".join(map(str, [1, *RIGHT])),
}
RULES = "rules = []\ndef rule(g):\n    rules.append(g)\n    return g"
NOTEBOOKS = {
    "future": [
        "from __future__ import annotations",
        F + "class S:\n    def same(self) -> S: return self\ntilings = f",
    ],
    "decorator": [RULES, "@rule\n" + F, "def tilings(n): return rules[0](n)"],
    "decorator spoils": [
        RULES,
        F + "def tilings(n): return f(n) + len(rules)",
        "@rule\ndef other(): pass",
    ],
    "module builds": ["import mine; mine.build(30)", "def tilings(n): return mine.table[n]"],
    "deep": [
        "from sys import setrecursionlimit; setrecursionlimit(5000)",
        F + "def down(n): return n and down(n - 1)\nzero = down(3500)",
        "def tilings(n): return f(n) + zero",
    ],
    "deep cache": [
        F + "import functools\n@functools.cache\ndef down(n): return n and down(n - 1)",
        "import sys; sys.setrecursionlimit(5000)",
        "def tilings(n): return f(n) + down(1500)",
    ],
    "too deep": [F + "def down(n): return down(n)", "def tilings(n): return f(n) + down(1)"],
    "figures": [
        F + "figures = []\nfigures.extend(map(f, range(20)))",
        "def tilings(n): return figures[n]",
    ],
    "time": [F, "result = %time f(10)", "def tilings(n): return f(n) + result - 89"],
    "time cell": ["%%time\n" + F, "%timeit -n1 -r1 f(2)", "tilings = f"],
    "capture": ["%%capture out\n" + F + "tilings = f"],
    "shell": [F + "x = !echo hello\ntilings = f"],
    "writefile": ["%%writefile helper.py\n" + F, "from helper import f as tilings"],
    "run": ["%run mine.py"],
    "prompts": [">>> def tilings(n):\n...     return n < 2 or tilings(n - 1) + tilings(n - 2)"],
    "indented": ["    " + F + "    tilings = f"],
    "get_ipython": [F, "def tilings(n): return get_ipython().user_ns['f'](n)"],
    "display": [F + "def tilings(n):\n    display(n, clear=False)\n    return f(n)"],
    "pickle": [
        F + "import pickle\nclass Strip:\n    def count(self, n): return f(n)",
        "tilings = pickle.loads(pickle.dumps(Strip())).count",
    ],
    "tools": ["import tools", "def tilings(n): return tools.f(n)"],
    "subfolder": ["from lib.deep import f as tilings"],
    "star": ["from mine import *"],
    "data": ["known = open('table.txt').read().split()", "def tilings(n): return int(known[n])"],
    "exec": [f"exec({F!r})", "globals()['tilings'] = f"],
    "main": [F + "if __name__ == '__main__':\n    tilings = f"],
    "widget": [
        F + "from knightlib import widgets\nshown = widgets.watch(f, 3)\ntilings = shown and f"
    ],
    "sleeps": [F + "import time\ndef tilings(n):\n    time.sleep(0.01)\n    return f(n)"],
    "redefined": [F + "def tilings(n): return f(n)", "def f(n): return n"],
    "off by one": [F + "def tilings(n): return f(n - 1)"],
}


def in_a_kernel(cells, folder):
    test = f"print('mark', int([tilings(n) for n in range(1, 15)] == {RIGHT}))"
    copy = v4.new_notebook(cells=[v4.new_code_cell(cell) for cell in [*cells, test]])
    kernel = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    kernel.transport_encryption = ENCRYPTION
    client = NotebookClient(copy, km=kernel, allow_errors=True, startup_timeout=180)
    env = os.environ | {"PYTHONPATH": ""}  # or this project's tools/ would hide the student's
    client.execute(cwd=folder, env=env, cleanup_kc=True)
    return str(int("mark 1" in str(copy.cells[-1].outputs)))


def test_each_notebook_gets_the_mark_that_it_earns_in_a_kernel(tmp_path):
    (homework := tmp_path / "dominoes.py").write_text(DOMINOES)
    # This one is right only on Python 3.14, which the box has and this kernel may not.
    newer = [F + "def tilings(n: List[int]): return f(n)"]
    for name, cells in (NOTEBOOKS | {"newer": newer}).items():
        folder_of(tmp_path / "in" / name, FILES | {"work.ipynb": notebook(*cells)})
    rows = grade(tmp_path / "in", tmp_path / "out", "--homework", homework)
    earned = {name: in_a_kernel(cells, tmp_path / "in" / name) for name, cells in NOTEBOOKS.items()}
    assert {name: row["tilings"] for name, row in rows.items()} == earned | {"newer": "1"}
    wrong = {"decorator spoils", "too deep", "redefined", "off by one"}
    assert {name for name in earned if earned[name] == "0"} == wrong


def test_feedback_tells_of_the_mistake_that_the_student_saw(tmp_path):
    (homework := tmp_path / "dominoes.py").write_text(DOMINOES)
    first = "def search(n, found): return n\ndef tilings(n): return search(n, [])"
    cells = [f'from knightlib import practice\n{first}\npractice.check("tilings", tilings)']
    files = {"a.ipynb": notebook(*cells, "def search(n): return n")}
    grade(folder_of(tmp_path / "in", files), tmp_path / "out", "--homework", homework)
    page = (tmp_path / "out" / "feedback" / "a.html").read_text(encoding="utf-8")
    assert "tilings(n=4)" in page and "TypeError" not in page

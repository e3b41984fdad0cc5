"""Write down what this commit promises to users, for tests/test_releases.py to hold.

python -m tools.release    # writes tests/releases/COMMIT.json
"""

import inspect
import json
import subprocess
from importlib import import_module
from pathlib import Path
from typing import Any

from nbformat import NotebookNode, v4

from knightcourse.copies import fresh_copy
from knightcourse.notebook import SOURCE, execute, lesson_paths
from knightlib.practice.catalog import LESSONS

RELEASES = Path(__file__).parents[1] / "tests" / "releases"
PUBLIC = ["knightlib", "knightlib.figures", "knightlib.widgets", "knightlib.practice"]


def arguments(value: Any) -> list[str]:
    """The names of a function's arguments, in order. A keyword-only one ends in "="."""
    parameters = inspect.signature(value).parameters.values() if callable(value) else []
    return [p.name + ("=" if p.kind is p.KEYWORD_ONLY else "") for p in parameters]


def promises() -> dict[str, Any]:
    """The public names with their arguments, and every id and file that a student's copy uses."""
    names = {}
    for package in map(import_module, PUBLIC):
        for name in package.__all__:
            names[f"{package.__name__}.{name}"] = arguments(getattr(package, name))
    return {
        "names": names,
        "exercises": [exercise.id for lesson in LESSONS for exercise in lesson.exercises],
        "questions": [question.id for lesson in LESSONS for question in lesson.quiz],
        "images": sorted(path.name for path in SOURCE.glob("images/*")),
        "lessons": {path.stem: solved_code(path) for path in lesson_paths()},
    }


def solved_code(path: Path) -> list[str]:
    cells = fresh_copy(path, solutions=True).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


def solved_by(notebook: NotebookNode, **variables: str) -> set[str]:
    """Run a notebook, and return the exercises that it earned XP for."""
    ask = "from knightlib.practice import progress; print(*progress.load()[0]['exercises'])"
    notebook.cells.append(v4.new_code_cell(ask))
    execute(notebook, **variables)
    return set(notebook.cells.pop().outputs[0].text.split())


if __name__ == "__main__":
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], text=True).strip()
    entry = RELEASES / f"{commit}.json"
    entry.write_bytes(json.dumps(promises(), indent=1).encode() + b"\n")
    print(entry)

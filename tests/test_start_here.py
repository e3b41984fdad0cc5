"""Lesson 00's set-up check, and its table of routes."""

import re
import subprocess
import sys

import pytest

from knightcourse.notebook import lesson_paths, read
from knightlib.practice.catalog import ROUTES

CELLS = read(lesson_paths()[0]).cells
CHECK = next(cell.source for cell in CELLS if cell.cell_type == "code")


def check_beside(folder, file, *flags):
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text("print('it was run')")
    as_in_a_kernel = "import sys; sys.path.append('')\n"
    command = [sys.executable, "-P", *flags, "-c", as_in_a_kernel + CHECK]
    return subprocess.check_output(command, cwd=folder, text=True)


@pytest.mark.parametrize(
    "file", ["matplotlib.py", "random.py", "knightlib.py", "PIL.py", "numpy/__init__.py"]
)
def test_a_file_that_hides_a_module_is_named_and_not_run(file, tmp_path):
    said = check_beside(tmp_path, file)
    assert said.startswith(f"Your {file.split('/')[0]} can hide") and "it was run" not in said


def test_a_file_with_a_name_of_its_own_is_no_problem(tmp_path):
    assert check_beside(tmp_path, "test.py") == "Everything is in place.\n"


def test_another_python_gets_advice(tmp_path):
    said = check_beside(tmp_path, "mine.py", "-I", "-S")  # it sees no installed package
    assert "knightlib did not load" in said and sys.executable in said


@pytest.mark.parametrize("route", ROUTES)
def test_the_routes_are_the_catalogues(route):
    text = "\n".join(cell.source for cell in CELLS)
    shown = re.search(rf"\| \*\*{route.capitalize()}\*\* \| (.*?) \|", text)[1]
    numbers = ROUTES[route]
    assert shown == (f"00 to {numbers[-1]}" if route == "whole course" else ", ".join(numbers))

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from nbformat import v4

from knightcourse import notebook
from tools.lab import KERNELSPEC, NoBrowser, chromium


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            yield stack.enter_context(chromium())
        except NoBrowser as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))


@pytest.fixture(scope="session")
def package_index(tmp_path_factory):
    probe = ["-m", "pip", "download", "--no-deps", "--retries=0", "--timeout=20", "hatchling"]
    folder = tmp_path_factory.mktemp("index")
    if subprocess.run([sys.executable, *probe], cwd=folder, capture_output=True).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pip cannot reach a package index")


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Stands in for the packaged lessons. `release(name, *cells)` adds or replaces one."""
    source = tmp_path / "release"
    (source / "images").mkdir(parents=True)
    monkeypatch.setattr(notebook, "SOURCE", source)

    def add(name, *cells):
        heading = v4.new_markdown_cell(f"# Lesson {name}")
        nodes = [v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
        lesson = v4.new_notebook(cells=[heading, *nodes], metadata={"kernelspec": KERNELSPEC})
        (source / f"{name}.ipynb").write_bytes(notebook.as_bytes(lesson))

    add.images = source / "images"
    return add

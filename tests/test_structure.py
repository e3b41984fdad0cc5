"""Imports go one way, and the public names are the documented ones."""

import ast
import importlib
import pkgutil
import re
from pathlib import Path

import pytest

import knightlib

PACKAGE = Path(knightlib.__file__).parent
# The mathematics is layer 0.
LAYERS = {"guard": 1, "scenes": 2, "figures": 3, "widgets": 4, "practice": 5, "content": 6}
PUBLIC = ["knightlib", "knightlib.figures", "knightlib.widgets", "knightlib.practice"]


def imported(path):
    """The first name after `knightlib.` in each import in a file."""
    package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        yield from (name.split(".")[1] for name in names if name.startswith("knightlib."))


def test_imports_go_one_way():
    upward = set()
    for path in PACKAGE.rglob("*.py"):
        here = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        upward |= {(here, n) for n in imported(path) if LAYERS.get(n, 0) > LAYERS.get(here, 0)}
    assert not upward


def test_the_library_does_not_import_the_commands():
    users = [
        path.name for path in PACKAGE.rglob("*.py") if "knightcourse" in path.read_text("utf-8")
    ]
    assert users == ["__main__.py"]


@pytest.mark.parametrize("name", PUBLIC)
def test_public_names_are_documented_and_are_not_modules(name):
    package = importlib.import_module(name)
    modules = {module.name for module in pkgutil.iter_modules(package.__path__)}
    assert not modules & set(package.__all__)
    manual = (Path(__file__).parents[1] / "docs" / "reference.md").read_text(encoding="utf-8")
    prefix = name.replace("knightlib.", "").replace("knightlib", "kl")
    assert set(re.findall(rf"`{prefix}\.(\w+)", manual)) == set(package.__all__)

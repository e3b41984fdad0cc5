"""Runs in the browser, as a kernel starts. It mends storage, and fetches packages when needed."""

import ast
import builtins
import importlib
import io
import os
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from IPython import get_ipython

from knightlib.figures.picture import why_undrawn
from knightlib.practice import progress

FETCHED = {  # module: its package
    "matplotlib": "matplotlib",
    "mpl_toolkits": "matplotlib",
    "pylab": "matplotlib",
    "PIL": "pillow",
    "numpy": "numpy",
    "scipy": "scipy",
}


def start() -> None:
    shell = get_ipython()
    shell.Completer.use_jedi = False
    # Where the usual kernel keeps the request that it is answering. Widgets find their cell by it.
    type(shell).parent_header = property(lambda shell: shell.kernel.get_parent())
    sys.meta_path.append(Fetcher())
    put_off_pyplot(shell)
    if os.path.isdir("/drive"):
        mend_drive()


def mend_drive() -> None:
    import pyodide_js
    from pyodide.code import run_js

    run_js((Path(__file__).parent / "static" / "drive.js").read_text("utf-8"))(pyodide_js.FS)
    progress.browser_lock = lock_among_tabs


@contextmanager
def lock_among_tabs() -> Iterator[None]:
    """The page takes a lock before it answers the first question: see static/tabs.js."""
    os.path.exists("/drive/.knightlib-lock")
    try:
        yield
    finally:
        os.path.exists("/drive/.knightlib-unlock")


def put_off_pyplot(shell: Any) -> None:
    shell.ast_transformers.append(Drawing())
    vars(builtins).update(_plt=LatePyplot(), _why_undrawn=why_undrawn)  # so they outlive %reset


class NotFetched(ModuleNotFoundError):
    def _render_traceback_(self) -> list[str]:
        """What IPython shows. The student's code is not at fault, so there is no traceback."""
        return [f"{self}."]


class Fetcher:
    """Python's last place to look for a module. Pyodide itself sees only a cell's own imports."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in FETCHED:
            return None
        if failure := fetch(FETCHED[name]):
            raise NotFetched(failure, name=name)
        importlib.invalidate_caches()
        return importlib.machinery.PathFinder.find_spec(name)


@cache
def fetch(package: str) -> str:
    """Install one of Pyodide's packages and what it needs, or say why not.

    Pyodide's own loader must be awaited, which an `import` cannot do.
    """
    import pyodide_js
    from js import XMLHttpRequest
    from pyodide.ffi import JsException

    entry = getattr(pyodide_js.lockfile.packages, package)
    if hasattr(pyodide_js.loadedPackages, entry.name):
        return ""
    request = XMLHttpRequest.new()
    request.open("GET", urljoin(pyodide_js.lockfileBaseUrl, entry.file_name), False)
    request.responseType = "arraybuffer"
    try:
        request.send()
        wheel = zipfile.ZipFile(io.BytesIO(request.response.to_bytes()))
    except (JsException, zipfile.BadZipFile):
        if request.status == 404:
            return f"{package} could not be downloaded, because this site does not have it"
        return f"{package} could not be downloaded. Check the network, then restart the kernel"
    if failure := next(filter(None, map(fetch, entry.depends)), ""):
        return failure
    wheel.extractall(sysconfig.get_path("purelib"))
    setattr(pyodide_js.loadedPackages, entry.name, "default channel")
    return ""


class LatePyplot:
    """The real pyplot, imported when it is first used."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # IPython looks such names up on every variable
            raise AttributeError(name)
        return getattr(importlib.import_module("matplotlib.pyplot"), name)


class Drawing(ast.NodeTransformer):
    """Puts off `import matplotlib.pyplot as plt`. Without matplotlib, skips the lines that draw.

    The cell then reaches `figures.plot`, which shows the picture's words and why it is missing.
    """

    def visit_Import(self, node: ast.Import) -> ast.stmt:
        if ast.unparse(node) != "import matplotlib.pyplot as plt":
            return node
        return ast.copy_location(ast.Assign([ast.Name("plt", ast.Store())], _name("_plt")), node)

    def visit_Expr(self, node: ast.Expr | ast.Assign) -> ast.stmt:
        if not (self.finishes and _mentions(node, "plt")):
            return node
        able = ast.UnaryOp(ast.Not(), ast.Call(_name("_why_undrawn"), [], []))
        return ast.copy_location(ast.If(able, [node], []), node)

    visit_Assign = visit_Expr

    def visit_Module(self, node: ast.Module) -> ast.AST:
        # Any other cell would lose its picture with no word said, so it is left to raise an error.
        self.finishes = "figures.plot(" in ast.unparse(node)
        return self.generic_visit(node)


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _mentions(node: ast.AST, name: str) -> bool:
    return any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(node))

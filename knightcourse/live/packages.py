"""The Python that the browser runs: Pyodide, and wheels made from this installation."""

import hashlib
import json
import shutil
import urllib.request
import zipfile
from importlib import metadata
from pathlib import Path
from typing import Any

import knightlib

from .. import Refused

PACKAGES = [Path(knightlib.__file__).resolve().parent, Path(__file__).resolve().parents[1]]
CORE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
LOCK = "pyodide-lock.json"
LATER = ["numpy", "matplotlib", "scipy"]  # compiled, so they come from Pyodide, when first needed

# What the kernel and the widgets import. They are plain Python, so this installation's will do.
PLAIN = """
    anywidget asttokens comm executing ipython ipython-pygments-lexers ipywidgets
    matplotlib-inline mistune prompt-toolkit psygnal pure-eval pygments stack-data traitlets
    typing-extensions wcwidth
"""
STARTUP = "knightlib_startup.py"

Lock = dict[str, Any]


def is_address(pyodide: str) -> bool:
    return pyodide.startswith(("https://", "http://"))


def read_lock(pyodide: str, python: str) -> Lock:
    """The list of packages of the Pyodide in a folder or at an address, if it is the right one."""
    try:
        if is_address(pyodide):
            with urllib.request.urlopen(f"{pyodide}/{LOCK}", timeout=60) as reply:
                lock = json.load(reply)
        else:
            for name in CORE:
                Path(pyodide, name).stat()
            lock = json.loads(Path(pyodide, LOCK).read_bytes())
        found = lock["info"]["python"].rpartition(".")[0]
        lock["packages"]["numpy"]  # any real list has it
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise Refused(
            f"found no Pyodide at {pyodide} ({error}). Check the network, or give --pyodide "
            f"the folder of an unpacked Pyodide, which holds {CORE[0]} and {LOCK}."
        ) from None
    if found != python:
        raise Refused(f"the Pyodide at {pyodide} has Python {found}, and {python} is needed.")
    return lock


def write_python(folder: Path, pyodide: str, lock: Lock, kernel: Path) -> list[str]:
    """Fill a folder with wheels and a list of them. Return the names to load at the start."""
    folder.mkdir()
    ours = {name: installed_files(name) for name in PLAIN.split()}
    ours["knightlib"] = knightlib_files()
    # The kernel fetches jedi, which is 5 MB, unless it has a package of that name. This one is
    # empty, so IPython finds no jedi to import, and completes names by itself.
    ours["jedi"] = {}
    for name in ("ipykernel", "micropip", "piplite", "pyodide_kernel"):
        with zipfile.ZipFile(next(kernel.rglob(f"{name}-*.whl"))) as wheel:
            ours[name.replace("_", "-")] = {file: wheel.read(file) for file in wheel.namelist()}
    packages = compiled(folder, pyodide, lock)
    packages |= {name: write_wheel(folder, name, files) for name, files in ours.items()}
    (folder / LOCK).write_text(json.dumps({"info": lock["info"], "packages": packages}), "utf-8")
    return list(ours)


def compiled(folder: Path, pyodide: str, lock: Lock) -> dict[str, Any]:
    """Pyodide's own packages: all of them at its address, or else copies of what lessons need."""
    packages = {name: dict(entry) for name, entry in lock["packages"].items()}
    # Pyodide fetches what a cell imports before it runs the cell. kernel.py waits for a picture.
    packages["matplotlib"]["imports"] = []
    if is_address(pyodide):
        for entry in packages.values():
            entry["file_name"] = f"{pyodide}/{entry['file_name']}"
        return packages
    needed = list(LATER)
    for name in needed:
        needed += [other for other in packages[name]["depends"] if other not in needed]
    files = {name: Path(pyodide, packages[name]["file_name"]) for name in needed}
    for file in [*(Path(pyodide, name) for name in CORE), *filter(Path.exists, files.values())]:
        shutil.copyfile(file, folder / file.name)
    if absent := [name for name in LATER if not files[name].exists()]:
        print(f"This Pyodide has no {' or '.join(absent)}. docs/live.md says what needs them.")
    return {name: packages[name] for name in needed}


def installed_files(name: str) -> dict[str, bytes]:
    """An installed package, less its commands, tests, web pages and optional compiled parts."""
    return {
        file.as_posix(): file.read_binary()
        for file in metadata.files(name) or ()
        if file.suffix not in (".pyc", ".pyi", ".so", ".pyd", ".js", ".map")
        and not {"..", "tests", "direct_url.json", "RECORD"} & set(file.parts)
    }


def knightlib_files() -> dict[str, bytes]:
    files = {STARTUP: b"__import__('knightcourse.live.kernel').live.kernel.start()\n"}
    for package in PACKAGES:
        for path in sorted(package.rglob("*")):
            name = path.relative_to(package.parent)
            if path.is_file() and not {"__pycache__", "_lessons"} & set(name.parts):
                files[name.as_posix()] = path.read_bytes()
    return files


def write_wheel(folder: Path, name: str, files: dict[str, bytes]) -> dict[str, Any]:
    """Zip the files, and return their entry for Pyodide's list."""
    stem = name.replace("-", "_")
    if not any(".dist-info/" in file for file in files):
        files = {**files, f"{stem}-0.dist-info/METADATA": f"Name: {name}\nVersion: 0\n".encode()}
    draft = folder / "draft"
    with zipfile.ZipFile(draft, "w") as wheel:
        for file, content in files.items():
            wheel.writestr(zipfile.ZipInfo(file), content, zipfile.ZIP_DEFLATED)
    digest = hashlib.sha256(draft.read_bytes()).hexdigest()
    # The digest is in the name, so that a browser never takes last release's wheel from its cache.
    target = draft.rename(folder / f"{stem}-0.{int(digest[:8], 16)}-py3-none-any.whl")
    return {
        "name": name,
        "version": "0",
        "file_name": target.name,
        "sha256": digest,
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
    }

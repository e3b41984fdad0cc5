"""Build the folder `live` of an export: JupyterLite, with the lessons and their Python."""

import hashlib
import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path
from typing import Any

from knightlib.practice import progress

from .. import Refused, typed_path
from .. import notebook as notebooks
from ..copies import fresh_copy
from . import packages

HERE = Path(__file__).parent
LAB = HERE.parent / "jupyter"  # the look and settings of `knightlib start`
MARK = "knightlib-site.txt"  # only a folder with this is ever replaced
KERNEL = ["jupyterlite-pyodide-kernel==0.8.8", "micropip==0.11.1"]
KERNEL_SETTINGS = "@jupyterlite/pyodide-kernel-extension:kernel"
EXTENSIONS = {
    "anywidget": "anywidget",
    "jupyterlab-widgets": "@jupyter-widgets/jupyterlab-manager",
    "jupyterlab-deck": "@deathbeds/jupyterlab-deck",
    "jupyterlab-fonts": "@deathbeds/jupyterlab-fonts",
}
HEAD = """<link rel="stylesheet" href="../knightlib/custom.css">
<link rel="stylesheet" href="../knightlib/bar.css">
<script type="module" src="../knightlib/bar.js"></script>
<script src="../knightlib/from-disk.js"></script>
"""


def build(folder: Path, pyodide: str | None = None) -> None:
    """Write folder/live. `pyodide` is a folder or an address; by default, Pyodide's usual one."""
    target = folder / "live"
    if os.path.lexists(target) and (target.is_symlink() or not (target / MARK).is_file()):
        raise Refused(f"{target} was not made by this command. Move it, or use another folder.")
    try:
        metadata.version("jupyterlite-core")
    except metadata.PackageNotFoundError:
        raise Refused(
            "--live needs more tools. Use `python run.py export DIR --live`, which fetches them, "
            'or install the course with its extra: pip install ".[live]" in a clone.'
        ) from None
    print("Building the course that runs in a browser ...", flush=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".live-") as scratch:
        work = Path(scratch)
        kernel = fetch_kernel(work / "kernel")
        usual = runpy.run_path(str(next(kernel.rglob("constants.py"))))
        pyodide = usual["PYODIDE_CDN_URL"] if pyodide is None else pyodide.rstrip("/")
        if not packages.is_address(pyodide):
            pyodide = str(typed_path(pyodide))
        lock = packages.read_lock(pyodide, usual["PYODIDE_PYTHON_VERSION"])
        site = run_jupyterlite(work, kernel)
        preloaded = packages.write_python(site / "python", pyodide, lock, kernel)
        configure(site, pyodide, preloaded, usual["PYODIDE_PYTHON_VERSION"])
        add_bar(site)
        for file in site.rglob("*"):
            os.utime(file)  # some are dated 1985, which invites a browser to cache them for years
        (site / MARK).write_bytes(b"`knightlib export --live` replaces this whole folder.\n")
        if target.exists():
            target.rename(work / "old")
        site.rename(target)


def run(failure: str, folder: Path, *arguments: str) -> None:
    command = [sys.executable, "-P", "-X", "utf8", "-m", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise Refused(f"{failure}\n{done.stdout[-1500:]}{done.stderr[-1500:]}")


def fetch_kernel(folder: Path) -> Path:
    """Unpack JupyterLite's kernel. If it were installed, ordinary JupyterLab would load it too."""
    folder.mkdir()
    download = ["pip", "download", "--no-deps", "--only-binary=:all:", "--no-input", *KERNEL]
    download += ["--python-version=3.14"]  # the browser's
    run("pip could not fetch the browser's kernel. This step needs the network.", folder, *download)
    with zipfile.ZipFile(next(folder.glob("jupyterlite*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def extension(package: str, name: str) -> Path:
    """The folder of a package's part of JupyterLab."""
    files = metadata.files(package) or []
    manifest = next(file for file in files if file.match(f"labextensions/{name}/package.json"))
    return Path(manifest.locate()).resolve().parent


def run_jupyterlite(work: Path, kernel: Path) -> Path:
    source = work / "source"
    shutil.copytree(notebooks.SOURCE / "images", source / "files" / "images")
    for path in notebooks.lesson_paths():
        lesson = fresh_copy(path)
        lesson.metadata.kernelspec.update(name="python", display_name="Python (Pyodide)")
        (source / "files" / path.name).write_bytes(notebooks.as_bytes(lesson))
    settings = json.loads((LAB / "labconfig" / "default_setting_overrides.json").read_bytes())
    del settings["@jupyterlab/apputils-extension:notification"]  # JupyterLite has no news
    settings["@jupyterlab/docmanager-extension:plugin"] = {"autosaveInterval": 5}
    settings["@jupyterlab/apputils-extension:themes"] = {"adaptive-theme": True}  # as the pages do
    settings["@jupyterlab/notebook-extension:tracker"]["kernelShutdown"] = True  # frees its memory
    write_json(source / "overrides.json", settings)
    extensions = [extension(package, name) for package, name in EXTENSIONS.items()]
    extensions += kernel.glob("*.data/data/share/jupyter/labextensions/*/*")
    extensions += (LAB / "extensions").iterdir()
    options = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "ignore_sys_prefix": True,
        "federated_extensions": list(map(str, extensions)),
    }
    write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    run("JupyterLite could not build the site.", source, "jupyterlite_core", "build")
    return source / "_output"


def configure(site: Path, pyodide: str, preloaded: list[str], python: str) -> None:
    """Tell the kernel where its Python is, and what to load and run as it starts."""
    edition = hashlib.sha256((site / "python" / packages.LOCK).read_bytes()).hexdigest()[:10]
    kernel = {
        "pyodideUrl": f"{pyodide if packages.is_address(pyodide) else './python'}/pyodide.mjs",
        "loadPyodideOptions": {
            "lockFileURL": f"./python/{packages.LOCK}?{edition}",
            "packages": preloaded,
            "env": {
                "PYTHONSTARTUP": f"/lib/python{python}/site-packages/{packages.STARTUP}",
                # If the browser gives Python no storage, there is no /drive, and checks say so.
                "KNIGHTLIB_PROGRESS": f"/drive/{progress.NAME}",
            },
        },
    }
    config = json.loads((site / "jupyter-lite.json").read_bytes())
    config["jupyter-config-data"] |= {
        "exposeAppInBrowser": True,
        # No layout is stored. Every tab would reopen the last one's notebooks, over its own link.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        "litePluginSettings": {KERNEL_SETTINGS: kernel},
    }
    write_json(site / "jupyter-lite.json", config)


def add_bar(site: Path) -> None:
    shutil.copytree(HERE / "static", site / "knightlib")
    shutil.copyfile(LAB / "custom.css", site / "knightlib" / "custom.css")
    page = site / "lab" / "index.html"
    page.write_bytes(page.read_bytes().replace(b"</head>", HEAD.encode() + b"</head>", 1))


def write_json(path: Path, data: dict[str, Any]) -> None:
    path.write_text(json.dumps(data, indent=1), encoding="utf-8")

"""What a box is started from: Deno, Pyodide and the library. None of it is a homework's."""

import hashlib
import io
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from contextlib import closing, suppress
from importlib import metadata
from pathlib import Path

from platformdirs import user_cache_path

from knightlib.files import write_whole

from ... import Refused
from ...live.packages import CORE, LOCK, PLAIN, installed_files, knightlib_files
from .process import Box, Lost

PYODIDE = "314.0.8"
HERE = Path(__file__).parent
NO_DENO = (
    "grade runs students' code only in a box, and the box is not installed. In a clone, "
    '`python run.py grade` installs it; otherwise run `python -m pip install ".[grade]"` there. '
    "It needs Linux, macOS, or Windows on an Intel or AMD processor."
)


def find_deno() -> str:
    try:
        from deno import find_deno_bin  # an extra, which a student does not have

        return find_deno_bin()
    except (ImportError, FileNotFoundError):
        raise Refused(NO_DENO) from None


def lay_out(kit: Path) -> None:
    """Fill an empty folder with all that a box may read. The first time, this needs the network."""
    deno = find_deno()
    cache = Path(os.environ.get("KNIGHTLIB_BOX") or user_cache_path("knightlib"))
    pyodide = cache / f"pyodide-{PYODIDE}"
    if not pyodide.exists():
        _fetch(deno, pyodide)
    for name in (*CORE, LOCK):
        shutil.copyfile(pyodide / name, kit / name)
    shutil.copyfile(HERE / "main.js", kit / "main.js")
    library = {name: file for each in PLAIN.split() for name, file in installed_files(each).items()}
    library |= {
        name: file for name, file in knightlib_files().items() if name.startswith("knightlib/")
    }
    library |= {f"knightbox/{path.name}": path.read_bytes() for path in HERE.glob("*.py")}

    # Compiling would take most of each start. Python ignores what no longer matches its source.
    versions = [metadata.version(name) for name in ("knightlib", *PLAIN.split())]
    saved = pyodide / f"compiled-{hashlib.sha256(str(versions).encode()).hexdigest()[:12]}.zip"
    try:
        if not saved.exists():
            _pack(kit, library)
            write_whole(saved, _compiled(kit))
        with zipfile.ZipFile(saved) as done, zipfile.ZipFile(kit / "python_stdlib.zip", "a") as own:
            for name in done.namelist():
                if "__pycache__" in name:
                    library[name] = done.read(name)
                else:
                    own.writestr(name, done.read(name))
        _pack(kit, library)
        with closing(Box(deno, kit)) as box:
            box.ask("ready")
    except (Lost, zipfile.BadZipFile):
        raise Refused(
            f"the box for students' code cannot start, so nothing was marked. Delete {pyodide}, "
            f"and run this again with a network. If that fails, see whether {deno} runs here."
        ) from None


def _fetch(deno: str, folder: Path) -> None:
    """Deno checks the download against the registry's digest. The folder appears whole."""
    print(f"Fetching Pyodide {PYODIDE}, the Python that students' code runs in. This is done once.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as draft:
        command = [deno, "cache", "--quiet", "--no-config", "--no-lock", f"npm:pyodide@{PYODIDE}"]
        settings = os.environ | {"DENO_DIR": draft, "NO_COLOR": "1"}
        done = subprocess.run(command, cwd=draft, env=settings, capture_output=True, text=True)
        if done.returncode:
            raise Refused(
                "the box for students' code could not be fetched, so nothing was marked. Run this "
                f"again with a network; it is needed only once. Deno says: {done.stderr.strip()}"
            )
        with suppress(OSError):  # another run has just fetched it
            next(Path(draft).rglob(LOCK)).parent.rename(folder)


def _pack(kit: Path, files: dict[str, bytes]) -> None:
    """As main.js reads it."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    (kit / "library").write_bytes(b"".join([index.encode(), b"\n", *files.values()]))


def _compiled(kit: Path) -> bytes:
    """A zip of bytecode, from a box that holds nobody's work."""
    content = io.BytesIO()
    with closing(Box(find_deno(), kit)) as box, zipfile.ZipFile(content, "w") as archive:
        box.allow(600)
        for name in box.ask("modules"):
            place, code = box.ask("bytecode", name)
            archive.writestr(place, bytes.fromhex(code))
    return content.getvalue()

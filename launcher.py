"""What run.py does: keep .venv in order, then hand over to it. Standard library only."""

import hashlib
import io
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READY = VENV / "knightlib-ready"  # holds the recipe, then the extras that are installed
UNFINISHED = VENV / "knightlib-unfinished"  # is left behind by a set-up that was cut short
LONGEST_PATH = 162  # characters after the clone's own path; one of JupyterLab's files has them
ELSEWHERE = ("user", "target", "prefix", "root")  # pip's settings for installing outside .venv
TOO_LONG = (
    "This folder's path is too long for the system. On Windows it may have 97 characters.\n"
    "Move the clone to a shorter one, such as C:\\knightlib."
)
PROBE = """
from importlib import metadata, util
metadata.version("knightlib")
assert util.find_spec("knightlib") and util.find_spec("jupyterlab")
"""


def recipe() -> str:
    """Changes with the requirements and the clone's place."""
    needs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(os.fsencode(ROOT) + needs).hexdigest()


def runs(*arguments: str) -> bool:
    """Whether .venv's Python is there and succeeds with these arguments."""
    try:
        return subprocess.run([PYTHON, *arguments], cwd=ROOT, capture_output=True).returncode == 0
    except OSError:
        return False


def noted() -> set[str]:
    """The recipe and the extras that are installed; nothing if they are stale or half done."""
    words = set(READY.read_text("ascii").split()) if READY.exists() else set()
    return words if recipe() in words and not UNFINISHED.exists() else set()


def is_ready(extras: set[str]) -> bool:
    return {recipe(), *extras} <= noted() and runs("-P", "-c", PROBE)


@contextmanager
def only_set_up() -> Iterator[BinaryIO]:
    """Wait for any other set-up of this clone. The system frees the lock if its holders die."""
    with open(ROOT / ".venv.lock", "w+b") as lock:
        told = False
        while True:
            try:
                if sys.platform == "win32":
                    msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
                else:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                if not told:
                    print("Waiting for the set-up that is running in another window.", flush=True)
                told = True
                time.sleep(1)
                continue
            except OSError:
                pass  # some network drives have no locks
            break
        yield lock


def step(lock: BinaryIO, *command: str | Path) -> None:
    """Run a command, which shows its own errors.

    It takes the lock as its input, and so shares it: if it outlives this process, the next
    set-up waits for it, and does not delete .venv while it is still writing there.
    """
    subprocess.run(command, cwd=ROOT, stdin=lock, check=True)


def check_path_length() -> None:
    """Windows refuses a path of 260 characters unless told otherwise. Find out before pip does."""
    longest = VENV / ("x" * (LONGEST_PATH - len("/.venv/")))
    try:
        longest.touch()
    except OSError as error:
        (VENV / "x").touch()  # if a short name fails too, its error is the cause
        raise OSError(TOO_LONG) from error
    longest.unlink()


def create_venv(lock: BinaryIO) -> None:
    """Start afresh, but never by deleting the Python that is running this."""
    activated = Path(sys.prefix).resolve() == VENV.resolve()
    if VENV.exists() and not activated:
        shutil.rmtree(VENV)
    VENV.mkdir(exist_ok=True)
    UNFINISHED.touch()
    check_path_length()
    if activated:
        for packages in site_packages():
            shutil.rmtree(packages)
        step(lock, PYTHON, "-I", "-m", "ensurepip", "--default-pip")
    else:
        step(lock, sys.executable, "-I", "-m", "venv", VENV)


def site_packages() -> list[Path]:
    return [*VENV.glob("lib/python*/site-packages"), *VENV.glob("Lib/site-packages")]


def keep_pip_inside() -> None:
    """Blank the user's settings that would install elsewhere. Their index and proxy still apply."""
    blanks = "".join(f"{setting} =\n" for setting in ELSEWHERE)
    settings = VENV / ("pip.ini" if os.name == "nt" else "pip.conf")
    settings.write_bytes(f"[global]\n{blanks}[install]\n{blanks}".encode())
    for setting in ELSEWHERE:
        os.environ.pop(f"PIP_{setting.upper()}", None)


def install(lock: BinaryIO, extras: set[str]) -> None:
    keep_pip_inside()
    pip = ["-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-input"]
    pip += ["--no-user", "--only-binary=:all:"]
    pip += ["--editable", f".[{','.join(sorted(extras))}]" if extras else "."]
    pinned = [*pip, "--constraint", "constraints.txt"]
    try:
        step(lock, PYTHON, *pinned)
    except subprocess.CalledProcessError:
        # The pins are to blame only if pip finds a way without them, and none with them.
        if os.environ.get("CI") or not runs(*pip, "--dry-run") or runs(*pinned, "--dry-run"):
            raise
        print("The tested versions are not to be had here. Trying the newest ones.", flush=True)
        step(lock, PYTHON, *pip)
    # pip names the clone in UTF-8, and Windows' Python reads that file in its own code page.
    for packages in site_packages():
        for pointer in packages.glob("*knightlib*.pth"):
            pointer.write_bytes(f"import sys; sys.path.append({str(ROOT)!a})\n".encode())
    step(lock, PYTHON, "-P", "-c", PROBE)


def last_changes() -> list[int]:
    """When each site-packages last gained or lost a package."""
    return [packages.stat().st_mtime_ns for packages in site_packages()]


def set_up(extras: set[str]) -> None:
    if is_ready(extras):
        return
    with only_set_up() as lock:
        if is_ready(extras):
            return
        print(f"Setting up {VENV}\nThis needs the network, and takes a few minutes.", flush=True)
        extras = extras | (noted() - {recipe()})
        sound = not UNFINISHED.exists() and runs("-I", "-m", "pip", "--version")
        if not sound:
            create_venv(lock)
        UNFINISHED.touch()
        before = last_changes()
        try:
            install(lock, extras)
        except subprocess.CalledProcessError:
            if sound and last_changes() == before:  # the course that was there still works
                UNFINISHED.unlink()
            raise
        READY.write_text(" ".join([recipe(), *extras]), "ascii")
        UNFINISHED.unlink()


def extras_for(arguments: list[str]) -> set[str]:
    """The extras of pyproject.toml that a command needs."""
    if arguments[:1] == ["test"]:
        return {"test", "grade", "live"}
    if arguments[:1] == ["grade"]:
        return {"grade"}
    return {"live"} if "--live" in arguments else set()


def command_for(arguments: list[str]) -> list[str]:
    """The arguments for .venv's Python."""
    if arguments[:1] == ["test"]:
        return [str(ROOT / "tools" / "check.py"), *arguments[1:]]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
        arguments = ["start", str(ROOT / "my-course"), *arguments]
    return ["-m", "knightlib", *arguments]


def main(arguments: list[str], usage: str) -> None:
    if arguments[:1] in (["-h"], ["--help"]):
        print(usage)
        return
    if isinstance(sys.stdout, io.TextIOWrapper):  # a path may hold letters that a console lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    # Python skips a .pth file that is marked hidden, as in a folder that a Mac syncs.
    places = [str(ROOT), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, places))
    try:
        set_up(extras_for(arguments))
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was interrupted. Run this again to finish it.")
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed, and the lines above say why. See docs/troubleshooting.md.")
    except OSError as error:
        sys.exit(f"The set-up failed. {error}")
    # -P: a student's own random.py, say, must not be taken for Python's.
    command = [str(PYTHON), "-P", *command_for(arguments)]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for JupyterLab to answer
    sys.exit(subprocess.run(command).returncode)

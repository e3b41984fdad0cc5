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

from . import causes

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READY = VENV / "knightlib-ready"  # says what is installed
UNFINISHED = VENV / "knightlib-unfinished"  # is left behind by a set-up that was cut short
LONGEST_PATH = 162  # characters after the clone's own path; one of JupyterLab's files has them
ELSEWHERE = ("user", "target", "prefix", "root")  # pip's settings for installing outside .venv
MARKS = {"": "", "live": " live", "test": " live test"}  # how READY ends, for each extra
PROBE = """
from importlib import metadata, util
metadata.version("knightlib")
assert util.find_spec("knightlib") and util.find_spec("jupyterlab")
"""


class Failed(Exception):
    """A step of the set-up failed. The argument is all that it printed."""


def wanted(extra: str) -> str:
    """Changes with the requirements and the clone's place. Each extra extends the last."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(os.fsencode(ROOT) + recipe).hexdigest() + MARKS[extra]


def runs(*arguments: str) -> bool:
    """Whether .venv's Python is there and succeeds with these arguments."""
    try:
        return subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def is_ready(extra: str) -> bool:
    return (
        READY.exists()
        and not UNFINISHED.exists()
        and READY.read_bytes().startswith(wanted(extra).encode())
        and runs("-P", "-c", PROBE)
    )


@contextmanager
def only_set_up() -> Iterator[BinaryIO]:
    """Wait for any other set-up of this clone. The system frees the lock if its holders die."""
    with open(ROOT / ".venv.lock", "w+b") as lock:
        told = False
        while True:
            try:
                if sys.platform == "win32":
                    import msvcrt

                    msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
                else:
                    import fcntl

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
    """Run a command, showing what it prints.

    It takes the lock as its input, and so shares it: if it outlives this process, the next
    set-up waits for it, and does not delete .venv while it is still writing there.
    """
    said = ""
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdin=lock,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            print(line, end="", flush=True)
            said += line
    if process.returncode:
        raise Failed(said)


def check_path_length() -> None:
    """Windows refuses a path of 260 characters unless told otherwise. Find out before pip does."""
    longest = VENV / ("x" * (LONGEST_PATH - len("/.venv/")))
    try:
        longest.touch()
    except OSError as error:
        (VENV / "x").touch()  # if a short name fails too, its error is the cause
        raise Failed(causes.TOO_LONG) from error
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


def install(lock: BinaryIO, extra: str) -> None:
    keep_pip_inside()
    pip = [str(PYTHON), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--no-input", "--no-user", "--only-binary=:all:"]
    pip += ["--editable", f".[{extra}]" if extra else "."]
    try:
        step(lock, *pip, "--constraint", "constraints.txt")
    except Failed as failure:
        if os.environ.get("CI") or causes.cause_of(str(failure)) != causes.NO_VERSION:
            raise
        print("The tested versions are not to be had here. Trying the newest ones.", flush=True)
        step(lock, *pip)
    # pip names the clone in UTF-8, and Windows' Python reads that file in its own code page.
    for packages in site_packages():
        for pointer in packages.glob("*knightlib*.pth"):
            pointer.write_bytes(f"import sys; sys.path.append({str(ROOT)!a})\n".encode())
    step(lock, PYTHON, "-P", "-c", PROBE)


def set_up(extra: str) -> None:
    if is_ready(extra):
        return
    with only_set_up() as lock:
        if is_ready(extra):
            return
        print(f"Setting up {VENV}\nThis needs the network, and takes a few minutes.", flush=True)
        sound = not UNFINISHED.exists() and runs("-I", "-m", "pip", "--version")
        if not sound:
            create_venv(lock)
        UNFINISHED.touch()
        try:
            install(lock, extra)
        except Failed as failure:
            if sound and causes.cause_of(str(failure)) in causes.BEFORE_ANY_CHANGE:
                UNFINISHED.unlink()
            raise
        READY.write_bytes(wanted(extra).encode())
        UNFINISHED.unlink()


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
        sys.stdout.reconfigure(errors="replace")
    # Python skips a .pth file that is marked hidden, as in a folder that a Mac syncs.
    places = [str(ROOT), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, places))
    try:
        set_up("test" if arguments[:1] == ["test"] else "live" if "--live" in arguments else "")
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was interrupted. Run this again to finish it.")
    except (Failed, OSError) as failure:
        if isinstance(failure, OSError):
            print(failure, flush=True)
        sys.exit(f"The set-up failed. {causes.cause_of(str(failure))}")
    # -P: a student's own random.py, say, must not be taken for Python's.
    command = [str(PYTHON), "-P", *command_for(arguments)]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for JupyterLab to answer
    sys.exit(subprocess.run(command).returncode)

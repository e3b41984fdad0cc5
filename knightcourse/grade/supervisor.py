"""Run a worker in a temporary folder, within limits on time and memory.

A step that crashes the worker or passes a limit is noted, and a new worker goes on without it.
Each worker is a fresh Python, never a fork, so every system runs it the same way.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import Any

import psutil

from .answers import Outcome

MOST_MEMORY = 2**30  # bytes, for a worker and all that it starts
MARKING_SECONDS = 30  # marking stops a slow answer itself, unless it is in one huge operation
PATIENCE = 5  # by the clock, a step may take this many times its processor time
MOST_MINUTES = 15  # for one student


def run_job(
    job: dict[str, Any], modules: dict[str, bytes], seconds: float, stop: Event
) -> dict[str, Outcome]:
    """The outcome of each of the job's exercises. A statement may run for `seconds`."""
    outcomes: dict[str, Outcome] = {}
    killed: dict[str, str] = {}
    deadline = time.monotonic() + 60 * MOST_MINUTES
    with tempfile.TemporaryDirectory(prefix="knightlib-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "work").mkdir()
        for module, content in modules.items():
            (folder / "work" / module).write_bytes(content)
        while left := {key: held for key, held in job["exercises"].items() if key not in outcomes}:
            text = json.dumps({**job, "exercises": left, "killed": killed, "grader": os.getpid()})
            (folder / "job.json").write_text(text, encoding="ascii")
            why, log = _watch(folder, seconds, stop, deadline)
            outcomes |= {e["exercise"]: Outcome(*e["outcome"]) for e in log if "outcome" in e}
            step = log[-1].get("step") if log else None
            if step and step not in killed and time.monotonic() < deadline:
                killed[step] = why
            elif unmarked := [key for key in left if key not in outcomes]:
                given_up = unmarked if time.monotonic() > deadline else unmarked[:1]
                outcomes |= dict.fromkeys(given_up, Outcome("broken", f"It was not marked. {why}"))
    return outcomes


def _watch(folder: Path, seconds: float, stop: Event, deadline: float) -> tuple[str, list[dict]]:
    """Run one worker to its end. Return why it ended, if that was early, and its log."""
    (folder / "log.jsonl").write_bytes(b"")
    worker, family = _start(folder), set[psutil.Process]()
    why, step, since = "", dict[str, Any](), time.monotonic()
    try:
        while not why:
            with suppress(subprocess.TimeoutExpired):
                why = f"It ended Python, with code {worker.wait(0.1)}."
                break
            if stop.is_set():
                raise KeyboardInterrupt
            memory, used = _usage(worker.pid, family)
            if (latest := [{}, *_read_log(folder)][-1]) != step:
                step, since = latest, time.monotonic()
            limit = MARKING_SECONDS if step.get("is_marking", True) else seconds
            waited = time.monotonic() - since
            if memory > MOST_MEMORY:
                why = f"It was stopped for using over {MOST_MEMORY // 2**20:,} MB of memory."
            elif min(waited, used - step.get("started", used)) > limit or waited > PATIENCE * limit:
                why = f"It was stopped, as it was still running after {limit:g} s."
            elif time.monotonic() > deadline:
                why = f"The work took over {MOST_MINUTES} minutes in all."
    finally:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(worker.pid, signal.SIGKILL)
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        worker.kill()
        worker.wait()
    return why, _read_log(folder)


def _start(folder: Path) -> subprocess.Popen:
    settings = {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "PYTHONHASHSEED": "0",  # a set comes out in the same order each time
        "PYTHONUTF8": "1",
        "KNIGHTLIB_PROGRESS": str(folder / "progress.json"),
        "MPLBACKEND": "agg",
        "OPENBLAS_NUM_THREADS": "1",
        **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder / "work")),
    }
    return subprocess.Popen(
        [sys.executable, "-m", f"{__package__}.worker", str(folder)],
        cwd=folder,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _usage(pid: int, family: set[psutil.Process]) -> tuple[int, float]:
    """The memory and processor time of a process and all that it starts. Adds them to `family`."""
    with suppress(psutil.Error):
        family |= {psutil.Process(pid), *psutil.Process(pid).children(recursive=True)}
    memory, used = 0, 0.0
    for process in family:
        with suppress(psutil.Error):
            memory += process.memory_info().rss
            used += sum(process.cpu_times()[:2])
    return memory, used


def _read_log(folder: Path) -> list[dict]:
    entries = []
    with suppress(OSError, ValueError):  # the last line may be half written
        for line in (folder / "log.jsonl").read_bytes().splitlines():
            entries.append(json.loads(line))
    return entries

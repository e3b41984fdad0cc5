"""One box, from its start to its end, and the limits on it. They are measured from outside."""

import multiprocessing
import os
import pickle
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any

import psutil

from .wire import LARGEST, Line, decode

MOST_MEMORY = 2**30  # bytes; the box's files are in its memory, so they count too
MOST_IDLE = 120  # seconds by the clock, in which a box that was asked something does nothing
# A stack for deep calls, and none of the optimisations that cost a short run more than they save.
ENGINE = "--stack-size=3800,--no-wasm-inlining,--no-wasm-loop-unrolling,--no-wasm-loop-peeling"


class Lost(BaseException):
    """The box has ended. Not an Exception, so that no judge takes it for the student's error."""


class Box(Line):
    """A student's box has a `stop` event, and is silent. Any other says why it cannot start."""

    def __init__(self, deno: str, kit: Path, stop: Any = None) -> None:
        super().__init__(self._write, self._read)
        # Deno gives a program some storage without asking. Inside a file, it can make none.
        nowhere = str(kit / "main.js" / "nowhere")
        settings = dict.fromkeys(("DENO_DIR", "TMPDIR", "TEMP", "TMP"), nowhere)
        settings |= {"HOME": str(kit), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
        settings |= {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}
        flags = ["--no-prompt", "--no-remote", "--no-npm", "--no-config", "--no-lock"]
        self._process = psutil.Popen(
            [deno, "run", *flags, "--allow-read=.", f"--v8-flags={ENGINE}", "main.js"],
            cwd=kit,
            env=settings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if stop else None,
        )
        self.used = 0.0  # seconds of processor time
        self._why = "It ended Python."
        self._waiting = False
        self.allow(60)
        self._closed = Event()
        self._watcher = Thread(target=self._watch, args=[stop], daemon=True)
        self._watcher.start()

    def allow(self, seconds: float) -> None:
        """Give the box this much more processor time, in place of what it had left."""
        self._measure()
        self._limit = (self.used + seconds, seconds)

    def close(self) -> None:
        self._closed.set()
        self._watcher.join()
        with suppress(OSError), self._process:  # closes the pipes, and waits
            self._kill("")

    def _write(self, message: Any) -> None:
        content = pickle.dumps(message)
        try:
            self._process.stdin.write(len(content).to_bytes(4, "big") + content)
            self._process.stdin.flush()
        except OSError:
            raise Lost(self._why) from None

    def _read(self) -> Any:
        self._waiting = True
        line = self._process.stdout.readline(LARGEST)
        self._waiting = False
        if not line:
            raise Lost(self._why)
        try:
            return decode(line)
        except Exception:  # whatever the first bad part happens to raise
            raise Lost("It gave a result that is too large, or that cannot be read.") from None

    def _measure(self) -> int:
        with suppress(psutil.Error):
            self.used = sum(self._process.cpu_times()[:2])
            return self._process.memory_info().rss
        return 0

    def _watch(self, stop: Any) -> None:
        grader = multiprocessing.parent_process()
        busy_at, used = time.monotonic(), 0.0
        while not self._closed.wait(0.05):
            memory = self._measure()
            most, seconds = self._limit
            if self.used > used + 0.5 or not self._waiting:
                busy_at, used = time.monotonic(), self.used
            if memory > MOST_MEMORY:
                self._kill(f"It was stopped for using over {MOST_MEMORY // 2**20:,} MB of memory.")
            elif self.used > most:
                self._kill(f"It was stopped, as it was still running after {seconds:g} s.")
            elif time.monotonic() > busy_at + MOST_IDLE:
                self._kill("It was stopped, as it was waiting for something that never came.")
            elif grader and (stop.is_set() or not grader.is_alive()):
                self._kill("")  # nothing else would end an endless loop
                os._exit(1)

    def _kill(self, why: str) -> None:
        self._why = why
        with suppress(psutil.Error):
            self._process.kill()

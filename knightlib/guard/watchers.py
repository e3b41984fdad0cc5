"""Raise an alarm in a function that has used up its time or its memory.

A second thread watches, and raises an exception in the function as Ctrl-C would, so the function
runs at full speed. Where no thread can start, as in a browser, Python itself calls the watcher at
each loop and call. Either way the current operation must end first, so one huge one, such as
sum(range(10**12)), needs a restart.
"""

import itertools
import os
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

MB = 2**20
MOST_MEMORY = 500 * MB  # above what the process holds at the start
MOST_SLEEP = 3  # seconds, in all


class Alarm(BaseException):
    """What the watcher raises. A thread can name only a class, so this has no message."""


class Budget:
    """The time and memory that one guarded call may use."""

    def __init__(self, seconds: float) -> None:
        self.why, self._slept, self._sleep = "", 0.0, time.sleep
        self._thread = threading.get_ident()
        self._most_time = time.process_time() + seconds
        self._deadline = time.monotonic() + max(20 * seconds, 10)
        self._most_memory = _memory() + MOST_MEMORY

    def spent(self) -> bool:
        if not self.why:
            if _memory() > self._most_memory:
                self.why = "memory"
            elif time.process_time() > self._most_time:
                self.why = "time"
            elif time.monotonic() > self._deadline:
                self.why = "sleep"
        return bool(self.why)

    def sleep(self, seconds: float) -> None:
        """Stands in for time.sleep, which uses no processor time and cannot be interrupted."""
        if threading.get_ident() == self._thread:
            self._slept += seconds
            if self._slept > MOST_SLEEP:
                self.why = "sleep"
                raise Alarm
        self._sleep(seconds)


def watched(budget: Budget, function: Callable[..., Any], args: tuple) -> Any:
    target, done, gate = threading.get_ident(), threading.Event(), threading.Lock()

    def watch() -> None:
        while not done.wait(0.02):  # goes on after an alarm, which a bare `except:` may swallow
            if budget.spent() and gate.acquire(blocking=False):
                import ctypes

                alarm = ctypes.py_object(Alarm)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(target), alarm)
                gate.release()

    try:
        try:
            threading.Thread(target=watch, daemon=True).start()
        except RuntimeError:
            if hasattr(sys, "monitoring"):
                return _monitored(budget, function, args)
            raise
        return function(*args)
    finally:
        try:
            gate.acquire()  # never released, so no alarm can reach the caller's code
        finally:
            done.set()


def _monitored(budget: Budget, function: Callable[..., Any], args: tuple) -> Any:
    """Watch with no thread. Unlike sys.settrace, this leaves the function free to trace itself."""
    monitoring, steps = vars(sys)["monitoring"], itertools.count()
    tool = next(tool for tool in (4, 3, 2, 1) if monitoring.get_tool(tool) is None)

    def look(code: Any, *_: Any) -> None:
        if next(steps) % 1000 == 0 and code.co_filename != __file__ and budget.spent():
            raise Alarm

    monitoring.use_tool_id(tool, "knightlib")
    try:
        for event in (monitoring.events.JUMP, monitoring.events.PY_START):
            monitoring.register_callback(tool, event, look)
        monitoring.set_events(tool, monitoring.events.JUMP | monitoring.events.PY_START)
        return function(*args)
    finally:
        monitoring.set_events(tool, 0)
        monitoring.free_tool_id(tool)


def _memory() -> int:
    """The bytes that this process holds now, or 0 where that cannot be known."""
    if sys.platform == "linux":
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    if sys.platform == "emscripten":  # an import that fails would search the browser's slow drive
        return 0
    try:
        import psutil  # comes with IPython
    except ImportError:
        return 0
    return psutil.Process().memory_info().rss

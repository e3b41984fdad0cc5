"""Raise an alarm in a function that has used up its time or its memory.

A second thread watches, and raises an exception in the function as Ctrl-C would, so the function
runs at full speed. Where no thread can start, as in a browser, Python itself calls the watcher at
each loop and call. Either way the current operation must end first, so one huge one, such as
sum(range(10**12)), needs a restart.
"""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .pursuit import Alarm, is_setting_up, make_room

if sys.platform != "linux" and sys.platform != "emscripten":
    import psutil

MB = 2**20
MOST_MEMORY = 500 * MB  # above what the process holds at the start
MOST_SLEEP = 3  # seconds, in all
_FOLDER = os.path.dirname(__file__) + os.sep  # no alarm is raised in the guard's own code


class Budget:
    """The time and memory that one guarded call may use."""

    def __init__(self, seconds: float, alarm: type[Alarm]) -> None:
        self.why = ""  # what ran out
        self.alarm = alarm
        self._slept = 0.0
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

    def charge_for_sleep(self, seconds: float) -> None:
        """Sleep uses no processor time and cannot be interrupted, so it is paid for first."""
        self._slept += max(seconds, 0)
        if self._slept > MOST_SLEEP:
            self.why = "sleep"
            raise self.alarm


def watched(budget: Budget, function: Callable[..., Any], args: tuple) -> Any:
    """Return `function(*args)`, and raise the budget's alarm in it once the budget is spent."""
    target = threading.get_ident()
    done = threading.Event()
    gate = threading.Lock()

    def watch() -> None:
        while not done.wait(0.02):  # goes on after an alarm, since a handler may never end
            if budget.spent() and gate.acquire(blocking=False):
                if not is_setting_up(sys._current_frames()[target]):
                    make_room()
                    alarm = ctypes.py_object(budget.alarm)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(target), alarm)
                gate.release()

    try:
        try:
            threading.Thread(target=watch, daemon=True).start()
        except RuntimeError:
            if not hasattr(sys, "monitoring"):
                raise
        else:
            return function(*args)
    finally:
        try:
            gate.acquire()  # never released, so no alarm can reach the caller's code
        finally:
            done.set()
    return _monitored(budget, function, args)


def _monitored(budget: Budget, function: Callable[..., Any], args: tuple) -> Any:
    """Watch with no thread. Unlike sys.settrace, this leaves the function free to trace itself."""
    monitoring = vars(sys)["monitoring"]
    tool = next(tool for tool in (4, 3, 2, 1) if monitoring.get_tool(tool) is None)
    due = stride = 1  # in events
    looked = time.monotonic()

    def look(code: Any, *_: Any) -> None:
        nonlocal due, stride, looked
        due -= 1
        if due > 0 or code.co_filename.startswith(_FOLDER):
            return
        # A clock is slow to read, so quick events are skipped. Slow ones must not be.
        now = time.monotonic()
        stride = min(2 * stride, 200) if now - looked < 0.02 else 1
        looked = now
        alarm = budget.alarm() if budget.spent() else None
        due = 200 if alarm else stride  # time to tidy up
        if alarm:
            raise alarm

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
    elif sys.platform == "emscripten":
        return 0
    else:
        return psutil.Process().memory_info().rss

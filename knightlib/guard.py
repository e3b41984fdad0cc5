"""Run a student's function, and stop it if it runs away.

A second thread watches the time and the memory, and raises an exception in the function as Ctrl-C
would, so the function runs at full speed. Where no thread can start, as in a browser, Python itself
calls the watcher at each loop and call. Either way the current operation must end first, so one
huge one, such as sum(range(10**12)), needs a restart.
"""

import itertools
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from . import console

MB = 2**20
MOST_MEMORY = 500 * MB  # above what the process holds at the start
# Deep calls through functools.cache or map can crash Python: in Chromium, at a little over 400.
MOST_DEPTH = 300 if sys.platform == "emscripten" else 4000
MOST_SLEEP = 3  # seconds, in all
# In a browser, Python runs at half speed, and watching it without a thread halves that again.
SLOWNESS = 4 if sys.platform == "emscripten" else 1

_ENDLESS = "Is there a loop that never ends, or far too much to try?"
_REASONS = {
    "time": "it was still {doing} after {seconds:g} s. " + _ENDLESS,
    "memory": "it was filling the computer's memory. " + _ENDLESS,
    "sleep": "it spent too long waiting. Take out any call of `sleep`.",
    "input": "it called `input()`, and nobody is there to type. Use the function's arguments.",
    "exit": "it called `exit()`, which would end Python itself. Use `return` to leave a function.",
    "circle": "its calls went deeper than Python allows, and the same arguments kept coming "
    "round. Does each call get closer to a case that needs no further call?",
    "depth": "its calls went deeper than Python allows. Either they never reach a stopping case, "
    "or they are sound and the job needs more waiting calls than Python has room for.",
}


class Stopped(BaseException):
    """The function ran away. Not an Exception, so that its own `except Exception` lets this by."""

    def __init__(self, message: str = "", why: str = "") -> None:
        super().__init__(message)
        self.why = why  # a key of _REASONS
        self.variables: dict[str, Any] = {}  # a check fills in the student's


class _Alarm(BaseException):
    """What the watcher raises. A thread can name only a class, so this has no message."""


def run(function: Callable[..., Any], *args: Any, seconds: float = 3) -> Any:
    """Return `function(*args)`, or raise Stopped. Only the start of what it prints is shown.

    `seconds` is processor time, so a busy machine does not count against the function.
    Each call starts a thread: guard a whole search, not each of its nodes.

    >>> run(max, 56, 912)
    912
    """
    seconds *= SLOWNESS
    budget = _Budget(seconds)
    with (
        console.limited() as output,
        _shallow(),
        console.swapped(vars(time), "sleep", budget.sleep),
    ):
        try:
            return _watched(budget, function, args)
        except (_Alarm, RecursionError, MemoryError, SystemExit, console.AskedForInput) as error:
            if not (why := _why(error, budget)):
                raise  # the alarm of an outer guard
            if why == "memory":
                traceback.clear_frames(error.__traceback__)  # frees what the loop piled up
            doing = "printing" if output.cut else "running"
            reason = _REASONS[why].format(doing=doing, seconds=seconds)
            message = f"Your code was stopped: {reason}"
            raise Stopped(message, why).with_traceback(error.__traceback__) from None


def _why(error: BaseException, budget: "_Budget") -> str:
    if isinstance(error, RecursionError):
        return "circle" if _goes_round(error) else "depth"
    kinds = {MemoryError: "memory", SystemExit: "exit", console.AskedForInput: "input"}
    return kinds.get(type(error), budget.why)


def _goes_round(error: RecursionError) -> bool:
    """Whether the deepest calls repeat themselves. A list may have changed, so it is no sign."""
    calls = []
    for frame, _ in list(traceback.walk_tb(error.__traceback__))[-120:-20]:
        code = frame.f_code
        arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
        if arguments and all(isinstance(each, int | float | str) for each in arguments):
            calls.append((code, *arguments))
    return len(calls) > 90 and len(set(calls)) < 5


class _Budget:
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
                raise _Alarm
        self._sleep(seconds)


def _watched(budget: _Budget, function: Callable[..., Any], args: tuple) -> Any:
    target, done, gate = threading.get_ident(), threading.Event(), threading.Lock()

    def watch() -> None:
        while not done.wait(0.02):  # goes on after an alarm, which a bare `except:` may swallow
            if budget.spent() and gate.acquire(blocking=False):
                import ctypes

                alarm = ctypes.py_object(_Alarm)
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


def _monitored(budget: _Budget, function: Callable[..., Any], args: tuple) -> Any:
    """Watch with no thread. Unlike sys.settrace, this leaves the function free to trace itself."""
    monitoring, steps = vars(sys)["monitoring"], itertools.count()
    tool = next(tool for tool in (4, 3, 2, 1) if monitoring.get_tool(tool) is None)

    def look(code: Any, *_: Any) -> None:
        if next(steps) % 1000 == 0 and code.co_filename != __file__ and budget.spent():
            raise _Alarm

    monitoring.use_tool_id(tool, "knightlib")
    try:
        for event in (monitoring.events.JUMP, monitoring.events.PY_START):
            monitoring.register_callback(tool, event, look)
        monitoring.set_events(tool, monitoring.events.JUMP | monitoring.events.PY_START)
        return function(*args)
    finally:
        monitoring.set_events(tool, 0)
        monitoring.free_tool_id(tool)


@contextmanager
def _shallow() -> Iterator[None]:
    """Keep the recursion limit safe, even if the student has raised it or does so now."""
    before, set_limit = sys.getrecursionlimit(), sys.setrecursionlimit

    def set_safe_limit(limit: int) -> None:
        set_limit(min(limit, MOST_DEPTH))

    with ExitStack() as stack:
        stack.callback(set_limit, before)
        stack.enter_context(console.swapped(vars(sys), "setrecursionlimit", set_safe_limit))
        set_safe_limit(before)
        yield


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

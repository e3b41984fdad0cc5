"""See an alarm out of a function, past every `except:` that would swallow it.

Each waiting call that has a `try` is traced. Its handlers may tidy up, but if it then carries on,
the alarm is raised again. A call with no `try` is left alone.
"""

import dis
import sys
import weakref
from collections.abc import Callable
from types import FrameType
from typing import Any

_TRUSTED = {*sys.stdlib_module_names, "knightlib"}  # these swallow no alarm, and must tidy up


class Alarm(BaseException):
    """What a watcher raises. A thread can name only a class, so this has no message."""


def is_pursuing(frame: FrameType) -> bool:
    """Whether this call is setting up a pursuit, which another alarm would spoil."""
    return frame.f_code.co_filename == __file__ and frame.f_code.co_name != "_step"


def make_room(set_limit: Callable[[int], None] = sys.setrecursionlimit) -> None:
    """Allow a few more waiting calls, or an alarm at the limit would become a RecursionError.

    The default value keeps the real function, whose variables the guard fills with a stand-in.
    """
    set_limit(sys.getrecursionlimit() + 20)


class Pursuit:
    """The alarms of one guarded call."""

    def __init__(self, guard: FrameType) -> None:
        self.alarms: list[Alarm] = []
        self._guard: FrameType | None = guard  # where the pursuit ends
        self._traced: dict[FrameType, weakref.ref] = {}  # each call, and its tracer
        self._earlier_tracer = sys.gettrace()
        begin = self._begin

        class Pursued(Alarm):
            def __init__(self) -> None:  # runs in the guarded thread, whoever raised it
                begin(self)

        self.alarm = Pursued

    def end(self) -> None:
        self._guard = None
        if self._traced:
            sys.settrace(self._earlier_tracer)
        while self._traced:
            self._traced.popitem()[0].f_trace = None

    def _begin(self, alarm: Alarm) -> None:
        if self._guard is None:
            return
        make_room()
        self.alarms.append(alarm)
        frame: FrameType | None = sys._getframe()
        while frame and frame is not self._guard:
            package = str(frame.f_globals.get("__name__")).partition(".")[0]
            if frame.f_code.co_exceptiontable and package not in _TRUSTED:
                self._trace(frame)
            frame = frame.f_back

    def _trace(self, frame: FrameType) -> None:
        frame.f_trace = tracer = self._step
        frame.f_trace_lines = True
        # Python drops a tracer that raises, and stops tracing. So its dropping starts another.
        self._traced[frame] = weakref.ref(tracer, lambda _: self._trace_again(frame))
        sys.settrace(lambda *_: None)

    def _trace_again(self, frame: FrameType) -> None:
        if self._guard and frame.f_trace is None:
            self._trace(frame)

    def _step(self, frame: FrameType, event: str, _: Any) -> None:
        tidying = len(self.alarms) == 1 and isinstance(sys.exception(), Alarm)
        returns = dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
        if (event == "line" and not tidying) or (event == "return" and returns):
            raise self.alarms[-1]

"""See an alarm out of a function, past every `except:` that would swallow it.

    while True:
        try:
            spin()      1. An alarm is raised here. Each waiting call with a `try` gets a tracer.
        except:
            tidy()      2. The tracer lets a handler tidy up, but only after the first alarm.
        go_on()         3. At any other line, or at a `return`, the tracer raises the alarm again.

Nothing is traced before the first alarm, so until then the function runs at full speed.
"""

import dis
import sys
import weakref
from collections.abc import Callable
from types import FrameType
from typing import Any

from .stand_ins import SET_RECURSION_LIMIT

_TRUSTED = {*sys.stdlib_module_names, "knightlib"}  # these swallow no alarm, and must tidy up


class Alarm(BaseException):
    """Raised in a function that has used up its time or its memory."""


class Pursuit:
    """The alarms of one guarded call. To start the pursuit, raise `alarm` inside `run`."""

    def __init__(self) -> None:
        self._raised: list[Alarm] = []
        self._bottom: FrameType | None = None  # the frame of `run`, while that is running
        self._traced: dict[FrameType, weakref.ref] = {}  # each call, and its tracer
        trace_waiting_calls = self._trace_waiting_calls

        # Another thread can only name a class to raise. Python then makes one in the guarded
        # thread, and that is the one chance to run our code there.
        class PursuedAlarm(Alarm):
            def __init__(self) -> None:
                trace_waiting_calls(self)

        self.alarm = PursuedAlarm

    def run(self, function: Callable[..., Any], *args: Any) -> Any:
        """Return `function(*args)`, unless an alarm was raised in it, even one that it caught."""
        earlier_tracer = sys.gettrace()
        self._bottom = sys._getframe()
        try:
            result = function(*args)
        except Exception:
            if not self._raised:
                raise
        finally:
            self._bottom = None
            if self._traced:
                sys.settrace(earlier_tracer)
            while self._traced:
                self._traced.popitem()[0].f_trace = None
        if self._raised:
            raise self._raised[-1]
        return result

    def _trace_waiting_calls(self, alarm: Alarm) -> None:
        if self._bottom is None:
            return
        make_room()
        self._raised.append(alarm)
        frame: FrameType | None = sys._getframe()
        while frame and frame is not self._bottom:
            package = str(frame.f_globals.get("__name__")).partition(".")[0]
            has_try = bool(frame.f_code.co_exceptiontable)
            if has_try and package not in _TRUSTED:
                self._trace(frame)
            frame = frame.f_back

    def _trace(self, frame: FrameType) -> None:
        frame.f_trace = tracer = self._raise_again  # a new object, which only the frame holds
        frame.f_trace_lines = True
        # When a tracer raises, Python drops it and stops all tracing. An outer `except:` could
        # then swallow the alarm, so the weak reference notices the drop, and starts another.
        self._traced[frame] = weakref.ref(tracer, lambda _: self._trace_if_dropped(frame))
        sys.settrace(lambda *_: None)  # turns tracing on, but for no new call

    def _trace_if_dropped(self, frame: FrameType) -> None:
        if self._bottom and frame.f_trace is None:
            self._trace(frame)

    def _raise_again(self, frame: FrameType, event: str, _: Any) -> None:
        is_tidying = len(self._raised) == 1 and isinstance(sys.exception(), Alarm)
        # Python also says "return" when the alarm itself is leaving the call.
        is_at_return = dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
        if (event == "line" and not is_tidying) or (event == "return" and is_at_return):
            raise self._raised[-1]


def is_setting_up(frame: FrameType) -> bool:
    """Whether this call is setting up a pursuit, which another alarm would spoil."""
    return frame.f_code.co_filename == __file__ and frame.f_code.co_name != "_raise_again"


def make_room() -> None:
    """Allow a few more waiting calls, or an alarm at the limit would become a RecursionError."""
    SET_RECURSION_LIMIT.real(sys.getrecursionlimit() + 20)

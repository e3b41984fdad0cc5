"""Run a student's function, unchanged, and record each line that it runs and what it changes."""

import dis
import inspect
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from .. import guard
from ..shortening import CONTAINERS, SCALARS, copied, difference, written
from ..words import counted
from .following import (
    inside_comprehensions,
    is_cache,
    is_students,
    leads_to_recursion,
    names_in,
    own_function,
)
from .histories import Histories

MAX_CALLS = 25_000
MAX_STEPS = 300_000
MAX_DEPTH = 500
MAX_PRINTED = 100_000  # characters


class Input(NamedTuple):
    """A variable, as it was when a call began."""

    value: int  # its place in Trace.values
    text: str
    size: int  # the number of items, or -1 if it is no container
    change: str  # how it differs from the caller's, if in one small way
    same: bool  # whether it is written as the caller's was


@dataclass(slots=True)
class Call:
    number: int
    parent: int
    code: CodeType
    inputs: dict[str, Input] = field(default_factory=dict)
    variables: dict[str, int] = field(default_factory=dict)  # name -> place in Trace.values
    # The rest is needed only while the call is running or waiting.
    objects: dict[str, Any] = field(default_factory=dict)  # the inputs themselves
    copies: dict[str, Any] = field(default_factory=dict)
    scalars: dict[str, Any] = field(default_factory=dict)  # as they were at the last step
    error: BaseException | None = None
    closed: bool = False  # a generator whose other values were not wanted


class Step(NamedTuple):
    kind: str  # call, line, return, yield, resume or raise
    call: int
    line: int
    detail: str  # what was returned, yielded or raised
    picture: int
    cached: int  # how many calls functools.cache has answered so far


class Trace:
    """`draw(stack)` numbers the picture for a list of waiting calls, after each change."""

    def __init__(self, draw: Callable[[list[Call]], int], tick: Callable[[int], object]) -> None:
        self.calls: list[Call] = []
        self.steps: list[Step] = []
        self.values = Histories()
        self.bindings: list[tuple[int, int, str, int]] = []  # (step, call, name, value)
        self.printed: list[tuple[int, str]] = []  # (step, text)
        self.limit = ""  # the limit that ended the recording
        self._draw, self._tick, self._picture = draw, tick, -1
        self._stack: list[Call] = []
        self._stdout = sys.stdout
        self._outside = Call(-1, -1, Trace.__init__.__code__)  # holds the global variables
        self._paused: dict[FrameType, Call] = {}  # generators, between one value and the next
        self._followed: dict[CodeType, bool] = {}
        self._globals: dict[CodeType, list[str]] = {}
        self._unseen: dict[CodeType, set[int]] = {}
        self._caches: list[Any] = []
        self._drawn = (0, 0)  # how many bindings and changes the picture has seen

    def run(self, function: Callable[..., Any], *arguments: Any) -> str:
        """Record a call, and say what it returned. A generator is run to its end."""
        self._note_cache(function)
        self._stdout, earlier = sys.stdout, sys.gettrace()
        with redirect_stdout(_Printer(self)):
            sys.settrace(self._enter)
            try:
                result = function(*arguments)
                yielded = sum(1 for _ in result) if inspect.isgenerator(result) else None
            finally:
                sys.settrace(earlier)
        if yielded is None:
            return f"returned {written(result, 60)}"
        return f"yielded {counted(yielded, 'value')}"

    def abandon(self) -> None:
        """Let the function run on unrecorded, and print as it normally would."""
        if isinstance(sys.stdout, _Printer):
            sys.settrace(None)
            sys.stdout = self._stdout
            sys.stdout.write("".join(text for _, text in self.printed))

    def _enter(self, frame: FrameType, event: str, _: Any) -> Any:
        """Python calls this as any function starts. Returning None leaves that function alone."""
        code = frame.f_code
        followed = self._followed.get(code)
        if followed is None:
            followed = self._followed[code] = self._should_follow(frame)
        if not followed:
            return None
        if len(self._stack) == MAX_DEPTH:
            self._stop(
                f"{MAX_DEPTH} calls are waiting, which is as many as a recording holds. "
                "Does each call get closer to a case that needs no further call?"
            )
        if call := self._paused.pop(frame, None):
            self._stack.append(call)
            self._record("resume", frame)
            return self._follow
        if len(self.calls) == MAX_CALLS:
            self._stop(f"A recording holds {MAX_CALLS:,} calls, and your function was still going.")
        self._begin(frame)
        self._record("call", frame)
        return self._follow

    def _should_follow(self, frame: FrameType) -> bool:
        code, module, local = frame.f_code, frame.f_globals, dict(frame.f_locals)
        if not is_students(code, module):
            return False
        if self.calls and not leads_to_recursion(code, module, local):
            return False
        names = list(dict.fromkeys(names_in(code, methods=False)))
        self._globals[code] = [
            name
            for name in names
            if name not in code.co_freevars
            and not _is_machinery(module.get(name, frame.f_builtins.get(name)))
        ]
        self._unseen[code] = inside_comprehensions(code)
        for name in names:
            self._note_cache(local.get(name, module.get(name)))
        return True

    def _note_cache(self, value: Any) -> None:
        if is_cache(value) and own_function(value) and value not in self._caches:
            value.cache_clear()  # or a second watch would show no calls
            self._caches.append(value)

    def _begin(self, frame: FrameType) -> None:
        caller = self._stack[-1] if self._stack else self._outside
        # A generator may start after the call that made it has returned.
        parent = max(caller.number, 0) if self.calls else -1
        call = Call(len(self.calls), parent, frame.f_code)
        module = frame.f_globals
        visible = {name: module[name] for name in self._globals[call.code] if name in module}
        for name, value in (visible | dict(frame.f_locals)).items():
            call.objects[name], call.copies[name] = value, copied(value)
            place = self.values.note(value, len(self.steps))
            size = len(value) if isinstance(value, CONTAINERS) else -1
            change = difference(caller.copies.get(name), call.copies[name]) if size >= 0 else ""
            text = self.values[place][-1][1]
            same = name in caller.inputs and caller.inputs[name].text == text
            call.inputs[name] = Input(place, text, size, change, same)
        self.calls.append(call)
        self._stack.append(call)

    def _follow(self, frame: FrameType, event: str, value: Any) -> Any:
        """Python calls this before each line of a followed function, and as it ends."""
        if frame in self._paused:  # Python can close a generator without resuming it
            return None
        call = self._stack[-1]
        if event == "line" and frame.f_lasti not in self._unseen[call.code]:
            call.error = None
            self._record("line", frame)
        elif event == "exception":
            # These two are how Python ends a generator, and are not mistakes.
            call.error = None if value[0] in (StopIteration, GeneratorExit) else value[1]
            call.closed = value[0] is GeneratorExit
        elif event == "return":
            self._leave(call, frame, value)
        return self._follow

    def _leave(self, call: Call, frame: FrameType, value: Any) -> None:
        code = frame.f_code
        returning = dis.opname[code.co_code[frame.f_lasti]].startswith("RETURN")
        if call.error and not returning:
            self._record("raise", frame, written(call.error, 200))
        elif code.co_flags & inspect.CO_GENERATOR and not returning and not call.closed:
            self._record("yield", frame, written(value))
            self._paused[frame] = call
        else:
            self._record("return", frame, written(value))
        if frame not in self._paused:
            call.objects, call.copies, call.scalars, call.error = {}, {}, {}, None
        self._stack.pop()

    def _record(self, kind: str, frame: FrameType, detail: str = "") -> None:
        if len(self.steps) == MAX_STEPS:
            self._stop(f"A recording holds {MAX_STEPS:,} steps, and your function was still going.")
        call, inherited = self._stack[-1], frame.f_code.co_freevars
        for name, value in frame.f_locals.items():
            if name in call.scalars and call.scalars[name] is value:
                continue  # most variables, at most steps
            is_argument = name in call.inputs and name not in inherited
            if name != "_" and (is_argument or not _is_machinery(value)):
                self._bind(self._owner(name) if name in inherited else call, name, value)
        for name in self._globals[call.code]:
            if name in frame.f_globals:
                self._bind(self._outside, name, frame.f_globals[name])
        news = (len(self.bindings), self.values.changes)
        if news != self._drawn or kind != "line" or self.steps[-1].call != call.number:
            self._picture, self._drawn = self._draw(self._stack), news
        cached = sum(cache.cache_info().hits for cache in self._caches) if self._caches else 0
        self.steps.append(Step(kind, call.number, frame.f_lineno, detail, self._picture, cached))
        if len(self.steps) % 1000 == 0:
            self._tick(len(self.calls))

    def _owner(self, name: str) -> Call:
        """The waiting call whose variable a nested function is using."""
        owners = (call for call in self._stack if name in call.code.co_cellvars)
        return next(owners, self._outside)

    def _bind(self, call: Call, name: str, value: Any) -> None:
        place = self.values.note(value, len(self.steps))
        if type(value) in SCALARS:
            call.scalars[name] = value
        else:
            call.scalars.pop(name, None)
        if call.variables.get(name) != place:
            call.variables[name] = place
            self.bindings.append((len(self.steps), call.number, name, place))

    def _stop(self, limit: str) -> None:
        self.limit = limit
        raise guard.Stopped(limit)


def _is_machinery(value: Any) -> bool:
    return callable(value) or type(value) is ModuleType


class _Printer(io.TextIOBase):
    """Stands in for sys.stdout, and notes the step at which each piece was printed."""

    def __init__(self, trace: Trace) -> None:
        self._trace, self._room = trace, MAX_PRINTED

    def write(self, text: str) -> int:
        if self._room > 0:
            ending = "\n[The rest is not shown.]" if len(text) >= self._room else ""
            self._trace.printed.append((len(self._trace.steps), text[: self._room] + ending))
            self._room -= len(text)
        return len(text)

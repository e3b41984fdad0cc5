"""Run a student's function once, unchanged, and record each line and what it changes.

`Recorder` hands over each call as it starts, and from there the work goes:

    begin        notes the call, and has Python call `_trace` for it
    _trace       hears of each line, each error, and the end of the call
    _step        adds one step, once `variables` has noted what is new
    _stop        ends the steps at a limit, and the function runs on with its calls only counted
    _finish      takes out the calls that `shown_functions` found to be helpers'
"""

import inspect
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from time import process_time
from types import CodeType, FrameType
from typing import Any

from .. import guard
from ..shortening import shortened
from ..words import counted
from .code_facts import Facts, facts_about, way_out
from .recorder import Function, Recorder, Route, Tracer, is_cache, is_students
from .recording import Call, Recording
from .shown_functions import ShownFunctions
from .variables import Scope, Variables

SECONDS = 6  # of processor time, of which recording may use half
MAX_CALLS = 25_000
MAX_STEPS = 300_000
MAX_DEPTH = 500


@dataclass(slots=True, kw_only=True)
class Running(Scope):
    """A call that has begun and not ended."""

    route: Route
    errors: list[BaseException] = field(default_factory=list)  # all that it has met
    failed_at: int = -1  # the offset at which it met the latest


class StepRecorder(Recorder):
    """`draw(waiting calls)` numbers the picture after each change. `report(calls)` is progress."""

    def __init__(
        self,
        draw: Callable[[list[Any]], int] = lambda waiting: -1,
        report: Callable[[int], object] = lambda calls: None,
    ) -> None:
        super().__init__()
        self._draw = draw
        self._report = report
        self._recording = Recording()
        self._columns: tuple[list[Any], ...] = tuple(self._recording.steps)  # quicker to unpack
        self._waiting: list[Running] = []
        self._variables = Variables(self._recording, self._waiting)
        self._paused: dict[FrameType, Running] = {}  # generators, between one value and the next
        self._facts: dict[Function, Facts] = {}
        self._shown = ShownFunctions()
        self._errors: dict[int, BaseException] = {}  # by step
        self._leaving: list[BaseException] = []  # the errors of the last call to raise one
        self._caches: list[Any] = []
        self._deadline = process_time() + SECONDS * guard.SLOWNESS / 2

    def record(self, function: Callable[..., Any], /, *args: Any, **keywords: Any) -> Recording:
        """Run a function under the guard. A generator is run to its end.

        >>> def total(n):
        ...     return n and n + total(n - 1)
        >>> [call.result.text for call in StepRecorder().record(total, 3).calls]
        ['6', '3', '1', '0']
        """
        recording = self._recording
        escaped = None

        def call() -> str:
            nonlocal escaped
            try:
                result = function(*args, **keywords)
                if inspect.isgenerator(result):
                    return f"yielded {counted(sum(1 for _ in result), 'value')}"
            except BaseException as error:
                escaped = error
                raise
            return f"returned {shortened(result, 60)}"

        self._clear_caches([getattr(function, "__func__", function)])
        try:
            with redirect_stdout(_Printer(recording)):  # behind the guard, and so under its cap
                recording.result = guard.run(self.follow, call, seconds=SECONDS)
        except guard.Stopped as stopped:
            recording.trouble = f"Cut off. {stopped}"
        except Exception as error:
            if not recording.steps.kind:  # it could not even be called
                raise
            recording.trouble = f"Your function raised {shortened(error, 200)}."
        if recording.steps.kind:
            self._finish(escaped)
        return recording

    def say(self, words: Callable[[], str]) -> None:
        """Add a "spy" step to the running call, which therefore belongs in the tree."""
        self._shown.update(self.stack.waiting)
        if self._waiting and not self._recording.limit:
            self._step("spy", words())

    def meet(self, frame: FrameType) -> Function | None:
        code, module = frame.f_code, frame.f_globals
        if not is_students(code, module):
            return None
        function = Function(code, closely=not self._recording.limit)
        facts = self._facts[function] = facts_about(code)
        self._variables.add_globals(facts.globals, module)
        self._clear_caches([*frame.f_locals.values(), *map(module.get, facts.globals)])
        return function

    def learn(self, route: Route) -> None:
        self._shown.consider(route.function)

    def tick(self, function: Function) -> None:
        if function in self._shown:
            self._report(function.calls)

    def begin(self, frame: FrameType, route: Route) -> Tracer:
        calls = self._recording.calls
        if len(calls) == MAX_CALLS:
            self._stop(f"A recording holds {MAX_CALLS:,} calls.")
        elif len(self._waiting) == MAX_DEPTH:
            self._stop(f"A recording holds {MAX_DEPTH} waiting calls.")
        if not route.function.closely:
            return route.leave
        running = paused = self._paused.pop(frame, None)
        if running is None:
            facts = self._facts[route.function]
            running = Running(len(calls), frame, facts, route=route)
            parent = self._waiting[-1].number if self._waiting else -1
            calls.append(Call(parent, frame.f_code, self._variables.inputs(running)))
        running.route = route
        running.failed_at = -1
        self._waiting.append(running)
        self._variables.moved()
        frame.f_trace_lines = True
        self._step("resume" if paused else "call")
        return self._trace

    def _clear_caches(self, values: list[Any]) -> None:
        for cache in filter(is_cache, values):
            if cache not in self._caches:
                cache.cache_clear()  # or a second watch would show no calls
                self._caches.append(cache)

    def _trace(self, frame: FrameType, event: str, value: Any) -> None:
        """Python calls this before each line of a recorded call, at an error, and as it ends."""
        if self._paused and frame in self._paused:
            return  # Python can close a generator without resuming it
        running = self._waiting[-1]
        if event == "line":
            if frame.f_lasti not in running.facts.unseen:
                self._step("line")
        elif event == "exception":
            self._meet_error(running, value[1])
        elif event == "return":
            if not self._recording.limit:
                self._leave(running, value)
            self._waiting.pop()
            self._variables.moved()
            running.route.leave(frame, event, value)

    def _meet_error(self, running: Running, error: BaseException) -> None:
        if self._recording.limit:
            return
        steps = self._recording.steps
        text = shortened(error, 200)
        if steps.kind[-1] == "raise" and any(error is each for each in self._leaving):
            steps.detail[-1] = text  # only now is it plain which one escaped
        running.errors.append(error)
        running.failed_at = running.frame.f_lasti
        if not isinstance(error, StopIteration | GeneratorExit):  # how any generator ends
            self._errors[len(steps.kind)] = error
            self._step("error", text if isinstance(error, Exception) else "")

    def _leave(self, running: Running, value: Any) -> None:
        kind = way_out(running.frame, running.failed_at)
        if kind == "raise":
            self._leaving = running.errors
            error: Any = running.errors[-1] if running.errors else sys.exception()
            self._errors[len(self._recording.steps.kind)] = error
            self._step("close" if isinstance(error, GeneratorExit) else kind, shortened(error, 200))
            return
        call = self._recording.calls[running.number]
        result = self._variables.histories.look(value)
        if kind == "yield":
            call.yielded.append(result)
            self._paused[running.frame] = running
        else:
            call.result = result
        self._step(kind, result.text)

    def _step(self, kind: str, detail: str = "") -> None:
        kinds, calls, lines, details, pictures, cached = self._columns
        now = len(kinds)
        running = self._waiting[-1]
        if now % 100 == 99:
            if now + 1 >= MAX_STEPS:
                self._stop(f"A recording holds {MAX_STEPS:,} steps.")
            elif process_time() > self._deadline:
                self._stop("Recording had used its share of the time.")
        if self._recording.limit:
            return
        function = running.route.function
        if function not in self._shown and self._shown.lets_go(function, now):
            function.closely = running.frame.f_trace_lines = False
        changed = self._variables.read() or kind == "spy"
        pictures.append(self._draw(self._waiting) if changed else pictures[-1])
        cached.append(sum(each.cache_info().hits for each in self._caches) if self._caches else 0)
        calls.append(running.number)
        lines.append(running.frame.f_lineno)
        details.append(detail)
        kinds.append(kind)  # last, so that a step which the guard interrupts does not count

    def _stop(self, limit: str) -> None:
        """From here on, only count."""
        self._recording.limit = self._recording.limit or limit
        for function in self._facts:
            function.closely = False
        for running in self._waiting:
            running.frame.f_trace_lines = False

    def _finish(self, escaped: BaseException | None) -> None:
        """Settle what belongs in the tree, and where the steps end."""
        recording = self._recording
        shown = self._shown
        if not any(each.recursive for each in shown) and "spy" not in recording.steps.kind:
            shown.add_all_but_busy_helpers(self._facts)  # the fault may be in any function
        codes = {function.code for function in shown}
        if self.lost and not recording.limit and not recording.trouble:
            recording.limit = "Python stopped reporting what your function did."
        endings = [(len(recording.steps.kind), recording.limit), *shown.gaps()]
        endings += [(step + 1, "") for step in self._steps_that_met(escaped, codes)]
        length, recording.limit = min(endings)
        recording.keep(codes, length)
        recording.counts = {each.code: each.calls for each in self._facts if each in shown}
        recording.levels = self.levels(shown)
        recording.exact = not self.lost

    def _steps_that_met(self, error: BaseException | None, codes: set[CodeType]) -> list[int]:
        """The steps end at the first of these: where the error that escaped began."""
        steps = self._recording.steps
        return [
            step
            for step, met in self._errors.items()
            if error is not None and met is error and step < len(steps.kind)
            if self._recording.calls[steps.call[step]].code in codes
        ]


class _Printer(io.TextIOBase):
    """Stands in for sys.stdout, and notes the step at which each piece was printed."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording

    def write(self, text: str) -> int:
        if not self._recording.limit:
            self._recording.printed.append((len(self._recording.steps.kind), text))
        return len(text)

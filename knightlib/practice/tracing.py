"""How an answer gets its results: the short cuts that it takes, and its recursive calls."""

import dis
import math
import sys
from collections import Counter
from collections.abc import Callable
from types import CodeType, FrameType, ModuleType
from typing import Any

from .. import guard
from .content import Exercise
from .shortcuts import forbidden
from .sources import cell_of, functions_of, unwrapped


class Tracer:
    """Follows the functions that share the answer's notebook, and none of the library's."""

    def __init__(self, exercise: Exercise, answer: Any) -> None:
        function = unwrapped(answer)
        self._names = getattr(function, "__globals__", {})
        self._most_calls = exercise.most_calls
        self._forbidden = forbidden(exercise, self._names, cell_of(answer))
        self._given = exercise.given.keys() - functions_of(answer).keys()
        self._suspects: dict[CodeType, dict[int, str]] = {}  # line -> the short cut on it
        self._calls: Counter[CodeType] = Counter()
        self._waiting: Counter[CodeType] = Counter()
        self._helpers: set[CodeType] = set()  # begun afresh from inside a recursion
        self._patience = math.inf
        self.recursive: set[CodeType] = set()
        self.short_cut = self._forbidden.get(id(function), "")
        self._caches = [
            value
            for value in [answer, *self._names.values()]
            if callable(value) and hasattr(value, "cache_clear") and self._owns(value)
        ]

    def run(self, function: Callable[..., Any], *case: Any) -> Any:
        limit = self._most_calls(*case) if self._most_calls else None
        # Far past its limit, a search is stopped, so that nobody waits for a foregone verdict.
        self._patience = math.inf if limit is None else 3 * limit + 5000
        self._calls.clear()
        for cache in self._caches:  # or an earlier run would hide this one's calls
            cache.cache_clear()
        before = sys.gettrace()
        sys.settrace(self._enter)
        try:
            return function(*case)
        finally:
            sys.settrace(before)

    @property
    def calls(self) -> int:
        """How often the last run called a recursive function, other than a search's helper."""
        return sum(self._calls[code] for code in self.recursive - self._helpers)

    def _owns(self, value: Any) -> bool:
        return getattr(unwrapped(value), "__globals__", None) is self._names

    def _enter(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if frame.f_globals is not self._names or code.co_qualname.split(".")[0] in self._given:
            return None
        if code not in self._suspects:
            self._read(frame)
        if frame.f_trace is None:  # a generator that carries on is no new call
            self._calls[code] += 1
        if self._waiting[code] and not code.co_name.endswith(("comp>", "<genexpr>")):
            self.recursive.add(code)
            if self._calls[code] > self._patience and code not in self._helpers:
                raise guard.Stopped("Your code was stopped: it made far too many calls.", "time")
        elif code not in self._helpers and any(self._waiting[each] > 1 for each in self.recursive):
            self._helpers.add(code)
        self._waiting[code] += 1
        frame.f_trace_lines = bool(self._suspects[code])
        return self._step

    def _step(self, frame: FrameType, event: str, _: Any) -> Any:
        if event == "return":
            self._waiting[frame.f_code] -= 1
        elif event == "line" and not self.short_cut:
            self.short_cut = self._suspects[frame.f_code].get(frame.f_lineno, "")
        return self._step

    def _read(self, frame: FrameType) -> None:
        """Look up what each name in a function stands for, so that an alias hides nothing."""
        code, outside = frame.f_code, frame.f_builtins | frame.f_globals
        uses: list[tuple[int, Any]] = []  # (line, value)
        for step in dis.get_instructions(code):
            line, name = getattr(step.positions, "lineno", 0), step.argval
            if step.opname == "IMPORT_NAME":
                uses.append((line, sys.modules.get(name)))
            elif step.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM"):
                modules = {value for _, value in uses if isinstance(value, ModuleType)}
                uses += [(line, vars(module).get(name)) for module in modules]
            elif step.opname == "LOAD_GLOBAL":
                uses.append((line, outside.get(name)))
            elif step.opname.startswith(("LOAD_DEREF", "LOAD_FAST")):
                names = name if isinstance(name, tuple) else [name]  # one step may load two
                uses += [(line, frame.f_locals.get(each)) for each in names]
        uses = [(line, unwrapped(value)) for line, value in uses]
        self._suspects[code] = {
            line: self._forbidden[id(value)] for line, value in uses if id(value) in self._forbidden
        }
        # A function that remembers its answers in a dict may have no need to call itself today.
        calls_itself = any(getattr(value, "__code__", None) is code for _, value in uses)
        if calls_itself and any(isinstance(value, dict) and value for _, value in uses):
            self.recursive.add(code)

"""Count an answer's recursive calls as it runs, and notice a line that takes a short cut.

The player's tracer must guess from the code which functions recur. A mark needs what really did.
"""

import math
import sys
from collections import Counter
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from .. import guard
from ..scenes.following import COMPREHENSIONS, is_cache
from .exercise import Exercise
from .shortcuts import forbidden, used_in
from .sources import cell_of, functions_of, unwrapped


class CallCounter:
    """Follows the functions that share the answer's notebook, and none of the library's."""

    def __init__(self, exercise: Exercise, answer: Any) -> None:
        function = unwrapped(answer)
        written = function if hasattr(function, "__globals__") else type(function).__call__
        self._names = getattr(written, "__globals__", {})  # its own, or those of its class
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
        values = [answer, *self._names.values()]
        self._caches = [value for value in values if is_cache(value) and self._owns(value)]

    def run(self, call: Callable[[], Any], case: tuple) -> Any:
        limit = self._most_calls(*case) if self._most_calls else None
        # Far past its limit, a search is stopped, so that nobody waits for a foregone verdict.
        self._patience = math.inf if limit is None else 3 * limit + 5000
        self._calls.clear()
        for cache in self._caches:  # or an earlier run would hide this one's calls
            cache.cache_clear()
        before = sys.gettrace()
        sys.settrace(self._enter)
        try:
            return call()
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
        if self._waiting[code] and code.co_name not in COMPREHENSIONS:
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
        code, uses = frame.f_code, used_in(frame)
        self._suspects[code] = {
            line: self._forbidden[id(value)] for line, value in uses if id(value) in self._forbidden
        }
        # A function that remembers its answers in a dict may have no need to call itself today.
        calls_itself = any(getattr(value, "__code__", None) is code for _, value in uses)
        if calls_itself and any(isinstance(value, dict) and value for _, value in uses):
            self.recursive.add(code)

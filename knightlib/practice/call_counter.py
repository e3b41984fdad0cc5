"""Count an answer's recursive calls as it runs, and notice a line that takes a short cut."""

import math
from collections.abc import Callable
from types import FrameType
from typing import Any

from .. import guard
from ..scenes.recorder import COMPREHENSIONS, Function, Recorder, Route, Tracer, is_cache
from .exercise import Exercise
from .shortcuts import forbidden, handed_over, used_in
from .sources import cell_of, functions_of, unwrapped


class CallCounter(Recorder):
    """Follows the functions that share the answer's notebook, and none of the library's."""

    def __init__(self, exercise: Exercise, answer: Any) -> None:
        super().__init__()
        function = unwrapped(answer)
        written = function if hasattr(function, "__globals__") else type(function).__call__
        self._names = getattr(written, "__globals__", {})  # its own, or those of its class
        self._most_calls = exercise.most_calls
        self._forbidden = forbidden(exercise, self._names, cell_of(answer))
        self._given = exercise.given.keys() - functions_of(answer).keys()
        self._suspects: dict[Function, dict[int, str]] = {}  # line -> the short cut on it
        self._helpers: set[Function] = set()  # begun afresh from inside a recursion
        self._patience = math.inf
        self.recursive: set[Function] = set()
        self.short_cut = handed_over(exercise, answer, self._names)
        values = [answer, *self._names.values()]
        self._caches = [value for value in values if is_cache(value) and self._owns(value)]

    def run(self, call: Callable[[], Any], case: tuple) -> Any:
        limit = self._most_calls(*case) if self._most_calls else None
        # Far past its limit, a search is stopped, so that nobody waits for a foregone verdict.
        self._patience = math.inf if limit is None else 3 * limit + 5000
        for cache in self._caches:  # or an earlier run would hide this one's calls
            cache.cache_clear()
        return self.follow(call)

    @property
    def calls(self) -> int:
        """How often the last run called a recursive function, other than a search's helper."""
        return sum(function.calls for function in self.recursive - self._helpers)

    def _owns(self, value: Any) -> bool:
        return getattr(unwrapped(value), "__globals__", None) is self._names

    def meet(self, frame: FrameType) -> Function | None:
        code = frame.f_code
        if frame.f_globals is not self._names or code.co_qualname.split(".")[0] in self._given:
            return None
        uses = used_in(frame)
        suspects = {line: self._forbidden[id(v)] for line, v in uses if id(v) in self._forbidden}
        if code.co_name in COMPREHENSIONS and not suspects:
            return None
        function = Function(code, closely=bool(suspects))
        self._suspects[function] = suspects
        # A function that remembers its answers in a dict may have no need to call itself today.
        calls_itself = any(getattr(value, "__code__", None) is code for _, value in uses)
        if calls_itself and any(isinstance(value, dict) and value for _, value in uses):
            self.recursive.add(function)
        return function

    def learn(self, route: Route) -> None:
        function, waiting = route.function, route.before.waiting
        if waiting[function] and function.code.co_name not in COMPREHENSIONS:
            self.recursive.add(function)
        elif any(waiting[each] > 1 for each in self.recursive):
            self._helpers.add(function)

    def tick(self, function: Function) -> None:
        if function.calls > self._patience and function in self.recursive - self._helpers:
            raise guard.Stopped("Your code was stopped: it made far too many calls.", "time")

    def begin(self, frame: FrameType, route: Route) -> Tracer:
        suspects = self._suspects[route.function]

        def trace(frame: FrameType, event: str, value: Any) -> None:
            if event == "line" and not self.short_cut:
                self.short_cut = suspects.get(frame.f_lineno, "")
            route.leave(frame, event, value)

        frame.f_trace_lines = True
        return trace

"""Follow a student's function as it runs: which functions recur, and how often each is called.

Nothing is guessed from the code. A function recurs if it starts while a call of it is waiting.
"""

import inspect
import os
import sys
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

LIBRARY = os.path.dirname(os.path.dirname(__file__)) + os.sep
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
Tracer = Callable[[FrameType, str, Any], Any]


@dataclass(eq=False, slots=True)
class Function:
    code: CodeType
    closely: bool = False  # whether each of its calls is handed to `Recorder.begin`
    calls: int = 0
    callers: set["Function"] = field(default_factory=set)  # those that waited while it ran

    @property
    def recursive(self) -> bool:
        return self in self.callers


@dataclass(eq=False, slots=True)
class Stack:
    """So many waiting calls of each function, in any order. A run meets only a few of these."""

    waiting: Counter[Function]
    routes: dict[int, "Route | None"] = field(default_factory=dict)  # by the id of the code called


@dataclass(eq=False, slots=True)
class Route:
    """The calls of one function from one stack."""

    function: Function
    before: Stack
    after: Stack
    leave: Tracer  # goes back to the stack as it was before
    calls: int = 0


class Recorder:
    """Counts calls, in memory that does not grow with their number.

    A subclass says which functions to follow, and may look at each call more closely.
    """

    def __init__(self) -> None:
        self.routes: list[Route] = []
        self.lost = False  # an error inside a tracer ends the tracing, even if it is caught
        self.stack = Stack(Counter())
        self._stacks: dict[frozenset[tuple[Function, int]], Stack] = {}
        self._known: dict[int, tuple[CodeType, Function | None]] = {}  # holds the code to its id

    def meet(self, frame: FrameType) -> Function | None:
        """A function starts for the first time. Return None to let it always run unseen."""
        raise NotImplementedError

    def learn(self, route: Route) -> None:
        """A function starts from a new stack, and so may have been found to recur."""

    def begin(self, frame: FrameType, route: Route) -> Tracer:
        """A closely followed call starts or resumes. Its tracer must end with `route.leave`."""
        raise NotImplementedError

    def tick(self, function: Function) -> None:
        """Another thousand calls of this function have begun."""

    def follow(self, call: Callable[[], Any]) -> Any:
        """Return `call()`, counting afresh."""
        for route in self.routes:
            route.calls = route.function.calls = 0
        stack, earlier, tracer = self.stack, sys.gettrace(), self._enter
        sys.settrace(tracer)
        try:
            return call()
        finally:
            self.lost = sys.gettrace() is not tracer
            sys.settrace(earlier)
            self.stack = stack

    def levels(self, functions: Collection[Function]) -> list[int]:
        """The number of calls at each depth, in the tree that these functions make."""
        counts: Counter[int] = Counter()
        for route in self.routes:
            if route.function in functions and route.calls:
                counts[sum(route.before.waiting[each] for each in functions)] += route.calls
        return [counts[depth] for depth in range(max(counts, default=-1) + 1)]

    def _enter(self, frame: FrameType, event: str, _: Any) -> Tracer | None:
        """Python calls this as any function starts, so it must be quick."""
        try:
            route = self.stack.routes[id(frame.f_code)]
        except KeyError:
            route = self._new_route(frame)
        if route is None:
            return None
        function = route.function
        self.stack = route.after
        if frame.f_trace is None:  # a generator that carries on is no new call
            route.calls += 1
            function.calls += 1
            if not function.calls % 1000:
                self.tick(function)
        frame.f_trace_lines = False
        return self.begin(frame, route) if function.closely else route.leave

    def _new_route(self, frame: FrameType) -> Route | None:
        code, before = frame.f_code, self.stack
        if id(code) not in self._known:
            self._known[id(code)] = code, self.meet(frame)
        function = self._known[id(code)][1]
        if function is None:
            before.routes[id(code)] = None
            return None
        waiting = before.waiting.copy()
        waiting[function] += 1
        after = self._stacks.setdefault(frozenset(waiting.items()), Stack(waiting))

        def leave(frame: FrameType, event: str, _: Any) -> None:
            if event == "return" and self.stack is after:  # a generator may close unannounced
                self.stack = before

        route = before.routes[id(code)] = Route(function, before, after, leave)
        function.callers.update(before.waiting)
        self.routes.append(route)
        self.learn(route)
        return route


def is_students(code: CodeType, module: dict[str, Any]) -> bool:
    """Whether a function was written by the student, not by Python or an installed package."""
    file, package = code.co_filename, str(module.get("__name__")).split(".")[0]
    installed = "site-packages" in file or "dist-packages" in file or file.startswith(LIBRARY)
    is_function = code.co_flags & inspect.CO_NEWLOCALS and code.co_name not in COMPREHENSIONS
    generated = file == "<string>" and code.co_name.startswith("__")  # by dataclasses
    return bool(is_function) and not (installed or generated or package in sys.stdlib_module_names)


def is_cache(value: Any) -> bool:
    """Whether `value` is a student's function under functools.cache or lru_cache."""
    function = hasattr(type(value), "cache_info") and inspect.unwrap(value)
    return inspect.isfunction(function) and is_students(function.__code__, function.__globals__)

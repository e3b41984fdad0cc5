"""Run a student's function, and stop it if it runs away.

`time_and_memory` raises an alarm in it, `pursuit` sees the alarm past any `except:`, and `console`
limits what it shows. This file limits how deep its calls go, and says why it was stopped.
"""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from . import console
from .pursuit import Alarm, Pursuit
from .stand_ins import SET_RECURSION_LIMIT, SLEEP
from .time_and_memory import Budget, watched

# Deep calls through functools.cache or map can crash Python: in Chromium, at a little over 400.
MOST_DEPTH = 300 if sys.platform == "emscripten" else 4000
# In a browser, Python runs at half speed at best, and watching it with no thread halves that again.
SLOWNESS = 4 if sys.platform == "emscripten" else 1

_budgets: ContextVar[tuple[Budget, ...]] = ContextVar("budgets", default=())  # innermost last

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


def run(function: Callable[..., Any], *args: Any, seconds: float = 3) -> Any:
    """Return `function(*args)`, or raise Stopped. Only the start of what it prints is shown.

    `seconds` is processor time, so a busy machine does not count against the function.
    Each call starts a thread: guard a whole search, not each of its nodes.

    >>> run(max, 56, 912)
    912
    """
    seconds *= SLOWNESS
    pursuit = Pursuit()
    budget = Budget(seconds, pursuit.alarm)
    with console.limited() as output, _limits(budget):
        try:
            return pursuit.run(watched, budget, function, args)
        except (Alarm, RecursionError, MemoryError, SystemExit, console.AskedForInput) as error:
            if not (why := _why(error, budget)):
                raise  # the alarm of an outer guard
            if why == "memory":
                traceback.clear_frames(error.__traceback__)  # frees what the loop piled up
            doing = "printing" if output.cut else "running"
            reason = _REASONS[why].format(doing=doing, seconds=seconds)
            message = f"Your code was stopped: {reason}"
            raise Stopped(message, why).with_traceback(error.__traceback__) from None


def _why(error: BaseException, budget: Budget) -> str:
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


@contextmanager
def _limits(budget: Budget) -> Iterator[None]:
    """Limit sleep, and keep the recursion limit safe even if the student has raised it."""
    depth = sys.getrecursionlimit()
    token = _budgets.set((*_budgets.get(), budget))
    try:
        with SLEEP.replaced(_sleep), SET_RECURSION_LIMIT.replaced(_set_limit):
            _set_limit(depth)
            yield
    finally:
        _budgets.reset(token)
        SET_RECURSION_LIMIT.real(depth)


# Guarded code may import a stand-in and keep it. Outside a guard, each is the real thing.
def _sleep(seconds: float) -> None:
    for budget in _budgets.get():
        budget.charge_for_sleep(seconds)
    SLEEP.real(seconds)


def _set_limit(limit: int) -> None:
    SET_RECURSION_LIMIT.real(min(limit, MOST_DEPTH) if _budgets.get() else limit)

"""A trial: what an answer did on some cases, as plain data. Nothing here knows what is right."""

import linecache
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .. import guard
from ..shortening import clipped
from .values import same, show, tally


@dataclass
class Trial:
    """It ends early at a call that is stopped, or that makes too many calls."""

    results: list[Any] = field(default_factory=list)  # what each call returned or raised
    changed: list[str] = field(default_factory=list)  # each call's argument that it should not have
    calls: int = 0  # of recursive functions, for the last result
    short_cut: str = ""  # the forbidden function that was used
    recursive: bool = False


def attempt(function: Callable[..., Any], *arguments: Any, seconds: float) -> Any:
    """What a guarded call returns, or else what it raises."""
    try:
        return guard.run(function, *arguments, seconds=seconds)
    except (Exception, guard.Stopped) as error:
        return error


def alike(a: Any, b: Any, unordered: bool = False) -> bool:
    """Whether two results are the same value, or the same failure."""
    if isinstance(a, guard.Stopped):
        return isinstance(b, guard.Stopped)
    if isinstance(a, BaseException):
        return type(a).__name__ == type(b).__name__ and str(a) == str(b)
    if unordered and isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and tally(a) == tally(b)
    return same(a, b)


def located(error: BaseException, cell: str) -> BaseException:
    """The error, with `facts`: what it says, and the last line in `cell` that led to it.

    Its traceback goes, since that of a runaway holds all that it piled up.
    """
    if "facts" in vars(error):
        return error
    facts: dict[str, str] = {}
    running = None
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == cell:
            number = number or frame.f_code.co_firstlineno
            facts = {f"Line {number}": linecache.getline(cell, number).strip()}
            running = frame if frame.f_code.co_name.isidentifier() else running
    if not isinstance(error, guard.Stopped):
        facts["Raised"] = clipped(f"{type(error).__name__}: {error}", 500)
    elif running and error.why not in ("input", "exit"):
        error.variables = {name: v for name, v in running.f_locals.items() if not callable(v)}
        if shown := [f"{name} = {show(value)}" for name, value in error.variables.items()]:
            facts["By then"] = "\n".join(shown[:8])
    vars(error)["facts"] = facts
    return error.with_traceback(None)

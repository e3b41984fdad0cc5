"""Short errors for a student's own key, ordering or bound, which runs deep inside the library."""

from collections.abc import Callable
from traceback import extract_tb
from typing import Any, TypeVar

Error = TypeVar("Error", bound=Exception)


def brief(error: Error) -> Error:
    """The same error, which a notebook will show without the library's traceback."""
    error._render_traceback_ = lambda: [f"{type(error).__name__}: {error}"]  # type: ignore[attr-defined]
    return error


def named(role: str, function: Callable[..., Any]) -> str:
    """What a function is for, and its name if it has one.

    >>> named("bound", len), named("order", lambda: 0)
    ('The bound function len', 'The order function')
    """
    name = getattr(function, "__name__", "")
    return f"The {role} function {name}" if name.isidentifier() else f"The {role} function"


def failure(role: str, function: Callable[..., Any], where: str, error: Exception) -> ValueError:
    """An error that says which function raised `error`, and on which of its own lines."""
    message = f"{named(role, function)} failed on {where}: {error!r}."
    frames = extract_tb(error.__traceback__)[1:]  # the first is the library's call
    if own := [frame for frame in frames if frame.filename == frames[0].filename]:
        message += f"\nIt was on line {own[-1].lineno}: {own[-1].line}"
    return brief(ValueError(message))


def incomparable(role: str, function: Callable[..., Any], where: str, keys: list) -> TypeError:
    """An error for a function whose results cannot be put in order."""
    return brief(
        TypeError(
            f"{named(role, function)} must return values that can be compared, such as numbers; "
            f"{where} it returned {keys!r:.200}. Does every case end in a return?"
        )
    )

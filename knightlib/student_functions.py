"""Short errors for a student's own key, ordering or bound, which runs deep inside the library."""

from collections.abc import Callable
from traceback import extract_tb
from typing import Any, TypeVar

from .shortening import shortened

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


def asked(role: str, function: Callable[..., Any], where: str, *arguments: Any) -> Any:
    """What the function returns. If it raises, name it and the line of it that did."""
    try:
        return function(*arguments)
    except Exception as error:
        message = f"{named(role, function)} failed on {where}: {error!r}."
        frames = extract_tb(error.__traceback__)[1:]  # the first is the call above
        if own := [frame for frame in frames if frame.filename == frames[0].filename]:
            message += f"\nIt was on line {own[-1].lineno}: {own[-1].line}"
        raise brief(ValueError(message)) from error


def ranked(role: str, function: Callable[..., Any], where: str, keys: dict[int, Any]) -> list[int]:
    """The squares in the order of the keys that the function gave them."""
    try:
        return sorted(keys, key=keys.__getitem__)
    except (TypeError, ValueError):
        raise unusable(
            role, function, "values that can be compared, such as numbers", where, [*keys.values()]
        ) from None


def unusable(
    role: str, function: Callable[..., Any], wanted: str, where: str, got: Any
) -> Exception:
    """An error for a function that returned the wrong kind of thing."""
    message = f"{named(role, function)} must return {wanted}; {where} it returned {shortened(got)}."
    return brief(TypeError(f"{message} Does every case end in a return?"))

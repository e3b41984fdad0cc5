"""What several lessons' checks look for in an answer."""

from typing import Any


def whole_numbers(got: Any, kinds: Any = list | tuple) -> list[int] | None:
    """The items of `got`, or None unless it is one of `kinds` and holds only whole numbers.

    >>> whole_numbers((3, 4.0)), whole_numbers("34"), whole_numbers([3.5])
    ([3, 4], None, None)
    """
    if isinstance(got, kinds) and all(type(n) in (int, float) and n % 1 == 0 for n in got):
        return [int(n) for n in got]
    return None


def path_when_stopped(got: Any) -> tuple[int, ...]:
    """The variable `path` of an answer that had to be stopped. Otherwise an empty tuple."""
    return tuple(getattr(got, "variables", {}).get("path", ()))


def goes_in_circles(got: Any, *_: Any) -> bool:
    """Whether an endless walk keeps moving, but comes back to its squares."""
    path = path_when_stopped(got)
    return len(set(path)) < len(path) and path[-1] != path[-2]

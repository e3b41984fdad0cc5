"""Checks on what a caller passes in. Each error says what was given and what is allowed."""

import operator
from collections.abc import Iterable
from numbers import Real
from typing import Any

from .shortening import shortened


def refused(wanted: str, value: Any, *, right_kind: bool = False, advice: str = "") -> Exception:
    """The error for bad input: a ValueError if it is the right kind of thing, or else a TypeError.

    >>> refused("n must be odd", 4, right_kind=True)
    ValueError('n must be odd; got 4.')
    """
    error = ValueError if right_kind else TypeError
    return error(f"{wanted}; got {shortened(value, 100)}. {advice}".strip())


def whole(name: str, value: Any, least: int | None = None, most: int | None = None) -> int:
    """Return `value` as a plain int, if it is a whole number from `least` to `most`."""
    # True counts as 1 in Python, but nobody means it as a base. numpy's integers have __index__.
    is_whole = hasattr(value, "__index__") and not isinstance(value, bool)
    if is_whole and not getattr(value, "ndim", 0):
        number = operator.index(value)
        if (least is None or number >= least) and (most is None or number <= most):
            return number
    allowed = "a whole number"
    if least is not None:
        allowed += f", {least:,} or more" if most is None else f" from {least:,} to {most:,}"
    raise refused(f"{name} must be {allowed}", value, right_kind=is_whole)


def base_or_none(base: Any) -> int | None:
    """Return a checked base, or None, which stands for no digit rule."""
    return None if base is None else whole("base", base, 2)


def leap_pair(leap: Any) -> tuple[int, int]:
    """Return a checked leap, shorter side first."""
    try:
        a, b = sorted(whole("leap", side, 0, 100) for side in leap)
        return a, whole("leap", b, 1)
    except (TypeError, ValueError) as error:
        wanted = "leap must be two whole numbers from 0 to 100, not both 0, such as (1, 2)"
        raise refused(wanted, leap, right_kind=isinstance(error, ValueError)) from None


def inches(name: str, value: Any) -> float:
    """Return a checked size for a picture."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if is_number and 0.5 <= value <= 20:
        return float(value)
    raise refused(f"{name} must be a number of inches from 0.5 to 20", value, right_kind=is_number)


def listing(name: str, value: Any, example: str) -> list:
    """Return the items of a list, or of anything like one but text."""
    if not isinstance(value, Iterable) or isinstance(value, str):
        raise refused(f"{name} must be a list, such as {example}", value)
    return list(value)


def whole_pairs(name: str, value: Any, example: str) -> list[tuple[int, int]]:
    """Return a checked list of pairs of whole numbers."""
    try:
        return [(whole(name, a), whole(name, b)) for a, b in value]
    except (TypeError, ValueError):
        wanted = f"{name} must be a list of pairs of whole numbers, such as {example}"
        raise refused(wanted, value) from None


def function_or_none(name: str, value: Any, example: str) -> None:
    """Refuse anything but a function or None."""
    if value is not None and not callable(value):
        wanted = f"{name} must be a function, named without brackets, such as {name}={example}"
        raise refused(wanted, value)

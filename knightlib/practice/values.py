"""Compare results, whatever harmless form they come in, and show them briefly."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence, Set, ValuesView
from contextlib import suppress
from typing import Any

from ..shortening import ROOM, SCALARS, shortened, size_of

_KINDS: dict[str, Any] = {
    "True or False": bool,
    "a number": int | float,
    "text": str,
    "a list or tuple": Sequence,
    "a set": Set,
    "a dict": Mapping,
}


def plain(value: Any) -> Any:
    """A copy in Python's own types: an array, a range or a generator becomes a list.

    >>> plain({"squares": range(3), "leap": (1, 2)})
    {'squares': [0, 1, 2], 'leap': (1, 2)}
    """
    if type(value) in SCALARS or isinstance(value, type):
        return value
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, Set):
        return value if isinstance(value, frozenset) else set(value)
    if hasattr(value, "_fields"):  # a named tuple keeps its names
        return value
    if isinstance(value, Sequence | ValuesView) or hasattr(value, "__next__"):
        items = [item if type(item) in SCALARS else plain(item) for item in value]
        return tuple(items) if isinstance(value, tuple) else items
    return value


def same(a: Any, b: Any) -> bool:
    """Whether two plain values are equal. A list equals a tuple of the same items.

    >>> same([(0, 1)], [[0, 1]]), same([0, 1], {0, 1})
    (True, False)
    """
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(map(same, a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    with suppress(Exception):
        return bool(a == b)
    return False


def tally(items: Sequence[Any]) -> Counter[Hashable]:
    """How often each item comes, with a list counted as the tuple of its items.

    >>> tally([[1, 2], [3]]) == tally([(3,), (1, 2)])
    True
    """
    return Counter(map(frozen, items))


def frozen(value: Any) -> Hashable:
    """A plain value in a form that can be counted."""
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    if isinstance(value, dict):
        return dict, frozenset((key, frozen(item)) for key, item in value.items())
    if isinstance(value, set):
        return frozenset(value)
    return value if isinstance(value, Hashable) else id(value)


def kind_of(value: Any) -> str:
    """What sort of thing a value is, in words."""
    other = "None" if value is None else f"of type {type(value).__name__}"
    return next((name for name, kind in _KINDS.items() if isinstance(value, kind)), other)


def show(value: Any) -> str:
    """A value for a card. A few items, such as a grid's rows, get room; a long list gets a line."""
    return shortened(value, ROOM if size_of(value) <= 20 else 70)

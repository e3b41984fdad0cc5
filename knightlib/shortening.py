"""Any value as short text: quickly, the same on every run, and without running its own code.

A student's `__repr__`, `__iter__` or `__lt__` may be slow, broken, or change the object. So a
container is read through the methods of the built-in type, and any other object by its fields.
"""

from collections import deque
from contextlib import suppress
from enum import Enum
from itertools import chain, islice
from types import BuiltinFunctionType, FunctionType, GeneratorType, MemberDescriptorType, MethodType
from typing import Any

ROOM = 400  # characters: enough for a 9 by 9 grid
SHORT = 20  # a number or a string of this many characters is never cut
MOST_ITEMS = 100
DEEPEST = 10  # containers inside one another
OBJECT = 4  # an object counts as this many of them, so it shows its neighbours but not theirs
CUT = "…"  # for want of room; what lies too deep is "..."
NUMBERS: frozenset[type] = frozenset({int, float, bool, type(None)})
SCALARS = NUMBERS | {str}
_BRACKETS: dict[Any, Any] = {list: "[]", tuple: "()", dict: "{}", set: "{}", frozenset: "{}"}
_BRACKETS |= dict.fromkeys([deque, type({}.keys()), type({}.values()), type({}.items())], "[]")
_NAMED = (type, FunctionType, BuiltinFunctionType, MethodType, GeneratorType)
# These modules' values hold nothing of the student's, so their own repr is safe.
_TRUSTED = ("fractions", "decimal", "datetime", "pathlib", "knightlib.walk")


class Described:
    """Stands for an object in another Python. Its repr is all that is known of it."""


def shortened(value: Any, room: int = ROOM, *, count: bool = True) -> str:
    """Much like repr, in about `room` characters. A container that is cut gives its `count`.

    >>> shortened({"b", "a"}), shortened(list(range(1000)), room=12), shortened(len)
    ("{'a', 'b'}", '[0, 1, 2, 3, …, 999] (1,000 items)', 'len')
    >>> from types import SimpleNamespace
    >>> shortened(SimpleNamespace(row=2, tried=[0, 1]))
    'SimpleNamespace(row=2, tried=[0, 1])'
    """
    return _written(value, room, DEEPEST, count)


def clipped(text: str, room: int) -> str:
    """The start of some text."""
    return text if len(text) <= room else text[: max(room - 1, 0)] + CUT


def is_whole(text: str) -> bool:
    """Whether nothing was left out of a shortened value."""
    return CUT not in text and "..." not in text


def size_of(value: Any) -> int:
    """The number of items in a container, or -1 for anything else."""
    base = _container_type(value)
    return base.__len__(value) if base else -1


def _container_type(value: Any) -> Any:
    for base in type(value).__mro__:
        if base in _BRACKETS:
            return base
    return None


def _written(value: Any, room: int, depth: int, count: bool) -> str:
    kind = type(value)
    if kind in SCALARS or kind in (bytes, bytearray, complex, range):
        try:
            start = value[: room + SHORT] if kind in (str, bytes, bytearray) else value
            return clipped(repr(start), max(room, SHORT))
        except ValueError:
            return "(a number too long to show)"
    if (base := _container_type(value)) and not (base is tuple and hasattr(kind, "_fields")):
        return _container(value, base, room, depth, count)
    if issubclass(kind, _NAMED):
        return str(getattr(value, "__name__", kind.__name__))
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if issubclass(kind, BaseException):
        parts = [
            _written(each, room, depth - OBJECT, count) for each in value.args[:3] if depth > 0
        ]
        return f"{kind.__name__}({', '.join(parts)})"
    if kind.__module__ == "numpy" and hasattr(kind, "tolist"):
        small = value.size <= ROOM and not value.dtype.hasobject
        return _written(value.tolist(), room, depth, count) if small else f"array({CUT})"
    if kind.__module__.startswith(_TRUSTED) or issubclass(kind, Described):
        with suppress(ValueError):  # a fraction with too many digits
            return clipped(repr(value), max(room, SHORT))
    for scalar in (int, float, str):
        if issubclass(kind, scalar):
            return clipped(scalar.__repr__(value), max(room, SHORT))
    return _object(value, room, depth, count)


def _container(value: Any, base: Any, room: int, depth: int, count: bool) -> str:
    size = base.__len__(value)
    is_set = base in (set, frozenset)
    if type(value) in (list, tuple, set) and 0 < size <= MOST_ITEMS and _holds_only(NUMBERS, value):
        try:  # the usual case, done quickly
            whole = "{" + repr(sorted(value))[1:-1] + "}" if is_set else repr(value)
            if len(whole) <= room:
                return whole
        except (TypeError, ValueError):  # None among numbers, or a number with too many digits
            pass
    if is_set and not size:
        return "set()"
    left, right = _BRACKETS[base]
    if size and depth <= 0:
        return f"{left}...{right}"

    def entry(item: Any, room: int) -> str:
        if base is dict:
            key = _written(item[0], min(room, 60), depth - 1, count)
            return f"{key}: {_written(item[1], room, depth - 1, count)}"
        return _written(item, room, depth - 1, count)

    items = list(islice(dict.items(value) if base is dict else base.__iter__(value), MOST_ITEMS))
    parts: list[str] = []
    spare = room
    for item in _in_order(items, depth) if is_set else items:
        text = entry(item, spare - 4) if spare > 0 else None
        if text is None or (parts and CUT in text):  # half an item would read as a different one
            break
        parts.append(text)
        spare -= len(text) + 2
    if len(parts) == size:
        return left + ", ".join(parts) + ("," if base is tuple and size == 1 else "") + right
    newest = []  # the item that a search has just added
    if parts and not is_set:
        last = _last(value, base)
        newest = [entry(last, max(room // 8, SHORT))]
        if len(parts) + 1 == size:
            return left + ", ".join(parts + newest) + right
    text = left + ", ".join([*parts, CUT, *newest]) + right
    return f"{text} ({size:,} items)" if count and parts else text


def _last(value: Any, base: Any) -> Any:
    if base is tuple:
        return tuple.__getitem__(value, -1)
    return next(reversed(dict.items(value)) if base is dict else base.__reversed__(value))


def _holds_only(kinds: frozenset[type], items: Any) -> bool:
    """Whether the items, or the items of short rows, are all of these kinds."""
    found = set(map(type, items))
    if found <= {list, tuple} and sum(map(len, items)) <= ROOM:
        found = set(map(type, chain.from_iterable(items)))
    return found <= kinds


def _in_order(items: list[Any], depth: int) -> list[Any]:
    if _holds_only(SCALARS, items):
        with suppress(TypeError):
            return sorted(items)
    return sorted(items, key=lambda item: _written(item, 60, min(depth - 1, OBJECT), False))


def _object(value: Any, room: int, depth: int, count: bool) -> str:
    """Every field if there is room, and otherwise those that fit."""
    name, fields = type(value).__name__, _fields(value)
    if not fields:
        return f"<{name}>"
    if depth < OBJECT:
        return f"{name}(...)"
    parts = []
    spare = room - len(name)
    for field, item in islice(fields.items(), MOST_ITEMS):
        text = f"{field}={_written(item, min(spare, room // 2), depth - OBJECT, count)}"
        if len(text) <= spare and (room >= 60 or type(item) in SCALARS):
            parts.append(text)
            spare -= len(text) + 2
    return f"{name}({', '.join(parts if len(parts) == len(fields) else [*parts, CUT])})"


def _fields(value: Any) -> dict[str, Any]:
    kind: Any = type(value)
    if issubclass(kind, tuple):
        return dict(zip(kind._fields, tuple.__iter__(value), strict=False))
    fields = {}
    for owner in kind.__mro__:
        for name, slot in vars(owner).items() if "__slots__" in vars(owner) else ():
            if type(slot) is MemberDescriptorType:
                with suppress(AttributeError):  # it has no value yet
                    fields[name] = slot.__get__(value)
    with suppress(AttributeError):
        fields |= object.__getattribute__(value, "__dict__")
    return {name: item for name, item in fields.items() if not str(name).startswith("__")}

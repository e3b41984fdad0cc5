"""A student's values as short text. Nothing here takes long, however big the value."""

import marshal
import re
from collections import deque
from itertools import chain, islice
from typing import Any

ROOM = 400  # characters: enough for a 9 by 9 grid
SHORT = 30  # a plain value of this many characters is never cut
MOST_ITEMS = 100
CUT = "…"
SCALARS = frozenset({int, float, bool, str, type(None)})
CONTAINERS = (list, tuple, set, frozenset, dict, deque)


def written(value: Any, room: int = ROOM) -> str:
    """Much like repr, but short, with sets in order, and the same on every run.

    >>> written({"b", "a"}), written(list(range(1000)), room=12), written(len)
    ("{'a', 'b'}", '[0, 1, 2, 3, …, 999] (1,000 items)', 'len')
    """
    try:
        if type(value) in SCALARS:
            return clipped(repr(value), max(room, SHORT))
        if isinstance(value, CONTAINERS) and not hasattr(value, "_fields"):
            return _container(value, room)
        if hasattr(value, "tolist") and value.size <= ROOM:  # from numpy
            return written(value.tolist(), room)
        if hasattr(value, "__name__"):  # a function, a class or a generator
            return str(value.__name__)
        if type(value).__repr__ is object.__repr__ and hasattr(value, "__dict__"):
            return type(value).__name__ + _container(vars(value), room)
        return clipped(re.sub(r" at 0x\w+", "", repr(value)), room)
    except Exception:  # a faulty __repr__, or a number with too many digits to print
        return f"<{type(value).__name__}>"


def clipped(text: str, room: int) -> str:
    return text if len(text) <= room else text[: max(room - 1, 0)] + CUT


def _container(value: Any, room: int) -> str:
    if _is_plain(value) and len(whole := repr(value)) <= max(room, SHORT):  # the usual case
        return whole
    is_set = isinstance(value, set | frozenset)
    if is_set and not value:
        return "set()"
    left, right = "{}" if is_set or isinstance(value, dict) else "[]"
    if isinstance(value, tuple):
        left, right = "(", ",)" if len(value) == 1 else ")"

    def entry(item: Any, room: int) -> str:
        if isinstance(value, dict):
            return f"{written(item, min(room, 60))}: {written(value[item], room)}"
        return written(item, room)

    items = list(islice(value, MOST_ITEMS))
    parts: list[str] = []
    spare = room
    for item in _in_order(items) if is_set else items:
        text = entry(item, spare - 4) if spare > 0 else None
        if text is None or (parts and CUT in text):  # half an item would read as a different one
            break
        parts.append(text)
        spare -= len(text) + 2
    if len(parts) == len(value):
        return left + ", ".join(parts) + right
    if not parts:
        return left + CUT + right
    # The newest item is the one that a search has just added.
    newest = [] if is_set else [entry(next(reversed(value)), room // 8)]
    if newest and len(parts) + 1 == len(value):
        return left + ", ".join(parts + newest) + right
    return f"{left}{', '.join([*parts, CUT, *newest])}{right} ({len(value):,} items)"


def _is_plain(value: Any) -> bool:
    """Whether this is a short list or tuple of scalars, or of such rows."""
    if type(value) not in (list, tuple) or len(value) > MOST_ITEMS:
        return False
    kinds = set(map(type, value))
    if kinds <= {list, tuple} and sum(map(len, value)) <= ROOM:
        kinds = set(map(type, chain.from_iterable(value)))
    return kinds <= SCALARS


def _in_order(items: list[Any]) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=written)


def fingerprint(value: Any) -> bytes | None:
    """Bytes that change when a plain container does. Much quicker to get than its text."""
    try:
        return marshal.dumps(value)
    except ValueError:  # it holds objects of other kinds
        return None


def copied(value: Any) -> Any:
    """A copy of a small container and of its rows, to compare with later. Otherwise None."""
    if type(value) not in (list, tuple, set, frozenset, dict) or len(value) > ROOM:
        return None
    if isinstance(value, list | tuple):
        return [list(item) if type(item) is list else item for item in value]
    return dict(value) if isinstance(value, dict) else set(value)


def difference(before: Any, after: Any) -> str:
    """The one small change from one copy to the next, or "" if there is no such change.

    >>> difference([1], [1, 5]), difference([[0, 0]], [[0, 4]]), difference({1, 2}, {2})
    ('+5', '[0][1]=4', '−1')
    """
    try:
        if type(before) is not type(after):
            return ""
        if isinstance(after, dict):
            keys = [key for key in after if key not in before or before[key] != after[key]]
            return f"{written(keys[0])}:{written(after[keys[0]])}" if len(keys) == 1 else ""
        if isinstance(after, set) and len(moved := before ^ after) == 1:
            return ("+" if after > before else "−") + written(moved.pop())
        return _list_difference(before, after) if isinstance(after, list) else ""
    except Exception:  # items that cannot be compared, such as arrays
        return ""


def _list_difference(before: list[Any], after: list[Any]) -> str:
    if after and after[:-1] == before:
        return "+" + written(after[-1])
    if before and before[1:] == after:
        return "−" + written(before[0])
    if len(before) != len(after):
        return ""
    changed = [i for i in range(len(after)) if before[i] != after[i]]
    if len(changed) != 1:
        return ""
    [i] = changed
    inner = difference(before[i], after[i])
    return f"[{i}]{inner}" if inner.startswith("[") else f"[{i}]={written(after[i])}"

"""The history of each value in a recording: its text, and the steps at which that changed.

A number or a string is *fixed*, so equal ones share a history with one entry. A list or the like
is *changing*: it is known by its id, so that two names for one list share a history.
"""

import marshal
from types import FunctionType, GeneratorType
from typing import Any

from ..shortening import SCALARS, shortened, size_of
from .recording import BRIEF, Recording, Value

MOST_BYTES = 6_000  # the shortened text of a larger value is quicker to get than its copy


class Histories:
    def __init__(self, recording: Recording) -> None:
        self.fixed: dict[Any, Value] = {}  # whole numbers by themselves, and the rest by text
        self.changing: dict[int, Value] = {}  # by id, as each last was
        self._kept: list[Any] = []  # so that no id is used twice
        self._histories = recording.histories
        self._steps = recording.steps.kind

    def look(self, thing: Any) -> Value:
        """A thing as it is now. If it is new or has changed, its history says so."""
        if type(thing) is int and thing in self.fixed:
            return self.fixed[thing]
        if before := self.changing.get(id(thing)):
            return self._look_again(thing, before)
        number = len(self._histories)
        if _is_fixed(thing):
            now = _value(number, thing, None)
            now = self.fixed.setdefault(thing if type(thing) is int else now.text, now)
        else:
            now = self.changing[id(thing)] = _value(number, thing, _copy(thing))
            self._kept.append(thing)
        if now.number == number:
            self._histories.append([(len(self._steps), now.text)])
        return now

    def look_for_changes(self, things: dict[int, Any]) -> bool:
        """Look at changing things, given by their ids. False if surely none has changed."""
        may_differ = False
        for key, thing in things.items():
            before = self.changing[key]
            try:  # the usual case, done quickly
                if before.copy and before.copy == marshal.dumps(thing):
                    continue
            except ValueError:  # it has been given an object of some other kind
                pass
            self._look_again(thing, before)
            may_differ = True
        return may_differ

    def _look_again(self, thing: Any, before: Value) -> Value:
        copy = before.copy and _copy(thing)
        is_same = copy == before.copy if before.copy else shortened(thing) == before.text
        if is_same:
            return before
        now = self.changing[id(thing)] = _value(before.number, thing, copy)
        if now.text != before.text:
            self._histories[now.number].append((len(self._steps), now.text))
        return now


def _value(number: int, thing: Any, copy: bytes | None) -> Value:
    text = shortened(thing)
    brief = text if len(text) <= BRIEF else shortened(thing, 14, count=False)
    return Value(number, text, brief, size_of(thing), copy)


def _is_fixed(thing: Any) -> bool:
    """Whether its text never changes. A generator must not be kept, or it would close late."""
    if type(thing) in (tuple, frozenset) and len(thing) < 100:
        return SCALARS.issuperset(map(type, thing))
    return type(thing) in SCALARS or type(thing) in (GeneratorType, FunctionType)


def _copy(thing: Any) -> bytes | None:
    """Bytes that change when plain data does. They are much quicker to get than its text."""
    try:
        copy = marshal.dumps(thing)
    except ValueError:  # it holds objects of other kinds
        return None
    return copy if len(copy) <= MOST_BYTES else None

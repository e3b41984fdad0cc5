"""Keep a recording's variables true: note each new value, and each change to an old one."""

import builtins
import marshal
from collections.abc import Sequence
from dataclasses import dataclass, field
from types import FrameType, FunctionType, GeneratorType, ModuleType
from typing import Any

from ..shortening import SCALARS, shortened, size_of
from .bytecode import Facts
from .recording import BRIEF, OUTSIDE, Recording, Value

NEAREST = 14  # waiting calls, as many as static/stack.js shows
MOST_BYTES = 6_000  # the shortened text of a larger value is quicker to get than its copy
_ABSENT = ModuleType("absent")  # like any module, it is not shown


@dataclass(slots=True)
class Scope:
    """The variables of one call."""

    number: int
    frame: FrameType
    facts: Facts
    given: dict[str, Any] = field(default_factory=dict)  # as it began, with the globals it uses
    held: dict[str, Any] = field(default_factory=dict)  # at the last step


class Variables:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._globals: dict[str, dict[str, Any]] = {}  # the names to read, each with its module
        self._outside: dict[str, Any] = {}  # what those names held at the last step
        self._fixed: dict[Any, Value] = {}  # a whole number by itself, and the rest by text
        self._changing: dict[int, Value] = {}  # by id
        self._kept: list[Any] = []  # so that no id is used twice
        self._near: Sequence[Scope] = ()  # the waiting calls that are in view
        self._read: list[Scope] = []  # those whose variables can get new values
        self._live: dict[int, Any] | None = None  # by id: all that they hold which can change

    def add_globals(self, names: list[str], module: dict[str, Any]) -> None:
        for name in names:
            if _is_data(module.get(name, vars(builtins).get(name))):
                self._globals[name] = module

    def inputs(self, scope: Scope) -> dict[str, Value]:
        """Note what a call is given."""
        module, local = scope.frame.f_globals, scope.frame.f_locals
        names = filter(self._globals.__contains__, scope.facts.globals)
        scope.given = {name: module[name] for name in names if name in module} | dict(local)
        return {name: self.look(thing) for name, thing in scope.given.items()}

    def move_to(self, waiting: list[Any]) -> None:
        """A call has begun or ended."""
        self._near = waiting[:1] + waiting[1:][-NEAREST:]
        self._read = [each for each in self._near if each.facts.shares or each is waiting[-1]]
        self._live = None

    def read(self, waiting: Sequence[Scope]) -> bool:
        """Bring the next step up to date, and say whether a list or the like may have changed."""
        for scope in self._read:
            variables, held = scope.frame.f_locals, scope.held
            for name, thing in variables.items():
                if held.get(name, _ABSENT) is not thing:
                    owner: int | None = scope.number
                    if name in scope.facts.inherited:  # a waiting call that owns it shows it
                        owned = any(name in each.frame.f_code.co_cellvars for each in waiting)
                        owner = None if owned else OUTSIDE
                    self._bind(held, name, thing, owner, name in scope.given and owner != OUTSIDE)
            if len(held) > len(variables):
                for name in held.keys() - variables.keys():
                    self._bind(held, name, _ABSENT, scope.number)
                    del held[name]
        for name, module in self._globals.items():
            if self._outside.get(name, _ABSENT) is not (thing := module.get(name, _ABSENT)):
                self._bind(self._outside, name, thing, OUTSIDE)
        changed = self._live is None
        if self._live is None:
            groups = [self._outside, *[scope.held for scope in self._near]]
            self._live = {id(x): x for g in groups for x in g.values() if id(x) in self._changing}
        for key, thing in self._live.items():
            copy = self._changing[key].copy
            if copy is None or copy != _copy(thing):
                self.look(thing)
                changed = True
        return changed

    def look(self, thing: Any) -> Value:
        """A thing as it is now. Two names for one list share a history."""
        if type(thing) is int and thing in self._fixed:
            return self._fixed[thing]
        before = self._changing.get(id(thing))
        fixed = not before and _is_fixed(thing)
        too_big = before and before.copy is None
        copy = None if fixed or too_big else _copy(thing)
        if before and copy and copy == before.copy:
            return before
        text, histories = shortened(thing), self._recording.histories
        before = self._fixed.get(text) if fixed else before
        if before and text == before.text and copy == before.copy:
            return before
        if not before:
            histories.append([])
        number = before.number if before else len(histories) - 1
        if not before or text != before.text:
            histories[number].append((len(self._recording.steps), text))
        brief = text if len(text) <= BRIEF else shortened(thing, 14, count=False)
        value = Value(number, text, brief, size_of(thing), copy)
        if fixed:
            self._fixed[text] = self._fixed[thing if type(thing) is int else text] = value
        else:
            self._changing[id(thing)] = value
            self._kept.append(thing)
        return value

    def _bind(
        self, held: dict[str, Any], name: str, thing: Any, owner: int | None, given: bool = False
    ) -> None:
        """A variable has a new value. A function is shown only if it was `given` as an argument."""
        before = held.get(name, _ABSENT)
        held[name] = thing
        is_shown = name != "_" and (type(thing) is int or given or _is_data(thing))
        number = self.look(thing).number if is_shown else -1
        if owner is not None and (is_shown or _is_data(before)):
            self._recording.bindings.append((len(self._recording.steps), owner, name, number))
        if type(thing) is not int and id(thing) in self._changing:
            self._live = None


def _is_data(thing: Any) -> bool:
    return not callable(thing) and type(thing) is not ModuleType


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

"""Keep a recording's variables true: note each new value, and each change to an old one."""

import builtins
import marshal
from dataclasses import dataclass, field
from types import FrameType, FunctionType, GeneratorType, ModuleType
from typing import Any

from ..shortening import SCALARS, shortened, size_of
from .code_facts import Facts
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
    changing: dict[str, Any] = field(default_factory=dict)  # the lists and the like among them


class Variables:
    def __init__(self, recording: Recording, waiting: list[Any]) -> None:
        self._recording = recording
        self._steps = recording.steps.kind
        self._waiting: list[Scope] = waiting
        self._globals: dict[str, dict[str, Any]] = {}  # the names to read, each with its module
        self._outside: dict[str, Any] = {}  # what those names held at the last step
        self._fixed: dict[Any, Value] = {}  # whole numbers by themselves, and the rest by text
        self._changing: dict[int, Value] = {}  # by id
        self._kept: list[Any] = []  # so that no id is used twice
        self._near: list[Scope] = []  # the waiting calls that are in view
        self._sharing: list[Scope] = []  # those whose variables can get new values
        self._live: dict[int, Any] | None = None  # by id: what the calls in view hold, if it varies

    def add_globals(self, names: list[str], module: dict[str, Any]) -> None:
        for name in names:
            if _is_data(module.get(name, vars(builtins).get(name))):
                self._globals[name] = module

    def inputs(self, scope: Scope) -> dict[str, Value]:
        """Note what a call is given."""
        module = scope.frame.f_globals
        for name in scope.facts.globals:
            if name in self._globals and name in module:
                scope.given[name] = module[name]
        scope.given.update(scope.frame.f_locals)
        return {name: self.look(thing) for name, thing in scope.given.items()}

    def moved(self) -> None:
        """A call has begun or ended."""
        waiting = self._waiting
        self._near = waiting if len(waiting) <= NEAREST else [waiting[0], *waiting[-NEAREST:]]
        self._sharing = [each for each in self._near if each.facts.shares or each is waiting[-1]]
        self._live = None

    def read(self) -> bool:
        """Bring the next step up to date, and say whether a list or the like may have changed."""
        now, bindings = len(self._steps), self._recording.bindings
        for scope in self._sharing:
            variables, held = scope.frame.f_locals, scope.held
            for name, thing in variables.items():
                if name in held and held[name] is thing:
                    continue
                if type(thing) is int and thing in self._fixed and name in scope.facts.own:
                    held[name] = thing  # the usual case, done quickly
                    bindings.append((now, scope.number, name, self._fixed[thing].number))
                else:
                    self._bind(scope, name, thing)
            if len(held) > len(variables):
                for name in held.keys() - variables.keys():
                    self._bind(scope, name, _ABSENT)
                    del held[name]
        for name, module in self._globals.items():
            if self._outside.get(name, _ABSENT) is not (thing := module.get(name, _ABSENT)):
                self._bind(None, name, thing)
        changed = self._live is None
        if self._live is None:
            self._live = {id(x): x for scope in self._near for x in scope.changing.values()}
            for thing in self._outside.values():
                if id(thing) in self._changing:
                    self._live[id(thing)] = thing
        for key, thing in self._live.items():
            try:
                copy = self._changing[key].copy
                if copy and copy == marshal.dumps(thing):
                    continue
            except ValueError:  # it has been given an object of some other kind
                pass
            self.look(thing)
            changed = True
        return changed

    def _bind(self, scope: Scope | None, name: str, thing: Any) -> None:
        """A call's variable, or a global one, has a new value."""
        held = scope.held if scope else self._outside
        before = held.get(name, _ABSENT)
        held[name] = thing
        owner: int | None = scope.number if scope else OUTSIDE
        if scope and name in scope.frame.f_code.co_freevars:  # a waiting call that owns it shows it
            owned = any(name in each.frame.f_code.co_cellvars for each in self._waiting)
            owner = None if owned else OUTSIDE
        number = -1
        if _is_data(thing) or (scope and owner == scope.number and name in scope.given):
            number = self.look(thing).number
            if id(thing) in self._changing:
                self._live = None
                if scope:
                    scope.changing[name] = thing
        if owner is not None and name != "_" and (number >= 0 or _is_data(before)):
            self._recording.bindings.append((len(self._steps), owner, name, number))

    def look(self, thing: Any) -> Value:
        """A thing as it is now. Two names for one list share a history."""
        if type(thing) is int and thing in self._fixed:
            return self._fixed[thing]
        histories = self._recording.histories
        if before := self._changing.get(id(thing)):
            copy = before.copy and _copy(thing)
            if copy and copy == before.copy:
                return before
            if not before.copy and shortened(thing) == before.text:
                return before
            now = self._changing[id(thing)] = _value(before.number, thing, copy)
            if now.text != before.text:
                histories[now.number].append((len(self._steps), now.text))
            return now
        is_fixed = _is_fixed(thing)
        now = _value(len(histories), thing, None if is_fixed else _copy(thing))
        if is_fixed:
            now = self._fixed.setdefault(thing if type(thing) is int else now.text, now)
        else:
            self._changing[id(thing)] = now
            self._kept.append(thing)
        if now.number == len(histories):
            histories.append([(len(self._steps), now.text)])
        return now


def _value(number: int, thing: Any, copy: bytes | None) -> Value:
    text = shortened(thing)
    brief = text if len(text) <= BRIEF else shortened(thing, 14, count=False)
    return Value(number, text, brief, size_of(thing), copy)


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

"""Keep a recording's variables true: at each step, note every name that has a new value.

A step can change more than the running call's own variables. It can set a global, or a waiting
call's variable through `nonlocal`, or change a list that a waiting call holds too. Reading every
waiting call would be slow, so only those *in view* are read: the first, and the newest few.
"""

import builtins
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import Any

from .code_facts import Facts
from .histories import Histories
from .recording import OUTSIDE, Recording, Value

NEAREST = 14  # waiting calls, as many as static/stack.js shows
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
        self.histories = Histories(recording)
        self._bindings = recording.bindings
        self._steps = recording.steps.kind
        self._waiting: list[Scope] = waiting
        self._globals: dict[str, dict[str, Any]] = {}  # the names to read, each with its module
        self._held_globally: dict[str, Any] = {}  # at the last step
        self._in_view: list[Scope] = []
        self._assignable: list[Scope] = []  # those in view whose variables can get new values
        self._changing: dict[int, Any] | None = None  # all in view, by id; None if out of date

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
        return {name: self.histories.look(thing) for name, thing in scope.given.items()}

    def moved(self) -> None:
        """A call has begun or ended."""
        waiting = self._waiting
        in_view = waiting if len(waiting) <= NEAREST else [waiting[0], *waiting[-NEAREST:]]
        self._in_view = in_view
        self._assignable = [each for each in in_view if each.facts.shares or each is waiting[-1]]
        self._changing = None

    def read(self) -> bool:
        """Bring the next step up to date, and say whether a list or the like may have changed."""
        fixed = self.histories.fixed
        for scope in self._assignable:
            variables, held = scope.frame.f_locals, scope.held
            for name, thing in variables.items():
                if name in held and held[name] is thing:
                    continue
                if type(thing) is int and thing in fixed and name in scope.facts.own:
                    held[name] = thing  # the usual case of `_bind`, done quickly
                    number = fixed[thing].number
                    self._bindings.append((len(self._steps), scope.number, name, number))
                else:
                    self._bind(scope, name, thing)
            if len(held) > len(variables):  # after `del`, or the end of an `except ... as`
                for name in held.keys() - variables.keys():
                    self._bind(scope, name, _ABSENT)
                    del held[name]
        for name, module in self._globals.items():
            if self._held_globally.get(name, _ABSENT) is not (thing := module.get(name, _ABSENT)):
                self._bind(None, name, thing)
        if self._changing is None:
            self._changing = self._changing_in_view()
            self.histories.look_for_changes(self._changing)
            return True
        return bool(self._changing) and self.histories.look_for_changes(self._changing)

    def _changing_in_view(self) -> dict[int, Any]:
        found = {id(thing): thing for scope in self._in_view for thing in scope.changing.values()}
        for thing in self._held_globally.values():
            if id(thing) in self.histories.changing:
                found[id(thing)] = thing
        return found

    def _bind(self, scope: Scope | None, name: str, thing: Any) -> None:
        """A call's variable, or with no `scope` a global one, has a new value."""
        held = scope.held if scope else self._held_globally
        before = held.get(name, _ABSENT)
        held[name] = thing
        owner = self._owner(scope, name) if scope else OUTSIDE
        is_given = scope and owner == scope.number and name in scope.given  # even a function shows
        number = -1
        if is_given or _is_data(thing):
            number = self.histories.look(thing).number
            if id(thing) in self.histories.changing:
                self._changing = None
                if scope:
                    scope.changing[name] = thing
        if owner is not None and name != "_" and (number >= 0 or _is_data(before)):
            self._bindings.append((len(self._steps), owner, name, number))

    def _owner(self, scope: Scope, name: str) -> int | None:
        """The call to show a variable under. None if a waiting call that owns it shows it."""
        if name not in scope.frame.f_code.co_freevars:
            return scope.number
        is_owned = any(name in each.frame.f_code.co_cellvars for each in self._waiting)
        return None if is_owned else OUTSIDE


def _is_data(thing: Any) -> bool:
    return not callable(thing) and type(thing) is not ModuleType

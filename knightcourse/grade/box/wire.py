"""Messages between the grader and its box. Either side may ask, even while it is being asked.

What leaves the box is a student's, so it is JSON of a bounded size, and never a pickle.
"""

import builtins
import json
from collections import namedtuple
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from knightlib import Walk, guard
from knightlib.practice.values import show
from knightlib.shortening import Described

LARGEST = 16 * 2**20  # bytes in one message from the box


class Line:
    """One end of the conversation. A question is the name of a method of the other's `server`."""

    def __init__(self, send: Callable[[Any], None], receive: Callable[[], Any]) -> None:
        self._send = send
        self._receive = receive
        self.server: Any = None

    def ask(self, question: str, *arguments: Any) -> Any:
        self._send([question, arguments])
        return self.listen()

    def listen(self) -> Any:
        """Answer the other side's questions, until it gives its own reply."""
        while True:
            question, content = self._receive()
            if question is None:
                return content
            self._send([None, getattr(self.server, f"on_{question}")(*content)])


def encode(value: Any) -> str:
    """One line of text. An object that is not plain data keeps only its looks.

    >>> decode(encode({(1, 2): [{3}, None]}))
    {(1, 2): [{3}, None]}
    """
    return json.dumps(_tagged(value), separators=(",", ":")) + "\n"


def _tagged(value: Any) -> Any:
    kind = type(value)
    if kind is int:
        return value if value.bit_length() < 64 else {"int": [hex(value)]}
    if kind in (bool, float, str, type(None)):
        return value
    if kind is list:
        return [_tagged(item) for item in value]
    tag, parts = _parts(value)
    return {tag: [_tagged(part) for part in parts]}


def _parts(value: Any) -> tuple[str, Any]:
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return "named", [type(value).__name__, value._fields, *value]
    if isinstance(value, dict):
        return "dict", value.items()
    for kind in (list, tuple, set, frozenset):
        if isinstance(value, kind):
            return kind.__name__, value
    if isinstance(value, Fraction):
        return "fraction", value.as_integer_ratio()
    if isinstance(value, complex):
        return "complex", [value.real, value.imag]
    if isinstance(value, Walk):
        return "walk", [value.squares, value.base, value.leap]
    if isinstance(value, guard.Stopped):
        variables = {name: _start_of(each) for name, each in value.variables.items()}
        return "stopped", [str(value), value.why, variables, vars(value).get("facts", {})]
    if isinstance(value, BaseException):
        family = [kind.__name__ for kind in type(value).__mro__]
        return "error", [family, str(value)[:2000], vars(value).get("facts", {})]
    return "other", [type(value).__name__, show(value)]


def _start_of(value: Any) -> Any:
    """A runaway's variables may be huge, or hold themselves."""
    if isinstance(value, list | tuple):
        return [item for item in value[:5000] if isinstance(item, int)]
    return value if isinstance(value, int | float | None) else show(value)


def decode(text: str | bytes) -> Any:
    return json.loads(text, object_hook=_untagged)


def _untagged(tagged: dict[str, list]) -> Any:
    [(tag, parts)] = tagged.items()
    return _MAKERS[tag](*parts)


def _stopped(message: str, why: str, variables: dict, facts: dict) -> guard.Stopped:
    stopped = guard.Stopped(message, why)
    vars(stopped).update(variables=variables, facts=facts)
    return stopped


def _error(family: list[str], message: str, facts: dict) -> Exception:
    """A stand-in with the error's name and words, of the nearest kind that is built in."""
    kinds = [vars(builtins).get(name) for name in family if "Group" not in name]
    base = next((k for k in kinds if isinstance(k, type) and issubclass(k, Exception)), Exception)
    members = {"__init__": Exception.__init__, "__str__": Exception.__str__}
    error = type(family[0], (base,), members)(message)
    error.facts = facts
    return error


_MAKERS: dict[str, Callable[..., Any]] = {
    "int": lambda digits: int(digits, 16),
    "list": lambda *items: list(items),
    "tuple": lambda *items: items,
    "set": lambda *items: set(items),
    "frozenset": lambda *items: frozenset(items),
    "dict": lambda *pairs: dict(pairs),
    "named": lambda name, fields, *items: namedtuple(name, fields, rename=True)(*items),
    "fraction": lambda top, bottom: Fraction(int(top), int(bottom)),
    "complex": complex,
    "walk": Walk,
    "stopped": _stopped,
    "error": _error,
    "other": lambda name, looks: type(name, (Described,), {"__repr__": lambda _: str(looks)})(),
}

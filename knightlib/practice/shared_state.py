"""What one call of an answer leaves behind for the next: global variables and default values."""

import inspect
from copy import copy
from types import FunctionType
from typing import Any

from .sources import functions_of, names_in, unwrapped
from .values import same

DEFAULT = (
    "The default value of `{0}` is made once, and every call shares it, so each call finds what "
    "the last one left there. Write `{0}=None`, and make a new one inside the function."
)
GLOBAL = (
    "`{0}` is made once, outside your function, so each call finds what the last one left there. "
    "Make it inside the function that the check calls, and pass it to any helper."
)


class Leftovers:
    """Remembers those values as they are before a check."""

    def __init__(self, answer: Any) -> None:
        self._names: dict[str, Any] = getattr(unwrapped(answer), "__globals__", {})
        self._defaults: dict[str, Any] = {}
        used = sorted(self._names.keys() & names_in(*functions_of(answer).values()))
        for function in map(unwrapped, [answer, *(self._names[name] for name in used)]):
            if inspect.isfunction(function):
                self._defaults |= _defaults_of(function)
        places = [(DEFAULT, self._defaults, name) for name in self._defaults]
        places += [(GLOBAL, self._names, name) for name in used]
        self._saved = [
            (message.format(name), scope, name, copy(scope[name]))
            for message, scope, name in places
            if isinstance(scope[name], list | set | dict | int | float | None)
        ]

    @property
    def messages(self) -> list[str]:
        """What would be said about each of the values, if it changed."""
        return [message for message, *_ in self._saved]

    def put_back(self, only: str = "") -> list[str]:
        """Undo what calls have changed, and return a message about each thing that was.

        `only` is the message of the one thing to put back.
        """
        messages = []
        for message, scope, name, old in self._saved:
            now = scope.get(name)
            if only not in ("", message) or same(now, old):
                continue
            messages.append(message)
            if isinstance(now, list) and isinstance(old, list):
                now[:] = old
            elif isinstance(now, set | dict) and type(now) is type(old):
                now.clear()
                now.update(old)
            else:
                scope[name] = copy(old)
        return messages


def _defaults_of(function: FunctionType) -> dict[str, Any]:
    """inspect.signature would work out the annotations too, which may name what is not there."""
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    pairs = zip(reversed(names), reversed(function.__defaults__ or ()), strict=False)
    return dict(pairs) | (function.__kwdefaults__ or {})

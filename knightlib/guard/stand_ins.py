"""Put a stand-in in place of one of Python's functions, under every name that it has.

Setting `time.sleep` is not enough: after `from time import sleep`, a student has a variable of
their own that holds the real one. The garbage collector can list all such variables.
"""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CellType
from typing import Any, NamedTuple


class _Variable(NamedTuple):
    home: dict[str, Any] | CellType  # a module's names, or the cell of an enclosing function
    name: str = ""

    def holds(self, value: Any) -> bool:
        if isinstance(self.home, dict):
            return self.home.get(self.name) is value
        return self.home != CellType() and self.home.cell_contents is value

    def set(self, value: Any) -> None:
        if isinstance(self.home, dict):
            self.home[self.name] = value
        else:
            self.home.cell_contents = value


class Replaceable:
    """A function of Python's own, and the variables that are known to hold it."""

    def __init__(self, real: Callable[..., Any]) -> None:
        self.real = real
        self._variables: list[_Variable] = []
        self._other_references = 0  # from lists and the like, when last counted

    @contextmanager
    def replaced(self, stand_in: Callable[..., Any]) -> Iterator[None]:
        """Afterwards, a variable that has meanwhile been given some other value keeps it."""
        variables = self._holders()
        try:
            for variable in variables:
                variable.set(stand_in)
            yield
        finally:
            for variable in variables:
                if variable.holds(stand_in):
                    variable.set(self.real)

    def _holders(self) -> list[_Variable]:
        """Searching all memory is slow, so it is done only if the function has a new reference."""
        found = [variable for variable in self._variables if variable.holds(self.real)]
        if sys.getrefcount(self.real) - len(found) > self._other_references:
            found = self._variables = list(self._search_memory())
        self._other_references = sys.getrefcount(self.real) - len(found)
        return found

    def _search_memory(self) -> Iterator[_Variable]:
        for home in gc.get_referrers(self.real):
            if type(home) is CellType:
                yield _Variable(home)
            elif type(home) is dict and ("__name__" in home or "__builtins__" in home):
                names = [name for name, value in home.copy().items() if value is self.real]
                yield from (_Variable(home, name) for name in names)


SLEEP = Replaceable(time.sleep)
SET_RECURSION_LIMIT = Replaceable(sys.setrecursionlimit)

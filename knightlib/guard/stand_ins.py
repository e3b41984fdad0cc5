"""Put one function in place of another, under every name that `from ... import` has given it."""

import gc
import sys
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
        self._others = 0  # how many references were not variables, when last counted

    @contextmanager
    def replaced(self, stand_in: Callable[..., Any]) -> Iterator[None]:
        variables = self._find()
        try:
            for variable in variables:
                variable.set(stand_in)
            yield
        finally:
            for variable in variables:
                if variable.holds(stand_in):
                    variable.set(self.real)

    def _find(self) -> list[_Variable]:
        """Searching all memory is slow, so it is done only if a reference is unaccounted for."""
        found = [variable for variable in self._variables if variable.holds(self.real)]
        if sys.getrefcount(self.real) - len(found) > self._others:
            found = self._variables = list(self._search())
        self._others = sys.getrefcount(self.real) - len(found)
        return found

    def _search(self) -> Iterator[_Variable]:
        for home in gc.get_referrers(self.real):
            if type(home) is CellType:
                yield _Variable(home)
            elif type(home) is dict and ("__name__" in home or "__builtins__" in home):
                names = [name for name, value in home.copy().items() if value is self.real]
                yield from (_Variable(home, name) for name in names)

"""Which functions `watch` follows: the student's own, if they can lead to recursion."""

import dis
import inspect
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from types import CodeType
from typing import Any

LIBRARY = os.path.dirname(os.path.dirname(__file__)) + os.sep
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
BUILT_IN_METHODS = {name for kind in (list, set, dict, str) for name in dir(kind)}


def is_students(code: CodeType, module: Mapping[str, Any]) -> bool:
    """Whether a function was written by the student, not by Python or an installed package."""
    file, package = code.co_filename, str(module.get("__name__")).split(".")[0]
    installed = "site-packages" in file or "dist-packages" in file or file.startswith(LIBRARY)
    is_function = code.co_flags & inspect.CO_NEWLOCALS and code.co_name not in COMPREHENSIONS
    generated = file == "<string>" and code.co_name.startswith("__")  # by dataclasses
    return bool(is_function) and not (installed or generated or package in sys.stdlib_module_names)


def names_in(code: CodeType, methods: bool = True) -> Iterator[str]:
    """The names from outside that a function uses, in its own lines or in those nested in it."""
    yield from code.co_freevars
    for before, this in pairwise(dis.get_instructions(code)):
        if this.opname in ("LOAD_GLOBAL", "STORE_GLOBAL"):
            yield this.argval
        elif methods and this.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            # In `def remove(self, x): self.queens.remove(x)`, the second remove is the list's.
            own = this.argval not in BUILT_IN_METHODS or before.argval == "self"
            yield from [this.argval] if own else []
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from names_in(inner, methods)


def inside_comprehensions(code: CodeType) -> set[int]:
    """Where a function's bytecode is in the loop of a comprehension, which deserves no steps.

    Since Python 3.12 a comprehension is no function of its own, so its turns would be traced.
    """
    offsets: set[int] = set()
    starting = False
    for instruction in dis.get_instructions(code):
        starting |= instruction.opname == "LOAD_FAST_AND_CLEAR"
        if starting and instruction.opname == "FOR_ITER":
            offsets.update(range(instruction.offset, instruction.argval + 1))
            starting = False
    return offsets


def own_function(value: Any) -> Any:
    """The student's function that `value` is, or caches, or else None."""
    while inspect.ismethod(value) or is_cache(value):
        value = value.__func__ if inspect.ismethod(value) else value.__wrapped__
    if inspect.isfunction(value) and is_students(value.__code__, value.__globals__):
        return value
    return None


def is_cache(value: Any) -> bool:
    """Whether `value` was made by functools.cache or lru_cache."""
    return hasattr(type(value), "cache_info")


def leads_to_recursion(code: CodeType, module: Mapping[str, Any], local: Mapping[str, Any]) -> bool:
    """Whether a function calls itself, or names another that leads to recursion.

    This reads the names in the code, so it is known at the first call, even for a base case.
    """
    cleared: set[CodeType] = set()

    def search(code: CodeType, scope: Mapping[str, Any], callers: list[CodeType]) -> bool:
        if code in callers:
            return True
        if code in cleared:
            return False
        names = set(names_in(code))
        if code.co_name in names:
            return True
        if not callers:  # it may have been handed a function to call
            names |= local.keys()
        for name in names:
            if function := own_function(scope.get(name)):
                theirs = {**methods, **function.__globals__, **_closure(function)}
                if search(function.__code__, theirs, [*callers, code]):
                    return True
        cleared.add(code)
        return False

    methods = vars(type(local["self"])) if "self" in local else {}
    return search(code, {**methods, **module, **local}, []) or any(
        inner.co_name in names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)
    )


def _closure(function: Any) -> dict[str, Any]:
    found = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            found[name] = cell.cell_contents
    return found

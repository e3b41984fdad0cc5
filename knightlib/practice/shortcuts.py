"""The functions that an exercise forbids, and where a function or a value uses them."""

import ast
import builtins
import dis
import inspect
import linecache
import pkgutil
import re
import sys
import traceback
from types import CodeType, FrameType
from typing import Any, NamedTuple

from .exercise import Exercise
from .sources import cell_of, names_in, unwrapped


class Cell(NamedTuple):
    names: dict[str, Any]  # those of its notebook
    file: str


def forbidden(exercise: Exercise, names: dict[str, Any], cell: str = "") -> dict[int, str]:
    """The id of each forbidden function, with its name. A plain name is looked up in `names`.

    A function that the answer's own `cell` defines is the student's, whatever it is called.
    """
    found = {}
    for name in exercise.forbid:
        if "." in name:
            full = f"knightlib{name[2:]}" if name.startswith("kl.") else name
            function = pkgutil.resolve_name(full)
        else:
            function = names.get(name, vars(builtins).get(name))
        if function is not None and ("." in name or cell_of(function) != (cell or None)):
            found[id(unwrapped(function))] = name
    return found


def handed_over(exercise: Exercise, answer: Any, names: dict[str, Any]) -> str:
    """The forbidden function, if any, that is itself given as the answer: `ring_of = kl.ring`."""
    cell = cell_of(answer)
    source = "".join(linecache.getlines(cell))
    is_own_cell = re.search(rf"^(def )?{exercise.name}\b", source, re.MULTILINE)
    return forbidden(exercise, names, cell if is_own_cell else "").get(id(unwrapped(answer)), "")


def used_in(frame: FrameType) -> list[tuple[int, Any]]:
    """(line, value) for each name that a running function uses, so that an alias hides nothing."""
    return _uses(frame.f_code, frame.f_builtins | frame.f_globals, frame.f_locals)


def _uses(code: CodeType, outside: dict[str, Any], local: Any) -> list[tuple[int, Any]]:
    uses: list[tuple[int, Any]] = []
    for step in dis.get_instructions(code):
        line, name = getattr(step.positions, "lineno", 0), step.argval
        if step.opname == "IMPORT_NAME":
            uses.append((line, sys.modules.get(name)))
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM"):
            modules = {value for _, value in uses if inspect.ismodule(value)}
            uses += [(line, vars(module).get(name)) for module in modules]
        elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            uses.append((line, outside.get(name)))
        elif step.opname.startswith(("LOAD_DEREF", "LOAD_FAST")):
            names = name if isinstance(name, tuple) else [name]  # one step may load two
            uses += [(line, local.get(each)) for each in names]
    return [(line, unwrapped(value)) for line, value in uses]


def short_cut_to(value: Any, exercise: Exercise, made_in: Cell | None = None) -> str:
    """The forbidden function, if any, by which a cell made this value: by default the running one.

    The value was made before the check began, so the cell is read, not watched.
    """
    names, cell = made_in or _running_cell(exercise.name)
    if exercise.name not in names or names[exercise.name] is not value:
        return ""
    try:
        statements = ast.parse("".join(linecache.getlines(cell))).body
        codes = [compile(ast.Module(_makers(exercise.name, statements), []), cell, "exec")]
    except SyntaxError:
        return ""
    banned = forbidden(exercise, names, cell)
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        for _, used in _uses(code, vars(builtins) | names, {}):
            if name := banned.get(id(used)):
                return name
            is_own = inspect.isfunction(used) and used.__globals__ is names
            if is_own and used.__name__ not in exercise.given and used.__code__ not in codes:
                codes.append(used.__code__)
    return ""


def _running_cell(name: str) -> Cell:
    """The innermost cell that is running and has this name, or else an empty one."""
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if frame.f_code.co_name == "<module>" and name in frame.f_globals:
            return Cell(frame.f_globals, frame.f_code.co_filename)
    return Cell({}, "")


def _makers(name: str, statements: list[ast.stmt]) -> list[ast.stmt]:
    """The statements that go into a variable. A line that only tests it does not."""
    wanted = {name}
    found = []
    for statement in reversed(statements):
        changed = set(map(_changed_by, ast.walk(statement)))
        if wanted & changed and not isinstance(statement, ast.FunctionDef):
            found.append(statement)
            wanted.update(names_in(statement))
    return found


def _changed_by(node: ast.AST) -> str:
    """The variable in `x = `, `x[i] = ` or a statement such as `x.append(...)`."""
    match node:
        case ast.Name(name, ast.Store()) | ast.Subscript(ast.Name(name), _, ast.Store()):
            return name
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append" | "extend" | "add"))):
            return name
    return ""

"""A notebook's code as separate statements, and which of them an answer depends on.

Running only those skips the demonstrations, and keeps a broken cell from spoiling the others.
"""

import ast
import dis
import linecache
import re
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from textwrap import dedent
from types import CodeType
from typing import NamedTuple

IMPORTS = ast.Import | ast.ImportFrom
DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
DISPLAY = re.compile(r"(figures|widgets|plt|practice)\.")
SETTING = re.compile(r"sys\.(setrecursionlimit|path\.)|[\w.]+\.seed\(|from \S+ import \*")

NOT_PYTHON = re.compile(r"\s*%%(?!time|capture|prun)")
TIMED = re.compile(r"^([ \t]*)%time[ \t]+", re.MULTILINE)
MAGIC = re.compile(
    r"^([ \t]*)(?:%%?[a-z].*|![^=].*|\?.*|[\w.]+\?\??|pip install .*)$", re.MULTILINE
)


@dataclass(frozen=True, eq=False)
class Statement:
    cell: int  # counted from 1
    node: ast.stmt
    text: str  # with its layout and comments taken out
    code: CodeType
    reads: set[str]  # global names, with those in the bodies of its functions
    sets: set[str]

    @property
    def place(self) -> str:
        return f"{self.code.co_filename} {self.node.lineno} {self.text[:80]}"

    @cached_property
    def values(self) -> set[str]:
        """The names that it sets to anything but a function, a class or an import."""
        fixed = set()
        for node in ast.walk(self.node):
            if isinstance(node, ast.alias):
                fixed.add(node.asname or node.name.split(".")[0])
            elif isinstance(node, DEFINITIONS):
                fixed.add(node.name)
        return self.sets - fixed


class Program(NamedTuple):
    cells: list[str]
    statements: list[Statement]  # of the cells that are Python
    errors: dict[int, str]  # what is wrong with each of the others


def parse(name: str, cells: list[str]) -> Program:
    statements, errors = [], {}
    for number, source in enumerate(cells, 1):
        try:
            statements += _parse_cell(f"<{name}, cell {number}>", number, source)
        except SyntaxError as error:
            line = (error.text or "").strip()[:200]
            errors[number] = f"{type(error).__name__} on line {error.lineno}: {error.msg}\n{line}"
        except (ValueError, RecursionError, MemoryError) as error:
            errors[number] = f"Python cannot read it: {error}"
    return Program(cells, statements, errors)


def _parse_cell(file: str, number: int, source: str) -> list[Statement]:
    source = dedent(re.sub("\r\n?", "\n", source))
    try:
        tree = ast.parse(source)
    except SyntaxError:  # take out IPython's magic, and keep the lines' numbers
        source = "" if NOT_PYTHON.match(source) else MAGIC.sub(r"\1pass", TIMED.sub(r"\1", source))
        tree = ast.parse(source)
    # Marking reads a function's source from here, as it does in a notebook.
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    statements = []
    for node in (part for whole in tree.body for part in _one_import_each(whole)):
        code = compile(ast.Module([node], []), file, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        sets = names(code, "STORE") | names(code, "DELETE")
        if isinstance(node, ast.Assign):  # search.calls = 0 changes search
            sets |= {ast.unparse(t.value) for t in node.targets if isinstance(t, ast.Attribute)}
        statements.append(Statement(number, node, ast.unparse(node), code, names(code), sets))
    return statements


def _one_import_each(node: ast.stmt) -> Iterator[ast.stmt]:
    """A package that the student has and the grader lacks must not take the others with it."""
    if isinstance(node, IMPORTS):
        for alias in node.names:
            part = copy(node)
            part.names = [alias]
            yield part
    else:
        yield node


def names(code: CodeType, action: str = "LOAD") -> set[str]:
    """The global names that some code, or a function in it, can load, store or delete.

    >>> names(compile("def f(a): return a + b", "", "exec"))
    {'b'}
    """
    wanted = (f"{action}_NAME", f"{action}_GLOBAL")
    found = {step.argval for step in dis.get_instructions(code) if step.opname in wanted}
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    return found.union(*(names(each, action) for each in inner))


def needed_for(wanted: Iterable[str], statements: list[Statement]) -> list[Statement]:
    """The statements that can make a difference to these names, in their order.

    >>> code = ["a, b = [], 1", "c = 2", "a.append(b)", "while c: pass"]
    >>> [statement.text for statement in needed_for({"a"}, parse("", code).statements)]
    ['a, b = ([], 1)', 'a.append(b)']
    """
    statements = [each for each in statements if not _is_display(each)]
    values = {name for each in statements for name in each.values}
    changes = {each: each.sets | (_in_reach(each, statements) & values) for each in statements}
    chosen = {each for each in statements if SETTING.match(each.text)}
    needed = set(wanted).union(*(each.reads for each in chosen))
    while more := {each for each in statements if each not in chosen and changes[each] & needed}:
        chosen |= more
        # What it sets may be a second name for part of something that is needed.
        needed = needed.union(*(each.reads | each.sets for each in more))
    return [each for each in statements if each in chosen]


def _is_display(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Expr) and bool(DISPLAY.match(statement.text))


def _in_reach(statement: Statement, statements: list[Statement]) -> set[str]:
    """The names that running it can get at, through the functions that it calls too."""
    if isinstance(statement.node, DEFINITIONS | IMPORTS):
        return set()
    functions = {each for each in statements if isinstance(each.node, DEFINITIONS)}
    reached = set(statement.reads)
    while called := {each for each in functions if each.sets & reached}:
        functions -= called
        reached = reached.union(*(each.reads | each.sets for each in called))
    return reached

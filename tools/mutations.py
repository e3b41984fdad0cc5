"""Every small change to a piece of code: the slips that a student makes, one at a time."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from copy import copy
from difflib import ndiff
from typing import Any

# No operator becomes ** or <<: one huge power cannot be interrupted.
OPERATORS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Eq],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
NAMES = {"min": "max", "max": "min", "any": "all", "all": "any"}
WRAPPERS = {"abs", "list", "sorted", "reversed"}  # calls that are easily left out
ONE_ITEM = ("list({})[:1]", "list({})[-1:]")
OFF_BY_ONE = ("({}) + 1", "({}) - 1")
NEVER_NEGATIVE = re.compile(r"(\blen\(.*\)) (<= 0|in \(0, -1\))")  # other ways to write == 0


def mutants(source: str) -> dict[str, str]:
    """The source of each mutant, under a name that says what changed.

    >>> mutants("a and b")
    {'a and b => a': 'a', 'a and b => b': 'b', 'a and b => a or b': 'a or b'}
    """
    tree = ast.parse(source)
    original = ast.unparse(tree)
    named, seen = {}, Counter[str]()
    for mutant in dict.fromkeys(map(ast.unparse, _changed(tree))):
        if NEVER_NEGATIVE.sub(r"\1 == 0", mutant) != NEVER_NEGATIVE.sub(r"\1 == 0", original):
            name = _name(original, mutant)
            seen[name] += 1
            named[name if seen[name] == 1 else f"{name} ({seen[name]})"] = mutant
    return named


def _name(original: str, mutant: str) -> str:
    lines = list(ndiff(original.splitlines(), mutant.splitlines()))
    old, new = (" ".join(line[2:].strip() for line in lines if line[0] == sign) for sign in "-+")
    return f"{old} => {new}"


def _changed(node: ast.AST) -> Iterator[ast.AST]:
    """The tree with one change, to its root or to anything below."""
    if isinstance(node, ast.JoinedStr):  # the wording of a message
        return
    yield from _slips(node)
    for field, value in ast.iter_fields(node):
        if isinstance(value, ast.AST):
            yield from (_with(node, field, new) for new in _changed(value))
        elif isinstance(value, list):
            for i, item in enumerate(value):
                if isinstance(item, ast.AST):
                    yield from (_with(node, field, new, i) for new in _changed(item))


def _slips(node: ast.AST) -> Iterator[ast.AST]:
    """What this one node might have been."""
    yield from (other() for other in OPERATORS.get(type(node), ()))
    yield from _dropped(node)
    yield from _bounds(node)
    yield from _fewer_items(node)
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Name(id=name) if name in NAMES:
            yield ast.Name(NAMES[name])
        case ast.Continue():
            yield ast.Break()
        case ast.Return(value=ast.Tuple(elts=[first, second])):
            yield ast.Return(ast.Tuple([second, first]))


def _dropped(node: ast.AST) -> Iterator[ast.AST]:
    """A test, a term, a step or a copy left out."""
    match node:
        case ast.If() | ast.IfExp():
            yield from (_with(node, "test", ast.Constant(always)) for always in (False, True))
        case ast.comprehension(ifs=[_, *_]):
            yield _with(node, "ifs", [])
        case ast.BoolOp(values=values):
            for i in reversed(range(len(values))):
                yield _with(node, "values", values[:i] + values[i + 1 :])
        case ast.Compare(left=left, ops=[first, second], comparators=[middle, right]):
            yield from (
                ast.Compare(left, [first], [middle]),
                ast.Compare(middle, [second], [right]),
            )
        case ast.BinOp(left=left, right=right):
            yield from (left, right)
        case ast.UnaryOp(operand=part) | ast.Call(func=ast.Attribute(value=part, attr="copy")):
            yield part
        case ast.Call(func=ast.Name(id=name), args=[part]) if name in WRAPPERS:
            yield part
        case ast.Call(keywords=[_, *_]):
            yield _with(node, "keywords", [])
        case ast.Subscript(value=part, slice=ast.Slice()):
            yield part
        case ast.Expr(value=ast.Call()) | ast.AugAssign() | ast.Delete() | ast.Break():
            yield ast.Pass()
        case ast.Assign(targets=[ast.Subscript()]):
            yield ast.Pass()


def _bounds(node: ast.AST) -> Iterator[ast.AST]:
    """A number, or an end of a range or slice, out by one."""
    match node:
        case ast.Constant(value=int(value)) if not isinstance(value, bool):
            yield from (_parsed(str(value + step)) for step in (1, -1))
        case ast.Compare(ops=[ast.Eq() | ast.NotEq() as op], comparators=[ast.Constant(int(n))]):
            among = ast.In() if isinstance(op, ast.Eq) else ast.NotIn()
            for also in (n - 1, n + 1):
                yield ast.Compare(node.left, [among], [_parsed(f"{n}, {also}")])
        case ast.Call(func=ast.Name(id="range"), args=ends):
            for i, end in enumerate(ends[:2]):
                yield from (_with(node, "args", new, i) for new in _shifted(end))
            if len(ends) == 1:
                yield _with(node, "args", [ast.Constant(1), *ends])
        case ast.Slice():
            for field in ("lower", "upper"):
                if end := getattr(node, field):
                    yield from (_with(node, field, new) for new in _shifted(end))


def _shifted(end: ast.expr) -> list[ast.expr]:
    """An end that is or ends in a number needs nothing here: that number is changed itself."""
    last = end.right if isinstance(end, ast.BinOp) else getattr(end, "operand", end)
    return [] if isinstance(last, ast.Constant) else _filled(OFF_BY_ONE, end)


def _fewer_items(node: ast.AST) -> Iterator[ast.AST]:
    """A loop or a test that looks at only some of the items."""
    match node:
        case ast.For(iter=items) | ast.comprehension(iter=items):
            forms = (*ONE_ITEM, "list({})[1:]", "list({})[:-1]")
            yield from (_with(node, "iter", new) for new in _filled(forms, items))
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[items]):
            yield from (_with(node, "comparators", [new]) for new in _filled(ONE_ITEM, items))
        case ast.Call(func=ast.Name(id="set"), args=[items]):
            yield from (_with(node, "args", [new]) for new in _filled(ONE_ITEM, items))
        case ast.Call(func=ast.Attribute(attr="digit_set")):
            digits = _parsed(ast.unparse(node).replace("digit_set", "digits", 1))
            yield from _filled(("set({}[:1])", "set({}[-1:])", "(set({}) - {{0}})"), digits)


def _with(node: ast.AST, field: str, value: Any, index: int | None = None) -> ast.AST:
    """A copy of `node` with a new value for one field, or for one item of it."""
    if index is not None:
        items = getattr(node, field)
        value = [*items[:index], value, *items[index + 1 :]]
    setattr(changed := copy(node), field, value)
    return changed


def _filled(forms: tuple[str, ...], part: ast.expr) -> list[ast.expr]:
    return [_parsed(form.format(ast.unparse(part))) for form in forms]


def _parsed(expression: str) -> ast.expr:
    return ast.parse(expression, mode="eval").body

"""Copy the helpers that a lesson teaches to where its checks can use them.

    python -m tools.taught

A helper is written once, in the notebook. Checks also run where there are no notebooks, so a
content module says `from knightlib.content.from_lesson06 import is_safe`, and this writes that
module: the names asked for, and whatever they need, just as the lesson has them.
"""

import ast
import dis
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

from knightcourse.notebook import lesson_paths, read

CONTENT = Path(__file__).parents[1] / "knightlib" / "content"
HEAD = '''"""Copied from {0} by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off'''


def modules() -> dict[Path, str]:
    """Each module that the content imports from a lesson, and what it should hold."""
    trees = [ast.parse(path.read_bytes()) for path in sorted(CONTENT.glob("lesson*.py"))]
    imports = [node for tree in trees for node in tree.body if isinstance(node, ast.ImportFrom)]
    found = {}
    for lesson in lesson_paths():
        name = f"from_lesson{lesson.name[:2]}"
        asking = [node for node in imports if node.module == f"knightlib.content.{name}"]
        if wanted := [alias.name for node in asking for alias in node.names]:
            found[CONTENT / f"{name}.py"] = copied(lesson, wanted)
    return found


def copied(lesson: Path, wanted: list[str]) -> str:
    """The statements of a lesson that make these names, and the names that those use."""
    statements = list(_statements(lesson))
    needed: set[str] = set()
    names = list(wanted)
    for name in names:
        makers = {text: node for text, node in statements if name in _made_by(node)}
        if len(makers) > 1 or (not makers and name in wanted):
            raise ValueError(f"{lesson.name} must define {name} once; found {len(makers)}.")
        for text in makers.keys() - needed:
            needed.add(text)
            names += _globals_of(compile(text, lesson.name, "exec"))
    in_order = dict.fromkeys(text for text, _ in statements if text in needed)
    return "\n\n\n".join([HEAD.format(lesson.name), *in_order]) + "\n"


def _statements(lesson: Path) -> Iterator[tuple[str, ast.stmt]]:
    """Each with its text. An exercise's cell holds only a stub, so it is left out."""
    for cell in read(lesson).cells:
        if cell.cell_type == "code" and "exercise" not in cell.metadata.get("tags", []):
            lines = cell.source.splitlines()
            for node in ast.parse(cell.source).body:
                first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
                yield "\n".join(lines[first - 1 : node.end_lineno]), node


def _made_by(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [alias.asname or alias.name.partition(".")[0] for alias in node.names]
    targets = node.targets if isinstance(node, ast.Assign) else []
    return [part.id for each in targets for part in ast.walk(each) if isinstance(part, ast.Name)]


def _globals_of(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield step.argval
        elif isinstance(step.argval, CodeType):
            yield from _globals_of(step.argval)


def main() -> None:
    wanted = modules()
    for path in set(CONTENT.glob("from_lesson*.py")) - wanted.keys():
        path.unlink()
    for path, text in wanted.items():
        if not path.exists() or path.read_bytes() != text.encode():
            path.write_bytes(text.encode())
            print(f"Wrote {path.name}.")


if __name__ == "__main__":
    main()

"""In the box: a real IPython shell, which goes on to the next statement after an error."""

import ast
import io
from collections.abc import Callable, Iterator
from copy import copy
from typing import Any

from IPython.core.interactiveshell import ExecutionResult, InteractiveShell
from IPython.core.magics import ScriptMagics
from IPython.utils.text import SList
from traitlets.config import Config

SETTINGS = Config(HistoryManager={"enabled": False}, InteractiveShell={"display_page": True})


class Shell(InteractiveShell):
    may_run: Callable[[ast.stmt], bool]  # is asked before each statement
    ran: Callable[[ast.stmt, str, BaseException | None], None]  # is told its cell's file, and error
    wants_program: Callable[[], None]

    async def run_ast_nodes(self, nodelist: list, cell_name: str, **options: Any) -> bool:  # type: ignore[override]
        for statement in one_import_each(nodelist):
            if self.may_run(statement):
                result = ExecutionResult(None)
                options |= {"interactivity": "none", "result": result}
                await super().run_ast_nodes([statement], cell_name, **options)
                self.ran(statement, cell_name, result.error_before_exec or result.error_in_exec)
        return False

    def system(self, command: str) -> None:  # type: ignore[override]
        """A `!` command that fails is no error in a notebook, so it is none here."""
        self.wants_program()

    def getoutput(self, command: str, **_: Any) -> SList:  # type: ignore[override]
        self.wants_program()
        return SList()

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        """%%bash and its like would wait for their program for ever."""
        if magic_name in ("script", *ScriptMagics(self).script_magics):
            return self.wants_program()
        return super().run_cell_magic(magic_name, line, cell)

    def showtraceback(self, *_: Any, **__: Any) -> None:
        """Nobody reads it, and it is slow to make."""


class Nowhere(io.TextIOBase):
    """For what a notebook prints."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        return len(text)


def one_import_each(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """A package that the student has and the box lacks must not take the others with it."""
    for statement in statements:
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                part = copy(statement)
                part.names = [alias]
                yield part
        else:
            yield statement

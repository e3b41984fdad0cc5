"""The console of guarded code: it may show only so much, and cannot ask for input or leave."""

import builtins
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

MOST_OUTPUT = 4000  # in characters; a new line counts as 80, and a picture as 500


class AskedForInput(BaseException):
    """Raised in place of waiting for somebody to type."""


class Allowance:
    """How much more the guarded thread may show."""

    def __init__(self) -> None:
        self.left = MOST_OUTPUT
        self.cut = False
        self.stdout = sys.stdout
        self.thread: int | None = threading.get_ident()

    def end(self) -> None:
        self.thread = None  # whoever kept one of the streams may write freely again

    def capped(self, show: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *args, **kwargs: self.covers(500) and show(*args, **kwargs)

    def covers(self, cost: int) -> bool:
        if threading.get_ident() != self.thread:
            return True
        self.left -= cost
        if self.left < 0 and not self.cut:
            self.cut = True
            self.stdout.write("\n[The rest of the output is not shown.]\n")
        return not self.cut


class _Capped:
    """A text stream that goes quiet when the allowance ends."""

    def __init__(self, real: Any, allowance: Allowance) -> None:
        self._real = real
        self._allowance = allowance

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def write(self, text: str) -> int:
        if self._allowance.covers(len(text) + 80 * text.count("\n")):
            self._real.write(text)
        return len(text)

    def flush(self) -> None:
        if self._allowance.covers(0):
            self._real.flush()


@contextmanager
def limited() -> Iterator[Allowance]:
    """Cap what this thread prints and displays, and make `input` and `exit` raise at once."""
    allowance = Allowance()
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    with ExitStack() as undo:

        def swap(names: dict[str, Any], name: str, real: Any, stand_in: Any) -> None:
            undo.callback(names.update, {name: real})
            names[name] = stand_in

        undo.callback(allowance.end)
        for name, stream in {"stdout": sys.stdout, "stderr": sys.stderr}.items():
            swap(vars(sys), name, stream, _Capped(stream, allowance))
        if publisher := getattr(shell, "display_pub", None):
            for name in ("publish", "clear_output"):
                method = getattr(publisher, name)
                swap(vars(publisher), name, method, allowance.capped(method))
        for names in (vars(builtins), getattr(shell, "user_ns", {})):
            for name, stand_in in {"input": _ask, "exit": sys.exit, "quit": sys.exit}.items():
                if _is_pythons_own(names.get(name)):
                    swap(names, name, names[name], stand_in)
        yield allowance


def _is_pythons_own(value: Any) -> bool:
    """False for a student's variable or function of the same name, such as a maze's `exit`."""
    return callable(value) and getattr(value, "__module__", None) != "__main__"


def _ask(prompt: object = "") -> str:
    raise AskedForInput

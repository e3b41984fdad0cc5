"""A drill's small program: how it is written, given its input, changed and run."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from inspect import cleandoc
from random import Random
from typing import Any, NamedTuple

from ..scenes.recording import Recording
from ..scenes.step_recorder import StepRecorder

MOST_STEPS = 1_500  # lines, calls and returns; a right program takes far fewer
PRUNE = "  # prune"  # ends the line `if TEST:`, and the next line returns


class Run(NamedTuple):
    """A program with its input. Its answer is what `call` returns, or leaves in `kept_in`."""

    lines: list[str]
    call: str
    kept_in: str

    def changed(self, new: Mapping[int, str]) -> "Run":
        """With other text in some lines, each at its old indentation."""
        lines = self.lines.copy()
        for place, text in new.items():
            lines[place] = lines[place].removesuffix(lines[place].lstrip()) + text.strip()
        return self._replace(lines=lines)

    def line_with(self, text: str) -> int:
        [place] = [place for place, line in enumerate(self.lines) if text in line]
        return place

    def outcome(self) -> tuple[str, int]:
        """What it does, in words, and in how many steps. A changed program may do anything.

        >>> Run(["def f(n):", "    return 6 // n"], "f(2)", "").outcome()
        ('returns `3`', 3)
        """
        steps = 0

        def count(*_: Any) -> Any:
            nonlocal steps
            steps += 1
            if steps > MOST_STEPS:  # not a time, so that a busy computer deals the same
                raise TimeoutError
            return count

        earlier = sys.gettrace()
        try:
            names = self._defined()
            sys.settrace(
                lambda frame, *_: count() if frame.f_code.co_filename == "<drill>" else None
            )
            result = eval(self.call, names)
        except TimeoutError:
            return f"is still running when we stop it, after {MOST_STEPS:,} steps", steps
        except NameError as error:
            return f"raises `{type(error).__name__}`, as a variable has no value yet", steps
        except Exception as error:
            return f"raises `{type(error).__name__}`", steps
        finally:
            sys.settrace(earlier)
        if self.kept_in:
            return f"ends with `{self.kept_in}` equal to `{names[self.kept_in]}`", steps
        return f"returns `{result!r}`", steps

    def record(self) -> Recording:
        return StepRecorder().record(eval, self.call, self._defined())

    def _defined(self) -> dict[str, Any]:
        names = {"__name__": "drill"}
        exec(compile("\n".join(self.lines), "<drill>", "exec"), names)
        return names


@dataclass(frozen=True, eq=False)
class Program:
    """`draw` gives its input: each value fills its `{name}` in `call`, or else gets a line on top.

    A slip is some text in one line, and what a student might write there. `safe` and `unsafe` are
    other tests for the prune, each with the reason; a question uses one only if a run agrees.
    """

    purpose: str
    code: str
    call: str
    draw: Callable[[Random], dict[str, Any]]
    slips: list[tuple[str, str]]
    kept_in: str = ""
    safe: Mapping[str, str] = field(default_factory=dict)
    unsafe: Mapping[str, str] = field(default_factory=dict)

    def with_input(self, rng: Random) -> Run:
        texts = {name: repr(value) for name, value in self.draw(rng).items()}
        top = [f"{name} = {text}" for name, text in texts.items() if f"{{{name}}}" not in self.call]
        lines = [*top, *[""] * bool(top), *cleandoc(self.code).splitlines()]
        return Run(lines, self.call.format(**texts), self.kept_in)

    def slips_in(self, run: Run) -> list[tuple[int, str]]:
        """Each slip's line, and that line as it would then read."""
        places = [(run.line_with(old), old, new) for old, new in self.slips]
        return [(at, run.lines[at].replace(old, new).strip()) for at, old, new in places]

"""What exercises and quizzes are written with. docs/exercises.md shows how."""

import ast
import linecache
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any

import knightlib

from ..inputs import refused

Code = str | tuple[str, str]  # source text, or (old, new): the solution with one thing changed
DRAWS = 300  # random cases, for an exercise that can draw them


class TooManyCalls(Exception):
    """Stands for a result that took more recursive calls than `most_calls` allows."""

    def __init__(self, calls: int, limit: int) -> None:
        super().__init__(calls, limit)
        self.calls = calls
        self.limit = limit


@dataclass(frozen=True)
class Mistake:
    """A wrong answer, and what to say to a student whose answer behaves like it.

    With `when(got, *case)`, it is said instead to anyone whose first failure passes that test.
    One result shows no cause, so such a message gives a symptom and asks a question.

    >>> Mistake(("n + 1", "n"), "A range stops just before its end.").sample
    ('n + 1', 'n')
    """

    sample: Code
    message: str
    when: Callable[..., Any] | None = None


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """The answer is the last name that `solution` defines: a function or a value.

    >>> Exercise(id="double", solution="def double(n): return 2 * n", cases=range(5)).name
    'double'
    """

    id: str
    solution: str = ""
    hints: Sequence[str] = ()
    reasoning: str = ""
    cases: Sequence[Any] = ()  # arguments for a function, smallest first
    judge: Callable[..., str | None] | None = None  # (got, *case) -> what is wrong, or None
    unordered: bool = False  # whether a list's items may come in any order
    draw: Callable[[random.Random], Any] | None = None  # makes one small random case
    brute_force: Callable[..., Any] | None = None  # (*case) -> the right result of a drawn case
    better: Callable[..., str | None] | None = None  # (got, *case) -> the answer that was lost
    mistakes: Sequence[Mistake] = ()
    other: Code | None = None  # a right answer in another style
    faulty: Code | None = None  # a bug hunt's stub
    given: Mapping[str, Any] = field(default_factory=dict)  # names from earlier cells, besides kl
    picture: Callable[..., Any] | None = None  # (got, *case) -> a Picture of the failure
    forbid: Sequence[str] = ()  # short cuts, such as "kl.greedy_walk" or "itertools.product"
    recursive: bool = False  # whether an answer must use recursion
    most_calls: Callable[..., int | None] | None = None  # (*case) -> a limit on recursive calls
    unchanged: Sequence[str] = ()  # parameters that a call must leave as it found them
    watch: Callable[..., dict[str, Any]] | None = None  # (*case) -> keywords for widgets.watch
    stub: str = ""  # the code that a student starts from, if no lesson's notebook holds it
    expected: Sequence[Any] = ()  # each case's result, in a handout, which has no solution
    limits: Sequence[int | None] = ()  # and each case's `most_calls`

    def __post_init__(self) -> None:
        code = self.solution or self.stub
        if not code or not isinstance(code, str):
            wanted = 'solution must be code in quotes, such as "def double(n): return 2 * n"'
            raise refused(wanted, code)
        for name in ("hints", "cases", "mistakes", "forbid", "unchanged"):
            value = getattr(self, name)
            if isinstance(value, str) or not isinstance(value, Sequence):
                raise refused(f"{name} must be a list, even of one item", value)
        if self.limits:
            object.__setattr__(self, "most_calls", self._listed_limit)

    def _listed_limit(self, *case: Any) -> int | None:
        return self.limits[self.arguments().index(case)]

    def source(self, code: Code | None = None) -> str:
        """`code`, or else the solution, as a student would type it."""
        if not isinstance(code, tuple):
            return dedent(code or self.solution).strip()
        old, new = code
        if (count := self.source().count(old)) != 1:
            raise ValueError(f"{old!r} must occur once in {self.id}'s solution; found {count}.")
        return self.source().replace(old, new)

    @property
    def name(self) -> str:
        """What the answer is called."""
        last = self._last_statement()
        return last.name if isinstance(last, ast.FunctionDef) else last.targets[0].id

    @property
    def parameters(self) -> list[str] | None:
        """The names of the answer's parameters, or None if it is not a function."""
        last = self._last_statement()
        return [each.arg for each in last.args.args] if isinstance(last, ast.FunctionDef) else None

    def _last_statement(self) -> Any:
        return ast.parse(self.source(self.solution or self.stub)).body[-1]

    def build(self, code: Code | None = None) -> Any:
        """Run `code`, or else the solution, as a cell of its own, and return its answer."""
        source = self.source(code)
        names = {"kl": knightlib, **self.given}
        file = f"<{self.id} {hash(source)}>"
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        exec(compile(source, file, "exec"), names)
        if self.name not in names:
            raise ValueError(f"it must define `{self.name}`, as the solution does")
        return names[self.name]

    def arguments(self) -> list[tuple]:
        """Each case as a tuple. A value is checked once, with no arguments."""
        return [_as_tuple(case) for case in self.cases] or [()]

    def drawn(self) -> list[tuple]:
        """The random cases, smallest first. They are the same each time."""
        if not self.draw:
            return []
        dice = random.Random(self.id)
        cases = [_as_tuple(self.draw(dice)) for _ in range(DRAWS)]
        return sorted({repr(case): case for case in cases}.values(), key=length_of)

    def rules(self, cases: list[tuple]) -> dict[str, Any]:
        """The fields that running an answer on these cases needs. None gives a result away."""
        fields = {
            "id": self.id,
            "cases": cases if self.cases else [],
            "forbid": self.forbid,
            "recursive": self.recursive,
            "unchanged": self.unchanged,
            "limits": [self.most_calls(*case) for case in cases] if self.most_calls else [],
        }
        return {name: value for name, value in fields.items() if value}


def length_of(case: tuple) -> int:
    """How much there is to read in a case."""
    return len(repr(case))


def _as_tuple(case: Any) -> tuple:
    return case if isinstance(case, tuple) else (case,)


@dataclass(frozen=True)
class Choice:
    """A question with choices. `wrong` maps each wrong choice to its explanation.

    >>> Choice("odd", "Which is odd?", "7", "It is 2 × 3 + 1.", {"8": "That is 2 × 4."}).right
    '7'
    """

    id: str
    text: str
    right: str
    why: str
    wrong: Mapping[str, str]


@dataclass(frozen=True)
class Typed:
    """A question whose answer is a whole number, typed in decimal or else as a numeral in `base`.

    `wrong` explains known wrong answers: each is a number, or the very text that is typed.

    >>> Typed("subsets", "A set has 3 items. How many subsets?", 8, "Each is in or out.").right
    8
    """

    id: str
    text: str
    right: int
    why: str
    wrong: Mapping[Any, str] = field(default_factory=dict)
    base: int | None = None

"""What a watched function did, as plain data. `StepRecorder.record` makes one."""

from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import accumulate, compress
from types import CodeType
from typing import Any, NamedTuple

BRIEF = 32  # characters
OUTSIDE = -1  # the number of the "call" that holds the global variables
History = list[tuple[int, str]]  # (step, the value's text from that step on)
Binding = tuple[int, int, str, int]  # (step, call, variable, its new history, or -1 if it is gone)


class Value(NamedTuple):
    """A value at one moment."""

    number: int  # of its history: the same for two names of one list
    text: str
    brief: str  # the text, or a much shorter form if that is longer than BRIEF
    size: int  # the number of items, or -1 if it is no container
    copy: bytes | None  # for marshal.loads, if it is a small container of plain data


@dataclass(slots=True)
class Call:
    parent: int  # -1 if no call was waiting
    code: CodeType
    inputs: dict[str, Value]  # as it began: its arguments, and what it uses from outside
    result: Value | None = None  # None if it never returned
    yielded: list[Value] = field(default_factory=list)


class Steps(NamedTuple):
    """A list for each fact about a step. An object for each step would be much slower."""

    kind: list[str]  # call, line, return, yield, resume, close, error, raise, spy or end
    call: list[int]
    line: list[int]  # in the function's file; at a "line" step, it has not run yet
    detail: list[str]  # what was returned, yielded, raised or said
    picture: list[int]
    cached: list[int]  # how many calls functools.cache has answered so far


@dataclass
class Recording:
    """Calls are numbered as they begin. A waiting call's variables are kept up to date while it is
    the first call, or among the newest `variables.NEAREST`.
    """

    calls: list[Call] = field(default_factory=list)
    steps: Steps = field(default_factory=lambda: Steps([], [], [], [], [], []))
    histories: list[History] = field(default_factory=list)
    bindings: list[Binding] = field(default_factory=list)
    printed: list[tuple[int, str]] = field(default_factory=list)  # (step, text)
    # The rest tells of the whole run, which may have gone on after the last step.
    counts: dict[CodeType, int] = field(default_factory=dict)  # the calls of each function
    levels: list[int] = field(default_factory=list)  # the calls at each depth
    exact: bool = True  # False if there were more calls than these
    result: str = ""  # such as "returned 5"
    trouble: str = ""  # or else why it did not return
    limit: str = ""  # why the steps end before the run did

    def variables(self, call: int, step: int) -> dict[str, str]:
        """The text of each of a call's variables at one step."""
        named = {
            name: new for at, owner, name, new in self.bindings if owner == call and at <= step
        }
        histories = {name: self.histories[value] for name, value in named.items() if value >= 0}
        return {
            name: history[bisect_right(history, step, key=lambda entry: entry[0]) - 1][1]
            for name, history in histories.items()
        }

    def keep(self, codes: set[CodeType], length: int) -> None:
        """Keep what these functions did in the first `length` steps, and add an "end" step."""
        steps = self.steps
        calls: list[Call] = []
        numbers = {OUTSIDE: OUTSIDE}  # of each call that is kept
        nearest = {OUTSIDE: OUTSIDE}  # of each call, or of the last kept call that waits for it
        for old, call in enumerate(self.calls[: steps.kind[:length].count("call")]):
            call.parent = nearest[old] = nearest[call.parent]
            if call.code in codes:
                numbers[old] = nearest[old] = len(calls)
                calls.append(call)
        kept = [call in numbers for call in steps.call[:length]]
        now = list(accumulate(kept, initial=0))  # each old step's new number, or the next one's
        now[length:] = [now[length] + 1] * (len(steps.kind) + 1 - length)  # after the end
        self.calls = calls
        columns: list[list[Any]] = [list(compress(column, kept)) for column in steps]
        self.steps = Steps(*([*column, column[-1]] for column in columns))
        self.steps.call[:] = map(numbers.__getitem__, self.steps.call)
        self.steps.kind[-1] = "end"
        used = {name for code in codes for name in code.co_names + code.co_freevars}
        used.update(name for call in calls for name in call.inputs)
        self.histories = [[(now[at], text) for at, text in each] for each in self.histories]
        self.printed = [(now[at], text) for at, text in self.printed]
        self.bindings = [
            (now[at], numbers[call], name, value)
            for at, call, name, value in self.bindings
            if call in numbers and (call != OUTSIDE or name in used)
        ]

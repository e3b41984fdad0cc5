"""Every step of a recording is true: generated recursions, against a log that they keep themselves.

This needs only the standard library, so any Python can run it: python -m tests.test_recorder 2000
"""

import random
import sys
from textwrap import indent
from warnings import catch_warnings

from knightlib.scenes.step_recorder import StepRecorder

FUNCTION = """
def {name}(n, box, *, up):
    me = log.begin("{name}", n, box, up)
    count = 0
    def bump():
        {bump}
    log.readers[me] = lambda: dict(n=n, box=box, count=count)
{body}
    return n + count
"""
HELPERS = """
def helper(box):
    box[0].append(len(box[0]) % 3)
def each(n):
    if n:
        yield n
        yield from each(n - 1)
class Quiet:
    def __enter__(self): pass
    def __exit__(self, *error): pass
"""
SIMPLE = [
    "bump()",
    "count += 2",
    "helper(box)",
    "box[0][:] = box[0][1:]",
    "box = [box[0]]",
    "log.look()",
    "log.look()",
    "if n == 0: raise KeyError(me)",
    "if n == 1: raise ValueError(me)",
    "if n == 0: next(iter(()))",
    "if n == 0: return None",
    "for value in each(2): break",
    "count += sum(each(2))",
]
CALLS = [
    "if n: count += log.call({name}, n - 1, box, up=me) or 0",
    "if n: log.call(table['{name}'], n - 1, [box[0]], up=me)",
    "[log.call({name}, n - 1, box, up=me) for _ in range(min(n, 1))]",
    "if n: log.call({name}, n - 1, box, up=me, before=bump)",
]
AROUND = [
    "try:\n{0}\nexcept KeyError:\n{1}",
    "try:\n{0}\nexcept ValueError:\n{1}\n    raise",
    "try:\n{0}\nfinally:\n{1}",
    "with Quiet():\n{0}\n{1}",
]
# `log.call` belongs to no student, like a library's function that calls back.
LOG = """
class Log:
    def __init__(self):
        self.calls, self.waiting, self.readers, self.looks = [], [], {}, []
    def begin(self, name, n, box, up):
        self.calls.append([name, up, repr(n), repr(box), None])
        self.waiting.append(len(self.calls) - 1)
        return len(self.calls) - 1
    def call(self, function, *arguments, up, before=int):
        before()
        me = len(self.calls)
        try:
            result = function(*arguments, up=up)
            self.calls[me][4] = ("return", repr(result))
            return result
        except Exception as error:
            self.calls[me][4] = ("raise", repr(error))
            raise
        finally:
            self.waiting.pop()
    def look(self):
        seen = {me: {k: repr(v) for k, v in self.readers[me]().items()} for me in self.waiting}
        self.looks.append(seen)
"""


def block(chance, depth=2):
    lines = []
    for _ in range(chance.randint(1, 3)):
        roll = chance.random()
        if roll < 0.3 and depth:
            parts = [indent(block(chance, depth - 1), "    ") for _ in range(2)]
            lines.append(chance.choice(AROUND).format(*parts))
        elif roll < 0.55:
            lines.append(chance.choice(CALLS).format(name=chance.choice("fg")))
        else:
            lines.append(chance.choice(SIMPLE))
    return "\n".join(lines)


def check(seed):
    """Returns the number of calls that were compared."""
    chance = random.Random(seed)
    source = HELPERS + "".join(
        FUNCTION.format(
            name=name,
            bump=chance.choice(["pass", "nonlocal count; count += 1"]),
            body=indent(block(chance), "    "),
        )
        for name in "fg"
    )
    source += (
        "def top():\n    try:\n        log.call(f, 2, [[]], up=-1)\n    except Exception: pass"
    )
    library = {}
    exec(compile(LOG, "site-packages/log.py", "exec"), library)
    library["Log"].__call__ = print  # like a function, it is not shown
    log = library["Log"]()
    names = {"log": log}
    with catch_warnings(action="ignore"):  # of `return` inside `finally`
        exec(compile(source, "<cell>", "exec"), names)
    names["table"] = {"f": names["f"], "g": names["g"]}
    recording = StepRecorder().record(names["top"])
    if recording.limit:
        return 0

    # The log's calls of the functions in the tree. One that led to no recursion may be left out.
    shown = {code.co_name for code in recording.counts}
    for name, up, *_ in log.calls:
        while up >= 0:
            assert log.calls[up][0] != name or name in shown
            up = log.calls[up][1]
    true = [me for me, call in enumerate(log.calls) if call[0] in shown]
    told = [n for n, call in enumerate(recording.calls) if call.code.co_name in ("f", "g")]
    number = dict(zip(true, told, strict=True))
    steps = list(zip(*recording.steps, strict=True))[:-1]
    last = {call: (kind, detail) for kind, call, _, detail, *_ in steps}
    for me, at in number.items():
        name, up, n, box, outcome = log.calls[me]
        call = recording.calls[at]
        assert (call.code.co_name, call.inputs["n"].text, call.inputs["box"].text) == (name, n, box)
        assert call.parent == number.get(up, 0)
        assert last[at] == outcome, (me, last[at], outcome)

    lines = source.splitlines()
    looks = [
        at
        for at, (kind, _, line, *_) in enumerate(steps)
        if kind == "line" and lines[line - 1].strip() == "log.look()"
    ]
    seen = [look for look in log.looks if list(look)[-1] in number]
    for at, look in zip(looks, seen, strict=True):
        for me, variables in look.items():
            assert variables.items() <= recording.variables(number[me], at).items(), (me, at)
    assert sum(recording.levels) == sum(recording.counts.values()) == len(recording.calls)
    return len(number)


def test_every_step_is_true(programs=100):
    compared = 0
    for seed in range(programs):
        try:
            compared += check(seed)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert compared > 2 * programs


if __name__ == "__main__":
    test_every_step_is_true(int(sys.argv[1]))
    print(f"Python {sys.version.split()[0]}: all true")

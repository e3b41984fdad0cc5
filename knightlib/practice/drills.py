"""Fresh problems about small programs, for drills and exams. Every answer comes from a run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations
from random import Random

from ..scenes.questions import STARTS, Calls, questions
from ..scenes.recording import Recording
from ..words import counted
from .catalog import lesson_numbered
from .programs import PRUNE, Program, Run

KINDS = {
    "trace": "trace it",
    "count": "count the nodes",
    "pruned": "find the first prune",
    "safe": "judge a prune",
    "broken": "fix the broken line",
    "order": "put lines in order",
    "move": "make the greedy move",
}
DRILLED = ("00", "01", "02", "03", "06", "07", "12", "13", "14", "16")
HARDEST = 2


@dataclass(frozen=True)
class Problem:
    """Its words are Markdown. If not `chosen`, the answer is a number, and `wrong` is not shown."""

    text: str
    right: str
    why: str
    wrong: Mapping[str, str]
    chosen: bool = True
    kind: str = ""
    code: str = ""
    tree: Sequence[tuple[int, str]] = ()  # each call's parent and label, in the order made
    calls: int = 0


Asker = Callable[[Random, int], Problem | None]  # None if what it drew makes no good problem


def kinds_of(lesson: str) -> list[str]:
    return list(lesson_numbered(lesson).drill)


def deal(lesson: str, kind: str, level: int, rng: Random) -> Problem:
    """A problem of one of a lesson's kinds, at a level from 0 to HARDEST.

    >>> deal("06", "count", 0, Random(1)).right.isdigit()
    True
    """
    ask: Asker = lesson_numbered(lesson).drill[kind]
    while not (problem := ask(rng, level)):
        pass
    return replace(problem, kind=kind)


def choices(problem: Problem) -> list[str]:
    """The right answer and the wrong ones, shuffled in the same way every time."""
    found = sorted([problem.right, *problem.wrong])
    Random(problem.code + problem.text).shuffle(found)
    return found


def numbered(code: str) -> str:
    return "\n".join(f"{n:2}  {line}" for n, line in enumerate(code.splitlines(), 1))


def about(programs: list[Program], kinds: str, steps: Sequence[int]) -> dict[str, Asker]:
    """An asker for each of these kinds. Level k has runs of `steps[k]` to `steps[k + 1]` steps."""
    prunes = [program for program in programs if PRUNE in program.code]

    def ask(kind: str, rng: Random, level: int) -> Problem | None:
        program = rng.choice(prunes if kind in ("pruned", "safe") else programs)
        run = program.with_input(rng)
        if not steps[level] <= run.outcome()[1] < steps[level + 1]:
            return None
        return _MAKERS[kind](program, run, rng, level)

    return {kind: partial(ask, kind) for kind in kinds.split()}


def _showing(run: Run, recording: Recording, problem: Problem) -> Problem:
    """A problem, with its program and the tree of its calls."""
    named, pruned = Calls(recording), _pruned_calls(run, recording)
    tree = []
    for number, call in enumerate(recording.calls):
        label = named.label(number).partition("(")[2].removesuffix(")").removesuffix(", …")
        result = f" → {call.result.text}" if call.result and call.code in named.answering else ""
        tree.append((call.parent, label + result + " (pruned)" * (number in pruned)))
    code = problem.code or "\n".join(run.lines)
    return replace(problem, code=code, tree=tree if len(tree) > 1 else (), calls=len(tree))


def _pruned_calls(run: Run, recording: Recording) -> list[int]:
    after = [number + 1 for number, line in enumerate(run.lines, 1) if line.endswith(PRUNE)]
    steps = zip(*recording.steps[:3], strict=True)
    return [call for kind, call, line in steps if kind == "line" and line in after]


def _some(wrong: Mapping[str, str], right: str) -> dict[str, str]:
    return dict([each for each in wrong.items() if each[0] != right][:3])


def _trace(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    recording = run.record()
    if len(recording.calls) == 1 or rng.random() < 0.2:
        return _whole_run(program, run, recording, rng)
    names = [Calls(recording).label(number) for number in range(len(recording.calls))]
    asked = [each for each in questions(recording) if len(each.wrong) > 1]
    if not asked or "" in names:
        return None
    question = rng.choice(asked[len(asked) * level // 4 :])
    kinds, calls = recording.steps.kind, recording.steps.call
    last = max(step for step in range(question.after + 1) if kinds[step] in ("call", "return"))
    here, before = names[question.call], names[calls[last]]
    if names.count(here) > 1 or names.count(before) > 1:  # the words must name one moment
        return None
    moment = f"`{here}` has just started"
    if kinds[last] == "return":
        moment = f"`{before}` has just returned to `{here}`"
    text = {
        "call": f"Stop when {moment}. What comes next?",
        "undo": f"Stop when {moment}. {question.text}",
        "return": f"What does `{here}` return?",
    }[question.kind]

    def as_code(choice: str) -> str:
        if choice.startswith(STARTS):
            return f"{STARTS}`{choice.removeprefix(STARTS)}`"
        return choice if question.kind == "call" else f"`{choice}`"

    wrong = {as_code(choice): why for choice, why in question.wrong.items()}
    problem = Problem(
        f"Trace `{run.call}`. {text}", as_code(question.right), program.purpose, wrong
    )
    return _showing(run, recording, problem)


def _whole_run(program: Program, run: Run, recording: Recording, rng: Random) -> Problem | None:
    right = f"It {run.outcome()[0]}"
    wrong = {}
    for place, line in rng.sample(program.slips_in(run), len(program.slips)):
        if (outcome := run.changed({place: line}).outcome()[0]).startswith(("returns", "leaves")):
            wrong[f"It {outcome}"] = f"It would, if line {place + 1} were `{line}`."
    problem = Problem(f"What does `{run.call}` do?", right, program.purpose, _some(wrong, right))
    return _showing(run, recording, problem) if len(problem.wrong) > 1 else None


def _count(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    recording = run.record()
    calls, levels = len(recording.calls), recording.levels
    pruned = len(_pruned_calls(run, recording))
    leaves = calls - len({call.parent for call in recording.calls[1:]})
    wrong = {
        str(leaves): "That is the number of leaves. Every other call is a node too.",
        str(calls - pruned): "That is too few by the pruned calls. Each of those is a node too.",
        str(calls - 1): "That is one too few. Did you count the first call?",
    }
    text = f"How many nodes are in the tree of `{run.call}`? Count every call, the first one too."
    why = f"Level by level, there are {' + '.join(map(str, levels))}."
    problem = Problem(text, str(calls), why, _some(wrong, str(calls)), chosen=False)
    return _showing(run, recording, problem) if calls > 2 else None


def _pruned(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    recording = run.record()
    pruned = _pruned_calls(run, recording)
    names = [f"`{Calls(recording).label(number)}`" for number in range(len(recording.calls))]
    # With only one prune, a look at each choice's arguments would find it.
    if (
        len(pruned) <= min(level, 1)
        or not pruned[0]
        or "``" in names
        or len(set(names)) < len(names)
    ):
        return None
    first = pruned[0]
    wrong = {names[call]: "That call is pruned too, but later." for call in pruned[1:3]}
    others = [call for call in range(1, len(names)) if call not in pruned]
    for call in sorted(others, key=lambda call: abs(call - first))[:3]:
        wrong[names[call]] = "The prune's test is false in that call."
    line = run.line_with(PRUNE) + 1
    text = f"Trace `{run.call}`. Which call is the first that line {line} prunes?"
    why = (
        f"It is call number {first + 1}. In all, line {line} prunes {counted(len(pruned), 'call')}."
    )
    problem = Problem(text, names[first], why, _some(wrong, names[first]))
    return _showing(run, recording, problem) if len(problem.wrong) > 1 else None


def _safe(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    place = run.line_with(PRUNE)
    reasons = {**program.safe, **program.unsafe}
    runs = {test: run.changed({place: f"if {test}:{PRUNE}"}) for test in ["False", *reasons]}
    outcomes = {test: each.outcome()[0] for test, each in runs.items()}
    truth = outcomes["False"]
    losing = [test for test in program.unsafe if outcomes[test] != truth]
    if not losing:
        return None
    test = rng.choice(rng.choice([losing, list(program.safe)]))
    said = {
        each: "Yes: it does the same" if outcomes[each] == truth else f"No: it {outcomes[each]}"
        for each in [test, *program.safe, *losing]
    }
    wrong = {said[each]: f"That is so if the test is `{each}`." for each in said}
    text = (
        f"{program.purpose} With no prune, `{run.call}` {truth}. "
        f"Is the prune in line {place + 1} safe for this input?"
    )
    problem = Problem(text, said[test], reasons[test], _some(wrong, said[test]))
    return _showing(runs[test], runs[test].record(), problem)


def _broken(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    slips = dict(rng.sample(program.slips_in(run), len(program.slips)))  # one for each line
    place, line = slips.popitem()
    broken = run.changed({place: line})
    wanted, got = run.outcome()[0], broken.outcome()[0]
    wrong = {
        f"Make line {other + 1} `{text}`": f"With that change it {outcome}."
        for other, text in slips.items()
        if (outcome := broken.changed({other: text}).outcome()[0]) != wanted
    }
    if got == wanted or len(wrong) < 2:
        return None
    text = (
        f"{program.purpose} One line is broken, and so `{run.call}` {got}. "
        f"A right program {wanted}. Which change fixes it?"
    )
    right = f"Make line {place + 1} `{run.lines[place].strip()}`"
    problem = Problem(text, right, f"Then it {wanted}.", _some(wrong, right))
    return _showing(run, run.record(), replace(problem, code="\n".join(broken.lines)))


def _order(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    body = [place for place, line in enumerate(run.lines) if line.startswith(" ")]
    gaps = sorted(rng.sample(body, min(len(body), 3 if level == 0 else 4)))
    shuffled = rng.sample(gaps, len(gaps))
    lines = {
        x: run.lines[at].strip().removesuffix(PRUNE)
        for x, at in zip("ABCD", shuffled, strict=False)
    }
    outcomes = {}
    for order in permutations(lines):
        filled = run.changed({gap: lines[x] for gap, x in zip(gaps, order, strict=True)})
        outcomes[" ".join(order)] = filled.outcome()[0]
    wanted = run.outcome()[0]
    right = [order for order, outcome in outcomes.items() if outcome == wanted]
    legal = [order for order, outcome in outcomes.items() if not outcome.endswith(_ILLEGAL)]
    if len(right) > 1 or len(legal) < 3 or shuffled == gaps:
        return None
    rng.shuffle(legal)
    legal.sort(key=lambda order: outcomes[order].startswith("raises"))  # those tempt the least
    wrong = {order: f"In that order it {outcomes[order]}." for order in legal}
    listed = "\n".join(f"- {letter}: `{line}`" for letter, line in lines.items())
    text = (
        f"{program.purpose} So `{run.call}` {wanted}. "
        f"In which order do these lines fill the gaps, from top to bottom?\n\n{listed}"
    )
    code = "\n".join(run.changed(dict.fromkeys(gaps, "________")).lines)
    problem = Problem(
        text, right[0], "No other order does that.", _some(wrong, right[0]), code=code
    )
    return _showing(run, run.record(), problem)


_ILLEGAL = ("`SyntaxError`", "`IndentationError`")
_MAKERS = {
    "trace": _trace,
    "count": _count,
    "pruned": _pruned,
    "safe": _safe,
    "broken": _broken,
    "order": _order,
}

"""Each kind of problem about a small program. Every answer, right or wrong, comes from a run.

A maker is given a program, a run of it and a level. It returns None if they make no good problem.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from random import Random
from typing import NamedTuple

from ..scenes.questions import RETURNS, STARTS, Calls, questions
from ..scenes.recording import Recording
from .programs import PRUNE, Program, Run


class Node(NamedTuple):
    parent: int
    arguments: dict[str, str]  # those that tell the calls apart
    ending: str  # such as "→ 3 (pruned)"


@dataclass(frozen=True)
class Problem:
    """Its words are Markdown. If not `chosen`, the answer is a number, and `wrong` is not shown."""

    text: str
    right: str
    why: str
    wrong: Mapping[str, str]
    chosen: bool = True
    kind: str = ""
    program: Program | None = None  # the one that `code` is made from
    code: str = ""
    tree: Sequence[Node] = ()  # the calls, in the order made
    calls: int = 0
    needed: int | None = None  # how many of them start before the answer is known, if not all


def _showing(run: Run, recording: Recording, problem: Problem) -> Problem:
    """A problem with its code, and the tree of its calls."""
    named = Calls(recording)
    pruned = _pruned_calls(run, recording)
    tree = []
    for number, call in enumerate(recording.calls):
        ending = [f"→ {call.result.text}"] if call.result and call.code in named.answering else []
        ending += ["(pruned)"] if number in pruned else []
        tree.append(Node(call.parent, named.arguments(number), " ".join(ending)))
    return replace(
        problem,
        code=problem.code or "\n".join(run.lines),
        tree=tree if len(tree) > 1 else (),
        calls=len(tree),
    )


def _pruned_calls(run: Run, recording: Recording) -> list[int]:
    returns = [number + 1 for number, line in enumerate(run.lines, 1) if line.endswith(PRUNE)]
    steps = zip(recording.steps.kind, recording.steps.call, recording.steps.line, strict=True)
    return [call for kind, call, line in steps if kind == "line" and line in returns]


def _names(recording: Recording) -> list[str]:
    """Each call as Markdown, or "" if no words would pick out just that one."""
    labels = list(map(Calls(recording).label, range(len(recording.calls))))
    return [f"`{label}`" if label and labels.count(label) == 1 else "" for label in labels]


def _trace(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    recording = run.record()
    if len(recording.calls) == 1 or rng.random() < 0.2:
        return _whole_run(program, run, recording, rng)
    asked = [
        q for q in questions(recording) if len(q.wrong) > 1 and (q.kind != "undo" or level == 0)
    ]
    if not asked:
        return None
    question = rng.choice(asked[len(asked) * level // 4 :])
    steps, names = recording.steps, _names(recording)
    last = max(at for at in range(question.after + 1) if steps.kind[at] in ("call", "return"))
    name = names[question.call if question.kind == "return" else steps.call[last]]
    line = steps.line[question.step - 1]
    why = f"It has no more calls to make, and its last line to run is line {line}."
    if question.right.startswith(STARTS):
        why = f"Line {line} makes that call."
    if question.kind == "return":
        text = f"What does {name} return?"
    elif question.kind == "undo":
        why = f"Line {line} takes back the newest choice."
        text = f"Stop when {name} has just returned. Line {line} is the undo. {question.text}"
    elif steps.kind[last] == "return":
        text = f"Stop when {name} has just returned to its caller. Which of these comes next?"
    else:
        text = f"Stop when {name} has just started. Which of these comes next?"

    def as_code(choice: str) -> str:
        if choice.startswith(STARTS):
            return f"{STARTS}`{choice.removeprefix(STARTS)}`"
        if choice == RETURNS and steps.kind[last] == "return":
            return "The caller returns too, with no new call"
        return choice if question.kind == "call" else f"`{choice}`"

    text = f"{program.purpose}\n\nTrace `{run.call}`. {text}"
    wrong = {as_code(choice): sentence for choice, sentence in question.wrong.items()}
    needed = steps.kind[: question.step + 1].count("call")
    problem = Problem(text, as_code(question.right), why, wrong, needed=needed)
    return _showing(run, recording, problem) if name else None


def _whole_run(program: Program, run: Run, recording: Recording, rng: Random) -> Problem | None:
    right = f"It {run.outcome()[0]}"
    wrong = {}
    for place, line in rng.sample(program.slips_in(run), len(program.slips)):
        if (outcome := run.changed({place: line}).outcome()[0]).startswith(("returns", "ends")):
            wrong[f"It {outcome}"] = f"It would, if line {place + 1} were `{line}`."
    problem = Problem(f"Trace `{run.call}`. What is its result?", right, program.purpose, wrong)
    return _showing(run, recording, problem) if len(wrong.keys() - {right}) > 1 else None


def _count(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    recording = run.record()
    calls = len(recording.calls)
    leaves = calls - len({call.parent for call in recording.calls[1:]})
    unpruned = calls - len(_pruned_calls(run, recording))
    wrong = {
        str(leaves): "That is the number of leaves. Every other call is a node too.",
        str(unpruned): "Did you leave out the pruned calls? Count them too.",
        str(calls - 1): "That is one too few. Count the first call, and every call that returns "
        "at once.",
    }
    text = f"{program.purpose}\n\nTrace `{run.call}`. How many nodes are in its tree of calls? "
    text += "Count every call, the first one too."
    why = f"Level by level, there are {' + '.join(map(str, recording.levels))}."
    problem = Problem(text, str(calls), why, wrong, chosen=False)
    return _showing(run, recording, problem) if calls > 2 and leaves > level else None


def _pruned(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    recording = run.record()
    pruned, names = _pruned_calls(run, recording), _names(recording)
    # With only one prune, a look at each choice's arguments would find it.
    if len(pruned) <= min(level, 1) or pruned[0] <= level or len(names) < 4 or not all(names):
        return None
    first = pruned[0]
    line = run.line_with(PRUNE) + 1
    wrong = {names[call]: "That call is pruned too, but later." for call in pruned[1:3]}
    for call in sorted(range(1, len(names)), key=lambda call: abs(call - first)):
        if call not in pruned:
            wrong[names[call]] = f"Line {line} does not prune that call."
    text = (
        f"{program.purpose}\n\nTrace `{run.call}`. Which is the first call in which "
        f"the test in line {line} is true?"
    )
    why = f"It is call number {first + 1}. It is pruned, so it makes no calls of its own."
    return _showing(run, recording, Problem(text, names[first], why, wrong, needed=first + 1))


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
    yes = f"Yes: it still {truth}"
    right = yes if outcomes[test] == truth else f"No: it {outcomes[test]}"
    wrong = {yes: "It prunes a call that the result depends on."}
    for each in losing:
        wrong[f"No: it {outcomes[each]}"] = "That is not its result with this prune."
    text = (
        f"{program.purpose}\n\nWith no prune, `{run.call}` {truth}. "
        f"Is the prune in line {place + 1} safe for this input? That is, is the result the same?"
    )
    return _showing(runs[test], runs[test].record(), Problem(text, right, reasons[test], wrong))


def _broken(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    slips = dict(rng.sample(program.slips_in(run), len(program.slips)))  # one for each line
    place, line = slips.popitem()
    broken = run.changed({place: line})
    wanted, got = run.outcome()[0], broken.outcome()[0]
    wrong = {
        f"Change line {other + 1} to `{text}`": f"With that change it {outcome}."
        for other, text in slips.items()
        if (outcome := broken.changed({other: text}).outcome()[0]) != wanted
    }
    if got == wanted or len(wrong) < 2:
        return None
    text = (
        f"{program.purpose}\n\nOne line is broken, and so `{run.call}` {got}. "
        f"A correct program {wanted}. Which change fixes it?"
    )
    right = f"Change line {place + 1} to `{run.lines[place].strip()}`"
    problem = Problem(text, right, f"Then it {wanted}.", wrong, code="\n".join(broken.lines))
    return _showing(run, run.record(), problem)


def _order(program: Program, run: Run, rng: Random, level: int) -> Problem | None:
    body = [place for place, line in enumerate(run.lines) if line.startswith(" ")]
    shuffled = rng.sample(body, 4 if level else 3)
    gaps = sorted(shuffled)
    lines = {"ABCD"[n]: run.lines[at].strip().removesuffix(PRUNE) for n, at in enumerate(shuffled)}
    outcomes = {}
    for order in permutations(lines):
        filled = run.changed({gap: lines[x] for gap, x in zip(gaps, order, strict=True)})
        outcomes[" ".join(order)] = filled.outcome()[0]
    wanted = run.outcome()[0]
    right = [order for order in outcomes if outcomes[order] == wanted]
    # An order that does not fit the indentation tempts nobody, and one that raises tempts few.
    fitting = [order for order in outcomes if not outcomes[order].endswith(_NOT_PYTHON)]
    rng.shuffle(fitting)
    running = [order for order in fitting if not outcomes[order].startswith("raises")]
    if len(right) > 1 or len(fitting) < 3 or len(running) <= level or shuffled == gaps:
        return None
    wrong = {order: f"In that order it {outcomes[order]}." for order in running + fitting}
    listed = "\n\n".join(f"{letter}: `{line}`" for letter, line in lines.items())
    text = (
        f"{program.purpose}\n\nWith the gaps filled correctly, `{run.call}` {wanted}. "
        f"In which order do these lines fill the gaps, from top to bottom?\n\n{listed}"
    )
    code = "\n".join(run.changed(dict.fromkeys(gaps, "_" * 24)).lines)
    problem = Problem(text, right[0], "No other order gives that result.", wrong, code=code)
    return _showing(run, run.record(), problem)


_NOT_PYTHON = ("`SyntaxError`", "`IndentationError`")
MAKERS = {
    "trace": _trace,
    "count": _count,
    "pruned": _pruned,
    "safe": _safe,
    "broken": _broken,
    "order": _order,
}

"""Which of a problem's choices are true, worked out from its words alone.

This shares no code with the drills: it wraps the function, where they trace it.
"""

import ast
import inspect
import re
from copy import deepcopy
from dataclasses import dataclass, field

import knightlib as kl


@dataclass(eq=False)
class Call:
    parent: "Call | None"
    began: dict
    children: list = field(default_factory=list)
    result: object = None
    pruned: bool = False


class Runaway(Exception):
    pass


def run(code, call):
    """The program's names, its result and its calls."""
    calls, stack, ticks = [], [None], iter(range(20_000))

    def tick():
        if next(ticks, None) is None or len(stack) > 200:
            raise Runaway
        return True

    def pruned():
        stack[-1].pruned = True
        return True

    code = re.sub(r"if (.*):  # prune", r"if (\1) and _pruned():", code)
    names = {"_tick": tick, "_pruned": pruned}
    exec(re.sub(r"while (.*):", r"while _tick() and (\1):", code), names)
    name = call.split("(")[0]
    function = names[name]

    def wrapped(*arguments):
        tick()
        outside = {k: v for k, v in names.items() if not k.startswith("_") and not callable(v)}
        began = outside | inspect.signature(function).bind(*arguments).arguments
        calls.append(this := Call(stack[-1], deepcopy(began)))
        if this.parent:
            this.parent.children.append(this)
        stack.append(this)
        result = function(*arguments)
        stack.pop().result = deepcopy(result)
        return result

    names[name] = wrapped
    return names, eval(call, names), calls


def does(code, call, claim):
    """Whether a claim such as "returns `3`" or "ends with `found` equal to `[]`" is true."""
    try:
        names, result, _ = run(code, call)
    except Runaway:
        return "still running" in claim
    except Exception as error:
        return claim == f"raises `{type(error).__name__}`"
    quoted = re.findall(r"`(.*?)`", claim)
    if claim.startswith("ends"):
        return repr(names[quoted[0]]) == quoted[1]
    return claim.startswith("returns") and repr(result) == quoted[0]


def is_named(call, label):
    inside, *outside = label.replace(", …", "").split(" with ")
    keywords = [*ast.parse(inside).body[0].value.keywords]
    keywords += ast.parse(f"f({', '.join(outside)})").body[0].value.keywords
    return all(call.began[each.arg] == ast.literal_eval(each.value) for each in keywords)


def with_lines(code, new):
    lines = code.splitlines()
    for number, text in new.items():
        lines[number - 1] = re.match(" *", lines[number - 1])[0] + text
    return "\n".join(lines)


OUTCOME = r"(returns `.*?`|ends with `\w+` equal to `.*?`|raises `\w+`|is still running)"


def trace(code, text, choice):
    if text.endswith("What is its result?"):
        return does(code, text.split("`")[1], choice.removeprefix("It "))
    first, label = re.findall(r"`(.*?)`", text)
    [named] = [call for call in run(code, first)[2] if is_named(call, label)]
    here = named.parent if "just returned" in text else named
    if text.endswith("return?"):
        return choice == f"`{here.result!r}`"
    if undone := re.search(r"What does (\w+) hold", text):
        return choice == f"`{here.began[undone[1]]!r}`"
    to_come = here.children if here is named else here.children[here.children.index(named) + 1 :]
    if choice.startswith("The call "):
        return bool(to_come) and is_named(to_come[0], choice.split("`")[1])
    if choice.startswith("The whole search ends"):
        return not to_come and not here.parent
    return not to_come


def count(code, text, choice):
    return int(choice) == len(run(code, text.split("`")[1])[2])


def pruned(code, text, choice):
    first = next(call for call in run(code, text.split("`")[1])[2] if call.pruned)
    return is_named(first, choice.strip("`"))


def safe(code, text, choice):
    call, truth = re.search(rf"With no prune, `(.*?)` {OUTCOME}", text).groups()
    assert does(re.sub(r"if .*:  # prune", "if False:", code), call, truth)
    if choice.startswith("Yes"):
        return does(code, call, truth)
    return not does(code, call, truth) and does(code, call, choice.removeprefix("No: it "))


def broken(code, text, choice):
    call, got = re.search(rf"and so `(.*?)` {OUTCOME}", text).groups()
    assert does(code, call, got)
    number, line = re.fullmatch(r"Change line (\d+) to `(.*)`", choice).groups()
    wanted = re.search(rf"A correct program {OUTCOME}", text)[1]
    return does(with_lines(code, {int(number): line}), call, wanted)


def order(code, text, choice):
    call, wanted = re.search(rf"correctly, `(.*?)` {OUTCOME}", text).groups()
    lines = dict(re.findall(r"\n(\w): `(.*)`", text))
    gaps = [number for number, line in enumerate(code.splitlines(), 1) if "____" in line]
    filled = {gap: lines[letter] for gap, letter in zip(gaps, choice.split(), strict=True)}
    return does(with_lines(code, filled), call, wanted)


def move(code, text, choice):
    visited, base = re.match(r"(?s).*? squares ([\d, ]+)\..*in base (\d+),", text).groups()
    path = [int(square) for square in visited.split(",")]

    def digits(number):
        return {number // int(base) ** k % int(base) for k in range(20) if int(base) ** k <= number}

    x, y = kl.position(path[-1])
    leaps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
    near = {kl.square_at(x + a, y + b) for a, b in leaps} - set(path)
    legal = [square for square in near if not digits(square) & digits(path[-1])]
    return choice == (f"Square {min(legal)}" if legal else "It is trapped")


def true_choices(problem):
    judge = {f.__name__: f for f in (trace, count, pruned, safe, broken, order, move)}[problem.kind]
    choices = [problem.right, *problem.wrong]
    # A program's purpose comes first, and says nothing that can be checked.
    text = problem.text.split("\n\n", 1)[-1] if problem.code else problem.text
    return [choice for choice in choices if judge(problem.code, text, choice)]

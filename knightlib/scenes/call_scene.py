"""The trace of a student's function, as a scene: its tree of calls, its stack and its lines."""

import re
from collections import defaultdict
from types import CodeType
from typing import Any, NamedTuple

from ..words import counted
from .call_labels import clearest, earlier_twins, labels_for, parameters, tag, telling_names
from .call_pictures import Pictures
from .recording import Call, Step, Trace
from .scene import Listing, Scene, Table
from .search_tree import Tree

Functions = dict[CodeType, list[Call]]


class Nodes(NamedTuple):
    """How the tree shows each call."""

    labels: list[str]
    fates: list[str]
    twins: dict[int, int]  # a call -> the first with the same arguments
    key: str  # what the labels mean


def calls_scene(
    trace: Trace, pictures: Pictures, *, result: str, trouble: str, repeats: bool
) -> Scene:
    """The scene for static/call-view.js. It ends in `trouble`, if the function did not return."""
    steps = _until_the_end(trace.steps, bool(trouble))
    begun = [step for step in steps if step.kind == "call"]
    calls = trace.calls[: len(begun)]
    functions: Functions = defaultdict(list)
    for call in calls:
        functions[call.code].append(call)
    judged = [pictures.judge(step.picture) for step in begun]
    nodes = _nodes(functions, judged, trace.values.undone())
    tree = Tree()
    for call, fate in zip(calls, nodes.fates, strict=True):
        tree.grow(call.parent, None, fate)

    facts = [counted(len(calls), "call")]
    if repeats:
        facts.append(counted(len(nodes.twins), "repeat"))
    if steps[-1].cached:
        facts.append(f"{steps[-1].cached:,} more answered from the cache")
    facts += pictures.findings()
    name = calls[0].code.co_name
    summary = f"{name}: {', '.join([*facts, 'did not finish' if trouble else result])}"

    listing, words, results = Listing(), Table(), _results(steps)
    for code in functions:
        listing.add(code)
    winning = [call for call, fate in enumerate(tree.fate) if fate in ("solution", "best")]
    data: dict[str, Any] = {
        "kind": "calls",
        "functions": _described(functions, trace),
        "calls": {
            "parent": tree.parent,
            "function": Table().numbers(call.code for call in calls),
            "label": words.numbers(nodes.labels),
            "result": words.numbers(_tags(results, functions, len(calls))),
            "fate": words.numbers(tree.fate),
            "twin": [nodes.twins.get(call.number, -1) for call in calls],
        },
        "steps": {
            "kinds": words.numbers(step.kind for step in steps),
            "call": [step.call for step in steps],
            "line": [listing.place(calls[step.call].code, step.line) for step in steps],
            "detail": words.numbers(step.detail for step in steps),
            "picture": [step.picture for step in steps],
            "cached": [step.cached for step in steps] if steps[-1].cached else [],
        },
        "values": [[n for at, text in value for n in (at, words[text])] for value in trace.values],
        "bindings": [
            n for at, call, name, value in trace.bindings for n in (at, call, words[name], value)
        ],
        "printed": trace.printed,
        "words": list(words),
        "code": {"title": "", "lines": listing.lines},
        "winning": winning or _source_of_answer(tree, results),
        "key": nodes.key,
        "repeats": bool(repeats),
        "finished": not trouble,
        "ending": trouble or f"Finished: {name} {result}. In all, {', '.join(facts)}.",
        "caption": f"Showing the first {counted(len(calls), 'call')} only" if trace.limit else "",
        "length": len(steps) - 1,
        **pictures.data(),
    }
    fates = ["repeat" if repeats and call.number in nodes.twins else "call" for call in calls]
    still = Tree(tree.parent, tree.choice, fates, tree.depth)
    return Scene(summary, data, still, nodes.labels, pictures.figure())


def _until_the_end(steps: list[Step], in_trouble: bool) -> list[Step]:
    """The steps and a last one, "end". After an error, that is where the error began."""
    steps = steps.copy()
    last = steps[-1]
    while in_trouble and steps[-1].kind == "raise":
        last = steps.pop()
    return [*steps, last._replace(kind="end", detail="")]


def _nodes(functions: Functions, judged: list[tuple[str, str] | None], undone: set[int]) -> Nodes:
    """A call is labelled by its arguments, unless a board has `judged` its choice and fate."""
    names = {code: telling_names(calls, undone) for code, calls in functions.items()}
    shown = {code: clearest(calls, names[code]) for code, calls in functions.items()}
    labels, fates = _labels(functions, shown), ["allowed"] * len(judged)
    twins: dict[int, int] = {}
    for code, calls in functions.items():
        twins |= earlier_twins(calls, names[code])
        for call in calls:
            if len(calls) > 1 and (verdict := judged[call.number]):  # not a mere wrapper
                labels[call.number], fates[call.number] = verdict
    key = "Each node is a call, and shows its latest choice" if any(judged) else _key(shown)
    if any(re.search(r"(^|, |\()\+", label) for label in labels):
        key += " (+ marks what was just added)"
    return Nodes(labels, fates, twins, key)


def _labels(functions: Functions, names: dict[CodeType, list[str]]) -> list[str]:
    """A label for each call. It names its function, unless only one function recurs."""
    several = sum(len(calls) > 1 for calls in functions.values()) > 1
    labels = {}
    for code, calls in functions.items():
        for call, label in zip(calls, labels_for(calls, names[code]), strict=True):
            if not names[code]:
                label = code.co_name
            elif several:
                label = f"{code.co_name}({label})"
            labels[call.number] = label
    return [labels[number] for number in sorted(labels)]


def _key(names: dict[CodeType, list[str]]) -> str:
    shown = dict.fromkeys(", ".join(each) for each in names.values() if each)
    return "Each node is a call" + (f", and shows {' or '.join(shown)}" if shown else "")


def _results(steps: list[Step]) -> dict[int, str]:
    """What each call returned, or else what it yielded."""
    results, yielded = {}, defaultdict(list)
    for step in steps:
        if step.kind == "yield":
            yielded[step.call].append(step.detail)
        elif step.kind == "return":
            values = yielded.get(step.call, [step.detail])
            results[step.call] = values[0] if len(values) == 1 else counted(len(values), "value")
    return results


def _source_of_answer(tree: Tree, results: dict[int, str]) -> list[int]:
    """The last call, if the search stopped there and handed its answer all the way up."""
    last = len(tree.parent) - 1
    branch, answer = tree.branch(last), results.get(0, "None")
    is_find = answer == "True" or answer.startswith(("[", "(", "{", "'")) and len(answer) > 2
    handed_up = all(results.get(call) == answer for call in branch)
    return [last] if is_find and handed_up and len(branch) <= last else []


def _tags(results: dict[int, str], functions: Functions, count: int) -> list[str]:
    """What each call returned, to write under its node. Nothing, if its function never does."""
    tags = [""] * count
    for calls in functions.values():
        if any(results.get(call.number, "None") != "None" for call in calls):
            for call in calls:
                tags[call.number] = tag(results.get(call.number, ""))
    return tags


def _described(functions: Functions, trace: Trace) -> list[dict[str, Any]]:
    """Each function's name, its arguments, and those of them that all its calls share."""
    held = defaultdict(set)
    for _, call, name, value in trace.bindings:
        if call >= 0:
            held[trace.calls[call].code, name].add(value)
    return [
        {
            "name": code.co_name,
            "parameters": parameters(code),
            "shared": [n for n in parameters(code) if len(calls) > 1 and len(held[code, n]) == 1],
        }
        for code, calls in functions.items()
    ]

"""The recording of a student's function, as a scene: its tree of calls, its stack and its lines."""

import json
from collections import defaultdict
from types import CodeType
from typing import Any
from zlib import crc32

from ..words import counted
from .call_labels import SIGNS, columns_for, earlier_twins, parameters, tag, telling_names
from .call_pictures import BoardPictures, OwnPictures
from .questions import questions
from .recording import Call, Recording
from .scene import Listing, Scene, Table
from .search_tree import Tree

Functions = dict[CodeType, dict[int, Call]]  # each one's calls, by number


def calls_scene(
    name: str,
    recording: Recording,
    pictures: OwnPictures | BoardPictures | None = None,
    repeats: bool = False,
    ask: bool = False,
) -> Scene:
    """The scene for static/call-view.js. `name` is that of the function that was watched."""
    calls, steps = recording.calls, recording.steps
    functions: Functions = defaultdict(dict)
    for number, call in enumerate(calls):
        functions[call.code][number] = call
    labels, tags, twins, key = _nodes(functions, recording)
    tree = Tree()
    for number, call in enumerate(calls):  # a generator may begin after its maker has returned
        tree.grow(max(call.parent, 0) if number else -1, None, "allowed")
    if any(call.parent < 0 for call in calls[1:]):
        key += ". One that began after the first had returned is drawn below that"

    drawn = pictures.data(steps) if pictures else {}
    board = pictures if isinstance(pictures, BoardPictures) else None
    if board and board.has_moved:
        for kind, number, picture in zip(steps.kind, steps.call, steps.picture, strict=True):
            if kind == "call" and len(functions[calls[number].code]) > 1:  # not a mere wrapper
                labels[number], tree.fate[number] = board.judge(picture)
                key = "Each node is a call, and shows its latest choice"

    facts = [counted(len(twins), "repeat")] if repeats else []
    if steps.cached[-1]:
        facts.append(f"{steps.cached[-1]:,} more answered from the cache")
    facts += board.findings() if board else []
    if facts and recording.limit:
        facts = [f"in the part recorded {' and '.join(facts)}"]
    totals = ", ".join([_totals(recording), *facts])
    summary = f"{name}: {totals}, {recording.result or 'did not finish'}"
    ending = recording.trouble or f"Finished: {name} {recording.result}. In all, {totals}."
    caption = _memory(recording) if recording.result else ""
    if recording.limit:
        ending = f"The steps end here. {recording.limit} The run went on.\n{ending}"
        caption = f"Showing the first {counted(len(calls), 'call')} only"

    listing, words = Listing(), Table()
    listed = {code: listing.add(code) for code in functions}
    lines = [listed[call.code] for call in calls]
    columns = {
        "kinds": words.numbers(steps.kind),
        "call": steps.call,
        "line": [lines[call].get(n, -1) for call, n in zip(steps.call, steps.line, strict=True)],
        "detail": words.numbers(steps.detail),
        "picture": steps.picture if pictures else [],
        "cached": steps.cached if steps.cached[-1] else [],
    }
    bindings = [n for at, call, x, new in recording.bindings for n in (at, call, words[x], new)]
    winning = [call for call, fate in enumerate(tree.fate) if fate in ("solution", "best")]
    asked = [question._asdict() for question in questions(recording)]
    data: dict[str, Any] = {
        "kind": "calls",
        "functions": _described(functions, recording),
        "calls": {
            "parent": tree.parent,
            "function": Table().numbers(call.code for call in calls),
            "label": words.numbers(labels),
            "result": words.numbers(tags),
            "fate": words.numbers(tree.fate),
            "twin": [twins.get(number, -1) for number in range(len(calls))],
        },
        "steps": _as_text(columns),
        "values": [[n for at, t in each for n in (at, words[t])] for each in recording.histories],
        "bindings": _as_text(bindings),
        "printed": recording.printed,
        "words": list(words),
        "code": {"title": "", "lines": listing.lines},
        "winning": winning or _source_of_answer(tree, calls),
        "key": key,
        "repeats": bool(repeats),
        "questions": _as_text(asked),
        "ask": bool(ask),
        "finished": not recording.trouble and not recording.limit,
        "levels": recording.levels if recording.limit else [],
        "returned": bool(recording.result),
        "ending": ending,
        "caption": caption,
        "length": len(steps.kind) - 1,
        **drawn,
    }
    if ask and asked:  # nbval can compare a checksum, and a student learns nothing from it
        secret = f"{name}: Ask me (checksum {crc32(summary.encode()):08x})"
        title = f"The first call of {name}. What comes next? Run the cell, and the player will ask"
        return Scene(secret, data, Tree([-1], [None], ["call"], [0]), labels[:1], title=title)
    fates = ["repeat" if repeats and call in twins else "call" for call in range(len(calls))]
    still = Tree(tree.parent, tree.choice, fates, tree.depth)
    return Scene(summary, data, still, labels, board.figure(steps.picture[-1]) if board else None)


def _as_text(data: Any) -> str:
    """JSON. ipywidgets would look at each of a million numbers, but sends text at once."""
    return json.dumps(data, separators=(",", ":"))


def _totals(recording: Recording) -> str:
    """The number of calls. Each function's is given, so that a wrapper is seen to count."""
    total = ("" if recording.exact else "at least ") + counted(sum(recording.levels), "call")
    each = [f"{count:,} of {code.co_name}" for code, count in recording.counts.items()]
    return f"{total} ({', '.join(each)})" if len(each) > 1 else total


def _memory(recording: Recording) -> str:
    """For a lone call that uses a full dict from outside: what may have spared it the others."""
    first = recording.calls[0]
    for name, value in first.inputs.items() if len(recording.calls) == 1 else ():
        if name not in parameters(first.code) and value.text.startswith("{") and value.size > 0:
            return (
                f"No other call was made. {name} already held {counted(value.size, 'item')}: "
                "if those are answers from an earlier run, run the cell that makes it again."
            )
    return ""


def _nodes(
    functions: Functions, recording: Recording
) -> tuple[list[str], list[str], dict[int, int], str]:
    """Each call's label and result, the earlier call that it repeats, and what the labels mean."""
    labels, tags = [""] * len(recording.calls), [""] * len(recording.calls)
    twins: dict[int, int] = {}
    signs: set[str] = set()
    shown = []
    several = sum(len(calls) > 1 for calls in functions.values()) > 1
    for code, numbered in functions.items():
        calls = list(numbered.values())
        names = telling_names(calls, recording)
        twins |= earlier_twins(numbered, names)
        columns = columns_for(calls, names, recording, signs)
        shown += [", ".join(columns)] if columns else []
        answers = any(
            call.yielded or (call.result and call.result.text != "None") for call in calls
        )
        for place, (number, call) in enumerate(numbered.items()):
            label = ", ".join(texts[place] for texts in columns.values())
            if several and columns:
                label = f"{code.co_name}({label})"
            labels[number] = label or code.co_name
            tags[number] = tag(call, len(label) if len(columns) == 1 else 0) if answers else ""
    key = "Each node is a call"
    if shown:
        key += f", and shows {' or '.join(dict.fromkeys(shown))}"
    if signs:
        meanings = "; ".join(sign for sign in SIGNS.values() if sign in signs)
        key += f". A sign shows a change since the call above: {meanings}"
    return labels, tags, twins, key


def _source_of_answer(tree: Tree, calls: list[Call]) -> list[int]:
    """The last call, if the search stopped there and handed its answer all the way up."""
    last, answer = len(calls) - 1, calls[0].result
    branch = tree.branch(last)
    is_find = answer and (answer.text == "True" or answer.size > 0)
    texts = {result and result.text for result in (calls[call].result for call in branch)}
    return [last] if is_find and len(texts) == 1 and len(branch) <= last else []


def _described(functions: Functions, recording: Recording) -> list[dict[str, Any]]:
    """Each function's name, its arguments, and those of them that all its calls share."""
    held = defaultdict(set)
    arguments = {name for code in functions for name in parameters(code)}
    for _, call, name, value in recording.bindings:
        if name in arguments and call >= 0:
            held[recording.calls[call].code, name].add(value)
    return [
        {
            "name": code.co_name,
            "parameters": parameters(code),
            "shared": [n for n in parameters(code) if len(calls) > 1 and len(held[code, n]) == 1],
        }
        for code, calls in functions.items()
    ]

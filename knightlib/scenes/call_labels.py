"""What to write in each node of a tree of calls: only what tells one call from another."""

import inspect
import marshal
import re
from itertools import pairwise
from types import CodeType
from typing import Any

from ..shortening import CUT, is_whole, shortened
from ..words import counted
from .recording import Call, Recording, Value

WIDEST = 40  # characters, for a label
WIDEST_SHARED = 18  # a longer list that the calls share is labelled by its change
SIGNS = {  # how a change begins, and what that means
    r"\+": "+x means that x was added",
    "−": "−x means that x was removed",
    r"\[.*\]=": "[i]=x means that item i became x",
    r"=$": "= means no change",
    r"[^[{]+:": "k:x means that the value of k became x",
}


def parameters(code: CodeType) -> tuple[str, ...]:
    """The names of a function's arguments."""
    starred = sum(bool(code.co_flags & f) for f in (inspect.CO_VARARGS, inspect.CO_VARKEYWORDS))
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]


def telling_names(calls: list[Call], recording: Recording) -> list[str]:
    """The arguments that differ between the calls of one function.

    One that only collects results, such as `found` or `memo`, is a last resort. So is a
    variable from outside the function, unless its changes are undone, as a path's are.
    """

    def is_undone(value: Value) -> bool:
        texts = [text for _, text in recording.histories[value.number] if CUT not in text]
        return len(set(texts)) < len(texts)

    inputs = {n: [call.inputs[n] for call in calls if n in call.inputs] for n in calls[0].inputs}
    varying = [name for name, seen in inputs.items() if len({each.text for each in seen}) > 1]
    # A path may be no shorter at any call's start, and yet have been undone between them.
    asked = [n for n in varying if not _only_collects(inputs[n]) or is_undone(inputs[n][0])]
    arguments = parameters(calls[0].code)
    outside = [name for name in asked if name not in arguments]
    state = [name for name in outside if is_undone(inputs[name][0])]
    own = [name for name in arguments if name in asked]
    return own + state or outside or [name for name in arguments if name in varying]


def _only_collects(seen: list[Value]) -> bool:
    """Whether every call has the same container, which grows and never shrinks."""
    if seen[0].text == "None":  # as in `def f(n, memo=None)`
        seen = seen[1:]
    elif seen[0].size == seen[-1].size:
        return False
    same = len({each.number for each in seen}) == 1
    return same and seen[0].size >= 0 and all(a.size <= b.size for a, b in pairwise(seen))


def columns_for(
    calls: list[Call], names: list[str], recording: Recording, signs: set[str]
) -> dict[str, list[str]]:
    """For as many of the names as fit, what each call shows. The `signs` used are added."""
    columns, changes = {}, {}
    for name in names:
        texts = [compact(call.inputs[name].brief) if name in call.inputs else "" for call in calls]
        shared = len({call.inputs[name].number for call in calls if name in call.inputs}) == 1
        if shared and any(len(text) > WIDEST_SHARED or CUT in text for text in texts):
            changes[name] = [_change(call, name, recording) for call in calls]
            texts[0] = texts[0] if is_whole(texts[0]) else name
            texts = [change or text for change, text in zip(changes[name], texts, strict=True)]
        columns[name] = texts
    widths = {name: max(map(len, texts)) + 2 for name, texts in columns.items()}
    while len(widths) > 1 and sum(widths.values()) > WIDEST:
        del widths[max(widths, key=lambda name: (CUT in "".join(columns[name]), widths[name]))]
    for change in {change for name in widths for change in changes.get(name, ()) if change}:
        signs.add(next((words for sign, words in SIGNS.items() if re.match(sign, change)), ""))
    return {name: columns[name] for name in widths}


def _change(call: Call, name: str, recording: Recording) -> str:
    """How a shared container differs from when the caller began, if in one small way."""
    now = call.inputs.get(name)
    theirs = recording.calls[call.parent].inputs.values() if call.parent >= 0 else ()
    then = next((value for value in theirs if now and value.number == now.number), None)
    if not (now and then and now.copy and then.copy):
        return ""
    return compact(difference(marshal.loads(then.copy), marshal.loads(now.copy)))


def difference(before: Any, after: Any) -> str:
    """The one small change from one container to the next, or "" if there is no such change.

    >>> difference([1], [1, 5]), difference([[0, 0]], [[0, 4]]), difference({1, 2}, {2})
    ('+5', '[0][1]=4', '−1')
    """
    if before == after:
        return "="
    if type(before) is not type(after) or type(after) not in (list, set, dict):
        return ""
    if type(after) is dict:
        keys = [key for key in after if key not in before or before[key] != after[key]]
        just_one = len(keys) == 1 and before.keys() <= after.keys()
        return f"{_item(keys[0])}:{_item(after[keys[0]])}" if just_one else ""
    fewer, more = sorted((before, after), key=len)
    sign = "+" if more is after else "−"
    if type(after) is set:
        return sign + _item(*(more - fewer)) if len(more ^ fewer) == 1 else ""
    if len(more) > len(fewer):
        ends = [(more[-1], more[:-1]), (more[0], more[1:])]
        return next((sign + _item(item) for item, rest in ends if rest == fewer), "")
    changed = [i for i in range(len(after)) if before[i] != after[i]]
    if len(changed) != 1:
        return ""
    [i] = changed
    inner = difference(before[i], after[i])
    return f"[{i}]{inner}" if re.match(r"\[\d+\]", inner) else f"[{i}]={_item(after[i])}"


def _item(value: Any) -> str:
    return shortened(value, 14, count=False)


def compact(text: str) -> str:
    """A value's text with no spaces after its commas, and no quotes around its plain words.

    >>> compact("['tent', 'map']"), compact("('', '01', 'a, b')")
    ('[tent,map]', "('','01','a, b')")
    """
    if "'" not in text and '"' not in text:
        return text.replace(", ", ",").replace(": ", ":")
    pieces = r"""'([A-Za-z]\w*)'|('(?:\\.|[^'])*'|"(?:\\.|[^"])*")|([,:]) """
    return re.sub(pieces, r"\1\2\3", text)


def tag(call: Call, room: int) -> str:
    """What a call returned or yielded, to fit under its node. A long list is given by its size."""
    if len(call.yielded) > 1:
        return counted(len(call.yielded), "value")
    if not (value := call.yielded[0] if call.yielded else call.result):
        return ""
    text = compact(value.brief)
    fits = len(text) <= max(room, 12) and is_whole(text)
    return text if fits or value.size < 0 else counted(value.size, "item")


def earlier_twins(calls: dict[int, Call], names: list[str]) -> dict[int, int]:
    """For each call that repeats the arguments of an earlier call, the first such call."""
    first: dict[tuple[str, ...], int] = {}
    twins = {}
    for number, call in calls.items():
        key = tuple(call.inputs[name].text for name in names if name in call.inputs)
        whole = all(map(is_whole, key))  # the part cut off might differ
        if whole and first.setdefault(key, number) != number:
            twins[number] = first[key]
    return twins

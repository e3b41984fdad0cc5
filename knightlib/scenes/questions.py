"""True questions about any recording, with the wrong answers that real misconceptions give.

A run is a row of events: a call starts, a call returns, a choice is undone. Each is asked about
at the event before it. By its own line, the variables on show would have given it away.
"""

import marshal
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..shortening import is_whole, shortened
from .call_labels import parameters, telling_names
from .recording import Call, Recording, Value

MOST = 200  # calls that are asked about, and questions
LONGEST = 90  # characters, for a choice
ROOM = 50  # of those, for the values of a call's arguments
STARTS = "The call "
RETURNS = "It returns, with no new call"
ALL_END = "The whole search ends at once"
Wrong = Iterator[tuple[str, str]]  # each wrong choice, with a sentence that is true of it


class Question(NamedTuple):
    """Any of its text may be a student's, so none of it is markup."""

    kind: str  # call, return or undo
    after: int  # the step at which to stop and ask
    step: int  # the later step that shows the answer
    call: int  # the one that is running
    text: str
    right: str
    wrong: dict[str, str]


def questions(recording: Recording) -> list[Question]:
    """The questions about the start of a run, in order.

    >>> from .step_recorder import StepRecorder
    >>> def total(n):
    ...     return n and n + total(n - 1)
    >>> [each.right for each in questions(StepRecorder().record(total, 2))]
    ['The call total(n=1)', 'The call total(n=0)', 'It returns, with no new call', '1', '3']
    """
    tree, steps = Calls(recording), recording.steps
    found: list[Question] = []

    def ask(kind: str, step: int, call: int, text: str, right: str, wrong: Wrong) -> None:
        if after < step and _fits(right) and (others := first_three(wrong, right)):
            found.append(Question(kind, after, step, call, text, right, others))

    after = 0
    for step, (kind, number) in enumerate(zip(steps.kind, steps.call, strict=True)):
        if kind in ("line", "spy"):
            continue
        if number >= MOST or len(found) >= MOST:
            break
        call = recording.calls[number]
        running = call.parent if kind == "call" else number
        if steps.kind[after] == "return" and running >= 0:
            for at, name, text, wrong in tree.undos(steps.call[after], after, step)[:1]:
                ask("undo", at, running, f"What does {name} hold after the undo?", text, wrong)
                after = at
        if kind == "call" and running >= 0:
            text = tree.next_in(running)
            ask("call", step, running, text, tree.starts(number), tree.other_calls(number))
        elif kind == "return" and call.result and tree.works_out_answer(number):
            text = f"What does {tree.label(number) or 'this call'} return?"
            ask("return", step, number, text, call.result.text, tree.other_results(number))
        elif kind == "return":
            text = tree.next_in(number)
            ask("call", step, number, text, RETURNS, tree.other_than_returning(number))
        after = step
    return found[:MOST]


def first_three(wrong: Wrong, right: str) -> dict[str, str]:
    """The first wrong choices that can be read, and differ from each other and the right one."""
    kept: dict[str, str] = {}
    for choice, why in wrong:
        if choice != right and _fits(choice) and len(kept) < 3:
            kept.setdefault(choice, why)
    return kept


def _fits(text: str) -> bool:
    return 0 < len(text) <= LONGEST and is_whole(text.replace(", …)", ")"))


def _names_that_fit(calls: list[Call], recording: Recording) -> list[str]:
    """Those that tell one function's calls apart, less the last few if there is no room."""
    names = telling_names(calls, recording)
    while len(names) > 1 and any(
        sum(len(call.inputs[name].text) for name in names if name in call.inputs) > ROOM
        for call in calls
    ):
        names.pop()
    return names


class Calls:
    """A recording's tree: what each call is named, and what might be mistaken for it."""

    def __init__(self, recording: Recording) -> None:
        self.calls = recording.calls
        self.histories = recording.histories
        self.children: dict[int, list[int]] = defaultdict(list)
        for number, call in enumerate(self.calls):
            self.children[call.parent].append(number)
        self.answering = {c.code for c in self.calls if c.result and c.result.text != "None"}
        self._names = {
            code: _names_that_fit([c for c in self.calls if c.code is code][:MOST], recording)
            for code in {call.code for call in self.calls}
        }

    def arguments(self, number: int) -> dict[str, str]:
        """What tells a call from the others, as it began. Some may be from outside it."""
        call = self.calls[number]
        names = self._names[call.code] or parameters(call.code)
        return {name: call.inputs[name].text for name in names if name in call.inputs}

    def label(self, number: int, changed: dict[str, str] | None = None) -> str:
        """A call as code, with some arguments `changed`. It is "" if that is too long to read."""
        call = self.calls[number]
        arguments = parameters(call.code)
        texts = {n: (changed or {}).get(n, text) for n, text in self.arguments(number).items()}
        inside = [f"{name}={texts[name]}" for name in texts if name in arguments]
        outside = [f" with {name}={texts[name]}" for name in texts if name not in arguments]
        rest = ["…"] if 0 < len(inside) < len(arguments) else []
        label = f"{call.code.co_name}({', '.join(inside + rest)}){''.join(outside)}"
        return label if _fits(label) else ""

    def works_out_answer(self, number: int) -> bool:
        """For a call that made no others, the better question is whether it makes one."""
        return self.calls[number].code in self.answering and bool(self.children[number])

    def starts(self, number: int, changed: dict[str, str] | None = None) -> str:
        label = self.label(number, changed)
        return label and STARTS + label

    def next_in(self, number: int) -> str:
        return f"{self.label(number) or 'This call'} is running. What comes next?"

    def beside(self, number: int, by: int) -> list[int]:
        """The call that the same caller made next (1) or before (-1), if there is one."""
        row = self.children[self.calls[number].parent]
        place = row.index(number) + by
        return row[place : place + 1] if place >= 0 else []

    def other_calls(self, number: int) -> Wrong:
        call = self.calls[number]
        earlier = self.beside(number, -1)
        if earlier:
            yield (
                RETURNS,
                "A call continues after its own call returns, and this one makes another.",
            )
        else:
            yield RETURNS, "This call makes a call of its own before it returns."
        for before in earlier:
            for name in self.arguments(number):  # these are shown whole, so none holds itself
                old, new = (
                    _items(self.calls[each], call.inputs[name]) for each in (before, number)
                )
                if type(new) is list and old and new and old != new and old[:-1] == new[:-1]:
                    why = f"The last choice was undone, so it is no longer in {name}."
                    yield self.starts(number, {name: shortened(old + new[-1:])}), why
        for across in self.beside(call.parent, 1):
            yield (
                self.starts(across),
                "That call must wait: recursion goes down before it goes across.",
            )
        for later in self.beside(number, 1):
            yield self.starts(later), "This call makes that one later, but makes another first."
        for before in earlier:
            yield (
                self.starts(before),
                "That call is over, and this one continues from where it waited.",
            )
            yield ALL_END, "A return ends only one call, and its caller continues."
        for below in self.children[number][:1]:
            yield self.starts(below), "That call is one level too deep: another call makes it."

    def other_than_returning(self, number: int) -> Wrong:
        waiting = [number]
        while (caller := self.calls[waiting[-1]].parent) >= 0:
            waiting.append(caller)
        for later in [each for call in waiting[:-1] for each in self.beside(call, 1)][:2]:
            yield self.starts(later), "That call comes later, after this one has returned."
        if waiting[1:] and not self.children[number]:  # as if there were no base case
            now, before = (self.calls[call].inputs for call in waiting[:2])
            onward = {
                name: str(2 * int(now[name].text) - int(before[name].text))
                for name in now.keys() & before.keys()
                if now[name].text.isdecimal() and before[name].text.isdecimal()
            }
            if any(now[name].text != text for name, text in onward.items()):
                yield self.starts(number, onward), "This call returns before it can make another."
        for last in self.children[number][-1:]:
            yield self.starts(last), "That call is over, and this one has no more to make."
            if self.beside(number, 1):
                yield ALL_END, "A return ends only one call, and its caller continues."

    def other_results(self, number: int) -> Wrong:
        call = self.calls[number]
        below = [done.text for each in self.children[number] if (done := self.calls[each].result)]
        if len(below) > 1:
            yield below[0], "Its first call returned that, but it continued after its first call."
        if below:
            yield below[-1], "Its last call returned that to it, but its own answer is different."
        if call.result and (opposite := {"True": "False", "False": "True"}.get(call.result.text)):
            yield opposite, "Follow this call's own lines, and see which return it reaches."
        for before in self.beside(number, -1):
            if done := self.calls[before].result:
                yield done.text, "An earlier call returned that, and each call has its own answer."
        yield "None", "This call does return a value, which goes to the line that called it."
        for name, given in call.inputs.items():
            if name in parameters(call.code) and call.result and _look_alike(given, call.result):
                yield given.text, f"That is its {name} as it began, which is not its answer."

    def undos(self, child: int, returned: int, until: int) -> list[tuple[int, str, str, Wrong]]:
        """Each container that the caller puts back as it once was: when, its name, and its text."""
        found = []
        for name, value in self.calls[self.calls[child].parent].inputs.items():
            history = self.histories[value.number]
            place = bisect_right(history, returned, key=lambda entry: entry[0])
            for at, text in history[place : place + 1]:
                if at <= until and text == value.text:
                    held = history[place - 1][1]
                    found.append((at, name, text, self._other_undos(child, value, held)))
        return sorted(found, key=lambda undo: undo[0])

    def _other_undos(self, child: int, shared: Value, held: str) -> Wrong:
        yield held, "That is what it holds before the undo."
        items = _items(self.calls[child], shared)
        if shared.size < len(items):
            if type(items) is list:
                yield shortened(items[1:]), "An undo removes the newest choice, not the oldest."
            yield shortened(type(items)()), "A call undoes only its own choice, not earlier ones."


def _look_alike(one: Value, other: Value) -> bool:
    """Whether both are containers, or both are whole numbers."""
    return min(one.size, other.size) >= 0 or (one.text + other.text).isdecimal()


def _items(call: Call, shared: Value) -> Any:
    """What a container held as a call began, or () if the call was not given that very one."""
    copies = (each.copy for each in call.inputs.values() if each.number == shared.number)
    return marshal.loads(copy) if (copy := next(copies, None)) else ()

"""A search's events, with a sentence and a line of code for each, ready for the player."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterable
from typing import Any

from ..figures.trees import Tree
from ..search import Event
from ..words import counted
from .panel import View
from .stories import Story

MAX_EVENTS = 100_000
# The comment that marks the line to light for each kind of event.
TAGS = {"advance": "choose", "retreat": "undo"} | {
    kind: kind for kind in ("reject", "solution", "best", "prune")
}
OUTLINE = """\
def search(path):
    if is_goal(path): return keep(path)   # solution
    if longest_yet(path): keep(path)      # best
    if hopeless(path): return             # prune
    for choice in options(path):
        if illegal(choice): continue      # reject
        path.append(choice)               # choose
        search(path)                      # explore
        path.pop()                        # undo"""


class Recording:
    """Grows by one event at a time."""

    def __init__(self, story: Story) -> None:
        self.story, self.tree = story, Tree()
        self.kinds: list[str] = []
        self.nodes: list[int] = []
        self.notes: list[str] = []
        self.lines: list[int] = []
        self.code: list[str] = []
        self.leftover: dict[int, list[tuple[int, int]]] = {}  # event -> squares marked in error
        self.entered = self.solutions = self.best = 0
        self.caption = ""

    def add(self, event: Event, note: str = "", line: int = -1) -> None:
        kind, _, detail = event
        node = self.tree.add(event)
        self.entered += kind == "advance"
        self.solutions += kind == "solution"
        self.best = detail if kind == "best" else self.best
        self.kinds.append(kind)
        self.nodes.append(node)
        self.notes.append(note or self._sentence(event, node))
        self.lines.append(line)

    def _sentence(self, event: Event, node: int) -> str:
        kind, choice, detail = event
        words = self.story.words
        if kind == "stop":
            return f"Stopped, not finished: the budget of {counted(detail, 'node')} ran out."
        if kind == "finish":
            ending = words["none"] if "none" in words and not self.solutions else ""
            return f"The search is finished: {self._outcome()}. {ending}".strip()
        if node == 0 and kind in ("advance", "retreat"):
            kind = "start" if kind == "advance" else "end"
        elif kind == "retreat" and self.tree.fate[node] in ("dead end", "pruned"):
            kind = self.tree.fate[node]
        moves = counted(detail, "move") if isinstance(detail, int) else ""
        sentence = words.get(kind, "Back at the root, with nothing left to try.")
        if kind == "prune":
            made = len(self.tree.branch(node)) - 1
            more = detail - made
            return sentence.format(choice, made=counted(made, "move"), more=more, best=self.best)
        return sentence.format(choice, detail=detail, moves=moves)

    def _outcome(self) -> str:
        longest = "best" in self.story.words
        found = (
            f"best {counted(self.best, 'move')}" if longest else counted(self.solutions, "solution")
        )
        return f"{counted(self.entered, 'node')}, {found}"

    def view(self) -> View:
        """The scene for static/search-view.js. Each distinct word or sentence is sent once."""
        story, tree = self.story, self.tree
        index: dict[str, int] = {}

        def numbered(words: Iterable[str]) -> list[int]:
            return [index.setdefault(word, len(index)) for word in words]

        places = {choice: story.place(choice) for choice in set(tree.choice)}
        a, b = zip(*map(places.__getitem__, tree.choice), strict=True)
        scene = {
            "kind": "search",
            "board": story.board,
            "nodes": {"parent": tree.parent, "a": a, "b": b, "fate": numbered(tree.fate)},
            "events": {
                "kinds": numbered(self.kinds),
                "node": self.nodes,
                "note": numbered(self.notes),
                "line": self.lines,
            },
            "words": list(index),
            "code": self.code,
            "greedy": tree.following(story.greedy),
            "leftover": {str(event): cells for event, cells in self.leftover.items()},
            "caption": self.caption,
            "length": len(self.kinds) - 1,
        }
        title = f"{story.title}: {self._outcome()}" + (f". {self.caption}" if self.caption else "")
        path = [tree.choice[n] for n in tree.branch(tree.best if tree.best >= 0 else tree.current)]
        return View(
            title, {"scene": scene, "position": 0}, lambda: story.still(title, path, tree.choice)
        )


def record(story: Story, events: Iterable[Event], code: Callable[..., Any] | None) -> View:
    """Record one of the library's searches, lighting the tagged lines of `code`."""
    listing = OUTLINE.splitlines() if code is None else source_of(code)
    recording = Recording(story)
    for event in events:
        recording.add(event)
        if len(recording.kinds) == MAX_EVENTS:
            note = (
                f"The recording ends here, at its cap of {MAX_EVENTS:,} events. The search goes on."
            )
            recording.add(("stop", None, recording.entered), note)
            break
    if recording.kinds[-1] == "stop":
        recording.caption = f"Showing the first {counted(recording.entered, 'node')} only"
    if code is None:  # leave out what this search never does
        unused = TAGS.keys() - {*recording.kinds, "advance", "retreat"}
        listing = [line for line in listing if line.split("# ")[-1] not in unused]
    line_of = {
        kind: next((n for n, line in enumerate(listing) if re.search(rf"#\s*{tag}\b", line)), -1)
        for kind, tag in TAGS.items()
    }
    recording.code = listing
    recording.lines = [  # the root is not chosen or undone by any line: light the `def`
        0 if node == 0 and kind in ("advance", "retreat") else line_of.get(kind, -1)
        for kind, node in zip(recording.kinds, recording.nodes, strict=True)
    ]
    return recording.view()


def source_of(code: Any) -> list[str]:
    """The lines of a function, as they were typed."""
    try:
        return textwrap.dedent(inspect.getsource(code)).rstrip().splitlines()
    except TypeError:
        raise TypeError(f"code must be a function, named without brackets; got {code!r}.") from None
    except OSError:
        return ["# Python has not kept this function's source."]

"""A search's events, with a sentence and a line of code for each, ready for the player."""

import inspect
import re
from collections.abc import Callable, Iterable
from typing import Any

from ..search import Event
from ..words import counted, in_figures
from .puzzle_boards import Puzzle
from .scene import Listing, Scene, Table
from .search_tree import Tree

MAX_EVENTS = 100_000
# The comment that marks the line to light for each kind of event.
TAGS = {
    "advance": "choose",
    "retreat": "undo",
    "reject": "reject",
    "solution": "solution",
    "best": "best",
    "prune": "prune",
}
OUTLINE = """\
def search(path):
    if is_goal(path): return keep(path)   # solution
    if best_yet(path): keep(path)         # best
    if hopeless(path): return             # prune
    for choice in options(path):
        if illegal(choice): continue      # reject
        path.append(choice)               # choose
        search(path)                      # explore
        path.pop()                        # undo"""
# The sentence for a retreat depends on what became of the node.
RETREATS = {"dead end": "dead end", "pruned": "pruned", "solution": "solved"}


class Recording:
    """Grows by one event at a time."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.tree = puzzle, Tree()
        self.kinds: list[str] = []
        self.nodes: list[int] = []
        self.notes: list[str] = []
        self.lines: list[int] = []
        self.code: list[str] = []
        self.code_title = ""
        self.leftover: dict[int, list[Any]] = {}  # event -> choices marked as made, in error
        self.scores: dict[int, Any] = {}  # node -> the score that made it the best so far
        self.entered = 0
        self.caption = ""
        self.ends_on_winners = True

    def add(self, event: Event, note: str = "", line: int = -1) -> None:
        kind, _, detail = event
        node = self.tree.add(event)
        self.entered += kind == "advance"
        if kind == "best":
            self.scores[node] = detail
        self.kinds.append(kind)
        self.nodes.append(node)
        self.notes.append(note or self._sentence(event, node))
        self.lines.append(line)

    def _sentence(self, event: Event, node: int) -> str:
        kind, choice, detail = event
        puzzle, depth = self.puzzle, self.tree.depth[node]
        if kind == "stop":
            return f"Stopped, not finished: the budget of {counted(detail, 'node')} ran out."
        if kind == "finish":
            ending = "" if self.tree.winners() else puzzle.words["none"]
            return f"The search is finished: {self.outcome()}. {ending}".strip()
        facts = {"label": puzzle.label(choice) or str(choice), "detail": detail}
        if kind == "solution":
            facts["choices"] = counted(depth, "choice")
        elif kind == "best":
            facts["score"] = puzzle.score(detail)
        elif kind == "prune":
            best = self.scores.get(self.tree.best)
            facts["best"] = "which is none" if best is None else in_figures(best)
            facts |= {"score": puzzle.score(detail), "made": puzzle.score(depth)}
            facts["more"] = detail - depth
        elif node == 0:
            kind = "start" if kind == "advance" else "end"
        elif kind == "retreat":
            kind = RETREATS.get(self.tree.fate[node], kind)
        return puzzle.words[kind].format(choice, **facts)

    def outcome(self) -> str:
        """The size of the search so far, and what it has found."""
        parts = [counted(self.entered, "node")]
        wants_best = self.scores or self.puzzle.wants_longest
        if self.tree.solutions or not wants_best:
            parts.append(counted(len(self.tree.solutions), "solution"))
        if wants_best:
            parts.append(f"best {self.puzzle.score(self.scores.get(self.tree.best, 0))}")
        return ", ".join(parts)

    def scene(self) -> Scene:
        """The scene for static/search-view.js."""
        puzzle, tree, words = self.puzzle, self.tree, Table()
        labels = [puzzle.label(choice) for choice in tree.choice]
        data = {
            "kind": "search",
            "board": puzzle.board,
            "nodes": {
                "parent": tree.parent,
                "label": words.numbers(labels),
                "fate": words.numbers(tree.fate),
                **placed(puzzle, tree),
            },
            "events": {
                "kinds": words.numbers(self.kinds),
                "node": self.nodes,
                "note": words.numbers(self.notes),
                "line": self.lines,
            },
            "words": list(words),
            "scores": {str(node): in_figures(s) for node, s in self.scores.items()},
            "winners": tree.winners() if self.ends_on_winners else [],
            "marked": {"name": puzzle.marked_name, "nodes": tree.following(puzzle.marked)},
            "leftover": {
                str(event): [puzzle.place(choice) for choice in choices]
                for event, choices in self.leftover.items()
            },
            "code": {"title": self.code_title, "lines": self.code},
            "caption": self.caption,
            "length": len(self.kinds) - 1,
        }
        summary = f"{puzzle.title}: {self.outcome()}"
        if self.caption:
            summary += f". {self.caption}"
        path = tree.path((tree.winners() or [tree.current])[-1])
        return Scene(summary, data, tree, labels, puzzle.figure(path, tree.choice))


def placed(puzzle: Puzzle, tree: Tree) -> dict[str, Any]:
    """Where the board draws each node: a table of places, and each node's number in it."""
    choices = Table()
    numbers = choices.numbers(tree.choice)
    return {"place": numbers, "places": [puzzle.place(choice) for choice in choices]}


def record(puzzle: Puzzle, events: Iterable[Event], code: Callable[..., Any] | None) -> Recording:
    """Record a search, lighting the tagged lines of `code`. That function is never run."""
    recording = Recording(puzzle)
    if code is not None:
        function = getattr(inspect.unwrap(code), "__code__", None)
        if function is None:
            raise TypeError(f"code must be a function, named without brackets; got {code!r:.60}.")
        listing = Listing()
        listing.add(function)
        recording.code = listing.lines
        recording.code_title = f"{function.co_name} is shown, not run: this is the library's search"
    for event in events:
        if len(recording.kinds) == MAX_EVENTS:
            note = (
                f"The recording ends here, at its cap of {MAX_EVENTS:,} events. The search goes on."
            )
            recording.add(("stop", None, recording.entered), note)
            break
        recording.add(event)
    if recording.kinds[-1] == "stop":
        recording.caption = f"Showing the first {counted(recording.entered, 'node')} only"
    if code is None:  # leave out what this search never does
        unused = TAGS.keys() - {*recording.kinds, "advance", "retreat"}
        recording.code = [
            line for line in OUTLINE.splitlines() if line.split("# ")[-1] not in unused
        ]
        recording.code_title = "The search in outline"
    line_of = {kind: _tagged(recording.code, tag) for kind, tag in TAGS.items()}
    recording.lines = [  # the root is not chosen or undone by any line: light the `def`
        0 if node == 0 and kind in ("advance", "retreat") else line_of.get(kind, -1)
        for kind, node in zip(recording.kinds, recording.nodes, strict=True)
    ]
    return recording


def _tagged(lines: list[str], tag: str) -> int:
    """The first line with the comment `# tag`, or -1."""
    return next((n for n, line in enumerate(lines) if re.search(rf"#\s*{tag}\b", line)), -1)

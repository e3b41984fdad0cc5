"""A search's events, with a sentence and a line of code for each, ready for the player."""

from collections.abc import Iterable
from typing import Any

from ..search import Event
from ..words import counted, in_figures
from .puzzle_boards import Puzzle
from .scene import Scene, Table
from .search_tree import Tree

MAX_EVENTS = 100_000
OUTLINE = {  # each line, under the kind of event that lights it
    "root": "def search(path):",
    "solution": "    if is_goal(path): return keep(path)   # solution",
    "best": "    if best_yet(path): keep(path)         # best",
    "prune": "    if hopeless(path): return             # prune",
    "loop": "    for choice in options(path):",
    "reject": "        if illegal(choice): continue      # reject",
    "advance": "        path.append(choice)               # choose",
    "deeper": "        search(path)                      # explore",
    "retreat": "        path.pop()                        # undo",
}
# The sentence for a retreat depends on what became of the node.
RETREATS = {"dead end": "dead end", "pruned": "pruned", "solution": "solved"}


class SearchRecord:
    """A search's events, up to the cap, with the tree that they grow."""

    def __init__(self, puzzle: Puzzle, events: Iterable[Event]) -> None:
        self.puzzle = puzzle
        self.tree = Tree()
        self.kinds: list[str] = []
        self.nodes: list[int] = []
        self.notes: list[str] = []
        self.scores: dict[int, Any] = {}  # node -> the score that made it the best so far
        self.entered = 0
        for event in events:
            if len(self.kinds) == MAX_EVENTS:
                self._add(("stop", None, self.entered))
                cap = f"its cap of {MAX_EVENTS:,} events"
                self.notes[-1] = f"The recording ends here, at {cap}. The search goes on."
                break
            self._add(event)

    def _add(self, event: Event) -> None:
        kind, _, detail = event
        node = self.tree.add(event)
        self.entered += kind == "advance"
        if kind == "best":
            self.scores[node] = detail
        self.kinds.append(kind)
        self.nodes.append(node)
        self.notes.append(self._sentence(event, node))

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

    def scene(self, verdict: str = "") -> Scene:
        """The scene for static/search-view.js. A `verdict` says what the search has not shown."""
        stopped = self.kinds[-1] == "stop"
        remarks = [f"Showing the first {counted(self.entered, 'node')} only"] if stopped else []
        caption = ". ".join([*remarks, verdict] if verdict else remarks)
        unused = {"solution", "best", "prune", "reject"} - set(self.kinds)
        line_of = Table()
        line_of.numbers(kind for kind in OUTLINE if kind not in unused)
        lines = [  # the root is not chosen or undone by any line: light the `def`
            0 if node == 0 and kind in ("advance", "retreat") else line_of.get(kind, -1)
            for kind, node in zip(self.kinds, self.nodes, strict=True)
        ]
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
                "line": lines,
            },
            "words": list(words),
            "scores": {str(node): in_figures(s) for node, s in self.scores.items()},
            "winners": tree.winners(),
            "marked": {"name": puzzle.marked_name, "nodes": tree.following(puzzle.marked)},
            "code": {"title": "The search in outline", "lines": [OUTLINE[k] for k in line_of]},
            "caption": caption,
            "length": len(self.kinds) - 1,
        }
        summary = f"{puzzle.title}: {self.outcome()}" + (f". {caption}" if caption else "")
        path = tree.path((tree.winners() or [tree.current])[-1])
        return Scene(summary, data, tree, labels, puzzle.figure(path, tree.choice))


def placed(puzzle: Puzzle, tree: Tree) -> dict[str, Any]:
    """Where the board draws each node: a table of places, and each node's number in it."""
    choices = Table()
    numbers = choices.numbers(tree.choice)
    return {"place": numbers, "places": [puzzle.place(choice) for choice in choices]}

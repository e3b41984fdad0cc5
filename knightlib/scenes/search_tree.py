"""The tree that a search's events describe."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ..inputs import refused
from ..search import Event
from ..shortening import shortened

KINDS = ("advance", "retreat", "reject", "prune", "best", "solution", "finish", "stop")


@dataclass
class Tree:
    """Nodes numbered in the order that the search met them. Rejected choices are included."""

    parent: list[int] = field(default_factory=list)
    choice: list[Any] = field(default_factory=list)
    fate: list[str] = field(default_factory=list)
    depth: list[int] = field(default_factory=list)
    current: int = -1
    best: int = -1  # the node of the latest "best" event
    solutions: list[int] = field(default_factory=list)

    def grow(self, parent: int, choice: Any, fate: str) -> int:
        """Add a node, and return its number."""
        self.parent.append(parent)
        self.choice.append(choice)
        self.fate.append(fate)
        self.depth.append(self.depth[parent] + 1 if parent >= 0 else 0)
        return len(self.parent) - 1

    def add(self, event: Event) -> int:
        """Follow one event, and return the node that it is about."""
        kind, choice, _ = event
        node = self.current
        if kind == "reject":
            return self.grow(node, choice, "rejected")
        if kind == "advance":
            if node >= 0 and self.fate[node] == "dead end":
                self.fate[node] = "allowed"
            self.current = self.grow(node, choice, "dead end")  # until something follows it
            return self.current
        if kind == "retreat":
            self.current = self.parent[node]
        elif kind == "solution":
            self.fate[node] = "solution"
            self.solutions.append(node)
        elif kind == "best":
            self.best = node
        elif kind == "prune":
            self.fate[node] = "pruned"
        elif kind == "stop" and node >= 0 and self.fate[node] == "dead end":
            self.fate[node] = "allowed"  # the search never found out
        return max(node, 0)

    def winners(self) -> list[int]:
        """The best node if the search wanted one, or else its solutions."""
        return [self.best] if self.best >= 0 else self.solutions

    def branch(self, node: int) -> list[int]:
        """The nodes from the root down to `node`."""
        nodes = []
        while node >= 0:
            nodes.append(node)
            node = self.parent[node]
        return nodes[::-1]

    def path(self, node: int) -> list[Any]:
        """The choices from the root down to `node`."""
        return [self.choice[each] for each in self.branch(node)]

    def following(self, choices: Iterable[Any]) -> list[int]:
        """The nodes along the branch that makes these choices, as far as the tree has it."""
        nodes = []
        node = -1
        child = {pair: n for n, pair in enumerate(zip(self.parent, self.choice, strict=True))}
        for choice in choices:
            if (node := child.get((node, choice), -1)) < 0:
                break
            nodes.append(node)
        return nodes


def checked(events: Any) -> Iterable[Event]:
    """The same events, refusing anything that is not a search's."""
    wanted = "events must come from a search, such as kl.explore(...) or kl.queens_search(4)"
    if not isinstance(events, Iterable):
        raise refused(wanted, events)
    started = False
    depth = 0
    for event in events:
        if not (isinstance(event, tuple | list) and len(event) == 3 and event[0] in KINDS):
            raise TypeError(f"{wanted}; one of these is {shortened(event, 60)}.")
        kind, choice, detail = event
        allowed = ("finish", "stop") if started else ("advance",)
        if depth == 0 and kind not in allowed:
            raise ValueError(
                f"Got {shortened(event, 60)} outside the root. Start the search again."
            )
        started = True
        depth += (kind == "advance") - (kind == "retreat")
        yield kind, choice, detail
    if not started:
        raise ValueError("Got no events. A search can be read only once: start it again.")


def plain_label(choice: Any) -> str:
    """A choice, written to fit in a node.

    >>> [plain_label(choice) for choice in (None, "take", (2, "red"))]
    ['', 'take', '2,red']
    """
    if isinstance(choice, tuple):
        return ",".join(map(str, choice))
    return "" if choice is None else str(choice)

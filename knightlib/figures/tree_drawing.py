"""A tree in matplotlib."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from matplotlib.collections import LineCollection
from matplotlib.path import Path

from ..scenes.search_tree import Tree
from .picture import BLUE, GREEN, INK, ORANGE, RED, canvas


def _pointed(x: float, y: float, width: float, height: float, size: float) -> Path:
    """A diamond, stretched around a label."""
    low, high, middle = y - 0.3 * size, y + height + 0.3 * size, y + height / 2
    right = [(x + width, low), (x + width + 0.8 * size, middle), (x + width, high)]
    return Path([(x, low), *right, (x, high), (x - 0.8 * size, middle), (x, low)], closed=True)


def _sloping(x: float, y: float, width: float, height: float, size: float) -> Path:
    """A triangle, stretched around a label."""
    low, high, foot = y - 0.3 * size, y + height + 0.3 * size, 0.8 * size
    corners = [(x - foot, low), (x + width + foot, low), (x + width, high), (x, high)]
    return Path([*corners, corners[0]], closed=True)


# What became of a node: (marker, outline, fill, the box that a long label gets instead).
STYLES: dict[str, tuple[str, str, str, Any]] = {
    "allowed": ("o", GREEN, "#dcf3ea", "round,pad=0.3,rounding_size=0.7"),
    "call": ("o", GREEN, "#dcf3ea", "round,pad=0.3,rounding_size=0.7"),
    "repeat": ("s", RED, "#ffe0cc", "square,pad=0.3"),
    "dead end": ("s", INK, "#e3e7ed", "square,pad=0.3"),
    "solution": ("D", BLUE, "#cfe6f7", _pointed),
    "best so far": ("D", BLUE, "#8fc7ee", _pointed),
    "pruned": ("^", RED, "#ffe0cc", _sloping),
    "rejected": ("x", RED, RED, ""),
}
SHORT = 3  # the most characters that fit inside a marker
LETTER = 0.62  # the width of a character, as a part of its height


class TreeDrawing:
    """Begins as empty axes, with a place for each node that has a label."""

    def __init__(
        self,
        title: str,
        size: tuple[float, float],
        tree: Tree,
        labels: Mapping[int, str],
        fates: Mapping[int, str],
    ) -> None:
        self.tree, self.fates = tree, fates
        self.labels = {node: "" if fates[node] == "rejected" else labels[node] for node in labels}
        self.boxed = max(map(len, self.labels.values())) > SHORT
        room = {node: len(text) + 3 if self.boxed else 1 for node, text in self.labels.items()}
        self.x, breadth = _spread(tree, room)
        deepest = max(tree.depth[node] for node in labels)
        self.wide = min(19, size[1] * 62 / (deepest + 1))  # of a node, in points
        self.type_size = self.wide * 0.46
        if self.boxed:
            self.type_size = min(self.type_size, size[0] * 72 / (breadth + 1) / LETTER)

        self.figure, self.axes = canvas(title, *size)
        axes = self.axes
        axes.set_axis_on()
        axes.spines[:].set_visible(False)
        axes.set(xticks=[], xlim=(-0.5, breadth + 0.5), ylim=(deepest + 0.6, -0.6))
        axes.set_yticks(range(0, deepest + 1, 1 + deepest // 14))
        axes.set_ylabel("depth", size=9)
        axes.tick_params(labelsize=8, length=0)

    def band(self, nodes: Sequence[int], name: str) -> None:
        """Pick out one branch."""
        self._edges(nodes, colors=ORANGE, linewidths=7, alpha=0.6, label=name)
        self._markers(nodes, s=(self.wide + 8) ** 2, color="#f0c566", zorder=0)

    def nodes(self) -> None:
        for fate, (shape, outline, fill, box) in STYLES.items():
            if not (nodes := [node for node in self.fates if self.fates[node] == fate]):
                continue
            colour, dashes = (RED, ":") if fate in ("rejected", "pruned") else (GREEN, "-")
            self._edges(nodes, colors=colour, linestyles=dashes, linewidths=1)
            look: dict[str, Any] = {"marker": shape, "color": fill, "label": fate, "s": 22}
            if fate != "rejected":
                across = self.wide * (0.85 if shape in "sD" else 1)
                look |= {
                    "edgecolors": outline,
                    "s": (self.type_size if self.boxed else across) ** 2,
                }
            self._markers(nodes, **look)
            text: dict[str, Any] = {"size": self.type_size, "ha": "center", "va": "center"}
            if self.boxed:
                text["bbox"] = {"boxstyle": box, "facecolor": fill, "edgecolor": outline}
            for node in nodes:
                if self.labels[node]:
                    self.axes.text(*self._place(node), self.labels[node], **text)

    def _place(self, node: int) -> tuple[float, int]:
        return self.x[node], self.tree.depth[node]

    def _edges(self, nodes: Iterable[int], **look: Any) -> None:
        lines = [[self._place(node), self._place(self.tree.parent[node])] for node in nodes if node]
        self.axes.add_collection(LineCollection(lines, zorder=0, **look))

    def _markers(self, nodes: Iterable[int], **look: Any) -> None:
        x, y = zip(*map(self._place, nodes), strict=True)
        self.axes.scatter(x, y, **look)


def _spread(grown: Tree, room: Mapping[int, float]) -> tuple[dict[int, float], float]:
    """Each node's x, and the breadth of the whole. A parent stands midway between its children."""
    children: dict[int, list[int]] = {node: [] for node in room}
    span: dict[int, float] = {}
    for node in reversed(list(room)):
        span[node] = max(room[node], sum(span[child] for child in children[node]))
        if node:
            children[grown.parent[node]].insert(0, node)
    left = {0: 0.0}
    for node in room:
        edge = left[node] + (span[node] - sum(span[child] for child in children[node])) / 2
        for child in children[node]:
            left[child], edge = edge, edge + span[child]
    x: dict[int, float] = {}
    for node in reversed(list(room)):
        below = children[node]
        x[node] = (x[below[0]] + x[below[-1]]) / 2 if below else left[node] + span[node] / 2
    return x, span[0]

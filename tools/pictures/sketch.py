"""Small search trees with words on their nodes and edges, for lessons 12 to 14."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from matplotlib.axes import Axes

from knightlib.figures import Picture
from knightlib.figures.picture import BLUE, GREEN, INK, RED, canvas, house_style, legend, snapshot

# (marker, its area, outline, fill): the shapes that the player gives the same fates.
LOOKS = {
    "node": ("o", 400, GREEN, "#dcf3ea"),
    "dead end": ("s", 330, INK, "#e3e7ed"),
    "pruned": ("^", 680, RED, "#ffe0cc"),
    "solution": ("D", 340, BLUE, "#cfe6f7"),
    "best so far": ("D", 340, BLUE, "#cfe6f7"),
}


@dataclass
class Node:
    label: object = ""
    fate: str = "node"
    note: str = ""  # written underneath
    children: dict[str, "Node"] = field(default_factory=dict)  # by the edge's words; _ hides them

    def size(self) -> int:
        return 1 + sum(child.size() for child in self.children.values())


@house_style()
def sketch(title: str, root: Node, width: float, height: float, *, key: bool = True) -> Picture:
    figure, axes = canvas(title, width, height)
    _draw(axes, root, 0, count(), set())
    axes.margins(x=0.3 / width, y=0.45 / height)
    if key:
        legend(axes, columns=4)
    return snapshot(figure, title)


def _draw(axes: Axes, node: Node, y: int, slots: Iterator[int], keyed: set[str]) -> float:
    """Draw a node midway above its children, and return its x."""
    below = {edge: _draw(axes, child, y - 1, slots, keyed) for edge, child in node.children.items()}
    x = sum(below.values()) / len(below) if below else next(slots)
    for edge, child_x in below.items():
        style = "--" if "leave" in edge else "-"
        axes.plot([x, child_x], [y, y - 1], style, color=GREEN, linewidth=1, zorder=0)
        if not edge.startswith("_"):
            paper = {"facecolor": "white", "edgecolor": "none", "pad": 0.6}
            axes.text(
                (x + child_x) / 2, y - 0.5, edge, size=8, ha="center", va="center", bbox=paper
            )
    marker, area, outline, fill = LOOKS[node.fate]
    name = None if node.fate in keyed or node.fate == "node" else node.fate
    keyed.add(node.fate)
    axes.scatter(x, y, area, marker=marker, color=fill, edgecolors=outline, label=name)
    drop = -4 if node.fate == "pruned" else 0
    for words, down in ((str(node.label), drop), (node.note, -22)):
        axes.annotate(
            words, (x, y), (0, down), textcoords="offset points", size=9, ha="center", va="center"
        )
    return x

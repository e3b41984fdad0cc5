"""The picture of a search's tree, or of a function's calls."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from matplotlib.collections import LineCollection
from matplotlib.path import Path

from ..inputs import function_or_none, inches, whole
from ..scenes.trees import Tree, checked, plain_label
from ..search import Event
from ..words import counted
from .picture import BLUE, GREEN, INK, ORANGE, RED, Picture, canvas, house_style, legend, snapshot

MAX_DRAWN = 400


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


def tree(
    title: str,
    events: Iterable[Event],
    *,
    label: Callable[[Any], str] | None = None,
    highlight: Iterable[Any] = (),
    highlight_name: str = "highlighted",
    max_depth: int | None = None,
    size: tuple[float, float] = (8.5, 3.2),
    alt: str | None = None,
) -> Picture:
    """The tree of any search, of at most 400 nodes, cut off below `max_depth`.

    `label(choice)` is written in each node; by default the choice itself, or a queen's column.
    `highlight` is a path of choices, from the root, to draw with a broad band.

    >>> from knightlib import queens_search
    >>> tree("Four queens", queens_search(4))
    <Picture: Four queens>
    """
    function_or_none("label", label, "str")
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise TypeError(f"size must be (width, height) in inches, such as (8.5, 3); got {size!r}.")
    size = (inches("width", size[0]), inches("height", size[1]))
    max_depth = None if max_depth is None else whole("max_depth", max_depth, 0)
    grown, nodes = Tree(), []
    for event in checked(events):
        node = grown.add(event)
        if event[0] in ("advance", "reject") and (
            max_depth is None or grown.depth[node] <= max_depth
        ):
            nodes.append(node)
        if len(nodes) > MAX_DRAWN:
            raise ValueError(
                f"A still tree shows at most {MAX_DRAWN} nodes, and this search has more. "
                "Give max_depth, or give the search a smaller max_nodes."
            )
    label = label or (_column if _is_queens(grown) else plain_label)
    labels = {node: str(label(grown.choice[node])) for node in nodes}
    band = [node for node in grown.following(highlight) if node in labels]
    return _drawn(title, grown, labels, size, alt or title, band, highlight_name)


def top_of(title: str, grown: Tree, labels: Sequence[str]) -> Picture:
    """As many whole levels of a tree as can be read: the still picture of a player."""
    widths: Counter[int] = Counter()
    for depth, label in zip(grown.depth, labels, strict=True):
        widths[depth] += len(label) + 2
    levels = next((depth for depth in range(2, 12) if widths[depth] > 150), 12)
    nodes = [node for node, depth in enumerate(grown.depth) if depth < levels][:MAX_DRAWN]
    heading = title if len(nodes) == len(labels) else f"{title} (the top of the tree)"
    size = (8.5, 0.4 * min(levels, len(widths)) + 0.4)
    return _drawn(heading, grown, {node: labels[node] for node in nodes}, size, title)


def _is_queens(grown: Tree) -> bool:
    """Whether each choice is a (row, column) whose row only repeats the depth."""
    return all(
        isinstance(choice, tuple) and len(choice) == 2 and choice[0] == depth - 1
        for choice, depth in zip(grown.choice[1:], grown.depth[1:], strict=True)
    )


def _column(choice: Any) -> str:
    return plain_label(choice[-1] if isinstance(choice, tuple) else choice)


@house_style()
def _drawn(
    title: str,
    grown: Tree,
    labels: Mapping[int, str],
    size: tuple[float, float],
    alt: str,
    band: Sequence[int] = (),
    band_name: str = "",
) -> Picture:
    """Draw the nodes that have a label."""
    depth, fates = grown.depth, {node: grown.fate[node] for node in labels}
    if fates.get(grown.best) in ("dead end", "solution"):
        fates[grown.best] = "best so far"
    written = {node: "" if fates[node] == "rejected" else labels[node] for node in labels}
    boxed = max(map(len, written.values())) > SHORT
    room = {node: len(text) + 3 if boxed else 1 for node, text in written.items()}
    x, breadth = _spread(grown, room)
    deepest = max(depth[node] for node in labels)
    wide = min(19, size[1] * 62 / (deepest + 1))  # of a node, in points
    type_size = min(wide * 0.46, size[0] * 72 / (breadth + 1) / LETTER) if boxed else wide * 0.46

    def edges(nodes: Iterable[int], **style: Any) -> None:
        lines = [[(x[n], depth[n]), (x[grown.parent[n]], depth[n] - 1)] for n in nodes if n]
        axes.add_collection(LineCollection(lines, zorder=0, **style))

    figure, axes = canvas(title, *size)
    if band:
        edges(band, colors=ORANGE, linewidths=7, alpha=0.6, label=band_name)
        halo: dict[str, Any] = {"s": (wide + 8) ** 2, "color": "#f0c566", "zorder": 0}
        axes.scatter([x[node] for node in band], [depth[node] for node in band], **halo)
    for fate, (shape, outline, fill, box) in STYLES.items():
        if not (nodes := [node for node in labels if fates[node] == fate]):
            continue
        cut = fate in ("rejected", "pruned")
        edges(nodes, colors=RED if cut else GREEN, linestyles=":" if cut else "-", linewidths=1)
        look: dict[str, Any] = {"marker": shape, "color": fill, "label": fate, "s": 22}
        if fate != "rejected":
            across = type_size if boxed else wide * (0.85 if shape in "sD" else 1)
            look |= {"edgecolors": outline, "s": across**2}
        axes.scatter([x[n] for n in nodes], [depth[n] for n in nodes], **look)
        text: dict[str, Any] = {"size": type_size, "ha": "center", "va": "center"}
        if boxed:
            text["bbox"] = {"boxstyle": box, "facecolor": fill, "edgecolor": outline}
        for node in nodes:
            if written[node]:
                axes.text(x[node], depth[node], written[node], **text)
    axes.set_axis_on()
    axes.spines[:].set_visible(False)
    axes.set(xticks=[], xlim=(-0.5, breadth + 0.5), ylim=(deepest + 0.6, -0.6))
    axes.set_yticks(range(0, deepest + 1, 1 + deepest // 14))
    axes.set_ylabel("depth", size=9)
    axes.tick_params(labelsize=8, length=0)
    legend(axes, columns=6)
    remarks = {
        node: [fate] if fate not in ("allowed", "call") else [] for node, fate in fates.items()
    }
    for node in band:
        remarks[node].append(band_name)
    return snapshot(figure, alt, _outline(grown, labels, remarks))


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


def _outline(grown: Tree, labels: Mapping[int, str], remarks: Mapping[int, list[str]]) -> str:
    """The tree in words: a line for each node, which also lists the choices rejected below it."""
    rejected: dict[int, list[str]] = {node: [] for node in labels}
    nodes = []
    for node in labels:
        if grown.fate[node] == "rejected":
            rejected[grown.parent[node]].append(labels[node])
        else:
            nodes.append(node)
    lines = [f"{counted(len(nodes), 'node')}, in order. A node's parent is the last one less deep."]
    for node in nodes:
        depth = grown.depth[node]
        line = ", ".join([labels[node] or "the root", *remarks[node]])
        if rejected[node]:
            line += f". Rejected below it: {', '.join(rejected[node])}"
        lines.append(f"{'  ' * min(depth, 20)}Depth {depth}: {line}")
    return "\n".join(lines)

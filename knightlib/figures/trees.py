"""Pictures of a search's tree, or of a function's calls. `tree_drawing` draws them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from .. import later
from ..inputs import function_or_none, inches, refused, whole
from ..scenes.search_tree import Tree, checked, plain_label
from ..search import Event
from ..words import counted
from .picture import Picture, legend, rendered

MAX_DRAWN = 400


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
        raise refused("size must be (width, height) in inches, such as (8.5, 3)", size)
    size = (inches("width", size[0]), inches("height", size[1]))
    max_depth = None if max_depth is None else whole("max_depth", max_depth, 0)
    grown = Tree()
    nodes = []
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
    return _pictured(title, grown, labels, size, alt or title, band, highlight_name)


def top_of(title: str, grown: Tree, labels: Sequence[str]) -> Picture:
    """As many whole levels of a tree as can be read: the still picture of a player."""
    widths: Counter[int] = Counter()
    for depth, label in zip(grown.depth, labels, strict=True):
        widths[depth] += len(label) + 2
    levels = next((depth for depth in range(2, 12) if widths[depth] > 150), 12)
    nodes = [node for node, depth in enumerate(grown.depth) if depth < levels][:MAX_DRAWN]
    heading = title if len(nodes) == len(labels) else f"{title} (the top of the tree)"
    size = (8.5, 0.4 * min(levels, len(widths)) + 0.4)
    return _pictured(heading, grown, {node: labels[node] for node in nodes}, size, title)


def _is_queens(grown: Tree) -> bool:
    """Whether each choice is a (row, column) whose row only repeats the depth."""
    return all(
        isinstance(choice, tuple) and len(choice) == 2 and choice[0] == depth - 1
        for choice, depth in zip(grown.choice[1:], grown.depth[1:], strict=True)
    )


def _column(choice: Any) -> str:
    return plain_label(choice[-1] if isinstance(choice, tuple) else choice)


def _pictured(
    title: str,
    grown: Tree,
    labels: Mapping[int, str],
    size: tuple[float, float],
    alt: str,
    band: Sequence[int] = (),
    band_name: str = "",
) -> Picture:
    """A picture of the nodes that have a label."""
    fates = {node: grown.fate[node] for node in labels}
    if fates.get(grown.best) in ("dead end", "solution"):
        fates[grown.best] = "best so far"
    remarks = {node: [] if fates[node] in ("allowed", "call") else [fates[node]] for node in fates}
    for node in band:
        remarks[node].append(band_name)

    def draw() -> Any:
        drawing = later.tree_drawing.TreeDrawing(title, size, grown, labels, fates)
        if band:
            drawing.band(band, band_name)
        drawing.nodes()
        legend(drawing.axes, columns=6)
        return drawing.figure

    return rendered(draw, alt, _outline(grown, labels, remarks))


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

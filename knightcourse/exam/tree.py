"""Where each call of a key's tree is drawn. Lengths are in widths of a letter."""

from collections.abc import Sequence
from typing import NamedTuple

from knightlib.practice.problems import Node


class Box(NamedTuple):
    x: float  # of its middle
    depth: int
    width: int
    lines: list[str]  # its arguments' values, and then how it ended
    parent: int


def laid_out(tree: Sequence[Node]) -> tuple[list[Box], int, list[str]]:
    """The nodes, the whole width, and the arguments' names, which are left out of the nodes."""
    children = [[n for n, node in enumerate(tree) if node.parent == k] for k in range(len(tree))]
    lines = [[", ".join(node.arguments.values()), *filter(None, [node.ending])] for node in tree]
    widths = [max(map(len, each)) + 2 for each in lines]
    nodes: list[Box] = []

    def span(call: int) -> int:
        return max(widths[call] + 1, sum(map(span, children[call])))

    def place(call: int, middle: float, depth: int) -> None:
        nodes.append(Box(middle, depth, widths[call], lines[call], tree[call].parent))
        left = middle - sum(map(span, children[call])) / 2
        for child in children[call]:
            place(child, left + span(child) / 2, depth + 1)
            left += span(child)

    place(0, span(0) / 2, 0)
    return nodes, span(0), list(tree[0].arguments)

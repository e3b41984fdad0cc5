"""Where each call of a key's tree is drawn. Lengths are in widths of a letter."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_NAME = re.compile(r"(\w+)=")


class Node(NamedTuple):
    x: float  # of its middle
    depth: int
    width: int
    lines: list[str]  # its arguments' values, and then how it ended
    parent: int


def laid_out(tree: Sequence[tuple[int, str]]) -> tuple[list[Node], int, list[str]]:
    """The nodes, the whole width, and the arguments' names, which are left out of the nodes."""
    children = [[n for n, (parent, _) in enumerate(tree) if parent == k] for k in range(len(tree))]
    lines = [re.split(r" (?=→|\(pruned)", _NAME.sub("", label), maxsplit=1) for _, label in tree]
    widths = [max(map(len, each)) + 2 for each in lines]
    nodes: list[Node] = []

    def span(call: int) -> int:
        return max(widths[call] + 1, sum(map(span, children[call])))

    def place(call: int, middle: float, depth: int) -> None:
        nodes.append(Node(middle, depth, widths[call], lines[call], tree[call][0]))
        left = middle - sum(map(span, children[call])) / 2
        for child in children[call]:
            place(child, left + span(child) / 2, depth + 1)
            left += span(child)

    place(0, span(0) / 2, 0)
    return nodes, span(0), _NAME.findall(tree[0][1])

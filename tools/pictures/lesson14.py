"""Lesson 14's pictures: bags of whole and cut items, and the tree that proves 45."""

from knightlib import figures
from knightlib.content.lesson14 import BOUND, ITEMS
from knightlib.figures.picture import INK, canvas, house_style, snapshot
from tools.pictures.sketch import Node, sketch

NAMED = dict(zip("ABCDE", ITEMS, strict=True))
# The opening picture has other items, because section 1 asks for the best bag of A to E.
NAMED |= {"P": (7, 35), "Q": (4, 16), "R": (6, 24), "S": (3, 3)}


@house_style()
def bag(title: str, names: str, space: int, width: float) -> figures.Picture:
    """The items side by side. What sticks out of the bag is cut off, and drawn hollow."""
    figure, axes = canvas("", width, 2.1)
    left = worth = 0
    for name in names:
        weight, value = NAMED[name]
        rate, inside = value // weight, min(weight, space - left)
        axes.bar(left, rate, weight, align="edge", fill=False, edgecolor=INK, linestyle=":")
        hatch = "" if inside == weight else "/"
        axes.bar(
            left, rate, inside, align="edge", color="#cfe6f7", edgecolor="#8ab8d8", hatch=hatch
        )
        words = f"{name}\n{inside} × {rate} = {inside * rate}" if weight > 3 else f"{name}: {value}"
        axes.text(left + inside / 2, rate / 2, words, size=9, ha="center", va="center")
        left, worth = left + weight, worth + inside * rate
    axes.plot([0, 0, space, space], [6.8, 0, 0, 6.8], color=INK, linewidth=3, clip_on=False)
    axes.set_axis_on()
    axes.spines[["top", "right"]].set_visible(False)
    axes.set(xlim=(0, 11.3), ylim=(0, 7), xlabel="kg", ylabel="value for each kg")
    axes.set_title(f"{title}: worth {worth}", size=11)
    return snapshot(figure, title)


def proof() -> Node:
    """The tree of the lesson's `pack`, with the fractional bound."""
    bound = BOUND.build().__globals__["fractional_bound"]
    best = 0

    def grown(rest: str, space: int, total: int) -> Node:
        nonlocal best
        node = Node(total, "best so far" if total > best else "node")
        best = max(best, total)
        hope = int(bound([NAMED[name] for name in rest], space))
        if rest and total + hope <= best:
            fate = "pruned" if node.fate == "node" else node.fate
            return Node(total, fate, f"{total} + {hope} ≤ {best}")
        if rest:
            weight, value = NAMED[rest[0]]
            if weight <= space:
                node.children[f"take {rest[0]}"] = grown(rest[1:], space - weight, total + value)
            node.children[f"skip {rest[0]}"] = grown(rest[1:], space, total)
        return node

    return grown("ABCDE", 10, 0)


def pictures() -> dict[str, figures.Picture]:
    return {
        "14_three_bags.png": figures.row(
            bag("Greedy", "PS", 10, 3.2),
            bag("The best", "QR", 10, 3.2),
            bag("With cutting", "PQ", 10, 3.2),
        ),
        "14_saw.png": figures.row(
            bag("From A on, 10 kg of space", "AB", 10, 3.8),
            bag("From B on, 8 kg of space", "BC", 8, 3.8),
        ),
        "14_tree.png": sketch("Pruned where total + bound ≤ best so far", proof(), 8.5, 4),
    }

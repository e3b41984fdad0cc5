"""Lesson 12's pictures: four trees from one recipe, and a tree with a prune."""

from collections.abc import Callable
from io import BytesIO

from PIL import Image

from knightlib import figures
from tools.pictures.sketch import Node, sketch


def grown(path: str, length: int, allowed: Callable[[str, str], bool]) -> Node:
    if len(path) == length:
        return Node(path[-1], "solution", path)
    letters = [letter for letter in "ABC" if allowed(path, letter)]
    children = {f"_{letter}": grown(path + letter, length, allowed) for letter in letters}
    return Node(path[-1:], "node" if children else "dead end", children=children)


def subsets(path: str, rest: str) -> Node:
    if not rest:
        return Node("", "solution", path or "none")
    take, skip = subsets(path + rest[0], rest[1:]), subsets(path, rest[1:])
    edges = ("take", "skip") if rest[1:] else ("_take", "_skip")  # no space on the last level
    return Node(f"{rest[0]}?", children=dict(zip(edges, (take, skip), strict=True)))


def paying(total: int, rest: list[int], voucher: int) -> Node:
    if total > voucher:
        return Node(total, "pruned")
    if not rest:
        return Node(total, "solution" if total == voucher else "dead end")
    take, skip = (paying(total + price, rest[1:], voucher) for price in (rest[0], 0))
    return Node(total, children={f"take {rest[0]}": take, "skip": skip})


def four_trees() -> figures.Picture:
    trees = {
        "Words: any letter": grown("", 2, lambda path, letter: True),
        "Permutations: an unused letter": grown("", 3, lambda path, letter: letter not in path),
        "Combinations: a later letter": grown("", 2, lambda path, letter: letter > path[-1:]),
        "Subsets: take or skip": subsets("", "ABC"),
    }
    drawn = [sketch(title, tree, 4.6, 2.3, key=False) for title, tree in trees.items()]
    top, bottom = (Image.open(BytesIO(figures.row(*drawn[i : i + 2]).png)) for i in (0, 2))
    sheet = Image.new("RGB", (max(top.width, bottom.width), top.height + bottom.height), "white")
    sheet.paste(top)
    sheet.paste(bottom, (0, top.height))
    sheet.quantize(96).save(file := BytesIO(), "png", optimize=True)
    return figures.Picture(file.getvalue(), "Four trees")


def pictures() -> dict[str, figures.Picture]:
    tree = paying(0, [7, 5, 4, 3], 8)
    title = (
        f"Each node shows its total. With the prune, the search enters {tree.size()} nodes of 31"
    )
    return {"12_four_trees.png": four_trees(), "12_too_much.png": sketch(title, tree, 9, 3.6)}

"""Pictures of the spiral board: what each shows. `board_drawing` draws it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .. import later
from ..inputs import base_or_none, inches, listing, refused, whole, whole_pairs
from ..numerals import numeral
from ..spiral import Square, position, ring, square_at
from ..walk import Walk, ending_of, names_for, rule_of
from . import descriptions
from .picture import Picture, legend, rendered, row

MOST_GROUPS = 6
FARTHEST = 10**18  # further out, a chart's axes cannot tell one square from the next
Point = tuple[int, int]
Box = tuple[int, int, int, int]  # left, right, bottom, top


def board(
    title: str,
    *,
    base: int | None = 10,
    radius: int | None = None,
    around: Square = 1,
    groups: Mapping[str, Iterable[Square]] | None = None,
    path: Iterable[Square] = (),
    links: Iterable[tuple[Square, Square]] = (),
    size: float = 4.0,
    alt: str | None = None,
) -> Picture:
    """Part of the board, `size` inches across, numbered in `base` if the numbers fit.

    It shows `radius` squares each way from `around`, or else just what is marked. `groups` names
    up to six sets of squares. `path` is drawn as a walk, legal or not, and `links` as grey lines.

    >>> board("Odd squares", radius=2, groups={"odd": range(1, 26, 2)})
    <Picture: Odd squares>
    """
    if not isinstance(title, str):
        wanted = 'board takes a title first, such as board("My walk", path=walk.squares)'
        raise refused(wanted, title, advice="To draw a Walk, use figures.walks(walk).")
    base, size, groups = base_or_none(base), inches("size", size), _checked(groups)
    around = whole("around", around, 1, FARTHEST)
    path = listing("path", path.squares if isinstance(path, Walk) else path, "[1, 10, 3]")
    links = whole_pairs("links", links, "[(1, 10), (10, 3)]")
    marked = {name: _points(squares) for name, squares in groups.items()}
    trail, ends = _points(path), _points(square for link in links for square in link)
    everything = [*trail, *ends, *(point for points in marked.values() for point in points)]
    if radius is None and everything:
        box = _box(everything)
    else:
        x, y = position(around)
        r = 3 if radius is None else whole("radius", radius, 0, 10**8)
        box = (x - r, x + r, y - r, y + r)
    type_size = _type_size(box, base, size)

    def draw() -> Any:
        drawing = later.board_drawing.BoardDrawing(title, box, size)
        if type_size:
            drawing.number(base, type_size)
        drawing.mark(marked)
        drawing.link(ends)
        drawing.trail(trail)
        legend(drawing.axes, columns=2 if any(len(name) > 12 for name in marked) else 4)
        return drawing.figure

    rows = descriptions.of_numbers(box, base) if type_size else []
    description = "\n".join(rows + descriptions.of_marks(groups, path, links))
    return rendered(draw, alt or title.replace("\n", ": "), description)


def walks(*shown: Walk, names: Sequence[str] | None = None, size: float = 4.0) -> Picture:
    """One or more walks side by side, all to the same scale.

    >>> walks(Walk([1, 18], base=3))
    <Picture: Walk in base 3: 1 move, trapped on square 18.>
    """
    names = names_for(shown, names)
    radius = max(ring(max(walk.squares)) for walk in shown) if len(shown) > 1 else None
    titles = [f"{n} {rule_of(w)}\n{ending_of(w)}" for n, w in zip(names, shown, strict=True)]
    return row(
        *(
            board(title, base=walk.base, radius=radius, path=walk.squares, size=size)
            for title, walk in zip(titles, shown, strict=True)
        )
    )


def _checked(groups: Any) -> dict[str, list[Square]]:
    if groups is None:
        return {}
    if not isinstance(groups, Mapping):
        raise refused('groups must be a dict of names, such as {"odd": [1, 3, 5]}', groups)
    lists = {str(name): listing("Each group", groups[name], "[1, 3, 5]") for name in groups}
    if len(lists) > MOST_GROUPS:
        raise ValueError(f"groups may name up to {MOST_GROUPS} sets; got {len(lists)}.")
    return lists


def _points(squares: Iterable[Square]) -> list[Point]:
    return [position(whole("square", square, 1, FARTHEST)) for square in squares]


def _box(points: list[Point]) -> Box:
    """The smallest square box around the points, and at least 5 by 5."""
    xs, ys = zip(*points, strict=True)
    side = max(4, max(xs) - min(xs), max(ys) - min(ys))
    left, bottom = (min(xs) + max(xs) - side) // 2, (min(ys) + max(ys) - side) // 2
    return left, left + side, bottom, bottom + side


def _type_size(box: Box, base: int | None, size: float) -> float:
    """The size of the squares' numbers, in points, or 0 if they would be too small to read."""
    left, right, bottom, top = box
    cell = size * 72 / (right - left + 1)
    largest = max(square_at(x, y) for x in (left, right) for y in (bottom, top))
    points = min(12, cell * 0.45, cell * 1.35 / len(numeral(largest, base)))
    return points if points >= 6.5 else 0

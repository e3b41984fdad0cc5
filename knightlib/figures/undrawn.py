"""Each picture in words alone, for when matplotlib cannot be loaded. Looks are ignored."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from ..puzzles import Cell
from ..scenes.trees import Tree, checked, plain_label
from ..search import Event
from ..spiral import Square, position
from ..sudoku import Grid
from ..walk import Walk, ending_of, names_for, rule_of
from . import descriptions
from .descriptions import listed
from .picture import Picture, row

MOST_EVENTS = 1000


def _words(title: str, lines: Iterable[str], alt: str | None = None, **_: Any) -> Picture:
    return Picture(b"", alt or str(title).replace("\n", ": "), "\n".join(lines))


def board(
    title: str,
    *,
    base: int | None = 10,
    radius: int | None = None,
    around: Square = 1,
    groups: Mapping[str, Iterable[Square]] | None = None,
    path: Iterable[Square] = (),
    links: Iterable[tuple[Square, Square]] = (),
    **looks: Any,
) -> Picture:
    marked = {name: list(squares) for name, squares in (groups or {}).items()}
    trail = list(path.squares if isinstance(path, Walk) else path)
    lines = descriptions.of_marks(marked, trail, list(links))
    (x, y), r = position(around), 3 if radius is None and not lines else radius
    if r is not None and r <= 8:
        lines = descriptions.of_numbers((x - r, x + r, y - r, y + r), base) + lines
    return _words(title, lines, **looks)


def walks(*shown: Walk, names: Sequence[str] | None = None, **_: Any) -> Picture:
    named = zip(names_for(shown, names), shown, strict=True)
    return row(*(board(f"{n} {rule_of(w)}\n{ending_of(w)}", path=w.squares) for n, w in named))


def queens(title: str, columns: Sequence[int], n: int, **looks: Any) -> Picture:
    return _words(title, [descriptions.of_queens(n, list(enumerate(columns)))], **looks)


def maze(
    title: str, text: str, *, path: Sequence[Cell] = (), tried: Iterable[Cell] = (), **looks: Any
) -> Picture:
    given_up = sorted(set(map(tuple, tried)) - set(map(tuple, path)))
    return _words(title, [descriptions.of_maze(text, path, given_up)], **looks)  # type: ignore[arg-type]


def regions(
    title: str, rows: Sequence[str], *, colours: Mapping[str, str] | None = None
) -> Picture:
    named = [f"{name} is {colour}" for name, colour in (colours or {}).items()]
    return _words(title, ["The map, with a letter for each region.", *rows, *named])


def sudoku(title: str, grid: Grid, *, mark: Cell | None = None, **_: Any) -> Picture:
    lines = [f"Row {r}: {listed([digit or 'empty' for digit in grid[r]])}" for r in range(9)]
    if mark:
        lines.append(f"The ringed cell is in row {mark[0]}, column {mark[1]}.")
    return _words(title, lines)


def tree(
    title: str,
    events: Iterable[Event],
    *,
    label: Any = None,
    max_depth: int | None = None,
    **looks: Any,
) -> Picture:
    grown, events = Tree(), iter(checked(events))
    for event in islice(events, MOST_EVENTS):
        grown.add(event)
    lines = ["The nodes, in order. A node's parent is the last one less deep."]
    for choice, depth, fate in zip(grown.choice, grown.depth, grown.fate, strict=True):
        if max_depth is None or depth <= max_depth:
            name = (label or plain_label)(choice) or "the root"
            lines.append(f"{'  ' * min(depth, 20)}Depth {depth}: {name}, {fate}")
    if next(events, None):
        lines.append("The search goes on.")
    return _words(title, lines, **looks)

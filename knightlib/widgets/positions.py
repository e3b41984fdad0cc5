"""A square and its position, both ways."""

import re
from contextlib import suppress
from typing import Any

import ipywidgets as ipw
import traitlets

from .. import figures
from ..inputs import whole
from ..spiral import Square, position, ring, square_at
from .controls import SNUG, typed_number
from .panel import Panel, View


def spiral_explorer(square: Square = 1) -> Panel:
    """Type a square to see its position, or a position to see its square, up to 10**40.

    >>> spiral_explorer(10)
    <Square 10 is at (2, -1), in ring 2>
    """
    square = _square((square,))
    squares = (square, 1, 49, 100, 2084, 10_000, 100_000, 10**30)
    some = {_named(each): {"place": (each,)} for each in squares}
    return Panel(_view, {"place": PlacePicker(square)}, menu="Square", recorded=some)


class PlacePicker(ipw.HBox):
    """Boxes for a square, x and y. `value` is what was typed last: (square,) or (x, y)."""

    value = traitlets.Any()

    def __init__(self, square: Square) -> None:
        widths = {"Square": "27em", "x": "14em", "y": "14em"}
        boxes = [
            ipw.Text(description=name, continuous_update=False, style=SNUG, layout={"width": width})
            for name, width in widths.items()
        ]
        super().__init__(boxes, layout={"flex_flow": "row wrap"})
        self.value = (square,)
        self._mirroring = False
        self._mirror()
        for box in boxes:
            box.observe(self._pick, "value")

    def _pick(self, change: Any) -> None:
        if not self._mirroring:
            square, x, y = (_typed(box.value) for box in self.children)
            self.value = (square,) if change.owner is self.children[0] else (x, y)
            self._mirror()

    def _mirror(self) -> None:
        self._mirroring = True
        with suppress(TypeError, ValueError):  # the panel says what is wrong
            square = _square(self.value)
            for box, number in zip(self.children, (square, *position(square)), strict=True):
                box.value = str(number)
        self._mirroring = False


def _typed(text: str) -> int | str:
    if power := re.fullmatch(r"\s*(-?)(\d{1,3}) *(?:\*\*|\^) *(\d{1,3})\s*", text):
        return (-1 if power[1] else 1) * int(power[2]) ** int(power[3])
    return typed_number(text)


def _square(place: tuple[Any, ...]) -> Square:
    square = whole("square", place[0], 1) if len(place) == 1 else square_at(*place)
    if square > 10**40:
        raise ValueError("The explorer shows squares 1 to 10**40; that one is further out.")
    return square


def _named(number: int) -> str:
    return f"{number:,}" if number > 9999 else str(number)


def _view(place: tuple[Any, ...]) -> View:
    square = _square(place)
    (x, y), r = position(square), ring(square)
    title = f"Square {_named(square)} is at ({x}, {y}), in ring {_named(r)}"
    first, last = _named((2 * r - 1) ** 2 + 1), _named((2 * r + 1) ** 2)
    span = f"That ring runs from {first} to {last}." if r else ""
    rows = ["".join(_tile(x + i, y - j, square) for i in range(-2, 3)) for j in range(-2, 3)]
    tiles = "".join(f'<div role="row" style="display:contents">{row}</div>' for row in rows)
    scale = 70 / max(r, 1)
    html = f"""<p><b>{title}.</b> {span}</p><div class="kl-columns">
        <div role="table" aria-label="The squares round it, top row first"
        style="display:grid;grid-template:repeat(5,52px)/repeat(5,minmax(52px,max-content));
        {"font-size:11px" if square > 10**12 else ""}">{tiles}</div>
        <div style="text-align:center"><svg viewBox="-85 -85 170 170" width="170" role="img"
        aria-label="Where the square lies on its ring" fill="none" stroke="var(--kl-faint)">
        <path d="M-85 0H85M0-85V85" stroke-dasharray="2 4"/>
        <path d="M-70-70H70V70H-70Z" stroke-width="{2 if r else 0}"/>
        <circle cx="{x * scale:.1f}" cy="{-y * scale:.1f}" r="7" fill="var(--kl-accent)"/></svg>
        <p>Its place on its ring</p></div></div>"""

    def still() -> figures.Picture:
        return figures.board(title, radius=2, around=square, groups={"picked": [square]}, size=3)

    # A chart's axes lose count of the squares far out; there, the HTML is the still.
    return View(title, {"html": html}, still if square < 10**8 else None)


def _tile(x: int, y: int, picked: Square) -> str:
    """One square, with a line on each side that the spiral does not pass through."""
    square = square_at(x, y)
    style = "display:grid;place-items:center;text-align:center;max-width:125px;padding:0 5px;"
    for side, i, j in [("top", 0, 1), ("right", 1, 0), ("bottom", 0, -1), ("left", -1, 0)]:
        if abs(square_at(x + i, y + j) - square) > 1:
            style += f"border-{side}:1.5px solid var(--kl-faint);"
    if square == picked:
        style += "background:var(--kl-accent);color:var(--kl-paper);font-weight:600"
    text = _named(square).replace(",", ",<wbr>")
    return f'<div role="cell" style="{style}"><span>{text}</span></div>'

"""A flood fill in the player."""

from collections import Counter
from typing import Any

from .. import figures
from ..inputs import whole
from ..spiral import position, ring
from ..words import counted
from ..world import flood, move_graph
from .controls import BasePicker, some_bases
from .panel import Panel, View


def flood_player(base: int = 10, *, wall: bool = False) -> Panel:
    """Watch the world fill, one wave of moves at a time.

    With `wall`, it opens on the full world and shades the squares that begin with the digit 1.

    >>> flood_player(4)
    <Flood fill in base 4: 51 squares>
    """
    return Panel(
        lambda base: _view(whole("base", base, 2, 36), wall),
        {"base": BasePicker(base)},
        menu="Base",
        recorded=some_bases(base, (4, 6, 7, 10, 12, 19, 20)),
    )


def _view(base: int, wall: bool) -> View:
    waves = flood(move_graph(base), 1)
    notes = []
    total = 0
    for wave, size in Counter(waves.values()).items():
        total += size
        notes.append(f"Wave {wave} reaches {counted(size, 'new square')}: {total:,} in all.")
    notes.append(f"Wave {len(notes)} reaches nothing new. The largest square is {max(waves):,}.")
    radius = ring(max(waves)) + 4
    last = (2 * radius + 1) ** 2
    ones = [(base**k, 2 * base**k - 1) for k in range(30) if base**k < 10**9]
    x, y = zip(*map(position, waves), strict=True)
    title = f"Flood fill in base {base}: {counted(total, 'square')}"
    scene: dict[str, Any] = {
        "kind": "flood",
        "title": title if wall else f"Flood fill in base {base}",
        "base": base,
        "box": [-radius, radius, -radius, radius],
        "tiles": {"x": x, "y": y, "order": list(waves.values())},
        "shade": ones if wall else None,
        "notes": notes,
        "length": len(notes) - 1,
    }
    groups: dict[str, Any] = {"in reach": waves}
    if wall:
        shaded = {square for low, high in ones for square in range(low, min(high, last) + 1)}
        groups["begins with 1, out of reach"] = shaded - waves.keys()
    return View(
        title,
        {"scene": scene, "position": scene["length"] if wall else 0},
        lambda: figures.board(title, base=base, radius=radius, groups=groups),
    )

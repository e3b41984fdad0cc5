"""Lesson 11's opening picture, drawn with the three keys of its gallery."""

import math
from typing import Any

import knightlib as kl
from knightcourse.notebook import SOURCE, read
from knightlib import figures


def pictures() -> dict[str, figures.Picture]:
    cells = read(SOURCE / "11_your_own_knight.ipynb").cells
    [gallery] = [cell.source for cell in cells if cell.source.startswith("def star(")]
    keys: dict[str, Any] = {"kl": kl, "math": math}
    exec(gallery, keys)
    boards = []
    for name in ("star", "galaxy", "heart"):
        walk = kl.greedy_walk(None, prefer=keys[name], max_steps=10_000)
        boards.append(figures.board(f"A {name}", path=walk.squares, size=3))
    return {"11_three_knights.png": figures.row(*boards)}

"""The course's opening picture."""

import knightlib as kl
from knightlib import figures


def pictures() -> dict[str, figures.Picture]:
    greedy, longest = kl.greedy_walk(10), kl.best_known(10).walk
    radius = kl.ring(max(longest.squares))
    titled = {"Always the smallest square": greedy, "The longest possible walk": longest}
    boards = [
        figures.board(f"{title}\n{walk.steps} moves", radius=radius, path=walk.squares, size=3.6)
        for title, walk in titled.items()
    ]
    return {"00_from_56_to_912.png": figures.row(*boards)}

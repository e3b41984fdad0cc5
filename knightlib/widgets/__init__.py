"""Widgets. Each function returns one: make the call the last line of a cell."""

from typing import TYPE_CHECKING, Any

from .. import later

if TYPE_CHECKING:
    from .public import *  # noqa: F403

# ruff: noqa: F405
__all__ = [
    "be_the_knight",
    "counting_explorer",
    "digit_explorer",
    "flood_player",
    "greedy_beside_backtracking",
    "greedy_player",
    "knight_player",
    "maze_player",
    "play",
    "progress_bar",
    "queens_player",
    "race",
    "search_player",
    "sequence_explorer",
    "spiral_explorer",
    "spy",
    "watch",
]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"widgets has no {name!r}. It has {', '.join(__all__)}.")
    return getattr(later.widgets, name)


def __dir__() -> list[str]:
    return __all__

"""Widgets. Each function returns one: make the call the last line of a cell."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .call_player import spy, watch
    from .counting import counting_explorer
    from .digits import digit_explorer
    from .floods import flood_player
    from .game import be_the_knight
    from .positions import spiral_explorer
    from .races import race
    from .search_players import knight_player, maze_player, queens_player, search_player
    from .sequence import sequence_explorer
    from .waiting import progress_bar
    from .walks import greedy_beside_backtracking, greedy_player, play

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

_MODULES = (
    "call_player search_players walks waiting game counting digits floods positions races sequence"
)


def __getattr__(name: str) -> Any:
    """Import a widget when it is first used: in a browser, ipywidgets takes over a second."""
    if name not in __all__:
        raise AttributeError(f"widgets has no {name!r}. It has {', '.join(__all__)}.")
    modules = (import_module(f".{module}", __name__) for module in _MODULES.split())
    globals()[name] = next(vars(module)[name] for module in modules if name in vars(module))
    return globals()[name]


def __dir__() -> list[str]:
    return __all__

"""Still pictures. Each function returns a `Picture`, which shows itself in a notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .picture import Picture, plot, row, why_undrawn

if TYPE_CHECKING:
    from .boards import board, walks
    from .divided import regions, sudoku
    from .grids import maze, queens
    from .trees import tree

__all__ = [
    "Picture",
    "board",
    "maze",
    "plot",
    "queens",
    "regions",
    "row",
    "sudoku",
    "tree",
    "walks",
]

# These modules need matplotlib, which takes seconds to load, so each waits until it is used.
_HOMES = {
    "board": "boards",
    "walks": "boards",
    "maze": "grids",
    "queens": "grids",
    "regions": "divided",
    "sudoku": "divided",
    "tree": "trees",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"figures has no {name!r}. It has {', '.join(__all__)}.")
    home = "undrawn" if why_undrawn() else _HOMES[name]
    return getattr(import_module(f".{home}", __name__), name)


def __dir__() -> list[str]:
    return __all__

"""Still pictures. Each function returns a `Picture`, which shows itself in a notebook.

Each checks its input, says in words what it shows, and hands a function that draws it to
`rendered`. matplotlib is slow to load, and may be missing in a browser, so only drawing imports it.
"""

from .boards import board, walks
from .grids import maze, queens
from .maps_and_sudokus import regions, sudoku
from .picture import Picture, plot, row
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

"""Widgets. Each function returns one: make the call the last line of a cell."""

from .counting import counting_explorer
from .digits import digit_explorer
from .floods import flood_player
from .game import be_the_knight
from .positions import spiral_explorer
from .races import race
from .searches import knight_player, maze_player, queens_player, search_player
from .sequence import sequence_explorer
from .waiting import progress_bar
from .walks import greedy_beside_backtracking, greedy_player, play
from .watching import spy, watch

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

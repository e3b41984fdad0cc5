"""Every public widget. `knightlib.widgets` imports this when the first of them is used."""

# ruff: noqa: F401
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

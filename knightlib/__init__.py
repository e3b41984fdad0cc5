"""A knight on an endless spiral board, and the searches that find its longest walk.

The mathematics, in reading order: spiral, numerals, moves, walk, greedy, world, search,
estimates, puzzles, sudoku, orderings_and_bounds, checker, best_walks, longest, improve. Pictures,
widgets and exercises are imported by name: `from knightlib import figures, widgets, practice`.
"""

from .best_walks import best_known, certificate
from .checker import check_certificate
from .estimates import estimate
from .greedy import greedy_steps, greedy_walk
from .improve import long_walk
from .longest import backtrack, knight_search
from .moves import legal_moves, neighbours
from .numerals import digit_set, digits, numeral
from .orderings_and_bounds import colour_bound, cut_square_bound, fewest_exits, reach_bound
from .puzzles import MAZE, maze_search, queens_search, read_maze
from .search import explore
from .spiral import position, ring, square_at
from .sudoku import read_sudoku, sudokus
from .walk import Result, Walk, check_walk
from .world import move_graph, reachable

__all__ = [
    "MAZE",
    "Result",
    "Walk",
    "backtrack",
    "best_known",
    "certificate",
    "check_certificate",
    "check_walk",
    "colour_bound",
    "cut_square_bound",
    "digit_set",
    "digits",
    "estimate",
    "explore",
    "fewest_exits",
    "greedy_steps",
    "greedy_walk",
    "knight_search",
    "legal_moves",
    "long_walk",
    "maze_search",
    "move_graph",
    "neighbours",
    "numeral",
    "position",
    "queens_search",
    "reach_bound",
    "reachable",
    "read_maze",
    "read_sudoku",
    "ring",
    "square_at",
    "sudokus",
]

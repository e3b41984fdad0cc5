"""Each lesson's drill: its programs, its kinds of problem, and the steps that each level takes."""

from functools import partial

from ...practice.drills import about
from . import knight, loops, prunes, recursions, shapes

DRILLS = {
    "00": {"move": partial(knight.next_move, bases=[10])},
    "01": about(loops.SPIRAL, "trace broken order", steps=(8, 19, 30, 45)),
    "02": about(loops.DIGITS, "trace broken order", steps=(8, 14, 18, 30)),
    "03": about(loops.WALKS, "trace broken order", steps=(10, 24, 45, 80))
    | {"move": knight.next_move},
    "06": about(recursions.FIRST, "trace count broken order", steps=(12, 30, 75, 140)),
    "07": about(recursions.KNIGHT, "trace count broken order", steps=(25, 55, 95, 150))
    | {"move": knight.next_move},
    "12": about(prunes.RECIPE, "trace count pruned safe broken order", steps=(25, 60, 95, 140)),
    "13": about(prunes.CONSTRAINTS, "trace count pruned broken order", steps=(35, 125, 190, 280)),
    "14": about(prunes.KNAPSACK, "trace count pruned safe broken order", steps=(25, 55, 85, 130)),
    "16": about(shapes.WORKSHOP, "trace count broken order", steps=(25, 55, 95, 150)),
}

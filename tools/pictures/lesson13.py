"""Lesson 13's pictures: the 17-clue puzzle, and one small problem in two orders."""

import random

import knightlib as kl
from knightlib import figures
from tools.pictures.sketch import Node, sketch
from tools.sudokus import SEVENTEEN, solutions

OPTIONS = {"P": (1, 2, 3), "Q": (1, 2), "R": (1,)}


def grown(order: str, used: tuple[int, ...] = ()) -> Node:
    if not order:
        return Node("", "solution")
    digits = [digit for digit in OPTIONS[order[0]] if digit not in used]
    children = {f"{order[0]} = {digit}": grown(order[1:], (*used, digit)) for digit in digits}
    return Node(f"{order[0]}?", "node" if children else "dead end", children=children)


def pictures() -> dict[str, figures.Picture]:
    hard = kl.read_sudoku(SEVENTEEN)
    solution = next(solutions(hard, random.Random(0)))
    most, fewest = grown("PQR"), grown("RQP")
    return {
        "13_seventeen.png": figures.row(
            figures.sudoku("Only 17 clues", hard),
            figures.sudoku("Only one solution", solution, clues=hard),
        ),
        "13_two_orders.png": figures.row(
            sketch(f"Most options first: {most.size()} nodes", most, 4.6, 2.9),
            sketch(f"Fewest options first: {fewest.size()} nodes", fewest, 3, 2.9),
        ),
    }

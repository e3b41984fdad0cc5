"""Sudoku grids for lesson 13. The solver is the student's to write."""

from importlib.resources import files

from .shortening import shortened

Grid = list[list[int]]  # nine rows of nine digits, with 0 for an empty cell


def read_sudoku(text: str) -> Grid:
    """A grid from 81 marks in reading order: a digit, or . or 0 if empty. Spaces are ignored.

    >>> read_sudoku("12. ... ..9" + "." * 72)[0]
    [1, 2, 0, 0, 0, 0, 0, 0, 9]
    """
    marks = "".join(text.split()).replace(".", "0") if isinstance(text, str) else ""
    if len(marks) != 81 or not set(marks) <= set("0123456789"):
        raise (ValueError if isinstance(text, str) else TypeError)(
            "A sudoku is text with 81 marks, each a digit from 1 to 9, or . for an empty cell; "
            f"got {len(marks)} marks in {shortened(text, 100)}."
        )
    return [[int(mark) for mark in marks[start : start + 9]] for start in range(0, 81, 9)]


def sudokus() -> list[Grid]:
    """A hundred puzzles, each with 32 clues and one solution. Every call gives new lists.

    >>> len(sudokus())
    100
    """
    text = files("knightlib").joinpath("sudokus.txt").read_text(encoding="utf-8")
    return [read_sudoku(line) for line in text.splitlines()]

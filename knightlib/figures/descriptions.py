"""What each picture holds, in words, for a reader who cannot see it."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from ..numerals import numeral
from ..puzzles import Cell, attack
from ..spiral import Square, square_at

MAX_LISTED = 100
MAZE_WORDS = {"#": "wall", ".": "open", "S": "start", "E": "exit"}  # readers skip punctuation


def listed(items: Sequence[Any]) -> str:
    """The items with commas between, or only the two ends of a long list.

    >>> listed([1, 10, 3]), listed([])
    ('1, 10, 3', 'none')
    """
    if len(items) <= MAX_LISTED:
        return ", ".join(map(str, items)) or "none"
    return f"{listed(items[:20])}, then {len(items) - 25:,} more, then {listed(items[-5:])}"


def of_numbers(box: tuple[int, int, int, int], base: int | None) -> list[str]:
    """The numbers on a part of the spiral board, a row to a line."""
    left, right, bottom, top = box
    written = "" if base in (None, 10) else f", written in base {base}"
    lines = [f"The squares from x = {left} to x = {right}{written}, top row first."]
    for y in range(top, bottom - 1, -1):
        row = [numeral(square_at(x, y), base) for x in range(left, right + 1)]
        lines.append(f"y = {y}: {listed(row)}")
    return lines


def of_marks(
    groups: Mapping[str, Sequence[Square]],
    path: Sequence[Square],
    links: Sequence[tuple[Square, Square]],
) -> list[str]:
    """What is drawn on the spiral board."""
    lines = [f"{name}: {listed(sorted(squares))}" for name, squares in groups.items()]
    if path:
        lines.append(f"The path, in order: {listed(path)}")
    if links:
        lines.append(f"Lines join: {listed([f'{a} and {b}' for a, b in links])}")
    return ["Marked squares, in decimal.", *lines] if lines else []


def of_queens(n: int, cells: Sequence[Cell]) -> str:
    """Where the queens stand, and which attack each other."""
    lines = [f"A {n} by {n} board. Rows and columns count from 0 at the top left."]
    lines += [f"Row {row}: a queen in column {column}" for row, column in cells]
    attacks = [f"rows {a[0]} and {b[0]}" for a, b in combinations(cells, 2) if attack([a], b)]
    return "\n".join([*lines, f"Queens that attack each other: {listed(attacks)}"])


def of_maze(text: str, path: Sequence[Cell], given_up: Sequence[Cell]) -> str:
    """A maze's cells, a row to a line, and where the search went."""
    lines = ["Rows and columns count from 0 at the top left."]
    for row, marks in enumerate(text.split()):
        lines.append(f"Row {row}: {', '.join(MAZE_WORDS[mark] for mark in marks)}")
    if len(path):
        lines.append(f"The path, as (row, column): {listed(path)}")
    if given_up:
        lines.append(f"Tried, then left: {listed(given_up)}")
    return "\n".join(lines)

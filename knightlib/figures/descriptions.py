"""What each picture holds, in words, for a reader who cannot see it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any

from ..numerals import numeral
from ..puzzles import Cell, attack
from ..spiral import Square, position, ring, square_at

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


def runs(numbers: Iterable[int], step: int = 1) -> list[str]:
    """The numbers in order. A run of them, each at most `step` past the last, is one item.

    >>> runs([7, 1, 2, 3, 8])
    ['1 to 3', '7', '8']
    """
    found: list[list[int]] = []
    for number in sorted(set(numbers)):
        if found and number - found[-1][-1] <= step:
            found[-1].append(number)
        else:
            found.append([number])
    items: list[str] = []
    for run in found:
        items += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run)
    return items


def shape(squares: Sequence[Square]) -> list[str]:
    """What the eye sees at once: a solid block, or bands that go right round the board.

    >>> shape(range(1, 10))
    ['  They fill a block 3 wide and 3 high.']
    >>> shape(range(5, 100))
    ['  They lie in rings 1 to 5, and fill these rings: 2 to 4.']
    """
    distinct = set(squares)
    if len(distinct) < 9:
        return []
    xs, ys = zip(*map(position, distinct), strict=True)
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if len(distinct) == width * height:
        return [f"  They fill a block {width} wide and {height} high."]
    in_ring = Counter(map(ring, distinct))
    first, last = min(in_ring), max(in_ring)
    where = f"ring {first}" if first == last else f"rings {first} to {last}"
    full = [r for r, count in in_ring.items() if count == 8 * r]
    filled = f", and fill these rings: {listed(runs(full))}" if full else ""
    return [f"  They lie in {where}{filled}."]


def outline(squares: Sequence[Square]) -> list[str]:
    """Where a great many squares lie, told by about nine rows across them."""
    if len(squares) <= MAX_LISTED:
        return []
    rows: dict[int, list[int]] = {}
    for x, y in map(position, squares):
        rows.setdefault(y, []).append(x)
    heights = sorted(rows, reverse=True)
    some = dict.fromkeys(heights[(len(heights) - 1) * i // 8] for i in range(9))
    lines = [f"  y = {y}: x is {listed(runs(rows[y], step=3))}" for y in some]
    return ["  Its outline, in some rows from top to bottom, ignoring small gaps:", *lines]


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
    lines = []
    for name, squares in groups.items():
        lines += [f"{name}: {listed(runs(squares))}", *shape(squares), *outline(squares)]
    if path:
        lines += [f"The path, in order: {listed(path)}", *shape(path), *outline(path)]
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

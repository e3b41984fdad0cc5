"""Copied from 13_sudoku.ipynb by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off


def options(grid, row, column):
    """The digits that are not yet in this cell's row, column or box."""
    top, left = row - row % 3, column - column % 3  # the corner of its box
    used = grid[row] + [line[column] for line in grid]  # its row and its column
    for line in grid[top : top + 3]:  # its box
        used += line[left : left + 3]
    return sorted({1, 2, 3, 4, 5, 6, 7, 8, 9} - set(used))


def empty_cells(grid):
    """Each empty (row, column), in reading order: row by row, from left to right."""
    return [(row, column) for row in range(9) for column in range(9) if grid[row][column] == 0]


def fewest_options(grid, cells):
    return min(cells, key=lambda cell: len(options(grid, cell[0], cell[1])))

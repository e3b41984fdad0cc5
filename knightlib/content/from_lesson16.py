"""Copied from 16_the_workshop.ipynb by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off


def cells_beside(grid, cell):
    """The cells right of, below, left of and above this one, if they are in the grid."""
    row, column = cell
    inside = []
    for r, c in [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]:
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            inside.append((r, c))
    return inside


def ways_to_meet(needs, ways):
    """For each need, a list of the ways that meet it."""
    ways_for = {need: [] for need in needs}
    for name in ways:
        for need in ways[name]:
            ways_for[need].append(name)
    return ways_for


def fewest(ways_for):
    """The ways of the need that has the fewest."""
    return min(ways_for.values(), key=len)


def exact_cover(needs, ways, pick=fewest):
    """The names of some ways that meet each need exactly once, or None."""
    path = []

    def extend(needs, ways):
        if len(needs) == 0:  # a solution: every need is met
            return True
        for name in pick(ways_to_meet(needs, ways)):  # the choices, for ONE need
            met = ways[name]
            needs_left = [need for need in needs if need not in met]
            ways_left = {other: ways[other] for other in ways if met.isdisjoint(ways[other])}
            path.append(name)
            if extend(needs_left, ways_left):
                return True
            path.pop()
        return False

    if extend(needs, ways):
        return path
    return None

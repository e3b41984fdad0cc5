"""Copied from 09_pruning_and_ordering.ipynb by `python -m tools.taught`. Edit the notebook."""

# mypy: ignore-errors
# ruff: noqa
# fmt: off


from collections import deque


def in_reach(graph, square, visited):
    found = {square}
    queue = deque([square])
    while queue:
        for target in graph[queue.popleft()]:
            if target not in found and target not in visited:
                found.add(target)
                queue.append(target)
    return found - {square}


def search(graph, path, best, bound):
    if len(path) > len(best):
        best = path.copy()  # best so far
    if len(path) + bound(graph, path[-1], set(path)) <= len(best):
        return best  # prune
    for square in graph[path[-1]]:
        if square not in path:
            path.append(square)  # choose
            best = search(graph, path, best, bound)  # explore
            path.pop()  # undo
    return best

"""Find loop and parity rules that a solution with fractions breaks. Such a rule is a cut."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import networkx as nx

from knightlib.checker import OFF, Link
from knightlib.spiral import Square
from knightlib.world import Graph, flood

Cut = dict[str, Any]  # a rule as a certificate names it, with no price
Widths = dict[Square, dict[Square, float]]  # how much of each link is used, from either end

NOTICEABLE = 0.01  # a cut that is broken by less than this is not worth its row


def loop_cut(room: Collection[Square], square: Square) -> Cut:
    return {"kind": "loop", "room": sorted(room), "square": square}


def parity_cut(room: Collection[Square], doors: Collection[Link]) -> Cut:
    return {"kind": "parity", "room": sorted(room), "doors": sorted(map(list, doors))}


def first_cuts(graph: Graph) -> Iterator[Cut]:
    """A walk goes through a cut square, into the room behind it, just when it ends in there."""
    distance = flood(graph, 1)
    for block in nx.biconnected_components(nx.Graph({a: graph[a] for a in distance})):
        gate = min(block, key=distance.__getitem__)
        room = flood(graph, min(block - {gate}), {gate})
        yield parity_cut(room, [(OFF, square) for square in room])
        if gate != 1:
            yield loop_cut([*room, gate], gate)


def broken(used: Mapping[Link, float]) -> Iterator[Cut]:
    """Cuts that these amounts break. Some may be missed, which costs only time or a split."""
    width: Widths = defaultdict(dict)
    for (a, b), amount in used.items():
        if amount > 0:
            width[a][b] = width[b][a] = amount
    yield from broken_loops(width)
    for room in suspect_rooms(width):
        inside = set(width) - set(room) if 1 in room else set(room)  # the border is the same
        if cut := broken_parity(width, inside - {OFF}):
            yield cut


def broken_loops(width: Widths) -> Iterator[Cut]:
    """What a square uses must be able to flow to square 1 or to OFF, or a room holds it back."""
    demand = {a: sum(width[a].values()) - NOTICEABLE for a in width if a not in (1, OFF)}
    # A square that has been tested is a drain for those visited less. That keeps flows short.
    drains, covered = {1, OFF}, set[Square]()
    for square in sorted(demand, key=lambda a: -demand[a]):
        if square not in covered:
            if room := bottleneck(width, square, drains, demand[square]):
                yield loop_cut(room, square)
                covered.update(room)
            drains.add(square)


def suspect_rooms(width: Widths) -> Iterator[Collection[Square]]:
    """A parity rule can be broken only where the links on the border are nearly 0 or 1."""
    yield from ([square] for square in list(width))
    yield bottleneck(width, OFF, {1}, 1 - NOTICEABLE)
    doubt = {a: {b: min(x, 1 - x) for b, x in width[a].items() if x < 1} for a in width}
    for least in (0.3, 0.2, 0.1, 0.02, 0):
        doubtful = nx.Graph([(a, b) for a in doubt for b in doubt[a] if doubt[a][b] > least])
        yield from nx.connected_components(doubtful)
        yield from nx.connected_components(nx.restricted_view(doubtful, [OFF], []))
    for piece in nx.connected_components(doubtful):
        for first in (min(piece), max(piece)):
            drains = {first}
            for _, square in nx.bfs_edges(doubtful, first):
                yield bottleneck(doubt, square, drains, 1 - NOTICEABLE)
                drains.add(square)


def broken_parity(width: Widths, room: set[Square]) -> Cut | None:
    """The room's tightest parity rule, if it is broken. Its doors are the ways most used."""
    ways = {(min(a, b), max(a, b)): x for a in room for b, x in width[a].items() if b not in room}
    off = (OFF, OFF)  # all the ways off the board make one door
    ways[off] = sum(ways.pop((OFF, a), 0) for a in room)
    doors = {way for way in ways if ways[way] > 0.5}
    if len(doors) % 2 == 0:
        doors ^= {min(ways, key=lambda way: abs(ways[way] - 0.5))}
    if sum(1 - x if way in doors else x for way, x in ways.items()) > 1 - NOTICEABLE:
        return None
    if off in doors:
        doors = doors - {off} | {(OFF, square) for square in room}
    return parity_cut(room, doors)


def bottleneck(width: Widths, source: Square, drains: set[Square], demand: float) -> list[Square]:
    """The squares on the source's side of a border narrower than `demand`, or [] if none is.

    Flow is pushed along shortest routes (Edmonds and Karp's method). A library's maximum flow
    would set up the whole network for each source, though most flows touch a dozen squares.

    >>> bottleneck({3: {4: 1.0}, 4: {3: 1.0, 1: 0.5}}, 3, {1}, demand=1)
    [3, 4]
    """
    flow: dict[tuple[Square, Square], float] = defaultdict(float)
    while demand > 0:
        came_from, queue = {source: source}, [source]
        for a in queue:  # the queue grows as we go
            if a in drains:
                break
            for b, most in width[a].items():
                if b not in came_from and most - flow[a, b] > 1e-9:
                    came_from[b] = a
                    queue.append(b)
        else:
            return queue
        route = []
        while a != source:
            route.append((came_from[a], a))
            a = came_from[a]
        extra = min(width[a][b] - flow[a, b] for a, b in route)
        for a, b in route:
            flow[a, b] += extra
            flow[b, a] -= extra
        demand -= extra
    return []

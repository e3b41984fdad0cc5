"""Check a certificate: prices on rules that every walk obeys, which add up to an upper bound.

A walk ends by stepping off the board, along a link to OFF that is not a move. A rule gives some
links a weight, and says that the weights of the links that a walk uses add up to at most a limit.
A certificate only names rules. Each is built here, so a forger can choose a rule but not bend it.
docs/certificates.md has the format and the argument.
"""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import Any

from .inputs import refused, whole
from .shortening import shortened
from .world import Graph, move_graph

OFF = 0
Link = tuple[int, int]  # smaller end first
Links = Mapping[int, set[Link]]  # the links at each square, and at OFF
Rule = tuple[Counter[Link], int]  # the weights, and the limit


def check_certificate(certificate: Any, *, graph: Graph | None = None) -> int:
    """The number of moves that, by this certificate, no walk in its base can exceed.

    Poor prices give a loose bound, never a false one. A malformed certificate is a ValueError.
    Given a `graph`, the bound is for its walks from square 1, and the base is not read.

    >>> rule = {"kind": "squares", "squares": [1], "price": 1}
    >>> check_certificate({"base": 3, "scale": 1, "rules": [rule]})
    1
    """
    if not isinstance(graph, Mapping | None):
        raise refused("graph must be a dict, like kl.move_graph(4)", graph)
    try:
        links = links_of(move_graph(certificate["base"]) if graph is None else graph)
        return proved_bound(links, certificate)
    except LookupError as error:
        raise ValueError(f"Something is missing from the certificate: {error}.") from None
    except (TypeError, RecursionError) as error:
        raise ValueError(f"That is not laid out like kl.certificate(10): {error}") from None


def links_of(graph: Graph) -> Links:
    graph = {a: tuple(graph[a]) for a in graph}
    two_way = all(a in graph.get(b, ()) for a in graph for b in graph[a])
    if not two_way or min(graph, default=OFF) != 1:
        raise ValueError("A graph has squares from 1 up, and lists each link at both its ends.")
    links = {a: {(min(a, b), max(a, b)) for b in (*graph[a], OFF)} for a in graph}
    return links | {OFF: {(OFF, a) for a in graph}}


def proved_bound(links: Links, proof: Any, assumed: tuple[Rule, ...] = ()) -> int:
    """A bound on the walks that obey the `assumed` rules."""
    if "split" in proof:
        few, many = cases(links, proof["split"])
        return max(
            proved_bound(links, proof["few"], (*assumed, few)),
            proved_bound(links, proof["many"], (*assumed, many)),
        )
    scale, total = whole("scale", proof["scale"], 1), 0
    unpaid = {link: 0 if OFF in link else scale for at in links.values() for link in at}
    for entry in proof["rules"]:
        weights, limit = rule(links, entry, assumed)
        price = whole("price", entry["price"], 0)
        total += price * limit
        for link, weight in weights.items():
            unpaid[link] -= price * weight
    return (total + sum(max(0, amount) for amount in unpaid.values())) // scale


def cases(links: Links, split: Any) -> tuple[Rule, Rule]:
    """Count the listed squares and links on a walk. That is at most `most`, or at least 1 more."""
    twice = touching(links, among("squares", split["squares"], links.keys() - {1, OFF}))
    for link in among("links", map(tuple, split["links"]), touching(links, links)):
        twice[link] += 2
    most = whole("most", split["most"], 0)
    return (twice, 2 * most), (Counter({link: -twice[link] for link in twice}), -2 * most - 2)


def rule(links: Links, entry: Any, assumed: tuple[Rule, ...] = ()) -> Rule:
    """The rule that an entry names."""
    if entry["kind"] == "case":
        return assumed[whole("depth", entry["depth"], 1, len(assumed)) - 1]
    if entry["kind"] == "squares":  # two links at a square, but one at the start and one to OFF
        squares = among("squares", entry["squares"], links)
        return touching(links, squares), sum(1 if a in (1, OFF) else 2 for a in squares)
    if entry["kind"] not in ("loop", "parity"):
        raise refused("kind must be squares, loop, parity or case", entry["kind"], right_kind=True)
    room = among("room", entry["room"], links.keys() - {1, OFF})
    border = {(a, b) for a, b in touching(links, room) if (a in room) != (b in room)}
    if entry["kind"] == "loop":  # to visit a square of the room, a walk goes in and comes out
        weights, limit = touching(links, among("square", [entry["square"]], room)), 0
    else:  # a walk crosses the border an even number of times, so never only at its doors
        doors = among("doors", map(tuple, entry["doors"]), border)
        count = len({OFF if OFF in door else door for door in doors})  # it steps off only once
        if count % 2 == 0:
            raise ValueError(f"A parity rule needs an odd number of doors; got {count}.")
        weights, limit = Counter(dict.fromkeys(doors, 2)), count - 1
    weights.subtract(border)
    return weights, limit


def touching(links: Links, squares: Iterable[int]) -> Counter[Link]:
    """Each link, weighted by how many of its ends are among the squares."""
    return Counter(link for square in squares for link in links[square])


def among(name: str, items: Iterable[Any], allowed: Container[Any]) -> set[Any]:
    """The items as a set, if each one is allowed."""
    found = set(items)
    for item in found:
        if item not in allowed:
            raise ValueError(f"The certificate's {name} may not hold {shortened(item, 60)}.")
    return found

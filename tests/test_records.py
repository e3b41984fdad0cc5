"""The shipped records, checked from the rules by code that shares nothing with the library."""

import re
from itertools import pairwise
from pathlib import Path

import pytest

import knightlib as kl

ROOT = Path(__file__).parents[1]
BASES = range(2, 37)


def draw_spiral(count):
    """Step along the spiral, turning left whenever that square is empty."""
    places, taken, here, heading = {}, set(), 0j, -1j
    for square in range(1, count + 1):
        places[square] = here
        taken.add(here)
        if here + heading * 1j not in taken:
            heading *= 1j
        here += heading
    return places


PLACES = draw_spiral(10_000)


def digits_of(number, base):
    return {number // base**k % base for k in range(number.bit_length()) if base**k <= number}


def is_legal(walk, base):
    def allowed(a, b):
        leap = PLACES[a] - PLACES[b]
        return abs(leap.real * leap.imag) == 2 and not digits_of(a, base) & digits_of(b, base)

    no_repeats = len(set(walk)) == len(walk)
    return walk[0] == 1 and no_repeats and all(allowed(a, b) for a, b in pairwise(walk))


def test_the_checker_of_walks_itself():
    assert is_legal([1, 10, 3, 6, 15, 2, 5, 8, 21, 40, 7, 42, 19], 4)  # from OEIS A343530
    assert not is_legal([1, 10], 10)  # a shared digit
    assert not is_legal([1, 2], 10)  # not a leap
    assert not is_legal([1, 10, 1], 4)  # a repeat
    assert not is_legal([10, 3], 4)  # the wrong start


def world_of(base):
    """Each square's links, and those of the point 0."""
    square_at = {place: square for square, place in PLACES.items()}
    leaps = [complex(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x * y) == 2]
    links, waiting = {0: set()}, [1]
    while waiting:
        if (a := waiting.pop()) not in links:
            near = [square_at[PLACES[a] + leap] for leap in leaps]
            legal = [b for b in near if not digits_of(a, base) & digits_of(b, base)]
            links[a] = {(min(a, b), max(a, b)) for b in [0, *legal]}
            links[0].add((0, a))
            waiting += legal
    return links


def bound_of(proof, links, assumptions=()):
    """A second checker, after docs/certificates.md. A rule is a list of changes and a limit."""
    every = set().union(*links.values())

    def at(squares, change):
        return [(link, change) for square in set(squares) for link in links[square]]

    if "split" in proof:
        squares, most = proof["split"]["squares"], proof["split"]["most"]
        chosen = set(map(tuple, proof["split"]["links"]))
        assert min(squares, default=2) > 1 and chosen <= every and type(most) is int
        w = at(squares, 1) + [(link, 2) for link in chosen]
        sides = {"few": (w, 2 * most), "many": ([(link, -x) for link, x in w], -2 * most - 2)}
        return max(bound_of(proof[side], links, [*assumptions, sides[side]]) for side in sides)

    scale, total, charge = proof["scale"], 0, dict.fromkeys(every, 0)
    assert type(scale) is int and scale >= 1
    for entry in proof["rules"]:
        room, price = set(entry.get("room", ())), entry["price"]
        assert type(price) is int and price >= 0 and not room & {0, 1}
        changes = [(link, x) for link, x in at(room, -1) if not room.issuperset(link)]
        match entry["kind"]:
            case "squares":
                squares = set(entry["squares"])
                changes, limit = at(squares, 1), 2 * len(squares) - len(squares & {0, 1})
            case "loop":
                assert entry["square"] in room
                changes, limit = changes + at([entry["square"]], 1), 0
            case "parity":
                doors = set(map(tuple, entry["doors"]))
                count = sum(a != 0 for a, _ in doors) + any(a == 0 for a, _ in doors)
                assert count % 2 and doors <= dict(changes).keys()
                changes, limit = changes + [(door, 2) for door in doors], count - 1
            case kind:
                assert kind == "case" and entry["depth"] >= 1
                changes, limit = assumptions[entry["depth"] - 1]
        total += price * limit
        for link, change in changes:
            charge[link] += price * change
    return (total + sum(max(0, scale * (a != 0) - charge[a, b]) for a, b in every)) // scale


@pytest.mark.parametrize("base", BASES)
def test_every_walk_is_legal_and_meets_its_certificate(base):
    """This is the README's claim: the longest walk is proved in every base from 2 to 36."""
    result, certificate = kl.best_known(base), kl.certificate(base)
    assert is_legal(result.walk.squares, base)
    assert certificate["base"] == result.walk.base == base
    assert bound_of(certificate, world_of(base)) == len(result.walk.squares) - 1
    assert kl.check_certificate(certificate) == result.upper_bound
    assert result.proved


def test_the_certificates_are_small():
    files = (ROOT / "knightlib" / "certificates").iterdir()
    assert sum(file.stat().st_size for file in files) < 2_000_000


def test_the_manual_shows_the_shipped_table():
    page = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d+) \| (\d+) \| (\d+) \| (\d+) \| (\d+) \|$", page, re.M)
    assert [int(row[0]) for row in rows] == list(BASES)
    for base, *shown in (map(int, row) for row in rows):
        walks = kl.greedy_walk(base).steps, kl.best_known(base).walk.steps
        cases = str(kl.certificate(base)).count("scale")
        assert shown == [len(kl.reachable(base)), *walks, cases]


@pytest.mark.parametrize(
    "base, error",
    [(37, ValueError), (1, ValueError), (None, TypeError), ("10", TypeError), (10.0, TypeError)],
)
@pytest.mark.parametrize("look_up", [kl.best_known, kl.certificate])
def test_another_base_points_to_long_walk(look_up, base, error):
    with pytest.raises(error, match=f"from 2 to 36; got {base!r}.*long_walk"):
        look_up(base)

"""The five kinds of object made from n letters: always counted, and listed when they are few."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations, combinations_with_replacement, permutations, product
from math import comb, factorial, perm
from string import ascii_uppercase

import ipywidgets as ipw

from ..inputs import whole
from .controls import SNUG
from .panel import Panel, View

LARGEST = 1000  # n or k
MAX_LISTED = 64
MAX_LETTERS = len(ascii_uppercase)


def counting_explorer(n: int = 3, k: int = 2) -> Panel:
    """Count each kind of object, for n and k up to 1,000.

    A kind is also listed if it has at most 64 objects, and n and k are at most 26.

    >>> counting_explorer(4, 2)
    <n = 4, k = 2: words 16; arrangements 12; permutations 24; combinations 6; multisets 10>
    """
    values = {"n": whole("n", n, 1, LARGEST), "k": whole("k", k, 0, LARGEST)}
    controls = {
        name: ipw.IntText(values[name], description=label, style=SNUG, layout={"width": "16em"})
        for name, label in (("n", "Letters on offer, n"), ("k", "Letters chosen, k"))
    }
    pairs = [(n, k), *((3, each) for each in range(1, 6)), *((each, 2) for each in range(4, 15))]
    pairs += [(4, 3), (5, 3), (8, 8), (8, 56)]
    recorded = {f"n = {a}, k = {b}": {"n": a, "k": b} for a, b in pairs}
    return Panel(_view, controls, menu="Sizes", recorded=recorded)


def _view(n: int, k: int) -> View:
    n, k = whole("n", n, 1, LARGEST), whole("k", k, 0, LARGEST)
    letters = ascii_uppercase[:n]
    arranged = f"{n}! / {n - k}!" if k <= n else "k exceeds n"
    multisets = combinations_with_replacement(letters, k)
    kinds: list[tuple[str, str, int, Iterator[tuple[str, ...]]]] = [
        ("words", f"{n}<sup>{k}</sup>", n**k, product(letters, repeat=k)),
        ("arrangements", arranged, perm(n, k), permutations(letters, k)),
        ("permutations", f"{n}!", factorial(n), permutations(letters)),
        ("combinations", f"C({n}, {k})", comb(n, k), combinations(letters, k)),
        ("multisets", f"C({n + k - 1}, {k})", comb(n + k - 1, k), multisets),
    ]
    rows = ""
    for name, formula, count, objects in kinds:
        listing = "<i>counted only</i>" if count else "<i>there are none</i>"
        if 0 < count <= MAX_LISTED and max(n, k) <= MAX_LETTERS:
            words = " ".join("".join(each) or "(empty)" for each in objects)
            listing = f'<span style="font-family: monospace">{words}</span>'
        cells = "".join(
            f'<td style="white-space: nowrap">{c}</td>' for c in (formula, _size(count))
        )
        rows += f'<tr><th>{name}</th>{cells}<td style="text-align: left">{listing}</td></tr>'
    html = (
        "<table><tr><th>Kind</th><th>Formula</th><th>Count</th><th>List</th></tr>"
        f"{rows}</table><p>A kind is listed if it has at most {MAX_LISTED} objects, and n and k "
        f"are at most {MAX_LETTERS}. Counting works for n and k up to {LARGEST:,}.</p>"
    )
    counts = "; ".join(f"{name} {_size(count, '^{}')}" for name, _, count, _ in kinds)
    return View(f"n = {n}, k = {k}: {counts}", {"html": html})


def _size(count: int, power: str = "<sup>{}</sup>") -> str:
    if count < 10**15:
        return f"{count:,}"
    leading, exponent = f"{Decimal(count):.1e}".split("e+")  # a float stops near 10**308
    return f"about {leading} × 10{power.format(exponent)}"

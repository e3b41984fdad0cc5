"""Two numbers, their digits, and the bases in which the digit rule allows them."""

from typing import Any

import ipywidgets as ipw

from ..inputs import whole
from ..moves import shared_digits
from ..numerals import digits, symbols
from .controls import SNUG, BasePicker, typed_number
from .panel import Panel, View

LARGEST = 10**12
BASES = range(2, 37)


def digit_explorer(a: int = 1, b: int = 10, base: int = 10) -> Panel:
    """Two numbers written in a base, with their shared digits marked. Each may be up to 10**12.

    >>> digit_explorer(1, 10, base=4)
    <1 and 10 share no digit in base 4>
    """
    controls: dict[str, Any] = {
        name: ipw.Text(
            str(whole(name, number, 0, LARGEST)),
            description=name,
            continuous_update=False,
            style=SNUG,
            layout={"width": "11em"},
        )
        for name, number in {"a": a, "b": b}.items()
    }
    controls["base"] = BasePicker(whole("base", base, 2, LARGEST))
    recorded: dict[str, dict[str, Any]] = {
        f"base {each}": {"base": each} for each in (base, *BASES)
    }
    recorded |= {f"b = {other}": {"b": str(other)} for other in (20, 30) if other != b}
    return Panel(_view, controls, menu="Show", recorded=recorded)


def _view(a: Any, b: Any, base: int) -> View:
    a, b = whole("a", typed_number(a), 0, LARGEST), whole("b", typed_number(b), 0, LARGEST)
    base = whole("base", base, 2, LARGEST)
    shared = shared_digits(a, b, base)
    what = f"the digit{'s' * (len(shared) > 1)} {_listed(shared, base)}" if shared else "no digit"
    summary = f"{a} and {b} share {what} in base {base}"
    kind, verdict = ("bad", "✗ Forbidden") if shared else ("good", "✓ Allowed")
    allowed = {each: not shared_digits(a, b, each) for each in BASES}
    html = f"""<table><tr><th>number</th><th>written in base {base}</th><th>digit set</th></tr>
        {_row(a, base, shared)}{_row(b, base, shared)}</table>
        <p class="kl-{kind}" style="font-size:1.2em"><b>{verdict}:</b> {summary}.</p>
        <p>This pair is allowed in {sum(allowed.values())} of the bases from 2 to 36:</p>
        <div style="display:flex;flex-wrap:wrap;gap:3px 2px">
        {" ".join(_chip(each, allowed[each], each == base) for each in BASES)}</div>"""
    return View(summary, {"html": html})


def _listed(some_digits: set[int], base: int) -> str:
    return ", ".join(symbols(sorted(some_digits), base))


def _row(number: int, base: int, shared: set[int]) -> str:
    found = digits(number, base)
    written = (":" if base > 36 else "").join(
        f"<mark>{text}</mark>" if digit in shared else text
        for digit, text in zip(found, symbols(found, base), strict=True)
    )
    used = _listed(set(found), base)
    return f'<tr><td>{number}</td><td class="kl-big">{written}</td><td>{{{used}}}</td></tr>'


def _chip(base: int, allowed: bool, picked: bool) -> str:
    style = "display:inline-block;width:1.6em;padding:2px 0;text-align:center;border-radius:4px;"
    style += "background:var(--kl-good);color:var(--kl-paper);" if allowed else ""
    style += "outline:2px solid var(--kl-ink);font-weight:700" if picked else ""
    return f'<span class="kl-bad" style="{style}">{base}<br>{"✓" if allowed else "✗"}</span>'

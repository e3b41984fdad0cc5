"""The sequence a(n) for every published base, with the walk behind any one of its terms."""

from dataclasses import replace
from functools import cache
from math import log
from typing import Any

import ipywidgets as ipw

from .. import figures, later
from ..figures.picture import BLUE, RED, Picture, rendered
from ..greedy import greedy_steps, greedy_walk
from ..inputs import whole
from .controls import SNUG, some_bases
from .panel import HtmlPane, Panel, View
from .walks import walk_view

FIRST, LAST = 2, 3500  # the bases in the table of OEIS A343530
BASES = range(FIRST, LAST + 1)


def sequence_explorer(base: int = 10) -> Panel:
    """Plot a(n) for bases 2 to 3,500. Click the plot or type a base to see that base's walk.

    >>> sequence_explorer(41)  # doctest: +ELLIPSIS
    <Greedy in base 41: 885 moves, trapped on square ...>
    """
    box = ipw.IntText(whole("base", base, FIRST, LAST), description="Base", style=SNUG)
    box.layout.width = "10em"
    chart = HtmlPane(html=_svg(box.value), layout={"flex": "1 1 20em", "max_width": "950px"})

    def mark(_: object) -> None:
        if box.value in BASES:  # otherwise the panel explains, and keeps the last walk
            chart.html = _svg(box.value)

    def pick(across: float) -> None:
        box.value = round(FIRST * (LAST / FIRST) ** across)

    box.observe(mark, "value")
    chart.on_click(pick)
    recorded = some_bases(base, (23, 41, 200, 1000, 2000, 2978, 2979))
    return Panel(_view, {"base": box}, rows=[[chart, box]], menu="Base", recorded=recorded)


@cache
def _terms() -> list[int]:
    return greedy_steps(BASES)


def _view(base: int) -> View:
    walk = greedy_walk(whole("base", base, FIRST, LAST))
    view = walk_view(walk, names=["Greedy"], at_end=True)
    return replace(view, still=lambda: figures.row(_plot(base), figures.walks(walk, size=3)))


def _plot(base: int) -> Picture:
    steps = _terms()[base - FIRST]

    def draw() -> Any:
        figure = later.figure.Figure(figsize=(5, 3.9))
        axes = figure.add_subplot(xscale="log", xlabel="base n (log scale)", ylabel="moves, a(n)")
        axes.plot(BASES, _terms(), ".", color=BLUE, markersize=3)
        axes.plot(base, steps, "o", color=RED, fillstyle="none", markersize=11, markeredgewidth=2)
        axes.set_title(f"The ring marks a({base}) = {steps}", size=11)
        return figure

    return rendered(draw, f"A plot of a(n), with a({base}) = {steps} marked.")


def _svg(base: int) -> str:
    """Places are percentages, so the plot fits any width and its words keep their size."""
    terms, top = _terms(), max(_terms())
    x = {n: round(100 * log(n / FIRST, LAST / FIRST), 1) for n in BASES}
    y = {n: round(100 - 100 * terms[n - FIRST] / top, 1) for n in BASES}
    dots = "".join(dict.fromkeys(f"M{x[n]} {y[n]}h0" for n in BASES))
    ticks = "".join(
        f'<text x="{x[n]}%" y="100%" dy="16" text-anchor="middle">{n}</text>'
        for n in (FIRST, 5, 10, 30, 100, 300, 1000, LAST)
    )
    label = f"a({base}) = {terms[base - FIRST]}"
    return f"""<div class="kl-chart">
        <svg role="img" aria-label="A plot of a(n), with {label} marked.">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="kl-axes" d="M0 0V100H100"/><path class="kl-dots" d="{dots}"/>
        <path class="kl-drop" d="M{x[base]} {y[base]}V100"/></svg>
        <circle cx="{x[base]}%" cy="{y[base]}%" r="6"/>{ticks}
        <text x="-9" y="4" text-anchor="end">{top}</text>
        <text x="-9" y="100%" text-anchor="end">0</text>
        <text x="10" y="8"><tspan>{label}</tspan></text>
        <text x="10" y="26">Moves against base (log scale). Click to pick a base.</text></svg>
        </div>"""

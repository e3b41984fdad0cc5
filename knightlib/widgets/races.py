"""A race between search strategies: the best walk so far, against the nodes used."""

from collections.abc import Mapping
from functools import cache
from html import escape
from time import process_time
from typing import Any, NamedTuple

import ipywidgets as ipw

from ..figures.picture import BLUE, GREEN, INK, ORANGE, PURPLE, RED, canvas, rendered
from ..inputs import function_or_none, refused, whole
from ..longest import FINISHED, UNFINISHED, Strategy, judge, knight_search
from ..orderings_and_bounds import colour_bound, cut_square_bound, fewest_exits, reach_bound
from ..words import counted
from .controls import SNUG, BasePicker, some_bases
from .panel import Panel, View
from .waiting import report

Strategies = Mapping[str, Mapping[str, Strategy]]  # name -> keyword arguments of the search
BUILT_IN: Strategies = {
    "smallest first": {},
    "fewest exits": {"order": fewest_exits},
    "reach": {"bound": reach_bound},
    "colour": {"bound": colour_bound},
    "cut squares": {"bound": cut_square_bound},
    "cut squares + fewest exits": {"order": fewest_exits, "bound": cut_square_bound},
}
MAX_OWN = 20  # with the built-in six, no two share both colour and dashes
SECONDS = 5  # for each run: in a large world, a bound can take minutes over a small budget
COLOURS, DASHES = (INK, ORANGE, GREEN, PURPLE, BLUE, RED), ("-", "--", "-.", ":", (0, (6, 1)))


class Run(NamedTuple):
    bests: list[tuple[int, int]]  # (nodes, moves) at each new best
    nodes: int
    ending: str
    seconds: float


def race(base: int = 4, strategies: Strategies | None = None, *, max_nodes: int = 100_000) -> Panel:
    """Pick a base, from 2 to 36, some strategies and a budget. Each run gets at most 5 seconds.

    `strategies` adds up to 20 of your own, such as {"mine": {"order": f, "bound": g}}. Only
    those are ticked at first.

    >>> race(4, {"mine": {"bound": cut_square_bound}})
    <Race in base 4. mine: 26 moves, 531 nodes, finished>
    """
    max_nodes = whole("max_nodes", max_nodes, 1, 10**7)
    own = {} if strategies is None else _checked(strategies)
    entries = {**BUILT_IN, **own}

    @cache
    def run(base: int, budget: int, name: str) -> Run:
        return _run(base, budget, name, entries[name])

    def view(base: int, budget: int, **ticked: bool) -> View:
        base = whole("base", base, 2, 36)
        names = [name for name in entries if ticked[f"tick {name}"]]
        if not names:
            raise ValueError("Tick at least one strategy.")
        return _view(base, {name: run(base, budget, name) for name in names}, list(entries))

    budgets = [(f"{n:,} nodes", n) for n in sorted({max_nodes, *(10**k for k in range(2, 8))})]
    budget = ipw.Dropdown(options=budgets, value=max_nodes, description="Budget", style=SNUG)
    budget.layout.width = "15em"
    ticks = {
        f"tick {name}": ipw.Checkbox(name in (own or entries), description=name, indent=False)
        for name in entries
    }
    for tick in ticks.values():
        tick.layout.width = "auto"
        tick.layout.margin = "0 1em 0 0"
    picker = BasePicker(base)
    controls = {"base": picker, "budget": budget, **ticks}
    rows = [[picker, budget], [*ticks.values()]]
    return Panel(view, controls, rows=rows, menu="Base", recorded=some_bases(base, (4, 5)))


def _checked(strategies: Any) -> Strategies:
    wanted = (
        f"strategies must be a dict of up to {MAX_OWN} names, each with an order, a bound or both, "
        'such as {"mine": {"order": kl.fewest_exits}}'
    )
    if not isinstance(strategies, Mapping):
        raise refused(wanted, strategies)
    for name, parts in strategies.items():
        is_named = isinstance(name, str) and isinstance(parts, Mapping)
        if not is_named or parts.keys() - {"order", "bound"} or len(strategies) > MAX_OWN:
            raise refused(wanted, strategies, right_kind=is_named)
        function_or_none("order", parts.get("order"), "kl.fewest_exits")
        function_or_none("bound", parts.get("bound"), "kl.reach_bound")
    return strategies


def _run(base: int, budget: int, name: str, parts: Mapping[str, Strategy]) -> Run:
    events = knight_search(base, max_nodes=budget, **parts)
    bests = []
    nodes = 0
    started = process_time()
    due = 0.0  # when to report next
    out_of_time = False
    for kind, _, detail in events:
        if kind == "best":
            bests.append((nodes, detail))
        elif kind == "advance":
            nodes += 1
            # Reading the clock costs as much as a plain node, so only slow runs read it often.
            if (parts or nodes % 1000 == 0) and bests and (used := process_time() - started) >= due:
                if used >= SECONDS:
                    out_of_time = True
                    break
                due = used + 0.2
                report(nodes, budget, f"Running {name}: {nodes:,} of {budget:,} nodes")
    seconds = process_time() - started
    ending = judge(base, bests[-1][1], parts.get("bound"), finished=kind == "finish").ending
    if out_of_time and ending == UNFINISHED:
        ending = "out of time"
    return Run(bests, nodes, ending, seconds)


def _view(base: int, runs: dict[str, Run], names: list[str]) -> View:
    results = [
        f"{name}: {counted(run.bests[-1][1], 'move')}, {counted(run.nodes, 'node')}, {run.ending}"
        for name, run in runs.items()
    ]
    summary = f"Race in base {base}. " + "; ".join(results)
    chart = rendered(lambda: _chart(base, runs, names), summary)
    rows = "".join(
        f"<tr><td>{escape(name)}<td>{run.bests[-1][1]:,}<td>{run.nodes:,}<td>{run.seconds:.2f}"
        f"<td class='{'kl-good' if run.ending == FINISHED else ''}'>{run.ending}</tr>"
        for name, run in runs.items()
    )
    html = (
        f"<div class='kl-columns'>{chart.html()}<div style='flex: 1 1 26em'><table><tr>"
        f"<th>Strategy<th>Best<th>Nodes<th>Seconds<th>Ending</tr>{rows}</table>"
        "<p>Only “finished” is a proof. A run with your own bound earns it if a record confirms "
        f"the answer. Each run gets at most {SECONDS} seconds.</p></div></div>"
    )
    return View(summary, {"html": html}, lambda: chart)


def _chart(base: int, runs: dict[str, Run], names: list[str]) -> Any:
    figure, axes = canvas(f"Base {base}: higher is longer, and a star is a proof", 4.6, 2.5)
    for name, run in runs.items():
        place = names.index(name)  # a strategy keeps its look when others are unticked
        nodes, moves = zip(*run.bests, (run.nodes, run.bests[-1][1]), strict=True)
        colour = COLOURS[place % len(COLOURS)]
        dashes = DASHES[place % len(DASHES)]
        label = " " + name[:30]  # matplotlib hides a label that begins with _
        axes.step(nodes, moves, where="post", color=colour, linestyle=dashes, label=label)
        end = "*" if run.ending == FINISHED else "|"
        axes.plot(nodes[-1], moves[-1], end, color=colour, markersize=12, zorder=3)
    axes.set_axis_on()
    axes.set(xscale="log", xlabel="nodes (each mark is ten times the last)")
    axes.set_ylabel("best so far, in moves")
    axes.minorticks_off()
    axes.locator_params(axis="y", integer=True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="upper center", bbox_to_anchor=(0.45, -0.22), ncols=2, frameon=False)
    return figure

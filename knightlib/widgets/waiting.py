"""Progress bars: one that a student asks for, and one that appears when a widget is slow."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

import ipywidgets as ipw
from IPython import get_ipython
from IPython.display import display

from .cell import WIDGET_MIME, CellWidget

PATIENCE = 1.0  # seconds of waiting before a bar appears
Report = Callable[[int, int, int | str], None]  # (done, total, the best so far or other words)

_waits: list[Report] = []


class Bar(CellWidget, ipw.HBox):
    """A bar with words beside it. A saved notebook shows nothing in its place."""

    def __init__(self) -> None:
        self._meter = ipw.FloatProgress(max=1)
        self._words = ipw.Label("Starting")
        self._due = 0.0
        super().__init__([self._meter, self._words])

    def move(self, done: int, total: int, best: int | str) -> None:
        if isinstance(best, str) or done >= total or monotonic() >= self._due:
            self._due = monotonic() + 0.1  # more often would slow the search
            self._meter.value = done / max(total, 1)
            self._words.value = best if isinstance(best, str) else f"Best so far: {best:,} moves"

    def _summary(self) -> str:
        return "<progress bar>"  # the same on every run, for nbval

    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        return {"text/html": ""}, {}


def progress_bar() -> Report:
    """Show a bar, and return the function that moves it: pass that to a search as `progress=`.

    It takes the work done, the work allowed, and either the most moves so far or words to show.

    >>> from knightlib import backtrack
    >>> result = backtrack(4, progress=progress_bar())
    <progress bar>
    """
    display(bar := Bar())
    return bar.move


def report(done: int, total: int, best: int | str) -> None:
    """Tell whoever is waiting how far the work has got. Call it as often as you like."""
    if _waits:
        _waits[-1](done, total, best)


@contextmanager
def waiting(box: ipw.Box | None = None) -> Iterator[None]:
    """If the block is slow, show what it reports: in `box`, or else under the running cell."""
    bar = output = None
    due = monotonic() + PATIENCE

    def show(done: int, total: int, best: int | str) -> None:
        nonlocal bar, output, due
        if monotonic() < due:
            return
        due = monotonic() + 0.1
        if bar is None:
            bar = Bar()
            if box is not None:
                box.children = (bar,)
            elif get_ipython():  # with no text beside it, so that nbval never sees it
                output = display({WIDGET_MIME: bar.view_spec()}, raw=True, display_id=True)
        bar.move(done, total, best)

    _waits.append(show)
    try:
        yield
    finally:
        _waits.pop()
        if output is not None:
            output.update({}, raw=True)
        if box is not None:
            box.children = ()
        if bar is not None:
            bar.close()

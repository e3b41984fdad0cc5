"""Be the knight: the student makes the moves, and Python says why one is refused."""

from typing import Any

import ipywidgets as ipw

from .. import figures
from ..greedy import greedy_walk
from ..inputs import base_or_none
from ..moves import landings, refusal
from ..spiral import Square
from ..walk import Walk, rule_of
from ..words import counted
from .controls import BasePicker
from .panel import Panel, View
from .walks import record_walk


class _Game(Panel):
    """The student's own walk is `.walk`."""

    def __init__(self, base: int | None) -> None:
        self.walk = Walk((1,), base)
        self._earlier: list[Walk] = []  # for Undo, which also brings back a walk that was cleared
        self._news = ""
        helping = ipw.Checkbox(
            description="Mark legal moves", indent=False, layout={"width": "11em"}
        )
        super().__init__(self._game, {"base": BasePicker(base, no_rule=True), "helping": helping})
        self._on_click(self._clicked)

    def _clicked(self, target: Square | str) -> None:
        self._news = ""
        if target == "undo":
            self.walk = self._earlier.pop() if self._earlier else self.walk
        elif isinstance(target, str):
            self._start_again(self.walk.base)
        elif target != self.walk.squares[-1]:
            self._jump(target)
        self.controls["base"].value = self.walk.base  # Undo may change it, or a bad one was typed

    def _jump(self, square: Square) -> None:
        walk = self.walk
        if why := refusal(walk.squares[-1], square, walk.base, walk.squares, walk.leap):
            self._news = f"Not allowed: {why}."
        else:
            self._earlier.append(walk)
            self.walk = Walk((*walk.squares, square), walk.base)

    def _start_again(self, base: int | None) -> None:
        self._news = ""
        if self.walk.steps:
            self._earlier.append(self.walk)
            self._news = f"A new walk. Undo brings back your {counted(self.walk.steps, 'move')}."
        self.walk = Walk((1,), base)

    def _game(self, base: Any, helping: bool) -> View:
        if base_or_none(base) != self.walk.base:
            self._start_again(base)
        walk, greedy = self.walk, greedy_walk(self.walk.base).steps
        outcome = f"{counted(walk.steps, 'move')}. Greedy makes {greedy:,}"
        advice = f"You are on square {walk.squares[-1]}. Pick a square one leap away."
        if walk.trapped:
            advice = _trapped(walk.steps - greedy)
        scene = {
            "kind": "game",
            "walk": record_walk(walk, "You", outcome),
            "length": walk.steps,
            "told": helping or walk.trapped,
            "sentence": f"{self._news or advice}\nYour squares, in decimal: {list(walk.squares)}",
        }
        title = f"Be the knight {rule_of(walk)}: {counted(walk.steps, 'move')} so far"
        marks = {"one leap away": landings(walk.squares[-1], walk.leap)}
        return View(
            title,
            {"scene": scene, "position": walk.steps},
            lambda: figures.board(title, base=walk.base, path=walk.squares, groups=marks),
        )

    def _web(self) -> None:
        return None  # only Python knows the rule


def _trapped(lead: int) -> str:
    if lead == 0:
        return "Trapped, with as many moves as greedy."
    return (
        f"Trapped, with {counted(abs(lead), 'move')} {'more' if lead > 0 else 'fewer'} than greedy."
    )


def be_the_knight(base: int | None = 10) -> Panel:
    """Make the moves yourself, by clicking or from the keyboard.

    >>> be_the_knight(4).walk.squares
    (1,)
    """
    return _Game(base)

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
        self.walk, self._refused = Walk((1,), base), ""
        helping = ipw.Checkbox(
            description="Mark legal moves", indent=False, layout={"width": "11em"}
        )
        controls = {"base": BasePicker(base, no_rule=True), "helping": helping}
        buttons = []
        for label, keep in (("Undo", -1), ("Start again", 1)):
            button = ipw.Button(description=label, layout={"width": "7.5em"})
            button.on_click(lambda _, keep=keep: self._update(lambda: self._take_back(keep)))
            buttons.append(button)
        super().__init__(self._game, controls, rows=[[*controls.values(), *buttons]])
        self._on_click(self._jump)

    def _jump(self, square: Square) -> None:
        walk = self.walk
        self.controls["base"].value = walk.base  # in case a bad one was typed
        why = refusal(walk.squares[-1], square, walk.base, walk.squares, walk.leap)
        self._refused = f"Not allowed: {why}. " if why else ""
        if not why:
            self.walk = Walk((*walk.squares, square), walk.base)

    def _take_back(self, keep: int) -> None:
        self.controls["base"].value = self.walk.base
        self.walk, self._refused = Walk(self.walk.squares[:keep] or (1,), self.walk.base), ""

    def _game(self, base: Any, helping: bool) -> View:
        if base_or_none(base) != self.walk.base:
            self.walk, self._refused = Walk((1,), base), ""
        walk, greedy = self.walk, greedy_walk(self.walk.base).steps
        record = record_walk(walk, "You", f"{counted(walk.steps, 'move')}. Greedy makes {greedy:,}")
        if walk.trapped:
            lead = counted(abs(walk.steps - greedy), "move")
            versus = f"{lead} {'more' if walk.steps > greedy else 'fewer'} than greedy"
            advice = (
                f"Trapped, with {versus if walk.steps != greedy else 'as many moves as greedy'}."
            )
        else:
            advice = "Click a square one leap away."
            if not helping:
                record["verdicts"] = record["verdicts"][:-8] + "?" * 8
        trail = ", ".join(map(str, walk.squares))
        game = f"{self._refused or advice}\nYour squares, in decimal: [{trail}]"
        scene = {"kind": "walk", "walks": [record], "length": walk.steps, "game": game}
        title = f"Be the knight {rule_of(walk)}: {counted(walk.steps, 'move')} so far"
        marks = {"one leap away": landings(walk.squares[-1], walk.leap)}
        return View(
            title,
            {"scene": scene, "position": walk.steps},
            lambda: figures.board(title, base=walk.base, path=walk.squares, groups=marks),
        )

    def _web(self) -> None:
        return None  # only Python knows the rule


def be_the_knight(base: int | None = 10) -> Panel:
    """Make the moves yourself, by clicking.

    >>> be_the_knight(4).walk.squares
    (1,)
    """
    return _Game(base)

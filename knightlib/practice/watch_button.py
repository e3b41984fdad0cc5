"""The button under a failed check, which opens the student's function on the failing case."""

from collections.abc import Callable
from html import escape
from typing import Any

from ipywidgets import HTML, Button, VBox

from ..widgets.cell import CellWidget


class WatchButton(CellWidget, VBox):
    """Nothing is recorded until it is pressed."""

    def __init__(self, player: Callable[[], Any]) -> None:
        self._player = player
        button = Button(description="Watch it", icon="play")
        button.tooltip = "Watch it: step through your function on the case that failed"
        button.on_click(self._open)
        super().__init__([button])

    def _open(self, button: Button) -> None:
        if button.disabled:  # the second click of a double click
            return
        button.disabled = True
        button.description = "Recording…"
        try:
            shown = self._player()
        except Exception as error:  # an error in a callback would show nowhere
            shown = HTML(f"This cannot be watched. {escape(str(error))}")
        self.children = [shown]
        button.close()

    def _summary(self) -> str:
        return "<Watch it>"

    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        return {"text/html": "<p>Run this cell to watch your function on that case.</p>"}, {}

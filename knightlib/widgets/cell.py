"""How a widget appears: live in JupyterLab, still in a saved notebook, recorded on a web page."""

import os
from typing import Any

from IPython import get_ipython
from ipywidgets import Widget

WIDGET_MIME = "application/vnd.jupyter.widget-view+json"
WEB_MIME = "application/vnd.knightlib+json"

_made: dict[str, tuple[str, list[Widget]]] = {}  # cell id -> (id of its last run, its widgets)


class CellWidget(Widget):
    """A widget that is a cell's whole output. List it before the other base class."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _replace_last_run(self)

    def __repr__(self) -> str:
        return self._summary()

    def _summary(self) -> str:
        """One line that nbval compares: the answer on show, never a time, an address or XP."""
        raise NotImplementedError

    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The (data, metadata) that stand in for the widget in a saved notebook."""
        return {}, {}

    def _web(self) -> dict[str, Any] | None:
        """What an exported page runs, or None to show the still.

        {"module": NAME, "traits": {...}} renders static/NAME.js on a model with those traits.
        "choices": {"label": "Base", "options": [[text, traits], ...]} adds a menu that sets
        other traits; its first option is the one on show.
        """
        return None

    def view_spec(self) -> dict[str, Any]:
        """What an output holds to show this widget live."""
        return {"version_major": 2, "version_minor": 0, "model_id": self.model_id}

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = self._still()
        data = {**data, "text/plain": repr(self), WIDGET_MIME: self.view_spec()}
        if os.environ.get("KNIGHTLIB_EXPORT") and (web := self._web()):
            data[WEB_MIME] = web
        return data, metadata

    def close(self) -> None:
        close_parts(self)
        super().close()


def close_parts(widget: Widget) -> None:
    """Close a widget's children, layout and style. ipywidgets would keep each of them for ever."""
    made = [name for name in ("layout", "style") if widget.trait_has_value(name)]
    looks = [getattr(widget, name) for name in made]  # asking for any other would make it
    for part in [*getattr(widget, "children", ()), *filter(None, looks)]:
        close_parts(part)
        part.close()


def _replace_last_run(widget: Widget) -> None:
    """Close what the same cell made last time, so that re-running it does not pile up widgets."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    if cell := request.get("metadata", {}).get("cellId"):
        run = request["header"]["msg_id"]
        last_run, widgets = _made.get(cell, (run, []))
        while last_run != run and widgets:
            widgets.pop().close()
        _made[cell] = (run, [*widgets, widget])

"""Controls above a display. Changing a control asks a function for a new view."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import anywidget
import ipywidgets as ipw
import traitlets

from ..figures.picture import Picture, why_undrawn
from .assets import script, style
from .cell import CellWidget
from .waiting import waiting


@dataclass(frozen=True)
class View:
    """What a display shows for one setting of the controls."""

    summary: str  # one line with the answer in it, for nbval and for plain-text viewers
    traits: dict[str, Any]  # {"scene": ..., "position": ...} for the player, or {"html": ...}
    still: Callable[[], Picture] | None = None  # drawn only when a cell's output needs it


class _Display(anywidget.AnyWidget):
    def on_click(self, act: Callable[[Any], object]) -> None:
        """Call `act` with whatever the browser says was clicked."""

        def heard(_: object, message: dict[str, Any], __: object) -> None:
            if "click" in message:  # an empty message only tests that the kernel is there
                act(message["click"])

        self.on_msg(heard)


class Player(_Display):
    """Replays a scene in the browser. `position` is kept between 0 and the scene's length."""

    _esm = script("player")
    _css = style("player")
    scene = traitlets.Dict().tag(sync=True)
    position = traitlets.CInt(0).tag(sync=True)

    @traitlets.validate("position")
    def _within_scene(self, proposal: Any) -> int:
        return max(0, min(proposal.value, self.scene.get("length", 0)))


class HtmlPane(_Display):
    """Shows HTML. Whoever writes that HTML escapes any text from the student."""

    _esm = script("html-pane")
    _css = style("html-pane")
    html = traitlets.Unicode().tag(sync=True)
    summary = traitlets.Unicode().tag(sync=True)  # a screen reader speaks it when it changes


class Panel(CellWidget, ipw.VBox):
    """Shows `view(**values of the controls)`. If that fails, says why and keeps the last view.

    `rows` lays out the widgets above the display. By default the controls make one row.

    An exported page has no Python, so it offers a menu instead: `recorded` maps the text of each
    entry to the values that differ from those on show, and `menu` is its label.
    """

    def __init__(
        self,
        view: Callable[..., View],
        controls: Mapping[str, Any] | None = None,
        *,
        rows: Sequence[Sequence[ipw.Widget]] | None = None,
        menu: str = "",
        recorded: Mapping[str, dict[str, Any]] | None = None,
    ) -> None:
        self.controls = dict(controls or {})
        self._view_of = view
        self._menu = menu
        self._recorded = recorded or {}
        with waiting():
            self._view = view(**self._values())
        self.player = (Player if "scene" in self._view.traits else HtmlPane)(**self._view.traits)
        self._message = ipw.HTML(layout={"display": "none"})
        wrapping = {"flex_flow": "row wrap", "align_items": "center"}
        bars = [ipw.HBox(row, layout=wrapping) for row in rows or [[*self.controls.values()]]]
        self._progress = ipw.Box()
        super().__init__([*bars, self._progress, self._message, self.player])
        self.add_class("kl-panel")
        for control in self.controls.values():
            control.observe(lambda _: self._update(), "value")

    def _values(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    def _update(self, change: Callable[[], object] = lambda: None) -> None:
        """Make a change and show the result. An error raised in a callback would be invisible."""
        self.add_class("kl-busy")
        try:
            with waiting(self._progress):
                change()
                self._view = self._view_of(**self._values())
        except (Exception, KeyboardInterrupt) as error:
            plain = isinstance(error, TypeError | ValueError)
            text = escape(str(error) if plain else f"That did not finish: {error!r}.")
            self._message.value = (
                '<div class="kl" role="alert" style="color: var(--kl-bad); white-space: pre-line">'
                f"{text} Still showing the last good choice.</div>"
            )
            self._message.layout.display = None
            return
        finally:
            self.remove_class("kl-busy")
        self._message.value = ""
        self._message.layout.display = "none"
        with self.player.hold_sync():
            for name, value in self._view.traits.items():
                setattr(self.player, name, value)
            if isinstance(self.player, HtmlPane):
                self.player.summary = self._view.summary

    def _on_click(self, act: Callable[[Any], object]) -> None:
        """Call `act` with each square or cell that is clicked in the player."""
        self.player.on_click(lambda target: self._update(lambda: act(target)))

    def close(self) -> None:
        super().close()
        # The notebook's history of outputs keeps this panel, but need not keep its recording.
        if hasattr(self, "player"):
            self._view = summary = View(self._view.summary, {})
            self._view_of = lambda **_: summary
            if isinstance(self.player, Player):
                self.player.scene = {}

    def _summary(self) -> str:
        return f"<{self._view.summary}>"

    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        # In a browser, a still that nobody has asked to see is not worth fetching matplotlib for.
        if self._view.still and sys.platform != "emscripten" and not why_undrawn():
            return self._view.still()._repr_mimebundle_()
        html = self._view.traits.get("html")
        return {"text/html": html} if html else {}, {}

    def _web(self) -> dict[str, Any] | None:
        module = "player" if isinstance(self.player, Player) else "html-pane"
        page: dict[str, Any] = {"module": module, "traits": self._view.traits}
        if self._recorded:
            now = self._values()
            options: list[list[Any]] = []
            for text, changes in self._recorded.items():
                values = now | changes
                if values == now:
                    options.insert(0, [text, self._view.traits])
                else:
                    options.append([text, self._view_of(**values).traits])
            page["choices"] = {"label": self._menu, "options": options}
        return page

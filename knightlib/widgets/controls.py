"""Controls that several widgets share."""

import re
from typing import Any

import ipywidgets as ipw
import traitlets

from ..inputs import base_or_none, whole

SNUG = {"description_width": "initial"}  # a label as wide as its words


def typed_number(text: str) -> int | str:
    """The whole number in `text`, or else the text itself, for the library to refuse by name."""
    text = text.strip()
    is_number = re.fullmatch(r"[+-]?(\d{1,100}|\d{1,3}(,\d{3}){1,33})(\.0{1,2})?", text)
    return int(text.replace(",", "").split(".")[0]) if is_number else text


def slider(label: str, value: int, least: int, most: int) -> ipw.IntSlider:
    """A slider that reports when it is let go."""
    value = whole(label.lower(), value, least, most)
    return ipw.IntSlider(value, least, most, description=label, continuous_update=False, style=SNUG)


class BasePicker(ipw.HBox):
    """A slider for bases 2 to 36, a box to type any base in, and perhaps "No digit rule"."""

    value = traitlets.Any()

    def __init__(self, base: int | None, *, no_rule: bool = False) -> None:
        self._slider = slider("Base", 10, 2, 36)
        self._slider.readout = False
        self._typed = ipw.Text("10", continuous_update=False, style=SNUG, layout={"width": "14em"})
        self._typed.placeholder = self._typed.description = "Type a base"
        self._off = ipw.Checkbox(
            description="No digit rule", indent=False, layout={"width": "10em"}
        )
        self._off.layout.display = None if no_rule else "none"
        super().__init__([self._slider, self._typed, self._off])
        self._mirroring = False
        self.value = base_or_none(base)
        self._mirror()
        self._slider.observe(lambda change: self._pick(change.new), "value")
        self._typed.observe(lambda change: self._pick(typed_number(change.new)), "value")
        self._off.observe(
            lambda change: self._pick(None if change.new else typed_number(self._typed.value)),
            "value",
        )
        self.observe(self._mirror, "value")

    def _pick(self, base: Any) -> None:
        if not self._mirroring:
            self.value = base

    def _mirror(self, _: Any = None) -> None:
        """Make the three parts agree with the value."""
        self._mirroring = True
        self._off.value = self.value is None
        if self.value is not None:
            self._typed.value = str(self.value)
        if isinstance(self.value, int) and self.value >= 2:
            self._slider.value = min(self.value, 36)
        self._mirroring = False


def some_bases(base: int | None, others: tuple[int, ...]) -> dict[str, dict[str, Any]]:
    """The entries of an exported page's base menu."""
    return {str(each or "no digit rule"): {"base": each} for each in (base, *others)}

"""Verdicts, hints and solutions as a notebook shows them."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from inspect import cleandoc
from typing import Any

from .. import later
from .markdown import CODE, markup

# Each is used translucent, to suit both themes.
COLOURS = {"right": "0,158,115", "wrong": "213,94,0", "untried": "123,134,150", "help": "0,114,178"}


@dataclass(frozen=True, repr=False)
class Card:
    kind: str  # one of COLOURS
    title: str
    text: str = ""
    facts: Mapping[str, str] = field(default_factory=dict)  # label -> code, shown just as it is
    picture: Any = None
    footer: str = ""
    folded: Mapping[str, str] = field(default_factory=dict)  # label -> text; each holds the next

    def __repr__(self) -> str:
        facts = [f"{label}: {value}" for label, value in self.facts.items()]
        return "\n".join(filter(None, [self.title, cleandoc(self.text), *facts, self.footer]))

    def _repr_html_(self) -> str:
        facts = "".join(
            f'<div style="margin:.2em 0;display:flex"><span style="min-width:7em">'
            f'{escape(label)} </span><code style="{CODE}">{escape(value)}</code></div>'
            for label, value in self.facts.items()
        )
        picture = f'<div style="margin:.5em 0">{self.picture.html()}</div>' if self.picture else ""
        colour = COLOURS[self.kind]
        return (
            f'<div class="mathjax_ignore" style="border-left:4px solid rgb({colour});'
            f'background:rgba({colour},.1);padding:.6em 1em;max-width:54em;overflow-wrap:anywhere">'
            f"<strong>{escape(self.title)}</strong>{markup(self.text)}{facts}{picture}"
            f'{self._folds()}<div style="font-size:.9em">{markup(self.footer)}</div></div>'
        )

    def _folds(self) -> str:
        """Plain <details>, which needs no kernel, and which JupyterLab keeps in a saved output."""
        html = ""
        for label, text in reversed(list(self.folded.items())):
            summary = f'<summary style="cursor:pointer;padding:.2em 0">{escape(label)}</summary>'
            html = f"<details>{summary}{markup(text)}{html}</details>"
        return html


@dataclass(frozen=True, repr=False, kw_only=True)
class WatchableCard(Card):
    """A failed check, which in a running notebook has a "Watch it" button under it."""

    player: Callable[[], Any]  # makes the widget that the button opens

    def _ipython_display_(self) -> None:
        """The button is an output of its own, so that the card is the same without it."""
        display = later.IPython.display.display
        display({"text/plain": repr(self), "text/html": self._repr_html_()}, raw=True)
        is_live = hasattr(later.IPython.get_ipython(), "kernel")
        if is_live and not os.environ.get("KNIGHTLIB_EXPORT"):
            display(later.watch_button.WatchButton(self.player))

"""Verdicts, hints and solutions as a notebook shows them."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from inspect import cleandoc
from typing import Any

# Styles are inline and colours translucent: a saved notebook loses <style>, and has two themes.
COLOURS = {"right": "0,158,115", "wrong": "213,94,0", "untried": "123,134,150", "help": "0,114,178"}
_CODE = "background:rgba(128,128,128,.14);color:inherit;white-space:pre-wrap;border-radius:3px"


def markup(text: str) -> str:
    """HTML for text with blank lines between paragraphs, `code`, and code blocks in ```.

    >>> markup("1 < 2")
    '<p style="margin:.4em 0">1 &lt; 2</p>'
    """
    parts = []
    for index, part in enumerate(re.split(r"^```\w*$", cleandoc(text), flags=re.MULTILINE)):
        if index % 2:
            code = escape(part.strip("\n"))
            parts.append(f'<pre style="{_CODE};margin:.5em 0;padding:.5em .8em">{code}</pre>')
        else:
            paragraphs = filter(None, part.strip().split("\n\n"))
            parts += [f'<p style="margin:.4em 0">{inline(each)}</p>' for each in paragraphs]
    return "".join(parts)


def inline(text: str) -> str:
    """HTML for one line of text with `code` in it."""
    return re.sub("`([^`]+)`", rf'<code style="{_CODE}">\1</code>', escape(text))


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
            f'{escape(label)} </span><code style="{_CODE}">{escape(value)}</code></div>'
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
        from IPython import get_ipython
        from IPython.display import display

        display({"text/plain": repr(self), "text/html": self._repr_html_()}, raw=True)
        if hasattr(get_ipython(), "kernel") and not os.environ.get("KNIGHTLIB_EXPORT"):
            from .watching import WatchButton

            display(WatchButton(self.player))

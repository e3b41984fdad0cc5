"""The Markdown of cards and questions: paragraphs, lists, code and emphasis.

The text may quote a student, so it can make no link, picture or HTML.
"""

import re
from html import escape
from inspect import cleandoc

import mistune

# Styles are inline and colours translucent: a saved notebook loses <style>, and has two themes.
CODE = "background:rgba(128,128,128,.14);color:inherit;white-space:pre-wrap;border-radius:3px"
_BLOCKS = ["fenced_code", "list", "blank_line"]


class _Renderer(mistune.HTMLRenderer):
    def text(self, text: str) -> str:
        return escape(text)

    def paragraph(self, text: str) -> str:
        return f'<p style="margin:.4em 0">{text}</p>'

    def heading(self, text: str, level: int, **_: object) -> str:
        """mistune finds one at the end of a list, even with that rule off."""
        return self.paragraph(f"{'#' * level} {text}")

    def codespan(self, text: str) -> str:
        return f'<code style="{CODE}">{escape(text)}</code>'

    def block_code(self, code: str, info: str | None = None) -> str:
        code = escape(code.strip("\n"))
        return f'<pre style="{CODE};margin:.5em 0;padding:.5em .8em">{code}</pre>'


def _verbatim(_: mistune.InlineParser, found: re.Match[str], state: mistune.InlineState) -> int:
    state.append_token({"type": "inline_html", "raw": found[0]})  # which holds only * or _
    return found.end()


_markdown = mistune.Markdown(_Renderer(), mistune.BlockParser(list_rules=_BLOCKS))
_markdown.block.rules = _BLOCKS
_markdown.inline.rules = ["codespan", "emphasis"]
# 2*3*4, 2**n and __init__ are Python, not emphasis.
_markdown.inline.register("python", r"(?<=[\w)\]])\*+(?=[\w(\[])|_+", _verbatim, before="emphasis")


def markup(text: str) -> str:
    """HTML for any number of paragraphs.

    >>> markup("1 < 2")
    '<p style="margin:.4em 0">1 &lt; 2</p>'
    """
    return str(_markdown(cleandoc(text)))


def inline(text: str) -> str:
    """HTML for one line, such as a quiz's answer."""
    return _Renderer()(_markdown.inline(text, {}), mistune.BlockState())

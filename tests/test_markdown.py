"""Cards and questions are Markdown, in which Python and a student's words stay as they are."""

import re
from html import unescape

import pytest

from knightlib.practice.markdown import inline, markup


@pytest.mark.parametrize("render", [markup, inline])
@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "![x](picture.png) [x](page.html) <https://example.invalid>",
        "[x]: page.html",
        "2*3*4, 2**n + 3**n, (a)*(b)*(c) and a * b * c",
        "__init__ and _mine_",
        r"&lt; and \* and C:\_x",
        "# 1",
        "> 3",
    ],
)
def test_text_stays_text(text, render):
    html = re.sub("^<p .*?>|</p>$", "", render(text))
    assert "<" not in html and unescape(html) == text


def test_code_lists_and_emphasis():
    html = markup("Do **not** use `a < *b*`:\n\n- one\n- <two>\n\n```python\nif a:\n\n    b\n```")
    for part in ["<strong>not</strong>", "a &lt; *b*</code>", "<li>&lt;two&gt;</li>"]:
        assert part in html
    assert ">if a:\n\n    b</pre>" in html

"""Work a widget as a browser would: by what its parts say, and not by where they are."""

import os
from unittest.mock import patch

from bs4 import BeautifulSoup

from knightlib.widgets.cell import WEB_MIME


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def labelled(widget, label):
    [control] = [part for part in parts(widget) if getattr(part, "description", "") == label]
    return control


def alert(widget):
    """The words of the widget's complaint, or ""."""
    texts = [part.value for part in parts(widget) if isinstance(getattr(part, "value", 0), str)]
    alerts = [BeautifulSoup(text, "html.parser") for text in texts if 'role="alert"' in text]
    return "".join(each.text for each in alerts)


def click(display, target):
    display.comm.handle_msg(
        {"content": {"data": {"method": "custom", "content": {"click": target}}}, "buffers": []}
    )


def saved(widget):
    """What a saved notebook holds in the widget's place."""
    return widget._repr_mimebundle_()[0]


def exported(widget):
    """What a web page runs in the widget's place."""
    with patch.dict(os.environ, KNIGHTLIB_EXPORT="1"):
        return saved(widget)[WEB_MIME]


def menu(widget):
    """The entries of an exported widget's menu, with what each shows."""
    return dict(exported(widget)["choices"]["options"])

"""A finished picture: a small PNG on white, which reads in both themes, and its alt text."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from html import escape
from io import BytesIO
from textwrap import fill
from typing import TYPE_CHECKING, Any

from .. import later
from ..inputs import refused

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from PIL.Image import Image

# After Okabe and Ito's palette, which stays distinct with the common kinds of colour blindness.
BLUE, ORANGE, GREEN, RED, PURPLE = "#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7"
INK, GREY, PALE = "#1c2430", "#7b8696", "#eef1f5"

DPI = 135
SHARPNESS = 1.5  # picture pixels for each pixel of the page


@cache
def why_undrawn() -> str:
    """Why no picture can be drawn, as when a browser's download has failed, or else ""."""
    try:
        _ = later.figure
    except ImportError as error:
        return str(error)
    return ""


@dataclass(frozen=True, repr=False)
class Picture:
    """The bytes of a PNG file, and words for a reader who cannot see it.

    `alt` says what the picture is. `description` gives its data, and is folded away under it.
    """

    png: bytes  # empty if it could not be drawn
    alt: str
    description: str = ""

    def __repr__(self) -> str:
        return f"<Picture: {self.alt}>"

    def html(self) -> str:
        """An <img> tag that holds the whole picture, then its description."""
        if not self.png:
            return (
                f"<p><b>{escape(self.alt)}</b><br>This picture is not drawn: "
                f'{escape(why_undrawn())}.</p><pre style="white-space:pre-wrap;max-height:20em;'
                f'overflow:auto">{escape(self.description)}</pre>'
            )
        source = f"data:image/png;base64,{b64encode(self.png).decode()}"
        image = f'<img alt="{escape(self.alt)}" width="{self._width()}" src="{source}">'
        if not self.description:
            return image
        return (
            f'{image}<details style="font-size:.85em"><summary>The picture in words</summary>'
            f'<pre style="white-space:pre-wrap;margin:0">{escape(self.description)}</pre></details>'
        )

    def _width(self) -> int:
        pixels = int.from_bytes(self.png[16:20])  # where a PNG's header keeps it
        return round(pixels / SHARPNESS)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if not self.png:
            return {"text/html": self.html()}, {}
        # JupyterLab gives alt text only to HTML; viewers that refuse HTML fall back on the PNG.
        data = {"text/html": self.html(), "image/png": b64encode(self.png).decode()}
        return data, {"image/png": {"width": self._width(), "alt": self.alt}}


def plot(alt: str, description: str = "") -> Picture:
    """Finish the pyplot figure that is being drawn, in place of plt.show(), and give it alt text.

    `description` is folded under the picture: the place for the numbers that it shows.

    >>> import matplotlib.pyplot as plt
    >>> lines = plt.plot([1, 2, 4])
    >>> plot("A line that doubles at each step.")
    <Picture: A line that doubles at each step.>
    """
    if why_undrawn():
        return Picture(b"", str(alt), str(description))
    pyplot = later.pyplot  # only here: widgets must not touch pyplot's shared state
    figure = pyplot.gcf()
    pyplot.close(figure)
    # The user's own style may write in white, so the plot keeps the background that goes with it.
    red, green, blue, opacity = later.colors.to_rgba(figure.get_facecolor())
    return snapshot(figure, alt, description, paper=(red, green, blue) if opacity else "white")


def row(*pictures: Picture) -> Picture:
    """Several pictures side by side, as one.

    >>> from knightlib.figures import board
    >>> row(board("Base 10", radius=1), board("Base 2", base=2, radius=1))
    <Picture: Base 10. Base 2.>
    """
    if not pictures or not all(isinstance(picture, Picture) for picture in pictures):
        raise refused("row takes one or more pictures, such as row(a, b)", pictures)
    alt = " ".join(f"{picture.alt.rstrip('.')}." for picture in pictures)
    parts = [f"{each.alt}\n{each.description}" for each in pictures if each.description]
    return Picture(b"" if why_undrawn() else _beside(pictures), alt, "\n\n".join(parts))


def _beside(pictures: tuple[Picture, ...]) -> bytes:
    images = [later.Image.open(BytesIO(picture.png)) for picture in pictures]
    gap = 16
    left = 0
    width = sum(image.width + gap for image in images) - gap
    sheet = later.Image.new("RGB", (width, max(image.height for image in images)), "white")
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width + gap
    return _packed(sheet)


def rendered(draw: Callable[[], Figure], alt: str, description: str = "") -> Picture:
    """The figure that `draw()` makes, or only its words if nothing can be drawn."""
    if why_undrawn():
        return Picture(b"", str(alt), description)
    with house_style():
        return snapshot(draw(), alt, description)


@contextmanager
def house_style() -> Iterator[None]:
    """Draw with matplotlib's defaults, whatever the user's style, and with $ as a plain letter."""
    with later.style.context(["default", {"text.parse_math": False}]):
        yield


def canvas(title: str, width: float, height: float) -> tuple[Figure, Axes]:
    """A figure outside pyplot whose bare axes measure exactly `width` by `height` inches."""
    if not isinstance(title, str):
        raise refused("A picture takes a title first, as text in quotes", title)
    figure = later.figure.Figure(figsize=(width, height))
    axes = figure.add_axes((0, 0, 1, 1))
    letters = max(20, int(width * 12))
    axes.set_title("\n".join(fill(line, letters) for line in title.splitlines()), size=11)
    axes.set_axis_off()
    return figure, axes


def legend(axes: Axes, columns: int) -> None:
    """A key under the axes, if anything has a label, with its markers at a readable size."""
    if axes.get_legend_handles_labels()[0]:
        drop = (0.42 if axes.axison else 0.02) / axes.figure.bbox_inches.height  # type: ignore[union-attr]
        key = axes.legend(
            loc="upper center",
            bbox_to_anchor=(0.5, -drop),
            ncols=columns,
            frameon=False,
            fontsize=9,
            columnspacing=1,
            handletextpad=0.3,
        )
        for handle in key.legend_handles:
            if handle and hasattr(handle, "set_sizes"):
                handle.set_sizes([80])


def snapshot(figure: Figure, alt: str, description: str = "", *, paper: Any = "white") -> Picture:
    """A matplotlib figure as a Picture."""
    for axis in (axis for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)):
        if axis.get_scale() != "linear":  # matplotlib writes its powers of ten between $ signs
            for label in axis.get_ticklabels(which="both"):
                label.set_parse_math(True)
    file = BytesIO()
    figure.savefig(file, format="png", dpi=DPI, bbox_inches="tight", facecolor=paper)
    return Picture(_packed(later.Image.open(file).convert("RGB")), str(alt), str(description))


def _packed(image: Image) -> bytes:
    file = BytesIO()  # a small palette makes the file a quarter of the size
    image.quantize(96, later.Image.Quantize.FASTOCTREE).save(file, "png", optimize=True)
    return file.getvalue()

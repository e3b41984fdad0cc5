"""The course as web pages. Each page holds its own pictures, styles and scripts."""

import os
import re
import time
from html import unescape
from pathlib import Path
from typing import Any

from latex2mathml.converter import convert as mathml
from markupsafe import escape
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbconvert.exporters import TemplateExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_notebook
from pygments.formatters import HtmlFormatter

from knightlib.files import is_stamped, write_whole
from knightlib.practice.catalog import ROUTES, exercise_in
from knightlib.practice.markdown import markup
from knightlib.widgets import assets
from knightlib.widgets.cell import WEB_MIME

from . import Refused
from . import notebook as notebooks

WEB = Path(__file__).parent / "web"
MARK = '<meta name="generator" content="knightlib">'  # only a page with this is ever replaced


class Renderer(IPythonRenderer):
    """Jupyter's markdown, with formulas as MathML, which browsers draw by themselves."""

    def inline_math(self, body: str) -> str:
        return mathml(body)

    def block_math(self, body: str) -> str:
        return mathml(body, display="block")

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")

    def heading(self, text: str, level: int, **_: Any) -> str:
        anchor = unescape(re.sub("<.*?>", "", text)).replace(" ", "-")  # as in JupyterLab
        return f'<h{level} id="{escape(anchor)}">{text}</h{level}>\n'


def markdown(source: str) -> str:
    """HTML with its images inside it.

    >>> markdown("## 1. Eight leaps")
    '<h2 id="1.-Eight-leaps">1. Eight leaps</h2>\\n'
    """
    renderer = Renderer(escape=False, embed_images=True, path=str(notebooks.SOURCE))
    html = MarkdownWithMath(renderer=renderer).render(source)
    return html.replace("<th></th>", "<td></td>")  # a table's blank corner is no heading


def title(notebook: NotebookNode) -> str:
    return notebook.cells[0].source.partition("\n")[0].lstrip("# ")


def web_widgets(notebook: NotebookNode) -> list[dict[str, Any]]:
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return [output.data[WEB_MIME] for output in outputs if WEB_MIME in output.get("data", {})]


def visible(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """The outputs, less the progress bars, which leave nothing to show."""
    return [each for each in outputs if "data" not in each or each.data.get("text/html", each.data)]


def neighbours(name: str, names: list[str]) -> dict[str, dict[str, str | None]]:
    """The pages before and after this one, on each route that takes it.

    >>> neighbours("06_a.html", ["06_a.html", "07_b.html", "12_c.html"])["algorithms unit"]
    {'prev': None, 'next': '12_c.html'}
    """
    routes = {
        route: [page for number in numbers for page in names if page.startswith(number)]
        for route, numbers in ROUTES.items()
    }
    routes["whole course"] = names
    return {
        route: {"prev": before, "next": after}
        for route, pages in routes.items()
        for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False)
        if page == name
    }


def render(template: str, notebook: NotebookNode, **page: Any) -> str:
    widgets = [page["course_map"]] if "course_map" in page else web_widgets(notebook)
    if "place" in page:
        names = [lesson["href"] for lesson in page["contents"]]
        page["routes"] = neighbours(names[page["place"]], names)
    modules = sorted({widget["module"] for widget in widgets})
    light, dark = (HtmlFormatter(style=name) for name in ("default", "github-dark"))
    page |= {
        "mark": MARK,
        "web_mime": WEB_MIME,
        "widget_view": notebooks.WIDGET_VIEW,
        "scripts": {name: assets.script(name) for name in modules},
        "styles": [assets.style(name) for name in modules],
        "page_css": (WEB / "page.css").read_text(encoding="utf-8"),
        "page_js": (WEB / "page.js").read_text(encoding="utf-8"),
        "light_code": "".join(light.get_token_style_defs(".highlight")),
        "dark_code": "".join(dark.get_token_style_defs(".highlight")),
    }
    exporter = TemplateExporter(
        template_file=template,
        extra_template_paths=[str(WEB)],
        filters={
            "markdown": markdown,
            "markup": markup,
            "exercise_in": exercise_in,
            "visible": visible,
        },
    )
    html, _ = exporter.from_notebook_node(notebook, {"page": page})
    return re.sub(r'(href="\d\d_\w+)\.ipynb', r"\1.html", html)


def course_map() -> dict[str, Any]:
    """The notebook's course map, made in a kernel like any widget, so that it has no progress."""
    notebook = new_notebook(
        cells=[new_code_cell("from knightlib import practice; practice.course_map()")]
    )
    notebooks.execute(notebook, KNIGHTLIB_EXPORT="1")
    return web_widgets(notebook)[0]


def export(folder: Path, *, live: bool = False) -> None:
    """Run every lesson afresh, and write a page for each and an index. `live` adds Run links."""
    lessons = {f"{path.stem}.html": notebooks.read(path) for path in notebooks.lesson_paths()}
    for page in (folder / name for name in ["index.html", *lessons]):
        if os.path.lexists(page) and not is_stamped(page, MARK):
            raise Refused(f"{page} was not made by this command. Move it, or use another folder.")
    if not os.access(folder, os.W_OK):
        raise Refused(f"cannot write to {folder}. Try another folder.")
    contents = [{"href": name, "title": title(lesson)} for name, lesson in lessons.items()]
    site: dict[str, Any] = {"contents": contents, "live": live}
    for place, (name, lesson) in enumerate(lessons.items()):
        print(f"[{place + 1}/{len(lessons)}] {name} ... ", end="", flush=True)
        started = time.perf_counter()
        try:
            notebooks.execute(lesson, KNIGHTLIB_EXPORT="1")
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            raise Refused(f"the lesson for {name} did not run.\n{error}") from error
        write_whole(folder / name, render("lesson.j2", lesson, place=place, **site).encode())
        print(f"{time.perf_counter() - started:.0f} s")
    index = render("index.j2", new_notebook(), course_map=course_map(), **site)
    write_whole(folder / "index.html", index.encode())
    print(f"Open {folder / 'index.html'}")

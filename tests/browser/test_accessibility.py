"""axe-core finds no fault in any widget, card or web page, in either theme."""

import os
from pathlib import Path

import pytest
from nbformat import v4

from knightlib import widgets
from knightlib.cli import export, main
from knightlib.cli.notebook import lesson_paths, read

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SET_UP = """import knightlib as kl
from knightlib import figures, practice, widgets

def stairs(n):
    return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)
"""
CALLS = [
    "widgets.be_the_knight(4)",
    "widgets.counting_explorer()",
    "widgets.digit_explorer(1, 24, base=5)",
    "widgets.flood_player(4, wall=True)",
    "widgets.greedy_beside_backtracking(3)",
    "widgets.greedy_player(4)",
    "widgets.knight_player(3)",
    "widgets.maze_player()",
    "widgets.play(kl.greedy_walk(4), at_end=True)",
    "bar = widgets.progress_bar()",
    "widgets.queens_player(4)",
    "widgets.race(3, max_nodes=100)",
    "widgets.search_player(kl.queens_search(4))",
    "widgets.sequence_explorer()",
    "widgets.spiral_explorer()",
    "widgets.watch(stairs, 4)",
    "practice.quiz(3)",
    "practice.course_map()",
    "practice.summary('Ann')",
    "practice.check('01-place', ...)",
    "practice.check('01-place', (0, 0))",
    "practice.check('01-place', (-2, 1))",
    "practice.hint('01-place')",
    "practice.solution('01-place')",
    "figures.maze('A maze', kl.MAZE)",
]
FAULTS = """async where => {
    document.querySelectorAll("details").forEach(folded => (folded.open = true));
    await new Promise(laidOut => requestAnimationFrame(() => requestAnimationFrame(laidOut)));
    const { violations } = await axe.run(where, { resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}"""


@pytest.fixture(autouse=True)
def needs_axe():
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `npm install` for axe-core.")


def faults(page, where):
    page.evaluate(f"() => {{ {AXE.read_text('utf-8')}\n}}")
    return set(page.evaluate(FAULTS, where))


def faults_of_file(browser, path):
    found = set()
    with browser.new_page(viewport={"width": 800, "height": 700}) as page:
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            page.goto(path.as_uri())
            page.wait_for_function(
                "[...document.querySelectorAll('.widget')].every(w => w.querySelector('.kl'))"
            )
            found |= {f"{path.name}, {scheme}: {fault}" for fault in faults(page, "html")}
    return found


def test_every_widget_is_listed():
    assert {name for name in widgets.__all__ if f"widgets.{name}(" not in str(CALLS)} == {"spy"}


@pytest.mark.slow
def test_widgets_and_cards_in_jupyterlab(lab):
    lab.open([SET_UP, *CALLS])
    for index in range(1 + len(CALLS)):  # all at once, a busy machine outlasts anywidget's patience
        lab.run(index)
    found = set()
    for theme in ("light", "dark"):
        lab.theme(theme)
        found |= {f"{theme}: {fault}" for fault in faults(lab.page, ".jp-OutputArea-output")}
    assert not found, "\n".join(sorted(found))


@pytest.mark.slow
def test_widgets_and_cards_on_web_pages(browser, release, tmp_path):
    release("00_first", v4.new_markdown_cell("**Try it.** Step on."), SET_UP, *CALLS)
    main(["export", str(tmp_path / "site")])
    pages = (tmp_path / "site").iterdir()
    found = set().union(*(faults_of_file(browser, page) for page in pages))
    assert not found, "\n".join(sorted(found))


@pytest.mark.slow
def test_each_lessons_page_with_its_saved_outputs(browser, tmp_path):
    found = set()
    for path in lesson_paths():
        contents = [{"title": path.stem, "href": ""}]
        page = tmp_path / f"{path.stem}.html"
        export.write(page, export.render("lesson.j2", read(path), contents=contents, place=0))
        found |= faults_of_file(browser, page)
    assert not found, "\n".join(sorted(found))

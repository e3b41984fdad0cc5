"""The widgets speak and obey keys, and axe-core finds no fault in them or in any web page."""

import os
import re
from pathlib import Path

import pytest
from nbformat import v4
from playwright.sync_api import expect

from knightcourse import export, main
from knightcourse.notebook import lesson_paths, read
from knightlib import widgets

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SET_UP = """import knightlib as kl
from knightlib import figures, practice, widgets

def stairs(n):
    return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)

def grow(path):
    if not path:
        path.extend((n, n) for n in range(9))
        grow(path)
"""
SPEAKERS = [
    "widgets.maze_player()",
    "widgets.watch(grow, [])",
    "widgets.flood_player(4)",
    "widgets.digit_explorer(1, 24, base=5)",
]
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
FAULTS = """async ([where, runOnly]) => {
    document.querySelectorAll("details").forEach(folded => (folded.open = true));
    await new Promise(laidOut => requestAnimationFrame(() => requestAnimationFrame(laidOut)));
    const options = { resultTypes: ["violations"], selectors: false, ...(runOnly && { runOnly }) };
    const { violations } = await axe.run(where, options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}"""
# A theme changes nothing but colours, so the second needs only the rules about them.
RULES = {"light": None, "dark": ["color-contrast", "link-in-text-block"]}


@pytest.fixture
def axe():
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `npm install` for axe-core.")
    return AXE.read_text("utf-8")


def faults(axe, page, where, set_theme):
    page.evaluate(f"() => {{ {axe}\n}}")
    found = set()
    for theme, rules in RULES.items():
        set_theme(theme)
        found |= {f"{theme}: {fault}" for fault in page.evaluate(FAULTS, [where, rules])}
    return found


def faults_of_files(axe, browser, paths):
    found = set()
    with browser.new_page(viewport={"width": 800, "height": 700}) as page:
        for path in paths:
            page.goto(path.as_uri())
            page.wait_for_function(
                "[...document.querySelectorAll('.widget')].every(w => w.querySelector('.kl'))"
            )
            here = faults(axe, page, "html", lambda theme: page.emulate_media(color_scheme=theme))
            found |= {f"{path.name}, {fault}" for fault in here}
    return found


def test_widgets_obey_keys_and_say_what_their_pictures_show(lab):
    lab.open([SET_UP, *SPEAKERS])
    for index in range(1 + len(SPEAKERS)):
        lab.run(index)
    maze, calls, flood, digits = (lab.output(index) for index in range(1, 5))
    keys = lab.page.keyboard

    def spoken(output):
        return expect(output.locator("[aria-live][aria-atomic]"))

    maze.get_by_role("group", name="Player").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Space"):
        keys.press(key)
    expect(maze.get_by_role("button", name="Open: row 1, column 1")).to_be_focused()
    keys.press("Tab")
    expect(maze.get_by_role("group", name="Code")).to_be_focused()

    calls.get_by_role("button", name="Next call").press("Enter")
    spoken(calls).to_contain_text("path is [(0, 0), (1, 1), … (7, 7), (8, 8)].")
    calls.get_by_role("button", name="Finish this call").press("Enter")
    spoken(calls).to_contain_text("a leaf")
    keys.press("End")
    nodes = [re.compile("^Depth 0: "), re.compile("^Depth 1: .*, a leaf")]
    expect(calls.get_by_role("listitem")).to_have_text(nodes)

    flood.get_by_role("button", name="Step forward").press("Enter")
    spoken(flood).to_contain_text("14, 12, 10")
    flood.get_by_label("Speed").select_option("1")
    flood.get_by_role("button", name="Play").press("Enter")
    spoken(flood).to_be_empty()
    keys.press("Enter")
    spoken(flood).to_contain_text("Wave")

    digits.get_by_role("textbox", name="b", exact=True).fill("6")
    keys.press("Enter")
    spoken(digits).to_have_text("1 and 6 share the digit 1 in base 5")


@pytest.mark.slow
def test_widgets_and_cards_in_jupyterlab(axe, lab):
    assert {name for name in widgets.__all__ if f"widgets.{name}(" not in str(CALLS)} == {"spy"}
    lab.open([SET_UP, *CALLS])
    for index in range(1 + len(CALLS)):  # all at once, a busy machine outlasts anywidget's patience
        lab.run(index)
    found = faults(axe, lab.page, ".jp-OutputArea-output", lab.theme)
    assert not found, "\n".join(sorted(found))


@pytest.mark.slow
def test_widgets_and_cards_on_web_pages(axe, browser, release, tmp_path):
    release("00_first", v4.new_markdown_cell("**Try it.** Step on."), SET_UP, *CALLS)
    main(["export", str(tmp_path / "site")])
    found = faults_of_files(axe, browser, (tmp_path / "site").iterdir())
    assert not found, "\n".join(sorted(found))


@pytest.mark.slow
def test_each_lessons_page_with_its_saved_outputs(axe, browser, tmp_path):
    pages = {path: tmp_path / f"{path.stem}.html" for path in lesson_paths()}
    for path, page in pages.items():
        contents = [{"title": path.stem, "href": ""}]
        page.write_text(export.render("lesson.j2", read(path), contents=contents, place=0), "utf-8")
    found = faults_of_files(axe, browser, pages.values())
    assert not found, "\n".join(sorted(found))

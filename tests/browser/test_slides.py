"""JupyterLab as `knightlib start` sets it up: slide decks, and notebooks opened the next day."""

import pytest
from nbformat import v4
from playwright.sync_api import expect

from knightcourse.notebook import lesson_paths, read
from knightcourse.slides import slides_of
from tools.look import open_solved, slides
from tools.refresh import find_lesson

COUNTER = """import ipywidgets
button = ipywidgets.Button(description="Press")
button.on_click(lambda _: setattr(button, "description", "Pressed"))
button"""
BOARD = "from knightlib import figures\nfigures.board('A board', radius=2, size=3)"


def slide(source, kind="slide", new=v4.new_markdown_cell):
    return new(source, metadata={"slideshow": {"slide_type": kind}})


def test_keys_turn_slides_and_a_widget_responds_inside_one(lab):
    code = slide(COUNTER, new=v4.new_code_cell)
    lab.open([slide("First"), slide("Aside", "skip"), slide("Second"), code, slide("Last")])
    lab.run_all()
    lab.present()
    shown = lab.page.locator(".jp-deck-mod-visible")
    for key, text in [
        ("PageDown", "Second"),
        ("ArrowLeft", "First"),
        ("Space", "Second"),
        ("ArrowRight", "ipywidgets"),
    ]:
        lab.page.keyboard.press(key)
        expect(shown).to_contain_text(text)
    shown.get_by_role("button", name="Press").click()
    expect(shown.get_by_role("button", name="Pressed")).to_be_in_viewport()
    lab.page.keyboard.press("PageDown")
    expect(shown).to_contain_text("Last")
    expect(lab.page.locator(".Toastify__toast")).to_have_count(0)


def widget_slide(call):
    return slide(f"from knightlib import practice, widgets\n{call}", new=v4.new_code_cell)


def test_the_clicker_works_each_widget_and_then_moves_on(lab):
    calls = ["widgets.greedy_player(3)", "widgets.greedy_player(10)", "widgets.be_the_knight(4)"]
    lab.open([slide("First"), *map(widget_slide, [*calls, "practice.quiz(3)"]), slide("Last")])
    lab.run_all()
    lab.present()
    shown, keys = lab.page.locator(".jp-deck-mod-visible"), lab.page.keyboard

    def onward(text):
        keys.press("PageDown")
        expect(shown).to_contain_text(text, use_inner_text=True)

    def full_screen():
        shown.get_by_role("button", name="Full screen").click()
        expect(shown.locator(".kl-full")).to_be_focused()

    onward("Move 0 of 1")
    full_screen()
    onward("Move 1 of 1")
    onward("Move 0 of 56")
    assert not lab.page.evaluate("document.fullscreenElement")

    full_screen()
    onward("Move 1 of 56")
    shown.get_by_role("button", name="Full screen").click()
    expect(shown.locator(".kl-full")).to_have_count(0)
    onward("Greedy makes 12")
    keys.press("PageUp")
    shown.get_by_placeholder("Type a base").fill("41")
    keys.press("Enter")
    expect(shown).to_contain_text("Move 0 of 885")
    keys.press("PageDown")
    expect(shown.get_by_role("button", name="Pause")).to_be_visible()
    onward("Move 885 of 885")
    onward("Greedy makes 12")

    shown.locator("[data-square='10']").click()
    expect(shown).to_contain_text("[1, 10]")
    onward("Question 5")
    shown.get_by_role("button", name="Check").first.click()
    for number in range(1, 6):
        expect(shown.get_by_role("form", name=f"Question {number}")).to_be_visible()
        onward("The answer:")
        keys.press("PageDown")
    expect(shown).to_contain_text("Last")
    assert not lab.server.progress.exists()


def test_every_press_shows_something_even_after_a_click_in_the_margin(lab):
    tall = slide("Top\n\n" + "line\n\n" * 30 + "Bottom")
    code = slide("print(6 * 7)", new=v4.new_code_cell)
    together = [slide("One"), slide("Two", ""), slide("Three", ""), slide("Later", "fragment")]
    lab.open([*together, tall, code, slide("Last")])
    lab.present()
    for key, text in [("Space", "Later"), ("ArrowRight", "Top"), ("ArrowDown", "Bottom")]:
        lab.page.mouse.click(45, 300)
        lab.page.keyboard.press(key)
        expect(lab.page.locator(".jp-deck-mod-visible p", has_text=text)).to_be_in_viewport()
    lab.page.keyboard.press("PageDown")
    expect(lab.page.locator(".jp-deck-mod-visible")).to_contain_text("print")
    lab.page.mouse.click(45, 300)
    lab.page.keyboard.press("Shift+Enter")
    expect(lab.output(5)).to_contain_text("42")
    expect(lab.page.locator(".jp-Deck")).to_have_css("overflow-x", "hidden")


def test_the_clicker_passes_over_notes_and_opens_answers(lab):
    picture = slide(BOARD, "", new=v4.new_code_cell)
    code = slide("print(6 * 7)", "", new=v4.new_code_cell)
    code.metadata.tags = ["output-later"]
    folded = slide("<details><summary>Answer</summary>Seven sixes</details>", "")
    said = [slide("Said", "notes") for _ in range(4)]
    first = [slide("First"), said[0], picture, code, said[1]]
    later = [slide("Later", "fragment"), slide("Joined", ""), said[2], folded]
    lab.open([*first, *later, slide("Last"), said[3]])
    lab.run_all()
    lab.present()

    def sees(*texts):
        lab.page.wait_for_function(
            f"texts => String(({SEEN})()) === String(texts)", arg=[*texts], timeout=30_000
        )

    steps = [["First"], ["First", "42"], ["First", "42", "Later", "Joined"]]
    steps += [[*steps[-1], "Seven sixes"], ["Last"]]
    sees(*steps[0])
    for key, route in [("PageDown", steps[1:]), ("PageUp", steps[-2::-1])]:
        for step in route:
            lab.page.keyboard.press(key)
            sees(*step)
            assert lab.output(2).locator("details").get_attribute("open") is None
    lab.page.keyboard.press("Shift+Enter")  # runs the code, and stays with its output
    sees(*steps[1])
    lab.page.locator(".jp-deck-mod-direction-forward").click()
    sees(*steps[2])
    lab.select(10)  # as Run All does
    sees("Last")
    expect(lab.page.locator(".jp-Deck")).to_have_attribute("data-slide", "2")


SEEN = """() => ["First", "Said", "42", "Later", "Joined", "Seven sixes", "Last"].filter(
    text => [...document.querySelectorAll(".jp-Deck :is(p, pre, details[open])")].some(part =>
        part.textContent.trim().endsWith(text)
        && part.checkVisibility({ opacityProperty: true, visibilityProperty: true })))"""


def test_a_picture_or_a_player_fills_the_room_that_is_left_on_any_screen(lab):
    cells = [slide("# A claim"), slide(BOARD, "", new=v4.new_code_cell)]
    cells += [slide("### A claim\n\nOne line"), widget_slide("widgets.greedy_player(4)")]
    cells[-1].metadata.slideshow.slide_type = ""
    lab.open(cells)
    lab.run_all()
    lab.present()
    for width, height in [(1280, 720), (1920, 1080)]:
        lab.page.set_viewport_size({"width": width, "height": height})
        for index in (1, 3):
            lab.select(index)
            expect(lab.cell(index).locator(".cm-editor")).to_be_hidden()
            lab.page.wait_for_function(
                "cell => Math.abs(cell.getBoundingClientRect().bottom / innerHeight - 0.97) < 0.03",
                arg=lab.cell(index).element_handle(),
                timeout=30_000,
            )


SCREEN = """() => JSON.stringify([
    document.querySelectorAll(".jp-deck-mod-visible [open]").length,
    document.querySelector(".jp-Deck .jp-WindowedPanel-outer").scrollTop,
    [...document.querySelectorAll(".jp-deck-mod-visible")].map(cell => cell.innerText),
    [...document.querySelectorAll(".jp-deck-mod-visible .kl-play")].map(button => button.title),
])"""


@pytest.mark.slow
@pytest.mark.parametrize("number", ["07"])
def test_a_whole_lecture_from_the_clicker_alone(lab, number):
    lab.open(path := find_lesson(number))
    lab.run_all()
    lab.page.set_viewport_size({"width": 1280, "height": 720})
    lab.present()
    notebook = read(path)
    last = lab.cell(notebook.cells.index(slides_of(notebook)[-1].shown[-1]))
    while "jp-deck-mod-visible" not in last.get_attribute("class"):
        before = lab.page.evaluate(SCREEN)
        lab.page.keyboard.press("PageDown")
        lab.page.wait_for_function(f"before => ({SCREEN})() !== before", arg=before, timeout=20_000)
    expect(lab.page.locator(".kl-quiz .kl-feedback[data-kind=right]")).to_have_count(5)


def test_a_slide_that_is_too_tall_is_noticed(lab):
    lab.open([slide("Short"), slide("Long\n\n" * 30)])
    short, long = (fault for _, fault in slides(lab, lab.server.folder / lab.name))
    assert not short and "too tall" in long


@pytest.mark.slow
@pytest.mark.parametrize("path", lesson_paths(), ids=lambda path: path.stem)
def test_no_slide_is_cut_off(lab, path):
    open_solved(lab, path)
    lab.run_all()
    assert not lab.page.locator("[data-mime-type$='jupyter.stderr']").all_inner_texts()
    assert not [f"{name}: {fault}" for name, fault in slides(lab, path) if fault]

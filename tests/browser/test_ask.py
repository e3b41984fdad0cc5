"""The player's "Ask me", on an exported page with no kernel, and on a slide."""

import re

import pytest
from nbformat import v4
from playwright.sync_api import expect

from knightcourse import export
from knightlib.widgets import watch
from tests.browser.test_accessibility import axe, faults  # noqa: F401
from tests.panels import saved
from tools.lab import watch_errors


def total(n):
    if n == 0:
        return 0
    return n + total(n - 1)


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


@pytest.fixture
def show(browser, tmp_path, monkeypatch):
    """Opens a watch as a web page, and gives its player."""
    monkeypatch.setenv("KNIGHTLIB_EXPORT", "1")
    page = browser.new_page(offline=True)
    errors = watch_errors(page)

    def opened(*arguments, **options):
        output = v4.new_output("display_data", saved(watch(*arguments, **options)))
        notebook = v4.new_notebook(cells=[v4.new_code_cell("", outputs=[output])])
        contents = [{"title": "Ask me", "href": ""}]
        path = tmp_path / "page.html"
        path.write_text(export.render("lesson.j2", notebook, contents=contents, place=0), "utf-8")
        page.goto(path.as_uri())
        expect(page.locator(".kl-player")).to_be_visible()
        return page.locator(".kl-player")

    opened.page = page
    yield opened
    page.close()
    assert not errors


def press(player, name):
    player.get_by_role("button", name=name, exact=True).click()


def question(player):
    return player.get_by_role("group", name="Question")


def choice(player, text):
    return question(player).get_by_role("button", name=text)


def test_answers_are_judged_and_counted_and_the_true_step_is_shown(show):
    player = show(total, 2)
    height = player.bounding_box()["height"]
    expect(question(player)).to_be_hidden()
    player.get_by_label("Ask me").check()
    assert player.bounding_box()["height"] == height

    choice(player, "total(n=1)").click()
    expect(question(player)).to_contain_text("Right. The answer: The call total(n=1).")
    expect(player.get_by_role("status")).to_have_text("Call 2: total(n=1).")
    press(player, "Next question")
    choice(player, "returns").click()
    expect(question(player)).to_contain_text(re.compile(r"Not right. You chose .*returns\. .*n=0"))
    expect(player.get_by_role("status")).to_have_text("Call 3: total(n=0).")
    for _ in range(3):
        press(player, "Next question")
        assert player.bounding_box()["height"] == height
        press(player, "Show the answer")
    expect(question(player)).to_contain_text("The answer: 3. There are no more questions.")
    expect(question(player)).to_contain_text("1 right, 1 wrong, 3 shown")

    press(player, "Go to the start")
    press(player, "Go to the end")
    expect(player.get_by_role("status")).to_contain_text("Finished: total returned 3")
    assert player.bounding_box()["height"] == height


@pytest.mark.parametrize("every_line", [True, False])
def test_every_way_forward_stops_at_the_next_question(show, every_line):
    player = show(total, 3, ask=True)
    player.get_by_label("Every line").set_checked(every_line)
    player.get_by_label("Speed").select_option("10000")
    choice(player, "total(n=2)").click()
    stop = player.get_attribute("data-position")
    slider = player.get_by_label("Position")
    ways = [
        lambda: [player.press("ArrowRight") for _ in range(9)],
        lambda: player.press("End"),
        lambda: slider.fill(slider.get_attribute("max")),
        lambda: [press(player, "Next call") for _ in range(3)],
        lambda: press(player, "Finish this call"),
        lambda: press(player, "Go to the end"),
        lambda: press(player, "Play"),
    ]
    for way in ways:
        player.locator("[data-node='0']").click()
        expect(player).to_have_attribute("data-position", "0")
        way()
        expect(question(player)).to_contain_text("total(n=2) is running")
        expect(player.get_by_role("button", name="Play")).to_be_visible()
        expect(player).to_have_attribute("data-position", stop)

    player.get_by_label("Ask me").uncheck()
    press(player, "Go to the end")
    expect(player.get_by_role("status")).to_contain_text("Finished")
    player.get_by_label("Ask me").check()
    press(player, "Next question")
    expect(player).to_have_attribute("data-position", stop)


def search_of(tree):
    """A search that is not given its tree, so that two which begin alike look alike."""

    def options(queens):
        return tree.get(tuple(queens), [])

    def place(queens):
        print(queens)
        found = int(len(queens) == 4)
        for column in options(queens):
            queens.append(column)
            found += place(queens)
            queens.pop()
        return found

    return place


@pytest.mark.parametrize("drawing", [{"queens": 4}, {"picture": lambda queens: [queens, []]}])
def test_what_is_shown_does_not_depend_on_what_is_to_come(show, drawing):
    short = {(): [0, 2], (0,): [2], (2,): [0]}
    long = short | {(): [0, 1, *[3] * 40], (1,): [3], (1, 3): [0], (1, 3, 0): [2]}
    seen = []
    for tree in (short, long):
        player = show(search_of(tree), [], ask=True, **drawing)
        seen.append([])
        for _ in range(6):
            # The choices are meant to differ.
            parts = player.locator(".kl-stage, .kl-sentence, .kl-bar:has(.kl-play)")
            seen[-1] += [part.inner_html() for part in parts.all()]
            seen[-1].append(player.locator(".kl-bar").last.aria_snapshot())
            press(player, "Show the answer")
            press(player, "Next question")
    assert seen[0] == seen[1]


def test_the_right_choice_has_no_fixed_place_and_the_questions_run_out(show):
    player = show(fib, 12, ask=True)
    places = player.evaluate("""player => {
        const places = new Set();
        for (let show; (show = player.querySelector(".kl-reveal")); ) {
            const texts = () => [...player.querySelectorAll(".kl-choice")].map(e => e.textContent);
            const choices = texts();
            show.click();
            places.add(choices.indexOf(texts()[0]));
            if (player.textContent.includes("no more questions")) return [...places];
            player.querySelector(".kl-tally button").click();
        }
    }""")
    assert sorted(places) == [0, 1, 2, 3]
    expect(question(player)).to_contain_text("no more questions, but the recording goes on")
    press(player, "See the end")
    expect(player.get_by_role("status")).to_contain_text("fib returned 144")


def test_by_keyboard_and_screen_reader_with_text_that_looks_like_markup(show, axe):  # noqa: F811
    def wrap(text, n):
        return wrap(f"<i>{text}", n - 1) if n else text

    player = show(wrap, "&amp;", 1, ask=True)
    page, spoken = show.page, player.locator("[aria-live][aria-atomic]")

    def axe_faults():
        return faults(axe, page, ".kl-player", lambda theme: page.emulate_media(color_scheme=theme))

    assert not axe_faults()
    right = choice(player, "wrap(text='<i>&amp;', n=0)").inner_text()[0]
    player.press("a" if right == "B" else "b")
    expect(player.get_by_role("button", name="Next question")).to_be_focused()
    expect(spoken).to_contain_text("wrap(text='<i>&amp;', n=0). So far: 1 wrong.")
    assert not axe_faults()

    page.keyboard.press("Enter")
    expect(question(player)).to_be_focused()
    expect(spoken).to_contain_text("n=0) is running. What comes next? A: ")
    for key in ("Enter", "Tab", "Enter"):  # the first does nothing
        page.keyboard.press(key)
    expect(player.get_by_role("status")).to_contain_text("n=0) returns '<i>&amp;'")
    expect(question(player).locator("i")).to_have_count(0)


def test_with_nothing_to_ask_there_is_no_switch(show):
    player = show(lambda: None, ask=True)
    expect(player.get_by_label("Ask me")).to_have_count(0)
    press(player, "Go to the end")
    expect(player.get_by_role("status")).to_contain_text("Finished")


def test_the_clicker_asks_and_answers_and_can_leave(lab):
    def slide(source, new=v4.new_code_cell):
        return new(source, metadata={"slideshow": {"slide_type": "slide"}})

    fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)"
    watches = [slide(f"widgets.watch(fib, {n}, ask=True)") for n in (9, 8)]
    last = slide("Last", v4.new_markdown_cell)
    lab.open([slide(f"from knightlib import widgets\n{fib}"), *watches, last])
    lab.run_all()
    lab.page.set_viewport_size({"width": 1280, "height": 720})
    lab.present()
    shown = lab.page.locator(".jp-deck-mod-visible")

    def onward(text):
        lab.page.keyboard.press("PageDown")
        expect(shown).to_contain_text(text, use_inner_text=True)

    for n in range(9, 1, -1):
        onward(f"fib(n={n}) is running")
        onward(f"{10 - n} shown")
    expect(shown).to_contain_text("The clicker now turns the slide")
    onward("fib(n=8) is running")
    onward("1 shown")
    shown.get_by_label("Ask me").uncheck()
    onward("Last")

"""Exported pages, opened as files on a phone-sized screen with the network blocked."""

import pytest
from nbformat import v4
from playwright.sync_api import expect

import knightlib as kl
from knightcourse import main
from knightcourse.export import course_map, render
from knightlib.practice.catalog import lesson_numbered
from knightlib.practice.quiz_and_map import as_data
from tools.lab import watch_errors


@pytest.fixture
def page(browser):
    context = browser.new_context(offline=True, viewport={"width": 375, "height": 700})
    tab = context.new_page()
    errors, requests = watch_errors(tab), []
    tab.on("request", lambda request: requests.append(request.url))
    yield tab
    context.close()
    assert not errors
    assert not [url for url in requests if not url.startswith(("file:", "data:"))]


def cell_width(player):
    return float(player.locator(".kl-board").get_attribute("data-camera").split(",")[2])


def pinch(page, x, y):
    """Spread two fingers to twice their distance."""
    screen = page.context.new_cdp_session(page)
    for kind, gap in [("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)]:
        fingers = [{"x": x - gap, "y": y}, {"x": x + gap, "y": y}] if gap else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_a_player_steps_and_a_quiz_is_marked_and_remembered(page, release, tmp_path):
    lesson = lesson_numbered("03")
    release(
        lesson.stem,
        v4.new_markdown_cell(r"**Predict.** $$\frac{n!}{(n-k)!}$$"),
        "from knightlib import practice, widgets  # a line that is far too long to fit on a phone",
        "widgets.greedy_player(10)",
        'practice.quiz("03")',
    )
    main(["export", str(tmp_path / "my sité")])
    page.goto((tmp_path / "my sité" / "index.html").as_uri())
    page.get_by_role("link", name=lesson.title).click()
    expect(page.locator("mfrac")).to_be_visible()

    player = page.locator(".kl-player")
    expect(player).to_be_hidden()
    page.get_by_text("Show the result").click()
    player.get_by_role("button", name="Step forward").click()
    page.keyboard.press("ArrowRight")
    expect(player).to_have_attribute("data-position", "2")
    page.locator(".choices select").select_option("4")
    player.get_by_role("button", name="Go to the end").click()
    expect(player).to_have_attribute("data-position", str(kl.greedy_walk(4).steps))
    page.get_by_role("link", name="All lessons").first.click()
    page.go_back()
    if not player.is_visible():
        page.get_by_text("Show the result").click()
    expect(player).to_contain_text(f"in base {page.locator('.choices select').input_value()}:")

    assert player.bounding_box()["height"] <= 700
    page.evaluate("delete Element.prototype.requestFullscreen")  # as on an iPhone
    player.get_by_role("button", name="Full screen").click()
    assert player.bounding_box() == {"x": 0, "y": 0, "width": 375, "height": 700}
    assert player.evaluate("player => parseFloat(getComputedStyle(player).fontSize)") >= 13
    before = cell_width(player)
    pinch(page, 187, 200)
    assert cell_width(player) > 1.5 * before
    page.keyboard.press("Escape")

    question, form = as_data(lesson.quiz[0]), page.get_by_role("form", name="Question 1")
    if question["typed"]:
        form.get_by_role("textbox").fill(question["right"])
    else:
        texts = [answer["text"] for answer in question["known"]]
        form.get_by_role("radio").nth(texts.index(question["right"])).check()
    form.get_by_role("button", name="Check").click()
    expect(form).to_contain_text("Right. 20 XP")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.reload()
    expect(form).to_contain_text("Right. 20 XP")
    page.get_by_role("link", name="All lessons").first.click()
    expect(page.locator(".kl-total")).to_contain_text("20 of")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start afresh").click()
    expect(page.locator(".kl-total")).not_to_contain_text("20 of")


def test_next_and_back_keep_to_the_chosen_route(page, tmp_path):
    lessons = {number: lesson_numbered(number) for number in ("05", "06", "07", "12")}
    names = [f"{lesson.stem}.html" for lesson in lessons.values()]
    site = {"contents": [{"href": name, "title": name} for name in names], "live": False}
    for place, name in enumerate(names):
        html = render("lesson.j2", v4.new_notebook(), place=place, **site)
        (tmp_path / name).write_text(html, "utf-8")
    index = render("index.j2", v4.new_notebook(), course_map=course_map(), **site)
    (tmp_path / "index.html").write_text(index, "utf-8")

    def follow(link, to):
        page.get_by_role("link", name=link).first.click()
        expect(page).to_have_url((tmp_path / f"{lessons[to].stem}.html").as_uri())

    page.goto((tmp_path / "index.html").as_uri())
    (unit := page.get_by_role("radio", name="algorithms unit")).check()
    follow(lessons["06"].title, "06")
    expect(page.get_by_role("link", name="Previous")).to_have_count(0)
    page.go_back()
    expect(unit).to_be_checked()
    follow(lessons["06"].title, "06")
    follow("Next → in the algorithms unit", "12")
    follow("Next", "07")
    follow("Previous", "12")
    page.goto((tmp_path / names[0]).as_uri())  # lesson 05 is not on the route
    follow("Next", "06")
    page.get_by_role("link", name="All lessons").first.click()
    expect(unit).to_be_checked()
    page.get_by_role("radio", name="whole course").check()
    follow(lessons["06"].title, "06")
    follow("Next", "07")


def test_a_drill_and_ask_me_work_with_no_kernel(page, release, tmp_path):
    lesson = lesson_numbered("06")
    release(
        lesson.stem,
        "from knightlib import practice, widgets\ndef total(n): return n and n + total(n - 1)",
        "widgets.watch(total, 2, ask=True)",
        'practice.drill("06")',
    )
    main(["export", str(tmp_path)])
    page.goto((tmp_path / f"{lesson.stem}.html").as_uri())
    page.get_by_role("button", name="The call total(n=1)").click()
    expect(page.locator(".kl-ask")).to_contain_text("1 right")

    drill = page.locator(".kl-drill")
    for _ in range(18):
        drill.get_by_role("button", name="Show the answer").click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        drill.get_by_role("button", name="Next question").click()
    expect(drill).to_contain_text("level 3 of 3")
    expect(drill).to_contain_text("That was the last question on this page.")

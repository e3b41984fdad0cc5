"""The player and a quiz in real Firefox and WebKit: in JupyterLab, and on a web page."""

import os
import sys
import time
from contextlib import ExitStack

import pytest

import knightlib as kl
from knightcourse import main
from knightlib.practice.catalog import lesson_numbered
from knightlib.practice.quiz_and_map import as_data
from tools import other_browsers
from tools.lab import PATIENCE, NoBrowser, serve

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")]

LESSON = lesson_numbered("03")
CELLS = [
    "from knightlib import practice, widgets",
    "widgets.greedy_player(4)",
    'practice.quiz("03")',
]
RIGHT_ARROW = "\ue014"  # as WebDriver spells it
POSITION = "document.querySelector('.kl-player')?.dataset.position"
COLOURS = """const board = document.querySelector(".kl-player canvas");
return new Set(board.getContext("2d").getImageData(0, 0, board.width, board.height).data).size"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    with ExitStack() as stack:
        try:
            running = stack.enter_context(getattr(other_browsers, request.param)())
        except NoBrowser as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))
        running.set_window_rect(width=1280, height=1000)
        yield running


def script(driver, code):
    in_the_page = {"sandbox": None} if hasattr(driver, "navigate") else {}  # Marionette's option
    return driver.execute_script(code, **in_the_page)


def until(driver, condition):
    deadline = time.monotonic() + PATIENCE
    while not script(driver, f"return Boolean({condition})"):
        assert time.monotonic() < deadline, condition
        time.sleep(0.2)


def find(driver, selector):
    element = f"document.querySelector({selector!r})"
    until(driver, element)
    script(driver, f"{element}.scrollIntoView({{block: 'center', behavior: 'instant'}})")
    return driver.find_element("css selector", selector)


def play_and_answer(driver):
    find(driver, ".kl-player [aria-label='Step forward']").click()
    until(driver, f"{POSITION} == 1")
    find(driver, ".kl-player").send_keys(RIGHT_ARROW)
    until(driver, f"{POSITION} == 2")
    assert script(driver, COLOURS) > 20  # the board is painted
    find(driver, ".kl-player [aria-label='Play']").click()
    until(driver, f"{POSITION} == {kl.greedy_walk(4).steps}")
    assert "Trapped on square 19" in find(driver, ".kl-player").text

    question, form = as_data(LESSON.quiz[0]), "form[aria-label='Question 1']"
    if question["typed"]:
        find(driver, f"{form} input").send_keys(question["right"])
    else:
        place = [answer["text"] for answer in question["known"]].index(question["right"])
        find(driver, f"{form} label:nth-of-type({place + 1}) input").click()
    find(driver, f"{form} button").click()
    until(driver, f"document.querySelector({form!r}).innerText.includes('Right. 20 XP')")


def connect(driver, address):
    driver.get(address)
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    until(driver, f"{kernel}?.connectionStatus == 'connected'")


def test_in_jupyterlab(driver, release):
    release(LESSON.stem, *CELLS)
    with serve() as server:
        main(["lessons", str(server.folder)])
        address = f"{server.url}/lab/tree/{LESSON.stem}.ipynb?token={server.token}"
        try:
            connect(driver, address)
        except AssertionError:  # a first load can stall in WebKit on a busy machine
            connect(driver, address)
        until(driver, "!document.querySelector('#jupyterlab-splash')")
        script(driver, "window.jupyterapp.commands.execute('notebook:run-all-cells')")
        play_and_answer(driver)
        deadline = time.monotonic() + PATIENCE
        while not server.progress.exists():
            assert time.monotonic() < deadline, "the answer did not reach Python"
            time.sleep(0.2)
        assert LESSON.quiz[0].id in server.progress.read_text(encoding="utf-8")
        script(driver, "window.jupyterapp.shell.currentWidget.context.model.dirty = false")
        driver.get("about:blank")


def test_on_a_web_page(driver, release, tmp_path):
    release(LESSON.stem, *CELLS)
    main(["export", str(tmp_path / "site")])
    driver.get((tmp_path / "site" / f"{LESSON.stem}.html").as_uri())
    play_and_answer(driver)

"""The player, used as a student uses it."""

import json
import re

import pytest
from playwright.sync_api import expect

import knightlib as kl
from knightlib.widgets.assets import script

IMPORTS = "import knightlib as kl\nfrom knightlib import widgets"


def start(lab, call):
    lab.open([IMPORTS, f"panel = {call}\npanel"])
    lab.run_all()
    return lab.output(1), lab.output(1).locator(".kl-player")


def press(player, name):
    player.get_by_role("button", name=name, exact=True).click()


def at(player, position):
    expect(player).to_have_attribute("data-position", str(position))


def pixel(player):
    corner = "canvas => [...canvas.getContext('2d').getImageData(3, 3, 1, 1).data]"
    return player.locator("canvas").evaluate(corner)


def test_the_greedy_player(lab):
    output, player = start(lab, "widgets.greedy_player(10)")
    box, sentence = output.get_by_placeholder("Type a base"), player.get_by_role("status")
    box.fill("4")
    box.press("Enter")
    expect(player).to_contain_text("Move 0 of 12")
    expect(player.locator(".kl-candidate")).to_have_count(8)
    expect(player.locator("[data-verdict=c]")).to_have_attribute("data-square", "10")
    expect(player.locator("[data-square='16'] mark")).to_have_text("1")

    press(player, "Step forward")
    for key, position in [("ArrowRight", 2), ("PageDown", 3), ("ArrowLeft", 2), ("End", 12)]:
        lab.page.keyboard.press(key)
        at(player, position)
    expect(sentence).to_contain_text("Trapped on square 19")

    box.fill("<i>ten</i>")
    box.press("Enter")
    expect(output.get_by_role("alert").first).to_contain_text("got '<i>ten</i>'")
    expect(player).to_contain_text("Move 12 of 12")

    output.get_by_label("No digit rule").check()
    expect(player).to_contain_text("Move 0 of 2,015")
    press(player, "Play")
    expect(player).not_to_have_attribute("data-position", "0")
    press(player, "Pause")
    lab.settle()
    paused = player.get_attribute("data-position")
    lab.page.wait_for_timeout(1000)
    assert player.get_attribute("data-position") == paused == lab.evaluate("panel.player.position")
    lab.evaluate("setattr(panel.player, 'position', 1000)")
    at(player, 1000)

    assert min(pixel(player)[:3]) > 128
    lab.theme("dark")
    assert max(pixel(player)[:3]) < 128

    press(player, "Play")
    lab.evaluate("(old := panel)")
    lab.run(1)  # while it plays
    expect(player).to_have_count(1)
    expect(player).to_contain_text("Move 0 of 56")
    assert lab.evaluate("old.player.comm") == "None"


def test_full_screen_has_large_type_and_a_clicker(lab):
    _, player = start(lab, "widgets.greedy_player(10)")
    size = "player => parseFloat(getComputedStyle(player).fontSize)"
    small = player.evaluate(size)
    press(player, "Full screen")
    lab.page.wait_for_function("document.fullscreenElement === document.activeElement")
    assert player.evaluate(size) > 1.4 * small
    player.get_by_label("Speed").focus()
    for key, position in [("PageDown", 1), ("ArrowRight", 2), ("PageUp", 1)]:
        lab.page.keyboard.press(key)
        at(player, position)
    expect(player.get_by_label("Speed")).to_have_value("3")


def test_be_the_knight(lab):
    output, player = start(lab, "widgets.be_the_knight(4)")

    def click(square):
        board = player.locator(".kl-board")
        x, y, cell = map(float, board.get_attribute("data-camera").split(","))
        box, (to_x, to_y) = board.bounding_box(), kl.position(square)
        place = {
            "x": box["width"] / 2 + (to_x - x) * cell,
            "y": box["height"] / 2 - (to_y - y) * cell,
        }
        board.click(position=place)

    click(16)
    expect(player).to_contain_text("share the digit 1")
    click(10)
    expect(player).to_contain_text("1 move. Greedy makes 12")
    player.locator("[data-square='3']").press("Enter")
    expect(player).to_contain_text("[1, 10, 3]")
    press(player, "Undo")
    expect(player).to_contain_text("[1, 10]")
    player.locator("[data-square='3']").dblclick(delay=150)
    lab.settle()
    expect(player.get_by_role("status")).to_have_text(re.compile(r"^You .*\[1, 10, 3\]", re.S))
    output.get_by_label("No digit rule").check()
    expect(player).to_contain_text("Undo brings back your 2 moves")
    press(player, "Undo")
    expect(player).to_contain_text("[1, 10, 3]")
    expect(output.get_by_label("No digit rule")).not_to_be_checked()
    lab.restart()
    click(6)
    expect(player).to_contain_text("Run the cell again")


def test_widgets_keep_plain_keys_let_ctrl_s_through_and_notice_a_restart(lab):
    calls = ["greedy_player(4)", "digit_explorer()"]
    quiz = "from knightlib import practice\npractice.quiz(3)"
    lab.open([IMPORTS, *(f"widgets.{call}" for call in calls), quiz, "pass"])
    lab.run_all()
    file = lab.server.folder / lab.name
    controls = [
        lab.output(1).get_by_role("button", name="Step forward"),
        lab.output(1).get_by_placeholder("Type a base"),
        lab.output(3).get_by_role("button", name="Check").first,
        lab.output(3).get_by_role("textbox").first,
    ]
    for number, control in enumerate(controls):
        lab.run(4, f"'work {number}'")
        control.click()
        if number % 2 == 0:
            lab.page.keyboard.type("dd")  # JupyterLab's keys for deleting a cell
        lab.page.keyboard.press("Control+s")
        for _ in range(300):
            if f"work {number}" in file.read_text("utf-8"):
                break
            lab.page.wait_for_timeout(200)
        else:
            raise AssertionError(f"Ctrl+S did not save from control {number}.")
    expect(lab.page.locator(".jp-Notebook-cell")).to_have_count(5)

    lab.restart()
    for index in (1, 2):
        lab.output(index).get_by_placeholder("Type a base").fill("7")
        lab.page.keyboard.press("Enter")
        expect(lab.output(index)).to_contain_text("Run the cell again")
    lab.errors[:] = [error for error in lab.errors if "Cannot send" not in error]  # ipywidgets'


def test_a_new_base_starts_at_its_start_even_during_play(lab):
    output, player = start(lab, "widgets.greedy_player(None)")
    player.get_by_label("Speed").select_option("100")
    press(player, "Play")
    output.get_by_placeholder("Type a base").fill("41")
    lab.page.keyboard.press("Enter")
    expect(player).to_contain_text("of 885")
    lab.settle()
    expect(player).to_contain_text("Move 0 of 885")


def test_a_step_back_restores_all_three_views(lab):
    lab.open([IMPORTS, "None"])
    lab.run(0)
    player = lab.output(1).locator(".kl-player")

    def views():
        board = player.locator("[data-path]")
        parts = [player.locator(name).inner_html() for name in (".kl-tree", ".kl-code")]
        return [board.get_attribute("data-path"), *parts]

    for call in ("queens_player(4)", "maze_player()", "knight_player(4)"):
        lab.run(1, f"widgets.{call}")
        press(player, "Next retreat")
        expect(player.get_by_role("status")).to_contain_text("Dead end")
        after = views()
        press(player, "Step back")
        before = views()
        assert all(a != b for a, b in zip(before, after, strict=True))
        press(player, "Step forward")
        assert views() == after
        press(player, "Step back")
        assert views() == before
    assert before[0] == " ".join(map(str, kl.greedy_walk(4).squares))
    player.locator("[data-node='10']").click()
    expect(player.get_by_role("status")).to_have_text("Move to square 7.")
    press(player, "Go to the end")
    expect(player).to_contain_text("finished: 37,826 nodes, best 26 moves")


def test_walling_in_the_maze(lab):
    _, player = start(lab, "widgets.maze_player()")
    press(player, "Next solution")
    expect(player).to_contain_text("That is the exit")
    player.locator("[data-cell='6,7']").click()
    expect(player).to_contain_text("This maze has no way out")


@pytest.mark.slow
def test_a_walk_of_100000_moves_scrubs(lab):
    _, player = start(lab, "widgets.play(kl.greedy_walk(None, leap=(1, 1)), at_end=True)")
    expect(player).to_contain_text("not trapped")
    player.get_by_label("Position").fill("50000")
    expect(player).to_contain_text("Move 50,000 of 100,000")
    expect(player.locator(".kl-candidate")).to_have_count(4)


def test_the_wall_is_drawn_from_boxes_that_hold_just_its_squares(browser):
    boxes_of = """async source => {
        const { boxesUpTo } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
        return Array.from({ length: 130 }, (_, last) => boxesUpTo(last));
    }"""
    with browser.new_page() as page:
        results = page.evaluate(boxes_of, script("numbering"))
    for last, boxes in enumerate(results):
        squares = [
            kl.square_at(x, y)
            for left, right, bottom, top in (map(int, box) for box in boxes)
            for x in range(left, right + 1)
            for y in range(bottom, top + 1)
        ]
        assert sorted(squares) == list(range(1, last + 1))


def test_the_browser_numbers_the_board_as_python_does(browser):
    cases = [(x, y, b) for x in (-900, *range(-5, 6)) for y in range(-5, 6) for b in (2, 16, 37)]
    page = browser.new_page()
    labels = page.evaluate(
        f"""async source => {{
            const url = URL.createObjectURL(new Blob([source], {{ type: "text/javascript" }}));
            const {{ pieces, squareAt }} = await import(url);
            return {json.dumps(cases)}.map(([x, y, base]) => pieces(squareAt(x, y), base).join(""));
        }}""",
        script("numbering"),
    )
    page.close()
    assert labels == [kl.numeral(kl.square_at(x, y), base) for x, y, base in cases]

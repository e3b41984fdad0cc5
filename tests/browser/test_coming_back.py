"""A notebook that is opened again or resized, and keys that would change code out of sight."""

from playwright.sync_api import expect

CELLS = ["from knightlib import practice, widgets", "widgets.greedy_player(4)"]


def reopen(lab):
    lab.command("application:close")
    expect(lab.page.locator(".jp-Notebook")).to_have_count(0)
    lab.command("docmanager:open", path=lab.name)
    kernel = "window.jupyterapp.shell.currentWidget.sessionContext?.session?.kernel"
    lab.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'")
    lab.settle()


def test_a_widget_is_live_while_its_kernel_lasts_and_then_a_still(lab):
    lab.open([*CELLS, "import time; time.sleep(8)"])
    lab.run(0)
    lab.run(1)
    lab.command("docmanager:save")
    player, still = lab.output(1).locator(".kl-player"), lab.output(1).locator("img")
    lab.visit(lab.name)
    expect(player).to_be_visible()

    lab.select(2)
    lab.page.evaluate("() => { window.jupyterapp.commands.execute('notebook:run-cell') }")
    while lab.server.api("kernels")[0]["execution_state"] != "busy":
        lab.page.wait_for_timeout(50)
    assert "widget-view" in str(lab.server.api(f"contents/{lab.name}"))

    lab.page.goto("about:blank")
    lab.server.stop_kernels()
    lab.visit(lab.name)
    expect(still).to_be_visible()
    reopen(lab)  # now it has a kernel, but not the one that made its widgets
    expect(still).to_be_visible()
    # JupyterLab's debugger complains of a tab that is closed while it is asking the kernel.
    lab.errors[:] = [error for error in lab.errors if "debugger" not in error]


def test_undo_in_an_output_leaves_the_code_alone(lab):
    lab.open([*CELLS, "widgets.digit_explorer()", "practice.quiz('03')"])
    lab.run_all()
    keys = lab.page.keyboard
    for index, target in [(1, ".kl-player"), (2, "[role=slider]"), (3, "input[type=text]")]:
        editor = lab.cell(index).locator(".cm-content")
        editor.click()
        keys.press("End")
        keys.type("  # mine")
        lab.output(index).locator(target).first.focus()
        keys.press("Control+z")
        lab.settle()
        assert editor.inner_text().endswith("# mine"), target
    editor.click()
    keys.press("Control+z")
    expect(editor).not_to_contain_text("# mine")


def test_the_game_keeps_every_leap_in_view_when_its_window_shrinks(lab):
    lab.open(["from knightlib import widgets\nwidgets.be_the_knight()"])
    lab.run_all()
    (board := lab.output(0).locator(".kl-board")).wait_for()
    lab.page.set_viewport_size({"width": 760, "height": 600})
    lab.page.evaluate("window.jupyterapp.shell.expandLeft()")
    fits = """board => board.clientHeight < 230
        && 5 * board.dataset.camera.split(",")[2] <= board.clientHeight"""
    lab.page.wait_for_function(fits, arg=board.element_handle())

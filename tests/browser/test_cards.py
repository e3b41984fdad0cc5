"""A check's card in JupyterLab: its folds, its button, and code that would hang the kernel."""

from playwright.sync_api import expect

SETUP = """
from knightlib import practice

WAYS = practice.Exercise(
    id="ways",
    solution="def ways(n): return 1 if n < 2 else ways(n - 1) + ways(n - 2)",
    cases=range(4, 8),
    hints=("Look at the last stride.", "It is 1 or 2."),
    watch=lambda n: {"repeats": True},
)
"""
WRONG = """def ways(n):
    if n < 2:
        return n
    return ways(n - 1) + ways(n - 2)

practice.check(WAYS, ways)"""


def unfold(card):
    """Each press shows one more piece of help, and no more."""
    steps = {"Hint 1": "the last stride", "Hint 2": "It is 1 or 2", "A solution": "return 1 if"}
    for label, words in steps.items():
        expect(card.get_by_text(words)).to_be_hidden()
        card.get_by_text(label, exact=True).click()
        expect(card.get_by_text(words)).to_be_visible()


def test_a_failure_can_be_watched_and_its_hints_last_until_tomorrow(lab):
    lab.open([SETUP, WRONG])
    lab.run_all()
    card = lab.output(1)
    unfold(card)
    card.get_by_role("button", name="Watch it").dblclick()
    expect(card.get_by_role("button", name="Next repeat")).to_have_count(1)
    expect(card).to_contain_text("Call 1: ways(n=4)")

    lab.run(1)
    expect(card.get_by_role("button")).to_have_text(["Watch it"])
    lab.command("docmanager:save")
    lab.page.goto("about:blank")
    lab.server.stop_kernels()
    # A copy that this Jupyter never signed is not trusted, so its HTML is sanitised.
    saved = (lab.server.folder / lab.name).read_text(encoding="utf-8")
    copy = lab.server.folder / f"copy-{lab.name}"
    copy.write_text(saved.replace("Not yet.", "Not yet. "), encoding="utf-8")
    for name in (lab.name, copy.name):
        lab.visit(name)
        unfold(lab.output(1))
        expect(lab.output(1)).to_contain_text("Run this cell to watch")


def test_input_and_exit_get_a_card_and_the_kernel_lives(lab):
    cells = [
        f"def ways(n):\n    {call}()\npractice.check(WAYS, ways)" for call in ("input", "exit")
    ]
    lab.open([SETUP, *cells, "WAYS.id"])
    lab.run_all()
    expect(lab.output(1)).to_contain_text("Use the function's arguments")
    expect(lab.output(2)).to_contain_text("Use return to leave")
    expect(lab.output(3)).to_contain_text("'ways'")
    assert lab.evaluate("exit is get_ipython().exiter") == "True"

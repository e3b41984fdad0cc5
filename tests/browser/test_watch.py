"""A watched function and a search, used as a student uses them."""

from playwright.sync_api import expect

from knightcourse import main
from knightlib.practice.catalog import lesson_numbered

IMPORTS = "import knightlib as kl\nfrom knightlib import widgets"
CLIMB = """\
def climb(path, left):
    if left == 0:
        print("<b>top</b>", path)
        return 1
    ways = 0
    for stride in range(1, min(left, 2) + 1):
        path.append(stride)
        ways += climb(path, left - stride)
        path.pop()
    return ways

widgets.watch(climb, [], 3, picture=lambda path, left: ["<i>", *path])"""


def press(player, name, times=1):
    for _ in range(times):
        player.get_by_role("button", name=name, exact=True).click()


def test_a_recursion_forwards_and_back(lab):
    lab.open([IMPORTS, CLIMB])
    lab.run_all()
    player = lab.output(1).locator(".kl-player")
    sentence, stack = player.get_by_role("status"), player.get_by_label("The stack of calls")

    press(player, "Next call", 3)
    expect(sentence).to_have_text("Call 4: climb(path, left=0).")
    expect(stack.get_by_text("waits at line 8")).to_have_count(3)
    expect(player).to_contain_text("path=[1, 1, 1]")
    expect(player.locator(".kl-picture")).to_have_text("<i>111")
    expect(player.get_by_label("Printed so far")).to_have_text("")
    before = player.locator(".kl-stage").inner_html()

    press(player, "Finish this call")
    expect(sentence).to_contain_text("returns 1")
    expect(player.locator("[aria-current]")).to_contain_text("return 1")
    expect(player.get_by_label("Printed so far")).to_have_text("<b>top</b> [1, 1, 1]")
    press(player, "Finish this call")
    expect(sentence).to_contain_text("climb(path, left=1) returns 1")
    expect(player.get_by_role("img", name="[1,1,1], 0 returned 1")).to_be_visible()

    player.locator("[data-node='3']").click()
    assert player.locator(".kl-stage").inner_html() == before
    player.get_by_label("Every line").uncheck()
    press(player, "Step forward")
    expect(sentence).to_contain_text("returns 1")
    press(player, "Go to the end")
    expect(sentence).to_have_text("Finished: climb returned 3. In all, 7 calls.")
    assert player.bounding_box()["height"] <= 560


SHAPES = """\
def hanoi(n, source, target, spare):
    if n:
        hanoi(n - 1, source, spare, target)
        hanoi(n - 1, spare, target, source)

def fact(n):
    return n * fact(n - 1) if n else 1"""


def test_a_small_tree_keeps_its_labels_and_a_big_one_gives_its_depths(lab):
    calls = [
        "hanoi, 3, 'left', 'right', 'middle'",
        "hanoi, 4, 'left', 'right', 'middle'",
        "fact, 12",
        "fact, 600",
        "lambda pegs: None, [[3, 2, 1], [], []], picture=lambda pegs: pegs",
    ]
    lab.open([f"{IMPORTS}\n{SHAPES}", *(f"widgets.watch({call})" for call in calls)])
    lab.run_all()
    players = [lab.output(cell).locator(".kl-player") for cell in range(1, 6)]
    for player, nodes in zip(players, (15, 31, 13), strict=False):
        press(player, "Go to the end")
        expect(player.locator("[data-node] text:not([data-tag])")).to_have_count(nodes)
    expect(players[0].locator("[data-node='0']")).to_contain_text("3, left, right, middle")
    press(players[3], "Go to the end")
    expect(players[3]).to_contain_text("In all, 601 calls")
    expect(players[3]).to_contain_text("depth 99: 1 and so on, to depth 600")
    expect(players[4].get_by_role("cell")).to_have_count(9)


def test_searches_end_on_their_answers_and_need_no_mouse(lab):
    calls = [
        "queens_player(6)",
        "knight_player(4, bound=kl.cut_square_bound)",
        "maze_player('S.E')",
    ]
    lab.open([IMPORTS, *(f"widgets.{call}" for call in calls)])
    lab.run_all()
    queens, knight, maze = (lab.output(cell).locator(".kl-player") for cell in (1, 2, 3))

    press(queens, "Go to the end")
    expect(queens.get_by_role("img", name="Queens, as")).to_have_count(4)
    press(knight, "Go to the end")
    expect(knight.get_by_role("img", name="A walk of 26 moves")).to_be_visible()
    expect(knight.get_by_role("img", name="A winning branch is 1, then 14")).to_contain_text(
        "the whole tree: 531 nodes"
    )

    expect(maze.get_by_role("button", name="Start: row 0, column 0")).to_be_visible()
    expect(maze.get_by_role("button", name="Exit: row 0, column 2")).to_be_visible()
    maze.get_by_role("button", name="Open: row 0, column 1").press("Space")
    expect(maze.get_by_role("button", name="Wall: row 0, column 1")).to_be_focused()


def test_exported_players_fit_an_upright_phone(browser, release, tmp_path):
    stem = lesson_numbered("07").stem
    release(stem, IMPORTS, CLIMB, "widgets.knight_player(4, bound=kl.reach_bound, max_nodes=200)")
    main(["export", str(tmp_path / "site")])
    with browser.new_context(offline=True, viewport={"width": 390, "height": 720}) as context:
        page = context.new_page()
        page.goto((tmp_path / "site" / f"{stem}.html").as_uri())
        players = page.locator(".kl-player")
        expect(players).to_have_count(2)
        for player in players.all():
            press(player, "Go to the end")
            assert player.bounding_box()["height"] <= 720
            assert player.evaluate("player => player.scrollWidth <= player.clientWidth")
        expect(players.first).to_contain_text("climb returned 3")

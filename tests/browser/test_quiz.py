import json
import re
from pathlib import Path

from nbformat import v4
from playwright.sync_api import expect

from knightcourse.notebook import KERNELSPEC, as_bytes
from knightlib.practice.catalog import ROUTES
from knightlib.widgets.assets import script

SET_UP = f"""import sys
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from knightlib import practice
from tests.samples import example_lesson
sys.modules["knightlib.content.lesson03"] = example_lesson"""

READ = {  # base -> what is typed -> how it is read
    None: {
        **dict.fromkeys([" 56 ", "56.0", "56,0", "56.", "056", "+56", "56 moves", "５６"], "56"),
        **dict.fromkeys(["2,015", "2 015", "2\u202f015", "2_015", "2'015", "2,015.0"], "2015"),
        **dict.fromkeys(["", "2.015", "2.000", "56.5", "20,15", "7*8", "10²", "5 6"], None),
        **dict.fromkeys(["2 million", "<b>56</b>", "9" * 101], None),
        **dict.fromkeys(["square 38", "Square38", "on square 38.", "n = 38", "a(4)=38"], "38"),
        "1.000.000": "1000000",
        "−3": "-3",
        "9" * 30: "9" * 30,
    },
    3: {"0200": "200", "2 0 0": "200", "0": "0", "18": "18", "19": None, "2.0": None},
    16: {"1a": "1A", " 1A": "1A", "0x1a": "1A", "0b": "B", "1g": None},
    60: {"34:44": "34:44", "34 44": "34:44", "(34, 44)": "34:44", "3444": None, "y": None},
}


def test_typed_answers_are_read_as_people_type_them(browser):
    read = """async ([source, cases]) => {
        const { read } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
        return cases.map(([typed, base]) => read(typed, base, ["18"]));
    }"""
    cases = [[typed, base] for base in READ for typed in READ[base]]
    with browser.new_page() as page:
        results = page.evaluate(read, [script("typed"), cases])
    for (typed, base), result in zip(cases, results, strict=True):
        assert result.get("text") == READ[base][typed], (typed, base)
        assert ("problem" in result) != ("text" in result)


def expect_xp(course_map, xp):
    expect(course_map.get_by_text(re.compile(rf"^{xp} of [\d,]+ XP$"))).to_have_count(1)


def test_xp_earned_by_keyboard_survives_a_restart(lab):
    lab.open([SET_UP, 'practice.quiz("03")', 'practice.summary("<i>Zoë</i>")'])
    lab.run_all()
    quiz, summary, keys = lab.output(1), lab.output(2), lab.page.keyboard

    def answer(number, text):
        quiz.get_by_label(f"Answer to question {number}").fill(text)
        keys.press("Enter")

    quiz.get_by_label("It has visited").focus()
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(quiz).to_contain_text("Greedy never looked")
    keys.press("ArrowDown")
    keys.press("Tab")
    keys.press("Space")
    expect(quiz).to_contain_text("20 of 60 XP")
    answer(2, "1.200")
    expect(quiz).to_contain_text("could mean 1200 or 1.2")
    answer(2, " 12.0")
    answer(2, "12")
    answer(3, "a1")
    expect(quiz).to_contain_text("The last remainder goes first")
    expect(quiz).to_contain_text("40 of 60 XP")
    for _ in range(100):  # saves travel on a channel of their own, which settle() does not wait for
        lab.settle()
        if lab.server.progress.exists() and "A1" in lab.server.progress.read_text("utf-8"):
            break

    lab.restart()
    answer(3, "1a")
    expect(quiz.get_by_role("form", name="Question 3")).to_contain_text("is not saved")
    expect(quiz.get_by_role("form", name="Question 3")).to_contain_text("Right")
    assert "40 of 60 XP" in quiz.inner_text()
    lab.run_all()
    expect(quiz).to_contain_text("40 of 60 XP")
    expect(quiz).to_contain_text("1 right first time")
    expect(quiz.get_by_label("Answer to question 3")).to_have_value("A1")

    expect_xp(summary, 40)
    elsewhere = json.loads(lab.server.progress.read_bytes()) | {"exercises": ["03-count"]}
    lab.server.progress.write_text(json.dumps(elsewhere), "utf-8")
    summary.get_by_role("button", name="Print").press("Enter")
    paper = lab.page.frame_locator(".kl-print-frame").locator("body")
    expect_xp(paper, 60)
    for words in ("<i>Zoë</i>", "self-reported"):
        expect(paper).to_contain_text(words)


def test_the_map_catches_up_when_it_comes_back_into_view(lab):
    lab.open([SET_UP, "practice.course_map()", 'practice.check("03-count", ...)'])
    lab.run_all()
    expect_xp(lab.output(1), 0)
    lab.run(2, 'practice.check("03-count", lambda base: kl.greedy_walk(base).steps)')
    expect(lab.output(2)).to_contain_text("NameError")
    lab.run(2, 'practice.check("03-count", example_lesson.COUNT.build())')
    lab.command("launcher:create")
    lab.page.wait_for_timeout(300)
    lab.command("docmanager:open", path=lab.name)
    expect_xp(lab.output(1), 20)


def test_the_map_shows_each_route_and_opens_the_lessons_that_are_there(lab):
    lesson = lab.server.folder / "12_the_recipe.ipynb"
    lesson.write_bytes(as_bytes(v4.new_notebook(metadata={"kernelspec": KERNELSPEC})))
    lab.open([SET_UP, "practice.course_map()"])
    lab.run_all()
    course = lab.output(1)
    for route, numbers in ROUTES.items():
        course.get_by_label(f"The {route}").check()
        expect(course.locator("tbody th")).to_have_text([re.compile(f"^{n}") for n in numbers])
    expect(course.get_by_title("core route")).to_have_count(len(ROUTES["core route"]))
    expect(course.get_by_role("link", name="Sudoku")).to_have_count(0)
    course.get_by_role("link", name="The recipe").click()
    expect(lab.page.locator(".lm-TabBar-tab.jp-mod-current")).to_contain_text(lesson.name)
    assert len(lab.page.context.pages) == 1

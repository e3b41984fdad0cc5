"""The course in Pyodide, served under a sub-path, with every other machine out of reach.

This Pyodide has no matplotlib or scipy. With KNIGHTLIB_WHOLE_PYODIDE=1, the site takes Pyodide from
its usual host instead, and then every picture must be drawn and every cell must run.
"""

import csv
import json
import os
import shutil
import zipfile
from base64 import b64encode
from pathlib import Path

import pytest
from nbformat import v4
from playwright.sync_api import expect

from knightcourse import main
from knightcourse import notebook as notebooks
from knightcourse.copies import fresh_copy
from knightcourse.export import export
from knightcourse.live.site import build
from knightlib import practice
from knightlib.practice import progress
from knightlib.practice.catalog import filled_in, lesson_numbered
from knightlib.practice.quiz_and_map import as_data
from tools.lab import PATIENCE
from tools.live import Live, host, small_pyodide

WHOLE = bool(os.environ.get("KNIGHTLIB_WHOLE_PYODIDE"))
pytestmark = pytest.mark.slow

LESSON = lesson_numbered("06")
NAME = f"{LESSON.stem}.ipynb"
OTHER = f"{lesson_numbered('12').stem}.ipynb"
PROGRESS = "knightlib-progress.json"
MORE_XP = {"version": 1, "exercises": ["02-read"], "answers": {}}
SAMPLE = (Path(__file__).parents[1] / "samples" / "progress-version-1.json").read_bytes()
KERNEL = "window.jupyterapp.shell.currentWidget.sessionContext.session.kernel"
SOLVED = "print(*__import__('knightlib.practice').practice.progress.load()[0]['exercises'])"


@pytest.fixture(scope="module")
def pyodide(tmp_path_factory, package_index):
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("npm is needed, to fetch Pyodide")
    return None if WHOLE else small_pyodide(tmp_path_factory.mktemp("npm"))


@pytest.fixture(scope="module")
def site(pyodide, tmp_path_factory):
    """The running course, its index, and one short page to read."""
    top = tmp_path_factory.mktemp("site")
    (folder := top / "www" / "a class").mkdir(parents=True)
    build(folder, pyodide and str(pyodide))
    with pytest.MonkeyPatch.context() as patch:
        short = fresh_copy(notebooks.SOURCE / NAME)
        short.cells = [short.cells[0], *(c for c in short.cells if "practice.quiz(" in c.source)]
        shutil.copytree(notebooks.SOURCE / "images", top / "short" / "images")
        (top / "short" / NAME).write_bytes(notebooks.as_bytes(short))
        patch.setattr(notebooks, "SOURCE", top / "short")
        export(folder, live=True)
    with host(folder.parent) as serving:
        yield folder, serving, f"{serving.url}/a%20class"
    shutil.rmtree(top, ignore_errors=True)


@pytest.fixture
def student(browser, site):
    """Makes a browser with nothing in its storage."""
    contexts = []

    def new():
        contexts.append(browser.new_context() if WHOLE else site[1].student(browser))
        return contexts[-1]

    yield new
    for context in contexts:
        context.close()


def answer(quiz, number):
    question = as_data(LESSON.quiz[number - 1])
    form = quiz.get_by_role("form", name=f"Question {number}")
    if question["typed"]:
        form.get_by_role("textbox").fill(question["right"])
    else:
        choices = [choice["text"] for choice in question["known"]]
        form.get_by_role("radio").nth(choices.index(question["right"])).check()
    form.get_by_role("button", name="Check").click()


def download(tab, path):
    with tab.page.expect_download() as pending:
        tab.page.get_by_role("button", name="Download my work").click()
    pending.value.save_as(path)
    with zipfile.ZipFile(path) as archive:
        return {name: json.loads(archive.read(name)) for name in archive.namelist()}


def put_back(tab, path, says):
    with tab.page.expect_file_chooser() as pending:
        tab.page.get_by_role("button", name="Put work back").click()
    pending.value.set_files(path)
    expect(tab.status).to_contain_text(says)


def total_xp(context, url):
    """What All lessons says."""
    with context.new_page() as page:
        page.goto(f"{url}/index.html")
        return page.locator(".kl-total").inner_text()


def start(tab, code):
    """Run code outside the notebook, and do not wait for it."""
    tab.page.evaluate(f"code => void {KERNEL}.requestExecute({{ code }})", code)


def import_the_big_packages(tab, folder):
    """As a module would: Pyodide itself sees only the import statements of a cell."""
    tab.add("print(__import__('numpy').linalg.matrix_rank([[1, 2], [2, 4]]))")
    assert tab.text(-1) == "1\n"
    if not WHOLE:
        packages = json.loads((folder / "live/python/pyodide-lock.json").read_bytes())["packages"]
        with zipfile.ZipFile(folder / "live/python" / packages["scipy"]["file_name"], "w") as wheel:
            wheel.writestr("scipy/optimize.py", "")  # a stand-in
    assert tab.execute("__import__('scipy.optimize')")[1] == ""
    error = tab.execute("__import__('mpl_toolkits.mplot3d')")[1]
    assert error == "" if WHOLE else "matplotlib could not be downloaded" in error


def save_at_once(tab, other):
    """Two kernels lose nothing of each other's, and both outlive a fresh start."""
    for letter, each in [("a", tab), ("b", other)]:
        start(each, f"for n in range(4): practice.progress.record([f'{letter}{{n}}'])")
    other.settle()
    assert tab.execute(SOLVED)[0].split()[2:] == [letter + n for letter in "ab" for n in "0123"]
    other.execute("practice.start_afresh()")
    assert [each.execute(SOLVED) for each in (tab, other)] == [("\n", "")] * 2


def use_the_widgets(tab):
    player = tab.output(tab.add("widgets.greedy_player(10)"))
    player.get_by_placeholder("Type a base").fill("4")
    player.get_by_placeholder("Type a base").press("Enter")
    expect(player).to_contain_text("Move 0 of 12")

    game = tab.output(tab.add("widgets.be_the_knight(4)"))
    game.locator("[data-square='10']").press("Enter")
    expect(game).to_contain_text("1 move. Greedy makes 12")

    fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nwidgets.watch(fib, 5)"
    watched = tab.output(tab.add(fib))
    watched.get_by_role("button", name="Step forward").click()
    assert "fib: 15 calls" in tab.text(-1)

    endless = "def spin(number, base):\n    while True:\n        pass\n"
    tab.add(endless + "widgets.watch(spin, 1, 2)")
    assert "1 call, did not finish" in tab.text(-1)
    tab.add(endless + "practice.check('06-digits', spin)")
    assert "Your code was stopped" in tab.text(-1)


def move_between_tabs(tab, other):
    """The other tab opens this one's lesson, from the course map. Even unsaved work goes along."""
    course_map = other.output(other.add("practice.course_map()"))
    expect(link := course_map.locator(f"a[href='{NAME}']").first).to_be_visible()
    tab.command("docmanager:toggle-autosave")
    tab.page.wait_for_function(
        "!window.jupyterapp.commands.isToggled('docmanager:toggle-autosave')"
    )
    tab.add("print('Not saved yet')")
    link.click()
    expect(tab.status).to_contain_text(f"{NAME} is now open in another tab")
    assert tab.notebooks() == []
    expect(other.page.locator(".jp-Notebook:visible")).to_contain_text("Not saved yet")
    assert "widget-view" not in str(other.cells())


def test_a_student_works_comes_back_and_hands_in(site, student, tmp_path):
    folder, serving, url = site
    tab = Live(context := student(), url)
    tab.page.goto(f"{url}/{LESSON.stem}.html")
    answer(tab.page, 1)
    tab.page.get_by_role("link", name="Run this lesson").click()
    expect(tab.status).to_contain_text("Python is loading")
    tab.wait_for(NAME)
    code = [(i, cell["source"]) for i, cell in enumerate(tab.cells()) if "outputs" in cell]
    tab.run(code[0][0])
    expect(tab.status).to_contain_text("Download it often")
    place, stub = next(cell for cell in code if '"06-digits"' in cell[1])
    tab.run(place, stub.replace("...", "7"))
    assert "7" in tab.text(place) and "XP" not in tab.text(place)
    tab.run(place, filled_in(stub))
    assert "20 XP" in tab.text(place) and "not being saved" not in tab.text(place)
    use_the_widgets(tab)
    tab.add("import sys; print({'matplotlib', 'numpy', 'scipy'} & {*sys.modules})")
    assert tab.text(-1) == "set()\n"
    assert not [path for path, _ in serving.sent if "matplotlib-3" in path or "numpy-" in path]

    for source in ["figures.queens('Two', [0, 1], 4)", "plt.plot([1])\nfigures.plot('Two')"]:
        picture = tab.output(tab.add(source))
        expect(picture.locator("img")).to_have_count(int(WHOLE))
        if not WHOLE:
            expect(picture).to_contain_text("not drawn: matplotlib could not be downloaded")
    import_the_big_packages(tab, folder)

    quiz = tab.output(tab.add("practice.quiz('06')"))
    expect(quiz).to_contain_text("20 of ")  # from the reading page
    answer(quiz, 2)
    expect(quiz).to_contain_text("40 of ")
    course_map = tab.output(tab.add("practice.course_map()")).locator(".kl-total")
    expect(course_map).to_contain_text("60 of ")
    assert total_xp(context, url) == course_map.inner_text()

    other = Live(context, url)
    other.visit(OTHER)
    assert other.notebooks() == [OTHER]
    climbs = filled_in(next(source for _, source in code if '"06-count-climbs"' in source))
    other.add(f"from knightlib import practice\n{climbs}")
    other.page.wait_for_function("!window.jupyterapp.shell.currentWidget.model.dirty")  # autosave
    save_at_once(tab, other)
    assert total_xp(context, url).startswith("0 of ")  # not even the reading page's answer
    other.execute("import os; os.rename('knightlib-progress-backup-1.json', " + f"'{PROGRESS}')")
    move_between_tabs(tab, other)
    other.page.close()

    # A new release, in which this lesson has changed.
    given = folder / "live" / "files" / NAME
    given.write_bytes((original := given.read_bytes()).replace(b"Queens", b"Empresses"))
    tab.page.reload()
    tab.wait_for(NAME)
    assert tab.cells()[place]["source"] == filled_in(stub)
    expect(shown := tab.page.locator(".jp-Notebook")).to_contain_text("<Greedy in base 10: 56")
    expect(shown).to_contain_text("Run this cell to answer the quiz")
    expect(shown).not_to_contain_text("Loading widget")
    (tmp_path / "class").mkdir()
    work = download(tab, zipped := tmp_path / "class" / "ada.zip")
    assert sorted(work) == [NAME, OTHER, PROGRESS]
    assert work[NAME]["metadata"]["kernelspec"]["name"] == "python3"
    assert work[PROGRESS]["exercises"][:2] == ["06-count-climbs", "06-digits"]
    assert {*work[PROGRESS]["answers"]} == {question.id for question in LESSON.quiz[:2]}
    context.close()
    given.write_bytes(original)

    main(["grade", str(zipped.parent), "--out", str(tmp_path / "marks"), "--only", "06-digits"])
    with (tmp_path / "marks" / "marks.csv").open(encoding="utf-8-sig") as marks:
        assert [row["06-digits"] for row in csv.DictReader(marks)] == ["1"]
    shutil.unpack_archive(zipped, tmp_path / "home")
    main(["lessons", str(tmp_path / "home")])
    assert notebooks.read(tmp_path / "home" / NAME).cells[place].source == filled_in(stub)

    # Another browser, where lesson 06 already has other work in it.
    tab = Live(student(), url)
    tab.visit(NAME)
    tab.add("print('newer work')")
    put_back(tab, zipped, f"look in {LESSON.stem}-put-back-1.ipynb")
    with zipfile.ZipFile(by_hand := tmp_path / "by hand.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Ada/work/knightlib-progress (1).json", json.dumps(MORE_XP))
        archive.writestr("Ada/work/cut.ipynb.txt", '{"cells": [')
        archive.writestr("__MACOSX/Ada/._work", "")
    put_back(tab, by_hand, "Files put back: 1 of 2. cut.ipynb was left out: it is damaged")
    back = download(tab, tmp_path / "again.zip")
    assert back[f"{LESSON.stem}-put-back-1.ipynb"] == work[NAME]
    assert back[NAME]["cells"][-1]["source"] == "print('newer work')"
    assert back[OTHER] == work[OTHER]
    start(tab, "while True: pass")
    expect(tab.status).to_contain_text("choose Kernel > Restart Kernel")
    with tab.page.expect_event("dialog") as offer:
        tab.page.get_by_role("button", name="Interrupt the kernel").click()
    assert "Restart it?" in offer.value.message
    offer.value.accept()
    expect(tab.status).to_contain_text("Python is loading")
    expect(tab.status).to_contain_text("Download it often", timeout=PATIENCE * 1000)
    tab.add(SOLVED)
    assert tab.text(-1).startswith("02-read 06-count-climbs 06-digits a0")


def worked(path, code):
    """Write a copy of a lesson that ends in this code."""
    lesson = fresh_copy(notebooks.SOURCE / path.name)
    lesson.cells.append(v4.new_code_cell(code))
    path.write_bytes(notebooks.as_bytes(lesson))
    return path


def type_into(tab, code):
    script = "source => void jupyterapp.shell.currentWidget.model.sharedModel.addCell(source)"
    tab.page.evaluate(script, {"cell_type": "code", "source": code})


def test_tabs_overwrite_nothing_and_need_no_python(site, student, tmp_path, monkeypatch):
    _, _, url = site
    context = student()
    context.route("**/pyodide.mjs", lambda route: route.abort())
    first, second = Live(context, url), Live(context, url)
    second.page.set_viewport_size({"width": 390, "height": 800})
    for tab, name in [(first, NAME), (second, OTHER)]:
        tab.page.goto(f"{url}/live/lab/index.html?path={name}")
        tab.page.wait_for_function("window.jupyterapp?.shell.currentWidget?.context?.isReady")
    assert second.status.bounding_box()["width"] > 350

    put_back(second, worked(tmp_path / NAME, "restored = 6"), "Files put back: 1 of 1.")
    expect(first.page.locator(".jp-Notebook")).to_contain_text("restored = 6")
    first.command("docmanager:save")

    # The other way round, to a tab that hears nothing, as if asleep, and has unsaved work.
    first.page.evaluate("BroadcastChannel.prototype.postMessage = () => {}")
    second.command("docmanager:toggle-autosave")
    second.page.wait_for_function("!jupyterapp.commands.isToggled('docmanager:toggle-autosave')")
    type_into(second, "unsaved = 12")
    put_back(first, worked(tmp_path / OTHER, "restored = 12"), "Files put back: 1 of 1.")
    second.command("docmanager:save")
    expect(second.status).to_contain_text(f"is in {(copy := OTHER.replace('.', '-put-back-1.'))}")
    assert second.cells()[-1]["source"] == "restored = 12"

    # Progress as the release stored it, and more that no Python has yet taken in.
    stored = {"type": "file", "format": "base64", "content": b64encode(SAMPLE).decode()}
    save = "file => jupyterapp.serviceManager.contents.save(...file)"
    first.page.evaluate(save, [PROGRESS, stored])
    more = tmp_path / PROGRESS
    more.write_text(json.dumps(MORE_XP | {"version": 2}))
    put_back(first, more, "from a newer knightlib")
    more.write_text(json.dumps(MORE_XP | {"exercises": ["01-place", "drill-06-trace-3"]}))
    put_back(first, more, "Files put back: 1 of 1.")
    work = download(second, tmp_path / "work.zip")
    lasts = [work[name]["cells"][-1]["source"] for name in (NAME, OTHER, copy)]
    assert lasts == ["restored = 6", "restored = 12", "unsaved = 12"]
    shutil.unpack_archive(tmp_path / "work.zip", tmp_path / "home")
    monkeypatch.setenv("KNIGHTLIB_PROGRESS", str(tmp_path / "home"))
    assert progress.load()[0]["exercises"] == [
        "01-place",
        "03-count",
        "03-first",
        "drill-06-trace-3",
    ]
    xp = total_xp(context, url).split()[0]
    assert int(xp) > 0 and f">{xp} XP" in practice.summary("")._repr_mimebundle_()[0]["text/html"]


def test_a_page_opened_from_disk_says_how_to_run_a_lesson(site, student):
    page = student().new_page()
    page.goto((site[0] / f"{LESSON.stem}.html").as_uri())
    page.get_by_role("link", name="Run this lesson").click()
    expect(page.get_by_text("python -m http.server")).to_be_visible()


def test_every_lesson_runs_with_its_solutions(pyodide, site, student):
    (folder := site[0].with_name("another class")).mkdir()
    url = f"{site[1].url}/another%20class"
    with host(pyodide or folder) as elsewhere:  # a second address, as Pyodide's usual one is
        build(folder, pyodide and elsewhere.url)
        tab = Live(student(), url)
        tab.visit(NAME)
        tab.execute("1 / 0")  # an error drops the questions that the bar has asked
        expect(tab.status).to_contain_text("Download it often")
        # A browser has no processor time, and a busy machine must not fail a right answer.
        tab.execute("import time; time.process_time = lambda now=time.monotonic: now() / 5")
        faults = []
        for path in notebooks.lesson_paths():
            cells = fresh_copy(path, solutions=True).cells
            tab.execute("get_ipython().reset(new_session=False)")
            for source in (cell.source for cell in cells if cell.cell_type == "code"):
                if not WHOLE and "from scipy" in source:
                    assert path.name.startswith("10_"), "docs/live.md lists what needs scipy"
                    assert "scipy could not be downloaded" in tab.execute(source)[1]
                    break
                shown, error = tab.execute(source)
                if error or ("practice.check(" in source and "XP" not in shown):
                    faults.append((path.name, source, error or shown[:500]))
                if WHOLE and "is not drawn" in shown:
                    faults.append((path.name, source, "no picture"))
        assert not faults

"""Every lesson: its saved outputs are true, its solutions pass, and its links lead somewhere."""

import json
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbconvert.filters import markdown2html_mistune

from knightcourse import export
from knightcourse.copies import fresh_copy
from knightcourse.notebook import SOURCE, WIDGET_VIEW, as_bytes, execute, lesson_paths, read
from knightlib.practice.catalog import LESSONS, lesson_numbered
from tools.lab import KERNELSPEC, private_home
from tools.release import solved_by

ROOT = Path(__file__).parents[1]
DOCS = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
each_lesson = pytest.mark.parametrize("path", lesson_paths(), ids=lambda path: path.stem)


@pytest.fixture
def nbval(tmp_path, monkeypatch):
    """Strict nbval, from an empty home folder. A new process would spend seconds on imports."""
    for name, value in private_home(tmp_path).items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("MPLBACKEND", raising=False)
    flags = ["--nbval", "--nbval-current-env", "--nbval-cell-timeout=300", "-pno:cacheprovider"]
    sanitiser = f"--nbval-sanitize-with={ROOT / 'tests' / 'nbval.cfg'}"
    return lambda path: pytest.main(["-q", "--noconftest", *flags, sanitiser, str(path)])


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", ())]


def test_the_catalogue_lists_the_notebooks():
    assert [path.stem for path in lesson_paths()] == [lesson.stem for lesson in LESSONS]


@each_lesson
def test_the_course_map_gives_the_lessons_own_time(path):
    [line] = re.findall(r"\*\*Time:\*\*.*", "\n".join(cell.source for cell in read(path).cells))
    assert re.search(rf"\b{lesson_numbered(path.name[:2]).minutes} minutes", line)


@each_lesson
def test_saved_outputs_are_what_the_code_gives(path, nbval):
    assert nbval(path) == pytest.ExitCode.OK, "If this is meant, run tools.refresh."


def test_a_wrong_number_makes_nbval_fail(nbval, tmp_path, capsys):
    sources = ["import knightlib as kl", "kl.greedy_walk(10).steps", "kl.greedy_walk(10)"]
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})
    execute(notebook)
    number, picture = (output.data for output in outputs(notebook))
    number["text/plain"] = "57"
    picture["text/html"] = picture["text/html"].replace("56", "57", 1)  # in its alt text
    (path := tmp_path / "wrong.ipynb").write_bytes(as_bytes(notebook))
    assert nbval(path) == pytest.ExitCode.TESTS_FAILED
    assert "2 failed, 1 passed" in capsys.readouterr().out


@pytest.mark.slow
@each_lesson
def test_it_runs_with_the_solutions_filled_in_and_makes_a_web_page(path):
    notebook = fresh_copy(path, solutions=True)
    passed = solved_by(notebook, KNIGHTLIB_EXPORT="1")
    assert passed == {exercise.id for exercise in lesson_numbered(path.name[:2]).exercises}
    assert not [output for output in outputs(notebook) if output.get("name") == "stderr"]

    html = export.render("lesson.j2", notebook, contents=[{"title": "", "href": ""}], place=0)
    page = BeautifulSoup(html, "html.parser")
    assert all(image["src"].startswith("data:") and image["alt"] for image in page("img"))
    assert not [math.text for math in page("math") if re.search(r"\\[a-z]", math.text)]


@each_lesson
def test_it_is_saved_clean(path):
    assert path.stat().st_size < 1_500_000
    nbformat.validate(json.loads(path.read_bytes()))
    notebook = read(path)
    assert notebook.metadata.kernelspec.name == "python3"
    assert "widgets" not in notebook.metadata
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1)), "not run once from top to bottom"
    for output in outputs(notebook):
        assert output.output_type != "error" and output.get("name") != "stderr"
        assert WIDGET_VIEW not in output.get("data", {})


@each_lesson
def test_its_cells_are_marked(path):
    notebook = read(path)
    assert notebook.cells[0].source.startswith("# ")
    for cell in notebook.cells:
        kind = cell.metadata.get("slideshow", {}).get("slide_type")
        assert kind in ("slide", "subslide", "fragment", "", "skip", "notes"), cell.source
        assert not [tag for tag in cell.metadata.get("tags", ()) if tag.startswith("nbval")]
        assert "NBVAL_" not in cell.source


def prose(path):
    if path.suffix == ".ipynb":
        texts = [cell.source for cell in read(path).cells if cell.cell_type == "markdown"]
    else:
        texts = [path.read_text(encoding="utf-8")]
    return BeautifulSoup("".join(map(markdown2html_mistune, texts)), "html.parser")


def anchors(path):
    """Headings as JupyterLab names them in a notebook, and as GitHub does in other files."""
    page = prose(path)
    headings = [heading.text.removesuffix("¶") for heading in page(re.compile("^h[1-6]$"))]
    if path.suffix != ".ipynb":
        headings = [re.sub(r"[^\w -]", "", heading.lower()) for heading in headings]
    named = [tag["id"] for tag in page("a", id=True)]
    return {heading.replace(" ", "-") for heading in headings} | set(named)


@pytest.mark.parametrize("path", [*lesson_paths(), *DOCS], ids=lambda path: path.name)
def test_links_and_images(path):
    page = prose(path)
    assert not [image["src"] for image in page("img") if not image.get("alt", "").strip()]
    links = [a["href"] for a in page("a", href=True) if "anchor-link" not in a.get("class", ())]
    for link in [*links, *(image["src"] for image in page("img"))]:
        url = urlsplit(link)
        if url.scheme:
            continue
        target = (path.parent / unquote(url.path)).resolve() if url.path else path
        assert target.exists(), link
        if path.suffix == ".ipynb":
            assert target.is_relative_to(SOURCE), f"{link} is not in a student's copy"
        if url.fragment:
            assert unquote(url.fragment) in anchors(target), link

"""The recipes of docs/install.md, each in a new environment outside the clone."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from knightcourse.notebook import lesson_paths
from launcher import LONGEST_PATH
from tools.lab import Lab, serve

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path, package_index):
    """What a release is built from, as it stands in the work tree."""
    folder = tmp_path / "source"
    for name in ("knightlib", "knightcourse", "notebooks"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "constraints.txt", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    (folder / "notebooks" / "knightlib-progress.json").write_bytes(b"{}")
    return folder


@pytest.fixture
def env(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    folder = tmp_path / "env é"
    venv.create(folder)
    yield folder
    shutil.rmtree(folder, ignore_errors=True)  # pytest would keep half a gigabyte


def program(env, name):
    return shutil.which(name, path=env / SCRIPTS)


def pip(env, *arguments):
    command = [sys.executable, "-m", "pip", "--python", program(env, "python"), *arguments]
    return run(*command, cwd=env.with_name("source"))


def take_lesson_00(browser, server):
    """Returns the errors in the browser's console."""
    names = [path.name for path in lesson_paths()]
    assert sorted(item["name"] for item in server.api("contents")["content"]) == [*names, "images"]
    lab = Lab(browser, server, height=10_000)  # so that a JupyterLab that scrolls draws every cell
    lab.visit(names[0])
    lab.run_all()
    assert lab.evaluate("'site-packages' in __import__('knightlib').__file__") == "True"
    lab.page.get_by_role("button", name="Step back").last.click()
    lab.page.locator(".kl-player[data-position='911']").wait_for()
    assert not lab.page.locator("[data-mime-type$='jupyter.stderr']").all_inner_texts()
    lab.close()
    return lab.errors


def test_from_wheels_downloaded_once_for_a_lab_without_network(source, env, browser):
    download = ["wheel", "--constraint", "constraints.txt", "--wheel-dir", "wheels", "."]
    run(sys.executable, "-m", "pip", *download, cwd=source)
    pip(env, "install", "--no-compile", "--no-index", "--find-links", "wheels", "knightlib")
    assert "ortools" not in pip(env, "list")
    assert not list(env.rglob("knightlib-progress*"))
    inside = [
        f"/.venv/Lib/site-packages/{path.relative_to(packages)}"
        for packages in env.glob("**/site-packages")
        for path in packages.rglob("*")
    ]
    assert max(map(len, inside)) <= LONGEST_PATH  # as it would be on Windows

    with serve([program(env, "knightlib"), "start", "."]) as server:
        assert not take_lesson_00(browser, server)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_from_a_git_url_beside_an_older_server_which_stays_as_it_is(source, env, browser):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Release"]):
        run(*git, *step, cwd=source)
    pins = (source / "constraints.txt").read_text(encoding="utf-8")
    (source / "older.txt").write_text(re.sub("jupyterlab==.*", "jupyterlab==4.0.13", pins))
    pip(env, "install", "--no-compile", "--constraint", "older.txt", "notebook==7.0.8")
    before = set(pip(env, "freeze").split())
    pip(env, "install", "--no-compile", f"git+{source.as_uri()}")
    assert before < set(pip(env, "freeze").split())

    offline = ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    offline += ["--LabApp.extension_manager=readonly"]
    with serve([program(env, "jupyter-lab"), *offline]) as server:
        run(program(env, "knightlib"), "lessons", ".", cwd=server.folder)
        take_lesson_00(browser, server)  # this JupyterLab logs errors of its own

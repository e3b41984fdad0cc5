"""The recipes of docs/install.md, each in a new environment outside the clone."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from knightlib.cli.notebook import lesson_paths
from tools.lab import Lab, serve

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path, package_index):
    """What a release is built from, as it stands in the work tree."""
    folder = tmp_path / "source"
    for name in ("knightlib", "notebooks"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "constraints.txt", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    (folder / "notebooks" / "knightlib-progress.json").write_bytes(b"{}")
    return folder


def install_and_start(source, request, *what):
    env = source.with_name("env é")
    venv.create(env)
    python = shutil.which("python", path=env / SCRIPTS)
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-compile", *what, cwd=source)
    assert "ortools" not in run(*pip, "list", cwd=env)
    assert not list(env.rglob("knightlib-progress*"))

    names = [path.name for path in lesson_paths()]
    with serve([shutil.which("knightlib", path=env / SCRIPTS), "start", "."]) as server:
        assert sorted(item["name"] for item in server.api("contents")["content"]) == [
            *names,
            "images",
        ]
        lab = Lab(request.getfixturevalue("browser"), server)
        lab.visit(names[0])
        lab.run_all()
        assert lab.evaluate("'site-packages' in __import__('knightlib').__file__") == "True"
        lab.page.locator(".kl canvas").first.wait_for()
        assert not lab.page.locator("[data-mime-type$='jupyter.stderr']").all_inner_texts()
        assert not lab.errors
        lab.close()
    shutil.rmtree(env, ignore_errors=True)  # pytest would keep half a gigabyte


def test_from_wheels_downloaded_once_for_a_lab_without_network(source, request):
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--constraint", "constraints.txt", "--wheel-dir", "wheels", ".", cwd=source)
    install_and_start(source, request, "--no-index", "--find-links", "wheels", "knightlib")


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_from_a_git_url(source, request):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Release"]):
        run(*git, *step, cwd=source)
    install_and_start(source, request, "--constraint", "constraints.txt", f"git+{source.as_uri()}")

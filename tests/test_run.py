"""run.py with a real venv and pip, on a stand-in project that installs without the network."""

import ast
import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

import launcher
from tools.lab import PATIENCE, stop

ROOT = Path(__file__).parents[1]
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import pathlib, sys, time, zipfile

def build_editable(folder, *args, **kwargs):
    with open("builds", "a") as builds:
        builds.write("x")
    while pathlib.Path("stall").exists():
        time.sleep(0.1)
    if pathlib.Path("fault").exists():
        sys.exit(pathlib.Path("fault").read_text())
    name = "knightlib-0-py3-none-any.whl"
    with zipfile.ZipFile(pathlib.Path(folder, name), "w") as wheel:
        wheel.writestr("jupyterlab.py", "")
        wheel.writestr("_editable_impl_knightlib.pth", str(pathlib.Path.cwd()))
        info = "knightlib-0.dist-info/"
        wheel.writestr(info + "METADATA", pathlib.Path("METADATA").read_text())
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(info + "RECORD", "")
    return name
"""
FILES = {
    "pyproject.toml": PYPROJECT,
    "backend.py": BACKEND,
    "METADATA": "Metadata-Version: 2.1\nName: knightlib\nVersion: 0\n",
    "constraints.txt": "",
    "knightlib.py": "import sys; print(ascii(sys.argv[1:]))",
}
OFFLINE = """WARNING: Retrying (Retry(total=0, connect=None)) after connection broken
ERROR: No matching distribution found for hatchling"""
IN_VENV = launcher.PYTHON.relative_to(launcher.ROOT)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    for name in ("CI", "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)
    folder = tmp_path / "mon cours d'été"
    folder.mkdir()
    for name in ("run.py", "launcher.py"):
        shutil.copy(ROOT / name, folder / name)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def begin(clone, *arguments, python=sys.executable):
    return subprocess.Popen(
        [python, clone / "run.py", *arguments],
        cwd=clone.parent,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )


def run(clone, *arguments, **how):
    return begin(clone, *arguments, **how).communicate(timeout=PATIENCE)[0]


def started(clone, *flags):
    return ascii(["start", str(clone.resolve() / "my-course"), *flags])


def stalled_set_up(clone):
    (clone / "stall").touch()
    process = begin(clone)
    while not (clone / "builds").exists():
        assert process.poll() is None, process.stdout.read()
        time.sleep(0.1)
    return process


@pytest.mark.slow
def test_an_interrupted_set_up_mends_itself_and_is_then_left_alone(clone):
    first = stalled_set_up(clone)
    (half_written := clone / ".venv" / "half-written").touch()
    if os.name == "nt":
        second = begin(clone, "--port", "9000")
        assert "another window" in second.stdout.readline()
        stop(first)
    else:  # its pip lives on, and must be waited for
        first.kill()
        first.wait()
        second = begin(clone, "--port", "9000")
        assert "another window" in second.stdout.readline()
    (clone / "stall").unlink()

    assert started(clone, "--port", "9000") in second.communicate(timeout=PATIENCE)[0]
    assert not half_written.exists()

    (clone / "fault").write_text(OFFLINE)
    assert run(clone).strip() == started(clone)
    assert run(clone, "export", "site").strip() == "['export', 'site']"

    # With no network the tests' tools cannot be added, and that must not cost the course.
    said = run(clone, "test")
    assert (
        "No matching distribution found for hatchling" in said and "Trying the newest" not in said
    )
    assert run(clone).strip() == started(clone)

    (clone / "fault").unlink()
    moved = clone.rename(clone.with_name("moved"))
    said = run(moved)
    assert "Setting up" in said and started(moved) in said


@pytest.mark.slow
def test_an_interrupted_set_up_is_mended_from_inside_its_own_venv(clone):
    stop(stalled_set_up(clone))
    (clone / "stall").unlink()
    (half_written := next(clone.glob(".venv/**/site-packages")) / "half-written").touch()
    assert started(clone) in run(clone, python=clone / IN_VENV)
    assert not half_written.exists()


@pytest.mark.slow
def test_it_starts_whatever_pips_settings_and_however_the_pth_file_is_read(clone, monkeypatch):
    home = clone.parent
    settings = f"[global]\nuser = true\nprefix = {home}/away\n[install]\ntarget = {home}/away\n"
    (home / "pip").mkdir()
    for name in ("pip/pip.conf", "pip/pip.ini"):
        (home / name).write_text(settings)
    for name in ("HOME", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("PIP_ROOT", str(home / "away"))
    assert started(clone) in run(clone)
    assert not (home / "away").exists()

    (pointer,) = clone.glob(".venv/**/*knightlib.pth")
    assert pointer.read_bytes().isascii()  # so that every code page reads it alike
    subprocess.run([clone / IN_VENV, "-I", "-c", "import knightlib"], check=True)
    pointer.unlink()  # what Python makes of a hidden one
    assert run(clone).strip() == started(clone)

    shutil.rmtree(next(pointer.parent.glob("knightlib-*.dist-info")))
    said = run(clone)
    assert "Setting up" in said and started(clone) in said


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limit of 4,096 characters")
def test_a_path_that_is_too_long_is_refused_before_any_download(clone):
    deep = clone.parent
    while len(str(deep)) < 3950:
        deep /= "d" * 30
    deep.parent.mkdir(parents=True)
    assert launcher.TOO_LONG in run(clone.rename(deep))
    assert not (deep / IN_VENV).exists()


@pytest.mark.slow
def test_grade_adds_its_extra_once_and_other_versions_serve_if_the_pins_cannot(clone, monkeypatch):
    with zipfile.ZipFile(clone / "box-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("box-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: box\nVersion: 1\n")
        wheel.writestr("box-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("box-1.dist-info/RECORD", "")
    extra = 'Provides-Extra: grade\nRequires-Dist: box; extra == "grade"\n'
    (clone / "METADATA").write_text(FILES["METADATA"] + extra)
    (clone / "constraints.txt").write_text("box==2\n")
    monkeypatch.setenv("PIP_FIND_LINKS", ".")

    assert started(clone) in run(clone) and not list(clone.glob(".venv/**/box-1*"))
    assert "Trying the newest" in run(clone, "grade") and list(clone.glob(".venv/**/box-1*"))
    assert run(clone, "grade").strip() == "['grade']"


def test_new_requirements_call_for_a_new_set_up(clone, monkeypatch):
    monkeypatch.setattr(launcher, "ROOT", clone)
    before = launcher.recipe()
    (clone / "constraints.txt").write_bytes(b"numpy==2.0.0\n")
    assert launcher.recipe() != before


def test_help_sets_nothing_up(clone):
    assert "python run.py test" in run(clone, "--help")
    assert not (clone / ".venv").exists()


def test_an_old_python_gets_a_plain_message():
    ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 4))
    code = "import sys, runpy; sys.version_info = (3, 10); runpy.run_path('run.py')"
    said = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert said.returncode == 1
    assert said.stderr.startswith("The course needs Python 3.11 or newer")

"""`knightlib lessons`, `start`, --help and --version, as a user meets them."""

import errno
import os
import re
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from importlib.metadata import version
from pathlib import Path

import pytest

from knightcourse import main
from knightcourse.notebook import SOURCE, lesson_paths, read
from knightcourse.server import split_flags
from knightlib.practice.catalog import exercise_in
from tools.lab import PATIENCE, private_home, stop, wait_for_port


def files(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def refusal(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main([str(argument) for argument in arguments])
    return stopped.value.code


def test_version_and_help(capsys):
    said = subprocess.check_output([sys.executable, "-m", "knightlib", "--version"], text=True)
    assert said.strip() == f"knightlib {version('knightlib')}"
    main([])
    assert {"start", "lessons", "export"} <= set(capsys.readouterr().out.split())
    assert refusal("start", "--help") == 0
    assert "--solutions" in capsys.readouterr().out
    assert refusal("lessons") == refusal("lesons", "x") == refusal("export", "x", "--port=1") == 2


def test_a_students_copy_has_every_lesson_and_image_and_no_outputs(tmp_path):
    folder = tmp_path / "new" / "mon cours d'été"
    main(["lessons", str(folder)])
    assert lesson_paths()
    for path in lesson_paths():
        copy = read(folder / path.name)
        assert [cell.source for cell in copy.cells] == [cell.source for cell in read(path).cells]
        assert not any(cell.get("outputs") or cell.get("execution_count") for cell in copy.cells)
    assert files(folder / "images") == files(SOURCE / "images")


def test_an_instructors_copy_differs_only_in_its_exercises(tmp_path):
    main(["lessons", str(tmp_path), "--solutions"])
    filled = 0
    for path in lesson_paths():
        for cell, copy in zip(read(path).cells, read(tmp_path / path.name).cells, strict=True):
            if "exercise" in cell.metadata.get("tags", ()):
                assert copy.source.startswith(exercise_in(cell.source).source())
                filled += 1
            else:
                assert copy.source == cell.source
    assert filled


@pytest.mark.parametrize("command", ["lessons", "start", "export"])
@pytest.mark.parametrize("below", ["", "deeper"])
def test_a_file_in_place_of_a_folder(command, below, release, tmp_path):
    release("00_first")
    (file := tmp_path / "notes").write_bytes(b"mine")
    assert f"{file} is a file" in refusal(command, file / below)
    assert file.read_bytes() == b"mine"


def test_an_unwritable_folder(release, tmp_path, monkeypatch):
    release("00_first")
    real_open = Path.open

    def read_only(path, mode="r", *args, **kwargs):  # chmod stops neither root nor Windows
        if "r" not in mode:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return real_open(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", read_only)
    assert refusal("lessons", tmp_path).endswith("Permission denied. Try another folder.")


@pytest.mark.parametrize(
    ("line", "ours"),
    [
        ("start --port 9000", "start"),
        ("start --port=9000 class", "start class"),
        ("start --allow-root class --solutions --browser firefox", "start class --solutions"),
        ("start --only 06,07 --port 9000 --refresh", "start --only 06,07 --refresh"),
    ],
)
def test_other_flags_go_to_jupyterlab(line, ours):
    kept, passed = split_flags(line.split())
    assert kept == ours.split()
    assert passed == [word for word in line.split() if word not in kept]


OLD_SETTINGS = """
c.ServerApp.root_dir = c.ServerApp.preferred_dir = c.FileContentsManager.root_dir = {old!r}
c.ServerApp.notebook_dir = c.NotebookApp.notebook_dir = {old!r}
c.FileContentsManager.preferred_dir = "gone"
c.ServerApp.default_url = c.LabApp.default_url = "/lab/tree/gone"
c.IdentityProvider.token = c.ServerApp.token = c.NotebookApp.token = ""
c.ServerApp.ip = c.NotebookApp.ip = "127.0.0.2"
"""


def test_start_moves_off_a_busy_port_and_asks_for_a_token_whatever_the_settings(tmp_path):
    log, home = tmp_path / "log", private_home(tmp_path)
    (settings := Path(home["JUPYTER_CONFIG_DIR"])).mkdir()
    for app in ("server", "lab", "notebook"):
        text = OLD_SETTINGS.format(old=str(settings))
        (settings / f"jupyter_{app}_config.py").write_text(text, encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as busy, log.open("wb") as out:
        port = busy.getsockname()[1]
        flags = ["--no-browser", "--allow-root", "--port", str(port)]
        process = subprocess.Popen(
            [sys.executable, "-m", "knightlib", "start", *flags],
            cwd=tmp_path,
            env={**os.environ, **home},
            stdout=out,
            stderr=out,
        )
        try:
            deadline = time.monotonic() + PATIENCE
            pattern = rb"(http://127.0.0.1:(\d+)/)lab/tree/00_\w+\.ipynb(\?token=\w+)\s"
            while not (found := re.search(pattern, log.read_bytes())):
                assert process.poll() is None and time.monotonic() < deadline, log.read_bytes()
                time.sleep(0.1)
            url, used, token = (part.decode() for part in found.groups())
            assert int(used) != port
            wait_for_port(int(used))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{url}api/contents{token}") as listing:
                assert lesson_paths()[0].name.encode() in listing.read()
            with pytest.raises(urllib.error.HTTPError, match="403"):
                direct.open(f"{url}api/contents")
        finally:
            stop(process)
    assert (tmp_path / "my-course" / lesson_paths()[0].name).exists()


def test_the_box_and_the_live_site_can_import_the_package_without_jupyter():
    code = "import sys; sys.modules.update(nbformat=None, zmq=None); import knightcourse"
    subprocess.run([sys.executable, "-c", code], check=True)

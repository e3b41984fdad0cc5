"""The live site's handling of a student's work, in Node.js: the zips that it makes and takes."""

import json
import os
import shutil
import subprocess
import zipfile

import pytest

from knightcourse.live.site import HERE
from knightlib.practice import progress

FILES = {"06_queens.ipynb": '{"cells": []}', "notes/café 皇后.txt": "Zoë", "é.txt": ""}
LISTED = "(await filesIn(chosen)).map(([name, bytes]) => [name, new TextDecoder().decode(bytes)])"


@pytest.fixture
def node(tmp_path):
    """Gives the value of an expression. In it, `chosen` is work.zip, if that has been made."""
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Node.js")
    shutil.copytree(HERE / "static", tmp_path, dirs_exist_ok=True)
    (tmp_path / "package.json").write_text('{"type": "module"}')

    def value_of(expression):
        script = f"""
            import * as fs from "node:fs";
            globalThis.self = globalThis;
            const {{ filesIn }} = await import("./work.js");
            const {{ zip }} = await import("./zip.js");
            const chosen = fs.existsSync("work.zip")
              && new File([fs.readFileSync("work.zip")], "work.zip");
            const value = await (async () => {expression})().catch((error) => error.message);
            console.log(JSON.stringify(value ?? null));"""
        (tmp_path / "main.js").write_text(script, encoding="utf-8")
        return json.loads(subprocess.check_output(["node", "main.js"], cwd=tmp_path))

    return value_of


def packed(folder, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(folder / "work.zip", "w", method) as archive:
        archive.writestr("notes/", "")
        for name, text in FILES.items():
            archive.writestr(name, text)
    return folder / "work.zip"


def test_the_download_is_an_ordinary_zip(node, tmp_path):
    files = f"Object.entries({json.dumps(FILES)}).map(([n, t]) => [n, new TextEncoder().encode(t)])"
    node(f"fs.writeFileSync('work.zip', new Uint8Array(await zip({files}).arrayBuffer()))")
    with zipfile.ZipFile(tmp_path / "work.zip") as archive:
        assert {name: archive.read(name).decode() for name in archive.namelist()} == FILES


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_zip_is_put_back_whole(method, node, tmp_path):
    packed(tmp_path, method)
    assert dict(node(LISTED)) == FILES


def test_names_as_macos_and_powershell_write_them(node, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "work.zip", "w") as archive:
        archive.writestr("notes|caf__.txt", "a")
        archive.writestr("b.txt", "b")
    path.write_bytes(path.read_bytes().replace(b"|caf__", "\\café".encode()))
    assert dict(node(LISTED)) == {"notes/café.txt": "a", "b.txt": "b"}


def test_a_damaged_zip_is_refused(node, tmp_path):
    whole = (path := packed(tmp_path)).read_bytes()
    path.write_bytes(whole.replace(b"cells", b"calls"))
    assert node(LISTED) == "06_queens.ipynb is damaged"
    path.write_bytes(whole[:-40])
    assert node(LISTED) == "it is not a whole zip file"


def test_every_kind_of_progress_file_is_put_back_as_progress_but_a_backup_is_not(node, tmp_path):
    ends = [".json", " (1).json", ".to-add-1-a.json", "-backup-1.json"]
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
        for end in ends:
            archive.writestr(f"knightlib-progress{end}", "")
    names = [name for name, _ in node(LISTED)]
    assert names == [*[progress.NAME] * 3, "knightlib-progress-backup-1.json"]

"""Real JupyterLab in Chromium, set up as `knightlib start` does it, for tests and screenshots.

    from tools.lab import open_lab

    with open_lab() as lab:
        lab.open(["import ipywidgets", "ipywidgets.IntSlider()"])  # or a notebook's Path
        lab.run_all()
        lab.output(1).locator(".noUi-handle").click()  # a Playwright locator; lab.page is the page
        assert lab.evaluate("1 + 1") == "2"  # asks the notebook's kernel
        lab.theme("dark")
        lab.output(1).screenshot(path="slider.png")
        assert not lab.errors

The course folder, home folder, settings and progress file are all temporary.
"""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from nbformat import NotebookNode, v4
from playwright.sync_api import (
    Browser,
    ConsoleMessage,
    Locator,
    Page,
    ViewportSize,
    sync_playwright,
)

from knightcourse.notebook import KERNELSPEC, as_bytes

PATIENCE = 180  # seconds; long, for busy machines
_LAUNCH = "import sys; from knightcourse.server import launch; launch('.', sys.argv[1:])"
_PANEL = "window.jupyterapp.shell.currentWidget"
_CLOSE_ALL = """async () => {
    const app = window.jupyterapp;
    if (document.fullscreenElement) await document.exitFullscreen();
    if (document.querySelector(".jp-Deck")) await app.commands.execute("deck:stop");
    await app.serviceManager.sessions.shutdownAll();
    for (const widget of [...app.shell.widgets("main")]) widget.dispose();
}"""
_LATE = re.compile("debugger|Throttler")  # JupyterLab's complaints about the last notebook
_LOOK = """() => [
    document.body.dataset.jpThemeName, window.jupyterapp.shell.mode,
    JSON.stringify(document.querySelector("#jp-main-dock-panel").getBoundingClientRect()),
    document.querySelectorAll(".jp-Dialog, .Toastify__toast, iframe").length,
]"""


class NoBrowser(RuntimeError):
    """The browser is not installed."""


@contextmanager
def chromium() -> Iterator[Browser]:
    """Headless Chromium: KNIGHTLIB_CHROMIUM, or the one on PATH, or Playwright's own."""
    with sync_playwright() as playwright:
        names = ["chromium", "chromium-browser", playwright.chromium.executable_path]
        if chosen := os.environ.get("KNIGHTLIB_CHROMIUM"):
            names = [chosen]
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            raise NoBrowser(
                "No Chromium found. Install your system's chromium package, or run "
                f"`{sys.executable} -m playwright install chromium`, or set KNIGHTLIB_CHROMIUM."
            )
        browser = playwright.chromium.launch(executable_path=path, timeout=PATIENCE * 1000)
        try:
            yield browser
        finally:
            browser.close()


@dataclass
class Server:
    url: str
    token: str
    folder: Path  # what JupyterLab shows
    home: Path  # holds the settings, the progress file and server.log

    @property
    def progress(self) -> Path:
        return self.home / "progress.json"

    def api(self, path: str, method: str = "GET") -> Any:
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}/api/{path}", headers=headers, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def stop_kernels(self) -> None:
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")


def private_home(home: Path) -> dict[str, str]:
    """Environment variables that keep Jupyter, matplotlib and progress inside one folder."""
    return {
        **{name: str(home) for name in ("HOME", "USERPROFILE")},
        **{
            name: str(home / name.lower())
            for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "MPLCONFIGDIR")
        },
        "KNIGHTLIB_PROGRESS": str(home / "progress.json"),
    }


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serve(command: Sequence[str | Path] = (sys.executable, "-c", _LAUNCH)) -> Iterator[Server]:
    """JupyterLab on a free port of this machine. The command is run in an empty folder."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        port = free_port()
        folder, home = Path(scratch, "course"), Path(scratch, "home")
        folder.mkdir()
        home.mkdir()
        server = Server(f"http://127.0.0.1:{port}", secrets.token_hex(16), folder, home)
        flags = ["--no-browser", "--allow-root", "--expose-app-in-browser", "--ip=127.0.0.1"]
        env = {**os.environ, **private_home(home), "JUPYTER_TOKEN": server.token}
        log = home / "server.log"
        with log.open("wb") as out:
            process = subprocess.Popen(
                [*command, *flags, f"--port={port}", "--port-retries=0"],
                cwd=folder,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=out,
            )
        try:
            deadline = time.monotonic() + PATIENCE
            while b"is running at" not in log.read_bytes():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError("JupyterLab did not start:\n" + log.read_text("utf-8"))
                time.sleep(0.1)
            wait_for_port(port)
            yield server
        finally:
            stop(process)


def wait_for_port(port: int) -> None:
    """Jupyter prints its address a moment before it listens there."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise RuntimeError(f"Nothing listens on port {port}.")


def stop(process: subprocess.Popen[Any]) -> None:
    """End a process and all that it started."""
    family = [psutil.Process(process.pid)] if process.poll() is None else []
    for member in family:  # hold each one still first, or it could start another unseen
        with suppress(psutil.NoSuchProcess):
            member.suspend()
            family += member.children()
    for member in reversed(family):
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()


def watch_errors(page: Page) -> list[str]:
    """A list that collects the page's console errors and uncaught exceptions."""
    errors: list[str] = []

    def logged(message: ConsoleMessage) -> None:
        if message.type == "error":
            errors.append(f"{message.text} ({message.location['url'][:120]})")

    page.on("console", logged)
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    return errors


class Lab:
    """One browser tab, with default settings and no progress. Cells are counted from 0."""

    def __init__(self, browser: Browser, server: Server, width: int = 1280, height: int = 900):
        self.server = server
        self._size = ViewportSize(width=width, height=height)
        self.page = browser.new_page(viewport=self._size)
        self.page.set_default_timeout(PATIENCE * 1000)
        self.errors = watch_errors(self.page)
        self.name = ""
        self._first_look: list[Any] = []  # how the page looked, when it was first loaded
        self._is_clear = False
        shutil.rmtree(server.home / "jupyter_config_dir" / "lab", ignore_errors=True)
        server.progress.unlink(missing_ok=True)

    def open(self, cells: Path | Sequence[str | NotebookNode]) -> None:
        """Open a copy of a notebook (with its images), or a new one of code or nbformat cells."""
        if isinstance(cells, Path):
            self.name, content = cells.name, cells.read_bytes()
            if (images := cells.parent / "images").is_dir():
                shutil.copytree(images, self.server.folder / "images", dirs_exist_ok=True)
        else:
            nodes = [v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
            self.name = f"scratch-{secrets.token_hex(4)}.ipynb"
            content = as_bytes(v4.new_notebook(cells=nodes, metadata={"kernelspec": KERNELSPEC}))
        (self.server.folder / self.name).write_bytes(content)
        if self._is_clear:
            self._is_clear = False
            self.command("docmanager:open", path=self.name)
            self.page.wait_for_function(f"{_PANEL}?.sessionContext")
            self._wait_for_kernel()
            self.errors[:] = [error for error in self.errors if not _LATE.search(error)]
        else:
            self.visit(self.name)

    def visit(self, name: str) -> None:
        """Load the page afresh on a notebook that is in the server's folder."""
        self.name = name
        self._is_clear = False
        workspace = f"{self.server.url}/lab/workspaces/{secrets.token_hex(4)}"
        self.page.goto(f"{workspace}/tree/{name}?token={self.server.token}")
        self.page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        self._wait_for_kernel()
        self.page.evaluate("window.jupyterapp.shell.collapseLeft()")
        self._first_look = self._first_look or self._look()

    def command(self, name: str, **args: Any) -> None:
        """Run a JupyterLab command, such as "docmanager:save", and wait for it."""
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, args])

    def select(self, index: int) -> None:
        self.page.evaluate(f"index => {{ {_PANEL}.content.activeCellIndex = index }}", index)

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")
        self.settle()

    def run(self, index: int, source: str | None = None) -> None:
        """Run one cell, first replacing its source if one is given."""
        self.select(index)
        if source is not None:
            script = f"text => {_PANEL}.content.activeCell.model.sharedModel.setSource(text)"
            self.page.evaluate(script, source)
        self.command("notebook:run-cell")
        self.settle()

    def evaluate(self, expression: str) -> str:
        """The repr of a Python expression in the notebook's kernel."""
        script = f"""async value => {{
            const request = {{ code: "", silent: true, user_expressions: {{ value }} }};
            const reply = await {_PANEL}.sessionContext.session.kernel.requestExecute(request).done;
            return reply.content.user_expressions.value;
        }}"""
        value = self.page.evaluate(script, expression)
        if value["status"] != "ok":
            raise RuntimeError(f"{value['ename']}: {value['evalue']}")
        return value["data"]["text/plain"]

    def settle(self) -> None:
        """Wait until the kernel has dealt with all that it was sent, and widgets are drawn."""
        self.evaluate("0")
        self.page.wait_for_function(
            """![...document.querySelectorAll(".jp-OutputArea-output")]
                .some(output => output.textContent === "Loading widget...")"""
        )
        self.page.wait_for_timeout(300)

    def restart(self) -> None:
        self.page.evaluate(f"{_PANEL}.sessionContext.restartKernel()")
        self._wait_for_kernel()

    def theme(self, name: str) -> None:
        """Switch to "light" or "dark"."""
        theme = f"JupyterLab {name.title()}"
        self.command("apputils:change-theme", theme=theme)
        self.page.locator(f"body[data-jp-theme-name='{theme}']").wait_for(state="attached")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def cell(self, index: int) -> Locator:
        return self.page.locator(".jp-Notebook .jp-Notebook-cell").nth(index)

    def output(self, index: int) -> Locator:
        return self.cell(index).locator(".jp-Cell-outputArea")

    def present(self) -> None:
        """Start the slide deck at its first slide."""
        self.select(0)
        self.command("deck:start")
        self.page.locator(".jp-Deck .jp-deck-mod-visible").first.wait_for()
        self.page.wait_for_timeout(1500)  # the deck closes the side panels after a second
        self.cell(0).focus()

    def clear(self) -> bool:
        """Close every notebook, and forget all progress. Say whether the page is as good as new."""
        if not self.page.evaluate("Boolean(window.jupyterapp)"):
            return False
        self.page.evaluate(_CLOSE_ALL)
        self.server.stop_kernels()
        self.server.progress.unlink(missing_ok=True)
        if self.page.locator("body[data-jp-theme-light=false]").count():
            self.theme("light")
        self.page.set_viewport_size(self._size)
        self.page.mouse.move(0, 0)
        self._is_clear = self._look() == self._first_look
        self.errors.clear()  # JupyterLab complains of a notebook that is closed so abruptly
        return self._is_clear

    def _look(self) -> list[Any]:
        self.page.wait_for_timeout(100)  # for a change of layout to be drawn
        return [*self.page.evaluate(_LOOK), len(self.page.context.pages)]

    def close(self) -> None:
        self.page.context.close()
        self.server.stop_kernels()

    def _wait_for_kernel(self) -> None:
        kernel = f"{_PANEL}.sessionContext.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'")
        self.evaluate("0")


@contextmanager
def open_lab(width: int = 1280, height: int = 900) -> Iterator[Lab]:
    """A server, a browser and one tab, all closed afterwards."""
    with serve() as server, chromium() as browser:
        yield Lab(browser, server, width, height)

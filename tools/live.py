"""The course in a browser, as `knightlib export --live` builds it, for tests and benchmarks."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext

from .lab import PATIENCE, Lab, watch_errors

PYODIDE = "pyodide@314.0.8"


def small_pyodide(folder: Path) -> Path:
    """Pyodide's core from npm, and numpy from pip. It has no matplotlib, pillow or scipy."""
    pack = [shutil.which("npm") or "npm", "pack", "--silent", PYODIDE]
    subprocess.run(pack, cwd=folder, check=True, capture_output=True)
    pyodide = folder / "pyodide"
    pyodide.mkdir()
    with tarfile.open(next(folder.glob("pyodide-*.tgz"))) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                (pyodide / Path(member.name).name).write_bytes(file.read())
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    download += ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--pre", "numpy"]
    subprocess.run(download, cwd=pyodide, check=True, capture_output=True)
    wheel, listing = next(pyodide.glob("numpy-*.whl")), pyodide / "pyodide-lock.json"
    lock = json.loads(listing.read_bytes())
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    lock["packages"]["numpy"] |= {"file_name": wheel.name, "sha256": digest}
    listing.write_text(json.dumps(lock), encoding="utf-8")
    return pyodide


@dataclass
class Host:
    url: str
    sent: list[tuple[str, int]]  # each path that was asked for, and its size; 0 if there is none

    def student(self, browser: Browser) -> BrowserContext:
        """A browser with empty storage. A request for any other machine comes here, and fails."""
        return browser.new_context(proxy={"server": self.url, "bypass": "127.0.0.1"})


@contextmanager
def host(folder: Path) -> Iterator[Host]:
    """A plain static host on this machine. Like Pyodide's, it lets other sites use its files."""
    sent: list[tuple[str, int]] = []

    class Handler(SimpleHTTPRequestHandler):
        def send_header(self, keyword: str, value: str) -> None:
            super().send_header(keyword, value)
            if keyword == "Content-Length":
                super().send_header("Access-Control-Allow-Origin", "*")
                sent.append((self.path, int(value) * Path(self.translate_path(self.path)).exists()))

        def handle(self) -> None:
            with suppress(ConnectionError):  # a tab was closed
                super().handle()

        def log_message(self, format: str, *args: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), partial(Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Host(f"http://127.0.0.1:{server.server_port}", sent)
        finally:
            server.shutdown()


class Live(Lab):
    """A tab on an exported site. Tabs of one context share their storage."""

    def __init__(self, context: BrowserContext, site: str) -> None:
        self.site, self.page = site, context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.errors = watch_errors(self.page)
        self.status = self.page.locator("#kl-bar [role=status]")

    def visit(self, name: str) -> None:
        self.page.goto(f"{self.site}/live/lab/index.html?path={name}")
        self.wait_for(name)

    def wait_for(self, name: str) -> None:
        """Wait until a notebook is on show and has a kernel, which may still be loading."""
        script = """name => {
            const panel = window.jupyterapp?.shell.currentWidget;
            return panel?.context?.path === name && panel.sessionContext.isReady
                && panel.sessionContext.session?.kernel?.connectionStatus === "connected";
        }"""
        self.page.wait_for_function(script, arg=name)

    def notebooks(self) -> list[str]:
        """The names of those that are open."""
        script = "[...window.jupyterapp.shell.widgets('main')].map(each => each.context?.path)"
        return [name for name in self.page.evaluate(script) if name]

    def add(self, source: str) -> int:
        """Run a new last cell, and return its place."""
        script = """source => {
            const cells = window.jupyterapp.shell.currentWidget.model.sharedModel;
            cells.addCell({ cell_type: "code", source, metadata: { trusted: true } });
            return cells.cells.length - 1;
        }"""
        self.run(index := self.page.evaluate(script, source))
        return index

    def cells(self) -> list[dict[str, Any]]:
        """The notebook's cells, as they would be saved."""
        return self.page.evaluate("window.jupyterapp.shell.currentWidget.model.toJSON().cells")

    def text(self, index: int) -> str:
        """A cell's output, as plain text."""
        return "".join(
            "".join(output.get("text") or output.get("data", {}).get("text/plain") or str(output))
            for output in self.cells()[index]["outputs"]
        )

    def execute(self, code: str) -> tuple[str, str]:
        """Run code outside the notebook. Return its text and HTML, and its error if it had one."""
        script = """async code => {
            const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
            const [request, shown, errors] = [kernel.requestExecute({ code }), [], []];
            request.onIOPub = ({ content: { text, data, ename, evalue } }) => {
                shown.push(text, data?.["text/plain"], data?.["text/html"]?.slice(0, 2000));
                if (ename) errors.push(`${ename}: ${evalue}`);
            };
            await request.done;
            return [shown.join(""), errors.join("")];
        }"""
        shown, error = self.page.evaluate(script, code)
        return shown, error

    def settle(self) -> None:
        self.page.evaluate(
            """async () => { await window.jupyterapp.shell.currentWidget.sessionContext.session
                .kernel.requestIsComplete({ code: "" }) }"""
        )

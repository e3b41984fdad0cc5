"""The system's own Firefox and WebKit, on Linux. Playwright drives only its patched builds.

Both drivers have WebDriver's find_element and execute_script, and here both have `get` too.
"""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .lab import PATIENCE, NoBrowser, free_port, stop


def program(*names: str, package: str) -> str:
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise NoBrowser(f"No {names[0]} found. On Debian: sudo apt install {package}")


@contextmanager
def firefox() -> Iterator[Any]:
    """Through Marionette, which is built into Firefox: Debian has no geckodriver."""
    path = program("firefox-esr", "firefox", package="firefox-esr")
    from marionette_driver.marionette import Marionette

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        port = free_port()
        Path(home, "user.js").write_bytes(f'user_pref("marionette.port", {port});'.encode())
        command = [path, "--headless", "--marionette", "--no-remote", "--profile", home]
        process = subprocess.Popen(command, env={**os.environ, "HOME": home})
        try:
            driver = Marionette(port=port, startup_timeout=PATIENCE)
            driver.start_session()
            driver.get = driver.navigate
            yield driver
            driver.delete_session()
        finally:
            stop(process)


@contextmanager
def webkit() -> Iterator[Any]:
    """WebKitGTK, which shares Safari's engine. It needs a screen, so it gets a virtual one."""
    path = program("WebKitWebDriver", package="webkit2gtk-driver")
    command = [program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    from selenium.webdriver import WebKitGTK, WebKitGTKService

    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen,
    ):
        try:
            assert screen.stdout
            display = f":{screen.stdout.readline().strip()}"
            env = {**os.environ, "HOME": home, "DISPLAY": display, "GDK_BACKEND": "x11"}
            with WebKitGTK(service=WebKitGTKService(path, env=env)) as driver:
                yield driver
        finally:
            screen.terminate()

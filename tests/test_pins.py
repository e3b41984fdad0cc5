"""constraints.txt has a wheel of everything, for each system and Python that the docs claim.

pip cannot tell: it reads a requirement's conditions for the system that it is running on. uv can.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Windows on Arm": "aarch64-pc-windows-msvc",
    "Intel Mac": "x86_64-apple-darwin",
    "Apple silicon Mac": "aarch64-apple-darwin",
    "Linux": "x86_64-manylinux_2_28",
    "Linux on Arm": "aarch64-manylinux_2_28",
}
CLAIMED = [
    (system, python)
    for system in SYSTEMS
    for python in ("3.11.0", "3.12.0", "3.13.0", "3.14.0")
    if (system, python) != ("Windows on Arm", "3.11.0")  # PyYAML has no wheel for it
]


@pytest.mark.parametrize(("system", "python"), CLAIMED)
def test_the_pins_resolve_to_wheels(system, python, package_index):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--no-config"]
    command += ["--constraint=constraints.txt", "--only-binary=:all:", f"--python={sys.executable}"]
    command += [f"--python-platform={SYSTEMS[system]}", f"--python-version={python}"]
    command += ["--no-annotate", "--no-header", "--quiet"]
    env = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": "13.0"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").split()
    assert done.stdout and not set(done.stdout.split()) - set(pins)

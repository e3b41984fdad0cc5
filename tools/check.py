"""Every check and test, in the Python that runs this file. `python run.py test` ends up here.

--slow adds the slow tests. With any other argument, only pytest runs, and is given them all.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTEST = [sys.executable, "-m", "pytest"]


def run(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def npm_script(name: str) -> bool | None:
    """Run a script of package.json. None if it cannot run here, which in CI is a failure."""
    npm = shutil.which("npm")
    install = ("install", "--no-audit", "--no-fund", "--no-package-lock")
    wanted = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    installed = all((ROOT / "node_modules" / package).exists() for package in wanted)
    if npm and (installed or run(npm, *install)):
        return run(npm, "run", "--silent", name)
    print("This check needs Node.js 20.19 or newer, and the network once.")
    return False if os.environ.get("CI") else None


def main() -> None:
    arguments = sys.argv[1:]
    if arguments not in ([], ["--slow"]):
        sys.exit(not run(*PYTEST, *arguments))
    whole_suite = ["--numprocesses=2", "--dist=worksteal", "--durations=10", *arguments]
    checks = {
        "ruff check": lambda: run(sys.executable, "-m", "ruff", "check"),
        "ruff format": lambda: run(sys.executable, "-m", "ruff", "format", "--check"),
        "mypy": lambda: run(sys.executable, "-m", "mypy"),
        "eslint": lambda: npm_script("lint"),
        "prettier": lambda: npm_script("format-check"),
        "pytest": lambda: run(*PYTEST, *whole_suite),
    }
    results = []
    for name, check in checks.items():
        print(f"\n== {name}", flush=True)
        started = time.perf_counter()
        verdict = {True: "passed", False: "FAILED", None: "skipped"}[check()]
        results.append(f"{name:12} {verdict:8}{time.perf_counter() - started:5.0f} s")
    print("", *results, sep="\n")
    sys.exit(any("FAILED" in result for result in results))


if __name__ == "__main__":
    main()

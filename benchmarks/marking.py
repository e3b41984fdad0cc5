"""A first check, and what it would cost with no late imports: python -m benchmarks.marking"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
TIMED = """
import sys, time, IPython  # a notebook has IPython already
started = time.process_time()
{early}
from knightlib import figures, practice, widgets
def digit_count(number, base):
    return 1 if number < base else 1 + digit_count(number // base, base)
assert "Right" in practice.check("06-digits", digit_count)._repr_html_()
print(time.process_time() - started, len(sys.modules))
"""
EARLY = {
    "as it is": "",
    "with the widgets imported first": "import knightlib.widgets.public",
    "with matplotlib imported first": "import matplotlib.pyplot",
}


def first_check(early: str, scratch: str) -> tuple[float, int]:
    """Processor seconds and modules loaded: the best of five runs, each in a new Python."""
    env = os.environ | {"PYTHONPATH": str(ROOT), "KNIGHTLIB_PROGRESS": scratch}
    command = [sys.executable, "-c", TIMED.format(early=early)]
    runs = [subprocess.check_output(command, cwd=ROOT, env=env).split() for _ in range(5)]
    return min((float(seconds), int(modules)) for seconds, modules in runs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        costs = {name: first_check(early, folder) for name, early in EARLY.items()}
    for name, (seconds, modules) in costs.items():
        ratio = seconds / costs["as it is"][0]
        print(f"{name}: {seconds:.3f} s ({ratio:.1f} times), {modules} modules")

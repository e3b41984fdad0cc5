"""Import `practice` and mark one answer, now and in an old commit: python -m benchmarks.marking"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
THEN = "17442cd"
TIMED = """
import sys, time
started = time.process_time()
from knightlib import practice
def digit_count(number, base):
    return 1 if number < base else 1 + digit_count(number // base, base)
assert practice.check("06-digits", digit_count).kind == "right"
print(time.process_time() - started, len(sys.modules))
"""


def first_check(tree: Path, scratch: Path) -> tuple[float, int]:
    """Processor seconds and modules loaded: the best of five runs, each in a new Python."""
    env = os.environ | {"PYTHONPATH": str(tree), "KNIGHTLIB_PROGRESS": str(scratch)}
    command = [sys.executable, "-c", TIMED]
    runs = [subprocess.check_output(command, cwd=tree, env=env).split() for _ in range(5)]
    return min((float(seconds), int(modules)) for seconds, modules in runs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        archive = subprocess.check_output(["git", "archive", THEN, "knightlib"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(scratch, filter="data")
        then, now = first_check(scratch, scratch), first_check(ROOT, scratch)
    for name, (seconds, modules) in {THEN: then, "now": now}.items():
        print(f"{name}: {seconds:.3f} s, {modules} modules")
    print(f"now takes {now[0] / then[0]:.2f} of the time")

"""How long the command takes to write ninety papers and their keys: python -m benchmarks.exam"""

import os
import subprocess
import sys
import tempfile

TARGET = 60  # seconds


def seconds_for(*flags: str) -> float:
    """The command's processor time, with Python's start. Windows does not report it."""
    before = sum(os.times()[2:4])
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "knightlib", "exam", folder, *flags]
        subprocess.run(command, check=True, capture_output=True)
    return sum(os.times()[2:4]) - before


if __name__ == "__main__":
    for only in ("all", "06,12"):
        one = seconds_for("--versions", "1", "--seed", "1", "--only", only)
        ninety = seconds_for("--versions", "90", "--seed", "1", "--only", only)
        print(
            f"--only {only}: ninety papers in {ninety:.1f} s, which is {ninety / TARGET:.2f} of "
            f"the target, and {ninety / one:.1f} times one paper's time"
        )

"""Marking a class, against running each notebook: python -m benchmarks.grade [COPIES [MORE]]

Both ways run one notebook on each core. Then memory is measured on MORE copies; 0 skips that.
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

import psutil

from knightcourse import notebook
from knightcourse.copies import fresh_copy
from knightlib.practice.catalog import exercise_in
from tools.release import solved_by

JOBS = os.cpu_count() or 1


def make_class(folder: Path, copies: int) -> None:
    """Copies of lesson 06 with their outputs. One answer in six is a mistake, and one is blank."""
    [path] = [path for path in notebook.lesson_paths() if path.name.startswith("06")]
    folder.mkdir()
    blank, solved, copy = notebook.read(path), fresh_copy(path, solutions=True), notebook.read(path)
    places = [i for i, cell in enumerate(copy.cells) if "exercise" in cell.metadata.get("tags", ())]
    for student in range(copies):
        for turn, index in enumerate(places, student):
            exercise, code = exercise_in(blank.cells[index].source), solved.cells[index].source
            if turn % 6 == 0:
                code = blank.cells[index].source
            elif turn % 6 == 1 and exercise.mistakes:
                sample = exercise.mistakes[turn // 6 % len(exercise.mistakes)].sample
                code = code.replace(exercise.source(), exercise.source(sample))
            copy.cells[index].source = code
        (folder / f"{student:04}.ipynb").write_bytes(notebook.as_bytes(copy))


def by_nbclient(path: Path) -> set[str]:
    return solved_by(notebook.read(path))


def by_grade(folder: Path) -> tuple[list[set[str]], float]:
    """What each student got right, and the most megabytes that all the processes held at once."""
    out, peak = folder.with_suffix(".out"), 0
    command = ["-m", "knightlib", "grade", str(folder), "--out", str(out), "--jobs", str(JOBS)]
    grader = psutil.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
    while grader.poll() is None:
        with suppress(psutil.Error):
            family = [grader, *grader.children(recursive=True)]
            # A child that has not yet started its own program would count its parent's memory.
            sizes = [
                p.memory_info().rss for p in family if p is grader or "grade" not in p.cmdline()
            ]
            peak = max(peak, sum(sizes))
        time.sleep(0.1)
    with (out / "marks.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    return [
        {name for name in row if "-" in name and row[name] == "1"} for row in rows
    ], peak / 2**20


def children_time() -> float:
    return os.times().children_user + os.times().children_system


def main(copies: int = 90, more: int = 900) -> None:
    with tempfile.TemporaryDirectory() as name:
        small, large = Path(name, "small"), Path(name, "large")
        make_class(small, copies)
        started, before = time.perf_counter(), children_time()
        marks, memory = by_grade(small)
        ours, our_work = time.perf_counter() - started, children_time() - before
        with ProcessPoolExecutor(JOBS, get_context("spawn")) as pool:
            plain = list(pool.map(by_nbclient, sorted(small.iterdir())))
        theirs = time.perf_counter() - started - ours
        print(f"{copies} copies on {JOBS} cores: grade {ours:.1f} s, nbclient {theirs:.1f} s")
        print(f"{theirs / ours:.1f} times as fast; the same marks: {marks == plain}")
        if our_work:  # Windows does not count it
            print(f"{(children_time() - before) / our_work - 1:.1f} times by processor time")
        print(f"Memory: {memory:.0f} MB for {copies}")
        if more:
            make_class(large, more)
            print(f"Memory: {by_grade(large)[1]:.0f} MB for {more}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

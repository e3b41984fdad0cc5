"""The process that runs one student's code. It logs each step before taking it.

`supervisor` writes its job, and reads its log: one line of JSON for each step or outcome.
"""

import json
import os
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Event, Thread
from typing import Any

import psutil

from knightlib.practice.catalog import exercise_named
from knightlib.practice.homework import load

from .answers import Killed, best, judge
from .statements import Program, parse


def work(folder: Path) -> None:
    job = json.loads((folder / "job.json").read_bytes())
    Thread(target=leave_after, args=[psutil.Process(job["grader"])], daemon=True).start()
    log = (folder / "log.jsonl").open("a", encoding="ascii", buffering=1)
    homework = load(Path(job["homework"])) if job["homework"] else None
    set_here = {each.id: each for each in homework.exercises()} if homework else {}
    os.chdir(folder / "work")
    sys.path.append(os.getcwd())

    def say(**news: Any) -> None:
        log.write(json.dumps(news) + "\n")

    def announce(step: str, is_marking: bool) -> None:
        if step in job["killed"]:
            raise Killed(job["killed"][step])
        say(step=step, is_marking=is_marking, started=time.process_time())

    @cache
    def program(name: str) -> Program:
        return parse(name, job["code"].get(name, []))

    for name, tries in job["exercises"].items():
        exercise = set_here[name] if homework else exercise_named(name)
        announce(f"reading {name}", True)
        lesson, outcomes = program(f"lesson {name[:2]}"), []
        for number in reversed(tries):  # a fresh copy must not hide the work in an earlier one
            student = program(f"notebook {number}")
            outcome = judge(
                exercise, student, lesson, announce, checked=name not in job["unchecked"]
            )
            outcomes.append(outcome._replace(notebook=number))
            if outcome.is_attempt:
                break
        say(exercise=name, outcome=best(outcomes))


def leave() -> None:
    """End this process and those that it started, without waiting for a student's threads."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    os._exit(0)


def leave_after(grader: psutil.Process) -> None:
    """If the grader is killed, nothing else would stop an endless loop."""
    while grader.is_running():
        Event().wait(1)
    leave()


if __name__ == "__main__":
    work(Path(sys.argv[1]))
    leave()

"""Mark each student's work, several at once. Each worker judges, and a box of its own runs."""

import multiprocessing
import pickle
import re
import signal
import tempfile
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any

from knightlib.practice.catalog import exercise_named
from knightlib.practice.exercise import Exercise
from knightlib.practice.homework import load
from knightlib.practice.marking import Key, key_to
from knightlib.practice.values import same

from .. import Refused
from ..assign import written_answers
from .box import kit
from .box.process import Box
from .box.wire import LARGEST, decode, encode
from .notebook_run import NotebookRun
from .outcome import KINDS, Marked, Outcome
from .scheme import Scheme, exercises_in
from .unpacking import Notebook, Work

ABSENT = Outcome("missing", "This exercise is not in the work that was handed in.")
_stop: Any = None  # in a worker: set when the run is abandoned


def mark_all(
    works: Iterable[Work], scheme: Scheme, seconds: float, jobs: int
) -> Generator[Marked, None, None]:
    """The marks of each, in order. Only a few works are held at a time."""
    for exercise in scheme.exercises if scheme.homework else ():
        _refuse_unless_plain(exercise)
    context = multiprocessing.get_context("spawn")  # the same on every system
    stop = context.Event()
    with tempfile.TemporaryDirectory(prefix="knightlib-", ignore_cleanup_errors=True) as folder:
        kit.lay_out(Path(folder))
        mark = partial(_mark, scheme.file, tuple(scheme.ids), Path(folder), seconds)
        pool = ProcessPoolExecutor(jobs, context, _start_worker, (stop,))
        waiting = deque[Future[Marked]]()
        try:
            for work in works:
                waiting.append(pool.submit(mark, work))
                if len(waiting) > 4 * jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _refuse_unless_plain(exercise: Exercise) -> None:
    """Otherwise a right answer would get a nought on its way through the wall."""
    key = key_to(exercise)
    results = [] if exercise.judge else key.results + key.drawn_results
    try:
        fits = b"<run_path>" not in pickle.dumps(exercise.arguments() + key.drawn)
        text = encode(results)
        fits = fits and len(text) < LARGEST // 2 and same(decode(text), results)
    except (pickle.PicklingError, AttributeError, TypeError):
        fits = False
    if not fits:
        raise Refused(
            f"{exercise.id} cannot be marked in the box. Its cases and results must be plain data, "
            f"such as numbers, text, lists, sets and dicts, of under {LARGEST // 2**21} MB."
        )


def _start_worker(stop: Any) -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the grader to answer


@cache
def _scheme(file: Path | None, ids: tuple[str, ...]) -> tuple[Scheme, dict[str, Key]]:
    """A worker makes the scheme again, since its judges cannot be sent."""
    homework = load(file) if file else None
    if homework:
        exercises = [each for each in homework.exercises() if each.id in ids]
    else:
        exercises = list(map(exercise_named, ids))
    return Scheme(exercises, homework, file), {each.id: key_to(each) for each in exercises}


def _mark(file: Path | None, ids: tuple, folder: Path, seconds: float, work: Work) -> Marked:
    scheme, keys = _scheme(file, ids)
    start = partial(Box, kit.find_deno(), folder, _stop)
    outcomes = dict.fromkeys(ids, ABSENT)
    notes = list(work.notes)
    for exercises in scheme.by_notebook():
        held = _holding(exercises, scheme, work.notebooks)
        counting: dict[str, Notebook] = {}
        # The latest counts, but a fresh copy must not hide the work in an earlier one.
        for _, equally_late in groupby(reversed(held), key=lambda notebook: notebook.when):
            left = {
                each.id: keys[each.id] for each in exercises if not outcomes[each.id].is_attempt
            }
            for notebook in equally_late if left else ():
                run = NotebookRun(scheme, left, notebook, seconds)
                for name, outcome in run.outcomes(start, work.files).items():
                    if outcome.rank < outcomes[name].rank:
                        outcomes[name], counting[name] = outcome, notebook
                notes += run.notes[:20]
        if len(held) > 1:
            notes += _which_count(held, counting, outcomes)
    written: dict[str, str] = {}
    if scheme.homework:
        for notebook in work.notebooks:
            written |= written_answers(scheme.homework, notebook.cells)
    if work.notebooks:
        notes += _gaps(outcomes, work.notebooks)
    return Marked(outcomes, written, list(dict.fromkeys(notes)))


def _holding(
    exercises: list[Exercise], scheme: Scheme, notebooks: list[Notebook]
) -> list[Notebook]:
    """The notebooks that name these exercises. Failing that, those that may hold their answers."""
    answers = "|".join(exercise.name for exercise in exercises)
    defines = re.compile(rf"^(def +({answers})\(|({answers}) *=)", re.MULTILINE)
    surely, perhaps = [], []
    for notebook in notebooks:
        lessons = {name[:2] for name in exercises_in([notebook])}
        if scheme.homework:
            is_named = any(_names(each.id, code) for each in exercises for code in notebook.code)
        else:
            is_named = exercises[0].id[:2] in lessons
        if is_named:
            surely.append(notebook)
        elif not lessons and (scheme.homework or any(map(defines.search, notebook.code))):
            perhaps.append(notebook)
    return surely or perhaps


def _names(name: str, source: str) -> bool:
    return f'"{name}"' in source or f"'{name}'" in source


def _which_count(
    held: list[Notebook], counting: dict[str, Notebook], outcomes: dict[str, Outcome]
) -> list[str]:
    notes = []
    for notebook in held:
        if names := [n for n in counting if counting[n] is notebook and outcomes[n].is_attempt]:
            notes.append(
                f"Of {len(held)} notebooks, {notebook.name} counts for {', '.join(names)}."
            )
    return notes


def _gaps(outcomes: dict[str, Outcome], notebooks: list[Notebook]) -> list[str]:
    """Notes on the noughts that may not be the student's true mark."""
    notes = [
        f"In {notebook.name}, the cell of {name} is {kind.capitalize()}, so it did not run."
        for name, outcome in outcomes.items()
        for notebook in notebooks
        for kind, source in notebook.cells
        if not outcome.is_attempt and kind != "code" and _is_its_cell(name, source)
    ]
    if not notes and not any(outcome.is_attempt for outcome in outcomes.values()):
        names = ", ".join(notebook.name for notebook in notebooks)
        return [f"Nothing is attempted in {names}. Is it the right file, and was it saved?"]
    return notes + [
        f"{KINDS[kind].capitalize()}: {', '.join(these)}."
        for kind in ("missing", "broken")
        if (these := [name for name in outcomes if outcomes[name].kind == kind])
    ]


def _is_its_cell(name: str, source: str) -> bool:
    """Whether a line is the exercise's check, or the comment that stands for one."""
    return any("check" in line and _names(name, line) for line in source.splitlines())

"""In the box: run one notebook, and show the grader each answer in it. Nothing is judged here."""

import ast
import os
import pickle
import random
import re
import sys
import time
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from knightlib import guard, practice
from knightlib.practice.answers import Answer
from knightlib.practice.blanks import blank_in
from knightlib.practice.cards import Card
from knightlib.practice.shortcuts import Cell
from knightlib.practice.trials import Trial, located
from knightlib.practice.values import plain

from .bytecode import Compiler
from .shell import SETTINGS, Nowhere, Shell, one_import_each
from .wire import LARGEST, Line, encode

TOO_BIG = "Your code was stopped: its results are far too large."


class Job(NamedTuple):
    cells: dict[int, str]  # the notebook's code, by the number of each cell
    place: str  # the notebook's folder
    files: dict[str, bytes]
    course: list[str]  # the code that the lesson or the handout came with, but for its exercises
    tasks: dict[str, dict[str, Any]]  # for each id, the fields of an exercise with no solution
    names: dict[str, list[str]]  # and the names that its cell defines


class Made(NamedTuple):
    value: Any
    cell: int
    file: str


class Notebook(Compiler):
    """Each `on_` method answers a question from the grader."""

    def __init__(self, grader: Line, clock: Callable[[], float]) -> None:
        self._grader = grader
        self._clock = clock
        self._lent_time = 0.0
        self._shell = Shell.instance(config=SETTINGS)
        self._shell.may_run = self._may_run
        self._shell.ran = self._ran
        self._shell.wants_program = lambda: grader.ask("program", self._cell)
        self._space = self._shell.user_ns
        self._cell = 0
        self._seen: dict[str, Any] = {}  # each name that a task defines, as it last was
        self._own: dict[str, Made] = {}  # and as the student last made it, with no blank
        self._shown: set[str] = set()  # those that the course's own code set last
        self._unknown: set[str] = set()  # names that were used before they were defined
        self._just_checked: dict[str, Any] = {}  # a task and its answer, until more code runs

    def time_used(self) -> float:
        return self._clock() - self._lent_time

    def on_ready(self) -> None:
        """The reply shows that the box has started."""

    def on_run(self, fields: tuple) -> None:
        self._job = job = Job(*fields)
        sys.stdout = sys.stderr = Nowhere()
        for name, content in job.files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        os.makedirs(job.place, exist_ok=True)
        os.chdir(job.place)
        trees = [ast.parse(self._shell.transform_cell(cell)) for cell in job.course]
        self._course = {ast.dump(each) for tree in trees for each in one_import_each(tree.body)}
        self._check, practice.check = practice.check, self._checked  # type: ignore[assignment]

        self._run(job.cells)
        unsolved = self._try_as_left(list(job.tasks))
        deleted = [cell for cell in job.course if cell not in job.cells.values()]
        if unsolved and self._unknown & {*self._space, *re.findall(r"\w+", "\n".join(deleted))}:
            # Cells are out of order, or some that came with the notebook have gone.
            self._run(dict(enumerate(deleted, -len(deleted))))
            self._put_back_own()
            self._run(job.cells)
            unsolved = self._try_as_left(unsolved)
        for task in unsolved:
            if helpers := self._grader.ask("faulty_helpers", task):
                self._space.update({name: self._borrowed(name) for name in helpers})
                self._just_checked = {}
                self._try(task)

    def _run(self, cells: dict[int, str]) -> None:
        for self._cell, source in cells.items():
            if self._grader.ask("step", self._cell, 0, 0):
                result = self._shell.run_cell(source, store_history=True)
                if error := result.error_before_exec:
                    self._grader.ask("error", self._cell, getattr(error, "lineno", 0), error)

    def _may_run(self, statement: ast.stmt) -> bool:
        self._just_checked = {}
        return self._grader.ask("step", self._cell, statement.lineno, statement.col_offset)

    def _ran(self, statement: ast.stmt, file: str, error: BaseException | None) -> None:
        if not _ends_with_check(statement):
            self._just_checked = {}
        is_course = ast.dump(statement) in self._course
        self._note_unknown(error)
        if error and not is_course:
            self._grader.ask("error", self._cell, statement.lineno, error)
        for name in {name for names in self._job.names.values() for name in names}:
            if (value := self._space.get(name, self)) is not self._seen.get(name, self):
                self._seen[name] = value
                (self._shown.add if is_course else self._shown.discard)(name)
                is_stub = name in self._own and blank_in(value)
                if not (is_course or is_stub or value is self):
                    self._own[name] = Made(value, self._cell, file)

    def _note_unknown(self, result: Any) -> None:
        if isinstance(result, NameError) and result.name:
            self._unknown.add(result.name)

    def _put_back_own(self) -> None:
        """Neither a stub lower down nor a lesson's own version may stand for the student's."""
        for name in self._shown & {names[-1] for names in self._job.names.values()}:
            self._space.pop(name, None)
            self._just_checked = {}
        for name, made in self._own.items():
            if self._space.get(name, self) is not made.value:
                self._space[name] = made.value
                self._just_checked = {}
        self._seen = {name: self._space[name] for name in self._seen if name in self._space}

    def _checked(self, exercise: Any, answer: Any) -> Card:
        """Stands in for practice.check."""
        task = getattr(exercise, "id", exercise)
        self._just_checked = {}
        if isinstance(task, str) and task in self._job.tasks:
            self._show(task, answer)
            if self._grader.ask("try", task, self._cell, True):
                self._just_checked = {task: answer}
        elif not isinstance(exercise, str):
            return self._check(exercise, answer)
        return Card("help", "This check is marked outside the notebook.")

    def _try_as_left(self, tasks: list[str]) -> list[str]:
        """Try what the notebook ends with, and return the tasks that are still not right."""
        self._put_back_own()
        for task in tasks:
            self._try(task)
        return [task for task in tasks if not self._grader.ask("is_right", task)]

    def _try(self, task: str) -> None:
        """Try what the student last made under the answer's name, unless that was just done."""
        made = self._own.get(self._job.names[task][-1])
        if made and made.value is not self._just_checked.get(task, self):
            self._show(task, made.value, Cell(self._space, made.file))
            self._grader.ask("try", task, made.cell, False)

    def _show(self, task: str, value: Any, cell: Cell | None = None) -> None:
        fields = dict(self._job.tasks[task])
        fields["given"] = {name: self._space.get(name) for name in fields["given"]}
        self._exercise = practice.Exercise(**fields)
        self._value = value
        self._made_in = cell

    def on_look(self) -> tuple:
        self._answer = Answer(self._exercise, self._value, self._made_in)
        return tuple(self._answer.look())

    def on_ruled_trial(self, seconds: float) -> dict[str, Any]:
        return self._sendable(self._answer.ruled_trial(seconds))

    def on_trial(self, cases: list[tuple], seconds: float) -> dict[str, Any]:
        return self._sendable(self._answer.trial(cases, seconds))

    def on_leaks(self, cases: list[tuple], seconds: float) -> list[str]:
        return self._answer.leaks(cases, seconds)

    def on_repairs(self, cases: list[tuple]) -> list[tuple[str, list[Any]]]:
        return [(message, _bounded(results)) for message, results in self._answer.repairs(cases)]

    def on_call(self, arguments: tuple, keywords: dict[str, Any]) -> Any:
        """For a judge that calls the answer itself."""
        try:
            return plain(self._value(*arguments, **keywords))
        except Exception as error:
            self._note_unknown(error)
            return located(error, self._answer.look().cell)

    def _sendable(self, trial: Trial) -> dict[str, Any]:
        for result in trial.results:
            self._note_unknown(result)
        return vars(trial) | {"results": _bounded(trial.results)}

    def _borrowed(self, name: str) -> Callable[..., Any]:
        """A right helper. It runs outside, so its code stays there, and its time is not counted."""
        known: dict[bytes, tuple] = {}

        def helper(*arguments: Any, **keywords: Any) -> Any:
            if (key := pickle.dumps((arguments, keywords))) not in known:
                started = self._clock()
                known[key] = self._grader.ask("borrow", name, arguments, keywords)
                self._lent_time += self._clock() - started
            result, changes = deepcopy(known[key])
            if isinstance(result, Exception):
                raise result
            for index, after in changes.items():
                changed = arguments[index]
                changed.clear()
                (changed.extend if isinstance(after, list) else changed.update)(after)
            return result

        return helper


def _ends_with_check(statement: ast.stmt) -> bool:
    """Whether a call of the check is the last thing that a statement does."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("practice"), "check"))):
            return True
    return False


def _bounded(results: list[Any]) -> list[Any]:
    """The results, up to one that would not fit in a message."""
    size = 0
    for index, result in enumerate(results):
        try:
            size += len(encode(result))
        except RecursionError:
            size = LARGEST
        if size > LARGEST // 2:
            return [*results[:index], guard.Stopped(TOO_BIG, "memory")]
    return results


def _no_programs(*_: Any, **__: Any) -> int:
    raise OSError("no other program can be run while a notebook is marked")


def main(
    receive: Callable[[], Any], send: Callable[[str], None], clock: Callable[[], float]
) -> None:
    grader = Line(lambda message: send(encode(message)), lambda: pickle.loads(receive().to_bytes()))
    sys.path.insert(len(sys.path) - 1, "")  # before installed packages, as in a kernel
    grader.server = notebook = Notebook(grader, clock)
    # Limits count the processor's time, so that a busy machine changes no mark.
    vars(time).update(process_time=notebook.time_used, monotonic=notebook.time_used)
    vars(time).update(sleep=lambda seconds: None)
    vars(os).update(system=_no_programs)  # or Pyodide would end
    guard.MOST_DEPTH = 4000  # as outside a browser
    guard.SLOWNESS = 10  # the most that guarded code is slowed here; nobody waits, as in a browser
    random.seed(0)
    grader.listen()

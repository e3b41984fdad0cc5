"""`knightlib assign`: the students' notebook for a homework's file."""

import inspect
import re
import traceback
from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from pprint import pformat
from textwrap import dedent, indent
from typing import Any

from nbformat import NotebookNode, v4

from knightlib.files import create
from knightlib.practice.exercise import Exercise
from knightlib.practice.homework import Homework, Task, Written, load
from knightlib.practice.marking import mark
from knightlib.practice.validation import faults

from . import Refused
from .notebook import KERNELSPEC, as_bytes

IMPORTS = "import knightlib as kl\nfrom knightlib import practice"
ADVICE = """\
Run the two cells below first. A check here tries only a few examples. Your work will be marked on
more cases, so test it yourself too. Add any cells that you like, but keep the headings and the
names that each part asks for. Then save this notebook, and hand it in."""
BLANK = "*Double-click here, and write your answer.*"


def assign(path: Path, folder: Path, *, solutions: bool = False) -> None:
    notebook = as_bytes(handout(checked(path), solutions=solutions))
    folder.mkdir(parents=True, exist_ok=True)
    if not (target := folder / handout_name(path, "_key" if solutions else "")).exists():
        create(target, notebook)
    elif target.read_bytes() != notebook:
        raise Refused(f"{target} is there already, and differs. Move it, or use another folder.")
    print(f"Wrote {target}.", "It holds the key." if solutions else "Hand it out.")


def handout_name(path: Path, ending: str = "") -> str:
    return f"homework_{path.stem.removeprefix('homework_')}{ending}.ipynb"


def checked(path: Path) -> Homework:
    """The homework in a file, if there is nothing wrong with it."""
    if not path.is_file() or path.suffix != ".py":
        raise Refused(f"{path} is not a Python file. Name one like homework/06_coloured_blocks.py.")
    try:
        homework = load(path)
        found = [f"{each.id}: {fault}" for each in homework.exercises() for fault in faults(each)]
        found = found or _handout_faults(homework)
        if not found:
            handout(homework, solutions=True)  # a field of the wrong type fails here
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f"line {frame.lineno}: " for frame in frames if frame.filename == str(path)]
        found = [f"{''.join(lines[-1:])}{type(error).__name__}: {error}"]
    if found:
        raise Refused(f"{path} cannot be set as it is.\n" + indent("\n".join(found), "  "))
    return homework


def _handout_faults(homework: Homework) -> list[str]:
    """Try the handout's own checks, which have only what the handout holds."""
    names: dict[str, Any] = {}
    exec(f"{setup_code(homework)}\n{_examples(homework)}", names)
    found = [
        f"{each.title}'s rubric must give each point its marks, as in {{'The two cases': 1}}."
        for each in homework.written
        if not isinstance(each.rubric, Mapping)
        or not all(isinstance(worth, int | float) for worth in each.rubric.values())
    ]
    for exercise in homework.exercises():
        if not exercise.stub:
            found.append(f"{exercise.id} needs a stub: the code that a student starts from.")
        elif example := names["examples"].get(exercise.id):
            verdict = mark(example, exercise.build())
            if verdict.kind != "right":
                advice = "A judge is copied to the handout, so it must need no other function."
                found.append(f"{exercise.id}'s solution fails the handout. {advice} {verdict.text}")
    return found


def handout(homework: Homework, *, solutions: bool = False) -> NotebookNode:
    cells = [
        v4.new_markdown_cell(f"# {homework.title}\n\n{_text(homework.text)}\n\n{ADVICE}"),
        v4.new_code_cell(setup_code(homework)),
        v4.new_code_cell(_examples(homework), metadata={"jupyter": {"source_hidden": True}}),
    ]
    for part in homework.parts:
        cells.append(v4.new_markdown_cell(_question(homework, part)))
        if isinstance(part, Task):
            cells.append(v4.new_code_cell(_code(part, solutions), metadata={"tags": ["exercise"]}))
            if solutions and part.exercise.reasoning:
                cells.append(v4.new_markdown_cell(_text(part.exercise.reasoning)))
        else:
            rubric = [f"- **{worth}** for: {point}" for point, worth in part.rubric.items()]
            key = "\n".join([_text(part.key), "", *rubric])
            cells.append(v4.new_markdown_cell(key if solutions else BLANK))
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"  # the same file each time
    return v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})


def _text(text: str) -> str:
    return dedent(text).strip()


def setup_code(homework: Homework) -> str:
    return _text(f"{IMPORTS}\n\n{_text(homework.setup)}")


def _question(homework: Homework, part: Task | Written) -> str:
    marks = f"*{part.marks:g} mark{'' if part.marks == 1 else 's'}.*"
    return f"## {homework.heading(part)}\n\n{_text(part.text)}\n\n{marks}"


def _code(task: Task, solutions: bool) -> str:
    exercise = task.exercise
    last = f'practice.check(examples["{exercise.id}"], {exercise.name})'
    if not task.is_checked:
        last = f'# "{exercise.id}" has no check here. It is marked when you hand it in.'
    return f"{exercise.source(None if solutions else exercise.stub)}\n\n\n{last}"


def _examples(homework: Homework) -> str:
    """Code that makes each task's exercise again, with its first cases and no solution."""
    parts = [
        "# The examples that the checks try. Run this cell: you need not read it.\nexamples = {}"
    ]
    for task, exercise in zip(homework.tasks, homework.exercises(), strict=True):
        if task.is_checked:
            parts.append(_example(exercise, task.shown))
    return "\n\n".join(parts)


def _example(exercise: Exercise, shown: int) -> str:
    cases = exercise.arguments()[:shown]
    values = {"id": exercise.id, "stub": exercise.source(exercise.stub), **exercise.rules(cases)}
    if not exercise.judge:
        values["expected"] = [exercise.build()(*case) for case in deepcopy(cases)]
    values["faulty"] = exercise.faulty and values["stub"]
    values |= {"unordered": exercise.unordered, "hints": exercise.hints}
    fields = {name: _literal(name, value) for name, value in values.items() if value}
    judge = ""
    if exercise.judge:
        if not exercise.judge.__name__.isidentifier():
            raise ValueError(f"{exercise.id}'s judge is copied to the handout: write it with def.")
        judge, fields["judge"] = dedent(inspect.getsource(exercise.judge)), exercise.judge.__name__
    lines = indent("".join(f"{name}={value},\n" for name, value in fields.items()), "    ")
    return f'{judge}\n\nexamples["{exercise.id}"] = practice.Exercise(\n{lines})'.strip()


def _literal(name: str, value: Any) -> str:
    """A field's value as code, with its later lines under its first."""
    margin = " " * len(f"{name}=")
    return pformat(value, width=92 - len(margin), compact=True).replace("\n", f"\n{margin}")


def written_answers(homework: Homework, cells: list[tuple[str, str]]) -> dict[str, str]:
    """All that a student added under each written question's heading, in whichever cells."""
    parts = {_words(homework.heading(part)): part for part in homework.parts}
    added: dict[str, list[str]] = {}
    lines, asked = list[str](), set[str]()
    for line in "\n\n".join(source for _, source in cells).splitlines():
        if part := parts.get(_words(line)) if line.startswith("#") else None:
            lines = added.setdefault(homework.heading(part), []) if part in homework.written else []
            asked = set(_question(homework, part).splitlines()) - {""}
        elif line not in asked:
            lines.append(line.replace(BLANK, ""))
    answers = {
        heading: re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) for heading, lines in added.items()
    }
    return {heading: answer.strip() for heading, answer in answers.items() if answer.strip()}


def _words(heading: str) -> str:
    """A heading without its case or punctuation, which students change."""
    return " ".join(re.findall(r"[^\W_]+", heading.casefold()))

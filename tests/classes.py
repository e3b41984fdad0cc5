"""Made-up classes for the tests of `knightlib grade`. Their notebooks are release 38c1a40's."""

import csv
import io
import json
import zipfile
from pathlib import Path

from knightcourse import main
from knightcourse.assign import written_answers
from knightcourse.grade.outcome import Marked, Outcome

RELEASE = json.loads((Path(__file__).parent / "releases" / "38c1a40.json").read_bytes())
SOLVED = RELEASE["lessons"]["06_queens_and_mazes"]
IDS = ["06-digits", "06-dead-end", "06-stairs", "06-walls"]


def notebook(*cells, markdown=()):
    kinds = [("code", cell) for cell in cells] + [("markdown", cell) for cell in markdown]
    nodes = [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in kinds]
    return json.dumps({"cells": nodes, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


RIGHT = notebook('practice.check("06-dead-end", [0, 4, 1])')
WRONG = notebook('practice.check("06-dead-end", [0, 2])')


def folder_of(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def grade(submissions, out, *flags):
    """Each student's row of marks.csv."""
    main(["grade", str(submissions), "--out", str(out), *map(str, flags)])
    return {row["student"]: row for row in table(out / "marks.csv")}


def as_saved(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def without_the_box(monkeypatch):
    """Mark by reading, to test all that lies round the box. Returns the work that is marked."""
    answers = {"06-dead-end": "[0, 4, 1]", "double": "2 * n", "secret": "8128"}
    seen = []

    def outcome(name, work):
        cells = [cell for each in work.notebooks for cell in each.code if name in cell]
        if not cells:
            return Outcome("missing")
        is_right = answers[name] in cells[-1]
        return Outcome("right" if is_right else "wrong", share=int(is_right), code=cells[-1])

    def mark_all(works, scheme, seconds, jobs):
        for work in works:
            seen.append(work)
            cells = [cell for each in work.notebooks for cell in each.cells]
            written = written_answers(scheme.homework, cells) if scheme.homework else {}
            yield Marked({name: outcome(name, work) for name in scheme.ids}, written, work.notes)

    monkeypatch.setattr("knightcourse.grade.command.mark_all", mark_all)
    return seen

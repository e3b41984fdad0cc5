"""From a folder or zip of notebooks to marks: find the students, mark each, write it all down."""

import os
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from threading import Event

from knightlib.practice.catalog import LESSONS, exercise_named, lesson_numbered
from knightlib.practice.exercise import Exercise

from .. import Refused
from ..assign import checked
from . import gradebook, pages
from .marks import Marks, Scheme, exercises_in, mark_student
from .submissions import Student, collect, open_work


def grade(
    submissions: Path,
    out: Path,
    *,
    only: str | None = None,
    homework: Path | None = None,
    book: Path | None = None,
    column: str | None = None,
    seconds: float = 20,
    jobs: int | None = None,
) -> None:
    if out.resolve().is_relative_to(submissions.resolve()):
        raise Refused(f"--out must be outside {submissions}, which is never changed.")
    if column is not None and not book:
        raise Refused("--column names a column of the gradebook, so it needs --gradebook too.")
    table = gradebook.read(book, column) if book else None
    with ExitStack() as stack:
        students = collect(submissions, stack)
        if book and book.parent == submissions:
            students = [s for s in students if [f.path.name for f in s.files] != [book.name]]
        if homework:
            found = checked(homework)
            exercises = found.exercises()
            scheme = Scheme(
                exercises if only is None else _picked(only, exercises), found, homework
            )
        elif only is not None:
            scheme = Scheme(_picked(only))
        else:
            scheme = _scheme_from(students, strict=bool(book))
        out.mkdir(parents=True, exist_ok=True)
        marks = _mark_all(students, scheme, seconds, jobs or _cores())

    pages.write_marks(out, scheme, marks)
    news: list[str] = []
    if table:
        written = scheme.homework.written_marks if scheme.homework else 0
        most = len(scheme.ids) + written
        content, news = gradebook.fill(table, marks, scheme.title, most)
        if written:
            news.insert(1, f"Of {most} marks, the written answers' {written} are yours to add.")
        pages.save(out / "gradebook.csv", content)
    pages.write_pages(out, scheme, marks, news)
    for each in marks:
        if not each.has_work:
            print(f"Nothing to mark for {each.student.label}. {' '.join(each.notes)}")
    print(*news, f"Wrote marks.csv and the feedback. Open {out / 'report.html'}", sep="\n")


def _picked(only: str, homework: list[Exercise] | None = None) -> list[Exercise]:
    """The exercises that `--only` names, out of a homework's or else the lessons'."""
    found: dict[str, Exercise] = {}
    for word in only.replace(",", " ").split() or [only]:
        if homework:
            these = [exercise for exercise in homework if exercise.id == word]
            advice = f"This homework has {', '.join(exercise.id for exercise in homework)}."
        else:
            these = [e for each in LESSONS if each.number == word.zfill(2) for e in each.exercises]
            try:
                these = these or [exercise_named(word)]
            except ValueError as error:
                advice = f"{error} Give ids, as in 06-stairs,06-walls, or a lesson's number."
        if not these:
            raise Refused(f"--only cannot use {word!r}. {advice}")
        found |= {exercise.id: exercise for exercise in these}
    return list(found.values())


def _scheme_from(students: list[Student], *, strict: bool) -> Scheme:
    """The exercises that anybody's notebook holds, so that an earlier release is marked fairly."""
    works = (open_work(student).notebooks for student in students)
    held = [exercises_in(notebooks) for notebooks in works if notebooks]
    if (some := sum(map(bool, held))) == 0 or 2 * some < len(held):
        reasons = " ".join(open_work(students[0]).notes)
        raise Refused(
            f"{some} of {len(students)} handed in a lesson's exercises. For homework, add "
            f"--homework FILE; or name the exercises with --only. {reasons}".strip()
        )
    ids, exercises = set[str]().union(*held), []
    handed_in = Counter(number for found in held for number in {name[:2] for name in found})
    usual, most = handed_in.most_common(1)[0]
    for number, count in sorted(handed_in.items()):
        if 2 * count < most:
            doubt = f"only {count} of {len(students)} handed in lesson {number}"
            advice = f"Say what counts, as in --only {usual}."
            if strict:  # a stray notebook would lower everybody's share of the marks
                raise Refused(f"{doubt}. {advice}")
            print(f"Note: {doubt}. {advice}")
        in_lesson = lesson_numbered(number).exercises
        exercises += [each for each in in_lesson if each.id in ids]
        if absent := [each.id for each in in_lesson if each.id not in ids]:
            print(f"Not marked, as no notebook has them: {', '.join(absent)}.")
    return Scheme(exercises)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _mark_all(students: list[Student], scheme: Scheme, seconds: float, jobs: int) -> list[Marks]:
    """Each thread only waits on one student's process."""
    print(f"{scheme.title}: marking {', '.join(scheme.ids)}.")
    marks, stop, pool = list[Marks](), Event(), ThreadPoolExecutor(jobs)
    try:
        for each in pool.map(lambda one: mark_student(one, scheme, seconds, stop), students):
            marks.append(each)
            done, total = len(marks), len(students)
            if sys.stdout.isatty():
                print(f"\rMarked {done} of {total}", end="\n" if done == total else "", flush=True)
            elif done % 10 == 0 or done == total:
                print(f"Marked {done} of {total}")
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
    return marks

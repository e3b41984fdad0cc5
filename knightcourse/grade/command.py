"""From a folder or zip of notebooks to marks: find the students, mark each, write it all down."""

import os
import sys
from argparse import Namespace
from collections import Counter
from contextlib import ExitStack, closing
from importlib.metadata import version
from pathlib import Path

from knightlib.practice.catalog import LESSONS, exercise_named, lesson_numbered
from knightlib.practice.exercise import Exercise

from .. import Refused
from ..assign import checked, handout_name
from . import old_marks, pages, review, tables
from .class_run import mark_all
from .file_owners import Class, sort_out
from .gradebook import Gradebook
from .review import Review
from .scheme import Scheme, exercises_in
from .store import Record, Store, digest
from .unpacking import File, Work, files_in, open_work


def grade(args: Namespace) -> None:
    """`knightlib grade`, with the arguments that arguments.py describes."""
    place: Path = args.submissions
    book: Path | None = args.gradebook
    if args.folder.resolve().is_relative_to(place.resolve()):
        raise Refused(f"--out must be outside {place}, which is never changed.")
    if not book and (args.column is not None or args.out_of or args.replace):
        raise Refused("each of --column, --out-of and --replace needs --gradebook too.")
    store = Store(args.folder)
    if is_adopted := not store.ids and (store.folder / "marks.csv").exists():
        old_marks.read(store)
    with ExitStack() as stack:
        files = [each for each in files_in(place, stack) if place / each.path != book]
        name = handout_name(args.homework) if args.homework else ""
        students = sort_out(place, files, args.layout, name)
        scheme = _scheme(students, store, args.only, args.homework, strict=bool(book))
        table = None
        if book:
            table = Gradebook(book, scheme.title, scheme.most, args.column, args.out_of)
        Review(store.folder, scheme, store.records)  # refuse now, and not after the marking
        store.check_writable()
        if is_adopted:
            old_marks.save(store)
        store.save_ids(scheme.ids)
        _mark(students, store, scheme, args.seconds, args.jobs or _cores(), again=args.again)
    _finish(store, scheme, table, replace=args.replace)


def _scheme(
    students: Class, store: Store, only: str | None, homework: Path | None, *, strict: bool
) -> Scheme:
    """What counts. Unless the command says, it is what counted in the last run into DIR."""
    lessons = {exercise.id for lesson in LESSONS for exercise in lesson.exercises}
    if homework:
        found = checked(homework)
        exercises = found.exercises()
        scheme = Scheme(exercises if only is None else _picked(only, exercises), found, homework)
    elif only is not None:
        scheme = Scheme(_picked(only))
    elif store.records and lessons.issuperset(store.ids):
        scheme = Scheme([exercise_named(name) for name in store.ids])
    elif store.records:
        raise Refused(f"{store.folder} holds a homework's marks. Add --homework FILE.")
    else:
        scheme = _scheme_from(students, strict=strict)
    if store.records and not {*store.ids} & {*scheme.ids}:
        raise Refused(
            f"{store.folder} holds marks for other work ({', '.join(store.ids)}). "
            f"Name another --out for {scheme.title}."
        )
    return scheme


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


def _scheme_from(students: Class, *, strict: bool) -> Scheme:
    """The exercises that anybody's notebook holds, so that an earlier release is marked fairly."""
    works = (open_work(files).notebooks for files in students.values())
    held = [exercises_in(notebooks) for notebooks in works if notebooks]
    if (some := sum(map(bool, held))) == 0 or 2 * some < len(held):
        reasons = " ".join(open_work(next(iter(students.values()))).notes)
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


def _mark(
    students: Class, store: Store, scheme: Scheme, seconds: float, jobs: int, *, again: bool
) -> None:
    """Mark the work that is new or has changed, and store each result as it comes."""
    rules = digest([version("knightlib"), scheme.file.read_bytes() if scheme.file else ""])
    due: list[tuple[Record, list[File], str]] = []
    for record, files in zip(store.records_of([*students]), students.values(), strict=True):
        work = _digest_of(open_work(files))
        if work in record.works[:-1]:
            print(f"{record.label} has handed in other work since this, and that still counts.")
        elif again or not record.is_current(work, rules, seconds, scheme.ids):
            due.append((record, files, work))
        elif record.late != (late := any(file.late for file in files)):
            record.late = late
            store.save(record)
    if due:
        print(f"{scheme.title}: marking {', '.join(scheme.ids)}.")
        given = pages.handed_out(scheme)
        works = (open_work(files) for _, files, _ in due)
        with closing(mark_all(works, scheme, seconds, jobs)) as results:
            for done, ((record, files, work), marked) in enumerate(zip(due, results, strict=True)):
                if store.replace(record, marked, work):
                    record.late = any(file.late for file in files)
                    record.rules = rules
                    record.seconds = seconds
                    code = store.folder / "code" / f"{record.file}.py"
                    pages.write_code(code, open_work(files), given)
                    store.save(record)
                _show_progress(done + 1, len(due))
    if stale := [record.label for record in store.records if record.rules != rules]:
        print(f"Marked by an earlier homework file or knightlib, and kept: {', '.join(stale)}.")


def _digest_of(work: Work) -> str:
    return digest([repr([each[:2] for each in work.notebooks]), *work.files, *work.files.values()])


def _show_progress(done: int, total: int) -> None:
    if sys.stdout.isatty():
        print(f"\rMarked {done} of {total}", end="\n" if done == total else "\r", flush=True)
    elif done % 10 == 0 or done == total:
        print(f"Marked {done} of {total}")


def _finish(store: Store, scheme: Scheme, table: Gradebook | None, *, replace: bool) -> None:
    """Join the results to the instructor's marks, and write everything that follows from them."""
    out = store.folder
    records = sorted(store.records, key=lambda record: record.label.casefold())
    reviewed = Review(out, scheme, records)
    reviewed.save()
    grades = reviewed.grades
    pages.write_marks(out, scheme, grades)
    news = table.fill(grades, replace=replace) if table else []
    if table:
        tables.save(out / "gradebook.csv", [table.header, *table.rows])
    elif (out / "gradebook.csv").exists():
        print("gradebook.csv is from an earlier run. To bring it up to date, add --gradebook.")
    pages.write_pages(out, scheme, grades, news)
    for each in grades:
        if not each.has_work:
            print(f"Nothing to mark for {each.record.label}. {' '.join(each.notes)}")
        for part in (part for part, why in each.waiting.items() if why == review.CHANGED):
            print(f"{each.record.label}'s answer to {part} {review.CHANGED}.")
    late = [each for each in grades if each.record.late and review.ADJUSTMENT not in each.by_hand]
    if late:
        print(f"Late, with no adjustment yet: {'; '.join(each.record.label for each in late)}")
    for row in reviewed.unused:
        print(f"Not used in review.csv, as it is not being marked: {row['student']}, {row['part']}")
    print(*news, f"Wrote marks.csv and the feedback. Open {out / 'report.html'}", sep="\n")
    if waiting := sum(bool(each.waiting and each.has_work) for each in grades):
        print(f"Unfinished: {waiting} of {len(grades)}. Fill in review.csv, and run this again.")

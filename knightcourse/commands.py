"""Run the command that was asked for, and turn its failures into messages."""

import io
import os

# Before Jupyter. In a venv made from conda's Python, pip's pyzmq would otherwise load the system's
# older C++ library first, and then sqlite3, which Jupyter needs, could not load at all.
import sqlite3  # noqa: F401
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from . import Refused, typed_path
from .assign import assign
from .exam.command import exam
from .export import export
from .grade.command import grade
from .lessons import copy_lessons
from .live.site import build
from .notebook import lesson_paths
from .notes import write_notes
from .server import launch, split_flags

PATHS = ("folder", "submissions", "homework", "gradebook")  # the arguments that name one


def run(parser: ArgumentParser, arguments: list[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a path may hold letters that a console lacks
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    arguments, flags = split_flags(arguments) if arguments[0] == "start" else (arguments, [])
    args = parser.parse_args(arguments)
    try:
        _read_paths(args)
        if args.command == "assign":
            assign(args.homework, args.folder, solutions=args.solutions)
        elif args.command == "grade":
            grade(args)
        elif args.command == "exam":
            exam(args.folder, args.versions, args.seed, args.only)
        else:
            _hand_out(args, args.folder, flags)
    except Refused as reason:
        sys.exit(f"knightlib: {reason}")
    except OSError as error:
        where = error.filename or args.folder
        sys.exit(f"knightlib: cannot use {where}: {error.strerror or error}. Try another folder.")
    except KeyboardInterrupt:
        sys.exit("\nknightlib: interrupted. It is safe to run the command again.")


def _read_paths(args: Namespace) -> None:
    for name in PATHS:
        if (text := getattr(args, name, None)) is not None:
            setattr(args, name, typed_path(text))
    for place in (args.folder, *args.folder.parents):
        if os.path.lexists(place) and not place.is_dir():
            what = "a file" if place.exists() else "a link that leads nowhere"
            raise Refused(f"{place} is {what}. Name a folder, new or old, such as my-course.")


def _hand_out(args: Namespace, folder: Path, flags: list[str]) -> None:
    """The commands that write the lessons to a folder."""
    if not lesson_paths():
        raise Refused("this installation has no lessons. Install it again from a whole clone.")
    folder.mkdir(parents=True, exist_ok=True)
    if args.command == "notes":
        write_notes(folder)
        return
    if args.command == "export":
        if args.live:
            build(folder, args.pyodide)
        elif args.pyodide is not None:
            raise Refused("--pyodide goes with --live. Give both, or neither.")
        export(folder, live=args.live)
        return
    first = copy_lessons(
        folder,
        solutions=args.solutions,
        list_edited=args.command == "lessons",
        only=args.only,
        refresh=args.refresh,
    )
    if args.command == "start":
        launch(folder, flags, first=first)

"""The `knightlib` command. Each part is imported when it is needed, so that --help is quick."""

import argparse
import io
import os
import sys
from pathlib import Path

from .arguments import make_parser


class Refused(Exception):
    """A reason to stop that the user can put right. It is shown without a traceback."""


def main(arguments: list[str] | None = None) -> None:
    arguments, flags = sys.argv[1:] if arguments is None else arguments, list[str]()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a path may hold letters that a console lacks
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    if arguments[:1] == ["start"]:
        from .server import split_flags

        arguments, flags = split_flags(arguments)
    parser = make_parser()
    args = parser.parse_args(arguments)
    if args.command is None:
        parser.print_help()
        return
    try:
        run(args, flags)
    except Refused as reason:
        sys.exit(f"knightlib: {reason}")
    except OSError as error:
        where = error.filename or args.folder
        sys.exit(f"knightlib: cannot use {where}: {error.strerror or error}. Try another folder.")
    except KeyboardInterrupt:
        sys.exit("\nknightlib: interrupted. It is safe to run the command again.")


def typed_path(text: str) -> Path:
    """A path as it was typed, with ~ for a home folder."""
    if not text.strip() or "\0" in text:
        raise Refused(f"{text!r} is not the name of a file or folder. For this folder, type a dot.")
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise Refused(
            f"{text} starts with a home folder that this computer does not have. "
            "Write ~/ for your own, or ./~ for a name that starts with ~."
        ) from None


def run(args: argparse.Namespace, flags: list[str]) -> None:
    folder = typed_path(args.folder)
    for place in (folder, *folder.parents):
        if os.path.lexists(place) and not place.is_dir():
            what = "a file" if place.exists() else "a link that leads nowhere"
            raise Refused(f"{place} is {what}. Name a folder, new or old, such as my-course.")
    if args.command == "assign":
        from .assign import assign

        assign(typed_path(args.homework), folder, solutions=args.solutions)
    elif args.command == "grade":
        from .grade.command import grade

        grade(
            typed_path(args.submissions),
            folder,
            layout=args.layout,
            only=args.only,
            homework=None if args.homework is None else typed_path(args.homework),
            book=None if args.gradebook is None else typed_path(args.gradebook),
            column=args.column,
            out_of=args.out_of,
            replace=args.replace,
            again=args.again,
            seconds=args.seconds,
            jobs=args.jobs,
        )
    else:
        hand_out(args, folder, flags)


def hand_out(args: argparse.Namespace, folder: Path, flags: list[str]) -> None:
    """The commands that write the lessons to a folder."""
    from .notebook import lesson_paths

    if not lesson_paths():
        raise Refused("this installation has no lessons. Install it again from a whole clone.")
    folder.mkdir(parents=True, exist_ok=True)
    if args.command == "export":
        from .export import export

        if args.live:
            from .live.site import build

            build(folder, args.pyodide)
        elif args.pyodide is not None:
            raise Refused("--pyodide goes with --live. Give both, or neither.")
        export(folder, live=args.live)
        return

    from .lessons import copy_lessons

    first = copy_lessons(
        folder,
        solutions=args.solutions,
        list_edited=args.command == "lessons",
        only=args.only,
        refresh=args.refresh,
    )
    if args.command == "start":
        from .server import launch

        launch(folder, flags, first=first)

"""The `knightlib` command. Each part is imported when it is needed, so that --help is quick."""

import argparse
import io
import os
import sys
from pathlib import Path


class Refused(Exception):
    """A reason to stop that the user can put right. It is shown without a traceback."""


def make_parser() -> argparse.ArgumentParser:
    from importlib.metadata import version  # slow, and each of grade's workers imports this file

    parser = argparse.ArgumentParser("knightlib", description="A course on exhaustive search.")
    parser.add_argument("--version", action="version", version=f"knightlib {version('knightlib')}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    start = command("start", "copy the lessons to DIR, then open them in JupyterLab")
    start.add_argument(
        "folder", metavar="DIR", nargs="?", default="my-course", help="default: my-course"
    )
    start.epilog = "Other flags go to JupyterLab: --no-browser, --port 9000, ..."
    lessons = command("lessons", "copy the lessons to DIR; never overwrites your work")
    lessons.add_argument("folder", metavar="DIR")
    for copier in (start, lessons):
        copier.add_argument(
            "--solutions", action="store_true", help="fill in the exercises, for an instructor"
        )
        copier.add_argument(
            "--only",
            metavar="NN,NN",
            help="copy only these lessons, as in 06,07 (the folder remembers; `all` lifts it)",
        )
        copier.add_argument(
            "--refresh",
            action="store_true",
            help="replace the lessons that you have not changed with this release's",
        )

    export = command(
        "export", "write the course to DIR as web pages that need no Python and no network"
    )
    export.add_argument("folder", metavar="DIR")
    export.add_argument(
        "--live", action="store_true", help="add the whole course, running in the browser"
    )
    export.add_argument(
        "--pyodide",
        metavar="FOLDER",
        help="with --live: copy in this unpacked Pyodide, for a school with no network",
    )

    assign = command("assign", "write the students' notebook for a homework FILE to DIR")
    assign.add_argument("homework", metavar="FILE", help="such as homework/06_coloured_blocks.py")
    assign.add_argument("folder", metavar="DIR")
    assign.add_argument(
        "--solutions", action="store_true", help="write the key instead, for an instructor"
    )

    grade = command("grade", "mark a folder or zip of students' notebooks")
    grade.epilog = "This runs the students' code as you. It is no sandbox: see docs/grading.md."
    grade.add_argument("submissions", metavar="SUBMISSIONS")
    grade.add_argument(
        "--out", dest="folder", metavar="DIR", required=True, help="for the marks and the feedback"
    )
    grade.add_argument("--only", metavar="ID,ID", help="these exercises, or lessons: 06-stairs,07")
    grade.add_argument("--homework", metavar="FILE", help="mark the homework in this file")
    grade.add_argument("--gradebook", metavar="CSV", help="fill in a copy of Canvas's or Moodle's")
    grade.add_argument("--column", metavar="NAME", help="the gradebook's column for the marks")
    grade.add_argument(
        "--seconds",
        type=counting_number,
        default=20,
        metavar="N",
        help="the time for each statement that an answer depends on; default: 20",
    )
    grade.add_argument(
        "--jobs", type=counting_number, metavar="N", help="students at once; default: one a core"
    )
    return parser


def counting_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4 and int(text)):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to 999; got {text!r}")
    return int(text)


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
        from .grading.command import grade

        grade(
            typed_path(args.submissions),
            folder,
            only=args.only,
            homework=None if args.homework is None else typed_path(args.homework),
            book=None if args.gradebook is None else typed_path(args.gradebook),
            column=args.column,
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

"""The commands, their arguments and their help."""

import argparse
import re
from importlib.metadata import version


def make_parser() -> argparse.ArgumentParser:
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

    notes = command("notes", "write the lecturer's notes on each lesson's slides to DIR")
    notes.add_argument("folder", metavar="DIR")

    assign = command("assign", "write the students' notebook for a homework FILE to DIR")
    assign.add_argument("homework", metavar="FILE", help="such as homework/06_coloured_blocks.py")
    assign.add_argument("folder", metavar="DIR")
    assign.add_argument(
        "--solutions", action="store_true", help="write the key instead, for an instructor"
    )

    grade = command("grade", "mark a folder or zip of students' notebooks")
    grade.epilog = (
        "The students' code runs in a box, with no access to your files or the network. "
        "A second run adds to DIR, and takes in the marks that you put in DIR/review.csv. "
        "See docs/grading.md and docs/gradebook.md."
    )
    grade.add_argument("submissions", metavar="SUBMISSIONS")
    grade.add_argument(
        "--out", dest="folder", metavar="DIR", required=True, help="for the marks and the feedback"
    )
    grade.add_argument(
        "--from",
        dest="layout",
        choices=["canvas", "moodle", "names", "folders"],
        help="what says whose a file is, if that is unclear: a system, its name, or its folder",
    )
    grade.add_argument("--only", metavar="ID,ID", help="these exercises, or lessons: 06-stairs,07")
    grade.add_argument("--homework", metavar="FILE", help="mark the homework in this file")
    grade.add_argument("--gradebook", metavar="CSV", help="fill in a copy of Canvas's or Moodle's")
    grade.add_argument("--column", metavar="NAME", help="the gradebook's column for the marks")
    grade.add_argument(
        "--out-of", type=points, metavar="N", help="that column's maximum, if the file omits it"
    )
    grade.add_argument(
        "--replace", action="store_true", help="replace the marks that the gradebook already has"
    )
    grade.add_argument(
        "--again", action="store_true", help="run the code again, even where nothing has changed"
    )
    grade.add_argument(
        "--seconds",
        type=counting_number,
        default=20,
        metavar="N",
        help="the time for each statement in a notebook; default: 20",
    )
    grade.add_argument(
        "--jobs", type=counting_number, metavar="N", help="students at once; default: one a core"
    )

    exam = command("exam", "write exam papers that all differ to DIR, with their keys")
    exam.epilog = "An earlier exam in DIR is never replaced. See docs/exams.md."
    exam.add_argument("folder", metavar="DIR")
    exam.add_argument(
        "--versions", type=counting_number, required=True, metavar="N", help="how many: 1 to 999"
    )
    exam.add_argument(
        "--seed", type=seed, metavar="S", help="a key's seed makes its exam again; default: random"
    )
    exam.add_argument("--only", metavar="NN,NN", help="examine only these lessons, as in 06,12")
    return parser


def seed(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 40):
        raise argparse.ArgumentTypeError(f"give a whole number of up to 40 digits; got {text!r}")
    return int(text)


def points(text: str) -> float:
    if not (re.fullmatch(r"[0-9]{1,5}(\.[0-9]{1,2})?", text) and float(text)):
        raise argparse.ArgumentTypeError(f"give a number above 0, as in 100 or 2.5; got {text!r}")
    return float(text)


def counting_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4 and int(text)):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to 999; got {text!r}")
    return int(text)

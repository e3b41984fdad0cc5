"""The `knightlib` command. The box and the live site import this file, so it needs very little."""

import sys
from pathlib import Path


class Refused(Exception):
    """A reason to stop that the user can put right. It is shown without a traceback."""


def main(arguments: list[str] | None = None) -> None:
    from .arguments import make_parser

    arguments = sys.argv[1:] if arguments is None else arguments
    parser = make_parser()
    if parser.parse_known_args(arguments)[0].command is None:
        parser.print_help()
        return
    from .commands import run  # Jupyter takes seconds to import, and --help need not wait

    run(parser, arguments)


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

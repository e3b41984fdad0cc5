"""A student's own function in the player."""

import inspect
from collections.abc import Callable, Collection, Sequence
from typing import Any

from ..inputs import function_or_none, refused
from ..scenes.call_pictures import BoardPictures, OwnPictures
from ..scenes.call_scene import calls_scene
from ..scenes.puzzle_boards import Knight, Maze, Puzzle, Queens
from ..scenes.step_recorder import StepRecorder
from ..shortening import shortened
from ..words import counted
from .panel import Panel
from .search_players import view_of
from .waiting import report, waiting

_watching: list[tuple[StepRecorder, BoardPictures | None]] = []


def watch(
    search: Callable[..., Any],
    *arguments: Any,
    picture: Callable[..., Any] | None = None,
    repeats: bool = False,
    ask: bool = False,
    queens: int | None = None,
    maze: str | None = None,
    base: int | None = None,
    **keywords: Any,
) -> Panel:
    """Run `search(*arguments, **keywords)`, which may be any recursion, and replay it line by line.

    `picture` takes the arguments of a call, and returns a list or a list of lists to draw. Or name
    a board with `queens`, `maze` or `base`. `repeats` marks calls whose arguments came up before.
    `ask` starts with "Ask me" on, so the player asks what comes next before it shows it.

    >>> def fib(n):
    ...     return n if n < 2 else fib(n - 1) + fib(n - 2)
    >>> watch(fib, 5, repeats=True)
    <fib: 15 calls, 9 repeats, returned 5>
    """
    if not callable(search):
        wanted = "watch takes a function, named without brackets, and then its arguments"
        raise refused(f"{wanted}, such as watch(fib, 5)", search)
    function_or_none("picture", picture, "lambda path, left: path")
    boards = [(Queens, queens), (Maze, maze), (Knight, base)]
    puzzles: list[Puzzle] = [puzzle(value) for puzzle, value in boards if value is not None]
    if len(puzzles) + (picture is not None) > 1:
        raise TypeError("watch takes at most one of picture=, queens=, maze= and base=.")
    board = BoardPictures(puzzles[0]) if puzzles else None
    pictures = OwnPictures(picture) if picture else board

    recorder = StepRecorder(pictures.draw if pictures else lambda waiting: -1, _report)
    _watching.append((recorder, board))
    try:
        with waiting():
            recording = recorder.record(search, *arguments, **keywords)
    except TypeError as error:
        raise TypeError(
            f"watch could not call your function: {error}. Give the arguments after the function, "
            "as in watch(fib, 5). watch keeps picture=, repeats=, ask=, queens=, maze= and base= "
            "for itself, so give an argument with one of those names by its position."
        ) from None
    finally:
        _watching.pop()
    if not recording.calls:
        raise ValueError(
            "Nothing to show: watch follows functions that you wrote, and "
            f"{shortened(search, 60)} ran none. {recording.trouble}".strip()
        )
    name = _name_of(search) or recording.calls[0].code.co_name
    scene = calls_scene(name, recording, pictures, repeats, ask)
    return Panel(lambda: view_of(scene))


def _name_of(function: Any) -> str:
    """The name that the notebook has for a function that a decorator made, or else ""."""
    if not inspect.isfunction(function) or not function.__closure__:
        return ""
    names = (name for name, value in function.__globals__.items() if value is function)
    return next((name for name in names if not name.startswith("_")), "")


def _report(calls: int) -> None:
    report(calls, calls + 100_000, f"Running: {counted(calls, 'call')} so far")  # no end is known


def spy(path: Sequence[Any], *, found: bool = False, visited: Collection[Any] = ()) -> None:
    """Tell `watch` what is on its board. Unwatched, or with no board, it does nothing.

    Call it after each choice and each undo, and say `found=True` at a solution. Add a knight's
    `visited` to see marks left behind.

    >>> def one_queen():
    ...     spy([0], found=True)
    >>> watch(one_queen, queens=1)
    <one_queen: 1 call, 1 solution, returned None>
    """
    recorder, board = _watching[-1] if _watching else (None, None)
    if recorder and board:
        if not isinstance(path, list | tuple):
            raise refused("spy takes the list of choices so far", path)
        recorder.say(lambda: board.spy(path, found, visited))

"""A student's own function in the player."""

import sys
from collections.abc import Callable, Collection, Sequence
from typing import Any

from .. import guard
from ..inputs import function_or_none
from ..scenes.call_pictures import BoardPictures, OwnPictures, Pictures
from ..scenes.call_scene import calls_scene
from ..scenes.puzzle_boards import Knight, Maze, Puzzle, Queens
from ..scenes.recording import MAX_CALLS, Trace
from ..scenes.spying import Spy
from ..shortening import written
from ..words import counted
from .panel import Panel
from .search_players import view_of
from .waiting import report, waiting

SECONDS = 6  # of processor time, which includes the recording
_watching: list[tuple[Spy | None, Trace]] = []


def watch(
    search: Callable[..., Any],
    *arguments: Any,
    picture: Callable[..., Any] | None = None,
    repeats: bool = False,
    queens: int | None = None,
    maze: str | None = None,
    base: int | None = None,
) -> Panel:
    """Run `search(*arguments)`, which may be any recursive function, and replay it line by line.

    `picture` takes the arguments of a call, and returns a list or a list of lists to draw. Or name
    a board with `queens`, `maze` or `base`. `repeats` marks calls whose arguments came up before.

    >>> def fib(n):
    ...     return n if n < 2 else fib(n - 1) + fib(n - 2)
    >>> watch(fib, 5, repeats=True)
    <fib: 15 calls, 9 repeats, returned 5>
    """
    if not callable(search):
        raise TypeError(
            "watch takes a function, named without brackets, and then its arguments, such as "
            f"watch(fib, 5); got {written(search, 60)}."
        )
    function_or_none("picture", picture, "lambda path, left: path")
    boards = [(Queens, queens), (Maze, maze), (Knight, base)]
    puzzles: list[Puzzle] = [puzzle(value) for puzzle, value in boards if value is not None]
    if len(puzzles) + (picture is not None) > 1:
        raise TypeError("watch takes at most one of picture=, queens=, maze= and base=.")
    pictures = OwnPictures(picture) if picture else Pictures()
    spied = None
    if puzzles:
        pictures, spied = BoardPictures(puzzles[0]), Spy(puzzles[0])

    trace = Trace(pictures.draw, _report)
    with waiting():
        result, trouble = _run(search, arguments, trace, spied)
    if spied and spied.path:
        scene = spied.finish(trouble)
    elif trace.steps:
        scene = calls_scene(trace, pictures, result=result, trouble=trouble, repeats=repeats)
    else:
        raise ValueError(
            "Nothing to show: watch follows functions that you wrote, and "
            f"{written(search, 60)} ran none. {trouble}".strip()
        )
    return Panel(lambda: view_of(scene))


def _report(calls: int) -> None:
    report(calls, MAX_CALLS, f"Recording: {counted(calls, 'call')} so far")


def _run(
    search: Callable[..., Any], arguments: Sequence[Any], trace: Trace, spied: Spy | None
) -> tuple[str, str]:
    """What the function returned, and why it did not, in words. One of the two is empty."""
    result = trouble = ""
    _watching.append((spied, trace))
    try:
        result = guard.run(trace.run, search, *arguments, seconds=SECONDS)
    except guard.Stopped as stopped:
        trouble = f"Cut off. {stopped}"
    except Exception as error:
        if not trace.steps:  # it could not even be called with these arguments
            raise error.with_traceback(None) from None
        trouble = f"Your function raised {written(error, 200)}."
    finally:
        _watching.pop()
    if trace.limit:  # even if the function caught the signal to stop, and carried on
        return "", f"Cut off. {trace.limit}"
    return result, trouble


def spy(path: Sequence[Any], *, found: bool = False, visited: Collection[Any] = ()) -> None:
    """Show `path` on the board of `watch`, in place of the calls. Unwatched, it does nothing.

    Call it after each choice and each undo, and say `found=True` at a solution. Add a knight's
    `visited` to see marks left behind.

    >>> def one_queen():
    ...     spy([0], found=True)
    >>> watch(one_queen, queens=1)
    <1 queen: 2 nodes, 1 solution>
    """
    spied, trace = _watching[-1] if _watching else (None, None)
    if spied and trace:
        spied.see(path, found, visited, sys._getframe(1))
        trace.abandon()

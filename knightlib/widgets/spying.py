"""A student's own search in the player. It shows their list as it really is, mistakes and all."""

import sys
from collections.abc import Callable, Collection, Sequence
from types import CodeType, FrameType
from typing import Any

from .. import guard
from ..search import Event
from ..words import counted
from .panel import Panel
from .recording import Recording, source_of
from .stories import Knight, Maze, Queens, Story

MAX_EVENTS = 20_000
MAX_DEPTH = 2_000
_watching: list["_Spy"] = []


def spy(path: Sequence[Any], *, found: bool = False, visited: Collection[Any] = ()) -> None:
    """Show `path` to `watch`. Call it after each choice and each undo. Unwatched, it does nothing.

    Say `found=True` at a solution. Add a knight's `visited` to see marks left behind.

    >>> spy([1, 10, 3])
    """
    if _watching:
        _watching[-1].see(path, found, visited, sys._getframe(1))


def watch(
    search: Callable[..., Any],
    *arguments: Any,
    queens: int | None = None,
    maze: str | None = None,
    base: int | None = None,
) -> Panel:
    """Run `search(*arguments)` and replay what it showed to `spy`. Name the board with one keyword.

    >>> def one_queen(queens):
    ...     spy(queens + [0])
    ...     spy(queens + [0], found=True)
    >>> watch(one_queen, [], queens=1)
    <1 queen: 2 nodes, 1 solution>
    """
    boards = [(Queens, queens), (Maze, maze), (Knight, base)]
    stories = [story(value) for story, value in boards if value is not None]
    if len(stories) != 1 or not callable(search):
        raise TypeError(
            "watch takes a function, its arguments, and one of queens=, maze= or base=, such as "
            f"watch(solve, [], 4, queens=4); got {search!r:.60} and {len(stories)} of those."
        )
    watcher = _Spy(stories[0])
    _watching.append(watcher)
    try:
        guard.run(search, *arguments)
        ending = ""
    except guard.Stopped as stopped:
        ending = f"Cut off. {stopped}"
    except Exception as error:
        if not watcher.path:
            raise
        ending = f"Your function raised {error!r}."
    finally:
        _watching.pop()
    if not watcher.path:
        raise ValueError(f"Nothing to show: the function never called spy(path). {ending}".strip())
    return Panel(lambda: watcher.finish(ending).view())


class _Spy(Recording):
    """Turns each change in the student's list into the events of the library's loop."""

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self.path: list[Any] = []
        self.offsets: dict[CodeType, int] = {}  # where each function starts in the listing

    def see(self, state: Any, found: bool, visited: Collection[Any], frame: FrameType) -> None:
        if not isinstance(state, list | tuple):
            raise TypeError(f"spy takes the list of choices made so far; got {state!r:.100}.")
        if len(self.kinds) >= MAX_EVENTS or len(state) > MAX_DEPTH:
            raise guard.Stopped(
                f"A recording holds {MAX_EVENTS:,} events and paths of {MAX_DEPTH:,} choices, "
                "and this search was still going."
            )
        new, path, before = self.story.path_of(state), self.path, len(self.kinds)
        line = self._line(frame)
        while path != new[: len(path)]:
            self.add(("retreat", path.pop(), None), line=line)
        for choice in new[len(path) :]:
            self._advance(choice, line)
        if found:
            self.add(("solution", path[-1], len(path) - 1), line=line)
        elif len(self.kinds) == before:
            note = (
                "The list has not changed. If this line should follow an undo, the undo is missing."
            )
            self.add(("same", None, None), note, line)
        if isinstance(self.story, Knight) and (stale := sorted(set(visited) - set(path))):
            self.leftover[len(self.kinds) - 1] = [self.story.place(s) for s in stale[:200]]
            self.notes[-1] += (
                f" Marked visited but not on the path: {counted(len(stale), 'square')}."
            )

    def _advance(self, choice: Any, line: int) -> None:
        depth = len(self.path)
        fault = self.story.fault(self.path, choice) if depth else None
        self.add(("advance", choice, depth), f"That breaks a rule: {fault}." if fault else "", line)
        self.path.append(choice)
        if fault:
            self.tree.fate[-1] = "illegal"
        elif isinstance(self.story, Knight) and depth > self.best:
            self.add(("best", choice, depth), line=line)

    def _sentence(self, event: Event, node: int) -> str:
        # The library's sentences give reasons, which may not be this code's reasons.
        if event[0] == "retreat":
            return f"Your code takes back {event[1]}."
        if event[0] == "solution":
            return "Your code says that this is a solution."
        return super()._sentence(event, node)

    def _line(self, frame: FrameType) -> int:
        code = frame.f_code
        if code not in self.offsets:
            self.offsets[code] = len(self.code)
            self.code += source_of(code)
        return self.offsets[code] + frame.f_lineno - code.co_firstlineno

    def finish(self, trouble: str) -> "_Spy":
        self.caption = "The search did not finish" if trouble else ""
        note = trouble or f"Your function returned: {self._outcome()}."
        self.add(("stop", None, self.entered), note)
        if stale := self.leftover.get(len(self.kinds) - 2):
            self.leftover[len(self.kinds) - 1] = stale
        return self

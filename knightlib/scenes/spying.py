"""A student's list on a puzzle's board, as it really is, mistakes and all."""

from collections.abc import Collection
from types import FrameType
from typing import Any

from .. import guard
from ..search import Event
from ..words import counted
from .puzzle_boards import Puzzle
from .scene import Listing, Scene
from .search_scene import Recording

MAX_EVENTS = 20_000
MAX_DEPTH = 2_000


class Spy(Recording):
    """Turns each change in the student's list into the events of the library's loop."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.path: list[Any] = []
        self.faults: list[str | None] = []  # for each choice on the path, the first broken rule
        self.listing = Listing()

    def see(self, state: Any, found: bool, visited: Collection[Any], frame: FrameType) -> None:
        """Record one call of `spy`, made from `frame`."""
        if not isinstance(state, list | tuple):
            raise TypeError(f"spy takes the list of choices made so far; got {state!r:.100}.")
        if len(self.kinds) >= MAX_EVENTS or len(state) > MAX_DEPTH:
            raise guard.Stopped(
                f"A recording holds {MAX_EVENTS:,} events and paths of {MAX_DEPTH:,} choices, "
                "and this search was still going."
            )
        new, path, before = self.puzzle.path_of(state), self.path, len(self.kinds)
        self.listing.add(frame.f_code)
        line = self.listing.place(frame.f_code, frame.f_lineno)
        while path != new[: len(path)]:
            self.faults.pop()
            self.add(("retreat", path.pop(), None), line=line)
        for choice in new[len(path) :]:
            self._advance(choice, line)
        if found:
            self._claim(line)
        elif len(self.kinds) == before:
            note = (
                "The list has not changed. If this line should follow an undo, the undo is missing."
            )
            self.add(("remark", None, None), note, line)
        # Only a search for the longest path must unmark what it takes back.
        if self.puzzle.wants_longest and (stale := sorted(set(visited) - set(path))):
            self.leftover[len(self.kinds) - 1] = self.puzzle.path_of(stale[:200])[1:]
            self.notes[-1] += (
                f" Marked visited but not on the path: {counted(len(stale), 'square')}."
            )

    def _advance(self, choice: Any, line: int) -> None:
        depth = len(self.path)
        fault = self.puzzle.fault(self.path, choice) if depth else None
        self.add(("advance", choice, depth), f"That breaks a rule: {fault}." if fault else "", line)
        self.path.append(choice)
        self.faults.append((self.faults[-1] or fault) if depth else None)
        if fault:
            self.tree.fate[-1] = "illegal"
        best = self.scores.get(self.tree.best, 0)
        if self.puzzle.wants_longest and depth > best and not self.faults[-1]:
            self.add(("best", choice, depth), line=line)

    def _claim(self, line: int) -> None:
        """The student's code says that the path is a solution."""
        if reason := self.faults[-1] or self.puzzle.lacks(self.path):
            note = f"Your code says that this is a solution, but {reason}."
            self.add(("remark", None, None), note, line)
        else:
            note = "Your code says that this is a solution."
            self.add(("solution", self.path[-1], len(self.path) - 1), note, line)

    def _sentence(self, event: Event, node: int) -> str:
        # The library's sentences give reasons, which may not be this code's reasons.
        if event[0] == "retreat":
            return f"Your code takes back {event[1]}."
        return super()._sentence(event, node)

    def finish(self, trouble: str) -> Scene:
        """The scene, ending in the sentence `trouble` if the function did not return."""
        if trouble:
            self.caption = "The search did not finish"
        elif illegal := self.tree.fate.count("illegal"):
            self.caption = counted(illegal, "illegal move")
        note = trouble or f"Your function returned: {self.outcome()}."
        self.add(("stop", None, self.entered), note)
        if stale := self.leftover.get(len(self.kinds) - 2):
            self.leftover[len(self.kinds) - 1] = stale
        self.ends_on_winners = not (trouble or stale)  # a mistake is the picture to end on
        self.code, self.code_title = self.listing.lines, "Your code"
        return self.scene()

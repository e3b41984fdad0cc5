"""Searches in the player: board, tree and code on one timeline."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import ipywidgets as ipw

from .. import figures
from ..figures.trees import top_of
from ..inputs import function_or_none, whole
from ..longest import DISPROVED, Strategy, judge, knight_search
from ..puzzles import MAZE, maze_search, queens_search
from ..scenes.puzzle_boards import Knight, Maze, Puzzle, Queens
from ..scenes.scene import Scene
from ..scenes.search_scene import MAX_EVENTS, SearchRecord
from ..scenes.search_tree import checked, plain_label
from ..search import Event
from ..walk import IF_SAFE
from ..words import counted
from .controls import BasePicker, slider, some_bases
from .panel import Panel, View
from .waiting import report


def view_of(scene: Scene) -> View:
    """A scene for the player, with the still picture that a saved notebook shows instead."""

    def still() -> figures.Picture:
        if scene.figure:
            name, arguments = scene.figure
            return getattr(figures, name)(scene.summary, **arguments)
        return top_of(scene.title or scene.summary, scene.tree, scene.labels)

    return View(scene.summary, {"scene": scene.data, "position": 0}, still)


def _recorded(
    puzzle: Puzzle, events: Iterable[Event], budget: int = MAX_EVENTS // 2
) -> SearchRecord:
    """Record a search, showing its progress if it is slow."""

    def reported() -> Iterator[Event]:
        nodes = 0
        for event in events:
            if event[0] == "advance":
                nodes += 1
                report(nodes, budget, f"Searching: {counted(nodes, 'node')} so far")
            yield event

    return SearchRecord(puzzle, reported())


def search_player(
    events: Iterable[Event],
    *,
    title: str = "Search",
    label: Callable[[Any], Any] | None = None,
) -> Panel:
    """Watch the events of any `kl.explore`. `label(choice)` is written in each node.

    >>> from knightlib import explore
    >>> letters = lambda path, visited: "abc"
    >>> search_player(explore("", letters, goal=lambda path: len(path) == 4, repeats=False))
    <Search: 16 nodes, 6 solutions>
    """
    function_or_none("label", label, "str")
    puzzle = Puzzle(str(title), label or plain_label)
    return Panel(lambda: view_of(_recorded(puzzle, checked(events)).scene()))


def queens_player(n: int = 4) -> Panel:
    """Pick n, from 1 to 10, and watch the search for every solution.

    >>> queens_player(4)
    <4 queens: 17 nodes, 2 solutions>
    """
    return Panel(
        lambda n: view_of(_recorded(Queens(n), queens_search(n)).scene()),
        {"n": slider("n", n, 1, 10)},
        menu="Queens",
        recorded={str(each): {"n": each} for each in (n, 3, 4, 5, 6, 8)},
    )


class _MazePanel(Panel):
    def __init__(self, maze: str) -> None:
        self.maze = Maze(maze).maze
        hint = ipw.Label("Click a cell to add or remove a wall.")
        super().__init__(lambda: self._recorded_search(editable=True), rows=[[hint]])
        self._on_click(self._toggle)

    def _recorded_search(self, editable: bool) -> View:
        recording = _recorded(Maze(self.maze, editable), maze_search(self.maze))
        scene = recording.scene()
        if not recording.tree.solutions:
            scene.data["caption"] = "This maze has no way out"
        return view_of(scene)

    def _toggle(self, cell: list[int]) -> None:
        rows = [list(row) for row in self.maze.split()]
        mark = rows[cell[0]][cell[1]]
        rows[cell[0]][cell[1]] = {"#": ".", ".": "#"}.get(mark, mark)
        self.maze = "\n".join(map("".join, rows))

    def _web(self) -> dict[str, Any]:
        return {"module": "player", "traits": self._recorded_search(editable=False).traits}


def maze_player(maze: str = MAZE) -> Panel:
    """Watch the search for a way out, and click walls in and out.

    >>> maze_player("S#E")
    <Maze: 1 node, 0 solutions>
    """
    return _MazePanel(maze)


def knight_player(
    base: int = 4,
    *,
    order: Strategy | None = None,
    bound: Strategy | None = None,
    max_nodes: int = 40_000,
) -> Panel:
    """Pick a base, from 2 to 36, and watch the search for the longest walk.

    >>> knight_player(3)
    <Knight in base 3: 4 nodes, best 1 move>
    """
    max_nodes = whole("max_nodes", max_nodes, 1, 50_000)

    def view(base: int) -> View:
        knight = Knight(whole("base", base, 2, 36))
        events = knight_search(base, max_nodes=max_nodes, order=order, bound=bound)
        record = _recorded(knight, events, max_nodes)
        finished = record.kinds[-1] == "finish"
        moves = record.scores.get(record.tree.best, 0)
        claim = judge(base, moves, bound, finished=finished)
        verdict = ""
        if claim.ending == DISPROVED:
            verdict = f"Your bound is disproved: {claim.evidence}"
        elif claim.ending == IF_SAFE:
            verdict = f"That is {IF_SAFE}"
        if verdict and finished:
            record.notes[-1] = f"Your bound left nothing to try: {record.outcome()}. {verdict}."
        return view_of(record.scene(verdict))

    return Panel(view, {"base": BasePicker(base)}, menu="Base", recorded=some_bases(base, (3, 5)))

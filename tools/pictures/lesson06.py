"""Lesson 06's pictures: two dead ends, and the calls of three recursive functions."""

from matplotlib.patches import Rectangle

import knightlib as kl
from knightlib import figures
from knightlib.figures.picture import BLUE, GREEN, GREY, INK, ORANGE, PALE, RED, canvas, snapshot
from knightlib.puzzles import Cell, beside


def calls(start: int = 3) -> figures.Picture:
    """Each call is a box that holds all that happens between its start and its return."""
    title = "Read downwards: each call waits for the one inside it"
    figure, axes = canvas(title, 6.4, 2.8)
    bottom = 2 * start + 1
    for level, n in enumerate(range(start, -1, -1)):
        left, right, top, low = 0.5 * level, 10 - 0.2 * level, level, bottom - level
        fill = "white" if level % 2 else PALE
        axes.add_patch(Rectangle((left, top), right - left, low - top, fc=fill, ec=BLUE))
        axes.text(left + 0.15, top + 0.5, f"total({n})", color=BLUE, weight="bold", va="center")
        below = sum(range(n))
        said = {top: f"waits for total({n - 1})", low - 1: f"returns {n} + {below} = {n + below}"}
        if n == 0:
            said = {top: "returns 0"}
        for y, words in said.items():
            axes.text(5, y + 0.5, words, color=INK, family="monospace", va="center")
    axes.set(xlim=(-0.1, 10.1), ylim=(bottom + 0.1, -0.1))
    return snapshot(figure, title)


def two_calls(tosses: int = 2, running: str = "HT") -> figures.Picture:
    """The calls of `toss` as a tree, and beside it the stack while one of them runs."""
    title = f"Calls, numbered as they start. The thick line is the stack when {running} is printed"
    figure, axes = canvas(title, 8.2, 2.2)
    numbers: dict[str, int] = {}

    def box(x: float, y: float, so_far: str) -> None:
        edge, fill, line = (ORANGE, "#fdf0d2", 2) if running.startswith(so_far) else (GREY, PALE, 1)
        words = f'{numbers[so_far]}  toss("{so_far}", {tosses - len(so_far)})'
        frame = {"boxstyle": "round,pad=0.35", "fc": fill, "ec": edge, "lw": line}
        axes.text(x, y, words, size=9, family="monospace", ha="center", va="center", bbox=frame)

    def call(so_far: str, x: float, spread: float) -> None:
        numbers[so_far], depth = len(numbers) + 1, len(so_far)
        box(x, depth, so_far)
        if depth == tosses:
            axes.text(x, depth + 0.42, f"prints {so_far}", size=9, ha="center", va="center")
            return
        for side, below in (("H", x - spread), ("T", x + spread)):
            colour, width = (ORANGE, 4) if running.startswith(so_far + side) else (GREY, 1)
            axes.plot([x, below], [depth, depth + 1], color=colour, linewidth=width)
            call(so_far + side, below, spread / 2)

    call("", 4, 2)
    for depth in range(len(running) + 1):
        y = 1.7 - 0.4 * depth
        box(9.5, y, running[:depth])
        axes.text(10.5, y, "runs" if depth == len(running) else "waits", size=9, va="center")
    axes.text(9.5, 2.15, "the call stack", weight="bold", ha="center", va="center")
    axes.axvline(8.25, color=GREY, linewidth=0.6)
    axes.set(xlim=(-0.1, 11.2), ylim=(tosses + 0.6, -0.3))
    return snapshot(figure, title)


def way_out(maze: str = "S.\n.#\nE#") -> figures.Picture:
    """A trace of `escape`: each call is a box, with the shared path beside each step."""
    start, end, open_cells = kl.read_maze(maze)
    title = "After False, a call undoes its choice. After True, it returns True"
    figure, axes = canvas(title, 7.2, 2.7)
    path, tried = [start], {start}
    rows: list[str] = []

    def say(words: str, colour: str = INK) -> None:
        y = len(rows) + 0.5
        axes.text(2.7, y, words, color=colour, size=9.5, va="center")
        axes.text(7.1, y, " ".join(map(str, path)), size=9.5, va="center")
        rows.append(words)

    def steps(cell: Cell, level: int) -> bool:
        if cell == end:
            say("the exit: returns True", GREEN)
            return True
        for step in beside(cell):
            if step in open_cells - tried:
                tried.add(step)
                path.append(step)
                say(f"chooses {step}, and waits")
                if call(step, level + 1):
                    say("gets True: returns True, with no undo", GREEN)
                    return True
                path.pop()
                say(f"gets False: undoes {step}", RED)
        say("nowhere to go: returns False", RED)
        return False

    def call(cell: Cell, level: int) -> bool:
        top, left = len(rows), 0.3 * level
        escaped = steps(cell, level)
        size = 6.9 - 0.1 * level - left, len(rows) - top
        fill = "white" if level % 2 else PALE
        axes.add_patch(Rectangle((left, top), *size, fc=fill, ec=BLUE, zorder=level / 10))
        axes.text(left + 0.12, top + 0.5, f"call at {cell}", color=BLUE, weight="bold", va="center")
        return escaped

    call(start, 0)
    axes.text(7.1, -0.4, "path afterwards", weight="bold", va="center")
    axes.set(xlim=(-0.1, 9.4), ylim=(len(rows) + 0.1, -0.8))
    return figures.row(figures.maze("The tiny maze", maze, size=1.6), snapshot(figure, title))


def pictures() -> dict[str, figures.Picture]:
    path = []
    for kind, cell, _ in kl.maze_search():
        if kind == "retreat":
            break
        path.append(cell)
    return {
        "06_stuck.png": figures.row(
            figures.queens("Stuck: row 5 has no safe column", [0, 2, 4, 1, 3], 8, size=3.1),
            figures.maze("Stuck: walls on three sides", kl.MAZE, path=path, size=4),
        ),
        "06_calls.png": calls(),
        "06_two_calls.png": two_calls(),
        "06_way_out.png": way_out(),
    }

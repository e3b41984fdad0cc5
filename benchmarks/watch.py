"""What it costs to watch a function, and to step through it: python -m benchmarks.watch"""

import inspect
import io
import time
import tracemalloc
from collections.abc import Callable
from statistics import median
from unittest.mock import patch

import snoop

from benchmarks.player import SCRUB, show
from knightlib import widgets
from knightlib.scenes import step_recorder
from knightlib.scenes.step_recorder import StepRecorder
from tools.lab import open_lab


def is_safe(queens: list[int], column: int) -> bool:
    row = len(queens)
    return all(c != column and abs(c - column) != row - r for r, c in enumerate(queens))


def place(queens: list[int], n: int) -> int:
    if len(queens) == n:
        return 1
    found = 0
    for column in range(n):
        if is_safe(queens, column):
            queens.append(column)
            found += place(queens, n)
            queens.pop()
    return found


def ways(path: list[int], low: int, high: int) -> int:
    """Halve a range down to single numbers. A range of n takes 2n - 1 calls."""
    if high - low == 1:
        return 1
    middle, total = (low + high) // 2, 0
    for part in ((low, middle), (middle, high)):
        path.append(part[0])
        total += ways(path, *part)
        path.pop()
    return total


def seconds(work: Callable[[], object], tries: int = 3) -> float:
    times = []
    for _ in range(tries):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def against_snoop() -> None:
    ours = seconds(lambda: widgets.watch(place, [], 8).close())
    snooped = snoop.Config(out=io.StringIO(), color=False).snoop(place)
    with patch.dict(globals(), place=snooped):  # so that the recursive calls are snooped on too
        theirs = seconds(lambda: place([], 8))
    print(f"Eight queens: watch {ours:.2f} s, snoop {theirs:.2f} s ({ours / theirs:.3f} of it)")


def count(n: int) -> int:
    """Count the calls for n queens, with a recording that ends at once and no hurry."""
    with patch.multiple(step_recorder, MAX_CALLS=1, SECONDS=600):
        return sum(StepRecorder().record(place, [], n).levels)


def past_the_limit() -> None:
    plain, counting = seconds(lambda: place([], 10)), seconds(lambda: count(10))
    print(
        f"Ten queens: plain {plain:.2f} s, counted {counting:.2f} s ({counting / plain:.1f} times)"
    )
    for n in (8, 10):
        tracemalloc.start()
        calls = count(n)
        print(f"Counting {calls:,} calls holds {tracemalloc.get_traced_memory()[1] / 1024:.0f} KB")
        tracemalloc.stop()


def in_the_browser() -> None:
    with open_lab() as lab:
        lab.open([f"from knightlib import widgets\n{inspect.getsource(ways)}", ""])
        lab.run(0)
        player = lab.output(1).locator(".kl-player")
        show(lab, "widgets.greedy_player(None)")
        walk = median(player.evaluate(SCRUB, list(range(1990, 2015))))
        print(f"A step of the walk player: {walk:.0f} ms")
        for n in (1000, 10_000):
            opening = show(lab, f"widgets.watch(ways, [], 0, {n})")
            step = median(player.evaluate(SCRUB, list(range(15 * n, 15 * n + 25))))
            print(
                f"{2 * n - 1:,} calls open in {opening:.1f} s. "
                f"A step: {step:.0f} ms, {step / walk:.1f} times the walk player's"
            )


if __name__ == "__main__":
    against_snoop()
    past_the_limit()
    in_the_browser()

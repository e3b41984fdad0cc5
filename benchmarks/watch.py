"""What it costs to watch a function, and to step through it: python -m benchmarks.watch"""

import inspect
import time
import tracemalloc
from statistics import median

from benchmarks.player import SCRUB, show
from knightlib import widgets
from knightlib.scenes.call_pictures import Pictures
from knightlib.scenes.call_scene import calls_scene
from knightlib.scenes.recording import Trace
from tools.lab import open_lab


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


def seconds(n: int) -> float:
    started = time.process_time()
    widgets.watch(ways, [], 0, n).close()
    return time.process_time() - started


def megabytes(n: int) -> float:
    """The most memory held. Measuring is slow, so this runs the recorder with no time limit."""
    tracemalloc.start()
    trace = Trace(Pictures().draw, lambda calls: None)
    result = trace.run(ways, [], 0, n)
    calls_scene(trace, Pictures(), result=result, trouble="", repeats=False)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main() -> None:
    small, large = (min(seconds(n) for _ in range(3)) for n in (1000, 10_000))
    print(
        f"Recording 1,999 calls: {small:.2f} s; 19,999: {large:.2f} s ({large / small:.1f} times)"
    )
    small, large = megabytes(1000), megabytes(10_000)
    print(f"Memory: {small:.1f} MB and {large:.0f} MB ({large / small:.1f} times)")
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
    main()

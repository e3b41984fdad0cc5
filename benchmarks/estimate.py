"""What an estimate costs, and how close it comes: python -m benchmarks.estimate

The target is base 10 in about the time that `backtrack` takes to exhaust base 5.
"""

from functools import partial
from math import log10

import knightlib as kl
from benchmarks.search import timed

SEEDS = range(40)


def nodes(base: int, seed: int) -> int:
    graph = kl.move_graph(base)
    return kl.estimate(1, lambda path, visited: graph[path[-1]], repeats=False, seed=seed).nodes


def main() -> None:
    for base in (4, 5):
        searching, result = timed(partial(kl.backtrack, base, max_nodes=10**7))
        ratios = [nodes(base, seed) / result.nodes for seed in SEEDS]
        print(
            f"Base {base}: {min(ratios):.2f} to {max(ratios):.2f} of the truth, {len(SEEDS)} seeds"
        )
    runs = [timed(partial(nodes, 10, seed)) for seed in range(5)]
    seconds = sum(seconds for seconds, _ in runs) / len(runs)
    powers = [log10(count) for _, count in runs]
    print(f"Base 10: 10^{min(powers):.0f} to 10^{max(powers):.0f} nodes, {len(runs)} seeds")
    print(f"Each took {seconds:.2f} s: {seconds / searching:.1f} times the whole search of base 5")


if __name__ == "__main__":
    main()

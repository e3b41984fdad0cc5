"""How close `long_walk` comes to the proved optimum, and what it costs.

    python -m benchmarks.long_walk [--seeds N] [BASE ...]

The target is a mean of 99% of the optimum in every base, in at most 2.5 times the CPU time of
the plain greedy loop over the 3,499 terms. That loop is timed afresh beside each base.
"""

import argparse
import time
from statistics import mean

import knightlib as kl
from benchmarks.plain import plain_steps

SHARE, RATIO = 0.99, 2.5
BASES = range(6, 37)
FIRST_SEED = 100  # the search was tuned on lower ones


def plain_seconds() -> float:
    start = time.process_time()
    for base in range(2, 3501):
        plain_steps(base)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure long_walk against the proved records.")
    parser.add_argument("bases", nargs="*", type=int, metavar="BASE", help="default: 6 to 36")
    parser.add_argument("--seeds", type=int, default=3, help="seeds for each base (default: 3)")
    asked = parser.parse_args()
    if asked.seeds < 1:
        parser.error(f"--seeds must be 1 or more; got {asked.seeds}.")
    if unknown := set(asked.bases) - set(BASES):
        parser.error(f"BASE must be from 6 to 36; got {min(unknown)}.")

    print("base  optimum   worst    mean    best  seconds  x plain")
    worst, slowest = 1.0, 0.0
    for base in asked.bases or BASES:
        optimum, plain = kl.best_known(base).walk.steps, plain_seconds()
        start = time.process_time()
        seeds = range(FIRST_SEED, FIRST_SEED + asked.seeds)
        shares = [kl.long_walk(base, seed=seed).walk.steps / optimum for seed in seeds]
        seconds = (time.process_time() - start) / asked.seeds
        worst, slowest = min(worst, mean(shares)), max(slowest, seconds / plain)
        print(
            f"{base:4}  {optimum:7}  {min(shares):6.1%}  {mean(shares):6.1%}  {max(shares):6.1%}"
            f"  {seconds:7.1f}  {seconds / plain:7.2f}",
            flush=True,
        )
    print(f"Lowest mean: {worst:.1%} (target: at least {SHARE:.0%})")
    print(f"Slowest base: {slowest:.2f} times the plain loop (target: at most {RATIO})")


if __name__ == "__main__":
    main()

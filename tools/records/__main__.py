"""Recompute records and certificates. An entry only ever gets a longer walk or a lower bound.

Work is saved after every round. Stop with Ctrl-C, and run the same command to resume.
"""

import argparse
import signal
import sys
import time
from importlib.util import find_spec
from pathlib import Path

from knightlib import long_walk, move_graph
from knightlib.words import counted

from .prove import Record, first_record, prove
from .relaxation import Relaxation
from .solvers import SOLVERS
from .table import Table

ROOT = Path(__file__).resolve().parents[2]
BASES = range(2, 37)


def parser() -> argparse.ArgumentParser:
    command = argparse.ArgumentParser(prog="python -m tools.records", description=__doc__)
    add = command.add_argument
    add("bases", nargs="*", type=int, metavar="BASE", help="2 to 36 (default: all of them)")
    add("--afresh", action="store_true", help="start from nothing, even in a proved base")
    add("--solver", choices=SOLVERS, default="HiGHS", help="for walks (default: HiGHS)")
    add("--seconds", type=float, default=600, help="time for each base (default: 600)")
    add(
        "--table",
        type=Path,
        default=ROOT / "knightlib" / "records.json",
        help="the file to update (default: knightlib/records.json)",
    )
    add(
        "--work",
        type=Path,
        default=ROOT / ".records-work",
        help="the folder for unfinished work (default: .records-work)",
    )
    return command


def describe(record: Record) -> str:
    claim = "proved longest" if record.proved else f"not proved, at most {record.upper_bound}"
    return f"{counted(record.steps, 'move')}, {claim} ({record.method})"


def recompute(table: Table, base: int, *, afresh: bool, solver: str, seconds: float) -> None:
    """Work on one base, printing and saving each round."""
    start = time.monotonic()
    graph = move_graph(base)
    record = first_record(graph)
    entry = table.offer(base, record)
    if not afresh:
        record = entry
    if not record.done:
        saved = [] if afresh else table.cuts(base)
        print(f"base {base}: {len(graph)} squares, {len(saved)} saved cuts", flush=True)
        if not record.proved:  # the solver may run out of time with no walk of its own
            record = record.with_walk(long_walk(base, effort=100 * len(graph)).walk.squares)
            entry = table.offer(base, record)
        model = Relaxation(graph, saved, seconds)
        for record in prove(model, record, solver=solver):  # noqa: B020
            entry = table.offer(base, record)
            table.save_cuts(base, (cut for cut, _ in model.cuts.values()))
            print(
                f"{time.monotonic() - start:7.1f} s  walk {record.steps}, "
                f"bound {record.upper_bound}, {len(model.cuts)} cuts",
                flush=True,
            )
    print(f"base {base}: {describe(record)}", flush=True)
    if (entry.steps, entry.upper_bound) != (record.steps, record.upper_bound):
        print(f"base {base}: the table keeps {describe(entry)}", flush=True)


def main(arguments: list[str] | None = None) -> None:
    command = parser()
    asked = command.parse_args(arguments)
    for base in asked.bases:
        if base not in BASES:
            command.error(f"BASE must be from 2 to 36; got {base}.")
    if not asked.seconds > 0:
        command.error(f"--seconds must be more than 0; got {asked.seconds:g}.")
    if asked.solver == "CP-SAT" and not find_spec("ortools"):
        command.error("CP-SAT needs OR-Tools: python -m pip install ortools")
    try:
        table = Table(asked.table, asked.work)
        for base in asked.bases or BASES:
            recompute(table, base, afresh=asked.afresh, solver=asked.solver, seconds=asked.seconds)
    except (OSError, ValueError, RuntimeError) as error:
        sys.exit(f"Stopped: {error}")


if __name__ == "__main__":
    # Python would hold Ctrl-C back until the solver returned. Stopping dead loses one round.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    main()

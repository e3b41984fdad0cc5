"""Find the holes in a lesson's checks: change each solution a little, and see what still passes.

    python -m tools.mutants 04            # a lesson, or several; with none, all of them
    python -m tools.mutants 04-records    # one exercise
    python -m tools.mutants --reasons 04  # what each mutant is told; also takes a homework's file

Each survivor is printed as a line of TOML. If it is a wrong answer, add a case that fails it.
If it is the same function, or another right answer, copy the line to tests/mutants/04.toml and
say why between the quotes. In a name there, ... stands for any text.

With --reasons, each message is followed by the mutants that get it. It must be true of them all.
"""

import argparse
import io
import json
import re
import sys
import time
import tomllib
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from knightlib import guard
from knightlib.practice.catalog import LESSONS, exercise_named, lesson_numbered
from knightlib.practice.exercise import Exercise
from knightlib.practice.homework import load
from knightlib.practice.marking import Key, key_to, mark
from knightlib.practice.trials import attempt
from tools.mutations import mutants

RECORDS = Path(__file__).parents[1] / "tests" / "mutants"
FULL_LIMIT = 3  # the seconds that a student's answer is given

Stage = tuple[Exercise, Key, float]  # some of the cases, their right results, and a time limit


def recorded(number: str) -> dict[str, dict[str, str]]:
    """For each exercise of a lesson, the mutants that are right, and why."""
    path = RECORDS / f"{number}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def audit(exercise: Exercise, reasons: dict[str, str]) -> tuple[list[str], list[str]]:
    """The survivors that have no reason, and the reasons that fit no mutant."""
    every = mutants(exercise.source())
    fitted = {pattern: _fitting(pattern, every) for pattern, why in reasons.items() if why}
    excused = set().union(*fitted.values())
    with redirect_stdout(io.StringIO()):
        stages = _stages(exercise)
        solution = exercise.build()
        alive = [
            name
            for name, source in every.items()
            if name not in excused and _survives(source, solution, stages)
        ]
    return alive, [pattern for pattern, names in fitted.items() if not names]


def _fitting(pattern: str, names: dict[str, str]) -> set[str]:
    form = ".*".join(map(re.escape, pattern.split("...")))
    return {name for name in names if re.fullmatch(form, name)}


def _stages(exercise: Exercise) -> list[Stage]:
    """The check with no diagnosis, in batches of 1, 2, 4, ... cases.

    Most mutants fail on an early batch, and an endless one is then stopped almost at once.
    """
    # A batch of small cases may need no recursion at all.
    bare = replace(exercise, mistakes=(), picture=None, faulty=None, recursive=False, draw=None)
    cases, stages = list(exercise.cases), []
    powers = range(max(1, len(cases).bit_length()))
    batches = [replace(bare, cases=cases[2**power - 1 : 2 ** (power + 1) - 1]) for power in powers]
    if exercise.draw:
        batches.append(replace(batches[0], draw=exercise.draw))
    for stage in batches:
        key = key_to(stage)
        if mark(stage, stage.build(), key=key).kind != "right":
            raise ValueError(f"The solution of {exercise.id} fails its own check.")
        stages.append((stage, key, min(FULL_LIMIT, 0.05 + 15 * key.seconds)))
    return stages


def _survives(source: str, solution: object, stages: list[Stage]) -> bool:
    first, _, seconds = stages[0]
    try:
        answer = guard.run(first.build, source, seconds=seconds)
    except (Exception, guard.Stopped):
        return False
    if not callable(answer) and answer == solution:
        return False  # the very same value is no other answer
    return all(mark(part, answer, limit, key).kind == "right" for part, key, limit in stages)


def told(exercise: Exercise) -> dict[str, list[str]]:
    """For each message that names a mistake, the mutants that are given it."""
    found: dict[str, list[str]] = {}
    key = key_to(exercise)
    seconds = min(FULL_LIMIT, 0.05 + 5 * key.seconds)
    with redirect_stdout(io.StringIO()):
        for name, source in mutants(exercise.source()).items():
            answer = attempt(exercise.build, source, seconds=seconds)
            if not isinstance(answer, BaseException):
                found.setdefault(mark(exercise, answer, seconds, key).mistake, []).append(name)
    found.pop("", None)
    return found


def _exercises(name: str) -> list[Exercise]:
    if name.endswith(".py"):
        return load(Path(name)).exercises()
    try:
        return [exercise_named(name)] if "-" in name else lesson_numbered(name).exercises
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("chosen", nargs="*", type=_exercises, metavar="LESSON_OR_EXERCISE")
    parser.add_argument("--reasons", action="store_true", help="list what each mutant is told")
    args = parser.parse_args()
    groups = args.chosen or [lesson.exercises for lesson in LESSONS]
    clean = True
    for exercise in (exercise for group in groups for exercise in group):
        if args.reasons:
            for message, names in told(exercise).items():
                print(f"[{exercise.id}] {' '.join(message.split())}", *names, sep="\n    ")
            continue
        started = time.process_time()
        alive, stale = audit(exercise, recorded(exercise.id[:2]).get(exercise.id, {}))
        count, seconds = len(mutants(exercise.source())), time.process_time() - started
        print(f"[{exercise.id}]  # {count} mutants in {seconds:.1f} s, {len(alive)} to look at")
        for name in alive:
            print(f'{json.dumps(name, ensure_ascii=False)} = ""')
        for pattern in stale:
            print(f"# No mutant has this name now: {pattern}")
        clean = clean and not alive and not stale
    sys.exit(0 if clean else 1)


if __name__ == "__main__":
    main()

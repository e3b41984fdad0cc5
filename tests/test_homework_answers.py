"""Model-written answers to the homeworks' searches, of the kinds that a check can misjudge."""

from functools import cache
from pathlib import Path

import pytest

from knightlib.practice.homework import load
from knightlib.practice.marking import mark

FOLDER = Path(__file__).parents[1] / "homework"
TAKE = "extend(i + 1, [each for each in missing if each not in plays], total + fee)"
SKIP = "extend(i + 1, missing, total)"
SKIP_FIRST = [(SKIP, TAKE), (TAKE, SKIP)]
NO_PRUNE_BEFORE_A_BAND = [
    (">= best:", "> best or (missing and i == len(players)):"),
    ("best = total", "best = min(best, total)"),
]
LAST_PLAYER_FIRST = ("best = math.inf", "best = math.inf; players = players[::-1]")
ON_THE_EDGE = "(row in (0, len(grid) - 1) or column in (0, len(grid[0]) - 1))"


@cache
def exercise_named(name):
    [path] = FOLDER.glob(f"{name[2:4]}_*.py")
    return next(each for each in load(path).exercises() if each.id == name)


def verdict(name, *changes):
    """The verdict on the key, after the first occurrence of each old text is replaced."""
    exercise = exercise_named(name)
    source = exercise.source()
    for old, new in changes:
        assert old in source
        source = source.replace(old, new, 1)
    return mark(exercise, exercise.build(source))


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("hw14-band", [*SKIP_FIRST, *NO_PRUNE_BEFORE_A_BAND]),
        ("hw14-band", [*SKIP_FIRST, *NO_PRUNE_BEFORE_A_BAND, LAST_PLAYER_FIRST]),
        # These two rely on what their tasks promise about the input.
        ("hw16-rising", [('digits[start] == "0"', 'start > 0 and digits[start] == "0"')]),
        ("hw07-chain", [("[], words, 0)", "[], words, 1)")]),
    ],
)
def test_a_right_answer_in_another_style_passes(name, changes):
    found = verdict(name, *changes)
    assert found.kind == "right", found.text


@pytest.mark.parametrize(
    ("name", "change", "said"),
    [
        ("hw16-trail", ("(best, longest", f"(best, {ON_THE_EDGE} and longest"), "a longer trail"),
        ("hw16-trail", ("0 <= row", "-1 <= row"), "No trail is that long"),
        ("hw07-trip", ("path.pop()", "pass"), "No round trip is that long"),
        ("hw13-count", ("high = min(high, grid[r2][c2])", "pass"), "more solutions than there are"),
        ("hw13-rooms", ("if friend in left", "if friend in left and friend > person"), "not count"),
    ],
)
def test_a_wrong_answer_fails_and_is_told_its_symptom(name, change, said):
    found = verdict(name, change)
    assert found.kind == "wrong" and said in found.text

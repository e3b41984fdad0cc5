"""Programs for lesson 16: pieces, paths, groups with no names, and exact cover."""

from random import Random
from typing import Any

from ...practice.programs import Program
from .inputs import numbers


def _text_and_words(rng: Random) -> dict[str, Any]:
    text = "".join(rng.choices("ab", k=rng.randint(3, 5)))
    pieces = {text[start : start + size] for start in range(len(text)) for size in (1, 2, 3)}
    return {"words": sorted(rng.sample(sorted(pieces), 3)), "text": text}


def _ways(rng: Random) -> dict[str, Any]:
    needs = "abcde"[: rng.randint(3, 5)]
    ways = {"".join(sorted(rng.sample(needs, rng.randint(1, 2)))) for _ in range(6)}
    return {"ways": sorted(ways), "needs": needs}


WORKSHOP = [
    Program(
        "`cuts` counts the ways to cut a text into these words.",
        """
        def cuts(text):
            if text == "":
                return 1
            count = 0
            for end in range(1, len(text) + 1):
                if text[:end] in words:
                    count = count + cuts(text[end:])
            return count
        """,
        "cuts({text})",
        _text_and_words,
        [
            ('text == ""', "len(text) <= 1"),
            ("count = 0", "count = 1"),
            ("len(text) + 1", "len(text)"),
            ("text[:end] in", "text[end:] in"),
            ("cuts(text[end:])", "cuts(text[1:])"),
            ("count + cuts", "cuts"),
        ],
    ),
    Program(
        "Each number of a 2 by 3 grid is a cell, and `beside` gives the cells that touch it. "
        "`paths` counts the paths that repeat no cell and add up to the target.",
        """
        def paths(path):
            if sum(path) == target:
                return 1
            count = 0
            for cell in beside[path[-1]]:
                if cell not in path and sum(path) + cell <= target:
                    path.append(cell)
                    count = count + paths(path)
                    path.pop()
            return count
        """,
        "paths([{start}])",
        lambda rng: {
            "beside": {1: [2, 4], 2: [1, 3, 5], 3: [2, 6], 4: [1, 5], 5: [2, 4, 6], 6: [3, 5]},
            "target": rng.randint(8, 19),
            "start": rng.randint(1, 5),
        },
        [
            ("== target", "== target - 1"),
            ("count = 0", "count = 1"),
            ("beside[path[-1]]", "beside[path[0]]"),
            ("not in path", "!= path[-1]"),
            ("count + paths", "paths"),
            ("path.pop()", "path.pop(0)"),
        ],
    ),
    Program(
        "Items of these sizes go in boxes, and each box holds at most `capacity`. `boxes` returns "
        "the fewest boxes that are enough. `loads[k]` is the total in box k.",
        """
        def boxes(i, loads):
            if i == len(sizes):
                return len(loads)
            best = boxes(i + 1, loads + [sizes[i]])
            for k in range(len(loads)):
                if loads[k] + sizes[i] <= capacity:
                    loads[k] += sizes[i]
                    best = min(best, boxes(i + 1, loads))
                    loads[k] -= sizes[i]
            return best
        """,
        "boxes(0, [])",
        lambda rng: {"sizes": numbers(rng, 3, 4, 7), "capacity": rng.randint(7, 10)},
        [
            ("== len(sizes)", "== len(sizes) - 1"),
            ("loads + [sizes[i]]", "loads + [0]"),
            ("<= capacity", "< capacity"),
            ("min(best", "max(best"),
            ("loads[k] -= sizes[i]", "loads[k] = 0"),
        ],
    ),
    Program(
        "Each letter is a need. `covers` counts the sets of ways that meet each need exactly once.",
        """
        def covers(needs):
            if needs == "":
                return 1
            count = 0
            for way in ways:
                if needs[0] in way and set(way).issubset(needs):
                    left = "".join(sorted(set(needs) - set(way)))
                    count = count + covers(left)
            return count
        """,
        "covers({needs})",
        _ways,
        [
            ('needs == ""', "len(needs) <= 1"),
            ("count = 0", "count = 1"),
            ("needs[0] in way and ", ""),
            (" and set(way).issubset(needs)", ""),
            ("- set(way)", "- {needs[0]}"),
            ("count + covers", "covers"),
        ],
    ),
]

"""`knightlib exam`: true keys, papers that differ but are alike, and pages that print."""

import ast
import re
from itertools import accumulate, combinations, pairwise, permutations, product
from random import Random

import pytest

from knightcourse import main
from knightlib.content.exam_searches import FAMILIES
from knightlib.content.exam_searches.search import telling

EVERY_FAMILY = FAMILIES["06"] + FAMILIES["12"]


def exam(folder, *flags, versions=3):
    main(["exam", str(folder), "--versions", str(versions), *flags])
    return contents(folder)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def refusal(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["exam", *map(str, arguments)])
    return f"{stop.value.code} {capsys.readouterr().err}"


# Brute force for each family. Each reads its numbers from the story that the student is given.


def told(story, pattern):
    found = re.search(pattern.replace("#", r"(\d+)"), " ".join(story.split()))
    return [int(group) if group.isdigit() else group for group in found.groups()]


def subsets(items):
    return [list(some) for size in range(len(items) + 1) for some in combinations(items, size)]


def lift(story, moves):
    top, start, a, b, down = told(story, "0 to #.*floor #.*up by #, up by # or down by #")
    rides = [list(accumulate([start, *each])) for each in product([a, b, -down], repeat=moves)]
    return [ride for ride in rides if len(set(ride) & set(range(top + 1))) == len(ride)]


def rota(story, days):
    *cooks, first, busy, most = told(story, ".*?".join(["'(.)'"] * 5) + ".*at most #")
    plans = [(first, *rest) for rest in product(cooks, repeat=days - 1)]
    return sum(
        plan.count(busy) <= most and all(a != b for a, b in pairwise(plan)) for plan in plans
    )


def lock(story, length):
    *buttons, gap, divisor = told(story, "#, #, # and #.*at least #.*be a multiple of #")
    return [
        list(code)
        for code in product(buttons, repeat=length)
        if all(abs(a - b) >= gap for a, b in pairwise(code))
        and all(total % divisor for total in accumulate(code))
    ]


def river(story, rows):
    start, up, down = told(story, "height #.*up by at most #.*down by at most #")
    ways = ([start, *stones] for stones in product(*rows))
    return next((w for w in ways if all(b - a <= up and a - b <= down for a, b in pairwise(w))), [])


def boxes(story, weights):
    most, gap = told(story, "at most # boxes.*at least # less")

    def stands(places):
        return len(places) <= most and all(
            weights[a] - weights[b] >= gap for a, b in pairwise(places)
        )

    places = range(len(weights))
    return sum(stands(s) and stands([i for i in places if i not in s]) for s in subsets(places))


def tank(story, jobs):
    start, least, most = told(story, "with # litres.*at least #.*at most #")
    orders = map(list, permutations(jobs))
    return [each for each in orders if all(least <= start + x <= most for x in accumulate(each))]


def seats(story, numbers):
    up, down = told(story, "up by at most #, and down by at most #")
    [banned] = [0] if "Nobody may keep" in story else told(story, "exactly #")
    allowed = set(range(-down, up + 1)) - {banned}
    moves = ({b - a for a, b in zip(numbers, new, strict=True)} for new in permutations(numbers))
    return sum(each <= allowed for each in moves)


def choir(story, ages):
    least, most, spread = told(story, "# or more.*at most # singers.*at most # years")
    return [s for s in subsets(ages) if least <= len(s) <= most and max(s) - min(s) <= spread]


def market(story, sales):
    rent, most, gap = told(story, "pays #.*at most # shops.*at least #")
    return max(
        sum(sales[place] - rent for place in places)
        for places in subsets(range(len(sales)))
        if len(places) <= most and all(b - a >= gap for a, b in combinations(places, 2))
    )


def ferries(story, prices):
    companies, fee, start = told(story, "# companies.*also pay #.*used company #")
    return min(
        sum(day[company] for day, company in zip(prices, plan, strict=True))
        + fee * sum(a != b for a, b in pairwise([start, *plan]))
        for plan in product(range(companies), repeat=len(prices))
    )


def in_any_order(result):
    return sorted(result) if str(result).startswith("[[") else result


@pytest.mark.parametrize("family", EVERY_FAMILY)
def test_brute_force_from_the_story_agrees_with_each_printed_result(family):
    rng = Random(1)
    for _ in range(20):
        search = telling(family, rng)
        printed = re.findall(r"`\w+\((.*?)\)` returns `(.*?)`", search.example() + search.tests())
        assert len(printed) == 3
        for argument, result in (map(ast.literal_eval, pair) for pair in printed):
            expected = globals()[family.__name__](search.story, argument)
            assert in_any_order(result) == in_any_order(expected)


def test_it_writes_a_key_for_each_paper(tmp_path):
    assert set(exam(tmp_path / "new" / "exam", versions=2)) == {
        *["papers/paper-001.html", "papers/paper-002.html", "all-papers.html"],
        *["keys/key-001.html", "keys/key-002.html", "all-keys.html"],
    }


@pytest.mark.parametrize("lost", [None, "papers/paper-001.html", "keys/key-001.html"])
def test_an_earlier_exam_is_left_as_it_was(tmp_path, capsys, lost):
    exam(tmp_path, "--only", "06", versions=1)
    if lost:
        (tmp_path / lost).unlink()
    before = contents(tmp_path)
    assert "Name another folder" in refusal(capsys, tmp_path, "--versions", 2)
    assert contents(tmp_path) == before

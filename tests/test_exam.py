"""`knightlib exam`: true keys, papers that differ but are alike, and pages that print."""

import ast
import math
import os
import re
import shutil
import subprocess
import sys
from itertools import accumulate, combinations, islice, pairwise, permutations, product
from pathlib import Path
from random import Random

import pytest

from knightcourse import main
from knightcourse.exam.papers import papers
from knightcourse.exam.tree import laid_out
from knightlib.content.exam_searches import FAMILIES
from knightlib.content.exam_searches.search import Search, telling
from knightlib.practice.catalog import drilled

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
    most, gap = told(story, "at most # boxes.*by # or more")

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


@pytest.mark.parametrize("family", EVERY_FAMILY)
def test_it_agrees_on_larger_inputs_too_where_every_rule_matters(family):
    rng = Random(4)
    for _ in range(10):
        search = family(rng)
        larger = 5
        if family.__name__ in ("river", "ferries"):
            larger = search.cases[0] + search.cases[1]
        elif family.__name__ in ("tank", "seats"):
            larger = rng.sample(range(-6, 7), 5)
        elif family.__name__ in ("boxes", "choir", "market"):
            larger = rng.sample(range(12, 24), 9) if rng.random() < 0.5 else [*range(90, 20, -10)]
        expected = globals()[family.__name__](search.story, larger)
        assert in_any_order(search.run(larger)[0]) == in_any_order(expected)


@pytest.mark.parametrize("family", EVERY_FAMILY)
def test_the_size_is_that_of_the_solutions_tree_with_its_rule_taken_out(family):
    search = telling(family, Random(2))
    unruled = re.sub(r"if .*:  # rule", "if True:", search.source)
    counting = re.sub(r"( +)if .*:  # base case", r"\g<0>\n\1    leaves.append(1)", unruled)
    names = {"leaves": [], "math": math}
    exec(counting.replace("return True", "return False"), names)
    stones = re.findall(r"of (\d) stones", search.sized)
    four_levels = {"lift": 4, "lock": 4, "rota": 5, "ferries": [[1] * 4] * 4}
    four_levels["river"] = [[1] * int(count) for count in stones] * 4
    names[search.name](four_levels.get(family.__name__, [1, 2, 3, 4]))
    assert len(names["leaves"]) == search.leaves(4)


@pytest.mark.parametrize("family", EVERY_FAMILY)
def test_a_solution_fits_on_a_page(family):
    lines = telling(family, Random(3)).source.replace("\n\n", "\n").splitlines()
    assert 13 <= len(lines) <= 16


def test_an_exam_on_lesson_06_needs_nothing_from_lesson_12():
    for paper in islice(papers(["06"], 1), 5):
        assert not re.search(r"nonlocal| def |\[.*:.*\]|\+=|sum|max|min", paper.search.source)
        assert {place.lesson for place, _ in paper.questions} == {"06"}


def check_papers(lessons, seed, versions):
    dealt = list(islice(papers(lessons, seed), versions))
    places = {tuple((place, each.kind) for place, each in paper.questions) for paper in dealt}
    assert [len(each) for each in places] == [6]

    problems = [[problem for _, problem in paper.questions] for paper in dealt]
    calls = [[problem.calls for problem in paper] for paper in problems]
    for counts in [*zip(*calls, strict=True), [*map(sum, calls)]]:
        assert max(counts) - min(counts) <= 4
    assert len({str(paper) for paper in problems}) == versions
    for text in (lambda search: search.source, Search.example, Search.tests):
        assert len({text(paper.search) for paper in dealt}) == versions
    for one, next_one in pairwise(dealt):
        assert one.search.title != next_one.search.title
        assert not any(question in one.questions for question in next_one.questions)

    for paper in problems:
        for hiding, other in permutations(paper, 2):
            if hiding.kind in ("broken", "order") and other.code:
                ours, theirs = (re.split(r"def |\n +", p.code)[1:] for p in (hiding, other))
                assert ours[0] != theirs[0] or len(ours) != len(theirs)
        assert all(laid_out(problem.tree)[1] <= 130 for problem in paper if problem.tree)


def test_versions_differ_but_have_the_same_kinds_and_about_as_many_calls():
    check_papers(["06", "12"], 1, 10)


@pytest.mark.slow
def test_so_do_ninety():
    check_papers(drilled(), 2, 90)


@pytest.mark.slow
@pytest.mark.parametrize("only", ["03,06", "07", "12", "13", "14", "16"])
def test_so_do_those_on_few_lessons(only):
    check_papers(only.split(","), 2, 10)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Ten versions, so one of each search."""
    folder = tmp_path_factory.mktemp("exam") / "new" / "exam"
    exam(folder, "--only", "12, 6", "--seed", "0918273645", versions=10)
    return folder


def seed_in(files):
    return re.search(r"--seed (\d+) --only 06", files["keys/key-001.html"])[1]


def test_each_paper_has_a_key_and_one_file_holds_them_all(folder):
    files = contents(folder)
    assert len(files) == 22
    for kind, version in product(["paper", "key"], range(1, 11)):
        page = files[f"{kind}s/{kind}-{version:03}.html"]
        assert page.split("main>")[1].removesuffix("</").strip() in files[f"all-{kind}s.html"]
        assert not re.search(r"<script|src=|url\(|href=.(?!data:)", page)


def test_the_seed_and_the_answers_are_on_the_keys_alone(folder):
    files = contents(folder)
    seed = seed_in(files)
    for name, page in files.items():
        for secret in (seed, "Answer:", "# base case", "<svg"):
            assert (secret in page) == ("key" in name)


def test_the_default_seed_is_long_and_new_and_is_not_shown(tmp_path, capsys):
    one, other = (seed_in(exam(tmp_path / name, "--only", "06", versions=1)) for name in "ab")
    assert one != other and len(one) > 15
    assert one not in capsys.readouterr().out


def test_a_keys_seed_makes_the_same_versions_in_another_process(folder, tmp_path):
    files = contents(folder)
    flags = ["--versions", "3", "--seed", seed_in(files), "--only", "06,12"]
    command = [sys.executable, "-m", "knightlib", "exam", tmp_path, *flags]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "1"})
    again = {name: page for name, page in contents(tmp_path).items() if "/" in name}
    assert len(again) == 6 and again.items() <= files.items()


def test_the_keys_letters_and_marks_are_those_of_the_paper(folder):
    files = contents(folder)
    for version in range(1, 11):
        paper, key = files[f"papers/paper-{version:03}.html"], files[f"keys/key-{version:03}.html"]
        lists = re.findall(r"(?s)<ol.*?</ol>", paper)
        answers = re.findall(r"Answer: ([A-F])\. (.*)</b>", key)
        assert len(answers) == 2
        for choices, (letter, answer) in zip(lists, answers, strict=True):
            assert re.findall("<li>(.*)</li>", choices)["ABCDEF".index(letter)] == answer
        for page in (paper, key):
            total, *marks = map(int, re.findall(r"(\d+) marks</span>", page))
            assert total == sum(marks) == 40
        assert sum(map(int, re.findall(r"<td>(\d+)</td>", key))) == marks[-1]


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_each_paper_prints_on_eight_pages_and_nothing_overflows(folder, browser, size):
    with browser.new_page() as page:
        page.goto((folder / "all-papers.html").as_uri())
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == 80
        assert not page.evaluate(
            """[...document.querySelectorAll(".page")].filter(
                e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth).length"""
        )


@pytest.mark.parametrize("left", ["papers", "keys", "all-papers.html", "all-keys.html"])
def test_any_part_of_an_earlier_exam_is_left_as_it_was(folder, tmp_path, capsys, left):
    (shutil.copy if "." in left else shutil.copytree)(folder / left, tmp_path / left)
    before = contents(tmp_path)
    assert f"already has {left}." in refusal(capsys, tmp_path, "--versions", 2)
    assert contents(tmp_path) == before


def test_a_run_that_is_cut_short_leaves_nothing(tmp_path, capsys, monkeypatch):
    def write(path, text, encoding):
        path.touch()
        if "key" in path.name:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_text", write)
    assert "interrupted" in refusal(capsys, tmp_path, "--versions", 1, "--only", "06")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "required: --versions"),
        ("--versions 0", "from 1 to 999; got '0'"),
        ("--versions 1000000", "from 1 to 999; got '1000000'"),
        ("--versions 1 --seed autumn", "whole number of up to 40 digits; got 'autumn'"),
        ("--versions 1 --only 06,08", "07, 12, 13, 14, 16; got 08"),
        ("--versions 1 --only 99", "got '99'"),
        ("--versions 1 --only 01,03", "needs lesson 06 or a later one"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(tmp_path, capsys, flags, message):
    assert message in refusal(capsys, tmp_path / "exam", *flags.split())
    assert not list(tmp_path.iterdir())


def test_a_file_is_not_taken_for_a_folder(tmp_path, capsys):
    (tmp_path / "exam").write_text("mine")
    assert "is a file" in refusal(capsys, tmp_path / "exam", "--versions", 1)

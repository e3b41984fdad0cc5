"""Whatever the checker is given, it never returns a bound below a real walk."""

import copy
import json
import random
import re
from contextlib import suppress
from functools import cache
from itertools import combinations, pairwise, zip_longest
from pathlib import Path
from types import ModuleType

import pytest

import knightlib as kl
from knightlib import checker
from knightlib.practice.catalog import exercise_named
from tests.samples.graphs import every_walk, longest, random_graph
from tools.records.certify import certify
from tools.records.relaxation import Relaxation

JUNK = [None, True, -1, 0, 1, 2, 0.5, 1e30, float("nan"), 10**30, "", "loop", [], [0], [1], {}]


def any_graph(rng):
    """Up to seven squares, with odd loops and parts out of reach."""
    squares = range(1, rng.randint(1, 7) + 1)
    pairs = [pair for pair in combinations(squares, 2) if rng.random() < 0.5]
    return {a: [sum(pair) - a for pair in pairs if a in pair] for a in squares}


def some(rng, items, most=4):
    return rng.choices(list(items), k=rng.randint(0, most))  # repeats are meant


def links_in(graph):
    return [[a, b] for a in graph for b in graph[a] if a < b] + [[0, a] for a in graph]


def random_entry(rng, graph):
    """An entry that keeps to the format's conditions only by luck."""
    points = [0, *graph]
    room = some(rng, points)
    near = [link for link in links_in(graph) if set(link) & set(room)]
    return {
        "kind": rng.choice(["squares", "loop", "parity", "parity", "case"]),
        "price": rng.choice([-3, 0, 1, 1, 2, 5]),
        "squares": room,
        "room": room,
        "square": rng.choice(points),
        "doors": some(rng, near or links_in(graph)),
        "depth": rng.randint(0, 2),
    }


def random_split(rng, graph):
    squares, links = some(rng, [0, *graph], 3), some(rng, links_in(graph), 2)
    return {"squares": squares, "links": links, "most": rng.randint(0, 2)}


def random_proof(rng, graph, depth=0):
    if depth < 2 and rng.random() < 0.3:
        sides = {side: random_proof(rng, graph, depth + 1) for side in ("few", "many")}
        return {"split": random_split(rng, graph), **sides}
    rules = [random_entry(rng, graph) for _ in range(rng.randint(0, 2))]
    return {"scale": rng.choice([-1, 1, 1, 2, 3]), "rules": rules}


@cache
def true_proofs():
    """The solver's proofs, which have nothing to spare, and ones with a case that holds no walk."""
    found = []
    for seed in range(25):
        graph = random_graph(seed, most=14)
        proof = certify(Relaxation(graph), longest(graph))
        empty = {"scale": 1, "rules": [{"kind": "case", "depth": 1, "price": 99}]}
        split = {"squares": [], "links": [], "most": 0}
        found += [(graph, proof), (graph, {"split": split, "few": proof, "many": empty})]
    return found


def places(data):
    """Every (container, key) in a nest of lists and dicts."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


def damaged(rng, proof):
    proof = copy.deepcopy(proof)
    for _ in range(rng.randint(1, 2)):
        if spots := list(places(proof)):
            holder, key = rng.choice(spots)
            value, how = holder[key], rng.random()
            if how < 0.2:
                del holder[key]
            elif how < 0.7 and isinstance(value, int):
                holder[key] = rng.choice([value - 1, value + 1, -value, 2 * value])
            elif how < 0.7 and isinstance(value, list):
                holder[key] = [*value, *some(rng, [*value, 0, 1, 2], 2)]
            else:
                holder[key] = copy.deepcopy(rng.choice(JUNK))
    return proof


# Each trial yields True for a true result, False for a false one, and nothing for a refusal.


def rules_against_walks(module):
    rng = random.Random(0)
    for _ in range(150):
        graph = any_graph(rng)
        links = module.links_of(graph)
        walks = [[tuple(sorted(x)) for x in pairwise([*walk, 0])] for walk in every_walk(graph)]

        def obeys(walk, rule):
            return sum(rule[0][link] for link in walk) <= rule[1]

        for _ in range(30):
            with suppress(ValueError):
                rule = module.rule(links, random_entry(rng, graph))
                yield all(obeys(walk, rule) for walk in walks)
            with suppress(ValueError):
                few, many = module.cases(links, random_split(rng, graph))
                yield all(obeys(walk, few) or obeys(walk, many) for walk in walks)


def random_certificates(module):
    rng = random.Random(0)
    for _ in range(200):
        graph = any_graph(rng)
        most = longest(graph)
        for _ in range(40):
            with suppress(ValueError):
                yield module.check_certificate(random_proof(rng, graph), graph=graph) >= most


def damaged_certificates(module):
    rng = random.Random(0)
    for graph, proof in true_proofs():
        most = longest(graph)
        yield module.check_certificate(proof, graph=graph) >= most
        for _ in range(60):
            with suppress(ValueError):
                yield module.check_certificate(damaged(rng, proof), graph=graph) >= most


def lopsided_splits(module):
    """One case holds all the long walks, and both cases lean on their assumption alone."""
    rng = random.Random(0)
    for _ in range(600):
        graph = any_graph(rng)
        side = {"scale": 1, "rules": [{"kind": "case", "depth": 1, "price": rng.randint(1, 3)}]}
        split = {"squares": [], "links": links_in(graph), "most": rng.choice([0, 2, 99])}
        proof = {"split": split, "few": side, "many": side}
        yield module.check_certificate(proof, graph=graph) >= longest(graph)


TRIALS = [rules_against_walks, lopsided_splits, random_certificates, damaged_certificates]


@pytest.mark.parametrize("trial", TRIALS)
def test_nothing_that_is_accepted_is_false(trial):
    results = list(trial(checker))
    assert all(results)
    assert len(results) > 500  # or the checker could pass by refusing everything


@pytest.mark.parametrize(
    "old, new",
    [
        ("(*graph[a], OFF)}", "graph[a]}"),
        ("return max(\n", "return min(\n"),
        ('proof["few"], (*assumed, few)', 'proof["few"], (*assumed, many)'),
        ('proof["many"], (*assumed, many)', 'proof["many"], (*assumed, few)'),
        ('proof["scale"], 1)', 'proof["scale"], -1)'),
        ("0 if OFF in link else scale", "0 if OFF in link else 1"),
        ('entry["price"], 0)', 'entry["price"])'),
        ("total += price * limit", "pass"),
        ("total += price * limit", "total += limit"),
        ("-= price * weight", "-= price * abs(weight)"),
        ("max(0, amount)", "amount"),
        ("max(0, amount)", "0"),
        (")) // scale", ") - 1) // scale"),
        ('split["squares"], links.keys() - {1, OFF}', 'split["squares"], links.keys() - {OFF}'),
        ('split["squares"], links.keys() - {1, OFF}', 'split["squares"], links.keys() - {1}'),
        ("twice[link] += 2", "twice[link] += 1"),
        ("(twice, 2 * most)", "(twice, 2 * most - 1)"),
        ("-2 * most - 2", "-2 * most - 3"),
        ("1 if a in (1, OFF) else 2", "1 if a <= 2 else 2"),
        ('entry["room"], links.keys() - {1, OFF}', 'entry["room"], links.keys() - {OFF}'),
        ('entry["room"], links.keys() - {1, OFF}', 'entry["room"], links.keys() - {1}'),
        ("if (a in room) != (b in room)", "if (a in room) != (b in room) and a != OFF"),
        ('[entry["square"]], room)', '[entry["square"]], links)'),
        ('entry["doors"]), border)', 'entry["doors"]), touching(links, links))'),
        ("len({OFF if OFF in door else door for door in doors})", "len({min(x) for x in doors})"),
        ("count % 2 == 0", "False"),
        ("(doors, 2)), count - 1", "(doors, 3)), count - 1"),
        ("(doors, 2)), count - 1", "(doors, 2)), count - 2"),
        ("weights.subtract(border)", "pass"),
    ],
)
def test_the_trials_catch_a_broken_checker(old, new):
    source = Path(checker.__file__).read_text(encoding="utf-8")
    assert source.count(old) == 1
    broken = ModuleType("knightlib.broken")
    broken.__package__ = "knightlib"
    exec(source.replace(old, new), vars(broken))

    def results(trial):
        with suppress(KeyError, ZeroDivisionError):  # a crash is not the false result that we want
            yield from trial(broken)

    in_turn = zip_longest(*map(results, TRIALS), fillvalue=True)  # the right trial is soon done
    assert not all(map(all, in_turn))


@pytest.mark.parametrize("base, tries", [(4, 400), (7, 100), (10, 30)])
def test_a_damaged_record_never_falls_below_its_walk(base, tries):
    rng, steps = random.Random(base), kl.best_known(base).walk.steps
    certificate = kl.certificate(base)
    for _ in range(tries):
        with suppress(ValueError):
            assert kl.check_certificate(damaged(rng, certificate) | {"base": base}) >= steps


@pytest.mark.parametrize("base", [6, 8, 10, 11])
def test_lesson_15s_checker_confirms_the_bases_that_the_lesson_names(base):
    check = exercise_named("15-checker").build()
    assert check(kl.move_graph(base), kl.certificate(base)) == kl.best_known(base).walk.steps


def test_the_examples_in_the_manual():
    page = (Path(__file__).parents[1] / "docs" / "certificates.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\[.*\])` \|.*\| (\w+) \|$", page, re.M)
    assert len(rows) == 6
    for rules, bound in rows:
        try:
            got = str(kl.check_certificate({"base": 3, "scale": 2, "rules": json.loads(rules)}))
        except ValueError:
            got = "refused"
        assert got == bound, rules
    assert kl.check_certificate(json.loads(page.split("```json")[1].split("```")[0])) == 2


@pytest.mark.parametrize("junk", [*JUNK, {"base": 4}, {"base": 10**9, "scale": 1, "rules": []}])
def test_what_is_not_a_certificate_is_a_value_error(junk):
    with pytest.raises(ValueError):
        kl.check_certificate(junk)


def test_a_split_that_never_ends_is_a_value_error():
    endless = {"base": 3, "split": {"squares": [], "links": [], "most": 0}}
    endless["few"] = endless["many"] = endless
    with pytest.raises(ValueError, match="not laid out"):
        kl.check_certificate(endless)


@pytest.mark.parametrize("graph", [{}, {2: []}, {1: [2]}, {1: [2], 2: []}, {0: [1], 1: [0]}])
def test_a_graph_that_the_argument_does_not_cover_is_refused(graph):
    with pytest.raises(ValueError, match="both its ends"):
        kl.check_certificate({"scale": 1, "rules": []}, graph=graph)


def test_a_graph_whose_links_can_be_read_only_once_loses_none():
    graph = {1: iter([2]), 2: iter([1])}
    assert kl.check_certificate({"scale": 1, "rules": []}, graph=graph) == 1

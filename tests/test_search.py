"""The backtracking loop, on the knight, queens and mazes, and its bounds."""

import random
from collections import Counter
from itertools import pairwise, permutations, product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import knightlib as kl
from knightlib import widgets

BOUNDS = [kl.reach_bound, kl.colour_bound, kl.cut_square_bound]


def paths(events, wanted):
    """Replay events, and yield the path at each one of the wanted kind."""
    path = []
    for kind, choice, _ in events:
        if kind == "advance":
            path.append(choice)
        elif kind == "retreat":
            assert path.pop() == choice
        if kind == wanted:
            yield tuple(path)


def test_base_4_enters_exactly_the_simple_paths():
    graph = nx.Graph(kl.move_graph(4))
    expected = [tuple(path) for path in nx.all_simple_paths(graph, 1, set(graph))]
    assert sorted(paths(kl.knight_search(4), "advance")) == sorted(expected)
    result = kl.backtrack(4)
    assert (result.nodes, result.walk.steps, result.proved) == (37_826, 26, True)


def test_greedy_is_the_first_branch():
    for base in range(2, 14):
        first = kl.greedy_walk(base)
        assert kl.backtrack(base, max_nodes=first.steps + 1).walk == first


@pytest.mark.parametrize("order", [None, kl.fewest_exits])
def test_replaying_the_events_gives_the_answer(order):
    *_, best = paths(kl.knight_search(6, max_nodes=5000, order=order), "best")
    assert best == kl.backtrack(6, max_nodes=5000, order=order).walk.squares


def test_one_node_short_is_not_a_proof():
    assert kl.backtrack(4, max_nodes=37_826).finished
    short = kl.backtrack(4, max_nodes=37_825)
    assert (short.nodes, short.finished, short.proved) == (37_825, False, False)
    assert "best found" in repr(short) and "ran out" in repr(short)


def test_depth_is_not_limited_by_recursion():
    assert kl.backtrack(19, max_nodes=100_000).walk.steps == 5095


def test_orderings_and_bounds_give_the_known_figures():
    assert kl.backtrack(10, max_nodes=10**5).walk.steps == 651
    assert kl.backtrack(10, max_nodes=10**5, order=kl.fewest_exits).walk.steps == 743
    assert kl.backtrack(4, bound=kl.reach_bound).nodes == 14_239
    result = kl.backtrack(5, bound=kl.cut_square_bound)
    assert (result.nodes, result.walk.steps, result.proved) == (4563, 41, True)


def test_progress_is_reported_to_the_end():
    reports = []
    kl.backtrack(4, progress=lambda *report: reports.append(report))
    assert len(reports) > 10 and reports[-1] == (37_826, 37_826, 26)


@pytest.mark.parametrize("bound", BOUNDS)
def test_bounds_on_random_graphs(bound):
    chance = random.Random(1)
    for _ in range(150):
        size, density = chance.randint(1, 11), chance.uniform(0.15, 0.7)
        graph = nx.empty_graph(range(1, size + 1))
        pairs = [(a, b) for a in graph for b in graph if a % 2 > b % 2]
        graph.add_edges_from(pair for pair in pairs if chance.random() < density)
        every = list(nx.all_simple_paths(graph, 1, set(graph)))
        longest = {}  # for each path, the most squares in a path that starts with it
        for path in sorted(every, key=len):
            longest |= {tuple(path[:end]): len(path) for end in range(1, len(path) + 1)}
        for path, most in longest.items():
            assert bound(graph, path[-1], set(path)) >= most - len(path)
        events = kl.explore(
            1,
            lambda path, visited, graph=graph: graph[path[-1]],
            bound=lambda path, visited, graph=graph: bound(graph, path[-1], visited),
            repeats=False,
        )
        assert max(map(len, paths(events, "best"))) == longest[1,]


def test_queens_against_oeis_a000170_and_a319283():
    counts = {n: Counter(kind for kind, _, _ in kl.queens_search(n)) for n in range(1, 9)}
    assert [count["solution"] for count in counts.values()] == [1, 0, 0, 2, 10, 4, 40, 92]
    assert (counts[4]["advance"], counts[8]["advance"]) == (17, 2057)
    assert counts[8]["advance"] - 1 + counts[8]["reject"] == 15_720
    found = [[column for _, column in path[1:]] for path in paths(kl.queens_search(4), "solution")]
    assert found == [[1, 3, 0, 2], [2, 0, 3, 1]]


def test_mazes_against_networkx():
    chance, outcomes = random.Random(2), set()
    for _ in range(200):
        marks = "S" + "".join(chance.choices(".#", [7, 3], k=40)) + "E"
        rows = [marks[i : i + 7] for i in range(0, 42, 7)]
        grid = nx.grid_2d_graph(6, 7)
        grid.remove_nodes_from([(r, c) for r, c in list(grid) if rows[r][c] == "#"])
        found = list(paths(kl.maze_search("\n".join(rows)), "solution"))
        assert len(found) == nx.has_path(grid, (0, 0), (5, 6))
        for path in found:
            assert nx.is_simple_path(grid, path) and (path[0], path[-1]) == ((0, 0), (5, 6))
        outcomes.add(len(found))
    assert outcomes == {0, 1}


quickly = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@quickly
@given(st.lists(st.integers(0, 5), max_size=4, unique=True), st.integers(0, 4), st.booleans())
def test_words_and_permutations_against_itertools(letters, length, repeats):
    def options(path, visited):
        assert visited == set(path)
        return letters

    events = kl.explore(None, options, goal=lambda path: len(path) > length, repeats=repeats)
    expected = product(letters, repeat=length) if repeats else permutations(letters, length)
    assert [path[1:] for path in paths(events, "solution")] == list(expected)


@quickly
@given(st.lists(st.tuples(st.integers(1, 9), st.integers(0, 9)), max_size=6), st.integers(0, 20))
def test_a_bounded_knapsack_against_brute_force(items, room):
    def total(takes, part):
        return sum(item[part] for item, take in zip(items, takes, strict=False) if take)

    events = kl.explore(
        None,
        lambda path, visited: [True, False] if len(path) <= len(items) else [],
        reject=lambda path, take: "too heavy" if total([*path[1:], take], 0) > room else None,
        score=lambda path: total(path[1:], 1),
        bound=lambda path, visited: sum(value for _, value in items[len(path) - 1 :]),
        repeats=True,
    )
    bags = [takes for takes in product([0, 1], repeat=len(items)) if total(takes, 0) <= room]
    best = max(total(takes, 1) for takes in bags)
    assert repr(widgets.search_player(events)).endswith(f"best {best}>")


@quickly
@given(st.lists(st.integers(0, 30), min_size=1, max_size=5, unique=True))
def test_with_a_goal_only_solutions_are_best(towns):
    def score(path):
        return -sum(abs(a - b) for a, b in pairwise(path))

    events = list(
        kl.explore(
            towns[0],
            lambda path, visited: towns,
            goal=lambda path: len(path) == len(towns),
            score=score,
            repeats=False,
            bound=lambda path, visited: 0,
        )
    )
    bests = list(paths(events, "best"))
    assert all(len(path) == len(towns) for path in bests)
    assert [detail for kind, _, detail in events if kind == "best"] == list(map(score, bests))
    assert score(bests[-1]) == max(score([towns[0], *rest]) for rest in permutations(towns[1:]))


def test_a_goal_with_no_score_keeps_every_solution():
    events = kl.explore(
        "",
        lambda path, visited: "abc",
        goal=lambda path: len(path) == 4,
        bound=lambda *_: 0,
        repeats=False,
    )
    kinds = Counter(kind for kind, _, _ in events)
    assert (kinds["solution"], kinds["best"], kinds["prune"]) == (6, 0, 0)


@pytest.mark.parametrize(("repeats", "solutions"), [(True, 5), (False, 0)])
def test_a_repeated_choice_needs_a_decision(repeats, solutions):
    def climbs(**decision):
        def strides(path, visited):
            return [stride for stride in (1, 2) if sum(path) + stride <= 4]

        events = kl.explore(0, strides, goal=lambda path: sum(path) == 4, **decision)
        return sum(kind == "solution" for kind, _, _ in events)

    assert climbs(repeats=repeats) == solutions
    with pytest.raises(ValueError, match=r"1 is already on the path \[0, 1\].*=True.*=False"):
        climbs()


def test_a_bound_that_misses_the_record_is_disproved():
    result = kl.backtrack(5, bound=lambda *where: kl.reach_bound(*where) // 2)
    assert (result.walk.steps, result.finished, result.proved) == (38, True, False)
    assert "the bound is disproved: a walk of 41 moves exists" in repr(result)


def test_an_own_bound_is_proved_where_the_record_confirms_it():
    result = kl.backtrack(5, bound=lambda *where: kl.cut_square_bound(*where))
    assert (result.walk.steps, result.proved) == (41, True)
    assert "the record confirms it" in repr(result)


def test_with_no_record_an_own_bound_is_only_supposed_safe():
    result = kl.backtrack(37, bound=lambda graph, square, visited: 4 - len(visited))
    assert "3 moves, longest, if your bound is safe" in repr(result)
    assert not result.proved and result.upper_bound >= kl.greedy_walk(37).steps


@quickly
@given(st.integers(2, 6), st.floats(0, 2), st.integers(-3, 3), st.integers(1, 600))
def test_no_bound_makes_a_result_false(base, factor, shift, max_nodes):
    def bound(*where):
        return kl.cut_square_bound(*where) * factor + shift

    result = kl.backtrack(base, bound=bound, max_nodes=max_nodes)
    assert type(result.upper_bound) is int
    assert result.upper_bound >= kl.best_known(base).walk.steps
    assert "disproved" not in result.method or factor < 1 or shift < 0


@pytest.mark.parametrize("role", ["order", "bound"])
def test_a_strategy_cannot_hide_moves_from_the_search(role):
    def marks(graph, square, visited):
        visited.update(graph[square])
        return 99

    def cuts(graph, square, visited):
        graph[square] = ()
        return 99

    with pytest.raises(ValueError, match=f"The {role} function marks changed `visited`"):
        kl.backtrack(4, **{role: marks})
    assert kl.backtrack(4, **{role: cuts}).walk.steps == 26

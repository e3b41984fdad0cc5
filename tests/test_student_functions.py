"""A student's key, ordering or bound that goes wrong is named, briefly."""

import time

import pytest
from nbformat import v4

import knightlib as kl
from knightcourse.notebook import execute

USES = {
    "prefer": lambda function: kl.greedy_walk(4, prefer=function),
    "order": lambda function: kl.backtrack(4, order=function),
    "bound": lambda function: kl.backtrack(4, bound=function),
}


def careless(*arguments):
    return len(arguments) / 0


def forgetful(*arguments):
    len(arguments)


@pytest.mark.parametrize("role", USES)
def test_the_function_and_its_line_are_named(role):
    with pytest.raises(ValueError, match=f"The {role} function careless failed on square") as error:
        USES[role](careless)
    assert f"line {careless.__code__.co_firstlineno + 1}: return len(" in str(error.value)
    with pytest.raises(TypeError, match=f"The {role} function forgetful must .*None.*a return"):
        USES[role](forgetful)


def test_a_notebook_shows_none_of_the_librarys_traceback():
    code = "import knightlib as kl\nkl.backtrack(4, bound=lambda *_: 1 / 0)"
    cell = v4.new_code_cell(code, metadata={"tags": ["raises-exception"]})
    execute(notebook := v4.new_notebook(cells=[cell]))
    assert len("\n".join(notebook.cells[0].outputs[0].traceback).splitlines()) == 2


@pytest.mark.parametrize("max_nodes", [12, 10**6])
def test_a_walk_that_beats_its_bound_disproves_it(max_nodes):
    result = kl.backtrack(4, bound=lambda *_: 5, max_nodes=max_nodes)
    assert "disproved" in repr(result) and not result.proved
    assert 5 < result.walk.steps <= 26 <= result.upper_bound


def test_a_slow_strategy_reports_progress_at_every_node():
    def slow(graph, square, visited):
        time.sleep(0.3)
        return 99

    done = []
    kl.backtrack(4, bound=slow, max_nodes=4, progress=lambda nodes, *_: done.append(nodes))
    assert {2, 3, 4} <= set(done)

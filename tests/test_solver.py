"""The command that recomputes the records, and the proofs behind it."""

import json
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import knightlib as kl
from tests.samples.graphs import every_walk, longest, random_graph
from tools.records.__main__ import main
from tools.records.certify import certify
from tools.records.prove import CERTIFIED, Record, first_record, prove
from tools.records.relaxation import Relaxation
from tools.records.solvers import SOLVERS
from tools.records.table import Table
from tools.records.walks import find_walk

ROOT = Path(__file__).parents[1]


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path / "records.json", tmp_path / "work")


def options(table):
    return ["--table", str(table.path), "--work", str(table.work)]


def saved_certificate(table, base):
    path = table.path.with_name("certificates") / f"{base}.json"
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_solver_equals_brute_force(solver):
    kinds = set()
    for seed in range(50):
        graph = random_graph(seed)
        walks, optimum = set(every_walk(graph)), longest(graph)
        rounds = list(prove(Relaxation(graph), Record((1,), len(graph), "none"), solver=solver))
        assert all(r.walk in walks and r.upper_bound >= optimum for r in rounds), seed
        assert rounds[-1].steps == kl.check_certificate(rounds[-1].proof, graph=graph) == optimum
        kinds |= {entry["kind"] for entry in rounds[-1].proof.get("rules", ())}
    assert kinds == {"squares", "loop", "parity"}  # or these graphs would be too easy


@pytest.mark.slow
@pytest.mark.parametrize("solver", SOLVERS)
def test_stray_loops_are_mended_and_an_impossible_length_is_declined(solver):
    model = Relaxation(kl.move_graph(5))  # with no cuts yet, its solutions are full of loops
    assert kl.Walk(find_walk(model, 41, SOLVERS[solver]), 5).steps == 41
    assert find_walk(model, 42, SOLVERS[solver]) is None


@pytest.mark.slow
def test_base_7_is_proved_by_cases(table):
    main(["7", *options(table)])
    certificate = saved_certificate(table, 7)
    assert "split" in certificate
    assert table.read()[7].steps == kl.check_certificate(certificate) == 198


def test_no_certificate_is_made_of_a_false_bound():
    with pytest.raises(RuntimeError, match="more than 25 moves"):
        certify(Relaxation(kl.move_graph(4)), 25)


@pytest.mark.parametrize("solver", SOLVERS)
def test_bases_2_to_6_are_proved_again_from_nothing(solver, table, capsys):
    main(["2", "3", "4", "5", "6", "--solver", solver, *options(table)])
    for base, moves in {2: 0, 3: 1, 4: 26, 5: 41, 6: 142}.items():
        record, proved = table.read()[base], kl.check_certificate(saved_certificate(table, base))
        assert (record.steps, record.upper_bound, proved) == (moves, moves, moves)
    assert "base 6: 142 moves, proved longest" in capsys.readouterr().out


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_solver_that_is_out_of_time_does_not_say_that_there_is_no_walk(solver):
    def hurried(cost, rows, bounds, seconds):
        return SOLVERS[solver](cost, rows, bounds, 1e-6)

    with pytest.raises(TimeoutError):
        find_walk(Relaxation(kl.move_graph(8)), 401, hurried)


def test_a_time_out_is_not_a_proof(table, capsys):
    main(["10", "--seconds", "0.001", *options(table)])
    assert table.read()[10].upper_bound > 912
    assert "not proved" in capsys.readouterr().out


def test_an_entry_is_never_replaced_by_a_worse_one(table, capsys):
    weak, best = first_record(kl.move_graph(10)), kl.best_known(10).walk.squares
    table.offer(10, replace(weak, upper_bound=920, method="first"))
    assert table.offer(10, replace(weak, walk=best)) == Record(best, 920, "first")
    assert table.offer(10, Record((1,), 912, "second")) == Record(best, 912, "second")
    before = table.path.read_bytes()
    main(["10", "--afresh", "--seconds", "0.001", *options(table)])
    assert table.path.read_bytes() == before
    assert "the table keeps 912 moves" in capsys.readouterr().out


@pytest.mark.parametrize(
    "record, complaint",
    [
        (Record((1, 2), 1, "x"), "not legal"),
        (Record((1,), 5, "x"), "contradicts"),
        (Record((1,), 26, CERTIFIED, {"scale": 1, "rules": []}), "certificate of .* contradicts"),
    ],
)
def test_an_illegal_walk_or_an_impossible_bound_changes_nothing(table, record, complaint):
    entry = table.offer(4, first_record(kl.move_graph(4)))
    with pytest.raises(ValueError, match=complaint):
        table.offer(4, record)
    assert table.read() == {4: entry}


@pytest.mark.slow
def test_interrupt_and_resume(table, capsys):
    command = [sys.executable, "-m", "tools.records", "9", *options(table)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as run:
        assert "0 saved cuts" in run.stdout.readline()
        assert "bound" in run.stdout.readline()
        run.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
    assert run.returncode != 0
    stopped, saved = table.read()[9], len(table.cuts(9))
    assert saved and not stopped.proved

    main(["9", *options(table)])
    assert f"{saved} saved cuts" in capsys.readouterr().out
    assert (table.read()[9].steps, table.read()[9].proved) == (597, True)


@pytest.mark.parametrize("text", ["{", "[]", '{"4": {"walk": [1]}}'])
def test_a_damaged_table_is_reported_and_left_alone(table, text):
    table.path.write_text(text, encoding="utf-8")
    with pytest.raises(SystemExit, match="not a table of records"):
        main(["4", *options(table)])
    assert table.path.read_text(encoding="utf-8") == text


def test_damaged_cuts_are_reported_and_afresh_gets_past_them(table):
    (table.work / "cuts-4.json").write_text("[1]", encoding="utf-8")
    with pytest.raises(SystemExit, match="--afresh"):
        main(["4", *options(table)])
    main(["4", "--afresh", *options(table)])
    assert table.read()[4].proved


@pytest.mark.parametrize("bad", [["4", "37"], ["--seconds", "0"], ["--seconds", "nan"]])
def test_bad_arguments_are_refused_before_any_work(table, bad, capsys):
    with pytest.raises(SystemExit):
        main([*bad, *options(table)])
    assert f"got {bad[-1]}" in capsys.readouterr().err
    assert not table.path.exists()

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from knightlib import guard
from tests import runaways
from tools.live import PYODIDE


def spin():
    while True: pass  # noqa: E701  # fmt: skip


def swallow_errors():
    while True:
        try:  # noqa: SIM105
            spin()
        except Exception:
            pass


def in_new_process(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_value_and_errors_pass_through():
    assert guard.run(divmod, 7, 2) == (3, 1)
    with pytest.raises(ZeroDivisionError):
        guard.run(divmod, 7, 0)


@pytest.mark.parametrize("function", [spin, swallow_errors])
def test_endless_loop_is_stopped(function):
    with pytest.raises(guard.Stopped, match="still running after 0.05 s"):
        guard.run(function, seconds=0.05)


def test_works_off_the_main_thread_where_widget_callbacks_run():
    with ThreadPoolExecutor() as pool:
        error = pool.submit(guard.run, spin, seconds=0.05).exception()
    assert isinstance(error, guard.Stopped)


def test_runaway_recursion_is_explained():
    def down(n):
        return down(n + 1)

    with pytest.raises(guard.Stopped, match="deeper than Python allows"):
        guard.run(down, 0)


def test_endless_printing_is_cut_and_stopped(capsys):
    def chatter():
        while True:
            print("out")
            print("err", file=sys.stderr)

    before = sys.stdout
    with pytest.raises(guard.Stopped, match="still printing"):
        guard.run(chatter, seconds=0.05)
    out, err = capsys.readouterr()
    assert sys.stdout is before
    assert out.startswith("out\n") and "not shown" in out and (out + err).count("\n") < 60


def test_a_talkative_function_that_ends_is_not_stopped():
    assert guard.run(lambda: len([print(n) for n in range(10_000)])) == 10_000


def test_waiting_for_the_processor_does_not_count():
    assert guard.run(lambda: time.sleep(0.3) or "done", seconds=0.1) == "done"


def test_an_outer_guard_stops_an_inner_one():
    with pytest.raises(guard.Stopped, match="after 0.05 s"):
        guard.run(lambda: guard.run(spin, seconds=60), seconds=0.05)


def test_no_alarm_escapes_when_the_function_ends_just_as_time_is_up():
    def work(seconds):
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            pass
        return "done"

    for step in range(25):
        try:
            assert guard.run(work, 0.018 + step / 2000, seconds=0) == "done"
        except guard.Stopped as stopped:
            assert "still running" in str(stopped)


def test_endless_display_is_cut_and_later_display_works():
    out = in_new_process("""
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from traitlets.config import Config
from knightlib import guard
InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
def show():
    while True:
        display("again")
try:
    guard.run(show, seconds=0.3)
except guard.Stopped as stopped:
    display(str(stopped))
""")
    assert 1 <= out.count("again") <= 8 and "still printing" in out


def test_a_loop_that_fills_memory_is_stopped_early():
    out = in_new_process("""
from knightlib import guard
guard.time_and_memory.MOST_MEMORY = 50 * 2**20
def hoard():
    kept = []
    while len(kept) < 3000:
        kept.append([0] * 100_000)
        sizes[-1] = len(kept)
sizes = []
for _ in range(6):
    sizes.append(0)
    try:
        guard.run(hoard, seconds=60)
    except guard.Stopped as stopped:
        assert "memory" in str(stopped)
print(max(sizes))
""")
    assert int(out) * 0.8 < 450  # MB; a cap that rose at each run would pass this by the fifth


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda: input("Base? "), "Use the function's arguments"),
        (lambda: exit(), "Use `return`"),
        (lambda: sys.exit(1), "Use `return`"),
        (lambda: time.sleep(600), "waiting"),
        (lambda: [0] * 10**15, "memory"),
    ],
)
def test_misbehaviour_is_stopped_at_once_and_named(function, words):
    before = (input, time.sleep, sys.setrecursionlimit)
    with pytest.raises(guard.Stopped, match=words):
        guard.run(function)
    assert (input, time.sleep, sys.setrecursionlimit) == before


def test_a_sleeping_loop_is_stopped(monkeypatch):
    def doze():
        while True:
            time.sleep(0.01)

    monkeypatch.setattr(guard.time_and_memory, "MOST_SLEEP", 0.1)
    with pytest.raises(guard.Stopped, match="waiting"):
        guard.run(doze)


def test_only_calls_that_go_round_are_said_to():
    def stuck(n):
        return stuck(n)

    def deep(n):
        return n and deep(n - 1)

    def growing(path):
        path.append(0)
        return len(path) > 10**5 or growing(path)

    for function, argument, why in [
        (stuck, 1, "circle"),
        (deep, 10**5, "depth"),
        (growing, [], "depth"),
    ]:
        with pytest.raises(guard.Stopped) as caught:
            guard.run(function, argument)
        assert caught.value.why == why


def test_endless_recursion_through_a_cache_does_not_crash_python():
    out = in_new_process("""
import functools, sys
from knightlib import guard
@functools.cache
def down(n):
    sys.setrecursionlimit(10**7)
    return down(n + 1)
sys.setrecursionlimit(10**6)
try:
    guard.run(down, 0)
except guard.Stopped as stopped:
    print(stopped.why, sys.getrecursionlimit())
""")
    assert out.split() == ["depth", "1000000"]


@pytest.mark.skipif(sys.version_info < (3, 12), reason="needs sys.monitoring")
@pytest.mark.parametrize("function", [spin, swallow_errors])
def test_works_where_no_thread_can_start(function, monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("threading.Thread.start", refuse)
    with pytest.raises(guard.Stopped, match="still running after 0.05 s"):
        guard.run(lambda: guard.run(function, seconds=60), seconds=0.05)
    assert guard.run(divmod, 7, 2) == (3, 1)


@pytest.mark.filterwarnings("ignore:'continue' in a 'finally'")
@pytest.mark.parametrize("name", runaways.RUNAWAYS)
def test_nothing_swallows_the_alarm(name):
    runaways.stop(name)


def test_a_stopped_function_still_tidies_up():
    names = runaways.built("try: spin()\nfinally: tidied.append(1)")
    with pytest.raises(guard.Stopped):
        guard.run(names["f"], seconds=0.05)
    assert names["tidied"] == [1]


def test_the_caller_does_not_go_on_with_what_a_handler_returned():
    names = runaways.built("try: spin()\nexcept: return 0")
    with pytest.raises(guard.Stopped):
        guard.run(lambda: names["tidied"].append(names["f"]()), seconds=0.05)
    assert names["tidied"] == []


def test_sleep_that_an_enclosing_function_imported_is_limited():
    from time import sleep

    with pytest.raises(guard.Stopped, match="waiting"):
        guard.run(lambda: sleep(600))
    assert sleep is time.sleep


def test_a_library_that_holds_sleep_does_not_slow_every_later_check(monkeypatch):
    guard.run(int)
    held = [time.sleep] * 5
    guard.run(int)
    monkeypatch.setattr("gc.get_referrers", lambda _: pytest.fail("All memory was searched."))
    assert guard.run(len, held) == 5


def test_sleep_that_guarded_code_kept_is_ordinary_afterwards(monkeypatch):
    monkeypatch.setattr(guard.time_and_memory, "MOST_SLEEP", 0)
    kept = guard.run(lambda: time.sleep)
    assert kept(0.001) is None


@pytest.mark.slow
def test_nothing_swallows_the_alarm_in_pyodide(tmp_path):
    if not (npm := shutil.which("npm")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Node.js")
    subprocess.run([npm, "install", "--silent", "--prefix", tmp_path, PYODIDE], check=True)
    script = """
        const python = await (await import("pyodide")).loadPyodide();
        python.mountNodeFS("/course", process.argv[1]);
        python.runPython(process.argv[2]);"""
    code = (
        "import sys; sys.path.insert(0, '/course'); sys.dont_write_bytecode = True\n"
        "from tests.runaways import RUNAWAYS, stop\n"
        "print(len([stop(name) for name in RUNAWAYS]))"
    )
    command = ["node", "--input-type=module", "-e", script, Path(__file__).parents[1], code]
    printed = subprocess.check_output(command, cwd=tmp_path, timeout=300)
    assert int(printed) == len(runaways.RUNAWAYS)

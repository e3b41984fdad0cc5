"""Code that resists being stopped. It needs no pytest, so Pyodide can run it too."""

import sys

from knightlib import guard

PRELUDE = """
import contextlib, time
from time import sleep, sleep as wait
from sys import setrecursionlimit
tidied = []
def spin():
    while True: pass
"""
# name: (the reason that the guard must give, a body)
RUNAWAYS = {
    "a bare except": ("time", "while True:\n try: x = 1\n except: pass"),
    "a loop in a try in a loop": ("time", "while True:\n try:\n  while True: pass\n except: pass"),
    "three deep": (
        "time",
        "while True:\n try:\n  while True:\n   try:\n    while True:\n     try: spin()\n"
        "     except: pass\n   except: continue\n except BaseException as e: tidied.append(e)",
    ),
    "finally": ("time", "while True:\n try: spin()\n finally: continue"),
    "suppress": ("time", "while True:\n with contextlib.suppress(BaseException): spin()"),
    "a handler that returns": ("time", "try: spin()\nexcept: return 0"),
    "a handler that raises": ("time", "try: spin()\nexcept: raise ValueError"),
    "a handler that never ends": ("time", "while True:\n try: spin()\n except: spin()"),
    "a handler that starts again": ("time", "try: spin()\nexcept: f()"),
    "a swallowed RecursionError": ("time", "try: f()\nexcept: f()"),
    "a generator": (
        "time",
        "def g():\n while True:\n  try: spin()\n  except: yield\nfor _ in g(): pass",
    ),
    "input": ("time", "while True:\n try: return int(input())\n except: pass"),
    "sleep": ("sleep", "sleep(600)"),
    "sleep by another name": ("sleep", "wait(600)"),
    "sleep in a try": ("sleep", "while True:\n try: sleep(600)\n except: pass"),
    "a raised limit": ("depth", "setrecursionlimit(10**7)\nassert limit() < 5000\nf()"),
}


def built(body):
    names = {"__name__": "student", "limit": sys.getrecursionlimit}
    exec(PRELUDE + "def f():\n " + body.replace("\n", "\n "), names)
    return names


def stop(name, seconds=0.05):
    why, body = RUNAWAYS[name]
    names = built(body)
    before = (sys.gettrace(), sys.getrecursionlimit(), names["sleep"])
    try:
        guard.run(names["f"], seconds=seconds if why == "time" else 3)
    except guard.Stopped as stopped:
        assert stopped.why == why, (name, stopped.why)
    else:
        raise AssertionError(f"{name} was not stopped")
    assert (sys.gettrace(), sys.getrecursionlimit(), names["sleep"]) == before

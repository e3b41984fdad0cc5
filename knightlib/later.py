"""The modules that are imported when first used, as in `later.pyplot.gcf()`. All others are plain.

In a browser, ipywidgets takes over a second to import, and matplotlib must first be downloaded, if
it is there at all. A lesson's first cell and first check wait for neither: benchmarks/marking.py.
"""

from importlib import import_module
from types import ModuleType

_MODULES = {
    "colors": "matplotlib.colors",
    "figure": "matplotlib.figure",
    "patches": "matplotlib.patches",
    "pyplot": "matplotlib.pyplot",
    "style": "matplotlib.style",
    "Image": "PIL.Image",
    "IPython": "IPython",  # a notebook has it already, and a script need not wait for it
    "filelock": "filelock",  # a browser has no locks, and no filelock
    # Ours that import matplotlib or ipywidgets, and are used by others that must not.
    "board_drawing": "knightlib.figures.board_drawing",
    "tree_drawing": "knightlib.figures.tree_drawing",
    "figures": "knightlib.figures",  # a Walk draws itself, and figures imports Walk
    "drill_widget": "knightlib.practice.drill_widget",
    "quiz_and_map": "knightlib.practice.quiz_and_map",
    "watch_button": "knightlib.practice.watch_button",
    "widgets": "knightlib.widgets.public",
}


def __getattr__(name: str) -> ModuleType:
    if name not in _MODULES:
        raise AttributeError(name)
    return import_module(_MODULES[name])

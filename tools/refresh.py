"""Run lessons from top to bottom and save their outputs, ready to commit.

    python -m tools.refresh          # every lesson
    python -m tools.refresh 03 07    # by number, or by the path of a notebook

Each lesson runs in an empty folder with no progress. Widgets are saved as their still pictures.
A lesson that raises is left as it was.

The pictures that a lesson's markdown shows are drawn first. If tools/pictures/lesson03.py
exists, its `pictures()` gives {file name: object with `.png` bytes} for notebooks/images/.
"""

import argparse
import ast
import importlib
import math
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode, from_dict

from knightcourse.notebook import SOURCE, as_bytes, drop_widget_views, execute, lesson_paths, read

from . import taught

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python", "file_extension": ".py", "pygments_lexer": "ipython3"},
}


def find_lesson(name: str) -> Path:
    """The notebook for a lesson's number, such as "03", or for a path."""
    if name.endswith(".ipynb") and Path(name).is_file():
        return Path(name)
    for path in lesson_paths():
        if path.name.startswith(name.zfill(2)):
            return path
    raise argparse.ArgumentTypeError(f"no lesson {name!r} in {SOURCE}")


def functions_of(number: str) -> SimpleNamespace:
    """The functions that a lesson defines, with none of its demonstrations run."""
    names = {"math": math}
    for cell in read(find_lesson(number)).cells:
        if cell.cell_type == "code":
            body = [
                line for line in ast.parse(cell.source).body if isinstance(line, ast.FunctionDef)
            ]
            exec(compile(ast.Module([*body], []), number, "exec"), names)
    return SimpleNamespace(**names)


def draw_pictures(number: str) -> None:
    if (Path(__file__).parent / "pictures" / f"lesson{number}.py").exists():
        (SOURCE / "images").mkdir(exist_ok=True)
        for name, picture in (
            importlib.import_module(f"tools.pictures.lesson{number}").pictures().items()
        ):
            (SOURCE / "images" / name).write_bytes(picture.png)
            print(f"images/{name}: {len(picture.png) // 1000} KB")


def tidy(notebook: NotebookNode) -> None:
    """Keep only what is the same on every machine."""
    drop_widget_views(notebook)
    notebook.metadata = from_dict(METADATA)
    for cell in notebook.cells:
        if "outputs" in cell:  # a slow machine leaves an empty one where a progress bar was
            cell.outputs = [output for output in cell.outputs if output.get("data", True)]
        for key in ("execution", "trusted", "collapsed", "scrolled"):
            cell.metadata.pop(key, None)
        # jupyterlab-deck never shows a cell of type "-". JupyterLab's own spelling is "".
        if cell.metadata.get("slideshow", {}).get("slide_type") == "-":
            cell.metadata.slideshow.slide_type = ""


def refresh(path: Path) -> bool:
    draw_pictures(path.name[:2])
    notebook, started = read(path), time.perf_counter()
    try:
        execute(notebook)
    except CellExecutionError as error:
        print(f"{path.name}: not saved\n{error}", file=sys.stderr)
        return False
    tidy(notebook)
    size = path.write_bytes(as_bytes(notebook))
    print(f"{path.name}: {time.perf_counter() - started:.1f} s, {size // 1000} KB")
    for index, cell in enumerate(notebook.cells):
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                print(f"  cell {index} wrote to stderr: {output.text.strip()}")
    return True


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("lessons", nargs="*", type=find_lesson)
    lessons = parser.parse_args().lessons or lesson_paths()
    taught.main()
    saved = [refresh(path) for path in lessons]
    sys.exit(0 if all(saved) else 1)


if __name__ == "__main__":
    main()

"""Finding, reading and running the lessons."""

import os
import tempfile
from collections.abc import Container
from pathlib import Path

import nbformat
import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbformat import NotebookNode

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KERNELSPEC = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
ENCRYPTION = "auto" if zmq.has("curve") else "disabled"  # an unencrypted kernel prints a warning

# A wheel holds the lessons inside the package; a clone keeps them beside it.
_PACKAGE = Path(__file__).resolve().parent
SOURCE = (
    _PACKAGE / "_lessons" if (_PACKAGE / "_lessons").is_dir() else _PACKAGE.parent / "notebooks"
)


def lesson_paths() -> list[Path]:
    """The lessons, in order."""
    return sorted(SOURCE.glob("[0-9][0-9]_*.ipynb"))


def read(path: Path) -> NotebookNode:
    return from_bytes(path.read_bytes())


def from_bytes(content: bytes) -> NotebookNode:
    """A notebook in format 4, whose cells each have a type and a source. Or else ValueError.

    One that only fails validation is accepted in silence, since Jupyter opens and runs it.
    """
    try:
        # nbformat hands bytes to json, which knows a BOM and UTF-16.
        notebook = nbformat.convert(nbformat.reader.reads(content, object_hook=_completed), 4)
        if all(type(cell.cell_type) is type(cell.source) is str for cell in notebook.cells):
            return notebook
    except Exception as error:  # whatever the first damaged part happens to raise
        raise ValueError(f"cannot be read as a notebook ({error!s:.200})") from error
    raise ValueError("cannot be read as a notebook (a cell holds something other than text)")


def _completed(node: dict) -> dict:
    """Tools that write notebooks leave out empty fields, which nbformat's reader needs."""
    if "cell_type" in node:
        return {"metadata": {}, "source": ""} | node
    return {"metadata": {}} | node if "cells" in node else node


def as_bytes(notebook: NotebookNode) -> bytes:
    return (nbformat.writes(notebook) + "\n").encode()


def execute(notebook: NotebookNode, **variables: str) -> None:
    """Run every cell in a new kernel of this Python, in an empty folder and with no progress."""
    # With no folder to search, "python3" can only mean the Python that is running now.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    kernel.transport_encryption = ENCRYPTION
    client = NotebookClient(
        notebook, km=kernel, timeout=600, startup_timeout=180, record_timing=False
    )
    client.store_widget_state = False
    client.coalesce_streams = True
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        env = {**os.environ, **variables, "KNIGHTLIB_PROGRESS": str(Path(folder, "progress.json"))}
        env.pop("MPLBACKEND", None)
        client.execute(cwd=folder, env=env, cleanup_kc=True)


def drop_widget_views(notebook: NotebookNode, but: Container[str] = ()) -> None:
    """Leave each widget's still picture or text, which needs no kernel. `but` has ids to keep."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            if WIDGET_VIEW in data and data[WIDGET_VIEW].get("model_id") not in but:
                del data[WIDGET_VIEW]

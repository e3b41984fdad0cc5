"""Finding, reading and running the lessons."""

import os
import tempfile
from pathlib import Path

import nbformat
import zmq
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
    return nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)


def as_bytes(notebook: NotebookNode) -> bytes:
    return (nbformat.writes(notebook) + "\n").encode()


def execute(notebook: NotebookNode, **variables: str) -> None:
    """Run every cell in a new kernel of this Python, in an empty folder and with no progress."""
    from jupyter_client.kernelspec import KernelSpecManager
    from jupyter_client.manager import AsyncKernelManager
    from nbclient import NotebookClient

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


def drop_widget_views(notebook: NotebookNode) -> None:
    """Leave each widget's still picture or text, which needs no kernel."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)

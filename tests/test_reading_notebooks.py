"""The one reader of notebooks takes what Jupyter takes, and refuses the rest in one way."""

import json

import pytest

from knightcourse.notebook import from_bytes

CELL = {"cell_type": "code", "source": ["é = 1\n", "é"], "metadata": {}}  # no outputs: not valid


def saved(*cells):
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5, "extra": 1}
    return json.dumps(notebook, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_that_only_fails_validation_is_read_in_silence(encoding, caplog, recwarn):
    assert from_bytes(saved(CELL).encode(encoding)).cells[0].source == "é = 1\né"
    assert not caplog.records and not recwarn


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        b"{}",
        b"[" * 100_000,
        saved(CELL).encode()[:-9],
        saved(CELL).encode("cp1252"),
        saved({**CELL, "source": 3}).encode(),
        saved({"metadata": {}}).encode(),
    ],
    ids=range(8),
)
def test_anything_else_is_refused(content):
    with pytest.raises(ValueError, match="cannot be read as a notebook"):
        from_bytes(content)

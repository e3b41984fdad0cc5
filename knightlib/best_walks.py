"""The longest walks that we know, in records.json, and the certificates of their upper bounds."""

import json
from importlib.resources import files
from typing import Any

from .inputs import whole
from .walk import Result, Walk

LAST_BASE = 36  # every base from 2 to this has a record


def best_known(base: int) -> Result:
    """The longest walk on record in a base from 2 to 36. It is checked as it is loaded.

    `.method` says where `.upper_bound` comes from, and `.proved` whether the walk meets it.

    >>> record = best_known(10)
    >>> record.walk.steps, record.proved
    (912, True)
    """
    base = _on_record(base)
    entry = _load("records.json")[str(base)]
    return Result(Walk(entry["walk"], base), entry["upper_bound"], entry["method"])


def certificate(base: int) -> dict[str, Any]:
    """The proof of a record's upper bound, as plain data. `check_certificate` checks it.

    >>> from knightlib import check_certificate
    >>> check_certificate(certificate(10))
    912
    """
    return _load(f"certificates/{_on_record(base)}.json")


def _on_record(base: int) -> int:
    try:
        return whole("base", base, 2, LAST_BASE)
    except (TypeError, ValueError) as error:
        hint = "For a base with no record, search with long_walk, as in kl.long_walk(40)."
        raise type(error)(f"{error} {hint}") from None


def _load(name: str) -> Any:
    return json.loads(files("knightlib").joinpath(name).read_text(encoding="utf-8"))

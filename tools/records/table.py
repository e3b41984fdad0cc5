"""The files: the table of records, their certificates, and the cuts that let a run be resumed."""

import json
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock

from knightlib import check_certificate, check_walk, move_graph
from knightlib.checker import links_of, rule

from .cuts import Cut
from .prove import Record

compact = partial(json.dumps, separators=(",", ":"))


class Table:
    """The records in a JSON file, beside a folder of certificates.

    Unfinished work goes in a folder that git ignores.
    """

    def __init__(self, path: Path, work: Path) -> None:
        self.path, self.work = path, work
        self.read()  # a damaged table is refused before any time is spent
        work.mkdir(parents=True, exist_ok=True)
        if not any(work.iterdir()):
            (work / ".gitignore").write_text("*\n", encoding="utf-8")

    def read(self) -> dict[int, Record]:
        if not self.path.exists():
            return {}
        try:
            entries = json.loads(self.path.read_text(encoding="utf-8"))
            return {
                int(base): Record(tuple(entry["walk"]), entry["upper_bound"], entry["method"])
                for base, entry in entries.items()
            }
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"{self.path} is not a table of records: {error!r}") from None

    def offer(self, base: int, record: Record) -> Record:
        """Keep the longer walk and the lower bound, and return the entry as it then stands."""
        check_walk(record.walk, base)
        with FileLock(self.work / "table.lock"):  # runs on other bases may share the table
            records = self.read()
            old = records.get(base)
            new = (old or record).with_walk(record.walk)
            new = records[base] = new.with_bound(record.upper_bound, record.method, record.proof)
            if new != old:
                if new.proof:
                    self.save_certificate({"base": base, **new.proof}, new.upper_bound)
                lines = (f'"{key}":{compact(_entry(records[key]))}' for key in sorted(records))
                _replace(self.path, "{\n" + ",\n".join(lines) + "\n}\n")
        return new

    def save_certificate(self, certificate: dict[str, Any], bound: int) -> None:
        text = compact(certificate).replace('{"kind"', '\n{"kind"') + "\n"  # a rule a line
        if (proved := check_certificate(json.loads(text))) != bound:
            raise ValueError(f"A certificate of {proved} contradicts the bound of {bound}.")
        folder = self.path.with_name("certificates")
        folder.mkdir(exist_ok=True)
        _replace(folder / f"{certificate['base']}.json", text)

    def cuts(self, base: int) -> list[Cut]:
        path = self.work / f"cuts-{base}.json"
        try:
            saved = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
            links = links_of(move_graph(base))
            return [cut for cut in saved if rule(links, cut)]
        except (ValueError, LookupError, TypeError):
            raise ValueError(f"{path} is damaged; delete it, or use --afresh.") from None

    def save_cuts(self, base: int, cuts: Iterable[Cut]) -> None:
        with FileLock(self.work / "table.lock"):
            _replace(self.work / f"cuts-{base}.json", json.dumps(list(cuts)))


def _entry(record: Record) -> dict[str, Any]:
    return {"walk": record.walk, "upper_bound": record.upper_bound, "method": record.method}


def _replace(path: Path, text: str) -> None:
    """Write the whole file or none of it, so that a run can be stopped at any moment."""
    draft = path.with_suffix(".part")
    draft.write_text(text, encoding="utf-8", newline="\n")
    draft.replace(path)

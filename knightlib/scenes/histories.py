"""How each value in a watched function was written, step by step."""

from typing import Any

from ..shortening import CUT, SCALARS, fingerprint, written

MAX_FINGERPRINT = 20_000  # bytes; the shortened text of a larger value is quicker to get


class Histories(list[list[tuple[int, str]]]):
    """A history for each value: [(step, text), ...]. Two names for one list share a history.

    >>> histories, path = Histories(), []
    >>> histories.note(path, step=0), path.append(7), histories.note(path, step=3)
    (0, None, 0)
    >>> histories
    [[(0, '[]'), (3, '[7]')]]
    """

    def __init__(self) -> None:
        self.changes = 0  # how often a value has been changed in place
        self._places: dict[str | int, int] = {}  # by text, or by id if the value can change
        self._kept: dict[int, Any] = {}  # holds each object, so that no id is used twice
        self._seen: dict[int, tuple[bytes | None, int]] = {}  # id -> (fingerprint, place)

    def note(self, value: Any, step: int) -> int:
        """Bring a value's history up to date, and return its place."""
        if type(value) in SCALARS:
            return self._rewritten(value, step)
        before, place = self._seen.get(id(value), (b"", -1))
        now = None if before is None or len(before) > MAX_FINGERPRINT else fingerprint(value)
        if now is None or now != before:
            place = self._rewritten(value, step)
            self._seen[id(value)] = now, place
            self._kept[id(value)] = value
        return place

    def undone(self) -> set[int]:
        """The places of the values that were changed, and later changed back."""
        texts = ([text for _, text in history if CUT not in text] for history in self)
        return {place for place, seen in enumerate(texts) if len(set(seen)) < len(seen)}

    def _rewritten(self, value: Any, step: int) -> int:
        text = written(value)
        unchanging = type(value) in SCALARS or isinstance(value, tuple | frozenset)
        place = self._places.setdefault(text if unchanging else id(value), len(self))
        if place == len(self):
            self.append([(step, text)])
        elif self[place][-1][1] != text:
            self[place].append((step, text))
            self.changes += 1
        return place

"""What marking finds, as plain data. A notebook shows it as a card, and a grader counts it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

_TITLES = {"right": "✓ Right.", "wrong": "✗ Not yet.", "untried": "Exercise not tried yet."}


@dataclass(frozen=True)
class Verdict:
    kind: str  # "right", "wrong" or "untried"
    text: str = ""  # all that there is to say, starting with the mistake
    mistake: str = ""  # the message of the mistake that was recognised, if one was
    facts: Mapping[str, str] = field(default_factory=dict)  # label -> code
    case: tuple | None = None  # the arguments of the first call that failed
    got: Any = field(default=None, repr=False, compare=False)  # what that call returned
    only_slow: bool = False  # every result was right, but one took too many calls

    @property
    def title(self) -> str:
        return _TITLES[self.kind]

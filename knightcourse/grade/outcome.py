"""What one student's work earned, as plain data."""

from typing import NamedTuple

# Each kind of outcome, from the best to the worst, and what the pages call it.
KINDS = {
    "right": "right",
    "wrong": "wrong",
    "broken": "did not run",
    "untried": "not tried",
    "missing": "not found",
}


class Outcome(NamedTuple):
    kind: str
    text: str = ""
    facts: dict[str, str] = {}
    mistake: str = ""
    share: float = 0  # of the task's marks
    code: str = ""  # the student's cell

    @property
    def is_attempt(self) -> bool:
        return self.kind not in ("untried", "missing")

    @property
    def rank(self) -> tuple[float, int]:
        """The better of two outcomes has the lower rank."""
        return -self.share, list(KINDS).index(self.kind)


class Marked(NamedTuple):
    outcomes: dict[str, Outcome]
    written: dict[str, str]  # a question's heading -> the answer
    notes: list[str]

    @property
    def has_work(self) -> bool:
        """False if nothing was found to mark: perhaps the wrong file was handed in."""
        return any(outcome.kind != "missing" for outcome in self.outcomes.values())

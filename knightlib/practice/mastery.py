"""Which kind of problem a drill asks next, and how hard."""

from random import Random
from typing import NamedTuple

from .drills import HARDEST

MASTERED = HARDEST + 2  # steps: one for each level, and the hardest once more
GAP = 2  # the questions between a miss and the return of its kind


class Topic(NamedTuple):
    lesson: str
    kind: str

    def id(self, step: int = MASTERED) -> str:
        """What the progress file holds once this step has been reached."""
        return f"drill-{self.lesson}-{self.kind}-{step}"


class Ladder:
    """A right first try takes a topic one step up, and a miss takes it one step down."""

    def __init__(self, topics: list[Topic], earned: list[str], rng: Random) -> None:
        self.steps = {
            topic: max(n for n in range(MASTERED + 1) if n == 0 or topic.id(n) in earned)
            for topic in topics
        }
        self._rng = rng
        self._asked: list[Topic] = []
        self._due: dict[int, Topic] = {}  # by the number of the question

    def next(self) -> tuple[Topic, int]:
        """A topic and its level."""
        unmastered = [topic for topic, step in self.steps.items() if step < MASTERED]
        topics = unmastered or list(self.steps)
        topics = [topic for topic in topics if [topic] != self._asked[-1:]] or topics
        topic = self._due.pop(len(self._asked), None) or self._rng.choice(topics)
        self._asked.append(topic)
        return topic, min(self.steps[topic], HARDEST)

    def answered(self, right: bool) -> list[str]:
        """Take in the first try at the latest question, and return the ids that it earns."""
        topic = self._asked[-1]
        if not right:
            self.steps[topic] = max(self.steps[topic] - 1, 0)
            self._due[len(self._asked) + GAP] = topic
            return []
        self.steps[topic] = min(self.steps[topic] + 1, MASTERED)
        return [topic.id(self.steps[topic])]

"""A drill on show. The browser marks, and Python deals the next while the student reads."""

from random import Random
from typing import Any

import anywidget
from traitlets import Bool, Int, List, Unicode

from ..widgets.assets import script, style
from ..widgets.cell import CellWidget
from ..words import counted
from . import progress
from .drills import HARDEST, KINDS, deal, kinds_of, numbered
from .exercise import Choice, Typed
from .mastery import MASTERED, Ladder, Topic
from .problems import Problem
from .quiz_and_map import as_data

ON_A_PAGE = 6  # questions of each level, where there is no Python to deal more


class Drill(CellWidget, anywidget.AnyWidget):
    _esm = script("drill")
    _css = style("drill")

    questions: Any = List().tag(sync=True)  # the newest two
    ladders: Any = List().tag(sync=True)  # [lesson, kind, step] for each topic
    top = Int(MASTERED).tag(sync=True)
    warning = Unicode().tag(sync=True)
    live = Bool(True).tag(sync=True)

    def __init__(self, lessons: list[str], seed: int | None) -> None:
        self._topics = [Topic(lesson, kind) for lesson in lessons for kind in kinds_of(lesson)]
        self._title = f"lesson {lessons[0]}" if len(lessons) == 1 else f"{len(lessons)} lessons"
        self._rng = Random(seed)
        saved, warning = progress.load()
        self._ladder = Ladder(self._topics, saved["exercises"] if seed is None else [], self._rng)
        super().__init__(warning=warning)
        self._deal(1)
        self.on_msg(self._tried)

    def _deal(self, number: int) -> None:
        topic, level = self._ladder.next()
        self.questions = [*self.questions[-1:], _question(number, topic, level, self._rng)]
        self.ladders = [
            [each.lesson, KINDS[each.kind], step] for each, step in self._ladder.steps.items()
        ]

    def _tried(self, _: Any, message: dict[str, Any], *__: Any) -> None:
        number = self.questions[-1]["number"]
        if message.get("number") == number:  # a second view of this drill may be behind
            with self.hold_sync():
                self.warning = progress.record(self._ladder.answered(message["right"]))[1]
                self._deal(number + 1)

    def _summary(self) -> str:
        kinds = counted(len({topic.kind for topic in self._topics}), "kind")
        return f"<Drill on {self._title}: {kinds} of question>"

    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        kinds = "; ".join(dict.fromkeys(KINDS[topic.kind] for topic in self._topics))
        return {"text/html": f"<p>Run this cell for a drill on {self._title}: {kinds}.</p>"}, {}

    def _web(self) -> dict[str, Any]:
        rng = Random(0)
        questions = [
            _question(n + 1, self._topics[n % len(self._topics)], n // ON_A_PAGE, rng)
            for n in range(ON_A_PAGE * (HARDEST + 1))
        ]
        return {"module": "drill", "traits": {"questions": questions, "ladders": [], "live": False}}


def _question(number: int, topic: Topic, level: int, rng: Random) -> dict[str, Any]:
    problem = deal(*topic, level, rng)
    text = f"```\n{numbered(problem.code)}\n```\n{problem.text}" if problem.code else problem.text
    name = f"{number} {text}"  # which also shuffles the choices
    why = problem.why + _outline(problem)
    question: Choice | Typed = (
        Choice(name, text, problem.right, why, problem.wrong)
        if problem.chosen
        else Typed(name, text, int(problem.right), why, problem.wrong)
    )
    return as_data(question) | {
        "number": number,
        "lesson": topic.lesson,
        "title": f"Lesson {topic.lesson}, level {level + 1} of {HARDEST + 1}: {KINDS[topic.kind]}",
    }


def _outline(problem: Problem) -> str:
    """The tree of calls as indented lines, which a screen reader can read too."""
    depths = {-1: -1}
    lines = []
    for number, node in enumerate(problem.tree):
        depths[number] = depths[node.parent] + 1
        arguments = ", ".join(f"{name}={text}" for name, text in node.arguments.items())
        lines.append(f"{'|  ' * depths[number]}{arguments} {node.ending}")
    if not lines:
        return ""
    key = "The calls, in order, each under its caller. An arrow shows what a call returns."
    return "\n".join(["", "", key, "```", *lines, "```"])

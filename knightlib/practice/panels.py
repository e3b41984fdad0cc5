"""The quiz and the course map. The browser marks and counts; Python only loads and saves."""

from hashlib import sha256
from html import escape
from typing import Any

import anywidget
from traitlets import Bool, Dict, Int, List, Unicode, observe

from ..numerals import numeral
from ..widgets.assets import script, style
from ..widgets.cell import CellWidget
from . import progress
from .cards import inline, markup
from .catalog import LESSONS, Lesson
from .content import Choice, Typed


def as_data(question: Choice | Typed) -> dict[str, Any]:
    """A question for quiz.js. Each known answer has its text, its label and its explanation."""
    known: list[tuple[Any, str]] = [(question.right, question.why), *question.wrong.items()]
    base = getattr(question, "base", None)

    def text(answer: Any) -> str:
        return numeral(answer, base) if base and not isinstance(answer, str) else str(answer)

    answers = [{"text": text(a), "label": inline(text(a)), "why": markup(why)} for a, why in known]
    if isinstance(question, Choice):  # shuffled, but the same way every time
        answers.sort(key=lambda answer: sha256(f"{question.id} {answer['text']}".encode()).digest())
    return {
        "id": question.id,
        "html": markup(question.text),
        "typed": isinstance(question, Typed),
        "base": base,
        "right": text(question.right),
        "known": answers,
    }


class Quiz(CellWidget, anywidget.AnyWidget):
    _esm = script("quiz")
    _css = style("quiz")

    questions: Any = List().tag(sync=True)
    answers: Any = Dict().tag(sync=True)
    xp = Int(progress.XP).tag(sync=True)
    warning = Unicode().tag(sync=True)
    live = Bool(True).tag(sync=True)  # false on a web page, where no Python answers
    receipts = Int().tag(sync=True)  # counts saves, so the browser can tell that one was missed

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        saved, warning = progress.load()
        answers = {q.id: saved["answers"][q.id] for q in lesson.quiz if q.id in saved["answers"]}
        questions = [as_data(question) for question in lesson.quiz]
        super().__init__(questions=questions, answers=answers, warning=warning)
        self.observe(self._save, "answers")

    def _save(self, change: Any) -> None:
        # Only what is new, or a quiz left open would undo a fresh start.
        news = {key: answer for key, answer in change.new.items() if answer != change.old.get(key)}
        self.warning = progress.record(answers=news)[1]
        self.receipts += 1

    def _summary(self) -> str:
        return f"<Quiz on lesson {self._lesson.number}: {len(self.questions)} questions>"

    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        items = ""
        for question in self.questions:
            choices = "".join(f"<li>{answer['label']}</li>" for answer in question["known"])
            items += (
                f"<li>{question['html']}{'' if question['typed'] else f'<ul>{choices}</ul>'}</li>"
            )
        return {"text/html": f"<ol>{items}</ol><p>Run this cell to answer the quiz.</p>"}, {}

    def _web(self) -> dict[str, Any]:
        traits = {"questions": self.questions, "answers": {}, "xp": self.xp, "live": False}
        return {"module": "quiz", "traits": traits}


class CourseMap(CellWidget, anywidget.AnyWidget):
    """Every lesson with its progress. With `student`, even if empty, it is a page to hand in."""

    _esm = script("coursemap")
    _css = style("coursemap")

    lessons: Any = List().tag(sync=True)
    exercises: Any = List().tag(sync=True)
    answers: Any = Dict().tag(sync=True)
    student = Unicode(None, allow_none=True).tag(sync=True)
    xp = Int(progress.XP).tag(sync=True)
    warning = Unicode().tag(sync=True)
    live = Bool(True).tag(sync=True)
    looks = Int().tag(sync=True)  # the browser adds one whenever the map comes into view

    def __init__(self, student: str | None = None) -> None:
        lessons = [
            lesson._asdict()
            | {"exercises": [exercise.id for exercise in lesson.exercises]}
            | {"questions": [question.id for question in lesson.quiz]}
            for lesson in LESSONS
        ]
        super().__init__(lessons=lessons, student=student)
        self._load()

    @observe("looks")
    def _load(self, _: Any = None) -> None:
        saved, self.warning = progress.load()
        self.exercises, self.answers = saved["exercises"], saved["answers"]

    def _summary(self) -> str:
        what = "Course map" if self.student is None else "Progress summary"
        return f"<{what}: {len(self.lessons)} lessons>"

    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        items = "".join(
            f"<li><strong>{lesson.number} {escape(lesson.title)}</strong>: "
            f"{escape(lesson.question)}{' (core route)' if lesson.core else ''}</li>"
            for lesson in LESSONS
        )
        return {"text/html": f"<ul>{items}</ul><p>Run this cell to see your progress.</p>"}, {}

    def _web(self) -> dict[str, Any]:
        traits = {"lessons": self.lessons, "answers": {}, "xp": self.xp, "live": False}
        return {"module": "coursemap", "traits": traits}

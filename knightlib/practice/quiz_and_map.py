"""The quiz and the course map. The browser marks and counts; Python only loads and saves."""

import os
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from typing import Any

import anywidget
from traitlets import Bool, Dict, Int, List, Unicode

from ..numerals import numeral
from ..widgets.assets import script, style
from ..widgets.cell import CellWidget
from ..words import counted
from . import progress
from .catalog import LESSONS, ROUTES, Lesson
from .drills import KINDS
from .exercise import Choice, Typed
from .markdown import inline, markup
from .mastery import Topic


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
    """Questions to answer. Only those of a `lesson`, named by its number, are saved and earn XP."""

    _esm = script("quiz")
    _css = style("quiz")

    questions: Any = List().tag(sync=True)
    answers: Any = Dict().tag(sync=True)
    xp = Int(progress.XP).tag(sync=True)
    warning = Unicode().tag(sync=True)
    live = Bool(True).tag(sync=True)  # false where no Python saves the answers
    receipts = Int().tag(sync=True)  # counts saves, so the browser can tell that one was missed

    def __init__(self, questions: Sequence[Choice | Typed], lesson: str | None = None) -> None:
        self._lesson = lesson
        data = [as_data(question) for question in questions]
        if lesson is None:  # an instructor's own ids might be the same as ours
            super().__init__(questions=data, xp=0, live=False)
            return
        saved, warning = progress.load()
        answers = {q.id: saved["answers"][q.id] for q in questions if q.id in saved["answers"]}
        super().__init__(questions=data, answers=answers, warning=warning)
        self.observe(self._save, "answers")

    def _save(self, change: Any) -> None:
        # Only what is new, or a quiz left open would undo a fresh start.
        news = {key: answer for key, answer in change.new.items() if answer != change.old.get(key)}
        with self.hold_sync():
            self.warning = progress.record(answers=news)[1]
            self.receipts += 1

    def _summary(self) -> str:
        name = f"Quiz on lesson {self._lesson}" if self._lesson else "Quiz"
        return f"<{name}: {counted(len(self.questions), 'question')}>"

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
    routes: Any = Dict(ROUTES).tag(sync=True)
    exercises: Any = List().tag(sync=True)
    answers: Any = Dict().tag(sync=True)
    student = Unicode(None, allow_none=True).tag(sync=True)
    xp = Int(progress.XP).tag(sync=True)
    warning = Unicode().tag(sync=True)
    live = Bool(True).tag(sync=True)
    looks = Int().tag(sync=True)  # counts readings of the file, which the browser asks for

    def __init__(self, student: str | None = None) -> None:
        lessons = [
            {
                **lesson._asdict(),
                "number": lesson.number,
                "href": _link_to(lesson),
                "exercises": [exercise.id for exercise in lesson.exercises],
                "questions": [question.id for question in lesson.quiz],
                "drills": {KINDS[kind]: Topic(lesson.number, kind).id() for kind in lesson.drill},
            }
            for lesson in LESSONS
        ]
        super().__init__(lessons=lessons, student=student)
        self._load()
        self.on_msg(self._load)

    def _load(self, *_: Any) -> None:
        saved, warning = progress.load()
        with self.hold_sync():
            self.exercises = saved["exercises"]
            self.answers = saved["answers"]
            self.warning = warning
            self.looks += 1

    def _summary(self) -> str:
        what = "Course map" if self.student is None else "Progress summary"
        return f"<{what}: {len(self.lessons)} lessons>"

    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        html = self._contents() if self.student is None else self._report(self.student)
        return {"text/html": html}, {}

    def _contents(self) -> str:
        """With no XP, because the lessons are published with this still."""
        items = "".join(
            f"<li><strong>{lesson.number} {escape(lesson.title)}</strong>: "
            f"{escape(lesson.question)}</li>"
            for lesson in LESSONS
        )
        routes = " ".join(
            f"The {route} is lessons {', '.join(numbers)}."
            for route, numbers in ROUTES.items()
            if len(numbers) < len(LESSONS)
        )
        return f"<ul>{items}</ul><p>{routes}</p><p>Run this cell to see your progress.</p>"

    def _report(self, student: str) -> str:
        """What an instructor sees in a notebook that is handed in."""
        solved = {name for name, answer in self.answers.items() if answer["solved"]}
        rows = ""
        total = 0
        for lesson in self.lessons:
            done = len(set(lesson["exercises"]) & set(self.exercises))
            right = len(set(lesson["questions"]) & solved)
            total += (done + right) * self.xp
            rows += (
                f"<tr><th>{lesson['number']} {escape(lesson['title'])}</th>"
                f"<td>{done} of {len(lesson['exercises'])}</td>"
                f"<td>{right} of {len(lesson['questions'])}</td></tr>"
            )
        return (
            f'<p class="mathjax_ignore">Name: <bdi>{escape(student) or "not given"}</bdi></p>'
            f"<p><strong>{total:,} XP</strong>, self-reported, when this cell was last run.</p>"
            f"<table><tr><th>Lesson</th><th>Exercises</th><th>Quiz</th></tr>{rows}</table>"
            "<p>Run this cell to bring it up to date.</p>"
        )

    def _web(self) -> dict[str, Any]:
        lessons = [lesson | {"href": f"{lesson['stem']}.html"} for lesson in self.lessons]
        traits = {"lessons": lessons, "routes": ROUTES, "answers": {}, "xp": self.xp, "live": False}
        return {"module": "coursemap", "traits": traits}


def _link_to(lesson: Lesson) -> str | None:
    """The way from this notebook to the student's copy of a lesson, if there is one."""
    for folder in (progress.FOLDER, progress.course_folder()):
        if os.path.exists(notebook := folder / f"{lesson.stem}.ipynb"):
            return os.path.relpath(notebook, progress.FOLDER).replace(os.sep, "/")
    return None

"""An answer in the box, as marking asks about one in a notebook."""

from typing import Any

from knightlib.practice.answers import Look
from knightlib.practice.exercise import Exercise
from knightlib.practice.trials import Trial

from .box.process import Box

SECONDS = 180  # for one question. The guard stops all but one huge operation sooner


class BoxedAnswer:
    """It has the methods of an `Answer`."""

    def __init__(self, box: Box, exercise: Exercise) -> None:
        self._box = box
        self._exercise = exercise
        self._is_function = False
        self.errors: list[BaseException] = []  # all that its trials raised

    def look(self) -> Look:
        look = Look(*self._ask("look"))
        self._is_function = not look.value
        return look

    def ruled_trial(self, seconds: float) -> Trial:
        trial = self._trial("ruled_trial", seconds)
        if self._is_function and not self._exercise.cases:

            def answer(*arguments: Any, **keywords: Any) -> Any:
                if isinstance(result := self._box.ask("call", arguments, keywords), Exception):
                    self.errors.append(result)
                    raise result
                return result

            answer.__name__ = self._exercise.name
            trial.results = [answer]
        return trial

    def trial(self, cases: list[tuple], seconds: float) -> Trial:
        return self._trial("trial", cases, seconds)

    def leaks(self, cases: list[tuple], seconds: float) -> list[str]:
        return self._ask("leaks", cases, seconds)

    def repairs(self, cases: list[tuple]) -> list[tuple[str, list[Any]]]:
        return self._ask("repairs", cases)

    def _trial(self, *question: Any) -> Trial:
        trial = Trial(**self._ask(*question))
        self.errors += [each for each in trial.results if isinstance(each, BaseException)]
        return trial

    def _ask(self, *question: Any) -> Any:
        self._box.allow(SECONDS)
        return self._box.ask(*question)

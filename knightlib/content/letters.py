"""The judge of an exercise that is answered with a set of letters."""

from collections.abc import Callable, Mapping
from typing import Any


def judge_letters(right: str, questions: Mapping[str, str]) -> Callable[[Any], str | None]:
    """A judge that accepts the `right` letters, in either case.

    `questions` has every letter on offer, and what to ask a student who gets that one wrong.

    >>> judge = judge_letters("A", {"A": "Is 2 even?", "B": "Is 3 even?"})
    >>> judge({"a"}), judge({"A", "B"})
    (None, 'Look again at B. Is 3 even?')
    """

    def judge(got: Any) -> str | None:
        advice = (
            f"Give a set of letters from {min(questions)} to {max(questions)}, "
            'each in its own quotes, such as `{"A", "B"}`.'
        )
        if not isinstance(got, set | frozenset | list | tuple):
            return advice
        letters = {str(letter).strip().upper() for letter in got}
        if not letters <= set(questions):
            return advice
        if wrong := letters ^ set(right):
            return f"Look again at {min(wrong)}. {questions[min(wrong)]}"
        return None

    return judge

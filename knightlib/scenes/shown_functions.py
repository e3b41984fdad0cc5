"""Which functions' calls make the tree, and which functions are only helpers.

The tree holds the first call, each function that recurs, and each that waits for one of those.
Which they are is known only at the end. So every function is recorded at first, one that goes on
without recursion is let go, and the helpers are taken out afterwards.
"""

from collections import Counter
from collections.abc import Iterable

from .recorder import Function

TRIAL = 3_000  # the steps that a function may take with no recursion, before it is let go


class ShownFunctions(set[Function]):
    """Those that are known to belong in the tree."""

    def __init__(self) -> None:
        super().__init__()
        self._steps: Counter[Function] = Counter()  # of each of the others
        self._let_go_at: dict[Function, int] = {}

    def consider(self, function: Function) -> None:
        """A function has started, and its callers are up to date."""
        if function.recursive or not self:
            self.update({function, *function.callers})

    def lets_go(self, function: Function, step: int) -> bool:
        """Count a step of one of the others, and say whether to stop recording it."""
        self._steps[function] += 1
        if self._steps[function] > TRIAL:
            self._let_go_at.setdefault(function, step)
        return function in self._let_go_at

    def add_all_but_busy_helpers(self, functions: Iterable[Function]) -> None:
        self.update(each for each in functions if each not in self._let_go_at or each.calls == 1)

    def gaps(self) -> list[tuple[int, str]]:
        """Each step at which a function was let go that belongs after all, and the words for it."""
        return [
            (step, f"{function.code.co_name} had taken {TRIAL:,} steps with no recursion.")
            for function, step in self._let_go_at.items()
            if function in self
        ]

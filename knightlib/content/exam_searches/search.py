"""One search to write from words, and the answers that come from running its solution."""

import math
import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from inspect import cleandoc
from random import Random
from typing import Any


@dataclass(frozen=True)
class Search:
    """The solution's comments name the parts of the mark scheme, and its shared list is `path`."""

    title: str
    story: str  # Markdown, which ends with what to write
    name: str
    solution: str
    cases: list[Any]  # the worked example's argument, then those of the key's tests
    shown: str  # what the example says of its solutions, with {all} or {last}; may be ""
    scheme: dict[str, str]
    sized: str  # an input, with {} for the depth of its tree
    depth: int  # of the tree whose size is asked for
    branching: int | None  # None for a tree of permutations
    fewest: int = 2  # results that the example must note
    hopeless: str = "breaks a rule"

    @property
    def source(self) -> str:
        return cleandoc(self.solution)

    def run(self, argument: Any) -> tuple[Any, list]:
        """What the solution returns, and what `path` held each time that it noted a result."""
        paths: list = []
        names: dict[str, Any] = {"math": math, "note": lambda path: paths.append(deepcopy(path))}
        exec(re.sub(r"(?m)^( +).*# result$", r"\1note(path)\n\g<0>", self.source), names)
        return names[self.name](argument), paths

    def result(self, argument: Any) -> str:
        return f"`{self.name}({argument})` returns `{self.run(argument)[0]}`."

    def example(self) -> str:
        paths = [f"`{path}`" for path in self.run(self.cases[0])[1]]
        shown = self.shown.format(all=" and ".join(paths), last=paths[-1])
        return f"{self.result(self.cases[0])} {shown}"

    def tests(self) -> str:
        return " ".join(map(self.result, self.cases[1:]))

    def leaves(self, depth: int) -> int:
        """How many the tree has when nothing is pruned."""
        return self.branching**depth if self.branching else math.factorial(depth)


Family = Callable[[Random], Search]


def telling(family: Family, rng: Random) -> Search:
    """A search with an example that can be checked by hand, and tests whose results all differ."""
    while True:
        search = family(rng)
        results, paths = zip(*map(search.run, search.cases), strict=True)
        printed = {str(result) for result in results}
        is_short = search.fewest <= len(paths[0]) <= 4 and max(map(len, printed)) < 130
        if is_short and all(paths) and len(printed) == len(results):
            return search


def unrepeated(family: Family, rng: Random) -> Iterator[Search]:
    """Searches that share no solution, example or tests, until new ones are hard to find."""
    seen: set[str] = set()
    while True:
        for _ in range(50):
            search = telling(family, rng)
            texts = {search.source, search.example(), search.tests()}
            if seen.isdisjoint(texts):
                break
        else:
            seen.clear()
        seen |= texts
        yield search

"""The greedy knight's next move, after a short random walk."""

from collections.abc import Sequence
from random import Random

from ...moves import KNIGHT, legal_moves, neighbours, refusal
from ...numerals import numeral
from ...practice.problems import Problem

TRAPPED = "It is trapped"


def next_move(rng: Random, level: int, bases: Sequence[int] = range(4, 10)) -> Problem | None:
    """Level 0 is in base 10. Level 1 gives the numerals, and level 2 leaves one to work out."""
    base = rng.choice(bases) if level else 10
    path = [1]
    for _ in range(rng.randint(2 + 2 * level, 5 + 2 * level)):
        if moves := legal_moves(path[-1], base, visited=path):
            path.append(rng.choice(moves[:3]))
    here, near = path[-1], neighbours(path[-1])
    refusals = {square: refusal(here, square, base, path, KNIGHT) for square in near}
    legal = [square for square in near if not refusals[square]]
    smaller = [square for square in near if legal and square < legal[0]]
    if len(smaller) <= min(level, 1) or set(smaller) <= set(path):  # too little to think about
        return None

    def written(square: int) -> str:
        return str(square) if base == 10 else f"{square} ({numeral(square, base)})"

    wrong = {f"Square {s}": f"No: {refusals[s]}." for s in smaller}
    wrong = dict(rng.sample(list(wrong.items()), min(len(wrong), rng.randint(0, 3))))
    for square in near[near.index(legal[0]) + 1 :]:
        why = (
            f"No: {refusals[square]}."
            if refusals[square]
            else "That is legal, but not the smallest."
        )
        wrong[f"Square {square}"] = why
    wrong[TRAPPED] = "It has a legal move."
    brackets = "" if base == 10 else f" The brackets show each one in base {base}."
    text = (
        f"A knight has visited squares {', '.join(map(str, path))}. "
        f"It is now on square {here if level == 2 else written(here)}.\n\n"
        f"The squares one leap away are {', '.join(map(written, near))}.{brackets}\n\n"
        f"A square is legal if it is unvisited and, in base {base}, shares no digit with the "
        "knight's square. The greedy knight takes the smallest legal square. Where does it go?"
    )
    why = f"No smaller square is legal: {'; '.join(str(refusals[s]) for s in smaller)}."
    return Problem(text, f"Square {legal[0]}", why, wrong)

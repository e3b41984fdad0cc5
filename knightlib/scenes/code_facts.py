"""The few facts that a tracer is not told, and must read from a function's bytecode."""

import dis
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import NamedTuple


class Facts(NamedTuple):
    globals: list[str]  # the global names that it uses
    own: set[str]  # its variables, less any from the functions around it, and less `_`
    shares: bool  # whether a function inside it can give one of its variables a new value
    unseen: set[int]  # the offsets in a comprehension's loop, which deserves no steps


def facts_about(code: CodeType) -> Facts:
    own, inner = list(dis.get_instructions(code)), list(_inner_instructions(code))
    names = [each.argval for each in own + inner if each.opname in ("LOAD_GLOBAL", "STORE_GLOBAL")]
    shares = any(each.opname == "STORE_DEREF" and each.argval in code.co_cellvars for each in inner)
    unseen: set[int] = set()
    starting = False
    for each in own:  # since Python 3.12, a comprehension is no function of its own
        starting |= each.opname == "LOAD_FAST_AND_CLEAR"
        if starting and each.opname == "FOR_ITER":
            unseen.update(range(each.offset, each.argval + 1))
            starting = False
    variables = {*code.co_varnames, *code.co_cellvars} - {"_"}
    return Facts(list(dict.fromkeys(names)), variables, shares, unseen)


def _inner_instructions(code: CodeType) -> Iterator[dis.Instruction]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from dis.get_instructions(inner)
            yield from _inner_instructions(inner)


def way_out(frame: FrameType, failed_at: int) -> str:
    """How a frame is being left: "return", "yield" or "raise". Python calls all three "return".

    `failed_at` is the offset at which it last met an error, which may be thrown into a yield.
    """
    name = dis.opname[frame.f_code.co_code[frame.f_lasti]]
    if name.startswith("RETURN"):
        return "return"
    return "yield" if name in ("YIELD_VALUE", "RESUME") and frame.f_lasti != failed_at else "raise"

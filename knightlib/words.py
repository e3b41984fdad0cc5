"""Small pieces of English."""


def counted(count: int, noun: str) -> str:
    """A count with its noun.

    >>> counted(1, "move"), counted(2015, "move")
    ('1 move', '2,015 moves')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def in_figures(number: float) -> str:
    """A whole number in full, and any other to six figures.

    >>> in_figures(1234567), in_figures(2 / 3)
    ('1,234,567', '0.666667')
    """
    return f"{number:,}" if isinstance(number, int) else f"{float(number):,.6g}"

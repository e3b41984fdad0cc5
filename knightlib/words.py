"""Small pieces of English."""


def counted(count: int, noun: str) -> str:
    """A count with its noun.

    >>> counted(1, "move"), counted(2015, "move")
    ('1 move', '2,015 moves')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"

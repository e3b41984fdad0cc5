"""What the player shows of a search or a recursion, as plain data. Standard library only.

A search's events become a scene in `searches`, and `spying` makes such events from a student's
list. A recursion is recorded by `tracing`, and becomes a scene in `calls`. `puzzles` holds what
differs from one board to the next. docs/player.md describes the data.
"""

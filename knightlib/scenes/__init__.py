"""What the player shows of a search or a recursion, as plain data. Standard library only.

A search's events become a scene in `search_scene`. A student's function is followed by `recorder`,
which marking uses too. `step_recorder` adds its lines, with the help of `variables`, `histories`
and `shown_functions`, to make a `recording`. That becomes a scene in `call_scene`.
"""

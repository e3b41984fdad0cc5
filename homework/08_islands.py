"""Homework for lesson 08: three uses of a flood fill, and the wall for another leaper.

To vary it, give `kl.legal_moves` another `leap`, start the floods on another square, or ask for the
wall that stops a leap of four and one.
"""

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

LIBRARY = ("kl.reachable", "kl.move_graph")

WAVES = Exercise(
    id="hw08-waves",
    stub="""
        def wave_sizes(base):
            ...""",
    solution="""
        def wave_sizes(base):
            wet, wave, sizes = {1}, [1], []
            while wave:
                sizes.append(len(wave))
                next_wave = []
                for square in wave:
                    for target in kl.legal_moves(square, base):
                        if target not in wet:
                            wet.add(target)
                            next_wave.append(target)
                wave = next_wave
            return sizes""",
    forbid=LIBRARY,
    cases=[3, 4, 2, 5, 6],
    mistakes=[
        Mistake(("return sizes", "return sizes[1:]"), "Wave 0 counts too. It is square 1 alone."),
        Mistake(("return sizes", "return sizes + [0]"), "Leave out the wave that wets nothing."),
        Mistake(("len(wave)", "len(wet)"), "Count only the squares that are new in each wave."),
        Mistake(("{1}, [1]", "set(), [1]"), "Square 1 is wet from the start. It was wetted again."),
    ],
    hints=(
        "Either note each square's wave, or build each wave from the one before.",
        "The sizes must add up to the size of the world. Do yours?",
    ),
    reasoning="A square belongs to the first wave that reaches it, and is never counted again.",
)

ISLANDS = Exercise(
    id="hw08-islands",
    stub="""
        def count_islands(base, last):
            ...""",
    solution="""
        from collections import deque


        def count_islands(base, last):
            wet, islands = set(), 0
            for start in range(1, last + 1):
                if start not in wet:
                    islands += 1
                    wet.add(start)
                    queue = deque([start])
                    while queue:
                        for target in kl.legal_moves(queue.popleft(), base):
                            if target <= last and target not in wet:
                                wet.add(target)
                                queue.append(target)
            return islands""",
    forbid=LIBRARY,
    cases=[(10, 9), (2, 9), (4, 25), (10, 1), (3, 18), (4, 49), (5, 100), (10, 30), (10, 200)],
    mistakes=[
        Mistake(
            ("target <= last and ", "target < 250 and "),
            "The water must stay on the board: no link leads to a square above `last`.",
        ),
        Mistake(("last + 1", "last"), "Square `last` is on the board, and may be an island."),
        Mistake(
            ("islands += 1", "islands += min(kl.legal_moves(start, base), default=999) <= last"),
            "A square with no link is an island too.",
        ),
    ],
    hints=(
        "One flood wets one island. Where should the next flood start?",
        "Keep one set of wet squares for all the floods.",
    ),
    reasoning="Each square that is still dry starts a new flood, and each flood wets one island.",
)

ROUTE = Exercise(
    id="hw08-route",
    stub="""
        def shortest_walk(base, goal):
            ...""",
    solution="""
        from collections import deque


        def shortest_walk(base, goal):
            walk_to = {1: [1]}
            queue = deque([1])
            while queue:
                square = queue.popleft()
                for target in kl.legal_moves(square, base):
                    if target not in walk_to:
                        walk_to[target] = walk_to[square] + [target]
                        queue.append(target)
            if goal in walk_to:
                return walk_to[goal]
            return None""",
    forbid=LIBRARY,
    cases=[(4, 3), (4, 19), (3, 2), (4, 1), (2, 10), (4, 42), (5, 174), (5, 2), (5, 2000)],
    mistakes=[
        Mistake(
            ("popleft", "pop"),
            "That walk is not the first of the shortest. Take the oldest square from the queue.",
        ),
        Mistake(("return walk_to[goal]", "return walk_to[goal][::-1]"), "The walk is backwards."),
        Mistake(("{1: [1]}", "{1: []}"), "A walk starts with square 1."),
        Mistake(
            ("if goal in walk_to", "if True"),
            "The goal may be outside the world. Then return `None`.",
            when=lambda got, base, goal: isinstance(got, KeyError),
        ),
    ],
    hints=(
        "When a square gets wet, what do you know about how the water came?",
        "Keep a dict in place of the set. What would you like to look up in it?",
    ),
    reasoning="A queue finishes each wave before the next, so the first walk to reach a square is "
    "a shortest. Each square remembers that walk.",
)

HOMEWORK = Homework(
    title="Homework 08: waves and islands",
    text="""
        A flood fill can tell you more than which squares get wet. It can say when, and by which
        way, and how many floods it takes to wet everything.

        Write the floods yourself. Use `kl.legal_moves(square, base)` for the links, and neither
        `kl.reachable` nor `kl.move_graph`.

        **You need:** lesson 08. **Time:** about 60 minutes.""",
    setup="from collections import deque",
    parts=[
        Task(
            title="The size of each wave",
            text="""
                Return a list of how many squares each wave wets, from wave 0 to the last that wets
                any. In base 3, square 1 has three links and there the world ends, so
                `wave_sizes(3)` is `[1, 3]`.""",
            exercise=WAVES,
        ),
        Task(
            title="Count the islands",
            text="""
                Cut the board down to squares 1 to `last`, and keep only the links between those.
                The graph falls into **islands**, or connected components: two squares are on the
                same island if links lead from one to the other. A square with no link is an island
                by itself. Return the number of islands.""",
            exercise=ISLANDS,
        ),
        Task(
            title="The shortest walk",
            text="""
                Back on the endless board, return a walk from square 1 to `goal` with the fewest
                moves, as a list of squares. Return `None` if there is none. If two walks tie, take
                the one with the smaller square where they first differ. A queue finds that one by
                itself, if you try each square's links smallest first.""",
            exercise=ROUTE,
        ),
        Written(
            title="A wall for the camel",
            text="""
                A camel leaps three squares one way and one sideways. It starts on square 1, and
                obeys the digit rule. How many whole rings of a band are sure to stop it? Prove that
                they do, and show that your argument fails with one ring fewer. Then show that every
                base has a band so thick.""",
            key="""
                Six rings. A leap changes the ring by at most 3. From the courtyard the camel lands
                at most on the wall's third ring. From the first three it reaches at most the sixth,
                and all of the wall shares the digit 1, so it can only go back. With five rings it
                might land on the third, and leap clear of the fifth.

                Take a power N of the base above 1225, which is 35². The rings inside N's own fill a
                patch s wide, with s² < N and s at least 35. Seven more rings, N's own and six whole
                ones, end on (s + 14)². That is at most (1.4s)² = 1.96s², which is less than 2N.""",
            rubric={
                "Six, because a leap changes the ring by at most 3": 1,
                "Both cases: a move from the courtyard, and a move from the wall": 1,
                "With five, a leap in and a leap out can cross": 1,
                "A large enough power has six whole rings in its band, with a reason": 2,
            },
        ),
    ],
)

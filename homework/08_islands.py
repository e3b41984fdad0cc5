"""Homework for lesson 08: three uses of a flood fill, and the wall for another leaper.

To vary it, give `kl.legal_moves` another `leap`, start the floods on another square, or ask for the
wall that stops a leap of four and one.
"""

import knightlib as kl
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
        Mistake(
            ("return sizes", "return sizes[1:]"), "Include wave 0. Its only square is square 1."
        ),
        Mistake(("return sizes", "return sizes + [0]"), "Do not include a wave with no squares."),
        Mistake(("len(wave)", "len(wet)"), "Count only the squares that are new in each wave."),
        Mistake(("{1}, [1]", "set(), [1]"), "Square 1 is counted twice. It is wet from the start."),
    ],
    hints=(
        "Either store each square's wave, or build each wave from the one before.",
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
    draw=lambda dice: (dice.randint(3, 10), dice.randint(1, 40)),
    mistakes=[
        Mistake(
            ("target <= last and ", "target < 250 and "),
            "Do not follow a link to a square above `last`.",
        ),
        Mistake(("last + 1", "last"), "Square `last` is included, and it may be an island."),
        Mistake(
            ("islands += 1", "islands += min(kl.legal_moves(start, base), default=999) <= last"),
            "A square with no link is an island too.",
        ),
    ],
    hints=(
        "One flood covers one island. Where should the next flood start?",
        "Keep one set of wet squares for all the floods.",
    ),
    reasoning="Each square that is still dry starts a new flood, and each flood covers one island.",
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
    draw=lambda dice: (dice.randint(4, 5), dice.randint(1, 100)),
    mistakes=[
        Mistake(
            ("popleft", "pop"),
            "Those are the walks that a stack finds. Take the oldest square first, not the newest.",
        ),
        Mistake(("return walk_to[goal]", "return walk_to[goal][::-1]"), "The walk is backwards."),
        Mistake(("{1: [1]}", "{1: []}"), "A walk starts with square 1."),
        Mistake(
            ("if goal in walk_to", "if True"),
            "The knight cannot reach this goal, so the result should be `None`. What does your "
            "code do when the flood ends and the goal is still dry?",
            when=lambda got, base, goal: (
                isinstance(got, KeyError) and got.args == (goal,) and goal not in kl.reachable(base)
            ),
        ),
    ],
    hints=(
        "When a square gets wet, which square did the water come from?",
        "Use a dict instead of the set. What would be useful to store for each wet square?",
    ),
    reasoning="A queue finishes each wave before the next, so the first walk to reach a square is "
    "a shortest. Each square remembers that walk.",
)

HOMEWORK = Homework(
    title="Homework 08: waves and islands",
    text="""
        A flood fill can tell you more than which squares get wet. It can tell you when each square
        gets wet, how the water got there, and how many floods are needed to cover a board.

        Write the floods yourself. Use `kl.legal_moves(square, base)` for the links. Do not use
        `kl.reachable` or `kl.move_graph`.

        **You need:** lesson 08. **Time:** about 60 minutes.""",
    setup="from collections import deque",
    parts=[
        Task(
            title="The size of each wave",
            text="""
                Return a list with the number of squares in each wave. Start with wave 0, and end
                with the last wave that has any squares. In base 3, square 1 has three links, and
                the world has no other squares. So `wave_sizes(3)` is `[1, 3]`.""",
            marks=2,
            exercise=WAVES,
        ),
        Task(
            title="Count the islands",
            text="""
                Use only squares 1 to `last`, and only the links between them. This graph may have
                several separate parts, called **islands** (or connected components). Two squares
                are on the same island if you can follow links from one to the other. A square with
                no link is an island too. Return the number of islands.""",
            marks=3,
            exercise=ISLANDS,
        ),
        Task(
            title="The shortest walk",
            text="""
                Now use the whole board again. Return a walk from square 1 to `goal` with the fewest
                moves, as a list of squares. Return `None` if there is no such walk.

                If two walks are equally short, look at the first place where they differ, and
                choose the walk with the smaller square there. This needs no extra code if you use
                a queue, and try each square's links smallest first.""",
            marks=3,
            exercise=ROUTE,
        ),
        Written(
            title="A wall for the camel",
            text="""
                A camel leaps three squares one way and one sideways. It starts on square 1, and
                obeys the digit rule. How many whole rings of a band are sure to stop it? Prove that
                they do, and show that your argument fails with one ring fewer. Then show that every
                base has a band with that many whole rings.""",
            key="""
                Six rings. A leap changes the ring by at most 3. From the inner area it lands
                at most on the wall's third ring. From the first three it reaches at most the sixth,
                and all of the wall shares the digit 1, so it can only go back. With five rings it
                might land on the third, and leap beyond the fifth.

                Take a power N of the base above 1225, which is 35². The rings inside N's own fill a
                patch s wide, with s² < N and s at least 35. Seven more rings, N's own and six whole
                ones, end on (s + 14)². That is at most (1.4s)² = 1.96s², which is less than 2N.""",
            rubric={
                "Six, because a leap changes the ring by at most 3": 1,
                "Both cases: a move from the inner area, and a move from the wall": 1,
                "With five, a leap in and a leap out can cross": 1,
                "A large enough power has six whole rings in its band, with a reason": 2,
            },
        ),
    ],
)

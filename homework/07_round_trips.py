"""Homework for lesson 07: two searches for a best, on problems that no lesson solves.

To vary it, start the round trip on another square or change its limits. In the chain, use other
words, count letters in place of words, or make two letters overlap.
"""

from knightlib.practice import Exercise, Mistake
from knightlib.practice.homework import Homework, Task, Written

HOME = Exercise(
    id="hw07-home",
    stub="""
        def can_go_home(path, base):
            ...""",
    solution="""
        def can_go_home(path, base):
            return len(path) >= 3 and 1 in kl.legal_moves(path[-1], base)""",
    cases=[
        ([1, 20, 43, 22], 10),
        ([1, 10], 4),
        ([1, 10, 3, 6], 4),
        ([1], 4),
        ([1, 10, 3], 4),
        ([1, 10, 3, 16], 4),
        ([1, 20, 5, 14], 10),
        ([1, 12, 31, 14], 5),
        ([1, 24], 10),
    ],
    mistakes=[
        Mistake(("len(path) >= 3 and ", ""), "One move out and straight back is no round trip."),
        Mistake(
            ("path[-1], base", "path[-1], base, visited=path"),
            "Square 1 is in the path, so `visited=path` always rules it out.",
        ),
        Mistake(
            ("kl.legal_moves(path[-1], base)", "kl.neighbours(path[-1])"),
            "The move home must obey the digit rule too.",
        ),
    ],
    hints=(
        "Which of the three rules does the move home have to break?",
        "What does `kl.legal_moves` give if you tell it of no visited squares?",
    ),
    reasoning="The move home obeys every rule but the one about visited squares.",
)

TRIP = Exercise(
    id="hw07-trip",
    stub="""
        def longest_trip(base, limit):
            ...""",
    solution="""
        def best_trip(path, base, limit, best):
            if len(path) >= 3 and 1 in kl.legal_moves(path[-1], base):
                best = max(best, len(path))
            for square in kl.legal_moves(path[-1], base, visited=path):
                if square <= limit:
                    path.append(square)
                    best = best_trip(path, base, limit, best)
                    path.pop()
            return best


        def longest_trip(base, limit):
            return best_trip([1], base, limit, 0)""",
    recursive=True,
    forbid=("kl.backtrack", "kl.knight_search", "kl.explore"),
    cases=[(4, 30), (3, 30), (5, 24), (2, 30), (5, 16), (7, 16)],
    mistakes=[
        Mistake(
            ("max(best, len(path))", "max(best, len(path) - 1)"),
            "The move home counts too, so a round trip has as many moves as squares.",
        ),
        Mistake(
            ("best = best_trip(", "best_trip("),
            "Each call hands back the best so far, and its caller must keep it.",
        ),
        Mistake(
            ("best = max(best, len(path))", "return max(best, len(path))"),
            "A knight that could go home may do better by going on. Note the trip, and carry on.",
        ),
        Mistake(("<= limit", "< limit"), "The knight may use square `limit` itself."),
        Mistake(("len(path) >= 3 and ", ""), "One move out and straight back is no round trip."),
    ],
    hints=(
        "The tree is the lesson's, less some squares. Which of its nodes may become the best?",
        "Write a second function, which is handed the path and the best so far.",
    ),
    reasoning="Every round trip is a walk and one move more. So try every walk, but let only those "
    "that can go home count as a best.",
)

ANIMALS = "ape eel emu elk eagle lion lemur newt tiger rat raven koala toad deer dog gnu"

CHAIN = Exercise(
    id="hw07-chain",
    stub="""
        def longest_chain(words):
            ...""",
    solution="""
        def best_chain(path, words, best):
            best = max(best, len(path))
            for word in words:
                if word not in path and (not path or path[-1][-1] == word[0]):
                    path.append(word)
                    best = best_chain(path, words, best)
                    path.pop()
            return best


        def longest_chain(words):
            return best_chain([], words, 0)""",
    other="""
        def after(word, rest):
            chains = [after(new, rest - {new}) for new in rest if new[0] == word[-1]]
            return 1 + max(chains, default=0)


        def longest_chain(words):
            return max([after(word, set(words) - {word}) for word in words], default=0)""",
    recursive=True,
    cases=[
        ["rat", "tiger", "cat", "toad"],
        ["dog", "hen"],
        ["newt", "toad", "tern", "trout"],
        [],
        ["eagle"],
        ["ant", "toad", "tiger", "rat", "trout", "deer"],
        ANIMALS.split(),
    ],
    mistakes=[
        Mistake(
            ("best_chain([], words", "best_chain(words[:1], words"),
            "A chain may start with any word. The first word is a choice too.",
        ),
        Mistake(
            ("path.pop()", "path.pop()\n            break"),
            "That is greedy: it follows only the first word that fits. Try them all.",
        ),
        Mistake(
            ("max(best, len(path))", "max(best, len(path) - 1)"),
            "Count the words of the chain, and not the joins between them.",
        ),
        Mistake(
            ("word not in path and ", ""),
            "The chain never ends. Is a word used twice?",
            when=lambda got, words: "Stopped" in type(got).__name__,
        ),
    ],
    hints=(
        "What are the choices, the rule and the goal? What stands for a visited square?",
        "The knight always starts on square 1. What are the choices when the chain is empty?",
    ),
    reasoning="A word is a square, and a matching letter is a legal move. Only the root is new: it "
    "is the empty chain, and every word is a child of it.",
)

HOMEWORK = Homework(
    title="Homework 07: round trips and word chains",
    text="""
        This knight wants to end where it began. A **round trip** is a walk of at least two moves,
        and then one more move, home to square 1. That move must be a leap and obey the digit rule,
        and it counts in the trip's length. In base 10, the walk `[1, 20, 43, 22]` and the move home
        make a round trip of length 4.

        Use `kl.legal_moves`, but none of the library's searches: `kl.backtrack`,
        `kl.knight_search` and `kl.explore`.

        **You need:** lessons 06 and 07, without the optional parts. **Time:** about 60 minutes.""",
    parts=[
        Task(
            title="Can it go home?",
            text="""
                `path` is a walk. Return `True` if one more move makes it a round trip, and `False`
                if not.""",
            exercise=HOME,
        ),
        Task(
            title="The longest round trip",
            text="""
                Return the length of the longest round trip that uses no square above `limit`, or 0
                if there is none. Write a recursive search, in as many functions as you like.""",
            exercise=TRIP,
        ),
        Task(
            title="The longest chain",
            text="""
                Now leave the board. In a **chain**, each word begins with the last letter of the
                word before, and no word is used twice: cat, tiger, rat, toad. It may start with any
                word. You are given a list of different words. Return how many words the longest
                chain has, by a recursive search. `word[0]` is a word's first letter, and `word[-1]`
                is its last.""",
            exercise=CHAIN,
        ),
        Written(
            title="Proved, or best found?",
            text="""
                Run `longest_trip(4, 30)` and `longest_trip(4, 1000)`. The largest square in reach
                in base 4 is 247. For each result, say what it proves about the longest round trip
                on the whole endless board, and why.

                A friend speeds up the search by never trying a square again once the knight has
                retreated from it. What would their result prove?""",
            key="""
                The results are 10 and 24. The first search finished, but only on part of the board.
                For the whole board it is a best found: the longest is at least that. The second
                limit rules out no square in reach, so that search tried every walk, and its result
                is proved longest. The friend's trip is real, but only a best found. A square that
                was of no use after one path may be needed after another, so their search skips
                walks that could be longer.""",
            rubric={
                "Both results, and the first shows only that such a trip exists": 1,
                "The second is proved: the search finished, and the limit cut nothing off": 1,
                "The friend's is only a best found, since the way to a square matters": 1,
            },
        ),
    ],
)

"""Homework for lesson 07: two searches for a best, on problems that no lesson solves.

To vary it, start the round trip on another square or change its limits. In the chain, use other
words, count letters in place of words, or make two letters overlap.
"""

import knightlib as kl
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
        Mistake(
            ("len(path) >= 3 and ", ""),
            "Your function accepts a walk of one move. A round trip needs at least two moves "
            "before the move home.",
        ),
        Mistake(
            ("path[-1], base", "path[-1], base, visited=path"),
            "Every result is `False`. Square 1 is always in the path. Can your test allow a move "
            "to a visited square?",
        ),
        Mistake(
            ("kl.legal_moves(path[-1], base)", "kl.neighbours(path[-1])"),
            "The move home must also obey the digit rule.",
        ),
    ],
    hints=(
        "A legal move passes three tests. Which of them does the move home always fail?",
        "What does `kl.legal_moves` return if you do not give it `visited`?",
    ),
    reasoning="The move home must pass every test except the one about visited squares.",
)


def trips_from(path, base, limit):
    """Every round trip that starts with `path`."""
    moves = kl.legal_moves(path[-1], base)
    if len(path) >= 3 and 1 in moves:
        yield [*path, 1]
    for square in moves:
        if square <= limit and square not in path:
            yield from trips_from([*path, square], base, limit)


def best_trip(base, limit):
    return max(trips_from([1], base, limit), key=len, default=[1])


def trip_length(base, limit):
    return len(best_trip(base, limit)) - 1


def longer_trip(got, base, limit):
    trip = best_trip(base, limit)
    return f"The round trip `{trip}` has length {len(trip) - 1}." if got < len(trip) - 1 else None


def small_board(rng):
    return rng.randint(3, 12), rng.randint(8, 20)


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
    draw=small_board,
    brute_force=trip_length,
    better=longer_trip,
    mistakes=[
        Mistake(
            ("max(best, len(path))", "max(best, len(path) - 1)"),
            "Every round trip's length is 1 too small. Do you count the move home?",
        ),
        Mistake(
            ("best = best_trip(", "best_trip("),
            "Every result is 0. Watch your search. Does any call find a round trip? If one does, "
            "what does the waiting call do with its answer?",
        ),
        Mistake(
            ("best = max(best, len(path))", "return max(best, len(path))"),
            "Your search never continues a walk that could go home now. A longer round trip may "
            "start with that walk.",
        ),
        Mistake(("<= limit", "< limit"), "The knight may use square `limit` itself."),
        Mistake(
            ("len(path) >= 3 and ", ""),
            "Your search accepts a trip of length 2. A round trip needs at least two moves before "
            "the move home.",
        ),
        Mistake(
            ("max(best, len(path))", "max(best, len(path) + 1)"),
            "No round trip is that long. Print the longest walk that your search counts. Is it a "
            "round trip within the limit? Is its length the number that you return?",
            when=lambda got, *case: got > trip_length(*case),
        ),
    ],
    hints=(
        "Search as in the lesson, but reject squares above `limit`. Which walks make a round trip?",
        "Write a second function, with the path and the best so far as arguments.",
    ),
    reasoning="Every round trip is a walk and one more move. So try every walk, but compare it "
    "with the best so far only if the knight can go home from its last square.",
)

ANIMALS = "ape eel emu elk eagle lion lemur newt tiger rat raven koala toad deer dog gnu"


def chains_from(path, words):
    """Every chain that starts with `path`."""
    yield path
    for word in words:
        if word not in path and (not path or path[-1][-1] == word[0]):
            yield from chains_from([*path, word], words)


def chain_length(words):
    return max(map(len, chains_from([], words)))


def longer_chain(got, words):
    chain = max(chains_from([], words), key=len)
    return f"`{chain}` is a chain of length {len(chain)}." if got < len(chain) else None


def few_words(rng):
    """Words with few different first and last letters, so that many of them join."""
    words = "ant area arm era eat elm eye tea ten tree tram team mat me menu name net nut noon"
    return rng.sample(words.split(), rng.randint(2, 7))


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
        ["eagle"],
        ["ant", "toad", "tiger", "rat", "trout", "deer"],
        ANIMALS.split(),
    ],
    draw=few_words,
    brute_force=chain_length,
    better=longer_chain,
    mistakes=[
        Mistake(
            ("best_chain([], words", "best_chain(words[:1], words"),
            "Your search finds only chains that start with the first word of the list. A chain "
            "may start with any word.",
        ),
        Mistake(
            ("path.pop()", "path.pop()\n            break"),
            "Your results are those of a greedy search. After a call has explored one word, what "
            "is in the chain, and which word does the call try next?",
        ),
        Mistake(
            ("max(best, len(path))", "max(best, len(path) - 1)"),
            "Every chain's length is 1 too small. Here the length is the number of words.",
        ),
        Mistake(
            ("word not in path and ", ""),
            "The calls went deeper and deeper. A chain cannot be longer than the list of words. "
            "What stops your search from using a word again?",
            when=lambda got, words: got.why == "depth",
        ),
    ],
    hints=(
        "What are the choices, the rule and the goal? The knight may not visit a square twice. "
        "What is the same rule for words?",
        "The knight always starts on square 1. What are the choices when the chain is empty?",
    ),
    reasoning="A word is like a square, and a matching letter is like a legal move. Only the root "
    "is different. It is the empty chain, and every word is one of its children.",
)

HOMEWORK = Homework(
    title="Homework 07: round trips and word chains",
    text="""
        This knight must end where it began. A **round trip** is a walk of at least two moves, and
        then one more move, back to square 1. We call that the move **home**. It must be a leap, and
        it must obey the digit rule. It is counted in the trip's length. For example, in base 10,
        the walk `[1, 20, 43, 22]` and the move home make a round trip of length 4.

        You may use `kl.legal_moves`. Do not use the library's searches: `kl.backtrack`,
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
                if there is none. Write a recursive search. You may write other functions too.""",
            exercise=TRIP,
            marks=3,
        ),
        Task(
            title="The longest chain",
            text="""
                This problem has no board. A **chain** is a list of words in which each word begins
                with the last letter of the word before it: cat, tiger, rat, toad. It may start with
                any word, but it may not use a word twice.

                You are given a list of one or more different words. Write a recursive search that
                returns the number of words in the longest chain. `word[0]` is a word's first
                letter, and `word[-1]` is its last.""",
            exercise=CHAIN,
            marks=3,
        ),
        Written(
            title="Proved, or best found?",
            text="""
                Run `longest_trip(4, 30)` and `longest_trip(4, 1000)`. The largest square in reach
                in base 4 is 247. For each result, say what it proves about the longest round trip
                on the whole board, and why.

                A friend makes the search faster. After the knight retreats from a square, their
                search never tries that square again. What would their result prove?""",
            key="""
                The results are 10 and 24. The first search finished, but only on part of the board.
                For the whole board it is a best found: the longest is at least that. The second
                limit removes no square in reach, so that search tried every walk, and its result
                is proved longest. The friend's trip is real, but only a best found. A square that
                was of no use after one path may be needed after another, so their search misses
                walks that could be longer.""",
            rubric={
                "Both results, and the first shows only that such a trip exists": 1,
                "The second is proved: the search finished, and the limit cut nothing off": 1,
                "The friend's is only a best found, since the way to a square matters": 1,
            },
        ),
    ],
)

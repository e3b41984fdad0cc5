from knightlib.scenes.questions import MOST, RETURNS, questions
from knightlib.scenes.step_recorder import StepRecorder


def asked(function, *arguments):
    recording = StepRecorder().record(function, *arguments)
    found = questions(recording)
    steps = [step for each in found for step in (each.after, each.step)]
    assert steps == sorted(steps) and all(each.after < each.step for each in found)
    assert all(each.wrong and each.right not in each.wrong for each in found)
    return found


def toss(path, n):
    if len(path) == n:
        return
    for side in "HT":
        path.append(side)
        toss(path, n)
        path.pop()


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def test_wrong_calls_are_those_of_the_three_misconceptions():
    [question] = [each for each in asked(toss, [], 2) if "['H', 'T'], …)" in each.right]
    assert list(question.wrong) == [
        RETURNS,
        "The call toss(path=['H', 'H', 'T'], …)",
        "The call toss(path=['T'], …)",
    ]


def test_each_undo_is_asked_about():
    undos = [each for each in asked(toss, [], 2) if each.kind == "undo"]
    assert [each.right for each in undos] == ["['H']", "['H']", "[]", "['T']", "['T']", "[]"]
    assert list(undos[1].wrong) == ["['H', 'T']", "['T']", "[]"]


def test_a_search_with_no_undo_is_asked_about_none():
    def forgetful(path):
        for side in "HT" if len(path) < 2 else "":
            path.append(side)
            forgetful(path)

    assert {each.kind for each in asked(forgetful, [])} == {"call"}


def test_the_first_branch_is_a_wrong_result():
    last = asked(fib, 5)[-1]
    assert (last.text, last.right, [*last.wrong][0]) == ("What does fib(n=5) return?", "5", "3")


def test_nothing_is_asked_that_did_not_happen_or_cannot_be_shown():
    def divide(n):
        return 1 / n + divide(n - 1)

    def shrink(items):
        return items and shrink(items[1:])

    assert {each.kind for each in asked(divide, 2)} == {"call"}
    long = asked(shrink, list(range(150)))
    assert long and not any("…" in each.right for each in long)
    assert MOST / 2 < len(asked(fib, 15)) <= MOST


def test_a_path_names_its_calls_even_if_no_call_starts_with_a_shorter_one():
    def pick(path, depth):
        for side in "HT" if depth == 0 else "":
            path.append(side)
            pick(path, depth + 1)
            path.pop()

    calls = [each.right for each in asked(pick, [], 0) if "pick(" in each.right]
    assert calls == [f"The call pick(path=['{side}'], depth=1)" for side in "HT"]


def test_a_list_that_holds_itself_does_not_stop_the_questions():
    def visit(ring, side):
        for each in "" if side else "HT":
            visit(ring, each)

    ring = []
    ring.append(ring)
    assert "The call visit(side='T', …)" in [each.right for each in asked(visit, ring, "")]


def test_calls_with_too_many_long_arguments_are_named_by_the_first():
    def grow(path, best):
        if len(path) < 11:
            grow([*path, 100], path)

    calls = [each.right for each in asked(grow, [], []) if "grow(" in each.right]
    assert calls == [f"The call grow(path={[100] * size}, …)" for size in range(1, 12)]

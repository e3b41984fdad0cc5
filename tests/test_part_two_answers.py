"""Model-written answers to lessons 12 to 14, of the kinds that a check can misjudge."""

from functools import cache
from pathlib import Path

import pytest

from knightlib.practice.catalog import exercise_named
from knightlib.practice.homework import load
from knightlib.practice.marking import key_to, mark

FIRST_SEEN = "list(dict.fromkeys(exam for student in students for exam in student))"
SORTED = "sorted({exam for student in students for exam in student})"
FEWEST_SLOTS = "min(waiting, key=lambda exam: len(slots_left(exam)))"
FEWEST_PARTNERS = "min(left, key=lambda each: len(partners(each, left)))"
UNVISITED = "[t for t in range(len(distance)) if t not in path]"
NEAREST = f"min([distance[path[-1]][t] for t in {UNVISITED}] or [0])"
EACH_VAN = "for van in range(vans):"
NEAR_THE_AVERAGE = "loads[v] + parcels[i] <= sum(parcels) / vans + min(parcels)"
ENEMIES = "(path[-1], animal) not in enemies and (animal, path[-1]) not in enemies"
NEIGHBOURS = "len({other for student in students if exam in student for other in student} - {exam})"
HEAVIEST_FIRST = ("best = math.inf", "best = math.inf; parcels = sorted(parcels)[::-1]")
RAISE_THE_LIMIT = """
    def heaviest_van(parcels, vans):
        def fits(left, loads):
            if max(loads) > limit or not left:
                return max(loads) <= limit
            return any(
                fits(left[1:], [*loads[:v], loads[v] + left[0], *loads[v + 1 :]])
                for v in range(vans) if loads[v] not in loads[:v]
            )
        limit = max(parcels)
        while not fits(parcels, [0] * vans):
            limit += 1
        return limit"""
LAST_PARCEL_FIRST = """
    def heaviest_van(parcels, vans):
        best, left, loads = math.inf, list(parcels), [0] * vans
        def extend():
            nonlocal best
            if max(loads) >= best: return
            if not left:
                best = max(loads); return
            parcel = left.pop()
            for k in range(vans):
                loads[k] += parcel; extend(); loads[k] -= parcel
            left.append(parcel)
        extend()
        return best"""


@cache
def exercise_and_key(name):
    if name.startswith("hw"):
        [path] = (Path(__file__).parents[1] / "homework").glob(f"{name[2:4]}_*.py")
        [exercise] = [each for each in load(path).exercises() if each.id == name]
    else:
        exercise = exercise_named(name)
    return exercise, key_to(exercise)


def verdict(name, *changes, source=None):
    exercise, key = exercise_and_key(name)
    source = exercise.source(source)
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    return mark(exercise, exercise.build(source), key=key)


def only_vans(test):
    return EACH_VAN, f"for van in [v for v in range(vans) if {test}]:"


def trip_bound(bound):
    return "if length >=", f"if length + {bound} >="


def nearest_to_each(towns):
    nearest = f"min([distance[u][a] for a in {towns} if a != u] or [0])"
    return f"sum({nearest} for u in {UNVISITED})"


@pytest.mark.parametrize("parcels", ["list(parcels)", "sorted(parcels)", "sorted(parcels)[::-1]"])
def test_the_vans_may_be_loaded_in_any_order(parcels):
    assert verdict("12-vans", ("list(parcels)", parcels), source=LAST_PARCEL_FIRST).kind == "right"


def test_the_vans_may_be_solved_by_raising_a_limit_until_the_parcels_fit():
    assert verdict("12-vans", source=RAISE_THE_LIMIT).kind == "right"


@pytest.mark.parametrize(
    "changes",
    [
        [HEAVIEST_FIRST, only_vans("loads[v] <= sorted(loads)[:2][-1]")],
        [
            ("best = math.inf", "best = math.inf; seen = []"),
            ("max(loads) >= best", "max(loads) >= best or (i, max(loads), min(loads)) in seen"),
            (EACH_VAN, f"seen.append((i, max(loads), min(loads)))\n        {EACH_VAN}"),
        ],
        [
            ("best = math.inf", "best = math.inf; held = [0] * vans"),
            ("loads[van] += parcels[i]", "loads[van] += parcels[i]; held[van] += 1"),
            ("loads[van] -= parcels[i]", "loads[van] -= parcels[i]; held[van] -= 1"),
            only_vans("held[v] <= math.ceil(len(parcels) / vans)"),
        ],
    ],
)
def test_a_prune_of_the_vans_that_is_unsafe_only_on_large_or_uneven_loads_fails(changes):
    assert "With the vans loaded as" in verdict("12-vans", *changes).text


def test_the_vans_prune_may_look_at_just_the_van_being_loaded():
    changes = [
        ("max(loads) >= best", "False"),
        ("best = max(loads)", "best = min(best, max(loads))"),
        only_vans("loads[v] + parcels[i] <= best"),
    ]
    assert verdict("12-vans", *changes).kind == "right"


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("12-vans", only_vans("loads[v] not in loads[:v]")),
        ("14-bound", ("value * space / weight", "round(value * space / weight)")),
        ("14-bound", ("value * space / weight", "value / weight * space")),
        ("14-trip", trip_bound("distance[path[-1]][0]")),
        ("14-trip", trip_bound(nearest_to_each("range(len(distance))"))),
        ("hw12-heaps", ("return found", "return found[::-1]")),
    ],
)
def test_another_right_answer_passes(name, change):
    assert verdict(name, change).kind == "right"


@pytest.mark.parametrize(
    ("name", "change", "lost"),
    [
        ("12-too-little", ("sum(prices[i:])", "sum(prices[i : i + 4])"), "is missing"),
        ("12-vans", only_vans(f"not loads[v] or {NEAR_THE_AVERAGE}"), "With the vans loaded as"),
        ("12-vans", only_vans("loads[v] <= sum(parcels) / vans / 1.5"), "With the vans loaded as"),
        ("12-vans", only_vans("i >= vans or v == i"), "With the vans loaded as"),
        ("12-vans", only_vans("loads[v] <= sorted(loads)[:2][-1]"), "With the vans loaded as"),
        (
            "13-exams",
            ("in slots_left(exam):", f"in slots_left(exam) * ({NEIGHBOURS} < 7):"),
            "missed",
        ),
        (
            "14-coins",
            ("coin <= left", "coin <= left and (left < 50 or coin == max(coins))"),
            "make",
        ),
        ("13-exams", ("range(slots)", "range(min(slots, 4))"), "missed"),
        ("13-exams", ("range(slots)", "range(min(slots, max(map(len, students)) + 1))"), "missed"),
        ("14-coins", ("in coins:", "in sorted(c for c in coins if c <= left)[-4:]:"), "make 15"),
        ("14-bound", ("value * space / weight", "round(value / weight) * space"), "The bag"),
        ("14-bound", ("value * space / weight", "value // weight * space"), "The bag"),
        ("14-coins", ("math.inf", "100"), "make 120"),
        ("14-trip", trip_bound(f"(len(distance) - len(path)) * {NEAREST}"), "The trip"),
        ("14-trip", trip_bound(nearest_to_each(UNVISITED)), "The trip"),
        ("hw12-jobs", ("min(row)", "sorted(row)[:2][-1]"), "If the builders get"),
        ("hw14-band", ("fee // useful", "-(-fee // useful)"), "The band"),
    ],
)
def test_a_prune_that_is_only_sometimes_unsafe_fails_and_shows_what_it_lost(name, change, lost):
    found = verdict(name, change)
    assert found.kind == "wrong" and lost in found.text


@pytest.mark.parametrize(
    ("name", "changes", "symptom"),
    [
        (
            "12-vans",
            [
                ("best = math.inf", "best = math.inf\n    n = 0"),
                ("nonlocal best", "nonlocal best; n += 1"),
            ],
            "The variable that the error names",
        ),
        ("12-vans", [("i == len(parcels)", "i == len(parcels) - 1")], "No loading is that light"),
        ("12-rows", [(ENEMIES, ENEMIES.replace(" and ", " or "))], "enemies are next to each"),
        ("13-exams", [("other in student if", "other in student[:3] if")], "have the same one"),
        ("14-bound", [("space -= weight", "pass")], "give 56, 16, 27 and 8"),
    ],
)
def test_a_slip_that_looks_like_another_is_told_its_symptom(name, changes, symptom):
    assert symptom in verdict(name, *changes).mistake


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("13-exams", (FEWEST_SLOTS, "waiting[-1]")),
        ("13-exams", (FEWEST_SLOTS, "min(waiting, key=str(students).index)")),
        ("hw13-rooms", (FEWEST_PARTNERS, "max(left)")),
        ("hw13-rooms", (FEWEST_PARTNERS, "min(left, key=lambda each: len(friends[each]))")),
    ],
)
def test_an_order_that_ignores_the_choices_so_far_is_too_slow(name, change):
    assert "this case allows" in verdict(name, change).text


@pytest.mark.parametrize("tie", ["0", NEIGHBOURS, f"-{NEIGHBOURS}"])
@pytest.mark.parametrize("order", [SORTED, FIRST_SEEN])
def test_a_timetable_that_never_retreats_fails_however_it_breaks_ties(order, tie):
    changes = [(SORTED, order), ("len(slots_left(exam))", f"(len(slots_left(exam)), {tie})")]
    assert verdict("13-exams", *changes).kind == "right"
    no_retreat = ("del slot_of[exam]", "return False")
    assert "it was missed" in verdict("13-exams", *changes, no_retreat).text


@pytest.mark.parametrize("step", [1, -1])
def test_a_count_that_stops_at_a_failed_digit_after_a_good_one_fails(step):
    changes = [
        ("(grid, cells)", f"(grid, cells[::{step}])"),
        ("(grid, row, column):", f"(grid, row, column)[::{step}]:"),
        ("count += count_solutions(grid)", "count += (more := count_solutions(grid))"),
        ("[column] = 0", "[column] = 0\n        if count and not more: break"),
    ]
    assert "even after one fails" in verdict("13-count", *changes).mistake


def test_one_slot_is_not_called_a_range():
    exercise, _ = exercise_and_key("13-exams")
    assert exercise.judge({"art": 1}, [["art"]], 1).endswith("The only slot is 0.")


def test_the_calls_of_a_recursive_bound_are_not_the_searchs():
    recursive = ("space -= weight", "return value + fractional_bound(rest[1:], space - weight)")
    assert verdict("14-bound", recursive).kind == "right"


def test_a_search_far_past_its_limit_is_not_waited_for():
    text = verdict("14-coins", ("if left not in memo:", "if True:")).text
    assert "stopped before its end" in text and "this case allows 30,000" in text


def test_an_inner_function_may_share_a_name_with_a_lessons_helper():
    code = """
        def count_solutions(grid, digits=options):
            def options():
                cells = empty_cells(grid)
                if not cells:
                    return 1
                row, column = fewest_options(grid, cells)
                count = 0
                for digit in digits(grid, row, column):
                    grid[row][column] = digit
                    count += options()
                grid[row][column] = 0
                return count

            return options()"""
    exercise = exercise_named("13-count")
    assert mark(exercise, exercise.build(code)).kind == "right"

from playwright.sync_api import expect

from knightlib import practice

SET_UP = "from knightlib import practice"


def test_a_drill_is_mastered_by_keyboard_and_the_map_shows_it(lab):
    twin = practice.drill("00", seed=1)  # the same seed, so it knows the answers
    lab.open([SET_UP, 'practice.drill("00", seed=1)', "practice.course_map()"])
    lab.run_all()
    drill, keys = lab.output(1), lab.page.keyboard
    onward = drill.get_by_role("button", name="Next question")
    expect(drill).to_contain_text("level 1 of 3")
    expect(onward).to_have_count(0)

    for right in [True, False, True, True, True, True]:
        question = twin.questions[-1]
        expect(drill.get_by_role("form")).to_have_accessible_name(f"Question {question['number']}")
        if right:
            drill.get_by_label(question["right"], exact=True).focus()
            keys.press("Space")
            keys.press("Enter")
            expect(drill).to_contain_text("✓ Right.")
        else:
            drill.get_by_role("button", name="Show the answer").press("Enter")
            expect(drill).to_contain_text("0 of 4")
        twin._handle_custom_msg({"number": question["number"], "right": right}, [])
        onward.press("Enter")
    expect(drill).to_contain_text("✓ mastered")

    lab.restart()
    drill.get_by_role("button", name="Show the answer").click()
    expect(drill).to_contain_text("Python has restarted")
    lab.run_all()
    expect(lab.output(2)).to_contain_text("Mastered: make the greedy move")

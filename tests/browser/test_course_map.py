"""The course map's layout."""

LEFT_EDGES = "boxes => boxes.map(box => Math.round(box.getBoundingClientRect().left))"


def test_the_lessons_questions_line_up_at_every_width(lab):
    lab.open(["from knightlib import practice\npractice.course_map()"])
    lab.run_all()
    questions = lab.output(0).locator("tbody th div")
    questions.last.wait_for()
    course = lab.output(0).locator(".kl-map")
    for width in range(450, 1100, 25):
        course.evaluate("(map, width) => { map.style.width = `${width}px`; }", width)
        assert len(set(questions.evaluate_all(LEFT_EDGES))) == 1, width

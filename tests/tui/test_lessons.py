"""Lessons on the screen: from a question, a review, a search, and in order."""

import pytest

from examfit.engine.session.mock_exam import MockExam, Order
from examfit.engine.store import attempts
from examfit.tui.screens.exam.result import Review
from examfit.tui.screens.home import Home
from support.screens import running, studying
from support.students import FIXTURES, attempt

BANK = FIXTURES / "lessons.yaml"


@pytest.fixture
def desk(open_desk):
    desk = open_desk(BANK, load=False)
    desk.prefer(welcomed=True)
    return desk


def ratings(desk):
    return [each.rating.name for each in attempts.everything(desk.store)]


async def test_a_lesson_is_a_hint_only_before_answering(desk):
    async with studying(desk, "mean", "median", "count") as student:
        await student.type("3")
        await student.press("f4")
        await student.sees("is 3.17")
        assert "Counts as a hint" in student.text
        await student.press("ctrl+l")
        await student.sees("ist 3,17")
        await student.press("ctrl+l", "escape", "enter", "enter")
        await student.enter("5")
        await student.press("f4")
        await student.sees("is 3.17")
        assert "hint" not in student.text
        await student.press("f4", "enter")
        assert "How many" in student.text
        assert "F4" not in student.text
    assert ratings(desk) == ["HARD", "GOOD"]


async def test_a_second_miss_offers_the_lesson_even_on_a_card(desk):
    attempts.add(desk.store, attempt("range", right=False, course="stats"))
    async with studying(desk, "mean", "median", "range") as student:
        await student.enter("0")
        assert "Stuck" not in student.text
        await student.press("enter")
        await student.enter("0")
        await student.sees("F4 opens the lesson: The centre")
        await student.press("enter", "enter", "1")
        await student.sees("F4 opens the lesson: The spread")
        await student.press("enter")
        assert "Mean of 2" in student.text


async def test_lessons_are_read_in_order_each_with_its_questions(desk):
    async with running(desk, lambda desk: Home()) as student:
        await student.press("f4", "enter")
        await student.sees("is 3.17")
        await student.press("enter")
        for answer in "35":
            await student.enter(answer)
            await student.press("enter")
        await student.sees("Enter Next lesson")
        await student.press("enter")
        await student.sees("Lesson 2/2")
        await student.press("left")
        await student.sees("is 3.17")
        await student.press("escape")
        await student.type("Ausreisser")
        assert ("The centre" in student.text, "The spread" in student.text) == (True, False)
    assert ratings(desk) == ["GOOD", "GOOD"]


async def test_the_browser_lists_lessons_before_questions(desk):
    async with running(desk, lambda desk: Home()) as student:
        await student.press("b")
        await student.type("Ausreisser")
        assert student.text.index("The centre") < student.text.index("What is the range?")
        await student.press("ctrl+s")
        await student.sees("That is a lesson")
        await student.press("enter")
        await student.sees("is 3.17")


async def test_a_review_offers_the_lesson_of_a_missed_question(desk, calendar, tmp_path):
    exam = tmp_path / "exam.yaml"
    exam.write_text("{exam: e, minutes: 5, sections: [{pick: 1, from: {id: mean}}]}", "utf-8")

    def review(desk):
        paper = Order.place(desk, desk.catalog.blueprint(str(exam)), 1, 0).draw(lambda *_: None)
        mock = MockExam.begin(desk, paper, calendar.exam_clock)
        mock.start_clock()
        return Review(mock.finish(mock.grade()), 0)

    async with running(desk, review) as student:
        await student.sees("F4 opens the lesson: The centre")
        await student.press("f4")
        await student.sees("is 3.17")

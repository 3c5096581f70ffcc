import pytest

from examfit import graders
from examfit.engine.exams.resultfile import read_result
from examfit.engine.session.mock_exam import MockExam, Order
from examfit.engine.store import attempts, exams
from examfit.tui.screens.exam.choosing import opening
from examfit.tui.screens.exam.sitting import ExamScreen
from support.screens import running


@pytest.fixture
def sit(open_desk, calendar):
    def first_screen(desk):
        if exam := MockExam.resume(desk, calendar.exam_clock):
            return ExamScreen(exam)
        paper = Order.place(desk, desk.catalog.blueprint("all"), 1).draw(lambda *_: None)
        return ExamScreen(MockExam.begin(desk, paper, calendar.exam_clock))

    return lambda: running(open_desk(load=False), first_screen)


def key_of(student):
    return student.screen.view.variant.parts[0].key


async def test_sitting_reviewing_exporting_and_drilling(sit, calendar, tmp_path):
    async with sit() as student:
        seen = []
        await student.sees("10:00 left")
        calendar.advance(seconds=42)
        await student.enter(
            str(next(m.answer for m in key_of(student).mistakes if m.id == "no-root"))
        )
        right = [option.correct for option in key_of(student).options].index(True)
        await student.press(str(right + 1), "ctrl+f", "enter")
        await student.enter("mean(abs(y - yhat))")
        for part in ("0.5", "0.75", "0.6"):
            await student.enter(part)
        for line in ("sum(y_i) - n*a - b*sum(x_i) = 0", "a = 7"):
            await student.enter(line)
            await student.press("ctrl+t")
            seen.append(student.text)
        await student.press("up", "ctrl+u")
        await student.type("a = ybar - b*xbar")
        await student.press("ctrl+n", "ctrl+n")
        await student.press(*(str(option + 1) for option in key_of(student).solution), "ctrl+r")
        await student.type("sqrt(30/4)")
        await student.sees("2.7386")
        await student.press("escape", "ctrl+s")
        await student.sees("Not answered: 6")
        await student.sees("Flagged: 2")
        assert not any(sign in text for text in seen for sign in ("✓", "✗", "Hint"))

        await student.press("enter")
        await student.sees("Grade 4.8, with 12 of 16 points")
        await student.press("right")
        await student.sees("0/2 0:42")
        await student.press("enter")
        await student.sees("The MSE is")
        await student.press("escape", "right")
        await student.sees("2 points lost in question 1")

        await student.press("x")
        await student.enter("Zoë [b]")
        await student.press("ctrl+u")
        await student.enter(str(tmp_path / "result.json"))
        assert read_result(tmp_path / "result.json").name == "Zoë [b]"

        await student.press("d")
        assert [entry.id for entry in student.screen.sitting.queue] == ["rmse", "scores", "spread"]
        assert attempts.count(student.app.desk.store) == 6


async def test_time_runs_out_under_a_dialog_with_an_answer_not_entered(sit, calendar):
    async with sit() as student:
        await student.type(graders.model_answer(key_of(student)))
        calendar.advance(seconds=550)
        await student.sees("only 0:50 left")
        await student.press("ctrl+o")
        calendar.advance(seconds=51)
        await student.sees("Time ran out. Grade 1.6, with 2 of 16 points")


async def test_the_next_start_resumes_or_grades(sit, calendar):
    async with sit() as student:
        await student.press("ctrl+p", "ctrl+p")
        await student.type("homoscedasticity")
    calendar.advance(minutes=3)
    async with sit() as student:
        await student.sees("7:00 left")
        assert student.screen.view.answer == "homoscedasticity"
    calendar.advance(days=1)
    async with sit() as student:
        await student.sees("with 1 of 16 points")


async def test_an_exam_on_chosen_topics_with_extra_time_stays_readable(open_desk):
    desk = open_desk(load=False)
    async with running(desk, opening) as student:
        await student.press("x", "backspace")
        await student.enter("50")
        await student.click_on("On topics of my choice")
        await student.press("space", "enter", "ctrl+u")
        await student.enter("4")
        await student.sees(" left")
        assert student.screen.exam.paper.seconds == 360
        await student.press("ctrl+s", "enter")
        await student.sees("Grade 1.0")
        await student.press("escape")
        await student.sees("Past exams")
        await student.press("end", "enter")
        await student.sees("Not passed")
    assert len(exams.summaries(desk.store)) == 1


async def test_an_unreadable_answer_is_named_before_the_hand_in(sit):
    async with sit() as student:
        await student.type("3 +")
        await student.press("ctrl+p", "enter")
        await student.sees("▸ ? 1 Compute the RMSE")
        await student.press("end", "enter")
        await student.sees("Cannot be read: 1")


def refuse_writes(student, is_on):
    with student.app.desk.store.reading() as db:
        db.execute(f"PRAGMA query_only = {is_on}")


async def test_it_stays_open_until_the_answers_are_saved(sit, calendar):
    async with sit() as student:
        right = graders.model_answer(key_of(student))
        refuse_writes(student, True)
        await student.type(right)
        await student.sees("NOT SAVED")
        await student.press("escape")
        await student.sees("are not saved yet")
        await student.press("ctrl+q", "ctrl+s", "enter")
        await student.sees("The exam is not handed in.")
        assert student.screen.view.answer == right
        calendar.advance(minutes=11)
        await student.sees("Time ran out. Your answers are not saved yet")
        refuse_writes(student, False)
        await student.sees("with 2 of 16 points")


async def test_what_another_window_types_and_hands_in_shows_here(sit, open_desk, calendar):
    async with sit() as student:
        await student.press("ctrl+o", "down", "down", "down", "enter")
        other = MockExam.resume(open_desk(), calendar.exam_clock)
        other.enter(3, {"p": "", "r": "0.7512", "f": ""})
        other.save()
        await student.type("0.6")
        await student.sees("0.7512")
        await student.type("0")
        assert student.screen.view.answer == {"p": "0.60", "r": "0.7512", "f": ""}
        other.finish(other.grade())
        await student.sees("handed in from another window. Grade")


async def test_the_overview_offers_only_keys_that_work(sit):
    async with sit() as student:
        await student.press("ctrl+o")
        await student.sees("Ctrl+S Hand in")
        assert "Ctrl+N" not in student.text
        await student.press("ctrl+s")
        await student.sees("Hand in now?")
        await student.press("escape")
        await student.sees("Ctrl+N Next")

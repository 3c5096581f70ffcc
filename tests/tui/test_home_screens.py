import pytest

from examfit.engine.base import preferences
from examfit.engine.base.locations import Home as Folders
from examfit.engine.planning.model import Goal
from examfit.engine.session.study import Sitting
from examfit.engine.store import settings
from examfit.graders.result import Result
from examfit.tui.screens.home import Home
from support.screens import running
from support.students import BANK, answer, record


@pytest.fixture
def home(open_desk):
    def opened(*banks, welcomed=True):
        preferences.change(Folders.find(), welcomed=welcomed)
        return running(open_desk(*banks, load=False), lambda desk: Home())

    return opened


async def test_the_first_start_asks_for_the_exam_date(home):
    async with home(welcomed=False) as student:
        await student.sees("When is your exam?")
        await student.enter("3/15/2027")
        await student.sees("not a clear date")
        await student.press("ctrl+u")
        await student.type("15.3.")
        await student.sees("Monday, 2027-03-15")
        await student.press("tab", "tab")
        await student.enter("sat sun")
        await student.sees("Exam in 14 days")
        await student.sees("too little data")
        assert settings.goal(student.app.desk.store, "sample").days_off == (5, 6)
        await student.press("enter")
        await student.sees("to go")


async def test_the_date_can_be_skipped_and_is_not_asked_again(home, open_desk):
    async with home(welcomed=False) as student:
        await student.press("escape")
        await student.sees("Today: 9 questions")
    async with running(open_desk(load=False), lambda desk: Home()) as student:
        assert isinstance(student.screen, Home)


async def test_switching_courses(home, tmp_path):
    bank = "topic: '[b]other'\nquestions: [{id: a, type: card, prompt: P, answer: A}]"
    (tmp_path / "other.yaml").write_text(bank, "utf-8")
    async with home(BANK, tmp_path) as student:
        await student.press("c", "down", "enter")
        await student.sees("examfit · [b]other")
        await student.sees("Today: 1 question,")


async def test_progress_shows_mastery_and_drills_a_recurring_mistake(home, desk):
    sitting = Sitting(desk, [desk.catalog.find("rmse")], [])
    for _ in range(2):
        record(sitting, "9", Result("wrong", 0, "no-root", "Take the root."), 60)
    answer(sitting)
    async with home() as student:
        await student.press("p")
        await student.sees("grade over time appears here")
        await student.press("right")
        await student.sees("3 answers")
        await student.click_on("Mastery")
        await student.sees("errors 1/2")
        await student.press("right")
        await student.sees("Take the root. 2×")
        await student.press("enter")
        await student.sees("Compute the RMSE")
        await student.press("escape", "right")
        await student.click_on("Type: Derivation")
        await student.sees("Solve for a.")


async def test_the_browser_searches_suspends_and_shows_solutions(home):
    async with home() as student:
        await student.press("b")
        await student.sees("9 questions")
        await student.type("ABSOLUTE mean")
        await student.sees("1 question")
        await student.press("ctrl+s", "ctrl+u")
        await student.type("suspended")
        await student.sees("Formula ⊘")
        await student.press("enter")
        await student.sees("Answer:")
        await student.press("escape", "ctrl+s")
        await student.sees("0 questions")
        await student.press("enter", "ctrl+o")
        await student.sees("MAE")


async def test_the_day_after_the_exam_says_that_it_is_over(home, desk):
    settings.set_goal(
        desk.store, "sample", Goal(exam_day=desk.course().today.day - 1), desk.clock()
    )
    async with home() as student:
        await student.sees("The exam is over")


async def test_home_says_why_the_target_moves(home, desk):
    settings.set_goal(desk.store, "sample", Goal(desk.course().today.day + 9), desk.clock())
    answer(Sitting(desk, [desk.catalog.find("rmse")], []), seconds=120)
    async with home() as student:
        await student.sees("2 min of 30 min used")

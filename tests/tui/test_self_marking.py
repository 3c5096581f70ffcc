"""Written answers and "I was right" in study: on the screen, in plain mode and in the log."""

import pytest

from examfit.engine.base.locations import Home
from examfit.engine.session.study import Sitting
from examfit.engine.store import attempts
from examfit.engine.store.backups import back_up
from examfit.engine.store.transfer import merge
from examfit.tui.commands.plain import PlainStudy
from support.screens import studying
from support.students import FIXTURES

BANK = FIXTURES / "written"


def log(desk):
    return [
        (a.result.score, a.result.self_score, a.rating.name)
        for a in attempts.everything(desk.store)
    ]


def study(desk, question, *lines):
    sitting = Sitting(desk, [desk.catalog.find(question)], [])
    PlainStudy(sitting, iter([*lines, ":q"]).__next__).run()
    return sitting


@pytest.mark.parametrize(("width", "beside"), [(80, False), (120, True)])
async def test_write_lock_tick(open_desk, width, beside):
    desk = open_desk(BANK, load=False)
    async with studying(desk, "choose", size=(width, 24)) as student:
        await student.sees("Give your reason")
        await student.type("[b]Lasso\r\rselects\x1b")
        await student.press("enter")
        assert "Model answer" not in student.text
        await student.press("enter", "x", "1")
        await student.sees("not: Ridge sets coefficients to 0")
        row = next(row for row in student.text.splitlines() if "Your answer" in row)
        assert ("Model answer" in row) == beside
        assert (student.text.count("[x]"), student.text.count("[ ]"), log(desk)) == (1, 2, [])
        await student.press("enter")
        assert log(desk) == [(0.25, 0.25, "AGAIN")]
        assert next(attempts.everything(desk.store)).answer == "[b]Lasso\n\nselects\ufffd"
        await student.press("enter")
        await student.sees("own words")
        assert "last time" not in student.text
        await student.press("a", "enter", "enter")
        assert (student.text.count("(missed"), student.text.count("[x]")) == (2, 0)


async def test_a_text_that_is_unlocked_again_counts_as_helped(open_desk):
    desk = open_desk(BANK, load=False)
    async with studying(desk, "choose") as student:
        await student.sees("Give your reason")
        await student.press("a", "enter", "enter", "ctrl+z", "b", "enter", "enter", *"123", "enter")
        assert log(desk) == [(1, 1, "HARD")]
        assert next(attempts.everything(desk.store)).answer == "ab"


@pytest.mark.parametrize(
    ("leaving", "rating"),
    [(("enter", "enter", "escape"), "HARD"), (("escape",), "GOOD"), (("ctrl+q",), "GOOD")],
)
async def test_a_text_that_is_left_is_there_in_the_next_run(open_desk, leaving, rating):
    async with studying(open_desk(BANK, load=False), "choose") as student:
        await student.sees("Give your reason")
        await student.press("a", "b", *leaving[:-1])
        await student.pilot.press(leaving[-1])
    desk = open_desk(BANK)
    study(desk, "choose", "", "1 2 3")
    assert [(a.answer, a.rating.name) for a in attempts.everything(desk.store)] == [("ab", rating)]


async def test_a_text_left_unmarked_in_plain_mode_is_back_in_the_input(open_desk):
    study(open_desk(BANK), "choose", "Lasso selects", "")
    async with studying(open_desk(BANK, load=False), "choose") as student:
        await student.sees("Lasso selects")


async def test_one_key_overrules_a_verdict_and_takes_that_back(open_desk):
    desk = open_desk(BANK, load=False)
    async with studying(desk, "spread") as student:
        await student.sees("constant spread")
        await student.enter("equal variance")
        await student.press("r")
        await student.sees("By your own judgement. examfit's verdict: ✗ Wrong.")
        assert (log(desk), student.screen.sitting.queue) == ([(1, 1, "GOOD")], [])
        await student.press("r")
        assert (log(desk), len(student.screen.sitting.queue)) == ([(0, 0, "AGAIN")], 1)


def test_a_wording_is_remembered_until_it_is_taken_back(open_desk):
    desk = open_desk(BANK)
    study(desk, "spread", "equal variance", ":r")
    assert not desk.course().records["spread"].memory.missed
    study(desk, "spread", "Equal  Variance", ":r")
    study(desk, "spread", "equal variance")
    assert [score for score, _own, _rating in log(desk)] == [1, 0, 0]


def test_a_backup_carries_the_judgement_and_the_wording(open_desk, tmp_path):
    desk, other = (
        open_desk(BANK),
        open_desk(BANK, home=Home(tmp_path / "other", tmp_path / "cache")),
    )
    study(desk, "spread", "equal variance", ":r")
    back_up(desk.store, backup := tmp_path / "backup.sqlite")
    merge(other.store, backup)
    study(other, "spread", "equal variance")
    assert log(other) == [(1, 1, "GOOD")] * 2


def test_undo_forgets_the_wording(open_desk):
    desk = open_desk(BANK)
    study(desk, "spread", "equal variance", ":r", ":u", "equal variance")
    assert log(desk) == [(0, 0, "AGAIN")]


def test_a_formula_can_be_overruled_but_is_not_remembered(open_desk):
    desk = open_desk(BANK)
    study(desk, "mae", "n", ":r")
    study(desk, "mae", "n")
    assert log(desk) == [(1, 1, "GOOD"), (0, 0, "AGAIN")]


def test_parts_in_plain_mode(open_desk, capsys):
    desk = open_desk(BANK)
    study(desk, "filter", "0.5", "hit rate", "one", "two", "", "3", "2", ":r", "1", "1, 2")
    (attempt,) = attempts.everything(desk.store)
    assert attempt.answer["why"] == "one\ntwo"
    parts = attempt.result.parts
    assert [part.verdict for part in parts.values()] == ["wrong", "correct", "correct"]
    assert (parts["term"].graded.verdict, attempt.result.self_score) == ("wrong", 0.75)
    assert "Names 75%" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("ticks", "rating"), [("0", "AGAIN"), ("2", "AGAIN"), ("1 2", "HARD"), ("123", "GOOD")]
)
def test_ticks_give_the_rating(open_desk, ticks, rating):
    desk = open_desk(BANK)
    study(desk, "choose", "text", "", ticks)
    assert log(desk)[0][2] == rating

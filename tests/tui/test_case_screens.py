"""A case's data stay within reach while its parts are answered."""

import pytest

from examfit.engine.session.study import Sitting
from examfit.tui.commands.plain import PlainStudy
from support.screens import studying
from support.students import FIXTURES

DATA = "A model misses the weight"


@pytest.fixture
def desk(open_desk):
    return open_desk(FIXTURES / "case", load=False)


async def go_to_the_last_part(student):
    await student.sees("How many parcels")
    await student.press("tab", "tab", "tab", "enter")
    await student.sees("exact enough for postage")


async def test_in_a_small_window_one_key_leads_to_the_data_and_back(desk):
    async with studying(desk, "parcels") as student:
        await go_to_the_last_part(student)
        await student.type("It will do")
        assert DATA not in student.text
        assert "Ctrl+D Data" in student.text
        await student.press("ctrl+d")
        assert DATA in student.text
        await student.press("ctrl+d")
        assert "It will do" in student.text
        await student.press("ctrl+d", "!")
        await student.sees("It will do!")


async def test_a_wide_window_has_the_data_beside_the_parts(desk):
    async with studying(desk, "parcels", size=(140, 16)) as student:
        await go_to_the_last_part(student)
        assert DATA in student.text
        assert "How many parcels" not in student.text
        assert "Ctrl+D" not in student.text
        await student.pilot.resize_terminal(80, 16)
        await student.sees("Ctrl+D Data")


async def test_a_repeat_keeps_its_letters_and_shows_what_came_before_as_solved(desk):
    async with studying(desk, "parcels", size=(80, 45)) as student:
        await student.sees("How many parcels")
        await student.enter("4")
        await student.press("ctrl+g", "enter")
        await student.sees("a) How many parcels are there? Answer: 4 b) Sum the squared errors.")
        assert len(student.screen.view.inputs) == 4


def test_plain_mode_shows_the_data_again_and_repeats_only_the_missed_part(desk, capsys):
    desk.load()
    sitting = Sitting.today(desk)
    variant = desk.stock.fetch(sitting.queue[0], "en")
    right = [str(part.key.value) for part in variant.parts[1:4]]
    lines = ["5", ":v", *right, "It will do", "", "1", "4", ""]
    PlainStudy(sitting, iter(lines).__next__).run()
    first, repeat = capsys.readouterr().out.split("This repeat asks only")
    assert first.count(DATA) == 3
    assert "a) How many parcels" in repeat
    assert "Sum the squared errors" not in repeat
    assert [step.attempt.result.score for step in sitting.done] == pytest.approx([0.9, 0.1])

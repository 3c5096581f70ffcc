"""A case's data stay within reach while its parts are answered."""

import pytest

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

"""The menu has every action of every screen, and each key does what the foot says."""

import importlib
import inspect
import pkgutil

import pytest

from examfit.tui import screens
from examfit.tui.screens.dialogs import Actions
from examfit.tui.screens.page import Page
from support.screens import studying

# What only moves the cursor, the focus or the text. The mouse does the same.
MOVING = ("move(", "line(", "page(", "tab(-1)", "app.focus_")


def pages():
    for found in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        members = vars(importlib.import_module(found.name)).values()
        classes = (each for each in members if inspect.isclass(each) and issubclass(each, Page))
        yield from (each for each in classes if each.__module__ == found.name and each is not Page)


@pytest.mark.parametrize("page", list(pages()), ids=lambda page: page.__name__)
def test_every_key_of_a_screen_is_in_its_menu(page):
    keys = [*page.KEYS, *page.COMMON]
    offered = {row.value.action for row in Actions.rows(keys)}
    bound = {binding.action for _key, binding in page._merged_bindings}
    assert {action for action in bound if not action.startswith(MOVING)} == {*offered, "menu"}
    assert [binding.action for binding in keys if "ctrl+x" in binding.key] == ["menu"]
    assert not [name for name in dir(page) if name == "on_key" or name.startswith("key_")]
    assert "BINDINGS" not in inspect.getsource(page)  # they would be overwritten


async def test_the_menu_opens_over_a_field_and_acts_by_key_and_by_mouse(desk):
    async with studying(desk, "rmse", "mae") as student:
        await student.type("1.5")
        await student.press("ctrl+x")
        rows = student.screen.menu.rows
        place = [row.value.action for row in rows].index("give_up")
        await student.press(*["down"] * place, "enter")
        assert student.screen.sitting.done[0].attempt.answer == "1.5"
        await student.click_on("Ctrl+X Menu")
        await student.click_on("Undo")
        assert student.screen.sitting.done == []


async def test_a_full_foot_keeps_the_menu(desk):
    async with studying(desk, "scores", size=(44, 12)) as student:
        await student.sees("Ctrl+X Menu ▼ more")


async def test_the_foot_says_what_enter_will_do(desk):
    async with studying(desk, "alpha", "scores", "intercept") as student:
        for keys, label in [
            ((), "Turn over"),
            (("enter",), "Good"),
            (("left",), "Hard"),
            (("enter",), "Next part"),
            (("tab", "tab"), "Check"),
            (("ctrl+o", "a"), "Check the line"),
        ]:
            await student.press(*keys)
            await student.sees(f"Enter {label} ")
        assert student.screen.sitting.done[0].attempt.rating.name == "HARD"

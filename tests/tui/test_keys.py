"""Keys and pasted text reach the focused editor, in order."""

import pytest
from textual import events
from textual.widgets import TextArea

from support.screens import studying


async def test_a_text_area_gets_a_burst_of_keys_with_enter_and_undo(open_desk):
    async with studying(open_desk(load=False), "selects", "rmse") as student:
        await student.press("1", "enter", "enter")
        await student.screen.view.mount(editor := TextArea())
        student.screen.set_focus(editor)
        for key in ("a", "m", "left", "x", "end", "enter", "b", "c", "backspace"):
            student.app.post_message(events.Key(key, None))
        await student.type("1\n2")
        await student.sees("b1")
        assert editor.text == "axm\nb1\n2"
        await student.press("ctrl+z")
        assert (editor.text, len(student.screen.sitting.done)) == ("axm\nb", 1)


@pytest.mark.parametrize(
    ("pasted", "first"),
    [
        ("n*a = sum(y_i) - b*sum(x_i)\r\n\r\na = ybar - b*xbar\r\n", "n*a = sum(y_i) - b*sum(x_i)"),
        ("n*a = (sum(y_i)\n- b*sum(x_i))\na = ybar -\nb*xbar", "n*a = (sum(y_i) - b*sum(x_i))"),
    ],
)
async def test_pasted_lines_of_a_derivation_stay_lines(open_desk, pasted, first):
    async with studying(open_desk(load=False), "intercept") as student:
        await student.type(pasted)
        assert student.screen.view.answer == [first, "a = ybar - b*xbar"]
        await student.press("enter")
        await student.sees("✓ Correct")

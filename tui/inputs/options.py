"""What choosing and matching share: a cursor over rows, digits as keys, and clicks."""

from collections.abc import Iterable
from typing import ClassVar

from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from examfit.tui.inputs.base import AnswerInput
from examfit.tui.render import flowing


def grid(rows: Iterable[tuple[Text, Text, Style]]) -> Table:
    """Rows of a short label and a text that wraps beside it."""
    table = Table.grid(expand=True)
    table.add_column(no_wrap=True)
    table.add_column(ratio=1, overflow="fold")
    for label, text, style in rows:
        table.add_row(label, flowing(text), style=style)
    return table


class OptionsInput(AnswerInput, can_focus=True):
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        *(Binding(digit, f"pick({option})") for option, digit in enumerate("1234567890")),
    ]
    cursor: int | None = None

    def pick(self, option: int) -> None:
        raise NotImplementedError

    def move_to(self, row: int) -> None:
        self.cursor = row
        self.refresh(layout=True)
        self.scroll_visible(animate=False)
        self.post_message(self.Edited(self))

    async def action_pick(self, option: int) -> None:
        self.pick(option)

    async def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        if self.result is None and "option" in meta:
            await self.action_pick(meta["option"])
        elif self.result is None and "row" in meta:
            self.move_to(meta["row"])

    def row_style(self, row: int, /, **meta: int) -> Style:
        is_here = self.has_focus and row == self.cursor
        return Style(bgcolor=self.app.current_theme.panel if is_here else None, meta=meta)

    def pointer(self, row: int) -> Text:
        return self.inked("▸ " if self.has_focus and row == self.cursor else "  ", "primary")

    def instruction(self, text: str) -> Text:
        return self.inked(
            ("▸ " if self.has_focus and self.cursor is None else "  ") + text, "secondary"
        )

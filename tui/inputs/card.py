"""A card: recall the answer, turn it over, and rate how it went."""

from typing import ClassVar

from rich.console import Group, RenderableType
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from examfit.graders.keys import CardKey
from examfit.graders.result import PartAnswer
from examfit.i18n import _
from examfit.tui import wording
from examfit.tui.inputs.options import OptionsInput
from examfit.tui.render import document

RATINGS = list(wording.RATINGS)


class CardInput(OptionsInput):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)"),
        Binding("right", "move(1)"),
        Binding("space", "screen.enter"),
    ]
    shows_key = True
    cursor: int

    def __init__(self, key: CardKey) -> None:
        super().__init__()
        self.key, self.back = key, key.text
        self.turned = False
        self.rating = ""
        self.cursor = RATINGS.index("good")

    @property
    def value(self) -> PartAnswer:
        return self.rating

    async def enter(self) -> bool:
        if self.turned:
            self.rating = RATINGS[self.cursor]
            return True
        self.turned = True
        self.refresh(layout=True)
        self.call_after_refresh(self.scroll_visible, animate=False)
        return False

    async def action_pick(self, option: int) -> None:
        if self.turned and option < len(RATINGS):
            self.move_to(option)
            await self.run_action("screen.enter")

    def action_move(self, by: int) -> None:
        self.move_to((self.cursor + by) % len(RATINGS))

    async def on_click(self, event: events.Click) -> None:
        if not self.turned and self.result is None:
            await self.run_action("screen.enter")

    def render(self) -> RenderableType:
        if not (self.turned or self.result):
            return self.instruction(wording.instruction(self.key))
        back = document(self.back, dark=self.app.current_theme.dark)
        if self.result:
            return back
        ratings = Text()
        for index, name in enumerate(wording.RATINGS.values()):
            style = self.row_style(index, option=index) + Style(bold=True)
            digit = self.inked(str(index + 1), "primary")
            ratings.append(Text.assemble(self.pointer(index), digit, f" {_(name)}  ", style=style))
        return Group(back, Text(), self.inked(_("How well did you know it?"), "secondary"), ratings)

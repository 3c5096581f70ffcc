"""A card: recall or type the answer, turn the card over, and rate how it went."""

from typing import ClassVar

from rich.console import Group, RenderableType
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from examfit.graders.forms import Reveal
from examfit.graders.result import PartAnswer, Result
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.inputs.options import OptionsInput
from examfit.tui.render import document
from examfit.tui.widgets.text import Field, literal

RATINGS = list(wording.RATINGS)


class CardInput(OptionsInput, can_focus=False):
    """Until the card is turned, all that is typed is the student's own answer, and never a key."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)"),
        Binding("right", "move(1)"),
    ]
    shows_key = True
    cursor: int

    def __init__(self, form: Reveal, wanted: str) -> None:
        super().__init__()
        self.wanted, self.back = wanted, form.text
        self.turned = False
        self.rating = ""
        self.cursor = RATINGS.index("good")
        self.field = Field(placeholder=_("Your answer, if you like"))
        self.face = Static(markup=False)

    def compose(self) -> ComposeResult:
        yield from (self.field, self.face)

    def on_mount(self) -> None:
        self.watch(self, "has_focus", self._show)

    @property
    def value(self) -> PartAnswer:
        return self.rating

    @property
    def target(self) -> Widget:
        return self if self.turned else self.field

    @property
    def enter_label(self) -> str:
        return wording.RATINGS[RATINGS[self.cursor]] if self.turned else N_("Turn over")

    async def enter(self) -> bool:
        if self.turned:
            self.rating = RATINGS[self.cursor]
            return True
        self.turned = self.can_focus = True
        self.screen.set_focus(self, scroll_visible=False)
        self._show()
        self.call_after_refresh(self.scroll_visible, animate=False)
        return False

    async def action_pick(self, option: int) -> None:
        if self.turned and option < len(RATINGS):
            self.move_to(option)
            await self.run_action("screen.enter")

    def action_move(self, by: int) -> None:
        if self.turned:
            self.move_to((self.cursor + by) % len(RATINGS))

    def move_to(self, row: int) -> None:
        super().move_to(row)
        self._show()

    async def on_click(self, event: events.Click) -> None:
        if event.widget is self.face and not self.turned and self.result is None:
            self.screen.set_focus(self.field)
            await self.run_action("screen.enter")

    def reveal(self, result: Result) -> None:
        super().reveal(result)
        self._show()

    def _show(self) -> None:
        self.field.display = not (self.turned or self.result)
        front = self.instruction(self.wanted)
        self.face.update(front if self.field.display else Group(*self._back()))

    def _back(self) -> list[RenderableType]:
        shown: list[RenderableType] = [document(self.back, dark=self.app.current_theme.dark)]
        if own := self.field.value.strip():
            label = self.inked(_("You wrote:"), "secondary")
            shown = [Text.assemble(label, " ", literal(own)), Text(), *shown]
        if self.result:
            return shown
        ratings = Text()
        for index, name in enumerate(wording.RATINGS.values()):
            style = self.row_style(index, option=index) + Style(bold=True)
            digit = self.inked(str(index + 1), "primary")
            ratings.append(Text.assemble(self.pointer(index), digit, f" {_(name)}  ", style=style))
        return [*shown, Text(), self.inked(_("How well did you know it?"), "secondary"), ratings]

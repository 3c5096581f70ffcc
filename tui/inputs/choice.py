"""Choosing one option or several."""

from collections.abc import Iterator
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.style import Style
from rich.text import Text
from textual.binding import Binding, BindingType

from examfit.graders.forms import Options
from examfit.graders.result import PartAnswer
from examfit.i18n import _
from examfit.tui.inputs.options import OptionsInput, grid
from examfit.tui.render import line
from examfit.tui.theme import ink


class ChoiceInput(OptionsInput):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "tick")]
    shows_key = True

    def __init__(self, form: Options, chosen: list[str]) -> None:
        super().__init__()
        self.form = form
        self.chosen = {i for i, option in enumerate(form.options) if option.text in chosen}
        self.cursor = min(self.chosen, default=None)
        self._labels = [line(option.text) for option in form.options]

    @property
    def value(self) -> PartAnswer:
        return [self.form.options[index].text for index in sorted(self.chosen)]

    def pick(self, option: int) -> None:
        if option < len(self.form.options):
            self.chosen = self.chosen ^ {option} if self.form.multiple else {option}
            self.move_to(option)

    def action_tick(self) -> None:
        self.pick(self.cursor or 0)

    def action_move(self, by: int) -> None:
        start = self.cursor if self.cursor is not None else -1 if by > 0 else 0
        row = (start + by) % len(self.form.options)
        self.move_to(row) if self.form.multiple else self.pick(row)

    def _rows(self) -> Iterator[tuple[Text, Text, Style]]:
        boxes = ("[ ]", "[x]") if self.form.multiple else ("( )", "(•)")
        for index, option in enumerate(self.form.options):
            chosen, lead = index in self.chosen, self.pointer(index)
            if self.result and option.correct:
                lead = self.inked("✓ ", "success", "bold")
            elif self.result and chosen:
                lead = self.inked("✗ ", "error", "bold")
            label = Text.assemble(
                lead, self.inked(f"{index + 1} ", "secondary"), boxes[chosen], " "
            )
            text = self._labels[index]
            if self.result and option.correct and self.chosen and not chosen and self.form.multiple:
                text = Text.assemble(text, " ", self.inked(_("(missed)"), "warning"))
            yield label, text, self.row_style(index, option=index)
            if self.result and option.feedback and (chosen or option.correct or not self.chosen):
                colour = ink(self.app, "secondary" if option.correct or not chosen else "error")
                yield Text(), line(option.feedback), Style(color=colour)

    def render(self) -> RenderableType:
        if self.result:
            return grid(self._rows())
        how = (
            _("Tick all that apply with digits or Space, then press Enter")
            if self.form.multiple
            else _("Choose one with its digit or ↑↓, then press Enter")
        )
        return Group(grid(self._rows()), self.instruction(how))

"""Giving each item its option, or putting options in order."""

from collections.abc import Iterator
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.style import Style
from rich.text import Text
from textual.binding import Binding, BindingType

from examfit.graders.forms import Pairs
from examfit.graders.result import PartAnswer
from examfit.i18n import _
from examfit.tui.inputs.options import OptionsInput, grid
from examfit.tui.render import line
from examfit.tui.theme import ink


class MatchInput(OptionsInput):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "cycle(-1)"),
        Binding("right,space", "cycle(1)"),
        Binding("backspace,delete", "clear"),
    ]
    shows_key = True
    cursor: int

    def __init__(self, form: Pairs, wanted: str, given: list[str]) -> None:
        super().__init__()
        self.form, self.wanted = form, wanted
        self.given = {
            i: form.options.index(text) for i, text in enumerate(given) if text in form.options
        }
        self.cursor = 0
        self._warned_of: PartAnswer | None = None
        self._items = [Text(item) if form.ordering else line(item) for item in form.items]
        self._options = [line(option) for option in form.options]

    @property
    def value(self) -> PartAnswer:
        rows = range(len(self.form.items))
        return [self.form.options[self.given[row]] if row in self.given else "" for row in rows]

    @property
    def is_complete(self) -> bool:
        return all(self.value)

    async def enter(self) -> bool:
        """Many press Enter after each digit, so gaps are handed in only by a second Enter."""
        if self.is_complete or not self.given or self._warned_of == self.value:
            return True
        self._warned_of = self.value
        self.move_to(self.value.index(""))
        return False

    def pick(self, option: int) -> None:
        if option < len(self.form.options):
            self.given[self.cursor] = option
            self.move_to(min(self.cursor + 1, len(self.form.items) - 1))

    def action_move(self, by: int) -> None:
        self.move_to((self.cursor + by) % len(self.form.items))

    def action_cycle(self, by: int) -> None:
        now = self.given.get(self.cursor, -1 if by > 0 else 0)
        self.given[self.cursor] = (now + by) % len(self.form.options)
        self.move_to(self.cursor)

    def action_clear(self) -> None:
        row = self.cursor if self.cursor in self.given else max(self.cursor - 1, 0)
        self.given.pop(row, None)
        self.move_to(row)

    def _asking(self) -> Iterator[tuple[Text, Text, Style]]:
        for row, item in enumerate(self._items):
            option = self.given.get(row)
            box = self.inked(f"[{' ' if option is None else option + 1}] ", "primary", "bold")
            label, text = Text.assemble(self.pointer(row), box), item
            if self.form.ordering:
                label = Text.assemble(self.pointer(row), item, " ", box)
                text = Text() if option is None else self._options[option]
            yield label, text, self.row_style(row, row=row)
        yield Text(), Text(), Style()
        for option, text in enumerate(self._options):
            used = ink(self.app, "secondary") if option in self.given.values() else None
            label = self.inked(f"   {option + 1}", "primary", "bold")
            yield label, text, Style(color=used, meta={"option": option})

    def _marked(self) -> Iterator[tuple[Text, Text, Style]]:
        joint = " " if self.form.ordering else " → "
        for row, (item, right) in enumerate(zip(self._items, self.form.solution, strict=True)):
            given = self.given.get(row)
            if given == right or not self.given:
                mark = self.inked("✓ " if self.given else "  ", "success", "bold")
                yield mark, Text.assemble(item, joint, self._options[right]), Style()
                continue
            text = Text.assemble(item, joint, "–" if given is None else self._options[given])
            yield Text("✗ "), text, Style(color=ink(self.app, "error"))
            lead = self.inked(f"   {_('Answer:')} ", "secondary")
            yield Text(), Text.assemble(lead, self._options[right]), Style()

    def render(self) -> RenderableType:
        if self.result:
            return grid(self._marked())
        how = self.instruction(self.wanted)
        if self._warned_of == self.value:
            gaps = _("Some lines are empty. Fill them in, or press Enter again.")
            how = self.inked(f"  {gaps}", "warning")
        return Group(grid(self._asking()), how)

"""A locked answer beside its key, with the marking points for the student to tick."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.binding import Binding, BindingType
from textual.message import Message

from examfit import graders
from examfit.engine.model.rubric import marking_point, wrong_version
from examfit.engine.model.variant import Part
from examfit.graders.forms import Prose
from examfit.graders.result import PartAnswer, Result
from examfit.i18n import _
from examfit.tui import wording
from examfit.tui.inputs.options import OptionsInput, grid
from examfit.tui.render import document, line
from examfit.tui.theme import ink
from examfit.tui.widgets.text import literal

WIDE = 90  # columns from which the key stands beside the answer


@dataclass
class _Beside:
    """Two columns where there is room, else one below the other."""

    left: RenderableType
    right: RenderableType

    def __rich_console__(
        self, _console: Console, options: ConsoleOptions
    ) -> Iterator[RenderableType]:
        if options.max_width < WIDE:
            yield Group(self.left, Text(), self.right)
            return
        table = Table.grid(expand=True, padding=(0, 3))
        table.add_column(ratio=2, overflow="fold")
        table.add_column(ratio=3, overflow="fold")
        table.add_row(self.left, self.right)
        yield table


class Marking(OptionsInput):
    """`missed` are the points that the last answer lacked. `reveal` ends the ticking."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "tick")]
    cursor: int

    class Ticked(Message):
        pass

    def __init__(
        self, part: Part, entered: PartAnswer, result: Result, missed: tuple[int, ...]
    ) -> None:
        super().__init__()
        self.part, self.entered, self.missed = part, entered, missed
        self.ticks = set(result.self_mark.ticks if result.self_mark else ())
        self.cursor = 0
        self._graded = result.graded
        form = part.key.form
        self._prose = form if isinstance(form, Prose) else None
        self._points = (
            [(marking_point(form, point), wrong_version(point)) for point in form.rubric]
            if isinstance(form, Prose)
            else [(_("My answer is right"), "")]
        )

    @property
    def is_wide(self) -> bool:
        return self.size.width >= WIDE and not (self._prose and self._prose.sketch)

    def pick(self, option: int) -> None:
        if option < len(self._points):
            self.ticks ^= {option}
            self.move_to(option)
            self.post_message(self.Ticked())

    def action_tick(self) -> None:
        self.pick(self.cursor)

    def action_move(self, by: int) -> None:
        self.move_to((self.cursor + by) % len(self._points))

    def move_to(self, row: int) -> None:
        self.cursor = row
        self.refresh()

    def _rows(self) -> Iterator[tuple[Text, Text, Style]]:
        for index, (point, wrong) in enumerate(self._points):
            is_ticked, text = index in self.ticks, line(point)
            if self.result:
                label = self.inked(*(("✓ ", "success") if is_ticked else ("✗ ", "error")), "bold")
            else:
                digit = self.inked(f"{index + 1} ", "secondary")
                label = Text.assemble(self.pointer(index), digit, "[x] " if is_ticked else "[ ] ")
            if index in self.missed:
                text = Text.assemble(text, " ", self.inked(_("(missed last time)"), "warning"))
            yield label, text, self.row_style(index, option=index)
            if wrong:
                yield Text(), line(wrong), Style(color=ink(self.app, "secondary"))

    def _heading(self, text: str) -> Text:
        return self.inked(text, "secondary", "bold")

    def render(self) -> RenderableType:
        dark, prose = self.app.current_theme.dark, self._prose
        key = [
            self._heading(_("Model answer") if prose else _("Key")),
            document(graders.solution(self.part.key), dark=dark),
            Text(),
        ]
        if not self.result:
            how = _("Tick what your answer holds") if prose else _("Judge it yourself")
            key.append(
                Text.assemble(self._heading(how), self.inked(_(" (digit or Space)"), "secondary"))
            )
        key.append(grid(self._rows()))
        if prose and prose.sketch:
            return Group(*key)
        typed = self.entered if isinstance(self.entered, str) else "\n".join(self.entered)
        own: list[RenderableType] = [self._heading(_("Your answer")), literal(typed)]
        if not prose:
            own.append(document(wording.judged(self._graded), dark=dark))
        return _Beside(Group(*own), Group(*key))

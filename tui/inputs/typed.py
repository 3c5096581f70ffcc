"""A typed number, formula or term, with how it is being read shown below it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Input, Static

from examfit import graders
from examfit.graders.forms import is_value
from examfit.graders.keys import Key
from examfit.graders.result import PartAnswer, Reading, Result
from examfit.i18n import _
from examfit.tui.inputs.base import AnswerInput
from examfit.tui.render import maths
from examfit.tui.widgets.text import Field, literal


class TypedInput(AnswerInput):
    def __init__(self, key: Key, text: str) -> None:
        super().__init__()
        self.key = key
        self.wanted = key.instruction("screen")
        self.field = Field(text)
        self.remark = Static(literal(self.wanted), classes="remark")
        self._lines = 1

    def compose(self) -> ComposeResult:
        yield self.field
        yield self.remark

    @property
    def value(self) -> PartAnswer:
        return self.field.value

    @property
    def target(self) -> Widget:
        return self.field

    def reading(self) -> Reading:
        return graders.read(self.key, self.field.value)

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if self.result is None:
            self.explain(self.reading())
            self.post_message(self.Edited(self))

    def explain(self, reading: Reading, *, only_place: bool = False) -> None:
        width = self.size.width or 76
        lines = [literal(self.wanted)]
        if reading.problem:
            at = (reading.position or 0) - self.field.scroll_offset.x
            caret = " " * min(max(at, 0), width - 1) + "▲"
            gap = " " if len(caret) + len(reading.problem) < width else "\n"
            said = caret if only_place else f"{caret}{gap}{reading.problem}"
            lines.insert(0, self.inked(said, "warning"))
        elif reading.latex:
            read = maths(reading.latex, width)
            read.stylize(str(self.app.current_theme.foreground))
            if "\n" not in read.plain and is_value(self.key.form):
                lines = [Text.assemble(_("Read as"), " ", read, "  ·  ", *lines)]
            else:
                lines.insert(0, read)
        text = Text("\n").join(lines)
        # Laying the screen out again is most of the cost of a key press, so only when needed.
        count = len(text.wrap(self.app.console, width))
        self.remark.update(text, layout=count != self._lines)
        if count != self._lines and self.field.has_focus:
            self.call_after_refresh(self.remark.scroll_visible, animate=False)
        self._lines = count

    def point_at(self, result: Result) -> None:
        self.explain(self.reading(), only_place=True)  # the note below gives the cause

    def reveal(self, result: Result) -> None:
        super().reveal(result)
        self.remark.display = False

"""A written answer in a text area, or the student's word that a sketch is on paper."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static, TextArea
from textual.widgets.text_area import Edit, EditResult

from examfit.engine.base.characters import printable
from examfit.graders.forms import SKETCHED
from examfit.graders.result import PartAnswer
from examfit.i18n import _
from examfit.tui.inputs.base import ENTER_TWICE, AnswerInput
from examfit.tui.inputs.options import OptionsInput
from examfit.tui.widgets.text import MAX_TYPED, literal


class Editor(TextArea):
    """A text that grows with what is typed. Enter on an empty last line is left to the screen."""

    DEFAULT_CSS = """
    Editor { height: auto; min-height: 4; max-height: 12; padding: 0; scrollbar-size-vertical: 1; }
    Editor:focus { background: $panel; }
    """

    def __init__(self, text: str) -> None:
        super().__init__(text, compact=True, highlight_cursor_line=False)
        self.cursor_blink = False

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)

    @property
    def is_on_empty_last_line(self) -> bool:
        return self.cursor_at_last_line and not self.document[self.cursor_location[0]].strip()

    async def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and self.is_on_empty_last_line:
            event.prevent_default()

    def edit(self, edit: Edit) -> EditResult:
        replaced = self.get_text_range(edit.from_location, edit.to_location)
        # A line break always fits, since it takes one to end the text.
        room = max(MAX_TYPED - len(self.text) + len(replaced), edit.text == "\n")
        # Terminals send a pasted line break as a carriage return.
        edit.text = printable(edit.text.replace("\r\n", "\n").replace("\r", "\n"))[:room]
        return super().edit(edit)

    def action_undo(self) -> None:
        if not (self.text or self.history.undo_stack):
            raise SkipAction
        super().action_undo()

    def action_cursor_page_up(self) -> None:
        raise SkipAction  # these two scroll the question

    def action_cursor_page_down(self) -> None:
        raise SkipAction


class ProseInput(AnswerInput):
    def __init__(self, wanted: str, text: str) -> None:
        super().__init__()
        self.wanted, self.editor = wanted, Editor(text)
        self.remark = Static(classes="remark")

    def compose(self) -> ComposeResult:
        yield from (self.editor, self.remark)

    def on_mount(self) -> None:
        self._explain()

    @property
    def value(self) -> PartAnswer:
        return self.editor.text.strip()

    @property
    def target(self) -> Widget:
        return self.editor

    @property
    def enter_label(self) -> str:
        return "" if self.editor.is_on_empty_last_line else ENTER_TWICE

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        event.stop()
        self.post_message(self.Edited(self))
        if self.editor.has_focus:
            self.call_after_refresh(self.scroll_visible, animate=False)

    def on_text_area_selection_changed(self) -> None:
        self._explain()

    def _explain(self) -> None:
        if len(self.editor.text) >= MAX_TYPED:
            full = _("The text has reached its limit of {limit} characters.")
            said = self.inked(full.format(limit=MAX_TYPED), "warning")
        elif self.value and self.editor.is_on_empty_last_line:
            said = self.inked(_("Press Enter once more if you are done"), "primary")
        else:
            said = literal(f"{self.wanted}  ·  {_('Enter twice when you are done')}")
        if said != self.remark.content:
            self.remark.update(said)


class SketchInput(OptionsInput):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "pick(0)")]
    cursor = 0

    def __init__(self, wanted: str, text: str) -> None:
        super().__init__()
        self.wanted, self.is_drawn = wanted, bool(text)

    @property
    def value(self) -> PartAnswer:
        return SKETCHED if self.is_drawn else ""

    def pick(self, option: int) -> None:
        self.is_drawn = not self.is_drawn
        self.move_to(0)

    async def enter(self) -> bool:
        if not self.is_drawn:
            self.pick(0)
        return True

    def render(self) -> Text:
        box = "[x] " if self.is_drawn else "[ ] "
        style = self.row_style(0, option=0)
        row = Text.assemble(self.pointer(0), box, _("I have drawn it"), style=style)
        how = self.instruction(_("{wanted}, then press Enter").format(wanted=self.wanted))
        return Text("\n").join([row, how])

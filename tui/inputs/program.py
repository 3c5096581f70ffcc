"""Python in an editor, with what its last run printed below it."""

from typing import ClassVar

import click
from rich.text import Text
from textual import events
from textual.app import ComposeResult, SuspendNotSupported
from textual.binding import Binding
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static, TextArea
from textual.widgets.text_area import Edit, EditResult

from examfit.engine.text.blocks import Code
from examfit.graders.keys import Key
from examfit.graders.result import PartAnswer, Result
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.inputs.base import AnswerInput, Marker
from examfit.tui.inputs.prose import Editor
from examfit.tui.render import code, palette
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import MAX_TYPED, Doc, literal

INDENT = 4


class CodeEditor(Editor):
    """Highlights as code in a question does, and indents with spaces."""

    DEFAULT_CSS = "CodeEditor { max-height: 14; }"

    def __init__(self, text: str) -> None:
        self._highlighted: tuple[str | None, list[Text]] = None, []
        super().__init__(text)
        self.tab_behavior, self.indent_width, self.show_line_numbers = "indent", INDENT, True

    def get_line(self, line_index: int) -> Text:
        if self._highlighted[0] != (text := self.text):
            colours = palette.DARK if self.app.current_theme.dark else palette.LIGHT
            whole = code.highlighted(Code(text, "python"), colours)
            self._highlighted = text, list(whole.split("\n", allow_blank=True))
        line = super().get_line(line_index)
        for coloured in self._highlighted[1][line_index : line_index + 1]:
            line.copy_styles(coloured)
        return line

    def edit(self, edit: Edit) -> EditResult:
        # Code copied from slides or a web page is often indented with no-break spaces.
        edit.text = edit.text.replace("\xa0", " ").replace("\t", " " * INDENT)
        return super().edit(edit)

    async def on_key(self, event: events.Key) -> None:
        (row, column), end = sorted(self.selection)
        before = self.document[row][:column]
        indent = len(before) - len(before.lstrip())
        if self.read_only:
            return
        if event.key == "enter":
            opens = before.partition("#")[0].rstrip().endswith((":", "(", "[", "{"))
            self._put("\n" + " " * (indent + INDENT * opens), (row, column), end)
        elif event.key == "backspace" and self.selection.is_empty and 0 < column == indent:
            self._put("", (row, (column - 1) // INDENT * INDENT), end)
        elif event.key == "tab" and row < end[0]:
            for selected in range(row, end[0] + bool(end[1])):
                self.insert(" " * INDENT, (selected, 0))
        else:
            return
        event.stop().prevent_default()

    def _put(self, text: str, start: tuple[int, int], end: tuple[int, int]) -> None:
        self.replace(text, start, end, maintain_selection_offset=False)


class ProgramInput(AnswerInput):
    KEYS: ClassVar[list[Binding]] = [
        key("ctrl+r", "screen.run_code", N_("Run")),
        key("f9", "screen.enter", N_("Done")),
        key("f2", "hand_over", N_("Own editor")),
    ]

    def __init__(self, key: Key, text: str, marker: Marker | None) -> None:
        super().__init__()
        self.key, self.marker, self.editor = key, marker, CodeEditor(text)
        self._refused = ""  # the code that the marker last objected to
        self.remark = Static(literal(key.instruction("screen")), classes="remark")
        self.output = Doc()
        self.output.styles.margin = 0
        self.objection = Doc(classes="note -wrong -part")

    def compose(self) -> ComposeResult:
        yield from (self.editor, self.remark, self.output, self.objection)

    @property
    def value(self) -> PartAnswer:
        return self.editor.text

    @property
    def target(self) -> Widget:
        return self.editor

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        event.stop()
        self.post_message(self.Edited(self))
        if len(self.editor.text) >= MAX_TYPED:
            full = _("The text has reached its limit of {limit} characters.")
            self.app.notify(full.format(limit=MAX_TYPED), severity="warning")
        if self.editor.has_focus:
            self.call_after_refresh(self.editor.scroll_visible, animate=False)

    async def enter(self) -> bool:
        """A part is marked at once, as the later ones draw conclusions from its values."""
        program = self.editor.text
        if not (self.marker and self.has_class("-part") and program.strip()):
            return True
        if program == self._refused:
            return True
        self.objection.show("")
        self.remark.update(literal(_("Running…")))
        result = await self.marker(self.key, program)
        self.remark.update(literal(self.key.instruction("screen")))
        if result.verdict == "correct":
            return True
        self._refused = program
        advice = _("Change the code, or press F9 again to go on.")
        self.objection.show(wording.paragraphs(wording.judged(result), f"*{advice}*"))
        self._go_to(result.line)
        self.call_after_refresh(self._scroll_to_end)
        return False

    def show_output(self, markdown: str, line: int | None = None) -> None:
        self.output.show(markdown)
        self._go_to(line)
        self.call_after_refresh(self._scroll_to_end)

    def _scroll_to_end(self) -> None:
        """The error or the values come last, after however much was printed."""
        if isinstance(view := self.parent, Widget):
            view.scroll_to_region(Region(0, self.virtual_region.bottom - 1, 1, 1), animate=False)

    def action_hand_over(self) -> None:
        edited: str | click.ClickException | None
        try:
            with self.app.suspend():
                try:
                    edited = click.edit(self.editor.text, extension=".py")
                except click.ClickException as error:
                    edited = error  # the screen comes back only if nothing is raised in here
        except SuspendNotSupported:
            edited = click.ClickException(_("This terminal cannot be handed over."))
        if isinstance(edited, click.ClickException):
            self.app.notify(edited.message, severity="error", markup=False)
        elif edited is not None:
            self.editor.replace(edited.rstrip(), (0, 0), self.editor.document.end)

    def _go_to(self, line: int | None) -> None:
        if line:
            self.editor.move_cursor((line - 1, MAX_TYPED))

    def point_at(self, result: Result) -> None:
        self.output.show("")
        self.objection.show("")
        self._go_to(result.line)

    def reveal(self, result: Result) -> None:
        super().reveal(result)
        self.editor.read_only, self.editor.show_cursor = True, False
        self.editor.styles.min_height = 1
        self.editor.styles.max_height = 1000
        self.remark.display = self.objection.display = False

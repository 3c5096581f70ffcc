"""A derivation, typed one line at a time. In study each line is marked as it is entered."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from examfit import graders
from examfit.graders.keys import Key
from examfit.graders.result import PartAnswer, Reading, Result
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.inputs.base import Marker
from examfit.tui.inputs.typed import TypedInput
from examfit.tui.widgets.text import Doc, literal

LONGEST_WRAP = 8  # pasted lines that one formula may run over


class DerivationInput(TypedInput):
    """`lines[at]` is the line in the field. Those before and after it stand above and below."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "go(-1)"), Binding("down", "go(1)")]

    def __init__(self, key: Key, lines: list[str], marker: Marker | None) -> None:
        super().__init__(key, "")
        self.lines, self.at = [*lines, ""], len(lines)
        self.marker = marker
        self.field.paste = self._paste
        self.before, self.after = Static(markup=False), Static(markup=False)
        self.objection = Doc(classes="note -wrong -part")
        self.status = Doc(classes="note -partial -part")  # what the lines lack, if all are true
        self._marked: tuple[list[str], Result] | None = None

    def compose(self) -> ComposeResult:
        yield from (self.before, self.field, self.remark, self.objection, self.status)
        yield self.after

    def on_mount(self) -> None:
        self._show()

    @property
    def value(self) -> PartAnswer:
        return self._filled()

    def _filled(self) -> list[str]:
        lines = [*self.lines[: self.at], self.field.value, *self.lines[self.at + 1 :]]
        return [line for line in lines if line.strip()]

    def reading(self) -> Reading:
        return self._read(self.field.value)

    def _read(self, *lines: str) -> Reading:
        """With the lines above, which may have brought in names."""
        return graders.read(self.key, "\n".join([*self.lines[: self.at], *lines]))

    def _edit(self, at: int) -> None:
        self.lines = [*self._filled(), ""]
        self.at = min(max(at, 0), len(self.lines) - 1)
        self.field.put(self.lines[self.at])
        self._show()

    def _paste(self, pasted: list[str]) -> None:
        """Each pasted line is a line here, unless it can be read only with those after it."""
        steps: list[str] = []
        while pasted:
            joined = (" ".join(pasted[:count]) for count in range(1, LONGEST_WRAP + 1))
            readable = (
                n for n, text in enumerate(joined, 1) if not self._read(*steps, text).problem
            )
            count = next(readable, 1)
            steps.append(" ".join(pasted[:count]))
            pasted = pasted[count:]
        for index, step in enumerate(filter(str.strip, steps)):
            if index:  # as in an editor, what follows the cursor moves on to the new line
                text, cursor = self.field.value, self.field.cursor_position
                self.lines[self.at : self.at + 1] = text[:cursor], text[cursor:]
                self.at += 1
                self.field.value, self.field.cursor_position = text[cursor:], 0
            self.field.take(step)
        self._show()

    def action_go(self, by: int) -> None:
        self._edit(self.at + by)

    @property
    def _is_done(self) -> bool:
        """Enter on a line that was just refused, and not changed, hands in what there is."""
        marked = self._marked
        insists = marked and marked[0] == self._filled() and marked[1].line == self.at + 1
        return bool(insists) or (not self.field.value.strip() and self.at == len(self.lines) - 1)

    @property
    def enter_label(self) -> str:
        return "" if self._is_done or not self.marker else N_("Check the line")

    async def enter(self) -> bool:
        if self.reading().problem:
            return False
        if self._is_done:
            return True
        lines, is_blank = self._filled(), not self.field.value.strip()
        if self.marker is None or not lines:
            self._edit(self.at + (not is_blank))
            return False
        result = await self.marker(self.key, lines)
        self._marked = lines, result
        is_refused = result.line or result.verdict == "undecided"
        self.status.show("" if is_refused else result.feedback)
        advice = _("Change the line, or press Enter to hand in what you have.")
        self.objection.show(
            wording.paragraphs(result.feedback, f"*{advice}*") if is_refused else ""
        )
        self._edit((result.line or len(lines)) - 1 if is_refused else len(lines))
        return result.verdict == "correct"

    def _mark_of(self, index: int) -> Text:
        """A mark holds only while its line, and all before it, are as they were when marked."""
        if self._marked and self._marked[0][: index + 1] == self.lines[: index + 1]:
            result = self._marked[1]
            if result.line == index + 1:
                return self.inked("✗ " if result.counts else "? ", "error", "bold")
            if index + 1 < result.line if result.line else result.counts:
                return self.inked("✓ ", "success", "bold")
        return Text("  ")

    def _show(self) -> None:
        rows = [
            Text.assemble(self._mark_of(i), self.inked(f"{i + 1}  ", "secondary"), literal(line))
            for i, line in enumerate(self.lines[:-1])
        ]
        for widget, shown in ((self.before, rows[: self.at]), (self.after, rows[self.at + 1 :])):
            widget.update(Text("\n").join(shown))
            widget.display = bool(shown)
        if not self.at:
            placeholder = _("Line 1; Enter starts the next")
        elif self.marker:
            placeholder = _("Type line {number}, or press Enter to hand in")
        else:
            placeholder = _("Line {number}, or Enter if you are done")
        self.field.placeholder = placeholder.format(number=self.at + 1)
        if self.field.has_focus:
            self.call_after_refresh(self.scroll_visible, animate=False)

    def point_at(self, result: Result) -> None:
        if result.line:
            self._edit(result.line - 1)
        super().point_at(result)

    def reveal(self, result: Result) -> None:
        super().reveal(result)
        self._marked = self._filled(), result
        self._edit(len(self.lines))
        self.field.display = self.objection.display = self.status.display = False

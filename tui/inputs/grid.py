"""A row or a table of numbers, with a field for each cell."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Static

from examfit.graders.forms import Grid
from examfit.graders.keys import Key
from examfit.graders.result import PartAnswer, Reading, Result
from examfit.i18n import N_
from examfit.tui.inputs.typed import TypedInput
from examfit.tui.render import line
from examfit.tui.widgets.text import Field

_NARROWEST_CELL = 10
_WIDEST_LABEL = 24


class GridInput(TypedInput):
    """`field` is the cell that has or last had the focus. The line below is about it."""

    DEFAULT_CSS = """
    GridInput Container { layout: grid; grid-rows: auto; grid-gutter: 0 1; height: auto; }
    GridInput Container > * { width: 100%; }
    GridInput Field.-correct { color: $success; }
    GridInput Field.-wrong { color: $error; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "row(-1)"), Binding("down", "row(1)")]

    def __init__(self, key: Key, form: Grid, given: list[str]) -> None:
        super().__init__(key, "")
        self.form = form
        # Dots show where the cells are, also without colours.
        self.cells = [Field(text, "…") for text in [*given, *[""] * form.size][: form.size]]
        self.field = next((cell for cell in self.cells if not cell.value), self.cells[0])
        for cell in self.cells:
            cell.paste = self._paste
        self._handed_in: list[str] | None = None

    def compose(self) -> ComposeResult:
        rows, columns = [*map(line, self.form.rows)], [*map(line, self.form.columns)]
        widths = [max(min(label.cell_len, _WIDEST_LABEL), _NARROWEST_CELL) for label in columns]
        lead = min(max(label.cell_len for label in rows), _WIDEST_LABEL) + 1
        with Container() as table:
            table.styles.grid_size_columns = len(columns) + 1
            # Shares, so that the columns shrink together in a narrow terminal.
            table.styles.grid_columns = [str(lead), *(f"{width}fr" for width in widths)]
            table.styles.max_width = lead + sum(widths) + len(widths)
            if any(self.form.columns):
                yield from (Static(label) for label in (Text(), *columns))
            for label, cells in zip(rows, self.form.by_row(self.cells), strict=True):
                yield from (Static(label), *cells)
        yield self.remark

    @property
    def value(self) -> PartAnswer:
        return self._handed_in or [cell.value for cell in self.cells]

    @property
    def is_complete(self) -> bool:
        return all(text.strip() for text in self.value)

    def reading(self) -> Reading:
        reading = super().reading()
        indent = self.field.region.x - self.region.x
        return Reading(reading.latex, reading.problem, (reading.position or 0) + indent)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Field) and event.widget.has_focus:
            self.field = event.widget
            self.explain(self.reading())

    def _go(self, at: int) -> None:
        self.field = self.cells[at]
        self.field.cursor_position = len(self.field.value)
        self.screen.set_focus(self.field)

    def action_row(self, by: int) -> None:
        at = self.cells.index(self.field) + by * len(self.form.columns)
        if 0 <= at < len(self.cells):
            self._go(at)

    def _paste(self, lines: list[str]) -> None:
        """Pasted lines go into this cell and those after it."""
        following = self.cells[self.cells.index(self.field) :]
        for cell, text in zip(following, lines, strict=False):
            cell.take(text)

    def _next_empty(self) -> int | None:
        later = range(self.cells.index(self.field) + 1, len(self.cells))
        return next((at for at in later if not self.cells[at].value.strip()), None)

    @property
    def enter_label(self) -> str:
        return "" if self._next_empty() is None else N_("Next cell")

    async def enter(self) -> bool:
        if (empty := self._next_empty()) is not None:
            self._go(empty)
        return empty is None

    def point_at(self, result: Result) -> None:
        if "unreadable" in result.cells:
            self.field = self.cells[result.cells.index("unreadable")]
        super().point_at(result)

    def reveal(self, result: Result) -> None:
        self._handed_in = list(self.value)
        super().reveal(result)
        for at, (cell, text) in enumerate(zip(self.cells, self._handed_in, strict=True)):
            cell.can_focus = False
            if result.cells:
                is_right = result.cells[at] == "correct"
                cell.add_class("-correct" if is_right else "-wrong")
                cell.value, cell.cursor_position = f"{'✓' if is_right else '✗'} {text}", 0

"""A list of rows in columns to choose from. Only the visible rows are ever drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from examfit.tui.theme import Ink, ink
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import literal

# For a screen whose search field has the focus, and whose `action_move` passes them on.
MOVE_KEYS = [
    key(name, f"move({by})", "", show=False)
    for name, by in {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}.items()
]


@dataclass(frozen=True)
class Row:
    """The first cell takes the room that the others leave. Without a value it is a heading."""

    cells: tuple[str, ...] = ("",)
    value: Any = None
    ink: Ink | None = None
    bold: bool = False


class Menu(ScrollView, can_focus=True):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    Menu {
        height: 1fr;
        min-height: 3;
        margin-top: 1;
        overflow: hidden auto;
        scrollbar-size-vertical: 1;
        scrollbar-background: $background;
        scrollbar-color: $secondary;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-10)"),
        Binding("pagedown", "move(10)"),
        Binding("home", "move(-1000000)"),
        Binding("end", "move(1000000)"),
    ]

    click_key = "enter"  # a click on a row moves there and presses this

    @dataclass
    class Moved(Message):
        value: Any

    def __init__(self, rows: Sequence[Row] = (), at: Any = None) -> None:
        super().__init__()
        self.show(rows, at)

    def show(self, rows: Sequence[Row], at: Any = None) -> None:
        """Put the cursor on the row whose value is `at`, else on the first."""
        self.rows = rows
        self._choices = [index for index, row in enumerate(rows) if row.value is not None]
        values = [rows[index].value for index in self._choices] if at is not None else []
        self._at = values.index(at) if at in values else 0
        self._widths: dict[int, int] = {}
        for cells in {row.cells[1:] for row in rows}:
            for column, cell in enumerate(cells, 1):
                self._widths[column] = max(self._widths.get(column, 0), cell_len(cell))
        self.virtual_size = Size(0, len(rows))
        if self.is_mounted:
            self.action_move(0)

    @property
    def value(self) -> Any:
        return self.rows[self._choices[self._at]].value if self._choices else None

    def on_resize(self) -> None:
        self.action_move(0)

    def action_move(self, by: int) -> None:
        self._at = min(max(self._at + by, 0), max(len(self._choices) - 1, 0))
        if self._choices:
            row = self._choices[self._at]
            # The line above comes into view too, as it may be this row's heading.
            self.scroll_to_region(Region(0, max(row - 1, 0), 1, 2), animate=False, immediate=True)
        self.refresh()
        self.post_message(self.Moved(self.value))

    def on_click(self, event: events.Click) -> None:
        if (row := event.style.meta.get("row")) in self._choices:
            self.action_move(self._choices.index(row) - self._at)
            self.app.simulate_key(self.click_key)

    def title(self, row: Row) -> str:
        return row.cells[0]

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        if index >= len(self.rows):
            return Strip.blank(width, self.rich_style)
        row = self.rows[index]
        chosen = bool(self._choices) and index == self._choices[self._at]
        rest = "".join(
            " " * (2 + self._widths[column] - cell_len(cell)) + cell
            for column, cell in enumerate(row.cells[1:], 1)
        )
        text = literal(("▸ " if chosen else "  ") + self.title(row).replace("\n", " "))
        text.truncate(max(width - cell_len(rest) - 1, 12), overflow="ellipsis", pad=True)
        colour = row.ink or ("secondary" if row.value is None else None)
        style = self.rich_style + Style(
            color=ink(self.app, colour) if colour else None,
            bgcolor=self.app.current_theme.panel if chosen else None,
            bold=chosen or row.bold,
            meta={"row": index},
        )
        line = Text.assemble(text, literal(rest), " ")
        return Strip(line.render(self.app.console)).apply_style(style).crop(0, width)

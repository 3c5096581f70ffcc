"""The formula sheet: searchable, and in as many columns as the window has room for."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from examfit.engine.session import formulas, search
from examfit.i18n import _, ngettext
from examfit.tui.render import document
from examfit.tui.screens.page import BACK, Page, wait
from examfit.tui.theme import ink
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import Body, Field, literal

COLUMN = 48  # the least width of one


@dataclass
class _Topic:
    title: Text
    cells: list[RenderableType]

    def __rich_console__(
        self, _console: Console, options: ConsoleOptions
    ) -> Iterator[RenderableType]:
        count = max(options.max_width // COLUMN, 1)
        table = Table.grid(expand=True, padding=(1, 2, 0, 0), pad_edge=True, collapse_padding=False)
        for _column in range(count):
            table.add_column(ratio=1)
        for start in range(0, len(self.cells), count):
            table.add_row(*self.cells[start : start + count])
        yield from (self.title, table, Text())


class Formulas(Page):
    DEFAULT_CSS = "Formulas Field { margin: 1 2; }"
    KEYS: ClassVar[list[Binding]] = [
        BACK,
        key("up", "line(-1)", "", show=False),
        key("down", "line(1)", "", show=False),
    ]
    _query = ""

    def content(self) -> ComposeResult:
        self.field, self.listing = Field(self._query, _("Search")), Static("…", markup=False)
        self.body = Body(self.listing)
        self.body.styles.max_width = "100%"
        self._sheet: list[tuple[formulas.SheetFormula, RenderableType]] | None = None
        self.top.show(_("Formula sheet"))
        self.call_after_refresh(self.start, self._load)
        yield from (self.field, self.body)

    async def _load(self) -> None:
        sheet = await wait(formulas.sheet, self.desk, self.desk.course())
        dark = self.app.current_theme.dark
        self._sheet = [(formula, document(formula.text, dark=dark)) for formula in sheet]
        self.on_input_changed()

    def on_input_changed(self) -> None:
        self._query = self.field.value
        if self._sheet is None:
            return
        found = [pair for pair in self._sheet if search.holds(pair[0].words, self._query)]
        style = f"bold underline {ink(self.app, 'primary')}"
        topics = [
            _Topic(literal(title, style), [cell for _formula, cell in group])
            for title, group in groupby(found, lambda pair: pair[0].topic)
        ]
        none = (
            _("No formula matches.") if self._sheet else _("This course has no formula questions.")
        )
        self.listing.update(Group(*topics) if topics else none)
        self.body.scroll_home(animate=False)
        count = ngettext("{count} formula", "{count} formulas", len(found))
        self.top.show(_("Formula sheet"), count.format(count=len(found)))

    def action_line(self, by: int) -> None:
        self.body.scroll_relative(y=by, animate=False)

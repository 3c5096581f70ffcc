"""Which row of a table is its header, and what each column holds."""

import re
from pathlib import Path

from examfit.engine.base.errors import InputError
from examfit.engine.exchange.drafts import excerpt
from examfit.engine.exchange.headings import Layout, layout_of
from examfit.engine.exchange.tables.cells import Dialect, Row, Table
from examfit.i18n import _

_TITLE_ROWS = 10
_POINTER = re.compile(r"[A-Ha-h0-9](?:[,; ]+[A-Ha-h0-9])*")  # what a key to options looks like


def find_header(table: Table, first: int, dialect: Dialect) -> int | None:
    """`first` is the first row with two cells."""
    if dialect.header is False or (dialect.header is None and "columns" in table.settings):
        return None
    for position, row in enumerate(table.rows[: first + _TITLE_ROWS]):
        layout = layout_of(row.cells)
        roles, named = set(layout.single), len(layout.positions)
        if {"front", "back"} <= roles or ("front" in roles and layout.options):
            return position
        is_mostly_named = roles and named > 1 and 2 * named >= row.filled
        if position == first and (is_mostly_named or (roles & {"id", "guid"} and row.filled > 2)):
            return position
    return first if dialect.header else None


def find_layout(
    path: Path, table: Table, headings: tuple[str, ...], rows: list[Row], dialect: Dialect
) -> Layout:
    """Columns that nothing names are the front, the back and the explanation, from the left."""
    layout = layout_of(headings)
    roles = layout.single
    for role in ("guid", "notetype", "deck", "tags"):
        if (number := table.settings.get(f"{role} column", "").strip()).isdecimal():
            roles[role] = int(number) - 1
    if dialect.columns:
        return layout
    # A column that only a few rows reach comes from a separator within their text.
    columns = [
        [row.cells[n] for row in rows if any(row.cells[n : n + 1])]
        for n in range(max((len(row.cells) for row in rows), default=0))
        if 2 * sum(n < len(row.cells) for row in rows) >= len(rows) or table.separator == "\t"
    ]
    spare = [n for n, cells in enumerate(columns) if cells and n not in layout.positions]
    missing = [role for role in ("front", "back") if role not in roles]
    if missing == ["back"] and "explanation" in roles and not layout.has_options:
        missing = []  # as in Anki's "Text, Back Extra"
    if "front" in missing and "title" in roles:
        roles[missing.pop(0)] = roles.pop("title")
    if missing == ["back"] and "title" in roles and not spare and not layout.has_options:
        roles["back"], roles["front"], missing = roles["front"], roles.pop("title"), []
    wanted = missing if headings else [*missing, "explanation"]
    roles |= zip(wanted, spare, strict=False)
    left_over = spare[len(wanted) :]
    is_stated = dialect.header or "columns" in table.settings or "notetype" in roles
    is_guess = bool(missing and left_over and not is_stated)
    if is_guess or _is_implausible(layout, columns, spare, bool(missing)):
        raise _unclear(path, rows[0])
    return layout


def _is_implausible(
    layout: Layout, columns: list[list[str]], spare: list[int], guess: bool
) -> bool:
    """Whether the front is a running number, or the back a pointer to unnamed options."""

    def column(role: str) -> list[str]:
        position = layout.single.get(role, len(columns))
        return columns[position] if position < len(columns) else []

    def points(cells: list[str]) -> bool:
        return bool(cells) and all(map(_POINTER.fullmatch, cells))

    if layout.has_options:
        return "back" not in layout.single or "front" not in layout.single
    if not guess:
        return len(spare) > 1 and points(column("back"))
    is_numbered = all(cell.isdecimal() for cell in column("front"))
    return len(spare) > 2 and (is_numbered or any(points(columns[n]) for n in spare[2:]))


def _unclear(path: Path, row: Row) -> InputError:
    cells = "\n".join(f"  {n}. {excerpt(cell)}" for n, cell in enumerate(row.cells[:12], 1))
    message = _(
        "{file}: It is not clear what each column holds. Line {line} has:\n{cells}\n"
        "Name them in order, with - for one to skip: --columns=-,front,back or "
        "--columns=question,a,b,c,d,answer. Add --header if the first row holds no question."
    )
    return InputError(message.format(file=path, line=row.line, cells=cells))

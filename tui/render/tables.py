"""Tables. One that is too wide wraps its words, then goes on below with the other columns."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from examfit.engine.text.blocks import Align, Spans, Table
from examfit.engine.text.columns import decimal_points
from examfit.tui.render.inline import styled, wrapped
from examfit.tui.render.palette import NO_COLOURS, Palette

_GAP = 3
_WHOLE_FORMULA = 24  # a longer formula may wrap in its cell


class _Column(NamedTuple):
    cells: list[Text]  # the heading first
    align: Align
    widest: int
    narrowest: int  # without breaking a word or a number


def table_lines(table: Table, width: int, palette: Palette) -> list[Text]:
    first, *rest = _columns(table, palette)
    if any(_least([first, column]) > width for column in rest):
        return _records([first, *rest], width)
    groups = [[first]]
    for column in rest:
        if _least([*groups[-1], column]) > width:
            groups.append([first])
        groups[-1].append(column)
    return Text("\n\n").join(_grid(group, width, palette) for group in groups).split("\n")[:]


def fits(table: Table, width: int) -> bool:
    """Whether all columns stand side by side."""
    return _least(_columns(table, NO_COLOURS)) <= width


def _least(columns: Sequence[_Column]) -> int:
    return sum(column.narrowest + _GAP for column in columns) - _GAP


def _columns(table: Table, palette: Palette) -> list[_Column]:
    return [
        _column(cells, align, palette, labels=number == 0 and table.labels_rows)
        for number, (align, *cells) in enumerate(
            zip(table.aligns, table.head, *table.rows, strict=True)
        )
    ]


def _column(spans: list[Spans], align: Align | None, palette: Palette, labels: bool) -> _Column:
    cells = [styled(cell, palette, _WHOLE_FORMULA) for cell in spans]
    for cell in cells if labels else cells[:1]:
        cell.stylize("bold")
    body = [styled(cell, palette).plain for cell in spans[1:]]
    narrowest = max((cell_len(word) for cell in cells for word in cell.plain.split()), default=1)
    if points := decimal_points(body):
        before = max(points)
        after = max(len(text) - point for text, point in zip(body, points, strict=True))
        for cell, point in zip(cells[1:], points, strict=True):
            cell.pad_left(before - point)
            cell.pad_right(before + after - len(cell))
        narrowest = max(narrowest, before + after)
        align = align or "right"
    return _Column(cells, align or "left", max(1, *(cell.cell_len for cell in cells)), narrowest)


def _widths(columns: Sequence[_Column], width: int) -> list[int]:
    widths = [min(column.widest, width) for column in columns]
    for _cell in range(sum(widths) + _GAP * (len(widths) - 1) - width):
        # Wrapping a heading costs one line, and wrapping the body may cost one in each row.
        spare = [
            (size > max((cell.cell_len for cell in column.cells[1:]), default=0), size, number)
            for number, (size, column) in enumerate(zip(widths, columns, strict=True))
            if size > column.narrowest
        ]
        widths[max(spare)[-1]] -= 1
    return widths


def _grid(columns: Sequence[_Column], width: int, palette: Palette) -> Text:
    widths = _widths(columns, width)
    head, *body = (
        _row(cells, columns, widths, palette)
        for cells in zip(*(column.cells for column in columns), strict=True)
    )
    rule = Text("─┼─".join("─" * size for size in widths), palette.faint)
    lines = [*head, rule] if any(column.cells[0] for column in columns) else []
    # Where rows take several lines, only a rule tells where one ends.
    between = [Text("╌┼╌".join("╌" * size for size in widths), palette.faint)]
    ruled = any(len(row) > 1 for row in body)
    for number, row in enumerate(body):
        lines += between + row if ruled and number else row
    return Text("\n").join(lines)


def _row(
    cells: Sequence[Text], columns: Sequence[_Column], widths: Sequence[int], palette: Palette
) -> list[Text]:
    stacks = []
    for cell, column, size in zip(cells, columns, widths, strict=True):
        stack = wrapped(cell, size)
        if len(stack) == 1:
            stack[0].pad_right(len(cell) - len(stack[0]))  # keep what aligns the decimals
        stacks.append([(line, column.align) for line in stack])
    lines = []
    for pieces in zip_longest(*stacks):
        line = Text()
        for number, (piece, size) in enumerate(zip(pieces, widths, strict=True)):
            text, align = piece or (Text(), "left")
            text.align(align, size)
            line.append(" │ " if number else "", palette.faint).append_text(text)
        lines.append(line)
    return lines


def _records(columns: Sequence[_Column], width: int) -> list[Text]:
    """The last resort in a tiny window: each row as a list of its cells."""
    lines = []
    for row in range(1, len(columns[0].cells)):
        for column in columns:
            heading, cell = column.cells[0], column.cells[row]
            value = cell[len(cell) - len(cell.plain.lstrip()) :]
            lines += wrapped(Text.assemble(heading, ": " if heading else "", value), width)
        lines.append(Text())
    return lines[:-1] or wrapped(Text(", ").join(column.cells[0] for column in columns), width)

"""Blocks as plain lines, with nothing drawn: for screen readers and dumb terminals."""

from collections.abc import Sequence
from typing import assert_never

from rich.cells import cell_len
from rich.text import Text

from examfit.engine.plots.figures import Plot
from examfit.engine.plots.kinds import draw
from examfit.engine.text.blocks import (
    Block,
    Code,
    Formula,
    Listing,
    Paragraph,
    Quote,
    Rule,
    Span,
    Spans,
    Table,
)
from examfit.engine.text.files import Attachment, Picture
from examfit.tui.render.inline import styled, wrapped
from examfit.tui.render.layout import markers
from examfit.tui.render.palette import NO_COLOURS


def plain_lines(blocks: Sequence[Block], width: int) -> list[str]:
    lines: list[str] = []
    for block in blocks:
        lines += [""] if lines else []
        lines += _lines(block, max(width, 2))
    return lines


def _lines(block: Block, width: int) -> list[str]:
    match block:
        case Paragraph(spans):
            return _wrapped(styled(spans, NO_COLOURS, width), width)
        case Formula(latex):
            return _lines(Paragraph((Span(latex, "maths"),)), width)
        case Code(text):
            # The terminal wraps a long line itself, and a screen reader then hears it as one.
            return [f"    {line}".rstrip() for line in text.split("\n")]
        case Table():
            return _table(block, width)
        case Plot():
            return _wrapped(Text("\n".join(draw(block).description)), width)
        case Listing(items):
            return [
                (" " * len(marker) if number else marker) + line
                for marker, item in zip(markers(block, "-"), items, strict=True)
                for number, line in enumerate(plain_lines(item, width - len(marker)) or [""])
                if line or not number
            ]
        case Quote(blocks):
            return [f"> {line}".rstrip() for line in plain_lines(blocks, width - 2)]
        case Rule():
            return ["---"]
        case Picture() | Attachment():
            return _wrapped(Text(block.caption), width)
        case _:
            assert_never(block)


def _wrapped(text: Text, width: int) -> list[str]:
    return [line.plain for line in wrapped(text, width)]


def _cell(spans: Spans) -> str:
    return styled(spans, NO_COLOURS).plain


def _table(table: Table, width: int) -> list[str]:
    """Columns if they fit; else each row as a sentence that names the column of every cell."""
    head = [_cell(cell) for cell in table.head]
    rows = [[_cell(cell) for cell in row] for row in table.rows]
    sizes = [max(map(cell_len, column)) for column in zip(head, *rows, strict=True)]
    if sum(sizes) + 3 * (len(sizes) - 1) <= width or not rows:
        return [
            " | ".join(
                cell + " " * (size - cell_len(cell)) for cell, size in zip(row, sizes, strict=True)
            ).rstrip()
            for row in ([head, *rows] if any(head) else rows)
        ]
    sentences = (
        "; ".join(f"{name}: {cell}" if name else cell for name, cell in zip(head, row, strict=True))
        for row in rows
    )
    return _wrapped(Text("\n".join(sentences)), width)

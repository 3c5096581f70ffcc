"""Markdown as the plain data that templates/texts.typ sets."""

from collections.abc import Sequence
from typing import assert_never

from msgspec import Struct
from msgspec.structs import asdict, replace

from examfit.engine.plots.figures import Plot
from examfit.engine.plots.kinds import draw
from examfit.engine.plots.svg import PAPER, svg
from examfit.engine.text.blocks import (
    Align,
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
    read_blocks,
    read_label,
)
from examfit.engine.text.columns import decimal_points
from examfit.engine.text.files import Attachment, Picture
from examfit.engine.text.latex.parser import read_latex
from examfit.engine.text.latex.tree import LatexError, Row

Data = dict[str, object]

_PAGE_WIDTH = 105  # in digits, of a table that is set a little smaller to fit


class _Column(Struct, frozen=True):
    head: list[Data]
    cells: list[list[Data]]
    align: Align
    tails: list[str]  # in a column of numbers, what follows the whole part of each
    longest_word: int


def text(*markdowns: str) -> list[Data]:
    return [block for markdown in markdowns for block in _blocks(read_blocks(markdown))]


def label(markdown: str) -> list[Data]:
    return _blocks(read_label(markdown))


def _blocks(blocks: Sequence[Block]) -> list[Data]:
    return [_block(block) for block in blocks]


def _block(block: Block) -> Data:
    match block:
        case Paragraph(spans, heading):
            spans = tuple(replace(span, bold=span.bold or heading > 0) for span in spans)
            return {"type": "paragraph", "spans": _spans(spans)}
        case Formula(latex):
            row = _maths(latex)
            return _block(Code(latex, "")) if row is None else {"type": "formula", "row": row}
        case Code(source, language):
            return {"type": "code", "text": source, "language": language or None}
        case Table(head, rows, aligns):
            return {
                "type": "table",
                "has_head": any(head),
                "labels_rows": block.labels_rows,
                "groups": _groups(
                    [_column(*cells) for cells in zip(aligns, head, *rows, strict=True)]
                ),
            }
        case Listing(items, start):
            return {"type": "listing", "items": [_blocks(item) for item in items], "start": start}
        case Quote(inner):
            return {"type": "quote", "blocks": _blocks(inner)}
        case Plot():
            drawing = draw(block)
            words = "\n".join(drawing.description)
            if not drawing.marks:
                return _block(Paragraph((Span(words),)))
            return {"type": "plot", "svg": str(svg(drawing, PAPER)), "description": words}
        case Picture():
            return {"type": "picture", **asdict(block)}
        case Attachment():
            return _block(Paragraph((Span(block.caption, bold=True),)))
        case Rule():
            return {"type": "rule"}
        case _:
            assert_never(block)


def _maths(latex: str) -> Row | None:
    try:
        return read_latex(latex)
    except LatexError:
        return None


def _spans(spans: Spans) -> list[Data]:
    return [_span(span) for span in spans]


def _span(span: Span) -> Data:
    if span.kind != "maths":
        return asdict(span)
    row = _maths(span.text)
    return asdict(span) | ({"kind": "code"} if row is None else {"row": row})


def _column(align: Align | None, head: Spans, *cells: Spans) -> _Column:
    heading, *typed = ("".join(s.text for s in cell).replace("{,}", ",") for cell in (head, *cells))
    points = decimal_points(typed)
    return _Column(
        _spans(head),
        [_spans(cell) for cell in cells],
        align or ("right" if points else "left"),
        [cell[point:] for cell, point in zip(typed, points or (), strict=False)],
        max(map(len, " ".join([heading, *typed]).split()), default=0),
    )


def _groups(columns: list[_Column]) -> list[list[_Column]]:
    """A table that is too wide goes on below, with its first column again."""
    first, *rest = columns
    groups = [[first]]
    for column in rest:
        width = sum(other.longest_word + 2 for other in (*groups[-1], column))
        if width > _PAGE_WIDTH and groups[-1][1:]:
            groups.append([first])
        groups[-1].append(column)
    return groups

"""Markdown as plain text, for a spreadsheet or a field that takes no markup."""

from collections.abc import Callable, Sequence
from typing import assert_never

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
    Spans,
    Table,
    all_spans,
    leaves,
    read_blocks,
)
from examfit.engine.text.files import Attachment, Picture


def plain(markdown: str) -> str:
    """Without markup. Formulas stay `$LaTeX$`, and a plot becomes its description."""
    return _blocks(read_blocks(markdown), "\n\n").strip()


def running_text(markdown: str, maths: Callable[[str], str]) -> str:
    """The text on one line, without tables and plots. `maths` writes out each formula."""
    pieces = []
    for block in leaves(read_blocks(markdown)):
        match block:
            case Paragraph(spans):
                pieces.append(_spans(spans, maths))
            case Formula(latex):
                pieces.append(maths(latex))
            case Code(text):
                pieces.append(text)
            case Picture():
                pieces.append(block.caption)
    return " ".join(" ".join(pieces).split())


def has_plot(markdown: str) -> bool:
    return any(isinstance(block, Plot) for block in leaves(read_blocks(markdown)))


def has_maths(markdown: str) -> bool:
    return any(
        isinstance(block, Formula) or any(span.kind == "maths" for span in all_spans(block))
        for block in leaves(read_blocks(markdown))
    )


def _blocks(blocks: Sequence[Block], between: str) -> str:
    return between.join(filter(None, map(_block, blocks)))


def _block(block: Block) -> str:
    match block:
        case Paragraph(spans):
            return _spans(spans).rstrip()
        case Formula(latex):
            return f"$${latex}$$"
        case Code(text):
            return text
        case Table(head, rows):
            return "\n".join(" | ".join(map(_spans, row)) for row in (head, *rows))
        case Listing(items, start):
            return "\n".join(
                ("• " if start is None else f"{number}. ") + _blocks(item, "\n")
                for number, item in enumerate(items, start or 0)
            )
        case Quote(blocks):
            return _blocks(blocks, "\n\n")
        case Rule():
            return ""
        case Plot():
            return "\n".join(draw(block).description)
        case Picture():
            return block.caption
        case Attachment():
            return f"{block.caption}\n{block.content.decode().rstrip()}"
        case _:
            assert_never(block)


def _spans(spans: Spans, maths: Callable[[str], str] = "${}$".format) -> str:
    return "".join(maths(span.text) if span.kind == "maths" else span.text for span in spans)

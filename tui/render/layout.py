"""Blocks as lines of a given width."""

from collections.abc import Sequence
from typing import assert_never

from rich.text import Text

from examfit.engine.plots.figures import Plot
from examfit.engine.text.blocks import (
    Block,
    Code,
    Formula,
    Listing,
    Paragraph,
    Quote,
    Rule,
    Table,
)
from examfit.engine.text.files import Attachment, Picture
from examfit.i18n import _
from examfit.tui.render.inline import styled, wrapped
from examfit.tui.render.palette import Palette

_LEAST_WIDTH = 2  # one wide character


def block_lines(blocks: Sequence[Block], width: int, palette: Palette) -> list[Text]:
    lines: list[Text] = []
    for block in blocks:
        if lines:
            lines.append(Text())
        lines += _lines(block, max(width, _LEAST_WIDTH), palette)
    return lines


def markers(listing: Listing, bullet: str) -> list[str]:
    """What stands before each item, all of one width."""
    if listing.start is None:
        return [f"{bullet} "] * len(listing.items)
    numbers = range(listing.start, listing.start + len(listing.items))
    return [f"{number:>{len(str(numbers.stop - 1))}}. " for number in numbers]


def _lines(block: Block, width: int, palette: Palette) -> list[Text]:
    # Each kind is imported when it is met: the first question must not wait for the others.
    match block:
        case Paragraph():
            text = styled(block.spans, palette, width)
            if block.heading:
                text.stylize("bold underline")
            return wrapped(text, width)
        case Formula():
            from examfit.tui.render.display import display_lines

            return [Text(line) for line in display_lines(block.latex, width)]
        case Code():
            from examfit.tui.render.code import code_lines

            return code_lines(block, width, palette)
        case Table():
            from examfit.tui.render.tables import table_lines

            return table_lines(block, width, palette)
        case Plot():
            from examfit.tui.render.plots import plot_lines

            return plot_lines(block, width, palette)
        case Listing():
            return _listing(block, width, palette)
        case Quote():
            inner = block_lines(block.blocks, width - 2, palette)
            return [Text.assemble(("▎ ", palette.faint), line) for line in inner]
        case Rule():
            return [Text("─" * width, palette.faint)]
        case Picture() | Attachment():
            opens = _("{key} opens it").format(key=palette.open_key) if palette.open_key else ""
            return wrapped(Text.assemble(block.caption, " ", (opens, palette.faint)), width)
        case _:
            assert_never(block)


def _listing(listing: Listing, width: int, palette: Palette) -> list[Text]:
    lines = []
    for marker, item in zip(markers(listing, "•"), listing.items, strict=True):
        inner: list[Text] = []
        for block in item:
            if inner and not isinstance(block, Listing):
                inner.append(Text())
            inner += block_lines([block], width - len(marker), palette)
        for number, line in enumerate(inner or [Text()]):
            lines.append(Text.assemble(" " * len(marker) if number else marker, line))
    return lines

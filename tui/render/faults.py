"""What an author should put right before a student sees the text."""

import re
from collections.abc import Iterator, Sequence
from typing import assert_never

from examfit.engine.plots.figures import Plot
from examfit.engine.plots.kinds import shows_everything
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
    read_blocks,
)
from examfit.engine.text.files import Attachment, Picture
from examfit.engine.text.latex.parser import read_latex
from examfit.engine.text.latex.tree import LatexError
from examfit.i18n import _
from examfit.tui.render.display import broken
from examfit.tui.render.layout import markers
from examfit.tui.render.tables import fits

_ESCAPED_DOLLAR = re.compile(r"(?<!\\)((?:\\\\)*)\\\$")
# $5 and 5 $ are prices, unless something that only maths has stands close by.
_PRICE = re.compile(
    r"\$\d[\d.,']*[kKM]?(?![\w\\^]|[\d.,']*\s*[\\^=+<>])|(?<![^\s(])\d[\d.,']*\s?\$"
)
_PADDED = re.compile(r"\$(?:\s[^$]*|[^$]*\s)\$")


def text_problems(markdown: str, width: int) -> list[str]:
    # Once it is parsed, an escaped dollar looks like a stray one, so a look-alike takes its place.
    blocks = read_blocks(_ESCAPED_DOLLAR.sub(r"\1＄", markdown))
    return [problem.replace("＄", r"\$") for problem in dict.fromkeys(_problems(blocks, width))]


def _problems(blocks: Sequence[Block], width: int) -> Iterator[str]:
    for block in blocks:
        match block:
            case Paragraph(spans):
                yield from _in_spans(spans)
            case Formula(latex):
                yield from _in_maths(latex, width)
            case Table(head, rows):
                for cell in (cell for row in (head, *rows) for cell in row):
                    yield from _in_spans(cell)
                if not fits(block, width):
                    yield _("A table does not fit in {width} columns.").format(width=width)
            case Listing(items):
                for marker, item in zip(markers(block, "•"), items, strict=True):
                    yield from _problems(item, width - len(marker))
            case Quote(inner):
                yield from _problems(inner, width - 2)
            case Code(_text, "plot"):
                yield _("A block marked as a plot holds no plot, and shows as code.")
            case Plot():
                if not shows_everything(block):
                    yield _("A plot is empty, or has values that its axes cannot show.")
            case Code() | Rule() | Picture() | Attachment():
                pass
            case _:
                assert_never(block)


def _in_maths(latex: str, width: int | None) -> Iterator[str]:
    try:
        row = read_latex(latex)
    except LatexError as error:
        message = _("The formula “{formula}” cannot be shown. {cause}")
        yield message.format(formula=_excerpt(latex), cause=error)
        return
    if width is not None and broken(row, width) is None:
        message = _("The formula “{formula}” does not fit in {width} columns.")
        yield message.format(formula=_excerpt(latex), width=width)


def _in_spans(spans: Spans) -> Iterator[str]:
    for span in spans:
        if span.kind == "maths":
            yield from _in_maths(span.text, None)
    text = "".join(span.text if span.kind == "text" and not span.picture else "…" for span in spans)
    if "$" not in _PRICE.sub("", text):
        return
    if padded := _PADDED.search(text):
        message = _("“{text}” is not read as maths. Remove the spaces just inside the $ signs.")
        yield message.format(text=_excerpt(padded[0]))
    else:
        message = _("A $ in “{text}” opens no formula. Close it, or write \\$ for a dollar sign.")
        yield message.format(text=_excerpt(text[max(text.index("$") - 15, 0) :]))


def _excerpt(text: str) -> str:
    return text if len(text) <= 50 else text[:49] + "…"

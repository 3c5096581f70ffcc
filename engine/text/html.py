"""Markdown as HTML for Anki and Moodle. It fetches nothing, and formulas are left to MathJax.

Pictures and attachments are only named here. The export puts their files beside the text.
"""

import base64
import re
from collections.abc import Sequence
from html import escape
from itertools import groupby
from typing import assert_never

from examfit.engine.base.markup import Markup, joined, tag
from examfit.engine.plots.figures import Plot
from examfit.engine.plots.kinds import draw
from examfit.engine.plots.svg import EXPORT, svg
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
    read_blocks,
)
from examfit.engine.text.files import Attachment, Picture

# What MathJax would take for the start of a formula. It does not look across an element.
_DELIMITER = re.compile(r"\\(?=[(\[]|begin|(?:eq)?ref)|\$(?=\$)")
# What Anki (sound, LaTeX, typing, cloze) or Moodle (embedded answers, languages) would act on.
_COMMAND = re.compile(
    r"\[(?=sound:|anki:|latex\]|\$\$?\]|\[type:)|\{(?=\{c[0-9,]|[0-9]*:[A-Z]|#[0-9]|mlang)",
    re.IGNORECASE,
)
_CELL = "border:1px solid #999;padding:.2em .6em;"


def to_html(markdown: str) -> str:
    """One paragraph comes without its <p>, so that it fits into an option or a line."""
    return _COMMAND.sub(lambda mark: f"&#{ord(mark[0])};", _compact(read_blocks(markdown)))


def _compact(blocks: Sequence[Block]) -> Markup:
    match blocks:
        case [Paragraph(spans, heading=0)]:
            return _spans(spans)
    return Markup("\n".join(map(_block, blocks)))


def _block(block: Block) -> Markup:
    match block:
        case Paragraph(spans, heading):
            return tag(f"h{heading}" if heading else "p", _spans(spans))
        case Formula(latex):
            return tag("p", _text(rf"\[{' '.join(latex.split())}\]"))
        case Code(text, language):
            return tag("pre", tag("code", _text(text), class_=language and f"language-{language}"))
        case Table():
            return _table(block)
        case Listing(items, start):
            entries = (tag("li", _compact(item)) for item in items)
            return tag("ul", *entries) if start is None else tag("ol", *entries, start=str(start))
        case Quote(blocks):
            return tag("blockquote", *map(_block, blocks))
        case Rule():
            return Markup("<hr>")
        case Plot():
            return tag("p", _plot(block))
        case Picture():
            return tag("p", _image(block.name, block.description))
        case Attachment():
            return tag("p", tag("a", block.caption, href=block.name))
        case _:
            assert_never(block)


def _text(text: str) -> Markup:
    """Quotation marks stay, as Moodle's embedded answers give `#` and `&` a meaning."""
    return Markup(escape(text, quote=False))


def _spans(spans: Spans) -> Markup:
    pieces = []
    runs = groupby(spans, lambda span: (span.bold, span.italic, span.link))
    for (bold, italic, link), run in runs:
        piece = joined(*map(_span, run))
        piece = tag("em", piece) if italic else piece
        piece = tag("strong", piece) if bold else piece
        pieces.append(tag("a", piece, href=link) if link else piece)
    return joined(*pieces)


def _span(span: Span) -> Markup:
    if span.picture:
        return _image(span.picture.name, span.picture.description)
    match span.kind:
        case "text":
            text = _DELIMITER.sub(r"\g<0><span></span>", _text(span.text))
            return Markup(text.replace("\n", "<br>"))
        case "code":
            return tag("code", _text(span.text))
        case "maths":
            return _text(rf"\({' '.join(span.text.split())}\)")
        case "address":
            return Markup()


def _table(table: Table) -> Markup:
    styles = [_CELL + (f"text-align:{align}" if align else "") for align in table.aligns]

    def row(name: str, cells: Sequence[Spans]) -> Markup:
        return tag(
            "tr", *(tag(name, _spans(c), style=s) for c, s in zip(cells, styles, strict=True))
        )

    head = tag("thead", row("th", table.head))
    body = tag("tbody", *(row("td", cells) for cells in table.rows))
    return tag("table", head, body, style="border-collapse:collapse;margin:.6em 0")


def _plot(plot: Plot) -> Markup:
    drawing = draw(plot)
    words = " ".join(drawing.description)
    if not drawing.marks:
        return _span(Span(words))
    # The editors of Anki and Moodle keep an <img>, while they strip an <svg> element.
    source = "data:image/svg+xml;base64," + base64.b64encode(svg(drawing, EXPORT).encode()).decode()
    return _image(source, words)


def _image(source: str, words: str) -> Markup:
    return Markup(f'<img src="{source}" alt="{escape(words)}" style="max-width:100%">')

"""A Markdown text as typed blocks, which the screen, the paper, HTML and plain text lay out.

No string in a block holds a character that a terminal would obey.
"""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.base.characters import printable
from examfit.engine.pictures.names import NAME
from examfit.engine.plots.figures import Plot, read_plot
from examfit.engine.text.files import Attachment, File, Picture, read_attachment, texts_with_files
from examfit.engine.text.markdown import parser
from examfit.i18n import _

if TYPE_CHECKING:
    from markdown_it.token import Token

Align = Literal["left", "center", "right"]
# An address spells out where the link before it leads, for where nothing can be clicked.
SpanKind = Literal["text", "code", "maths", "address"]


class Span(Struct, frozen=True):
    text: str
    kind: SpanKind = "text"
    bold: bool = False
    italic: bool = False
    link: str = ""
    picture: Picture | None = None  # in a cell or an option. The text is then its caption.


Spans = tuple[Span, ...]


class Paragraph(Struct, frozen=True):
    spans: Spans
    heading: int = 0  # its level, from 1


class Formula(Struct, frozen=True):
    latex: str


class Code(Struct, frozen=True):
    text: str
    language: str


class Table(Struct, frozen=True):
    head: tuple[Spans, ...]
    rows: tuple[tuple[Spans, ...], ...]
    aligns: tuple[Align | None, ...]  # None where the author left it open

    @property
    def labels_rows(self) -> bool:
        """Whether the first column names the rows, as in a confusion matrix."""
        return any(self.head) and not self.head[0]


class Listing(Struct, frozen=True):
    items: tuple[tuple["Block", ...], ...]
    start: int | None  # None for bullets


class Quote(Struct, frozen=True):
    blocks: tuple["Block", ...]


class Rule(Struct, frozen=True):
    pass


Block = Paragraph | Formula | Code | Table | Listing | Quote | Rule | Plot | Picture | Attachment

_ALIGNS: dict[object, Align] = {
    "text-align:left": "left",
    "text-align:center": "center",
    "text-align:right": "right",
}
_SPACING = re.compile(r"[\t\n\u2028\u2029]")


def read_blocks(markdown: str) -> tuple[Block, ...]:
    return tuple(_blocks(iter(parser().parse(markdown))))


def read_label(markdown: str) -> tuple[Block, ...]:
    """An option or a title. On a single line, "> 0.5" is no quote and "1." is no list."""
    if "\n" in markdown.strip():
        return read_blocks(markdown)
    return (Paragraph(_spans(parser().parseInline(markdown.strip())[0].children or ())),)


def leaves(blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks in order, with lists and quotes replaced by what they hold."""
    for block in blocks:
        if isinstance(block, Listing):
            yield from leaves([inner for item in block.items for inner in item])
        elif isinstance(block, Quote):
            yield from leaves(block.blocks)
        else:
            yield block


def all_spans(block: Block) -> Spans:
    if isinstance(block, Table):
        return tuple(span for row in (block.head, *block.rows) for cell in row for span in cell)
    return block.spans if isinstance(block, Paragraph) else ()


def files_in(data: object) -> list[File]:
    """The pictures and attachments in a text, or in a variant or other plain data, each once."""
    found: list[File] = []
    for text in texts_with_files(data):
        for block in leaves(read_blocks(text)):
            found += [block] if isinstance(block, File) else []
            found += (span.picture for span in all_spans(block) if span.picture)
    return list({file.name: file for file in found}.values())


def one_line(text: str) -> str:
    return _SPACING.sub(" ", printable(text))


def _blocks(tokens: Iterator["Token"]) -> Iterator[Block]:
    """Consume tokens up to the one that closes the enclosing container."""
    for token in tokens:
        match token.type:
            case "paragraph_open":
                yield from _paragraph(_inline(tokens))
            case "heading_open":
                yield Paragraph(_spans(_inline(tokens)), heading=int(token.tag[1]))
            case "math_block":
                yield Formula(one_line(token.content).strip())
            case "fence" | "code_block":
                yield _fenced(token)
            case "table_open":
                yield _table(tokens)
            case "bullet_list_open":
                yield Listing(tuple(_items(tokens)), None)
            case "ordered_list_open":
                yield Listing(tuple(_items(tokens)), int(token.attrs.get("start", 1)))
            case "blockquote_open":
                yield Quote(tuple(_blocks(tokens)))
            case "hr":
                yield Rule()
            case _:
                return


def _inline(tokens: Iterator["Token"]) -> Sequence["Token"]:
    inline, _closing = next(tokens), next(tokens)
    return inline.children or ()


def _items(tokens: Iterator["Token"]) -> Iterator[tuple[Block, ...]]:
    while next(tokens).type == "list_item_open":
        yield tuple(_blocks(tokens))


def _paragraph(children: Sequence["Token"]) -> Iterator[Block]:
    """`$$…$$` and a picture stand on their own lines, also where no blank line sets them off."""
    spans: list[Span] = []
    for span, display in _walk(children):
        if display or span.picture:
            yield from _trimmed(spans)
            yield span.picture or Formula(span.text.strip())
            spans = []
        else:
            spans.append(span)
    yield from _trimmed(spans)


def _trimmed(spans: list[Span]) -> Iterator[Paragraph]:
    while spans and not spans[0].text.strip():
        del spans[0]
    if spans:
        yield Paragraph((replace(spans[0], text=spans[0].text.lstrip()), *spans[1:]))


def _spans(children: Sequence["Token"]) -> Spans:
    return tuple(span for span, _display in _walk(children))


def _walk(children: Sequence["Token"]) -> Iterator[tuple[Span, bool]]:
    """Each span, and whether it is display maths."""
    bold = italic = 0
    link = address = ""
    for token in children:
        kind: SpanKind = "text"
        text, picture = one_line(token.content), None
        match token.type:
            case "strong_open" | "strong_close":
                bold += token.nesting
            case "em_open" | "em_close":
                italic += token.nesting
            case "softbreak":
                text = " "
            case "hardbreak":
                text = "\n"
            case "code_inline":
                kind = "code"
            case "math_inline" | "math_inline_double":
                kind = "maths"
            case "link_open":
                link = one_line(str(token.attrs["href"]))
                address = f" ({link})" if link and token.markup != "autolink" else ""
            case "link_close":
                text, kind, link = address, "address", ""
            case "image" if NAME.fullmatch(name := str(token.attrs["src"])):
                words = "".join(span.text for span in _spans(token.children or ()))
                text = (picture := Picture(name, one_line(words).strip())).caption
            case "image":  # stored before pictures travelled with their bank
                name = text or one_line(str(token.attrs["src"]))[:60]
                text = _("[image: {name}]").format(name=name)
        if text:
            yield (
                Span(text, kind, bold > 0, italic > 0, link, picture),
                token.type == "math_inline_double",
            )


def _fenced(token: "Token") -> Code | Plot | Attachment:
    language = one_line(token.info).strip().partition(" ")[0]
    if language == "attachment" and (attachment := read_attachment(token.content)):
        return attachment
    plot = read_plot(token.content) if language == "plot" else None
    if plot is None:
        return Code(printable(token.content).rstrip("\n").expandtabs(4), language)
    return replace(
        plot,
        title=one_line(plot.title),
        x_label=one_line(plot.x_label),
        y_label=one_line(plot.y_label),
        series=tuple(replace(series, label=one_line(series.label)) for series in plot.series),
        boxes=tuple(replace(box, label=one_line(box.label)) for box in plot.boxes),
    )


def _table(tokens: Iterator["Token"]) -> Table:
    rows: list[list[Spans]] = []
    aligns: list[Align | None] = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "th_open":
            aligns.append(_ALIGNS.get(token.attrs.get("style")))
        elif token.type == "inline":
            rows[-1].append(_spans(token.children or ()))
    return Table(tuple(rows[0]), tuple(map(tuple, rows[1:])), tuple(aligns))

"""Values as Markdown, in the notation of a language and of the place where they stand."""

import math
import re
from decimal import Decimal
from typing import Literal, NamedTuple

import msgspec

from examfit.engine.expressions.functions.library import label
from examfit.engine.expressions.rows import as_table, is_data
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.expressions.values import (
    Attached,
    Chart,
    Fixed,
    Listing,
    Matrix,
    Phrase,
    Record,
    Styled,
    Table,
    Value,
    Verbatim,
    Words,
    is_number,
)
from examfit.engine.plots.figures import Plot
from examfit.engine.text.files import Attachment
from examfit.engine.text.markdown import escape
from examfit.i18n import Lang, _, numbers

Context = Literal["text", "maths", "code", "formula"]


class Style(NamedTuple):
    """The language and the surroundings in which a value is shown."""

    lang: Lang
    context: Context = "text"
    # Show every digit, because a key is computed from what is shown.
    exact: bool = False

    @property
    def for_machines(self) -> bool:
        return self.context in ("code", "formula")


def show(value: Value, style: Style) -> str:
    """The value as Markdown."""
    match value:
        case bool():
            if style.for_machines:
                return str(value)
            return label("yes" if value else "no").say(style.lang)
        case int() | float():
            text = _number(value, style)
            return f"({text})" if style.context == "formula" and value < 0 else text
        case None:
            return "NA"
        case Verbatim() if style.context == "text":
            return escape(value)
        case str():
            return str(value)
        case Words():
            return value.say(style.lang)
        case Matrix() if not style.for_machines:
            return _matrix(value, style)
        case list() if is_data(value):
            return _table(as_table(value), style)
        case list():
            return _list(value, style)
        case Styled():
            return _styled(value, style)
        case Phrase(pieces, None):
            return _separated([show(piece, style) for piece in pieces], pieces, style)
        case Phrase(pieces, separator):
            return show(separator, style).join(show(piece, style) for piece in pieces)
        case Table():
            return _table(value, style)
        case Attached(stem, table):
            header = tuple(str(_cell(name, style)) for name in table.header)
            rows = tuple(tuple(_cell(cell, style) for cell in row) for row in table.rows)
            return Attachment(stem, header, rows).markdown()
        case Listing(text):
            return text if style.context == "code" else f"```text\n{text}\n```"
        case Chart(fields):
            return msgspec.convert(_in_language(fields, style), Plot).markdown()
        case Record():
            return show(value.shown, style)
    raise ExpressionError(
        _("A record cannot be shown as a whole."),
        _("Show one of its fields: {names}.").format(names=", ".join(value or ())),
    )


def _number(value: float, style: Style) -> str:
    lang: Lang = "en" if style.for_machines else style.lang
    if isinstance(value, Fixed):
        text = numbers.fixed(value, value.decimals, lang)
    else:
        text = numbers.short(value, _decimals(value, style), lang)
    return text.replace(",", "{,}") if style.context == "maths" else text


def _decimals(value: float, style: Style) -> int:
    if isinstance(value, int) or not value:
        return 0
    needed = max(0, -int(Decimal(f"{value:.12g}").as_tuple().exponent))
    if style.exact or style.context == "formula" or needed <= 6:
        return needed
    return max(4, 2 - math.floor(math.log10(abs(value))))


def _styled(value: Styled, style: Style) -> str:
    text = _number(value.number, style)
    if value.style == "percent":
        space = " " if style.lang == "de" else ""
        return text + (r"\%" if style.context == "maths" else f"{space}%")
    negative = text.startswith("-")
    if value.style == "paren":
        return f"({text})" if negative else text
    minus = "−" if style.context == "text" else "-"
    return f"{minus} {text[1:]}" if negative else f"+ {text}"


def _separated(texts: list[str], items: list[Value], style: Style) -> str:
    commas = style.lang == "de" and not style.for_machines and any("," in text for text in texts)
    numeric = not all(isinstance(item, str | Words) for item in items)
    return ("; " if commas and numeric else ", ").join(texts)


def _list(items: list[Value], style: Style) -> str:
    texts = [show(item, style) for item in items]
    worded = [isinstance(item, str | Words) for item in items]
    if style.for_machines:
        quoted = (repr(text) if word else text for text, word in zip(texts, worded, strict=True))
        return f"[{', '.join(quoted)}]"
    text = _separated(texts, items, style)
    return text if items and all(worded) else f"({text})"


def _matrix(matrix: Matrix, style: Style) -> str:
    in_maths = style._replace(context="maths")
    rows = (row if isinstance(row, list) else [row] for row in matrix)
    cells = r" \\ ".join(" & ".join(show(cell, in_maths) for cell in row) for row in rows)
    latex = rf"\begin{{pmatrix}} {cells} \end{{pmatrix}}"
    return latex if style.context == "maths" else f"$${latex}$$"


def _table(table: Table, style: Style) -> str:
    def line(cells: list[Value]) -> str:
        texts = (" ".join(show(cell, style).split()) for cell in cells)
        return "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", text) for text in texts) + " |"

    rule = [
        "--:"
        if any(is_number(row[i]) or isinstance(row[i], Styled) for row in table.rows)
        else ":--"
        for i in range(len(table.header))
    ]
    return "\n".join([line(table.header), line(list(rule)), *map(line, table.rows)])


def _cell(value: Value, style: Style) -> str | float | None:
    if isinstance(value, float):
        return float(f"{value:.15g}")
    return value if isinstance(value, int | None) else show(value, style._replace(context="code"))


def _in_language(value: Value, style: Style, name: str = "") -> Value:
    if name == "title" or name.endswith("label"):
        return str(value) if isinstance(value, Verbatim) else show(value, style)
    if isinstance(value, dict):
        return {key: _in_language(item, style, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_in_language(item, style) for item in value]
    return float(f"{value:.6g}") if is_number(value) and not isinstance(value, bool) else value

"""The header and the rows of a CSV file, as a spreadsheet saves it in German or English."""

import csv
import io
import re
from typing import NamedTuple

from bs4 import UnicodeDammit

from examfit.engine.base.bank_folder import UnusableFile
from examfit.engine.base.characters import printable
from examfit.engine.expressions.values import MAX_ITEMS
from examfit.i18n import _

MAX_ROWS, MAX_CELLS = MAX_ITEMS, 200_000
_EXCEL_SEPARATOR = re.compile(r'\A"?sep=(.)"?[;,\t]*$', re.MULTILINE)
_DIGITS = re.compile(r"[-+]?[\d.,']*\d")
_SUMS = re.compile(r"(grand )?totals?|sum|summe|gesamt(summe|ergebnis)?", re.IGNORECASE)


class CsvRow(NamedTuple):
    number: int
    cells: list[str]


class CsvFile(NamedTuple):
    header: list[str]
    rows: list[CsvRow]  # each as wide as the header
    separator: str


def fault(line: int, message: str, suggestion: str) -> UnusableFile:
    return UnusableFile(_("Line {line}: {fault}").format(line=line, fault=message), suggestion)


def read_sheet(content: bytes) -> CsvFile:
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    text = re.sub(r"\r\n?", "\n", decoded or "") if content else ""
    if "\0" in text:
        raise UnusableFile(_("This is not a CSV file."), _("Save it as “CSV UTF-8”."))
    stated = _EXCEL_SEPARATOR.match(text)
    separator = stated[1] if stated else _separator(text)
    lines = _lines(text[stated.end() if stated else 0 :], separator)
    # A title above the table fills only its first cell.
    start = next((i for i, line in enumerate(lines[:10]) if any(line.cells[1:])), 0)
    if len(lines) - start < 2:
        advice = _("Write the names of the columns in the first line, and the rows below.")
        raise UnusableFile(_("The table has no rows."), advice)
    head, *rows = lines[start:]
    if len(rows) > MAX_ROWS or len(rows) * len(head.cells) > MAX_CELLS:
        message = _("A table may have at most {rows} rows and {cells} cells.")
        raise UnusableFile(message.format(rows=MAX_ROWS, cells=MAX_CELLS), _("Make it smaller."))
    for row in rows:
        _check_width(row, head)
        if set(row.cells) <= {"", "-", "–"}:
            raise fault(row.number, _("This row holds no values."), _("Remove it."))
    if _SUMS.fullmatch(rows[-1].cells[0].rstrip(":")):
        message = _("This row holds totals, which would count as a case.")
        raise fault(rows[-1].number, message, _("Remove it."))
    return _named(head, rows, separator)


def _separator(text: str) -> str:
    """The first of tab, semicolon and comma that splits most lines."""
    lines = [line for line in re.sub(r'"[^"]*"', "x", text[:100_000]).split("\n") if line.strip()]
    if lines and "," not in lines[0] and all(_DIGITS.fullmatch(n.strip()) for n in lines[1:]):
        return ";"  # a single column, whose commas belong to its numbers
    return next((mark for mark in "\t;" if 2 * sum(mark in n for n in lines) > len(lines)), ",")


def _lines(text: str, separator: str) -> list[CsvRow]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    lines, number = [], 1
    try:
        for written in reader:
            if any(cells := [printable(" ".join(cell.split())) for cell in written]):
                lines.append(CsvRow(number, cells))
            number = reader.line_num + 1
    except csv.Error:
        message = _("A quoted cell does not end where it should.")
        raise fault(
            number, message, _('Inside a cell, write a quotation mark twice: "".')
        ) from None
    return lines


def _check_width(row: CsvRow, head: CsvRow) -> None:
    width = max(i for i, name in enumerate(head.cells, 1) if name)
    if len(row.cells) < width or any(row.cells[width:]):
        message = _("This row has {count} cells, and the header has {width}.")
        advice = _("Remove notes, and put a cell that holds the separator in quotes.")
        raise fault(row.number, message.format(count=len(row.cells), width=width), advice)


def _named(head: CsvRow, rows: list[CsvRow], separator: str) -> CsvFile:
    """Without the columns that have neither a name nor values."""
    names: dict[str, int] = {}
    if all(_DIGITS.fullmatch(name) for name in head.cells if name):
        advice = _("Write the names of the columns in the first line, and the rows below.")
        raise fault(head.number, _("The columns have no names."), advice)
    for i, name in enumerate(head.cells):
        if not name and not any(any(row.cells[i : i + 1]) for row in rows):
            continue
        name = name or ("row" if i == 0 else "")  # R and pandas leave their row labels unnamed
        if not name or name in names:
            message = _("Column {number} has no name of its own.").format(number=i + 1)
            raise fault(head.number, message, _("Give each column a different name."))
        names[name] = i
    kept = [CsvRow(row.number, [row.cells[i] for i in names.values()]) for row in rows]
    return CsvFile(list(names), kept, separator)

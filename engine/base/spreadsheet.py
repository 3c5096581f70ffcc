"""CSV that opens rightly, and harmlessly, with a double click in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from math import isfinite
from pathlib import Path

from examfit.engine.base.characters import printable
from examfit.engine.base.files import replacing
from examfit.i18n import active
from examfit.i18n.numbers import short

Cell = str | int | float | None


def write_csv(
    path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]], *, tabs: bool = False
) -> None:
    """Write a table. Pass numbers as numbers, since a text such as "-1" is kept as text.

    A German Excel splits at semicolons and reads 2.5 as a date, so the separator and the decimal
    mark follow the language. The byte-order mark tells Excel that the file is UTF-8.
    """
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        separator = "\t" if tabs else ";" if active() == "de" else ","
        # Quoting every cell keeps it whole, whichever separator the spreadsheet splits at.
        writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_ALL)
        writer.writerow(map(_cell, header))
        writer.writerows(map(_cell, row) for row in rows)


def standard_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """For pandas and R, which expect commas and decimal points in every language."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in (header, *rows)
    )
    return text.getvalue().encode()


def _cell(value: Cell) -> str:
    if isinstance(value, str):
        text = printable(value)
        # A spreadsheet runs a cell that starts like a formula; the apostrophe keeps it text.
        return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
    if isinstance(value, float):
        return short(value, 6) if isfinite(value) else ""
    return "" if value is None else str(value)

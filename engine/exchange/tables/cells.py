"""The rows of a CSV or TSV file, whichever program saved it."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from examfit.engine.base.errors import InputError
from examfit.engine.exchange.from_html import clean
from examfit.engine.exchange.options import Reading
from examfit.i18n import _

TextFormat = Literal["table", "gift", "aiken"]

SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
# Excel's `sep=;`, and the settings that open Anki's text exports.
_SETTING = re.compile(
    r"(?:\"?(sep)=(.)\"?|#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*))"
    r"[;,\t]*\n"
)
# A spreadsheet shows '=1+1 as text; the apostrophe is not part of it.
_GUARD = re.compile(r"^'(?=\s*[=+\-@＝＋－＠])")


class Dialect(Struct, frozen=True):
    """What the user says of a file. Whatever is None is worked out."""

    separator: str | None = None
    encoding: str | None = None
    header: bool | None = None
    columns: tuple[str, ...] = ()  # headings, in place of the table's own
    key: Reading | None = None
    html: bool | None = None
    format: TextFormat | None = None


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]
    is_broken: bool = False  # by its quotation marks; its one cell is then the whole line

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


class Table(Struct, frozen=True):
    rows: list[Row]  # without the empty ones
    separator: str
    settings: dict[str, str]

    @property
    def is_from_anki(self) -> bool:
        return bool(self.settings.keys() - {"separator"})

    @property
    def named_columns(self) -> tuple[str, ...]:
        named = self.settings.get("columns")
        return tuple(name.strip(' "') for name in named.split(self.separator)) if named else ()


def has_settings(text: str) -> bool:
    return bool(_SETTING.match(text))


def read_table(path: Path, text: str, dialect: Dialect) -> Table:
    settings, position = {}, 0
    while setting := _SETTING.match(text, position):
        settings[setting[3] or "separator"] = (
            setting[2] or setting[4].rstrip(";,\t") or setting[4][:1]
        )
        position = setting.end()
    # Blank lines stand in for the settings, so that line numbers stay true.
    text = "\n" * text.count("\n", 0, position) + text[position:]
    named = dialect.separator or settings.get("separator", "")
    separator = SEPARATORS.get(named.strip().lower()) or (named if len(named) == 1 else None)
    if not separator and re.match(f"(?:{'|'.join(SEPARATORS)}).*\\w", named.strip().lower()):
        message = _("{file}: More text follows the setting #separator. Give it a line of its own.")
        raise InputError(message.format(file=path))
    separator = separator or _separator(path, text)
    return Table(_rows(path, text, separator), separator, settings)


def _rows(path: Path, text: str, separator: str) -> list[Row]:
    try:
        return _parsed(path, text, separator, quoted=True)
    except InputError:
        if separator != "\t":
            raise
        # Many programs write TSV with no quoting at all, so a quote there may be just text.
        return _parsed(path, text, separator, quoted=False)


def _parsed(path: Path, text: str, separator: str, *, quoted: bool) -> list[Row]:
    quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    if quoted:
        text = _without_space_after_quotes(text, separator)
    lines = text.split("\n")
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
    )
    rows: list[Row] = []
    while (line := reader.line_num + 1) <= len(lines):
        try:
            cells = next(reader, None)
        except csv.Error as error:
            # With its quotes in pairs, the fault stays within its line.
            if (
                separator != "\t"
                and reader.line_num == line
                and lines[line - 1].count('"') % 2 == 0
            ):
                rows.append(Row(line, (clean(lines[line - 1]),), is_broken=True))
                continue
            message = _(
                "{file}:{line}: A quoted cell does not end where it should ({reason}). "
                'Inside a cell, write a quotation mark twice: "".'
            )
            raise InputError(message.format(file=path, line=line, reason=error)) from error
        if cells is None:
            break
        if any(map(str.strip, cells)):
            rows.append(Row(line, tuple(_GUARD.sub("", clean(c).strip()) for c in cells)))
    return rows


def _without_space_after_quotes(text: str, separator: str) -> str:
    """People type `"a" , "b" `, and the strict reader stops at the space."""
    mark = re.escape(separator)
    return re.sub(rf'(?m)((?:^|{mark}) *+"(?:[^"]|"")*+")(?: +(?={mark}|$))?', r"\1", text)


def _separator(path: Path, text: str) -> str:
    if path.suffix.lower() == ".tsv" and "\t" in text:
        return "\t"
    sample = text if len(text) < 100_000 else text[: text.rfind("\n", 0, 100_000) + 1]
    ranked = sorted(((_fit(sample, mark), mark) for mark in "\t;,"), reverse=True)
    (best, mark), (second, rival) = ranked[:2]
    if _fit(sample, "|")[0] > max(best[0], 0.9):  # a bar is also common in formulas
        return "|"
    if path.suffix.lower() == ".txt" and mark != "\t" and 0 < best[0] <= 0.5:
        message = _(
            "{file} is not a table, GIFT or Aiken: its lines have no columns in common. "
            "If it is one of these, give --separator or --format."
        )
        raise InputError(message.format(file=path))
    if best == second and best[0]:
        message = _("{file}: Both {one} and {other} could separate the columns. Give --separator.")
        raise InputError(message.format(file=path, one=repr(mark), other=repr(rival)))
    return mark


def _fit(text: str, mark: str) -> tuple[float, bool, float]:
    """How much `mark` looks like the separator: greater is likelier."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows += filter(any, csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0, False, 0
    # Its rows are of one width. Failing that: nobody types a tab into a cell, and a comma or
    # semicolon within a cell has a space after it or digits around it.
    in_prose = len(re.findall(rf"{mark} |(?<=\d){mark}(?=\d)", text)) / text.count(mark)
    return max(widths.values()) / len(rows), mark == "\t", -in_prose

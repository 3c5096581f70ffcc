"""The rows of a CSV or TSV file, whichever program saved it."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from bs4 import UnicodeDammit
from msgspec import Struct

from examfit.engine.base.errors import InputError
from examfit.engine.exchange import limits
from examfit.engine.exchange.from_html import clean
from examfit.engine.exchange.losses import Losses
from examfit.i18n import _

SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}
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


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


class Table(Struct, frozen=True):
    rows: list[Row]  # without the empty ones
    separator: str
    settings: dict[str, str]


def read_table(path: Path, dialect: Dialect, losses: Losses) -> Table:
    text = re.sub(r"\r\n?", "\n", _decoded(path, dialect.encoding, losses))
    settings, position = {}, 0
    while setting := _SETTING.match(text, position):
        settings[setting[3] or "separator"] = setting[2] or setting[4]
        position = setting.end()
    # Blank lines stand in for the settings, so that line numbers stay true.
    text = "\n" * text.count("\n", 0, position) + text[position:]
    named = dialect.separator or settings.get("separator", "")
    separator = SEPARATORS.get(named.strip().lower()) or (named if len(named) == 1 else None)
    separator = separator or _separator(path, text)
    return Table(_rows(path, text, separator), separator, settings)


def _decoded(path: Path, encoding: str | None, losses: Losses) -> str:
    data = limits.read_limited(path, limits.MAX_TABLE_BYTES)
    tried = [encoding] if encoding else ["utf-8", "windows-1252"]
    guess = UnicodeDammit(data, user_encodings=tried)
    text, used = guess.unicode_markup or "", str(guess.original_encoding)
    if data and ("\0" in text or not (used in map(str.lower, tried) or used.startswith("utf"))):
        message = _("{file} is not text in {encoding}. Save it as “CSV UTF-8”, or give --encoding.")
        raise InputError(message.format(file=path, encoding=encoding or "UTF-8"))
    if not encoding and used == "windows-1252":
        losses.add("", _("Read as Windows-1252. If letters look wrong, give --encoding."))
    return text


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
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
    )
    rows, line = [], 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                rows.append(Row(line, tuple(_GUARD.sub("", clean(c).strip()) for c in cells)))
            line = reader.line_num + 1
    except csv.Error as error:
        message = _(
            "{file}:{line}: A quoted cell does not end where it should ({reason}). "
            'Inside a cell, write a quotation mark twice: "".'
        )
        raise InputError(message.format(file=path, line=line, reason=error)) from error
    return rows


def _separator(path: Path, text: str) -> str:
    if path.suffix.lower() == ".tsv" and "\t" in text:
        return "\t"
    sample = text if len(text) < 100_000 else text[: text.rfind("\n", 0, 100_000) + 1]
    ranked = sorted(((_fit(sample, mark), mark) for mark in "\t;,"), reverse=True)
    (best, mark), (second, rival) = ranked[:2]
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

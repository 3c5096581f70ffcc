"""What the cells of a CSV file mean: numbers in either notation, truth values, texts or gaps."""

import math
import re
from typing import NamedTuple

from examfit.engine.banks.data.rows import CsvFile, fault
from examfit.i18n import _

Cell = bool | int | float | str | None

_MISSING = ("", "NA", "#N/A", "#NV")
_MISSING_NUMBER = ("n/a", "na", "nan", "null", "?", "-", "–", ".")
_TRUTHS = {"true": True, "wahr": True, "false": False, "falsch": False}
# By the decimal mark. The other mark, an apostrophe or a space may group the thousands.
_NOTATIONS = {
    mark: re.compile(
        rf"[-+−]?(?=[{mark}]?[0-9])(?:[1-9][0-9]{{0,2}}(?:[{other}'’ ][0-9]{{3}})+|[0-9]{{0,30}})"
        rf"(?:[{mark}][0-9]*)?(?:[eE][-+]?[0-9]{{1,2}})?"
    )
    for mark, other in (".,", ",.")
}


class _Written(NamedTuple):
    """A cell, and the number that it is under each decimal mark that fits."""

    line: int
    text: str
    readings: dict[str, float]


def read_columns(sheet: CsvFile) -> dict[str, list[Cell]]:
    written = {
        name: [_Written(row.number, row.cells[i], _readings(row.cells[i])) for row in sheet.rows]
        for i, name in enumerate(sheet.header)
    }
    marks = {name: _marks(cells) for name, cells in written.items() if _is_numeric(name, cells)}
    in_file = {mark for each in marks.values() for mark in each}
    columns: dict[str, list[Cell]] = {}
    for name, cells in written.items():
        if name in marks:
            known = set(marks[name]) or in_file
            columns[name] = [_number(name, cell, known, sheet.separator) for cell in cells]
            continue
        texts = [None if cell.text in _MISSING else cell.text for cell in cells]
        is_truth = all(text.lower() in _TRUTHS for text in texts if text)
        columns[name] = [_TRUTHS[text.lower()] if text and is_truth else text for text in texts]
    return columns


def _readings(text: str) -> dict[str, float]:
    readings: dict[str, float] = {}
    for mark, notation in _NOTATIONS.items():
        if notation.fullmatch(text):
            plain = re.sub(rf"[^-+0-9eE{mark}]", "", text.replace("−", "-")).replace(mark, ".")
            number = int(plain) if plain.lstrip("+-").isdigit() else float(plain)
            readings |= {mark: number} if math.isfinite(number) else {}
    return readings


def _is_numeric(name: str, cells: list[_Written]) -> bool:
    """A text among numbers is a fault, or it would turn the whole column into categories."""
    filled = [c for c in cells if c.text not in _MISSING and c.text.lower() not in _MISSING_NUMBER]
    texts = [cell for cell in filled if not cell.readings]
    if texts and 2 * len(texts) < len(filled):
        message = _("`{text}` stands among the numbers of the column `{name}`.")
        advice = _("Correct or empty the cell, or remove the column.")
        raise fault(texts[0].line, message.format(text=texts[0].text[:40], name=name), advice)
    return bool(filled) and not texts


def _marks(cells: list[_Written]) -> dict[str, _Written]:
    """The decimal marks that these cells prove, each with a cell that does."""
    marks = {next(iter(c.readings)): c for c in reversed(cells) if len(c.readings) == 1}
    if len(marks) > 1:
        first, second = sorted(marks.values(), key=lambda cell: cell.line)
        message = _("`{one}` and `{other}` in the same column have different decimal marks.")
        advice = _("Write all numbers in one way.")
        raise fault(second.line, message.format(one=first.text, other=second.text), advice)
    return marks


def _number(name: str, cell: _Written, marks: set[str], separator: str) -> float | None:
    if len(set(cell.readings.values())) < 2:
        return next(iter(cell.readings.values()), None)
    if len(marks) == 1:
        return cell.readings[next(iter(marks))]
    if separator == "," and "." in cell.text:  # the standard form of CSV
        return cell.readings["."]
    message = _("In `{text}` (column `{name}`), the mark may set off decimals or thousands.")
    advice = _("Save the column without thousands marks, or with one more decimal.")
    raise fault(cell.line, message.format(text=cell.text, name=name), advice)

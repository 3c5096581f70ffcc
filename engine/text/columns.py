"""Columns of numbers, which line up at the decimal mark."""

import re
from collections.abc import Sequence

from examfit.i18n import active

_NUMBER = re.compile(
    r"(?P<digits>[<>≤≥≈(]?\s?[-+−±]?(?:\d[\d.,'’\s]*|[.,]\d*)?\d)(?:e[-+−]?\d+)?\)?\s?(?:%|\*{1,3})?"
)
_BLANK = re.compile(r"[\W_]*|\(?[A-Za-z]\)?")  # an empty cell, a dash, or a gap to fill in


def decimal_points(cells: Sequence[str]) -> list[int] | None:
    """For each cell, where its whole part ends; None unless this is a column of numbers."""
    mark = "," if active() == "de" else "."
    points = []
    numbers = 0
    for cell in cells:
        if number := _NUMBER.fullmatch(cell):
            digits = number["digits"]
            points.append(digits.rindex(mark) if mark in digits else len(digits))
            numbers += 1
        elif _BLANK.fullmatch(cell):
            points.append(len(cell))
        else:
            return None
    return points if numbers else None

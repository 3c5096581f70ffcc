"""A number of points in words, for screen and paper."""

from examfit.i18n import ngettext
from examfit.i18n.numbers import short


def points_text(points: float) -> str:
    said = ngettext("{count} point", "{count} points", 1 if round(points, 2) == 1 else 2)
    return said.format(count=short(points, 2))

"""From points to a grade.

Swiss: 1 + 5 x the share of points, to the nearest tenth with halves up; 4.0 passes.
German: 4.0 from 50 %, one step better for each further 5 %, and 5.0 below.
Percent: to one decimal. A blueprint's own thresholds replace the scale.
"""

from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal

from msgspec import Struct

from examfit.engine.model.entries import Scale
from examfit.i18n import _
from examfit.i18n.numbers import fixed, short

Thresholds = tuple[tuple[float, str], ...]

_TENTH = Decimal("0.1")
_GERMAN = (
    *zip(range(95, 45, -5), (1.0, 1.3, 1.7, 2.0, 2.3, 2.7, 3.0, 3.3, 3.7, 4.0), strict=True),
    (0, 5.0),
)


class Grade(Struct, frozen=True):
    """An exam's grade on its scale. `str(grade)` shows it in the active language."""

    scale: Scale | None  # None for a blueprint's own thresholds
    value: float | str | None  # None below the lowest own threshold
    passed: bool | None = None  # None where the scale has no pass mark

    def __str__(self) -> str:
        if self.value is None:
            return _("not passed")
        if isinstance(self.value, str):
            return self.value
        return f"{short(self.value, 1)} %" if self.scale == "percent" else fixed(self.value, 1)


class Step(Struct, frozen=True):
    """A row of the grade table: the least that earns this grade."""

    percent: float
    points: float  # rounded up to a hundredth
    grade: Grade


def grade(points: float, max_points: float, scale: Scale, thresholds: Thresholds = ()) -> Grade:
    """The grade that these points earn, by the thresholds if there are any, else on the scale."""
    percent = _exact(100 * points / max_points if max_points else 0)
    if thresholds:
        reached = [step for step in thresholds if percent >= _exact(step[0])]
        return Grade(None, max(reached)[1]) if reached else Grade(None, None, passed=False)
    if scale == "swiss":
        value = float((1 + percent / 20).quantize(_TENTH, ROUND_HALF_UP))
        return Grade(scale, value, passed=value >= 4)
    if scale == "german":
        value = next(value for least, value in _GERMAN if percent >= least)
        return Grade(scale, value, passed=value <= 4)
    return Grade(scale, float(percent.quantize(_TENTH, ROUND_HALF_UP)))


def grade_table(max_points: float, scale: Scale, thresholds: Thresholds = ()) -> tuple[Step, ...]:
    """Each grade, best first: 51 rows for Swiss, 11 for German, and tens for percent."""
    percents: list[float]
    if thresholds:
        percents = sorted({least for least, _name in thresholds} | {0}, reverse=True)
    elif scale == "swiss":
        # A tenth of a grade is 2 %, and rounding reaches it from half a step below.
        percents = [*range(99, 0, -2), 0]
    elif scale == "german":
        percents = [least for least, _value in _GERMAN]
    else:
        percents = [*range(100, -1, -10)]
    return tuple(
        Step(
            percent,
            float(_exact(max_points * percent / 100).quantize(Decimal("0.01"), ROUND_CEILING)),
            grade(percent, 100, scale, thresholds),
        )
        for percent in percents
    )


def _exact(value: float) -> Decimal:
    # Thirds of points sum to 49.99999999999999 %, which has to pass.
    return Decimal(f"{value:.9f}")

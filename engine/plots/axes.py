"""The ranges and round ticks of a plot, for the screen and for paper."""

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from examfit.engine.plots.figures import Box, Plot, Series
from examfit.i18n.numbers import fixed, short

_LARGEST = 1e100  # keeps every difference and ratio finite
_MARGIN = 0.03


class Tick(Struct, frozen=True):
    value: float
    label: str


class Axis(Struct, frozen=True):
    low: float
    high: float
    ticks: tuple[Tick, ...]
    log: bool = False  # then `low` and `high` are exponents

    def share(self, value: float) -> float:
        """How far along the axis `value` lies, from 0 to 1."""
        return ((math.log10(value) if self.log else value) - self.low) / (self.high - self.low)


def _placeable(value: float, log: bool) -> bool:
    return (1 / _LARGEST if log else -_LARGEST) < value < _LARGEST


def points(plot: Plot, series: Series) -> list[tuple[float, float]]:
    """The points that have a place on the axes."""
    pairs = zip(series.x, series.y, strict=False)
    return [(x, y) for x, y in pairs if _placeable(x, plot.log_x) and _placeable(y, False)]


def box_values(box: Box) -> tuple[float, ...]:
    return (box.low, box.q1, box.median, box.q3, box.high, *box.outliers)


def drawable(plot: Plot) -> bool:
    if plot.boxes:
        return all(_placeable(x, plot.log_x) for box in plot.boxes for x in box_values(box))
    return any(points(plot, series) for series in plot.series)


def bar_places(plot: Plot) -> list[float]:
    bars = (series for series in plot.series if series.kind == "bars")
    return sorted({x for series in bars for x, _y in points(plot, series)})


def bar_pitch(plot: Plot, axis: Axis) -> float:
    """The share of the axis from one group of bars to the next."""
    places = [axis.share(x) for x in bar_places(plot)]
    return min((right - left for left, right in pairwise(places)), default=0.3)


def x_axis(plot: Plot, most_ticks: int) -> Axis:
    if plot.boxes:
        values = [x for box in plot.boxes for x in box_values(box)]
    else:
        values = [x for series in plot.series for x, _y in points(plot, series)]
    scale = math.log10 if plot.log_x else float
    low, high = _spread([scale(value) for value in values])
    bars = bar_places(plot)
    pitch = min((scale(right) - scale(left) for left, right in pairwise(bars)), default=0)
    margin = max((high - low) * _MARGIN, pitch * 0.6)
    low, high = low - margin, high + margin
    if 0 < len(bars) <= 2 * most_ticks and all(x == round(x, 3) for x in bars):
        ticks = tuple(Tick(x, figure(x)) for x in bars)
    elif plot.log_x:
        ticks = _log_ticks(low, high, most_ticks)
    else:
        ticks = _round_ticks(low, high, most_ticks)
    return Axis(low, high, ticks, plot.log_x)


def y_range(plot: Plot) -> tuple[float, float]:
    values = [y for series in plot.series for _x, y in points(plot, series)]
    if plot.zero_line or bar_places(plot):
        values.append(0)
    return _spread(values)


def y_axis(plot: Plot, most_ticks: int) -> Axis:
    low, high = y_range(plot)
    margin = (high - low) * 2 * _MARGIN
    low, high = low if low == 0 and bar_places(plot) else low - margin, high + margin
    return Axis(low, high, _round_ticks(low, high, most_ticks))


def _spread(values: Sequence[float]) -> tuple[float, float]:
    low, high = min(values), max(values)
    if high - low <= max(abs(high) * 1e-9, 1 / _LARGEST):
        half = max(abs(high) / 10, 1)
        return low - half, high + half
    return low, high


def ticks_every(step: float, low: float, high: float) -> tuple[Tick, ...]:
    decimals = max(0, -math.floor(math.log10(step) + 1e-9))
    ordinary = decimals <= 6 and max(abs(low), abs(high)) < 1e9
    multiples = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    values = (multiple * step for multiple in multiples)
    return tuple(
        Tick(value, _minus(fixed(value, decimals)) if ordinary else figure(value, 11))
        for value in values
    )


def _round_ticks(low: float, high: float, most: int) -> tuple[Tick, ...]:
    least = (high - low) / max(most, 2)
    steps = (digit * 10.0 ** math.floor(math.log10(least)) for digit in (1, 2, 5, 10, 20))
    return ticks_every(next(step for step in steps if step >= least), low, high)


def _log_ticks(low: float, high: float, most: int) -> tuple[Tick, ...]:
    if high - low < 1:
        return _round_ticks(10**low, 10**high, most)
    stride = math.ceil((high - low) / (most + 1))
    exponents = [e for e in range(math.floor(low), math.ceil(high) + 1) if e % stride == 0]
    digits = (1, 2, 5) if high - low < 2 else (1,)
    values = (digit * 10.0**exponent for exponent in exponents for digit in digits)
    return tuple(Tick(x, figure(x)) for x in values if low <= math.log10(x) <= high)


def figure(value: float, digits: int = 4) -> str:
    """A whole number in full, and another with about `digits` significant digits."""
    mantissa, _e, exponent = f"{value:.{digits - 1}e}".partition("e")
    if -6 <= int(exponent) < 9:
        return _minus(short(value, max(0, digits - 1 - int(exponent))))
    return _minus(f"{short(float(mantissa), digits)}e{int(exponent)}")


def _minus(text: str) -> str:
    return text.replace("-", "−")

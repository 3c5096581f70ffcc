"""The ranges of a plot's axes, and round ticks for them."""

import math
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from examfit.i18n.numbers import fixed, short

LARGEST = 1e100  # keeps every difference and ratio finite


class Tick(Struct, frozen=True):
    value: float
    label: str


class Scale(Struct, frozen=True):
    """The range of an axis. A painter asks it for as many ticks as it has room for."""

    label: str
    low: float
    high: float
    preferred: tuple[Tick, ...] = ()  # such as the places of bars
    # On "log" the values are exponents. "names" has one row for each preferred tick.
    kind: Literal["linear", "log", "names"] = "linear"

    def share(self, value: float) -> float:
        """How far along the axis `value` lies, from 0 to 1."""
        return min(max((value - self.low) / (self.high - self.low), 0), 1)

    def ticks(self, most: int) -> tuple[Tick, ...]:
        if self.kind == "names" or 0 < len(self.preferred) <= 2 * most:
            return self.preferred
        return (_log_ticks if self.kind == "log" else _round_ticks)(self.low, self.high, most)


def value_range(values: Sequence[float]) -> tuple[float, float]:
    """The least and the greatest finite value, moved apart if they are the same."""
    finite = [value for value in values if math.isfinite(value)] or [0]
    low, high = min(finite), max(finite)
    if high - low <= max(abs(high) * 1e-9, 1 / LARGEST):
        half = max(abs(high) / 10, 1)
        return low - half, high + half
    return low, high


def ticks_every(step: float, low: float, high: float) -> tuple[Tick, ...]:
    decimals = max(0, -math.floor(math.log10(step) + 1e-9))
    ordinary = decimals <= 6 and max(abs(low), abs(high)) < 1e9
    multiples = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    values = (multiple * step for multiple in multiples)
    return tuple(
        Tick(value, _minus(fixed(value, decimals)) if ordinary else significant(value, 11))
        for value in values
    )


def _round_ticks(low: float, high: float, most: int) -> tuple[Tick, ...]:
    least = (high - low) / max(most, 2)
    steps = (digit * 10.0 ** math.floor(math.log10(least)) for digit in (1, 2, 5, 10, 20))
    return ticks_every(next(step for step in steps if step >= least), low, high)


def _log_ticks(low: float, high: float, most: int) -> tuple[Tick, ...]:
    if high - low < 1:
        ticks = _round_ticks(10**low, 10**high, most)
        return tuple(Tick(math.log10(tick.value), tick.label) for tick in ticks)
    stride = math.ceil((high - low) / (most + 1))
    exponents = [e for e in range(math.floor(low), math.ceil(high) + 1) if e % stride == 0]
    digits = (1, 2, 5) if high - low < 2 else (1,)
    values = (digit * 10.0**exponent for exponent in exponents for digit in digits)
    return tuple(
        Tick(math.log10(x), significant(x)) for x in values if low <= math.log10(x) <= high
    )


def significant(value: float, digits: int = 4) -> str:
    """A whole number in full, and another with about `digits` significant digits."""
    mantissa, _e, exponent = f"{value:.{digits - 1}e}".partition("e")
    if -6 <= int(exponent) < 9:
        return _minus(short(value, max(0, digits - 1 - int(exponent))))
    return _minus(f"{short(float(mantissa), digits)}e{int(exponent)}")


def _minus(text: str) -> str:
    return text.replace("-", "−")

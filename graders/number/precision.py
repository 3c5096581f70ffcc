"""How close to a key a number must be."""

from fractions import Fraction
from math import isfinite

from examfit.graders.number import NumberKey

_MOST_DECIMALS = 300
_DEFAULT_DECIMALS = NumberKey(0).decimals
# Below this, a computed key is what floating point leaves of a 0.
NOISE = 1e-12


def by_default(value: float) -> NumberKey:
    """A key that states neither decimals nor a tolerance."""
    return NumberKey(value, small=NOISE < abs(value) <= 10.0**-_DEFAULT_DECIMALS / 2)


def within(value: float, tolerance: float, *, relative: bool = False) -> NumberKey:
    """A key that states no decimals. It gets so many that only the tolerance decides."""
    size = abs(value) or 1
    distance = tolerance * (size if relative else 1) or size / 1e12
    fine = (d for d in range(_DEFAULT_DECIMALS, _MOST_DECIMALS) if 10.0**-d / 2 <= distance)
    return NumberKey(value, next(fine, _MOST_DECIMALS), tolerance, relative)


def decimals(key: NumberKey, target: float) -> int:
    """How many decimals of `target` must be right."""
    if not key.small or abs(target) <= NOISE:
        return key.decimals
    first = (d for d in range(key.decimals, _MOST_DECIMALS) if abs(exact(target)) * 10**d >= 1)
    return next(first)


def margin(key: NumberKey, target: float) -> Fraction:
    """How far from `target` a number may be: half a unit of the last decimal, or the tolerance."""
    if key.decimals == 0 and key.tolerance is None and exact(target).denominator == 1:
        return Fraction(0)
    tolerance = exact(key.tolerance or 0) * (abs(exact(target)) if key.relative else 1)
    return max(Fraction(10) ** -decimals(key, target) / 2, tolerance)


def agrees(key: NumberKey, target: float | str, value: Fraction) -> bool:
    if isinstance(target, str) or (isinstance(target, float) and not isfinite(target)):
        return False
    # Roots and logarithms are worked out to finitely many digits, even where the result is whole.
    allowed = margin(key, target) or Fraction(1, 10**12)
    # A float key is off in its last digits, and further where it is a small difference.
    noise = max(allowed / 10**9, min(abs(exact(target)) / 10**14, allowed / 100))
    return abs(value - exact(target)) <= allowed + (noise if isinstance(target, float) else 0)


def accepts(key: NumberKey, value: float) -> bool:
    return isfinite(value) and agrees(key, key.value, exact(value))


def exact(value: float) -> Fraction:
    """The decimal that a float stands for: 0.1 is 1/10."""
    return Fraction(value) if isinstance(value, int) else Fraction(repr(float(value)))


def places(value: Fraction) -> int:
    """How many decimals a number was written with, if it is a short decimal."""
    return next((count for count in range(20) if 10**count % value.denominator == 0), 20)

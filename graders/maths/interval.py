"""Real numbers that no fraction holds, as bounds that are certain to enclose them.

Two values whose bounds do not meet differ for sure. If they do meet, that means "equal" only if
nothing was too small to be seen on the way, and an interval remembers whether anything was.
"""

from fractions import Fraction
from functools import cache
from math import isqrt
from typing import Any

Bounds = tuple[Any, Any]  # two of mpmath's raw floats

BITS = 384
_GUARD = 96  # a term must stand this many bits above the rounding error to count as seen
_EXACT_BITS = 6000  # a longer fraction is rounded, so that no step takes long
_MAX_MAGNITUDE = 40  # of an argument of exp, in bits


@cache
def _libmp() -> Any:
    """Loaded late: showing a formula question needs only fractions."""
    from mpmath import libmp

    return libmp


class Undefined(Exception):
    """There is no real value here."""


class OutOfReach(Exception):
    """The value here is too large, or too close to a gap, to be worked out."""


def _magnitude(raw: Any) -> float:
    """About log2 of the size."""
    return raw[2] + raw[3] if raw[1] else float("-inf")


class Interval:
    __slots__ = ("bits", "blurred", "bounds")

    def __init__(self, bounds: Bounds, bits: int, blurred: bool = False) -> None:
        self.bounds = bounds
        self.bits = bits
        self.blurred = blurred

    @classmethod
    def of(cls, value: "Real", bits: int) -> "Interval":
        if isinstance(value, Interval):
            return value
        top, bottom = value.numerator, value.denominator
        # One division serves both bounds.
        shift = max(bits + 1 + bottom.bit_length() - top.bit_length(), 0)
        digits, rest = divmod(top << shift, bottom)
        low = _libmp().from_man_exp(digits, -shift, bits, "f")
        high = _libmp().from_man_exp(digits + bool(rest), -shift, bits, "c")
        return cls((low, high), bits, min(top.bit_length(), bottom.bit_length()) > bits - _GUARD)

    @property
    def sign(self) -> int:
        """0 if the bounds enclose zero."""
        low, high = map(_libmp().mpf_sign, self.bounds)
        return int(low) if low == high else 0

    @property
    def magnitude(self) -> float:
        return max(map(_magnitude, self.bounds))

    def _hides(self, term: "Interval") -> bool:
        error = _magnitude(_libmp().mpf_sub(self.bounds[1], self.bounds[0], 16))
        return term.magnitude < error + _GUARD and term.sign != 0

    def _joined(self, function: Any, other: "Real") -> "Interval":
        other = Interval.of(other, self.bits)
        bounds = function(self.bounds, other.bounds, self.bits)
        return Interval(bounds, self.bits, self.blurred or other.blurred)

    def mapped(self, function: Any) -> "Interval":
        return Interval(function(self.bounds, self.bits), self.bits, self.blurred)

    def __add__(self, other: "Real") -> "Interval":
        other = Interval.of(other, self.bits)
        total = self._joined(_libmp().mpi_add, other)
        total.blurred = total.blurred or total._hides(self) or total._hides(other)
        return total

    def __mul__(self, other: "Real") -> "Real":
        # Times an exact zero, it does not matter what rounding has hidden.
        return other if other == 0 else self._joined(_libmp().mpi_mul, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> "Interval":
        return self.mapped(_libmp().mpi_neg)

    def __abs__(self) -> "Interval":
        return self.mapped(_libmp().mpi_abs)

    def __sub__(self, other: "Real") -> "Interval":
        return self + -other

    def __rsub__(self, other: "Real") -> "Interval":
        return -self + other

    def __truediv__(self, other: "Real") -> "Interval":
        return self._joined(_libmp().mpi_div, other)

    def __rtruediv__(self, other: "Real") -> "Interval":
        return Interval.of(other, self.bits) / self

    def exp(self) -> "Interval":
        if self.magnitude > _MAX_MAGNITUDE:
            raise OutOfReach
        result = self.mapped(_libmp().mpi_exp)
        result.blurred |= self.sign != 0 and self.magnitude < _GUARD - self.bits
        return result


Real = Fraction | Interval


def sign(value: Real) -> int:
    """-1, 0 or 1. Raises OutOfReach if rounding may have hidden it."""
    if not isinstance(value, Interval):
        top = value.numerator
        return (top > 0) - (top < 0)
    if value.sign == 0 and value.blurred:
        raise OutOfReach
    return value.sign


def settled_sign(value: Real) -> int:
    """-1, 0 or 1, for certain. Bounds around zero may hold a value whose digits have cancelled."""
    if isinstance(value, Interval) and value.sign == 0:
        raise OutOfReach
    return sign(value)


def nearest(value: Real) -> Fraction:
    """A fraction for the value, to show it or to compare it with a tolerance."""
    if isinstance(value, Fraction):
        return value
    if sign(value) == 0:
        return Fraction(0)
    error = _magnitude(_libmp().mpi_delta(value.bounds, 16))
    if abs(value.magnitude) > _EXACT_BITS or error > value.magnitude - 64:
        raise OutOfReach
    # Rounding away the last bits turns sqrt(2)^2 into 2 again.
    return Fraction(*_libmp().to_rational(_libmp().mpi_mid(value.bounds, value.bits - _GUARD)))


class Reals:
    """Arithmetic that is exact for as long as it can be, and then keeps `bits` bits."""

    def __init__(self, bits: int = BITS) -> None:
        self.bits = bits
        self.cost = 10 * (bits // BITS) ** 2

    def number(self, value: Fraction) -> Real:
        return value

    def whole(self, value: Real) -> int:
        if not isinstance(value, Fraction) or value.denominator != 1:
            raise Undefined
        return value.numerator

    def sign(self, value: Real) -> int:
        return sign(value)

    def constant(self, name: str) -> Real:
        digits = _libmp().mpf_pi if name == "pi" else _libmp().mpf_e
        return Interval((digits(self.bits, "f"), digits(self.bits, "c")), self.bits)

    def bounded(self, value: Real) -> Real:
        if type(value) is Fraction and _size(value) > _EXACT_BITS:
            return Interval.of(value, self.bits)
        return value

    def divide(self, top: Real, bottom: Real) -> Real:
        if settled_sign(bottom) == 0:
            raise Undefined
        return top / bottom

    def power(self, base: Real, exponent: Real) -> Real:
        if isinstance(exponent, Fraction):
            if exponent.denominator == 1:
                return self._whole_power(base, exponent.numerator)
            if exponent.denominator == 2:
                return self._whole_power(self.sqrt(base), exponent.numerator)
            if exponent.denominator in (3, 5, 7, 9) and settled_sign(base) < 0:  # a real root
                size = self.power(-base, exponent)
                return -size if exponent.numerator % 2 else size
        if settled_sign(base) == 0 and settled_sign(exponent) > 0:
            return Fraction(0)
        return self.exp(exponent * self.log(base))

    def _whole_power(self, base: Real, exponent: int) -> Real:
        if exponent < 0:
            return self.divide(Fraction(1), self._whole_power(base, -exponent))
        if isinstance(base, Fraction) and _size(base) * exponent <= _EXACT_BITS:
            return base**exponent
        if exponent.bit_length() > _MAX_MAGNITUDE:
            raise OutOfReach
        raised = _libmp().libmpi.mpi_pow_int
        return Interval.of(base, self.bits).mapped(lambda ends, bits: raised(ends, exponent, bits))

    def sqrt(self, value: Real) -> Real:
        if (direction := sign(value)) < 0:
            raise Undefined
        if isinstance(value, Interval) and direction == 0:
            value = abs(value)  # from zero up to whatever the bounds may hold
        if isinstance(value, Fraction):
            top, bottom = isqrt(value.numerator), isqrt(value.denominator)
            if top * top == value.numerator and bottom * bottom == value.denominator:
                return Fraction(top, bottom)
        return Interval.of(value, self.bits).mapped(_libmp().mpi_sqrt)

    def exp(self, value: Real) -> Real:
        return Fraction(1) if value == 0 else Interval.of(value, self.bits).exp()

    def log(self, value: Real) -> Real:
        if settled_sign(value) <= 0:
            raise Undefined
        return Fraction(0) if value == 1 else Interval.of(value, self.bits).mapped(_libmp().mpi_log)


def _size(value: Fraction) -> int:
    top, bottom = value.as_integer_ratio()
    return (abs(top) | bottom).bit_length()


REALS = Reals()

"""Arithmetic and comparisons, item by item on lists, and as on paper: 0.1 + 0.2 is 0.3."""

import math
import operator
from collections.abc import Callable

from examfit.engine.expressions.tree import ExpressionError, Undefined
from examfit.engine.expressions.values import (
    Fixed,
    Matrix,
    Value,
    Words,
    describe,
    finite,
    is_number,
)
from examfit.i18n import _


def itemwise(function: Callable[..., Value], *operands: Value) -> Value:
    """Apply `function` to the items of the lists among `operands`, repeating single values."""
    lengths = {len(operand) for operand in operands if isinstance(operand, list)}
    if not lengths:
        return function(*operands)
    if len(lengths) > 1:
        message = _("Lists of {short} and {long} items cannot be combined.")
        raise ExpressionError(message.format(short=min(lengths), long=max(lengths)))
    length = lengths.pop()
    columns = [item if isinstance(item, list) else [item] * length for item in operands]
    items = [itemwise(function, *row) for row in zip(*columns, strict=True)]
    return Matrix(items) if any(isinstance(each, Matrix) for each in operands) else items


def truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise ExpressionError(
            _("A condition must be true or false, not {value}.").format(value=describe(value)),
            _("Compare it with something, or use all() or any() on a list."),
        )
    return value


def snapped(total: float, largest: float) -> float:
    """A sum without the binary noise that cancelling brings forward, as in 10.3 - 10.1."""
    if isinstance(total, int) or not largest:
        return total
    return round(total, 14 - math.floor(math.log10(largest)))


def equal(left: Value, right: Value) -> bool:
    if is_number(left) and is_number(right):
        if isinstance(left, int) and isinstance(right, int):
            return left == right
        return math.isclose(left, right, rel_tol=1e-12)
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(equal, left, right))
    if isinstance(left, str) and isinstance(right, Words):
        return left in (right.de, right.en)
    if isinstance(left, Words) and isinstance(right, str):
        return equal(right, left)
    return bool(left == right)


def _add(left: float, right: float) -> float:
    return snapped(left + right, max(abs(left), abs(right)))


def _negate(number: float) -> float:
    # As an option, -b must look like b, or its digits would give it away.
    return Fixed(-number, number.decimals) if isinstance(number, Fixed) else -number


def _power(base: float, exponent: float) -> float:
    estimate = math.pow(base, exponent)
    exact = isinstance(base, int) and isinstance(exponent, int) and 0 <= exponent < 100
    return base**exponent if exact else estimate


def _on_numbers(function: Callable[..., float]) -> Callable[..., float]:
    def apply(*operands: Value) -> float:
        for operand in operands:
            if not is_number(operand):
                message = _("Arithmetic needs numbers, not {value}.")
                raise ExpressionError(message.format(value=describe(operand)))
        try:
            return finite(function(*operands))
        except ZeroDivisionError:
            raise Undefined(_("This divides by zero.")) from None
        except (OverflowError, ValueError):
            raise Undefined(_("The result is undefined or too large.")) from None

    return apply


_ITEMWISE: dict[str, Callable[..., Value]] = {
    "+": _on_numbers(_add),
    "-": _on_numbers(lambda left, right: _add(left, -right)),
    "*": _on_numbers(operator.mul),
    "/": _on_numbers(operator.truediv),
    "//": _on_numbers(operator.floordiv),
    "%": _on_numbers(operator.mod),
    "^": _on_numbers(_power),
    "negate": _on_numbers(_negate),
    "<": _on_numbers(lambda left, right: left < right and not equal(left, right)),
    ">": _on_numbers(lambda left, right: left > right and not equal(left, right)),
    "<=": _on_numbers(lambda left, right: left < right or equal(left, right)),
    ">=": _on_numbers(lambda left, right: left > right or equal(left, right)),
    "==": equal,
    "!=": lambda left, right: not equal(left, right),
    "not": lambda value: not truth(value),
    "and": lambda left, right: truth(left) & truth(right),
    "or": lambda left, right: truth(left) | truth(right),
}


def operate(sign: str, *operands: Value) -> Value:
    if sign == "in":
        item, items = operands
        return any(equal(item, other) for other in as_list(items))
    return itemwise(_ITEMWISE[sign], *operands)


def as_list(value: Value) -> list[Value]:
    if not isinstance(value, list):
        raise ExpressionError(_("A list is needed, not {value}.").format(value=describe(value)))
    return value


def as_whole(value: Value) -> int:
    if not is_number(value) or not equal(value, round(value)):
        message = _("A whole number is needed, not {value}.")
        raise ExpressionError(message.format(value=describe(value)))
    whole: int = round(value)
    return whole

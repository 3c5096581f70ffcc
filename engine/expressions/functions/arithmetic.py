"""Arithmetic

A function of one number also takes a list, and then works item by item.
"""

import math
from collections.abc import Callable

from examfit.engine.expressions.functions.registry import as_number, function, within
from examfit.engine.expressions.operators import itemwise
from examfit.engine.expressions.values import Value, denoised, round_half_up


def on_each(apply: Callable[[float], Value], x: Value) -> Value:
    return itemwise(lambda item: apply(as_number(item)), x)


@function()
def abs_(x: Value) -> Value:
    """The absolute value.

    >>> abs([-2, 3])
    (2, 3)
    """
    return on_each(abs, x)


@function()
def sign(x: Value) -> Value:
    """-1, 0 or 1.

    >>> sign(-0.4)
    -1
    """
    return on_each(lambda item: (item > 0) - (item < 0), x)


@function()
def sqrt(x: Value) -> Value:
    """The square root.

    >>> sqrt(6.25)
    2.5
    """
    return on_each(math.sqrt, x)


@function()
def exp(x: Value) -> Value:
    """e to the power of `x`.

    >>> exp(1)
    2.7183
    """
    return denoised(on_each(math.exp, x))


@function()
def log(x: Value, base: float | None = None) -> Value:
    """The natural logarithm, or the one to `base`.

    >>> log(1000, 10)
    3
    """
    return denoised(on_each(lambda item: math.log(item, math.e if base is None else base), x))


@function()
def ln(x: Value) -> Value:
    """The natural logarithm.

    >>> ln(2)
    0.6931
    """
    return log(x)


@function(per_item=3)
def round_(x: Value, decimals: int = 0) -> Value:
    """Rounded as on paper: a half goes away from zero.

    >>> round([0.125, 2.675], 2)
    (0.13, 2.68)
    """
    return on_each(lambda item: round_half_up(item, decimals), x)


@function()
def floor(x: Value) -> Value:
    """Rounded down.

    >>> floor(23/5)
    4
    """
    return on_each(lambda item: math.floor(denoised(item)), x)


@function()
def ceil(x: Value) -> Value:
    """Rounded up.

    >>> ceil(23/5)
    5
    """
    return on_each(lambda item: math.ceil(denoised(item)), x)


@function()
def clip(x: Value, low: float, high: float) -> Value:
    """Moved into the range from `low` to `high`.

    >>> clip([-1, 0.4, 2], 0, 1)
    (0, 0.4, 1)
    """
    return on_each(lambda item: max(low, min(high, item)), x)


@function(cost=20)
def factorial(n: int) -> int:
    """The product of 1 to `n`.

    >>> factorial(5)
    120
    """
    within("n", n, 0, 150)
    return math.factorial(n)


@function(cost=50)
def choose(n: int, k: int) -> int:
    """The number of ways to take `k` of `n`.

    >>> choose(5, 2)
    10
    """
    within("n", n, 0, 1000)
    return math.comb(n, k)

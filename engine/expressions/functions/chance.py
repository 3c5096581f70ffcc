"""Random draws

Only `given` may call these. With `size=` each gives a list.
"""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from examfit.engine.expressions.functions.registry import function, same_length, within
from examfit.engine.expressions.tree import Undefined
from examfit.engine.expressions.values import MAX_ITEMS, Value, Vector, denoised, round_half_up
from examfit.i18n import _

if TYPE_CHECKING:
    from numpy.random import RandomState


def _one_or_many(size: int | None, draw: Callable[[], Value]) -> Value:
    if size is None:
        return draw()
    within("size", size, 0, MAX_ITEMS)
    return [draw() for _i in range(size)]


def whole(random: "RandomState", low: int, high: int) -> int:
    if low > high:
        raise Undefined(_("`low` is above `high`."))
    # The default integer type, and with it the stream, differs between platforms.
    return int(random.randint(low, high + 1, dtype="int64"))


@function(cost=10)
def integers(
    random: "RandomState", low: int, high: int, size: int | None = None, step: int = 1
) -> Value:
    """Whole numbers from `low` to `high`, both included, in steps of `step`.

    >>> integers(10, 90, size=4, step=10)
    """
    within("step", step, 1, math.inf)
    return _one_or_many(size, lambda: low + step * whole(random, 0, (high - low) // step))


@function(cost=10)
def uniform(
    random: "RandomState", low: float, high: float, step: float = 0.1, size: int | None = None
) -> Value:
    """A number on the grid `low`, `low + step`, … up to `high`, so it has no hidden digits.

    >>> uniform(0.5, 3, step=0.25)
    """
    within("step", step, 1e-12, math.inf)
    steps = math.floor(denoised((high - low) / step))
    return _one_or_many(size, lambda: round_half_up(low + step * whole(random, 0, steps), 12))


@function(cost=10)
def normal(
    random: "RandomState", mean: float, sd: float, size: int | None = None, decimals: int = 1
) -> Value:
    """A normally distributed number, rounded to `decimals`.

    >>> normal(170, 8, size=3, decimals=0)
    """
    return _one_or_many(size, lambda: round_half_up(random.normal(mean, sd), decimals))


@function(cost=20, per_item=1)
def pick(
    random: "RandomState",
    items: list[Value],
    size: int | None = None,
    weights: Vector | None = None,
) -> Value:
    """One of the items. With `size`, an item may come up more than once.

    >>> pick([1, 0], size=6, weights=[1, 2])
    """
    same_length(items, weights or items)
    within("size", size or 0, 0, MAX_ITEMS)
    chances = (
        [weight / sum(weights) for weight in weights] if weights else [1 / len(items)] * len(items)
    )
    picked = [items[i] for i in random.choice(len(items), 1 if size is None else size, p=chances)]
    return picked[0] if size is None else picked


@function(cost=10)
def sample(random: "RandomState", items: list[Value], size: int) -> Value:
    """`size` of the items, none twice, in random order.

    >>> sample(range(1, 9), 3)
    """
    within("size", size, 0, len(items))
    return shuffle(random, items)[:size]


@function(cost=10)
def shuffle(random: "RandomState", items: list[Value]) -> list[Value]:
    """The items in random order.

    >>> shuffle([1, 2, 3, 4])
    """
    return [items[i] for i in random.permutation(len(items))]

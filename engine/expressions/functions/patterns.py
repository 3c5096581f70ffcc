"""Data with a pattern

The noise is bounded and balanced, so that every draw shows its pattern and no other.
"""

import math
from typing import TYPE_CHECKING

from examfit.engine.expressions.functions.chance import shuffle
from examfit.engine.expressions.functions.descriptive import corr, mean, sxx, sxy
from examfit.engine.expressions.functions.lines import intercept, slope
from examfit.engine.expressions.functions.plots import residual_plot, scatter_plot
from examfit.engine.expressions.functions.registry import function, one_of, within
from examfit.engine.expressions.values import Record, Value, Vector, round_half_up

if TYPE_CHECKING:
    from numpy.random import RandomState

_SCATTER = ("positive", "negative", "none", "parabola", "outlier")
_RESIDUALS = ("even", "funnel", "curved")
_BLOCK = 5


def _grid(random: "RandomState", n: int) -> Vector:
    """`n` rising values between -1 and 1, without gaps or clumps."""
    within("n", n, 20, 200)
    return [2 * (i + random.uniform(0.1, 0.9)) / n - 1 for i in range(n)]


def _noise(random: "RandomState", n: int) -> Vector:
    """Values between -1 and 1, of which each few neighbours span the whole range."""
    bands = [
        band for _start in range(0, n, _BLOCK) for band in shuffle(random, list(range(_BLOCK)))
    ]
    return [2 * (band + random.random_sample()) / _BLOCK - 1 for band in bands[:n]]


def _detrended(x: Vector, y: Vector) -> Vector:
    b, xbar, ybar = sxy(x, y) / sxx(x), mean(x), mean(y)
    return [value - ybar - b * (at - xbar) for at, value in zip(x, y, strict=True)]


def _scaled(values: Vector, centre: float, reach: float) -> Vector:
    return [round_half_up(centre + reach * value, 2) for value in values]


@function(cost=3000)
def scatter_data(random: "RandomState", pattern: str, n: int = 40) -> Record:
    """Points that are `'positive'`, `'negative'`, `'none'`, a `'parabola'` or have an `'outlier'`.

    It shows as a scatter plot, and has the fields `x`, `y`, `r`, `a` and `b`. |r| is above 0.8
    for the first two and below 0.05 for the next two. The outlier is the last point.

    >>> round(scatter_data('parabola').r, 1)
    0
    """
    one_of(pattern, _SCATTER)
    u = _grid(random, n)
    noise, direction = _noise(random, n), 1 if random.random_sample() < 0.5 else -1
    if pattern == "none":
        v = _detrended(u, noise)
    elif pattern == "parabola":
        v = _detrended(
            u, [direction * 1.8 * at**2 + 0.18 * e for at, e in zip(u, noise, strict=True)]
        )
    elif pattern == "outlier":
        v = [direction * 0.5 * at + 0.1 * e for at, e in zip(u, noise, strict=True)]
        v[-1] = -direction * random.uniform(1.1, 1.4)
    else:
        rise, spread = 0.8 if pattern == "positive" else -0.8, random.uniform(0.25, 0.4)
        v = [rise * at + spread * e for at, e in zip(u, noise, strict=True)]
    size = random.uniform(10, 25)
    x, y = _scaled(u, 5, 5), _scaled(v, 2 * size, size)
    return Record(scatter_plot(x, y), x=x, y=y, r=corr(x, y), a=intercept(x, y), b=slope(x, y))


@function(cost=2000)
def residual_data(random: "RandomState", pattern: str, n: int = 60) -> Record:
    """Residuals that are `'even'`, a `'funnel'` that opens to the right, or `'curved'`.

    It shows as a residual plot, and has the fields `fitted` and `residuals`. As after a real
    fit, they have mean 0 and no linear trend.

    >>> residual_data('funnel')
    """
    one_of(pattern, _RESIDUALS)
    u = _grid(random, n)
    e = _noise(random, n)
    if pattern == "funnel":
        e = [value * (0.53 + 0.47 * at) for at, value in zip(u, e, strict=True)]
    elif pattern == "curved":
        bend = 1.6 if random.random_sample() < 0.5 else -1.6
        e = [bend * at**2 + 0.22 * value for at, value in zip(u, e, strict=True)]
    size = random.uniform(20, 50)
    fitted, residuals = _scaled(u, 1.5 * size, size), _scaled(_detrended(u, e), 0, size / 4)
    return Record(residual_plot(fitted, residuals), fitted=fitted, residuals=residuals)


@function(cost=3000)
def classifier_data(
    random: "RandomState", n: int = 10, positives: int | None = None, separation: float = 1.5
) -> Value:
    """A classifier's output for `n` cases: `actual` (1 or 0) and `scores`, the highest first.

    Up to 90 cases all have different scores, with two decimals. The larger `separation`, the
    better the scores tell the classes apart. By default half of the cases are positive.

    >>> classifier_data(6).scores
    """
    within("n", n, 2, 500)
    positives = n // 2 if positives is None else positives
    within("positives", positives, 1, n - 1)
    actual = [1] * positives + [0] * (n - positives)
    evidence = [separation * each + random.standard_normal() for each in actual]
    ranked = sorted(range(n), key=evidence.__getitem__, reverse=True)
    hundredths = shuffle(random, list(range(5, 96)) * math.ceil(n / 91))[:n]
    return {
        "actual": [actual[i] for i in ranked],
        "scores": [each / 100 for each in sorted(hundredths, reverse=True)],
    }

"""Descriptive statistics

`var`, `sd` and `cov` divide by n − 1. With `ddof=0` they divide by n, as `np.std` does.
"""

import math
import statistics

from examfit.engine.expressions.functions.arithmetic import on_each
from examfit.engine.expressions.functions.lists import total
from examfit.engine.expressions.functions.registry import as_vector, function, same_length, within
from examfit.engine.expressions.operators import snapped
from examfit.engine.expressions.values import Fixed, Record, Table, Value, Vector, denoised


@function()
def mean(x: Vector, weights: Vector | None = None) -> float:
    """The arithmetic mean, weighted if `weights` are given.

    >>> mean([2, 4, 9])
    5
    """
    if weights is None:
        return total(x) / len(x)
    same_length(x, weights)
    return total([a * b for a, b in zip(x, weights, strict=True)]) / total(weights)


@function()
def median(x: Vector) -> float:
    """The middle value.

    >>> median([2, 4, 9, 10])
    6.5
    """
    return statistics.median(x)


@function(cost=100, per_item=2)
def quantile(x: Vector, q: Value, method: str = "linear") -> Value:
    """The quantile at the share `q`. `method` is one of numpy's, such as `'averaged_inverted_cdf'`.

    >>> quantile([1, 2, 3, 4, 5], [0.25, 0.75])
    (2, 4)
    """
    import numpy as np

    how: Value = method
    return denoised(np.quantile([float(item) for item in x], on_each(float, q), method=how))


@function(cost=100, per_item=2)
def iqr(x: Vector, method: str = "linear") -> float:
    """The distance between the quartiles.

    >>> iqr([1, 2, 3, 4, 5])
    2
    """
    low, high = quantile(x, [0.25, 0.75], method)
    return total([high, -low])


def _centred(x: Vector) -> Vector:
    centre, largest = mean(x), max(map(abs, x))
    return [snapped(item - centre, largest) for item in x]


@function(per_item=2)
def sxy(x: Vector, y: Vector) -> float:
    """The sum of products Σ(x − x̄)(y − ȳ).

    >>> sxy([1, 2, 3], [2, 4, 9])
    7
    """
    same_length(x, y)
    return total([a * b for a, b in zip(_centred(x), _centred(y), strict=True)])


@function(per_item=2)
def sxx(x: Vector) -> float:
    """The sum of squares Σ(x − x̄)². Of the observed y, this is the SST.

    >>> sxx([1, 2, 3])
    2
    """
    return sxy(x, x)


@function(per_item=2)
def cov(x: Vector, y: Vector, ddof: int = 1) -> float:
    """The covariance.

    >>> cov([1, 2, 3], [2, 4, 9])
    3.5
    """
    return sxy(x, y) / (len(x) - ddof)


@function(per_item=2)
def var(x: Vector, ddof: int = 1) -> float:
    """The variance.

    >>> var([2, 4, 9])
    13
    """
    return cov(x, x, ddof)


@function(per_item=2)
def sd(x: Vector, ddof: int = 1) -> float:
    """The standard deviation.

    >>> sd([0.7, 0.8, 0.9])
    0.1
    """
    return math.sqrt(var(x, ddof))


@function(per_item=2)
def sem(x: Vector) -> float:
    """The standard error of the mean.

    >>> sem([2, 4, 9])
    2.0817
    """
    return sd(x) / math.sqrt(len(x))


@function(per_item=4)
def zscores(x: Vector, ddof: int = 1) -> Vector:
    """The standardised values. scikit-learn's `StandardScaler` has `ddof=0`.

    >>> zscores([2, 4, 6])
    (-1, 0, 1)
    """
    spread = sd(x, ddof)
    return [item / spread for item in _centred(x)]


@function(per_item=4)
def corr(x: Vector, y: Vector) -> float:
    """Pearson's r.

    >>> corr([1, 2, 3], [2, 4, 9])
    0.9707
    """
    return corr_from(sxy(x, y), sxx(x), sxx(y))


@function()
def corr_from(sxy: float, sxx: float, syy: float) -> float:
    """Pearson's r from the sums of products and squares.

    >>> corr_from(sxy=12, sxx=9, syy=25)
    0.8
    """
    return sxy / math.sqrt(sxx * syy)


@function()
def corr_from_r2(r2: float, b: float) -> float:
    """Pearson's r from the R² and the slope of a simple regression.

    >>> corr_from_r2(0.64, -2)
    -0.8
    """
    return math.copysign(math.sqrt(r2), b)


@function(cost=1000, per_item=2)
def corr_matrix(names: list[Value], columns: list[Value]) -> Record:
    """The correlations of several lists, as a table with two decimals.

    Its fields are `r` (the rows, as shown), `pairs` (records of `first`, `second` and `r`) and
    `strongest` (the pair with the largest |r|).

    >>> corr_matrix(['x', 'y', 'z'], [[1, 2, 3, 4], [2, 4, 5, 9], [3, 1, 4, 2]])
    """
    import pandas as pd

    same_length(names, columns)
    same_length(*map(as_vector, columns))
    within("len(names)", len(names), 2, 8)
    matrix = denoised(pd.DataFrame(dict(enumerate(columns))).corr().to_numpy())
    if any(math.isnan(cell) for row in matrix for cell in row):
        raise ValueError
    r = [[Fixed(cell, 2) for cell in row] for row in matrix]
    pairs = [
        {"first": names[i], "second": names[j], "r": r[i][j]}
        for i in range(len(names))
        for j in range(i + 1, len(names))
    ]
    # Numbered columns keep long names from making the table too wide.
    shown = Table(
        ["", "", *(f"({i + 1})" for i in range(len(r)))],
        [[f"({i + 1})", name, *row] for i, (name, row) in enumerate(zip(names, r, strict=True))],
    )
    return Record(shown, r=r, pairs=pairs, strongest=max(pairs, key=lambda pair: abs(pair["r"])))

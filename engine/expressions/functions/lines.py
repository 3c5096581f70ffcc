"""Regression by hand

Fits and metrics come from scikit-learn. Arguments that only name a typical mistake, such as `ybar`,
may be left out.
"""

import math
from functools import lru_cache

from examfit.engine.expressions.functions.descriptive import mean, sxx
from examfit.engine.expressions.functions.lists import total
from examfit.engine.expressions.functions.registry import (
    as_number,
    as_vector,
    function,
    same_length,
)
from examfit.engine.expressions.operators import operate
from examfit.engine.expressions.values import Value, Vector, denoised

_SKLEARN = 400


@function()
def predict(a: float, b: Value, x: Value) -> Value:
    """ŷ = a + b·x. `b` is one slope, or a list with one coefficient for each value in `x`.

    >>> predict(1, 0.5, [2, 5])
    (2, 3.5)
    >>> predict(10, [2, -1], [3, 4])
    12
    """
    products = operate("*", b, as_vector(x) if isinstance(b, list) else x)
    return operate("+", a, total(products) if isinstance(b, list) else products)


@function()
def residual(y: Value, yhat: Value, ybar: float | None = None) -> Value:
    """y − ŷ.

    >>> residual(7, 9.5)
    -2.5
    """
    return operate("-", y, yhat)


@lru_cache(maxsize=64)
def _line(x: tuple[float, ...], y: tuple[float, ...]) -> tuple[float, float]:
    from sklearn.linear_model import LinearRegression

    model = LinearRegression().fit([[float(item)] for item in x], [float(item) for item in y])
    return _tidy(model.intercept_, max(map(abs, y))), _tidy(
        model.coef_[0], max(map(abs, y)) / (max(x) - min(x))
    )


def _tidy(value: float, scale: float) -> float:
    """Without the solver's noise, which would show a slope of 0 as 3e-17."""
    return round(float(value), 12 - math.ceil(math.log10(scale or 1))) + 0.0


@function(_SKLEARN, per_item=2)
def slope(x: Vector, y: Vector) -> float:
    """The slope of the least-squares line.

    >>> slope([1, 2, 3], [2, 4, 9])
    3.5
    """
    same_length(x, y)
    return _line(tuple(x), tuple(y))[1]


@function(_SKLEARN, per_item=2)
def intercept(x: Vector, y: Vector) -> float:
    """The intercept of the least-squares line.

    >>> intercept([1, 2, 3], [2, 4, 9])
    -2
    """
    same_length(x, y)
    return _line(tuple(x), tuple(y))[0]


@function()
def slope_from(sxy: float, sxx: float, syy: float | None = None) -> float:
    """The slope from the sums of products and squares.

    >>> slope_from(sxy=7, sxx=2)
    3.5
    """
    return sxy / sxx


@function()
def slope_from_r(r: float, sx: float, sy: float) -> float:
    """The slope from the correlation and both standard deviations.

    >>> slope_from_r(0.8, sx=2, sy=5)
    2
    """
    return r * sy / sx


@function()
def intercept_from(xbar: float, ybar: float, b: float) -> float:
    """The intercept from both means and the slope.

    >>> intercept_from(xbar=2, ybar=5, b=3.5)
    -2
    """
    return total([ybar, -b * xbar])


@lru_cache(maxsize=256)
def _scored(metric: str, y: tuple[float, ...], yhat: tuple[float, ...]) -> float:
    from sklearn import metrics

    return as_number(
        denoised(getattr(metrics, metric)(list(map(float, y)), list(map(float, yhat))))
    )


def _score(metric: str, y: Vector, yhat: Vector) -> float:
    same_length(y, yhat)
    return _scored(metric, tuple(y), tuple(yhat))


@function(per_item=3)
def sse(y: Vector, yhat: Vector) -> float:
    """The sum of squared errors.

    >>> sse([10, 14, 9, 20], [12, 13, 9, 15])
    30
    """
    return total([error**2 for error in residual(y, yhat)])


@function(_SKLEARN, per_item=1)
def mae(y: Vector, yhat: Vector) -> float:
    """The mean absolute error.

    >>> mae([10, 14, 9, 20], [12, 13, 9, 15])
    2
    """
    return _score("mean_absolute_error", y, yhat)


@function(_SKLEARN, per_item=1)
def mse(y: Vector, yhat: Vector) -> float:
    """The mean squared error.

    >>> mse([10, 14, 9, 20], [12, 13, 9, 15])
    7.5
    """
    return _score("mean_squared_error", y, yhat)


@function(_SKLEARN, per_item=1)
def rmse(y: Vector, yhat: Vector) -> float:
    """The root mean squared error.

    >>> rmse([10, 14, 9, 20], [12, 13, 9, 15])
    2.7386
    """
    return _score("root_mean_squared_error", y, yhat)


@function(_SKLEARN, per_item=2)
def r2(y: Vector, yhat: Vector) -> float:
    """R² = 1 − SSE/SST. It is undefined where all y are equal.

    >>> r2([1, 2, 3], [3, 2, 1])
    -3
    """
    if not sxx(y) or y == [mean(y)] * len(y):
        raise ValueError
    return _tidy(_score("r2_score", y, yhat), 1)


@function()
def r2_from(sse: float, sst: float, n: int | None = None) -> float:
    """R² from the two sums of squares.

    >>> r2_from(sse=30, sst=120)
    0.75
    """
    return total([1, -sse / sst])


@function()
def lasso_loss(
    sse: float, b: Vector, lam: float, a: float | None = None, n: int | None = None
) -> float:
    """SSE + λ·Σ|b|. The intercept `a` is not penalised.

    >>> lasso_loss(20, [3, -2], lam=0.5)
    22.5
    """
    return sse + lam * total([abs(each) for each in b])


@function()
def ridge_loss(
    sse: float, b: Vector, lam: float, a: float | None = None, n: int | None = None
) -> float:
    """SSE + λ·Σb². The intercept `a` is not penalised.

    >>> ridge_loss(20, [3, -2], lam=0.5)
    26.5
    """
    return sse + lam * total([each**2 for each in b])


@function()
def t_value(b: float, se: float, beta: float | None = None) -> float:
    """T = b/SE.

    >>> t_value(-1.5, 0.6)
    -2.5
    """
    return b / se


@function()
def standardised(b: float, sx: float, sy: float) -> float:
    """β = b·sx/sy.

    >>> standardised(2, sx=2, sy=5)
    0.8
    """
    return b * sx / sy


@function()
def star_count(p: float) -> int:
    """1 for p < 0.05, 2 for p < 0.01, 3 for p < 0.001, and otherwise 0.

    >>> star_count(0.003)
    2
    """
    return sum(operate("<", p, [0.05, 0.01, 0.001]))


@function()
def stars(p: float) -> str:
    r"""Those stars, escaped for Markdown.

    >>> stars(0.003)
    \*\*
    """
    return r"\*" * star_count(p)

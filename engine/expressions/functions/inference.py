"""Distributions and intervals

A distribution is named by a text, followed by its parameters:

| Distribution | Parameters |
|---|---|
| `'normal'` | mean and standard deviation; 0 and 1 if left out |
| `'t'`, `'chi2'` | degrees of freedom |
| `'f'` | both degrees of freedom |
| `'uniform'` | the lower and the upper end |
| `'exponential'`, `'poisson'` | the rate |
| `'binomial'` | n and p |

`alternative` is `'two-sided'`, `'less'` or `'greater'`.
"""

import math
from collections.abc import Callable
from typing import Any

from examfit.engine.expressions.functions.arithmetic import on_each
from examfit.engine.expressions.functions.descriptive import mean, sem
from examfit.engine.expressions.functions.registry import (
    as_number,
    function,
    one_of,
    within,
)
from examfit.engine.expressions.values import Value, Vector, denoised

# Our name, to scipy's name and scipy's arguments for our parameters.
_DISTRIBUTIONS: dict[str, tuple[str, Callable[..., tuple[float, ...]]]] = {
    "normal": ("norm", lambda mean=0, sd=1: (mean, sd)),
    "t": ("t", lambda df: (df,)),
    "chi2": ("chi2", lambda df: (df,)),
    "f": ("f", lambda first, second: (first, second)),
    "uniform": ("uniform", lambda low, high: (low, high - low)),
    "exponential": ("expon", lambda rate: (0, 1 / rate)),
    "poisson": ("poisson", lambda rate: (rate,)),
    "binomial": ("binom", lambda n, p: (n, p)),
}
_COST = 300


def _of(distribution: str, method: str, x: Value, parameters: tuple[float, ...]) -> Any:
    from scipy import stats

    name, convert = _DISTRIBUTIONS[one_of(distribution, _DISTRIBUTIONS)]
    family = getattr(stats, name)
    if isinstance(family, stats.rv_discrete):
        # Their quantiles are searched for, which takes longer the wider they are.
        within(distribution, parameters[0], 0, 1_000_000)
        method = "pmf" if method == "pdf" else method
    return denoised(getattr(family, method)(on_each(float, x), *map(float, convert(*parameters))))


@function(_COST, per_item=5)
def pdf(x: Value, distribution: str, *parameters: float) -> Value:
    """The density at `x`, or for counts the probability of exactly `x`.

    >>> pdf(2, 'binomial', 4, 0.5)
    0.375
    """
    return _of(distribution, "pdf", x, parameters)


@function(_COST, per_item=5)
def cdf(x: Value, distribution: str, *parameters: float) -> Value:
    """The probability of a value of at most `x`.

    >>> cdf(115, 'normal', 100, 15)
    0.8413
    """
    return _of(distribution, "cdf", x, parameters)


@function(_COST, per_item=50)
def inverse_cdf(p: Value, distribution: str, *parameters: float) -> Value:
    """The distribution's quantile: the least value whose `cdf` reaches `p`.

    >>> inverse_cdf(0.975, 't', 5)
    2.5706
    """
    return _of(distribution, "ppf", p, parameters)


@function(_COST)
def p_value(t: float, df: float | None = None, alternative: str = "two-sided") -> float:
    """The p-value of a t statistic, or of a z statistic if `df` is left out.

    >>> p_value(2.1, df=5)
    0.0898
    """
    from scipy.special import ndtr, stdtr

    tails = {"two-sided": (2, -abs(t)), "less": (1, t), "greater": (1, -t)}
    factor, edge = tails[one_of(alternative, tails)]
    return as_number(
        denoised(factor * (ndtr(float(edge)) if df is None else stdtr(float(df), float(edge))))
    )


@function(_COST)
def interval(estimate: float, se: float, df: float | None = None, level: float = 0.95) -> Value:
    """A confidence interval from t, or from z if `df` is left out.

    It gives `low`, `high`, `margin` and `critical`.

    >>> interval(100, se=2).high
    103.9199
    """
    within("level", level, 0, 1)
    tail = (1 + level) / 2
    critical = inverse_cdf(tail, "normal") if df is None else inverse_cdf(tail, "t", df)
    margin = critical * se
    return {
        "low": estimate - margin,
        "high": estimate + margin,
        "margin": margin,
        "critical": critical,
    }


@function(_COST, per_item=4)
def mean_interval(x: Vector, level: float = 0.95) -> Value:
    """The t interval for a sample's mean, with the fields of `interval`.

    >>> mean_interval([5, 7, 8, 9, 11]).margin
    2.7764
    """
    return interval(mean(x), sem(x), len(x) - 1, level)


@function(_COST)
def proportion_interval(successes: int, n: int, level: float = 0.95) -> Value:
    """The normal (Wald) interval for a share, with the fields of `interval`.

    >>> proportion_interval(40, 100).low
    0.304
    """
    share = successes / n
    return interval(share, math.sqrt(share * (1 - share) / n), None, level)

"""Tests

A test shows as its output table, with at least four significant digits. Its fields are not rounded.
"""

import math

from examfit.engine.expressions.functions.descriptive import mean, sem, sxx, var
from examfit.engine.expressions.functions.inference import p_value
from examfit.engine.expressions.functions.library import label
from examfit.engine.expressions.functions.lists import total, zip_
from examfit.engine.expressions.functions.registry import as_vector, function, same_length, within
from examfit.engine.expressions.values import (
    MAX_DECIMALS,
    Fixed,
    Phrase,
    Record,
    Table,
    Value,
    Vector,
    denoised,
)

_LEAST_P = 0.0001


def in_table(column: Vector) -> list[Value]:
    """The numbers with the same decimals: enough for four digits of each, and at least two."""
    smallest = min((abs(number) for number in column if number), default=100)
    decimals = min(max(2, 3 - math.floor(math.log10(smallest))), MAX_DECIMALS)
    return [Fixed(number, decimals) for number in column]


def p_in_table(p: float) -> Value:
    return Fixed(p, 4) if p >= _LEAST_P else Phrase(["< ", _LEAST_P])


@function(300, per_item=4)
def t_test(
    x: Vector,
    y: Vector | None = None,
    mu: float = 0,
    paired: bool = False,
    equal_var: bool = True,
    alternative: str = "two-sided",
) -> Record:
    """A t test of one mean, or of the difference of two, against `mu`.

    It gives `t`, `df`, `p`, `estimate` and `se`. With `equal_var=false` it is Welch's test.
    `alternative` is as for `p_value`. The table names it, unless it is the usual ≠ 0.

    >>> t_test([5, 7, 8, 9, 11], mu=6).t
    2
    >>> t_test([5, 7, 8, 9, 11], [4, 4, 7, 5, 6])
    """
    if paired:
        same_length(x, as_vector(y))
        x, y = [a - b for a, b in zip(x, as_vector(y), strict=True)], None
    df: float
    if y is None:
        estimate, se, df = mean(x), sem(x), len(x) - 1
    elif equal_var:
        df = len(x) + len(y) - 2
        pooled = ((len(x) - 1) * var(x) + (len(y) - 1) * var(y)) / df
        estimate, se = mean(x) - mean(y), math.sqrt(pooled * (1 / len(x) + 1 / len(y)))
    else:
        first, second = var(x) / len(x), var(y) / len(y)
        df = (first + second) ** 2 / (first**2 / (len(x) - 1) + second**2 / (len(y) - 1))
        estimate, se = mean(x) - mean(y), math.sqrt(first + second)
    t = (estimate - mu) / se
    p = p_value(t, df, alternative)
    row = [
        *in_table([estimate, se]),
        *in_table([t]),
        df if df == int(df) else Fixed(df, 2),
        p_in_table(p),
    ]
    header: list[Value] = [label("estimate"), "SE", "t", "df", "p"]
    if mu or alternative != "two-sided":
        header.append("H₁")
        row.append(Phrase([{"less": "< ", "greater": "> "}.get(alternative, "≠ "), mu]))
    shown = Table(header, [row])
    return Record(shown, t=t, df=df, p=p, estimate=estimate, se=se)


@function(cost=2000, per_item=5)
def anova(samples: list[Value]) -> Record:
    """A one-way analysis of variance, of one list for each group.

    It gives `f`, `p` and `eta2`, and `between` and `within`, each with `ss`, `df` and `ms`.

    >>> anova([[5, 7, 9], [8, 10, 12], [2, 3, 7]])
    """
    from scipy.stats import f_oneway

    groups = [as_vector(sample) for sample in samples]
    within("len(samples)", len(groups), 2, 50)
    values = [value for group in groups for value in group]
    unexplained = total([sxx(group) for group in groups])
    explained = sxx([centre for group in groups for centre in [mean(group)] * len(group)])
    if not unexplained:
        raise ValueError
    ss, df = [explained, unexplained], [len(groups) - 1, len(values) - len(groups)]
    ms = [explained / df[0], unexplained / df[1]]
    f, p = map(denoised, f_oneway(*groups)) if explained else (0, 1)
    sources = [label("between"), label("within")]
    rows = zip_(sources, in_table(ss), df, in_table(ms), [*in_table([f]), ""], [p_in_table(p), ""])
    between, inside = ({"ss": ss[at], "df": df[at], "ms": ms[at]} for at in (0, 1))
    shown = Table(["", "SS", "df", "MS", "F", "p"], rows)
    return Record(shown, f=f, p=p, eta2=explained / total(ss), between=between, within=inside)

"""Lasso, Ridge and model comparison

These refit the data of a `regression` with scikit-learn, on standardised predictors.
"""

import math
from typing import Any

from examfit.engine.expressions.functions.library import label
from examfit.engine.expressions.functions.lists import transpose
from examfit.engine.expressions.functions.observed import MAX_PREDICTORS
from examfit.engine.expressions.functions.plots import line_plot
from examfit.engine.expressions.functions.registry import function, one_of, within
from examfit.engine.expressions.functions.validation import cv_table
from examfit.engine.expressions.values import (
    Chart,
    Fixed,
    Phrase,
    Record,
    Table,
    Value,
    Vector,
    denoised,
)

_METHODS = ("lasso", "ridge")
_MODELS = ("ols", "ridge", "lasso", "tree", "mean")
_PATH_POINTS = 25
_PRECISELY = {"tol": 1e-10, "max_iter": 100_000}  # correlated columns need many rounds


def _data(fit: Value) -> tuple[Any, Any]:
    import numpy as np

    within("k", len(fit["columns"]), 1, MAX_PREDICTORS)
    return np.array(fit["columns"], dtype=float).T, np.array(fit["y"], dtype=float)


def _standardised(fit: Value) -> tuple[Any, Any]:
    from sklearn.preprocessing import scale

    x, y = _data(fit)
    return scale(x), y - y.mean()


def _coefficients(method: str, x: Any, y: Any, alphas: Vector) -> list[Vector]:
    """One list for each alpha."""
    import numpy as np
    from sklearn.linear_model import Ridge, lasso_path

    within("alpha", min(alphas), 1e-9, math.inf)
    if method == "ridge":
        # Ridge takes one alpha for each target, so the whole path is a single fit.
        found = (
            Ridge(alpha=np.array(alphas, dtype=float))
            .fit(x, np.tile(y[:, None], len(alphas)))
            .coef_
        )
        return list(denoised(found.reshape(len(alphas), -1)))
    falling, path, _gaps = lasso_path(x, y, alphas=np.array(alphas, dtype=float), **_PRECISELY)
    return [denoised(path[:, list(falling).index(alpha)]) for alpha in alphas]


def _all_zero_alpha(x: Any, y: Any) -> float:
    """The least alpha at which the Lasso keeps no predictor."""
    return float(abs(x.T @ y).max() / len(y))


def _table(method: str, fit: Value, alphas: Vector | None) -> Record:
    x, y = _standardised(fit)
    if alphas is None and method == "ridge":
        alphas = [1, 10, 100, 1000]
    elif alphas is None:
        alphas = [float(f"{share * _all_zero_alpha(x, y):.1g}") for share in (0.01, 0.1, 0.3, 0.7)]
    within("len(alphas)", len(alphas), 1, 6)
    exact = _coefficients(method, x, y, alphas)
    # A zero in the table must be a real one, so a small coefficient gets the digits it needs.
    shown = [
        [Fixed(b, max(2, -math.floor(math.log10(abs(b))))) if b else 0 for b in column]
        for column in exact
    ]
    kept = [[name for name, b in zip(fit["names"], column, strict=True) if b] for column in shown]
    rows = [
        {"name": name, "b": line}
        for name, line in zip(fit["names"], transpose(list(shown)), strict=True)
    ]
    table = Table(
        ["", *(Phrase(["α = ", alpha]) for alpha in alphas)],
        [[row["name"], *row["b"]] for row in rows],
    )
    return Record(
        table, alphas=alphas, b=shown, rows=rows, kept=kept, count=[len(names) for names in kept]
    )


@function(cost=5000, per_item=2)
def lasso(fit: Value, alphas: Vector | None = None) -> Record:
    """A table of the Lasso's coefficients at each alpha. The default alphas suit the data.

    Its fields are `alphas`, `rows` (records of `name` and the list `b`) and, with one item for
    each alpha, `b` (the coefficients), `kept` (the names of those that are not 0) and `count`.

    >>> lasso(regression('house', k=4))
    """
    return _table("lasso", fit, alphas)


@function(cost=5000, per_item=2)
def ridge(fit: Value, alphas: Vector | None = None) -> Record:
    """The same for Ridge. No coefficient is shown as 0.

    >>> ridge(regression('house', k=4), [1, 100])
    """
    return _table("ridge", fit, alphas)


@function(cost=8000, per_item=2)
def path_plot(fit: Value, method: str) -> Chart:
    """The coefficient paths of `'lasso'` or `'ridge'`, over alpha on a log scale.

    >>> path_plot(regression('car', k=4), 'lasso')
    """
    import numpy as np

    x, y = _standardised(fit)
    # Ridge stops while its coefficients are still visibly not 0.
    top = 2 * _all_zero_alpha(x, y) if one_of(method, _METHODS) == "lasso" else 3 * len(y)
    alphas = [float(f"{alpha:.4g}") for alpha in np.geomspace(top / 200, top, _PATH_POINTS)]
    paths = transpose(
        [[round(b, 4) for b in column] for column in _coefficients(method, x, y, alphas)]
    )
    chart = line_plot(alphas, paths, fit["names"], "alpha", label("coefficient"), log_x=True)
    return Chart(chart.fields | {"zero_line": True})


def _model(name: str, alpha: float) -> Any:
    from sklearn.dummy import DummyRegressor
    from sklearn.linear_model import Lasso, LinearRegression, Ridge
    from sklearn.tree import DecisionTreeRegressor

    return {
        "ols": LinearRegression(),
        "ridge": Ridge(alpha),
        "lasso": Lasso(alpha, **_PRECISELY),
        "tree": DecisionTreeRegressor(random_state=0),
        "mean": DummyRegressor(),
    }[name]


@function(cost=60_000, per_item=20)
def cv_compare(
    fit: Value,
    models: list[Value] | None = None,
    k: int = 5,
    alpha: float = 1,
    summary: bool = False,
) -> Record:
    """The R² of several models in each of `k` folds, with the table and fields of `cv_table`.

    The models are `'ols'`, `'ridge'`, `'lasso'`, `'tree'` (a decision tree, which overfits) and
    `'mean'`; by default OLS, Lasso and the tree. The scaling is learnt in each fold. Several
    significant predictors give a clearly positive R².

    >>> cv_compare(regression('salary'), summary=true)
    """
    from sklearn.metrics import r2_score
    from sklearn.model_selection import KFold

    names = [one_of(name, _MODELS) for name in models or ("ols", "lasso", "tree")]
    within("len(models)", len(names), 1, len(_MODELS))
    within("k", k, 2, 10)
    x, y = _data(fit)
    scores = []
    for train, test in KFold(k).split(x):
        z = (x - x[train].mean(axis=0)) / x[train].std(axis=0)
        predictions = [
            _model(name, alpha).fit(z[train], y[train]).predict(z[test]) for name in names
        ]
        truths = transpose([y[test].tolist()] * len(names))
        scores.append(
            denoised(
                r2_score(
                    truths, transpose([p.tolist() for p in predictions]), multioutput="raw_values"
                )
            )
        )
    return cv_table([label(name + "-model") for name in names], transpose(scores), summary)

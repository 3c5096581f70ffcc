"""Classifiers

They come from scikit-learn and scipy. `points` has one row for each case, such as
`zip(height, mass)`, or is a list of numbers for a single feature. `actual` has 1 and 0.
"""

import math
from typing import TYPE_CHECKING, Any

from examfit.engine.expressions.functions.arithmetic import on_each
from examfit.engine.expressions.functions.descriptive import mean
from examfit.engine.expressions.functions.inference import p_value
from examfit.engine.expressions.functions.library import label
from examfit.engine.expressions.functions.linear_algebra import as_rows
from examfit.engine.expressions.functions.lists import zip_
from examfit.engine.expressions.functions.registry import (
    as_vector,
    function,
    one_of,
    same_length,
    within,
)
from examfit.engine.expressions.functions.significance import in_table, p_in_table
from examfit.engine.expressions.operators import equal
from examfit.engine.expressions.tree import ExpressionError, Undefined
from examfit.engine.expressions.values import Fixed, Record, Table, Value, Vector, denoised
from examfit.i18n import _

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MOST_FEATURES = 20


def both_classes(actual: Vector, cases: list[Value]) -> list[int]:
    """The labels of `cases`, of which some must be 0 and the others 1."""
    same_length(actual, cases)
    if not set(actual) <= {0, 1}:
        raise ExpressionError(_("The classes must be 0 and 1."))
    if len(set(actual)) < 2:
        raise Undefined(_("Both classes must occur."))
    return list(map(int, actual))


@function(cost=50, per_item=3)
def sigmoid(z: Value) -> Value:
    """The probability for the log odds `z`.

    >>> sigmoid(predict(-6, 0.05, 130))
    0.6225
    """
    from scipy.special import expit

    return denoised(expit(on_each(float, z)))


@function(cost=10_000, per_item=20)
def logistic_regression(
    points: list[Value], actual: Vector, names: list[Value] | None = None
) -> Record:
    """A fit by maximum likelihood, with no penalty, which shows as its output table.

    It gives the intercept `a`; `b`, `se`, `z`, `p` and `odds_ratio`, each with an item for every
    feature; and the cases' `probabilities`. It is undefined where a line separates the classes.

    >>> logistic_regression([1, 2, 3, 4, 5, 6], [0, 0, 1, 0, 1, 1], ['Hours'])
    """
    import numpy as np
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import StandardScaler

    x, y = as_rows(points), np.array(both_classes(actual, points))
    within("len(points[0])", x.shape[1], 1, _MOST_FEATURES)
    names = names or [f"x{number + 1}" for number in range(x.shape[1])]
    same_length(names, list(x[0]))
    # The solver needs features of one size to converge.
    scaler = StandardScaler().fit(x)
    design = np.column_stack([np.ones(len(y)), scaler.transform(x)])
    if np.linalg.matrix_rank(design) < design.shape[1]:
        raise Undefined(_("The matrix is singular."))
    if _is_separable(design, y):
        raise Undefined(_("A line separates the classes, so the coefficients grow without end."))
    model = LogisticRegression(C=1e15, solver="newton-cholesky", tol=1e-12, fit_intercept=False)
    fitted = model.fit(design, y).predict_proba(design)[:, 1]
    unscale = np.diag([1, *1 / scaler.scale_])
    unscale[0, 1:] = -scaler.mean_ / scaler.scale_
    covariance = np.linalg.inv(design.T * fitted * (1 - fitted) @ design)
    se = denoised(np.sqrt(np.diag(unscale @ covariance @ unscale.T)))
    exact = denoised(unscale @ model.coef_[0])
    b = [0 if abs(each) < 1e-9 * error else each for each, error in zip(exact, se, strict=True)]
    z = [each / error for each, error in zip(b, se, strict=True)]
    p = [p_value(each) for each in z]
    rows = zip_([label("constant"), *names], *map(in_table, (b, se, z)), list(map(p_in_table, p)))
    return Record(
        Table(["", "b", "SE", "z", "p"], rows), a=b[0], b=b[1:], se=se[1:], z=z[1:], p=p[1:],
        odds_ratio=[math.exp(min(each, 700)) for each in b[1:]], probabilities=denoised(fitted),
    )  # fmt: skip


def _is_separable(design: "NDArray[Any]", y: "NDArray[Any]") -> bool:
    """Whether some direction has no case on its wrong side, and one on its right side."""
    from scipy.optimize import linprog

    wrong_side = design * (1 - 2 * y)[:, None]
    best = linprog(wrong_side.sum(axis=0), wrong_side, [0] * len(y), bounds=(-1, 1))
    return bool(best.fun < -1e-6)


@function(cost=1000, per_item=3)
def log_loss(actual: Vector, probabilities: Vector) -> Value:
    """The mean cross-entropy, with the natural logarithm.

    >>> log_loss([1, 0], [0.8, 0.4])
    0.367
    """
    from sklearn import metrics

    same_length(actual, probabilities)
    # scikit-learn would clip an infinite loss to a finite one.
    if any(abs(y - p) == 1 for y, p in zip(actual, probabilities, strict=True)):
        raise ValueError
    return denoised(metrics.log_loss(actual, probabilities, labels=[0, 1]))


@function(cost=1500, per_item=5)
def roc(actual: Vector, scores: Vector) -> Record:
    """The ROC curve as a table, when a score of at least the threshold is called positive.

    It gives `thresholds`, from the highest score down, and `fpr` and `tpr` at each.

    >>> roc([1, 0, 1, 0], [0.9, 0.6, 0.5, 0.2])
    """
    from sklearn.metrics import roc_curve

    curve = roc_curve(both_classes(actual, scores), denoised(scores), drop_intermediate=False)
    fpr, tpr, thresholds = (denoised(each[1:]) for each in curve)
    rates = ([Fixed(rate, 4) for rate in each] for each in (fpr, tpr))
    shown = Table([label("threshold"), "FPR", "TPR"], zip_(thresholds, *rates))
    return Record(shown, thresholds=thresholds, fpr=fpr, tpr=tpr)


@function(cost=2000, per_item=3)
def auc(actual: Vector, scores: Vector) -> Value:
    """The area under the ROC curve.

    >>> auc([1, 0, 1, 0], [0.9, 0.6, 0.5, 0.2])
    0.75
    """
    from sklearn.metrics import roc_auc_score

    return denoised(roc_auc_score(both_classes(actual, scores), denoised(scores)))


@function(cost=100, per_item=3)
def distances(points: list[Value], to: Value, metric: str = "euclidean") -> Value:
    """From each point to the point `to`. `metric` may also be `'manhattan'`.

    >>> distances([[0, 0], [3, 5]], [3, 4])
    (5, 1)
    """
    from scipy.spatial.distance import cdist

    rows, target = as_rows(points), as_vector(to if isinstance(to, list) else [to])
    same_length(list(rows[0]), target)
    metrics = {"euclidean": "euclidean", "manhattan": "cityblock"}
    return denoised(cdist(rows, [target], metrics[one_of(metric, metrics)])[:, 0])


@function(cost=200, per_item=5)
def knn(
    points: list[Value], labels: list[Value], new: Value, k: int, metric: str = "euclidean"
) -> Value:
    """The `k` nearest neighbours of the point `new`, the nearest first.

    It gives their `positions`, `distances` and `labels`, and is undefined where the next point is
    as near as the last. `mode()` of the labels classifies, and `mean()` is k-NN regression.

    >>> mode(knn([[0, 0], [1, 1], [2, 0], [5, 5]], ['a', 'b', 'b', 'a'], [0, 1], k=3).labels)
    b
    """
    same_length(points, labels)
    within("k", k, 1, len(points))
    far = distances(points, new, metric)
    order = sorted(range(len(far)), key=far.__getitem__)
    if k < len(far) and equal(far[order[k - 1]], far[order[k]]):
        raise Undefined(_("Two points are equally near."))
    return {
        "positions": order[:k],
        "distances": [far[at] for at in order[:k]],
        "labels": [labels[at] for at in order[:k]],
    }


@function(cost=300, per_item=3)
def impurity(counts: Vector, measure: str = "gini") -> Value:
    """Of a node with these counts or shares of the classes: `'gini'`, `'entropy'` (in bits) or
    `'error'`.

    >>> impurity([6, 2])
    0.375
    >>> impurity([6, 2], 'entropy')
    0.8113
    """
    from scipy.stats import entropy

    if min(counts) < 0:
        raise ValueError
    total = sum(counts)
    shares = [count / total for count in counts]
    measures = {
        "gini": sum(share * (1 - share) for share in shares),
        "entropy": entropy(shares, base=2),
        "error": 1 - max(shares),
    }
    return denoised(measures[one_of(measure, measures)])


@function(cost=300, per_item=150)
def split_impurity(children: list[Value], measure: str = "gini") -> Value:
    """A split, from the counts of the classes in each child.

    It gives the impurity of the `parent`, that of the `children`, their `weighted` mean, and the
    `gain` from the parent to that mean.

    >>> split_impurity([[4, 0], [2, 2]]).gain
    0.125
    """
    counts = [as_vector(child) for child in children]
    parent = impurity([sum(column) for column in zip_(*counts)], measure)
    each = [impurity(child, measure) for child in counts]
    weighted = denoised(mean(each, [sum(child) for child in counts]))
    gain = 0 if equal(parent, weighted) else denoised(parent - weighted)
    return {"parent": parent, "children": each, "weighted": weighted, "gain": gain}

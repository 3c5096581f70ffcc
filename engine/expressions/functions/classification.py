"""Classification metrics

They come from scikit-learn. With more than two classes, `label` names the class, by its label or
its position. A metric whose denominator is 0 is undefined, not 0.
"""

import math
from functools import lru_cache

from examfit.engine.expressions.functions.library import label as label_for
from examfit.engine.expressions.functions.matrices import (
    cells,
    class_index,
    confusion_at,
    counts_of,
)
from examfit.engine.expressions.functions.registry import as_number, function, one_of, within
from examfit.engine.expressions.values import Fixed, Record, Table, Value, Vector, denoised

_METRICS = ("precision", "recall", "f1")
_SKLEARN = 1000


def _as_samples(counts: tuple[tuple[int, ...], ...]) -> tuple[list[int], list[int], list[float]]:
    """One sample for each cell, weighted by its count, so a large count costs nothing."""
    classes = range(len(counts))
    weights = [float(cell) for row in counts for cell in row]
    return [i for i in classes for _j in classes], [j for _i in classes for j in classes], weights


@lru_cache(maxsize=256)
def _scores(counts: tuple[tuple[int, ...], ...], average: str | None) -> dict[str, Value]:
    from sklearn.metrics import precision_recall_fscore_support

    actual, predicted, weights = _as_samples(counts)
    scores = precision_recall_fscore_support(
        actual, predicted, sample_weight=weights, average=average, zero_division=math.nan
    )
    return dict(zip(_METRICS, map(denoised, scores), strict=False))


@lru_cache(maxsize=256)
def _accuracy(counts: tuple[tuple[int, ...], ...]) -> float:
    from sklearn.metrics import accuracy_score

    actual, predicted, weights = _as_samples(counts)
    return as_number(denoised(accuracy_score(actual, predicted, sample_weight=weights)))


def _frozen(cm: Value) -> tuple[tuple[int, ...], ...]:
    return tuple(map(tuple, counts_of(cm)))


def _defined(score: float) -> float:
    if math.isnan(score):
        raise ZeroDivisionError
    return score


def _of_class(metric: str, cm: Value, label: Value) -> float:
    return _defined(_scores(_frozen(cm), None)[metric][class_index(cm, label)])


@function(_SKLEARN)
def accuracy(cm: Value) -> float:
    """The share of right predictions.

    >>> accuracy(confusion(tp=30, fp=20, fn=10, tn=140))
    0.85
    """
    return _accuracy(_frozen(cm))


@function(_SKLEARN)
def precision(cm: Value, label: Value = None) -> float:
    """TP/(TP + FP).

    >>> precision(confusion(tp=30, fp=20, fn=10, tn=140))
    0.6
    """
    return _of_class("precision", cm, label)


@function(_SKLEARN)
def recall(cm: Value, label: Value = None) -> float:
    """TP/(TP + FN).

    >>> recall(confusion(tp=30, fp=20, fn=10, tn=140))
    0.75
    """
    return _of_class("recall", cm, label)


@function(_SKLEARN)
def specificity(cm: Value, label: Value = None) -> float:
    """TN/(TN + FP).

    >>> specificity(confusion(tp=30, fp=20, fn=10, tn=140))
    0.875
    """
    return _of_class("recall", cells(cm, label), 1)


@function(_SKLEARN)
def f1(cm_or_p: Value, r: float | None = None, label: Value = None) -> float:
    """The harmonic mean of precision and recall: of a matrix, or of the two numbers.

    >>> f1(confusion(tp=30, fp=20, fn=10, tn=140))
    0.6667
    >>> f1(0.5, 0.75)
    0.6
    """
    if r is None:
        return _of_class("f1", cm_or_p, label)
    p = as_number(cm_or_p)
    return 2 * p * r / (p + r)


@function(_SKLEARN)
def per_class(cm: Value, metric: str = "f1") -> Vector:
    """`'precision'`, `'recall'` or `'f1'` for each class.

    >>> per_class(confusion_table([[8, 1, 1], [2, 6, 2], [0, 3, 7]]), 'recall')
    (0.8, 0.6, 0.7)
    """
    return [_defined(score) for score in _scores(_frozen(cm), None)[one_of(metric, _METRICS)]]


def _averaged(cm: Value, metric: str, average: str) -> float:
    if average != "micro":
        # scikit-learn would leave an undefined class out, which a student could not know.
        per_class(cm, metric)
    return _defined(_scores(_frozen(cm), average)[one_of(metric, _METRICS)])


@function(_SKLEARN)
def macro(cm: Value, metric: str = "f1") -> float:
    """The plain mean of a metric over the classes.

    >>> macro(confusion(tp=30, fp=20, fn=10, tn=140), 'recall')
    0.8125
    """
    return _averaged(cm, metric, "macro")


@function(_SKLEARN)
def weighted(cm: Value, metric: str = "f1") -> float:
    """The mean of a metric, weighted by the actual size of each class.

    >>> weighted(confusion(tp=30, fp=20, fn=10, tn=140), 'precision')
    0.8667
    """
    return _averaged(cm, metric, "weighted")


@function(_SKLEARN)
def micro(cm: Value, metric: str = "f1") -> float:
    """A metric of the counts pooled over the classes, which equals the accuracy.

    >>> micro(confusion(tp=30, fp=20, fn=10, tn=140))
    0.85
    """
    return _averaged(cm, metric, "micro")


@function(cost=5000, per_item=500)
def threshold_table(actual: Vector, scores: Vector, thresholds: Vector) -> Record:
    """A table of precision and recall at each threshold, with two decimals.

    Its fields are `rows` (records of `threshold`, `precision`, `recall` and the matrix `cm`) and
    the lists `thresholds`, `precision` and `recall`, as shown.

    >>> threshold_table([1, 0, 1, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.2], [0.3, 0.5, 0.7])
    """
    within("len(thresholds)", len(thresholds), 1, 30)
    matrices = [confusion_at(actual, scores, threshold) for threshold in thresholds]
    precisions, recalls = (
        [Fixed(metric(cm), 2) for cm in matrices] for metric in (precision, recall)
    )
    lines = list(zip(thresholds, precisions, recalls, matrices, strict=True))
    shown = Table(
        [label_for("threshold"), "Precision", "Recall"], [list(line[:3]) for line in lines]
    )
    rows = [
        dict(zip(("threshold", "precision", "recall", "cm"), line, strict=True)) for line in lines
    ]
    return Record(shown, rows=rows, thresholds=thresholds, precision=precisions, recall=recalls)

"""Confusion matrices

A matrix has the fields `counts` (rows are the actual classes), `labels` and `n`. With two classes
the positive one comes first, and there are also `tp`, `fp`, `fn` and `tn`. `{{ cm }}` shows it in
its `layout`:

| Layout | Shows |
|---|---|
| `'labelled'` | actual classes in rows, predicted ones in columns |
| `'transposed'` | predicted classes in rows, actual ones in columns |
| `'negative-first'` | labelled, in scikit-learn's order |
| `'sklearn'` | the bare array that `print(confusion_matrix(…))` gives: `[[TN FP] [FN TP]]` |
"""

import math

from examfit.engine.expressions.functions.library import label
from examfit.engine.expressions.functions.lists import position, transpose, unique
from examfit.engine.expressions.functions.registry import function, one_of, same_length, within
from examfit.engine.expressions.operators import as_list, as_whole, equal, operate
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.expressions.values import (
    Listing,
    Phrase,
    Record,
    Table,
    Value,
    Vector,
    describe,
)
from examfit.i18n import _

_LAYOUTS = ("labelled", "transposed", "negative-first", "sklearn")
_MAX_CLASSES = 12


def counts_of(cm: Value) -> list[list[int]]:
    if not isinstance(cm, dict) or "counts" not in cm:
        raise ExpressionError(
            _("A confusion matrix is needed, not {value}.").format(value=describe(cm)),
            _("Make one with confusion() or confusion_from()."),
        )
    return _checked(cm["counts"])


def _checked(rows: Value) -> list[list[int]]:
    counts = [[as_whole(cell) for cell in as_list(row)] for row in as_list(rows)]
    within("len(counts)", len(counts), 2, _MAX_CLASSES)
    same_length(counts, *counts)
    if min(map(min, counts)) < 0:
        raise ValueError
    return counts


def class_index(cm: Value, name: Value) -> int:
    """The class with this label, or at this position. Two classes default to the positive one."""
    labels = cm["labels"]
    if name is None and len(labels) == 2:
        return 0
    if any(equal(each, name) for each in labels):
        return position(labels, name)
    if isinstance(name, int) and 0 <= name < len(labels):
        return name
    raise ExpressionError(
        _("It is not clear which class is meant."),
        _("Give one of the matrix's labels as `label=`."),
    )


def _shown(counts: list[list[int]], labels: list[Value], layout: str) -> Value:
    if layout in ("sklearn", "negative-first") and len(counts) == 2:
        counts, labels = [row[::-1] for row in counts[::-1]], labels[::-1]
    if layout == "sklearn":
        width = len(str(max(map(max, counts))))
        rows = (" ".join(f"{cell:{width}}" for cell in row) for row in counts)
        return Listing("[[" + "]\n [".join(rows) + "]]")
    down, across = label("actual"), label("predicted")
    if layout == "transposed":
        counts, down, across = transpose(list(counts)), across, down
    if len(counts) > 2:
        corner = Phrase([down, "↓", across, "→"], " ")
        return Table(
            [corner, *labels], [[name, *row] for name, row in zip(labels, counts, strict=True)]
        )
    return Table(
        ["", *(Phrase([across, name], " ") for name in labels)],
        [[Phrase([down, name], " "), *row] for name, row in zip(labels, counts, strict=True)],
    )


@function(cost=30, per_item=3)
def confusion_table(
    counts: list[Value], labels: list[Value] | None = None, layout: str = "labelled"
) -> Record:
    """A matrix of any number of classes, from one row of counts for each actual class.

    >>> confusion_table([[8, 1, 1], [2, 6, 2], [0, 3, 7]])
    """
    counts = _checked(counts)
    binary = len(counts) == 2
    labels = labels or (
        [label("positive"), label("negative")] if binary else list("ABCDEFGHIJKL"[: len(counts)])
    )
    same_length(counts, labels)
    shown = _shown(counts, labels, one_of(layout, _LAYOUTS))
    cm = Record(shown, counts=counts, labels=labels, n=sum(map(sum, counts)))
    if binary:
        (cm["tp"], cm["fn"]), (cm["fp"], cm["tn"]) = counts
    return cm


@function(cost=30)
def confusion(
    tp: int, fp: int, fn: int, tn: int, labels: list[Value] | None = None, layout: str = "labelled"
) -> Record:
    """A matrix of two classes. `labels` names the positive and the negative one.

    >>> confusion(tp=30, fp=20, fn=10, tn=140)
    """
    return confusion_table([[tp, fn], [fp, tn]], labels, layout)


@function(cost=600, per_item=12)
def confusion_from(
    actual: list[Value],
    predicted: list[Value],
    labels: list[Value] | None = None,
    layout: str = "labelled",
) -> Record:
    """A matrix from two lists of labels. Of 0 and 1, 1 is positive; other pairs need `labels`.

    >>> confusion_from([1, 1, 0, 0, 1], [1, 0, 0, 1, 1]).tp
    2
    """
    from sklearn.metrics import confusion_matrix

    same_length(actual, predicted)
    found = unique(actual + predicted)
    if labels is None and set(found) <= {0, 1}:
        labels = [1, 0]
    elif labels is None:
        if len(found) <= 2:
            raise ExpressionError(
                _("It is not clear which class is positive."),
                _("Give `labels=`, the positive one first."),
            )
        labels = sorted(found, key=lambda name: getattr(name, "en", name))
    within("len(labels)", len(labels), 2, _MAX_CLASSES)
    codes = ([position(labels, name) for name in names] for names in (actual, predicted))
    return confusion_table(
        confusion_matrix(*codes, labels=range(len(labels))).tolist(), labels, layout
    )


@function(cost=600, per_item=12)
def confusion_at(
    actual: Vector,
    scores: Vector,
    threshold: float,
    labels: list[Value] | None = None,
    layout: str = "labelled",
) -> Record:
    """The matrix when a score of at least `threshold` is called positive. `actual` has 1 and 0.

    >>> confusion_at([1, 0, 1, 0], [0.9, 0.6, 0.5, 0.2], 0.5).fp
    1
    """
    called = [int(positive) for positive in operate(">=", scores, threshold)]
    return confusion_table(
        confusion_from(list(actual), list(called), [1, 0])["counts"], labels, layout
    )


@function(cost=30, per_item=1)
def layout(cm: Value, layout: str) -> Record:
    """The same matrix in another layout.

    >>> layout(confusion(tp=30, fp=20, fn=10, tn=140), 'sklearn')
    """
    return confusion_table(list(counts_of(cm)), cm["labels"], layout)


@function(cost=30, per_item=1)
def cells(cm: Value, label: Value = None) -> Record:
    """The two-class matrix of one class against the rest, for its `tp`, `fp`, `fn` and `tn`.

    >>> cells(confusion_table([[8, 1, 1], [2, 6, 2], [0, 3, 7]]), 'B').fp
    4
    """
    counts = counts_of(cm)
    i = class_index(cm, label)
    tp = counts[i][i]
    fn, fp = sum(counts[i]) - tp, sum(row[i] for row in counts) - tp
    return confusion(tp, fp, fn, int(math.fsum(map(sum, counts))) - tp - fp - fn)

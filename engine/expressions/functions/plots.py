"""Plots

`{{ }}` draws them in the terminal and on paper. Labels may be texts in both languages.
"""

import statistics
from bisect import bisect_left

from examfit.engine.expressions.functions.classifiers import both_classes, roc
from examfit.engine.expressions.functions.descriptive import quantile
from examfit.engine.expressions.functions.library import label
from examfit.engine.expressions.functions.lines import intercept, predict, slope
from examfit.engine.expressions.functions.registry import as_vector, function, same_length, within
from examfit.engine.expressions.operators import operate
from examfit.engine.expressions.values import Chart, Phrase, Value, Vector, is_number

_MAX_SERIES = 10


def _series(kind: str, x: Vector, y: Vector, name: Value = "") -> dict[str, Value]:
    same_length(x, y)
    return {
        "kind": kind,
        "x": [float(each) for each in x],
        "y": [float(each) for each in y],
        "label": name,
    }


def _named_lists(lists: list[Value], names: list[Value] | None) -> list[tuple[Value, Vector]]:
    """One list of numbers or several, each with its name."""
    lists = lists if isinstance(lists[0], list) else [lists]
    within("len(lines)", len(lists), 1, _MAX_SERIES)
    names = names or [""] * len(lists)
    same_length(lists, names)
    return list(zip(names, map(as_vector, lists), strict=True))


def _banded(values: Vector) -> tuple[list[Value], dict[Value, Value]]:
    """The number of each value's band, and for each band the range of its values."""
    cuts = statistics.quantiles(values, method="inclusive")
    bands = [bisect_left(cuts, value) for value in values]
    ranges: dict[Value, Value] = {}
    for band in set(bands):
        held = [value for value, its in zip(values, bands, strict=True) if its == band]
        ranges[band] = Phrase([*sorted({min(held), max(held)})], " … ")
    return [*bands], ranges


def _chart(
    series: list[Value], x_label: Value, y_label: Value, title: Value, **more: Value
) -> Chart:
    return Chart({"series": series, "x_label": x_label, "y_label": y_label, "title": title, **more})


@function(cost=500, per_item=3)
def scatter_plot(
    x: Vector,
    y: Vector,
    line: Value = False,
    x_label: Value = "x",
    y_label: Value = "y",
    title: Value = "",
    groups: list[Value] | None = None,
) -> Chart:
    """Points. `line` is true for the least-squares line, or `[a, b]` for any other.

    `groups` names the group of each point, and each group gets its own marker. Numbers with
    more than ten different values are put into four bands, at their quartiles.

    >>> scatter_plot([1, 2, 3], [2, 4, 9], line=true)
    >>> scatter_plot([1, 2, 6, 7], [2, 3, 1, 2], groups=['cat', 'cat', 'dog', 'dog'])
    """
    groups = groups or [""] * len(x)
    same_length(x, y, groups)
    bands: dict[Value, Value] = {}
    if all(map(is_number, groups)) and len(set(groups)) > _MAX_SERIES:
        groups, bands = _banded(as_vector(groups))
    names = sorted(set(groups), key=lambda name: (not is_number(name), getattr(name, "en", name)))
    within("len(unique(groups))", len(names), 1, _MAX_SERIES)
    members = ([at for at, group in enumerate(groups) if group == name] for name in names)
    series = [
        _series("points", [x[at] for at in group], [y[at] for at in group], bands.get(name, name))
        for name, group in zip(names, members, strict=True)
    ]
    if line is not False:
        a, b = (intercept(x, y), slope(x, y)) if line is True else as_vector(line)
        ends = [min(x), max(x)]
        series.append(_series("line", ends, predict(a, b, ends)))
    return _chart(series, x_label, y_label, title)


@function(per_item=3)
def residual_plot(fitted: Vector, residuals: Vector, title: Value = "") -> Chart:
    """Residuals against the predictions, around a line at 0.

    >>> residual_plot([2, 4, 6], [0.5, -1, 0.5])
    """
    return _chart(
        [_series("points", fitted, residuals)],
        label("fitted"),
        label("residual"),
        title,
        zero_line=True,
    )


@function(per_item=20)
def line_plot(
    x: Vector,
    lines: list[Value],
    names: list[Value] | None = None,
    x_label: Value = "x",
    y_label: Value = "",
    title: Value = "",
    log_x: bool = False,
) -> Chart:
    """One line over `x` for each list in `lines`.

    >>> line_plot([1, 2, 3], [[9, 5, 2], [10, 7, 8]], ['Training', 'Test'], y_label='RMSE')
    """
    if log_x and min(x) <= 0:
        raise ValueError
    series = [_series("line", x, y, name) for name, y in _named_lists(lines, names)]
    return _chart(series, x_label, y_label, title, log_x=log_x)


@function(per_item=3)
def bar_plot(
    x: Vector, heights: Vector, x_label: Value = "x", y_label: Value = "", title: Value = ""
) -> Chart:
    """A bar at each `x`.

    >>> bar_plot([0, 1, 2], pdf([0, 1, 2], 'binomial', 2, 0.5))
    """
    return _chart([_series("bars", x, heights)], x_label, y_label, title)


@function(cost=200, per_item=3)
def histogram(x: Vector, bins: int = 10, x_label: Value = "x", title: Value = "") -> Chart:
    """How many values fall in each of `bins` equal ranges.

    >>> histogram([1, 2, 2, 3, 3, 3, 9], bins=4)
    """
    import numpy as np

    within("bins", bins, 1, 60)
    counts, edges = np.histogram([float(each) for each in x], bins)
    return bar_plot(
        ((edges[:-1] + edges[1:]) / 2).tolist(), counts.tolist(), x_label, label("count"), title
    )


@function(cost=1000, per_item=5)
def box_plot(
    names: list[Value], samples: list[Value], x_label: Value = "", title: Value = ""
) -> Chart:
    """One box for each list in `samples`. Whiskers end within 1.5 IQR of the box.

    >>> box_plot(['A', 'B'], [[0.7, 0.8, 0.9], [0.74, 0.75, 0.76]], 'R²')
    """
    same_length(names, samples)
    within("len(samples)", len(samples), 1, _MAX_SERIES)
    boxes = []
    for name, values in zip(names, map(as_vector, samples), strict=True):
        q1, median, q3 = quantile(values, [0.25, 0.5, 0.75])
        beyond = operate(">", [max(q1 - value, value - q3) for value in values], 1.5 * (q3 - q1))
        inside = [value for value, far in zip(values, beyond, strict=True) if not far]
        outliers = [value for value, far in zip(values, beyond, strict=True) if far]
        boxes.append(
            {
                "label": name,
                "low": min(q1, *inside),
                "q1": q1,
                "median": median,
                "q3": q3,
                "high": max(q3, *inside),
                "outliers": outliers,
            }
        )
    return Chart({"boxes": boxes, "x_label": x_label, "title": title})


@function(cost=2000, per_item=10)
def threshold_plot(actual: Vector, scores: Vector, names: list[Value] | None = None) -> Chart:
    """Precision and recall against the threshold. `names` replaces their labels, in that order.

    >>> threshold_plot([1, 0, 1, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.2], ['A', 'B'])
    """
    from sklearn.metrics import precision_recall_curve

    precision, recall, thresholds = precision_recall_curve(
        both_classes(actual, scores), list(map(float, scores))
    )
    curves = [precision[:-1].tolist(), recall[:-1].tolist()]
    return line_plot(
        thresholds.tolist(), curves, names or ["Precision", "Recall"], label("threshold")
    )


@function(cost=2000, per_item=20)
def roc_plot(
    actual: Vector, scores: list[Value], names: list[Value] | None = None, title: Value = ""
) -> Chart:
    """The ROC curve with the diagonal of chance. `scores` may hold one list for each model.

    >>> roc_plot([1, 0, 1, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.2])
    """
    series: list[Value] = []
    for name, each in _named_lists(scores, names):
        curve = roc(actual, each)
        series.append(_series("roc", [0, *curve["fpr"]], [0, *curve["tpr"]], name))
    return _chart(series, label("fpr"), label("tpr"), title)

"""A plot in words and figures. It gives the data, and leaves reading the pattern to the student."""

from collections.abc import Sequence

from examfit.engine.plots.axes import figure
from examfit.engine.plots.figures import Box, Plot, Series
from examfit.i18n import _

_MOST_LISTED = 15
_BANDS = 8


def plot_description(plot: Plot) -> list[str]:
    lines = [_("Plot: {title}").format(title=plot.title) if plot.title else _("Plot")]
    if plot.x_label:
        lines.append(_("x axis: {label}").format(label=plot.x_label))
    if plot.log_x:
        lines.append(_("The x axis is logarithmic."))
    if plot.y_label:
        lines.append(_("y axis: {label}").format(label=plot.y_label))
    for series in plot.series:
        lines += _series(series)
    return lines + [_box(box) for box in plot.boxes]


def _series(series: Series) -> list[str]:
    kind = {"points": _("Points"), "line": _("Line"), "bars": _("Bars")}[series.kind]
    name = f"{kind} ({series.label})" if series.label else kind
    points = sorted(zip(series.x, series.y, strict=False))
    if series.kind == "points" and len(points) > _MOST_LISTED:
        heading = _("{name}, {count} in all, from left to right:")
        return [heading.format(name=name, count=len(points)), *_bands(points)]
    if series.kind == "line" and len(points) > _MOST_LISTED:
        last = len(points) - 1
        points = [points[round(last * at / (_MOST_LISTED - 1))] for at in range(_MOST_LISTED)]
    listed = " ".join(f"({figure(x, 3)}; {figure(y, 3)})" for x, y in points)
    return [_("{name}, as (x; y): {points}").format(name=name, points=listed)]


def _bands(points: Sequence[tuple[float, float]]) -> list[str]:
    """The range of y in each stretch of x shows a trend, a curve, a funnel and an outlier."""
    low, high = points[0][0], points[-1][0]
    bands: dict[int, list[tuple[float, float]]] = {}
    for x, y in points:
        share = (x / 2 - low / 2) / (high / 2 - low / 2 or 1)
        bands.setdefault(min(int(share * _BANDS), _BANDS - 1), []).append((x, y))
    lines = []
    for band in bands.values():
        ys = sorted(y for _x, y in band)
        if len(band) == 1:
            line = _("x {left}: one point, y {low}")
        else:
            line = _("x {left} to {right}: {count} points, y {low} to {high}, median {median}")
        values = {
            "left": band[0][0],
            "right": band[-1][0],
            "low": ys[0],
            "high": ys[-1],
            "median": ys[(len(ys) - 1) // 2] / 2 + ys[len(ys) // 2] / 2,
        }
        figures = {name: figure(value, 3) for name, value in values.items()}
        lines.append(line.format(count=len(band), **figures))
    return lines


def _box(box: Box) -> str:
    line = _("Box {label}: median {median}, quartiles {q1} and {q3}, whiskers {low} and {high}.")
    names = ("median", "q1", "q3", "low", "high")
    line = line.format(label=box.label, **{name: figure(getattr(box, name), 3) for name in names})
    if not box.outliers:
        return line
    outliers = "; ".join(figure(value, 3) for value in box.outliers)
    return line + " " + _("Outliers: {values}.").format(values=outliers)

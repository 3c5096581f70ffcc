"""Plots in words. They give the data, and leave reading the pattern to the student."""

from examfit.engine.plots.axes import significant
from examfit.engine.plots.figures import Box, Plot, Series
from examfit.i18n import _

_BANDS = 8


def heading(plot: Plot) -> list[str]:
    """The title and the axes."""
    lines = [_("Plot: {title}").format(title=plot.title) if plot.title else _("Plot")]
    if plot.x_label:
        lines.append(_("x axis: {label}").format(label=plot.x_label))
    if plot.log_x:
        lines.append(_("The x axis is logarithmic."))
    if plot.y_label:
        lines.append(_("y axis: {label}").format(label=plot.y_label))
    return lines


def _name(kind: str, series: Series) -> str:
    return f"{kind} ({series.label})" if series.label else kind


def listed(kind: str, series: Series, most: int | None = None) -> list[str]:
    """Every point from left to right, or `most` of them at even steps."""
    points = sorted(zip(series.x, series.y, strict=False))
    if most and len(points) > most:
        points = [points[round((len(points) - 1) * at / (most - 1))] for at in range(most)]
    pairs = " ".join(f"({significant(x, 3)}; {significant(y, 3)})" for x, y in points)
    return [_("{name}, as (x; y): {points}").format(name=_name(kind, series), points=pairs)]


def banded(kind: str, series: Series) -> list[str]:
    """The range of y in each stretch of x, which shows a trend, a curve, a funnel or an outlier."""
    points = sorted(zip(series.x, series.y, strict=False))
    low, high = points[0][0], points[-1][0]
    bands: dict[int, list[tuple[float, float]]] = {}
    for x, y in points:
        share = (x / 2 - low / 2) / (high / 2 - low / 2 or 1)
        bands.setdefault(min(int(share * _BANDS), _BANDS - 1), []).append((x, y))
    opening = _("{name}, {count} in all, from left to right:")
    lines = [opening.format(name=_name(kind, series), count=len(points))]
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
        figures = {name: significant(value, 3) for name, value in values.items()}
        lines.append(line.format(count=len(band), **figures))
    return lines


def summarised(box: Box) -> list[str]:
    """The five numbers of a box, and its outliers."""
    line = _("Box {label}: median {median}, quartiles {q1} and {q3}, whiskers {low} and {high}.")
    names = ("median", "q1", "q3", "low", "high")
    line = line.format(label=box.label, **{n: significant(getattr(box, n), 3) for n in names})
    outliers = "; ".join(significant(value, 3) for value in box.outliers)
    return [line + " " + _("Outliers: {values}.").format(values=outliers) if outliers else line]

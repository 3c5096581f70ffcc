"""A plot as shapes for paper. Each place is a share of the axes, from 0 to 1."""

from examfit.engine.plots.axes import Axis, bar_pitch, box_values, points, x_axis, y_axis
from examfit.engine.plots.figures import Plot

_MARKS_PER_LINE = 5


def plot_shapes(plot: Plot) -> dict[str, object]:
    x = x_axis(plot, 8)
    frame: dict[str, object] = {
        "type": "plot",
        "title": plot.title,
        "x_label": plot.x_label,
        "y_label": plot.y_label,
        "x_ticks": [(x.share(tick.value), tick.label) for tick in x.ticks],
    }
    if plot.boxes:
        rows = [(1 - (at + 0.5) / len(plot.boxes), box) for at, box in enumerate(plot.boxes)]
        return frame | {
            "y_ticks": [(height, box.label) for height, box in rows],
            "zero": None,
            "series": [],
            "boxes": [(height, list(map(x.share, box_values(box)))) for height, box in rows],
        }
    y = y_axis(plot, 8)
    return frame | {
        "y_ticks": [(y.share(tick.value), tick.label) for tick in y.ticks],
        "zero": y.share(0) if plot.zero_line else None,
        "series": [_series(plot, number, x, y) for number in range(len(plot.series))],
        "boxes": [],
    }


def _series(plot: Plot, number: int, x: Axis, y: Axis) -> dict[str, object]:
    series = plot.series[number]
    kinds = [other.kind for other in plot.series]
    look, alike = kinds[:number].count(series.kind), kinds.count(series.kind)
    places = [(x.share(across), y.share(up)) for across, up in points(plot, series)]
    marks = places if series.kind == "points" else []
    bars = []
    if series.kind == "line" and alike > 1:
        stride = max(len(places) // _MARKS_PER_LINE, 1)
        marks = places[look * stride // alike :: stride]
    elif series.kind == "bars":
        size = min(bar_pitch(plot, x) * 0.7 / alike, 0.12)
        lefts = [(across + size * (look - alike / 2), up) for across, up in places]
        bars = [((left, y.share(0)), (left + size, up)) for left, up in lefts]
    return {
        "kind": series.kind,
        "label": series.label,
        "look": look,
        "marker": look + (kinds.count("points") if series.kind == "line" else 0),
        "path": places if series.kind == "line" else [],
        "marks": marks,
        "bars": bars,
    }

"""The kinds of plot. Each is one function from its data to marks and a description."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, assert_never

from examfit.engine.plots.axes import LARGEST, Scale, Tick, significant, value_range
from examfit.engine.plots.descriptions import banded, heading, listed, summarised
from examfit.engine.plots.figures import Box, Plot, Series
from examfit.engine.plots.marks import (
    SHAPES,
    Drawing,
    Mark,
    Path,
    Place,
    Point,
    Rectangle,
    corners,
)
from examfit.i18n import _

_MARGIN = 0.03
_MOST_LISTED = 15
_ZERO_LINE = Path(((-math.inf, 0), (math.inf, 0)), None, "rule")


class _Layer(NamedTuple):
    """What one series or box adds to a plot. Its last mark stands for it in the legend."""

    marks: Sequence[Mark]
    description: list[str]
    x_ticks: Sequence[Tick] = ()
    x_room: Sequence[float] = ()  # where the x axis must reach, beyond the marks


def draw(plot: Plot) -> Drawing:
    """The marks and the description of a plot. It has no marks if its axes can show nothing."""
    if plot.boxes:
        layers = [_box(plot, number) for number in range(len(plot.boxes))]
    else:
        layers = [_series(plot, number) for number in range(len(plot.series))]
    marks = [mark for layer in layers for mark in layer.marks]
    if marks and plot.zero_line and not plot.boxes:
        marks.insert(0, _ZERO_LINE)
    places = [place for mark in marks for place in corners(mark)]
    room = [x for layer in layers for x in layer.x_room]
    low, high = value_range([x for x, _y in places] + room)
    margin = 0 if room else (high - low) * _MARGIN
    ticks = tuple(dict.fromkeys(tick for layer in layers for tick in layer.x_ticks))
    x = Scale(plot.x_label, low - margin, high + margin, ticks, "log" if plot.log_x else "linear")
    y = Scale(plot.y_label, *value_range([y for _x, y in places]))
    if plot.boxes:
        names = tuple(Tick(-row, box.label) for row, box in enumerate(plot.boxes))
        y = Scale(plot.y_label, 0.5 - len(names), 0.5, names, "names")
    legend = tuple(
        (series.label, layer.marks[-1])
        for series, layer in zip(plot.series, layers, strict=False)
        if series.label and layer.marks and not plot.boxes
    )
    description = (*heading(plot), *(line for layer in layers for line in layer.description))
    return Drawing(x, y, tuple(marks), description, plot.title, legend)


def shows_everything(plot: Plot) -> bool:
    """Whether the plot has values, and each of them has a place on its axes."""
    if plot.boxes:
        return all(_box_places(plot, box) for box in plot.boxes)
    return any(series.x for series in plot.series) and all(
        len(list(_places(plot, series))) == max(len(series.x), len(series.y))
        for series in plot.series
    )


def _series(plot: Plot, number: int) -> _Layer:
    match kind := plot.series[number].kind:
        case "points":
            return _points(plot, number)
        case "line":
            return _line(plot, number)
        case "bars":
            return _bars(plot, number)
        case "roc":
            return _roc(plot, number)
        case _:
            assert_never(kind)


def _points(plot: Plot, number: int) -> _Layer:
    series = plot.series[number]
    shape = SHAPES[_rank(plot, number)[0] % len(SHAPES)]
    describe = banded if min(len(series.x), len(series.y)) > _MOST_LISTED else listed
    marks = [Point(place, number, shape) for place in _places(plot, series)]
    return _Layer(marks, describe(_("Points"), series))


def _line(plot: Plot, number: int) -> _Layer:
    series = plot.series[number]
    rank, lines = _rank(plot, number)
    taken = sum(other.kind == "points" for other in plot.series)
    shape = SHAPES[(taken + rank) % len(SHAPES)] if lines > 1 else None
    places = tuple(_places(plot, series))
    marks = [Path(places, number, pattern=rank, shape=shape)] if places else []
    return _Layer(marks, listed(_("Line"), series, _MOST_LISTED))


def _roc(plot: Plot, number: int) -> _Layer:
    """A line over the diagonal that guessing would give."""
    curve = _line(plot, number)
    chance = [Path(((0, 0), (1, 1)), None, pattern=2)] if curve.marks and not number else []
    return curve._replace(marks=[*chance, *curve.marks])


def _bars(plot: Plot, number: int) -> _Layer:
    """Bars of several series stand side by side."""
    series = plot.series[number]
    rank, alike = _rank(plot, number)
    xs = sorted({x for s in plot.series if s.kind == "bars" for x, _y in _places(plot, s)})
    pitch = min((right - left for left, right in pairwise(xs)), default=1)
    width = pitch * min(0.75 / alike, 0.14 * len(xs))
    lefts = [(x + width * (rank - alike / 2), y) for x, y in _places(plot, series)]
    values = [10**x if plot.log_x else x for x in xs]
    named = all(value == round(value, 3) for value in values)
    return _Layer(
        [Rectangle(x, x + width, min(y, 0), max(y, 0), number, rank) for x, y in lefts],
        listed(_("Bars"), series),
        [Tick(x, significant(value)) for x, value in zip(xs, values, strict=True) if named],
        [xs[0] - 0.6 * pitch, xs[-1] + 0.6 * pitch] if xs else [],
    )


def _box(plot: Plot, number: int) -> _Layer:
    """A box with whiskers, in its own row."""
    box, y = plot.boxes[number], -number
    if not (places := _box_places(plot, box)):
        return _Layer([], summarised(box))
    low, q1, median, q3, high, *outliers = places
    marks: list[Mark] = [Point((x, y), number, "○") for x in outliers]
    for end, quartile in ((low, q1), (high, q3)):
        marks.append(Path(((end, y), (quartile, y)), number, "rule"))
        marks.append(Path(((end, y - 0.12), (end, y + 0.12)), number, "rule"))
    marks.append(Rectangle(q1, q3, y - 0.24, y + 0.24, number, None))
    marks.append(Path(((median, y - 0.24), (median, y + 0.24)), number, "bar"))
    return _Layer(marks, summarised(box))


def _rank(plot: Plot, number: int) -> tuple[int, int]:
    """How many series of the same kind come before this one, and how many there are."""
    kinds = [series.kind for series in plot.series]
    return kinds[:number].count(kinds[number]), kinds.count(kinds[number])


def _on_x(plot: Plot, value: float) -> float | None:
    if not (1 / LARGEST if plot.log_x else -LARGEST) < value < LARGEST:
        return None
    return math.log10(value) if plot.log_x else value


def _places(plot: Plot, series: Series) -> Iterator[Place]:
    """The points of a series that the axes can show."""
    for value, y in zip(series.x, series.y, strict=False):
        if (x := _on_x(plot, value)) is not None and abs(y) < LARGEST:
            yield x, y


def _box_places(plot: Plot, box: Box) -> list[float]:
    """Empty unless the axis can show the whole box."""
    values = (box.low, box.q1, box.median, box.q3, box.high, *box.outliers)
    places = [x for value in values if (x := _on_x(plot, value)) is not None]
    return places if len(places) == len(values) else []

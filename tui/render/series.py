"""Points, lines and bars on a canvas. Each series has a shape of its own as well as a colour."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from examfit.engine.plots.axes import Axis, bar_pitch, points
from examfit.engine.plots.figures import Plot, Series
from examfit.tui.render.canvas import Canvas
from examfit.tui.render.palette import Palette

_MARKERS = "●×▲□◆+▼○■*"
_FILLS = "█▒░▓"
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_CROWD = 80  # more points than this are drawn small
_MARKS_PER_LINE = 4
_LINE = "⠒"

_Place = tuple[float, float]


class Look(NamedTuple):
    mark: str  # empty for a line that needs none
    colour: str
    sample: str  # for the legend


def looks(plot: Plot, palette: Palette) -> list[Look]:
    kinds = [series.kind for series in plot.series]
    result = []
    markers = 0
    for number, series in enumerate(plot.series):
        if series.kind == "bars":
            mark = _FILLS[kinds[:number].count("bars") % len(_FILLS)]
        elif series.kind == "line" and kinds.count("line") == 1:
            mark = ""
        else:
            mark = _MARKERS[markers % len(_MARKERS)]
            mark = (
                "•" if not markers and len(series.x) > _CROWD and series.kind == "points" else mark
            )
            markers += 1
        sample = f"{_LINE}{mark or _LINE}{_LINE}" if series.kind == "line" else f" {mark} "
        result.append(Look(mark, palette.series[number % len(palette.series)], sample))
    return result


def draw_series(canvas: Canvas, plot: Plot, x: Axis, y: Axis, palette: Palette) -> None:
    def place(point: _Place) -> _Place:
        return x.share(point[0]) * canvas.columns, (1 - y.share(point[1])) * canvas.rows

    def of_kind(kind: str) -> list[tuple[list[_Place], Look]]:
        return [(_places(series), look) for series, look in styled if series.kind == kind]

    def _places(series: Series) -> list[_Place]:
        return [place(point) for point in points(plot, series)]

    styled = list(zip(plot.series, looks(plot, palette), strict=True))
    zero = (1 - y.share(0)) * canvas.rows
    if plot.zero_line:
        for column in range(canvas.columns):
            canvas.put(column, zero, "─", palette.faint)
    bars, lines = of_kind("bars"), of_kind("line")
    for number, (places, look) in enumerate(bars):
        size = max(1, min(8, int(bar_pitch(plot, x) * canvas.columns * 0.8 / len(bars))))
        for middle, top in places:
            left = round(middle + size * (number - len(bars) / 2))
            _bar(canvas, range(left, left + size), min(top, zero), max(top, zero), look)
    for places, look in lines:
        for start, end in pairwise(places if places[1:] else places * 2):
            canvas.line(start, end, look.colour)
    for number, (places, look) in enumerate(lines):
        if look.mark:
            _mark_line(canvas, places, (number + 0.5) / len(lines), look)
    for places, look in of_kind("points"):
        for across, down in places:
            canvas.put(across, down, look.mark, look.colour)


def _bar(canvas: Canvas, columns: range, top: float, bottom: float, look: Look) -> None:
    for row in range(int(top), int(bottom) + 1):
        filled = min(bottom, row + 1) - max(top, row)
        if filled <= 0:
            continue
        if look.mark != _FILLS[0]:
            character = look.mark if filled >= 0.4 else "▁" if bottom >= row + 1 else "▔"
        elif bottom >= row + 1:
            character = _EIGHTHS[round(filled * 8)]
        elif top <= row:
            character = "█" if filled > 0.75 else "▀" if filled > 0.25 else "▔"
        else:
            character = "━"
        for column in columns:
            canvas.put(column, row, character, look.colour)


def _mark_line(canvas: Canvas, places: Sequence[_Place], phase: float, look: Look) -> None:
    """A few marks, out of step with other lines, and where the line is mid-cell if it can be."""
    heights: dict[int, float] = {}
    for (left, start), (right, end) in pairwise(sorted(places)):
        for column in range(round(left), round(right)):
            heights[column] = start + (end - start) * (column + 0.5 - left) / (right - left)
    columns = list(heights)
    for mark in range(_MARKS_PER_LINE if columns else 0):
        aim = int((mark + phase) * len(columns) / _MARKS_PER_LINE)
        near = columns[max(aim - 1, 0) : aim + 2]
        free = [column for column in near if canvas.at(column, heights[column]) not in _MARKERS]
        if free:
            column = min(free, key=lambda column: abs(heights[column] % 1 - 0.5))
            canvas.put(column, heights[column], look.mark, look.colour)

"""A plot with its axes and legend, low enough to share 24 rows with its question."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from rich.cells import cell_len
from rich.text import Text

from examfit.engine.plots.axes import (
    Axis,
    drawable,
    ticks_every,
    x_axis,
    y_range,
)
from examfit.engine.plots.figures import Box, Plot
from examfit.tui.render.canvas import Canvas
from examfit.tui.render.described import plot_description
from examfit.tui.render.inline import wrapped
from examfit.tui.render.palette import Palette
from examfit.tui.render.series import draw_series, looks

_ROWS = 11  # with the heading, and without the two of the x axis
_MOST_COLUMNS = 60
_FEWEST_COLUMNS = 16
_ROOMY_COLUMNS = 42  # a legend stands beside the plot if it leaves this many
_TALL_BOXES = 3
# The first digit of a step between ticks, and how much finer a scale must be to be worth it.
_STEPS = {1: 1, 2: 1, 5: 1, 3: 1.15, 4: 1.15}


def plot_lines(plot: Plot, width: int, palette: Palette) -> list[Text]:
    """In a window too narrow to draw in, the plot is told in words."""
    lines = _drawn(plot, width, palette) if drawable(plot) else None
    return lines or wrapped(Text("\n".join(plot_description(plot))), width)


def _drawn(plot: Plot, width: int, palette: Palette) -> list[Text] | None:
    if plot.boxes:
        height = 3 if len(plot.boxes) <= _TALL_BOXES else 2 if len(plot.boxes) <= 6 else 1
        labels = {number * height + height // 3: box.label for number, box in enumerate(plot.boxes)}
        rows = max(labels) + 1 + height // 3
        legend = []
    else:
        y, rows = _row_axis(*y_range(plot), _ROWS - bool(plot.title or plot.y_label))
        labels = {int((1 - y.share(tick.value)) * rows): tick.label for tick in y.ticks}
        legend = [
            Text.assemble((look.sample, look.colour), " ", series.label)
            for series, look in zip(plot.series, looks(plot, palette), strict=True)
            if series.label
        ]
    margin = max(map(cell_len, labels.values())) + 2
    aside = max([cell_len(plot.x_label) + 1, *(entry.cell_len + 1 for entry in legend)])
    beside = width - margin - aside >= _ROOMY_COLUMNS and len(legend) <= rows
    columns = min(_MOST_COLUMNS, width - margin - (aside if beside else 0))
    if columns < _FEWEST_COLUMNS:
        return None
    canvas = Canvas(columns, rows)
    x = x_axis(plot, columns // 7)
    if plot.boxes:
        for number, (row, box) in enumerate(zip(labels, plot.boxes, strict=True)):
            _box(canvas, box, x, row, height == 3, palette.series[number % len(palette.series)])
    else:
        draw_series(canvas, plot, x, y, palette)

    lines = [
        Text.assemble(_y_label(labels.get(row), margin, palette), drawing)
        for row, drawing in enumerate(canvas.text())
    ]
    rule, ticks = _x_ticks(x, margin, columns)
    lines.append(Text.assemble((rule, palette.faint)))
    below = [Text(ticks)]
    if beside:
        for line, entry in zip(lines, legend, strict=False):
            line.append(" ").append_text(entry)
        lines[-1].append(f" {plot.x_label}".rstrip())
    else:
        if plot.x_label:
            indent = max(0, margin + (columns - cell_len(plot.x_label)) // 2)
            below += wrapped(Text(" " * indent + plot.x_label), width)
        below += _flowed(legend, width)
    return [*_heading(plot, margin + columns, width), *lines, *below]


def _row_axis(low: float, high: float, most_rows: int) -> tuple[Axis, int]:
    """The finest scale that has each tick in the middle of a row, and its number of rows."""
    scales = []
    exponent = math.floor(math.log10((high - low) / most_rows))
    for (digit, cost), power, rows_per_tick in product(_STEPS.items(), (0, 1), (2, 3, 4, 5)):
        step = digit * 10.0 ** (exponent + power)
        unit = step / rows_per_tick
        first, last = math.floor(low / unit + 0.499), math.ceil(high / unit - 0.499)
        if last - first < most_rows:
            ticks = ticks_every(step, first * unit, last * unit)
            axis = Axis((first - 0.5) * unit, (last + 0.5) * unit, ticks)
            # A row or two is a fair price for a third tick.
            few = (3, 3, 1.3, 1)[min(len(ticks), 3)]
            scales.append((unit * cost * few, axis, last - first + 1))
    return min(scales, key=lambda scale: scale[0])[1:]


def _heading(plot: Plot, drawn: int, width: int) -> list[Text]:
    name, title = Text(plot.y_label), Text.assemble((plot.title, "bold"))
    if name and title and name.cell_len + 3 + title.cell_len <= width:
        gap = max(3, (drawn - title.cell_len) // 2 - name.cell_len)
        return [Text.assemble(name, " " * gap, title)]
    return [line for text in (title, name) if text for line in wrapped(text, width)]


def _y_label(label: str | None, margin: int, palette: Palette) -> Text:
    padding = " " * (margin - 2 - cell_len(label or ""))
    return Text.assemble(padding, label or "", (" │" if label is None else " ┤", palette.faint))


def _x_ticks(axis: Axis, margin: int, columns: int) -> tuple[str, str]:
    """The rule and the labels below it. A label that would touch another is left out."""
    rule = ["─"] * columns
    labels = ""
    for tick in axis.ticks:
        column = min(int(axis.share(tick.value) * columns), columns - 1)
        start = min(margin + column - len(tick.label) // 2, margin + columns - len(tick.label))
        if start > len(labels):
            rule[column] = "┬"
            labels = labels.ljust(start) + tick.label
    return "└".rjust(margin) + "".join(rule), labels


def _flowed(entries: Sequence[Text], width: int) -> Iterator[Text]:
    line = Text()
    for entry in entries:
        if line and line.cell_len + 2 + entry.cell_len > width:
            yield from wrapped(line, width)
            line = Text()
        line.append("  " if line else "").append_text(entry)
    if line:
        yield from wrapped(line, width)


def _box(canvas: Canvas, box: Box, axis: Axis, row: int, tall: bool, colour: str) -> None:
    def column(value: float) -> int:
        return int(axis.share(value) * canvas.columns)

    def run(first: float, last: float, at: int, character: str) -> None:
        for x in range(column(first), column(last) + 1):
            canvas.put(x, at, character, colour)

    run(box.low, box.high, row, "─")
    canvas.put(column(box.low), row, "├", colour)
    canvas.put(column(box.high), row, "┤", colour)
    for outlier in box.outliers:
        canvas.put(column(outlier), row, "○", colour)
    run(box.q1, box.q3, row, " " if tall else "▒")
    if tall:
        left = "┤" if column(box.low) < column(box.q1) else "│"
        right = "├" if column(box.q3) < column(box.high) else "│"
        run(box.q1, box.q3, row - 1, "─")
        run(box.q1, box.q3, row + 1, "─")
        for value, edge in ((box.q1, f"┌{left}└"), (box.q3, f"┐{right}┘"), (box.median, "┰┃┸")):
            for at, character in enumerate(edge, row - 1):
                canvas.put(column(value), at, character, colour)
    else:
        canvas.put(column(box.median), row, "┃", colour)

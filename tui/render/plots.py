"""A plot with its axes and legend, low enough to share 24 rows with its question."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from msgspec.structs import replace
from rich.cells import cell_len
from rich.text import Text

from examfit.engine.plots.axes import Scale, ticks_every
from examfit.engine.plots.figures import Plot
from examfit.engine.plots.kinds import draw
from examfit.engine.plots.marks import Drawing
from examfit.tui.render.canvas import Canvas
from examfit.tui.render.inline import wrapped
from examfit.tui.render.marks import paint, sample
from examfit.tui.render.palette import Palette

_ROWS = 11  # with the heading, and without the two of the x axis
_MOST_COLUMNS = 60
_FEWEST_COLUMNS = 16
_ROOMY_COLUMNS = 42  # a legend stands beside the plot if it leaves this many
# The first digit of a step between ticks, and how much finer a scale must be to be worth it.
_STEPS = {1: 1, 2: 1, 5: 1, 3: 1.15, 4: 1.15}


def plot_lines(plot: Plot, width: int, palette: Palette) -> list[Text]:
    """In a window too narrow to draw in, the plot is told in words."""
    drawing = draw(plot)
    lines = _painted(drawing, width, palette) if drawing.marks else None
    return lines or wrapped(Text("\n".join(drawing.description)), width)


def _painted(drawing: Drawing, width: int, palette: Palette) -> list[Text] | None:
    x = drawing.x
    if drawing.y.kind == "names":
        y, rows = _named_rows(drawing.y)
    else:
        y, rows = _numbered_rows(drawing.y, _ROWS - bool(drawing.title or drawing.y.label))
    labels = {int((1 - y.share(tick.value)) * rows): tick.label for tick in y.preferred}
    legend = [Text.assemble(sample(mark, palette), " ", name) for name, mark in drawing.legend]
    margin = max(map(cell_len, labels.values())) + 2
    aside = max([cell_len(x.label) + 1, *(entry.cell_len + 1 for entry in legend)])
    beside = width - margin - aside >= _ROOMY_COLUMNS and len(legend) <= rows
    columns = min(_MOST_COLUMNS, width - margin - (aside if beside else 0))
    if columns < _FEWEST_COLUMNS:
        return None
    canvas = Canvas(columns, rows)
    paint(canvas, drawing.marks, x, y, palette)

    lines = [
        Text.assemble(_y_label(labels.get(row), margin, palette), cells)
        for row, cells in enumerate(canvas.text())
    ]
    rule, ticks = _x_ticks(x, margin, columns)
    lines.append(Text.assemble((rule, palette.faint)))
    below = [Text(ticks)]
    if beside:
        for line, entry in zip(lines, legend, strict=False):
            line.append(" ").append_text(entry)
        lines[-1].append(f" {x.label}".rstrip())
    else:
        if x.label:
            indent = max(0, margin + (columns - cell_len(x.label)) // 2)
            below += wrapped(Text(" " * indent + x.label), width)
        below += _flowed(legend, width)
    return [*_heading(drawing, margin + columns, width), *lines, *below]


def _named_rows(scale: Scale) -> tuple[Scale, int]:
    """The scale with each name in the middle of a row, and its number of rows."""
    names = len(scale.preferred)
    if names <= 3 or names > 6:
        return scale, names * (3 if names <= 3 else 1)
    # One row for each name, and an empty one between them.
    spaced = replace(scale, low=scale.low + 0.25, high=scale.high - 0.25)
    return spaced, 2 * names - 1


def _numbered_rows(scale: Scale, most_rows: int) -> tuple[Scale, int]:
    """The finest scale that has each tick in the middle of a row, and its number of rows."""
    low, high = scale.low, scale.high
    scales = []
    exponent = math.floor(math.log10((high - low) / most_rows))
    for (digit, cost), power, rows_per_tick in product(_STEPS.items(), (0, 1), (2, 3, 4, 5)):
        step = digit * 10.0 ** (exponent + power)
        unit = step / rows_per_tick
        first, last = math.floor(low / unit + 0.499), math.ceil(high / unit - 0.499)
        if last - first < most_rows:
            ticks = ticks_every(step, first * unit, last * unit)
            axis = Scale(scale.label, (first - 0.5) * unit, (last + 0.5) * unit, ticks)
            # A row or two is a fair price for a third tick.
            few = (3, 3, 1.3, 1)[min(len(ticks), 3)]
            scales.append((unit * cost * few, axis, last - first + 1))
    return min(scales, key=lambda choice: choice[0])[1:]


def _heading(drawing: Drawing, drawn: int, width: int) -> list[Text]:
    name, title = Text(drawing.y.label), Text.assemble((drawing.title, "bold"))
    if name and title and name.cell_len + 3 + title.cell_len <= width:
        gap = max(3, (drawn - title.cell_len) // 2 - name.cell_len)
        return [Text.assemble(name, " " * gap, title)]
    return [line for text in (title, name) if text for line in wrapped(text, width)]


def _y_label(label: str | None, margin: int, palette: Palette) -> Text:
    padding = " " * (margin - 2 - cell_len(label or ""))
    return Text.assemble(padding, label or "", (" │" if label is None else " ┤", palette.faint))


def _x_ticks(axis: Scale, margin: int, columns: int) -> tuple[str, str]:
    """The rule and the labels below it. A label that would touch another is left out."""
    rule = ["─"] * columns
    labels = ""
    for tick in axis.ticks(columns // 7):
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

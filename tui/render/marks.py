"""A plot's marks on a canvas. Each series has a shape of its own as well as a colour."""

from collections.abc import Sequence
from itertools import pairwise
from typing import assert_never

from rich.cells import cell_len
from rich.text import Text

from examfit.engine.plots.axes import Scale
from examfit.engine.plots.marks import SHAPES, Label, Mark, Path, Place, Point, Rectangle
from examfit.tui.render.canvas import Canvas
from examfit.tui.render.palette import Palette

_FILLS = "█▒░▓"
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_CROWD = 80  # more dots than this are drawn small
_SHAPES_PER_CURVE = 4


def paint(canvas: Canvas, marks: Sequence[Mark], x: Scale, y: Scale, palette: Palette) -> None:
    def cell(place: Place) -> Place:
        across, down = x.share(place[0]) * canvas.columns, (1 - y.share(place[1])) * canvas.rows
        return min(across, canvas.columns - 1e-6), min(down, canvas.rows - 1e-6)

    crowded = sum(isinstance(mark, Point) and mark.shape == "●" for mark in marks) > _CROWD
    # A cell holds one character, so points go on top.
    for mark in sorted(marks, key=lambda mark: isinstance(mark, Point | Label)):
        colour = _colour(mark, palette)
        match mark:
            case Point(at, shape=shape):
                canvas.put(*cell(at), "•" if crowded and shape == "●" else shape, colour)
            case Path(places, stroke=stroke):
                for start, end in pairwise(map(cell, places if places[1:] else places * 2)):
                    if stroke == "curve":
                        canvas.line(start, end, colour, gap=6 if mark.colour is None else 1)
                    else:
                        canvas.rule(*_cells(start, end), colour, thick=stroke == "bar")
            case Rectangle(left, right, bottom, top, pattern=pattern):
                start, end = cell((left, top)), cell((right, bottom))
                if pattern is None:
                    _outline(canvas, *_cells(start, end), colour)
                else:
                    _bar(canvas, start, end, _FILLS[pattern % len(_FILLS)], colour)
            case Label(at, text, side):
                (across, down), size = cell(at), cell_len(text)
                shift = {"above": -(size // 2), "left": -size - 1, "right": 2}[side]
                for offset, character in enumerate(text, shift):
                    canvas.put(across + offset, down - (side == "above"), character, colour)
            case _:
                assert_never(mark)
    curves = [mark for mark in marks if isinstance(mark, Path) and mark.shape]
    for number, curve in enumerate(curves):
        along = [cell(place) for place in curve.places]
        phase = (number + 0.5) / len(curves)
        _mark_curve(canvas, along, phase, curve.shape or "", _colour(curve, palette))


def sample(mark: Mark, palette: Palette) -> Text:
    """How a mark looks in the legend."""
    match mark:
        case Point():
            look = f" {mark.shape} "
        case Path():
            look = f"⠒{mark.shape or '⠒'}⠒"
        case Rectangle():
            look = f" {_FILLS[(mark.pattern or 0) % len(_FILLS)]} "
        case Label():
            look = mark.text
    return Text.assemble((look, _colour(mark, palette)))


def _colour(mark: Mark, palette: Palette) -> str:
    if isinstance(mark, Label):
        return ""
    if mark.colour is None:
        return palette.faint
    return palette.series[mark.colour % len(palette.series)]


def _cells(start: Place, end: Place) -> tuple[range, range]:
    """The columns and the rows from one place to another."""
    (left, right), (top, bottom) = (sorted(map(int, pair)) for pair in zip(start, end, strict=True))
    return range(left, right + 1), range(top, bottom + 1)


def _outline(canvas: Canvas, columns: range, rows: range, colour: str) -> None:
    """A frame, or a shaded strip where there is no room for one."""
    if len(rows) < 3:
        for row in rows:
            for column in columns:
                canvas.put(column, row, "▒", colour)
        return
    for across, down in (
        (columns, rows[:1]), (columns, rows[-1:]), (columns[:1], rows), (columns[-1:], rows)
    ):  # fmt: skip
        canvas.rule(across, down, colour)


def _bar(canvas: Canvas, start: Place, end: Place, fill: str, colour: str) -> None:
    (left, top), (right, bottom) = start, end
    # Rounded by width and not by edges, so that equal bars stay equal.
    size = max(1, int(right - left))
    first = round((left + right - size) / 2)
    for row in range(int(top), int(bottom) + 1):
        filled = min(bottom, row + 1) - max(top, row)
        if filled <= 0:
            continue
        if fill != _FILLS[0]:
            character = fill if filled >= 0.4 else "▁" if bottom >= row + 1 else "▔"
        elif bottom >= row + 1:
            character = _EIGHTHS[round(filled * 8)]
        elif top <= row:
            character = "█" if filled > 0.75 else "▀" if filled > 0.25 else "▔"
        else:
            character = "━"
        for column in range(first, first + size):
            canvas.put(column, row, character, colour)


def _mark_curve(
    canvas: Canvas, places: Sequence[Place], phase: float, shape: str, colour: str
) -> None:
    """A few shapes, out of step with other curves, and where the curve is mid-cell if it can be."""
    heights: dict[int, float] = {}
    for (left, start), (right, end) in pairwise(sorted(places)):
        for column in range(round(left), round(right)):
            heights[column] = start + (end - start) * (column + 0.5 - left) / (right - left)
    columns = list(heights)
    for mark in range(_SHAPES_PER_CURVE if columns else 0):
        aim = int((mark + phase) * len(columns) / _SHAPES_PER_CURVE)
        near = columns[max(aim - 1, 0) : aim + 2]
        free = [column for column in near if canvas.at(column, heights[column]) not in SHAPES]
        if free:
            column = min(free, key=lambda column: abs(heights[column] % 1 - 0.5))
            canvas.put(column, heights[column], shape, colour)

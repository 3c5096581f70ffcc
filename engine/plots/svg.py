"""A plot as a picture that needs no style sheet, drawn from the shapes made for paper."""

from collections.abc import Iterator
from typing import Any

from examfit.engine.plots.figures import Plot
from examfit.engine.plots.shapes import plot_shapes
from examfit.engine.text.markup import Markup, tag

_WIDTH, _HEIGHT = 540, 310
_LEFT, _RIGHT, _TOP, _BOTTOM = 90, 520, 32, 262
_LEGEND_ROW = 18
# Okabe and Ito's, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_DASHES = ("", "7 4", "2 3")


def _x(share: float) -> float:
    return _LEFT + share * (_RIGHT - _LEFT)


def _y(share: float) -> float:
    return _BOTTOM - share * (_BOTTOM - _TOP)


def _line(x1: float, y1: float, x2: float, y2: float, colour: str = "#333") -> Markup:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour)


def plot_svg(plot: Plot) -> str:
    shapes: dict[str, Any] = plot_shapes(plot)
    marks = list(_frame(plot, shapes))
    for height, places in shapes["boxes"]:
        marks += _box(_y(height), list(map(_x, places)), min(18, 70 / len(plot.boxes)))
    bottom = _HEIGHT
    for number, series in enumerate(shapes["series"]):
        colour = _COLOURS[number % len(_COLOURS)]
        marks += _series(series, colour)
        if series["label"]:
            marks.append(tag("rect", x=_LEFT, y=bottom, width=10, height=10, fill=colour))
            marks.append(
                tag("text", series["label"], x=_LEFT + 16, y=bottom + 10, text_anchor="start")
            )
            bottom += _LEGEND_ROW
    # The white ground keeps it legible in Anki's night mode.
    ground = tag("rect", width=_WIDTH, height=bottom, fill="#fff")
    return tag(
        "svg", ground, *marks, xmlns="http://www.w3.org/2000/svg", width=_WIDTH, height=bottom,
        viewBox=f"0 0 {_WIDTH} {bottom}", font_family="sans-serif", font_size=12,
        text_anchor="middle",
    )  # fmt: skip


def _frame(plot: Plot, shapes: dict[str, Any]) -> Iterator[Markup]:
    for share, label in shapes["x_ticks"]:
        yield _line(_x(share), _TOP, _x(share), _BOTTOM, "#e4e4e4")
        yield tag("text", label, x=_x(share), y=_BOTTOM + 17)
    for share, label in shapes["y_ticks"]:
        yield _line(_LEFT, _y(share), _RIGHT, _y(share), "#e4e4e4")
        yield tag("text", label, x=_LEFT - 7, y=_y(share) + 4, text_anchor="end")
    yield _line(_LEFT, _BOTTOM, _RIGHT, _BOTTOM)
    yield _line(_LEFT, _TOP, _LEFT, _BOTTOM)
    if shapes["zero"] is not None:
        yield _line(_LEFT, _y(shapes["zero"]), _RIGHT, _y(shapes["zero"]))
    yield tag("text", plot.title, x=_x(0.5), y=19, font_weight="bold")
    yield tag("text", plot.x_label, x=_x(0.5), y=_BOTTOM + 37)
    yield tag("text", plot.y_label, transform=f"translate(18 {_y(0.5)}) rotate(-90)")


def _series(series: dict[str, Any], colour: str) -> Iterator[Markup]:
    if series["path"]:
        points = " ".join(f"{_x(x):.1f},{_y(y):.1f}" for x, y in series["path"])
        dashes = _DASHES[series["look"] % len(_DASHES)]
        yield tag(
            "polyline", points=points, fill="none", stroke=colour, stroke_width=2,
            stroke_dasharray=dashes,
        )  # fmt: skip
    for x, y in series["marks"]:
        yield tag("circle", cx=_x(x), cy=_y(y), r=3, fill=colour)
    for (left, base), (right, end) in series["bars"]:
        width, height = _x(right) - _x(left), abs(_y(end) - _y(base))
        yield tag("rect", x=_x(left), y=_y(max(base, end)), width=width, height=height, fill=colour)


def _box(y: float, places: list[float], half: float) -> Iterator[Markup]:
    low, q1, median, q3, high, *outliers = places
    yield _line(low, y, high, y)
    yield tag(
        "rect", x=q1, y=y - half, width=q3 - q1, height=2 * half, fill="#cfe5f3", stroke="#333"
    )
    for x, reach in ((low, half / 2), (median, half), (high, half / 2)):
        yield _line(x, y - reach, x, y + reach)
    for x in outliers:
        yield tag("circle", cx=x, cy=y, r=3, fill="none", stroke="#333")

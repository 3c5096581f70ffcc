"""The SVG painter, for the PDF, the exports and the class report."""

from collections.abc import Callable, Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from examfit.engine.base.markup import Markup, joined, tag
from examfit.engine.plots.axes import Scale
from examfit.engine.plots.marks import Drawing, Label, Mark, Path, Place, Point, Rectangle, Shape


class Theme(NamedTuple):
    width: int  # of the area between the axes, in pixels
    height: int
    font: str
    ink: str
    grid: str
    ground: str
    colours: tuple[str, ...]
    fills: tuple[str, ...] = ()  # for bars by their pattern, where colours do not tell them apart
    point_outline: float = 1.1  # a wider one makes points larger


PAPER = Theme(
    360, 198, "New Computer Modern", "#000", "#d4d4d4", "#fff", ("#000",),
    ("#6e6e6e", "#d7d7d7", "#fff", "#282828"),
)  # fmt: skip
# Okabe and Ito's colours, which colour-blind readers can tell apart. The white ground keeps the
# plot legible in Anki's night mode.
EXPORT = Theme(
    420, 230, "sans-serif", "#222", "#d0d0d0", "#fff",
    ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"), point_outline=1.5,
)  # fmt: skip

_LETTER, _LINE = 7, 16  # the room that text is given, as no font is at hand to measure it
_ROW = 42  # for each name on the y axis
_DASHES = ("", "7 4", "2 3", "8 3 2 3")
_SHAPES_PER_CURVE = 5
# Each shape as a path from its centre, and whether it is filled.
_SHAPES: dict[Shape, tuple[str, bool]] = {
    "●": ("m-2.2 0a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0", True),
    "×": ("m-3-3l6 6m0-6l-6 6", False),
    "▲": ("m0-3.3l3 5.3h-6z", True),
    "□": ("m-2.7-2.7h5.4v5.4h-5.4z", False),
    "◆": ("m0-3.3l3 3.3l-3 3.3l-3-3.3z", True),
    "+": ("m-4 0h8m-4-4v8", False),
    "▼": ("m0 3.3l3-5.3h-6z", True),
    "○": ("m-2.8 0a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0", False),
    "■": ("m-2.3-2.3h4.6v4.6h-4.6z", True),
    "*": ("m0-4v8m-3.5-6l7 4m0-4l-7 4", False),
}


def svg(drawing: Drawing, theme: Theme) -> Markup:
    """A whole picture that needs no style sheet. The area between the axes starts at (0, 0)."""
    x, y, width, height = drawing.x, drawing.y, theme.width, theme.height
    if y.kind == "names":
        height = min(_ROW * len(y.preferred) + 10, 560)
    else:
        y = _with_margins(y, drawing.marks)

    def pixel(place: Place) -> Place:
        return x.share(place[0]) * width, (1 - y.share(place[1])) * height

    x_ticks, y_ticks = x.ticks(8), y.ticks(8)
    parts, grid = [], ""
    for tick in x_ticks:
        across = x.share(tick.value) * width
        grid += f"M{across:.1f} 0v{height}"
        parts.append(tag("text", tick.label, x=across, y=height + _LINE))
    for tick in y_ticks:
        down = (1 - y.share(tick.value)) * height
        grid += f"M0 {down:.1f}h{width}"
        parts.append(tag("text", tick.label, x=-6, y=down + 4, text_anchor="end"))
    parts.append(tag("path", d=grid, stroke=theme.grid, stroke_width=0.6))
    parts.append(
        tag("rect", width=width, height=height, fill="none", stroke=theme.ink, stroke_width=0.7)
    )
    parts += (_mark(mark, pixel, theme) for mark in drawing.marks)

    title, x_label = wrap(drawing.title, width // _LETTER), wrap(x.label, width // 6)
    y_label = wrap(y.label, max(height // 6, 12))
    top = 8 + _LINE * len(title)
    left = 12 + _LINE * len(y_label) + _LETTER * max([4, *(len(tick.label) for tick in y_ticks)])
    bottom = height + 24 + _LINE * len(x_label)
    parts.append(tag("g", *_lines(title, width / 2, 14 - top), font_weight="bold"))
    parts += _lines(x_label, width / 2, height + 35)
    parts.append(tag("g", *_lines(y_label, -height / 2, 14 - left), transform="rotate(-90)"))

    right, row = width + 18, 10
    for name, mark in drawing.legend:
        lines = wrap(name, 22) or [""]
        parts.append(_sample(mark, width + 10, row - 4, theme))
        parts.append(tag("g", *_lines(lines, width + 44, row), text_anchor="start"))
        right = max(right, width + 48 + _LETTER * max(map(len, lines)))
        row += _LINE * len(lines) + 2
    wide, tall = left + right, top + max(bottom, row)
    return tag(
        "svg", tag("rect", x=-left, y=-top, width=wide, height=tall, fill=theme.ground), *parts,
        xmlns="http://www.w3.org/2000/svg", width=wide, height=tall,
        viewBox=f"{-left} {-top} {wide} {tall}", font_family=theme.font, font_size=12,
        text_anchor="middle", fill=theme.ink, role="img", aria_label=" ".join(drawing.description),
    )  # fmt: skip


def _with_margins(scale: Scale, marks: Sequence[Mark]) -> Scale:
    """Room above and below the marks, except under bars that stand on the axis."""
    margin = (scale.high - scale.low) * 0.06
    standing = scale.low == 0 and any(isinstance(mark, Rectangle) for mark in marks)
    return replace(scale, low=0 if standing else scale.low - margin, high=scale.high + margin)


def _lines(lines: Sequence[str], x: float, y: float) -> Iterator[Markup]:
    return (tag("text", line, x=x, y=y + _LINE * number) for number, line in enumerate(lines))


def _mark(mark: Mark, pixel: Callable[[Place], Place], theme: Theme) -> Markup:
    match mark:
        case Point(at, colour, shape, tooltip):
            return _shape(shape, pixel(at), colour, theme, tooltip)
        case Path():
            return _path(mark, [pixel(place) for place in mark.places], theme)
        case Rectangle(left, right, bottom, top, colour, pattern):
            (x, y), (end, base) = pixel((left, top)), pixel((right, bottom))
            fill = stroke = _colour(colour, theme)
            if pattern is not None and theme.fills:
                fill = theme.fills[pattern % len(theme.fills)]
            return tag(
                "path", d=f"M{x:.1f} {y:.1f}H{end:.1f}V{base:.1f}H{x:.1f}z", fill=fill,
                fill_opacity=0.13 if pattern is None else "", stroke=stroke, stroke_width=0.9,
            )  # fmt: skip
        case Label(at, text, side):
            x, y = pixel(at)
            shifts = {"above": (0, -4, ""), "left": (-7, 4, "end"), "right": (7, 4, "start")}
            across, down, anchor = shifts[side]
            return tag("text", text, x=x + across, y=y + down, text_anchor=anchor)
        case _:
            assert_never(mark)


def _path(path: Path, pixels: Sequence[Place], theme: Theme) -> Markup:
    colour = _colour(path.colour, theme)
    thickness = {"curve": 1.5, "rule": 0.9, "bar": 2.2}[path.stroke]
    line = tag(
        "polyline", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in pixels), fill="none",
        stroke=colour, stroke_width=0.8 if path.colour is None else thickness,
        stroke_dasharray=_DASHES[path.pattern % len(_DASHES)], stroke_linejoin="round",
    )  # fmt: skip
    if path.shape is None:
        return line
    # Curves start their shapes at different places, as they often run together.
    stride = max(len(pixels) // _SHAPES_PER_CURVE, 1)
    marked = pixels[path.pattern * (stride // 3 + 1) % stride :: stride]
    return joined(line, *(_shape(path.shape, place, path.colour, theme) for place in marked))


def _shape(shape: Shape, at: Place, colour: int | None, theme: Theme, tooltip: str = "") -> Markup:
    (outline, filled), ink = _SHAPES[shape], _colour(colour, theme)
    return tag(
        "path", tag("title", tooltip) if tooltip else "", d=f"M{at[0]:.1f} {at[1]:.1f}{outline}",
        fill=ink if filled else "none", stroke=ink, stroke_width=theme.point_outline,
    )  # fmt: skip


def _sample(mark: Mark, x: float, y: float, theme: Theme) -> Markup:
    """How a mark looks in the legend."""
    middle = (x + 14, y)
    if isinstance(mark, Path):
        line = _path(replace(mark, shape=None), [(x, y), (x + 28, y)], theme)
        return joined(line, _shape(mark.shape, middle, mark.colour, theme) if mark.shape else "")
    if isinstance(mark, Rectangle):
        mark = replace(mark, left=x, right=x + 28, top=y - 5, bottom=y + 5)
        return _mark(mark, lambda place: place, theme)
    return _mark(mark, lambda _place: middle, theme)


def _colour(number: int | None, theme: Theme) -> str:
    return theme.ink if number is None else theme.colours[number % len(theme.colours)]

"""What a plot is drawn with. The painters know these marks, and no kind of plot.

Places are in the units of the axes, so on a logarithmic axis they are exponents. An infinite
place stands for the edge of the plot.
"""

from typing import Literal, get_args

from msgspec import Struct

from examfit.engine.plots.axes import Scale

Place = tuple[float, float]
Shape = Literal["●", "×", "▲", "□", "◆", "+", "▼", "○", "■", "*"]
SHAPES: tuple[Shape, ...] = get_args(Shape)


class Point(Struct, frozen=True):
    at: Place
    colour: int  # an index into the painter's colours
    shape: Shape = "●"
    tooltip: str = ""


class Path(Struct, frozen=True):
    """A `curve` shows data. A `rule` or `bar` is a thin or thick line that belongs to a shape."""

    places: tuple[Place, ...]
    colour: int | None  # None for a guide, which stays in the background
    stroke: Literal["curve", "rule", "bar"] = "curve"
    pattern: int = 0  # tells curves apart without colour, as does `shape`
    shape: Shape | None = None  # repeated a few times along the curve


class Rectangle(Struct, frozen=True):
    left: float
    right: float
    bottom: float
    top: float
    colour: int
    pattern: int | None = 0  # None for an outline


class Label(Struct, frozen=True):
    """Text next to a place."""

    at: Place
    text: str
    side: Literal["above", "left", "right"] = "right"


Mark = Point | Path | Rectangle | Label


class Drawing(Struct, frozen=True):
    """A plot that is ready to be painted, or to be told in words."""

    x: Scale
    y: Scale
    marks: tuple[Mark, ...]
    description: tuple[str, ...]
    title: str = ""
    legend: tuple[tuple[str, Mark], ...] = ()  # each name with a mark that shows its look


def corners(mark: Mark) -> tuple[Place, ...]:
    """The places that the axes must reach to show a mark."""
    if isinstance(mark, Rectangle):
        return (mark.left, mark.bottom), (mark.right, mark.top)
    return mark.places if isinstance(mark, Path) else (mark.at,)

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from examfit.engine.plots.figures import Plot, Series
from examfit.engine.plots.kinds import draw, shows_everything
from examfit.engine.plots.marks import Point, Rectangle
from examfit.engine.plots.svg import EXPORT, PAPER, svg
from support.rendering import BARS, PATHS, any_plot


def painted(plot, theme=EXPORT):
    return ElementTree.fromstring(svg(draw(plot), theme))


def test_a_point_is_painted_at_its_ticks():
    picture = painted(Plot((Series("points", (1, 10, 1000), (0, 30, 50)),), log_x=True))
    across, down = (
        next(text for text in picture.iterfind("{*}text") if text.text == label)
        for label in ("10", "30")
    )
    dots = [path.get("d") for path in picture.iterfind("{*}path")][1:]
    x, y = map(float, dots[1][1:].partition("m")[0].split())
    assert (x, y) == pytest.approx((float(across.get("x")), float(down.get("y")) - 4), abs=0.2)


def test_bars_stand_on_zero_and_side_by_side():
    other = Series("bars", (1, 2, 3), (1, 1, 1))
    marks = draw(Plot((*BARS.series, other))).marks
    assert [(bar.bottom, bar.top) for bar in marks[:3]] == [(0, 0.4), (0, 0.8), (-0.2, 0)]
    assert all(isinstance(mark, Rectangle) for mark in marks)
    assert marks[0].right == pytest.approx(1) == marks[3].left


def test_without_colour_lines_still_differ():
    lines = painted(PATHS, PAPER).findall("{*}polyline")[1:3]
    assert len({line.get("stroke-dasharray") for line in lines}) == 2


def test_a_value_off_a_log_axis_is_left_out_and_noticed():
    plot = Plot((Series("points", (0, 100), (1, 2)),), log_x=True)
    assert draw(plot).marks == (Point((2, 2), 0),)
    assert not shows_everything(plot)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(any_plot)
def test_any_data_gives_a_valid_picture(plot):
    numbers = [value for element in painted(plot).iter() for value in element.attrib.values()]
    assert not any("nan" in value or "inf" in value for value in numbers)

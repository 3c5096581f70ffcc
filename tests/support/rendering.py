"""Texts as a terminal would show them, and plots to show."""

import io
import random
from typing import get_args

from hypothesis import strategies as st
from rich.console import Console

from examfit.engine.plots.figures import Box, Plot, Series
from examfit.tui.render import document


def shown(markdown, width=76, *, colour=False, dark=True):
    file = io.StringIO()
    console = Console(
        file=file,
        width=width,
        height=24,
        force_terminal=colour,
        no_color=False,
        color_system="truecolor" if colour else None,
    )
    console.print(document(markdown, dark=dark), crop=False)
    return file.getvalue().removesuffix("\n")


def rows(markdown, width=76):
    return [line.rstrip() for line in shown(markdown, width).split("\n")]


def scatter(y_of, **fields):
    draw = random.Random(1)
    xs = tuple(range(1, 61))
    return Plot((Series("points", xs, tuple(y_of(x, draw.uniform(-1, 1)) for x in xs)),), **fields)


FUNNEL = scatter(lambda x, noise: x * noise, zero_line=True, x_label="fitted", y_label="residual")
_ALPHAS = (0.01, 0.1, 1, 10, 100)
PATHS = Plot(
    (
        Series("line", _ALPHAS, (8, 8, 7, 4, 0), "area"),
        Series("line", _ALPHAS, (-5, -4, -2, 0, 0), "age"),
    ),
    x_label="alpha",
    y_label="coefficient",
    log_x=True,
    zero_line=True,
)
BARS = Plot((Series("bars", (1, 2, 3), (0.4, 0.8, -0.2)),), x_label="fold")
BOXES = Plot(boxes=(Box("Lasso", 0.6, 0.66, 0.7, 0.74, 0.8, (0.3,)),), x_label="R²")
PLOTS = (FUNNEL, PATHS, BARS, BOXES)

numbers = st.floats(allow_nan=False, allow_infinity=False) | st.integers(-3, 3)
values = st.lists(numbers, max_size=4).map(tuple)
names = st.sampled_from(["", "a", "a rather long name 漢字"])
kinds = st.sampled_from(get_args(Series.__annotations__["kind"]))
series = st.builds(Series, kinds, values, values, names)
boxes = st.builds(Box, names, numbers, numbers, numbers, numbers, numbers, values)
any_plot = st.builds(
    Plot,
    st.lists(series, max_size=3).map(tuple),
    st.just(()) | st.lists(boxes, max_size=5).map(tuple),
    names,
    names,
    names,
    st.booleans(),
    st.booleans(),
)

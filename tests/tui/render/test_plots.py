import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from examfit import i18n
from examfit.engine.plots.figures import Plot, Series
from examfit.tui.render import plain
from support.rendering import BARS, BOXES, FUNNEL, PATHS, PLOTS, any_plot, rows, scatter


def marks(plot, mark="●"):
    return [
        (column, row)
        for row, text in enumerate(rows(plot.markdown()))
        for column, character in enumerate(text)
        if character == mark
    ]


@pytest.mark.parametrize("plot", PLOTS)
def test_a_plot_leaves_room_for_its_question(plot):
    assert len(rows(plot.markdown())) <= 13


def test_a_point_lies_at_its_ticks():
    plot = Plot((Series("points", (0, 40, 100), (0, 30, 50)),))
    lines = rows(plot.markdown())
    column, row = marks(plot)[1]
    assert lines[row].startswith("30 ┤")
    assert lines[-2][column] == "┬"
    assert lines[-1][column - 1 : column + 1] == "40"


def test_a_funnel_widens_around_the_zero_line():
    (zero,) = (row for row, text in enumerate(rows(FUNNEL.markdown())) if re.match(" *0 ┤─", text))
    gaps = [abs(row - zero) for _column, row in sorted(marks(FUNNEL))]
    assert max(gaps[:15]) <= 1
    assert max(gaps[-15:]) >= 3


def test_an_outlier_stands_alone():
    plot = scatter(lambda x, noise: 0 if x == 55 else x + 3 * noise)
    *others, (_column, row) = sorted((p for p in marks(plot) if p[0] > 45), key=lambda p: p[1])
    assert row - max(other for _column, other in others) >= 4


@pytest.mark.parametrize("width", [76, 40])
def test_lines_differ_by_marker_and_not_only_by_colour(width):
    text = "\n".join(rows(PATHS.markdown(), width))
    assert "⠒●⠒ area" in text
    assert "⠒×⠒ age" in text
    assert min(text.count("●"), text.count("×")) >= 4


def test_a_log_axis_has_even_decades_in_the_active_language():
    i18n.activate("de")
    *_drawing, rule, labels = rows(PATHS.markdown())
    assert labels.split() == ["0,01", "0,1", "1", "10", "100"]
    gaps = [len(gap) for gap in rule.split("┬")[1:-1]]
    assert max(gaps) - min(gaps) <= 1


def test_bars_start_at_zero():
    lines = rows(BARS.markdown())
    columns = [column for column, character in enumerate(lines[-2]) if character == "┬"]
    heights = [sum(text[at : at + 1] == "█" for text in lines) for at in columns]
    assert heights == [3, 7, 1]  # tenths, less the half cell at each end


def test_whiskers_stop_short_of_outliers():
    (middle,) = (text for text in rows(BOXES.markdown()) if "Lasso" in text)
    assert re.fullmatch(r"Lasso ┤ *○ {20,}├─+┤ +┃ +├─+┤", middle)


def test_in_words_a_plot_gives_its_data():
    assert "(1; 0.4) (2; 0.8) (3; −0.2)" in plain(BARS.markdown())
    assert "median 0.7, quartiles 0.66 and 0.74" in plain(BOXES.markdown())
    assert "Outliers: 0.3" in plain(BOXES.markdown())
    spans = re.findall(r"y (\S+) to (\S+),", plain(FUNNEL.markdown()).replace("−", "-"))
    first, *_middle, last = (float(high) - float(low) for low, high in spans)
    assert last > 4 * first


@settings(max_examples=150, derandomize=True, deadline=None)
@given(any_plot, st.integers(4, 100))
def test_any_data_stays_within_the_width(plot, width):
    assert max(map(cell_len, rows(plot.markdown(), width))) <= width

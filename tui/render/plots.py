"""Plots."""

from rich.text import Text

from examfit.engine.figures import Plot
from examfit.tui.render.palette import Palette


def plot_lines(plot: Plot, width: int, palette: Palette) -> list[Text]:
    return [Text(plot.title)]

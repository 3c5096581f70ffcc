"""A plot as data. In Markdown it is a fenced block of JSON whose language is `plot`."""

from typing import Literal

import msgspec
from msgspec import Struct


class Series(Struct, frozen=True, omit_defaults=True):
    kind: Literal["points", "line", "bars", "roc"]
    x: tuple[float, ...]
    y: tuple[float, ...]
    label: str = ""


class Box(Struct, frozen=True, omit_defaults=True):
    """A Tukey box: whiskers end at the last values within 1.5 IQR, and the rest are outliers."""

    label: str
    low: float
    q1: float
    median: float
    q3: float
    high: float
    outliers: tuple[float, ...] = ()


class Plot(Struct, frozen=True, omit_defaults=True):
    """Either series over x and y, or boxes that lie along x."""

    series: tuple[Series, ...] = ()
    boxes: tuple[Box, ...] = ()
    title: str = ""
    x_label: str = ""
    y_label: str = ""
    log_x: bool = False
    zero_line: bool = False

    def markdown(self) -> str:
        return f"```plot\n{msgspec.json.encode(self).decode()}\n```"


def read_plot(block: str) -> Plot | None:
    """The plot in a fenced block, or None where someone merely called their code `plot`."""
    try:
        return msgspec.json.decode(block, type=Plot)
    except msgspec.DecodeError:
        return None

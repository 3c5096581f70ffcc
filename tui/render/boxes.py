"""Rectangles of characters, and the ways to put them together."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len

# The top, the extension, the middle and the bottom of each tall bracket.
_TALL = {
    "(": "⎛⎜⎜⎝",
    ")": "⎞⎟⎟⎠",
    "[": "⎡⎢⎢⎣",
    "]": "⎤⎥⎥⎦",
    "{": "⎧⎪⎨⎩",
    "}": "⎫⎪⎬⎭",
    "⌊": "⎢⎢⎢⎣",
    "⌋": "⎥⎥⎥⎦",
    "⌈": "⎡⎢⎢⎢",
    "⌉": "⎤⎥⎥⎥",
    "|": "││││",
    "‖": "║║║║",
}


class Box(NamedTuple):
    lines: tuple[str, ...]  # each as wide as the box
    width: int
    baseline: int = 0  # the line on which its neighbours stand

    @property
    def height(self) -> int:
        return len(self.lines)


def text_box(text: str) -> Box:
    return Box((text,), cell_len(text))


def beside(boxes: Sequence[Box]) -> Box:
    above = max((box.baseline for box in boxes), default=0)
    below = max((box.height - box.baseline for box in boxes), default=1)
    lines = tuple(
        "".join(
            box.lines[at + box.baseline] if 0 <= at + box.baseline < box.height else " " * box.width
            for box in boxes
        )
        for at in range(-above, below)
    )
    return Box(lines, sum(box.width for box in boxes), above)


def widened(box: Box, width: int, align: Literal["left", "center", "right"]) -> Box:
    spare = width - box.width
    left = {"left": 0, "center": spare // 2, "right": spare}[align]
    lines = tuple(" " * left + line + " " * (spare - left) for line in box.lines)
    return Box(lines, width, box.baseline)


def stacked(boxes: Sequence[Box], main: int, align: Literal["left", "center"] = "center") -> Box:
    """One below the other, on the baseline of the box at `main`."""
    width = max(box.width for box in boxes)
    lines = tuple(line for box in boxes for line in widened(box, width, align).lines)
    return Box(lines, width, sum(box.height for box in boxes[:main]) + boxes[main].baseline)


def bracket(symbol: str, around: Box) -> Box:
    if around.height == 1 or symbol not in _TALL:
        return text_box(symbol)
    top, extension, middle, bottom = tuple(_TALL[symbol])
    inner = (
        middle if at == around.height // 2 else extension for at in range(1, around.height - 1)
    )
    return Box((top, *inner, bottom), 1, around.baseline)


NOTHING = Box((), 0)
SPACE = text_box(" ")

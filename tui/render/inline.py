"""Running text: spans as styled text, wrapped so that a formula stays in one piece."""

import io
import re
from functools import cache

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from examfit.engine.text.blocks import Spans
from examfit.tui.render.linear import inline_maths
from examfit.tui.render.palette import Palette

# Rich also breaks lines at a no-break space, so a noncharacter stands in while it wraps.
_GLUE = "\ufdd0"
_SHORT_FORMULA = 24
_BINDING_SPACE = re.compile(r" (?=[=≈%])|(?<=[=≈]) ")  # in "R² = 0.99" and "75 %"
_BEFORE_EQUALS = re.compile(r" (?=[=≈] )")
_AFTER_EQUALS = re.compile(r"(?<=[=≈]) ")


def styled(spans: Spans, palette: Palette, width: int = 0) -> Text:
    """With a `width`, the text is meant for `wrapped`, which then breaks no formula that fits."""
    text = Text()
    for span in spans:
        shown = span.text
        if span.picture and palette.open_key:
            shown += f" ({palette.open_key})"
        if span.kind == "maths":
            shown = _glued(inline_maths(shown), width)
        elif span.kind != "code" and width >= _SHORT_FORMULA:
            shown = _BINDING_SPACE.sub(_GLUE, shown)
        if width:
            shown = shown.replace("\xa0", _GLUE).replace("\u202f", _GLUE)
        styles = (
            "bold" * span.bold,
            "italic" * span.italic,
            palette.code * (span.kind == "code"),
        )
        text.append(shown, " ".join(filter(None, styles)) or None)
    return text


def _glued(formula: str, width: int) -> str:
    """A long formula breaks before an =, and its left side is not left alone."""
    if cell_len(formula) <= min(width, _SHORT_FORMULA):
        return formula.replace(" ", _GLUE)
    sides = _BEFORE_EQUALS.split(formula)
    if cell_len(opening := " ".join(sides[:2])) <= width:
        sides[:2] = [opening]
    kept = (s.replace(" ", _GLUE) if cell_len(s) <= width else s for s in sides)
    return " ".join(kept)


@cache
def _console() -> Console:
    return Console(file=io.StringIO(), color_system=None)


def wrapped(text: Text, width: int) -> list[Text]:
    """No line ends in an =, unless the width is too small to be choosy."""
    if text.cell_len <= width and "\n" not in text.plain:
        lines = [text.copy()]
    else:
        if width >= _SHORT_FORMULA:
            text = text.copy()
            text.plain = _AFTER_EQUALS.sub(_GLUE, text.plain)
        lines = list(text.wrap(_console(), width, overflow="fold"))
    for line in lines:
        line.rstrip()
        line.plain = line.plain.replace(_GLUE, " ")
    return lines

"""Where a text has maths, code and `[[gaps]]`."""

import re
from collections.abc import Iterator
from typing import Literal

Context = Literal["text", "maths", "code"]

_SPANS = re.compile(
    r"\\."
    r"|(?P<code>^[ ]*+(?P<fence>`{3,}+|~{3,}+)[^`\n]*+\n.*?(?:^[ ]*+(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`++)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`))"
    r"|(?P<maths>\$\$.+?\$\$|(?<!\d)\$(?!\s)(?:\\.|[^$\\\n]|\n(?!\n))++(?<!\s)\$(?!\d))",
    re.DOTALL | re.MULTILINE,
)
_GAP = re.compile(r"\\.|\[\[(?!\[)((?:\\.|[^\[\]\\]|\[[^\[\]]*+\])++)\]\]", re.DOTALL)


def stretches(text: str) -> Iterator[tuple[int, int, Context]]:
    """Cut Markdown into running text, code and maths."""
    position = 0
    for span in _SPANS.finditer(text):
        if span["code"] or span["maths"]:
            yield position, span.start(), "text"
            yield span.start(), span.end(), "code" if span["code"] else "maths"
            position = span.end()
    yield position, len(text), "text"


def contexts_of(text: str) -> list[Context]:
    """The context of each character."""
    return [context for start, end, context in stretches(text) for _i in range(start, end)]


def gaps(text: str) -> Iterator[re.Match[str]]:
    """Each gap. Its group 1 is what stands between the brackets."""
    contexts = contexts_of(text)
    return (g for g in _GAP.finditer(text) if g[1] is not None and contexts[g.start()] != "code")


def cloze(text: str) -> tuple[str, str] | None:
    """A text with its `[[gaps]]` hidden and with them filled, or None if it has none."""
    contexts = contexts_of(text)
    hidden, filled, position = "", "", 0
    for gap in gaps(text):
        content, _colons, hint = (piece.strip() for piece in gap[1].partition("::"))
        before = text[position : gap.start()]
        if contexts[gap.start()] == "maths":
            hidden += before + (rf"[\text{{{hint}}}]" if hint else r"[\ldots]")
            filled += before + content
        else:
            hidden += before + rf"\[{hint or '…'}\]"
            filled += before + f"**{content}**"
        position = gap.end()
    return (hidden + text[position:], filled + text[position:]) if position else None

"""The Markdown dialect of every text: CommonMark with tables and `$LaTeX$`, and no HTML."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SPECIAL = re.compile(r"[\\`*_{}\[\]<>|$&#~]|^[-+=]|(?<=\d)[.)](?=\s|$)", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    # Pandoc's rule, so that "$5 and $6" stays a pair of prices.
    return markdown.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
    )


def escape(text: str) -> str:
    """Markdown that shows `text` as it is, with no markup, maths or `{{ }}`."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def printable(text: str) -> str:
    """`text` without the characters that a terminal would obey instead of show."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))

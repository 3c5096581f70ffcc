"""The Markdown dialect of every text: CommonMark with tables and `$LaTeX$`, and no HTML."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SPECIAL = re.compile(r"[\\`*_{}\[\]<>|$&#~]|^[-+=]|(?<=\d)[.)](?=\s|$)", re.MULTILINE)
# Between escaped brackets, `=` and `^` would make a bank read a formula.
_SPECIAL_WITH_BRACKETS = re.compile(f"{_SPECIAL.pattern}|[=^]", re.MULTILINE)
_BLOCK_START = re.compile(r"(?:[-*>]|1\.|#+) |\||```|\$\$")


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
    return (_SPECIAL_WITH_BRACKETS if "[" in text else _SPECIAL).sub(r"\\\g<0>", text)


def image_addresses(markdown: str) -> list[str]:
    spans = (span for token in parser().parse(markdown) for span in token.children or ())
    return [str(span.attrs["src"]) for span in spans if span.type == "image"]


def as_label(markdown: str) -> str:
    """An option or a term. On its single line, "> 0.5" is no quote and "1." is no list."""
    text = markdown.strip()
    if "\n" in text:
        return text
    return re.sub(r"^(\d+(?=[.)](?:\s|$))|(?=>|(?:[-+*]|#+)(?:\s|$)|---))", r"\1\\", text)


def paragraphs(*texts: str) -> str:
    """The texts that are not empty, as one Markdown text."""
    return "\n\n".join(text.strip("\n") for text in texts if text.strip())


def led(lead: str, markdown: str) -> str:
    """A text after a few leading words. A list, table, code or formula keeps its own line."""
    return lead + ("\n\n" if _BLOCK_START.match(markdown) else " ") + markdown

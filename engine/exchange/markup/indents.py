"""Lines that are indented with no-break spaces, as editors write code, keep their indentation."""

import re

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

_MARK = "\ufdd4"
_BLOCKS = ("br", "p", "div")
_LEADING = re.compile(r"[ \t\n]*+((?:[\xa0\u2002\u2003] ?)*+)")
_NO_PARAGRAPH = re.compile(r"\s*(?:[|#>]|```|-[ -]|[0-9]+\. )")


def mark_indents(soup: BeautifulSoup) -> None:
    """Put marks for the spaces that open a line, which the conversion would collapse."""
    at_start = True
    for node in list(soup.descendants):
        if isinstance(node, Tag):
            at_start = at_start or node.name in _BLOCKS
        elif type(node) is NavigableString and at_start:
            leading = _LEADING.match(node)
            assert leading is not None
            rest = node[leading.end() :]
            at_start = not rest.strip()
            if leading[1] and not node.find_parent(["pre", "code", "table", "li"]):
                width = len(leading[1].replace("\u2003", "    "))
                node.replace_with(_MARK * width + rest)


def with_indents(markdown: str) -> str:
    """Markdown drops the spaces that open a paragraph, so such a one joins the line above."""
    if _MARK not in markdown:
        return markdown
    lines: list[str] = []
    for line in markdown.split("\n"):
        found = re.match(f"[ *{_MARK}]*", line)
        width = found[0].count(_MARK) if found else 0
        line = re.sub(rf"(\*+){_MARK}+\1", _MARK, line)
        line = re.sub(f"^([ *]*){_MARK}[ {_MARK}]*", r"\1", line).replace(_MARK, " ")
        if width > 1 and line.strip() and lines:
            if len(lines) > 1 and not lines[-1] and not _NO_PARAGRAPH.match(lines[-2]):
                lines[-2:] = [f"{lines[-2]}  "]
            if lines[-1].strip():
                line = "\xa0" * width + line.lstrip()
        lines.append(line)
    return "\n".join(lines)

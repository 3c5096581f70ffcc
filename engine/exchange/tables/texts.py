"""The text of a cell as HTML. Nothing in a table says whether it is plain, HTML or Markdown."""

import html
import re

from examfit.engine.exchange.from_html import with_breaks

_NAMES = (
    "a|b|i|u|s|p|em|strong|sub|sup|span|div|font|code|pre|kbd|ul|ol|li|table|thead|tbody|tr|td|th"
    "|h[1-6]|center|small|big|mark|del|blockquote|br|hr|img|audio|video|iframe|style|script"
)
_TAG = re.compile(rf"""(</?(?:{_NAMES})(?:\s+[\w-]+=(?:"[^"]*+"|[^<>])*+|\s*/)?>)""", re.I)
_COMMENT = re.compile(r"<!--(?:(?!<!--|-->).)*+-->", re.DOTALL)
# A lone opening tag is more often the subject of a card than its markup.
_MARKUP = re.compile(rf"</(?:{_NAMES}|math)>|\S\s*<br ?/?>|<img\s[^<>]*src=|&#?\w{{2,8}};", re.I)
_MARKDOWN = re.compile(
    r"```\w*\n(?P<pre>(?:[^`]|`(?!``))*+)```|(?<![\w`])`(?P<code>[^`\n]++)`(?![\w`])"
    r"|(?<![\w*)])\*\*(?P<b>[^\s*][^*\n]*+(?<!\s))\*\*(?![\w*])"
)


def has_html(cell: str) -> bool:
    return bool(_MARKUP.search(_MARKDOWN.sub("", cell)))


def as_html(cell: str, is_html: bool) -> str:
    if is_html and "</math>" in cell:
        return cell
    if is_html:
        pieces = _TAG.split(_COMMENT.sub("", cell))
        pieces[::2] = [text.replace("<", "&lt;") for text in pieces[::2]]
        return with_breaks("".join(pieces))
    marked = _MARKDOWN.sub(
        lambda found: f"<{found.lastgroup}>{found[found.lastgroup or 0]}</{found.lastgroup}>",
        html.escape(cell, quote=False),
    )
    return with_breaks(marked)

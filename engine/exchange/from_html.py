"""Imported HTML and plain text as the Markdown of banks. What was text stays text."""

import html
import re
import unicodedata

from bs4 import BeautifulSoup

from examfit.engine.base.characters import printable
from examfit.engine.exchange.limits import MAX_HTML_CHARACTERS, MAX_HTML_TAGS, too_long
from examfit.engine.exchange.losses import Unfit, Warn
from examfit.engine.exchange.markup.colours import check_formula_colours
from examfit.engine.exchange.markup.converter import escaped, to_markdown
from examfit.engine.exchange.markup.embeds import Embeds
from examfit.engine.exchange.markup.formulas import SLOTS, Formula, Slots
from examfit.engine.exchange.markup.grids import flatten_tables
from examfit.engine.exchange.markup.origin import Origin, Purpose
from examfit.engine.exchange.markup.styles import apply_styles
from examfit.i18n import _

_RESERVED = re.compile("[\ufdd0-\ufdef\ufeff\ufffe\uffff]")
_BRACES = re.compile(r"(\\.)|\{\{")
# A browser would swallow everything after the sign in "a<b".
_TAG_OR_SIGN = re.compile(r"""(<[A-Za-z](?:="[^"]*+"|='[^']*+'|[^<>])*+>)|<(?=[A-Za-z])""")


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", _RESERVED.sub("", printable(text.replace("\r\n", "\n"))))


def from_text(text: str) -> str:
    """Plain text with its line breaks."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return "\n\n".join(
        "\\\n".join(escaped(line).strip() for line in paragraph.split("\n"))
        for paragraph in paragraphs
    )


def with_breaks(source: str) -> str:
    """HTML in which the line breaks and the indentation of `source` show."""
    source = re.sub(r"(?m)(?<!>\n)^[ \t]+", lambda s: "\xa0" * len(s[0].expandtabs(4)), source)
    pieces = re.split(r"(?is)(<pre\b[^<>]*>(?:(?!</?pre\b).)*+</pre>)", source)
    beside_block = r"(?:br|p|div|[ou]l|li|table|t[rdh]|tbody|thead|h[1-6])\b[^<>]*>"
    unbroken = re.compile(rf"(</?{beside_block}\s*|\n\s*+(?=</?{beside_block}))|\n", re.I)
    return "".join(
        piece if position % 2 else unbroken.sub(lambda found: found[1] or "<br>", piece)
        for position, piece in enumerate(pieces)
    )


def from_html(source: str, origin: Origin, warn: Warn, purpose: Purpose = "question") -> str:
    slots = Slots()
    embeds = Embeds(origin, purpose, warn, slots)
    source = embeds.without_data(source)
    if len(source) > MAX_HTML_CHARACTERS or source.count("<") > MAX_HTML_TAGS:
        raise too_long()
    source = slots.set_aside(source, origin.dollars)
    source = _TAG_OR_SIGN.sub(lambda found: found[1] or "&lt;", source)
    if "<" in source:
        try:
            markdown = _convert(source, embeds)
        except RecursionError:
            raise Unfit(_("The HTML of a text is nested too deeply.")) from None
    else:
        markdown = escaped(html.unescape(source))
    # Text is escaped by now, so these stand in code, where a bank takes the backslashes off again.
    markdown = _BRACES.sub(lambda found: found[1] or r"\{\{", markdown)
    markdown = printable(slots.filled(markdown, warn)).strip()
    check_formula_colours(markdown, purpose, warn)
    return markdown


def _convert(source: str, embeds: Embeds) -> str:
    # This parser closes open cells and items as a browser does.
    soup, slots = BeautifulSoup(f"<body>{source}", "html5lib"), embeds.slots
    for script in soup.find_all("script", type=re.compile("^math/tex")):
        typeset = script.find_previous_sibling()
        if typeset and "MathJax" in str(typeset.get("class")):  # what MathJax 2 has made of it
            typeset.extract()
        latex = slots.as_written(script.string or "")
        script.replace_with(slots.hold(Formula(latex, "display" in script["type"], latex)))
    apply_styles(soup, embeds.origin.stylesheet, embeds.warn)
    for code in soup.find_all(["pre", "code", "kbd", "samp"]):
        for text in code.find_all(string=SLOTS):
            text.replace_with(slots.as_written(str(text)))
        has_lines = code.find(["br", "div"]) or "\n" in code.get_text().strip()
        if has_lines and not code.find_parent("pre"):
            code.name = "pre"
        for picture in code.find_all("img"):
            code.insert_after(picture)
    embeds.replace_in(soup)
    flatten_tables(soup)
    return to_markdown(soup)

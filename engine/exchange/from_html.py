"""Imported HTML and plain text as the Markdown of banks. What was text stays text."""

import html
import re
import unicodedata
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from examfit.engine.base.characters import printable
from examfit.engine.exchange.drafts import excerpt
from examfit.engine.exchange.limits import MAX_HTML_CHARACTERS, MAX_HTML_TAGS, too_long
from examfit.engine.exchange.losses import Unfit, Warn
from examfit.engine.text.latex.parser import read_latex
from examfit.engine.text.latex.tree import LatexError
from examfit.engine.text.markdown import escape, parser
from examfit.i18n import _

# Unicode's noncharacters are set aside for such internal use, and `clean` takes them out of input.
GAP_OPEN, GAP_HINT, GAP_CLOSE, _SLOT = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
GAP_MARKS = f"[{GAP_OPEN}{GAP_HINT}{GAP_CLOSE}]"
_RESERVED = re.compile("[\ufdd0-\ufdef\ufeff\ufffe\uffff]")
_BRACES = re.compile(r"(\\.)|\{\{")
_SLOTS = re.compile(f"{_SLOT}([0-9]+){_SLOT}")

# A formula ends at the next delimiter and stays within its element, so the search is linear.
_BODY = r"(?:[^\\<{stop}]|\\[^{pair}]|<(?!/?(?:code|pre|td|li)\b))*+"
_INLINE = rf"\\\((?P<inline>{_BODY.format(stop='', pair='()')})\\\)"
_DISPLAY = r"\\\[(?P<display>" + _BODY.format(stop="", pair=r"\[\]") + r")\\\]"
_DOLLARS = rf"\$\$(?P<dollars>{_BODY.format(stop='$', pair='<')})\$\$"
MATHJAX = re.compile(f"{_INLINE}|{_DISPLAY}")
MATHJAX_AND_DOLLARS = re.compile(f"{_INLINE}|{_DISPLAY}|{_DOLLARS}")
_TAG_IN_MATHS = re.compile(r"</?(?:br|div|p|span|b|i|u|em|strong|font)(?:\s+\w+=[^<>]*|\s*/)?>")

_MEDIA = ["img", "audio", "video", "object", "embed", "iframe", "svg", "math", "canvas"]
_EMPHASIS = ["b", "strong", "i", "em", "u"]
_SUPERSCRIPTS = dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_SUBSCRIPTS = dict(zip("0123456789+-−=()ijn", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ᵢⱼₙ", strict=True))


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", _RESERVED.sub("", printable(text.replace("\r\n", "\n"))))


def from_text(text: str) -> str:
    """Plain text with its line breaks."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return "\n\n".join(
        "\\\n".join(_escaped(line).strip() for line in paragraph.split("\n"))
        for paragraph in paragraphs
    )


def from_html(source: str, warn: Warn, maths: re.Pattern[str] = MATHJAX) -> str:
    source = re.sub(r"(?<=;base64,)[\w+/=]+", "", source)
    if len(source) > MAX_HTML_CHARACTERS or source.count("<") > MAX_HTML_TAGS:
        raise too_long()
    formulas: list[re.Match[str]] = []

    def set_aside(formula: re.Match[str]) -> str:
        formulas.append(formula)
        return f"{_SLOT}{len(formulas) - 1}{_SLOT}"

    source = maths.sub(set_aside, source)
    if "<" in source:
        try:
            markdown = _convert(source, formulas, warn)
        except RecursionError:
            raise Unfit(_("The HTML of a text is nested too deeply.")) from None
    else:
        markdown = _escaped(html.unescape(source))
    # Beside a digit, a dollar sign would be read as a price.
    markdown = re.sub(f"{_SLOTS.pattern}|[0-9](?={_SLOT})", _space_from_digits, markdown)
    markdown = "\n".join(_with_formulas(line, formulas, warn) for line in markdown.split("\n"))
    # Text is escaped by now, so these stand in code, where a bank takes the backslashes off again.
    return printable(_BRACES.sub(lambda found: found[1] or r"\{\{", markdown)).strip()


def _with_formulas(line: str, formulas: list[re.Match[str]], warn: Warn) -> str:
    bar = r"\|" if line.lstrip(" >").startswith("|") else "|"  # in a table it would end the cell
    return _SLOTS.sub(lambda slot: _dollars(formulas[int(slot[1])], warn).replace("|", bar), line)


def _space_from_digits(found: re.Match[str]) -> str:
    crowded = not found[1] or found.string[found.end() : found.end() + 1].isdigit()
    return found[0] + (" " if crowded else "")


def _convert(source: str, formulas: list[re.Match[str]], warn: Warn) -> str:
    soup = BeautifulSoup(source, "html.parser")
    for tag in soup.find_all(True):
        if tag.name in ("script", "style", "title") or re.search(
            r"display:\s*none", str(tag.get("style", ""))
        ):
            tag.extract()
    while media := soup.find(_MEDIA):
        warn(_("The picture, sound or video {name} is left out.").format(name=_name(media)))
        media.extract()
    for code in soup.find_all(["pre", "code", "kbd", "samp"]):
        # MathJax does not look into code.
        for text in code.find_all(string=_SLOTS):
            text.replace_with(_SLOTS.sub(lambda s: _unmarked(formulas[int(s[1])][0]), str(text)))
    markdown = _Converter().convert_soup(soup)
    if soup.find(_EMPHASIS) and _asterisks(markdown) > soup.get_text().count("*"):
        # Markdown cannot stress every stretch that HTML can, and would show the asterisks.
        markdown = _Converter(strip=_EMPHASIS).convert_soup(soup)
    return _visible_breaks(markdown)


def _name(media: Tag) -> str:
    inner = media.find("source") or media
    address = str(media.get("src") or inner.get("src") or media.get("data") or "")
    if not address or address.startswith("data:"):
        return excerpt(str(media.get("alt") or f"<{media.name}>"))
    return excerpt(unquote(address.rsplit("/", 1)[-1]))


def _escaped(text: str) -> str:
    text = re.sub(r"\s+", " ", text)
    escaped = escape(text.lstrip())
    # Only a number that opens a line could start a list, so "in 1945." needs no backslash.
    escaped = re.sub(r"(?<=\D)(\d+)\\([.)])", r"\1\2", escaped)
    return (" " if text.startswith(" ") else "") + escaped


def _unmarked(source: str) -> str:
    return html.unescape(_TAG_IN_MATHS.sub(" ", source))


def _dollars(formula: re.Match[str], warn: Warn) -> str:
    latex = " ".join(_unmarked(formula[formula.lastgroup or 0]).split())
    latex = re.sub(r"(\\.)|\$", lambda found: found[1] or r"\$", latex)
    # LaTeX ignores the space, and a bank no longer sees a value or a gap.
    latex = re.sub(r"([{\[])(?=\1)", r"\1 ", latex)
    if (len(latex) - len(latex.rstrip("\\"))) % 2:
        latex = latex[:-1].rstrip()  # what is left of a closing "\ "
    try:
        read_latex(re.sub(GAP_MARKS, " ", latex))
    except LatexError as error:
        warn(_("A formula is shown as its LaTeX source. {reason}").format(reason=error))
        return f"`{latex.replace('`', chr(39))}`"
    fence = "$" if formula.lastgroup == "inline" else "$$"
    return f"{fence}{latex}{fence}" if latex else ""


def _asterisks(markdown: str) -> int:
    blocks = parser().parse(markdown)
    leaves = (leaf for block in blocks for leaf in block.children or [block])
    return sum(leaf.content.count("*") for leaf in leaves)


def _visible_breaks(markdown: str) -> str:
    """End broken lines with a backslash: editors drop trailing spaces, and YAML quotes them."""
    if " \n" not in markdown:
        return markdown
    lines = [line.rstrip() for line in markdown.split("\n")]
    for block in parser().parse("\n".join(lines)):
        if block.type == "inline" and block.map:
            for number in range(block.map[0], block.map[1] - 1):
                lines[number] += "\\"
    return re.sub(r"\\\n (?! )", "\\\\\n", "\n".join(lines))


class _Converter(MarkdownConverter):
    """The methods' names and arguments are markdownify's."""

    def __init__(self, strip: list[str] | None = None) -> None:
        super().__init__(bullets="-", heading_style="atx", table_infer_header=True, strip=strip)

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return _escaped(text)

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address = str(el.get("href", ""))
        if "_noformat" in parent_tags or not address.startswith(("http://", "https://")):
            return text
        link = f"<{quote(address, safe=':/?#@!&+,;=%~')}>"
        return link if el.get_text().strip() in ("", address) else f"{text} ({link})"

    def convert_u(self, el: Tag, text: str, parent_tags: set[str]) -> Any:
        return self.convert_em(el, text, parent_tags)  # type: ignore[attr-defined]

    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> Any:
        return self.convert_div(el, text, parent_tags)  # type: ignore[attr-defined]

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        code = text.replace("\xa0", " ").expandtabs(4).strip("\n")
        return f"\n\n{fence}\n{code}\n{fence}\n\n" if code.strip() else ""

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> Any:
        # A bar in code would end the cell; those in text are escaped already.
        text = re.sub(r"(?<!\\)\|", r"\\|", text)
        return super().convert_td(el, text, parent_tags)  # type: ignore[misc]

    convert_th = convert_td

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _script(el, _SUPERSCRIPTS) or (f"^({text})" if text.strip() else text)

    def convert_sub(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _script(el, _SUBSCRIPTS) or (rf"\_({text})" if text.strip() else text)


def _script(el: Tag, small: dict[str, str]) -> str:
    text = el.get_text()
    return "".join(small[letter] for letter in text) if set(text) <= set(small) else ""

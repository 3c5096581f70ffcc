"""Parsed HTML as Markdown, through markdownify."""

import re
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from examfit.engine.exchange.markup.embeds import web_link
from examfit.engine.exchange.markup.indents import mark_indents, with_indents
from examfit.engine.text.markdown import escape, parser

_EMPHASIS = ["b", "strong", "i", "em", "u"]
_SUPERSCRIPTS = dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_SUBSCRIPTS = dict(zip("0123456789+-−=()ijn", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ᵢⱼₙ", strict=True))
_NUMBERING = {
    "a": r"^a$|lower-(alpha|latin)",
    "A": r"^A$|upper-(alpha|latin)",
    "i": r"^i$|lower-roman",
    "I": r"^I$|upper-roman",
    "α": "lower-greek",
    "": "none",
}
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def to_markdown(soup: BeautifulSoup) -> str:
    mark_indents(soup)
    _label_items(soup)
    for line in soup.select("pre div, pre p"):
        line.name = "codeline"  # markdownify would trim a block
    for tag in soup.find_all([*_EMPHASIS, "code", "s", "del"]):
        # markdownify drops the space at the edge of these, or in one that holds nothing else.
        for text in tag.find_all(string=re.compile("\xa0")):
            text.replace_with(text.replace("\xa0", " "))
        if not tag.get_text().strip():
            tag.unwrap()
    markdown = with_indents(_Converter().convert_soup(soup))
    if soup.find(_EMPHASIS) and _asterisks(markdown) > soup.get_text().count("*"):
        # Markdown cannot stress every stretch that HTML can, and would show the asterisks.
        markdown = with_indents(_Converter(strip=_EMPHASIS).convert_soup(soup))
    return _visible_breaks(markdown)


def escaped(text: str) -> str:
    text = re.sub(r"\s+", " ", text)
    result = escape(text.lstrip())
    # Only a number that opens a line could start a list, so "in 1945." needs no backslash.
    result = re.sub(r"(?<=\D)(\d+)\\([.)])", r"\1\2", result)
    return (" " if text.startswith(" ") else "") + result


def _label_items(soup: BeautifulSoup) -> None:
    """Markdown counts only 1, 2, 3. Any other list becomes paragraphs that keep their labels."""
    for listing in soup.find_all(["ol", "ul"]):
        items = [
            item for item in listing.find_all("li") if item.find_parent(["ol", "ul"]) is listing
        ]
        stated = str(listing.get("type") or (items and items[0].get("type")) or "")
        kind = next((k for k, names in _NUMBERING.items() if re.search(names, stated)), "1")
        step = -1 if listing.has_attr("reversed") else 1
        is_plain = step == 1 and not any(item.has_attr("value") for item in items)
        if (kind == "1" and is_plain) or (listing.name == "ul" and kind in ("1", "")):
            continue
        number = _number(listing.get("start"), len(items) if step < 0 else 1)
        listing.name = "div"
        for item in items:
            number = _number(item.get("value"), number)
            item.name, item["label"] = "labelled", _label(kind, number)
            number += step


def _number(written: object, default: int) -> int:
    return int(str(written)) if re.fullmatch("[0-9]{1,6}", str(written)) else default


def _label(kind: str, number: int) -> str:
    if kind in ("i", "I") and 0 < number < 40:
        roman = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
        return f"{roman if kind == 'i' else roman.upper()}. "
    if kind in ("a", "A", "α") and 0 < number <= (17 if kind == "α" else 26):
        return f"{chr(ord(kind) + number - 1)}. "
    return f"{number}\\. " if kind else ""


def _asterisks(markdown: str) -> int:
    blocks = parser().parse(markdown)
    leaves = (leaf for block in blocks for leaf in block.children or [block])
    return sum(leaf.content.count("*") for leaf in leaves)


def _visible_breaks(markdown: str) -> str:
    """End broken lines with a backslash: editors drop trailing spaces, and YAML quotes them."""
    if " \n" not in markdown and "\n\n\n" not in markdown:
        return markdown
    lines = [line.rstrip() for line in markdown.split("\n")]
    code: set[int] = set()
    for block in parser().parse("\n".join(lines)):
        if block.type == "inline" and block.map:
            for number in range(block.map[0], block.map[1] - 1):
                lines[number] += "\\"
        elif block.type == "fence" and block.map:
            code.update(range(*block.map))
    kept = (line for n, line in enumerate(lines) if line or n in code or lines[n - 1])
    return re.sub(r"\\\n (?! )", "\\\\\n", "\n".join(kept))


class _Converter(MarkdownConverter):
    """The methods' names and arguments are markdownify's."""

    def __init__(self, strip: list[str] | None = None) -> None:
        super().__init__(bullets="-", heading_style="atx", table_infer_header=True, strip=strip)

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return escaped(text)

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address = str(el.get("href", ""))
        if "_noformat" in parent_tags or not (link := web_link(address)):
            return text
        return link if el.get_text().strip() in ("", address) else f"{text} ({link})"

    def convert_u(self, el: Tag, text: str, parent_tags: set[str]) -> Any:
        return self.convert_em(el, text, parent_tags)  # type: ignore[attr-defined]

    def convert_center(self, el: Tag, text: str, parent_tags: set[str]) -> Any:
        return self.convert_div(el, text, parent_tags)  # type: ignore[attr-defined]

    convert_dd = convert_figure = convert_details = convert_summary = convert_center
    convert_header = convert_footer = convert_center

    def convert_codeline(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return ("" if el.find_previous_sibling("codeline") else "\n") + f"{text.rstrip()}\n"

    def convert_labelled(self, el: Tag, text: str, parent_tags: set[str]) -> Any:
        gap = "\n\n" if re.match(r"\s*(?:```|\|)", text) else ""
        return self.convert_center(el, f"{el['label']}{gap}{text.strip()}", parent_tags)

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
        mark = "_" if "_noformat" in parent_tags else r"\_"
        return _script(el, _SUBSCRIPTS) or (f"{mark}({text})" if text.strip() else text)


def _script(el: Tag, small: dict[str, str]) -> str:
    text = el.get_text()
    if not set(text.strip()) <= set(small):
        return ""
    return "".join(small.get(letter, " ") for letter in text)

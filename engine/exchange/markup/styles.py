"""What CSS does to the meaning of a text, restated in plain HTML."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Any

import soupsieve
import tinycss2
from bs4 import BeautifulSoup, Tag

from examfit.engine.exchange.losses import Warn
from examfit.engine.exchange.markup.colours import hue_of, restate_colours
from examfit.engine.exchange.markup.formulas import SLOTS

Style = dict[str, str]

_MEANINGFUL = re.compile(
    "display|visibility|opacity|color|font-(size|weight|style)|text-decoration(-line)?|border-top"
    "|vertical-align|list-style(-type)?|white-space|(margin|padding)-left|background(-color)?"
)
_HIDING = {
    "display": "none",
    "visibility": "hidden|collapse",
    "opacity": "0",
    "font-size": "0[a-z%]*",
    "color": "transparent",
}
_INLINE = ("span", "font")
_MOST_RULES = 500
_PIXELS_PER_SPACE = 8


def _declarations(css: Any) -> Style:
    found = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
    return {
        item.lower_name: tinycss2.serialize(item.value).strip().lower()
        for item in found
        if item.type == "declaration" and _MEANINGFUL.fullmatch(item.lower_name)
    }


def _specificity(selector: str) -> tuple[int, int]:
    return selector.count("#"), len(re.findall(r"[.\[]", selector))


@lru_cache(maxsize=32)
def _rules(stylesheet: str) -> list[tuple[soupsieve.SoupSieve, Style]]:
    """Weakest first. Rules for certain screens (`@media`) and for pseudo-elements are skipped."""
    rules = []
    for rule in tinycss2.parse_stylesheet(stylesheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule" and (style := _declarations(rule.content)):
            for selector in re.split(r",(?![^()]*\))", tinycss2.serialize(rule.prelude)):
                with suppress(soupsieve.SelectorSyntaxError, NotImplementedError):
                    rules.append((soupsieve.compile(selector), style))
    return sorted(rules[:_MOST_RULES], key=lambda rule: _specificity(rule[0].pattern))


def apply_styles(soup: BeautifulSoup, stylesheet: str, warn: Warn) -> None:
    hues: list[tuple[Tag, str]] = []
    styles: dict[int, Style] = {}
    own = "".join(tag.get_text() or tag.string or "" for tag in soup.find_all("style"))
    for selector, style in _rules(stylesheet + own):
        for tag in selector.select(soup):
            styles.setdefault(id(tag), {}).update(style)
    for tag in soup.find_all(True):
        inline = _declarations(str(tag["style"])) if tag.has_attr("style") else {}
        style = styles.get(id(tag), {}) | inline
        if tag.name in ("html", "body"):
            continue
        if _is_hidden(tag, style):
            tag.extract()
        elif ((hue := hue_of(tag, style)) or style) and not tag.find_parent(["math", "svg"]):
            _restate(soup, tag, style, inline)
            if hue and tag.find_parent("body"):
                hues.append((tag, hue))
    restate_colours(soup, hues, warn)


def _is_hidden(tag: Tag, style: Style) -> bool:
    if tag.name in ("script", "style", "title", "template", "noscript"):
        return not tag.find_parent("svg")
    return tag.has_attr("hidden") or any(
        re.fullmatch(value, style.get(name, "")) for name, value in _HIDING.items()
    )


def _restate(soup: BeautifulSoup, tag: Tag, style: Style, inline: Style) -> None:
    lines = style.get("text-decoration", "") + style.get("text-decoration-line", "")
    is_inline = tag.name in _INLINE
    if "overline" in lines or (is_inline and "solid" in style.get("border-top", "")):
        _overline(tag)
    if kind := style.get("list-style-type") or style.get("list-style"):
        tag["type"] = kind
    if style.get("white-space", "").startswith("pre") and tag.name != "pre":
        _keep_spacing(soup, tag)
    margin = inline.get("margin-left") or inline.get("padding-left", "")
    if tag.name in ("p", "div") and (pixels := re.fullmatch(r"([0-9]{2,3})px", margin)):
        tag.insert(0, "\xa0" * round(int(pixels[1]) / _PIXELS_PER_SPACE))
    if not is_inline:
        return
    meanings = {
        "sup": style.get("vertical-align") == "super",
        "sub": style.get("vertical-align") == "sub",
        "s": "line-through" in lines,
        "u": "underline" in lines,
        "b": re.fullmatch("bold(er)?|[6-9]00", style.get("font-weight", "")),
        "i": style.get("font-style") == "italic",
    }
    for name in (name for name, holds in meanings.items() if holds):
        if tag.parent and not tag.find_parent(name) and not tag.find(name):
            tag.wrap(soup.new_tag(name))


def _overline(tag: Tag) -> None:
    """A macron for one letter. Over several, the wider mark joins up to one line."""
    mark = "\u0304" if len(tag.get_text().strip()) == 1 else "\u0305"
    for text in tag.find_all(string=True):
        marked = re.sub(
            rf"{SLOTS.pattern}|\S", lambda s: f"¯({s[0]})" if s[1] else s[0] + mark, str(text)
        )
        text.replace_with(unicodedata.normalize("NFC", marked))


def _keep_spacing(soup: BeautifulSoup, tag: Tag) -> None:
    if tag.find_parent("pre"):
        return
    for text in tag.find_all(string=True):
        pieces: list[Tag | str] = []
        for line in str(text).expandtabs(4).split("\n"):
            pieces += [soup.new_tag("br"), re.sub("^ +", lambda s: "\xa0" * len(s[0]), line)]
        text.replace_with(*pieces[1:])

"""A bank has no text colour. Bold type stands for it, with a label if the text names a colour."""

import colorsys
import re

from bs4 import BeautifulSoup, Tag
from tinycss2.color3 import RGBA, parse_color

from examfit.engine.exchange.losses import Unfit, Warn
from examfit.engine.exchange.markup.origin import Purpose
from examfit.i18n import N_, _

# Each with the angle of hue at which it ends.
_HUES = (
    (15, N_("red")), (45, N_("orange")), (70, N_("yellow")), (170, N_("green")),
    (260, N_("blue")), (320, N_("purple")), (345, N_("pink")), (361, N_("red")),
)  # fmt: skip
_LEAST_CHROMA = 0.19  # below it lie the greys and tints that come along with pasted text
_NAMED = re.compile(
    r"\b(?:red|orange|yellow|green|blue|purple|violet|pink|colou?r(?:s|ed)?|farben?|lila|rosa"
    r"|(?:rot|gelb|grün|blau|violett|farbig)(?:e[mnrs]?)?)\b",
    re.IGNORECASE,
)
_IN_FORMULA = re.compile(r"(?<!\\)\\(?:text)?color ?\{[^{}]*\}")
_INLINE = ("span", "font", "mark", "b", "strong", "i", "em", "u")


def hue_of(tag: Tag, style: dict[str, str]) -> str:
    """The name of the colour of its text or background, and "" for none."""
    own = (style.get(name) for name in ("color", "background-color", "background"))
    marked = "yellow" if tag.name == "mark" else None
    for written in filter(None, (*own, tag.get("color"), tag.get("bgcolor"), marked)):
        colour = parse_color(str(written))
        if isinstance(colour, RGBA) and colour.alpha:
            rgb = [min(max(part, 0), 1) for part in colour[:3]]
            if max(rgb) - min(rgb) >= _LEAST_CHROMA:
                angle = 360 * colorsys.rgb_to_hsv(*rgb)[0]
                return _(next(name for end, name in _HUES if angle < end))
    return ""


def restate_colours(soup: BeautifulSoup, hues: list[tuple[Tag, str]], warn: Warn) -> None:
    is_named = bool(hues and _NAMED.search(soup.get_text(" ")))
    for tag, hue in hues:
        words = tag.get_text()
        if not words.strip() or not (is_named or tag.name in _INLINE):
            continue
        if tag.name in ("pre", "code") or tag.find_parent(["pre", "code"]):
            if is_named:  # otherwise it is syntax highlighting
                warn(_("The colours in its code are left out."))
            continue
        if is_named and not _NAMED.search(words):
            last = [text for text in tag.find_all(string=True) if text.strip()][-1]
            last.replace_with(f"{last.rstrip()} ({hue}){last[len(last.rstrip()) :]}")
        bold = ["b", "strong"]
        is_bold = tag.name in bold or tag.find_parent(bold) or tag.find(bold)
        if tag.name in _INLINE and not is_bold and not tag.find(["p", "div", "br", "pre", "li"]):
            tag.wrap(soup.new_tag("b"))
        warn(_("Text colour is left out. Bold type or the colour's name stands for it."))


def check_formula_colours(markdown: str, purpose: Purpose, warn: Warn) -> None:
    """Nothing can stand for a colour within a formula."""
    rest, count = _IN_FORMULA.subn("", markdown)
    if count and purpose == "question" and _NAMED.search(rest):
        raise Unfit(_("It refers to a colour in a formula, which examfit cannot show."))
    if count:
        warn(_("The colours in a formula are not shown."))

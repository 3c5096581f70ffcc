"""A text of a Moodle question, in any of its four formats, as Markdown."""

import re
from functools import cache
from xml.etree.ElementTree import Element, tostring

from markdown_it import MarkdownIt

from examfit.engine.exchange.from_html import MATHJAX_AND_DOLLARS, clean, from_html
from examfit.engine.exchange.losses import Warn
from examfit.engine.text.markdown import escape
from examfit.i18n import _, active

_LANGUAGE_BLOCK = re.compile(
    r"""<span (?=[^<>]*class=["']multilang)[^<>]*?\blang=["'](\w+)["'][^<>]*>"""
    r"((?:[^<]|<(?!/?span\b))*+)</span>\s*"
    r"|\{mlang (\w+)\}((?:[^{]|\{(?!mlang))*+)\{mlang\}\s*"
)


def raw(element: Element | None) -> str:
    """What an element's `<text>` holds. Hand-written files have tags there without CDATA."""
    text = None if element is None else element.find("text")
    if text is None:
        return ""
    inner = (tostring(child, encoding="unicode") for child in text)
    return clean("".join([text.text or "", *inner])).strip()


def markdown(source: str, format: str, warn: Warn) -> str:
    source = _one_language(source, warn)
    if format == "plain_text":
        source = source.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>")
    elif format == "moodle_auto_format":
        source = re.sub(r"(?<!>)\n(?!<)", "<br>", source)
    elif format == "markdown":
        kept = MATHJAX_AND_DOLLARS.sub(lambda formula: escape(formula[0]), source)
        source = _moodle_markdown().render(kept)
    return from_html(source, warn, MATHJAX_AND_DOLLARS)


@cache
def _moodle_markdown() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("table")


def _one_language(source: str, warn: Warn) -> str:
    """Moodle's language filters show one of several marked versions, and so does an import."""
    languages = [(b[1] or b[3])[:2] for b in _LANGUAGE_BLOCK.finditer(source)]
    if not languages:
        return source
    kept = active() if active() in languages else languages[0]
    if len(set(languages)) > 1:
        warn(_("Of its languages only “{lang}” is imported. See --lang.").format(lang=kept))
    return _LANGUAGE_BLOCK.sub(
        lambda b: f"{b[2] or b[4] or ''} " if (b[1] or b[3])[:2] == kept else "", source
    )

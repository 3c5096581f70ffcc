"""A text of a Moodle question, in any of its four formats, as Markdown."""

import base64
import binascii
import html
from contextlib import suppress
from functools import cache
from xml.etree.ElementTree import Element, tostring

from markdown_it import MarkdownIt
from msgspec.structs import replace

from examfit.engine.exchange.from_html import clean, from_html, with_breaks
from examfit.engine.exchange.losses import Warn
from examfit.engine.exchange.markup.formulas import delimiters
from examfit.engine.exchange.markup.origin import Origin, Purpose
from examfit.engine.exchange.moodle.languages import one_language
from examfit.engine.text.markdown import escape


def raw(element: Element | None, warn: Warn = lambda message: None) -> str:
    """What an element's `<text>` holds, in one language."""
    text = None if element is None else element.find("text")
    if text is None:
        return ""
    # Hand-written files have tags there without CDATA.
    inner = (tostring(child, encoding="unicode") for child in text)
    return one_language(clean("".join([text.text or "", *inner])), warn).strip()


def with_files(origin: Origin, element: Element | None) -> Origin:
    """Each text has its own files: two options may both show an `image.png`."""

    def find(name: str) -> bytes | None:
        for file in () if element is None else element.findall("file"):
            if clean(f"{file.get('path', '')}{file.get('name')}").lstrip("/") == name:
                with suppress(binascii.Error, ValueError):
                    return base64.b64decode(file.text or "")
        return origin.find(name)

    return replace(origin, find=find)


def markdown(source: str, format: str, origin: Origin, warn: Warn, purpose: Purpose) -> str:
    if format == "plain_text":
        source = with_breaks(html.escape(source, quote=False))
    elif format == "moodle_auto_format":
        source = with_breaks(source)
    elif format == "markdown":
        kept = delimiters(source, True).sub(lambda formula: escape(formula[0]), source)
        source = _moodle_markdown().render(kept)
    return from_html(source, origin, warn, purpose)


@cache
def _moodle_markdown() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("table")

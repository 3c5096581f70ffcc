"""Anki's card templates: `{{Field}}`, `{{filter:Field}}`, `{{#Field}}…{{/Field}}`, `{{^Field}}`."""

import re
from collections.abc import Callable

from examfit.engine.exchange.limits import MAX_TEXT_BYTES, too_long

_TAG = re.compile(r"(?<!\{)\{\{++([^{}]*+)\}\}+")
_BLANK = re.compile(r"(?:\s|</?(?:br|div) ?/?>)*+", re.IGNORECASE)

# Takes a field's name and the filters before it, and gives what stands in its place.
Replace = Callable[[str, list[str]], str]


def fill(template: str, fields: dict[str, str], replace: Replace) -> str:
    pieces: list[str] = []
    length = 0
    sections = [True]  # whether each of the open sections is shown
    for position, token in enumerate(_TAG.split(template)):
        tag = token.strip()
        if position % 2 == 0:
            pieces.append(token if sections[-1] else "")
        elif tag.startswith(("#", "^")):
            filled = not _BLANK.fullmatch(fields.get(tag[1:].strip(), ""))
            sections.append(sections[-1] and filled == tag.startswith("#"))
        elif tag.startswith("/"):
            del sections[max(1, len(sections) - 1) :]
        elif sections[-1]:
            *filters, name = (word.strip() for word in tag.split(":"))
            pieces.append(replace(name, filters))
            if (length := length + len(pieces[-1])) > MAX_TEXT_BYTES:
                raise too_long()
    return "".join(pieces)

"""Aiken, as the elements of Moodle XML: a question, lettered options, and `ANSWER: B`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from examfit.engine.exchange.moodle.question import add_text, unreadable
from examfit.i18n import _

_KEY = re.compile(r"\s*ANSWER\s*:\s*\(?([A-Z](?:\s*,\s*[A-Z])*)(?!\w).*", re.IGNORECASE)
_OPTION = re.compile(r"\s*([A-Za-z])[.)]\s*(\S.*)")


def is_aiken(text: str) -> bool:
    lines = [line for line in text.split("\n", 500)[:500] if line.strip()]
    return any(_OPTION.match(a) and _KEY.match(b) for a, b in pairwise(lines))


def read_aiken(text: str) -> Iterator[Element]:
    stem: list[str] = []
    options: list[str] = []
    after_blank = False
    for line in text.split("\n"):
        option, key = _OPTION.match(line), _KEY.match(line)
        if key:
            yield _question(stem, options, key[1].upper())
            stem, options = [], []
        elif option and stem and ord(option[1].upper()) == ord("A") + len(options):
            options.append(option[2].strip())
        elif options and line.strip() and (after_blank or option):
            # The next question has begun, or a letter was skipped.
            yield _question(stem, options, "")
            stem, options = [line], []
        elif options and line.strip():
            options[-1] += f"\n{line}"
        elif line.strip() or (stem and not options):
            stem.append(line)
        after_blank = not line.strip()
    if stem:
        yield _question(stem, options, "")


def _question(stem: list[str], options: list[str], key: str) -> Element:
    text = "\n".join(stem).strip()
    right = {ord(letter) - ord("A") for letter in re.findall("[A-Z]", key)}
    if not right or max(right) >= len(options):
        return unreadable(text, _("It needs options from A on, and an ANSWER line that names one."))
    element = Element("question", type="multichoice")
    add_text(element, "name", text[:80])
    add_text(element, "questiontext", text, "plain_text")
    SubElement(element, "single").text = str(len(right) == 1)
    for place, option in enumerate(options):
        add_text(element, "answer", option).set("fraction", str(100 * (place in right)))
    return element

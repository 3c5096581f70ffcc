"""A description asks nothing. Its text goes before the questions that may need it."""

import copy
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from examfit.i18n import _

_LONGEST_INSTRUCTION = 500  # a longer description is a passage, which outlasts instructions
_MOST_IN_EXPORT = 3
_MOST_IN_A_ROW = 50  # in GIFT, each paragraph of a passage is a description


def introduced(elements: Iterable[Element], is_export: bool) -> list[Element]:
    """Questions get `<introduction>` texts, and the descriptions that gave them are `used`."""
    categories: list[list[Element]] = [[]]
    for element in (listed := list(elements)):
        if element.get("type") == "category":
            categories.append([])
        else:
            categories[-1].append(element)
    pairs, most = (_with_all, _MOST_IN_EXPORT) if is_export else (_with_those_above, _MOST_IN_A_ROW)
    for category in categories:
        for question, descriptions in pairs(category):
            if len(descriptions) > most:
                reason = _(
                    "It may need any of many descriptions. Give each description and its "
                    "questions a category of their own."
                )
                question.set("unreadable", reason)
                continue
            for description in descriptions:
                description.set("used", "true")
                for text in map(copy.copy, description.findall("questiontext")):
                    text.tag = "introduction"
                    text.attrib = {"format": "html"} | text.attrib
                    question.append(text)
    return listed


def _is_description(element: Element) -> bool:
    return element.get("type") == "description"


def _with_all(category: list[Element]) -> Iterator[tuple[Element, list[Element]]]:
    """An export lacks the order of the quiz, so any description may belong to a question."""
    descriptions = list(filter(_is_description, category))
    return ((element, descriptions) for element in category if not _is_description(element))


def _with_those_above(category: list[Element]) -> Iterator[tuple[Element, list[Element]]]:
    passage: list[Element] = []
    instruction: list[Element] = []
    row: list[Element] = []
    for element in category:
        if _is_description(element):
            row.append(element)
            continue
        if row:
            lengths = (len(text.findtext("questiontext/text", "")) for text in row)
            long = [n for n, length in enumerate(lengths, 1) if length > _LONGEST_INSTRUCTION]
            end = max(long, default=0)
            passage, instruction, row = row[:end] or passage, row[end:], []
        yield element, passage + instruction

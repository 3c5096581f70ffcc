"""The `<question>` elements of a Moodle XML file."""

import re
from html.entities import name2codepoint
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException, ElementTree

from examfit.engine.base.errors import InputError
from examfit.engine.exchange import limits
from examfit.engine.exchange.moodle.descriptions import introduced
from examfit.i18n import _

_ENTITY = re.compile(rb"<!\[CDATA\[.*?(?:\]\]>|\Z)|&([A-Za-z][A-Za-z0-9]{1,8});", re.DOTALL)


def _numbered(found: re.Match[bytes]) -> bytes:
    """People write HTML's `&rarr;` into these files, and XML knows it only by its number."""
    code = name2codepoint.get((found[1] or b"").decode())
    return b"&#%d;" % code if code else found[0]


def read_questions(path: Path) -> list[Element]:
    data = limits.read_limited(path, limits.MAX_XML_BYTES)
    if data.count(b"<") > limits.MAX_XML_TAGS:
        message = _("{file} has more than {limit} tags. Export it in parts.")
        raise InputError(message.format(file=path, limit=limits.MAX_XML_TAGS))
    # Moodle installations often print a blank line before the declaration, which XML forbids.
    trimmed = data.lstrip()
    try:
        root: Element = ElementTree.fromstring(_ENTITY.sub(_numbered, trimmed))
    except ParseError as error:
        line = error.position[0] + data[: len(data) - len(trimmed)].count(b"\n")
        message = _("{file}:{line}: This is not well-formed XML ({reason}).")
        reason = ErrorString(error.code)
        raise InputError(message.format(file=path, line=line, reason=reason)) from error
    except DefusedXmlException as error:
        message = _("{file} declares XML entities, which examfit does not expand.")
        raise InputError(message.format(file=path)) from error
    except (LookupError, ValueError) as error:
        message = _("{file} names an encoding that cannot be read. Save it as UTF-8.")
        raise InputError(message.format(file=path)) from error
    if root.tag != "quiz":
        message = _("{file} is not Moodle XML: it starts with <{tag}>, not <quiz>.")
        raise InputError(message.format(file=path, tag=root.tag))
    questions = root.findall("question")
    limits.check_count(path, sum(question.get("type") != "category" for question in questions))
    return introduced(questions, is_export=bool(re.search(rb"<!-- question: [0-9]+ +-->", data)))

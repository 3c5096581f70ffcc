"""GIFT, as the elements of Moodle XML: `::name::The median of 1, 2, 9 is {=2 ~4 ~9}`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from xml.etree.ElementTree import Element, SubElement

from msgspec.structs import replace

from examfit.engine.exchange.from_html import clean
from examfit.engine.exchange.losses import Unfit
from examfit.engine.exchange.moodle.descriptions import introduced
from examfit.engine.exchange.moodle.embedded import Answer, Field
from examfit.engine.exchange.moodle.question import add_text, unreadable
from examfit.i18n import _

# While a question is cut up, a noncharacter stands for each sign that has a backslash before it.
_SIGNS, _STAND_INS = "\\:#={}~\n", "\ufde0\ufde1\ufde2\ufde3\ufde4\ufde5\ufde6\ufde7"
_RESTORED = str.maketrans(_STAND_INS, _SIGNS)
_FORMATS = {"moodle": "moodle_auto_format", "plain": "plain_text"}
_TRUTH = r"(?:T|F|TRUE|FALSE)\s*(?:#|$)"
_EMBEDDED = r"[0-9]*:(?:MC|SA|NM|MR|MULTI|SHORT|NUMER)\w*:"
_OPENING = re.compile(rf"\s*(?:[=~#]|{_EMBEDDED})")
_BRACES = re.compile(r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}")
# A blank line ends a question, unless its answers go on. A name or category always opens one.
_BREAK = re.compile(r"\n[ \t]*\n\s*+(?![{}=~#])|\n(?=[ \t]*(?:::|\$CATEGORY:|// ?question))")


def is_gift(text: str) -> bool:
    lines = [line for line in text[:50_000].split("\n") if line.strip()]
    if any(re.match(r"\s*(?:\$CATEGORY:|::.*::)", line) for line in lines):
        return True
    is_table = all("\t" in line.strip() for line in lines)
    answers = r"(?<![\\^_])(?<!set)\{\s*[=~]|(?<![\w^_\\])\{(?:#|(?:T|F|TRUE|FALSE)[#}])"
    return not is_table and bool(re.search(answers, text[:50_000]))


def read_gift(text: str) -> list[Element]:
    return introduced(_elements(text), bool(re.search("(?m)^// question: [0-9]+ +name:", text)))


def _elements(text: str) -> Iterator[Element]:
    text = re.sub(r"(?m)^([ \t]*\$CATEGORY:.*)$", r"\1\n", clean(text))
    comments = ""
    for block in _BREAK.split(text):
        comments += "".join(re.findall(r"(?m)^\s*//.*", block))
        written = re.sub(r"(?m)^[ \t]*//.*\n?", "", block).strip()
        if written.startswith("$CATEGORY:"):
            yield (element := Element("question", type="category"))
            add_text(element, "category", written.removeprefix("$CATEGORY:"))
        elif written:
            hidden = re.sub(r"\\([\\:#={}~n])", _stand_in, written)
            yield _with_id_and_tags(_question(hidden), comments)
        comments = "" if written else comments


def _stand_in(escaped: re.Match[str]) -> str:
    return _STAND_INS[_SIGNS.index(escaped[1].replace("n", "\n"))]


def _with_id_and_tags(element: Element, comments: str) -> Element:
    """Moodle writes them in the comment above the question."""
    tags = SubElement(element, "tags")
    for kind, value in re.findall(r"\[(id|tag):((?:\\\]|[^\]])+)\]", comments):
        if kind == "id":
            SubElement(element, "idnumber").text = value.replace("\\]", "]")
        else:
            add_text(tags, "tag", value.replace("\\]", "]"))
    return element


def _restored(written: str) -> str:
    # Unless it is doubled, Moodle makes a line break of the backslash and n in \nu or \neq.
    return re.sub("\ufde7(?=(?:u|eq?|abla|ot(?:in)?)\\b)", r"\\n", written).translate(_RESTORED)


def _add(parent: Element, tag: str, written: str, format: str = "") -> Element:
    if named := re.match(r"\s*\[(moodle|html|plain|markdown)\]", written):
        format, written = _FORMATS.get(named[1], named[1]), written[named.end() :]
    return add_text(parent, tag, _restored(written).strip(), format)


def _question(text: str) -> Element:
    name = ""
    if named := re.match("::(.*?)::", text, re.DOTALL):
        name, text = _restored(named[1]), text[named.end() :].strip()
    braces = list(_BRACES.finditer(text))
    # People leave the braces of formulas and code unescaped, so only those with answers count.
    inputs = [pair for pair in braces if _OPENING.match(pair[1])] or braces[-1:]
    if not inputs and re.search("[{}]", text):
        return unreadable(name or _restored(text), _("Its braces do not match."))
    element = Element("question", type="description")
    add_text(element, "name", name or _restored(text[: inputs[0].start() if inputs else None])[:80])
    if len(inputs) > 1 or (inputs and re.match(_EMBEDDED, inputs[0][1])):
        element.set("type", "cloze")
        try:
            for pair in reversed(inputs):
                text = text[: pair.start()] + _embedded(pair[1]) + text[pair.end() :]
        except Unfit as unfit:
            return unreadable(name or _restored(text), str(unfit))
    elif inputs:
        before, after = text[: inputs[0].start()], text[inputs[0].end() :]
        answers, _mark, feedback = inputs[0][1].partition("####")
        if len(braces) > 1 and answers.strip() and not re.match(rf"\s*([=~#]|{_TRUTH})", answers):
            return unreadable(name or _restored(text), _("Its text has no gap that could be read."))
        text = f"{before}_____{after}" if after.strip() else before
        _add(element, "generalfeedback", feedback)
        element.set("type", _add_answers(element, answers.strip()))
    _add(element, "questiontext", text, "moodle_auto_format")
    return element


def _alternatives(written: str) -> Iterator[Answer]:
    """Where each has a line of its own, an `=` within the line is text."""
    has_wrong = "~" in written
    written = written.replace("~=", "=").strip()
    by_line = re.split(r"\n\s*(?=[=~])", written)
    is_by_line = by_line[1:] and not any(re.search(r".~", line) for line in by_line)
    for piece in by_line if is_by_line else re.split("(?=[=~])", written):
        found = re.fullmatch(r"([=~]?)\s*(?:%(-?[0-9]+\.?[0-9]*)%)?([^#]*)#?(.*)", piece, re.DOTALL)
        if found and piece.strip("=~ \n"):
            percent = float(found[2] or (100 if found[1] == "=" or not has_wrong else 0))
            yield Answer(found[3].strip(), percent, found[4].strip())


def _kind(answers: str) -> str:
    if not answers or answers.startswith("#"):
        return "numerical" if answers else "essay"
    if re.match(_TRUTH, answers, re.IGNORECASE):
        return "truefalse"
    return "multichoice" if "~" in answers else "matching" if "->" in answers else "shortanswer"


def _answers(written: str) -> list[Answer]:
    kind = _kind(written)
    if kind == "numerical":
        return [_numerical(answer) for answer in _alternatives(written[1:])]
    if kind == "truefalse":
        truth, if_wrong, if_right = [*written.split("#", 2), "", ""][:3]
        right, wrong = ("true", "false") if truth[0] in "Tt" else ("false", "true")
        return [Answer(right, 100, if_right), Answer(wrong, 0, if_wrong)]
    return list(_alternatives(written))


def _numerical(answer: Answer) -> Answer:
    """`3.1:0.1`, or the range `3..3.2`."""
    value, _colon, tolerance = answer.text.partition(":")
    with suppress(InvalidOperation, ValueError):
        low, high = map(Decimal, value.split(".."))
        value, tolerance = str((low + high) / 2), str((high - low) / 2)
    return Answer(value.strip() or "*", answer.percent, answer.feedback, tolerance.strip())


def _add_answers(element: Element, written: str) -> str:
    kind, answers = _kind(written), _answers(written)
    for answer in answers:
        if kind == "matching":
            item, _arrow, option = answer.text.partition("->")
            _add(_add(element, "subquestion", item), "answer", option)
            continue
        added = _add(element, "answer", answer.text)
        added.set("fraction", str(answer.percent))
        _add(added, "feedback", answer.feedback)
        SubElement(added, "tolerance").text = answer.tolerance
    SubElement(element, "single").text = str(any(answer.percent == 100 for answer in answers))
    SubElement(element, "shuffleanswers").text = "true"
    return kind


def _embedded(written: str) -> str:
    """Moodle takes one set of answers for each question, but people write several."""
    if named := re.match(_EMBEDDED, written):
        return f"{{{named[0]}{written[named.end() :].removeprefix('~')}}}"
    names = {"numerical": "NUMERICAL", "shortanswer": "SHORTANSWER"}
    answers = (
        replace(a, text=_restored(a.text), feedback=_restored(a.feedback))
        for a in _answers(written.strip())
    )
    return Field(names.get(_kind(written.strip()), "MCS"), tuple(answers)).written()

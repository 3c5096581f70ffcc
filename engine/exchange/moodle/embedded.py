"""The syntax of Moodle's embedded answers: `{2:NUMERICAL:=3.5:0.1#Right.~%0%7#Halve it.}`."""

import html
import re
from collections.abc import Iterable

from msgspec import Struct

from examfit.engine.exchange.losses import Unfit
from examfit.i18n import _

_NAMES = (
    "NUMERICAL|NM|SHORTANSWER(?:_C)?|SAC?|MWC?|MULTICHOICE(?:_(?:[VH]S?|S))?|MC[VH]?S?"
    "|MULTIRESPONSE(?:_(?:HS?|S))?|MRH?S?"
)
_START = re.compile(rf"\{{([0-9]{{0,9}}):({_NAMES}):")
# A field that takes any answer for no points, as an export gives to a formula. It has no key.
_UNGRADED = re.compile(r"\{0:(?:SHORTANSWER|SA):=\*(?:[#~][^{}]*)?\}")
_END = re.compile(r"(?<!\\)\}")
# Moodle takes a mark after a backslash as text, and likewise the # of a character reference.
_ALTERNATIVES = re.compile(r"(?<!\\)~")
_FEEDBACK = re.compile(r"(?<!\\)(?<!&)(?<!&amp;)#")
_CREDIT = re.compile(r"=|%(-?[0-9]+(?:[.,][0-9]*)?)%")


class Answer(Struct, frozen=True):
    """An answer that a question foresees, in an embedded field or an `<answer>` element."""

    text: str
    percent: float = 0
    feedback: str = ""
    tolerance: str = ""


class Field(Struct, frozen=True):
    name: str  # as written, such as MCS or SHORTANSWER_C
    answers: tuple[Answer, ...]
    weight: int = 1

    @property
    def kind(self) -> str:
        """NM, SA, MC or MR."""
        long = {"NUMERICAL": "NM", "SHORTANSWER": "SA", "MULTICHOICE": "MC", "MULTIRESPONSE": "MR"}
        return long.get(self.name.split("_")[0], self.name[:2].replace("MW", "SA"))

    def written(self) -> str:
        """Answers and feedback are HTML, but for the answers of SA and NM."""
        return f"{{{self.weight}:{self.name}:{'~'.join(map(self._written, self.answers))}}}"

    def _written(self, answer: Answer) -> str:
        if self.kind == "SA" and "~" in answer.text:
            raise Unfit(_("Moodle's embedded answers cannot hold a typed “~”."))
        text = f"{answer.text}:{answer.tolerance}" if answer.tolerance else _escaped(answer.text)
        # "%0%" keeps a wrong answer that starts with "=" from becoming a right one.
        credit = "=" if answer.percent == 100 else "%0%" if _CREDIT.match(text) else ""
        return credit + text + (f"#{_escaped(answer.feedback)}" if answer.feedback else "")


def _escaped(text: str) -> str:
    """Moodle decodes entities once and then turns \\} and \\# back, but never \\~."""
    text = html.escape(text.replace("~", "&#126;"), quote=False)
    text = re.sub(r"[#}]", r"\\\g<0>", text)
    return f"{text} " if text.endswith(("\\", "&amp;")) else text


def _unescaped(text: str) -> str:
    decoded = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)
    return re.sub(r"\\([#}~])", r"\1", decoded).strip()


def split(text: str) -> tuple[list[str], list[Field]]:
    """The fields of a question's text, and the stretches before, between and after them."""
    stretches, fields, position = [], [], 0
    text = _UNGRADED.sub("", text)
    while (start := _START.search(text, position)) and (end := _END.search(text, start.end())):
        stretches.append(text[position : start.start()])
        field = Field(start[2], (), int(start[1] or 1))
        alternatives = _ALTERNATIVES.split(text[start.end() : end.start()])
        fields.append(Field(field.name, tuple(_answers(alternatives, field.kind)), field.weight))
        position = end.end()
    return [*stretches, text[position:]], fields


def _answers(alternatives: list[str], kind: str) -> Iterable[Answer]:
    for alternative in filter(str.strip, alternatives):
        percent = 0.0
        if credit := _CREDIT.match(alternative):
            percent = float((credit[1] or "100").replace(",", "."))
            alternative = alternative[credit.end() :]
        text, feedback = [*_FEEDBACK.split(alternative, maxsplit=1), ""][:2]
        tolerance = ""
        if kind == "NM":
            text, _colon, tolerance = text.partition(":")
        yield Answer(_unescaped(text), percent, _unescaped(feedback), tolerance.strip())

"""Moodle's questions with inputs in their text: embedded answers and missing words."""

import re

from msgspec.structs import replace

from examfit.engine.exchange.from_html import from_text
from examfit.engine.exchange.losses import Unfit
from examfit.engine.exchange.moodle import embedded, keys, texts
from examfit.engine.exchange.moodle.embedded import Answer, Field
from examfit.engine.exchange.moodle.question import Body, Question
from examfit.engine.model.variant import Part
from examfit.i18n import _


def read_embedded(question: Question) -> Body:
    return _numbered(question, *embedded.split(question.source))


def read_missing_words(question: Question) -> Body:
    """`[[2]]` in the text takes the second word, out of those in its group."""
    boxes = [*question.element.findall("selectoption"), *question.element.findall("dragbox")]
    pieces = re.split(r"\[\[([0-9]{1,4})\]\]", question.source)
    fields = []
    for number in map(int, pieces[1::2]):
        if not 1 <= number <= len(boxes):
            raise Unfit(_("None of its answers earns full marks."))
        right = boxes[number - 1]
        group = [box for box in boxes if box.findtext("group") == right.findtext("group")]
        words = dict.fromkeys(map(texts.raw, group))
        answers = (Answer(word, 100 if word == texts.raw(right) else 0) for word in words)
        fields.append(Field("MCS", tuple(answers)))
    return _numbered(question, pieces[::2], fields)


def _numbered(question: Question, stretches: list[str], fields: list[Field]) -> Body:
    """A text with a numbered blank for each field, and a part for each number."""
    # As references, the brackets are text in every format that is not plain already.
    blank = "[{}]" if question.format == "plain_text" else "&#91;{}&#93;"
    source, asked = stretches[0], []
    for field, stretch in zip(fields, stretches[1:], strict=True):
        if field.kind == "MC" and [answer.percent for answer in field.answers] == [100]:
            source += field.answers[0].text + stretch  # there is nothing to choose
        else:
            asked.append(field)
            source += blank.format(len(asked)) + stretch
    if not asked:
        raise Unfit(_("Its text has no gap that could be read."))
    parts = tuple(
        replace(
            _part(question, field),
            id=f"gap{number}",
            prompt=from_text(f"[{number}]"),
            points=field.weight or 1,
        )
        for number, field in enumerate(asked, 1)
    )
    shuffle = all(field.name.endswith("S") for field in asked if field.kind in ("MC", "MR"))
    return Body(question.converted(source, question.format), parts, shuffle)


def _part(question: Question, field: Field) -> Part:
    answers = [
        replace(a, feedback=question.converted(a.feedback, "html", "remark")) for a in field.answers
    ]
    if field.kind == "NM":
        return keys.number(answers, "", question.warn)
    if field.kind == "SA":
        return keys.text(answers, field.name.endswith("C"), question.warn)
    answers = [replace(a, text=question.converted(a.text, "html")) for a in answers]
    return keys.choice(answers, field.kind == "MR", question.warn)

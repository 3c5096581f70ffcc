"""Kprime and multiple true/false: statements that are each judged true or false."""

from msgspec.structs import replace

from examfit.engine.exchange.losses import Unfit
from examfit.engine.exchange.moodle import keys
from examfit.engine.exchange.moodle.embedded import Answer
from examfit.engine.exchange.moodle.question import Body, Question, read_number
from examfit.i18n import _


def read_statements(question: Question) -> Body:
    """A part for each row, with the columns as its options."""
    element = question.element
    columns = {
        column.get("number"): question.text(column.find("responsetext"))
        for column in element.findall("column")
    }
    right = {
        (weight.get("rownumber"), weight.get("columnnumber"))
        for weight in element.findall("weight")
        if read_number(weight.findtext("value", "0")) > 0
    }
    parts = []
    for position, row in enumerate(element.findall("row"), 1):
        number = row.get("number")
        answers = [Answer(text, 100 * ((number, n) in right)) for n, text in columns.items()]
        part = replace(
            keys.choice(answers, False, question.warn),
            id=f"statement{position}",
            prompt=question.text(row.find("optiontext")),
            explanation=question.remark(row.find("feedbacktext")),
        )
        parts.append(part)
    if not parts:
        raise Unfit(_("None of its answers earns full marks."))
    return Body(question.prompt, tuple(parts), shuffle=False)

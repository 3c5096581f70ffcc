"""A student's summary for the last evening, as the plain data that templates/summary.typ sets."""

from datetime import date
from itertools import groupby

from examfit.engine.printing.content import Data, text
from examfit.engine.session.revision_sheet import RevisionSheet
from examfit.engine.text.blocks import Paragraph, one_line, read_blocks
from examfit.i18n import _, active

_QUESTION_LENGTH = 300  # characters, up to which a note's question is quoted


def summary_sheet(sheet: RevisionSheet) -> Data:
    mistakes = [
        _entry(", ".join(each.subjects), f"{each.count} ×", each.feedback)
        for each in sheet.mistakes
    ]
    traps = [
        _entry(
            each.subject,
            _("not practised yet") if each.mastery is None else f"{each.mastery * 100:.0f} %",
            each.text,
        )
        for each in sheet.traps
    ]
    notes = [_entry(each.subject, "", each.text, _opening(each.question)) for each in sheet.notes]
    sections = {
        _("Your recurring mistakes"): mistakes,
        _("Traps in your weakest objectives"): traps,
        _("Your notes"): notes,
    }
    return {
        "lang": active(),
        "title": _("{course}: summary").format(course=one_line(sheet.title)),
        "day": date.fromordinal(sheet.day).isoformat(),
        "sections": [(title, entries) for title, entries in sections.items() if entries],
        "formulas_title": _("Formulas"),
        "formulas": [
            (one_line(topic), [text(formula.text) for formula in group])
            for topic, group in groupby(sheet.formulas, lambda formula: formula.topic)
        ],
    }


def _entry(title: str, aside: str, body: str, quoted: str = "") -> Data:
    return {"title": one_line(title), "aside": aside, "quoted": text(quoted), "body": text(body)}


def _opening(question: str) -> str:
    """Its first paragraph of words, to know it by."""
    for paragraph in (each.strip("… \n") for each in question.split("\n\n")):
        if [type(block) for block in read_blocks(paragraph)] == [Paragraph]:
            return paragraph if len(paragraph) <= _QUESTION_LENGTH else ""
    return ""

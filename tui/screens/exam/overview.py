"""How far each question of a paper has got, for the overview and the hand-in."""

from itertools import accumulate
from typing import ClassVar

from textual.binding import BindingType

from examfit import graders
from examfit.engine.model.variant import Variant, part_answer
from examfit.engine.session.mock_exam import MockExam
from examfit.graders.forms import Lines
from examfit.graders.result import Answer
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.render import first_words
from examfit.tui.screens.dialogs import Pick
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.menu import Row

HAND_IN = -1  # the value of the last row; the others hold their question's index
STATES = {
    "open": N_("open"),
    "partly": N_("partly answered"),
    "answered": N_("answered"),
    "unreadable": N_("unreadable"),
}


class Overview(Pick):
    """`at_end` opens it on the first question that needs another look, if any does."""

    BINDINGS: ClassVar[list[BindingType]] = [key("ctrl+s", f"dismiss({HAND_IN})", N_("Hand in"))]

    def __init__(self, exam: MockExam, *, at_end: bool) -> None:
        rows = _rows(exam)
        at = next(row.value for row in rows if row.ink) if at_end else exam.sheet.current
        super().__init__(_("Overview"), rows, at)


def _is_unreadable(variant: Variant, answer: Answer) -> bool:
    """Only what the inputs already say while typing, so nothing about right or wrong."""
    for part in variant.parts:
        entered = part_answer(part, answer)
        lines = [entered] if isinstance(entered, str) else entered
        if isinstance(part.key.form, Lines):  # each is read with those before it
            lines = list(accumulate(lines, "{}\n{}".format))
        if any(graders.read(part.key, line).problem for line in lines):
            return True
    return False


def _states(exam: MockExam) -> list[str]:
    rows = zip(exam.paper.questions, exam.sheet.answers, exam.progress(), strict=True)
    return ["unreadable" if _is_unreadable(q.variant, a) else state for q, a, state in rows]


def _rows(exam: MockExam) -> list[Row]:
    questions, flags = exam.paper.questions, exam.sheet.flags
    listed = [
        Row(
            (
                f"{wording.MARKS[state]} {index + 1:>2}  {first_words(question.variant.wording)}",
                "⚑" * (index in flags),
                _(STATES[state]),
                wording.points(question.points),
            ),
            index,
            None if state == "answered" and index not in flags else "warning",
        )
        for index, (question, state) in enumerate(zip(questions, _states(exam), strict=True))
    ]
    return [*listed, Row((_("Hand in…"),), HAND_IN, "primary", bold=True)]


def loose_ends(exam: MockExam) -> str:
    """The questions worth another look, as Markdown."""
    numbered = list(enumerate(_states(exam), 1))
    lists = {
        _("**Not answered:** {numbers}"): [n for n, state in numbered if state == "open"],
        _("**Partly answered:** {numbers}"): [n for n, state in numbered if state == "partly"],
        _("**Cannot be read:** {numbers}"): [n for n, state in numbered if state == "unreadable"],
        _("**Flagged:** {numbers}"): sorted(index + 1 for index in exam.sheet.flags),
    }
    return wording.paragraphs(
        *(line.format(numbers=", ".join(map(str, n))) for line, n in lists.items() if n)
    )

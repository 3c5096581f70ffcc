"""How far each question of a paper has got, as a list to choose from."""

from typing import ClassVar

from textual.binding import BindingType

from examfit.engine.session.mock_exam import MockExam
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.render import first_words
from examfit.tui.screens.dialogs import Pick
from examfit.tui.screens.exam import texts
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
        for index, (question, state) in enumerate(zip(questions, texts.states(exam), strict=True))
    ]
    return [*listed, Row((_("Hand in…"),), HAND_IN, "primary", bold=True)]

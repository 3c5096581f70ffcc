"""How far each question of a paper has got, for the overview and the hand-in."""

from examfit import graders
from examfit.engine.exams.sitting import Paper, Sheet, part_answer, progress
from examfit.engine.model.variant import Variant
from examfit.graders import keys
from examfit.graders.result import Answer
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.render import first_words
from examfit.tui.widgets.menu import Row

HAND_IN = -1  # the value of the last row; the others hold their question's index
STATES = {
    "open": N_("open"),
    "partly": N_("partly answered"),
    "answered": N_("answered"),
    "unreadable": N_("unreadable"),
}


def _is_unreadable(variant: Variant, answer: Answer) -> bool:
    """Only what the inputs already say while typing, so nothing about right or wrong."""
    for part in variant.parts:
        if isinstance(part.key, keys.NumberKey | keys.FormulaKey | keys.DerivationKey):
            entered = part_answer(part, answer)
            lines = [entered] if isinstance(entered, str) else entered
            if any(line.strip() and graders.read(part.key, line).problem for line in lines):
                return True
    return False


def states(paper: Paper, sheet: Sheet) -> list[str]:
    rows = zip(paper.questions, sheet.answers, progress(paper, sheet), strict=True)
    return ["unreadable" if _is_unreadable(q.variant, a) else state for q, a, state in rows]


def rows(paper: Paper, sheet: Sheet) -> list[Row]:
    listed = [
        Row(
            (
                f"{wording.MARKS[state]} {index + 1:>2}  {first_words(question.variant.wording)}",
                "⚑" * (index in sheet.flags),
                _(STATES[state]),
                wording.points(question.points),
            ),
            index,
            None if state == "answered" and index not in sheet.flags else "warning",
        )
        for index, (question, state) in enumerate(
            zip(paper.questions, states(paper, sheet), strict=True)
        )
    ]
    return [*listed, Row((_("Hand in…"),), HAND_IN, "primary", bold=True)]


def loose_ends(paper: Paper, sheet: Sheet) -> str:
    """The questions worth another look, as Markdown."""
    numbered = list(enumerate(states(paper, sheet), 1))
    lists = {
        _("**Not answered:** {numbers}"): [n for n, state in numbered if state == "open"],
        _("**Partly answered:** {numbers}"): [n for n, state in numbered if state == "partly"],
        _("**Cannot be read:** {numbers}"): [n for n, state in numbered if state == "unreadable"],
        _("**Flagged:** {numbers}"): sorted(index + 1 for index in sheet.flags),
    }
    return wording.paragraphs(
        *(line.format(numbers=", ".join(map(str, n))) for line, n in lists.items() if n)
    )

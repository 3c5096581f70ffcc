"""Which condition is to blame when few draws are usable."""

from collections import Counter

from numpy.random import RandomState

from examfit.engine.answers.shared.errors import DrawError, Rejected
from examfit.engine.banks.drawing.givens import draw_givens, schedule
from examfit.engine.banks.model import Question
from examfit.engine.expressions.evaluation import Scope, StepBudget
from examfit.engine.model.problems import FieldPath, Problem
from examfit.i18n import _

_TRIES = 1000


def rarely_met(question: Question, tries: int) -> Problem:
    """For a question that needs about `tries` tries for each draw."""
    if (strictest := _strictest(question)) is None:
        message = _("Only about 1 in {tries} draws is usable.")
        advice = _("Draw values that keep the options apart and the key defined more often.")
        return Problem(("given",), message.format(tries=tries), advice)
    message = _("The condition `{condition}` is rarely met: about 1 in {tries} draws is usable.")
    return Problem(
        ("require", strictest),
        message.format(condition=question.require[strictest], tries=tries),
        _("Loosen it, or draw values that meet it more often."),
    )


def _strictest(question: Question) -> int | None:
    """The condition that turns away the largest share of the draws that reach it."""
    due = schedule(question)
    blank = Scope({}, StepBudget(), RandomState(0))
    refused: Counter[FieldPath] = Counter()
    reaching = 0
    while reaching < _TRIES and blank.budget.left > 0:
        reaching += 1
        try:
            draw_givens(question, due, blank)
        except Rejected as rejection:
            refused[rejection.path] += 1
        except DrawError:
            continue
    passing = {}
    for i in (i for name in (None, *question.given) for i in due.get(name, ())):
        if count := refused["require", i]:
            passing[i] = (reaching - count + 0.5) / (reaching + 1)
            reaching -= count
    return min(passing, key=passing.__getitem__, default=None)

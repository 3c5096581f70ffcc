"""The answers that a Moodle question foresees, as a key. Their feedback is Markdown by now."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation

from msgspec.structs import replace

from examfit.engine.answers.open import MAX_MARKING_POINTS
from examfit.engine.exchange.drafts import term_key
from examfit.engine.exchange.losses import Unfit, Warn
from examfit.engine.exchange.moodle.embedded import Answer
from examfit.engine.model.variant import Part
from examfit.engine.text.markdown import escape
from examfit.graders.forms import MarkingPoint
from examfit.graders.keys import ChoiceKey, Mistake, Option
from examfit.graders.number.precision import accepts, within
from examfit.graders.open import OpenKey
from examfit.i18n import _

_WILDCARD = re.compile(r"(?<!\\)\*+")


def _is_right(answer: Answer) -> bool:
    return answer.percent > 99.999


def _no_key() -> Unfit:
    return Unfit(_("None of its answers earns full marks."))


def choice(answers: Sequence[Answer], multiple: bool, warn: Warn) -> Part:
    if not all(answer.text for answer in answers):
        raise Unfit(_("One of its options has no text."))
    if multiple:
        right = [answer for answer in answers if answer.percent > 0]
        if len({round(answer.percent, 2) for answer in right}) > 1:
            warn(_("Its right options have different weights. Here they count the same."))
    else:
        right = list(filter(_is_right, answers))
        for extra in right[1:]:
            message = _(
                "The option “{text}” is right as well. It is left out, as one is asked for."
            )
            warn(message.format(text=extra.text))
        answers = [answer for answer in answers if not any(answer is r for r in right[1:])]
        _warn_of_partial_credit(answers, warn)
        if any(answer.percent < 0 for answer in answers):
            warn(_("A wrong option costs no marks here."))
    if not right:
        raise _no_key()
    options = tuple(Option(a.text, a in right, a.feedback) for a in answers)
    return Part(ChoiceKey(options, multiple))


def _warn_of_partial_credit(answers: Sequence[Answer], warn: Warn) -> None:
    for answer in answers:
        if answer.percent > 0 and not _is_right(answer):
            message = _("“{text}” earns {percent:g} % in Moodle and counts as wrong here.")
            warn(message.format(text=answer.text, percent=answer.percent))


def _feedback(answers: Sequence[Answer], warn: Warn) -> str:
    """What is said of the right answer, and of any other ("*"), as the part's explanation."""
    for answer in answers:
        if answer.text == "*" and answer.feedback:
            warn(_("The feedback for any other answer is shown after every answer."))
    said = (a.feedback for a in answers if a.feedback and (_is_right(a) or a.text == "*"))
    return "\n\n".join(dict.fromkeys(said))


def text(answers: Sequence[Answer], case_matters: bool, warn: Warn) -> Part:
    if case_matters:
        warn(_("Moodle tells upper from lower case in its answer. examfit does not."))
    _warn_of_partial_credit(answers, warn)
    accepted: list[str] = []
    mistakes: list[Mistake] = []
    for answer in answers:
        pieces = [piece.replace(r"\*", "*") for piece in _WILDCARD.split(answer.text)]
        words = " ".join(" ".join(pieces).split())
        if not words:
            continue
        if len(pieces) > 1:
            message = _("There are no wildcards here, so “{pattern}” stands for “{text}” only.")
            warn(message.format(pattern=answer.text, text=words))
        if _is_right(answer):
            accepted.append(words)
        elif answer.feedback:
            mistakes.append(Mistake(f"wrong-{len(mistakes) + 1}", words, answer.feedback))
    if not accepted:
        raise _no_key()
    return Part(term_key(accepted, mistakes), explanation=_feedback(answers, warn))


def essay(model: str, guidance: str, warn: Warn) -> Part:
    """The items of a list in the information for graders are the marking points."""
    items = dict.fromkeys(re.findall(r"(?m)^(?:-|[0-9]+\.) (.*[^\\\n])$", guidance))
    if 1 < len(items) <= MAX_MARKING_POINTS:
        return Part(OpenKey(model, tuple(MarkingPoint(item) for item in items)))
    if model:
        return Part(OpenKey(model, (MarkingPoint(_("Says what the model answer says.")),)))
    warn(_("The essay has no model answer, so students mark it without one."))
    model = _("There is no model answer. Check yours against your course material.")
    return Part(OpenKey(model, (MarkingPoint(_("Answers the question rightly and in full.")),)))


def _decimal(written: str) -> Decimal:
    try:
        value = Decimal(written.replace(",", ".").strip() or 0)
    except InvalidOperation:
        value = Decimal("NaN")
    if not value.is_finite() or not math.isfinite(value):
        raise Unfit(_("“{text}” is not a number.").format(text=written))
    return value.normalize()


def _places(value: Decimal) -> int:
    return max(0, -int(value.as_tuple().exponent))


def _python(value: Decimal) -> int | float:
    return int(value) if _places(value) == 0 and abs(value) < 10**15 else float(value)


def number(answers: Sequence[Answer], unit: str, warn: Warn) -> Part:
    _warn_of_partial_credit(answers, warn)
    numbers = [answer for answer in answers if answer.text not in ("", "*")]
    first = next(filter(_is_right, numbers), None)
    if first is None:
        raise _no_key()
    value, tolerance = _decimal(first.text), abs(_decimal(first.tolerance))
    key = replace(within(_python(value), float(tolerance)), unit=escape(unit))
    mistakes: list[Mistake] = []
    for answer in numbers:
        other, margin = _decimal(answer.text), abs(_decimal(answer.tolerance))
        if _is_right(answer):
            if abs(other - value) + margin > tolerance:
                message = _("The second right answer {text} is left out, and counts as wrong here.")
                warn(message.format(text=answer.text))
        elif answer.feedback and accepts(key, float(other)):
            warn(_("The feedback for answers near {text} is left out.").format(text=answer.text))
        elif answer.feedback:
            mistakes.append(Mistake(f"wrong-{len(mistakes) + 1}", _python(other), answer.feedback))
    return Part(replace(key, mistakes=tuple(mistakes)), explanation=_feedback(answers, warn))

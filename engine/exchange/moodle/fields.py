"""A key as the answers that Moodle is to foresee."""

from decimal import Decimal

from examfit.engine.exchange.losses import Unfit
from examfit.engine.exchange.moodle.embedded import Answer, Field
from examfit.engine.text.html import to_html
from examfit.engine.text.markdown import as_label
from examfit.engine.text.plain import has_maths, plain
from examfit.graders.keys import ChoiceKey, MatchKey, NumberKey, TextKey
from examfit.graders.number.precision import margin
from examfit.i18n import _


def label_html(markdown: str) -> str:
    return to_html(as_label(markdown))


def choice_field(key: ChoiceKey) -> Field:
    """With buttons, since a drop-down list shows no formulas."""
    answers = (
        Answer(label_html(o.text), 100 * o.correct, to_html(o.feedback)) for o in key.options
    )
    return Field("MULTIRESPONSE" if key.multiple else "MULTICHOICE_V", tuple(answers))


def is_plain(key: MatchKey) -> bool:
    """Whether a drop-down list can show the options."""
    return not any(has_maths(text) or "\n" in plain(text) for text in key.options)


def item_field(key: MatchKey, item: int) -> Field:
    options = enumerate(key.options)
    answers = (Answer(label_html(text), 100 * (n == key.solution[item])) for n, text in options)
    return Field("MULTICHOICE" if is_plain(key) else "MULTICHOICE_V", tuple(answers))


def text_field(key: TextKey) -> Field:
    def typed(term: str) -> str:
        # A bare * is Moodle's wildcard.
        return " ".join(plain(as_label(term)).split()).replace("*", r"\*")

    terms = dict.fromkeys(typed(term) for term in key.accepted if not has_maths(term))
    if not terms:
        raise Unfit(_("Moodle cannot compare a typed term with a formula."))
    mistakes = (Answer(typed(str(m.answer)), 0, to_html(m.feedback)) for m in key.mistakes)
    return Field("SHORTANSWER", (*(Answer(term, 100) for term in terms), *mistakes))


def number_field(key: NumberKey) -> Field:
    """The key comes first, since Moodle takes the first answer that fits."""

    def answer(value: float, percent: int, feedback: str = "") -> Answer:
        return Answer(_digits(value), percent, feedback, _digits(float(margin(key, value))))

    mistakes = (answer(float(m.answer), 0, to_html(m.feedback)) for m in key.mistakes)
    return Field("NUMERICAL", (answer(key.value, 100), *mistakes))


def _digits(value: float) -> str:
    """Without an exponent, and without the noise in a float's last digits."""
    return f"{Decimal(value if isinstance(value, int) else f'{value:.15g}'):f}"

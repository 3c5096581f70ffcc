"""A key as the answers that Moodle is to foresee."""

from collections.abc import Iterable
from decimal import Decimal

from examfit.engine.exchange.losses import Unfit
from examfit.engine.exchange.moodle.embedded import Answer, Field
from examfit.engine.text.blocks import files_in
from examfit.engine.text.html import to_html
from examfit.engine.text.markdown import as_label
from examfit.engine.text.plain import has_maths, plain
from examfit.graders.forms import Grid, Options, Pairs, terms
from examfit.graders.keys import Key
from examfit.i18n import _


def label_html(markdown: str) -> str:
    return to_html(as_label(markdown))


def choice_field(form: Options) -> Field:
    """With buttons, since a drop-down list shows no formulas."""
    answers = (
        Answer(label_html(o.text), 100 * o.correct, to_html(o.feedback)) for o in form.options
    )
    return Field("MULTIRESPONSE" if form.multiple else "MULTICHOICE_V", tuple(answers))


def is_plain(form: Pairs) -> bool:
    """Whether a drop-down list can show the options."""
    return not any(
        has_maths(text) or "\n" in plain(text) or files_in(text) for text in form.options
    )


def item_field(form: Pairs, item: int) -> Field:
    options = enumerate(form.options)
    answers = (Answer(label_html(text), 100 * (n == form.solution[item])) for n, text in options)
    return Field("MULTICHOICE" if is_plain(form) else "MULTICHOICE_V", tuple(answers))


def text_field(key: Key) -> Field:
    def typed(term: object) -> str:
        # A bare * is Moodle's wildcard.
        return " ".join(plain(as_label(str(term))).split()).replace("*", r"\*")

    right = dict.fromkeys(typed(term) for term in terms(key.form) if not has_maths(term))
    if not right:
        raise Unfit(_("Moodle cannot compare a typed term with a formula."))
    wrong = [
        Answer(typed(f.answer), 0, to_html(f.feedback)) for f in key.foreseen() if not f.correct
    ]
    return Field("SHORTANSWER", (*(Answer(term, 100) for term in right), *wrong))


def ungraded_field() -> Field:
    """Takes any answer, for no points. Moodle makes it as wide as its longest foreseen answer."""
    feedback = to_html(_("This part is not graded. Compare your answer with the solution."))
    return Field("SHORTANSWER", (Answer("*", 100, feedback), Answer("_" * 50)), weight=0)


def number_field(key: Key) -> Field:
    """The key comes first, since Moodle takes the first answer that fits."""
    answers = (
        Answer(_digits(f.answer), 100 * f.correct, to_html(f.feedback), _digits(f.margin))
        for f in key.foreseen()
    )
    return Field("NUMERICAL", tuple(answers))


def cell_fields(key: Key) -> list[Field]:
    return [Field("NUMERICAL", (answer,)) for answer in number_field(key).answers]


def table_html(form: Grid, cells: list[str]) -> str:
    def row(label: str, tag: str, texts: Iterable[str]) -> str:
        return (
            f"<tr><th>{label_html(label)}</th>{''.join(f'<{tag}>{t}</{tag}>' for t in texts)}</tr>"
        )

    head = row("", "th", map(label_html, form.columns))
    body = (
        row(label, "td", texts) for label, texts in zip(form.rows, form.by_row(cells), strict=True)
    )
    return f"<table>{head}{''.join(body)}</table>"


def _digits(value: float | str) -> str:
    """Without an exponent, and without the noise in a float's last digits."""
    return f"{Decimal(value if isinstance(value, int | str) else f'{value:.15g}'):f}"

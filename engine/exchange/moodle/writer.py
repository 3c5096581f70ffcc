"""Variants as Moodle XML."""

from collections.abc import Iterable
from pathlib import Path
from typing import assert_never
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from msgspec.structs import replace

from examfit.engine.base.seal import sealed
from examfit.engine.exchange import exports
from examfit.engine.exchange.drafts import digest
from examfit.engine.exchange.exports import Exported
from examfit.engine.exchange.from_html import clean
from examfit.engine.exchange.losses import Losses, Unfit, Warn
from examfit.engine.exchange.media import attach_in_moodle, media_of
from examfit.engine.exchange.moodle import fields
from examfit.engine.exchange.moodle.embedded import Answer, Field
from examfit.engine.model.variant import Part, Variant
from examfit.engine.pictures.names import PictureSource
from examfit.engine.text.html import to_html
from examfit.engine.text.markdown import as_label, paragraphs
from examfit.engine.text.plain import plain
from examfit.graders.forms import Grid, Line, Lines, Options, Pairs, Program, Prose, Reveal
from examfit.graders.keys import Key
from examfit.i18n import _

# Moodle refuses a question with a percentage that is not on its list. 100 % divided by these is.
_SHARES = (*range(1, 11), 20)
_LONGEST_IDNUMBER = 100
_LONGEST_OPTION = 255  # of a matching question
_UNGRADED_LINES = 4  # an embedded answer has no field of several lines
_TRUTHS = {"true": "true", "wahr": "true", "false": "false", "falsch": "false"}


def write_moodle(
    path: Path, drawn: Iterable[Exported], losses: Losses, pictures: PictureSource
) -> None:
    quiz = Element("quiz")
    current: tuple[str, ...] = ()
    for exported in drawn:
        with losses.of(exported.variant.id) as warn:
            question = _question(exported, warn)
            attach_in_moodle(question, media_of(exported.variant, pictures))
            # A quiz picks a random question from a category, so variants get one of their own.
            category = (*exported.group, *[exported.variant.id] * exported.siblings)
            if category != current:
                names = (f" {n} " if "/" in n[0] + n[-1] else n for n in category)
                written = "/".join(name.replace("/", "//") for name in names)
                marker = SubElement(quiz, "question", type="category")
                _text(marker, "category", f"$course$/top/{written}", format="")
                current = category
            quiz.append(question)
    indent(quiz)
    body = clean(tostring(quiz, encoding="unicode"))
    text = sealed(f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n', "<!-- {} -->")
    path.write_text(text, encoding="utf-8", newline="\n")


def _text(parent: Element, tag: str, text: str, format: str = "html") -> Element:
    element = SubElement(parent, tag, {"format": format} if format else {})
    SubElement(element, "text").text = text
    return element


def _set(parent: Element, **values: object) -> None:
    for tag, value in values.items():
        SubElement(parent, tag).text = str(value)


def _question(exported: Exported, warn: Warn) -> Element:
    variant = exported.variant
    question = Element("question")
    _text(question, "name", exported.id, format="")
    text = _text(question, "questiontext", "")[0]
    feedback = _text(question, "generalfeedback", "")[0]
    too_long = len(exported.id) > _LONGEST_IDNUMBER
    _set(question, idnumber=digest(exported.id, 32) if too_long else exported.id)

    graded = [part for part in variant.parts if _is_graded(part, variant.has_parts, warn)]
    if not graded:
        question.set("type", "essay")
        card = exports.flashcard(variant, lambda message: None)
        text.text = to_html(card.front)
        editor, lines = ("monospaced", 15) if variant.has_code else ("editor", 10)
        _set(question, responseformat=editor, responsefieldlines=lines)
        if any(isinstance(p.key.form, Prose) and p.key.form.sketch for p in variant.parts):
            _set(question, responserequired=0, attachments=1, attachmentsrequired=1)
        _text(question, "graderinfo", to_html(card.back))
    elif not variant.has_parts and (kind := _own_type(question, graded[0].key)):
        question.set("type", kind)
        text.text = to_html(paragraphs(variant.prompt, exports.part_prompt(variant, graded[0])))
    else:
        question.set("type", "cloze")
        text.text = _embedded(variant, graded, warn)
    keys = (exports.part_solution(variant, part) for part in variant.parts if part not in graded)
    feedback.text = to_html(paragraphs(*keys, exports.worked_solution(variant)))
    if variant.hint:
        _text(question, "hint", to_html(variant.hint))
    if exported.tags:
        tags = SubElement(question, "tags")
        for tag in exported.tags:
            _text(tags, "tag", tag, format="")
    return question


def _is_graded(part: Part, embedded: bool, warn: Warn) -> bool:
    if part.carry is not None:
        warn(_("Moodle gives no credit for an error carried over from an earlier part."))
    match form := part.key.form:
        case Options() | Pairs():
            return True
        case Line() if form.holds == "value":
            return True
        case Line() if form.holds == "words":
            try:
                field = fields.text_field(part.key)
                if embedded:
                    field.written()
            except Unfit as unfit:
                warn(_("{reason} It is asked without being graded.").format(reason=unfit))
                return False
            warn(_("Moodle forgives no slip in the spelling of its term."))
            return True
        case Line() | Lines():
            warn(
                _("Moodle cannot grade formulas or derivations. It is asked without being graded.")
            )
        case Prose() if embedded:
            warn(_("Moodle cannot embed a written answer. It is asked without being graded."))
        case Prose():
            pass  # an essay is Moodle's own type for it
        case Program():
            warn(_("Moodle runs no code. It is asked without being graded."))
        case Reveal():
            warn(_("Moodle has no cards. It is asked without being graded."))
        case Grid():
            return True
        case _:
            assert_never(form)
    return False


def _own_type(question: Element, key: Key) -> str:
    """Add the answers and name Moodle's type for them, or "" if they need to be embedded."""
    match form := key.form:
        case Line() if form.holds == "value":
            _answers(question, fields.number_field(key).answers, "moodle_auto_format")
            if form.unit:
                unit = SubElement(SubElement(question, "units"), "unit")
                _set(unit, multiplier=1, unit_name=plain(as_label(form.unit)))
            return "numerical"
        case Line():
            _set(question, usecase=0)
            _answers(question, fields.text_field(key).answers, "moodle_auto_format")
            return "shortanswer"
        case Options():
            return _choice(question, form)
        case Pairs():
            return _matching(question, form)
        case Lines() | Program() | Prose() | Reveal():
            return ""
        case Grid():
            return ""
        case _:
            assert_never(form)


def _answers(question: Element, answers: Iterable[Answer], format: str) -> None:
    for answer in answers:
        element = _text(question, "answer", answer.text, format)
        element.set("fraction", f"{answer.percent:.7g}")
        _text(element, "feedback", answer.feedback)
        if answer.tolerance:
            _set(element, tolerance=answer.tolerance)


def _choice(question: Element, form: Options) -> str:
    answers = fields.choice_field(form).answers
    truths = [_TRUTHS.get(answer.text.lower().rstrip("."), "") for answer in answers]
    if sorted(truths) == ["false", "true"] and not form.multiple:
        named = (replace(a, text=truth) for a, truth in zip(answers, truths, strict=True))
        _answers(question, sorted(named, key=lambda a: a.text != "true"), "moodle_auto_format")
        return "truefalse"
    if form.multiple:
        right = sum(option.correct for option in form.options)
        if right not in _SHARES:
            return ""
        # As in examfit, the wrong options together take away all that the right ones give.
        wrong = max(share for share in _SHARES if share <= max(1, len(answers) - right))
        answers = tuple(replace(a, percent=100 / (right if a.percent else -wrong)) for a in answers)
    # The variant's order is kept: it is shuffled already, unless its author fixed it.
    _set(
        question,
        single=str(not form.multiple).lower(),
        shuffleanswers="false",
        answernumbering="abc",
    )
    _answers(question, answers, "html")
    return "multichoice"


def _matching(question: Element, form: Pairs) -> str:
    options = [plain(as_label(option)) for option in form.options]
    # Moodle's form asks for two items and three options, and runs options through strip_tags.
    if len(options) < 3 or not fields.is_plain(form):
        return ""
    if any(len(text) > _LONGEST_OPTION or "<" in text for text in options):
        return ""
    _set(question, shuffleanswers=str(not form.ordering).lower())
    spare = [("", number) for number in range(len(options)) if number not in form.solution]
    for item, number in [*zip(form.items, form.solution, strict=True), *spare]:
        pair = _text(question, "subquestion", fields.label_html(item))
        _text(pair, "answer", options[number], format="")
    return "matching"


def _embedded(variant: Variant, graded: list[Part], warn: Warn) -> str:
    asked = {part.id: _fields(part.key) for part in graded}
    weights = _weights([part.points / len(asked[part.id]) for part in graded], warn)
    weight = dict(zip(asked, weights, strict=True))
    pieces = [to_html(variant.prompt)]
    for part in variant.parts:
        if part.id not in asked:
            pieces.append(to_html(exports.part_question(variant, part)))
            lines = 1 if isinstance(part.key.form, Line | Reveal) else _UNGRADED_LINES
            pieces += [fields.ungraded_field().written()] * lines
            continue
        pieces.append(to_html(exports.part_prompt(variant, part)))
        inputs = [
            f"{label} {replace(field, weight=weight[part.id]).written()}".strip()
            for label, field in asked[part.id]
        ]
        form = part.key.form
        pieces += [fields.table_html(form, inputs)] if isinstance(form, Grid) else inputs
    return "\n".join(f'<div style="margin:.6em 0">{piece}</div>' for piece in pieces if piece)


def _fields(key: Key) -> list[tuple[str, Field]]:
    """Each input of a part, with the HTML before it."""
    match form := key.form:
        case Line():
            return [
                ("", (fields.number_field if form.holds == "value" else fields.text_field)(key))
            ]
        case Options():
            return [("", fields.choice_field(form))]
        case Pairs():
            items = enumerate(form.items)
            return [(fields.label_html(item), fields.item_field(form, n)) for n, item in items]
        case Lines() | Program() | Prose() | Reveal():
            return []
        case Grid():
            return [("", field) for field in fields.cell_fields(key)]
        case _:
            assert_never(form)


def _weights(points: list[float], warn: Warn) -> list[int]:
    """Whole numbers in the same proportions, since embedded answers take no others."""
    for factor in range(1, 61):
        if all(abs(p * factor - round(p * factor)) < 1e-6 < p * factor for p in points):
            return [round(p * factor) for p in points]
    warn(_("The points of its parts are rounded to whole numbers."))
    return [round(10 * p / min(points)) for p in points]

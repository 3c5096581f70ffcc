"""Drawn questions as the writers of other formats get them, and the wording that they share."""

from string import ascii_lowercase
from typing import assert_never

from msgspec import Struct

from examfit import graders
from examfit.engine.exchange.losses import Warn
from examfit.engine.model.rubric import rubric
from examfit.engine.model.variant import Part, Variant
from examfit.engine.text.markdown import as_label, paragraphs
from examfit.graders.forms import (
    Grid,
    Line,
    Lines,
    Options,
    Pairs,
    Program,
    Prose,
    Reveal,
    choices,
    terms,
    unit_of,
)
from examfit.graders.keys import Key
from examfit.i18n import _


class Exported(Struct, frozen=True):
    """The first, second, … different variant of a question."""

    variant: Variant
    number: int
    siblings: bool  # whether the question has other variants in this export
    group: tuple[str, ...]  # the titles of its course and topic
    tags: tuple[str, ...]

    @property
    def id(self) -> str:
        return numbered_id(self.variant.id, self.number)


def numbered_id(question: str, number: int) -> str:
    return question if number == 1 else f"{question}-v{number}"


def part_heading(variant: Variant, part: Part) -> str:
    if not variant.has_parts:
        return ""
    index = [other.id for other in variant.parts].index(part.id)
    return f"**{ascii_lowercase[index] if len(variant.parts) <= 26 else index + 1})**"


def headed(heading: str, text: str) -> str:
    """A table, a list or a block of code must keep the start of its line."""
    own_line = "\n" in text or not heading
    return paragraphs(heading, text) if own_line else f"{heading} {text}".strip()


def part_prompt(variant: Variant, part: Part) -> str:
    """What a part asks, without its options, and with what examfit shows beside the input."""
    prompt = headed(part_heading(variant, part), part.prompt)
    return paragraphs(prompt, graders.givens(part.key), _instruction(part.key))


def _instruction(key: Key) -> str:
    said = key.instruction("export")
    if unit := unit_of(key.form):
        said += " " + _("Give the number in {unit}.").format(unit=unit)
    return f"*{said.strip()}*" if said else ""


def _bullets(texts: list[str] | tuple[str, ...]) -> str:
    return "\n".join("- " + as_label(text).replace("\n", "\n  ") for text in texts)


def part_question(variant: Variant, part: Part) -> str:
    """A part with its options, to be answered without an input."""
    match form := part.key.form:
        case Line() | Lines() | Program() | Prose() | Reveal():
            options = ""
        case Options():
            options = _bullets(choices(form))
        case Pairs() if form.ordering:
            options = paragraphs(f"*{_('Put these in order:')}*", _bullets(form.options))
        case Pairs():
            between = f"*{_('Match each with one of these:')}*"
            options = paragraphs(_bullets(form.items), between, _bullets(form.options))
        case Grid():
            options = form.table(["?"] * form.size)
        case _:
            assert_never(form)
    return paragraphs(part_prompt(variant, part), options)


def part_solution(variant: Variant, part: Part) -> str:
    solution = " / ".join(terms(part.key.form)) or graders.solution(part.key)
    return headed(
        part_heading(variant, part), paragraphs(as_label(solution), rubric(part.key.form))
    )


def worked_solution(variant: Variant) -> str:
    explained = (
        headed(part_heading(variant, p), p.explanation) for p in variant.parts if p.explanation
    )
    return paragraphs(*explained, variant.explanation)


class Flashcard(Struct, frozen=True):
    front: str
    back: str
    hint: str
    explanation: str


def flashcard(variant: Variant, warn: Warn) -> Flashcard:
    """Any question as two sides, for formats that grade nothing."""
    keys = [part.key for part in variant.parts]
    if not all(isinstance(key.form, Prose | Reveal) for key in keys):
        warn(_("It becomes a self-rated card, so the answer is not graded."))
    if any(getattr(key, "mistakes", ()) for key in keys):
        warn(_("The feedback on its named mistakes is left out."))
    remarks = [
        f"{option.text.strip()} — {option.feedback}"
        for key in keys
        if isinstance(key.form, Options)
        for option in key.form.options
        if option.feedback
    ]
    return Flashcard(
        paragraphs(variant.prompt, *(part_question(variant, part) for part in variant.parts)),
        paragraphs(*(part_solution(variant, part) for part in variant.parts)),
        variant.hint,
        paragraphs(worked_solution(variant), _bullets(remarks)),
    )

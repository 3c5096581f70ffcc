"""Drawn questions as the writers of other formats get them, and the wording that they share."""

from string import ascii_lowercase

from msgspec import Struct

from examfit import graders
from examfit.engine.exchange.losses import Warn
from examfit.engine.model.variant import Part, Variant
from examfit.engine.text.markdown import as_label, paragraphs
from examfit.graders.keys import CardKey, ChoiceKey, Key, MatchKey, NumberKey, TextKey
from examfit.i18n import _, ngettext
from examfit.i18n.numbers import short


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
    said: list[str] = []
    match key:
        case NumberKey(tolerance=None, decimals=0):
            said.append(_("Round to a whole number."))
        case NumberKey(tolerance=None, decimals=count):
            text = ngettext("Round to {count} decimal.", "Round to {count} decimals.", count)
            said.append(text.format(count=count))
        case NumberKey(tolerance=tolerance) if tolerance:
            within = f"{short(100 * tolerance)} %" if key.relative else short(tolerance, 12)
            said.append(_("Answer to within {tolerance}.").format(tolerance=within))
        case ChoiceKey(multiple=True):
            said.append(_("Choose all that apply."))
    if isinstance(key, NumberKey) and key.unit:
        said.append(_("Give the number in {unit}.").format(unit=key.unit))
    return f"*{' '.join(said)}*" if said else ""


def _bullets(texts: list[str] | tuple[str, ...]) -> str:
    return "\n".join("- " + as_label(text).replace("\n", "\n  ") for text in texts)


def part_question(variant: Variant, part: Part) -> str:
    """A part with its options, to be answered without an input."""
    key, options = part.key, ""
    if isinstance(key, ChoiceKey):
        options = _bullets([option.text for option in key.options])
    elif isinstance(key, MatchKey) and key.ordering:
        options = paragraphs(f"*{_('Put these in order:')}*", _bullets(key.options))
    elif isinstance(key, MatchKey):
        between = f"*{_('Match each with one of these:')}*"
        options = paragraphs(_bullets(key.items), between, _bullets(key.options))
    return paragraphs(part_prompt(variant, part), options)


def part_solution(variant: Variant, part: Part) -> str:
    solution = graders.solution(part.key)
    if isinstance(part.key, TextKey):
        solution = " / ".join(part.key.accepted)
    return headed(part_heading(variant, part), as_label(solution))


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
    if not all(isinstance(key, CardKey) for key in keys):
        warn(_("It becomes a self-rated card, so the answer is not graded."))
    if any(getattr(key, "mistakes", ()) for key in keys):
        warn(_("The feedback on its named mistakes is left out."))
    remarks = [
        f"{option.text.strip()} — {option.feedback}"
        for key in keys
        if isinstance(key, ChoiceKey)
        for option in key.options
        if option.feedback
    ]
    return Flashcard(
        paragraphs(variant.prompt, *(part_question(variant, part) for part in variant.parts)),
        paragraphs(*(part_solution(variant, part) for part in variant.parts)),
        variant.hint,
        paragraphs(worked_solution(variant), _bullets(remarks)),
    )

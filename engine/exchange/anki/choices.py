"""Note types for multiple choice. A script builds their cards, so their fields are read instead."""

import re
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.exchange.anki.notation import from_field
from examfit.engine.exchange.anki.package import Note
from examfit.engine.exchange.from_html import clean
from examfit.engine.exchange.headings import Layout, layout_of
from examfit.engine.exchange.losses import Unfit, Warn
from examfit.engine.exchange.markup.origin import Origin, Purpose
from examfit.engine.exchange.options import (
    Offer,
    Reading,
    choice_of,
    offer_of,
    readings_of,
    with_letters,
)
from examfit.engine.text.markdown import paragraphs
from examfit.graders.keys import ChoiceKey
from examfit.i18n import _


class Asked(Struct, frozen=True):
    prompt: str
    key: ChoiceKey
    hint: str
    explanation: str
    shuffle: bool


class ChoiceType(Struct, frozen=True):
    layout: Layout
    readings: list[Reading]
    names: list[str]

    def asked(self, note: Note, origin: Origin, warn: Warn) -> Asked | None:
        """None for a note without options, which such types show as a plain card."""
        offer, values = _offer(self.layout, note), list(map(clean, note.values))
        if not any(offer.options):
            return None
        if len({offer.right(reading) for reading in self.readings}) > 1:
            raise Unfit(_("Its key “{key}” can be read in two ways.").format(key=offer.key))

        def convert(text: str, purpose: Purpose) -> str:
            return from_field(text, origin, warn, purpose)

        def field(role: str, purpose: Purpose) -> str:
            position = self.layout.single.get(role, len(values))
            return convert("".join(values[position : position + 1]), purpose)

        key = choice_of(offer, self.readings[0], convert)
        for position, (name, value) in enumerate(zip(self.names, values, strict=False)):
            if name.startswith("QType"):  # of the add-on Multiple Choice for Anki: 2 is single
                key = replace(key, multiple=key.multiple or _text(value) != "2")
            elif _text(value) and position not in self.layout.positions:
                warn(_("The field “{name}” is left out.").format(name=name))
        prompt = paragraphs(*(field(r, "question") for r in ("title", "front", "code", "picture")))
        explanation = field("explanation", "remark")
        lettered = with_letters(key, explanation, offer.letters)
        return Asked(prompt, lettered, field("hint", "remark"), explanation, lettered is key)


def _text(value: str) -> str:
    return re.sub(r"<[^<>]*>|&nbsp;", " ", value).strip()


def _offer(layout: Layout, note: Note) -> Offer:
    """The editor leaves tags in fields that look empty, and around a key."""
    values = [clean(v) if _text(v) or "<img" in v else "" for v in note.values]
    offer = offer_of(layout, values)
    return offer if offer.key in offer.options else replace(offer, key=_text(offer.key))


def choice_types(notes: Sequence[Note]) -> dict[int, ChoiceType]:
    """By the `id` of the note type, those whose fields are named as a question with options."""
    grouped: dict[int, list[Note]] = defaultdict(list)
    for note in notes:
        grouped[id(note.notetype)].append(note)
    found = {}
    for number, group in grouped.items():
        if (notetype := group[0].notetype) is None or notetype.is_cloze:
            continue
        names = [field.name for field in sorted(notetype.flds, key=lambda field: field.ord)]
        layout = layout_of(names)
        if layout.has_options and "front" in layout.single:
            offers = [_offer(layout, note) for note in group]
            readings = readings_of(layout, offers)
            # Without its script, a card whose key cannot be told would be asked with no options.
            is_scripted = any("<script" in template.qfmt for template in notetype.tmpls)
            if is_scripted or any(offer.right(readings[0]) for offer in offers):
                found[number] = ChoiceType(layout, readings, names)
    return found

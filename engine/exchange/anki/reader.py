"""Each card of an Anki package as a question.

A card is read through its templates, as Anki shows it, so reversed cards and people's own note
types need no code of their own.
"""

import re
import zipfile
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.base.counting import Progress, counted
from examfit.engine.exchange.anki import cloze
from examfit.engine.exchange.anki.choices import ChoiceType, choice_types
from examfit.engine.exchange.anki.guids import question_id
from examfit.engine.exchange.anki.media import media_in
from examfit.engine.exchange.anki.notation import SOUND, blank, cloze_card, from_field, revealed
from examfit.engine.exchange.anki.package import Card, Note, NoteType, Template, read_package
from examfit.engine.exchange.anki.template import Replace, fill
from examfit.engine.exchange.attachments import Attachments
from examfit.engine.exchange.drafts import Draft, Imported, excerpt, term_key
from examfit.engine.exchange.from_html import clean
from examfit.engine.exchange.losses import Losses, Unfit, Warn
from examfit.engine.exchange.markup.origin import Origin, Purpose
from examfit.engine.model.variant import Part
from examfit.engine.text.plain import has_maths, plain
from examfit.graders.keys import CardKey, Key
from examfit.i18n import _

_LONGEST_TYPED = 80
_ANSWER_RULE = re.compile(r"""<hr id=["']?answer["']? ?/?>""", re.IGNORECASE)
_LOGO = re.compile(r"<img\b[^<>{]*>", re.IGNORECASE)  # in a template, the same on every card
_SCRIPT = re.compile(r"<script\b", re.IGNORECASE)
_RULE_MARK = "\ufdd5"  # a noncharacter, which `clean` takes out of input


def read_anki(path: Path, attachments: Attachments, losses: Losses, progress: Progress) -> Imported:
    notes = read_package(path)
    choices, drafts = choice_types(notes), []
    with zipfile.ZipFile(path) as archive:
        origin = Origin(attachments, media_in(archive))
        for note in counted(notes, progress):
            if not note.cards:
                losses.add(_label(note), _("The note has no cards."), left_out=True)
            for card in note.cards:
                with losses.of(_label(note, card)) as warn:
                    drafts.append(_draft(note, card, choices.get(id(note.notetype)), origin, warn))
    if any(card.reviewed for note in notes for card in note.cards):
        losses.add("", _("Anki's review history is not imported, so the cards start as new."))
    return Imported(tuple(drafts))


def _label(note: Note, card: Card | None = None) -> str:
    start = cloze.render(note.values[0][:2000], 0, revealed)
    text = excerpt(clean(re.sub(r"<[^<>]*>?|&nbsp;", " ", start)))
    return f"{question_id(note.guid, card.ord + 1 if card else 1)} “{text}”"


class _Face(Struct):
    """One card of a note, and what filling in its templates brought to light."""

    fields: dict[str, str]
    number: int
    typed: str = ""
    hints: dict[str, str] = {}

    def front(self, show: cloze.Show, name: str, filters: list[str]) -> str:
        value = self.fields.get(name, "")
        if "type" in filters:
            asked = cloze.answers(value, self.number) if "cloze" in filters else [value]
            self.typed = asked[0] if len(set(asked)) == 1 else ", ".join(asked)
            return ""
        if "hint" in filters:
            self.hints[name] = value
            return ""
        if "cloze" in filters:
            return cloze.render(value, self.number, show)
        return "" if _is_spoken(filters) else value

    def back(self, on_front: set[str], name: str, filters: list[str]) -> str:
        if name in on_front and ("cloze" in filters or "hint" in filters):
            return ""
        if "type" in filters or _is_spoken(filters):
            return ""
        value = self.fields.get(name, "")
        return cloze.render(value, 0, revealed) if "cloze" in filters else value


def _is_spoken(filters: list[str]) -> bool:
    return any(name.startswith("tts") for name in filters)


def _template(notetype: NoteType, card: Card) -> Template:
    position = 0 if notetype.is_cloze else card.ord
    template = next((t for t in notetype.tmpls if t.ord == position), None)
    if template is None:
        raise Unfit(_("The package lacks its card template."))
    return template


def _draft(note: Note, card: Card, choice: ChoiceType | None, origin: Origin, warn: Warn) -> Draft:
    if note.notetype is None:
        raise Unfit(_("The package lacks its note type."))
    if card.suspended:
        warn(_("It is suspended in Anki. Here it is asked like any other."))
    group, tags = tuple(map(clean, card.deck)), tuple(map(clean, note.tags))
    draft = Draft(question_id(note.guid, card.ord + 1), _label(note, card), "", (), group, tags)
    if choice and card.ord == 0 and (asked := choice.asked(note, origin, warn)):
        return replace(
            draft,
            prompt=asked.prompt,
            parts=(Part(asked.key),),
            hint=asked.hint,
            explanation=asked.explanation,
            shuffle=asked.shuffle,
        )
    return _as_shown(draft, note, note.notetype, card, origin, warn)


def _as_shown(
    draft: Draft, note: Note, notetype: NoteType, card: Card, origin: Origin, warn: Warn
) -> Draft:
    template, values = _template(notetype, card), dict(enumerate(map(clean, note.values)))
    fields = {field.name: values.get(field.ord, "") for field in notetype.flds}
    if "Question Mask" in fields or any("::image-occlusion:" in v for v in fields.values()):
        raise Unfit(_("It hides parts of a picture, which examfit cannot do."))
    # What a script shows, hides or marks as right cannot be told. Gaps are Anki's own work.
    is_scripted = bool(_SCRIPT.search(template.qfmt + template.afmt))
    if is_scripted and not notetype.is_cloze:
        reason = _(
            "Its note type “{name}” has a script, which examfit cannot run. In Anki, change the "
            "note type, or export the notes as plain text."
        )
        raise Unfit(reason.format(name=excerpt(clean(notetype.name))))
    face = _Face(fields, card.ord + 1)
    # `{{#c2}}…{{/c2}}` is shown on the card for cloze 2.
    conditions = fields | {f"c{face.number}": "1", "Tags": " ".join(note.tags)}
    styled = replace(origin, stylesheet=notetype.css)

    def side(layout: str, shown: Replace, purpose: Purpose) -> str:
        source = fill(_LOGO.sub("", clean(layout)), conditions, shown)
        source = _ANSWER_RULE.sub(f"<p>{_RULE_MARK}</p>", source)
        if "<" in source:
            source = f'<div class="card card{face.number}">{source}</div>'
        return from_field(source, styled, warn, purpose)

    def front(show: cloze.Show) -> str:
        markdown = side(template.qfmt, partial(face.front, show), "question")
        return markdown.replace(_RULE_MARK, "").strip()

    prompt = front(blank)
    # A script or a sound may be all that shows the note, beside the template's own words.
    is_doubtful = is_scripted or any(map(SOUND.search, fields.values()))
    if not prompt or (is_doubtful and prompt == side(template.qfmt, _nothing, "question")):
        raise Unfit(_("Its front has no text."))
    if notetype.is_cloze and not any(cloze.answers(v, face.number) for v in fields.values()):
        raise Unfit(_("Its text has no cloze {number}.").format(number=face.number))
    on_front = {name for name in fields if f":{name}}}}}" in template.qfmt}
    purpose: Purpose = "remark" if notetype.is_cloze or face.typed else "answer"
    back = _back(side(template.afmt, partial(face.back, on_front), purpose), prompt)

    key: Key
    # Nobody types a colour, so its label must not become part of the key.
    if typed := from_field(re.sub(r"</?(?:span|font|mark)\b[^<>]*>", "", face.typed), origin, warn):
        key, back = _typed(typed, warn), "" if back == typed else back
    elif notetype.is_cloze:
        prompt, key = cloze_card(front)
    elif back:
        key, back = CardKey(back), ""
    else:
        raise Unfit(_("Its back has no text."))
    _warn_of_unused(notetype, fields, warn)
    if is_scripted:
        warn(_("Its note type has a script, which is left out."))
    hint = from_field("<br>".join(face.hints.values()), origin, warn, "remark")
    return replace(draft, prompt=prompt, parts=(Part(key),), hint=hint, explanation=back)


def _nothing(name: str, filters: list[str]) -> str:
    return ""


def _warn_of_unused(notetype: NoteType, fields: dict[str, str], warn: Warn) -> None:
    layout = "".join(template.qfmt + template.afmt for template in notetype.tmpls)
    for name, value in fields.items():
        if value.strip() and name not in layout:
            warn(
                _("The field “{name}” is on none of its cards, and is left out.").format(name=name)
            )


def _back(markdown: str, prompt: str) -> str:
    """What the back adds to the front, which it usually repeats above a rule."""
    sides = [side.strip() for side in markdown.split(_RULE_MARK)]
    sides[0] = f"{sides[0]}\n".removeprefix(f"{prompt}\n").removeprefix(f"{prompt}\\\n")
    back = "\n\n".join(side.strip() for side in sides if side.strip())
    return back.removeprefix("---").removesuffix("\n---").strip()


def _typed(answer: str, warn: Warn) -> Key:
    text = plain(answer)
    if len(text) > _LONGEST_TYPED or "\n" in text or has_maths(answer):
        warn(_("Its answer is too long or too mathematical to type, so it is a self-rated card."))
        return CardKey(answer)
    return term_key([text])

"""Each card of an Anki package as a question.

A card is read through its templates, as Anki shows it, so reversed cards and people's own note
types need no code of their own.
"""

import re
from functools import partial
from pathlib import Path

from msgspec import Struct

from examfit.engine.base.counting import Progress, counted
from examfit.engine.exchange.anki import cloze
from examfit.engine.exchange.anki.guids import question_id
from examfit.engine.exchange.anki.package import Card, Note, Template, read_package
from examfit.engine.exchange.anki.template import fill
from examfit.engine.exchange.drafts import Draft, Imported, excerpt, term_key
from examfit.engine.exchange.from_html import GAP_CLOSE, GAP_HINT, GAP_OPEN, clean, from_html
from examfit.engine.exchange.losses import Losses, Unfit, Warn
from examfit.engine.model.variant import Part
from examfit.engine.text import gaps
from examfit.engine.text.plain import has_maths, plain
from examfit.graders.keys import CardKey, Key
from examfit.i18n import _

_LONGEST_TYPED = 80
_ANSWER_RULE = re.compile(r"""<hr id=["']?answer["']? ?/?>""", re.IGNORECASE)
_SOUND = re.compile(r'\[sound:([^\[\]"]+)\]')
_LATEX = re.compile(r"\[(\$\$?|latex)\]((?:[^\[]|\[(?!/?(?:\$\$?|latex)\]))*+)\[/\1\]", re.I)
_LATEX_MATHS = re.compile(r"(?<!\\)(\$\$?)([^$]+)\1")
_GAP = re.compile(f"{GAP_OPEN}([^{GAP_OPEN}{GAP_HINT}]*){GAP_HINT}([^{GAP_CLOSE}]*){GAP_CLOSE}")


def read_anki(path: Path, losses: Losses, progress: Progress) -> Imported:
    notes = read_package(path)
    drafts = []
    for note in counted(notes, progress):
        if not note.cards:
            losses.add(_label(note), _("The note has no cards."), left_out=True)
        for card in note.cards:
            label = _label(note, card)
            with losses.of(label) as warn:
                drafts.append(_draft(note, card, label, warn))
    if any(card.reviewed for note in notes for card in note.cards):
        losses.add("", _("Anki's review history is not imported, so the cards start as new."))
    return Imported(tuple(drafts))


def _label(note: Note, card: Card | None = None) -> str:
    start = cloze.render(note.values[0][:2000], 0, _revealed)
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
        return cloze.render(value, 0, _revealed) if "cloze" in filters else value


def _is_spoken(filters: list[str]) -> bool:
    return any(name.startswith("tts") for name in filters)


def _revealed(text: str, hint: str) -> str:
    return f"<b>{text}</b>"


def _blank(text: str, hint: str) -> str:
    return f"[{hint or '…'}]"


def _marked(text: str, hint: str) -> str:
    words = text.strip()
    before, _words, after = text.partition(words or " ")
    return f"{before}{GAP_OPEN}{words}{GAP_HINT}{hint.strip()}{GAP_CLOSE}{after}"


def _template(note: Note, card: Card) -> tuple[Template, dict[str, str], bool]:
    if note.notetype is None:
        raise Unfit(_("The package lacks its note type."))
    position = 0 if note.notetype.is_cloze else card.ord
    template = next((t for t in note.notetype.tmpls if t.ord == position), None)
    if template is None:
        raise Unfit(_("The package lacks its card template."))
    values = dict(enumerate(map(clean, note.values)))
    fields = {field.name: values.get(field.ord, "") for field in note.notetype.flds}
    if any("::image-occlusion:" in value for value in fields.values()):
        raise Unfit(_("It hides parts of a picture, and banks hold no pictures."))
    return template, fields, note.notetype.is_cloze


def _draft(note: Note, card: Card, label: str, warn: Warn) -> Draft:
    template, fields, is_cloze = _template(note, card)
    face = _Face(fields, card.ord + 1)
    # `{{#c2}}…{{/c2}}` is shown on the card for cloze 2.
    conditions = fields | {f"c{face.number}": "1", "Tags": " ".join(note.tags)}

    def front(show: cloze.Show) -> str:
        return _markdown(fill(clean(template.qfmt), conditions, partial(face.front, show)), warn)

    prompt = front(_blank)
    if not prompt:
        raise Unfit(_("Its front has no text."))
    on_front = {name for name in fields if f":{name}}}}}" in template.qfmt}
    back_html = fill(clean(template.afmt), conditions, partial(face.back, on_front))
    back = _back(back_html, prompt, warn)
    if is_cloze and not any(cloze.answers(value, face.number) for value in fields.values()):
        raise Unfit(_("Its text has no cloze {number}.").format(number=face.number))

    key: Key
    if typed := _markdown(face.typed, warn):
        key, explanation = _typed(typed, warn), "" if back == typed else back
    elif is_cloze:
        revealed = front(_revealed)
        gapped = _with_gaps(front(_marked), prompt, revealed)
        key, explanation = CardKey("" if gapped else revealed), back
        prompt = gapped or prompt
    elif back:
        key, explanation = CardKey(back), ""
    else:
        raise Unfit(_("Its back has no text."))
    _warn_of_the_rest(note, card, fields, warn)
    return Draft(
        question_id(note.guid, face.number),
        label,
        prompt,
        (Part(key),),
        group=tuple(map(clean, card.deck)),
        tags=tuple(map(clean, note.tags)),
        hint=_markdown("<br>".join(face.hints.values()), warn),
        explanation=explanation,
    )


def _warn_of_the_rest(note: Note, card: Card, fields: dict[str, str], warn: Warn) -> None:
    layout = "".join(t.qfmt + t.afmt for t in note.notetype.tmpls) if note.notetype else ""
    for name, value in fields.items():
        if value.strip() and name not in layout:
            warn(
                _("The field “{name}” is on none of its cards, and is left out.").format(name=name)
            )
    if "<script" in layout:
        warn(_("Its note type has a script, which is left out."))
    if card.suspended:
        warn(_("It is suspended in Anki. Here it is asked like any other."))


def _back(source: str, prompt: str, warn: Warn) -> str:
    """What the back adds to the front, which it usually repeats above a rule."""
    sides = [_markdown(side, warn) for side in _ANSWER_RULE.split(source)]
    sides[0] = f"{sides[0]}\n".removeprefix(f"{prompt}\n").removeprefix(f"{prompt}\\\n")
    back = "\n\n".join(side.strip() for side in sides if side.strip())
    return back.removeprefix("---").removesuffix("\n---").strip()


def _typed(answer: str, warn: Warn) -> Key:
    text = plain(answer)
    if len(text) > _LONGEST_TYPED or "\n" in text or has_maths(answer):
        warn(_("Its answer is too long or too mathematical to type, so it is a self-rated card."))
        return CardKey(answer)
    return term_key([text])


def _with_gaps(marked: str, front: str, back: str) -> str:
    """The prompt with `[[gaps]]`, or "" where they would not give the card's front and back.

    Anki's gaps may also lie in code, or span paragraphs.
    """

    def shown(markdown: str) -> str:
        return "".join(plain(markdown).replace(r"\ldots", "…").split())

    gapped = _GAP.sub(lambda gap: f"[[{gap[1]}::{gap[2]}]]" if gap[2] else f"[[{gap[1]}]]", marked)
    sides = gaps.cloze(gapped)
    return gapped if sides and list(map(shown, sides)) == [shown(front), shown(back)] else ""


def _markdown(source: str, warn: Warn) -> str:
    source = _SOUND.sub(r'<audio src="\1"></audio>', source)
    return from_html(_LATEX.sub(partial(_as_mathjax, warn), source), warn)


def _as_mathjax(warn: Warn, latex: re.Match[str]) -> str:
    """Anki's older LaTeX tags: `[$]…[/$]`, `[$$]…[/$$]` and `[latex]…[/latex]`."""

    def delimited(maths: re.Match[str]) -> str:
        return rf"\({maths[2]}\)" if maths[1] == "$" else rf"\[{maths[2]}\]"

    if latex[1].startswith("$"):
        return delimited(latex)
    if "\\" in _LATEX_MATHS.sub("", latex[2]):
        warn(_("LaTeX commands outside of formulas are shown as they were typed."))
    return _LATEX_MATHS.sub(delimited, latex[2])

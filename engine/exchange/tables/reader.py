"""Each row of a table as a question: a card, a cloze text or a choice."""

import html
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from examfit.engine.base.counting import Progress, counted
from examfit.engine.base.errors import InputError
from examfit.engine.exchange import limits
from examfit.engine.exchange.anki import cloze
from examfit.engine.exchange.anki.guids import question_id
from examfit.engine.exchange.anki.notation import cloze_card, from_field
from examfit.engine.exchange.drafts import Draft, Imported, digest, excerpt, slug
from examfit.engine.exchange.from_html import from_text
from examfit.engine.exchange.headings import Layout
from examfit.engine.exchange.losses import Losses, Unfit, Warn
from examfit.engine.exchange.markup.origin import Origin, Purpose
from examfit.engine.exchange.options import Reading, choice_of, offer_of, readings_of, with_letters
from examfit.engine.exchange.tables import writer
from examfit.engine.exchange.tables.cells import Dialect, Row, read_table
from examfit.engine.exchange.tables.columns import find_header, find_layout
from examfit.engine.exchange.tables.texts import as_html, has_html
from examfit.engine.model.variant import Part
from examfit.engine.text import gaps
from examfit.engine.text.markdown import paragraphs
from examfit.graders.keys import CardKey, Key
from examfit.i18n import _

_PICTURE = re.compile(r"\S.*\.(?:png|jpe?g|gif|svg|webp)", re.IGNORECASE)


def read_cards(
    path: Path, text: str, dialect: Dialect, origin: Origin, losses: Losses, progress: Progress
) -> Imported:
    table = read_table(path, text, dialect)
    limits.check_count(path, len(table.rows) - 1)
    first = next((n for n, row in enumerate(table.rows) if row.filled > 1), None)
    if first is None and any(cloze.numbers(row.cells[0]) for row in table.rows):
        first = 0
    if first is None:
        message = _("{file} needs two columns, the front and the back, and has no such row.")
        raise InputError(message.format(file=path))
    header = find_header(table, first, dialect)
    start = header if header is not None else 0 if table.is_from_anki else first
    above, rows = table.rows[:start], table.rows[start + (header is not None) :]
    titles = [" ".join(filter(None, row.cells)) for row in above]
    for row, title in zip(above, titles, strict=True):
        if row.is_broken:
            losses.add(_label(row, title), _misquoted(), left_out=True)
        elif header is None or row is not above[0]:
            losses.add(_label(row, title), _("Taken for a title, not a card."))
    written = () if header is None else table.rows[header].cells
    rows = [row for row in rows if row.cells != written]
    if not rows:
        return Imported(())
    headings = dialect.columns or written or table.named_columns
    layout = find_layout(path, table, headings, rows, dialect)
    if header is None and dialect.header is None and not table.settings:
        message = _("No header row was found, so “{text}” is a card. If it is not, give --header.")
        losses.add("", message.format(text=excerpt(next(filter(None, rows[0].cells)))))

    stated = {"true": True, "false": False}.get(table.settings.get("html", "").strip().lower())
    is_html = stated if dialect.html is None else dialect.html
    is_ours = written == writer.HEADER and is_html is None
    if is_html is None and not is_ours and any(has_html(c) for row in rows for c in row.cells):
        losses.add("", _("Some cells were read as HTML. If their tags are text, give --no-html."))
    reading = dialect.key or _reading(path, layout, rows)
    sheet = _Sheet(layout, table.settings, reading, origin, is_html, is_ours)
    widths = Counter(len(row.cells) for row in rows)
    width = len(headings) or min(widths, key=lambda w: (w < 2, -widths[w], w))
    drafts = []
    for row in counted(rows, progress):
        label = _label(row, row.cells[0] if row.is_broken else sheet.cell(row, "front"))
        with losses.of(label) as warn:
            if row.is_broken:
                raise Unfit(_misquoted())
            if table.separator != "\t" and any(row.cells[width:]):
                # Keeping the first cells would cut the answer short, and so teach a wrong one.
                message = _("It has too many cells. Put quotes around a text that holds “{mark}”.")
                raise Unfit(message.format(mark=table.separator))
            _warn_of_the_rest(row, layout, headings, bool(dialect.columns), warn)
            drafts += list(sheet.drafts(row, label, warn))
    limits.check_count(path, len(drafts))
    title = titles[0] if above and not above[0].is_broken else ""
    return Imported(tuple(drafts), " ".join(title.lstrip("# ").split()))


def _label(row: Row, text: str) -> str:
    return _("line {line} “{text}”").format(line=row.line, text=excerpt(text))


def _misquoted() -> str:
    return _('Inside a cell, write a quotation mark twice: "".')


def _reading(path: Path, layout: Layout, rows: list[Row]) -> Reading:
    if not layout.has_options:
        return "text"
    offers = [offer_of(layout, row.cells) for row in rows]
    reading, *rivals = readings_of(layout, offers)
    for row, offer in zip(rows, offers, strict=True):
        for rival in rivals:
            if (one := offer.right(reading)) and (other := offer.right(rival)) and one != other:
                message = _(
                    "{file}:{line}: The key “{key}” could mean “{one}” (--key {reading}) "
                    "or “{other}” (--key {rival}). Give the option that is right."
                )
                meant = {"one": offer.options[min(one)], "other": offer.options[min(other)]}
                names = {"reading": reading, "rival": rival, "key": offer.key}
                raise InputError(message.format(file=path, line=row.line, **meant, **names))
    return reading


def _warn_of_the_rest(
    row: Row, layout: Layout, headings: tuple[str, ...], skipped: bool, warn: Warn
) -> None:
    for position in set(range(len(headings) if skipped else 0, len(row.cells))) - layout.positions:
        name = excerpt("".join(headings[position : position + 1])) or position + 1
        if _PICTURE.fullmatch(row.cells[position]):
            message = _("The column “{name}” names a picture, and it is not clear where that goes.")
            raise Unfit(message.format(name=name))
        if row.cells[position]:
            warn(_("The column “{name}” is left out.").format(name=name))


@dataclass(frozen=True)
class _Sheet:
    layout: Layout
    settings: dict[str, str]
    reading: Reading
    origin: Origin
    is_html: bool | None  # None where each cell has to show it
    is_ours: bool  # an export of examfit holds nothing but text

    def cell(self, row: Row, role: str) -> str:
        position = self.layout.single.get(role, len(row.cells))
        return "".join(row.cells[position : position + 1])

    def _html(self, cell: str) -> str:
        if self.is_html and self.settings:
            return cell
        return as_html(cell, has_html(cell) if self.is_html is None else self.is_html)

    def drafts(self, row: Row, label: str, warn: Warn) -> Iterator[Draft]:
        def convert(cell: str, purpose: Purpose) -> str:
            if self.is_ours:
                return from_text(cell)
            return from_field(self._html(cell), self.origin, warn, purpose)

        def text(role: str, purpose: Purpose = "remark") -> str:
            return convert(self.cell(row, role), purpose)

        front, back = self.cell(row, "front"), self.cell(row, "back")
        if not front:
            raise Unfit(_("Its front has no text."))
        if not self.is_ours and (numbers := cloze.numbers(front)):
            explanation = paragraphs(text("back"), text("explanation"))
            for number in numbers:
                prompt, card = cloze_card(self._cloze_side(front, number, warn))
                yield self._draft(row, label, number, prompt, card, text("hint"), explanation)
            return
        shown = text("title", "question"), text("front", "question"), self._extras(row, warn)
        prompt, explanation = paragraphs(*shown), text("explanation")
        offer = offer_of(self.layout, row.cells)
        if any(offer.options):
            key = choice_of(offer, self.reading, convert)
            # The source's order is kept for "all of the above", unless it has the key first.
            shuffle = not self.layout.options and "options" not in self.layout.single
            key = key if shuffle else with_letters(key, explanation, offer.letters)
            draft = self._draft(row, label, 1, prompt, key, text("hint"), explanation)
            yield replace(draft, shuffle=shuffle)
            return
        if self.layout.has_options and re.fullmatch("[A-Ja-j]", back):
            raise Unfit(_("Its key “{key}” names none of its options.").format(key=back))
        if "back" not in self.layout.single:
            back, explanation = self.cell(row, "explanation"), ""
        answer = convert(back, "answer")
        notetype = (self.cell(row, "notetype") or self.settings.get("notetype", "")).casefold()
        is_reversed = bool(re.search("reverse|umgekehrt|beide richtungen", notetype))
        if is_reversed and "optional" in notetype:  # the third field is only the switch
            is_reversed, explanation = bool(explanation), ""
        yield self._draft(row, label, 1, prompt, CardKey(answer), text("hint"), explanation)
        if is_reversed:
            reverse = convert(back, "question")
            yield self._draft(row, label, 2, reverse, CardKey(prompt), "", explanation)

    def _cloze_side(self, cell: str, number: int, warn: Warn) -> Callable[[cloze.Show], str]:
        source = self._html(cell)
        return lambda show: from_field(cloze.render(source, number, show), self.origin, warn)

    def _extras(self, row: Row, warn: Warn) -> str:
        code, picture = (html.escape(self.cell(row, role)) for role in ("code", "picture"))
        source = f"<pre>{code}</pre>" if code else ""
        if "&lt;img" in picture:
            source += self.cell(row, "picture")
        elif picture:
            source += f'<img src="{picture}">'
        return from_field(source, self.origin, warn)

    def _draft(
        self, row: Row, label: str, number: int, prompt: str, key: Key, hint: str, explanation: str
    ) -> Draft:
        if not prompt:
            raise Unfit(_("Its front has no text."))
        if key == CardKey("") and not gaps.cloze(prompt):
            raise Unfit(_("Its back has no text."))
        front, guid, id = (self.cell(row, role) for role in ("front", "guid", "id"))
        name = id or f"{slug(front, 24)}-{digest(from_text(front), 4)}"
        deck = self.cell(row, "deck") or self.settings.get("deck", "")
        tags = self.cell(row, "tags")
        own_tags = re.split(r"\s*[,;]\s*" if re.search("[,;]", tags) else r"\s", tags)
        return Draft(
            question_id(guid, number) if guid else name if number == 1 else f"{name}-{number}",
            label,
            prompt,
            (Part(key),),
            group=tuple(filter(None, map(str.strip, deck.split("::")))),
            tags=tuple(filter(None, [*self.settings.get("tags", "").split(), *own_tags])),
            hint=hint,
            explanation=explanation,
            guessed_id=not (guid or id),
        )

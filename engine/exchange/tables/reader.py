"""Each row of a table as a card."""

import re
from collections import Counter
from pathlib import Path

from examfit.engine.base.counting import Progress, counted
from examfit.engine.base.errors import InputError
from examfit.engine.exchange import limits
from examfit.engine.exchange.anki.guids import question_id
from examfit.engine.exchange.drafts import Draft, Imported, digest, excerpt, slug
from examfit.engine.exchange.from_html import from_html, from_text
from examfit.engine.exchange.losses import Losses, Unfit, Warn
from examfit.engine.exchange.tables.cells import Dialect, Row, Table, read_table
from examfit.engine.model.variant import Part
from examfit.graders.keys import CardKey
from examfit.i18n import _

_HEADINGS = {
    "front": "front question questions prompt term terms word q vorderseite vorne frage fragen "
    "begriff begriffe wort aufgabe",
    "back": "back answer answers definition definitions meaning solution a rueckseite hinten "
    "antwort antworten bedeutung loesung",
    "id": "id",
    "guid": "guid",
    "tags": "tags tag schlagwoerter schlagworte",
    "deck": "deck topic category chapter stapel thema kategorie kapitel",
    "hint": "hint hinweis tipp",
    "explanation": "explanation extra notes note erklaerung erlaeuterung notiz notizen",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_TITLE_ROWS = 10

Columns = dict[str, int]  # by role


def read_cards(path: Path, dialect: Dialect, losses: Losses, progress: Progress) -> Imported:
    table = read_table(path, dialect, losses)
    limits.check_count(path, len(table.rows) - 1)
    first = next((n for n, row in enumerate(table.rows) if row.filled > 1), None)
    if first is None:
        message = _("{file} needs two columns, the front and the back, and has no such row.")
        raise InputError(message.format(file=path))
    header = _header(table.rows, first, dialect)
    start = first if header is None else header
    above, rows = table.rows[:start], table.rows[start + (header is not None) :]
    titles = [" ".join(filter(None, row.cells)) for row in above]
    for row, title in zip(above, titles, strict=True):
        if header is None or row is not above[0]:
            losses.add(_label(row, title), _("Taken for a title, not a card."))
    if header is None and dialect.header is None and not table.settings:
        message = _("No header row was found, so “{text}” is a card. If it is not, give --header.")
        losses.add("", message.format(text=excerpt(next(filter(None, rows[0].cells)))))

    headings = None if header is None else table.rows[header]
    columns = _columns(table, headings, rows)
    widths = Counter(len(row.cells) for row in rows)
    width = len(headings.cells) if headings else min(widths, key=lambda w: (w < 2, -widths[w], w))
    drafts = []
    for row in counted(rows, progress):
        if headings and row.cells == headings.cells:
            continue
        cells = {role: row.cells[n] for role, n in columns.items() if n < len(row.cells)}
        label = _label(row, cells.get("front", ""))
        with losses.of(label) as warn:
            if table.separator != "\t" and any(row.cells[width:]):
                # Keeping the first cells would cut the answer short, and so teach a wrong one.
                message = _("It has too many cells. Put quotes around a text that holds “{mark}”.")
                raise Unfit(message.format(mark=table.separator))
            for position, cell in enumerate(row.cells):
                if cell and position not in columns.values():
                    message = _("Column {number} is left out: “{text}”.")
                    warn(message.format(number=position + 1, text=excerpt(cell)))
            drafts.append(_draft(cells, label, table.settings, warn))
    return Imported(tuple(drafts), " ".join(titles[0].lstrip("# ").split()) if titles else "")


def _label(row: Row, text: str) -> str:
    return _("line {line} “{text}”").format(line=row.line, text=excerpt(text))


def _named(row: Row) -> Columns:
    columns: Columns = {}
    for position, cell in enumerate(row.cells):
        if role := _ROLES.get(slug(re.sub(r"\(.{0,20}\)$", "", cell))):
            columns.setdefault(role, position)
    return columns


def _header(rows: list[Row], first: int, dialect: Dialect) -> int | None:
    if dialect.header is False:
        return None
    for position, row in enumerate(rows[: first + _TITLE_ROWS]):
        named = _named(row)
        if {"front", "back"} <= set(named) or (position == first and len(named) == row.filled):
            return position
    return first if dialect.header else None


def _columns(table: Table, headings: Row | None, rows: list[Row]) -> Columns:
    """Columns that nothing names are the front, the back and the explanation, from the left."""
    columns = _named(headings) if headings else {}
    for role in ("guid", "notetype", "deck", "tags"):
        if (number := table.settings.get(f"{role} column", "").strip()).isdecimal():
            columns[role] = int(number) - 1
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
    spare = [position for position in used if position not in columns.values()]
    wanted = ["front", "back"] if headings else ["front", "back", "explanation"]
    return columns | dict(zip([r for r in wanted if r not in columns], spare, strict=False))


def _draft(cells: dict[str, str], label: str, settings: dict[str, str], warn: Warn) -> Draft:
    def text(role: str) -> str:
        cell = cells.get(role, "")
        return from_html(cell, warn) if settings.get("html") == "true" else from_text(cell)

    if settings and re.search(r"\{\{c[0-9]+::", cells.get("front", "")):
        raise Unfit(_("It is a cloze note. Export the deck from Anki as .apkg to import these."))
    front, back = text("front"), text("back")
    if not front:
        raise Unfit(_("Its front has no text."))
    if not back:
        raise Unfit(_("Its back has no text."))
    given_id = question_id(cells["guid"], 1) if cells.get("guid") else cells.get("id", "")
    tags = cells.get("tags", "")
    return Draft(
        given_id or f"{slug(cells['front'], 24)}-{digest(front, 4)}",
        label,
        front,
        (Part(CardKey(back)),),
        group=tuple(filter(None, cells.get("deck", "").split("::"))),
        tags=tuple(
            filter(None, re.split(r"\s*[,;]\s*" if re.search("[,;]", tags) else r"\s", tags))
        ),
        hint=text("hint"),
        explanation=text("explanation"),
        guessed_id=not given_id,
    )

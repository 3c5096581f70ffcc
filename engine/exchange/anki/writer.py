"""Variants as an Anki package, in the layout that every Anki since 2.0 reads."""

import html
import io
import itertools
import json
import re
import sqlite3
import zipfile
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

import genanki

from examfit.engine.base.characters import printable
from examfit.engine.exchange.anki.guids import guid
from examfit.engine.exchange.drafts import digest
from examfit.engine.exchange.exports import Exported, flashcard
from examfit.engine.exchange.losses import Losses
from examfit.engine.exchange.media import Media, media_of, with_tables_unfolded
from examfit.engine.pictures.names import NAME, PictureSource
from examfit.engine.text.html import to_html
from examfit.engine.text.markdown import as_label
from examfit.engine.text.plain import has_maths, plain
from examfit.graders.forms import terms

_MARK = b"Exported by examfit"
# Anki updates a note only while its note type stays the same. So there is one for every type of
# question, and its id, fields and templates must not change from release to release.
_NOTETYPE_ID = 1_798_906_411_207
_FIELDS = ("Front", "Back", "Hint", "Explanation", "Typed")
_FRONT = "{{Front}}{{#Typed}}<p>{{type:Typed}}</p>{{/Typed}}{{#Hint}}<p>{{hint:Hint}}</p>{{/Hint}}"
_BACK = (
    "{{Front}}<hr id=answer>{{#Typed}}<p>{{type:Typed}}</p>{{/Typed}}<div>{{Back}}</div>"
    "{{#Explanation}}<div class=explanation>{{Explanation}}</div>{{/Explanation}}"
)
_CSS = """\
.card { font-family: sans-serif; font-size: 20px; line-height: 1.4; text-align: left; }
.explanation { font-size: 17px; margin-top: 1em; }
"""


def write_anki(
    path: Path, exports: Iterable[Exported], losses: Losses, now: float, pictures: PictureSource
) -> None:
    """`now` is the notes' time of change: Anki takes over those that are newer than its own."""
    notetype = genanki.Model(
        _NOTETYPE_ID,
        "examfit",
        fields=[{"name": name} for name in _FIELDS],
        templates=[{"name": "Card 1", "qfmt": _FRONT, "afmt": _BACK}],
        css=_CSS,
    )
    decks: dict[str, genanki.Deck] = {}
    stored: Media = {}
    for position, exported in enumerate(exports, 1):
        variant = exported.variant
        with losses.of(variant.id) as warn:
            card = flashcard(variant, warn)
            media = media_of(variant, pictures)
            stored |= {name: content for name, content in media.items() if NAME.fullmatch(name)}
            texts = (card.front, card.back, card.hint, card.explanation)
            sides = (with_tables_unfolded(to_html(text), media) for text in texts)
            note = genanki.Note(
                notetype,
                [*sides, _typed(exported)],
                tags=[re.sub(r"\s+", "_", printable(tag)) for tag in exported.tags],
                guid=guid(variant.course, variant.id, exported.number),
                # New cards come in teaching order, and second variants after all first ones.
                due=(exported.number - 1) * 100_000 + position,
            )
            name = "::".join(re.sub(":+", ":", title).strip(": ") for title in exported.group)
            if name not in decks:
                decks[name] = genanki.Deck(2**48 + int(digest(name), 16), name)
            decks[name].add_note(note)
    # genanki's own write_to_file leaves its database behind in the temporary folder.
    with closing(sqlite3.connect(":memory:")) as db:
        ids = itertools.count(int(now * 1000))
        genanki.Package(list(decks.values())).write_to_db(db.cursor(), now, ids)
        db.commit()
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("collection.anki2", db.serialize())
            archive.writestr("media", json.dumps(dict(enumerate(stored))))
            for number, content in enumerate(stored.values()):
                archive.writestr(str(number), content)
            archive.comment = _MARK


def _typed(exported: Exported) -> str:
    """The term for Anki to compare with what the student types."""
    right = terms(exported.variant.parts[0].key.form)
    if exported.variant.has_parts or not right or has_maths(right[0]):
        return ""
    return html.escape(plain(as_label(right[0])), quote=False).replace("[", "&#91;")


def is_our_package(content: bytes) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(content)) as archive:
        return archive.comment == _MARK
    return False

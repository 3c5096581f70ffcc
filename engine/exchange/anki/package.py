"""The notes and cards in an Anki package, whichever of its three layouts it has."""

import sqlite3
import tempfile
import zipfile
import zlib
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import IO

import msgspec
import zstandard
from msgspec import Struct

from examfit.engine.base.errors import InputError
from examfit.engine.exchange.anki.protobuf import read_message
from examfit.engine.exchange.limits import (
    MAX_COLLECTION_BYTES,
    MAX_TEXT_BYTES,
    check_count,
    too_large,
)
from examfit.i18n import _

# Newest first. Beside either of the first two, collection.anki2 is a decoy whose one note asks
# the user to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_LATEST_VERSION = 3
_CLOZE_KIND = 1
_SUSPENDED_QUEUE = -1
DAMAGE = (
    zipfile.BadZipFile, zlib.error, zstandard.ZstdError, sqlite3.Error, msgspec.MsgspecError,
    EOFError, RuntimeError, ValueError, TypeError, KeyError,
)  # fmt: skip


class Template(Struct, frozen=True):
    ord: int
    qfmt: str
    afmt: str
    name: str = ""


class _Field(Struct, frozen=True):
    ord: int
    name: str


class NoteType(Struct, frozen=True):
    """Named as in the JSON of older collections."""

    name: str
    flds: list[_Field]
    tmpls: list[Template]
    type: int = 0
    css: str = ""

    @property
    def is_cloze(self) -> bool:
        return self.type == _CLOZE_KIND


class _Deck(Struct, frozen=True):
    name: str


class Card(Struct, frozen=True):
    ord: int  # the template's position, or the cloze number less one
    deck: tuple[str, ...]
    suspended: bool
    reviewed: bool


class Note(Struct, frozen=True):
    guid: str
    notetype: NoteType | None
    values: list[str]
    tags: list[str]
    cards: list[Card]


def read_package(path: Path) -> list[Note]:
    try:
        with tempfile.TemporaryDirectory() as folder:
            database = Path(folder, "collection")
            _unpack(path, database)
            address = f"{database.as_uri()}?immutable=1"
            with closing(sqlite3.connect(address, uri=True)) as connection:
                return _notes(path, connection)
    except DAMAGE as error:
        message = _("{file} is damaged or is not an Anki package ({reason}).")
        raise InputError(message.format(file=path, reason=error)) from error


def _unpack(path: Path, database: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        if "meta" in names:
            with archive.open("meta") as meta:
                version = read_message(meta.read(1024)).get(1, 0)
            if isinstance(version, int) and version > _LATEST_VERSION:
                message = _(
                    "{file} comes from a newer Anki than examfit knows. "
                    "Export it again with “Support older Anki versions” ticked."
                )
                raise InputError(message.format(file=path))
        name = next((name for name in _COLLECTIONS if name in names), None)
        if name is None:
            raise InputError(_("{file} holds no Anki collection.").format(file=path))
        if archive.getinfo(name).file_size > MAX_COLLECTION_BYTES:
            raise too_large(path, MAX_COLLECTION_BYTES)
        with archive.open(name) as packed, database.open("wb") as target:
            source: IO[bytes] = packed
            if name.endswith("b"):
                source = zstandard.ZstdDecompressor().stream_reader(packed)
            while chunk := source.read(1 << 20):
                target.write(chunk)
                if target.tell() > MAX_COLLECTION_BYTES:
                    raise too_large(path, MAX_COLLECTION_BYTES)


def _notes(path: Path, db: sqlite3.Connection) -> list[Note]:
    # SQLite will not read the tables that name Anki's own collation unless it exists.
    db.create_collation("unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower()))
    db.execute("pragma trusted_schema = off")
    kinds = dict(db.execute("select name, type from sqlite_master").fetchall())
    if "view" in kinds.values():
        # Anki makes none, and reading one would run a query of the sender's.
        raise ValueError("view")
    for table in ("notes", "cards"):
        check_count(path, db.execute(f"select count(*) from {table}").fetchone()[0])
    if db.execute("select total(length(flds)) from notes").fetchone()[0] > MAX_TEXT_BYTES:
        raise too_large(path, MAX_TEXT_BYTES)
    notetypes, decks = _from_tables(db) if "notetypes" in kinds else _from_json(db)

    cards: dict[int, list[Card]] = defaultdict(list)
    # A card in a filtered deck belongs to its original one, `odid`.
    query = "select nid, ord, coalesce(nullif(odid, 0), did), queue, reps from cards order by ord"
    for note_id, position, deck, queue, reviews in db.execute(query):
        card = Card(int(position), decks.get(deck, ()), queue == _SUSPENDED_QUEUE, bool(reviews))
        cards[note_id].append(card)
    rows = db.execute("select id, guid, mid, flds, tags from notes order by id")
    return [
        Note(
            str(guid), notetypes.get(kind), str(values).split("\x1f"), str(tags).split(), cards[id]
        )
        for id, guid, kind, values, tags in rows
    ]


_Setup = tuple[dict[int, NoteType], dict[int, tuple[str, ...]]]


def _from_json(db: sqlite3.Connection) -> _Setup:
    models, decks = db.execute("select models, decks from col").fetchone()
    named = msgspec.json.decode(decks, type=dict[int, _Deck])
    return (
        msgspec.json.decode(models, type=dict[int, NoteType], strict=False),
        {id: tuple(deck.name.split("::")) for id, deck in named.items()},
    )


def _from_tables(db: sqlite3.Connection) -> _Setup:
    """The field numbers are those of Anki's notetypes.proto."""
    notetypes = {}
    for id, name, config in db.execute("select id, name, config from notetypes"):
        settings = read_message(config)
        css = msgspec.convert(settings.get(3, b""), bytes).decode()
        notetypes[id] = NoteType(str(name), [], [], int(settings.get(1, 0)), css)
    for id, position, name in db.execute("select ntid, ord, name from fields"):
        if id in notetypes:
            notetypes[id].flds.append(_Field(int(position), str(name)))
    for id, position, name, config in db.execute("select ntid, ord, name, config from templates"):
        if id in notetypes:
            settings = read_message(config)
            front, back = (msgspec.convert(settings.get(n, b""), bytes).decode() for n in (1, 2))
            notetypes[id].tmpls.append(Template(int(position), front, back, str(name)))
    decks = db.execute("select id, name from decks")
    return notetypes, {id: tuple(str(name).split("\x1f")) for id, name in decks}

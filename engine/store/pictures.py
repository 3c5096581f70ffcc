"""The pictures of mock exams, each stored once under its hash, so that they outlive their bank."""

from collections.abc import Mapping

from examfit.engine.pictures.names import name_of
from examfit.engine.store.database import Store


def keep(store: Store, pictures: Mapping[str, bytes]) -> None:
    with store.writing() as db:
        db.executemany("REPLACE INTO pictures VALUES (?, ?)", pictures.items())


def find(store: Store, name: str) -> bytes | None:
    """None also for one that is damaged."""
    with store.reading() as db:
        row = db.execute("SELECT body FROM pictures WHERE name = ?", [name]).fetchone()
    return row[0] if row and isinstance(row[0], bytes) and name_of(row[0]) == name else None

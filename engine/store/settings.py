"""A course's goal, and the questions that are suspended or flagged. These travel in a backup."""

from datetime import datetime
from typing import TypeVar

import msgspec

from examfit.engine.model.entries import Entry
from examfit.engine.planning.model import Goal
from examfit.engine.store.attempts import as_json, milliseconds
from examfit.engine.store.database import Store

T = TypeVar("T")


def _set(store: Store, key: tuple[str, str, str], value: object, at: datetime) -> None:
    with store.writing() as db:
        query = "SELECT max(turn) FROM settings WHERE course = ? AND kind = ? AND name = ?"
        turn = max(milliseconds(at), (db.execute(query, key).fetchone()[0] or 0) + 1)
        db.execute("INSERT INTO settings VALUES (?, ?, ?, ?, ?)", (*key, turn, as_json(value)))


def _latest(store: Store, course: str, kind: str, of_type: type[T]) -> dict[str, T]:
    with store.reading() as db:
        query = (
            "SELECT name, value FROM settings WHERE course = ? AND kind = ? ORDER BY turn, value"
        )
        latest = dict(db.execute(query, (course, kind)))
        return {name: msgspec.json.decode(json, type=of_type) for name, json in latest.items()}


def goal(store: Store, course: str) -> Goal:
    return _latest(store, course, "goal", Goal).get("", Goal())


def set_goal(store: Store, course: str, value: Goal, at: datetime) -> None:
    _set(store, (course, "goal", ""), value, at)


def suspended(store: Store, course: str) -> set[str]:
    return {name for name, is_on in _latest(store, course, "suspended", bool).items() if is_on}


def set_suspended(store: Store, entry: Entry, is_on: bool, at: datetime) -> None:
    _set(store, (entry.course, "suspended", entry.id), is_on, at)


def notes(store: Store, course: str) -> dict[str, str]:
    return {name: note for name, note in _latest(store, course, "note", str).items() if note}


def set_note(store: Store, entry: Entry, note: str, at: datetime) -> None:
    """A question is flagged while it has a note."""
    _set(store, (entry.course, "note", entry.id), note, at)
